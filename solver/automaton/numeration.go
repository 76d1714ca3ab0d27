package automaton

import (
	"math/big"
	"slices"
	"strconv"
)

// A Numeration is a positional numeration system. Numbers are written greedily, most significant
// digit first, so the numeric order of words of equal length is their lexicographic order.
//
// A system is defined by its maximal word t, an ultimately periodic sequence of digits: the first k digits
// of t are the greatest word of length k, so the weight U[k] is one more than their value. A word is greedy
// if and only if none of its suffixes is lexicographically greater than t (Parry, Bertrand-Mathis).
type Numeration struct {
	name       string
	maxWord    []int   // the preperiod of t, and one period
	preperiod  int     // the index in maxWord at which the period starts
	recurrence []int64 // U[k] = recurrence[0]·U[k−1] + recurrence[1]·U[k−2] + …
	weights    []int64 // every weight that fits an int64
}

// The numeration systems that have a conventional name.
var (
	Base2      = newBase(2)
	Base3      = newBase(3)
	Fibonacci  = newNumeration("fibonacci", 0, 1, 0)
	Pell       = newNumeration("pell", 0, 2, 0)
	Tribonacci = newNumeration("tribonacci", 0, 1, 1, 0)
)

var numerations = []*Numeration{
	Base2, Fibonacci, Pell, Base3,
	newNumeration("recurrence(2,2)", 0, 2, 1),
	newNumeration("recurrence(3,1)", 0, 3, 0),
	newNumeration("recurrence(3,2)", 0, 3, 1),
	newNumeration("recurrence(3,3)", 0, 3, 2),
	newNumeration("recurrence(4,-1)", 1, 3, 2),
	newNumeration("recurrence(4,1)", 0, 4, 0),
	Tribonacci, newBase(5), newBase(6), newBase(7), newBase(10),
}

// Numerations returns every supported system, the most commonly useful first.
func Numerations() []*Numeration { return slices.Clone(numerations) }

func newBase(base int) *Numeration { return newNumeration("base"+strconv.Itoa(base), 0, base-1) }

func newNumeration(name string, preperiod int, maxWord ...int) *Numeration {
	n := &Numeration{name: name, maxWord: maxWord, preperiod: preperiod}
	// Subtracting the definition of U[k−period] from that of U[k] cancels the periodic tail.
	period := len(maxWord) - preperiod
	for _, digit := range maxWord {
		n.recurrence = append(n.recurrence, int64(digit))
	}
	n.recurrence[period-1]++
	for i, digit := range maxWord[:preperiod] {
		n.recurrence[period+i] -= int64(digit)
	}
	for k := range maxWord {
		n.weights = append(n.weights, n.Value(maxWord[:k])+1)
	}
	// The recurrence is exact in wrapping arithmetic while its result fits, which the estimate tells.
	for {
		var weight int64
		var estimate float64
		for i, coefficient := range n.recurrence {
			previous := n.weights[len(n.weights)-1-i]
			weight += coefficient * previous
			estimate += float64(coefficient) * float64(previous)
		}
		if estimate >= 1<<63 {
			return n
		}
		n.weights = append(n.weights, weight)
	}
}

// Name returns a name such as "base2", "fibonacci" or "recurrence(3,1)".
func (n *Numeration) Name() string { return n.name }

// Radix returns the number of distinct digits.
func (n *Numeration) Radix() int { return n.maxWord[0] + 1 }

// IsBase reports whether the weights are the powers of the radix.
func (n *Numeration) IsBase() bool { return len(n.maxWord) == 1 }

// Recurrence returns the coefficients r of U[k] = r[0]·U[k−1] + r[1]·U[k−2] + ….
func (n *Numeration) Recurrence() []int64 { return slices.Clone(n.recurrence) }

// Weights returns every weight that fits an int64, from the least. The caller must not modify the slice.
func (n *Numeration) Weights() []int64 { return n.weights }

// BigWeights returns the first count weights, from the least.
func (n *Numeration) BigWeights(count int) []*big.Int {
	var weights []*big.Int
	for range count {
		weights = n.appendWeight(weights)
	}
	return weights
}

func (n *Numeration) appendWeight(weights []*big.Int) []*big.Int {
	k := len(weights)
	if k < len(n.weights) {
		return append(weights, big.NewInt(n.weights[k]))
	}
	weight := new(big.Int)
	for i, coefficient := range n.recurrence {
		term := big.NewInt(coefficient)
		weight.Add(weight, term.Mul(term, weights[k-1-i]))
	}
	return append(weights, weight)
}

// Length returns the number of digits of a non-negative value, which is 0 for the value 0.
func (n *Numeration) Length(value int64) int {
	length, isWeight := slices.BinarySearch(n.weights, value)
	if isWeight {
		length++
	}
	return length
}

// Digits returns the greedy word of a non-negative value, padded with leading zeros. length must be at least Length(value).
func (n *Numeration) Digits(value int64, length int) []int {
	digits := make([]int, length)
	for k := min(length, len(n.weights)) - 1; k >= 0; k-- {
		for ; value >= n.weights[k]; value -= n.weights[k] {
			digits[length-1-k]++
		}
	}
	return digits
}

// BigDigits returns the greedy word of a non-negative value, without leading zeros.
func (n *Numeration) BigDigits(value *big.Int) []int {
	weights := n.appendWeight(nil)
	for weights[len(weights)-1].Cmp(value) <= 0 {
		weights = n.appendWeight(weights)
	}
	rest := new(big.Int).Set(value)
	digits := make([]int, len(weights)-1)
	for i := range digits {
		for weight := weights[len(digits)-1-i]; rest.Cmp(weight) >= 0; rest.Sub(rest, weight) {
			digits[i]++
		}
	}
	return digits
}

// Value returns the value of a word, which must fit an int64 and have no more digits than there are [Numeration.Weights].
func (n *Numeration) Value(digits []int) (value int64) {
	for i, digit := range digits {
		value += int64(digit) * n.weights[len(digits)-1-i]
	}
	return value
}

// GreedyStateCount returns the number of states of the automaton of greedy words.
func (n *Numeration) GreedyStateCount() int { return len(n.maxWord) }

// NextGreedyState is the transition function of the automaton of greedy words, in which state 0 is initial and
// every state accepts. State i has just matched i digits of the maximal word. The result may be [Dead].
func (n *Numeration) NextGreedyState(state, digit int) int {
	switch {
	case digit < n.maxWord[state]:
		return 0
	case digit > n.maxWord[state]:
		return Dead
	case state+1 == len(n.maxWord):
		return n.preperiod
	}
	return state + 1
}

// SuffixCount returns the number of words of this length that can follow a prefix in a state of
// [Numeration.NextGreedyState]. Their values are 0 to that number − 1. length must be less than len(Weights()).
func (n *Numeration) SuffixCount(state, length int) int64 {
	count := int64(1)
	for k := length - 1; k >= 0; k-- {
		count += int64(n.maxWord[state]) * n.weights[k]
		state = n.NextGreedyState(state, n.maxWord[state])
	}
	return count
}
