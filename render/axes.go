package render

import (
	"math"
	"slices"
)

// Axes describes the axes of a picture.
type Axes struct {
	X, Y, Z AxisName
	// Edges are the cells, on any axis, at which a part of the picture
	// begins, the most important first. They get ticks before round numbers do.
	Edges []Edge
}

// An AxisName names an axis in words, and briefly for when those do not fit.
type AxisName struct{ Words, Brief string }

// An Edge is a cell with a label for its tick.
type Edge struct {
	Cell  int64
	Label string
}

// Lengths in pixels, before the type's scale.
const (
	tickSize    = 11 // of the font
	titleSize   = 12
	tickLength  = 4
	titleRoom   = 15 // the part of the left margin that the title takes
	titleInset  = 10
	endToEnd    = 72 // between ticks whose labels lie along the axis; more than any label is long
	sideBySide  = 48 // between ticks whose labels lie across it
	labelsApart = 7
)

// A side is one side of the plot, with its ticks.
type side struct {
	ruler
	edges []float64 // where the edges that have ticks are
	font  Font
}

// bottomSide returns the bottom of the plot.
func (s Scene) bottomSide() side {
	v := s.View
	return withTwoNumbers(s.Scaled(endToEnd), func(apart float64) side {
		bottom := side{ruler: v.columnRuler(apart), font: s.tickFont(Centre)}
		bottom.markEdges(s.Picture.Axes().Edges, v.W, v.Column, bottom.font.Width)
		bottom.keepWithin(-s.Margins.Left, v.W+s.Margins.Right)
		return bottom
	})
}

// leftSide returns the left side of the plot.
func (s Scene) leftSide() side {
	v := s.View
	edges := s.Picture.Axes().Edges
	if v.Chart { // Its y axis has no cells.
		edges = nil
	}
	level := withTwoNumbers(s.Scaled(sideBySide), func(apart float64) side {
		left := side{ruler: v.rowRuler(apart), font: s.tickFont(Right)}
		left.markEdges(edges, v.H, v.row, func(string) float64 { return left.font.Size })
		return left
	})
	if level.thickness() <= s.labelRoom() {
		return level
	}
	// Labels that are too long for the margin are turned.
	return withTwoNumbers(s.Scaled(endToEnd), func(apart float64) side {
		left := side{ruler: v.rowRuler(apart), font: s.tickFont(Upward)}
		left.markEdges(edges, v.H, v.row, left.font.Width)
		left.keepWithin(-s.Margins.Top, v.H+tickLength)
		return left
	})
}

// withTwoNumbers makes a side with ticks so many pixels apart, or closer if that gives too few to read a scale from.
func withTwoNumbers(apart float64, build func(apart float64) side) side {
	const closest = 16
	built := build(apart)
	if len(built.ticks) < 2 && apart/2 >= closest {
		return withTwoNumbers(apart/2, build)
	}
	return built
}

// keepWithin drops the ticks whose labels, lying along the side, would reach past either end.
func (s *side) keepWithin(start, end float64) {
	s.ticks = slices.DeleteFunc(s.ticks, func(t tick) bool {
		half := s.font.Width(t.label) / 2
		return t.at-half < start || t.at+half > end
	})
}

func (s Scene) tickFont(align Align) Font {
	return Font{Colour: s.Theme.Faint, Size: s.Scaled(tickSize), Align: align}
}

// labelRoom returns the most pixels that the labels in the left margin can have.
func (s Scene) labelRoom() float64 { return s.Margins.Left - s.Scaled(titleRoom) - tickLength - 2 }

// thickness returns the pixels that the labels of the left side take.
func (s *side) thickness() (most float64) {
	if s.font.Align == Upward {
		return s.font.Size + tickLength
	}
	for _, t := range s.ticks {
		most = max(most, s.font.Width(t.label))
	}
	return most
}

// markEdges gives ticks to the edges in view, as far as their labels keep apart.
// Round numbers stay where there is room, except among many edges.
func (s *side) markEdges(edges []Edge, length float64, place func(int64) float64, extent func(label string) float64) {
	round := s.ticks
	s.ticks = nil
	isClear := func(at float64, label string) bool {
		return !slices.ContainsFunc(s.ticks, func(t tick) bool {
			return math.Abs(t.at-at) < (extent(t.label)+extent(label))/2+labelsApart
		})
	}
	for _, edge := range edges {
		at := place(edge.Cell)
		if at >= 0 && at <= length && isClear(at, edge.Label) {
			s.ticks = append(s.ticks, tick{at, edge.Label})
			s.edges = append(s.edges, at)
		}
	}
	// Close up, the cells are there to be counted, so there the round numbers all stay.
	isCloseUp := math.Abs(place(1)-place(0)) > sideBySide/2
	edgesSuffice := len(s.edges) >= 3 && !isCloseUp
	for _, t := range round {
		amongEdges := edgesSuffice && t.at > slices.Min(s.edges)-sideBySide && t.at < slices.Max(s.edges)+sideBySide
		if !amongEdges && isClear(t.at, t.label) {
			s.ticks = append(s.ticks, t)
		}
	}
}

// drawEdges rules the plot where each edge's cell begins.
func (s Scene) drawEdges(pen Pen, bottom, left side) {
	half := s.View.Scale() / 2
	var lines Path
	for _, at := range bottom.edges {
		x := math.Round(at-half) - 0.5
		lines.Line(Point{x, 0}, Point{x, s.View.H})
	}
	for _, at := range left.edges {
		y := math.Round(at+half) + 0.5
		lines.Line(Point{0, y}, Point{s.View.W, y})
	}
	pen.Stroke(lines, Line{Colour: s.Theme.Ink, Width: 1, Fade: 0.91})
}

// drawAxes draws the plot's frame, with the ticks and titles of two sides.
func (s Scene) drawAxes(pen Pen, bottom, left side) {
	v := s.View
	lines := boxPath(v.Rect().Grown(0.5))
	var below, beside []Label
	for _, t := range bottom.ticks {
		lines.Line(Point{t.at, v.H}, Point{t.at, v.H + tickLength})
		below = append(below, Label{t.label, Point{t.at, v.H + tickLength + s.Scaled(9)}})
	}
	for _, t := range left.ticks {
		lines.Line(Point{-tickLength, t.at}, Point{0, t.at})
		if left.font.Align == Right {
			beside = append(beside, Label{t.label, Point{-tickLength - 2, t.at}})
		} else {
			beside = append(beside, Label{t.label, Point{-tickLength - s.Scaled(9), t.at}})
		}
	}
	pen.Stroke(lines, Line{Colour: s.Theme.Border(), Width: 1})
	pen.Text(bottom.font, below...)
	pen.Text(left.font, beside...)

	axes := s.Picture.Axes()
	s.drawTitle(pen, axes.X, bottom.base, Centre, Point{v.W / 2, v.H + tickLength + s.Scaled(27)}, v.W+2*s.Margins.Right)
	// The title moves in from the edge of the margin unless long labels need the room.
	x := s.Scaled(titleRoom)/2 + 1 - s.Margins.Left
	if left.thickness() <= s.labelRoom()-titleInset {
		x += titleInset
	}
	s.drawTitle(pen, axes.Y, left.base, Upward, Point{x, v.H / 2}, v.H+2*s.Margins.Top)
}

// drawTitle writes an axis's name and base in so much room. A number is never
// cut off: first the name is shortened, and then the type made smaller.
func (s Scene) drawTitle(pen Pen, name AxisName, base string, align Align, at Point, room float64) {
	font := Font{Colour: s.Theme.Ink, Size: s.Scaled(titleSize), Align: align}
	title, brief := name.Words, name.Brief
	if base != "" {
		title += ", from " + base
		brief += " from " + base
	}
	if font.Width(title) > room {
		title = brief
	}
	pen.Text(font.fitting(title, room), Label{title, at})
}
