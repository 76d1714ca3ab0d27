// This file computes the Grundy sequence. The value of a heap is the mex of its options' values, and the value of
// an option with two heaps is the xor of theirs. Each move is compiled to the quickest generator that fits it:
//
//	constants   a list of amounts that do not depend on the heap    take n^2
//	families    progressions of sizes, from the linear form          take n if 2n <= x; split n, x - n
//	evaluated   any other move with at most one counter              take n if x mod n = 0
//	plain       the definition in package rulebook                   two counters, or values that may overflow

package oneheap

import (
	"bytes"
	"math"
	"math/bits"

	"coldmap/game"
	"coldmap/game/rulebook"
)

// Limit is the maximum heap in a table.
const Limit = 10_000_000

// NoValue is the entry of a size that only excludes.
const NoValue = 1 << 31

// groupSize is the number of options that an inner loop handles in one step. A step costs much in WebAssembly.
const groupSize = 8

// A generator finds some of the options of each heap.
type generator interface {
	// prepare is called before the heaps up to bound are computed.
	prepare(b *builder, bound int) error
	// addOptions adds the options of the heap len(b.values) to b.
	addOptions(b *builder) error
}

// A builder extends the Grundy sequence of some rules.
type builder struct {
	rules         *rulebook.Rules
	meter         *meter
	values        []uint32
	narrow        [2][]uint16 // copies of values for the smaller and the larger parts of splits
	hasSplit      bool
	maxValue      uint32
	moves         []*compiledMove
	constants     constantGenerator
	windowEntries int // in the windows of all generators

	// The options of the current heap are the values with seen[value] == stamp, those with reached[value] == 1,
	// those in the windows, and the splits.
	seen    []uint16
	stamp   uint16
	reached []uint8
	windows []*window
	splits  []progression
	sparse  sparseSpace
}

// A compiledMove is one variant of a line, with its generator.
type compiledMove struct {
	variant   *rulebook.Line
	generator generator // nil if the amounts do not depend on the heap
}

func newBuilder(rules *rulebook.Rules) *builder {
	b := &builder{rules: rules, hasSplit: HasSplit(rules)}
	for _, line := range rules.Lines {
		for _, variant := range line.Variants {
			b.moves = append(b.moves, &compiledMove{variant, compileMove(variant)})
		}
	}
	return b
}

// resume makes a new builder continue from the first values.
func (b *builder) resume(values []uint32) {
	b.values = values
	for _, value := range values {
		b.maxValue = max(b.maxValue, value&^NoValue)
	}
}

func isHeapIndependent(variant *rulebook.Line) bool {
	return !variant.IsSplit && !variant.Uses.Has(rulebook.X)
}

func compileMove(variant *rulebook.Line) generator {
	if isHeapIndependent(variant) && variant.Uses == 0 {
		return nil
	}
	if families, ok := compileFamilies(variant); ok {
		return newFamilyGenerator(families)
	}
	switch {
	case isHeapIndependent(variant):
		return nil
	case variant.Uses&rulebook.CounterVariables == rulebook.CounterVariables:
		return plainGenerator{variant}
	}
	return newEvaluatedGenerator(variant)
}

// extend computes the values of all heaps below length. After an error, the values so far remain valid.
func (b *builder) extend(length int, meter *meter) error {
	b.meter = meter
	b.values = reserve(b.values, length)
	for len(b.values) < length {
		// The generators' lists cover a whole stage, so a short stage wastes little on moves that are too large.
		end := min(length, len(b.values)+len(b.values)/4+256)
		generators, err := b.prepareStage(end - 1)
		for err == nil && len(b.values) < end {
			meter.fraction = float64(len(b.values)) / float64(length)
			err = b.appendValue(generators)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// reserve returns entries with at least some capacity. It grows in few steps, which leave little garbage at the limit.
func reserve[T any](entries []T, capacity int) []T {
	if capacity <= cap(entries) {
		return entries
	}
	grown := 4 * cap(entries)
	if grown > Limit/2 {
		grown = Limit + groupSize
	}
	return append(make([]T, 0, max(capacity, grown)), entries...)
}

func (b *builder) prepareStage(bound int) ([]generator, error) {
	constants := &b.constants
	constants.variants = nil
	generators := []generator{constants}
	for _, move := range b.moves {
		switch _, isSafe := move.variant.VariableRanges(int64(bound)); {
		case !isSafe:
			generators = append(generators, plainGenerator{move.variant})
		case move.generator == nil:
			constants.variants = append(constants.variants, move.variant)
		default:
			generators = append(generators, move.generator)
		}
	}
	if b.hasSplit {
		b.sparse.chooseMask(b.values, b.maxValue, b.splits)
	}
	for _, g := range generators {
		if err := g.prepare(b, bound); err != nil {
			return nil, err
		}
	}
	return generators, nil
}

func (b *builder) appendValue(generators []generator) error {
	value, err := b.computeValue(generators)
	if err != nil {
		return err
	}
	if value != NoValue {
		b.maxValue = max(b.maxValue, value)
		b.sparse.add(len(b.values), value)
	}
	b.values = append(b.values, value)
	return nil
}

func (b *builder) computeValue(generators []generator) (uint32, error) {
	if err := b.meter.addWork(8 * len(generators)); err != nil {
		return 0, err
	}
	if isPosition, err := b.isPosition(len(b.values)); !isPosition {
		return NoValue, err
	}
	b.resetOptions()
	for _, g := range generators {
		if err := g.addOptions(b); err != nil {
			return 0, err
		}
	}
	if err := b.meter.addWork(b.markSplits() / loadsPerWork); err != nil {
		return 0, err
	}
	value := b.findMex()
	if value == 0 && b.rules.Misere {
		if hasMove, err := b.rules.HasMove(game.Of(int64(len(b.values))), b.meter.addWork); !hasMove {
			return 1, err
		}
	}
	return uint32(value), nil
}

// isPosition reports whether only allows a heap.
func (b *builder) isPosition(size int) (bool, error) {
	for _, line := range b.rules.Only {
		if err := b.meter.addWork(line.Cost); err != nil {
			return false, err
		}
	}
	if b.rules.Only == nil {
		return true, nil
	}
	return b.rules.IsPosition(game.Of(int64(size)))
}

func (b *builder) resetOptions() {
	// The length is a power of two, so that it holds the xor of any two values. Any uint16 is an index.
	if length := 1 << bits.Len32(b.maxValue|math.MaxUint16); len(b.seen) < length || b.stamp == math.MaxUint16 {
		b.seen = reserve(b.seen[:0], length)[:length]
		clear(b.seen)
		b.stamp = 0
	}
	b.stamp++
	b.reached, b.windows, b.splits = nil, b.windows[:0], b.splits[:0]
}

// mark records an option's value, unless that is NoValue.
func (b *builder) mark(value uint32) {
	if int64(value) < int64(len(b.seen)) {
		b.seen[value] = b.stamp
	}
}

// findUnmarked returns the least value from a given one that is not marked.
func (b *builder) findUnmarked(value int) int {
	seen, stamp := b.seen, b.stamp
	for value < len(seen) && seen[value] == stamp {
		value++
	}
	return value
}

// getSplitValue returns the value of the option with two parts, either of which may be empty.
func (b *builder) getSplitValue(first, second int64) uint32 {
	switch {
	case first == 0 && second == 0:
		return getEmptyValue(b.rules)
	case first == 0 || second == 0:
		return b.values[first+second]
	}
	return xorValues(b.values[first], b.values[second])
}

// xorValues returns a result of at least NoValue if either value is NoValue.
func xorValues(a, b uint32) uint32 { return a ^ b | a&NoValue }

// getEmptyValue returns the value of the position with no heap.
func getEmptyValue(rules *rulebook.Rules) uint32 {
	if rules.Misere {
		return 1
	}
	return 0
}

func (b *builder) findMex() int {
	for value := 0; ; {
		value = b.findUnmarked(value)
		unmarked := value
		if value < len(b.reached) {
			if offset := bytes.IndexByte(b.reached[value:], 0); offset >= 0 {
				value += offset
			} else {
				value = len(b.reached)
			}
		}
		for _, w := range b.windows {
			value = w.findMissing(value)
		}
		if value == unmarked {
			return value
		}
	}
}

// A plainGenerator enumerates the moves of a variant by their definition.
type plainGenerator struct{ variant *rulebook.Line }

var _ generator = plainGenerator{}

func (plainGenerator) prepare(*builder, int) error { return nil }

func (g plainGenerator) addOptions(b *builder) error {
	line := *g.variant
	line.Variants = []*rulebook.Line{g.variant}
	return b.rules.EachMoveOf([]*rulebook.Line{&line}, game.Of(int64(len(b.values))), b.meter.addWork, func(move rulebook.Move) bool {
		b.mark(b.getSplitValue(move.To.A, move.To.B))
		return true
	})
}
