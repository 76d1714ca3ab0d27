// This file draws the box around the solid: its three far walls, and an axis along the outline for each heap.

package solid

import (
	"math"
	"slices"

	"coldmap/game/spell"
	"coldmap/render"
)

// corner returns a corner of the box from 0 to top. Bits 0, 1 and 2 of i choose the far end of x, y and z.
func corner(top int64, i int) render.Cell {
	return render.Cell{X: top * int64(i&1), Y: top * int64(i>>1&1), Z: top * int64(i>>2)}
}

// along returns a cell's coordinate on axis 0, 1 or 2, to be read or changed.
func along(c *render.Cell, axis int) *int64 { return [3]*int64{&c.X, &c.Y, &c.Z}[axis] }

// with returns a cell with one coordinate changed.
func with(c render.Cell, axis int, to int64) render.Cell {
	*along(&c, axis) = to
	return c
}

// A box is the cells from 0 to top, as a camera sees them.
type box struct {
	*projection
	top    int64
	lo, hi render.Cell // of the part that is near enough to the camera to be seen
	axes   [3]axis
}

// An axis is an edge of the box, with ticks.
type axis struct {
	middle  render.Cell
	outward render.Point // the unit step on the plot that leads away from the box
	isLong  bool         // It is not seen from its end, nor too small, to be labelled.
	ticks   []render.Edge
}

// Lengths in pixels, before the type's scale.
const (
	tickLength  = 4
	tickSize    = 11 // of the font
	titleSize   = 13
	ticksApart  = 48
	leastLength = 24 // of an axis that is labelled
)

func (p Picture) box(v render.Viewport) *box {
	b := &box{projection: project(v, p.Angles), top: p.Top}
	cells := 1.5 * slab(v) / v.Scale()
	for i, at := range b.coords() {
		*along(&b.lo, i) = max(at.Add(-cells).Cell, 0)
		*along(&b.hi, i) = min(at.Add(cells).Cell, p.Top)
	}
	for i := range b.axes {
		b.axes[i] = b.outermost(i)
		if b.axes[i].isLong {
			b.axes[i].ticks = b.ticks(i, p.Labels.Edges, p.Scaled(ticksApart))
		}
	}
	return b
}

// step returns the pixels that one cell along an axis takes.
func (b *box) step(axis int) vector {
	unit := with(render.Cell{}, axis, 1)
	return b.pixels(vectorOf(unit))
}

// outermost returns the edge along an axis that is on the outline of the box: at the left if it is steep, or else below.
func (b *box) outermost(i int) axis {
	step := b.step(i)
	outward := vector{-step.y, step.x, 0}.times(1 / step.length())
	if isSteep := math.Abs(step.y) > 2*math.Abs(step.x); isSteep && outward.x > 0 || !isSteep && outward.y < 0 {
		outward = outward.times(-1)
	}
	a := axis{middle: with(render.Cell{}, i, b.top/2), outward: outward.point(), isLong: step.length()*float64(b.top) >= leastLength}
	outward.z = -1e-6 // Of two edges that coincide on the plot, take the nearer.
	for other := range 3 {
		if other != i && b.step(other).dot(outward) > 0 {
			*along(&a.middle, other) = b.top
		}
	}
	return a
}

// ticks returns the cells to mark on an axis, the most important first: its ends,
// then the edges of the picture's parts, and round numbers if those are few.
func (b *box) ticks(axis int, edges []render.Edge, apart float64) (ticks []render.Edge) {
	const longest = 1e6 // Longer numbers would crowd the plot.
	cell := b.step(axis).length()
	lo, hi := *along(&b.lo, axis), *along(&b.hi, axis)
	add := func(edge render.Edge) {
		isNear := func(t render.Edge) bool { return cell*math.Abs(float64(t.Cell-edge.Cell)) < apart/2 }
		if lo <= edge.Cell && edge.Cell <= hi && !slices.ContainsFunc(ticks, isNear) {
			ticks = append(ticks, edge)
		}
	}
	if b.top < longest {
		add(render.Edge{Cell: b.top, Label: spell.Grouped(b.top)})
	}
	add(render.Edge{Label: "0"})
	for _, edge := range edges {
		add(edge)
	}
	if len(edges) > 0 && !b.isMagnified(axis) {
		return ticks
	}
	step := int64(render.RoundStep(min(max(apart/cell, 1), 1e18)))
	var base int64
	if render.NeedsOffsets(hi, step) { // The caption under the plot gives this base.
		base = b.coords()[axis].Cell
	}
	for i := (lo - base) / step; i <= (hi-base)/step; i++ {
		label := render.FormatTick(i*step, step)
		if base != 0 && i >= 0 {
			label = "+" + label
		}
		add(render.Edge{Cell: base + i*step, Label: label})
	}
	return ticks
}

// isMagnified reports whether an axis is longer than the plot.
func (b *box) isMagnified(axis int) bool { return b.step(axis).length()*float64(b.top) > max(b.W, b.H) }

// Marks implements [render.Picture]. They are the far walls of the box, ruled at the ticks.
// The near walls are left out, since marks lie behind the dots.
func (p Picture) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	b := p.box(v)
	for i, a := range b.axes {
		for _, tick := range a.ticks {
			marks = b.appendRules(marks, i, tick.Cell, p.Theme.Rule())
		}
	}
	return p.AppendEdges(v, marks, p.Top, p.Theme.Border())
}

// AppendEdges appends the edges of the far walls of a box that goes from 0 to top.
func (p Picture) AppendEdges(v render.Viewport, marks []render.Mark, top int64, colour render.Colour) []render.Mark {
	p.Top = top
	b := p.box(v)
	for i := range b.axes {
		marks = b.appendRules(marks, i, 0, colour)
		marks = b.appendRules(marks, i, top, colour)
	}
	return marks
}

// appendRules appends a line across each of the two far walls that an axis runs along, at a cell of that axis.
func (b *box) appendRules(marks []render.Mark, axis int, cell int64, colour render.Colour) []render.Mark {
	var through render.Cell
	for i, away := range b.away.parts() {
		if away > 0 {
			*along(&through, i) = b.top
		}
	}
	through = with(through, axis, cell)
	for _, across := range []int{(axis + 1) % 3, (axis + 2) % 3} {
		from, to := with(through, across, *along(&b.lo, across)), with(through, across, *along(&b.hi, across))
		if b.holds(from) && b.holds(to) {
			marks = append(marks, render.Mark{From: b.place(from).point(), To: b.place(to).point(), Radius: 0.5, Colour: colour})
		}
	}
	return marks
}

// holds reports whether a cell is in the part of the box that is near the camera.
func (b *box) holds(c render.Cell) bool {
	return b.lo.X <= c.X && c.X <= b.hi.X && b.lo.Y <= c.Y && c.Y <= b.hi.Y && b.lo.Z <= c.Z && c.Z <= b.hi.Z
}
