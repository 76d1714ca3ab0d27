package own_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/own/sweep"
)

func readGame(t testing.TB, text string) *own.Game {
	t.Helper()
	g, err := own.Read(text)
	require.NoError(t, err)
	return g
}

func TestExamplesPassTheCheck(t *testing.T) {
	for _, e := range rulebook.Examples() {
		g := readGame(t, e.Name)
		_, err := solver.Verify(g, g.Facts().QuickCheck/2, nil)
		assert.NoError(t, err, e.Name)
	}
}

func TestSubtotalsAndGrowth(t *testing.T) {
	g := readGame(t, "wythoff")
	found, err := solver.Sum(g, big.NewInt(13), nil)
	require.NoError(t, err)
	assert.Equal(t, sweep.Subtotals{{Bound: 1, Sum: 0, Count: 1}, {Bound: 2, Sum: 3, Count: 2}, {Bound: 5, Sum: 11, Count: 3}, {Bound: 10, Sum: 38, Count: 5}, {Bound: 13, Sum: 59, Count: 6}}, found.Details)

	var gains []solver.Gain
	require.NoError(t, solver.Growth(g, 9, nil, func(gain solver.Gain) bool {
		gains = append(gains, gain)
		return len(gains) < 3
	}))
	assert.Equal(t, []solver.Gain{{Bound: 1, Count: 1}, {Bound: 2, Sum: 3, Count: 1}, {Bound: 3}}, gains)
}

func TestWinningMovesNameTheirLines(t *testing.T) {
	g := readGame(t, "take n, 0\ntake n, n\ntake 1, 1\nany order")
	_, err := solver.Judge(g, 3, 2)
	require.ErrorIs(t, err, solver.ErrNotPrepared)
	require.NoError(t, g.PrepareFor(game.Of(3, 2), nil))
	verdict, err := solver.Judge(g, 3, 2)
	require.NoError(t, err)
	require.Equal(t, []game.Position{game.Of(1, 2), game.Of(2, 1)}, solver.Positions(verdict.Destinations))
	assert.Equal(t, `take 2 from x, by line 1, "take n, 0"`, verdict.Destinations[0].Words())
	assert.Equal(t, `take 1 from x and 1 from y, by line 2, "take n, n" or line 3, "take 1, 1"`, verdict.Destinations[1].Words())
	_, err = solver.Judge(g, 3, 3)
	assert.ErrorIs(t, err, solver.ErrNotPrepared, "nothing larger was solved")
}

func TestLimits(t *testing.T) {
	for name, limits := range map[string][2]int64{"wythoff": {30_000, 1000}, "nim": {1000, 100}} {
		g := readGame(t, name)
		g.DisableSearch() // A proved pattern would lift the limits.
		at := func(size int64) game.Position { return game.Of([]int64{0, size, 0}[:solver.Heaps(g)]...) }
		_, err := solver.Sum(g, big.NewInt(limits[0]+1), nil)
		assert.ErrorIs(t, err, solver.ErrBound)
		assert.ErrorIs(t, g.Losing(limits[0]+1, nil, nil), solver.ErrBound)
		assert.ErrorIs(t, g.PrepareFor(at(limits[0]+1), nil), solver.ErrBound)
		assert.ErrorIs(t, g.Table().Extend(limits[0]+2, nil), solver.ErrBound)
		assert.NoError(t, g.CheckRange(at(limits[0])))
		_, err = solver.GrundyValue(g, at(limits[1]+1), nil)
		assert.ErrorIs(t, err, solver.ErrBound)
		value, err := solver.GrundyValue(g, at(limits[1]), nil)
		assert.NoError(t, err)
		assert.Equal(t, limits[1], value)
	}
}

// listJobs returns each kind of work on a game, up to a bound.
func listJobs(g *own.Game, bound int64) map[string]func(solver.Progress) error {
	return map[string]func(solver.Progress) error{
		"sum": func(progress solver.Progress) error {
			_, err := solver.Sum(g, big.NewInt(bound), progress)
			return err
		},
		"list": func(progress solver.Progress) error {
			return g.Losing(bound, progress, func(game.Position) bool { return true })
		},
		"table": func(progress solver.Progress) error { return own.NewTable(g.Rulebook()).Extend(bound+1, progress) },
		"grundy": func(progress solver.Progress) error {
			return own.NewGrundyTable(g.Rulebook()).Extend(bound+1, progress)
		},
	}
}

func TestAValuePast64BitsIsAnErrorEvenWhereAnotherMoveWins(t *testing.T) {
	for rules, message := range map[string]string{
		"take n, 0; take 0, n\ntake 0, 1 if x != 20 or y != 7 or 2^(x*y) > 0": `line 2, "take 0, 1 if x != 20 or y != 7 or 2^(x*y) > 0", at the position (20, 7)`,
		"take n, 0; take 0, n\ntake 0, n if 9^n > 0":                          "at the position (0, 20)",
		"take n, 0; take 0, n\nonly x != 3 or 9^y > 0":                        "at the position (3, 20)",
	} {
		for name, job := range listJobs(readGame(t, rules), 20) {
			err := job(nil)
			assert.ErrorIs(t, err, rulebook.ErrOverflow, name)
			assert.ErrorContains(t, err, message, name)
		}
		for name, job := range listJobs(readGame(t, rules), 19) {
			assert.NoError(t, job(nil), name)
		}
	}
	counted := listJobs(readGame(t, "take n, 0; take 0, n; count 9^x > 0"), 20)
	assert.ErrorContains(t, counted["sum"](nil), "at the position (20, 20)")
	assert.ErrorContains(t, counted["list"](nil), "at the position (20, 20)")
}

func TestEndlessWorkReportsAndCanBeCancelled(t *testing.T) {
	cancelled := errors.New("cancelled")
	for _, rules := range []string{
		"take n/10^15, 0",                   // while its moves are listed
		"take n/10^15, 0 if x > 0",          // while it is tried from one word
		"take n/10^15, 0 if x > 9 or 9^x>0", // and by the definition
		"take 1, 0; only prime(10^17 + 30000x + y)",
	} {
		for name, job := range listJobs(readGame(t, rules), 1000) {
			reports, last := 0, 0.0
			err := job(func(done float64) error {
				assert.True(t, last <= done && done < 1, "%s of %s went from %v to %v", name, rules, last, done)
				if reports, last = reports+1, done; reports == 3 {
					return cancelled
				}
				return nil
			})
			assert.ErrorIs(t, err, cancelled, "%s of %s", name, rules)
			assert.Equal(t, 3, reports, "%s of %s", name, rules)
		}
	}
}

func TestSlugsAreSafe(t *testing.T) {
	for title, expected := range map[string]string{
		"":                         "own",
		"Misère Wythoff's":         "own-misere-wythoffs",
		`../..\<b>"CON": 日本 2`:     "own-b-con-2",
		strings.Repeat("abc ", 99): "own" + strings.Repeat("-abc", 11),
	} {
		assert.Equal(t, expected, readGame(t, "# "+title+"\ntake 1, 0").Variant().Slug)
	}
}
