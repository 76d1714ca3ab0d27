package bitset

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestMultisetAgainstAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var got Multiset
		want := map[int64]int64{}
		for _, i := range rapid.SliceOf(rapid.Int64Range(PageBits-3, PageBits+3)).Draw(t, "numbers") {
			got.Add(i)
			want[i]++
		}
		for i := int64(PageBits - 4); i <= PageBits+4; i++ {
			require.Equal(t, want[i], got.Count(i))
		}
		got.Forget(PageBits)
		require.Equal(t, want[PageBits], got.Count(PageBits))
	})
}
