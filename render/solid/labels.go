// This file writes the names and the numbers of the axes.

package solid

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"coldmap/game/sorting"
	"coldmap/game/spell"
	"coldmap/render"
)

// A labeller writes labels where they cover no other.
type labeller struct {
	pen        render.Pen
	room       render.Rect
	taken      []render.Rect
	background *render.Colour // fills the box of each label, unless it is nil
}

// write puts a text beside a point, so many pixels off in a direction. It returns how far from the point the text ends, or 0 if it has no room.
func (l *labeller) write(font render.Font, text string, at, direction render.Point, gap float64) float64 {
	half := render.Point{X: font.Width(text) / 2, Y: font.Size / 2}
	thickness := math.Abs(direction.X)*half.X + math.Abs(direction.Y)*half.Y
	middle := at.Plus(direction.Times(gap + thickness))
	place := render.Rect{Min: middle.Plus(half.Times(-1)), Max: middle.Plus(half)}
	if !l.room.Contains(place.Min) || !l.room.Contains(place.Max) || slices.ContainsFunc(l.taken, place.Overlaps) {
		return 0
	}
	l.taken = append(l.taken, place.Grown(3))
	if l.background != nil {
		var backing render.Path
		backing.Box(place.Grown(1))
		l.pen.Fill(backing, *l.background)
	}
	l.pen.Text(font, render.Label{Text: text, At: middle})
	return gap + 2*thickness
}

// writeName writes the name of an axis beyond its numbers. If there is no room for it there, it goes inside the box.
func (l *labeller) writeName(font render.Font, name string, at, outward render.Point, gap float64) {
	if l.write(font, name, at, outward, gap) == 0 {
		l.write(font, name, at, outward.Times(-1), tickLength)
	}
}

// DrawAxes implements [render.Space]. A view that cuts off an axis has a frame, and a compass under it.
func (p Picture) DrawAxes(pen render.Pen, v render.Viewport, margins render.Margins) {
	b := p.box(v)
	l := labeller{pen: pen, room: margins.Around(v.Size)}
	var lines render.Path
	if slices.ContainsFunc(b.axes[:], func(a axis) bool { return !p.Shows(v, a.middle) }) {
		lines.Box(v.Rect().Grown(0.5))
		p.drawCompass(pen, b, margins)
		l.room.Max.Y = v.H
	}

	tickFont := render.Font{Colour: p.Theme.Faint, Size: p.Scaled(tickSize), Align: render.Centre}
	titleFont := render.Font{Colour: p.Theme.Ink, Size: p.Scaled(titleSize), Bold: true, Align: render.Centre}
	marked := map[render.Cell]bool{} // Two axes can share a corner.
	var offScreen []int
	for i, a := range b.axes {
		ticks := p.ticksInView(v, i, a)
		if a.isLong && len(ticks) < 2 && b.isMagnified(i) {
			offScreen = append(offScreen, i)
			continue
		}
		var numbers float64 // how far out they reach
		for _, tick := range ticks {
			if c := with(a.middle, i, tick.Cell); !marked[c] {
				marked[c] = true
				at := b.place(c).point()
				lines.Line(at, at.Plus(a.outward.Times(tickLength)))
				numbers = max(numbers, l.write(tickFont, tick.Label, at, a.outward, 2*tickLength))
			}
		}
		if a.isLong && p.Shows(v, a.middle) {
			l.writeName(titleFont, p.name(i), b.place(a.middle).point(), a.outward, numbers+2*tickLength)
		}
	}
	pen.Stroke(lines, render.Line{Colour: p.Theme.Border(), Width: 1})

	l.room, l.background = v.Rect(), &p.Theme.Paper
	for _, i := range offScreen {
		p.drawInnerAxis(&l, b, i, tickFont, titleFont)
	}
}

// ticksInView returns the visible ticks of a, which runs along the axis with that index.
func (p Picture) ticksInView(v render.Viewport, index int, a axis) []render.Edge {
	return slices.DeleteFunc(slices.Clone(a.ticks), func(tick render.Edge) bool { return !p.Shows(v, with(a.middle, index, tick.Cell)) })
}

// drawInnerAxis stands in for an edge of the box that is out of view. It draws a parallel to that edge, with
// the same ticks, through the cell that the camera looks at.
func (p Picture) drawInnerAxis(l *labeller, b *box, index int, tickFont, titleFont render.Font) {
	a := b.axes[index]
	a.middle = render.Cell{X: b.X.Cell, Y: b.Y.Cell, Z: b.Z.Cell}
	if !b.holds(a.middle) {
		return
	}
	placeOf := func(cell int64) render.Point { return b.place(with(a.middle, index, cell)).point() }
	// The three axes meet in the middle, where a number could belong to any of them.
	ticks := slices.DeleteFunc(p.ticksInView(b.Viewport, index, a), func(tick render.Edge) bool { return tick.Cell == *along(&a.middle, index) })
	var lines render.Path
	lines.Line(placeOf(*along(&b.lo, index)), placeOf(*along(&b.hi, index)))
	for _, tick := range ticks {
		lines.Line(placeOf(tick.Cell), placeOf(tick.Cell).Plus(a.outward.Times(tickLength)))
	}
	l.pen.Clip(b.Rect(), func() { l.pen.Stroke(lines, render.Line{Colour: p.Theme.Outline(), Width: 1}) })

	// The name goes opposite the greatest number that has room for it.
	sorting.Stable(ticks, func(s, t render.Edge) int { return cmp.Compare(t.Cell, s.Cell) })
	isNamed := false
	for _, tick := range ticks {
		isNamed = isNamed || l.write(titleFont, p.name(index), placeOf(tick.Cell), a.outward.Times(-1), tickLength) > 0
		l.write(tickFont, tick.Label, placeOf(tick.Cell), a.outward, 2*tickLength)
	}
}

// drawCompass shows which way the axes run, and which cell is in the middle of the plot.
func (p Picture) drawCompass(pen render.Pen, b *box, margins render.Margins) {
	font := render.Font{Colour: p.Theme.Ink, Size: p.Scaled(tickSize), Align: render.Centre}
	radius := min(margins.Left, margins.Bottom) / 2
	origin := render.Point{X: -radius, Y: b.H + radius}
	var arms render.Path
	var coordinates []string
	for i, at := range b.coords() {
		coordinates = append(coordinates, p.name(i)+" = "+spell.Grouped(at.Cell))
		step := b.step(i).times(1 / b.Scale())
		if direction, length := step.point(), step.length(); length > 0.2 {
			end := origin.Plus(direction.Times(radius - font.Size/2))
			arms.Line(origin, end)
			pen.Text(font, render.Label{Text: p.name(i), At: end.Plus(direction.Times(font.Size / 2 / length))})
		}
	}
	pen.Stroke(arms, render.Line{Colour: p.Theme.Faint, Width: 1.25})

	font.Colour, font.Align = p.Theme.Faint, render.Left
	lines := []string{"In the middle: " + strings.Join(coordinates, ", ")}
	if font.Width(lines[0]) > b.W-radius {
		lines = coordinates
	}
	for i, line := range lines {
		y := b.H + margins.Bottom*(float64(i)+0.5)/float64(len(lines))
		pen.Text(font, render.Label{Text: line, At: render.Point{X: radius / 2, Y: y}})
	}
}

func (p Picture) name(axis int) string {
	return [3]render.AxisName{p.Labels.X, p.Labels.Y, p.Labels.Z}[axis].Brief
}
