// Package heat draws Grundy values as a heat map, for any game.
//
// A [Scale] turns values into colours. A [Map] is the whole picture, for a game whose values are in a table.
package heat

import (
	"cmp"
	"fmt"
	"slices"

	"coldmap/render"
)

// A Map is a heat map of the values in a table, with a dot on each 0 and each lit value.
type Map struct {
	render.Style
	Values  *Values
	Subject string // tells this table from any other, as in a [render.Version]
	Limit   int64  // the greatest side that the table can be built to
	World   int64  // the cells along each side of what the camera can look at
	Names   render.Axes
	Lit     int64 // a value to pick out, or [Unlit]
}

var (
	_ render.Picture  = Map{}
	_ render.Tiled    = Map{}
	_ render.Numbered = Map{}
	_ render.Partial  = Map{}
)

// Version implements [render.Picture].
func (m Map) Version() render.Version {
	return render.Version{Subject: m.Subject, Look: fmt.Sprint(m.Lit), Data: m.Values.Side()}
}

// Viewport implements [render.Picture].
func (m Map) Viewport(camera render.Camera, size render.Size) render.Viewport {
	return render.Viewport{Camera: camera, Size: size, World: m.World}
}

// Axes implements [render.Picture].
func (m Map) Axes() render.Axes { return m.Names }

// Corner implements [render.Picture].
func (m Map) Corner(bound int64) (top render.Cell, whole bool) {
	last := min(bound, m.Limit-1)
	return render.Cell{X: last, Y: last}, last == bound
}

// Need implements [render.Partial]. It returns a side for the table.
func (m Map) Need(v render.Viewport) int64 {
	least, most := v.Sides()
	return render.NeedWithin(least, most, m.Limit)
}

// scale returns the scale for a view. It goes from 0 to a little above the values up to
// the view's top right, in steps of a third or a half, so that it seldom changes.
func (m Map) scale(v render.Viewport) Scale {
	const block = 16
	_, hi := v.Cells()
	x := min(hi.X, m.Values.Side()-1) | (block - 1)
	y := min(hi.Y, m.Values.Side()-1) | (block - 1)
	var greatest int64
	for i := range int64(4 * block * block) {
		column, row := i%(2*block), i/(2*block)
		near, _ := m.Values.Value(x-column, y-row)
		far, _ := m.Values.Value(x*column/(2*block), y*row/(2*block))
		greatest = max(greatest, near, far)
	}
	high := int64(2)
	for high < greatest {
		high *= 2
	}
	if high*3/4 >= greatest {
		high = high * 3 / 4
	}
	return Scale{Style: m.Style, High: high, Lit: m.Lit}
}

// Marks implements [render.Picture].
func (m Map) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	scale := Scale{Style: m.Style, Lit: m.Lit}
	touching := v.Touching(v.Rect())
	for _, value := range scale.Marked() {
		if m.Values.isCommon(value) {
			continue
		}
		for _, c := range m.Values.cellsOf(value) {
			if touching.Contains(c) {
				marks = append(marks, v.Dot(c, scale.DotColour(value)))
			}
		}
	}
	return marks
}

// Numerals implements [render.Numbered].
func (m Map) Numerals(v render.Viewport, numerals []render.Numeral) []render.Numeral {
	scale := Scale{Style: m.Style, Lit: m.Lit}
	return scale.Numerals(v, numerals, func(c render.Cell) (int64, bool) { return m.Values.Value(c.X, c.Y) })
}

// Nearest implements [render.Picture]. A view that is wholly out of range is offered the nearest zero.
func (m Map) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	switch least, _ := v.Sides(); {
	case least <= m.Values.Side():
		return render.Cell{}, render.InView
	case least <= m.Limit:
		return render.Cell{}, render.Unknown
	}
	seen := v.Seen()
	away := func(c render.Cell) float64 { return seen.Distance(render.Region{Lo: c, Hi: c}) }
	zeros := append([]render.Cell{{}}, m.Values.cellsOf(0)...) // The table may be empty.
	return slices.MinFunc(zeros, func(c, d render.Cell) int { return cmp.Compare(away(c), away(d)) }), render.Elsewhere
}

// Legend implements [render.Picture].
func (m Map) Legend(v render.Viewport) (layers []render.Layer) {
	least, most := v.Sides()
	if least <= m.Values.Side() {
		layers = m.scale(v).Legend(func(value int64) bool { return slices.ContainsFunc(m.Values.cellsOf(value), v.Seen().Contains) })
	}
	return m.AppendHatchings(layers, least, most, m.Values.Side(), m.Limit)
}

// Ground implements [render.Tiled].
func (m Map) Ground(v render.Viewport) render.Ground {
	return ground{m, m.scale(v), slices.DeleteFunc(Scale{Lit: m.Lit}.Marked(), func(value int64) bool { return !m.Values.isCommon(value) })}
}

type ground struct {
	Map
	scale  Scale
	common []int64 // the marked values that have too many dots for marks
}

// Version implements [render.Ground].
func (g ground) Version() render.Version {
	return render.Version{Subject: g.Subject, Look: fmt.Sprint(g.scale.Look(), g.common), Data: g.Values.Side()}
}

// Paint implements [render.Ground].
func (g ground) Paint(t render.Tile, texels *render.Texels) bool {
	palette := g.scale.Palette()
	return texels.PaintSquare(t, g.Theme, g.Values.Side(), g.Limit, func(x, y int64) render.Texel {
		texel := render.TexelOf(g.Theme.Paper, render.FillFlat)
		if value, isPosition := g.mean(x, y, t.Level); isPosition {
			texel = palette.Texel(value)
		}
		for _, value := range g.common {
			if share := g.share(value, x, y, t.Level); share > 0 {
				texel = render.TexelOf(texel.Colour().Mix(g.scale.DotColour(value), share), render.FillDot)
			}
		}
		return texel
	})
}

// mean returns the value for a texel. From afar it is the mean of two cells: always the same two, so the picture is steady.
func (g ground) mean(x, y int64, level int) (int64, bool) {
	first, hasFirst := g.Values.Value(max(render.FirstCell(x, level), 0), max(render.FirstCell(y, level), 0))
	if level == 0 {
		return first, hasFirst
	}
	middle, hasMiddle := g.Values.Value(render.MiddleCell(x, level), render.MiddleCell(y, level))
	if hasFirst && hasMiddle {
		return (first + middle) / 2, true
	}
	return first + middle, hasFirst || hasMiddle
}

// share returns the share of a texel's cells that have a value.
func (g ground) share(value, x, y int64, level int) float64 {
	x0, y0 := render.FirstCell(x, level), render.FirstCell(y, level)
	side := int64(1) << level
	count := 0
	for i := range side * side {
		if found, ok := g.Values.Value(x0+i&(side-1), y0+i>>level); ok && found == value {
			count++
		}
	}
	return float64(count) / float64(side*side)
}
