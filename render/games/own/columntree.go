package own

import (
	"math"
	"math/bits"
	"slices"

	"coldmap/render"
	"coldmap/render/points"
	"coldmap/solver/own/losingset"
)

// A ColumnTree is the [points.Set] of the cells of an index that lie in a square at the origin. It is a binary tree over the columns.
type ColumnTree struct {
	index   *losingset.Index
	columns []column         // as many as the square's side
	fit     points.Fit       // gives the slope that the nodes' bounds are measured from
	nodes   []points.Cluster // node 1 is the root, and node i has the children 2i and 2i + 1; nil until Walk needs it
}

var _ points.Set = (*ColumnTree)(nil)

type column struct{ count, minY, maxY int64 }

// NewColumnTree returns a tree over index with side 0.
func NewColumnTree(index *losingset.Index) *ColumnTree { return &ColumnTree{index: index} }

// Side returns the number below which the tree has every x and y.
func (t *ColumnTree) Side() int64 { return int64(len(t.columns)) }

// Slope is [points.FitSlope], without a pass over the cells.
func (t *ColumnTree) Slope() float64 { return t.fit.Slope() }

// SetSide sets the side, which must not exceed the index's extent. If it increases, only the new cells are read.
func (t *ColumnTree) SetSide(side int64) {
	if side == t.Side() {
		return
	}
	if side < t.Side() {
		*t = ColumnTree{index: t.index}
	}
	oldSide := t.Side()
	t.columns = append(t.columns, make([]column, side-oldSide)...)
	t.nodes = nil
	for left := int64(0); left < side; left += losingset.BlockSide {
		right := min(left+losingset.BlockSide, side)
		t.addColumns(left, min(right, oldSide), oldSide)
		t.addColumns(max(left, oldSide), right, 0)
	}
}

// addColumns adds the cells from minY upward in the columns from x0 up to x1, which lie in one column of blocks.
func (t *ColumnTree) addColumns(x0, x1, minY int64) {
	if x0 >= x1 {
		return
	}
	blocks := t.index.Blocks(x0, minY, t.Side())
	for i := range blocks {
		for x := x0; x < x1; x++ {
			t.addWord(x, int64(blocks[i].Y), t.index.Word(&blocks[i], x, minY, t.Side()))
		}
	}
}

// addWord adds the cells of a word, which lie above those that column x has so far.
func (t *ColumnTree) addWord(x, y int64, word uint64) {
	if word == 0 {
		return
	}
	c := &t.columns[x]
	if c.count == 0 {
		c.minY = y + int64(bits.TrailingZeros64(word))
	}
	c.maxY = y + int64(bits.Len64(word)) - 1
	count := int64(bits.OnesCount64(word))
	c.count += count
	sumY := count * y
	for k, mask := range indexBitMasks {
		sumY += int64(bits.OnesCount64(word&mask)) << k
	}
	t.fit.Add(x, count, sumY)
}

// indexBitMasks[k] has bit i set if i has bit k set.
var indexBitMasks = [6]uint64{
	0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000,
}

func (t *ColumnTree) buildNodes() {
	width := 1 << bits.Len(uint(len(t.columns)))
	slope := t.Slope()
	t.nodes = make([]points.Cluster, 2*width)
	for x := range width {
		node := points.Cluster{X0: int64(x), X1: int64(x), Lo: math.Inf(1), Hi: math.Inf(-1), Slope: slope}
		if x < len(t.columns) && t.columns[x].count > 0 {
			const rounding = 1e-6
			c := t.columns[x]
			node.Lo = float64(c.minY) - slope*float64(x) - rounding
			node.Hi = float64(c.maxY) - slope*float64(x) + rounding
			node.Count = c.count
		}
		t.nodes[width+x] = node
	}
	for i := width - 1; i > 0; i-- {
		left, right := t.nodes[2*i], t.nodes[2*i+1]
		t.nodes[i] = points.Cluster{
			X0: left.X0, X1: right.X1, Lo: min(left.Lo, right.Lo), Hi: max(left.Hi, right.Hi), Slope: slope, Count: left.Count + right.Count,
		}
	}
}

// A leaf has at most maxLeafCells cells of several columns, or else maxLeafBlocks words of one column.
const (
	maxLeafCells  = 64
	maxLeafBlocks = 8
)

// Walk implements [points.Set].
func (t *ColumnTree) Walk(enter func(points.Cluster) bool, visit func([]render.Cell)) {
	var cells []render.Cell
	var descend func(i int)
	descend = func(i int) {
		node := t.nodes[i]
		node.Leaf = node.Count <= maxLeafCells
		switch {
		case node.Count == 0 || !enter(node):
		case node.Leaf:
			cells = cells[:0]
			for x := node.X0; x <= min(node.X1, t.Side()-1); x++ {
				cells = t.appendCells(cells, x, t.blocksOf(x))
			}
			visit(cells)
		case node.X0 < node.X1:
			descend(2 * i)
			descend(2*i + 1)
		default:
			x := node.X0
			for blocks := range slices.Chunk(t.blocksOf(x), maxLeafBlocks) {
				if enter(points.Cluster{X0: x, X1: x, Lo: float64(blocks[0].Y), Hi: float64(blocks[len(blocks)-1].Y) + losingset.BlockSide - 1, Leaf: true}) {
					cells = t.appendCells(cells[:0], x, blocks)
					visit(cells)
				}
			}
		}
	}
	if t.nodes == nil {
		t.buildNodes()
	}
	descend(1)
}

// blocksOf returns the blocks from the lowest to the highest cell of column x.
func (t *ColumnTree) blocksOf(x int64) []losingset.Block {
	if t.columns[x].count == 0 {
		return nil
	}
	return t.index.Blocks(x, t.columns[x].minY, t.columns[x].maxY+1)
}

func (t *ColumnTree) appendCells(cells []render.Cell, x int64, blocks []losingset.Block) []render.Cell {
	for i := range blocks {
		for word := t.index.Word(&blocks[i], x, 0, t.Side()); word != 0; word &= word - 1 {
			cells = append(cells, render.Cell{X: x, Y: int64(blocks[i].Y) + int64(bits.TrailingZeros64(word))})
		}
	}
	return cells
}
