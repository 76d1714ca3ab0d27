package threeheap

import (
	"fmt"

	"coldmap/render"
	"coldmap/solver/threeheap"
)

// A Map has a dot for each losing position, in the colour of its block.
type Map struct {
	grid
	render.Style
	Projection
	Bound int64 // The positions with c < Bound are outlined. MaxInt64 stands for any greater bound.
	Lit   int   // a block to pick out, or 0
}

func (m Map) dots() dots { return dots{m.Projection, shownBlocks(m.Hidden)} }

// Version implements [render.Picture].
func (m Map) Version() render.Version {
	return render.Version{Subject: "heaps " + string(m.Plane), Look: fmt.Sprint(m.Fixed, m.Bound, m.Lit)}
}

// Nearest implements [render.Picture].
func (m Map) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	cell, found := m.dots().nearest(v.Seen())
	switch {
	case !found:
		return cell, render.Nowhere
	case v.Seen().Contains(cell):
		return cell, render.InView
	}
	return cell, render.Elsewhere
}

// HasDots implements [render.Tagged].
func (m Map) HasDots(v render.Viewport, r render.Rect) bool { return m.dots().anyIn(v.Touching(r)) }

// Axes implements [render.Picture].
func (m Map) Axes() render.Axes {
	x, y := m.axisNames()
	return render.Axes{X: x, Y: y, Edges: blockEdges}
}

var (
	_ render.Picture  = Map{}
	_ render.Tiled    = Map{}
	_ render.Numbered = Map{}
	_ render.Outlined = Map{}
	_ render.Tagged   = Map{}
)

// Ground implements [render.Tiled].
func (m Map) Ground(render.Viewport) render.Ground { return m.newGround() }

// hasZeroHeap reports whether a cell's P-position has a = 0, which the sum leaves out.
func hasZeroHeap(c render.Cell) bool { return min(c.X, c.Y, threeheap.Third(c.X, c.Y)) == 0 }

// Marks implements [render.Picture]. Only the dots of a slice are marks.
func (m Map) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	if m.Plane != Slice {
		return marks
	}
	g := m.newGround()
	d := m.dots()
	plot := v.Rect().Grown(v.DotRadius())
	for _, x := range sampleColumns(v) {
		c := render.Cell{X: x, Y: threeheap.Third(x, m.Fixed)}
		if d.mayHold(squareOf(c)) && plot.Contains(v.Point(c)) {
			mark := v.Dot(c, g.colour(m.sliceBlock(c), typicalShade))
			mark.Hollow = hasZeroHeap(c) && mark.Radius >= render.MinHollowRadius
			marks = append(marks, mark)
		}
	}
	return marks
}

func (m Map) sliceBlock(c render.Cell) int { return BlockOf(max(c.X, c.Y, m.Fixed)) }

// Numerals implements [render.Numbered]. Each dot shows the heap that its place does not.
func (m Map) Numerals(v render.Viewport, numerals []render.Numeral) []render.Numeral {
	g := m.newGround()
	d := m.dots()
	var palette rowPalette
	return m.AppendNumerals(v, numerals, func(c render.Cell) (int64, render.Colour, bool) {
		s := squareOf(c)
		if !d.mayHold(s) {
			return 0, 0, false
		}
		var under render.Colour
		switch {
		case hasZeroHeap(c):
			under = m.Theme.Paper
		case m.Plane == Slice:
			under = g.colour(m.sliceBlock(c), typicalShade)
		default:
			g.prepareRow(&palette, s.y, 0)
			under = palette.at(s.x ^ s.y).Colour()
		}
		return threeheap.Third(c.X, c.Y), m.Theme.TextOn(under), true
	})
}

// Outline implements [render.Outlined]: a triangle above the diagonal, or in a slice a square.
func (m Map) Outline(v render.Viewport) (path render.Path) {
	rows := min(m.Bound, World)
	if m.Plane == PlaneAB { // b < c
		rows--
	}
	if m.Bound < 3 || m.sliceHeap() >= m.Bound || float64(rows)*v.Scale() < 3 {
		return nil
	}
	// Each side joins the bottom left corners of some cells.
	side := func(x, y, stepX, stepY int64) {
		path.Ray(v, render.Ray{From: render.Cell{X: x, Y: y}, Step: render.Cell{X: stepX, Y: stepY}, N: rows}, -0.5, -0.5)
	}
	ends := m.Bound <= World
	side(0, 0, 0, 1)
	if ends {
		side(0, rows, 1, 0)
	}
	if m.Plane != Slice {
		side(0, 0, 1, 1)
		return path
	}
	side(0, 0, 1, 0)
	if ends {
		side(rows, 0, 0, 1)
	}
	return path
}

// Legend implements [render.Picture].
func (m Map) Legend(v render.Viewport) []render.Layer {
	layers := blockLayers(m.Style, m.blocksInView(v))
	if m.showsHollowDots(v) {
		layers = append(layers, hollowLayer(m.Theme))
	}
	if m.showsPaleDots(v) {
		layers = append(layers, render.Layer{Label: "pale: c ≥ N", Shape: render.Caption})
	}
	return appendBeyond(layers, m.Style, v)
}

func hollowLayer(theme *render.Theme) render.Layer {
	return render.Layer{Label: "a = 0: losing, but not counted", Short: "a = 0: not counted", Colour: theme.Faint, Shape: render.Ring}
}

// minRoundCell is the least size of a cell, in pixels, at which a dot can be seen to be hollow.
const minRoundCell = 6

func (m Map) showsHollowDots(v render.Viewport) bool {
	if v.Scale() < minRoundCell {
		return false
	}
	d := m.dots()
	seen := v.Seen()
	for y := max(seen.Lo.Y, 0); y <= seen.Hi.Y; y++ {
		// Either x is 0, or the heap that is not shown, or in a slice y.
		for _, x := range []int64{0, threeheap.Third(y, 0), threeheap.Third(y, m.Fixed)} {
			c := render.Cell{X: x, Y: y}
			if v.Shows(c) && d.mayHold(squareOf(c)) && hasZeroHeap(c) {
				return true
			}
		}
	}
	return false
}

// showsPaleDots reports whether the view has dots within the outline, of the block that the bound cuts.
func (m Map) showsPaleDots(v render.Viewport) bool {
	k := BlockOf(m.Bound - 2)
	if m.Plane != PlaneAB || k != BlockOf(m.Bound) {
		return false
	}
	within := v.Seen()
	within.Hi.Y = min(within.Hi.Y, m.Bound-2)
	return within.Lo.Y <= within.Hi.Y && dots{m.Projection, shownBlocks(m.Hidden) & (1 << k)}.anyIn(within)
}
