package losingset

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver/automaton"
)

// newLatticeTree returns the cells with (x + 2y) mod 3 = 0, in any numeration.
func newLatticeTree(t require.TestingT, numeration *automaton.Numeration) *Tree {
	b := automaton.NewBuilder(numeration, nil)
	dfa := b.Divisible(automaton.Form{Coefficients: map[int]int64{0: 1, 1: 2}}, 3)
	require.NoError(t, b.Err())
	return newTree(dfa, []int{0, 1}, game.SizeLimit, 0)
}

func TestADenseTreeIsRightAtAnyDepthInEveryNumeration(t *testing.T) {
	for _, numeration := range automaton.Numerations() {
		tree := newLatticeTree(t, numeration)
		t.Run(numeration.Name(), rapid.MakeCheck(func(t *rapid.T) {
			const side = 6
			level := rapid.SampledFrom([]int{0, 0, 9, 10, 31, 47, 58}).Draw(t, "level")
			square := rapid.Int64Range(0, game.SizeLimit>>level-side)
			grid := Grid{Level: level, X: square.Draw(t, "x"), Y: square.Draw(t, "y"), Side: side}
			tree.Rasterize(&grid)
			for i, density := range grid.Densities {
				expected := 1.0 / 3
				if level == 0 {
					expected = float64(1 - min(((grid.X+int64(i%side))%3+2*((grid.Y+int64(i/side))%3))%3, 1))
				}
				require.InDelta(t, expected, density, 1e-4)
			}
		}))
	}
}

func TestRasterizeIsExactToASixteenthOfASquareInEveryNumeration(t *testing.T) {
	for _, numeration := range automaton.Numerations() {
		// The cells with x < 2y and an even x: stripes that alias easily, with an empty region beside them.
		b := automaton.NewBuilder(numeration, nil)
		dfa := b.And(
			b.NonPositive(automaton.Form{Coefficients: map[int]int64{0: 1, 1: -2}, Constant: 1}),
			b.Divisible(automaton.Form{Coefficients: map[int]int64{0: 1}}, 2))
		require.NoError(t, b.Err())
		tree := newTree(dfa, []int{0, 1}, game.SizeLimit, 0)
		for _, level := range []int{1, 2, 3, 4, 5, 8, 23, 50} {
			grid := Grid{Level: level, X: 200, Y: 100, Side: 4}
			tree.Rasterize(&grid)
			for i, actual := range grid.Densities {
				x, y, side := (grid.X+int64(i%4))<<level, (grid.Y+int64(i/4))<<level, int64(1)<<level
				getDensity := func(margin int64) float64 {
					return math.Ldexp(tree.Count(Rect(x-margin, y-margin, x+side+margin, y+side+margin)), -2*level)
				}
				tolerance, margin := 1.0/32, max(side/16-1, 0)
				if margin == 0 {
					tolerance = 1e-12
				}
				expected := getDensity(0)
				require.InDelta(t, expected, actual, tolerance, "%s, level %d, square %d", numeration.Name(), level, i)
				require.False(t, actual == 0 && expected > 0 || actual > 0 && getDensity(margin) == 0, "%s, level %d, square %d", numeration.Name(), level, i)
			}
		}
	}
}

func TestRasterizeStopsAtTheSizeLimit(t *testing.T) {
	grid := Grid{Level: 60, X: -1, Y: -1, Side: 256}
	tree := newLatticeTree(t, automaton.Fibonacci)
	tree.Rasterize(&grid)
	var total float64
	for _, density := range grid.Densities {
		total += density
	}
	require.InDelta(t, 16.0/3, total, 1e-9)
	require.InEpsilon(t, math.Ldexp(1, 124)/3, tree.Count(Rect(-5, -5, 3<<61, 3<<61)), 1e-12)
}

func BenchmarkRasterizeTile(b *testing.B) {
	for _, numeration := range automaton.Numerations() {
		tree := newLatticeTree(b, numeration)
		b.Run(numeration.Name(), func(b *testing.B) {
			grid := Grid{X: 1000, Y: 1000, Side: 260}
			for b.Loop() {
				grid.Level = (grid.Level + 1) % 50
				tree.Rasterize(&grid)
			}
		})
	}
}
