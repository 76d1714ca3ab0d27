// Package sample makes two-pile games for tests.
package sample

import (
	"slices"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
)

// Rules returns the game whose vectors have these entries, two by two.
func Rules(t require.TestingT, entries ...int64) game.TwoPile {
	var vectors []game.Vector
	for v := range slices.Chunk(entries, 2) {
		vectors = append(vectors, game.Vector{P: v[0], Q: v[1]})
	}
	rules, err := game.NewTwoPile(vectors...)
	require.NoError(t, err)
	return rules
}

// The entries of games that are hard for the construction, each in its own way.
var (
	// Crowded has many vectors close to the diagonal, whose free lines seldom cross in one cell.
	Crowded = []int64{1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 100, 100}
	// Diagonals leaves each difference b − a free in a very few columns, for a very long time.
	Diagonals = []int64{93, 93, 94, 94, 95, 95, 96, 96, 97, 97, 98, 98, 99, 99, 100, 100}
	// Interlocked has vectors that close a difference b − a together, though none does alone.
	Interlocked = []int64{12, 12, 15, 15, 20, 20}
	// Sparse has families with about a hundred lines for every pair.
	Sparse = []int64{1, 1, 1, 94, 1, 95, 1, 96, 1, 97, 1, 98, 1, 99, 1, 100}
)

// Draw returns a random game. It always has a vector (k, k): without one, every game is Nim.
func Draw(t *rapid.T) game.TwoPile {
	largest := rapid.SampledFrom([]int64{3, 6, 20, game.MaxEntry}).Draw(t, "largest entry")
	// Vectors on or near the diagonal block the most cells, and would be rare by chance.
	widestGap := rapid.SampledFrom([]int64{game.MaxEntry, game.MaxEntry, 2, 0}).Draw(t, "widest gap")
	k := rapid.Int64Range(1, largest).Draw(t, "k")
	entries := []int64{k, k}
	for range rapid.IntRange(0, game.MaxVectors-1).Draw(t, "others") {
		p := rapid.Int64Range(1, largest).Draw(t, "p")
		q := rapid.Int64Range(p, min(p+widestGap, largest)).Draw(t, "q")
		entries = append(entries, p, q)
	}
	return Rules(t, entries...)
}
