package sorting_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game/sorting"
)

func TestStableMatchesSortStableFunc(t *testing.T) {
	byTens := func(a, b int) int { return cmp.Compare(a/10, b/10) }
	rapid.Check(t, func(t *rapid.T) {
		actual := rapid.SliceOfN(rapid.IntRange(0, 49), 0, 60).Draw(t, "elements")
		expected := slices.Clone(actual)
		slices.SortStableFunc(expected, byTens)
		sorting.Stable(actual, byTens)
		require.Equal(t, expected, actual)
	})
}
