package testgames_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/export"
	"coldmap/solver/internal/testgames"
)

func TestEuler260HasThePublishedSum(t *testing.T) {
	total, err := solver.Sum(testgames.Euler260(), big.NewInt(100), nil)
	require.NoError(t, err)
	assert.Equal(t, "173895", total.Sum.String())

	found, err := solver.Verify(testgames.Euler260(), 20, nil)
	require.NoError(t, err)
	assert.Equal(t, solver.Verification{Compared: 21 * 22 * 23 / 6, Sum: 1658, Count: 61}, found)
}

func TestFiles(t *testing.T) {
	written := func(g solver.Game, contents export.Contents, bound int64) string {
		var out strings.Builder
		_, err := export.File{Game: g, Bound: big.NewInt(bound), Contents: contents, Format: export.CSV}.Write(&out, nil)
		require.NoError(t, err)
		return out.String()
	}
	assert.Equal(t, "x,y,z\n0,0,0\n0,1,2\n1,1,4\n1,3,3\n", written(testgames.Euler260(), export.Positions, 4)[:30])
	assert.Equal(t, "N,S(N),count\n1,0,1\n2,3,2\n", written(testgames.Euler260(), export.Sums, 2))
	// (1, 0) loses too, but does not count.
	assert.Equal(t, "x,y\n0,3\n1,1\n1,2\n", written(testgames.Lopsided(), export.Positions, 3))
}

func TestGrundyValuesKeepTheOrderOfThePiles(t *testing.T) {
	var out strings.Builder
	_, err := export.Matrix{Game: testgames.Lopsided(), Largest: 3}.Write(&out, nil)
	require.NoError(t, err)
	assert.Equal(t, ",0,1,2,3\n0,1,0,2,3\n1,1,0,2,3\n2,1,0,2,3\n3,0,2,1,4\n", out.String())

	value, err := solver.GrundyValue(testgames.Euler260(), game.Of(1, 0, 1), nil)
	require.NoError(t, err)
	assert.EqualValues(t, 2, value)
}

func TestVerdicts(t *testing.T) {
	judged := func(g solver.Game, sizes ...int64) (bool, []string) {
		require.NoError(t, g.PrepareFor(game.Of(sizes...), nil))
		verdict, err := solver.Judge(g, sizes...)
		require.NoError(t, err)
		var moves []string
		for _, destination := range verdict.Destinations {
			moves = append(moves, destination.Words())
		}
		return verdict.Losing, moves
	}
	for _, test := range []struct {
		game   solver.Game
		sizes  []int64
		losing bool
		moves  []string
	}{
		{testgames.Euler260(), []int64{0, 0, 0}, true, nil},
		{testgames.Euler260(), []int64{1, 1, 1}, false, []string{"leave (0, 0, 0)"}},
		{testgames.Lopsided(), []int64{0, 2}, false, nil}, // With no move, the player wins.
		{testgames.Lopsided(), []int64{1, 2}, true, nil},
		{testgames.Lopsided(), []int64{2, 1}, false, []string{"take 1 from x"}},
		{testgames.Lopsided(), []int64{2, 3}, false, []string{"take 2 from x", "take 1 from x and 2 from y"}},
	} {
		losing, moves := judged(test.game, test.sizes...)
		assert.Equal(t, test.losing, losing, "%v", test.sizes)
		assert.Equal(t, test.moves, moves, "%v", test.sizes)
	}
}
