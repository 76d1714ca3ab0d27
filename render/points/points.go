// Package points searches large sets of cells, such as the losing positions of two heaps, without looking at most of them.
//
// A set is a tree. Each node is a [Cluster] of cells that lie in some columns and
// near a straight line, so that a search can skip every cluster that is too far away.
package points

import (
	"math"

	"coldmap/render"
)

// A Set is some cells, in a tree.
type Set interface {
	// Walk visits the tree from the top down, in order of x. If enter returns true for a cluster, its parts
	// are visited: smaller clusters, or at last some hundreds of cells, which are valid only during the call.
	Walk(enter func(Cluster) bool, visit func([]render.Cell))
}

// A Cluster bounds the cells under one node of a tree.
type Cluster struct {
	X0, X1 int64   // X0 ≤ x ≤ X1
	Lo, Hi float64 // Lo ≤ y − Slope·x ≤ Hi
	Slope  float64
	Count  int64 // of its cells; 0 if only its parts can tell, and it may even have none
	Leaf   bool  // its parts are cells
}

// Single returns the cluster that is one cell.
func Single(c render.Cell) Cluster {
	return Cluster{X0: c.X, X1: c.X, Lo: float64(c.Y), Hi: float64(c.Y), Count: 1}
}

// Heights returns the least and the greatest y that the cluster can hold. Its slope must not be negative.
func (c Cluster) Heights() (lo, hi float64) {
	return c.Slope*float64(c.X0) + c.Lo, c.Slope*float64(c.X1) + c.Hi
}

// Region returns a region that includes the cluster's cells.
func (c Cluster) Region() render.Region {
	lo, hi := c.Heights()
	return render.Region{Lo: render.Cell{X: c.X0, Y: int64(lo)}, Hi: render.Cell{X: c.X1, Y: int64(math.Ceil(hi))}}
}

// InColumns returns a test for the clusters that reach into the columns from first to last.
func InColumns(first, last int64) func(Cluster) bool {
	return func(c Cluster) bool { return c.X1 >= first && c.X0 <= last }
}

// Each yields, in order of x, the cells that pass a test, until yield returns false.
// The test is given clusters too, and must pass each one that holds a cell that passes.
func Each(set Set, passes func(Cluster) bool, yield func(render.Cell) bool) {
	more := true
	set.Walk(func(c Cluster) bool { return more && passes(c) }, func(cells []render.Cell) {
		for _, cell := range cells {
			if more && passes(Single(cell)) {
				more = yield(cell)
			}
		}
	})
}

// First returns the first cell that [Each] would yield.
func First(set Set, passes func(Cluster) bool) (first render.Cell, found bool) {
	Each(set, passes, func(cell render.Cell) bool {
		first, found = cell, true
		return false
	})
	return first, found
}

// FirstIn returns the first cell in a region.
func FirstIn(set Set, r render.Region) (render.Cell, bool) {
	return First(set, func(c Cluster) bool { return c.Region().Distance(r) == 0 })
}

// Count returns how many cells lie in the columns from first to last.
func Count(set Set, first, last int64) (count int64) {
	inColumns := InColumns(first, last)
	enter := func(c Cluster) bool {
		if c.Count > 0 && first <= c.X0 && c.X1 <= last {
			count += c.Count
			return false
		}
		return inColumns(c)
	}
	set.Walk(enter, func(cells []render.Cell) {
		for _, cell := range cells {
			if first <= cell.X && cell.X <= last {
				count++
			}
		}
	})
	return count
}

// A Search looks for the cell that is nearest to something, in one set after another.
type Search struct {
	Away  float64 // Only nearer cells are of interest.
	Slack float64 // A cell that would be nearer by less than this is not looked for.
	Best  render.Cell
	Found bool
}

// Through searches a set, and reports whether it has a nearer cell. The
// distance of a cluster must be no more than that of any of its cells.
func (s *Search) Through(set Set, distance func(Cluster) float64) (nearer bool) {
	take := func(cell render.Cell) bool {
		s.Best, s.Found = cell, true
		s.Away = distance(Single(cell))
		nearer = true
		return true
	}
	// The cells come in order of x, so from afar each would be a little nearer than the last.
	// Halving the distance first leaves only a few to look at.
	const closeEnough = 2
	for tooNear := 0.0; s.Away-tooNear > closeEnough; {
		radius := (tooNear + s.Away) / 2
		if cell, found := First(set, func(c Cluster) bool { return distance(c) <= radius }); found {
			take(cell)
		} else {
			tooNear = radius
		}
	}
	Each(set, func(c Cluster) bool { return distance(c) < s.Away-s.Slack }, take)
	return nearer
}
