// Package automaton represents sets of tuples of natural numbers as deterministic finite automata. It knows no game.
//
// The numbers of a tuple are written one above another in a [Numeration], padded with leading zeros, and a [DFA]
// reads the columns from the most significant. Each number is a track, and each column is a symbol. In base 2,
// the pairs with x < y need two states: one for "equal so far", and an accepting one after the first column (0, 1).
//
// Such sets include the solutions of linear constraints, and are closed under the Boolean operations and existential
// quantification, so a [Builder] decides any first-order sentence about them (Büchi, Bruyère).
package automaton

import "slices"

// Dead is the target of a missing transition. No word is accepted from it.
const Dead = -1

// A DFA is a set of tuples of natural numbers. It is immutable, and always canonical:
//
//   - It accepts only greedy words.
//   - State 0 is initial, and loops on symbol 0, the column of zeros.
//   - It is minimal, and every state can reach an accepting one, except the single state of the empty set.
//   - Its states are numbered breadth first, so equal sets have equal tables.
type DFA struct {
	numeration  *Numeration
	tracks      []int // ascending
	symbolCount int
	next        []int32 // indexed by state·symbolCount + symbol
	accepting   []bool
}

// Numeration returns the system in which the numbers are written.
func (d *DFA) Numeration() *Numeration { return d.numeration }

// Tracks returns the identifiers of the tracks in ascending order, which is the order of
// the values in a tuple and of the digits in a symbol. The caller must not modify the slice.
func (d *DFA) Tracks() []int { return d.tracks }

// StateCount returns the number of states, without [Dead].
func (d *DFA) StateCount() int { return len(d.accepting) }

// SymbolCount returns the size of the alphabet: the radix to the power of the number of tracks.
func (d *DFA) SymbolCount() int { return d.symbolCount }

// Next returns the target of a transition, or [Dead]. state may be Dead.
func (d *DFA) Next(state, symbol int) int {
	if state == Dead {
		return Dead
	}
	return int(d.next[state*d.symbolCount+symbol])
}

// IsAccepting reports whether a state, which may be [Dead], accepts.
func (d *DFA) IsAccepting(state int) bool { return state != Dead && d.accepting[state] }

// Symbol returns the symbol with one digit for each track. The first track's digit is the most significant.
func (d *DFA) Symbol(digits ...int) (symbol int) {
	for _, digit := range digits {
		symbol = symbol*d.numeration.Radix() + digit
	}
	return symbol
}

// SymbolDigits is the inverse of [DFA.Symbol].
func (d *DFA) SymbolDigits(symbol int) []int {
	digits := make([]int, len(d.tracks))
	for i := range slices.Backward(digits) {
		digits[i] = symbol % d.numeration.Radix()
		symbol /= d.numeration.Radix()
	}
	return digits
}

// IsEmpty reports whether the set has no tuple.
func (d *DFA) IsEmpty() bool { return !slices.Contains(d.accepting, true) }

// Equal reports whether two automata have the same numeration, the same tracks and the same tuples.
func (d *DFA) Equal(other *DFA) bool {
	return d.numeration == other.numeration && slices.Equal(d.tracks, other.tracks) &&
		slices.Equal(d.accepting, other.accepting) && slices.Equal(d.next, other.next)
}

// Accepts reports whether the set has a tuple, given as one value for each track. A negative value is in no set.
func (d *DFA) Accepts(values ...int64) bool {
	rest := append(make([]int64, 0, 8), values...)
	length := 0
	for _, value := range values {
		if value < 0 {
			return false
		}
		length = max(length, d.numeration.Length(value))
	}
	state, radix := 0, d.numeration.Radix()
	for k := length - 1; k >= 0 && state != Dead; k-- {
		symbol, weight := 0, d.numeration.weights[k]
		for i := range rest {
			for symbol *= radix; rest[i] >= weight; rest[i] -= weight {
				symbol++
			}
		}
		state = d.Next(state, symbol)
	}
	return d.IsAccepting(state)
}

// A Step is one column of a run.
type Step struct {
	Weight int64
	Digits []int // one for each track
	State  int   // the state after the column, or Dead
}

// Trace returns the run over a tuple of non-negative values, one for each track. It has at least one step.
func (d *DFA) Trace(values ...int64) []Step {
	length := 1
	for _, value := range values {
		length = max(length, d.numeration.Length(value))
	}
	steps := make([]Step, length)
	for _, value := range values {
		for i, digit := range d.numeration.Digits(value, length) {
			steps[i].Digits = append(steps[i].Digits, digit)
		}
	}
	state := 0
	for i := range steps {
		state = d.Next(state, d.Symbol(steps[i].Digits...))
		steps[i].State = state
		steps[i].Weight = d.numeration.weights[length-1-i]
	}
	return steps
}

// A Transition is an edge between two states other than [Dead].
type Transition struct {
	From   int
	Digits []int // one for each track
	To     int
}

// Transitions returns the transitions from a state, in the order of their symbols.
func (d *DFA) Transitions(state int) []Transition {
	var transitions []Transition
	for symbol, target := range d.row(state) {
		if target != Dead {
			transitions = append(transitions, Transition{state, d.SymbolDigits(symbol), int(target)})
		}
	}
	return transitions
}

func (d *DFA) row(state int) []int32 { return d.next[state*d.symbolCount:][:d.symbolCount] }

// sumOverSymbols returns Σ coefficients[i]·digit[i] for each symbol of an alphabet with len(coefficients) tracks.
func sumOverSymbols[T int32 | int64](radix int, coefficients []T) []T {
	sums := []T{0}
	for _, coefficient := range coefficients {
		longer := make([]T, 0, len(sums)*radix)
		for _, sum := range sums {
			for digit := range radix {
				longer = append(longer, sum+T(digit)*coefficient)
			}
		}
		sums = longer
	}
	return sums
}

// strides returns what a digit 1 on each of some tracks adds to a symbol of the alphabet, or 0 for a track that it lacks.
func strides(radix int, tracks, alphabet []int) []int32 {
	result := make([]int32, len(tracks))
	stride := int32(1)
	for _, track := range slices.Backward(alphabet) {
		if i := slices.Index(tracks, track); i >= 0 {
			result[i] += stride
		}
		stride *= int32(radix)
	}
	return result
}

// mapSymbols returns, for each symbol over some tracks, the symbol with the same digits over the tracks of an alphabet.
func mapSymbols(radix int, tracks, alphabet []int) []int32 {
	return sumOverSymbols(radix, strides(radix, tracks, alphabet))
}

func mergeTracks(a, b []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
