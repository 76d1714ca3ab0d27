package automaton

import (
	"math"
	"slices"
)

// Least returns the least tuple, by its largest value and then in lexicographic order.
// It returns false if there is none whose values fit an int64, or if the builder fails.
func (b *Builder) Least(d *DFA) ([]int64, bool) {
	shortest, length := b.keepShortestWords(d)
	if shortest == nil {
		return nil, false
	}
	findFirstUpTo := func(bound int64) ([]int64, bool) {
		if b.AddWork(4 * len(shortest.next)) {
			for tuple := range shortest.List(d.cube(bound)...) {
				return tuple, true
			}
		}
		return nil, false
	}
	// Bisect over the bounds that have exactly that many digits.
	limits := slices.Concat([]int64{0}, d.numeration.weights)
	low, high := limits[length], int64(math.MaxInt64)
	if length+1 < len(limits) {
		high = limits[length+1] - 1
	}
	for low < high {
		middle := low + (high-low)/2
		if _, isFound := findFirstUpTo(middle); isFound {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return findFirstUpTo(high)
}

// keepShortestWords returns an acyclic automaton, which is not canonical, of the shortest
// accepted words, and their length. It returns nil if they are longer than any int64.
func (b *Builder) keepShortestWords(d *DFA) (*DFA, int) {
	shortest := *d
	shortest.next = slices.Repeat([]int32{Dead}, len(d.next))
	// After each round, isNear holds the states that accept some word of at most this length.
	isNear, length := d.accepting, 0
	for ; !isNear[0]; length++ {
		if length == len(d.numeration.weights) || !b.AddWork(len(d.next)) {
			return nil, 0
		}
		wasNear := isNear
		isNear = slices.Clone(wasNear)
		for i, target := range d.next {
			if target != Dead && wasNear[target] && !wasNear[i/d.symbolCount] {
				shortest.next[i] = target
				isNear[i/d.symbolCount] = true
			}
		}
	}
	return &shortest, length
}
