package lines

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/sample"
)

// An oracle settles columns in the plainest way that reaches past the first pages. It
// keeps every line of every direction, and reads each column from the diagonal upward.
type oracle struct {
	directions []game.Vector
	rows       [][][]uint64 // by direction and x mod P, a bit for each line
	last       int64
}

func newOracle(rules game.TwoPile, last int64) *oracle {
	o := &oracle{directions: append(rules.BothPiles(), game.Vector{P: 1, Q: 0}), last: last}
	for _, v := range o.directions {
		o.rows = append(o.rows, make([][]uint64, v.P))
	}
	o.settle(0)
	return o
}

// line returns the row and the number of the line through a cell, and makes room for a window there.
func (o *oracle) line(direction int, x, y int64) (row []uint64, number int64) {
	v := o.directions[direction]
	number = y - x/v.P*v.Q + max(0, v.Q-v.P)*(o.last/v.P+1)
	words := &o.rows[direction][x%v.P]
	for int64(len(*words)) < number/64+2 {
		*words = append(*words, 0)
	}
	return *words, number
}

func (o *oracle) take(x, y int64) {
	for direction := range o.directions {
		if row, number := o.line(direction, x, y); number >= 0 {
			row[number/64] |= 1 << (number % 64)
		}
	}
}

func (o *oracle) settle(x int64) int64 {
	for y := x; ; y += 64 {
		var taken uint64
		for direction := 0; direction < len(o.directions) && ^taken != 0; direction++ {
			row, number := o.line(direction, x, y)
			taken |= row[number/64]>>(number%64) | row[number/64+1]<<(64-number%64)
		}
		if ^taken != 0 {
			y += bitset.Lowest(^taken)
			o.take(x, y)
			o.take(y, x)
			return y
		}
	}
}

// eachColumn calls settle for every column that has a pair. That returns the pair's y.
func eachColumn(last int64, settle func(x int64) int64) {
	var used bitset.Set
	for x := int64(1); x <= last; x++ {
		if !used.Has(x) {
			used.Add(settle(x))
		}
	}
}

// requireLikeOracle compares every column up to last. The board gives up
// its pages as early as it is told to, which changes nothing but its speed.
func requireLikeOracle(t require.TestingT, rules game.TwoPile, last int64, idleColumns int64) {
	b, o := New(rules, last), newOracle(rules, last)
	b.store.idleColumns = idleColumns
	b.nextDrop = 0
	eachColumn(last, func(x int64) int64 {
		got, want := b.Settle(x), o.settle(x)
		if got != want {
			require.Equal(t, want, got, "column %d with moves %v", x, rules)
		}
		return want
	})
}

func TestAgainstBruteForce(t *testing.T) {
	const bound = 400
	rapid.Check(t, func(t *rapid.T) {
		rules := sample.Draw(t)
		var want, got []game.Position
		for p, lost := range game.Outcomes(rules, bound) {
			if lost && p.A > 0 {
				want = append(want, p)
			}
		}
		b := New(rules, bound/2)
		eachColumn(bound/2, func(x int64) int64 {
			y := b.Settle(x)
			if x+y <= bound {
				got = append(got, game.Pair(x, y))
			}
			return y
		})
		require.Equal(t, want, got)
	})
}

func TestRandomMovesAgainstTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		last := 15_000 - rapid.Int64Range(0, 15_000).Draw(t, "columns less") // Small numbers are drawn most.
		idleColumns := rapid.Int64Range(20, 2000).Draw(t, "idle columns")
		requireLikeOracle(t, sample.Draw(t), last, idleColumns)
	})
}

func TestHardMovesAgainstTheOracle(t *testing.T) {
	for _, c := range []struct {
		entries []int64
		last    int64
	}{
		{sample.Crowded, 60_000},
		{sample.Sparse, 40_000},
		{sample.Interlocked, 100_000},
		{sample.Diagonals, 300_000},
		{[]int64{19, 19, 22, 22, 23, 23, 25, 25, 28, 28}, 150_000},     // renews its differences
		{[]int64{24, 24, 30, 31, 70, 70, 81, 82, 95, 95}, 100_000},     // has a calendar and steep vectors
		{[]int64{11, 12, 64, 65, 82, 82, 85, 86, 97, 97}, 200_000},     // sieves across the ends of pages
		{[]int64{1, 1, 1, 2, 2, 3, 2, 4, 40, 67, 65, 100}, 40_000},     // comes back to pages that it gave up
		{[]int64{1, 2, 2, 3, 65, 83, 98, 99, 100, 100}, 40_000},        // ranges over many pages
		{[]int64{1, 2, 1, 3, 1, 5, 3, 5, 4, 5, 5, 5, 5, 6}, 40_000},    // has many beams
		{[]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}, 100_000}, // is Nim
	} {
		requireLikeOracle(t, sample.Rules(t, c.entries...), c.last, 100)
	}
}

// Without the calendar, each of these games takes over 30 times the effort for ten times the columns.
func TestEffortOfSeveralDiagonalsGrowsInStep(t *testing.T) {
	effort := func(rules game.TwoPile, last int64) float64 {
		b := New(rules, last)
		eachColumn(last, b.Settle)
		return b.Effort().Seconds()
	}
	for _, entries := range [][]int64{sample.Interlocked, {20, 20, 28, 28, 35, 35, 97, 97}} {
		rules := sample.Rules(t, entries...)
		assert.Less(t, effort(rules, 2_000_000)/effort(rules, 200_000), 15.0, "%v", rules)
	}
}

func TestLocateDividesExactly(t *testing.T) {
	for p := int64(1); p <= game.MaxEntry; p++ {
		f := newFamily(game.Vector{P: p, Q: 1}, 0, nil)
		// The error grows with x, so the greatest numbers are the hardest.
		for x := maxDividend - p; x <= maxDividend; x++ {
			row, shift := f.locate(x)
			require.Equal(t, [2]int64{x % p, -(x / p)}, [2]int64{row, shift}, "%d by %d", x, p)
		}
	}
}

func TestSkipsetFindsTheNextGap(t *testing.T) {
	const size = 2 * 64 * 64 * 64
	rapid.Check(t, func(t *rapid.T) {
		gap := rapid.Int64Range(0, size).Draw(t, "gap")
		var s skipset
		for i := range int64(size) {
			if i != gap {
				s.add(i)
			}
		}
		require.Equal(t, gap, s.nextGap(rapid.Int64Range(0, gap).Draw(t, "below")))
		if gap < size {
			require.EqualValues(t, size, s.nextGap(gap+1))
		}
	})
}
