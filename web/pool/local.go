package pool

import (
	"errors"
	"iter"
	"time"

	"coldmap/solver"
	"coldmap/web/host"
)

// SliceTime is how long work on the page's thread goes on before the browser gets a turn.
const SliceTime = 5 * time.Millisecond

// ErrStopped is what reporting progress returns to a [Local] that has been stopped.
var ErrStopped = errors.New("the work was stopped")

// A Local is work that needs the page's own data, and so runs on its thread. It is a coroutine, which is
// paused when it reports progress after its slice of time, and resumed by a timer. A nil Local is not running.
type Local struct {
	clock   host.Clock
	changed func()

	resume    func() (struct{}, bool)
	stop      func()
	stopTimer func()
	deadline  time.Time // of the current slice
	running   bool
}

// StartLocal runs the first slice of some work at once, for firstSliceTime. After each later one, it calls changed.
func StartLocal(clock host.Clock, firstSliceTime time.Duration, work func(solver.Progress), changed func()) *Local {
	l := &Local{clock: clock, changed: changed, stopTimer: func() {}}
	l.resume, l.stop = iter.Pull(func(pause func(struct{}) bool) {
		stopped := false
		work(func(float64) error {
			if !stopped && !clock.Now().Before(l.deadline) {
				stopped = !pause(struct{}{})
			}
			if stopped {
				return ErrStopped
			}
			return nil
		})
	})
	l.runSlice(firstSliceTime)
	return l
}

func (l *Local) runSlice(duration time.Duration) {
	l.deadline = l.clock.Now().Add(duration)
	_, l.running = l.resume()
	if l.running {
		l.stopTimer = l.clock.After(time.Millisecond, func() {
			l.runSlice(SliceTime)
			l.changed()
		})
	}
}

// Running reports whether the work has neither finished nor been stopped.
func (l *Local) Running() bool { return l != nil && l.running }

// Stop cancels the work.
func (l *Local) Stop() {
	if l.Running() {
		l.running = false
		l.stopTimer()
		l.stop()
	}
}
