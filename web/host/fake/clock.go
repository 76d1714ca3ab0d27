package fake

import (
	"slices"
	"time"
)

// A Clock moves only when it is told to.
type Clock struct {
	// Tick is how much time goes by whenever the clock is read. It lets a test see work being done in slices.
	Tick time.Duration

	elapsed time.Duration
	timers  []*timer
}

type timer struct {
	due  time.Duration
	fire func()
}

// Now implements [host.Clock].
func (c *Clock) Now() time.Time {
	c.elapsed += c.Tick
	return time.Unix(1e9, 0).Add(c.elapsed)
}

// After implements [host.Clock].
func (c *Clock) After(d time.Duration, f func()) (stop func()) {
	t := &timer{c.elapsed + d, f}
	c.timers = append(c.timers, t)
	return func() { c.remove(t) }
}

func (c *Clock) remove(t *timer) {
	c.timers = slices.DeleteFunc(c.timers, func(other *timer) bool { return other == t })
}

// Pass lets some time go by, and fires the timers that fall due in it, in order.
func (c *Clock) Pass(d time.Duration) {
	end := c.elapsed + d
	for len(c.timers) > 0 {
		next := slices.MinFunc(c.timers, func(s, t *timer) int { return int(s.due - t.due) })
		if next.due > end {
			break
		}
		c.remove(next)
		c.elapsed = max(c.elapsed, next.due)
		next.fire()
	}
	c.elapsed = max(c.elapsed, end)
}
