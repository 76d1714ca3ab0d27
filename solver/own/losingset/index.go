package losingset

import (
	"hash/maphash"
	"iter"
	"math"
	"math/bits"
	"sort"

	"coldmap/game/rulebook"
)

// A Bitmap has a bit for each cell of a plane.
type Bitmap interface {
	// Word returns the bits of the 64 cells from (x, y) upward. y is a multiple of 64.
	Word(x, y int64) uint64
	// IsBlank may report that no bit is set in the block at (x, y). Both are multiples of 64.
	IsBlank(x, y int64) bool
}

// An Index is a [Subset] over a bitmap of up to 900 million cells. It lists the non-empty blocks of
// 64 × 64 cells, with a count for each square of 8 × 8, so that a query need not read every word.
type Index struct {
	bitmap Bitmap
	filter *wordFilter // nil if the index has every bit of bitmap
	extent int64
	blocks [][]Block // by x / BlockSide, in order of y
}

var _ Subset = (*Index)(nil)

// BlockSide is the side of a [Block], in cells.
const BlockSide = 1 << blockLevel

const (
	blockLevel  = 6
	squareLevel = 3
)

// A Block describes BlockSide × BlockSide cells, at least one of which is in an index.
type Block struct {
	Y          int32  // of its first cell
	count      int32  // of its cells that are in the index
	columnMask uint64 // has bit x % BlockSide set for each non-empty column
	// filtered holds the block's words if the filter removed any bit.
	filtered     *blockWords
	squareCounts [64]uint8 // column by column
}

type blockWords [BlockSide]uint64

// A wordFilter removes cells from an index.
type wordFilter struct {
	apply func(x, y int64, word uint64) uint64
	// bound may tell, without calling apply, that it keeps all or none of the block at (x, y).
	bound    func(x, y int64) (keepsAll, keepsNone bool)
	wordCost int                    // in the units of a [rulebook.Meter]
	interned map[uint64]*blockWords // by hash; periodic filters give few distinct blocks
}

var blockSeed = maphash.MakeSeed()

func (f *wordFilter) intern(words blockWords) *blockWords {
	hash := maphash.Comparable(blockSeed, words)
	if known := f.interned[hash]; known == nil || *known != words {
		f.interned[hash] = new(words)
	}
	return f.interned[hash]
}

// NewIndex returns an index of bitmap with extent 0.
func NewIndex(bitmap Bitmap) *Index { return &Index{bitmap: bitmap} }

// Extent implements [Finder].
func (ix *Index) Extent() int64 { return ix.extent }

// Extend raises the index's extent to at least extent. It reads only the blocks that gain cells.
func (ix *Index) Extend(extent int64) {
	for ix.extent < extent {
		_ = ix.extendOnce(extent, nil) // Only a meter can fail.
	}
}

// extendOnce reads the next row and column of blocks, up to maxExtent. After an error from meter, the index is unchanged.
func (ix *Index) extendOnce(maxExtent int64, meter rulebook.Meter) error {
	edge := ix.extent &^ (BlockSide - 1)
	extent := min(edge+BlockSide, maxExtent)
	type placedBlock struct {
		x     int64
		block Block
	}
	var added []placedBlock
	// Offsets below edge select the top row of blocks, and the others the last column.
	for offset := int64(0); offset <= 2*edge; offset += BlockSide {
		x, y := offset, edge
		if offset >= edge {
			x, y = edge, offset-edge
		}
		if ix.bitmap.IsBlank(x, y) {
			continue
		}
		block, work := ix.readBlock(x, y, extent)
		if err := meter.AddWork(work); err != nil {
			return err
		}
		if block.count > 0 {
			added = append(added, placedBlock{x, block})
		}
	}
	ix.blocks = append(ix.blocks[:edge/BlockSide], nil)
	for _, a := range added {
		column := ix.blocks[a.x/BlockSide]
		if last := len(column) - 1; last >= 0 && column[last].Y == a.block.Y { // It was incomplete.
			column = column[:last]
		}
		ix.blocks[a.x/BlockSide] = append(column, a.block)
	}
	ix.extent = extent
	return nil
}

// readBlock counts the cells below extent in the block at (x, y), and returns the work that this took.
func (ix *Index) readBlock(x, y, extent int64) (block Block, work int) {
	block.Y = int32(y)
	keepsAll, keepsNone := true, false
	if ix.filter != nil {
		keepsAll, keepsNone = ix.filter.bound(x, y)
		work = ix.filter.wordCost
	}
	if keepsNone {
		return block, work
	}
	var words blockWords
	isFiltered := false
	for i := range min(BlockSide, extent-x) {
		word := ix.bitmap.Word(x+i, y) & lowBits(extent-y)
		if word != 0 && !keepsAll {
			kept := ix.filter.apply(x+i, y, word)
			isFiltered = isFiltered || kept != word
			word = kept
			work += ix.filter.wordCost
		}
		words[i] = word
		block.count += int32(bits.OnesCount64(word))
		block.columnMask |= min(word, 1) << i
		for square := i &^ 7; word != 0; square++ {
			block.squareCounts[square] += uint8(bits.OnesCount8(uint8(word)))
			word >>= 8
		}
	}
	if isFiltered && block.count > 0 {
		block.filtered = ix.filter.intern(words)
	}
	const readWork = 10 * BlockSide
	return block, work + readWork
}

// lowBits returns a word whose lowest n bits are set. n may be outside 0 to 64.
func lowBits(n int64) uint64 { return 1<<max(n, 0) - 1 }

// Blocks returns the blocks that have column x and a row from y0 up to but not including y1, in order of y.
// x must be below the extent. The result is valid until the index is extended.
func (ix *Index) Blocks(x, y0, y1 int64) []Block {
	column := ix.blocks[x/BlockSide]
	column = column[sort.Search(len(column), func(i int) bool { return int64(column[i].Y)+BlockSide > y0 }):]
	return column[:sort.Search(len(column), func(i int) bool { return int64(column[i].Y) >= y1 })]
}

// Word returns the cells of block in column x with y0 ≤ y < y1. Bit i stands for y = block.Y + i.
func (ix *Index) Word(block *Block, x, y0, y1 int64) uint64 {
	if block.columnMask>>(x&(BlockSide-1))&1 == 0 {
		return 0
	}
	return ix.readWord(block, x, y0, y1)
}

// readWord is separate so that the compiler inlines the test in Word.
func (ix *Index) readWord(block *Block, x, y0, y1 int64) uint64 {
	y := int64(block.Y)
	rowMask := lowBits(min(y1, ix.extent)-y) &^ lowBits(y0-y)
	if block.filtered != nil {
		return block.filtered[x%BlockSide] & rowMask
	}
	return ix.bitmap.Word(x, y) & rowMask
}

// blocksIn yields each block that overlaps box, with the x of its first cell.
func (ix *Index) blocksIn(box Box) iter.Seq2[int64, *Block] {
	box = box.Intersect(Rect(0, 0, ix.extent, ix.extent))
	return func(yield func(int64, *Block) bool) {
		for x := box.Lo[0] &^ (BlockSide - 1); x < box.Hi[0] && !box.IsEmpty(); x += BlockSide {
			blocks := ix.Blocks(x, box.Lo[1], box.Hi[1])
			for i := range blocks {
				if !yield(x, &blocks[i]) {
					return
				}
			}
		}
	}
}

// wordsIn yields the x and the word of each column of the block at left, without the cells outside box.
func (ix *Index) wordsIn(box Box, left int64, block *Block) iter.Seq2[int64, uint64] {
	return func(yield func(int64, uint64) bool) {
		for x := max(left, box.Lo[0]); x < min(left+BlockSide, box.Hi[0]); x++ {
			if !yield(x, ix.Word(block, x, box.Lo[1], box.Hi[1])) {
				return
			}
		}
	}
}

// Count implements [Subset].
func (ix *Index) Count(box Box) float64 {
	count := 0
	for x, block := range ix.blocksIn(box) {
		if bounds := Rect(x, int64(block.Y), x+BlockSide, int64(block.Y)+BlockSide); bounds.Intersect(box) == bounds {
			count += int(block.count)
			continue
		}
		for _, word := range ix.wordsIn(box, x, block) {
			count += bits.OnesCount64(word)
		}
	}
	return float64(count)
}

// Find implements [Finder].
func (ix *Index) Find(box Box) (Point, bool) {
	for left, block := range ix.blocksIn(box) {
		for x, word := range ix.wordsIn(box, left, block) {
			if word != 0 {
				return Point{x, int64(block.Y) + int64(bits.TrailingZeros64(word))}, true
			}
		}
	}
	return Point{}, false
}

// clusters yields the non-empty squares, with sides of at most 2^level, that overlap box.
func (ix *Index) clusters(box Box, level int) iter.Seq[Box] {
	return func(yield func(Box) bool) {
		ix.eachSquare(box, level, func(x, y, side int64, _ int) bool {
			square := Rect(x, y, x+side, y+side)
			return square.Intersect(box).IsEmpty() || yield(square)
		})
	}
}

// Rasterize implements [Subset]. The densities are exact.
func (ix *Index) Rasterize(grid *Grid) {
	cellDensity, side := math.Ldexp(1, -2*grid.Level), uint64(grid.Side)
	ix.eachSquare(grid.reset(ix.extent), grid.Level, func(x, y, _ int64, count int) bool {
		if i, j := uint64(x>>grid.Level-grid.X), uint64(y>>grid.Level-grid.Y); i < side && j < side {
			grid.Densities[j*side+i] += float64(count) * cellDensity
		}
		return true
	})
}

// A squareVisitor receives an aligned square and the number of cells in it, and returns whether to continue.
type squareVisitor func(x, y, side int64, count int) bool

// eachSquare splits the blocks that overlap box into non-empty squares with sides of at most 2^level.
func (ix *Index) eachSquare(box Box, level int, visit squareVisitor) {
	for x, block := range ix.blocksIn(box) {
		if !ix.splitBlock(x, block, level, visit) {
			return
		}
	}
}

func (ix *Index) splitBlock(x int64, block *Block, level int, visit squareVisitor) bool {
	y := int64(block.Y)
	switch {
	case level >= blockLevel:
		return visit(x, y, BlockSide, int(block.count))
	case level >= squareLevel:
		for i, count := range &block.squareCounts {
			if count > 0 && !visit(x+int64(i&^7), y+int64(i&7)*8, 8, int(count)) {
				return false
			}
		}
		return true
	}
	side := int64(1) << level
	var words [1 << (squareLevel - 1)]uint64
	for i := int64(0); i < BlockSide; i += side {
		var union uint64
		for k := range side {
			words[k] = ix.Word(block, x+i+k, 0, ix.extent)
			union |= words[k]
		}
		for union != 0 {
			j := int64(bits.TrailingZeros64(union)) &^ (side - 1)
			mask := lowBits(side) << j
			union &^= mask
			count := 0
			for _, word := range words[:side] {
				count += bits.OnesCount64(word & mask)
			}
			if !visit(x+i, y+j, side, count) {
				return false
			}
		}
	}
	return true
}
