package oneheap

import (
	"slices"

	"coldmap/solver"
)

// getTotalsTable returns a table of at least this length from which the rules' totals follow. A single heap's totals
// need only to tell 0 from other values. So where it can, the table has 1 for every winning heap, which is much quicker.
func (s *Solver) getTotalsTable(length int64, progress solver.Progress) (Sequence, error) {
	b := newBuilder(s.rules)
	if !b.canSieve(length - 1) {
		return s.extendTable(length, progress)
	}
	b.meter = &meter{progress: progress}
	if _, err := b.prepareStage(int(length - 1)); err != nil {
		return Sequence{}, err
	}
	return b.sieveOutcomes(int(length))
}

// GetSearchLength returns the [SearchOptions.MaxLength] at which a search that fails adds under a fifth to a sum's time.
func (s *Solver) GetSearchLength(bound int64) int64 {
	const minLength = 4096 // It takes under a millisecond.
	divisor := int64(1)
	switch b := newBuilder(s.rules); {
	case b.canSieve(bound): // The sum cannot use the search's table, and has a much quicker one.
		divisor = 256
	case !b.hasSplit: // Looking for a period costs nearly as much as the table.
		divisor = 8
	}
	return min(bound+1, max(bound/divisor, minLength))
}

func (b *builder) canSieve(bound int64) bool {
	if b.rules.SumHeapCount > 1 || b.rules.Only != nil && b.rules.Misere {
		return false
	}
	return !slices.ContainsFunc(b.moves, func(move *compiledMove) bool {
		_, isSafe := move.variant.VariableRanges(bound)
		return move.generator != nil || !isSafe
	})
}

// sieveOutcomes lets each losing heap mark the heaps that can move to it. A heap that has no mark in its turn loses.
// The marks are bits, so the losing heaps of one word mark together.
func (b *builder) sieveOutcomes(length int) (Sequence, error) {
	amounts, outcomes, marks := b.constants.amounts, make([]uint32, length), make([]uint64, length/64+2)
	var smallAmounts uint64
	for i := 0; i < len(amounts) && amounts[i] < 64; i++ {
		smallAmounts |= 1 << amounts[i]
	}
	for start := 0; start < length; start += 64 {
		var losing uint64
		words := marks[start/64:]
		for x := start; x < min(start+64, length); x++ {
			switch isPosition, err := b.isPosition(x); {
			case err != nil:
				return Sequence{}, err
			case !isPosition:
				outcomes[x] = NoValue
			case words[0]>>(x-start)&1 != 0, b.rules.Misere && (len(amounts) == 0 || x < int(amounts[0])):
				outcomes[x] = 1
			default:
				losing |= 1 << (x - start)
				words[0] |= smallAmounts << (x - start)
			}
		}
		i := 0
		for ; losing != 0 && i < len(amounts) && int(amounts[i]) < length-start; i++ {
			pair, shift := (*[2]uint64)(words[amounts[i]>>6:]), amounts[i]&63
			pair[0] |= losing << shift
			pair[1] |= losing >> 1 >> (63 - shift)
		}
		b.meter.fraction = float64(start) / float64(length)
		if err := b.meter.addWork(128 + i); err != nil {
			return Sequence{}, err
		}
	}
	return Sequence{Values: outcomes}, nil
}
