package grundy_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/grundy"
	"coldmap/solver/twopile/internal/sample"
)

func Example() {
	values := grundy.New(game.Standard())
	if err := values.Extend(100, nil); err != nil {
		log.Fatal(err)
	}
	fmt.Println(values.Value(3, 10))
	// Output: 13 true
}

func built(t require.TestingT, rules game.TwoPile, sides ...int64) *grundy.Table {
	values := grundy.New(rules)
	for _, side := range sides {
		require.NoError(t, values.Extend(side, nil))
	}
	return values
}

// line returns n values from the cell (x, 0) on, in steps of (dx, 1).
func line(values *grundy.Table, x, dx, n int64) (found []int64) {
	for i := range n {
		value, _ := values.Value(x+i*dx, i)
		found = append(found, value)
	}
	return found
}

func TestKnownValues(t *testing.T) {
	standard := built(t, game.Standard(), 12)
	assert.Equal(t, []int64{3, 0, 5, 1, 2, 4, 8, 9, 6, 7, 13, 14}, line(standard, 3, 0, 12))
	assert.Equal(t, []int64{0, 2, 4, 1, 3, 8, 5, 13, 11, 12, 7, 6}, line(standard, 0, 1, 12))

	wythoff := built(t, sample.Rules(t, 1, 1), 10)
	assert.Equal(t, []int64{3, 4, 5, 6, 2, 0, 1, 9, 10, 12}, line(wythoff, 3, 0, 10), "OEIS A004481")
}

func TestEverySmallPositionAgainstTheRules(t *testing.T) {
	check := func(t require.TestingT, rules game.TwoPile, bound int64) {
		values := built(t, rules, 1, bound/3, bound+1)
		for p, want := range game.GrundyValues(rules, bound) {
			if got, ok := values.Value(p.B, p.A); !ok || got != want {
				require.Failf(t, "wrong value", "moves %v: %v has %d, not %d", rules, p, want, got)
			}
		}
	}
	check(t, game.Standard(), 200)
	check(t, game.TwoPile{}, 100)
	check(t, sample.Rules(t, 1, 2), 100)
	rapid.Check(t, func(t *rapid.T) { check(t, sample.Draw(t), 40) })
}

// A table is right if each value is the least that its moves do not reach.
func TestLargeTablesObeyTheRules(t *testing.T) {
	for _, test := range []struct {
		rules game.TwoPile
		side  int64
	}{
		{game.Standard(), grundy.MaxSide},
		{sample.Rules(t, 2, 2, 1, 100, 99, 100, 2, 4, 3, 7), 700},
	} {
		values := built(t, test.rules, test.side)
		rapid.Check(t, func(t *rapid.T) {
			pile := rapid.Int64Range(0, test.side-1)
			p := game.Pair(test.side-1-pile.Draw(t, "x"), test.side-1-pile.Draw(t, "y"))
			reached := make([]bool, 1<<16) // A value has 16 bits.
			for q := range test.rules.Moves(p) {
				value, _ := values.Value(q.A, q.B)
				reached[value] = true
			}
			value, ok := values.Value(p.A, p.B)
			require.True(t, ok)
			require.EqualValues(t, slices.Index(reached, false), value, "%v", p)
		})
	}
}

func TestTheZeroTableIsNim(t *testing.T) {
	var values grundy.Table
	require.NoError(t, values.Extend(8, nil))
	assert.Equal(t, []int64{5, 4, 7, 6, 1, 0, 3, 2}, line(&values, 5, 0, 8))
	for _, cell := range [][2]int64{{-1, 0}, {0, 8}, {8, 0}} {
		_, ok := values.Value(cell[0], cell[1])
		assert.False(t, ok, "%v", cell)
	}
}

func TestAppendTakesOnlyTheNextSegment(t *testing.T) {
	var segments [][]byte
	require.NoError(t, grundy.Segments(game.Standard(), 0, 1100, nil, func(segment []byte) error {
		segments = append(segments, slices.Clone(segment))
		return nil
	}))
	require.Len(t, segments, 2)

	assert.ErrorIs(t, grundy.New(game.TwoPile{}).Append(segments[0]), solver.ErrSegment)
	values := grundy.New(game.Standard())
	for _, wrong := range [][]byte{nil, segments[1], segments[0][:12], segments[0][:1000]} {
		assert.ErrorIs(t, values.Append(wrong), solver.ErrSegment)
	}
	require.NoError(t, values.Append(segments[0]))
	assert.ErrorIs(t, values.Append(segments[0]), solver.ErrSegment)
	require.NoError(t, values.Append(segments[1]))
	assert.EqualValues(t, 1100, values.Side())

	clear(segments[0])
	assert.Equal(t, []int64{3, 0, 5}, line(values, 3, 0, 3))
}

func TestLimitsAndCancelling(t *testing.T) {
	values := grundy.New(game.Standard())
	assert.ErrorIs(t, values.Extend(-1, nil), solver.ErrBound)
	assert.ErrorIs(t, values.Extend(grundy.MaxSide+1, nil), solver.ErrBound)
	stop := errors.New("stop")
	assert.ErrorIs(t, values.Extend(grundy.MaxSide, func(float64) error { return stop }), stop)
	assert.Zero(t, values.Side())
}

func BenchmarkExtend(b *testing.B) {
	for _, side := range []int64{256, grundy.MaxSide} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				built(b, game.Standard(), side)
			}
		})
	}
}
