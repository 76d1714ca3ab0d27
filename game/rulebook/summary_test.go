package rulebook

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

func TestSummary(t *testing.T) {
	r := mustRead(t, "take 1, 3, 4\ntake n, 0, 0\ntake 999, 0, 0\nmisere\nONLY x >= 0; only  y > 0\ncount x < y")
	assert.Equal(t, "Three heaps, x, y and z, which keep their order. A player who cannot move wins. "+
		"Sizes are a position only where x >= 0, and where y > 0. The sum counts the losing positions where x < y.", r.Summary())
	assert.Equal(t, "Two heaps, x and y, in any order. A player who cannot move loses.", mustRead(t, "take 1, 0; any order").Summary())
	assert.Equal(t, "Each move is made in one heap, x. A player who cannot move loses. A size is a heap only where x != 5. "+
		"The totals are over positions of 1,249 heaps, and the same sizes count once. The totals count only heaps where x > 0. Each total is also given modulo 1,000.",
		mustRead(t, "octal 0.77; heaps 1249 unordered; count x > 0; only x != 5; modulo 10^3").Summary())
}

func TestSummaryOffersSet(t *testing.T) {
	assert.Contains(t, mustRead(t, "take 1, 3, 4; misere").Summary(), "Line 1 is one move, on 3 heaps at once. For a choice of amounts from one heap, write take {1, 3, 4}.")
	for _, text := range []string{"take 1, 3, 4; take n, 0, 0", "take 1, 0", "take 1, 1", "take 1, 2 if x > y", "take 3", "take {1, 3}, 2"} {
		assert.NotContains(t, mustRead(t, text).Summary(), "write take", text)
	}
}

func TestSample(t *testing.T) {
	r := mustRead(t, "take 1, 3, 4; take n, 0, 0; take 999, 0, 0")
	sample, err := r.Sample()
	require.NoError(t, err)
	assert.Equal(t, game.Of(3, 4, 5), sample.From)
	var words []string
	for _, allowed := range sample.Lines {
		words = append(words, allowed.Words(2))
	}
	assert.Equal(t, []string{"(2, 1, 1)", "(2, 4, 5), (1, 4, 5) and 1 more", "no move"}, words)

	sample, err = mustRead(t, "take 1, 0; take 5, 0").Sample()
	require.NoError(t, err)
	assert.GreaterOrEqual(t, sample.From.A, int64(5), "a position is found from which every line moves")
	_, err = mustRead(t, "take 1, 0; only x > 99").Sample()
	assert.ErrorIs(t, err, ErrNoSample)

	sample, err = mustRead(t, "split n, x - 5 - n").Sample()
	require.NoError(t, err)
	assert.Equal(t, "(10) to (5), (2, 3) and (1, 4)", sample.From.String()+" to "+sample.Lines[0].Words(3))
}
