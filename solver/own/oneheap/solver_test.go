package oneheap_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/own/oneheap"
)

func listRegion(t *testing.T, s *oneheap.Solver, region solver.Region, limit int) (sizes []int64) {
	require.NoError(t, s.ListRegion(region, nil, func(p game.Position) bool {
		sizes = append(sizes, p.A)
		return len(sizes) < limit
	}))
	return sizes
}

func TestATableAndAPatternAnswerAlike(t *testing.T) {
	const bound = 3000
	for _, text := range []string{"octal 0.137; count x > 0", "take {1, 3, 4}; only x != 9; misere", "take n if 2n <= x; count x != 7", "octal 0.77"} {
		rules := parseRules(t, text)
		var expectedLosing []int64
		var heaps []game.Position
		var expectedOutcomes []solver.Outcome
		for size, value := range computeTable(t, rules, bound+1) {
			outcome, isKnown := map[uint32]solver.Outcome{0: solver.Lost, oneheap.NoValue: solver.Unknown}[value]
			if !isKnown {
				outcome = solver.Won
			}
			heaps, expectedOutcomes = append(heaps, game.Of(int64(size))), append(expectedOutcomes, outcome)
			if value == 0 && rules.Counts(heaps[size]) {
				expectedLosing = append(expectedLosing, int64(size))
			}
		}
		withPattern, result := search(t, text)
		require.Equal(t, solver.PatternProved, result.Status)
		for _, s := range []*oneheap.Solver{oneheap.NewSolver(rules), withPattern} {
			assert.Equal(t, expectedLosing, listRegion(t, s, solver.UpTo(bound), bound), text)
			outcomes, err := s.Outcomes(solver.BatchOf(heaps...), nil)
			require.NoError(t, err)
			assert.Equal(t, expectedOutcomes, outcomes, text)

			var count int64
			require.NoError(t, s.Growth(bound, nil, func(gain solver.Gain) bool {
				count += gain.Count
				return true
			}))
			assert.Len(t, expectedLosing, int(count), text)
		}
		subtotals, err := withPattern.ListSubtotals(result, big.NewInt(bound), nil)
		require.NoError(t, err)
		require.Len(t, subtotals, 11, "1, 2, 5 and so on to 2,000")
		for _, subtotal := range subtotals {
			expected, _ := withPattern.SumTable(big.NewInt(subtotal.Bound), nil)
			assert.Equal(t, formatTotal(expected, 0), formatTotal(subtotal.Total, 0), text)
		}
	}
}

func TestPatternsListFarRegionsAtOnce(t *testing.T) {
	region := solver.Region{From: 1e18, Bound: game.SizeLimit, MaxA: game.SizeLimit}
	for text, expected := range map[string][]int64{
		"take {1, 3, 4}":    {1e18 + 1, 1e18 + 6},
		"take n if 2n <= x": {1<<60 - 1, 1<<61 - 1},
		"octal 0.77":        nil,
	} {
		s, _ := search(t, text)
		assert.Equal(t, expected, listRegion(t, s, region, 2), text)
	}
}

func TestAnAutomatonPlaysASingleHugeHeap(t *testing.T) {
	s, _ := search(t, "take n if 2n <= x")
	winning, err := s.Destinations(1e18)
	require.NoError(t, err)
	assert.Equal(t, []game.Position{game.Of(1<<59 - 1)}, solver.Positions(winning))
	assert.True(t, game.HasMove(s.Rules(), game.Of(1e18)))
	assert.False(t, game.HasMove(s.Rules(), game.Of(1, 0, 1)))
	assert.NoError(t, game.CheckMove(s.Rules(), game.Of(1e18), game.Of(5e17)))
	assert.Error(t, game.CheckMove(s.Rules(), game.Of(1e18), game.Of(5e17-1)))
	assert.ErrorIs(t, s.CheckRange(game.Of(1e18, 1)), solver.ErrBound, "several heaps need Grundy values")
}

func TestAProofStatesItsWindow(t *testing.T) {
	_, result := search(t, "take {1, 3, 4}")
	assert.Equal(t, "g(x + 7) = g(x) for every x", result.DescribePeriod())
	assert.Contains(t, result.DescribeProof(), "more than 4 stones")
	assert.Contains(t, result.DescribeProof(), "for x from 1 to 4")
	_, result = search(t, "octal 0.77")
	assert.Contains(t, result.DescribeProof(), "for x from 71 to 155")
}

func TestEveryWinningMoveOfAHugeHeapNamesItsLine(t *testing.T) {
	for _, text := range []string{"octal 0.77", "take {1, 2, 4, 9}; split n, x - n", "take {1, 2}; split n, x - 1 - n; split n, x - 2 - n"} {
		s, _ := search(t, text)
		list, err := s.FindWinningMoves(game.Of(1e18), 200, nil)
		require.NoError(t, err)
		require.Greater(t, len(list.Destinations), 100, text)
		for _, destination := range list.Destinations {
			line, err := parseRules(t, text).LineAllowing(game.Of(1e18), destination.To, nil)
			require.NoError(t, err)
			require.Equal(t, "by "+line.Name(), destination.Ways[0].Remark, text)
		}
	}
}
