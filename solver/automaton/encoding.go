package automaton

import (
	"encoding"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

var (
	_ encoding.BinaryAppender    = (*DFA)(nil)
	_ encoding.BinaryUnmarshaler = (*DFA)(nil)
)

// ErrMalformed is wrapped by the error for bytes that do not encode a DFA.
var ErrMalformed = errors.New("malformed automaton")

// AppendBinary appends a sequence of unsigned varints: the numeration's index, the track count, the tracks and the state
// count. Then each state has 2·(its transition count) + (1 if it accepts), and the symbol and the target of each transition.
func (d *DFA) AppendBinary(data []byte) ([]byte, error) {
	write := func(values ...int) {
		for _, value := range values {
			data = binary.AppendUvarint(data, uint64(value))
		}
	}
	write(slices.Index(numerations, d.numeration), len(d.tracks))
	write(d.tracks...)
	write(d.StateCount())
	var fields []int
	for state, isAccepting := range d.accepting {
		fields = fields[:0]
		for symbol, target := range d.row(state) {
			if target != Dead {
				fields = append(fields, symbol, int(target))
			}
		}
		header := len(fields)
		if isAccepting {
			header++
		}
		write(header)
		write(fields...)
	}
	return data, nil
}

// UnmarshalBinary decodes the output of [DFA.AppendBinary] into a new DFA. Whatever the data, the result is canonical.
func (d *DFA) UnmarshalBinary(data []byte) error {
	b := NewBuilder(Base2, nil)
	read := func(field string, low, high int) int {
		value, size := binary.Uvarint(data)
		if size <= 0 || value < uint64(low) || value > uint64(high) {
			b.Fail(fmt.Errorf("%s is missing or not between %d and %d", field, low, high))
			return low
		}
		data = data[size:]
		return int(value)
	}
	b.numeration = numerations[read("numeration", 0, len(numerations)-1)]
	var tracks []int
	track := -1
	for range read("track count", 0, 14) {
		track = read("track", track+1, math.MaxUint16)
		tracks = append(tracks, track)
	}
	symbolCount, _ := b.countSymbols(tracks)
	stateCount := read("state count", 1, maxStateCount)
	g := newGraph(tracks, symbolCount)
	for state := 0; state < stateCount && b.err == nil; state++ {
		header, symbol := read("state header", 0, 2*symbolCount+1), -1
		for range header / 2 {
			symbol = read("symbol", symbol+1, symbolCount-1)
			g.addEdge(symbol, int32(read("target", 0, stateCount-1)))
		}
		b.endState(g, header%2 == 1, 0)
	}
	if b.err == nil && (len(data) > 0 || !slices.Contains(g.edgesFrom(0), edge{})) {
		b.Fail(errors.New("bytes follow the last state, or state 0 does not loop on symbol 0"))
	}
	decoded := b.restrictToGreedy(b.minimize(g))
	if b.err != nil {
		return fmt.Errorf("%w: %w", ErrMalformed, b.err)
	}
	*d = *decoded
	return nil
}
