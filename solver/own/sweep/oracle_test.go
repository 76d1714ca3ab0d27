package sweep_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/own/sweep"
)

func readRules(t testing.TB, text string) *rulebook.Rules {
	t.Helper()
	rules, err := rulebook.ReadOrExample(text)
	require.NoError(t, err)
	return rules
}

type totals struct{ count, sum int64 }

func computeTotals(t require.TestingT, rules *rulebook.Rules, bound int64) totals {
	total, err := sweep.NewSolver(rules).Sum(big.NewInt(bound), nil, nil)
	require.NoError(t, err, rules.Text)
	return totals{total.Count.Int64(), total.Sum.Int64()}
}

func buildTables(t require.TestingT, rules *rulebook.Rules, side int64) (*sweep.Table, *sweep.GrundyTable) {
	table, values := sweep.NewTable(rules), sweep.NewGrundyTable(rules)
	require.NoError(t, table.Extend(side, nil), rules.Text)
	require.NoError(t, values.Extend(min(side, sweep.GrundyLimit(rules)), nil), rules.Text)
	return table, values
}

// requireMatchesDefinition compares every answer of the package with brute force.
func requireMatchesDefinition(t require.TestingT, rules *rulebook.Rules, bound int64) {
	table, values := buildTables(t, rules, bound+1)
	var expectedLosing, actualLosing []game.Position
	var expectedTotals totals
	for p, expected := range game.GrundyValues(rules, bound) {
		if actual, ok := values.Value(p); actual != expected || !ok || table.Loses(p) != (expected == 0) {
			require.Failf(t, "wrong value", "%s at %v: expected %d, but Value = %d, %t and Loses = %t", rules.Text, p, expected, actual, ok, table.Loses(p))
		}
		if expected == 0 {
			expectedLosing = append(expectedLosing, p)
		}
		if expected == 0 && rules.Counts(p) {
			expectedTotals = totals{expectedTotals.count + 1, expectedTotals.sum + p.Sum()}
		}
	}
	require.NoError(t, sweep.NewSolver(rules).Losing(bound, nil, func(p game.Position) bool {
		actualLosing = append(actualLosing, p)
		return true
	}))
	require.Equal(t, expectedLosing, actualLosing, rules.Text)
	require.Equal(t, expectedTotals, computeTotals(t, rules, bound), rules.Text)

	finder := sweep.NewFinder(table, rules.Lines)
	for p := range rules.Within(min(bound, 4)) {
		requireConsistentAt(t, table, finder, p)
	}
	requireSolverMatchesTables(t, table, values, bound)
}

// requireSolverMatchesTables prepares a solver for single positions, which solves only a part of the cube.
func requireSolverMatchesTables(t require.TestingT, table *sweep.Table, values *sweep.GrundyTable, bound int64) {
	rules := table.Rules()
	for _, sizes := range [][]int64{{bound, bound / 2, bound / 3}, {bound / 3, bound, bound / 2}} {
		p, s := game.Of(sizes[:rules.HeapCount]...), sweep.NewSolver(rules)
		if _, err := rules.Position(p.Sizes()...); err != nil {
			continue
		}
		require.NoError(t, s.PrepareFor(p, nil))
		actual, err := s.Destinations(p.Sizes()...)
		require.NoError(t, err)
		require.Equal(t, sweep.Describe(rules, p, findWinningMoves(t, table, p)), actual, "%s at %v", rules.Text, p)
		if expected, ok := values.Value(p); ok {
			getValue, err := s.GrundyUpTo(p, nil)
			require.NoError(t, err)
			actual, _ := getValue(p)
			require.Equal(t, expected, actual, "%s at %v", rules.Text, p)
		}
	}
}

// findWinningMoves enumerates the moves from p by the definition.
func findWinningMoves(t require.TestingT, table *sweep.Table, p game.Position) (moves []rulebook.Move) {
	isAdded := map[rulebook.Move]bool{}
	require.NoError(t, table.Rules().EachMove(p, nil, func(move rulebook.Move) bool {
		if table.Loses(move.To) && !isAdded[move] {
			moves, isAdded[move] = append(moves, move), true
		}
		return true
	}))
	return moves
}

// requireConsistentAt checks that a table is right about one cell if it is about the targets of that. It also checks the finder.
func requireConsistentAt(t require.TestingT, table *sweep.Table, finder *sweep.Finder, p game.Position) {
	rules, expectedLine := table.Rules(), -1
	message := fmt.Sprintf("%s at %v", rules.Text, p)
	if _, err := rules.Position(p.Sizes()...); err != nil {
		require.False(t, table.Loses(p), message)
		return
	}
	expectedMoves := findWinningMoves(t, table, p)
	if expectedMoves != nil {
		expectedLine = slices.Index(rules.Lines, expectedMoves[0].Line)
	}
	require.Equal(t, expectedMoves == nil && !game.WinsWithoutMoving(rules, p), table.Loses(p), message)
	actualLine, err := finder.First(p, nil)
	require.NoError(t, err)
	require.Equal(t, expectedLine, actualLine, message)
	actualMoves, err := table.WinningMoves(p, nil)
	require.NoError(t, err)
	require.Equal(t, sweep.Describe(rules, p, expectedMoves), sweep.Describe(rules, p, actualMoves), message)
}

// requireConsistent checks a game that is too large for brute force. It tries the moves of some random winning and losing
// cells, and compares the table with the sum, which keeps fewer rows, and with the Grundy values up to grundySide.
func requireConsistent(t require.TestingT, rules *rulebook.Rules, side, grundySide int64) {
	const sampleSize = 20
	table, values, random := sweep.NewTable(rules), sweep.NewGrundyTable(rules), rand.New(rand.NewPCG(1, 2))
	require.NoError(t, table.Extend(side, nil), rules.Text)
	require.NoError(t, values.Extend(grundySide, nil), rules.Text)
	var expected totals
	var losing []game.Position
	for p := range game.Cube(&rulebook.Rules{HeapCount: rules.HeapCount}, side-1) {
		loses := table.Loses(p)
		if value, ok := values.Value(p); p.Largest() < grundySide && loses != (ok && value == 0) {
			require.Failf(t, "wrong table", "%s at %v: Value = %d and Loses = %t", rules.Text, p, value, loses)
		}
		if loses {
			losing = append(losing, p)
		}
		if loses && rules.Counts(p) {
			expected = totals{expected.count + 1, expected.sum + p.Sum()}
		}
	}
	require.Equal(t, expected, computeTotals(t, rules, side-1), rules.Text)
	finder := sweep.NewFinder(table, rules.Lines)
	for range sampleSize {
		sizes := []int64{random.Int64N(side), random.Int64N(side), random.Int64N(side)}
		requireConsistentAt(t, table, finder, game.Of(sizes[:rules.HeapCount]...))
		if losing != nil {
			requireConsistentAt(t, table, finder, losing[random.IntN(len(losing))])
		}
	}
	requireSolverMatchesTables(t, table, sweep.NewGrundyTable(rules), side-1)
}
