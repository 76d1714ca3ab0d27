package solver_test

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/threeheap"
)

// faulty is a solver whose list of positions, or whose total, is edited.
type faulty struct {
	threeheap.Solver
	editList   func([]game.Position) []game.Position
	extraSum   int64
	extraCount int64
}

func (f faulty) Losing(bound int64, _ solver.Progress, visit func(game.Position) bool) error {
	var all []game.Position
	err := f.Solver.Losing(bound, nil, collect(&all))
	if f.editList != nil {
		all = f.editList(all)
	}
	slices.Values(all)(visit)
	return err
}

func (f faulty) Methods() []solver.Method { return []solver.Method{{Sum: f.Sum}} }

func (f faulty) Sum(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	total, err := f.Solver.Sum(bound, progress)
	if err != nil {
		return total, err
	}
	total.Sum.Add(total.Sum, big.NewInt(f.extraSum))
	total.Count.Add(total.Count, big.NewInt(f.extraCount))
	return total, nil
}

func TestCheckSaysWhatBruteForceFound(t *testing.T) {
	found, err := solver.Verify(threeheap.Solver{}, 8, nil)
	require.NoError(t, err)
	assert.Equal(t, solver.Verification{Compared: 56, Sum: 42, Count: 4}, found)

	compared, err := solver.Check(faulty{}, 20, nil)
	require.NoError(t, err)
	assert.EqualValues(t, 20*19*18/6, compared)
}

func TestCheckFindsEachKindOfFault(t *testing.T) {
	adding := func(p game.Position) faulty {
		return faulty{editList: func(list []game.Position) []game.Position { return append(list, p) }}
	}
	for want, s := range map[string]faulty{
		"disagree about (1, 3, 5)":    {editList: func(list []game.Position) []game.Position { return slices.Delete(list, 2, 3) }},
		"disagree about (1, 2, 3)":    adding(game.Position{A: 1, B: 2, C: 3}),
		"the game does not have":      adding(game.Of(1, 1, 1)),
		"sums 4 positions to 43, but": {extraSum: 1},
		"sums 5 positions to 42, but": {extraCount: 1},
	} {
		_, err := solver.Check(s, 8, nil)
		assert.ErrorContains(t, err, want)
	}
}

func TestCheckHasALimitAndCancelsAtOnce(t *testing.T) {
	for _, g := range builtInGames(t) {
		limit := g.Rules().Traits().BruteLimit
		for _, bound := range []int64{-1, limit + 1, 1 << 60} {
			_, err := solver.Check(g, bound, nil)
			assert.ErrorIs(t, err, solver.ErrBound)
		}
		stop := errors.New("stop")
		_, err := solver.Check(g, limit, func(done float64) error {
			assert.Less(t, done, 0.001)
			if done > 0 {
				return stop
			}
			return nil
		})
		assert.ErrorIs(t, err, stop)
	}
}
