// This file is the main loop for a sweep whose marks are all in line sets without a guard, as in most games of rays.
// Its rows are short work, and many have no free cell, so it is worth leaving out the tests for everything else.

package sweep

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

// hasOnlyLineSets reports whether solvePlaneOfLines can replace solvePlane.
func (s *sweep) hasOnlyLineSets() bool {
	return s.grid == nil && s.preimages == nil && s.positions == nil && s.guardedLineSets == nil && !s.mayOverflow()
}

func (s *sweep) solvePlaneOfLines(x int) bool {
	sorted, last := int(boolToBit(s.isSymmetric)), s.top.z
	skippedCount := 0 // of the first cells of each row, which the ray along their edge has marked
	for y := s.findOpenRow(x, sorted*x); y <= s.top.y && s.progress.err == nil; y = s.findOpenRow(x, y+1) {
		first, wordCount := sorted*y+skippedCount, len(s.losingWords)
		if first > last {
			break
		}
		z := s.findUnmarkedChunk(x, y, first, last)
		for z <= last && s.solveChunk(x, y, z) {
			z = s.findUnmarkedChunk(x, y, z+chunkCellCount, last)
		}
		if len(s.losingWords) > wordCount {
			s.markLaterRows(x, y, s.losingWords[wordCount:])
			if s.edgeLines != nil {
				skippedCount += bits.TrailingZeros64(^readWindow(s.lineBits, s.edgeLines.getOffset(x, y)+first))
			}
		}
		chunkCount := 1 + (z-first)/chunkCellCount
		if s.progress.work += 4 + chunkCount*len(s.unguardedLineSets); s.progress.work >= workPerFlush {
			if s.countsCells {
				s.progress.doneCount = s.countCellsBefore(x, y)
			}
			s.progress.flush()
		}
	}
	return s.progress.err == nil
}

// countCellsBefore returns the number of solved cells in the rows before (x, y).
func (s *sweep) countCellsBefore(x, y int) int {
	return s.countCells(cell{x - 1, s.top.y, s.top.z}) + s.countCells(cell{x, y - 1, s.top.z}) - s.countCells(cell{x - 1, y - 1, s.top.z})
}

// solveChunk adds the losing cells of s.chunk, which starts at (x, y, z), to s.losingWords. It reports whether the row can have more.
func (s *sweep) solveChunk(x, y, z int) (isOpen bool) {
	for i := range s.chunk {
		start := cell{x, y, z + i*laneCount}
		losing := ^s.chunk[i] &^ bitset.MaskFrom(s.top.z+1-start.z)
		if losing != 0 && s.isMisere {
			losing = s.filterMovable(start, losing)
		}
		if losing != 0 {
			if s.takesFromRow {
				s.losingWords = append(s.losingWords, losingWord{start, losing & -losing})
				return false
			}
			s.losingWords = append(s.losingWords, losingWord{start, losing})
		}
	}
	return true
}
