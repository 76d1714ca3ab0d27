// This file writes the images of the losing cells of a symmetric game into the grid, before any row that reads them.
// Sparse cells are written one by one, and dense ones by transposing tiles of 64 × 64 cells.

package sweep

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

const (
	minDenseWordCount = 3  // losing cells
	minDenseTileCount = 48 // likewise
	transposeWork     = 300
)

// mirrorRow writes the images (x, z, y) of the losing cells of a row, or leaves them to mirrorTiles.
func (s *sweep) mirrorRow(x, y int, words []losingWord) {
	isRingBuffer := s.grid.isRingBuffer()
	for _, word := range words {
		if isRingBuffer {
			word.lanes &^= bitset.MaskFrom(y + s.grid.height - word.z)
		} else if word.z > y && bits.OnesCount64(word.lanes) >= minDenseWordCount {
			s.denseTiles.Add(word.z / laneCount)
			continue
		}
		for rest := word.lanes & bitset.MaskFrom(y+1-word.z); rest != 0; rest &= rest - 1 {
			s.grid.add(cell{x, word.z + bits.TrailingZeros64(rest), y})
		}
	}
}

// mirrorTiles writes the images of the dense tiles whose last solved row is lastY.
func (s *sweep) mirrorTiles(x, lastY int) {
	firstY := lastY &^ 63
	for w := range s.grid.wordsPerRow {
		if s.denseTiles.Has(w) {
			var source tile
			for y := firstY; y <= lastY; y++ {
				source[y&63] = s.grid.words[s.grid.getRowStart(x, y)+w]
			}
			// The tile has every image in these words. Storing without a load also halves the page faults.
			for i, word := range s.transpose(&source) {
				if word != 0 {
					s.grid.words[s.grid.getRowStart(x, w*laneCount+i)+firstY/laneCount] = word
				}
			}
		}
	}
	clear(s.denseTiles)
}

// mirrorPlane writes the cells (x, y, z) with z < x ≤ y, which are images of the cells (z, x, y) of earlier planes.
func (s *sweep) mirrorPlane(x int) {
	for firstZ := 0; firstZ < x; firstZ += laneCount {
		for w := x / laneCount; w < s.grid.wordsPerRow; w++ {
			var source tile
			count, mask := 0, bitset.MaskFrom(x-w*laneCount)
			for i := range min(laneCount, x-firstZ) {
				source[i] = s.grid.words[s.grid.getRowStart(firstZ+i, x)+w] & mask
				count += bits.OnesCount64(source[i])
			}
			if s.progress.work += laneCount; count >= minDenseTileCount {
				for i, word := range s.transpose(&source) {
					if word != 0 {
						s.grid.words[s.grid.getRowStart(x, w*laneCount+i)+firstZ/laneCount] |= word
					}
				}
				continue
			}
			for i := 0; count > 0; i++ {
				for word := source[i]; word != 0; word, count = word&(word-1), count-1 {
					s.grid.add(cell{x, w*laneCount + bits.TrailingZeros64(word), firstZ + i})
				}
			}
		}
	}
}

func (s *sweep) transpose(t *tile) *tile {
	bitset.Transpose((*[laneCount]uint64)(t))
	s.progress.work += transposeWork
	return t
}
