package sweep_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/sweep"
)

func TestTableIsCorrectAfterEachSegment(t *testing.T) {
	for name, side := range map[string]int64{"euclid": 2500, "nim-square": 130, "euler-899": 300, "euler-260": 450, "maharaja": 2500} {
		rules := readRules(t, name)
		var losing []game.Position
		require.NoError(t, sweep.NewSolver(rules).Losing(side-1, nil, func(p game.Position) bool {
			losing = append(losing, p)
			return true
		}))
		table, sides := sweep.NewTable(rules), []int64{}
		require.NoError(t, table.Extend(5, nil))
		require.NoError(t, sweep.Segments(rules, 5, side, nil, func(segment []byte) error {
			require.NoError(t, table.Append(segment))
			sides = append(sides, table.Side())
			for i := len(sides) % 7; i < len(losing); i += 7 {
				if p := losing[i]; table.Loses(p) != (p.Largest() < table.Side()) {
					require.Failf(t, "wrong table", "%s at %v with the side %d", name, p, table.Side())
				}
			}
			return nil
		}))
		assert.True(t, slices.IsSorted(sides) && sides[0] <= 16 && len(sides) > 3, "%s: %v", name, sides)
		assert.Equal(t, side, table.Side())
	}
}

func TestTableAndSieveWords(t *testing.T) {
	rules := readRules(t, "take n^2, 0; take 0, n^2; only x + y != 70; count y mod 3 = 0")
	table, sieve := sweep.NewTable(rules), sweep.NewSieve(rules)
	require.NoError(t, table.Extend(100, nil))
	for _, start := range []game.Position{game.Of(0, 0), game.Of(9, 37), game.Of(3, 64), game.Of(99, 99), game.Of(100, 0)} {
		for lane := range int64(64) {
			p := game.Of(start.A, start.B+lane)
			assert.Equal(t, table.Loses(p), table.Word(start)>>lane&1 == 1, p)
			assert.Equal(t, p.Sum() != 70, sieve.Positions(start, 1<<lane) != 0, p)
			assert.Equal(t, p.B%3 == 0, sieve.Counted(start, 1<<lane) != 0, p)
		}
	}

	table = sweep.NewTable(readRules(t, "take n, 0; take 0, n"))
	require.NoError(t, table.Extend(200, nil))
	assert.Equal(t, []bool{false, true, false, true}, []bool{table.IsBlank(64, 127), table.IsBlank(64, 128), table.IsBlank(255, 255), table.IsBlank(256, 256)})
}

func TestAppendRejectsOtherSegments(t *testing.T) {
	rules, other := readRules(t, "nim"), readRules(t, "euler-260")
	type emitFunc func(*rulebook.Rules, int64, int64, solver.Progress, func([]byte) error) error
	for _, c := range []struct {
		emitSegments  emitFunc
		appendSegment func([]byte) error
	}{{sweep.Segments, sweep.NewTable(rules).Append}, {sweep.GrundySegments, sweep.NewGrundyTable(rules).Append}} {
		getSegment := func(rules *rulebook.Rules, from int64) (data []byte) {
			require.NoError(t, c.emitSegments(rules, from, 8, nil, func(segment []byte) error {
				data = slices.Clone(segment)
				return nil
			}))
			return data
		}
		valid := getSegment(rules, 0)
		outOfRange := append(slices.Clone(valid), slices.Repeat([]byte{255}, 14)...)
		for _, invalid := range [][]byte{nil, valid[:len(valid)-1], outOfRange, getSegment(other, 0), getSegment(rules, 4)} {
			assert.ErrorIs(t, c.appendSegment(invalid), solver.ErrSegment)
		}
		assert.NoError(t, c.appendSegment(valid))
	}
}

func TestBudgetLimitsQueries(t *testing.T) {
	rules := readRules(t, "take n, m if xor(n, m) = 1 and x > 0; take n, 0")
	table := sweep.NewTable(rules)
	require.NoError(t, table.Extend(80, nil))
	_, err := table.WinningMoves(game.Of(79, 70), rulebook.Budget(1000))
	assert.ErrorIs(t, err, rulebook.ErrTooSlow)
	_, err = sweep.NewFinder(table, rules.Lines).First(game.Of(79, 70), rulebook.Budget(100))
	assert.ErrorIs(t, err, rulebook.ErrTooSlow)
	_, err = table.WinningMoves(game.Of(80, 0), nil)
	assert.ErrorIs(t, err, solver.ErrNotPrepared)
}

func TestEachWordMatchesWord(t *testing.T) {
	table := sweep.NewTable(readRules(t, "nim-square"))
	require.NoError(t, table.Extend(100, nil))
	for _, row := range [][2]int64{{3, 70}, {70, 3}} {
		actual := map[int64]uint64{}
		table.EachWord(row[0], row[1], 100, func(z int64, word uint64) { actual[z] = word })
		assert.Equal(t, map[int64]uint64{0: table.Word(game.Of(3, 70, 0)), 64: table.Word(game.Of(3, 70, 64))}, actual)
	}
}

func TestExtendMeteredStopsAtBudget(t *testing.T) {
	rules, work := readRules(t, "euler-899"), 0
	require.NoError(t, sweep.NewTable(rules).ExtendMetered(500, func(amount int) error {
		work += amount
		return nil
	}))
	assert.NoError(t, sweep.NewTable(rules).ExtendMetered(500, rulebook.Budget(work)))
	for _, budget := range []int{0, work / 2, work - 1} {
		table := sweep.NewTable(rules)
		assert.ErrorIs(t, table.ExtendMetered(500, rulebook.Budget(budget)), rulebook.ErrTooSlow, budget)
		require.NoError(t, table.Extend(500, nil))
		requireConsistentAt(t, table, sweep.NewFinder(table, rules.Lines), game.Of(499, 255))
	}
}

// A finder's caches depend on the order of the queries, so this one walks over a square in random order.
func TestFinderInAnyOrder(t *testing.T) {
	const side = 40
	for _, text := range []string{"take n, 0 if 3n <= x; take n, y - 2n; take 0, n if n >= x; take 1, 1", "take n, m if n > 2m; take 0, 1; take 1, 1"} {
		table := sweep.NewTable(readRules(t, text))
		require.NoError(t, table.Extend(side, nil))
		finder := sweep.NewFinder(table, table.Rules().Lines)
		for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(side * side) {
			requireConsistentAt(t, table, finder, game.Of(int64(i/side), int64(i%side)))
		}
	}
}
