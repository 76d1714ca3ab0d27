package rulebook

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/game"
)

// computeGrundyValues returns the values of the heaps from 0 to count − 1, by the mex rule.
func computeGrundyValues(r *Rules, count int64) (values []int64) {
	for x := range count {
		reached := map[int64]bool{}
		for _, to := range listMoves(r, x) {
			var value int64
			for _, part := range to.Sizes() {
				value ^= values[part]
			}
			reached[value] = true
		}
		var mex int64
		for reached[mex] {
			mex++
		}
		values = append(values, mex)
	}
	return values
}

func TestOneHeapGrundyValues(t *testing.T) {
	for text, expected := range map[string][]int64{
		"octal 0.77":                      {0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7}, // OEIS A002186
		"octal 0.137":                     {0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5}, // OEIS A002187
		"split n, x - n if 0 < n < x - n": {0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1}, // OEIS A002188
		"take {1, 3, 4}":                  {0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3, 2, 0, 1},
	} {
		assert.Equal(t, expected, computeGrundyValues(mustRead(t, text), 16), text)
	}
}

func TestEquivalentSpellings(t *testing.T) {
	for actual, expected := range map[string]string{
		"octal .77":                   "split n, x - 1 - n; split n, x - 2 - n",
		"octal 0·123":                 "take 1 if x = 1; take 2 if x > 2; take 3",
		"octal 4.04":                  "split n, x - n; split n, x - 2 - n if 0 < n < x - 2",
		"take {4, 1, 3, 1}":           "take 1; take 3; take 4",
		"leave {0, 2}":                "take x; take x - 2",
		"split {1, 2}, x - 4":         "split 1, x - 4; split 2, x - 4",
		"take {1, 2}, {0, 3}":         "take 1, 0; take 2, 0; take 1, 3; take 2, 3",
		"take {1, 3}, 0; any order":   "take 1, 0; take 3, 0; take 0, 1; take 0, 3",
		"take n, 0 if n not in {2,3}": "take 1, 0; take n + 4, 0",
		"take " + formatRange(2, 90) + ", " + formatRange(0, 90) + ", " + formatRange(1, 2) + "; any order": "take n + 2, m, 1; take n + 2, m, 2; any order",
		"take " + formatRange(2, 90) + ", n if n < y":                                                       "take m + 2, n if n < y",
	} {
		requireSameMoves(t, expected, actual)
	}
}

func TestSetsGiveFewVariants(t *testing.T) {
	set := formatRange(1, MaxSetSize)
	assert.Len(t, mustRead(t, "take "+set).Lines[0].Variants, MaxSetSize)
	assert.Len(t, mustRead(t, "take "+set+", "+set).Lines[0].Variants, 1)
}

func TestOnlyDoesNotJudgeEmptyPart(t *testing.T) {
	r := mustRead(t, "split n, x - 2 - n; only x > 0 and x != 2")
	assert.Equal(t, []game.Position{game.Of(1, 3), game.Of(4)}, listMoves(r, 6))
	assert.Equal(t, []game.Position{game.Of(0)}, listMoves(mustRead(t, "split n, x - 2 - n; only x > 0"), 2))
}

func TestStatementsAboutTotals(t *testing.T) {
	r := mustRead(t, "take 1; heaps 1,249 unordered; modulo 1e9 + 7; guess x mod 2 = 0")
	assert.Equal(t, []any{1, 1249, true, int64(1_000_000_007)}, []any{r.HeapCount, r.SumHeapCount, r.Unordered, r.Modulus})
	assert.Equal(t, "x mod 2 = 0", JoinConditions(r.Guess).String())
	r = mustRead(t, "split 0, x - 1; octal 0.33; misere")
	assert.Equal(t, []any{1, false, int64(0)}, []any{r.SumHeapCount, r.Unordered, r.Modulus})
}
