package sweep

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

// A bitGrid holds a bit for each cell whose heaps are all below side.
//
// Its height is the number of consecutive sizes of the first heap that it holds at once: planes
// on three heaps, and rows on two. If that is less than side, the grid is a ring buffer.
type bitGrid struct {
	side, height, wordsPerRow int
	isSymmetric               bool  // The rows (x, y) and (y, x) are equal, and are stored once.
	planeStarts               []int // the index of each plane's row 0
	rowMask                   int   // Row y is stored at the index y & rowMask of its plane.
	words                     bitset.Slice
}

// newBitGrid returns a grid of at least this height. A symmetric one with several planes must have the height side.
func newBitGrid(planeCount, height, side int, isSymmetric bool) *bitGrid {
	g := &bitGrid{side: side, height: min(1<<bits.Len(uint(height-1)), side), wordsPerRow: (side + laneCount - 1) / laneCount}
	g.isSymmetric, g.planeStarts, g.rowMask = isSymmetric && planeCount > 1, make([]int, planeCount), -1
	rowCount := side
	if planeCount == 1 && g.isRingBuffer() {
		g.rowMask, rowCount = g.height-1, g.height
	}
	for x := 1; x < planeCount; x++ {
		if x >= g.height {
			g.planeStarts[x] = g.planeStarts[x-g.height]
			continue
		}
		g.planeStarts[x] = g.planeStarts[x-1] + side - x*int(boolToBit(g.isSymmetric))
		rowCount = g.planeStarts[x] + side
	}
	g.words = make(bitset.Slice, rowCount*g.wordsPerRow)
	return g
}

func (g *bitGrid) isRingBuffer() bool { return g.height < g.side }

// getRowStart returns the index of the first word of a row.
func (g *bitGrid) getRowStart(x, y int) int {
	if x > y && g.isSymmetric {
		x, y = y, x
	}
	return (g.planeStarts[x] + y&g.rowMask) * g.wordsPerRow
}

func (g *bitGrid) getRow(x, y int) bitset.Slice { return g.words[g.getRowStart(x, y):][:g.wordsPerRow] }

// release clears the cells with this size of the first heap, if later ones reuse their storage.
func (g *bitGrid) release(size int) {
	switch {
	case size+g.height >= g.side:
	case len(g.planeStarts) == 1:
		clear(g.getRow(0, size))
	default:
		clear(g.words[g.getRowStart(size, 0):][:g.side*g.wordsPerRow])
	}
}

func (g *bitGrid) add(c cell) { g.words.Add(g.getRowStart(c.x, c.y)*laneCount + c.z) }

func (g *bitGrid) has(c cell) bool { return g.words.Has(g.getRowStart(c.x, c.y)*laneCount + c.z) }
