package compare_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/solver"
	"coldmap/solver/compare"
	"coldmap/solver/internal/testgames"
	"coldmap/solver/twopile/leap"
)

func TestTotalMessages(t *testing.T) {
	const hugeSum = "212792437286035727507525600861887810613999465216737278"
	for _, c := range []struct {
		game                  solver.Game
		text, first, expected string
	}{
		{piles(), "f(1,000) = 117,002\nf(10) = 21\nf(0) = 0", "", "All 3 sums agree. The greatest bound that was checked is M = 1,000."},
		{piles(), "10 21\n1e7 11541685709674\n1e30 1", "", "1 sum is unchecked: the limit is M = 10^"},
		{piles(), "10 21\n100 1170\n1000 1", "100", "f(100) is 1,164, but the list has 1,170, which is 6 too much. " +
			"After the last right bound, M = 10, and up to this one, 20 pairs enter the sum, " +
			"starting with (7, 10), (8, 14), (9, 17), (13, 18) and (11, 25)."},
		{piles(), "10 20", "10", "1 too little. Up to this bound, (1, 3), (2, 6) and (4, 5) enter the sum."},
		{piles(), "9 21\n10 21\n10 22", "10", "M = 9, and up to this one, no pair enters"},
		{piles(), "100 23", "100", "the number of pairs, not their sum"},
		{piles(), "1e7 1.15417E+13", "10000000", "looks rounded"},
		{heaps(), "200000 1441623936849240", "200000", "looks rounded"},
		{piles(), "10 20\n100 1160", "10", "1 too little. Up to"},
		{piles(), "1e6 -547243289", "1000000", "the list has −547,243,289"},
		{piles(), "100 4294968460", "100", "a 32-bit integer overflows"},
		{piles(), "100 -18446744073709550452", "100", "a 64-bit integer overflows"},
		{piles(), "100 -5", "100", "never negative"},
		{piles(), "1e30 5", "", "Nothing could be checked, and 1 sum is unchecked"},
		{testgames.Euler260(), "S(0) = 0\nS(100) = 173895", "", "All 2 sums agree."},
		{testgames.Euler260(), "2 4", "2", "Up to this bound, (0, 0, 0) and (0, 1, 2) enter"},
		{piles(), "1e7 685709674", "10000000", "too little"},
		{piles(), "10 21\nf(100) = 1165", "100", "on line 2"},
		{piles(), "f(10) = 22\n100 1164\n1000 117002", "10", "on line 1"},
		{piles(), "M;f(M);count\n10;21;3\n100;1 164;23", "", "All 4 totals agree."},
		{piles(), "M,sum,count\n10,21,3\n100,1164,24", "100", "The count is 23, but the list has 24, which is 1 too much."},
		{piles(), "f(1e7) mod 10^9 = 685709674", "", "1 sum is given modulo 10^9."},
		{piles(), "f(1e7) mod 10^9 = 685709674\nf(1e6) = 1", "1000000", "too little"},
		{piles(), "winning(10) = 32", "", "only in games on one heap"},
		{heaps(), "F(8) = 42\nF(10^18) mod 10^9 = 216737278\nF(1e6) = 551600350 (mod 1e9)", "", "2 sums are given modulo"},
		{heaps(), "8 42\n10^18 " + hugeSum, "", "All 2 sums agree."},
		{heaps(), "128 496062\n10^18 216737278", "", "1 sum is given modulo 10^9."},
		{heaps(), "10^18 216737279", "1000000000000000000", ",216,737,278, or 216,737,278 modulo 10^9, but the list has 216,737,279."},
		{heaps(), "10^18 216737278\n10^30 1", "1" + strings.Repeat("0", 30), ", 1000000000000000000)."},
		{heaps(), "2^64 397688830\n10^30 1", "1" + strings.Repeat("0", 30), "too far out to list"},
	} {
		report := run(t, c.game, compare.Sums, c.text)
		assert.Equal(t, c.first, report.First, c.text)
		assert.Contains(t, words(report), c.expected)
	}
}

func TestSumsPastMaxBoundAreUnchecked(t *testing.T) {
	request := compare.Request{Game: piles(), Kind: compare.Sums, Text: "10 21\n11 5", MaxBound: big.NewInt(10)}
	report, err := request.Run(nil)
	require.NoError(t, err)
	assert.Equal(t, 1, report.Unchecked)
	assert.Equal(t, compare.Partial, report.State)
}

// A slowGame claims that each of its sums is slow and not proved.
type slowGame struct{ builtIn }

type builtIn interface {
	solver.FastGame
	solver.Estimator
	solver.Searcher
}

func (g slowGame) Methods() []solver.Method {
	method := solver.Methods(g.builtIn)[0]
	method.Name = leap.Method
	method.Proved = false
	method.Cost = func(*big.Int) solver.Cost { return solver.Cost{Seconds: 10} }
	return []solver.Method{method}
}

// rightSums writes the sums at so many bounds, a step apart.
func rightSums(t *testing.T, g solver.Game, first, step int64, rows int) string {
	var text strings.Builder
	for i := range int64(rows) {
		total, err := solver.Sum(g, big.NewInt(first+i*step), nil)
		require.NoError(t, err)
		fmt.Fprintln(&text, first+i*step, total.Sum)
	}
	return text.String()
}

func TestSlowSumsHaveABudget(t *testing.T) {
	// The passes before them put the slow rows at an offset, and a bound that is given again costs nothing.
	text := rightSums(t, heaps(), 10, 1, 5) + strings.Repeat(rightSums(t, heaps(), 1e12, 1, 10), 2)
	report := run(t, slowGame{heaps().(builtIn)}, compare.Sums, text)
	assert.Equal(t, compare.Partial, report.State)
	assert.Contains(t, words(report), "6 sums are unchecked: from N = 1,000,000,000,007 on")
	assert.Contains(t, words(report), "From N = 1,000,000,000,000 on, the sums come from the leap")
}

// A slow game makes one pass for its rows. That over the triples' bounds outgrows an int64.
func TestLongPassesAgreeWithSingleSums(t *testing.T) {
	// No row stands between these two, so their difference alone outgrows it.
	far := rightSums(t, heaps(), 7, 5e6, 2)
	assert.Equal(t, "All 2 sums agree.", run(t, slowGame{heaps().(builtIn)}, compare.Sums, far).Sentences[0])
	for g, step := range map[solver.Game]int64{heaps(): 123_457, piles(): 4099} {
		text := rightSums(t, g, 7, step, 40)
		assert.Equal(t, "All 40 sums agree.", run(t, slowGame{g.(builtIn)}, compare.Sums, text).Sentences[0])
		assert.Equal(t, "50000", run(t, slowGame{g.(builtIn)}, compare.Sums, text+"50000 1").First)
	}
}

func TestSumsAgainstBruteForce(t *testing.T) {
	const maxBound = 40
	for _, g := range []solver.Game{heaps(), piles(), withMoves(t, "1,1;2,3"), testgames.Euler260(), testgames.Lopsided()} {
		o := newOracle(g, maxBound)
		rapid.Check(t, func(t *rapid.T) {
			bounds := rapid.SliceOfN(rapid.Int64Range(0, maxBound), 1, 30).Draw(t, "bounds")
			wrongFrom := rapid.Int64Range(0, maxBound+10).Draw(t, "wrong from")
			text := "bound,sum\n"
			for _, bound := range bounds {
				var sum int64
				for _, p := range o.counted {
					if g.Rules().LeastBound(p) <= bound {
						sum += p.A + p.B + p.C
					}
				}
				if bound >= wrongFrom {
					sum++
				}
				text += fmt.Sprintf("%d,%d\n", bound, sum)
			}
			report, err := compare.Request{Game: g, Kind: compare.Sums, Text: text}.Run(nil)
			require.NoError(t, err)

			slices.Sort(bounds)
			right, _ := slices.BinarySearch(bounds, wrongFrom)
			require.Equal(t, right == len(bounds), report.State == compare.Same)
			if right == len(bounds) {
				return
			}
			require.Equal(t, fmt.Sprint(bounds[right]), report.First)
			lastRight := slices.Max(append([]int64{-1}, bounds[:right]...))
			var expected, actual []string
			for bound := lastRight + 1; bound <= bounds[right]; bound++ {
				for _, p := range o.counted {
					if g.Rules().LeastBound(p) == bound && len(expected) < 5 {
						expected = append(expected, p.String())
					}
				}
			}
			for _, p := range report.Missing {
				actual = append(actual, p.String())
			}
			require.Equal(t, expected, actual)
		})
	}
}
