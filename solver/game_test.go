package solver_test

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/leap"
)

func TestFindAGame(t *testing.T) {
	games := solver.Games{threeheap.Solver{}, twopile.New(game.Standard())}
	g, err := games.Find("two-pile")
	require.NoError(t, err)
	assert.Equal(t, 665, g.Facts().Problem)
	_, err = games.Find("chess")
	assert.EqualError(t, err, `there is no game called "chess": choose three-heap or two-pile`)
}

func TestMovesLabelsAndSlugs(t *testing.T) {
	for _, test := range []struct {
		game               solver.Game
		moves, label, slug string
	}{
		{threeheap.Solver{}, "", "F(9)", "three-heap"},
		{withMoves(t, "(2,1), (1,1)"), "1,1;1,2", "f(9)", "two-pile"},
		{withMoves(t, " Wythoff "), "1,1", "f(9) with moves 1,1", "two-pile-moves-1x1"},
		{withMoves(t, "3,2;1,1"), "1,1;2,3", "f(9) with moves 1,1;2,3", "two-pile-moves-1x1_2x3"},
		{withMoves(t, ""), "", "f(9) with no further moves (Nim)", "two-pile-nim"},
	} {
		assert.Equal(t, test.moves, solver.VariantOf(test.game).Moves)
		assert.Equal(t, test.label, test.game.Label("9"))
		assert.Equal(t, test.slug, solver.VariantOf(test.game).Slug)
		again, err := solver.WithMoves(test.game, test.moves)
		require.NoError(t, err)
		assert.Equal(t, test.game.Rules(), again.Rules())
	}
	for _, preset := range new(twopile.Solver).Variant().Presets {
		assert.Equal(t, preset.Moves, solver.VariantOf(withMoves(t, preset.Moves)).Moves)
	}
	_, err := solver.WithMoves(threeheap.Solver{}, "1,1")
	assert.Error(t, err)
}

func TestTheDefaultMethod(t *testing.T) {
	standard := twopile.New(game.Standard())
	for _, test := range []struct {
		game  solver.Game
		bound int64
		want  solver.MethodName
	}{
		{threeheap.Solver{}, 1e18, threeheap.Formula},
		{standard, 0, twopile.Construction},
		{standard, 1e9, twopile.Construction},
		{standard, 1e9 + 1, leap.Method},
		{standard, 1e13, leap.Method},
		{withMoves(t, "1,1"), 1e7, twopile.Construction},
	} {
		method, err := solver.DefaultMethod(test.game, big.NewInt(test.bound))
		require.NoError(t, err)
		assert.Equal(t, test.want, method.Name)
		assert.Equal(t, test.want != leap.Method, method.Proved)
	}
	for _, bound := range []*big.Int{nil, big.NewInt(-1), big.NewInt(1e13 + 1)} {
		_, err := solver.DefaultMethod(standard, bound)
		assert.ErrorIs(t, err, solver.ErrBound)
	}
	_, err := solver.FindMethod(withMoves(t, "1,1"), leap.Method)
	assert.ErrorContains(t, err, "choose construction")
}

func TestEveryMethodGivesTheSumAndItsName(t *testing.T) {
	bound := big.NewInt(300_000)
	for _, g := range builtInGames(t) {
		want, err := solver.Sum(g, bound, nil)
		require.NoError(t, err)
		for _, method := range solver.Methods(g) {
			total, err := method.Sum(bound, nil)
			require.NoError(t, err)
			assert.Equal(t, want.Sum.String(), total.Sum.String())
			assert.Equal(t, method.Name, total.Method)
		}
	}
}

func TestLimitName(t *testing.T) {
	assert.Equal(t, "1,000", solver.LimitName(big.NewInt(1000)))
	assert.Equal(t, "20,000,000", solver.LimitName(big.NewInt(2e7)))
	assert.Equal(t, "10^7 = 10,000,000", solver.LimitName(big.NewInt(1e7)))
	assert.Equal(t, "10^10000", solver.LimitName(threeheap.Solver{}.Limit()))
}

// counted returns the positions that the sum counts, by brute force.
func counted(g solver.Game, bound int64) (positions []game.Position) {
	for p, lost := range game.Outcomes(g.Rules(), bound) {
		if lost && g.Rules().Counts(p) {
			positions = append(positions, p)
		}
	}
	return positions
}

func TestSumListAndGrowthAgainstBruteForce(t *testing.T) {
	for _, g := range someGames(t) {
		rules := g.Rules()
		for bound := range int64(24) {
			want := counted(g, bound)
			var listed, losing []game.Position
			require.NoError(t, solver.List(g, bound, nil, collect(&listed)))
			require.Equal(t, want, listed)

			least, most := solver.CountRange(g, bound)
			require.LessOrEqual(t, int64(len(want)), most)
			require.NoError(t, g.Losing(bound, nil, collect(&losing)))
			losing = slices.DeleteFunc(losing, func(p game.Position) bool { return !rules.Counts(p) })
			require.True(t, slices.Equal(want[:least], losing[:least]))

			var sum int64
			gains := make([]solver.Gain, bound+2)
			for _, p := range want {
				sum += p.Sum()
				gains[max(rules.LeastBound(p), 1)].Sum += p.Sum()
				gains[max(rules.LeastBound(p), 1)].Count++
			}
			total, err := solver.Sum(g, big.NewInt(bound), nil)
			require.NoError(t, err)
			require.Equal(t, fmt.Sprint(sum, len(want)), fmt.Sprint(total.Sum, total.Count))

			for n := range gains {
				gains[n].Bound = int64(n)
			}
			visited := []solver.Gain{}
			require.NoError(t, solver.Growth(g, bound, nil, collect(&visited)))
			require.Equal(t, gains[1:bound+1], visited)
		}
	}
}

func TestListAndGrowthStopWhenAsked(t *testing.T) {
	stop := errors.New("stop")
	cancel := func(float64) error { return stop }
	for _, g := range someGames(t) {
		bound := int64(30)
		assert.ErrorIs(t, solver.List(g, bound, cancel, func(game.Position) bool { return true }), stop)
		assert.ErrorIs(t, solver.Growth(g, bound, cancel, func(solver.Gain) bool { return true }), stop)

		visits := 0
		require.NoError(t, solver.Growth(g, bound, nil, func(solver.Gain) bool {
			visits++
			return visits < 3
		}))
		assert.Equal(t, 3, visits)
		assert.ErrorIs(t, solver.Growth(g, solver.MaxGrowthBound+1, nil, nil), solver.ErrBound)
		assert.ErrorIs(t, solver.List(g, -1, nil, nil), solver.ErrBound)
	}
}

func TestOutcomesAgainstTheRules(t *testing.T) {
	for _, g := range someGames(t) {
		var positions []game.Position
		var want []solver.Outcome
		for p, lost := range game.Outcomes(g.Rules(), 20) {
			positions = append(positions, p)
			want = append(want, map[bool]solver.Outcome{true: solver.Lost, false: solver.Won}[lost])
		}
		got, err := solver.SearcherOf(g).Outcomes(solver.BatchOf(positions...), nil)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestGrundyValueAgainstTheRules(t *testing.T) {
	for _, g := range someGames(t) {
		for p, want := range game.GrundyValues(g.Rules(), 12) {
			got, err := solver.GrundyValue(g, p, nil)
			require.NoError(t, err)
			require.Equal(t, want, got, "%v", p)
		}
		_, err := solver.GrundyValue(g, game.Position{A: -1, B: 2}, nil)
		assert.Error(t, err)
	}
	_, err := solver.GrundyValue(twopile.New(game.Standard()), game.Pair(0, 4097), nil)
	assert.ErrorIs(t, err, solver.ErrBound)
}
