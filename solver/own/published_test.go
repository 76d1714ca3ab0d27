package own_test

import (
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
)

func computeTotals(t testing.TB, rules string, bound int64) (count, sum int64) {
	t.Helper()
	found, err := solver.Sum(readGame(t, rules), big.NewInt(bound), nil)
	require.NoError(t, err)
	return found.Count.Int64(), found.Sum.Int64()
}

func listCounted(t testing.TB, g solver.Game, bound int64) (positions []game.Position) {
	t.Helper()
	require.NoError(t, solver.List(g, bound, nil, func(p game.Position) bool {
		positions = append(positions, p)
		return true
	}))
	return positions
}

const (
	oneWayOnly  = "take n, 0; take 0, n; take n, n; take n, 2n"
	twoCounters = "take n, 0; take n, m if abs(n - m) < 2; any order; count x <= y"
)

func TestKnownTotals(t *testing.T) {
	for _, c := range []struct {
		rules             string
		bound, count, sum int64
	}{
		{"take n, 0; take n, n; take n, 2n; any order; count 0 < x <= y and x + y <= 100", 100, 23, 1164}, // Project Euler 665
		{"take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z", 7, 4, 42},     // Project Euler 488
		{"wythoff", 100, 39, 3101},
		{"misere-wythoff", 100, 39, 3103},
		{"maharaja", 100, 39, 3107},
		{"2-wythoff", 100, 30, 2072},
		{twoCounters, 30, 10, 208},
		{oneWayOnly, 100, 75, 5940},
		{"euclid", 10, 16, 211},
		{"euler-899", 49, 221, 7850},
		{"nim", 20, 66, 1654},
		{"euler-260", 20, 61, 1658},
		{"nim-square", 29, 1160, 45960},
		{"divisor-nim", 10, 308, 5004},
		{"chomp", 20, 92, 2513},
	} {
		count, sum := computeTotals(t, c.rules, c.bound)
		assert.Equal(t, [2]int64{c.count, c.sum}, [2]int64{count, sum}, c.rules)
	}
}

func TestCheckpointsOfProjectEuler(t *testing.T) {
	_, sum := computeTotals(t, "euclid", 10_000)
	assert.EqualValues(t, 230312207313, sum)
	_, sum = computeTotals(t, "euler-260", 100)
	assert.EqualValues(t, 173895, sum)
	count, _ := computeTotals(t, "euler-899", 7)
	assert.EqualValues(t, 21, count)
	count, _ = computeTotals(t, "divisor-nim", 100)
	assert.EqualValues(t, 735494, 100*100*100-count)
}

func TestFirstLosingPositions(t *testing.T) {
	for rules, pairs := range map[string][][]int64{
		"misere-wythoff": {{0, 1}, {2, 2}, {3, 5}, {4, 7}},
		"maharaja":       {{0, 0}, {1, 3}, {2, 6}, {4, 5}, {7, 10}, {8, 13}, {9, 16}},
		"2-wythoff":      {{0, 0}, {1, 3}, {2, 6}, {4, 10}, {5, 13}},
		oneWayOnly:       {{0, 0}, {1, 3}, {2, 1}, {3, 4}, {4, 2}},
	} {
		found := listCounted(t, readGame(t, rules), 100)
		for i, pair := range pairs {
			assert.Equal(t, game.Of(pair...), found[i], rules)
		}
	}
	assert.Equal(t, []game.Position{game.Of(2, 2, 1), game.Of(3, 1, 1)}, listCounted(t, readGame(t, readGame(t, "chomp").Rulebook().Text+"; count z = 1"), 40))
	assert.Equal(t, []game.Position{game.Of(5, 5, 3), game.Of(6, 3, 3), game.Of(7, 4, 3)}, listCounted(t, readGame(t, readGame(t, "chomp").Rulebook().Text+"; count z = 3"), 40))
}

func TestClosedForms(t *testing.T) {
	// Pair k is ⌊kα⌋ and that plus k times the gap.
	for _, c := range []struct {
		rules      string
		alpha      float64
		gap, bound int64
	}{{"wythoff", math.Phi, 1, 30_000}, {"2-wythoff", math.Sqrt2, 2, 5000}, {twoCounters, math.Sqrt2, 2, 1000}} {
		var expected []game.Position
		for k := int64(0); int64(float64(k)*c.alpha)+k*c.gap <= c.bound; k++ {
			a := int64(float64(k) * c.alpha)
			expected = append(expected, game.Of(a, a+k*c.gap))
		}
		assert.Equal(t, expected, listCounted(t, readGame(t, c.rules), c.bound), c.rules)
	}
	var expected []game.Position
	for x := range int64(200) {
		for y := x; y < 200; y++ {
			if y <= x^y && x^y < 200 {
				expected = append(expected, game.Of(x, y, x^y))
			}
		}
	}
	assert.Equal(t, expected, listCounted(t, readGame(t, "nim"), 199))
}

func requireSamePlane(t require.TestingT, builtIn, typed solver.Game, largest int64, fixed ...int64) {
	expected, err := solver.GrundyPlane(builtIn, largest, fixed, nil)
	require.NoError(t, err)
	actual, err := solver.GrundyPlane(typed, largest, fixed, nil)
	require.NoError(t, err)
	for x := range largest + 1 {
		for y := range largest + 1 {
			expectedValue, isPosition := expected(x, y)
			if value, ok := actual(x, y); value != expectedValue || ok != isPosition {
				require.Failf(t, "wrong value", "(%d, %d) with %v has %d, not %d", x, y, fixed, expectedValue, value)
			}
		}
	}
}

func TestThreeHeapsTypedIsThreeHeaps(t *testing.T) {
	typed := readGame(t, rulebook.ThreeHeapText())
	assert.ElementsMatch(t, listCounted(t, threeheap.Solver{}, 71), listCounted(t, typed, 70), "the built-in bound is not reached, and the typed one is")
	for _, fixed := range []int64{0, 22, 100} {
		requireSamePlane(t, threeheap.Solver{}, typed, 70, fixed)
	}
}

func TestTwoPilesTypedIsTwoPiles(t *testing.T) {
	check := func(tt require.TestingT, rules game.TwoPile, bound, largest int64) {
		builtIn, typed := twopile.New(rules), readGame(t, rulebook.TwoPileText(rules))
		var expected []game.Position
		for _, p := range listCounted(t, builtIn, 2*bound) {
			if p.B <= bound {
				expected = append(expected, p)
			}
		}
		require.Equal(tt, expected, listCounted(t, typed, bound))
		requireSamePlane(tt, builtIn, typed, largest)
	}
	check(t, game.Standard(), 10_000, 500)
	rapid.Check(t, func(t *rapid.T) {
		vector := rapid.Custom(func(t *rapid.T) game.Vector {
			return game.Vector{P: rapid.Int64Range(1, 9).Draw(t, "p"), Q: rapid.Int64Range(1, game.MaxEntry).Draw(t, "q")}
		})
		rules, err := game.NewTwoPile(rapid.SliceOfN(vector, 0, game.MaxVectors).Draw(t, "vectors")...)
		require.NoError(t, err)
		check(t, rules, 500, 40)
	})
}
