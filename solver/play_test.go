package solver_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
)

// winningSizes tries every way to lower the sizes, and returns those that a move leaves as a P-position.
func winningSizes(g solver.Game, sizes []int64, isLosing map[game.Position]bool) (all [][]int64) {
	consider := func(left ...int64) {
		if p, err := g.Rules().Position(left...); err == nil && isLosing[p] {
			all = append(all, left)
		}
	}
	if rules, ok := g.Rules().(game.TwoPile); ok {
		for x := range sizes[0] + 1 {
			for y := range sizes[1] + 1 {
				if rules.Takes(sizes[0]-x, sizes[1]-y) {
					consider(x, y)
				}
			}
		}
		return all
	}
	for i, heap := range sizes {
		for size := range heap {
			left := slices.Clone(sizes)
			left[i] = size
			consider(left...)
		}
	}
	return all
}

func TestDestinationsNameEveryWinningMoveOnce(t *testing.T) {
	for _, g := range builtInGames(t) {
		isLosing := map[game.Position]bool{}
		for p, lost := range game.Outcomes(g.Rules(), 30) {
			isLosing[p] = lost
			require.NoError(t, g.PrepareFor(p, nil))
			sizes := p.Sizes()
			slices.Reverse(sizes)
			verdict, err := solver.Judge(g, sizes...)
			require.NoError(t, err)
			require.Equal(t, lost, verdict.Losing)
			destinations := verdict.Destinations

			var named [][]int64
			for i, destination := range destinations {
				require.NotContains(t, solver.Positions(destinations[:i]), destination.To)
				for _, way := range destination.Ways {
					require.ElementsMatch(t, destination.To.Sizes(), way.Left)
					named = append(named, way.Left)
				}
			}
			require.ElementsMatch(t, winningSizes(g, sizes, isLosing), named, "%v", p)
		}
	}
}

func TestWaysInWords(t *testing.T) {
	piles := twopile.New(game.Standard())
	require.NoError(t, piles.Prepare(100))
	waysTo := func(g solver.Game, to game.Position, sizes ...int64) []solver.Way {
		verdict, err := solver.Judge(g, sizes...)
		require.NoError(t, err)
		destinations := verdict.Destinations
		i := slices.Index(solver.Positions(destinations), to)
		require.GreaterOrEqual(t, i, 0)
		return destinations[i].Ways
	}
	assert.Equal(t, []solver.Way{
		{Taken: []int64{0, 3}, Left: []int64{3, 1}, Words: "take 3 from 4", Remark: "which leaves the mirror image (3, 1)"},
		{Taken: []int64{2, 1}, Left: []int64{1, 3}, Words: "take 2 from 3 and 1 from 4"},
	}, waysTo(piles, game.Pair(1, 3), 3, 4))

	// A move crosses the diagonal from whichever side it is seen.
	assert.True(t, twopile.IsMirror(waysTo(piles, game.Pair(4, 5), 11, 16)[0]))
	assert.True(t, twopile.IsMirror(waysTo(piles, game.Pair(4, 5), 16, 11)[0]))
	assert.False(t, twopile.IsMirror(waysTo(piles, game.Pair(0, 0), 6, 3)[0]))

	assert.Equal(t, []solver.Way{{Taken: []int64{0, 0, 3}, Left: []int64{1, 4, 6}, Words: "shrink 9 to 6"}},
		waysTo(threeheap.Solver{}, game.Position{A: 1, B: 4, C: 6}, 1, 4, 9))
}

func TestWhatIsNotAPositionHasNoDestinations(t *testing.T) {
	for _, g := range someGames(t) {
		for _, sizes := range [][]int64{nil, {1}, {-1, 3}, {-1, 3, 4}, {1, 2, 3, 4}} {
			_, err := solver.Judge(g, sizes...)
			assert.Error(t, err, "%v", sizes)
		}
	}
	assert.EqualError(t, withMoves(t, "1,1").PrepareFor(game.Pair(1, 1e7), nil),
		"(1, 10000000) is out of range: the limit is a + b ≤ 10,000,000")
}

// This is what docs/library.md allows. The race detector gives it most of its force.
func TestAPreparedGameCanBeShared(t *testing.T) {
	for _, g := range builtInGames(t) {
		p, err := g.Rules().Position([]int64{40, 90, 17}[:solver.Heaps(g)]...)
		require.NoError(t, err)
		require.NoError(t, g.PrepareFor(p, nil))
		want, err := g.WinningMoves(p)
		require.NoError(t, err)

		var goroutines sync.WaitGroup
		for range 4 {
			goroutines.Go(func() {
				got, err := g.WinningMoves(p)
				assert.NoError(t, err)
				assert.Equal(t, want, got)
				_, err = solver.Check(g, 40, nil)
				assert.NoError(t, err)
			})
		}
		goroutines.Wait()
	}
}

func TestWaysThatReadAlikeAreSaidOnce(t *testing.T) {
	piles := twopile.New(game.Standard())
	require.NoError(t, piles.Prepare(100))
	verdict, err := solver.Judge(piles, 5, 5)
	require.NoError(t, err)
	assert.Len(t, verdict.Destinations[0].Ways, 2)
	assert.Equal(t, "take 1 from 5", verdict.Destinations[0].Words())
}
