// This file finds the lines of moves that cross a patch of the map, and the pair on each.
//
// In the direction (1, 2), for instance, the cells with the same y − 2x are one line, and every cell of it above
// its pair wins by moving to that pair. From afar a texel is crossed by many lines, so neighbours are grouped into a bundle.

package twopile

import (
	"math"
	"math/bits"

	"coldmap/game"
	"coldmap/render"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/table"
)

// bundles numbers the lines of one direction that cross a patch, from 0, and
// groups them 2^shift at a time.
type bundles struct {
	game.Vector
	corner       render.Cell // the patch's bottom left
	level, shift int
	// interleaved is how many lines share each straight line. The vector (2, 2), for
	// instance, never leads from (0, 0) to (1, 1), so the diagonal holds two.
	interleaved int64
	origin      int64 // the value of Line that is numbered 0
	count       int64 // of the bundles
}

func bundlesOf(d game.Vector, corner render.Cell, level int) bundles {
	b := bundles{Vector: d, corner: corner, level: level, interleaved: game.GCD(d.P, d.Q)}
	if level > 0 {
		b.shift = level + bits.Len64(uint64(max(d.P, d.Q))) - 1
	}
	cells := int64(side) << level
	b.origin = d.Line(corner.X+cells-1, corner.Y)
	b.count = ((d.P+d.Q)*(cells-1)+b.interleaved)>>b.shift + 1
	return b
}

// line returns the number of the line through a cell.
func (b *bundles) line(x, y int64) int64 {
	n := b.Line(x, y) - b.origin
	if b.interleaved > 1 {
		n += max(x, 0) / (b.P / b.interleaved) % b.interleaved
	}
	return n
}

// row returns the row of texels that a height is in.
func (b *bundles) row(y int64) int64 { return (y - b.corner.Y) >> b.level }

// A lineFinder reports the P-positions on a patch's lines, each with the first row above it.
type lineFinder struct {
	*bundles
	until    int64
	mirrored bool    // It is looking at the pairs' mirror images.
	perLine  float64 // the share of a bundle that one line is
	found    func(row int64, s activation)
}

// find calls found for the P-positions on the lines.
func (b *bundles) find(p Pairs, found func(row int64, s activation)) {
	f := lineFinder{bundles: b, until: p.Until, perLine: math.Ldexp(1, -b.shift), found: found}
	f.report(0, 0)
	for beam := range p.beams().Len() {
		for _, mirrored := range []bool{false, true} {
			f.mirrored = mirrored
			p.Table.Walk(beam, f.enter, f.visit)
		}
	}
}

// report reports one cell, if its line crosses the patch.
func (f *lineFinder) report(x, y int64) {
	if n := f.line(x, y) >> f.shift; n >= 0 && n < f.count {
		f.found(f.row(y)+1, activation{float64(n), float64(n + 1), f.perLine})
	}
}

func (f *lineFinder) visit(pairs []twopile.Pair) {
	for _, pair := range pairs {
		switch {
		case pair.A > f.until:
			return
		case !f.mirrored:
			f.report(pair.A, pair.B)
		case pair.A != pair.B:
			f.report(pair.B, pair.A)
		}
	}
}

// bound bounds u·x + v·y over the cells of a cluster.
func (f *lineFinder) bound(c table.Cluster, u, v int64) (lo, hi float64) {
	if f.mirrored {
		return c.Range(v, u)
	}
	return c.Range(u, v)
}

// place returns where among the bundles a cluster's lines lie.
func (f *lineFinder) place(c table.Cluster) (lo, hi float64) {
	lo, hi = f.bound(c, -f.Q, f.P)
	return (lo - float64(f.origin)) * f.perLine, (hi + float64(f.interleaved-f.origin)) * f.perLine
}

// minClusterShift is the least shift at which bundles hold so many lines that a cluster need not be taken apart.
const minClusterShift = 7

// enter reports whether a cluster must be taken apart. If it can be reported as a whole, it is.
func (f *lineFinder) enter(c table.Cluster) bool {
	lo, hi := f.place(c)
	bottom, top := f.bound(c, 0, 1)
	firstRow, lastRow := f.row(int64(bottom)), f.row(int64(top))
	if hi < 0 || lo > float64(f.count) || firstRow >= side || c.A0 > f.until {
		return false
	}
	small := hi-lo <= 3 && (lastRow < 0 || lastRow-firstRow <= 2)
	if f.shift < minClusterShift || c.A1 > f.until || !small && !c.Leaf {
		return true
	}
	// The pairs are taken to be spread along the cluster's middle, unless it is thick.
	if c.Hi-c.Lo < float64(c.A1-c.A0) {
		c.Lo = (c.Lo + c.Hi) / 2
		c.Hi = c.Lo
		lo, hi = f.place(c)
	}
	f.found((firstRow+lastRow)/2+1, activation{lo, hi, float64(c.Count) * f.perLine})
	return false
}
