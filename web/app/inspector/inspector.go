// Package inspector is the tab that says who wins from a position, and how.
package inspector

import (
	"errors"

	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// An Inspector is the component. The position itself is in the state, since a link holds it.
type Inspector struct {
	query   *backend.Query // a numbered position to go to, as soon as it is built
	framing bool           // the plot is to frame the position, as soon as its winning moves are known
	typed   string         // the position's text, if the user typed it
	shaded  int            // the winning move that the drawing shows
}

// A Camera can be pointed at a position.
type Camera interface {
	// FramePositions brings some positions into view, the first above all.
	FramePositions(s *state.State, positions ...backend.Sizes)
}

// Reset forgets all that is not in the state, which has been replaced.
func (c *Inspector) Reset() { *c = Inspector{} }

// Inspect turns to a position. The plot stays where it is.
func (c *Inspector) Inspect(s *state.State, p backend.Selection) {
	c.Reset()
	s.At = &p.Position
	s.Mirror = p.Mirror
}

// InspectTyped turns to a typed position and frames it. If the text is refused, it
// turns to none, so that no earlier verdict stands under that text.
func (c *Inspector) InspectTyped(s *state.State, text string) error {
	c.Clear(s)
	c.typed = text
	p, err := s.ReadPosition(text)
	if err == nil {
		s.At = &p
		c.Frame()
	}
	return err
}

// RetryTyped reads a refused text again, after the game's limits have grown. It reports whether that gave a position.
func (c *Inspector) RetryTyped(s *state.State) bool {
	return s.At == nil && c.typed != "" && c.InspectTyped(s, c.typed) == nil
}

// Clear turns to no position.
func (c *Inspector) Clear(s *state.State) {
	c.Reset()
	s.At = nil
	s.Mirror = false
}

// Frame asks that the plot show the position with its winning moves.
func (c *Inspector) Frame() { c.framing = true }

// CancelFraming gives up framing, because the user has moved the plot.
func (c *Inspector) CancelFraming() { c.framing = false }

// Shade shows another winning move in the drawing.
func (c *Inspector) Shade(move int) { c.shaded = move }

// GoTo asks for a numbered position.
func (c *Inspector) GoTo(query backend.Query) { c.query = &query }

// Query returns the numbered position that the inspector waits for, or nil.
func (c *Inspector) Query() *backend.Query { return c.query }

// Reconcile goes to the queried position once it is built, and frames the position.
// It returns why a query has no answer.
func (c *Inspector) Reconcile(s *state.State, camera Camera) error {
	err := c.answer(s)
	if c.framing && s.At != nil {
		c.moveCamera(s, camera)
	}
	return err
}

func (c *Inspector) answer(s *state.State) error {
	construction, ok := s.Game.(backend.Construction)
	if c.query == nil || !ok {
		c.query = nil
		return nil
	}
	p, err := construction.FindPosition(*c.query)
	switch {
	case errors.Is(err, solver.ErrNotPrepared):
		return nil
	case err != nil:
		c.query = nil
		return err
	}
	c.Inspect(s, backend.Selection{Position: p})
	c.Frame()
	return nil
}

// moveCamera shows the position at once, and again with its winning moves when those are known.
func (c *Inspector) moveCamera(s *state.State, camera Camera) {
	backend.Reveal(s, *s.At)
	positions := []backend.Sizes{backend.SelectionOf(*s).DisplayedSizes()}
	verdict, err := solver.Judge(s.Solver(), positions[0]...)
	for _, destination := range verdict.Destinations {
		for _, way := range destination.Ways {
			positions = append(positions, way.Left)
		}
	}
	camera.FramePositions(s, positions...)
	c.framing = err != nil
}
