// This file marks the preimages of inverted moves.
//
// The scanner of a move gives the preimage of a losing cell as ranges of cells. A range within one row becomes bits
// of a row buffer when the sweep reaches that row. A range across rows lies on one line, so it sets that line's bit
// from its first row to its last (schedule.go). For a cone, the ranges are its facets, and after each row their cells
// set the bits of the lines along the cone's direction.

package sweep

import (
	"math/bits"
	"slices"

	"coldmap/solver/internal/bitset"
)

// A preimageMarker holds the inverted moves of a sweep.
type preimageMarker struct {
	*sweep
	layers []*preimageLayer
	// images are inverted once a row is solved. The others can mark that row, so they are inverted cell by cell.
	images, inRowImages []*invertedImage
	usedBuffers         []*lineSet // the subsumed cells of images that the current row has added to
	schedule            schedule
	// spillGrid holds the ranges that the schedule has no room for, cell by cell. It is nil until there is one.
	spillGrid *bitGrid
}

// A preimageLayer holds the marks of the inversions that have the same guard and the same cone direction.
type preimageLayer struct {
	guard         *predicate
	coneDirection cell
	coneLines     lineSet
	rowMarks      lineSet // a buffer for the current row
	hasRowMarks   bool
	tracks        []*track
}

func newPreimageMarker(s *sweep) *preimageMarker {
	m := &preimageMarker{sweep: s, schedule: newSchedule(s.planeCount * s.side)}
	for _, move := range s.inverted {
		for _, inversion := range move.inversions {
			layer, canStayInRow := m.getLayer(move.guard, inversion.coneDirection), inversion.piece.canStayInRow()
			for i, order := range s.getOrders() {
				switch image := m.newInvertedImage(inversion, order, layer); {
				case image == nil:
				case i == 0 && canStayInRow:
					m.inRowImages = append(m.inRowImages, image)
				default:
					m.images = append(m.images, image)
				}
			}
		}
	}
	return m
}

func (m *preimageMarker) getLayer(guard *predicate, coneDirection cell) *preimageLayer {
	if i := slices.IndexFunc(m.layers, func(l *preimageLayer) bool { return l.guard == guard && l.coneDirection == coneDirection }); i >= 0 {
		return m.layers[i]
	}
	layer := &preimageLayer{guard: guard, coneDirection: coneDirection, rowMarks: m.addLineSet(m.getRowLayout(), guard)}
	if layer.isCone() {
		layer.coneLines = m.addLineSet(m.getLineLayout(coneDirection), guard)
	}
	m.layers = append(m.layers, layer)
	return layer
}

func (l *preimageLayer) isCone() bool { return l.coneDirection != cell{} }

func (m *preimageMarker) markRange(t *track, r cellRange) {
	if m.isSymmetric && !canBeSorted(r.start, r.getCell(r.count-1), t.layer.coneDirection) {
		return
	}
	if m.getRowIndex(r.start) == m.schedule.currentRow {
		if r.stride.staysInRow() {
			m.markRowRange(t.layer, r.start.z, r.stride.z, r.count)
			return
		}
		m.markRowRange(t.layer, r.start.z, 1, 1)
		r.start, r.count = r.getCell(1), r.count-1
	}
	if r.count > 0 && !m.scheduleRange(t, r) {
		m.spillRange(t.layer, r)
	}
}

// canBeSorted returns false only if no cell from first to last is sorted, even when extended along a direction.
func canBeSorted(first, last, direction cell) bool {
	return (first.x <= first.y || last.x <= last.y || direction.x < direction.y) &&
		(first.y <= first.z || last.y <= last.z || direction.y < direction.z) &&
		(first.x <= first.z || last.x <= last.z || direction.x < direction.z)
}

// markRowRange marks the cells first + i·stride of the current row, for 0 ≤ i < count.
func (m *preimageMarker) markRowRange(l *preimageLayer, first, stride, count int) {
	l.hasRowMarks, m.chunkEnd = true, 0
	m.addProgression(l.rowMarks.getOffset(0, 0)+first, stride, count)
}

// addProgression sets the bits first + i·stride of lineBits, for 0 ≤ i < count.
func (m *preimageMarker) addProgression(first, stride, count int) {
	last := first + (count-1)*stride
	if m.progress.work += 4 + (last-first)/256; stride <= 1 {
		m.lineBits.AddRange(first, last)
		return
	}
	mask := repeatBits(1, stride)
	for period := bits.OnesCount64(mask) * stride; first <= last; first += period {
		m.lineBits.Merge(first, mask&^bitset.MaskFrom(last+1-first))
		m.progress.work++
	}
}

// endRow extends the cones from the facets in a row, and clears the row buffers.
func (m *preimageMarker) endRow(x, y int) {
	for _, l := range m.layers {
		if l.isCone() {
			if l.hasRowMarks {
				m.extendCone(l, &l.rowMarks, x, y)
			}
			for _, t := range l.tracks {
				if t.activeCount > 0 {
					m.extendCone(l, &t.lineSet, x, y)
				}
			}
		}
		if l.hasRowMarks {
			m.clearRowBuffer(&l.rowMarks)
			l.hasRowMarks = false
		}
	}
	for _, buffer := range m.usedBuffers {
		m.clearRowBuffer(buffer)
	}
	m.usedBuffers = m.usedBuffers[:0]
}

func (m *preimageMarker) clearRowBuffer(buffer *lineSet) {
	clear(m.lineBits[buffer.getOffset(0, 0)/laneCount:][:len(m.scratchRow)])
}

func (m *preimageMarker) extendCone(l *preimageLayer, facets *lineSet, x, y int) {
	source, target := facets.getOffset(x, y), l.coneLines.getOffset(x, y)
	words := m.lineBits[source/laneCount:][:len(m.scratchRow)+1]
	for w := range len(words) - 1 {
		if word := bitset.FunnelShift(words[w], words[w+1], uint(source)); word != 0 {
			m.lineBits.Merge(target+w*laneCount, word&^bitset.MaskFrom(m.side-w*laneCount))
		}
	}
	m.progress.work += 4 + len(words)/2
}

// spillRange marks a range in later rows cell by cell, in the sweep's own grid if that has every row.
func (m *preimageMarker) spillRange(l *preimageLayer, r cellRange) {
	if m.spillGrid == nil {
		if m.spillGrid = m.grid; m.grid == nil || m.grid.isRingBuffer() {
			m.spillGrid = newBitGrid(m.planeCount, m.side, m.side, m.isSymmetric)
		}
	}
	for i := range r.count {
		for c := r.getCell(i); c.getMax() < m.side && m.progress.addWork(8) == nil; c = c.add(l.coneDirection) {
			if c.z >= m.getFirstSolved(c.x, c.y) && l.guard.contains(c) {
				m.spillGrid.add(c)
			}
			if !l.isCone() {
				break
			}
		}
	}
}

// mergeSpilledRow ORs the spilled marks of a row, from its word firstWord on, into words.
func (m *preimageMarker) mergeSpilledRow(x, y int, words bitset.Slice, firstWord int) {
	if m.spillGrid != nil && m.spillGrid != m.grid {
		for i, marks := range m.spillGrid.getRow(x, y)[firstWord:][:len(words)] {
			words[i] |= marks
		}
	}
}
