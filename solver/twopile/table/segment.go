// A table travels as segments, at about a byte per pair.
//
//	segment  a header (see package segment), the reach (8 bytes), each beam's slope (8), then batches
//	batch    for each beam, 16 leaves of 256 columns (see leaf.go)

package table

import (
	"encoding/binary"
	"slices"

	"coldmap/game"
	"coldmap/solver/internal/segment"
	"coldmap/solver/twopile/internal/greedy"
)

const (
	batchLeaves    = greedy.BatchColumns / leafColumns
	segmentBatches = 64
)

var littleEndian = binary.LittleEndian

// A header is what a segment says before its batches.
type header struct {
	start, end int64 // the segment holds the columns start ≤ a < end
	reach      int64
	slopes     []int64
}

// appendTo encodes the header of a game's segment.
func (h header) appendTo(data []byte, rules game.TwoPile) []byte {
	data = segment.AppendHeader(data, rules.String(), h.start, h.end)
	for _, n := range append([]int64{h.reach}, h.slopes...) {
		data = littleEndian.AppendUint64(data, uint64(n))
	}
	return data
}

// readHeader undoes [header.appendTo] for the table's next segment, and returns the batches too.
func (t *Table) readHeader(data []byte) (header, []byte, error) {
	end, body, err := segment.ReadHeader(data, t.rules.String(), t.Columns())
	if err != nil {
		return header{}, nil, err
	}
	numbers := make([]int64, 1+greedy.BeamsOf(t.rules).Len())
	if end == t.Columns() || len(body) < 8*len(numbers) {
		return header{}, nil, segment.ErrMalformed
	}
	for i := range numbers {
		numbers[i] = int64(littleEndian.Uint64(body[8*i:]))
	}
	return header{start: t.Columns(), end: end, reach: numbers[0], slopes: numbers[1:]}, body[8*len(numbers):], nil
}

// splitBatches cuts what follows a header into batches, each of so many leaves.
func splitBatches(data []byte, leaves int) ([][]byte, error) {
	var batches [][]byte
	for len(data) > 0 {
		end := 0
		for range leaves {
			l := leaf(data[end:])
			if !l.isWhole() {
				return nil, segment.ErrMalformed
			}
			end += l.size()
		}
		batches = append(batches, data[:end])
		data = data[end:]
	}
	return batches, nil
}

// Append adds a copy of the next of the game's [Segments]. It refuses any other
// segment with an error that wraps [solver.ErrSegment], and then the table is unchanged.
func (t *Table) Append(data []byte) error {
	h, body, err := t.readHeader(data)
	if err != nil {
		return err
	}
	body = slices.Clone(body)
	batches, err := splitBatches(body, len(h.slopes)*batchLeaves)
	if err != nil {
		return err
	}
	if h.start+int64(len(batches))*greedy.BatchColumns != h.end {
		return segment.ErrMalformed
	}

	if t.beams == nil {
		for _, slope := range h.slopes {
			t.beams = append(t.beams, newBeamIndex(slope))
		}
	}
	for _, batch := range batches {
		t.addBatch(batch)
	}
	for i := range t.beams {
		t.beams[i].updateTree()
	}
	t.reach = h.reach
	t.bytes += int64(cap(body))
	return nil
}

func (t *Table) addBatch(batch []byte) {
	offset := 0
	for i := range t.beams {
		for range batchLeaves {
			l := leaf(batch[offset:])
			t.beams[i].add(l, offset)
			offset += l.size()
		}
	}
	t.batches = append(t.batches, batch)
}
