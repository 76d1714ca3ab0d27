// This file solves one row: it finds the words with free cells, and then marks what their losing cells win.

package sweep

import (
	"coldmap/solver/internal/bitset"
)

// solveRow solves the cells of a row from first on, and leaves only the losing ones in the grid.
func (s *sweep) solveRow(x, y, first int) {
	row := s.scratchRow
	if s.grid != nil {
		row = s.grid.getRow(x, y)
		s.markStepsFromImages(row, first)
	}
	firstWord := first / laneCount
	images := row[firstWord] &^ bitset.MaskFrom(first%laneCount)
	low, high := first, s.top.z
	if s.positions != nil && !s.positionsMayOverflow {
		firstPosition, lastPosition := s.positions.getRowBounds(x, y)
		low, high = max(low, firstPosition), min(high, lastPosition)
	}
	w, wordCount := firstWord, len(s.losingWords)
	if low <= high && s.isRowOpen(x, y) {
		w = low / laneCount
		clear(row[firstWord:w])
		// Marks on the cells outside the bounds spare the loop a mask.
		lastWord := high / laneCount
		row[w] |= ^bitset.MaskFrom(low % laneCount)
		row[lastWord] |= bitset.MaskFrom(high%laneCount + 1)
		if s.preimages != nil {
			s.preimages.mergeSpilledRow(x, y, row[w:lastWord+1], w)
		}
		s.row = row
		if s.chunkEnd = 0; s.guardedLineSets != nil {
			s.selectGuardedRow(x, y, low)
		}
		for _, p := range s.pullers {
			p.nextWord, p.finalCount = 0, 0
		}
		s.progress.work += 4 + (lastWord-w)*(3+len(s.unguardedLineSets)+3*len(s.lineIntervals))/6
		for isOpen := true; isOpen; w++ {
			if w, s.free = s.findFreeWord(x, y, row[:lastWord+1], w); s.free == 0 {
				break
			}
			row[firstWord] |= images
			s.start = cell{x, y, w * laneCount}
			if losing := s.solveWord(); losing != 0 {
				s.losingWords = append(s.losingWords, losingWord{s.start, losing})
				if isOpen = !s.takesFromRow; s.grid != nil {
					solved := row[w] | losing
					if s.stepsAlongRow != nil {
						s.markStepsAlongRow(row, first, s.start.z, losing)
					}
					row[w] = solved
				}
			}
		}
	}
	clear(row[w:])
	row[firstWord] |= images
	if len(s.losingWords) > wordCount {
		s.markLaterRows(x, y, s.losingWords[wordCount:])
	}
}

// markLaterRows marks the preimages of the losing cells of a solved row in later rows.
func (s *sweep) markLaterRows(x, y int, words []losingWord) {
	const batchSize = 256
	if s.grid != nil && s.isSymmetric {
		s.mirrorRow(x, y, words)
	}
	for i := range s.immediateRays {
		for _, word := range words {
			s.markRayWord(&s.immediateRays[i], word.cell, word.lanes)
		}
	}
	if s.rayBits.indexCount > 0 || s.sparseSteps != nil {
		s.markSparseCells(words)
	}
	if s.preimages != nil {
		s.preimages.markRow(words)
	}
	if len(s.losingWords) >= batchSize {
		s.reportLosing()
	}
}

func (s *sweep) reportLosing() {
	if s.onLosing != nil {
		s.onLosing(s.losingWords)
	}
	s.losingWords = s.losingWords[:0]
}
