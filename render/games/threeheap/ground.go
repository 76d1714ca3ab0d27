// This file paints the ground of a map. In the three planes the dots are so
// dense that they are part of it. A tile of any level is painted by the rule in
// dots.go, with no sampling: a dot's shade, too, depends only on top bits.

package threeheap

import (
	"fmt"
	"math"

	"coldmap/render"
)

// ground holds all that a map's tiles depend on.
type ground struct {
	dots
	theme *render.Theme
	lit   int
	// In the (a, b) plane, dots with c < bound lie among those with c ≥ bound, and no outline can separate them. So the latter are pale.
	bound int64
}

func (m Map) newGround() ground {
	g := ground{dots: m.dots(), theme: m.Theme, lit: m.Lit}
	switch m.Plane {
	case PlaneAB:
		g.bound = m.Bound
	case Slice:
		g.Fixed = 0 // Its dots are marks, so every slice has the same ground.
	}
	return g
}

// Version implements [render.Ground].
func (g ground) Version() render.Version {
	return render.Version{Subject: "heaps " + string(g.Plane), Look: fmt.Sprint(g.blocks, g.lit, g.bound)}
}

// Paint implements [render.Ground].
func (g ground) Paint(t render.Tile, texels *render.Texels) bool {
	var palette rowPalette
	paintRows(t, texels, g.theme, func(row *render.Row, x0, y int64) {
		if g.Plane != Slice && y > 0 && g.blocks.has(topBit(y)+t.Level) {
			g.prepareRow(&palette, y, t.Level)
			g.paintRow(row, x0, y, t.Level, &palette)
		}
	})
	return true
}

// paintRows fills a tile with paper, calls paint for each row that is in range, and hatches what is not.
// The row begins at texel (x0, y).
func paintRows(t render.Tile, texels *render.Texels, theme *render.Theme, paint func(row *render.Row, x0, y int64)) {
	paper := render.TexelOf(theme.Paper, render.FillFlat)
	beyond := render.TexelOf(theme.Beyond(), render.FillHatch)
	end := render.TexelIndex(World, t.Level)
	x0, y0 := t.First()
	for j := range texels {
		row := &texels[j]
		y := y0 + int64(j)
		if y >= end {
			row.Fill(0, render.TileSide, beyond)
			continue
		}
		row.Fill(0, render.TileSide, paper)
		paint(row, x0, y)
		row.Fill(end-x0, render.TileSide, beyond)
	}
}

// paintRow paints the dots of a row in one of the three planes. It counts in texels.
func (g ground) paintRow(row *render.Row, x0, y int64, level int, palette *rowPalette) {
	paint := func(lo, end int64) {
		end = min(end, x0+render.TileSide)
		for x := max(lo, x0); x < end; x++ {
			row.Put(x-x0, palette.at(x^y))
		}
	}
	halfFull := int64(0) // a texel in which about half of the cells are dots
	zeroA := int64(1)    // the only cell that can have a = 0
	if g.Plane == PlaneBC {
		halfFull = y
		zeroA = y ^ 1
		paint(1<<topBit(y), y)
	} else {
		for bit := range topBit(y) {
			if g.mayHold(square{level, 1 << bit, y}) {
				paint(1<<bit, 2<<bit)
			}
		}
	}
	if level > 0 {
		row.Fill(halfFull-x0, halfFull-x0+1, palette.pale)
	} else if g.mayHold(square{0, zeroA, y}) {
		row.Fill(zeroA-x0, zeroA-x0+1, palette.hollow)
	}
}

const shadeBits = 6

// rowPalette holds the texels of one row of one block.
type rowPalette struct {
	block        int
	shades       [1 << shadeBits]render.Texel
	pale, hollow render.Texel

	topBit  int   // of the row
	counted int64 // the greatest x xor y that is not pale
}

// prepareRow readies the palette for a row.
func (g ground) prepareRow(palette *rowPalette, y int64, level int) {
	palette.topBit = topBit(y)
	palette.counted = math.MaxInt64
	if y <= (g.bound-1)>>level {
		palette.counted = g.bound >> level
	}
	k := palette.topBit + level
	if k == palette.block {
		return
	}
	palette.block = k
	for i := range palette.shades {
		palette.shades[i] = render.TexelOf(g.colour(k, float64(i)/float64(len(palette.shades)-1)), render.FillDot)
	}
	palette.pale = render.TexelOf(g.theme.Paper.Mix(g.colour(k, 0), 0.45), render.FillDot)
	palette.hollow = render.TexelOf(g.colour(k, 0), render.FillRing)
}

// colour is [BlockColour], faded while another block is lit.
func (g ground) colour(k int, shade float64) render.Colour {
	colour := BlockColour(g.theme, k, shade)
	if g.lit != 0 && g.lit != k {
		return g.theme.Paper.Mix(colour, 0.2)
	}
	return colour
}

// at returns the texel of a solid dot whose x xor y is third. Its shade is the third heap's place in the block:
// the bits of third below the row's top bit, and if those are few, the middle of the range that they leave open.
func (palette *rowPalette) at(third int64) render.Texel {
	if third > palette.counted {
		return palette.pale
	}
	fraction := (uint64(third)<<1 | 1) << ((63 - palette.topBit) & 63)
	return palette.shades[fraction>>(64-shadeBits)]
}
