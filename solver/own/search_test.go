package own_test

import (
	"context"
	"math/big"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/own/sweep"
)

const (
	wythoffSumAt1e18 = "309016994374947424860372851962008838"
	// The Wythoff pair with k = 10^17.
	wythoffLower, wythoffUpper = 161803398874989484, 261803398874989484
	// conjecturedRules is Nim, with a line that is not linear and adds no move.
	conjecturedRules = "take n, 0; take n*y, 0; any order"
)

func sumBy(g *own.Game, name solver.MethodName, bound int64) (solver.Total, error) {
	method, err := solver.FindMethod(g, name)
	if err != nil {
		return solver.Total{}, err
	}
	return method.Sum(big.NewInt(bound), nil)
}

func readSearched(t *testing.T, text string) *own.Game {
	g := readGame(t, text)
	_, err := g.Search(0, nil)
	require.NoError(t, err)
	return g
}

func TestSumPastTheTableSearchesByItself(t *testing.T) {
	g := readGame(t, "wythoff")
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			actual, err := solver.Sum(g, big.NewInt(1e18), nil)
			if assert.NoError(t, err) {
				assert.Equal(t, wythoffSumAt1e18, actual.Sum.String())
				assert.Equal(t, solver.MethodAutomaton, actual.Method)
			}
		})
	}
	group.Wait()
}

func TestDefaultMethodWithinTheTable(t *testing.T) {
	for _, c := range []struct {
		rules    string
		bound    int64
		expected solver.MethodName
	}{
		{"wythoff", 100, sweep.Method},
		{"take 1, 0; take 0, 1; take y mod 3, x mod 2", 9000, solver.MethodAutomaton},
		{"octal 0.77", 100, sweep.Method},
		{"take {1, 3000}", 100_000, sweep.Method},
		{"take {1, 3000}; heaps 2", 100_000, solver.MethodPeriod},
		{"octal 0.77", 5000, solver.MethodPeriod},
		{"take 1, 0; take 0, 1; take 1, 1; count x*y > 5", 1500, sweep.Method},
		{"maharaja", 30_000, sweep.Method},
	} {
		actual, err := solver.Sum(readGame(t, c.rules), big.NewInt(c.bound), nil)
		require.NoError(t, err)
		bySweep, err := sumBy(readGame(t, c.rules), sweep.Method, c.bound)
		require.NoError(t, err)
		assert.Equal(t, c.expected, actual.Method, c.rules)
		assert.Equal(t, bySweep.Sum.String(), actual.Sum.String(), c.rules)
		assert.Equal(t, bySweep.Count.String(), actual.Count.String(), c.rules)
	}
}

func TestConjectureIsNeverADefault(t *testing.T) {
	g := readSearched(t, conjecturedRules)
	require.Equal(t, solver.PatternConjectured, g.Pattern().Status)

	method, err := solver.DefaultMethod(g, big.NewInt(1e18))
	require.NoError(t, err)
	_, err = method.Sum(big.NewInt(1e18), nil)
	require.ErrorIs(t, err, own.ErrConjectured)
	require.ErrorIs(t, err, solver.ErrBound)
	_, err = sumBy(g, solver.MethodAutomaton, 10)
	require.ErrorIs(t, err, own.ErrConjectured)
	require.ErrorIs(t, g.CheckRange(game.Of(1e6, 1e6)), solver.ErrBound)

	inTable, err := solver.Sum(g, big.NewInt(10), nil)
	require.NoError(t, err)
	assert.Equal(t, sweep.Method, inTable.Method)
	conjectured, err := sumBy(g, solver.MethodConjecture, 1e9)
	require.NoError(t, err)
	assert.Equal(t, solver.MethodConjecture, conjectured.Method)
	assert.Equal(t, "1000000001000000000", conjectured.Sum.String())
}

func TestRefusalsNameWhatKeepsTheLimit(t *testing.T) {
	for rules, expected := range map[string]string{
		"maharaja":                            "N can be at most 30,000, because no pattern was found",
		"take n, 0; any order\ncount x*y > 5": `line 2, "count x*y > 5"`,
		conjecturedRules:                      `only conjectured (line 1, "take n*y, 0"`,
	} {
		_, err := solver.Sum(readGame(t, rules), big.NewInt(30_001), nil)
		require.ErrorIs(t, err, solver.ErrBound)
		assert.ErrorContains(t, err, expected)
	}
}

func TestDisabledSearchNeverRuns(t *testing.T) {
	g := readGame(t, "wythoff")
	g.DisableSearch()
	_, err := solver.Sum(g, big.NewInt(1e18), nil)
	require.ErrorIs(t, err, solver.ErrBound)
	require.ErrorIs(t, g.CheckRange(game.Of(1, 1e18)), solver.ErrBound)
	assert.Nil(t, g.Pattern())
	assert.Nil(t, g.MarshalPattern())
}

func TestCancelledSearchLeavesNoResult(t *testing.T) {
	g := readGame(t, "maharaja")
	_, err := solver.Sum(g, big.NewInt(1e18), func(float64) error { return context.Canceled })
	require.ErrorIs(t, err, context.Canceled)
	assert.Nil(t, g.Pattern())
}

func TestPatternRoundTrip(t *testing.T) {
	searched := readSearched(t, "misere-wythoff")
	loaded := readGame(t, "misere-wythoff")
	loaded.DisableSearch()
	require.NoError(t, loaded.LoadPattern(searched.MarshalPattern()))
	assert.Equal(t, searched.Pattern().Formula, loaded.Pattern().Formula)
	assert.True(t, searched.Pattern().DFA().Equal(loaded.Pattern().DFA()))
	require.NoError(t, loaded.CheckRange(game.Of(1, 1e18)))
	assert.Error(t, readGame(t, "wythoff").LoadPattern(searched.MarshalPattern()))
}

func TestPlayPastTheTable(t *testing.T) {
	g := readGame(t, "wythoff")
	from, losing := game.Of(wythoffLower+7, wythoffUpper+7), game.Of(wythoffLower, wythoffUpper)
	require.NoError(t, g.PrepareFor(from, nil))
	winningMoves, err := g.WinningMoves(from)
	require.NoError(t, err)
	assert.Contains(t, winningMoves, losing)

	verdict, err := solver.Judge(g, losing.Sizes()...)
	require.NoError(t, err)
	assert.True(t, verdict.Losing)
	next, hasMove, err := solver.BestMove(g, losing)
	require.NoError(t, err)
	require.True(t, hasMove)
	require.NoError(t, game.CheckMove(g.Rules(), losing, next))
	require.NoError(t, game.CheckMove(g.Rules(), from, game.Of(3, from.B)))
	require.ErrorContains(t, game.CheckMove(g.Rules(), from, game.Of(3, 5)), "no line of the rules")
	assert.ErrorContains(t, game.CheckMove(g.Rules(), losing, from), "cannot grow")
}

func TestPatternAnswersWhereAValuePasses64Bits(t *testing.T) {
	g := readSearched(t, "take n, 0; take 0, n; only 9x >= y; count 9x > 0")
	p := game.Of(2e18, 2e18)
	require.NoError(t, g.CheckRange(p))
	assert.True(t, g.Rules().Counts(p))
}

func TestWinningMovesAreCappedOnlyPastTheTable(t *testing.T) {
	dense := readGame(t, "take 2n + 1, 0")
	require.NoError(t, dense.PrepareFor(game.Of(1e18+1, 0), nil))
	destinations, err := dense.Destinations(1e18+1, 0)
	require.NoError(t, err)
	assert.Len(t, destinations, own.MaxDestinationCount)
	destinations, err = dense.Destinations(29_999, 30_000)
	require.NoError(t, err)
	assert.Len(t, destinations, 15_000)
}

func TestPatternAndTableAnswerAlike(t *testing.T) {
	for _, text := range []string{"misere-wythoff", "euler-899", "take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z"} {
		byTable, byPattern := readGame(t, text), readSearched(t, text)
		require.True(t, byPattern.Pattern().IsProved())
		byTable.DisableSearch()
		const bound = 9
		_, err := solver.Check(byPattern, bound, nil)
		require.NoError(t, err)

		positions := slices.Collect(byTable.Rules().Within(bound))
		expectedOutcomes, err := byTable.Outcomes(solver.BatchOf(positions...), nil)
		require.NoError(t, err)
		actualOutcomes, err := byPattern.Outcomes(solver.BatchOf(positions...), nil)
		require.NoError(t, err)
		assert.Equal(t, expectedOutcomes, actualOutcomes, text)

		require.NoError(t, byTable.Table().Extend(bound+1, nil))
		for _, p := range positions {
			expected, _ := byTable.Destinations(p.Sizes()...)
			actual, err := byPattern.Destinations(p.Sizes()...)
			require.NoError(t, err)
			require.Equal(t, expected, actual, "%s at %v", text, p)
		}
		region := solver.Region{From: 4, Bound: bound, MaxA: 6}
		assert.NotEmpty(t, listRegion(t, byPattern, region))
		assert.Equal(t, listRegion(t, byTable, region), listRegion(t, byPattern, region), text)
	}
}

func TestListRegionFromTableSkipsExactlyTheCoveredPositions(t *testing.T) {
	const bound = 130
	for _, text := range []string{"take 1, 0; take 0, 1; count x != 3", "take n, 0, 0; any order"} {
		g := readGame(t, text)
		all := listRegion(t, g, solver.UpTo(bound))
		for _, from := range []int64{0, 62, 63, 64, 127, bound - 1} {
			expected := slices.DeleteFunc(slices.Clone(all), func(p game.Position) bool { return p.Largest() <= from || p.A > 100 })
			assert.Equal(t, expected, listRegion(t, g, solver.Region{From: from, Bound: bound, MaxA: 100}), "%s from %d", text, from)
		}
	}
}

func listRegion(t *testing.T, g *own.Game, region solver.Region) (positions []game.Position) {
	require.NoError(t, g.ListRegion(region, nil, func(p game.Position) bool {
		positions = append(positions, p)
		return true
	}))
	return positions
}
