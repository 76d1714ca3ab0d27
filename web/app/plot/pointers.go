package plot

import (
	"math"
	"time"

	"coldmap/render"
	"coldmap/web/state"
)

// A Pointer is a mouse, a pen or a finger on the plot.
type Pointer struct {
	ID    int
	At    render.Point
	Shift bool
	Touch bool
}

// Held reports whether a pointer is down.
func (c *Plot) Held() bool { return c.gesture.Active() }

// Press puts a pointer down. On a flat picture it pans, or with Shift starts a box. A solid it turns, or with Shift pans.
func (c *Plot) Press(s state.State, p Pointer) {
	isSolid := c.IsSolid(s)
	c.turning = isSolid && !p.Shift
	c.gesture.Press(p.ID, p.At, render.PressKind{Box: p.Shift && !isSolid, Touch: p.Touch})
	c.Hover(p)
}

// Hover notes where the tooltip belongs. A finger would hide it.
func (c *Plot) Hover(p Pointer) {
	c.tapped = false
	c.pointer = &p.At
	if p.Touch {
		c.pointer = nil
	}
}

// Tapped leaves the tooltip where a finger has been lifted, since the panel may be out of sight.
func (c *Plot) Tapped(at render.Point) {
	c.tapped = true
	c.pointer = &at
}

// Drag follows a pointer, and reports whether that has moved the camera.
func (c *Plot) Drag(s *state.State, p Pointer) bool {
	c.Hover(p)
	motion, moved := c.gesture.Move(p.ID, p.At)
	switch {
	case moved && c.turning && !c.gesture.Pinching():
		c.turnByDrag(s, motion)
	case moved:
		c.Move(s, motion)
	}
	return moved
}

// Release lifts a pointer, and zooms to its box if it drew one. It reports whether it completes a click.
func (c *Plot) Release(s *state.State, p Pointer) (clicked bool) {
	box, boxed := c.gesture.Box()
	clicked = c.gesture.Release(p.ID)
	if boxed {
		c.Move(s, c.Viewport(*s).BoxMotion(box))
	}
	c.settle()
	return clicked
}

// CancelPointer forgets a pointer that is no longer down, although its release was never heard.
func (c *Plot) CancelPointer(id int) {
	if c.gesture.Active() {
		c.gesture.Cancel(id)
		c.settle()
	}
}

// Leave forgets a pointer that has left the plot, or that the browser has taken over.
func (c *Plot) Leave(id int) {
	c.CancelPointer(id)
	if !c.tapped {
		c.Unhover()
	}
}

// Unhover takes the tooltip away, until a pointer or a key brings it back.
func (c *Plot) Unhover() {
	c.tapped = false
	c.pointer = nil
}

// CancelGesture drops the gesture that is under way.
func (c *Plot) CancelGesture() {
	c.gesture.Abandon()
	c.settle()
}

// settle summarises a scene that was drawn while the camera was still moving.
func (c *Plot) settle() { c.Drawn(!c.drawing) }

// Debounce notes a notch of the wheel or a press of a key. More may follow, so the summary waits a moment.
func (c *Plot) Debounce() {
	const moment = 100 * time.Millisecond
	if c.cancelDebounce != nil {
		c.cancelDebounce()
	}
	c.cancelDebounce = c.host.After(moment, func() {
		c.cancelDebounce = nil
		c.settle()
		c.changed()
	})
}

// ZoomAt magnifies the view about a point.
func (c *Plot) ZoomAt(s *state.State, at render.Point, factor float64) {
	c.Move(s, render.Motion{From: at, To: at, Zoom: factor})
}

// ZoomByKey magnifies the view about the pointer, or as the buttons do if there is none.
func (c *Plot) ZoomByKey(s *state.State, factor float64) {
	if c.pointer == nil {
		c.Zoom(s, factor)
	} else {
		c.ZoomAt(s, *c.pointer, factor)
	}
}

// PanByKey moves the view a tenth of its width in a direction, or on a flat picture by one cell. The
// tooltip goes to the cell that Enter would pick.
func (c *Plot) PanByKey(s *state.State, direction render.Point, oneCell bool) {
	v := c.Viewport(*s)
	stride := v.Scale() * math.Max(math.Round(v.Span/10), 1) // Whole cells keep a cell in the middle.
	switch {
	case v.Log || c.IsSolid(*s):
		stride = v.W / 10
	case oneCell:
		stride = v.Scale()
	}
	middle := v.Middle()
	c.pointer = &middle
	c.Move(s, render.Motion{From: render.Point{X: direction.X * stride, Y: direction.Y * stride}, Zoom: 1})
}

// CellAt returns the cell that is shown at a point, if any.
func (c *Plot) CellAt(at render.Point) (render.Cell, bool) { return c.Scene().CellAt(at) }

// MiddleCell returns the cell that Enter picks. In a solid it is the dot nearest to the
// middle, and on a chart the pair nearest to the middle column.
func (c *Plot) MiddleCell() (render.Cell, bool) {
	scene := c.Scene()
	if scene.View.Space != nil {
		cell, visibility := scene.Picture.Nearest(scene.View)
		return cell, visibility == render.InView
	}
	chart, isChart := scene.Picture.(render.Chart)
	if !isChart {
		return c.CellAt(scene.View.Middle())
	}
	a := scene.View.X.Cell
	next, hasNext := chart.Next(render.Cell{X: a, Y: -1})
	previous, hasPrevious := chart.Previous(render.Cell{X: a})
	if hasPrevious && (!hasNext || a-previous.X < next.X-a) {
		return previous, true
	}
	return next, hasNext
}

// Neighbour returns the plotted pair after or before the inspected one on a chart, and brings it into view.
// If no pair in view is inspected, it returns the one in the middle.
func (c *Plot) Neighbour(s *state.State, forward bool) (render.Cell, bool) {
	chart, isChart := c.Scene().Picture.(render.Chart)
	selected, inView := c.selection(*s)
	if !isChart || !inView {
		return c.MiddleCell()
	}
	find := chart.Previous
	if forward {
		find = chart.Next
	}
	cell, found := find(selected)
	if found {
		c.moveTo(s, c.Viewport(*s).Including(cell))
	}
	return cell, found
}
