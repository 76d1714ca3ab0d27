package threeheap

import (
	"fmt"
	"slices"

	"coldmap/render"
	"coldmap/render/heat"
	"coldmap/solver/threeheap"
)

// Grundy is a heat map of the Grundy values in a slice.
//
// A value is the xor of the three heaps, but for a few low bits: as many as two
// of the heaps share, and one more. So the top bits of a cell give the top bits
// of its value, and a far texel needs no sampling.
type Grundy struct {
	grid
	render.Style
	Fixed int64
	Lit   int64 // a value to pick out, or [heat.Unlit]
}

// Version implements [render.Picture].
func (g Grundy) Version() render.Version {
	return render.Version{Subject: "heaps grundy", Look: fmt.Sprint(g.Fixed, g.Lit)}
}

func (g Grundy) value(c render.Cell) (int64, bool) { return threeheap.Grundy(c.X, c.Y, g.Fixed) }

// scale returns the scale for a view. It spans the values that share the top bits
// that are the same all over the view, so it changes only when those do.
func (g Grundy) scale(v render.Viewport) heat.Scale {
	inWorld := func(n int64) int64 { return min(max(n, 0), World-1) }
	lo, hi := v.Cells()
	x, y := inWorld(lo.X), inWorld(lo.Y)
	varying := (x ^ inWorld(hi.X)) | (y ^ inWorld(hi.Y))
	lowBits := int64(1)<<max(topBit(varying)+1, 4) - 1
	low := (x ^ y ^ g.Fixed) &^ lowBits
	// Where the diagonal crosses a multiple of a large power of two, small and huge values lie side by side.
	isSteep := low == 0 && float64(lowBits) > 64*max(v.Span, v.Rows())
	return heat.Scale{Style: g.Style, Low: low, High: low + lowBits, Log: isSteep, Lit: g.Lit}
}

// cellOf returns the cell of a column that has a value. There is at most one.
func (g Grundy) cellOf(value, x int64) (render.Cell, bool) {
	// Welter's function has three cases, and each can be solved for y.
	z := g.Fixed
	for _, y := range []int64{((value ^ z) + 1) ^ x, ((value ^ x) + 1) ^ z, ((x ^ z) - 1) ^ value} {
		c := render.Cell{X: x, Y: y}
		if found, ok := g.value(c); ok && found == value {
			return c, true
		}
	}
	return render.Cell{}, false
}

// dotsOf returns the cells that get a dot for having a value.
func (g Grundy) dotsOf(v render.Viewport, value int64) (cells []render.Cell) {
	plot := v.Rect().Grown(v.DotRadius())
	for _, x := range sampleColumns(v) {
		c, ok := g.cellOf(value, x)
		if ok && plot.Contains(v.Point(c)) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Marks implements [render.Picture].
func (g Grundy) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	scale := g.scale(v)
	for _, value := range scale.Marked() {
		for _, c := range g.dotsOf(v, value) {
			marks = append(marks, v.Dot(c, scale.DotColour(value)))
		}
	}
	return marks
}

var (
	_ render.Picture  = Grundy{}
	_ render.Tiled    = Grundy{}
	_ render.Numbered = Grundy{}
)

// Numerals implements [render.Numbered].
func (g Grundy) Numerals(v render.Viewport, numerals []render.Numeral) []render.Numeral {
	return g.scale(v).Numerals(v, numerals, g.value)
}

// Nearest implements [render.Picture]. Every view of a heat map has something to show.
func (Grundy) Nearest(render.Viewport) (render.Cell, render.Visibility) {
	return render.Cell{}, render.InView
}

// Axes implements [render.Picture].
func (Grundy) Axes() render.Axes {
	x, y := Projection{Plane: Slice}.axisNames()
	return render.Axes{X: x, Y: y}
}

// Legend implements [render.Picture].
func (g Grundy) Legend(v render.Viewport) []render.Layer {
	layers := g.scale(v).Legend(func(value int64) bool { return slices.ContainsFunc(g.dotsOf(v, value), v.Shows) })
	if render.LevelOf(v, 1) == 0 && g.showsEqualHeaps(v.Seen()) {
		layers = append(layers, render.Layer{Label: "two heaps equal", Colour: g.Theme.Paper, Shape: render.Square})
	}
	return appendBeyond(layers, g.Style, v)
}

// showsEqualHeaps reports whether a region has cells that are not positions.
func (g Grundy) showsEqualHeaps(r render.Region) bool {
	within := func(lo, hi int64) bool { return lo <= g.Fixed && g.Fixed <= hi }
	return r.Distance(r.Mirror()) == 0 || within(r.Lo.X, r.Hi.X) || within(r.Lo.Y, r.Hi.Y)
}

// Ground implements [render.Tiled].
func (g Grundy) Ground(v render.Viewport) render.Ground { return heatGround{g.scale(v), g.Fixed} }

type heatGround struct {
	heat.Scale
	fixed int64
}

// Version implements [render.Ground].
func (g heatGround) Version() render.Version {
	return render.Version{Subject: "heaps grundy", Look: fmt.Sprint(g.fixed, " ", g.Look())}
}

// Paint implements [render.Ground].
func (g heatGround) Paint(t render.Tile, texels *render.Texels) bool {
	palette := g.Palette()
	paintRows(t, texels, g.Theme, func(row *render.Row, x0, y int64) {
		for i := range int64(render.TileSide) {
			x := x0 + i
			if t.Level > 0 {
				row.Put(i, palette.Texel(render.MiddleCell(x^y^g.fixed>>t.Level, t.Level)))
			} else if value, ok := threeheap.Grundy(x-1, y-1, g.fixed); ok {
				row.Put(i, palette.Texel(value))
			}
		}
	})
	return true
}
