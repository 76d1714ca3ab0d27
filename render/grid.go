// This file holds what pictures of square cells have in common.

package render

// Sides returns the least side that a square at the origin must have to reach into a view, and to cover it.
func (v Viewport) Sides() (least, most int64) {
	lo, hi := v.Cells()
	return max(lo.X, lo.Y, 0) + 1, max(hi.X, hi.Y) + 1
}

// NeedWithin returns the [Partial] need of a view that reaches from least to most, for data that can reach a limit.
func NeedWithin(least, most, limit int64) int64 {
	if least > limit {
		return 0
	}
	return min(most, limit)
}

// PaintSquare paints a tile of a ground whose data fill a square at the origin, and hatches the rest. The
// square's side is built, and can grow to limit. It reports whether more data would leave the tile as it is.
func (texels *Texels) PaintSquare(t Tile, theme *Theme, built, limit int64, texelAt func(x, y int64) Texel) (final bool) {
	built, limit = TexelIndex(built, t.Level), TexelIndex(limit, t.Level)
	x0, y0 := t.First()
	for j := range int64(TileSide) {
		row := &texels[j]
		row.Fill(0, TileSide, TexelOf(theme.Beyond(), FillHatch))
		if y0+j < limit {
			row.Fill(0, limit-x0, TexelOf(theme.Unbuilt(), FillHatch))
		}
		if y0+j < built {
			for i := range min(built-x0, TileSide) {
				row.Put(i, texelAt(x0+i, y0+j))
			}
		}
	}
	return built == limit || max(x0, y0)+TileSide <= built || max(x0, y0) >= limit
}

// DotRadius returns the radius of a dot on a grid. From afar it is larger than its cell, so that it still shows.
func (v Viewport) DotRadius() float64 { return max(1.3+0.34*v.Scale(), 0.46*v.Scale()) }

// Dot returns the mark of a dot in a cell.
func (v Viewport) Dot(c Cell, colour Colour) Mark {
	at := v.Point(c)
	return Mark{From: at, To: at, Radius: v.DotRadius(), Colour: colour}
}

// Touching returns the cells whose dots may touch a rectangle.
func (v Viewport) Touching(r Rect) Region { return v.Under(r.Grown(v.DotRadius() - v.Scale()/2)) }

// MinHollowRadius is the least radius at which a hollow dot can be told from a solid one.
const MinHollowRadius = 2.2
