// Package steps is the tab that shows a game's construction, one step at a time.
package steps

import (
	"time"

	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// interval is the time from one step to the next while they play by themselves.
const interval = 1200 * time.Millisecond

// Steps is the component. The number of the step is in the state, since a link holds it.
type Steps struct {
	clock host.Clock
	tick  func()

	playing   bool
	stopTimer func() // nil unless the next step is due
	following bool   // the plot is to go to the step, as soon as that is built
}

// A Camera can be pointed at a step.
type Camera interface {
	FrameStep(s *state.State, step backend.Step)
}

// New returns the component. While the steps play, it calls tick whenever the next is due.
func New(clock host.Clock, tick func()) *Steps { return &Steps{clock: clock, tick: tick} }

// Reset forgets all that is not in the state, which has been replaced.
func (c *Steps) Reset() {
	c.playing = false
	c.following = false
}

// Follow asks that the plot show the current step.
func (c *Steps) Follow() { c.following = true }

// GoTo pauses at a step, or at the nearest one that there is.
func (c *Steps) GoTo(s *state.State, step int64) {
	s.Step = min(max(step, 1), state.MaxStep)
	c.playing = false
	c.following = true
}

// Advance takes the next step, and plays on unless it is the last.
func (c *Steps) Advance(s *state.State) {
	c.GoTo(s, s.Step+1)
	c.playing = s.Step < state.MaxStep
}

// TogglePlay plays the steps, or pauses them.
func (c *Steps) TogglePlay() { c.playing = !c.playing }

// Current returns the step on show, if the tab is open and the step is built.
func Current(s state.State) (backend.Step, bool) {
	construction, ok := s.Game.(backend.Construction)
	if !ok || s.Tool != state.Steps {
		return backend.Step{}, false
	}
	return construction.Step(s.Step)
}

// Reconcile sets or stops the timer, and takes the plot to the step.
func (c *Steps) Reconcile(s *state.State, camera Camera) {
	if s.Tool != state.Steps {
		c.Reset()
	}
	switch {
	case c.playing && c.stopTimer == nil:
		c.stopTimer = c.clock.After(interval, func() {
			c.stopTimer = nil
			c.tick()
		})
	case !c.playing && c.stopTimer != nil:
		c.stopTimer()
		c.stopTimer = nil
	}
	if step, built := Current(*s); built && c.following {
		camera.FrameStep(s, step)
		c.following = false
	}
}

// Show writes the tab.
func (c *Steps) Show(page *markup.Page, s state.State) {
	label := "Run"
	if c.playing {
		label = "Pause"
	}
	page.Text("step-play", label)
	page.Enable("step-back", s.Step > 1)
	page.Enable("step-next", s.Step < state.MaxStep)
	page.Bind("step-number", s.Step)
	step, _ := Current(s)
	page.HTML("step", step.Text)
}
