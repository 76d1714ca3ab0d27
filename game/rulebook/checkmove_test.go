package rulebook

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

func TestCheckMove(t *testing.T) {
	r := mustRead(t, "take n, 0\ntake n, m if n = m + 1\nonly x != 2")
	from := game.Of(5, 2000)
	for to, reason := range map[game.Position]string{
		from:             "a move must take something",
		game.Of(6, 0):    "the heap x cannot grow from 5 to 6",
		game.Of(2, 2000): `(2, 2000) is not a position, because of line 3, "only x != 2"`,
		game.Of(4, 1000): `line 2, "take n, m if n = m + 1", would take 1 from x and 1,000 from y, but its condition fails`,
	} {
		assert.EqualError(t, r.CheckMove(from, to), reason)
	}
	assert.EqualError(t, mustRead(t, "take n, n").CheckMove(from, game.Of(4, 2000)), "no line of the rules takes 1 from x")
	line, err := r.LineAllowing(from, game.Of(3, 1999), nil)
	require.NoError(t, err)
	assert.Same(t, r.Lines[1], line)

	for _, e := range Examples() {
		r := mustRead(t, e.Text)
		if r.HeapCount == 1 {
			continue
		}
		for from := range r.Within(9 - 2*int64(r.HeapCount)) {
			moves := listMoves(r, from.Sizes()...)
			for to := range r.Within(from.Largest()) {
				require.Equal(t, slices.Contains(moves, to), r.CheckMove(from, to) == nil, "%s: %v to %v", e.Name, from, to)
			}
		}
	}
}

func TestCheckMoveOnOneHeap(t *testing.T) {
	r := mustRead(t, "take 1\nsplit n, x - n if n != x - n\nonly x != 7")
	for to, expected := range map[game.Position]string{
		game.Of(5, 5): `line 2, "split n, x - n if n != x - n", would split 10 into 5 and 5, but its condition fails`,
		game.Of(2, 2): "no line of the rules splits 10 into 2 and 2",
		game.Of(6, 6): "each part of a split must be below 10, and together they must be at most 10",
		game.Of(7, 3): `(7) is not a position, because of line 3, "only x != 7"`,
		game.Of(8):    "no line of the rules takes 2 from x",
	} {
		assert.EqualError(t, r.CheckMove(game.Of(10), to), expected)
	}
	for _, text := range []string{r.Text, "octal 4.137", "split n, m if n < m; leave x/2", "split 0, 0; only x > 0"} {
		r := mustRead(t, text)
		for from := range r.Within(9) {
			moves := listMoves(r, from.A)
			for a := range int64(10) {
				require.Equal(t, slices.Contains(moves, game.Of(a)), r.CheckMove(from, game.Of(a)) == nil, "%s: %v to %d", text, from, a)
				for b := int64(1); b <= a; b++ {
					require.Equal(t, slices.Contains(moves, game.Of(b, a)), r.CheckMove(from, game.Of(a, b)) == nil, "%s: %v to %d, %d", text, from, a, b)
				}
			}
		}
	}
}
