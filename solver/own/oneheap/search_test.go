package oneheap_test

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/oneheap"
)

func searchPeriod(t *testing.T, text string, maxLength int64) *oneheap.Result {
	result, err := oneheap.NewSolver(parseRules(t, text)).Search(oneheap.SearchOptions{MaxLength: maxLength}, nil)
	require.NoError(t, err, text)
	return result
}

func pow10(exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
}

func TestARuleBeyondTheTableGetsNoProvedPeriod(t *testing.T) {
	for _, text := range []string{
		"take 1; take 2 if x = 10^9 + 1",
		"take 1; take 2 if x > 10^18",
		"take 1; take 10^9",
		"take 1; take n if n = 10^8",
		"take 1; take n^9",
		"take 1; take 2 if x mod 10^9 = 999999999",
		"take 1; take 2 if x mod 30000 = 29999",
		"take 1; take 2*(x/10^6)",
		"take 1; take 2 if x*x > 10^15",
		"take 1 if 1/(x - 10^9) >= -1",
		"take 1; leave 0 if x = 10^6",
		"take 1; only x != 10^9",
		"take 1; only x mod 50000 != 49999",
		"take 1; only x*x != 10^12",
		"octal 0.77; only x != 500",
		"octal 0.77; take 3 if x > 10^6",
		"octal 0.77; take 10^9",
		"octal 0.77; split 10^6, x - 10^6",
		"octal 0.77; split n, x - n if n >= 10^5 and x - n >= 10^5",
		"octal 0.77; split n, x - 3 - n if 100000n = x",
		"octal 0.37; split n, x - 1 - n if n < 10^6",
		"octal 0.37; split n, x - 1 - n if n < 200",
		"octal 0.37; split n, x - 1 - n if n != 300 or x != 601",
		"octal 0.37; split n, x - 1 - n if n < 100 or x < 10n < 9x",
		"octal 0.37; split n, x - 1 - n if n < 100 or n mod 2 = 0",
	} {
		assert.NotEqual(t, solver.PatternProved, searchPeriod(t, text, 2000).Status, text)
	}
}

func TestARuleThatSettlesLateDelaysThePeriod(t *testing.T) {
	for text, expected := range map[string]int64{
		"take 1; take min(x/1000, 2)":             3,
		"take 1; only x != 5001":                  2,
		"take 1; take 2 if prime(x) and x < 3000": 2,
	} {
		result := searchPeriod(t, text, 9000)
		require.Equal(t, solver.PatternProved, result.Status, text)
		table := computeTable(t, parseRules(t, text), 9000)
		assert.Equal(t, expected, result.Period, text)
		assert.GreaterOrEqual(t, result.Proof.Threshold, int64(1999), text)
		for size := range int64(len(table)) {
			require.Equal(t, table[size], result.At(size), "%s at %d", text, size)
		}
		assert.NotEqual(t, table[result.Preperiod-1], table[result.Preperiod-1+result.Period], "the preperiod of %s is the least", text)
	}
}

func TestEverySpellingOfAnOctalGameHasItsCode(t *testing.T) {
	for code, spellings := range map[string][]string{
		"0.77": {
			"split n, x - 1 - n; split x - 2 - n, n",
			"split n, x - 1 - n if 2n <= x; split n, x - 2 - n if n < 100 or 10n > x",
			"split n, m if 1 <= x - n - m <= 2",
			"split n, x - m - n if m in {1, 2}",
			"octal 0.07; split 2n, x - 1 - 2n; split 2n + 1, x - 2 - 2n",
			"octal 0.07; split n, x - 1 - n if n <= 5; split n, x - 1 - n if 5 < n",
			"octal 0.07; split n, x - 1 - n if x mod 2 = 0; split n, x - 1 - n if x mod 2 = 1",
		},
		"0.137": {"leave 0 if x = 1; take 2; split n, x - 3 - n"},
		"4.3":   {"take 1; split n, x - n"},
		"0.071": {"split n, x - 2 - n; take 3 if x = 3"},
	} {
		for _, text := range spellings {
			assert.Equal(t, code, searchPeriod(t, text, 2000).Proof.OctalCode, text)
		}
	}
}

func TestAConjectureSaysWhyItHasNoProof(t *testing.T) {
	for text, reason := range map[string]string{
		"take 1; take 2 if x = 10^9 + 1; heaps 2": `line 1, "take 2 if x = 10^9 + 1", still depends on x`,
		"take 2n + 1; heaps 2":                    "has no bound",
		"octal 0.77; only x != 10^9":              "rules out Guy and Smith",
	} {
		s, result := search(t, text)
		assert.Equal(t, solver.PatternConjectured, result.Status, text)
		assert.Contains(t, result.Reason, reason)
		assert.Equal(t, solver.MethodConjecture, result.Method())
		assert.ErrorIs(t, s.CheckRange(game.Of(oneheap.Limit+1)), solver.ErrBound, "a conjecture lifts no limit")
	}
}

func TestGuesses(t *testing.T) {
	refute := func(size int64, loses bool) solver.GuessVerdict {
		return solver.GuessVerdict{Status: solver.GuessRefuted, Counterexample: game.Of(size), CounterexampleLoses: loses}
	}
	for guess, expected := range map[string]solver.GuessVerdict{
		"x mod 7 in {0, 2}":                                      {Status: solver.GuessProved},
		"x mod 14 in {0, 2, 7, 9}":                               {Status: solver.GuessProved},
		"x mod 7 = 0":                                            refute(2, true),
		"x mod 7 in {0, 2} or x = 10^15":                         refute(1e15, false),
		"x mod 7 in {0, 2} and x < 7*10^15":                      refute(7e15, true),
		"x mod 7 in {0, 2} and x/2 < 4*10^18":                    {Status: solver.GuessRefuted, IsOutOfRange: true},
		"x mod 7 in {0, 2} and (x*x mod 7 = 0 or x*x mod 7 = 4)": {Status: solver.GuessAgrees},
	} {
		_, result := search(t, "take {1, 3, 4}; guess "+guess)
		assert.Equal(t, expected, *result.Guess, guess)
	}
}

func TestCountsAtLongBounds(t *testing.T) {
	// The losing heaps of take 1 are the even ones.
	for count, expected := range map[string]string{
		"x > 10^18":                      "499999999999500000000000000000",
		"x <= 10^18 and x mod 3 = 0":     "166666666666666667",
		"x/1000 mod 2 = 1 and x < 10^12": "250000000000",
	} {
		s, result := search(t, "take 1; count "+count)
		total, err := s.SumPattern(result, pow10(30), nil)
		require.NoError(t, err, count)
		assert.Equal(t, expected, total.Count.String(), count)
	}
	s, result := search(t, "take 1\ncount x > 0\ncount prime(x)")
	assert.ErrorContains(t, s.CheckPatternBound(result, pow10(8)), "line 3")
	total, err := s.SumPattern(result, big.NewInt(1000), nil)
	require.NoError(t, err)
	assert.Equal(t, [3]string{"1", "2", "167"}, formatTotal(total, 0))
}

func TestTotalsPastTheLimitOnDigitsAreRefused(t *testing.T) {
	s, result := search(t, "take 1; heaps 100")
	total, err := s.SumPattern(result, pow10(989), nil)
	require.NoError(t, err)
	assert.Len(t, total.Sum.String(), 99_891)
	for _, exponent := range []int64{991, 1000} {
		_, err = s.SumPattern(result, pow10(exponent), nil)
		assert.ErrorContains(t, err, "100,000 digits")
	}
}

func TestValuesPastOneTransformBlock(t *testing.T) {
	// In Nim, two heaps lose if they are equal.
	total, err := oneheap.NewSolver(parseRules(t, "take n; heaps 2")).SumTable(big.NewInt(1_100_000), nil)
	require.NoError(t, err)
	assert.Equal(t, [3]string{"1100001", "1210001100000", "1210001100000"}, formatTotal(total, 0))
}

func TestMovesOfHugeHeaps(t *testing.T) {
	for _, text := range []string{"octal 0.137", "take {2, 5, 7}", "leave n if n >= x - 3"} {
		s, _ := search(t, text)
		values, err := s.GrundyUpTo(game.Of(game.SizeLimit-1), nil)
		require.NoError(t, err)
		for offset := range int64(5) {
			p := game.Of(append(slices.Repeat([]int64{game.SizeLimit - 1}, 62), 1e18+offset)...)
			list, err := s.FindWinningMoves(p, 5, nil)
			require.NoError(t, err)
			value, _ := values(p)
			assert.Equal(t, value == 0, list.Destinations == nil, text)
			for _, destination := range list.Destinations {
				value, _ := values(destination.To)
				assert.Zero(t, value, text)
				assert.NoError(t, game.CheckMove(s.Rules(), p, destination.To), text)
			}
		}
	}
	s, _ := search(t, "octal 0.137")
	assert.NoError(t, game.CheckMove(s.Rules(), game.Of(1e18), game.Of(5e17, 5e17-3)))
	assert.ErrorContains(t, game.CheckMove(s.Rules(), game.Of(1e18), game.Of(5e17, 5e17-2)), "no line")
	assert.ErrorContains(t, game.CheckMove(s.Rules(), game.Of(3, 4), game.Of(1, 2)), "only one heap")

	s, _ = search(t, "octal 4.0")
	_, err := s.Destinations(append(slices.Repeat([]int64{1}, 63), 2)...)
	assert.ErrorIs(t, err, game.ErrTooManyHeaps)
}

func TestResultsAndTablesSurviveEncoding(t *testing.T) {
	for _, text := range []string{"octal 0.77; guess x = 0", "take 1; only x != 3", "take n if 2n <= x; count x > 5"} {
		s, expected := search(t, text)
		data, err := expected.MarshalBinary()
		require.NoError(t, err)
		actual, err := oneheap.UnmarshalResult(parseRules(t, text), data)
		require.NoError(t, err)
		assert.Equal(t, []any{expected.Period, expected.Proof, expected.Guess}, []any{actual.Period, actual.Proof, actual.Guess})
		expectedTotal, _ := s.SumPattern(expected, pow10(20), nil)
		actualTotal, err := s.SumPattern(actual, pow10(20), nil)
		require.NoError(t, err)
		assert.Equal(t, formatTotal(expectedTotal, 0), formatTotal(actualTotal, 0))

		rules := parseRules(t, text)
		receiver := oneheap.NewSolver(rules)
		require.NoError(t, s.EmitSegments(0, 300, nil, receiver.AppendSegment))
		require.NoError(t, s.EmitSegments(200, 600, nil, receiver.AppendSegment))
		assert.ErrorIs(t, s.EmitSegments(700, 800, nil, receiver.AppendSegment), solver.ErrSegment)
		require.NoError(t, receiver.PrepareFor(game.Of(900), nil))
		assert.Equal(t, computeTable(t, rules, 901), receiver.Sequence().Values)
	}
}

func TestListedTotalsMatchSums(t *testing.T) {
	for _, text := range []string{"octal 0.77; count x > 2", "take n^2; only x != 4; heaps 4 unordered"} {
		s := oneheap.NewSolver(parseRules(t, text))
		visitCount := 0
		require.NoError(t, s.ListTotals(40, nil, func(bound int64, actual solver.Total) bool {
			expected, err := s.SumTable(big.NewInt(bound), nil)
			visitCount++
			return assert.NoError(t, err) && assert.Equal(t, formatTotal(expected, 0), formatTotal(actual, 0), text)
		}))
		assert.Equal(t, 40, visitCount)
	}
}

func TestErrorsEndTheTable(t *testing.T) {
	_, err := oneheap.NewSolver(parseRules(t, "take n; take 1 if 9^x > 0")).SumTable(big.NewInt(30), nil)
	assert.ErrorIs(t, err, rulebook.ErrOverflow)
	assert.ErrorContains(t, err, "(20)")

	errCancelled := errors.New("cancelled")
	for _, text := range []string{"take n/10^15", "take n if gcd(n, x) = 1", "octal 0.007", "take n^2", "take n"} {
		reportCount := 0
		_, err := oneheap.NewSolver(parseRules(t, text)).SumTable(big.NewInt(oneheap.Limit), func(float64) error {
			if reportCount++; reportCount == 3 {
				return errCancelled
			}
			return nil
		})
		assert.ErrorIs(t, err, errCancelled, text)
	}
}
