package bitset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// The bits lie around the end of a page.
func TestSetAgainstAMap(t *testing.T) {
	index := rapid.Int64Range(PageBits-200, PageBits+200)
	rapid.Check(t, func(t *rapid.T) {
		var s Set
		members := map[int64]bool{}
		for _, i := range rapid.SliceOfN(index, 0, 20).Draw(t, "added") {
			s.Add(i)
			members[i] = true
		}
		at := index.Draw(t, "merged at")
		merged := ^rapid.Uint64().Draw(t, "not merged") // Rapid favours small numbers, and it is the high bits that spill.
		s.Merge(at, merged)
		for j := range int64(64) {
			if merged>>j&1 != 0 {
				members[at+j] = true
			}
		}

		for i := int64(PageBits - 300); i < PageBits+300; i++ {
			if members[i] != s.Has(i) {
				t.Fatalf("bit %d is wrong", i)
			}
		}
		at = index.Draw(t, "read at")
		for j := range int64(64) {
			require.Equal(t, members[at+j], s.Window(at)>>j&1 != 0)
		}
	})
}

func TestAForgottenPageComesBackEmpty(t *testing.T) {
	var s Set
	s.Add(5)
	s.Add(PageBits + 6)
	first := s.Page(0)
	s.Forget(2*PageBits - 1)
	assert.Same(t, first, s.Page(2*PageBits))
	assert.False(t, s.Has(2*PageBits+5))
	assert.True(t, s.Has(PageBits+6))
}

func TestWordsBitByBit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		even, odd := rapid.Uint64().Draw(t, "even"), rapid.Uint64().Draw(t, "odd")
		var indexSum int64
		var interleaved uint64
		for i := range int64(64) {
			indexSum += i * int64(even>>i&1)
			interleaved |= even>>i&1<<(2*i) | odd>>i&1<<(2*i+1)
		}
		require.Equal(t, indexSum, IndexSum(even))
		require.Equal(t, interleaved, Interleave(even, odd))
	})
}
