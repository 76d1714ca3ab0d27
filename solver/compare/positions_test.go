package compare_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/compare"
	"coldmap/solver/internal/testgames"
	"coldmap/solver/own"
	"coldmap/solver/threeheap"
)

func TestPositionMessages(t *testing.T) {
	const six = "1 3\n2 6\n4 5\n7 10\n8 14\n9 17\n"
	for _, c := range []struct {
		game                  solver.Game
		text, first, expected string
	}{
		{piles(), six + "13 18", "", "All 7 positions agree. The list is cut by a + b. It is complete for a + b ≤ 31."},
		{piles(), six + "11 25", "", "cut by a. It is complete for a ≤ 11."},
		{piles(), six + "0 0\n1 3", "", "1 entry is given again"},
		{piles(), six + "3 1", "", "only some positions in more than one order, and lacks (6, 2)."},
		{piles(), "0 0", "", "none of the positions that the sum counts"},
		{piles(), six + "6e8 2e9\n1e30 1e31", "", "Nothing is wrong in 6 positions, but 2 positions are unchecked"},
		{piles(), six + "6e8 2e9\n1e30 1e31", "", "unchecked: on line 7, (600000000, 2000000000) is out of range"},
		{piles(), "6e8 2e9", "", "Nothing could be checked"},
		{piles(), "1 3\n18446744073709551615 8", "8,18446744073709551615", "not a losing position. The pair with a = 8 is (8, 14)."},
		{piles(), "1 3\n2 -6", "-6,2", "(-6, 2), on line 2, is not a position."},
		{piles(), "1 3\n...\n11 24", "11,24", "In all, 1 entry is wrong, out of 2. Also, the list is shortened"},
		{piles(), "10 21\n100 1164", "10,21", "out of 2. Read as positions"},
		{heaps(), "1 3 1e30", "1,3,1" + strings.Repeat("0", 30), "is not a losing position. In all"},
		{heaps(), "1 3 5\n1 2^62-1 2^62+1\n1 1e30 1e31", "", "2 positions are unchecked"},
		{testgames.Lopsided(), "0 2", "0,2", "the player who cannot move wins"},
		{testgames.Lopsided(), "0 3\n1 1\n2 1", "2,1", "It has a move to the losing position (1, 1): take 1 from x."},
		{testgames.Lopsided(), "0 3\n1 1\n1 2\n1 101", "", "1 position is unchecked"},
		{testgames.Euler260(), "2 1 0\n1 3 3", "", "All 2 positions agree."},
		{testgames.Euler260(), "0 0 0\n0 1 2\n0 3 5\n0 4 7", "", "partway through x = 0, without (0, 6, 10). Such positions were sought up to N = 14."},
		{piles(), "1 3\n4 5\n7 10", "2,6", "(2, 6) is missing. It is a losing position, and the list goes as far by every measure"},
		{piles(), "1 3\n9 5\n2 6", "5,9", "(5, 9), on line 2, is not a losing position."},
		{piles(), "1 3\n9 5\n2 6", "5,9", "No pair has a = 5, because that size is in the pair (4, 5)."},
		{piles(), "1 3\n7 9e8", "7,900000000", "is not a losing position. The pair with a = 7 is (7, 10)."},
		{piles(), "0 9e8", "0,900000000", "The only losing position with an empty pile is (0, 0)."},
		{heaps(), "1 3 5\n2 4 5\n2 3 6\n1 4 6\n1 7 9\n2 8 9\n2 7 10\n1 8 10\n1 11 13\n2 12 13", "3,7,11", "Whatever bound the list stops at, it has gaps"},
		{heaps(), "1 3 5\n2 4 5\n1 4 6", "", "stops partway through c = 6, without (2, 3, 6)."},
		{heaps(), "0 1 2\n1 3 5\n2 4 5\n0 7 8\n0 101 102", "", "complete for c ≤ 5."},
		{heaps(), "1 3 5\n1 4 6\n1 7 9", "", "stops partway through a = 1"},
		{heaps(), "1 3 5\n1 7 9", "1,4,6", "1 position is missing"},
		{heaps(), "1 3 5\n1 4 6\n2 3 6", "", "cuts by c instead. Cut that way, the list would lack (2, 4, 5)."},
		{piles(), six + "11 25", "", "cuts by a + b instead. Cut that way, the list would lack (13, 18)."},
		{heaps(), "1 3 5\n6 3 1", "1,3,6", "It has a move to the losing position (1, 3, 5): shrink 6 to 5."},
		{heaps(), "1 3 5\n3 3 1", "1,3,3", "(1, 3, 3), on line 2, is not a position. Two heaps are equal"},
		{heaps(), "0 0 0", "0,0,0", "(0, 0, 0), on line 1, is not a position."},
	} {
		report := run(t, c.game, compare.Positions, c.text)
		assert.Equal(t, c.first, report.First, c.text)
		assert.Contains(t, words(report), c.expected)
	}
}

func TestAFarEntryEndsTheSearchForGaps(t *testing.T) {
	for _, a := range []int64{2, 1 << 30, 1 << 60} {
		const b = 1<<61 + 1<<40 - 1
		report := run(t, heaps(), compare.Positions, fmt.Sprintln(a, b, threeheap.Third(a, b)))
		assert.Equal(t, "1,3,5", report.First)
		assert.LessOrEqual(t, len(report.Missing), compare.MaxMarks)
		assert.Contains(t, words(report), "at least")
	}
}

// A countingGame records the greatest bound of a table.
type countingGame struct {
	solver.Game
	maxBound *int64
}

func (g countingGame) Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	*g.maxBound = max(*g.maxBound, bound)
	return g.Game.Losing(bound, progress, visit)
}

func TestAnOutlierDoesNotEnlargeTheTable(t *testing.T) {
	const list = "1 0 0\n2 1 0\n2 2 1\n3 1 1\n3 2 0\n"
	for outlier, expected := range map[string]string{
		"999 1 1": "differs at 999,1,1", "999 998 0": "differs at 4,3,0", "999 998 997": "partial", "5000 1 1": "partial",
	} {
		var maxBound int64
		assert.Equal(t, expected, verdictOn(compare.Request{Game: countingGame{typedGame(t, "chomp"), &maxBound}, Text: list + outlier}))
		assert.Less(t, maxBound, int64(100), outlier)
	}
	assert.Contains(t, words(run(t, piles(), compare.Auto, "1 3\n4e8 5e8")), "(400000000, 500000000) is so far beyond the other entries")

	var maxBound int64
	sums := "1 1\n2 9\n3 0\n4 0\n5 0\n6 0\n999 0"
	assert.Equal(t, "3", run(t, countingGame{typedGame(t, "chomp"), &maxBound}, compare.Sums, sums).First)
	assert.Less(t, maxBound, int64(100))
}

// Both cuts lack far more positions than are marked, and the cut by a lacks fewer.
func TestTheClosestCutOfALongList(t *testing.T) {
	const bound, rows = 1_500_000, 300_000
	var text strings.Builder
	listed := 0
	var last game.Position
	require.NoError(t, solver.List(piles(), bound, nil, func(p game.Position) bool {
		text.WriteString(p.Join(" ") + "\n")
		listed++
		last = p
		return listed < rows
	}))
	absentCount := -rows
	require.NoError(t, solver.List(piles(), 4*bound, nil, func(p game.Position) bool {
		absentCount++
		return p != last
	}))
	require.Greater(t, absentCount, compare.MaxMarks)

	message := words(run(t, piles(), compare.Positions, text.String()))
	assert.Contains(t, message, "the fewest for a ≤ "+spell.Grouped(last.A))
	assert.Contains(t, message, "and "+spell.Grouped(int64(absentCount))+" positions are missing")
}

// Each cut's region must hold every position up to its last value, or a gap there would go unseen.
func TestRegionsHoldTheirCuts(t *testing.T) {
	for g, bound := range map[solver.Game]int64{heaps(): 70, piles(): 200, withMoves(t, ""): 200} {
		counted := newOracle(g, bound).counted
		for _, cut := range solver.SearcherOf(g).Cuts() {
			for _, p := range counted {
				least := g.Rules().LeastBound(p)
				region := cut.Region(cut.Value(p), least)
				require.True(t, region.From < least && least <= region.Bound && p.A <= region.MaxA, "%v, cut by %s", p, cut.Name)
			}
		}
	}
}

func typedGame(t *testing.T, rules string) solver.Game {
	g, err := own.Read(rules)
	require.NoError(t, err)
	return g
}

func TestAnyOrderStandsForTheCountedOrders(t *testing.T) {
	const wythoff = "take n, 0; take n, n; any order"
	all := typedGame(t, wythoff)
	falling := typedGame(t, wythoff+"; count x > y")
	nim := typedGame(t, "take n, 0, 0; any order; count y > z and z > x and x > 0")
	for _, c := range []struct {
		game        solver.Game
		text, first string
	}{
		{all, "0 0\n2 1\n3 5\n7 4", ""},
		{all, "0 0\n1 2\n2 1\n3 5\n5 3", ""},
		{all, "2 1\n3 5\n7 4", ""},
		{all, "1 2\n2 1\n3 5\n4 7\n5 3\n6 10", ""},
		{all, "1 2\n2 1\n3 5\n5 3\n4 7\n6 10\n10 6", "7,4"},
		{falling, "1 2\n2 1\n5 3\n4 7\n7 4", "3,5"},
		{nim, "1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1\n4 1 5\n1 4 5\n1 5 4\n5 1 4\n5 4 1", "4,5,1"},
		{nim, "1 2 3\n1 3 2\n1 4 5\n1 5 4", ""},
		{all, "0 0\n2 1\n7 4", "3,5"},
		{falling, "1 2\n3 5\n7 4", ""},
		{falling, "0 0\n1 2\n4 7", "5,3"},
		{falling, "1 2\n3 4", "4,3"},
		{nim, "3 2 1\n0 1 1\n4 5 1\n2 4 6", ""},
		{nim, "4 5 1\n2 4 6\n1 6 7", "1,3,2"},
	} {
		assert.Equal(t, c.first, run(t, c.game, compare.Positions, c.text).First, c.text)
	}
}

// An oracle applies the definitions to the P-positions that brute force finds.
type oracle struct {
	all, counted []game.Position // in order: every position, and the P-positions that the sum counts
	isLosing     map[game.Position]bool
	cuts         []solver.Cut
}

func newOracle(g solver.Game, bound int64) oracle {
	o := oracle{isLosing: map[game.Position]bool{}, cuts: solver.SearcherOf(g).Cuts()}
	for p, lost := range game.Outcomes(g.Rules(), bound) {
		o.all = append(o.all, p)
		if lost {
			o.isLosing[p] = true
		}
		if lost && g.Rules().Counts(p) {
			o.counted = append(o.counted, p)
		}
	}
	return o
}

// classify returns the state of a list with no wrong entry, and for each absent P-position the number of cuts that have it as a gap.
func (o oracle) classify(rules game.Rules, list []game.Position) (state compare.State, gapCounts map[game.Position]int) {
	var right []game.Position
	for _, p := range list {
		if p.Largest() > 0 && slices.Contains(o.counted, p) && !slices.Contains(right, p) {
			right = append(right, p)
		}
	}
	if len(right) == 0 {
		return compare.Partial, nil
	}
	valuesOf := func(value func(game.Position) int64) (values []int64) {
		for _, p := range right {
			values = append(values, value(p))
		}
		return values
	}
	listBound, lastEntry := slices.Max(valuesOf(rules.LeastBound)), slices.MaxFunc(right, rules.Compare)
	state, gapCounts = compare.Differs, map[game.Position]int{}
	for _, cut := range o.cuts {
		values := valuesOf(cut.Value)
		lastValue, hasGap, hasTail := slices.Max(values), false, false
		for _, p := range o.counted {
			switch {
			case p.Largest() == 0 || slices.Contains(right, p) || cut.Value(p) > lastValue || cut.IsOpen && rules.LeastBound(p) > 2*listBound:
			case cut.Value(p) == lastValue && slices.IsSorted(values) && (values[0] < lastValue || rules.Compare(p, lastEntry) > 0):
				hasTail = true
			default:
				gapCounts[p]++
				hasGap = true
			}
		}
		if !hasGap && state != compare.Same {
			state = map[bool]compare.State{true: compare.Partial, false: compare.Same}[hasTail]
		}
	}
	return state, gapCounts
}

// drawList draws a list that is cut somewhere, and perhaps has gaps and arbitrary entries.
func (o oracle) drawList(t *rapid.T, rules game.Rules, maxListBound int64) []game.Position {
	isFar := func(p game.Position) bool { return rules.LeastBound(p) > maxListBound }
	value := o.cuts[rapid.IntRange(0, len(o.cuts)-1).Draw(t, "cut")].Value
	last := rapid.Int64Range(1, maxListBound).Draw(t, "last")
	var list []game.Position
	for _, p := range o.counted {
		if !isFar(p) && (value(p) < last || value(p) == last && rapid.Bool().Draw(t, "kept")) {
			list = append(list, p)
		}
	}
	for range min(rapid.IntRange(0, 2).Draw(t, "gaps"), len(list)) {
		i := len(list) - 1 - rapid.IntRange(0, len(list)-1).Draw(t, "gap")
		list = slices.Delete(list, i, i+1)
	}
	near := slices.DeleteFunc(slices.Clone(o.all), isFar)
	return append(list, rapid.SliceOfN(rapid.SampledFrom(near), max(1-len(list), 0), 2).Draw(t, "outliers")...)
}

// formatList writes each position in an order of its own, if the game allows that.
func formatList(list []game.Position, traits game.Traits, seed uint64) string {
	var text strings.Builder
	for _, p := range list {
		sizes := p.Sizes()
		if traits.AnyOrder {
			rand.New(rand.NewPCG(seed, uint64(p.Sum()))).Shuffle(len(sizes), func(i, j int) { sizes[i], sizes[j] = sizes[j], sizes[i] })
		}
		fmt.Fprintln(&text, spell.Joined(sizes, " "))
	}
	return text.String()
}

func TestPositionsAgainstBruteForce(t *testing.T) {
	for _, c := range []struct {
		game                solver.Game
		maxListBound, bound int64 // The bound covers all that a list within the maxListBound can lack.
	}{
		{heaps(), 24, 60}, {piles(), 60, 200}, {withMoves(t, ""), 60, 200}, {withMoves(t, "1,1;1,2;1,3;1,4"), 60, 200},
		{testgames.Euler260(), 12, 24}, {testgames.Lopsided(), 20, 40},
		{typedGame(t, "take n, 0; take 1, n; take 0, 2; only x != 3; count y != 4; misere"), 20, 40},
	} {
		rules := c.game.Rules()
		o := newOracle(c.game, c.bound)
		rapid.Check(t, func(t *rapid.T) {
			list := o.drawList(t, rules, c.maxListBound)
			if rapid.Bool().Draw(t, "is shuffled") {
				list = rapid.Permutation(list).Draw(t, "order")
			}
			text := formatList(list, rules.Traits(), rapid.Uint64().Draw(t, "seed"))
			report, err := compare.Request{Game: c.game, Kind: compare.Positions, Text: text}.Run(nil)
			require.NoError(t, err)

			listed := map[game.Position]bool{}
			var wrong []game.Position
			for _, p := range list {
				if !o.isLosing[p] && !listed[p] {
					wrong = append(wrong, p)
				}
				listed[p] = true
			}
			slices.SortFunc(wrong, rules.Compare)
			state, gapCounts := o.classify(rules, list)
			require.Equal(t, wrong, report.Wrong)
			require.Equal(t, state == compare.Differs, len(report.Missing) > 0)
			if wrong != nil {
				state = compare.Differs
			}
			require.Equal(t, state, report.State)
			if errors := slices.Concat(wrong, report.Missing); len(errors) > 0 {
				require.Equal(t, errors[0].Join(","), report.First)
			}
			for _, p := range report.Missing {
				require.True(t, o.isLosing[p] && rules.Counts(p) && !listed[p] || rules.LeastBound(p) > c.bound, "%v is no gap", p)
			}
			for p, count := range gapCounts {
				require.True(t, count < len(o.cuts) || slices.Contains(report.Missing, p), "%v is inside all the cuts", p)
			}
		})
	}
}
