package export

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/own"
)

func readGame(t require.TestingT, text string) *own.Game {
	g, err := own.Read(text)
	require.NoError(t, err, text)
	return g
}

func writeBFile(t require.TestingT, g solver.Game, bound int64, column string) string {
	var text strings.Builder
	_, err := File{Game: g, Bound: big.NewInt(bound), Contents: Positions, Format: BFile, Column: column}.Write(&text, nil)
	require.NoError(t, err)
	return text.String()
}

func TestTypedBFiles(t *testing.T) {
	assert.Equal(t, "0 0\n1 3\n2 6\n3 5\n4 10\n5 13\n6 16\n", writeBFile(t, readGame(t, "maharaja"), 18, "y"), "x = 11 loses at y = 19")
	assert.Equal(t, "0 0\n1 1\n2 0\n3 2\n4 2\n", writeBFile(t, readGame(t, "take 1, 0; any order"), 2, "x"))
	assert.Equal(t, "0 0\n1 1\n2 3\n", writeBFile(t, readGame(t, "take n, 0; take 0, n; only x != 2"), 3, "x"))
}

func drawRules(t *rapid.T) string {
	moves := []string{
		"take 0, n", "take n, 0", "take n, n", "take 1, 2", "take 0, 2n", "take 0, 2n - 1", "take n, 2n", "take 0, n if n <= x",
		"take 0, n if n > x", "take 0, n if y != 30", "take n*y, 0", "take 0, n^2", "leave x, n", "take 1, n",
	}
	options := []string{"misere", "count x <= y", "count x > y", "count x mod 2 = 1"}
	if rapid.IntRange(0, 4).Draw(t, "heaps") == 0 {
		moves = []string{"take n, 0, 0", "take 0, n, n", "take 0, 0, n", "take 1, 1, 0"}
	}
	lines := rapid.SliceOfNDistinct(rapid.SampledFrom(moves), 1, 4, rapid.ID).Draw(t, "moves")
	lines = append(lines, rapid.SliceOfNDistinct(rapid.SampledFrom(options), 0, 2, rapid.ID).Draw(t, "options")...)
	return strings.Join(append(lines, rapid.SampledFrom([]string{"", "any order", "only x != 3", "only y <= 2x"}).Draw(t, "symmetry")), "\n")
}

func TestABFileIsAPrefixOfEveryLongerOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := readGame(t, drawRules(t))
		column, previous := rapid.SampledFrom(Columns(g, Positions)).Draw(t, "column"), ""
		for _, bound := range []int64{0, 2, 5, 11, 18, 29, 40} {
			text := writeBFile(t, g, bound, column)
			require.True(t, strings.HasPrefix(text, previous), "at N = %d", bound)
			previous = text
		}
	})
}

func TestBandsGiveTheOrderByLargestHeap(t *testing.T) {
	defer func(terms int, buckets int64) { maxBufferedTerms, maxBucketCount = terms, buckets }(maxBufferedTerms, maxBucketCount)
	for _, text := range []string{"euclid", "euler-260", "chomp"} {
		g := readGame(t, text)
		var positions []game.Position
		require.NoError(t, solver.List(g, 40, nil, func(p game.Position) bool {
			positions = append(positions, p)
			return true
		}))
		slices.SortStableFunc(positions, func(p, q game.Position) int { return cmp.Compare(p.Largest(), q.Largest()) })
		var expected strings.Builder
		for i, p := range positions {
			fmt.Fprintln(&expected, int64(i)+min(positions[0].Largest(), 1), p.B)
		}
		for _, maxBufferedTerms = range []int{1, 200, 1 << 20} {
			for _, maxBucketCount = range []int64{2, 64} {
				assert.Equal(t, expected.String(), writeBFile(t, g, 40, "y"), text)
			}
		}
	}
}
