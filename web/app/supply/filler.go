package supply

import (
	"errors"
	"slices"
	"time"

	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/pool"
)

const (
	// updateInterval is the minimum time between updates of the page while a cache is being filled.
	updateInterval = 100 * time.Millisecond
	// slicePeriod is the nominal time from one time slice to the next. Work is measured
	// in slices, since by the clock a busy device would make cheap rules time out.
	slicePeriod = 10 * time.Millisecond
	// firstSliceTime is the first slice for a game. Until it ends the plot is empty, and drawing that would only delay the picture.
	firstSliceTime = 25 * time.Millisecond
	// fillBannerDelay is long because the picture is already displayed, and the banner covers part of it.
	fillBannerDelay = 700 * time.Millisecond
)

// A filler runs the pending work of a [backend.Cache] on the page's thread.
type filler struct {
	clock     host.Clock
	cache     backend.Cache
	onChange  func()
	requests  []backend.DataRequest // the last is that of the displayed state
	work      *pool.Local
	updatedAt time.Time

	attempt
}

// An attempt is the work for one link. Stopped work is retried for the next link, which may need much less.
type attempt struct {
	runControl
	link      string
	elapsed   time.Duration // slicePeriod for each slice so far
	dismissed bool          // the user has closed the banner
}

func (f *filler) reconcile(requests []backend.DataRequest) {
	f.requests = requests
	f.updatedAt = f.clock.Now()
	if !slices.ContainsFunc(requests, f.cache.HasPendingWork) {
		f.work.Stop()
		f.attempt = attempt{}
		return
	}
	if link := requests[len(requests)-1].State.Link(); link != f.link {
		f.attempt = attempt{runControl: runControl{hasTimeout: true}, link: link}
	}
	if f.hasTimedOut(f.elapsed) {
		f.stopReason = "These rules take a while, so the picture or the winning moves are not worked out yet."
	}
	switch {
	case f.isStopped():
		f.work.Stop()
	case f.work == nil:
		f.work = pool.StartLocal(f.clock, firstSliceTime, f.fillCache, f.finishSlice)
	case !f.work.Running():
		f.work = pool.StartLocal(f.clock, pool.SliceTime, f.fillCache, f.finishSlice)
	}
}

// fillCache runs until no work is pending. f.requests can change at each report of progress.
func (f *filler) fillCache(progress solver.Progress) {
	for progress.Report(0) == nil {
		i := slices.IndexFunc(f.requests, f.cache.HasPendingWork)
		if i < 0 {
			f.attempt = attempt{}
			return
		}
		if err := f.cache.DoWork(f.requests[i], progress); err != nil && !errors.Is(err, pool.ErrStopped) {
			f.stopReason = "The work stopped: " + err.Error() + "."
			f.permanent = true
			return
		}
	}
}

func (f *filler) finishSlice() {
	f.elapsed += slicePeriod
	if !f.work.Running() || f.clock.Now().Sub(f.updatedAt) >= updateInterval {
		f.onChange()
	}
}

func (f *filler) banner() banner {
	switch {
	case f.work.Running() && f.elapsed > fillBannerDelay:
		return banner{text: "Working out the picture and the winning moves…", button: "Stop", busy: true}
	case f.isStopped() && !f.dismissed:
		return f.stoppedBanner()
	}
	return banner{}
}

func (f *filler) pressButton() {
	f.toggle(f.work.Running(), "Stopped. The picture or the winning moves are not worked out yet.")
}

func (f *filler) dismissBanner() { f.dismissed = true }
