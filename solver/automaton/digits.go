// This file holds the sets that are defined by their digits.

package automaton

import (
	"fmt"
	"math/bits"
)

// Constant returns the set that has one value on one track. It is empty if the value is negative.
func (b *Builder) Constant(track int, value int64) *DFA {
	digits := b.numeration.Digits(value, b.numeration.Length(value))
	next := func(state, digit int) int {
		switch {
		case state == 0 && digit == 0:
			return 0
		case state < len(digits) && digit == digits[state]:
			return state + 1
		}
		return Dead
	}
	return b.tabulate([]int{track}, len(digits)+1, next, func(state int) bool { return value >= 0 && state == len(digits) })
}

// XorZero returns the tuples over some distinct tracks whose bitwise xor is 0. It needs [Base2].
func (b *Builder) XorZero(tracks ...int) *DFA {
	if b.numeration != Base2 {
		b.Fail(fmt.Errorf("%w: xor in %s", ErrNumeration, b.numeration.name))
	}
	next := func(_, symbol int) int {
		if bits.OnesCount(uint(symbol))%2 != 0 {
			return Dead
		}
		return 0
	}
	return b.Rename(b.tabulate(mergeTracks(tracks, nil), 1, next, func(int) bool { return true }), tracks...)
}

// Logarithm returns the k ≥ 1 for which base is the k-th power of the radix of a plain base, or 0 if there is none.
func (n *Numeration) Logarithm(base int64) int {
	if k := n.Length(base) - 1; n.IsBase() && k > 0 && n.weights[k] == base {
		return k
	}
	return 0
}

// Powers returns the set of 1, base, base², … on one track. It needs a [Numeration.Logarithm] of base.
func (b *Builder) Powers(track int, base int64) *DFA {
	period := b.numeration.Logarithm(base)
	if period == 0 {
		b.Fail(fmt.Errorf("%w: powers of %d in %s", ErrNumeration, base, b.numeration.name))
	}
	// State s ≥ 1 has read the digit 1, and then s − 1 zeros modulo the period.
	next := func(state, digit int) int {
		switch {
		case state == 0 && digit <= 1:
			return digit
		case digit == 0:
			return state%period + 1
		}
		return Dead
	}
	return b.tabulate([]int{track}, period+1, next, func(state int) bool { return state == 1 })
}
