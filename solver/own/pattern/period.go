// This file builds candidates for tables that are ultimately periodic along every axis.
// The learner needs a side of about 2p² to find the period p, where 2p shows it directly.

package pattern

import (
	"iter"
	"slices"

	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
)

const maxPeriodicStates = 1 << 16

// A period says that slice v + length of a table equals slice v, for every v from start.
type period struct{ start, length int }

func (p period) end() int { return p.start + p.length }

// reduce returns the least index of a slice that equals slice v.
func (p period) reduce(v int) int { return min(v, p.start+max(v-p.start, 0)%p.length) }

// ListPeriods yields each period that some terms end with, in ascending order, with its least preperiod.
//
// It runs the Z-algorithm on the reversed terms: matches[p] is the number of final terms that equal the term p before them.
func ListPeriods[T comparable](terms []T) iter.Seq2[int, int] {
	return func(yield func(period, preperiod int) bool) {
		last := len(terms) - 1
		matches := make([]int32, len(terms))
		boxStart, boxEnd := 0, 0
		for p := 1; p <= last; p++ {
			length := 0
			if p < boxEnd {
				length = min(int(matches[p-boxStart]), boxEnd-p)
			}
			for p+length <= last && terms[last-length] == terms[last-length-p] {
				length++
			}
			if matches[p] = int32(length); p+length > boxEnd {
				boxStart, boxEnd = p, p+length
			}
			if length > 0 && !yield(p, len(terms)-p-length) {
				return
			}
		}
	}
}

// findPeriod returns the period with the least end.
func findPeriod(sequence []uint64) period {
	best := period{0, len(sequence)}
	for length, start := range ListPeriods(sequence) {
		if p := (period{start, length}); p.end() < best.end() {
			best = p
		}
	}
	return best
}

// buildPeriodic returns a candidate in a plain base, if every axis has a period that ends in the first half of the table.
// Its state is the reduced value of each heap's prefix, since that determines the reduced value after one more digit.
func buildPeriodic(g *grid, base *automaton.Numeration) (candidate, bool) {
	periods := [3]period{{0, 1}, {0, 1}, {0, 1}}
	domain, stateCount := g.getBounds(g.side), 1
	hashes := make([]uint64, g.side)
	for axis := g.firstAxis(); axis < 3; axis++ {
		slice := domain
		slice.size[axis] = 1
		for v := 0; v < g.side && g.err == nil; v++ {
			slice.origin[axis] = v
			hashes[v] = g.hash(slice)
		}
		periods[axis] = findPeriod(hashes)
		domain.size[axis] = periods[axis].end()
		if stateCount *= domain.size[axis]; 2*domain.size[axis] > g.side || stateCount > maxPeriodicStates {
			return candidate{}, false
		}
	}
	getCell := func(state int) [3]int {
		return [3]int{state / domain.size[2] / domain.size[1], state / domain.size[2] % domain.size[1], state % domain.size[2]}
	}
	next := func(state, symbol int) (target int) {
		stride := 1
		for axis, value := range slices.Backward(new(getCell(state))[:]) {
			target += stride * periods[axis].reduce(value*base.Radix()+symbol%base.Radix())
			stride *= domain.size[axis]
			symbol /= base.Radix()
		}
		return target
	}
	b := automaton.NewBuilder(base, g.meter)
	d := b.FromFunc(prover.HeapTracks(g.heapCount), stateCount, next, func(state int) bool { return g.loses(getCell(state)) })
	return candidate{d, SourcePeriod, int64(slices.Max(domain.size[:]))}, b.Err() == nil
}
