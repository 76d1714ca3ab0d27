// Package segment writes and reads the header of a segment: a span of a table, serialized to travel
// from a worker to the page. The header lets a table reject any segment but its next one:
//
//	the CRC-32 of the game's rules as text (4 bytes), the start of the span (8), and its end (8)
package segment

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"coldmap/solver"
)

// HeaderSize is the length of a header in bytes.
const HeaderSize = 20

// ErrMalformed is the error for a segment that cannot be decoded.
var ErrMalformed = fmt.Errorf("%w: malformed data", solver.ErrSegment)

// AppendHeader appends the header of a segment that spans from start up to, but not including, end.
func AppendHeader(data []byte, rulesText string, start, end int64) []byte {
	data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE([]byte(rulesText)))
	data = binary.LittleEndian.AppendUint64(data, uint64(start))
	return binary.LittleEndian.AppendUint64(data, uint64(end))
}

// ReadHeader returns the end of a segment's span, which is at least start, and the bytes after
// its header. It is an error if the header has other rules than rulesText or another start.
func ReadHeader(data []byte, rulesText string, start int64) (end int64, body []byte, err error) {
	if len(data) < HeaderSize {
		return 0, nil, ErrMalformed
	}
	actualStart, end := int64(binary.LittleEndian.Uint64(data[4:])), int64(binary.LittleEndian.Uint64(data[12:]))
	switch {
	case binary.LittleEndian.Uint32(data) != crc32.ChecksumIEEE([]byte(rulesText)):
		return 0, nil, fmt.Errorf("%w: it belongs to another game", solver.ErrSegment)
	case actualStart != start:
		return 0, nil, fmt.Errorf("%w: it starts at %d, and the table ends at %d", solver.ErrSegment, actualStart, start)
	case end < start:
		return 0, nil, ErrMalformed
	}
	return end, data[HeaderSize:], nil
}
