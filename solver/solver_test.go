package solver_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/internal/testgames"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
)

// withMoves returns a new two-pile solver.
func withMoves(t require.TestingT, moves string) solver.Game {
	g, err := new(twopile.Solver).WithMoves(moves)
	require.NoError(t, err)
	return g
}

// builtInGames returns both games, the zero two-pile solver, and moves that overlap.
func builtInGames(t require.TestingT) solver.Games {
	return solver.Games{threeheap.Solver{}, twopile.New(game.Standard()), new(twopile.Solver), withMoves(t, "1,1;2,2;2,3")}
}

// someGames adds games that rely on shared code for everything.
func someGames(t require.TestingT) solver.Games {
	return append(builtInGames(t), testgames.Euler260(), testgames.Lopsided())
}

// collect returns a visitor that appends to a list.
func collect[T any](list *[]T) func(T) bool {
	return func(item T) bool {
		*list = append(*list, item)
		return true
	}
}

func TestANilSolverIsAnError(t *testing.T) {
	_, _, err := solver.BestMove(nil, game.Position{})
	assert.Error(t, err)
	_, err = solver.Check(nil, 5, nil)
	assert.Error(t, err)
	_, err = solver.DefaultMethod(nil, big.NewInt(5))
	assert.Error(t, err)
	_, err = solver.FindMethod(nil, threeheap.Formula)
	assert.Error(t, err)
}

func TestBetweenScalesAPhase(t *testing.T) {
	var seen float64
	whole := solver.Progress(func(done float64) error {
		seen = done
		return nil
	})
	require.NoError(t, whole.Between(0.5, 0.75).Report(0.5))
	assert.InDelta(t, 0.625, seen, 0)
	assert.NoError(t, solver.Progress(nil).Between(0, 1).Report(1))
}

func TestPerfectPlayWinsFromAnNPosition(t *testing.T) {
	games := someGames(t)
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom(games).Draw(t, "game")
		heaps := solver.Heaps(s)
		p, err := s.Rules().Position(rapid.SliceOfNDistinct(rapid.Int64Range(0, 30), heaps, heaps, rapid.ID).Draw(t, "sizes")...)
		require.NoError(t, err)
		require.NoError(t, s.PrepareFor(p, nil))
		winning, err := s.WinningMoves(p)
		require.NoError(t, err)
		if len(winning) == 0 {
			t.Skip("a P-position") // Rapid then draws another.
		}
		for {
			reply, ok, err := solver.BestMove(s, p)
			require.NoError(t, err)
			if !ok {
				require.True(t, s.Rules().Traits().Misere, "the computer is stuck at %v", p)
				return
			}
			require.NoError(t, game.CheckMove(s.Rules(), p, reply))
			moves := slices.Collect(s.Rules().Moves(reply))
			if len(moves) == 0 {
				require.False(t, s.Rules().Traits().Misere, "the computer made the last move, to %v", reply)
				return
			}
			p = rapid.SampledFrom(moves).Draw(t, "move")
		}
	})
}
