package render

import (
	"math"
	"slices"
)

// A Motion asks that what is at From be shown at To, magnified by Zoom.
type Motion struct {
	From, To Point
	Zoom     float64
}

// A PressKind says how a pointer was put down.
type PressKind struct {
	Box   bool // It drags out a box instead of the picture.
	Touch bool // It is a finger or a pen, which slips more than a mouse.
}

// slack returns how many pixels a pointer may stray in a click.
func (k PressKind) slack() float64 {
	if k.Touch {
		return 10
	}
	return 4
}

// A Gesture follows the pointers that are down on the plot, and works out what they mean.
type Gesture struct {
	pointers []pointer
	start    Point // where the first pointer went down
	kind     PressKind
	dragged  bool // Letting go will not be a click.
}

type pointer struct {
	id int
	at Point
}

// Active reports whether a pointer is down.
func (g *Gesture) Active() bool { return len(g.pointers) > 0 }

// Pinching reports whether more than one is.
func (g *Gesture) Pinching() bool { return len(g.pointers) > 1 }

// Press starts a drag or a box, or with a second pointer a pinch.
func (g *Gesture) Press(id int, at Point, kind PressKind) {
	g.Cancel(id)
	if g.Active() {
		g.dragged = true
		g.kind.Box = false
	} else {
		*g = Gesture{start: at, kind: kind}
	}
	g.pointers = append(g.pointers, pointer{id, at})
}

// Move returns the motion that a pointer makes, if any. Each is measured from
// where the pointers just were, so one can lift without a jump.
func (g *Gesture) Move(id int, at Point) (Motion, bool) {
	i := g.find(id)
	if i < 0 || !g.dragged && distance(at, g.start) <= g.kind.slack() {
		return Motion{}, false
	}
	was := g.pointers[i].at
	g.pointers[i].at = at
	g.dragged = true
	switch {
	case g.kind.Box || i > 1:
		return Motion{}, false
	case len(g.pointers) == 1:
		return Motion{was, at, 1}, true
	}
	other := g.pointers[1-i].at
	zoom := max(distance(at, other), 1) / max(distance(was, other), 1)
	return Motion{between(was, other), between(at, other), zoom}, true
}

// Box returns the box that is being drawn, if any.
func (g *Gesture) Box() (Rect, bool) {
	if !g.kind.Box || !g.dragged || !g.Active() {
		return Rect{}, false
	}
	p, q := g.start, g.pointers[0].at
	return Rect{Point{min(p.X, q.X), min(p.Y, q.Y)}, Point{max(p.X, q.X), max(p.Y, q.Y)}}, true
}

// Release lifts a pointer, and reports whether that completes a click.
func (g *Gesture) Release(id int) bool {
	click := g.find(id) >= 0 && !g.dragged
	g.Cancel(id)
	return click
}

// Cancel forgets a pointer.
func (g *Gesture) Cancel(id int) {
	g.pointers = slices.DeleteFunc(g.pointers, func(p pointer) bool { return p.id == id })
}

// Abandon forgets every pointer, so that moving or lifting them does nothing. It reports whether any was down.
func (g *Gesture) Abandon() bool {
	active := g.Active()
	*g = Gesture{}
	return active
}

func (g *Gesture) find(id int) int {
	return slices.IndexFunc(g.pointers, func(p pointer) bool { return p.id == id })
}

// The units of a wheel event's deltaY, by its deltaMode. Any other mode counts pages.
const (
	wheelPixels = 0
	wheelLines  = 1
)

// WheelZoom returns the zoom for a wheel event's deltaY and deltaMode. One notch
// is about 100 pixels, or else 3 lines or more, as the system is set. A trackpad
// reports a pinch as a few pixels with Ctrl held.
func WheelZoom(delta float64, mode int, pinch bool) float64 {
	var notches float64
	switch {
	case mode == wheelPixels && pinch && math.Abs(delta) < 50:
		notches = delta / 25
	case mode == wheelPixels:
		notches = clamp(delta/100, -4, 4)
	case mode == wheelLines:
		notches = clamp(delta/3, -1, 1)
	default:
		notches = clamp(delta, -1, 1)
	}
	return math.Pow(1.3, -notches)
}
