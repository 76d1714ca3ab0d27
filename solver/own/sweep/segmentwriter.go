package sweep

import (
	"encoding/binary"
	"math/bits"

	"coldmap/solver/internal/segment"
)

// A segmentWriter emits the cells of a sweep that a table with the side from lacks.
type segmentWriter struct {
	*sweep
	emit                           func([]byte) error
	data                           []byte
	from, emittedSide, reportCount int // reportCount is that of the progress at the last segment
}

func emitPass(s *sweep, from int, emit func([]byte) error) {
	w := &segmentWriter{sweep: s, emit: emit, from: from, emittedSide: from, reportCount: s.progress.reportCount}
	w.data = append(make([]byte, segment.HeaderSize), byte(boolToBit(s.isSymmetric)))
	onRow := w.writeRow
	if s.isSparse {
		s.onLosing, onRow = w.writeCells, w.endSparseRow
	}
	if s.run(onRow) == nil {
		w.flushIfDue(s.side)
	}
}

// flushIfDue is called when every position is written whose first heap is below solvedSide, and so are the square and the cube up to that.
func (w *segmentWriter) flushIfDue(solvedSide int) {
	solvedSide = max(solvedSide, w.from)
	isDue := solvedSide > w.emittedSide && w.progress.reportCount >= w.reportCount+reportsPerSegment
	if w.progress.err == nil && (isDue || len(w.data) >= maxSegmentBytes || solvedSide == w.side) {
		segment.AppendHeader(w.data[:0], w.rules.Text, int64(w.emittedSide), int64(solvedSide))
		w.progress.setError(w.emit(w.data))
		w.data, w.emittedSide, w.reportCount = w.data[:segment.HeaderSize+1], solvedSide, w.progress.reportCount
	}
}

// endSparseRow keeps the segments regular where rows are slow, and a batch of losing words would take long to fill.
func (w *segmentWriter) endSparseRow(x, y int) bool {
	w.reportLosing()
	w.flushIfDue(w.getFirstHeap(x, y))
	return true
}

func (w *segmentWriter) getFirstHeap(x, y int) int {
	if w.rules.HeapCount == 2 {
		return y
	}
	return x
}

func (w *segmentWriter) writeRow(x, y int) bool {
	if x > y && w.isSymmetric {
		return true
	}
	w.flushIfDue(w.getFirstHeap(x, y))
	row, first := w.grid.getRow(x, y), 0
	if max(x, y) < w.from {
		first = w.from / laneCount
	}
	for i := first; i < len(row); i++ {
		if row[i] != 0 {
			w.writeRecord(x, y, i, row[i])
		}
	}
	w.progress.work += len(row) / 4
	return w.progress.err == nil
}

// writeCells writes some losing cells one by one, with those of their images that a table stores.
func (w *segmentWriter) writeCells(words []losingWord) {
	for _, word := range words {
		w.flushIfDue(w.getFirstHeap(word.x, word.y))
		for rest := word.lanes; rest != 0; rest &= rest - 1 {
			c := word.getLane(bits.TrailingZeros64(rest))
			if c.getMax() < w.from {
				continue
			}
			w.writeCell(c.x, c.y, c.z)
			if w.isSymmetric {
				w.writeCell(c.x, c.z, c.y)
			}
			if w.isSymmetric && w.rules.HeapCount == 3 {
				w.writeCell(c.y, c.z, c.x)
			}
		}
	}
}

func (w *segmentWriter) writeCell(x, y, z int) { w.writeRecord(x, y, z/laneCount, 1<<(z%laneCount)) }

func (w *segmentWriter) writeRecord(x, y, index int, word uint64) {
	w.data = binary.LittleEndian.AppendUint32(w.data, uint32(x|y<<16))
	w.data = binary.LittleEndian.AppendUint16(w.data, uint16(index))
	w.data = binary.LittleEndian.AppendUint64(w.data, word)
	w.progress.work += 7
}
