package prover_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/pattern"
	"coldmap/solver/own/prover"
)

func readRules(t *testing.T, text string) *rulebook.Rules {
	t.Helper()
	rules, err := rulebook.Read(text)
	require.NoError(t, err, text)
	return rules
}

func linearize(t *testing.T, rules *rulebook.Rules) *prover.LinearRules {
	t.Helper()
	linearRules, err := prover.Linearize(rules, nil)
	require.NoError(t, err, rules.Text)
	return linearRules
}

func compileGame(t *testing.T, rules *rulebook.Rules, n *automaton.Numeration) *prover.Game {
	t.Helper()
	g, err := linearize(t, rules).Compile(automaton.NewBuilder(n, nil))
	require.NoError(t, err, "%s in %s", rules.Text, n.Name())
	return g
}

func compileCondition(t *testing.T, n *automaton.Numeration, text string, heapCount int) *automaton.DFA {
	t.Helper()
	condition, err := rulebook.ParseCondition(text)
	require.NoError(t, err, text)
	d, err := prover.CompileCondition(automaton.NewBuilder(n, nil), condition, heapCount)
	require.NoError(t, err, "%s in %s", text, n.Name())
	return d
}

// listCube returns the sizes from origin to origin + side − 1 on each heap.
func listCube(heapCount int, origin, side int64) (cube [][]int64) {
	if heapCount == 0 {
		return [][]int64{nil}
	}
	for _, prefix := range listCube(heapCount-1, origin, side) {
		for size := range side {
			cube = append(cube, append(slices.Clone(prefix), origin+size))
		}
	}
	return cube
}

// listMoves reads the moves from some sizes off the relations, one track at a time.
func listMoves(g *prover.Game, from []int64) map[rulebook.Move]bool {
	moves := map[rulebook.Move]bool{}
	for _, relation := range g.Relations {
		var ranges []automaton.Range
		for _, track := range relation.Tracks() {
			if track < prover.ResultTrack {
				ranges = append(ranges, automaton.Range{Min: from[track], Max: from[track]})
			} else {
				// The range exceeds the heap, so that a move that makes it grow would be seen.
				ranges = append(ranges, automaton.Range{Max: 2*from[track-prover.ResultTrack] + 9})
			}
		}
		for tuple := range relation.List(ranges...) {
			to := slices.Clone(from)
			for i, track := range relation.Tracks() {
				to[track%prover.ResultTrack] = tuple[i]
			}
			if g.Positions.Accepts(to...) {
				moves[rulebook.Move{To: game.Of(to...), Line: g.Rules.Lines[relation.LineIndex]}] = true
			}
		}
	}
	return moves
}

func requireMovesMatchEvaluator(t *testing.T, g *prover.Game, cube [][]int64) {
	t.Helper()
	for _, sizes := range cube {
		from, expected := game.Of(sizes...), map[rulebook.Move]bool{}
		require.NoError(t, g.Rules.EachMove(from, nil, func(move rulebook.Move) bool {
			expected[move] = true
			return true
		}))
		isPosition, err := g.Rules.IsPosition(from)
		require.NoError(t, err)
		context := []any{"%s in %s at %v", g.Rules.Text, g.Positions.Numeration().Name(), from}
		require.Equal(t, expected, listMoves(g, sizes), context...)
		require.Equal(t, isPosition, g.Positions.Accepts(sizes...), context...)
		require.Equal(t, isPosition && (len(expected) > 0 || !g.Rules.Misere), g.Eligible.Accepts(sizes...), context...)
	}
}

func TestRelationsMatchEvaluatorInEveryNumeration(t *testing.T) {
	for _, text := range []string{
		"take n, 0; any order; misere",
		"take n, n; take 1, 2",
		"take 2n + 1, 0; take 0, 3n",
		"take n + m, 0 if m > n",
		"take n, 0 if n mod 3 = 1 and n < y",
		"take x/2, 0; take 0, (y - x) mod 3",
		"take (x - 7)/(0 - 2), 0; take 0, 0 - (y mod (0 - 3))",
		"take abs(x - y), 0; take 0, max(1, y - 4); any order",
		"leave n, y if n != 2; leave x, min(x, y)",
		"take {1, 4}, 0; take 0, n if n in {2, 3, 7}",
		"take 1, 0 if not (x < 3 or y/(min(x, 5) - 4) = 2)",
		"take 1, 0; take 0, 1; only x + y >= 3; misere",
		"take 2, 0; any order; only x < y; only y != 5; misere",
		"take n if 2n <= x",
		"take n, 0, 0; any order; only x != y",
		"take 0, 0, n if n <= x; take 0, 70, 0; take 0, n^2, 0 if n < 3",
		"take 2^n, 0; take 0, 3*4^n - 1",
		"take 3^(n - 1), 0 if n != 2; take 0, 3^n + 3^(2m + 1) if n <= 1",
		"take 5^n, 0 if n > 0",
		"take 6^n, 0",
		"take 7^(n + 1), 0",
		"take 10^n, 0 if n = 1",
		"take xor(x, y), 0; take 0, n if xor(n, x - 3, 1) < 2",
		"take xor(x, x), 1; take xor(x mod 3, y/2), 0",
	} {
		rules := readRules(t, text)
		for _, n := range linearize(t, rules).Numerations() {
			requireMovesMatchEvaluator(t, compileGame(t, rules, n), listCube(rules.HeapCount, 0, []int64{1: 40, 2: 12, 3: 4}[rules.HeapCount]))
		}
	}
}

// These relations have five or six tracks, or large coefficients, which only the small alphabets can afford.
func TestWideRelationsMatchEvaluator(t *testing.T) {
	for _, text := range []string{
		"take n, m if abs(n - m) < 2",
		"take 2n, 3n",
		"take n, min(x, y) - n if n < x",
		"take n, n, n; take 1, 0, 2; any order",
		"leave n, min(y, n), min(z, n); only x >= y >= z; misere",
	} {
		rules := readRules(t, text)
		for _, n := range []*automaton.Numeration{automaton.Base2, automaton.Base3, automaton.Fibonacci} {
			requireMovesMatchEvaluator(t, compileGame(t, rules, n), listCube(rules.HeapCount, 0, []int64{2: 12, 3: 5}[rules.HeapCount]))
		}
	}
}

func TestRelationsMatchEvaluatorFarOut(t *testing.T) {
	rules := readRules(t, "take x/2, 0; take 0, x mod 3 if y > 10^18 + 1; take 10^17, 0 if x != y")
	for _, n := range automaton.Numerations() {
		requireMovesMatchEvaluator(t, compileGame(t, rules, n), listCube(2, 1e18, 4))
	}
}

func TestConditionsMatchEvaluatorInEveryNumeration(t *testing.T) {
	for _, text := range []string{"0 < x < y", "y = 2x or x = 3", "(x - y) mod 4 != 1", "x/3 = y/2", "x + y <= 100", "not min(x, y) in {1, 4}", "x < x"} {
		condition, err := rulebook.ParseCondition(text)
		require.NoError(t, err)
		for _, n := range automaton.Numerations() {
			d := compileCondition(t, n, text, 2)
			for _, sizes := range slices.Concat(listCube(2, 0, 12), listCube(2, 48, 5), listCube(2, 1e18, 4)) {
				holds, _ := condition.Evaluate(&rulebook.Values{sizes[0], sizes[1]})
				require.Equal(t, holds == 1, d.Accepts(sizes...), "%s in %s at %v", text, n.Name(), sizes)
			}
		}
	}
}

func TestLinearizeNamesTheLine(t *testing.T) {
	for text, expected := range map[string]string{
		"take 1, 0\ntake n*y, 0":                  "multiplies",
		"take 1, 0\nonly prime(x)":                "prime",
		"only x > 0\nonly x*y > 1\ntake 1, 0":     "multiplies",
		"take 1, 0\ntake n, 2^n":                  "exponent",
		"take 1, 0\ntake 2^n, 0 if n mod 2 = 0":   "exponent",
		"take 1, 0\ntake 2^n, 0 if n < y":         "exponent",
		"take 1, 0\ntake 2^n, 0 if xor(n, 1) > 2": "exponent",
		"take 1, 0\ntake 2^n, 4^n":                "exponent",
		"take 1, 0\ntake 2^(n + m), 0":            "exponent",
		"take 1, 0\ntake 2^y, 0":                  "exponent",
		"take 2^n, 0\ntake 3^n, 0":                "base",
		"take 1, 0\ntake 11^n, 0":                 "base",
		"take 1\nsplit n, x - n":                  "two heaps",
	} {
		_, err := prover.Linearize(readRules(t, text), nil)
		lineErr, ok := errors.AsType[*prover.LineError](err)
		require.True(t, ok, text)
		assert.Equal(t, 2, lineErr.Line.Number, text)
		assert.ErrorContains(t, err, expected, text)
	}
}

// Each planted error is one to three flipped cells, or one changed transition or flag.
func TestPlantedErrorsAreRefutedByTheLeastCounterexample(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 0))
	for _, text := range []string{
		"take n, 0, 0; any order; only x != y and y != z and x != z",
		"take n, 0; take n, n; any order",
		"take n, 0; take n, n; take n, n + 1; any order",
		"take 1, 0; take 0, 1; only x + y >= 3; misere",
		"take 3^n, 0; any order; misere",
	} {
		rules := readRules(t, text)
		result, err := pattern.Search(rules, pattern.Options{}, nil)
		require.NoError(t, err)
		require.Equal(t, solver.PatternProved, result.Status, text)
		losing := result.Losing
		g := compileGame(t, rules, losing.Numeration())
		for i := range 24 {
			b := automaton.NewBuilder(losing.Numeration(), nil)
			planted := mutateTable(b, losing, random)
			if i%3 != 0 {
				planted = flipCells(b, losing, random, []int64{0, 1e18}[i%2])
			}
			expected, isWrong := b.Least(b.SymmetricDifference(losing, planted))
			verdict, err := g.Check(b, planted)
			require.NoError(t, err)
			require.Equal(t, !isWrong, verdict.IsProved, text)
			require.Equal(t, expected, verdict.Counterexample, text)
		}
	}
}

// flipCells removes a losing position near an origin, or flips some cells near it.
func flipCells(b *automaton.Builder, losing *automaton.DFA, random *rand.Rand, origin int64) *automaton.DFA {
	var cell []int64
	for cell = range losing.List(slices.Repeat([]automaton.Range{{Min: origin/4 + random.Int64N(9), Max: 2*origin + 99}}, len(losing.Tracks()))...) {
		break
	}
	cell = slices.Clone(cell)
	for range 1 + random.IntN(3) {
		cell[random.IntN(len(cell))] += random.Int64N(2)
		single := b.Universe()
		for track, size := range cell {
			single = b.And(single, b.Constant(track, size))
		}
		losing = b.SymmetricDifference(losing, single)
	}
	return losing
}

func mutateTable(b *automaton.Builder, d *automaton.DFA, random *rand.Rand) *automaton.DFA {
	state, symbol, target := random.IntN(d.StateCount()), random.IntN(d.SymbolCount()), random.IntN(d.StateCount()+1)-1
	next := func(s, a int) int {
		if s == state && a == symbol && a != 0 {
			return target
		}
		return d.Next(s, a)
	}
	return b.FromFunc(d.Tracks(), d.StateCount(), next, func(s int) bool { return d.IsAccepting(s) != (s == state && symbol == 0) })
}

// The empty set is what a failed builder returns, so a missed error would prove it.
func TestExhaustedBudgetProvesNothing(t *testing.T) {
	linearRules := linearize(t, readRules(t, "take n, 0; any order; misere"))
	for budget := 0; ; budget += 499 {
		b := automaton.NewBuilder(automaton.Base2, rulebook.Budget(budget))
		var verdict prover.Verdict
		g, err := linearRules.Compile(b)
		if err == nil {
			verdict, err = g.Check(b, automaton.NewBuilder(automaton.Base2, nil).Empty(0, 1))
		}
		require.False(t, verdict.IsProved)
		if err == nil {
			assert.Equal(t, []int64{0, 1}, verdict.Counterexample)
			return
		}
		require.ErrorIs(t, err, rulebook.ErrTooSlow)
	}
}

func TestCheckRejectsMismatchedCandidates(t *testing.T) {
	g := compileGame(t, readRules(t, "take n, 0; any order"), automaton.Base2)
	_, err := g.Check(automaton.NewBuilder(automaton.Base2, nil), compileCondition(t, automaton.Base2, "x = y", 3))
	require.ErrorContains(t, err, "tracks")
	_, err = g.Check(automaton.NewBuilder(automaton.Base2, nil), compileCondition(t, automaton.Fibonacci, "x = y", 2))
	require.ErrorContains(t, err, "numeration")
}
