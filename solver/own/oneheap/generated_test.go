package oneheap_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/oneheap"
)

// In a template, each K stands for a small constant and each L for a larger one.
var (
	takeTemplates = []string{
		"take K", "take {K, K, L}", "leave x - K", "leave x/(K + 1)", "leave 0 if x = K", "take n if n <= K", "leave n if n >= x - K",
		"take n", "take Kn + K", "take n if Kn <= x", "leave n if Kn <= x", "take n if n mod (K + 1) = 1", "take n if (x - n) mod 3 < 2",
		"take n/K if n < L", "take min(x/L, K)", "take n if n <= x mod L", "take n + m if n < K and m < K", "take Kn + Km",
		"take n^2", "take 2^n", "take n if prime(n)", "take n if n mod 7 != 3 and xor(n, n/2) mod 3 != 0", "take n^2 if n < L",
		"take n if x mod n = 0", "take n if gcd(x + K, n) = n", "take n if gcd(n, x) = 1", "leave n if 1 = gcd(x - K, n)", "leave n^2", "leave x/n if K <= n <= x", "take x/n if n <= x and n mod L = 1", "take n*(x mod L + 1)",
		"take n*m + n + m if m < 40 and m*m <= x and n < 40", "take 1 if x < 30 and 2^x mod 5 = 1", "take n if n = xor(x, K) - K",
		"take n if n*n <= Lx", "leave n + K if x <= n^K and n*K <= x", "take n - K if Kx/(n - L) < n", "leave x/K - n if n*n > x or x/n > L", "take n if xor(x, n) < x",
	}
	splitTemplates = []string{
		"octal 0.DDD", "octal 4.D", "octal 0.DD", "split n, x - n", "split n, x - K - n", "split n, x - n if 0 < n < x - n", "split x - K - n, n if n > K",
		"split 2n, x - K - 2n", "split 2n + 1, x - 2 - 2n", "split n, x - 1 - n if n <= L", "split n, x - 1 - n if Kn >= x", "split n, n", "split K, x - K - 1",
		"split n, m if x - K <= n + m", "split n^2, x - n^2", "split n, x - n if prime(n)", "split n, x - n if x mod n = 0", "split x/2, x/3", "split 0, n",
	}
	conditionTemplates = []string{"x > L", "x != L", "x mod (K + 1) != 1", "x < L or x > 3*L", "x/L mod 2 = 0", "x mod L <= x/L", "xor(x, K) != L", "not prime(x)"}
)

func fillTemplate(t *rapid.T, templates []string) (text string) {
	for _, r := range rapid.SampledFrom(templates).Draw(t, "template") {
		if bounds, isPlaceholder := map[rune][2]int{'K': {1, 4}, 'L': {5, 40}, 'D': {0, 7}}[r]; isPlaceholder {
			text += fmt.Sprint(rapid.IntRange(bounds[0], bounds[1]).Draw(t, string(r)))
		} else {
			text += string(r)
		}
	}
	return text
}

// drawRules generates valid rules on one heap from some templates of moves.
func drawRules(t *rapid.T, moveTemplates []string) *rulebook.Rules {
	isChosen := func(label string, odds int) bool { return rapid.IntRange(1, odds).Draw(t, label) == odds }
	var lines []string
	for range rapid.IntRange(1, 3).Draw(t, "line count") {
		line := fillTemplate(t, moveTemplates)
		if !strings.Contains(line, " if ") && !strings.HasPrefix(line, "octal") && isChosen("condition", 5) {
			line += " if " + fillTemplate(t, conditionTemplates)
		}
		lines = append(lines, line)
	}
	for _, statement := range []string{"only", "count"} {
		if isChosen(statement, 4) {
			lines = append(lines, statement+" "+fillTemplate(t, conditionTemplates))
		}
	}
	lines = append(lines, rapid.SampledFrom([]string{"", "heaps 2", "heaps 3", "heaps 2 unordered", "heaps 3 unordered", "misere"}).Draw(t, "heaps"))
	rules, err := rulebook.Read(strings.Join(lines, "\n"))
	if err != nil {
		t.Skip(err)
	}
	return rules
}

// computePlainValues returns the Grundy values by their definition.
func computePlainValues(t require.TestingT, rules *rulebook.Rules, length int64) (values []uint32) {
	for size := range length {
		isReached := make([]bool, 4*length)
		hasMove := false
		require.NoError(t, rules.EachMove(game.Of(size), nil, func(move rulebook.Move) bool {
			var value uint32
			if move.To.A == 0 && rules.Misere {
				value = 1
			} else if move.To.A > 0 {
				value = values[move.To.A]
			}
			if move.To.B > 0 {
				value ^= values[move.To.B]
			}
			isReached[value], hasMove = true, true
			return true
		}))
		isReached[0] = isReached[0] || rules.Misere && !hasMove
		value := uint32(slices.Index(isReached, false))
		if isPosition, _ := rules.IsPosition(game.Of(size)); !isPosition {
			value = oneheap.NoValue
		}
		values = append(values, value)
	}
	return values
}

func computeTable(t require.TestingT, rules *rulebook.Rules, length int64) []uint32 {
	s := oneheap.NewSolver(rules)
	_, err := s.GrundyUpTo(game.Of(length-1), nil)
	require.NoError(t, err, rules.Text)
	return s.Sequence().Values[:length]
}

func TestTableMatchesThePlainMex(t *testing.T) {
	for name, templates := range map[string][]string{"take": takeTemplates, "split": slices.Concat(splitTemplates, takeTemplates[:8])} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			rules := drawRules(t, templates)
			length := int64(300) // The sparse space is first chosen at 256.
			if strings.Contains(rules.Text, "m") && strings.Contains(rules.Text, "+ ") {
				length = 90
			}
			require.Equal(t, computePlainValues(t, rules, length), computeTable(t, rules, length), rules.Text)
		}))
	}
}

func TestFastPathsOfLongTablesMatchThePlainMex(t *testing.T) {
	for _, text := range []string{
		"octal 0.16", "octal 0.56", "octal 0.106", "octal 0.6; only x mod 97 != 5", "split n, x - n if 0 < n < x - n", "split n, x - 1 - n if n > 3; take 1",
		"take n if prime(n)", "take n if prime(n); only x mod 5 != 2", "take n if prime(n + 1); misere", "take n; split n, x - n",
		"take n if prime(n); leave x/3", "take n if prime(n); split n, x - 2 - n",
		"take n if n*n <= 9x", "leave n if x <= n^2 and n^2 <= 40x; only x mod 9 != 4", "take n if x/(n - 1) < 9; misere", "take n if n*n < 9x and 1/abs(n - 5) < 2", "take n if n*n <= 4x; split n, x - n",
		// The first two need the parity of a heap in their masks. In the others that stops being additive.
		"octal 0.104", "octal 0.205", "octal 0.106; split n, x - 2 - n if x > 700", "octal 0.106; split n, x - 2 - n if x mod 5 = 3 and n < 4",
	} {
		rules := parseRules(t, text)
		require.Equal(t, computePlainValues(t, rules, 1100), computeTable(t, rules, 1100), text)
	}
}

func TestTotalsAndMovesMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t, slices.Concat(splitTemplates, takeTemplates))
		s := oneheap.NewSolver(rules)
		_, err := s.Verify(min(oneheap.GetQuickCheck(rules)*2/3, 25), nil)
		require.NoError(t, err, rules.Text)

		p, err := s.Rules().Position(rapid.SliceOfN(rapid.Int64Range(0, 20), 1, 4).Draw(t, "sizes")...)
		if err != nil {
			return
		}
		values, err := s.GrundyUpTo(p, nil)
		require.NoError(t, err)
		expected := map[string]bool{}
		getKey := func(q game.Position) string { return fmt.Sprint(slices.Sorted(slices.Values(q.Sizes()))) }
		for q := range s.Rules().Moves(p) {
			require.NoError(t, game.CheckMove(s.Rules(), p, q), rules.Text)
			if value, _ := values(q); value == 0 {
				expected[getKey(q)] = true
			}
		}
		winning, err := s.Destinations(p.Sizes()...)
		require.NoError(t, err)
		require.Len(t, winning, len(expected), rules.Text)
		for _, q := range solver.Positions(winning) {
			require.True(t, expected[getKey(q)], rules.Text)
		}
	})
}

func TestProvedPeriodsHoldFarPastTheirWindow(t *testing.T) {
	provedCounts := map[oneheap.Theorem]int{}
	bounded := slices.Concat(takeTemplates[:7], takeTemplates[13:17], takeTemplates[22:23])
	for _, templates := range [][]string{bounded, slices.Concat(splitTemplates[:11], takeTemplates[:3])} {
		rapid.Check(t, func(t *rapid.T) {
			rules := drawRules(t, templates)
			s := oneheap.NewSolver(rules)
			result, err := s.Search(oneheap.SearchOptions{MaxLength: 1000}, nil)
			require.NoError(t, err)
			if result.Status != solver.PatternProved {
				return
			}
			provedCounts[result.Proof.Theorem]++
			const length = 3000
			for size, value := range computeTable(t, rules, length) {
				if value != result.At(int64(size)) {
					t.Fatalf("%q: the period is wrong at %d", rules.Text, size)
				}
			}
			bound := big.NewInt(rapid.Int64Range(length/2, length).Draw(t, "bound"))
			expected, err := s.SumTable(bound, nil)
			require.NoError(t, err)
			actual, err := s.SumPattern(result, bound, nil)
			require.NoError(t, err)
			require.Equal(t, formatTotal(expected, 0), formatTotal(actual, 0), rules.Text)
		})
	}
	require.Greater(t, min(provedCounts[oneheap.TheoremBoundedTake], provedCounts[oneheap.TheoremGuySmith]), 5, provedCounts)
}
