package solid

import "coldmap/render"

// A Source knows which cells have a dot. It must be an [Octree] or a [BoxTree].
type Source interface {
	// Inside returns a cell with a dot, in or beside a cube that a walk has visited.
	Inside(OctreeNode) render.Cell
	// DotStyle says how to draw a cube that holds a dot.
	DotStyle(OctreeNode) DotStyle
	// Count returns about how many cubes of a level hold a dot.
	Count(level int) float64
}

// An Octree is a source whose dots are grouped in dyadic cubes.
type Octree interface {
	Source
	// Split says which octants of a cube hold a dot. The cube's level is at least 1.
	Split(OctreeNode) OctantMask
}

// A BoxTree is a source whose dots are grouped in boxes of its own, such as those of the Fibonacci numeration.
// A box is drawn at its middle, and is named by the cube that holds that.
type BoxTree interface {
	Source
	// Walk calls visit for each box of a level that holds a dot, and skips the contents of any larger box for which
	// enter returns false. A box has the cells from lo up to but not including hi. Siblings come in ascending order
	// along each axis, or in descending order where isDescending says so. Walk stops and returns false once visit does.
	Walk(level int, isDescending [3]bool, enter, visit func(lo, hi [3]int64) bool) bool
	// BoxSide returns the maximum side of the boxes of a level, which is at most 2^level.
	BoxSide(level int) int64
	// FindNearest returns one of the dots nearest to a cell, and false if there is no dot.
	FindNearest(render.Cell) (render.Cell, bool)
}

// A DotStyle is the look of a dot.
type DotStyle struct {
	Colour render.Colour
	Hollow bool
}

// An OctreeNode is a cube of 2^Level cells a side. Along each axis it holds the cells of one
// texel, so that cubes line up with the dyadic blocks: see [render.TexelIndex].
type OctreeNode struct {
	Level   int
	X, Y, Z int64
}

// NodeOf returns the cube of a level that holds a cell.
func NodeOf(c render.Cell, level int) OctreeNode {
	return OctreeNode{level, render.TexelIndex(c.X, level), render.TexelIndex(c.Y, level), render.TexelIndex(c.Z, level)}
}

// First returns the cube's cell that is nearest to the origin.
func (c OctreeNode) First() render.Cell {
	return render.Cell{X: render.FirstCell(c.X, c.Level), Y: render.FirstCell(c.Y, c.Level), Z: render.FirstCell(c.Z, c.Level)}
}

// Octant returns one of the cubes that this one splits into. Bits 0, 1 and 2 of i choose the upper half along x, y and z.
func (c OctreeNode) Octant(i int) OctreeNode {
	return OctreeNode{c.Level - 1, 2*c.X + int64(i&1), 2*c.Y + int64(i>>1&1), 2*c.Z + int64(i>>2)}
}

// parent returns the cube that this one is an octant of, and number says which octant.
func (c OctreeNode) parent() OctreeNode { return OctreeNode{c.Level + 1, c.X >> 1, c.Y >> 1, c.Z >> 1} }
func (c OctreeNode) number() int        { return int(c.X&1 | c.Y&1<<1 | c.Z&1<<2) }

// OctantMask is a set of the octants of a cube, with bit i for [Cube.Octant] i.
type OctantMask uint8

func (e OctantMask) has(i int) bool { return e>>i&1 == 1 }
