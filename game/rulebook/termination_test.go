package rulebook

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestCounterBounds(t *testing.T) {
	for _, amounts := range []string{
		"n - 5, 0", "2^n, 0", "n + m, 0", "n(n + 1)/2, 0", "n*y, 0", "(n + 1)(m + 1), 0", "3(n - 5) + 2, 0", "(n + x)^2, 0", "2^(n - 3), 0",
		"n*y, n*x*y", "n(x + 1), 7", "n + x mod 3, 0", "n + abs(x - y), 0", "n*2^m, m", "n - m, n + m", "n + -2, 0", "n*n, 0", "x*y*n, 0", "n*max(x, 1), 0",
		"n - x, 0", "x - n, 0", "n + (x - y), 0", "n - m, 0 if m < 3", "1, 0 if 3n <= y", "n - m, m - n + 1 if n < x", "(x - n)/2, 0", "min(n, 5), 0 if n <= y", "n*m, 0 if n + m < x",
	} {
		mustRead(t, "take "+amounts)
	}
	for _, amounts := range []string{
		"n - m, 0", "n*m, 0", "n/x, 0", "n mod 5, 0", "min(n, 5), 0", "1^n, 0", "n^0, 0", "x^n, 0", "(n - 5)^2, 0",
		"(n - 5)*y, 0", "n*y, 1", "n*y + 1, 0", "n*y, m*x", "n*min(x, y), 0", "n, m*n", "n - m, m - n + 1", "1, 0 if n < 3 or x > 5", "1, 0 if n < m",
	} {
		_, err := Read("take " + amounts)
		assert.ErrorContains(t, err, "nothing bounds", amounts)
	}
	mustRead(t, "leave x, n*y")
	mustRead(t, "leave x - n^2, y - m")
	_, err := Read("leave n*y, y")
	assert.ErrorContains(t, err, "nothing bounds")
}

// TestBoundedCountersLoseNoMove compares the enumeration of generated lines with loops that run far past the limits of their counters.
func TestBoundedCountersLoseNoMove(t *testing.T) {
	amounts := rapid.SampledFrom([]string{"x - n", "n - m", "1", "0", "2n - 3m", "(y - m)/2", "n - y", "m - x + 2", "n mod 3", "min(n, m)", "max(n, y) - m", "n/3 - m"})
	conditions := rapid.SampledFrom([]string{"n <= 2x", "m < 3", "3m <= x + y + 2", "n + m = y", "m < n", "2n = x + 1", "n in {1, 9}", "(n < 4 or n = y)", "m/2 < y", "abs(n - m) < 2", "n*m < 9"})
	rapid.Check(t, func(t *rapid.T) {
		r, err := Read(fmt.Sprintf("take %s, %s if %s and %s; any order", amounts.Draw(t, "a"), amounts.Draw(t, "b"), conditions.Draw(t, "c"), conditions.Draw(t, "d")))
		if err != nil {
			t.Skip(err)
		}
		for _, variant := range r.Lines[0].Variants {
			values := Values{X: rapid.Int64Range(0, 7).Draw(t, "x"), Y: rapid.Int64Range(0, 7).Draw(t, "y")}
			expected, actual := map[Amounts]bool{}, map[Amounts]bool{}
			_, err := variant.enumerate(values, Budget(1_000_000), func(amounts Amounts) bool {
				actual[amounts] = true
				return true
			})
			require.NoError(t, err)
			ranges, safe := variant.VariableRanges(7)
			require.True(t, safe)
			for i := range int64(100 * 100) {
				values[N], values[M] = i%100*boolToInt(variant.Uses.Has(N)), i/100*boolToInt(variant.Uses.Has(M))
				var amounts Amounts
				if variant.evaluateMove(&evaluator{values: &values}, &amounts) == statusLegal {
					expected[amounts] = true
					require.True(t, values[N] <= ranges[N].Max && values[M] <= ranges[M].Max, "%v is not in %v", values, ranges)
				}
			}
			require.Equal(t, expected, actual)
		}
	})
}
