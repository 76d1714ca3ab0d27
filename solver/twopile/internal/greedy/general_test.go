package greedy

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver/twopile/internal/sample"
)

// Far past brute force, and past several pages, no two P-positions may share a line.
func TestOtherMovesShareNoLine(t *testing.T) {
	const bound = 1_500_000
	for _, entries := range [][]int64{{1, 1, 2, 3}, {2, 2, 2, 4, 1, 100}} {
		rules := sample.Rules(t, entries...)
		pairs := collect(newGeneral(rules, bound/2), BeamsOf(rules).Len(), bound)
		for _, v := range rules.Directions() {
			feet := []int64{0} // the lowest cell of each line, as one number
			for _, p := range pairs {
				for _, cell := range slices.Compact([]Pair{p, {p.B, p.A}}) {
					x, y := v.Foot(cell.A, cell.B)
					feet = append(feet, x*(bound+1)+y)
				}
			}
			slices.Sort(feet)
			count := len(feet)
			assert.Zero(t, count-len(slices.Compact(feet)), "shared lines along %v", v)
		}
	}
}

func TestProgressIsTheShareOfTheEffort(t *testing.T) {
	const bound = 800_000
	for _, entries := range [][]int64{{1, 1}, sample.Diagonals, sample.Crowded} {
		rules := sample.Rules(t, entries...)
		g := newGeneral(rules, bound/2)
		shares, efforts := []float64{0}, []time.Duration{0}
		_, err := Sum(g, BeamsOf(rules).Len(), bound, func(done float64) error {
			shares = append(shares, done)
			efforts = append(efforts, g.effort())
			return nil
		})
		require.NoError(t, err)
		assert.IsNonDecreasing(t, shares)
		assert.InDelta(t, 1, shares[len(shares)-1], 0)
		for i := 1; i < len(shares); i++ {
			require.Less(t, efforts[i]-efforts[i-1], 2*longestPause, "%v", rules)
			require.InDelta(t, efforts[i].Seconds()/g.effort().Seconds(), shares[i], 0.1, "%v", rules)
		}
	}
}

func TestASlowBatchComesWholeAndReportsMeanwhile(t *testing.T) {
	const bound = 60 * BatchColumns
	rules := sample.Rules(t, sample.Crowded...)
	beams := BeamsOf(rules).Len()
	c := New(rules, BatchEnd(bound/2))
	var got []Pair
	var shares []float64
	batches := int64(0)
	for reach := int64(0); reach < bound; {
		var b Batch
		var err error
		b, reach, err = WholeBatch(c, bound, func(done float64) error {
			shares = append(shares, done)
			return nil
		})
		require.NoError(t, err)
		batches++
		require.Equal(t, 2*batches*BatchColumns-1, reach)
		InOrder(slices.Clone(b.(lists)), func(p Pair) bool {
			if p.A+p.B <= bound {
				got = append(got, p)
			}
			return true
		})
	}
	assert.True(t, slices.Equal(collect(New(rules, bound/2), beams, bound), got))
	assert.Greater(t, int64(len(shares)), batches*3/2)
	assert.IsNonDecreasing(t, shares)
	assert.Equal(t, len(shares)-1, slices.Index(shares, 1), "only the last report says that the job is done")

	stop := errors.New("stop")
	for _, rules := range []game.TwoPile{rules, game.Standard()} {
		_, _, err := WholeBatch(New(rules, bound), bound, func(float64) error { return stop })
		assert.ErrorIs(t, err, stop)
	}
}

func TestSlopesCoverTheLaterPairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := sample.Draw(t)
		if rules == game.Standard() {
			rules = sample.Rules(t, 1, 1)
		}
		bound := rapid.Int64Range(0, 30_000).Draw(t, "M")
		beams := BeamsOf(rules)
		slopes := make([][]float64, beams.Len())
		for _, p := range collect(New(rules, bound/2), beams.Len(), bound) {
			if 10*(p.A+p.B) > bound {
				slopes[beams.Of(p)] = append(slopes[beams.Of(p)], float64(p.B)/float64(p.A))
			}
		}
		total, err := Sum(New(rules, bound/2), beams.Len(), bound, nil)
		require.NoError(t, err)
		for beam, part := range total.Beams {
			var want [2]float64
			if len(slopes[beam]) > 0 {
				want = [2]float64{slices.Min(slopes[beam]), slices.Max(slopes[beam])}
			}
			require.Equal(t, want, [2]float64{part.LeastSlope, part.GreatestSlope})
		}
	})
}

func TestABeamThatSwings(t *testing.T) {
	const bound = 1_000_000
	total, err := Sum(New(sample.Rules(t, 1, 1, 3, 5), bound/2), 2, bound, nil)
	require.NoError(t, err)
	assert.InDelta(t, 1.51, total.Beams[0].LeastSlope, 0.01)
	assert.InDelta(t, 1.56, total.Beams[0].GreatestSlope, 0.01)
}
