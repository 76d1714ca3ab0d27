package plot

import (
	"cmp"
	"math"

	"coldmap/render"
	"coldmap/render/solid"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// A framing chooses the camera for a plot of any size. The last one is kept, and
// applied again when the plot is resized, so that what was framed stays framed.
type framing func(render.Viewport) render.Camera

// frameWith points the camera, and keeps the framing for the next resize.
func (c *Plot) frameWith(s *state.State, f framing) {
	c.framing = f
	c.isLinkCamera = false
	c.set(s, f(c.Viewport(*s)))
}

// set changes the camera, and notes how many rows it sees.
func (c *Plot) set(s *state.State, camera render.Camera) {
	if c.tapped {
		c.Unhover()
	}
	s.Camera = camera.Within(s.Game.Spec().World)
	s.Rows = 0
	c.bound = s.Bound
	if v := c.Viewport(*s); !v.Chart {
		s.Rows = roundDown(min(v.Rows(), render.MaxSpan(v.World)))
	}
}

// roundDown keeps five digits. Rounding up would make a link zoom out a little each time it is opened.
func roundDown(x float64) float64 {
	const digits = 5
	shift := digits - 1 - int(math.Floor(math.Log10(x)))
	if shift < 0 {
		return math.Floor(x/math.Pow10(-shift)) * math.Pow10(-shift)
	}
	return math.Floor(x*math.Pow10(shift)) / math.Pow10(shift)
}

// moveTo sets the camera, and keeps all that it now sees in view on a plot of any other shape.
func (c *Plot) moveTo(s *state.State, camera render.Camera) {
	c.set(s, camera)
	c.isLinkCamera = false
	seen := c.Viewport(*s)
	c.framing = func(v render.Viewport) render.Camera {
		if v.Size == seen.Size {
			return seen.Camera
		}
		return seen.Reshaped(v.Size)
	}
}

// covering is the framing of a link: it keeps the middle, and shows at least the span across and so many rows up.
func covering(camera render.Camera, rows float64) framing {
	return func(v render.Viewport) render.Camera {
		widened := camera
		if !v.Chart {
			widened.Span = max(camera.Span, rows*v.W/v.H)
		}
		return widened
	}
}

// Arrive takes up the camera of a state that has come from a link. Without one, it
// shows the bound, as far as that is quick.
func (c *Plot) Arrive(s *state.State) {
	spec := s.Game.Spec()
	switch {
	case s.Camera.Span != 0:
		c.frameWith(s, covering(s.Camera, s.Rows))
		c.isLinkCamera = true
	case s.Bound.Chosen:
		c.FrameBound(s, s.Bound.Clamp(spec.OpeningBound))
	default:
		c.FrameBound(s, spec.HomeBound)
	}
}

// Resize takes up a new display. If the inspected position was in view, it stays so.
func (c *Plot) Resize(s *state.State, display Display) {
	// A link fixes the middle cell only until it has been drawn. After that, new room goes above and to the right.
	if c.isLinkCamera && !c.drawing {
		c.moveTo(s, s.Camera)
	}
	selected, wasInView := c.selection(*s)
	resized := display.Size != c.display.Size
	c.display = display
	if !resized {
		return
	}
	wasFitted := s.Camera == c.fit.camera
	c.set(s, c.framing(c.Viewport(*s)))
	if wasFitted {
		c.fit.camera = s.Camera
	}
	if v := c.Viewport(*s); wasInView && !v.Shows(selected) {
		c.set(s, v.Including(selected))
	}
}

// selection returns the cell of the inspected position, and whether it is in view.
func (c *Plot) selection(s state.State) (render.Cell, bool) {
	if s.At == nil {
		return render.Cell{}, false
	}
	cell, placed := backend.Of(s).Cell(s, backend.SelectionOf(s).DisplayedSizes())
	return cell, placed && c.Viewport(s).Shows(cell)
}

// Move pans or zooms.
func (c *Plot) Move(s *state.State, motion render.Motion) { c.moveTo(s, c.Viewport(*s).Moved(motion)) }

// Jump goes to a camera.
func (c *Plot) Jump(s *state.State, camera render.Camera) { c.moveTo(s, camera) }

// Zoom magnifies the view with no pointer to go by: about the inspected position if that is in view,
// or else about the middle. In the second case it keeps to the dots. If the middle is not built, it zooms
// towards the origin, from which everything is built, and if it would leave the last dot behind, it goes to that dot.
func (c *Plot) Zoom(s *state.State, factor float64) {
	v := c.Viewport(*s)
	selected, inView := c.selection(*s)
	_, before := pictureOf(*s).Nearest(v)
	about := v.Middle()
	switch {
	case factor > 1 && inView:
		about = v.Point(selected)
	case factor > 1 && before == render.InView && c.middleIsUnbuilt(*s):
		about = render.Point{Y: v.H}
	}
	c.Move(s, render.Motion{From: about, To: about, Zoom: factor})
	if !inView && before == render.InView {
		c.GoToNearest(s)
	}
}

func (c *Plot) middleIsUnbuilt(s state.State) bool {
	s.Camera.Span = render.MinSpan
	_, sight := pictureOf(s).Nearest(c.Viewport(s))
	return sight == render.Unknown
}

// GoToNearest puts the nearest dot in the middle, unless one is in view.
func (c *Plot) GoToNearest(s *state.State) {
	if cell, sight := pictureOf(*s).Nearest(c.Viewport(*s)); sight == render.Elsewhere {
		c.moveTo(s, render.Camera{X: render.Coord{Cell: cell.X}, Y: render.Coord{Cell: cell.Y}, Z: render.Coord{Cell: cell.Z}, Span: s.Camera.Span})
	}
}

// FrameBound shows all that a bound covers, and reports whether the plot reaches so far.
func (c *Plot) FrameBound(s *state.State, bound int64) (whole bool) {
	top, whole := pictureOf(*s).Corner(bound)
	c.frameWith(s, func(v render.Viewport) render.Camera { return v.Fit(top) })
	c.fit = fit{s.Camera, top}
	return whole
}

// Reset shows the view that the game opens with. A chart needs many more pairs than a map to show anything.
func (c *Plot) Reset(s *state.State) {
	spec := s.Game.Spec()
	s.Angles = solid.FirstAngles
	if c.Viewport(*s).Chart {
		c.FrameBound(s, spec.OpeningBound)
	} else {
		c.FrameBound(s, spec.HomeBound)
	}
}

// ChangeView makes a change to which picture a state shows, and keeps the place.
// A solid and a flat picture have no place in common, so between them it shows the bound.
// So does a chart that is opened from a map's home view, which has too few points for it.
func (c *Plot) ChangeView(s *state.State, change func()) {
	from, v := pictureOf(*s), c.Viewport(*s)
	_, wasInView := c.selection(*s)
	change()
	if wasInView {
		backend.Reveal(s, *s.At)
	}
	if wasSolid := v.Space != nil; wasSolid != c.IsSolid(*s) || c.Viewport(*s).Chart && isHomeViewBelowBound(*s, from, v) {
		c.FrameBound(s, s.Bound.Clamp(s.Game.Spec().OpeningBound))
	} else {
		c.moveTo(s, render.Carry(from, v, pictureOf(*s)))
	}
	if wasInView {
		c.FramePositions(s, backend.SelectionOf(*s).DisplayedSizes())
	}
}

// isHomeViewBelowBound reports whether v shows about the part of a grid that the game opens with, and the bound of s covers more.
func isHomeViewBelowBound(s state.State, picture render.Picture, v render.Viewport) bool {
	homeBound := s.Game.Spec().HomeBound
	top, _ := picture.Corner(homeBound)
	return s.Bound.Clamp(homeBound+1) > homeBound && !v.Chart && v.Shows(render.Cell{}) && math.Abs(v.Span/v.Fit(top).Span-1) < 0.1
}

// FramePositions brings some positions into view, as far as the view has places for them.
func (c *Plot) FramePositions(s *state.State, positions ...backend.Sizes) {
	var cells []render.Cell
	for _, sizes := range positions {
		if cell, placed := backend.Of(*s).Cell(*s, sizes); placed {
			cells = append(cells, cell)
		}
	}
	c.frameCells(s, cells...)
}

// frameCells moves the camera only if it does not show the cells well already.
func (c *Plot) frameCells(s *state.State, cells ...render.Cell) {
	fitted := func(v render.Viewport) render.Camera { return v.Framing(cells...) }
	if len(cells) > 0 && fitted(c.Viewport(*s)) != s.Camera {
		c.frameWith(s, fitted)
	}
}

// FrameMoves shows the position of a match on the map. If it is small, all its moves are in view.
func (c *Plot) FrameMoves(s *state.State, position backend.Sizes) {
	if s.Match.MapShown {
		c.turnToMap(s)
		backend.Reveal(s, s.Latest())
		cell, _ := backend.Of(*s).Cell(*s, position)
		c.frameWithOrigin(s, cell)
	}
}

// FrameStep shows a step on the map. If it is an early one, all the steps before it are in view.
func (c *Plot) FrameStep(s *state.State, step backend.Step) {
	c.turnToMap(s)
	c.frameWithOrigin(s, step.Found)
}

func (c *Plot) turnToMap(s *state.State) {
	if view := cmp.Or(s.Game.Spec().MatchView, state.Grid); s.View != view {
		c.ChangeView(s, func() { s.View = view })
	}
}

// frameWithOrigin shows a cell, and the origin too if the cells between them are then large enough to click.
func (c *Plot) frameWithOrigin(s *state.State, cell render.Cell) {
	const leastCell = 8 // pixels
	if size := c.size(); leastCell*float64(cell.X) < size.W && leastCell*float64(cell.Y) < size.H {
		c.frameCells(s, render.Cell{}, cell)
	} else {
		c.frameCells(s, cell)
	}
}

// ShowSomeDots brings dots into view if a change of a slice's heap has left none there.
func (c *Plot) ShowSomeDots(s *state.State) {
	v := c.Viewport(*s)
	if _, sight := pictureOf(*s).Nearest(v); sight != render.Elsewhere {
		return
	}
	if _, top := v.Cells(); s.Heap > min(top.X, top.Y) {
		c.FrameBound(s, 2*s.Heap)
	}
	c.GoToNearest(s)
}
