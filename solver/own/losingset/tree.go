// This file holds the set that a DFA accepts as a tree of boxes.
//
// In a greedy numeration, the numbers that share a prefix of digits form an interval, so the positions that share a
// prefix form a box. The next digits split that box at multiples of the next weight: in the Fibonacci system, 0 to 12
// splits into 0 to 7 and 8 to 12. What a box holds depends only on its depth, its size and the DFA's state after the
// prefix. Boxes that agree in those share a node, so a tree of 2^124 cells has a few thousand nodes.

package losingset

import (
	"iter"
	"slices"
)

// A Tree is a set of points in two or three dimensions, as a tree of boxes in which equal subtrees are shared.
type Tree struct {
	extent int64
	// weights[depth] is the distance between the children of a box at that depth, and so their maximum side.
	weights []int64
	// slots[i] has the digits, on each axis, of a box's child i.
	slots    []Point
	strides  [3]int // of each axis's digit in the index of a slot
	root     nodeID
	nodes    []node
	children []nodeID // len(slots) for each node

	rasterizer rasterizer
}

var _ Subset = (*Tree)(nil)

// A nodeID is an index in [Tree.nodes]. Node 0 stands for every empty box.
type nodeID int32

type node struct {
	size  Point
	count float64
}

func (t *Tree) childrenOf(id nodeID) []nodeID {
	return t.children[int(id)*len(t.slots):][:len(t.slots)]
}

// Extent implements [Finder].
func (t *Tree) Extent() int64 { return t.extent }

// leafDepth returns the least depth, from 1, at which no box has a side above 2^level.
func (t *Tree) leafDepth(level int) int {
	return 1 + slices.IndexFunc(t.weights, func(weight int64) bool { return (weight-1)>>level == 0 })
}

// BoxSide returns the maximum side of the boxes that [Tree.Walk] visits at level.
func (t *Tree) BoxSide(level int) int64 { return t.weights[t.leafDepth(level)-1] }

// BoxCounts returns the number of boxes that [Tree.Walk] visits in the whole tree, for each level from 0 to 63.
func (t *Tree) BoxCounts() (counts [64]float64) {
	countsByDepth := make([]float64, len(t.weights)+1)
	pathCounts := make([]float64, len(t.nodes))
	depths := make([]int, len(t.nodes))
	pathCounts[t.root] = 1
	for id := t.root; id > 0; id-- { // A node is added after its children.
		countsByDepth[depths[id]] += pathCounts[id]
		for _, child := range t.childrenOf(id) {
			pathCounts[child] += pathCounts[id]
			depths[child] = depths[id] + 1
		}
	}
	for level := range counts {
		counts[level] = countsByDepth[t.leafDepth(level)]
	}
	return counts
}

// Walk calls visit for the largest non-empty boxes with sides of at most 2^level, and skips the contents of
// any larger box for which enter returns false. A box has the points from lo up to but not including hi.
// Siblings come in ascending order along each axis, or in descending order where isDescending says so.
// Walk stops and returns false once visit does.
func (t *Tree) Walk(level int, isDescending [3]bool, enter, visit func(lo, hi Point) bool) bool {
	w := treeWalker{Tree: t, leafDepth: t.leafDepth(level), enter: enter, visit: visit}
	maxDigits := t.slots[len(t.slots)-1]
	for _, slot := range t.slots {
		index := 0
		for axis, digit := range slot {
			if isDescending[axis] {
				digit = maxDigits[axis] - digit
			}
			index += int(digit) * t.strides[axis]
		}
		w.slotOrder = append(w.slotOrder, index)
	}
	return w.walk(t.root, 0, Point{})
}

type treeWalker struct {
	*Tree
	leafDepth    int
	slotOrder    []int
	enter, visit func(lo, hi Point) bool
}

func (w *treeWalker) walk(id nodeID, depth int, origin Point) bool {
	weight, children := w.weights[depth], w.childrenOf(id)
	for _, i := range w.slotOrder {
		child := children[i]
		if child == 0 {
			continue
		}
		slot, size := &w.slots[i], &w.nodes[child].size
		lo := Point{origin[0] + slot[0]*weight, origin[1] + slot[1]*weight, origin[2] + slot[2]*weight}
		hi := Point{lo[0] + size[0], lo[1] + size[1], lo[2] + size[2]}
		if depth+1 == w.leafDepth {
			if !w.visit(lo, hi) {
				return false
			}
		} else if w.enter(lo, hi) && !w.walk(child, depth+1, lo) {
			return false
		}
	}
	return true
}

// clusters yields the boxes of [Tree.Walk] that overlap box.
func (t *Tree) clusters(box Box, level int) iter.Seq[Box] {
	overlaps := func(lo, hi Point) bool {
		return lo[0] < box.Hi[0] && hi[0] > box.Lo[0] && lo[1] < box.Hi[1] && hi[1] > box.Lo[1] && lo[2] < box.Hi[2] && hi[2] > box.Lo[2]
	}
	return func(yield func(Box) bool) {
		t.Walk(level, [3]bool{}, overlaps, func(lo, hi Point) bool { return !overlaps(lo, hi) || yield(Box{lo, hi}) })
	}
}
