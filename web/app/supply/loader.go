package supply

import (
	"runtime/debug"
	"strings"
	"time"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
)

const (
	// redrawInterval limits redrawing while segments arrive, which would otherwise compete with the worker for the processor.
	redrawInterval = time.Second
	// buildBannerDelay is how long a build runs without a banner. Most builds finish sooner.
	buildBannerDelay = 150 * time.Millisecond
	// The garbage collector's percentages: the default, and the one for a heap that is mostly one store.
	defaultGCPercent    = 100
	largeStoreGCPercent = 10
)

// A loader runs the worker that extends one [backend.Store].
type loader struct {
	runControl
	pool     *pool.Pool
	clock    host.Clock
	store    backend.Store
	required backend.RequiredExtent
	// describeSlowLines is [backend.PatternSource.DescribeSlowLines]. It is nil unless hasTimeout is set.
	describeSlowLines func(bound int64) string

	task      *pool.Task
	target    int64 // the extent that the latest task builds to
	startedAt time.Time

	autoLimit       int64                     // the maximum extent without approval; 0 until a target has exceeded it
	estimatedBytes  markup.Memo[int64, int64] // by target, since the estimate is slow
	dismissedExtent int64                     // the required extent at which the banner was dismissed. It returns at twice that

	publishedExtent int64
	publishedAt     time.Time
}

func (l *loader) reconcile(requests []backend.DataRequest) {
	l.required = backend.RequiredExtent{}
	for _, r := range requests {
		l.required = l.required.Union(l.store.RequiredExtent(r))
	}
	if l.hasTimedOut(l.task.Elapsed()) {
		l.stopReason = "These rules take a while, so the work has stopped."
		if extent := l.store.Extent(); extent > 0 {
			l.stopReason += " Built so far: " + l.store.DescribeExtent(extent) + "."
		}
		l.stopReason = strings.TrimSpace(l.stopReason + " " + l.describeSlowLines(l.target-1))
	}
	if l.permanent && l.needsBuild() && l.store.TargetExtent(l.required.Max()) < l.target {
		// A smaller build may end before the error.
		l.permanent = false
		l.stopReason = ""
	}
	if l.isStopped() {
		l.task.Stop()
	} else if l.needsBuild() {
		l.startBuild()
	}
	l.publishExtent()
}

// needsBuild reports whether the required and allowed extent exceeds both the store's and the running task's.
func (l *loader) needsBuild() bool {
	extent := l.required.Max()
	if l.autoLimit > 0 && !l.approved {
		extent = min(extent, l.autoLimit)
	}
	return extent > l.store.Extent() && (!l.task.Running() || extent > l.target)
}

func (l *loader) startBuild() {
	target := l.store.TargetExtent(l.required.Max())
	if allowed := l.store.AutoLimit(target); allowed < target && !l.approved {
		l.autoLimit = allowed
		target = allowed
	}
	if !l.needsBuild() {
		return
	}
	if l.approved {
		debug.SetGCPercent(largeStoreGCPercent)
	}
	l.task.Stop()
	l.target = target
	l.startedAt = l.clock.Now()
	l.publishedAt = l.startedAt
	l.task = l.pool.Start(l.store.NewRequest(target), pool.Listener{
		Segment: l.store.Append,
		Done: func(_ job.Reply, err error) {
			if err != nil {
				l.stopReason = "Building " + l.store.DescribeExtent(target) + " stopped: " + err.Error() + "."
				l.permanent = pool.IsPermanent(err)
			}
		},
	})
}

// publishExtent lets the plot draw the new data when the build ends, reaches the foreground extent, or has run for redrawInterval.
func (l *loader) publishExtent() {
	now := l.clock.Now()
	reachedForeground := l.publishedExtent < l.required.Foreground && l.required.Foreground <= l.store.Extent()
	if !l.task.Running() || reachedForeground || now.Sub(l.publishedAt) > redrawInterval {
		l.publishedExtent = l.store.Extent()
		l.publishedAt = now
	}
}

func (l *loader) isLoading() bool {
	return l.task.Running() && l.required.Foreground > l.store.Extent()
}

func (l *loader) pressButton() {
	l.toggle(l.task.Running(), "Stopped. The hatched cells are not built yet.")
}

func (l *loader) dismissBanner() { l.dismissedExtent = l.required.Max() }

func (l *loader) close() {
	l.task.Stop()
	if l.approved {
		debug.SetGCPercent(defaultGCPercent)
	}
}

func (l *loader) banner() banner {
	switch {
	case l.task.Running() && l.required.Foreground > 0 && l.clock.Now().Sub(l.startedAt) > buildBannerDelay:
		return banner{"Building " + l.store.DescribeExtent(l.target) + ": " + l.task.Progress(), "Stop", true, l.task.Fraction()}
	case l.task.Running() || l.required.Max() <= max(l.store.Extent(), 2*l.dismissedExtent):
		return banner{}
	case l.isStopped():
		return l.stoppedBanner()
	}
	target := l.store.TargetExtent(l.required.Max())
	bytes := l.estimatedBytes.Get(target, func() int64 { return l.store.EstimateBytes(target) })
	text := "This needs more than " + l.store.DescribeExtent(l.autoLimit) + ". Building " + l.store.DescribeExtent(target) +
		" takes about " + spell.Bytes(bytes) + " of memory."
	return banner{text: text, button: "Build"}
}
