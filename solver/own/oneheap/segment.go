package oneheap

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"

	"coldmap/game"
	"coldmap/solver"
)

// appendValues encodes each value as a varint: 0 for NoValue, and otherwise the value plus 1.
func appendValues(data []byte, values []uint32) []byte {
	for _, value := range values {
		code := uint64(value) + 1
		if value == NoValue {
			code = 0
		}
		data = binary.AppendUvarint(data, code)
	}
	return data
}

// decodeValues appends the values that appendValues encoded.
func decodeValues(values []uint32, data []byte) ([]uint32, error) {
	for len(data) > 0 {
		code, length := binary.Uvarint(data)
		if length <= 0 || code > NoValue {
			return nil, errors.New("invalid Grundy value")
		}
		value := uint32(code - 1)
		if code == 0 {
			value = NoValue
		}
		values, data = append(values, value), data[length:]
	}
	return values, nil
}

// EmitSegments computes the table, and emits the segments that extend another solver's table from one length to another.
func (s *Solver) EmitSegments(from, to int64, progress solver.Progress, emit func([]byte) error) error {
	if err := solver.CheckBound("the length of a table", big.NewInt(to), big.NewInt(Limit+1)); err != nil {
		return err
	}
	const maxSegmentLength = 1 << 18
	for start, end := max(from, 0), int64(0); start < to; start = end {
		end = min(to, start+min(start/8+4096, maxSegmentLength))
		table, err := s.extendTable(end, progress.Between(float64(start)/float64(to), float64(end)/float64(to)))
		// The heaps before a value past 64 bits are still of use.
		if end = min(end, table.Extent()); start < end && (err == nil || errors.Is(err, game.ErrOverflow)) {
			err = errors.Join(err, emit(appendValues(binary.AppendUvarint(nil, uint64(start)), table.Values[start:end])))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// AppendSegment extends the table by a segment from [Solver.EmitSegments], which must not start past the table's end.
func (s *Solver) AppendSegment(segment []byte) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	start, headerLength := binary.Uvarint(segment)
	if headerLength <= 0 || start > uint64(len(s.table)) {
		return fmt.Errorf("%w: it starts at %d, and the table has %d values", solver.ErrSegment, start, len(s.table))
	}
	values, err := decodeValues(nil, segment[headerLength:])
	if err != nil {
		return fmt.Errorf("%w: %w", solver.ErrSegment, err)
	}
	s.table = append(reserve(s.table, int(start)+len(values)), values[min(len(s.table)-int(start), len(values)):]...)
	s.builder = nil
	return nil
}
