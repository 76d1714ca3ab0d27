package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
)

func TestPositionBehavesLikeItsSizes(t *testing.T) {
	sizeLists := rapid.OneOf(rapid.SliceOfN(rapid.Int64Range(0, 1), 1, 5), rapid.SliceOfN(rapid.Int64Range(0, 1<<50), 1, game.MaxHeapCount))
	rapid.Check(t, func(t *rapid.T) {
		sizes := sizeLists.Draw(t, "sizes")
		otherSizes := sizeLists.Draw(t, "otherSizes")
		p := game.Of(sizes...)
		other := game.Of(otherSizes...)
		var expectedSum int64
		for _, size := range sizes {
			expectedSum += size
		}
		require.Equal(t, sizes, p.Sizes())
		require.Equal(t, len(sizes), p.HeapCount())
		require.Equal(t, expectedSum, p.Sum())
		require.Equal(t, slices.Max(sizes), p.Largest())
		require.Equal(t, slices.Equal(sizes, otherSizes), p == other)
		require.Equal(t, slices.Compare(sizes, otherSizes), game.Lexicographic(p, other))
	})
}

func TestPositionRejectsHeapCountOutOfRange(t *testing.T) {
	_, err := game.NewPosition()
	require.EqualError(t, err, "a position has 1 to 64 heaps, not 0")
	_, err = game.NewPosition(make([]int64, 65)...)
	require.EqualError(t, err, "a position has 1 to 64 heaps, not 65")
	assert.PanicsWithError(t, "a position has 1 to 64 heaps, not 0", func() { game.Of() })
}

func TestPositionLiteralsEqualConstructedPositions(t *testing.T) {
	assert.Equal(t, game.Of(1, 2), game.Position{A: 1, B: 2})
	assert.Equal(t, game.Of(1, 2, 3), game.Position{A: 1, B: 2, C: 3})
	assert.NotEqual(t, game.Of(1, 2), game.Of(1, 2, 0))
}

func TestPositionOfUpToThreeHeapsDoesNotAllocate(t *testing.T) {
	for _, sizes := range [][]int64{{1}, {1, 2}, {1, 2, 0}, {1, 2, 3}} {
		assert.Zero(t, testing.AllocsPerRun(10, func() { game.Of(game.Of(sizes...).Sizes()...) }), sizes)
	}
}
