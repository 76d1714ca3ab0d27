package twopile

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/leap"
)

func TestOnlyTheStandardGameLeapsAndOnlyAboveABillion(t *testing.T) {
	standard := New(game.Standard())
	for bound, want := range map[int64]solver.MethodName{1e9: Construction, 1e9 + 1: leap.Method, 1e13: leap.Method} {
		method, err := solver.DefaultMethod(standard, big.NewInt(bound))
		require.NoError(t, err)
		assert.Equal(t, want, method.Name)
		assert.Equal(t, want == Construction, method.Proved)
		assert.Positive(t, method.Cost(big.NewInt(bound)).Bytes)
	}
	_, err := solver.FindMethod(New(game.TwoPile{}), leap.Method)
	assert.Error(t, err)
}

func TestEachMethodSumsUpToItsLimit(t *testing.T) {
	for _, method := range New(game.Standard()).Methods() {
		total, err := method.Sum(big.NewInt(100_000), nil)
		require.NoError(t, err)
		assert.Equal(t, "1155283827", total.Sum.String())
		assert.Equal(t, method.Name, total.Method)

		for _, bound := range []*big.Int{nil, new(big.Int).Add(method.Limit, big.NewInt(1)), new(big.Int).Lsh(big.NewInt(1), 64)} {
			_, err = method.Sum(bound, nil)
			assert.ErrorIs(t, err, solver.ErrBound)
		}
	}
}
