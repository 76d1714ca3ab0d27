// This file says which cubes of cells hold a losing triple.
//
// With 1 added to each heap, a triple loses when the xor of the three is 0.
// Dropping L low bits keeps that true, so a cube of 2^L cells a side can hold a
// losing triple only if the xor of its own three coordinates is 0. If none of
// them is 0, its first cell is then such a triple. If one is, the smallest heap
// needs a low bit, which the largest must cancel. If all are, the cube holds the
// whole of the first blocks. Each time, one triple is no larger than any other
// in the cube, and so decides whether the bound reaches it.

package threeheap

import (
	"math"

	"coldmap/render"
	"coldmap/render/solid"
)

// triples is the source of the losing positions that lie below a bound, in some blocks.
type triples struct {
	bound     int64 // Every heap is less than this, which is less than 2^62.
	blocks    blockSet
	allOrders bool                         // and not only a < b < c
	colours   [lastBlock + 1]render.Colour // of each block
}

// block returns the block of a cube's triples, or 0 if it holds none. Of the many blocks
// in the cube at the origin, it returns the largest.
func (t *triples) block(c solid.OctreeNode) int {
	least, most := min(c.X, c.Y, c.Z), max(c.X, c.Y, c.Z)
	switch {
	case c.X^c.Y^c.Z != 0, !t.allOrders && (c.X > c.Y || c.Y > c.Z):
		return 0
	case most == 0:
		k := min(c.Level-1, topBit(t.bound-1))
		for k > 0 && !t.blocks.has(k) {
			k--
		}
		return max(k, 0)
	case most<<c.Level > t.bound, least == 0 && (c.Level == 0 || most<<c.Level == t.bound):
		return 0
	}
	if k := topBit(most) + c.Level; t.blocks.has(k) {
		return k
	}
	return 0
}

var _ solid.Octree = (*triples)(nil)

// Split implements [solid.Octree].
func (t *triples) Split(c solid.OctreeNode) (held solid.OctantMask) {
	const even = 1<<0b000 | 1<<0b011 | 1<<0b101 | 1<<0b110 // In the other eighths, the xor is not 0.
	if min(c.X, c.Y, c.Z) > 0 && max(c.X, c.Y, c.Z) < t.bound>>c.Level {
		return even // This is the usual case: the cube is in one block and one order, and wholly below the bound.
	}
	for i := range 8 {
		if t.block(c.Octant(i)) > 0 {
			held |= 1 << i
		}
	}
	return held
}

// Inside implements [solid.Source]. It avoids an empty heap if it can, since the sum leaves those positions out.
func (t *triples) Inside(c solid.OctreeNode) render.Cell {
	if c.X|c.Y|c.Z == 0 {
		c = solid.OctreeNode{Level: t.block(c), Y: 1, Z: 1}
	}
	low := int64(1)
	if c.Level > 1 && max(c.X, c.Y, c.Z)<<c.Level+2 <= t.bound {
		low = 2
	}
	cell := c.First()
	switch {
	case c.X == 0:
		cell.X += low
		cell.Z += low
	case c.Y == 0:
		cell.Y += low
		cell.Z += low
	case c.Z == 0:
		cell.Z += low
		cell.Y += low
	}
	return cell
}

// DotStyle implements [solid.Source].
func (t *triples) DotStyle(c solid.OctreeNode) solid.DotStyle {
	k := topBit(c.X|c.Y|c.Z) + c.Level
	if k < c.Level {
		k = t.block(c)
	}
	return solid.DotStyle{Colour: t.colours[k], Hollow: c.Level == 0 && min(c.X, c.Y, c.Z) == 1}
}

// Count implements [solid.Source]. Any two heaps settle the third.
func (t *triples) Count(level int) float64 {
	side := math.Ldexp(float64(t.bound), -level)
	if t.allOrders {
		return side * side
	}
	return side * side / 6
}
