package greedy

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
	"coldmap/solver/unionfind"
)

// collect lists a construction's pairs with a + b ≤ bound, in order of a.
func collect(c Construction, beams int, bound int64) (all []Pair) {
	for b := range Batches(c, bound) {
		lists := make([][]Pair, beams)
		for beam := range lists {
			lists[beam] = b.Pairs(beam)
		}
		InOrder(lists, func(p Pair) bool {
			if p.A+p.B <= bound {
				all = append(all, p)
			}
			return true
		})
	}
	return all
}

func TestPairsAgainstUnionFind(t *testing.T) {
	const bound = 10_000_000
	var want []Pair
	unionfind.Pairs(bound, func(a, b int64) { want = append(want, Pair{a, b}) })
	require.Len(t, want, 2308291)

	// A narrow limit sends the wider ranges, or all of them, down the general path.
	for _, widest := range []int64{board.WidestSweep, 8, 0, -1000} {
		c := NewStandard()
		c.board.SweepLimit = widest
		assert.True(t, slices.Equal(want, collect(c, 2, bound)), "widest range %d", widest)
	}
	assert.True(t, slices.Equal(want, collect(newGeneral(game.Standard(), bound/2), 2, bound)), "general construction")

	rapid.Check(t, func(t *rapid.T) {
		m := rapid.Int64Range(0, 1_500_000).Draw(t, "M")
		var beams [2]tally
		for _, p := range want[:m/3] {
			if p.A+p.B <= m {
				beams[min(p.B/(2*p.A), 1)].add(p)
			}
		}
		total, err := Sum(NewStandard(), 2, m, nil)
		require.NoError(t, err)
		for beam, part := range total.Beams {
			require.Equal(t, beams[beam], tally{part.Count, part.A.Int64(), part.B.Int64()})
		}
	})
}

// Frontiers that lag are still right, and make the range as wide as we like.
func TestSweepIsRightAtEveryWidth(t *testing.T) {
	const bound = 3_000_000
	want := collect(NewStandard(), 2, bound)
	c := NewStandard()
	var got []Pair
	for i := int64(0); len(got) < len(want); i++ {
		at := &c.board.At
		lag := i % 45
		// The pages behind the frontiers are gone, so a lag must stay within its page.
		if at.D%bitset.PageBits > 1000 && at.T%bitset.PageBits > 1000 {
			at.D -= lag
			at.T -= lag / 2
		}
		b, _ := c.Advance(at.X + 100)
		InOrder([][]Pair{b.Pairs(Lower), b.Pairs(Upper)}, func(p Pair) bool {
			if p.A+p.B <= bound {
				got = append(got, p)
			}
			return true
		})
	}
	assert.True(t, slices.Equal(want, got))
}

// The slow step gives the same pairs as the sweep, but it records a frame for
// each of them, where the sweep records one for about 30 columns.
func TestSweepSettlesNearlyEveryColumn(t *testing.T) {
	c := NewStandard()
	frames := 0
	for range Batches(c, 3_000_000) {
		frames += len(c.board.Frames())
	}
	assert.Less(t, int64(frames), c.Frontier().X/20)
}
