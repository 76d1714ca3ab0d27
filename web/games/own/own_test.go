package own

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game/rulebook"
	"coldmap/web/games/own/oneheap"
)

func TestTheFirstViewOfEveryExampleNeedsNoWorker(t *testing.T) {
	for _, example := range rulebook.Examples() {
		g, err := New().WithMoves(example.Text)
		require.NoError(t, err)
		if _, isOneHeap := g.(*oneheap.BackEnd); isOneHeap {
			continue // It has a sequence of Grundy values in place of this table.
		}
		b := g.(*BackEnd)
		assert.Greater(t, b.table.Extent(), b.spec.DefaultBound, example.Name)
	}
}

func TestSlowRulesAreLeftToAWorker(t *testing.T) {
	g, err := New().WithMoves("take n / 10^9, 0 if xor(n, x) mod 999999937 = 7")
	require.NoError(t, err)
	b := g.(*BackEnd)
	assert.Zero(t, b.table.Extent())
	assert.Contains(t, b.ReadBack(), "too long")
	assert.ErrorIs(t, b.listMoves([]int64{1, 1}).err, rulebook.ErrTooSlow)
}
