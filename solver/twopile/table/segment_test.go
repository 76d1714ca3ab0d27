package table_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/greedy"
	"coldmap/solver/twopile/internal/sample"
	"coldmap/solver/twopile/table"
)

func TestSegmentsCanGoStraightToAppend(t *testing.T) {
	store := table.New(game.Standard())
	require.NoError(t, table.Segments(game.Standard(), 0, 3e6, nil, store.Append))
	tenth, _ := store.Nth(10)
	assert.Equal(t, table.Pair{A: 15, B: 35}, tenth)
}

func TestAppendTakesOnlyTheNextSegment(t *testing.T) {
	var segments [][]byte
	require.NoError(t, table.Segments(game.Standard(), 0, 1e6, nil, func(segment []byte) error {
		segments = append(segments, slices.Clone(segment))
		return nil
	}))
	require.Len(t, segments, 2)
	first, second := segments[0], segments[1]

	assert.ErrorIs(t, table.New(sample.Rules(t, 1, 1, 2, 3)).Append(first), solver.ErrSegment)
	store := table.New(game.Standard())
	assert.ErrorIs(t, store.Append(second), solver.ErrSegment)
	for size := 0; size < len(first); size += 1 + size/20 {
		require.ErrorIs(t, store.Append(first[:size]), solver.ErrSegment, "the first %d bytes", size)
	}
	assert.Equal(t, table.New(game.Standard()), store)

	require.NoError(t, store.Append(first))
	assert.ErrorIs(t, store.Append(first), solver.ErrSegment)
	require.NoError(t, store.Append(second))
	assert.GreaterOrEqual(t, store.Reach(), int64(1e6))
}

func TestSegmentsRefusesAndStops(t *testing.T) {
	rules := game.Standard()
	stop := errors.New("stop")
	ignore := func([]byte) error { return nil }
	assert.ErrorIs(t, table.Segments(rules, 0, -1, nil, ignore), solver.ErrBound)
	assert.ErrorIs(t, table.Segments(rules, 0, table.MaxBound+1, nil, ignore), solver.ErrBound)
	assert.Error(t, table.Segments(rules, 0, 100, nil, nil))
	assert.ErrorContains(t, table.Segments(rules, 7, 100, nil, ignore), "no table has 7 columns")
	assert.ErrorIs(t, table.Segments(rules, 0, table.MaxBound, func(float64) error { return stop }, ignore), stop)
	assert.ErrorIs(t, table.Segments(rules, 0, table.MaxBound, nil, func([]byte) error { return stop }), stop)
}

func TestMemoryIsNearWhatATableTakes(t *testing.T) {
	const bound = 1_000_000
	for _, rules := range []game.TwoPile{
		game.Standard(), {}, sample.Rules(t, 1, 1), sample.Rules(t, 1, 1, 2, 3),
		sample.Rules(t, 1, 1, 1, 4, 2, 3, 3, 8, 5, 5, 7, 9, 1, 100, 99, 100),
	} {
		estimate := table.Memory(rules, bound) - greedy.Cost(rules, bound).Bytes
		actual := prepared(t, rules, bound).Table.Bytes()
		assert.LessOrEqual(t, actual, estimate, "moves %v", rules)
		assert.Less(t, estimate, 3*actual, "moves %v", rules)
	}
}
