package lines

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
)

func TestWheelListsTheFreeColumns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ks := rapid.SliceOfNDistinct(rapid.Int64Range(2, game.MaxEntry), 3, game.MaxVectors, rapid.ID).Draw(t, "each k")
		slices.Sort(ks)
		difference := rapid.Int64Range(0, 20_000).Draw(t, "difference")
		takenAt := rapid.SliceOfN(rapid.Int64Range(0, 10_000), 1, 200).Draw(t, "columns with a pair")
		s := new(store)
		var families []*family
		var taken [game.MaxEntry + 1][game.MaxEntry]bool // by k and x mod k
		for _, k := range ks {
			f := newFamily(game.Vector{P: k, Q: k}, 0, s)
			f.permanent = true
			for _, x := range takenAt {
				f.take(x, x+difference)
				taken[k][x%k] = true
			}
			families = append(families, f)
		}

		w := newWheel(families, s)
		first := rapid.Int64Range(0, 5_000_000).Draw(t, "first column")
		var got, want []int64
		if w.set(difference, first) {
			got = w.appendFree(w.appendFree(nil))
		}
		// The columns are compared from a little before the second stretch to a little after its start.
		from, to := first+max(0, w.stretch()-20_000), first+w.stretch()+min(w.stretch(), 20_000)
		for x := from; x < to; x++ {
			if !slices.ContainsFunc(ks, func(k int64) bool { return taken[k][x%k] }) {
				want = append(want, x)
			}
		}
		got = slices.DeleteFunc(got, func(x int64) bool { return x < from || x >= to })
		slices.Sort(got)
		require.True(t, slices.Equal(want, got))
	})
}
