package automaton

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWeightsAndRecurrences(t *testing.T) {
	expected := map[string][2][]int64{
		"base2":            {{2}, {1, 2, 4, 8}},
		"base3":            {{3}, {1, 3, 9, 27}},
		"base5":            {{5}, {1, 5, 25, 125}},
		"base6":            {{6}, {1, 6, 36, 216}},
		"base7":            {{7}, {1, 7, 49, 343}},
		"base10":           {{10}, {1, 10, 100, 1000}},
		"fibonacci":        {{1, 1}, {1, 2, 3, 5}},
		"pell":             {{2, 1}, {1, 3, 7, 17}},
		"tribonacci":       {{1, 1, 1}, {1, 2, 4, 7}},
		"recurrence(2,2)":  {{2, 2}, {1, 3, 8, 22}},
		"recurrence(3,1)":  {{3, 1}, {1, 4, 13, 43}},
		"recurrence(3,2)":  {{3, 2}, {1, 4, 14, 50}},
		"recurrence(3,3)":  {{3, 3}, {1, 4, 15, 57}},
		"recurrence(4,1)":  {{4, 1}, {1, 5, 21, 89}},
		"recurrence(4,-1)": {{4, -1}, {1, 4, 15, 56}},
	}
	for _, n := range Numerations() {
		assert.Equal(t, expected[n.Name()], [2][]int64{n.Recurrence(), n.Weights()[:4]}, n.Name())
		assert.False(t, n.BigWeights(len(n.Weights()) + 1)[len(n.Weights())].IsInt64(), n.Name())
		exact := Numeration{recurrence: n.recurrence, weights: n.weights[:len(n.maxWord)]}
		assert.Equal(t, fmt.Sprint(exact.BigWeights(len(n.Weights()))), fmt.Sprint(n.Weights()), n.Name())
	}
}

// The argument in linear.go assumes these properties.
func TestRecurrencesMeetTheAssumptionsOfLinearConstraints(t *testing.T) {
	for _, n := range Numerations() {
		assert.LessOrEqual(t, len(n.recurrence), maxOrder)
		assert.Less(t, n.weights[signWindow-1], int64(1<<24))
		prefixSum := int64(0)
		for _, coefficient := range n.recurrence {
			prefixSum += coefficient
			assert.Positive(t, prefixSum, n.Name())
		}
	}
}

// listWords returns the words of a length that the greedy automaton accepts from a state, in lexicographic order.
func listWords(n *Numeration, state, length int) [][]int {
	if length == 0 {
		return [][]int{{}}
	}
	var words [][]int
	for digit := range n.Radix() {
		if next := n.NextGreedyState(state, digit); next != Dead {
			for _, suffix := range listWords(n, next, length-1) {
				words = append(words, append([]int{digit}, suffix...))
			}
		}
	}
	return words
}

func TestGreedyAutomatonAcceptsTheGreedyWordsInNumericOrder(t *testing.T) {
	for _, n := range Numerations() {
		for length := 0; n.weights[length] <= 5000; length++ {
			for state := range n.GreedyStateCount() {
				words := listWords(n, state, length)
				require.Len(t, words, int(n.SuffixCount(state, length)), n.Name())
				for value, word := range words {
					require.True(t, slices.Equal(word, n.Digits(int64(value), length)), "%s: %v is not the word of %d", n.Name(), word, value)
				}
			}
		}
		for length, weight := range n.weights {
			require.Equal(t, weight, n.SuffixCount(0, length), n.Name())
		}
	}
}

func TestDigitsRoundTrip(t *testing.T) {
	for _, n := range Numerations() {
		for _, value := range []int64{0, 1, n.weights[9] - 1, n.weights[9], 1e18, math.MaxInt64} {
			digits := n.Digits(value, n.Length(value))
			assert.Equal(t, value, n.Value(digits))
			assert.Equal(t, digits, n.BigDigits(big.NewInt(value)))
		}
	}
}
