package points_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/games/own"
	"coldmap/render/internal/probe"
	"coldmap/render/points"
)

func TestAColumnTreeAnswersAsItsListOfCellsWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		share := rapid.SampledFrom([]float64{0, 0.001, 0.05, 0.9}).Draw(t, "share")
		var isSet [150][150]bool
		for i := range 150 * 150 {
			isSet[i/150][i%150] = random.Float64() < share
		}
		index := own.NewColumnTree(probe.Bitmap(func(x, y int64) bool { return max(x, y) < 150 && isSet[x][y] }).NewIndex(150))
		for _, side := range rapid.SliceOfN(rapid.Int64Range(1, 150), 1, 3).Draw(t, "sides") {
			index.SetSide(side)
			var expected, walked []render.Cell
			for i := range side * side {
				if isSet[i/side][i%side] {
					expected = append(expected, render.Cell{X: i / side, Y: i % side})
				}
			}
			points.Each(index, func(points.Cluster) bool { return true }, func(c render.Cell) bool {
				walked = append(walked, c)
				return true
			})
			require.Equal(t, expected, walked)

			corner := render.Cell{X: random.Int64N(200), Y: random.Int64N(200)}
			region := render.Region{Lo: corner, Hi: render.Cell{X: corner.X + 9, Y: corner.Y}}
			var count int64
			least := math.Inf(1)
			for _, c := range expected {
				least = min(least, region.Distance(render.Region{Lo: c, Hi: c}))
				if region.Lo.X <= c.X && c.X <= region.Hi.X {
					count++
				}
			}
			require.Equal(t, count, points.Count(index, region.Lo.X, region.Hi.X))
			require.InDelta(t, index.Slope(), points.FitSlope(index), 0)
			_, found := points.FirstIn(index, region)
			require.Equal(t, least == 0, found)
			search := points.Search{Away: 1000}
			search.Through(index, func(c points.Cluster) float64 { return c.Region().Distance(region) })
			require.InDelta(t, min(least, 1000), search.Away, 0)
		}
	})
}

func TestTheFittedSlopeIsThatOfTheRay(t *testing.T) {
	for expected, has := range map[float64]probe.Bitmap{
		1.5: func(x, y int64) bool { return 2*y == 3*x+4 }, // a little above the ray
		1:   func(int64, int64) bool { return true },       // on no ray
		3:   func(x, y int64) bool { return x == 7 && y == 21 },
		0:   func(x, _ int64) bool { return x == 0 },
	} {
		index := own.NewColumnTree(has.NewIndex(200))
		index.SetSide(200)
		require.InDelta(t, expected, index.Slope(), 1e-12)
	}
}
