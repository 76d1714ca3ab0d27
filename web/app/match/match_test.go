package match_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/solver"
	"coldmap/web/app/match"
	"coldmap/web/backend"
	"coldmap/web/games/threeheap"
	"coldmap/web/games/twopile"
	"coldmap/web/state"
)

type stillCamera struct{}

func (stillCamera) FrameMoves(*state.State, backend.Sizes) {}

func TestTheUserCanWinEveryDealAndTheComputerWinsWhatItCan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := state.New(state.Fresh(rapid.SampledFrom([]state.Game{threeheap.New(), twopile.New()}).Draw(t, "game")))
		var m match.Match
		second := rapid.Bool().Draw(t, "second")
		require.NoError(t, m.Deal(&s, state.Players{ComputerFirst: second}))
		verdict, err := solver.Judge(s.Solver(), match.Current(s)...)
		require.NoError(t, err)
		require.Equal(t, second, verdict.Losing)

		m.Start(&s, match.Current(s), state.Players{ComputerFirst: !second})
		for m.Reconcile(&s, stillCamera{}); match.InPlay(s); m.Reconcile(&s, stillCamera{}) {
			moves := slices.Collect(s.Solver().Rules().Moves(s.Latest()))
			require.NoError(t, m.Move(&s, rapid.SampledFrom(moves).Draw(t, "move").Sizes()))
			require.True(t, match.InPlay(s), "the user made the last move")
		}
	})
}
