// This file says where the dots are.
//
// With X = x + 1 and Y = y + 1, the heap that completes a P-position is
// (X xor Y) − 1. Where it falls among the three depends only on top bits, and so
// does the block. Dropping L low bits from X and Y therefore says whether a
// square of 2^L × 2^L cells holds a dot, by the very same rule, at any depth.
// A search can then skip every square that is empty or too far away.

package threeheap

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"coldmap/game/sorting"
	"coldmap/render"
)

// A square is the cells of one texel: see [render.TexelIndex]. At level 0 it is one cell.
type square struct {
	level int
	x, y  int64
}

// whole holds every cell that can have a dot.
var whole = square{level: lastBlock + 1}

func squareOf(c render.Cell) square { return square{0, c.X + 1, c.Y + 1} }

func (s square) region() render.Region {
	return render.Region{
		Lo: render.Cell{X: render.FirstCell(s.x, s.level), Y: render.FirstCell(s.y, s.level)},
		Hi: render.Cell{X: render.FirstCell(s.x+1, s.level) - 1, Y: render.FirstCell(s.y+1, s.level) - 1},
	}
}

func (s square) quarters() [4]square {
	level, x, y := s.level-1, 2*s.x, 2*s.y
	return [4]square{{level, x, y}, {level, x + 1, y}, {level, x, y + 1}, {level, x + 1, y + 1}}
}

func topBit(n int64) int { return bits.Len64(uint64(n)) - 1 }

// dots are the losing positions of some blocks, as a projection shows them.
type dots struct {
	Projection
	blocks blockSet
}

// sliceHeap returns the fixed heap, or −1 if the projection is not a slice.
func (p Projection) sliceHeap() int64 {
	if p.Plane == Slice {
		return p.Fixed
	}
	return -1
}

// mayHold reports whether a square may hold a dot. For one cell it is exact.
func (d dots) mayHold(s square) bool {
	isCell := s.level == 0
	fixed := render.TexelIndex(d.sliceHeap(), s.level)
	switch {
	case isCell && min(s.x, s.y) < 1:
		return false
	case s.x|s.y|fixed == 0: // The square at the origin holds all of the smaller blocks.
		return true
	case !d.blocks.has(topBit(s.x|s.y|fixed) + s.level):
		return false
	case d.Plane == Slice:
		return s.x^s.y == fixed
	case d.Plane == PlaneBC: // b and c share their top bit.
		return topBit(s.x) == topBit(s.y) && (s.x < s.y || s.x == s.y && !isCell)
	}
	// The top bit of a is a lower bit that is set in c and not in b.
	return s.x == 0 || topBit(s.x) < topBit(s.y) && hasBit(s.y, topBit(s.x)) == (d.Plane == PlaneAC)
}

func hasBit(n int64, bit int) bool { return n>>bit&1 == 1 }

// anyIn reports whether a region holds a dot.
func (d dots) anyIn(r render.Region) bool {
	var search func(square) bool
	search = func(s square) bool {
		if !d.mayHold(s) || s.region().Distance(r) > 0 {
			return false
		}
		quarters := s.quarters()
		return s.level == 0 || slices.ContainsFunc(quarters[:], search)
	}
	return search(whole)
}

// nearest returns the dot that is nearest to a region, if there are any dots.
func (d dots) nearest(r render.Region) (best render.Cell, found bool) {
	// Along a far diagonal, millions of dots are almost equally near. One that
	// would be nearer by less than this share is not looked for.
	const tolerance = 1e-6
	away := math.Inf(1)
	distance := func(s square) float64 { return s.region().Distance(r) }
	var search func(square)
	search = func(s square) {
		if !d.mayHold(s) || distance(s) >= away*(1-tolerance) {
			return
		}
		if s.level == 0 {
			best, found = s.region().Lo, true
			away = distance(s)
			return
		}
		// The sooner a near dot is found, the more is skipped.
		quarters := s.quarters()
		sorting.Stable(quarters[:], func(p, q square) int { return cmp.Compare(distance(p), distance(q)) })
		for _, quarter := range quarters {
			search(quarter)
		}
	}
	search(whole)
	return best, found
}

// sampleColumns returns a column for each texel across a view. A slice has one dot in each
// column, and moves whole texels to whole texels, so the dots of these stand for all.
func sampleColumns(v render.Viewport) (columns []int64) {
	level := render.LevelOf(v, 1)
	r := v.Touching(v.Rect())
	last := render.TexelIndex(min(r.Hi.X, World-1), level)
	for texel := render.TexelIndex(max(r.Lo.X, 0), level); texel <= last; texel++ {
		columns = append(columns, render.MiddleCell(texel, level))
	}
	return columns
}
