package table_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/internal/sample"
	"coldmap/solver/twopile/table"
)

func prepared(t require.TestingT, rules game.TwoPile, bounds ...int64) *twopile.Solver {
	s := twopile.New(rules)
	for _, bound := range bounds {
		require.NoError(t, s.Prepare(bound))
		require.GreaterOrEqual(t, s.Table.Reach(), bound)
	}
	return s
}

// walked returns a beam's pairs, and checks that each lies within all the clusters above it.
func walked(t *testing.T, store *table.Table, beam int) (all []table.Pair) {
	var path []table.Cluster
	enter := func(c table.Cluster) bool {
		path = append(path, c)
		return true
	}
	store.Walk(beam, enter, func(pairs []table.Pair) {
		all = append(all, pairs...)
		path = slices.DeleteFunc(path, func(c table.Cluster) bool { return c.A1 < pairs[0].A })
		for _, c := range path {
			lo, hi := c.Range(-3, 2)
			for _, p := range pairs {
				if value := float64(2*p.B - 3*p.A); value < lo || value > hi {
					require.Failf(t, "outside its cluster", "%v in %+v", p, c)
				}
			}
		}
	})
	return all
}

func hitsOf(t require.TestingT, store *table.Table, x, y int64) []table.Hit {
	hits, err := store.WinningMoves(x, y)
	require.NoError(t, err)
	return hits
}

func TestTableHoldsEveryPair(t *testing.T) {
	const bound = 800_000
	for _, rules := range []game.TwoPile{game.Standard(), {}, sample.Rules(t, 1, 1, 2, 4, 5, 8, 7, 8), sample.Rules(t, 1, 2, 4, 4)} {
		s := prepared(t, rules, 10, 30_000, 20_000, bound)
		pairs, err := s.Pairs(2*s.Table.Columns() - 1)
		require.NoError(t, err)
		all := slices.Collect(pairs)

		beams := twopile.BeamsOf(rules)
		for beam := range beams.Len() {
			got := walked(t, s.Table, beam)
			want := slices.DeleteFunc(slices.Clone(all), func(p table.Pair) bool { return beams.Of(p) != beam })
			require.True(t, slices.Equal(want, got[:min(len(got), len(want))]), "%v, beam %d", rules, beam)
		}
		for n := 1; n <= len(all); n += 1 + n/20 {
			p, ok := s.Table.Nth(int64(n))
			require.True(t, ok)
			require.Equal(t, all[n-1], p)
			require.EqualValues(t, n, s.Table.Rank(p.A))
		}
		_, ok := s.Table.Nth(s.Table.Len() + 1)
		assert.False(t, ok)
	}
}

func TestAnEmptyTable(t *testing.T) {
	for _, store := range []*table.Table{table.New(game.Standard()), {}} {
		assert.Zero(t, store.Rank(-1))
		assert.Zero(t, store.Rank(5))
		assert.Zero(t, store.Slope(0))
		assert.Empty(t, walked(t, store, 0))
		assert.Empty(t, hitsOf(t, store, 0, 0))
		_, ok := store.Explain(1)
		assert.False(t, ok)
	}
}

func TestQuestionsPastTheReachAreErrors(t *testing.T) {
	store := prepared(t, game.Standard(), 100).Table
	assert.NotEmpty(t, hitsOf(t, store, 0, store.Reach()))
	_, err := store.WinningMoves(1, store.Reach())
	assert.ErrorIs(t, err, solver.ErrNotPrepared)
	_, err = store.WinningMoves(-5, 3)
	assert.Error(t, err)

	last, _ := store.Nth(store.Len())
	_, err = store.Next(last.A)
	assert.ErrorIs(t, err, solver.ErrNotPrepared)
	_, err = store.Previous(store.Columns() + 1)
	assert.ErrorIs(t, err, solver.ErrNotPrepared)
	assert.Empty(t, walked(t, store, -1))
	assert.Empty(t, walked(t, store, 2))
}

// Near the limit, a steep beam is out of range while a flatter one is not.
func TestNextAndPreviousSkipPairsOutOfRange(t *testing.T) {
	for _, rules := range []game.TwoPile{sample.Rules(t, 1, 1), sample.Rules(t, 1, 1, 2, 3)} {
		s := prepared(t, rules, table.MaxOtherBound)
		var columns []int64 // of the pairs in range
		for beam := range twopile.BeamsOf(rules).Len() {
			s.Table.Walk(beam, nil, func(pairs []table.Pair) {
				for _, p := range pairs {
					if p.A+p.B <= table.MaxOtherBound {
						columns = append(columns, p.A)
					}
				}
			})
		}
		slices.Sort(columns)

		for fromEnd := 1; fromEnd < len(columns); fromEnd += 1 + fromEnd/50 {
			i := len(columns) - fromEnd
			next, err := s.Table.Next(columns[i-1])
			require.NoError(t, err)
			require.Equal(t, columns[i], next.A)
			previous, err := s.Table.Previous(columns[i])
			require.NoError(t, err)
			require.Equal(t, columns[i-1], previous.A)
		}

		last := columns[len(columns)-1]
		_, err := s.Table.Next(last)
		assert.ErrorIs(t, err, table.ErrNoPair)
		_, err = s.Table.Previous(columns[0])
		assert.ErrorIs(t, err, table.ErrNoPair)
		previous, err := s.Table.Previous(table.MaxOtherBound)
		require.NoError(t, err)
		assert.Equal(t, last, previous.A)
	}
}

func TestTableTakesUnderTwoBytesAPair(t *testing.T) {
	store := prepared(t, game.Standard(), 10_000_000).Table
	assert.Less(t, store.Bytes(), int64(2*2308291))
}

func TestWinningMovesAgainstBruteForce(t *testing.T) {
	check := func(t require.TestingT, rules game.TwoPile, bound int64) {
		s := prepared(t, rules, bound)
		losing := map[game.Position]bool{}
		for p, lost := range game.Outcomes(rules, bound) {
			losing[p] = lost
			var want []game.Position
			for q := range rules.Moves(p) {
				if losing[q] && !slices.Contains(want, q) {
					want = append(want, q)
				}
			}
			got, err := s.WinningMoves(p)
			require.NoError(t, err)
			require.Equal(t, want, got, "%v", p)
		}
	}
	check(t, game.Standard(), 200)
	rapid.Check(t, func(t *rapid.T) { check(t, sample.Draw(t), 30) })
}

func TestOnlyPairsLackAWinningMoveAtDepth(t *testing.T) {
	s := prepared(t, game.Standard(), 20_000_000)
	rapid.Check(t, func(t *rapid.T) {
		p, _ := s.Table.Nth(rapid.Int64Range(100, 3_500_000).Draw(t, "n"))
		for y := p.B - 20; y <= p.B+20; y++ {
			require.Equal(t, y == p.B, len(hitsOf(t, s.Table, p.A, y)) == 0, "(%d, %d)", p.A, y)
		}
	})
}

func TestExplain(t *testing.T) {
	step, ok := prepared(t, game.Standard(), 100).Table.Explain(2)
	require.True(t, ok)
	assert.Equal(t, table.Step{table.Pair{A: 2, B: 6}, []table.Rejection{
		{3, table.Hit{game.Vector{P: 1}, 1, 3}}, {4, table.Hit{game.Vector{P: 1, Q: 1}, 1, 3}}, {5, table.Hit{game.Vector{P: 1, Q: 2}, 1, 3}},
	}}, step)

	rapid.Check(t, func(t *rapid.T) {
		store := prepared(t, sample.Draw(t), 2000).Table
		step, ok := store.Explain(rapid.Int64Range(1, 300).Draw(t, "n"))
		require.True(t, ok)
		require.NoError(t, store.Extend(step.Pair.A+step.Pair.B, nil))
		for _, r := range step.Rejected {
			require.Equal(t, hitsOf(t, store, step.Pair.A, r.Y)[0], r.Hit)
		}
	})
}
