// This file compiles arithmetic on a linear form Σ aᵢvᵢ + c.
//
// After a prefix of the word, let L[k] be the value of Σ aᵢvᵢ if exactly k zero columns follow. L obeys the
// recurrence of the weights U, so its first few terms are a state. A column with Σ aᵢdᵢ = δ leads to
// L'[k] = L[k+1] + δ·U[k], and the form's value at the end of the word is L[0] + c.
//
// A congruence keeps L modulo its modulus. A comparison keeps L exactly, until the sign of the form is settled. Any k more
// greedy digits add at most U[k] − 1 to each vᵢ, so with A the sum of the negative aᵢ, the form is at least
// G[k] − A + c, where G[k] = L[k] + A·U[k] obeys the recurrence too. That bound is tested for the first few k. If the last of
// those terms of G are non-negative and non-decreasing, G never decreases again, and the bound holds for every k: by
// summation by parts, this needs only that every prefix sum of the recurrence's coefficients is at least 1, as it is for (4, −1).
// The unsettled states are finitely many because the dominant root of each recurrence is a Pisot number.

package automaton

import (
	"fmt"
	"maps"
	"slices"
)

// A Form is the linear form Σ Coefficients[track]·(the value on that track) + Constant.
// The automaton of a constraint on it has exactly the tracks that are keys of Coefficients.
type Form struct {
	Coefficients map[int]int64
	Constant     int64
}

const (
	maxOrder       = 3                   // of a recurrence
	signWindow     = 8                   // the number of terms of L from which the sign is settled
	termBits       = 21                  // of a term in a packed state
	maxMagnitude   = 1<<(termBits-1) - 1 // of a coefficient, a modulus or a term of a state. No arithmetic here overflows.
	maxInlineValue = 64                  // of a constant. It costs about as many states, so a greater one gets a track of its own.
)

// A prefixValue holds the first terms of L.
type prefixValue [maxOrder]int64

// alwaysNegative is beyond maxMagnitude, and stands for every prefix after which the form is negative.
var alwaysNegative = prefixValue{-maxMagnitude - 1}

func (v prefixValue) pack() (key uint64) {
	for k, term := range v {
		key |= uint64(term) & (1<<termBits - 1) << (k * termBits)
	}
	return key
}

func unpack(key uint64) (v prefixValue) {
	for k := range v {
		v[k] = int64(key>>(k*termBits)) << (64 - termBits) >> (64 - termBits)
	}
	return v
}

// extend returns the first count terms of L, and then zeros.
func (n *Numeration) extend(value prefixValue, count int) (terms [signWindow]int64) {
	for k := copy(terms[:], value[:len(n.recurrence)]); k < count; k++ {
		for i, coefficient := range n.recurrence {
			terms[k] += coefficient * terms[k-1-i]
		}
	}
	return terms
}

// appendColumn returns the prefix value after a column with Σ aᵢdᵢ = delta.
func (n *Numeration) appendColumn(value prefixValue, delta int64) (next prefixValue) {
	terms := n.extend(value, len(n.recurrence)+1)
	for k := range n.recurrence {
		next[k] = terms[k+1] + delta*n.weights[k]
	}
	return next
}

// isAlwaysPositive reports that sign·(the form) is positive after every greedy suffix.
// negativeSum is the sum of the negative coefficients of sign·(the form).
func (n *Numeration) isAlwaysPositive(terms *[signWindow]int64, sign, negativeSum, constant int64) bool {
	previous := int64(0)
	for k, term := range terms {
		bound := sign*term + negativeSum*n.weights[k]
		if bound-negativeSum+sign*constant <= 0 {
			return false
		}
		if k >= signWindow-len(n.recurrence) {
			if bound < previous {
				return false
			}
			previous = bound
		}
	}
	return true
}

// Zero returns the tuples at which the form is 0.
func (b *Builder) Zero(form Form) *DFA { return b.compare(form, false) }

// NonPositive returns the tuples at which the form is at most 0.
func (b *Builder) NonPositive(form Form) *DFA { return b.compare(form, true) }

func (b *Builder) compare(form Form, acceptsNegative bool) *DFA {
	if form.Constant < -maxInlineValue || form.Constant > maxInlineValue {
		return b.compareWithConstantTrack(form, acceptsNegative)
	}
	var negativeSum, positiveSum int64
	for _, coefficient := range form.Coefficients {
		negativeSum += min(coefficient, 0)
		positiveSum += max(coefficient, 0)
	}
	step := func(value prefixValue, delta int64) (prefixValue, bool) {
		if value == alwaysNegative {
			return value, true
		}
		value = b.numeration.appendColumn(value, delta)
		switch terms := b.numeration.extend(value, signWindow); {
		case value == prefixValue{}: // The initial state must loop on zeros, even if its sign is settled.
		case b.numeration.isAlwaysPositive(&terms, 1, negativeSum, form.Constant):
			return value, false
		case b.numeration.isAlwaysPositive(&terms, -1, -positiveSum, form.Constant):
			return alwaysNegative, acceptsNegative
		}
		b.checkMagnitudes(value[:]...)
		return value, true
	}
	return b.explore(form, step, func(value prefixValue) bool {
		return value[0] == -form.Constant || acceptsNegative && value[0] < -form.Constant
	})
}

func (b *Builder) compareWithConstantTrack(form Form, acceptsNegative bool) *DFA {
	track := 0
	for other := range form.Coefficients {
		track = max(track, other+1)
	}
	sign := form.Constant>>63 | 1
	coefficients := map[int]int64{track: sign}
	maps.Copy(coefficients, form.Coefficients)
	// One unit of the constant stays inline, so that the rest of math.MinInt64 can be negated.
	comparison := b.compare(Form{coefficients, sign}, acceptsNegative)
	return b.Exists(b.And(comparison, b.Constant(track, sign*(form.Constant-sign))), track)
}

// Divisible returns the tuples at which the form is a multiple of a positive modulus.
func (b *Builder) Divisible(form Form, modulus int64) *DFA {
	if modulus < 1 {
		b.Fail(fmt.Errorf("modulus %d is not positive", modulus))
	}
	b.checkMagnitudes(modulus)
	step := func(value prefixValue, delta int64) (prefixValue, bool) {
		value = b.numeration.appendColumn(value, delta)
		for k := range b.numeration.recurrence {
			value[k] = (value[k]%modulus + modulus) % modulus
		}
		return value, true
	}
	return b.explore(form, step, func(value prefixValue) bool { return (value[0]+form.Constant%modulus)%modulus == 0 })
}

func (b *Builder) checkMagnitudes(values ...int64) {
	for _, value := range values {
		if value < -maxMagnitude || value > maxMagnitude {
			b.Fail(fmt.Errorf("%w: the magnitude of %d exceeds %d", ErrTooLarge, value, maxMagnitude))
		}
	}
}

// explore builds the automaton whose states are prefix values. step returns false for a transition to Dead.
func (b *Builder) explore(form Form, step func(prefixValue, int64) (prefixValue, bool), isAccepting func(prefixValue) bool) *DFA {
	const workPerStep = 60
	tracks := slices.Sorted(maps.Keys(form.Coefficients))
	var coefficients []int64
	for _, track := range tracks {
		coefficients = append(coefficients, form.Coefficients[track])
	}
	b.checkMagnitudes(coefficients...)
	symbolCount, ok := b.countSymbols(tracks)
	if !ok {
		return b.Empty()
	}
	// Many symbols share a delta, so each step is computed once for each distinct delta.
	var deltas keyIndex
	deltaIndexes := make([]int32, symbolCount)
	for symbol, delta := range sumOverSymbols(b.numeration.Radix(), coefficients) {
		deltaIndexes[symbol], _ = deltas.insert(uint64(delta))
	}
	targets := make([]int32, len(deltas.keys))
	var states keyIndex
	states.insert(prefixValue{}.pack())
	g := newGraph(tracks, symbolCount)
	for state := 0; ok && state < len(states.keys); state++ {
		value := unpack(states.keys[state])
		for i, delta := range deltas.keys {
			targets[i] = Dead
			if next, isLive := step(value, int64(delta)); isLive {
				targets[i], _ = states.insert(next.pack())
			}
		}
		for symbol, i := range deltaIndexes {
			if targets[i] != Dead {
				g.addEdge(symbol, targets[i])
			}
		}
		ok = b.endState(g, isAccepting(value), symbolCount+workPerStep*len(targets)) && b.checkLimit("state count", len(states.keys), maxStateCount)
	}
	return b.restrictToGreedy(b.minimize(g))
}
