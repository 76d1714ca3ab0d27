package sweep

import (
	"math"
	"slices"

	"coldmap/solver/internal/bitset"
)

// A termTable gives several bit indices for each cell. Each index is the sum of three terms, one for the size
// on each axis. The terms of one size are adjacent, so one flat loop computes all the indices of a cell.
type termTable struct {
	indexCount int
	terms      [axisCount][]int32
}

// A bitFormula gives one index of a [termTable]: the bit of the cell that is offset beyond an image of the solved one.
type bitFormula struct {
	axes    cell // for each axis of the image, the axis of the solved cell that has its size
	offset  cell
	getTerm func(axis, size int) int
}

var identityAxes = cell{axisX, axisY, axisZ}

// newTermTable returns a table in which an index is negative if its cell has a heap of side or more.
func (p *plan) newTermTable(formulas []bitFormula) termTable {
	t := termTable{indexCount: len(formulas)}
	for axis, sizeCount := range [...]int{p.planeCount, p.side, p.side} {
		t.terms[axis] = slices.Repeat([]int32{math.MinInt32}, sizeCount*t.indexCount)
		for i, f := range formulas {
			imageAxis := slices.Index(new(f.axes.toArray())[:], axis)
			offset := f.offset.toArray()[imageAxis]
			for size := range sizeCount - offset {
				t.terms[axis][size*t.indexCount+i] = int32(f.getTerm(imageAxis, size+offset))
			}
		}
		p.progress.work += len(t.terms[axis])
	}
	return t
}

func (t *termTable) getTerms(axis, size int) []int32 {
	return t.terms[axis][size*t.indexCount:][:t.indexCount]
}

// setBits sets each bit of the cell (x, y, z) whose index is not negative.
func (t *termTable) setBits(words bitset.Slice, x, y, z int) {
	xTerms, yTerms := t.getTerms(axisX, x), t.getTerms(axisY, y)
	for i, zTerm := range t.getTerms(axisZ, z) {
		bit := int(xTerms[i]) + int(yTerms[i]) + int(zTerm)
		if w := uint(bit >> 6); w < uint(len(words)) {
			words[w] |= 1 << (bit & 63)
		}
	}
}
