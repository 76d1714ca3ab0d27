package greedy

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver/twopile/internal/sample"
)

// allocated returns how many bytes a sum asks for, garbage included.
func allocated(t *testing.T, rules game.TwoPile, bound int64) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Sum(New(rules, bound/2), BeamsOf(rules).Len(), bound, nil)
	require.NoError(t, err)
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

func TestMemoryOfTheStandardGame(t *testing.T) {
	const bound = 200_000_000
	assert.InEpsilon(t, workerBytes+allocated(t, game.Standard(), bound), Cost(game.Standard(), bound).Bytes, 0.15)
}

func TestMemoryOfOtherMoves(t *testing.T) {
	for _, c := range []struct {
		entries []int64
		bound   int64
	}{
		{[]int64{1, 1, 2, 3}, 4_000_000},
		{sample.Sparse, 3_000_000},
		{sample.Interlocked, 4_000_000},
		{sample.Crowded, 600_000},
		{[]int64{1, 2, 2, 3, 65, 83, 67, 68, 96, 100, 98, 99, 100, 100}, 1_000_000},
	} {
		rules := sample.Rules(t, c.entries...)
		ratio := float64(Cost(rules, c.bound).Bytes-workerBytes) / float64(allocated(t, rules, c.bound))
		assert.True(t, 0.6 < ratio && ratio < 2.5, "the estimate is %.2f times the real use with moves %v", ratio, rules)
	}
}

func TestSecondsForetellsTheEffort(t *testing.T) {
	const bound = 800_000
	for _, entries := range [][]int64{{}, {1, 1, 2, 3}, sample.Sparse, sample.Diagonals, sample.Crowded} {
		rules := sample.Rules(t, entries...)
		g := newGeneral(rules, bound/2)
		_, err := Sum(g, BeamsOf(rules).Len(), bound, nil)
		require.NoError(t, err)
		assert.InEpsilon(t, g.effort().Seconds(), Cost(rules, bound).Seconds, 0.5, "%v", rules)
	}
}

func TestEstimatesAtEveryScale(t *testing.T) {
	for _, rules := range []game.TwoPile{game.Standard(), {}, sample.Rules(t, sample.Crowded...)} {
		for _, bound := range []int64{-1, 0, 1, 2, 100, 8192} {
			assert.InDelta(t, 0, Cost(rules, bound).Seconds, 0.01, "%v to %d", rules, bound)
			assert.InDelta(t, workerBytes, Cost(rules, bound).Bytes, workerBytes, "%v to %d", rules, bound)
		}
	}
}
