package board

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/solver/internal/bitset"
)

// randomBoard returns a board on which a quarter of the columns and of each family's values are taken.
func randomBoard(seed uint64, at Frontier, sweepLimit int64) *Board {
	random := rand.New(rand.NewPCG(seed, 0))
	b := &Board{At: at, Used: new(bitset.Set), SweepLimit: sweepLimit}
	for i := int64(0); i < 2*MaxColumns; i += 64 {
		b.Used.Merge(at.X+i, random.Uint64()&random.Uint64())
		b.Taken.MergeT(at.T&^63+i, random.Uint64()&random.Uint64())
		for _, family := range []int{FamilyU, FamilyD, EvenS, OddS} {
			b.Taken[family].Merge(at.First()[family]+i, random.Uint64()&random.Uint64())
		}
	}
	return b
}

// lowerPairs returns the b of each lower pair in the record, by its a.
func lowerPairs(b *Board) map[int64]int64 {
	pairs := map[int64]int64{}
	for _, f := range b.Frames() {
		for rest := uint64(f.Lowers); rest != 0; rest &= rest - 1 {
			a := f.X + bitset.Lowest(rest)
			pairs[a] = b.LowerB(&f, a)
		}
	}
	return pairs
}

// The frontiers start just before the end of a page, so most cases cross several.
func TestSweepAgreesWithStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := Frontier{
			D: bitset.PageBits - rapid.Int64Range(0, 3000).Draw(t, "room of d"),
			T: bitset.PageBits - rapid.Int64Range(0, 3000).Draw(t, "room of t"),
		}
		at.X = at.D + at.T + rapid.Int64Range(-40, 200).Draw(t, "range")
		end := at.X + rapid.Int64Range(1, MaxColumns).Draw(t, "columns")
		seed := rapid.Uint64().Draw(t, "seed")
		swept, stepped := randomBoard(seed, at, WidestSweep), randomBoard(seed, at, -MaxColumns)
		for _, b := range []*Board{swept, stepped} {
			b.Settle(end)
			b.MoveFrontiers()
		}
		require.Equal(t, stepped.At, swept.At)
		require.Equal(t, lowerPairs(stepped), lowerPairs(swept))
		for x := at.X; x < end; x += 64 {
			require.Equal(t, stepped.Log.Window(x), swept.Log.Window(x))
		}
	})
}

// A step records a frame for each pair, and a sweep one for about 30 columns.
func TestSweepDoesTheWorkWhileTheRangeIsNarrow(t *testing.T) {
	at := Frontier{X: 20_004, D: 10_000, T: 10_000}
	b := randomBoard(1, at, WidestSweep)
	b.Settle(at.X + MaxColumns)
	assert.Less(t, len(b.Frames()), MaxColumns/16)
}

func TestStampsMarkTheValuesOfUpperPairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		log := rapid.SliceOfN(rapid.Uint64(), 1, 4).Draw(t, "log")
		var want, got Lines
		var k int64
		for x := range int64(64 * len(log)) {
			if log[x/64]>>(x%64)&1 != 0 {
				k++
				y := 2*x + k
				want[FamilyU].Add(y)
				want[FamilyD].Add(y - x)
				want[EvenS+x%2].Add((2*y - x) / 2)
			}
		}
		const last = 4 * StampedBits
		for _, family := range []int{FamilyU, FamilyD, EvenS, OddS} {
			StampsOf[family].Print(log, got[family].Page(0), 0, last)
			require.Equal(t, want.Words(family, 0, last), got.Words(family, 0, last))
		}
	})
}
