// This file computes the densities of a grid from a tree, in a few nanoseconds for each square at any depth.
//
// The boxes at one depth of a tree form a rectilinear grid of their own. The rasterizer keeps the part of it that
// overlaps the output as a matrix of nodes, and refines that one depth at a time until boxes are about as large as squares.
// Outside base 2 such a box can straddle squares. A summed-area table of its node then gives the count in each.

package losingset

import (
	"math"
	"sort"
)

const (
	// subdivisionLevel limits an entry of a summed-area table to 2^-subdivisionLevel of a square's side.
	subdivisionLevel = 4
	// countScale is a node's count in the fixed-point units of its table. Sums of whole units are exact, so an empty rectangle has 0.
	countScale = 1 << 52
	// maxTableEntries caps the estimated entries of all tables, where there is a choice of their size.
	maxTableEntries = 1.5e6
)

// Rasterize implements [Subset], for a tree in two dimensions.
//
// The densities are exact in base 2, and up to level 4 in any numeration. Otherwise a square
// has the density of a rectangle that exceeds it by less than 1/16 of its side at each edge.
func (t *Tree) Rasterize(grid *Grid) {
	box := grid.reset(t.extent)
	if box.IsEmpty() {
		return
	}
	r := &t.rasterizer
	leafDepth, entryDepth := t.chooseDepths(grid.Level)
	r.boxes.descend(t, t.root, t.extent, t.weights[:leafDepth], box)
	if r.level = grid.Level; r.leafSide != t.weights[leafDepth-1] || len(r.entryWeights) != entryDepth-leafDepth {
		r.leafSide, r.entryWeights, r.tables = t.weights[leafDepth-1], t.weights[leafDepth:entryDepth], make([][]float64, len(t.nodes))
		r.descendToEntries(t, 0)
	}
	columns := r.splitAtSquares(r.boxes.columns, grid.X, grid.Side)
	for _, row := range r.splitAtSquares(r.boxes.rows, grid.Y, grid.Side) {
		r.addRow(t, grid.Row(row.square), row, columns)
	}
}

// chooseDepths returns the depths of the boxes that have tables, and of the tables' entries.
// Boxes that are larger than squares make fewer overlaps, but larger tables. Base 2 needs no table.
func (t *Tree) chooseDepths(level int) (leafDepth, entryDepth int) {
	leafDepth, entryDepth = t.leafDepth(level), t.leafDepth(max(level-subdivisionLevel, 0))
	if leafDepth > 1 && t.weights[leafDepth-1] != 1<<level {
		side := float64(t.weights[leafDepth-2]) / float64(t.weights[entryDepth-1])
		if side*side*float64(len(t.nodes))/float64(len(t.weights)) <= maxTableEntries {
			leafDepth--
		}
	}
	return leafDepth, entryDepth
}

// addRow adds the boxes of one row to the densities of its squares.
func (r *rasterizer) addRow(t *Tree, densities []float64, row overlap, columns []overlap) {
	parents, children := r.boxes.getRow(t, row.interval)
	nodes, tables, slotCount, stride := t.nodes, r.tables, len(t.slots), len(r.entries.columns)+1
	bottom, top := row.firstEntry*stride, row.endEntry*stride
	for i := range columns {
		column := &columns[i]
		id := children[int(parents[column.parent])*slotCount+int(column.slotOffset)]
		if id == 0 {
			continue
		}
		count := nodes[id].count
		if row.isClipped || column.isClipped {
			if tables[id] == nil {
				tables[id] = r.buildTable(t, id)
			}
			sums, left, right := tables[id], column.firstEntry, column.endEntry
			count *= (sums[top+right] - sums[top+left] - sums[bottom+right] + sums[bottom+left]) / countScale
		}
		densities[column.square] += count * column.scale * row.scale
	}
}

// A rasterizer holds the buffers of [Tree.Rasterize], and the summed-area tables of the last depths that it chose.
type rasterizer struct {
	boxes, entries boxMatrix // of the grid, and of one table
	level          int
	leafSide       int64       // the maximum side of one of boxes
	entryWeights   []int64     // of the depths that split it into entries
	tables         [][]float64 // by node, each nil until it is needed
}

func (r *rasterizer) descendToEntries(t *Tree, id nodeID) {
	r.entries.descend(t, id, r.leafSide, r.entryWeights, Rect(0, 0, r.leafSide, r.leafSide))
}

// buildTable returns the summed-area table of a node, row by row, with a first row and column of zeros.
func (r *rasterizer) buildTable(t *Tree, id nodeID) []float64 {
	r.descendToEntries(t, id)
	stride, scale := len(r.entries.columns)+1, countScale/t.nodes[id].count
	sums := make([]float64, stride*stride)
	for j, row := range r.entries.rows {
		parents, children := r.entries.getRow(t, row)
		var rowSum float64
		for i, column := range r.entries.columns {
			rowSum += math.Ceil(scale * t.nodes[children[int(parents[column.parent])*len(t.slots)+int(column.slotOffset)]].count)
			sums[(j+1)*stride+i+1] = sums[j*stride+i+1] + rowSum
		}
	}
	return sums
}

// An overlap is the part of an interval that lies in one row or column of squares.
type overlap struct {
	interval
	square               int
	isClipped            bool
	firstEntry, endEntry int     // the entries of a table that cover it
	scale                float64 // its share of their length, divided by a square's side
}

// splitAtSquares returns the overlaps of intervals with squareCount squares, from the one with the index firstSquare.
func (r *rasterizer) splitAtSquares(intervals []interval, firstSquare int64, squareCount int) []overlap {
	overlaps, entries := make([]overlap, 0, len(intervals)+squareCount), r.entries.columns
	for _, part := range intervals {
		for lo, hi := int64(0), int64(0); lo < part.size; lo = hi {
			hi = min(part.size, (part.start+lo)|(1<<r.level-1)-part.start+1)
			if square := (part.start+lo)>>r.level - firstSquare; square >= 0 && square < int64(squareCount) {
				first := sort.Search(len(entries), func(i int) bool { return entries[i].start > lo }) - 1
				last := sort.Search(len(entries), func(i int) bool { return entries[i].start >= hi }) - 1
				coveredSize := min(entries[last].start+entries[last].size, part.size) - entries[first].start
				scale := math.Ldexp(float64(hi-lo)/float64(coveredSize), -r.level)
				overlaps = append(overlaps, overlap{part, int(square), hi-lo < part.size, first, last + 1, scale})
			}
		}
	}
	return overlaps
}

// A boxMatrix is the boxes of one depth that overlap a rectangle. It stores only the nodes of their parents.
type boxMatrix struct {
	columns, rows, spare []interval
	parents, spareNodes  []nodeID // row by row
	parentWidth          int
}

// An interval is the range of a row or a column of boxes along its axis.
type interval struct {
	start, size int64
	parent      int32 // the index of the interval that it was split from
	slotOffset  int32 // its digit times the axis's stride
}

// descend sets the matrix to the boxes that overlap box, after a node with this side is split at each of weights.
func (m *boxMatrix) descend(t *Tree, id nodeID, side int64, weights []int64, box Box) {
	m.parents = append(m.parents[:0], id)
	m.columns = append(m.columns[:0], interval{size: side})
	m.rows = append(m.rows[:0], interval{size: side})
	for depth, weight := range weights {
		if depth > 0 {
			m.refine(t)
		}
		m.parentWidth = len(m.columns)
		m.columns, m.spare = splitIntervals(m.spare[:0], m.columns, weight, t.strides[0], box.Lo[0], box.Hi[0]), m.columns
		m.rows, m.spare = splitIntervals(m.spare[:0], m.rows, weight, t.strides[1], box.Lo[1], box.Hi[1]), m.rows
	}
}

// splitIntervals appends to parts the children of parents that overlap the range from lo up to hi.
func splitIntervals(parts, parents []interval, weight int64, stride int, lo, hi int64) []interval {
	for i, parent := range parents {
		end, slotOffset := parent.start+parent.size, 0
		for start := parent.start; start < min(end, hi); start += weight {
			if size := min(weight, end-start); start+size > lo {
				parts = append(parts, interval{start, size, int32(i), int32(slotOffset)})
			}
			slotOffset += stride
		}
	}
	return parts
}

// getRow returns the parents of a row's boxes, and the tree's children offset by the row's digit.
func (m *boxMatrix) getRow(t *Tree, row interval) (parents, children []nodeID) {
	return m.parents[int(row.parent)*m.parentWidth:], t.children[row.slotOffset:]
}

// refine makes the matrix's boxes the parents.
func (m *boxMatrix) refine(t *Tree) {
	nodes, slotCount := m.spareNodes[:0], len(t.slots)
	for _, row := range m.rows {
		parents, children := m.getRow(t, row)
		for _, column := range m.columns {
			nodes = append(nodes, children[int(parents[column.parent])*slotCount+int(column.slotOffset)])
		}
	}
	m.parents, m.spareNodes = nodes, m.parents
}
