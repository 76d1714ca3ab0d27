package losingset

import (
	"math/bits"
	"slices"

	"coldmap/game"
)

// A Point has a coordinate for each axis. In a plane the third is 0.
type Point = [3]int64

// A Box holds the points p with Lo[i] ≤ p[i] < Hi[i] on each axis.
type Box struct{ Lo, Hi Point }

// Rect returns the box of the cells of a plane with x0 ≤ x < x1 and y0 ≤ y < y1.
func Rect(x0, y0, x1, y1 int64) Box { return Box{Point{x0, y0, 0}, Point{x1, y1, 1}} }

// Intersect returns the points that are in both boxes.
func (b Box) Intersect(other Box) Box {
	for axis := range b.Lo {
		b.Lo[axis] = max(b.Lo[axis], other.Lo[axis])
		b.Hi[axis] = min(b.Hi[axis], other.Hi[axis])
	}
	return b
}

// IsEmpty reports whether the box holds no point.
func (b Box) IsEmpty() bool { return b.Lo[0] >= b.Hi[0] || b.Lo[1] >= b.Hi[1] || b.Lo[2] >= b.Hi[2] }

// FindNearest returns a point of set in box, or else one whose distance from box along
// any axis is minimal to within about 3%. It returns false only if set is empty.
func FindNearest(set Finder, box Box) (Point, bool) {
	extent := set.Extent()
	for axis := range box.Lo { // Clamping keeps the sums below from overflowing.
		box.Lo[axis] = max(min(box.Lo[axis], extent-1), 0)
		box.Hi[axis] = max(min(box.Hi[axis], extent), box.Lo[axis]+1)
	}
	findWithin := func(distance int64) (Point, bool) {
		grown := box
		for axis := range grown.Lo {
			grown.Lo[axis] -= distance
			grown.Hi[axis] += min(distance, extent-grown.Hi[axis])
		}
		return set.Find(grown)
	}
	if point, found := findWithin(0); found {
		return point, true
	}
	nearest, found := findWithin(extent)
	// Bisect the exponent of the distance while the bounds are far apart, and then the distance itself.
	for tooNear, farEnough := int64(1), extent+1; found && farEnough-tooNear > 1+farEnough/32; {
		middle := tooNear + (farEnough-tooNear)/2
		if farEnough/tooNear > 4 {
			middle = tooNear << (bits.Len64(uint64(farEnough/tooNear)) / 2)
		}
		if point, ok := findWithin(middle - 1); ok {
			nearest, farEnough = point, middle
		} else {
			tooNear = middle
		}
	}
	return nearest, found
}

// A Grid holds the densities of Side × Side squares, each of 2^Level × 2^Level cells. Square (i, j) has the cells
// with x >> Level = X + i and y >> Level = Y + j. Its density is the fraction of those that are in a subset.
type Grid struct {
	Level     int
	X, Y      int64 // may be negative
	Side      int
	Densities []float64 // row by row
}

// Row returns the densities of the squares with one j.
func (g *Grid) Row(j int) []float64 { return g.Densities[j*g.Side:][:g.Side] }

// reset sets every density to 0, and returns the grid's cells that lie below extent.
func (g *Grid) reset(extent int64) Box {
	g.Densities = append(g.Densities[:0], make([]float64, g.Side*g.Side)...)
	firstCell := func(square int64) int64 {
		if square > (extent-1)>>g.Level { // The shift could overflow.
			return extent
		}
		return max(square, 0) << g.Level
	}
	return Rect(firstCell(g.X), firstCell(g.Y), firstCell(g.X+int64(g.Side)), firstCell(g.Y+int64(g.Side)))
}

// A Plane is all the positions of two heaps, or those of three in which one heap has a fixed size.
// Its axes are the other heaps, in their order.
type Plane struct {
	HeapCount int
	FixedHeap int // the index of the fixed heap; 2 if there are two heaps
	FixedSize int64
}

// NewPlane returns a plane of a game. With two heaps it ignores fixedHeap and fixedSize.
func NewPlane(heapCount, fixedHeap int, fixedSize int64) Plane {
	if heapCount == 2 {
		return Plane{HeapCount: 2, FixedHeap: 2}
	}
	return Plane{heapCount, fixedHeap, fixedSize}
}

// PositionAt returns the heap sizes of the cell (x, y).
func (p Plane) PositionAt(x, y int64) game.Position {
	switch {
	case p.HeapCount == 2:
		return game.Of(x, y)
	case p.FixedHeap == 0:
		return game.Of(p.FixedSize, x, y)
	case p.FixedHeap == 1:
		return game.Of(x, p.FixedSize, y)
	}
	return game.Of(x, y, p.FixedSize)
}

// FreeHeaps returns the indexes of the heaps along the plane's two axes.
func (p Plane) FreeHeaps() []int { return slices.Delete([]int{0, 1, 2}, p.FixedHeap, p.FixedHeap+1) }

// ExtentWithin returns the side of the square of cells that a set with this extent covers in the plane.
func (p Plane) ExtentWithin(extent int64) int64 {
	if p.FixedSize >= extent {
		return 0
	}
	return extent
}
