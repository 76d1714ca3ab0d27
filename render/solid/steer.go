// This file finds cameras. The camera looks at a cell, about which the solid turns.

package solid

import (
	"math"
	"slices"

	"coldmap/render"
)

// Moved implements [render.Space].
//
// Zooming in holds the dot at the pointer still, in depth too. So the camera
// closes in on the solid itself, and not on a hole, however far it goes.
func (p Picture) Moved(v render.Viewport, m render.Motion) render.Camera {
	before := project(v, p.Angles)
	pivot := vector{m.From.X - v.W/2, m.From.Y - v.H/2, 0}
	if m.Zoom > 1 {
		if cell, found := p.CellAt(v, m.From); found {
			pivot = before.pixels(before.offset(cell))
		}
	}
	after := *before
	after.Span = min(v.Span/m.Zoom, max(v.Span, 4*p.Fit(v).Span))
	after.Span = after.Within(v.World).Span
	pan := vector{m.To.X - m.From.X, m.To.Y - m.From.Y, 0}
	after.shift(before.cells(pivot).plus(after.cells(pivot.plus(pan)).times(-1)))
	after.confine(max(p.Top, v.X.Cell, v.Y.Cell, v.Z.Cell))
	return after.Within(v.World)
}

// coords returns the place that the camera looks at, to be changed.
func (p *projection) coords() [3]*render.Coord { return [3]*render.Coord{&p.X, &p.Y, &p.Z} }

func (v vector) parts() [3]float64 { return [3]float64{v.x, v.y, v.z} }

// shift moves the camera by so many cells.
func (p *projection) shift(step vector) {
	for i, at := range p.coords() {
		*at = at.Add(step.parts()[i])
	}
}

// confine keeps what the camera looks at in the box from 0 to top. If it can, it
// does so along the line of sight, which moves nothing on the plot.
func (p *projection) confine(top int64) {
	toFirst, toLast := p.offset(render.Cell{}).parts(), p.offset(corner(top, 7)).parts()
	enters, leaves := math.Inf(-1), math.Inf(1)
	for i, along := range p.away.parts() {
		if math.Abs(along) > edgeOn {
			enters = max(enters, min(toFirst[i]/along, toLast[i]/along))
			leaves = min(leaves, max(toFirst[i]/along, toLast[i]/along))
		}
	}
	p.shift(p.away.times(min(max(0, min(enters, leaves)), max(enters, leaves))))
	for _, at := range p.coords() {
		if at.Cell < 0 || at.Cell > top {
			*at = render.Coord{Cell: min(max(at.Cell, 0), top)}
		}
	}
}

// edgeOn is the sine of the angle within which a wall of the box is seen from its edge.
const edgeOn = 0.05

// Fit implements [render.Space]. The box stays in view, however it is then turned about its upright axis.
func (p Picture) Fit(v render.Viewport) render.Camera {
	heightAt := func(a Angles) float64 {
		sin, cos := math.Sincos(math.Abs(a.Tilt) * math.Pi / 180)
		return cos + math.Sqrt2*sin
	}
	height := max(heightAt(p.Angles), heightAt(FirstAngles))
	middle := render.Coord{Cell: p.Top / 2}.Add(float64(p.Top%2) / 2)
	span := float64(p.Top+2) * max(math.Sqrt2, height*v.W/v.H) * 1.02
	return render.Camera{X: middle, Y: middle, Z: middle, Span: span}.Within(v.World)
}

// Framing implements [render.Space]. It keeps the present camera if that shows the cells well, or else its zoom if it can.
// Cells outside the box are shown together with its corner, unless that would make them too small.
func (p Picture) Framing(v render.Viewport, cells ...render.Cell) render.Camera {
	const (
		roomyCell = 12 // the pixels that a cell gets when the camera goes to it
		tolerated = 8  // how many times smaller than they could be the cells may look
	)
	middle, needed := around(v, cells)
	if _, hi := render.Extent(cells); max(hi.X, hi.Y, hi.Z) > p.Top {
		withOrigin := append([]render.Cell{{}}, cells...)
		if _, span := around(v, withOrigin); span <= max(tolerated*needed, v.W) {
			cells = withOrigin
			middle, needed = around(v, cells)
		}
	}
	middle.Span = max(needed, v.W/roomyCell)
	if isFine := p.Level(v) == 0 && v.Scale() > 0.5; isFine || v.Span <= tolerated*needed {
		if !slices.ContainsFunc(cells, func(c render.Cell) bool { return !p.Shows(v, c) }) {
			return v.Camera
		}
		middle.Span = max(needed, v.Span)
	}
	return middle.Within(v.World)
}

// around returns a camera that looks at the middle of some cells, and the span that shows them from any side.
func around(v render.Viewport, cells []render.Cell) (middle render.Camera, span float64) {
	const margin = 1.3
	lo, hi := render.Extent(cells)
	size := render.Cell{X: hi.X - lo.X, Y: hi.Y - lo.Y, Z: hi.Z - lo.Z}
	middle.X.Cell, middle.Y.Cell, middle.Z.Cell = lo.X+size.X/2, lo.Y+size.Y/2, lo.Z+size.Z/2
	diagonal := math.Sqrt(vectorOf(size).dot(vectorOf(size)))
	return middle, margin * (diagonal + 2) * max(1, v.W/v.H)
}
