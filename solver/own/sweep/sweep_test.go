package sweep_test

import (
	"flag"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/own/sweep"
)

var (
	wideGameCount = flag.Int("wide", 40, "the number of generated games on two heaps that TestGeneratedWideGames checks")
	wideSeed      = flag.Int("wideseed", 0, "its first seed")
)

func checkSmallGame(t *rapid.T) {
	rules := drawRules(t)
	bounds := map[int][]int64{2: {15, 20, 7, 25, 12, 1, 0}, 3: {8, 9, 5, 7, 1, 0}}[rules.HeapCount]
	requireMatchesDefinition(t, rules, rapid.SampledFrom(bounds).Draw(t, "bound"))
}

func TestGeneratedGamesMatchDefinition(t *testing.T) { rapid.Check(t, checkSmallGame) }

func TestGeneratedSparseGamesMatchDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawSparseRules(t)
		requireMatchesDefinition(t, rules, map[int]int64{2: 20, 3: 8}[rules.HeapCount])
	})
}

// findOverflow reports whether the definition overflows at some cell up to the bound.
func findOverflow(rules *rulebook.Rules, bound int64) bool {
	for p := range game.Cube(&rulebook.Rules{HeapCount: rules.HeapCount}, bound) {
		isPosition, err := rules.IsPosition(p)
		if isPosition && err == nil {
			err = rules.EachMove(p, nil, func(rulebook.Move) bool { return true })
		}
		if err != nil {
			return true
		}
	}
	return false
}

func TestGeneratedGamesOverflowExactlyIfDefinitionDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base := drawRules(t)
		g := ruleGenerator{t, base.HeapCount}
		condition := g.draw("(? or 99999^(@ + #) > 0)", "(@ < 3*# or 99999^(@*#) > y)", "(@ != # or 2^62*(@ + #) > 0)")
		statement := g.draw("only ", g.drawTake([]string{"1"}, "0", "1")+" if ", g.drawTake([]string{"n"}, "0")+" if 9^n > 0 and ")
		rules, err := rulebook.Read(base.Text + "; " + statement + condition)
		if err != nil {
			t.Skip(err)
		}
		const bound = 5
		if !findOverflow(rules, bound) {
			requireMatchesDefinition(t, rules, bound)
			return
		}
		_, err = sweep.NewSolver(rules).Sum(big.NewInt(bound), nil, nil)
		require.ErrorIs(t, err, rulebook.ErrOverflow, rules.Text)
		require.ErrorIs(t, sweep.NewTable(rules).Extend(bound+1, nil), rulebook.ErrOverflow, rules.Text)
		require.ErrorIs(t, sweep.NewGrundyTable(rules).Extend(bound+1, nil), rulebook.ErrOverflow, rules.Text)
	})
}

func TestGeneratedWideGames(t *testing.T) {
	for seed, remaining := *wideSeed, *wideGameCount; remaining > 0; seed++ {
		if rules := rapid.Custom(drawRules).Example(seed); rules.HeapCount == 2 {
			requireConsistent(t, rules, 140, 70)
			remaining--
		}
	}
}

// Wide games on three heaps take longer, so these are chosen to have each kind of move between them.
func TestWideGamesOnThreeHeaps(t *testing.T) {
	for _, text := range []string{
		"chomp", "divisor-nim",
		"take n^2, 0, 0; take 1, 2, 65; take 0, 3, 1; any order; count x <= y",
		"take n + 5, n, 0; take 0, 0, 2n + 3; take 1, 0, 3n; take n, 2n, 3n + 1; any order; misere",
		"take n + 5, n, 0; take 0, n, 2; take 1, 0, 3n; take 0, 0, n^2; take 2, 1, 0; only x + y != z",
		"take n, 0, 0; take n, n, 0; take 0, n, 2n; take y, 0, z mod 3; any order",
		"take 1, m, n if m < 2 and n < 20; any order",
		"take n, 0, 0; take n + y, n, 1; take n + 3, 0, n if x - n != z",
		"take n, m, 0 if n > 2m; take n, z - n, 0; any order",
		"take n, 0, 0 if x <= y; take 0, n, 0 if 2n <= z; take n, 1, n*z",
		"euler-260", "take n, 0, 0; take n, 2n, 0; take 1, 1, 3; any order; misere", "take 0, n, 0; take n, 1, n; take 1, 2, 3; take 0, 1, 66",
		"take n, m, n + m; take n, 0, 0; any order", "take n, m, 0 if n + m <= z; any order", "take n, 0, 0 if n > y; take 0, 2n + 3m, 1; any order",
	} {
		requireConsistent(t, readRules(t, text), 70, 20)
	}
}

func TestWideGamesOnTwoHeaps(t *testing.T) {
	for _, text := range []string{
		"euclid", "euler-899",
		"take n, 0; take n, n; take 1, 2; take 3, 70; any order",
		"take 0, 64; take 1, 128; take 0, 70n + 1; take 2, 65n; take 2, 1",
		"take n + 5, n; take 0, 2n + 1; take 3, 3n; any order",
		"take n*y, 0; take 0, 2; any order; misere",
		"take n, 3m if n < 3 and m < 50; any order",
		"take n, 0 if n <= 200; take 0, 3n if n <= x",
		"take n, m if n < 40 and gcd(n, m) = 1; any order",
		"take 1, 0; take n + 2, 0; take 0, 1",
		"take n, 0 if x mod n = 0; take 0, n if gcd(n, 2) = 1; take 1, 1",
		"take n, 0; take n, n; any order", "take n, 0; take n, 3n", "take n, n; take 0, n", "take n, m if abs(n - m) < 4; take n, 0; any order",
		"take 2n, 0 if n > y; take 1, 1; any order; misere", "take 0, 3n + x; take 1, 0", "take n, 0 if (x + n) mod 3 = 0 and n > y",
		"take n, m if 2n + 2m <= x + y", "take n, m if n + m <= min(x, y)", "take n, m if n <= 20 and m <= 30; take 1, 40",
	} {
		requireConsistent(t, readRules(t, text), 330, 130)
	}
}

func TestFallbacksBeyondMemoryLimits(t *testing.T) {
	for level := range 2 {
		sweep.LowerMemoryLimits(t, level)
		for _, text := range []string{
			"euler-899", "euclid", "take n, m if n != m and x > 3", "take n + y, 0; take 0, 1", "take n, 0 if 2n <= x; take 1, 2; any order",
			"take n, 2n; take n^2, 0 if x > y; take 0, n^2", "take n, 0 if gcd(n, x) = 1; take 0, n if gcd(n, y) = 2",
		} {
			requireMatchesDefinition(t, readRules(t, text), 20)
			requireConsistent(t, readRules(t, text), 140, 0)
		}
		requireMatchesDefinition(t, readRules(t, "chomp"), 9)
		requireMatchesDefinition(t, readRules(t, "take n, m, 0 if n > 2m; take n + y, 0, 1"), 9)
		for seed := range 15 {
			requireMatchesDefinition(t, rapid.Custom(drawRules).Example(seed), 7)
		}
	}
}

// These reach what generated games seldom do: large constants, too many pieces, and counters that only a guard bounds.
func TestUnusualGames(t *testing.T) {
	for _, text := range []string{
		"take n, 0 if n < 10^15; take 0, 1 if x < 10^15 + y", "take 10^6*n + 1, n; take 0, n if 10^7*n > x",
		"take n, 0 if x mod 2000 = n mod 2000; take 0, 1 if y mod 2000 = 3", "take n, m if n mod 40 != 1 and m mod 30 != 2 and n + m <= x",
		"take 2n + 3m, 0; take 0, n + m; misere", "take n, 0; take 0, 1; only x mod 7 != 0 and y mod 9 != 0",
		"take n, n; take n + 3, 0; take 2, 0; take 0, 2n + 4; take 0, 2; take 4n + 4, 4n + 4 if x > y; take 10^6, 1; take 1/0, 1; misere",
		"take 5n + 10, 0; take n, m if n = 5 and m = 0; take 3n, 3n; take 3n + 1, 3n + 1; take n, n if n mod 3 = 2; take 0, n if x*y mod n = 1",
		"take 1, 0 if n^2 > x and n + x + y < 9 and x + y < 7; take 0, 1", "take n - m, 0 if m < 3 and y > 2 and gcd(n, 6) = 1",
		"take 1, 0; take n + 2, 0; take 0, 2n + 3; take 0, 1; take n + 40, 1", "take n, n if 2n <= x; only x + y > 9 and x != y; misere",
		"take gcd(x, y), min(x, y) mod 3; take x mod (y - 5), 1; only x != 2y; misere", "take 1, 0 if 1 = 1; take n*x*y, 0",
		"take n, 0; take n, n if x > 3; take n, 0 if x*y mod n = 1; take 0, n if y - n != x; misere",
		"take n, 0; take 0, n; take 1, 2 if x < 3 or 2^x > y; misere; only x < 40 or 2^y > x; count x < 40 or 2^y > 0",
	} {
		requireMatchesDefinition(t, readRules(t, text), 22)
	}
	// An unsorted facet whose cone reaches sorted cells, and a subsuming step under a rotation of the heaps.
	for _, text := range []string{"take n, n, m if (n + m) mod 3 = 1; any order; only y mod 2 = 0", "take 0, 0, n + y if n >= abs(x - y); any order"} {
		requireMatchesDefinition(t, readRules(t, text), 9)
	}
}

// A guard that holds for every sorted cell is dropped, so the moves that remain without one are not symmetric.
func TestGuardsThatOrderTheHeaps(t *testing.T) {
	for _, text := range []string{
		"take n, 0, 0; take 3, 1, 0 if x <= y", "take n, n, 0; take 1, 2, 0 if x >= y", "take n, 0, 0; take n, 1, 0 if x <= y", "take n, 2n; take n, m if x >= y",
	} {
		requireMatchesDefinition(t, readRules(t, text+"; any order"), 9)
	}
}

func TestSpellingsOfOneGameAreSolvedAlike(t *testing.T) {
	for _, spellings := range [][]string{
		{"take n, 0; any order", "leave n, y; leave x, n", "take n, m if n = 0 or m = 0", "take n + m, 0; take 0, n/2",
			"take 2n, 0; take 2n + 1, 0; any order", "take n, 0 if n != 3; take 3, 0; take 2n, 0 if x > y; any order"},
		{"take n, 0; take n, n; any order", "take n, 0 if n <= x; take n, n; any order", "take n, m if n = m or n = 0 or m = 0", "leave x - n, y - n; take 0, n; take n, 0"},
		{"take n + 2, 0; any order", "take 2n + 3m, 0; any order", "take 2n, 0; take 2n + 3, 0; any order"},
		{"take y, 0; any order", "take n, 0 if n = y; any order", "leave n, y if n + y = x; leave x, n if n + x = y"},
		{"take n, 0 if n <= 3 and x >= y; any order", "take {1, 2, 3}, 0 if x >= y; take 0, n if x <= y and n < 4"},
		{"take n, 0 if 2n <= x; any order; only x != y", "leave n, y if 2n >= x; take 0, n if n + n <= y; only x < y or x > y"},
	} {
		expected := computeTotals(t, readRules(t, spellings[0]), 2000)
		for _, text := range spellings {
			rules := readRules(t, text)
			table := sweep.NewTable(rules)
			require.NoError(t, table.Extend(1, nil))
			assert.Equal(t, expected, computeTotals(t, rules, 2000), text)
			assert.True(t, table.IsSymmetric(), text)
			assert.Empty(t, sweep.FindSlowLines(rules, 2000), text)
		}
	}
}

func TestFindSlowLines(t *testing.T) {
	rules := readRules(t, "take n, 0 if gcd(x, y) = 1\ntake n, 0 if gcd(n, x + y) = 1\ntake n*y, 0\ntake n, m if gcd(n, m) = 1\ntake 1, 0 if 2^x > y\ntake n^2, 2^m")
	assert.Equal(t, []*rulebook.Line{rules.Lines[1], rules.Lines[3], rules.Lines[4]}, sweep.FindSlowLines(rules, 1000))
	assert.Equal(t, []*rulebook.Line{rules.Lines[1], rules.Lines[3]}, sweep.FindSlowLines(rules, 50))

	rules = readRules(t, "take n^2, 0\ntake n, 0 if prime(n)\ntake n, 0 if x mod n = 0\ntake n, 0 if n > y")
	assert.Equal(t, rules.Lines[1:3], sweep.FindSlowLines(rules, 30_000), "long lists are named if nothing is tried")
	assert.Empty(t, sweep.FindSlowLines(rules, 500))

	rules = readRules(t, "take 1, 0 if x > y\ntake 1, 1 if gcd(x, y) = 7")
	assert.Equal(t, rules.Lines[1:], sweep.FindSlowLines(rules, 30_000))

	rules = readRules(t, "take n, m if n + m <= x/2\ntake n, m if n != m\ntake n, 0 if prime(n)")
	assert.Equal(t, rules.Lines[:1], sweep.FindSlowLines(rules, 30_000))
	assert.Empty(t, sweep.FindSlowLines(readRules(t, "chomp"), 1000))
}

// Each of these games would cost work for every losing cell, or for every row of its preimage, without one of the methods.
func TestLinearGamesTakeWorkInProportionToTheirWords(t *testing.T) {
	const bound, workPerWord = 4000, 200
	for _, text := range []string{
		"take 2n + 3m, 0; any order", "take n + y, 0; take 0, 1", "take 0, n + x; take 1, 0", "take n, 0 if n > y; any order; misere",
		"take n, m if n + m <= min(x, y)", "take n, m if 2n + 2m <= x + y", "take n, m if (n + m) mod 2 = 1",
		"take n, 0 if n = x - y; take 0, 1", "take 0, min(x, y); misere", "take n + x, 0 if (x + n) mod 3 = 0",
	} {
		_, err := sweep.NewSolver(readRules(t, text)).Sum(big.NewInt(bound), nil, rulebook.Budget(workPerWord*bound*bound/64))
		assert.NoError(t, err, text)
	}
}

func TestUnequalAmountsLoseOnDiagonal(t *testing.T) {
	assert.Equal(t, totals{5001, 5001 * 5000}, computeTotals(t, readRules(t, "take n, m if n != m"), 5000))
}
