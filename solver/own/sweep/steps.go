// This file marks the preimages of steps without a guard. The losing cells of a solved row are
// shifted and ORed into the rows ahead, so only words with a losing cell cost anything.

package sweep

import (
	"math/bits"
	"slices"

	"coldmap/solver/internal/bitset"
)

// A stepMarker holds the steps of a sweep, by the first axis that they change.
type stepMarker struct {
	gridSteps                          []cell
	stepsAcrossPlanes, stepsAcrossRows []cell
	stepsAlongRow                      []int // in ascending order
	// shortRowSteps has bit k set if every position has the move that takes k < 64 from z alone.
	shortRowSteps uint64
	spans         []wordSpan // of the solved rows of the current plane
}

// A wordSpan is consecutive words of a solved row, each of which has losing cells.
type wordSpan struct {
	y, rowStart int // rowStart is the index in the grid of the row's first word
	first, end  int
}

func (s *sweep) initializeSteps(steps []cell) {
	s.gridSteps = steps
	for _, step := range steps {
		switch {
		case step.x > 0:
			s.stepsAcrossPlanes = append(s.stepsAcrossPlanes, step)
		case step.y > 0:
			s.stepsAcrossRows = append(s.stepsAcrossRows, step)
		case !s.takesFromRow:
			s.stepsAlongRow = append(s.stepsAlongRow, step.z)
			s.shortRowSteps |= 1 << step.z
		}
	}
	if s.takesFromRow {
		s.shortRowSteps = bitset.MaskFrom(1)
	}
}

// markStepsFromImages begins a row, whose losing cells before first are known as images.
func (s *sweep) markStepsFromImages(row bitset.Slice, first int) {
	if s.stepsAlongRow == nil {
		return
	}
	for z := max(first-s.stepsAlongRow[len(s.stepsAlongRow)-1], 0) &^ 63; z < first; z += laneCount {
		if losing := row[z/laneCount] &^ bitset.MaskFrom(first-z); losing != 0 {
			s.markStepsAlongRow(row, first, z, losing)
		}
	}
}

// markStepsAlongRow marks the cells of a row, from first on, that can move to the losing cells of its word at z.
func (s *sweep) markStepsAlongRow(row bitset.Slice, first, z int, losing uint64) {
	steps := s.stepsAlongRow
	if first-z > laneCount {
		i, _ := slices.BinarySearch(steps, first-z-laneCount)
		steps = steps[i:]
	}
	for _, step := range steps {
		if z+step >= s.side {
			break
		}
		row.Merge(z+step, losing&bitset.MaskFrom(first-z-step))
	}
	s.progress.work += len(steps)
}

// markStepsAcrossRows marks the cells of later rows that can move to the losing cells of a solved row.
func (s *sweep) markStepsAcrossRows(x, y int) {
	if s.stepsAcrossRows == nil && s.stepsAcrossPlanes == nil && s.stepBands == nil {
		return
	}
	if s.stepsAcrossPlanes == nil {
		s.spans = s.spans[:0]
	}
	row, spanCount := s.grid.getRow(x, y), len(s.spans)
	for w := 0; w < len(row); w++ {
		if row[w] == 0 {
			continue
		}
		first := w
		for w < len(row) && row[w] != 0 {
			w++
		}
		s.spans = append(s.spans, wordSpan{y, s.grid.getRowStart(x, y), first, w})
	}
	if len(s.spans) > spanCount {
		s.markSpans(x, s.spans[spanCount:], s.stepsAcrossRows)
		s.markStepBands(x, y, row)
	}
}

// markStepsAcrossPlanes waits for a whole plane, so that each step keeps to two regions of memory, which is much faster.
func (s *sweep) markStepsAcrossPlanes(x int) {
	s.markSpans(x, s.spans, s.stepsAcrossPlanes)
	s.spans = s.spans[:0]
}

func (s *sweep) markStepBands(x, y int, losing bitset.Slice) {
	for _, band := range s.stepBands {
		start := band.start.add(cell{x, y, 0})
		if start.x >= s.side || s.planeCount == 1 && start.y >= s.side || s.progress.addWork(2) != nil {
			return
		}
		if first := s.getFirstSolved(start.x, start.y); start.y < s.side && first < s.side {
			s.progress.work += markStepBand(s.grid.getRow(start.x, start.y)[band.start.z/laneCount:], losing, band.mask, first-band.start.z)
		}
	}
}

// markStepBand ORs a band's mask into row at the index of each losing cell, from the cell first on. It returns the work done.
func markStepBand(row, losing bitset.Slice, mask uint64, first int) (work int) {
	var carry uint64
	for w := max(first/laneCount-1, 0); w < len(row); w++ {
		marks := carry
		carry = 0
		for word := losing[w]; word != 0; word &= word - 1 {
			lane := bits.TrailingZeros64(word)
			marks |= mask << (lane & 63)
			carry |= mask >> 1 >> (^lane & 63)
		}
		row[w] |= marks & bitset.MaskFrom(first-w*laneCount)
		work += 1 + bits.OnesCount64(losing[w])/2
	}
	return work
}

// markSpans ORs some spans of plane x, shifted, into the rows that have one of these steps to them.
func (s *sweep) markSpans(x int, spans []wordSpan, steps []cell) {
	g, side, isSymmetric := s.grid, s.side, s.isSymmetric
	for _, step := range steps {
		if x+step.x >= side || s.progress.err != nil {
			return
		}
		work := 2
		for i := len(spans) - 1; i >= 0; i-- {
			y, first := spans[i].y+step.y, 0
			if isSymmetric {
				if first = y; y < x+step.x {
					break // This row and those before it hold images, which need no marks.
				}
			}
			if y < side {
				work += g.mergeShifted(g.getRowStart(x+step.x, y), first, &spans[i], step.z) / 2
			}
			work += 3
		}
		_ = s.progress.addWork(work)
	}
}

// mergeShifted ORs a span, shifted up by offset cells, into the row that starts at
// the word rowStart, from its cell first on. It returns the number of words.
func (g *bitGrid) mergeShifted(rowStart, first int, span *wordSpan, offset int) int {
	wordOffset, shift := offset>>6, uint(offset&63)
	firstWord, end := max(span.first+wordOffset, first>>6), min(span.end+wordOffset+1, g.wordsPerRow)
	if firstWord >= end {
		return 0
	}
	source, target := g.words[span.rowStart+firstWord-wordOffset:][:end-firstWord], g.words[rowStart+firstWord:][:end-firstWord]
	writable := bitset.MaskFrom(first - firstWord*laneCount)
	images := target[0] &^ writable
	if shift == 0 {
		for i, word := range source {
			target[i] |= word
		}
	} else {
		previous := g.words[span.rowStart+max(firstWord-wordOffset-1, 0)] & -boolToBit(firstWord > wordOffset)
		for i, word := range source {
			target[i] |= word<<shift | previous>>(-shift&63)
			previous = word
		}
	}
	target[0] = target[0]&writable | images
	return end - firstWord
}
