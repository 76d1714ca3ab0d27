// This file finds the dots that are in view, from the front to the back.
//
// The cubes form a tree, in which each splits into eighths. The
// walk goes down it, and leaves out a cube that holds no dot or is out of view,
// so its work depends on what is seen and not on how large the solid is.
// It takes the near eighths of a cube before the far ones. No later cube can
// then lie in front of an earlier one, so the dots need no sorting.

package solid

import (
	"math"
	"math/bits"

	"coldmap/render"
)

// A walk visits the cubes of one level that hold a dot, and whose middles lie in a rectangle of the plot.
type walk struct {
	*projection
	source Source
	level  int
	within render.Rect
	depth  float64 // how far before or behind what the camera looks at their middles may be
	// visit gets each cube with its place, and says whether to go on.
	visit func(OctreeNode, vector) bool

	octree  Octree    // the source, unless it is a BoxTree
	nearest int       // the eighth that lies nearest to the eye
	corners [8]vector // where each eighth lies from the middle of its cube, if that is 4 cells a side
	slack   vector    // how far a cube reaches from its middle, if it is 2 cells a side
}

// walk visits the cubes of a level that a rectangle of the plot shows, and reports whether it came to the end.
func (p Picture) walk(v render.Viewport, level int, within render.Rect, visit func(OctreeNode, vector) bool) bool {
	w := walk{projection: project(v, p.Angles), source: p.Source, level: level, within: within, depth: slab(v), visit: visit}
	return w.run(root(p.Top))
}

// root returns the least cube that holds the cells up to top along each axis.
func root(top int64) OctreeNode { return OctreeNode{Level: max(bits.Len64(uint64(top+1)), 1)} }

// run walks from a cube, and reports whether it came to the end.
func (w *walk) run(from OctreeNode) bool {
	minDepth := math.Inf(1)
	for i := range w.corners {
		w.corners[i] = w.pixels(vector{float64(i&1*2 - 1), float64(i&2 - 1), float64(i&4/2 - 1)})
		if w.corners[i].z < minDepth {
			w.nearest, minDepth = i, w.corners[i].z
		}
	}
	const spare = 1.001 // Rounding must not lose the corner of a vast cube.
	w.slack = vector{w.right.extent(), w.down.extent(), w.away.extent()}.times(spare * w.Scale())
	if tree, ok := w.source.(BoxTree); ok {
		return w.runBoxes(tree)
	}
	w.octree = w.source.(Octree)
	return w.split(from)
}

func (w *walk) split(c OctreeNode) bool {
	// A cube's middle is half a cell before the first cell of its last eighth.
	// It is placed afresh, since the errors in a large cube's place would dwarf a small one.
	middle := w.place(c.Octant(7).First()).plus(w.corners[0].times(0.5))
	quarter := float64(int64(1)<<c.Level) / 4
	isLast := c.Level-1 <= w.level
	slack := w.slack.times(quarter)
	if isLast {
		slack = vector{}
	}
	held := w.octree.Split(c)
	for n := range 8 {
		i := n ^ w.nearest
		if !held.has(i) {
			continue
		}
		at := middle.plus(w.corners[i].times(quarter))
		switch {
		case !w.reaches(at, slack):
		case isLast && !w.visit(c.Octant(i), at):
			return false
		case !isLast && !w.split(c.Octant(i)):
			return false
		}
	}
	return true
}

// runBoxes is run for a tree of boxes.
func (w *walk) runBoxes(tree BoxTree) bool {
	var middle vector
	// isInView places a box in middle, and tests the cube of a side around that.
	isInView := func(lo, hi *[3]int64, side int64) bool {
		middle = w.pixels(vector{
			float64(lo[0]-w.X.Cell) - w.X.Frac + float64(hi[0]-lo[0]-1)/2,
			float64(lo[1]-w.Y.Cell) - w.Y.Frac + float64(hi[1]-lo[1]-1)/2,
			float64(lo[2]-w.Z.Cell) - w.Z.Frac + float64(hi[2]-lo[2]-1)/2,
		})
		middle.x += w.W / 2
		middle.y += w.H / 2
		return w.reaches(middle, w.slack.times(float64(side)/2))
	}
	enter := func(lo, hi [3]int64) bool { return isInView(&lo, &hi, max(hi[0]-lo[0], hi[1]-lo[1], hi[2]-lo[2])) }
	visit := func(lo, hi [3]int64) bool {
		if !isInView(&lo, &hi, 0) {
			return true
		}
		cell := render.Cell{X: lo[0] + (hi[0]-lo[0]-1)/2, Y: lo[1] + (hi[1]-lo[1]-1)/2, Z: lo[2] + (hi[2]-lo[2]-1)/2}
		return w.visit(NodeOf(cell, w.level), middle)
	}
	return tree.Walk(w.level, [3]bool{w.nearest&1 != 0, w.nearest&2 != 0, w.nearest&4 != 0}, enter, visit)
}

// reaches reports whether anything within slack of a place lies in the walk's rectangle and depth.
func (w *walk) reaches(at, slack vector) bool {
	return at.x+slack.x >= w.within.Min.X && at.x-slack.x <= w.within.Max.X &&
		at.y+slack.y >= w.within.Min.Y && at.y-slack.y <= w.within.Max.Y && math.Abs(at.z)-slack.z <= w.depth
}
