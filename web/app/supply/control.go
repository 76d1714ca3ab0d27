package supply

import (
	"time"

	"coldmap/web/backend"
	"coldmap/web/host"
)

// A runControl is the stop-and-continue state of a loader or a filler.
type runControl struct {
	hasTimeout bool   // the cost cannot be estimated, so work without approval stops after [backend.AutoRunTimeout]
	approved   bool   // the user has approved work past the automatic limits
	stopReason string // not empty while the work is stopped
	permanent  bool   // stopReason is an error that a retry would repeat
}

func (c *runControl) isStopped() bool { return c.stopReason != "" }

// hasTimedOut reports whether work that has run for elapsed must stop now.
func (c *runControl) hasTimedOut(elapsed time.Duration) bool {
	return c.hasTimeout && !c.approved && !c.isStopped() && elapsed > backend.AutoRunTimeout
}

// toggle handles the banner's button. It stops running work with reason, and otherwise resumes or approves the work.
func (c *runControl) toggle(running bool, reason string) {
	switch {
	case running:
		c.stopReason = reason
	case !c.permanent:
		c.approved = c.approved || c.hasTimeout || !c.isStopped()
		c.stopReason = ""
	}
}

// stoppedBanner returns the banner for stopped work. It has no button after a permanent error.
func (c *runControl) stoppedBanner() banner {
	switch {
	case c.permanent:
		return banner{text: c.stopReason}
	case c.hasTimeout:
		return banner{text: c.stopReason, button: "Continue"}
	}
	return banner{text: c.stopReason, button: "Build"}
}

// A banner is the content of #building. It is hidden if text is empty.
type banner struct {
	text, button string
	busy         bool    // work is running
	fraction     float64 // the finished part of that work, or 0 if it is unknown
}

// progressValue returns the value attribute of the progress bar, which is indeterminate without one.
func (b banner) progressValue() any {
	if b.busy && b.fraction == 0 {
		return host.Absent
	}
	return b.fraction
}
