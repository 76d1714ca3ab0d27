package twopile

import (
	"errors"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/sample"
)

func TestEverySmallBoundAgainstBruteForce(t *testing.T) {
	const top = 2000
	var sum, count [top + 1]int64
	for p, lost := range game.Outcomes(game.Standard(), top) {
		for m := p.A + p.B; lost && p.A > 0 && m <= top; m++ {
			sum[m] += p.A + p.B
			count[m]++
		}
	}
	for m := range int64(top + 1) {
		total, err := Sum(m)
		require.NoError(t, err)
		require.Equal(t, sum[m], total.Sum.Int64(), "M = %d", m)
		require.Equal(t, count[m], total.Count.Int64(), "M = %d", m)
	}
}

func TestKnownSums(t *testing.T) {
	total, err := Sum(100_000_000)
	require.NoError(t, err)
	assert.Equal(t, "1154076718897561", total.Sum.String())
	for power, want := range map[int][2]int64{
		1: {21, 3}, 2: {1164, 23}, 3: {117002, 232}, 5: {1155283827, 23094},
		7: {11541685709674, 2308291}, 8: {1154076718897561, 23081957},
	} {
		part := total.Details.(Breakdown).Running[power-1]
		assert.Equal(t, want, [2]int64{part.Sum().Int64(), part.Count}, "10^%d", power)
	}
	assert.InDelta(t, LowerSlope, total.Details.(Breakdown).Beams[Lower].Slope(), 1e-4)
	assert.InDelta(t, UpperSlope, total.Details.(Breakdown).Beams[Upper].Slope(), 1e-4)
}

func TestRandomMovesAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, err := solver.Check(New(sample.Draw(t)), rapid.Int64Range(0, 1500).Draw(t, "M"), nil)
		require.NoError(t, err)
	})
	for _, entries := range [][]int64{{}, {2, 2}, {2, 4}, {1, 1, 2, 4}, {2, 2, 2, 4}, {1, 1, 2, 3}} {
		_, err := solver.Check(New(sample.Rules(t, entries...)), 2000, nil)
		assert.NoError(t, err, "%v", entries)
	}
}

func TestWythoffFollowsTheGoldenRatio(t *testing.T) {
	pairs, err := New(sample.Rules(t, 1, 1)).Pairs(MaxOtherBound)
	require.NoError(t, err)
	var n int64
	for p := range pairs {
		// a = floor(nφ) exactly when 2a − n < n√5 < 2a − n + 2.
		n++
		s := 2*p.A - n
		if s*s > 5*n*n || 5*n*n > (s+2)*(s+2) || p.B != p.A+n {
			require.Failf(t, "wrong pair", "number %d is %v", n, p)
		}
	}
	assert.Greater(t, n, int64(3_000_000))
}

func TestProgressRisesAndCancels(t *testing.T) {
	for _, rules := range []game.TwoPile{game.Standard(), {}} {
		var seen []float64
		_, err := New(rules).Sum(big.NewInt(100_000), func(done float64) error {
			seen = append(seen, done)
			return nil
		})
		require.NoError(t, err)
		assert.IsIncreasing(t, seen)
		assert.Greater(t, len(seen), 5)
		assert.InDelta(t, 1, seen[len(seen)-1], 0)

		stop := errors.New("stop")
		_, err = New(rules).Sum(big.NewInt(100_000), func(float64) error { return stop })
		assert.ErrorIs(t, err, stop)
	}
}

func TestBadArguments(t *testing.T) {
	for _, m := range []int64{-1, MaxBound + 1} {
		_, err := Sum(m)
		assert.ErrorIs(t, err, solver.ErrBound)
	}
	assert.ErrorIs(t, New(game.TwoPile{}).Losing(MaxOtherBound+1, nil, nil), solver.ErrBound)
	assert.ErrorIs(t, New(game.Standard()).Prepare(MaxTableBound+1), solver.ErrBound)
	_, err := New(game.Standard()).WinningMoves(game.Pair(5, 6))
	assert.ErrorIs(t, err, solver.ErrNotPrepared)
}

func TestTheZeroSolverIsNim(t *testing.T) {
	var s Solver
	_, err := s.WinningMoves(game.Pair(2, 5))
	assert.ErrorIs(t, err, solver.ErrNotPrepared)
	require.NoError(t, s.Prepare(10))
	moves, err := s.WinningMoves(game.Pair(2, 5))
	require.NoError(t, err)
	assert.Equal(t, []game.Position{{A: 2, B: 2}}, moves)
}

func TestTheTableOfAnotherGameIsNotBelieved(t *testing.T) {
	var nim Solver
	require.NoError(t, nim.Prepare(10))
	s := New(game.Standard())
	s.Table = nim.Table
	_, err := s.WinningMoves(game.Pair(2, 2))
	assert.ErrorIs(t, err, solver.ErrNotPrepared)
}
