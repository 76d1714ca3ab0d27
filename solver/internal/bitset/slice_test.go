package bitset_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/solver/internal/bitset"
)

func TestSliceMatchesMap(t *testing.T) {
	const capacity = 256
	rapid.Check(t, func(t *rapid.T) {
		actual, expected := bitset.NewSlice(capacity), map[int]bool{}
		first := rapid.IntRange(0, capacity-1).Draw(t, "first")
		last := rapid.IntRange(first, capacity-1).Draw(t, "last")
		actual.AddRange(first, last)
		for i := first; i <= last; i++ {
			expected[i] = true
		}
		offset, word := rapid.IntRange(-70, capacity+5).Draw(t, "offset"), rapid.Uint64().Draw(t, "word")
		actual.Merge(offset, word)
		for i := max(offset, 0); i < min(offset+64, capacity); i++ {
			expected[i] = expected[i] || word>>(i-offset)&1 != 0
		}
		actual.Remove(last)
		actual.Add(first / 2)
		expected[last], expected[first/2] = false, true
		start := rapid.IntRange(-70, capacity+5).Draw(t, "start")
		for i := start; i < start+64; i++ {
			require.Equal(t, expected[i], actual.Window(start)>>(i-start)&1 != 0, i)
			require.Equal(t, expected[i], 0 <= i && i < capacity && actual.Has(i), i)
		}
	})
}

func TestTranspose(t *testing.T) {
	for i := range 64 {
		for j := range 64 {
			var actual, expected [64]uint64
			actual[i], expected[j] = 1<<j, 1<<i
			bitset.Transpose(&actual)
			require.Equal(t, expected, actual)
		}
	}
}
