package rulebook

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

// TestEnumerationMatchesNestedLoops compares the enumeration, which stops early and skips values, with loops that do neither.
func TestEnumerationMatchesNestedLoops(t *testing.T) {
	type amounts = [2]int64
	keepIf := func(holds bool, a, b int64) amounts { return amounts{a * boolToInt(holds), b * boolToInt(holds)} }
	abs := func(v int64) int64 { return max(v, -v) }
	for text, getAmounts := range map[string]func(x, y, n, m int64) amounts{
		"take n - 50, 1":                    func(_, _, n, _ int64) amounts { return amounts{n - 50, 1} },
		"take n, 40 - n":                    func(_, _, n, _ int64) amounts { return amounts{n, 40 - n} },
		"take n*y, 0":                       func(_, y, n, _ int64) amounts { return amounts{n * y, 0} },
		"take (n + 1)(m + 1), m":            func(_, _, n, m int64) amounts { return amounts{(n + 1) * (m + 1), m} },
		"take n + 9abs(n - 20), 0":          func(_, _, n, _ int64) amounts { return amounts{n + 9*abs(n-20), 0} },
		"take m + abs(n - 30), n":           func(_, _, n, m int64) amounts { return amounts{m + abs(n-30), n} },
		"take n, m if abs(n - m) < 2":       func(_, _, n, m int64) amounts { return keepIf(abs(n-m) < 2, n, m) },
		"take n, m if n = 3m or not n < 70": func(_, _, n, m int64) amounts { return keepIf(n == 3*m || n >= 70, n, m) },
		"take n, 0 if x mod n = 0":          func(x, _, n, _ int64) amounts { return keepIf(n > 0 && x%n == 0, n, 0) },
		"leave n, min(y, n) if n <= x":      func(x, y, n, _ int64) amounts { return amounts{x - n, y - min(y, n)} },
		"leave x - n, y - n":                func(_, _, n, _ int64) amounts { return amounts{n, n} },
		"take n - m, m if m < 3":            func(_, _, n, m int64) amounts { return keepIf(m < 3, n-m, m) },
		"take x - n, 1":                     func(x, _, n, _ int64) amounts { return amounts{x - n, 1} },
		"take n, 0 if n in {1, 30, 77}":     func(_, _, n, _ int64) amounts { return keepIf(n == 1 || n == 30 || n == 77, n, 0) },
		"take {2, 25}, {0, 4} if x > y": func(x, y, n, m int64) amounts {
			return keepIf(x > y && (n == 2 || n == 25) && (m == 0 || m == 4), n, m)
		},
		"leave x - 2, 3n if 3n <= y": func(_, y, n, _ int64) amounts { return amounts{2, y - 3*n} },
	} {
		for _, anyOrder := range []bool{false, true} {
			r := mustRead(t, text+map[bool]string{true: "; any order"}[anyOrder])
			for _, from := range []amounts{{0, 0}, {0, 9}, {9, 0}, {6, 4}, {35, 35}, {24, 90}, {90, 61}} {
				var expected []game.Position
				for n := range int64(150) {
					for m := range int64(100) {
						candidates := []amounts{getAmounts(from[0], from[1], n, m)}
						if swapped := getAmounts(from[1], from[0], n, m); anyOrder {
							candidates = append(candidates, amounts{swapped[1], swapped[0]})
						}
						for _, a := range candidates {
							if min(a[0], a[1], from[0]-a[0], from[1]-a[1]) >= 0 && a != (amounts{}) {
								expected = append(expected, game.Of(from[0]-a[0], from[1]-a[1]))
							}
						}
					}
				}
				slices.SortFunc(expected, game.Lexicographic)
				require.Equal(t, slices.Compact(expected), listMoves(r, from[:]...), "%s from %v", r.Text, from)
			}
		}
	}
}

func TestAnyOrderPermutesVariables(t *testing.T) {
	r := mustRead(t, "take 1, x, 0 if z = 9; any order")
	assert.Equal(t, []game.Position{game.Of(1, 9, 3)}, listMoves(r, 2, 9, 5))
	assert.Equal(t, []game.Position{game.Of(9, 3, 1)}, listMoves(r, 9, 5, 2))
}

func TestOnly(t *testing.T) {
	r := mustRead(t, "take n, 0; any order\nonly x = 1\nonly y mod 2 = 0")
	assert.Equal(t, []game.Position{game.Of(0, 1), game.Of(2, 1)}, listMoves(r, 4, 1), "a move passes over what is not a position")
	assert.Empty(t, listMoves(r, 3, 1))
	_, err := r.Position(1, 1)
	assert.ErrorContains(t, err, "in no order")
	_, err = mustRead(t, "take 1, 0\nonly x/y > 0").Position(1, 0)
	assert.EqualError(t, err, `(1, 0) is not a position, because of line 2, "only x/y > 0"`)
}

func TestOverflow(t *testing.T) {
	enumerateAll := func(text string, sizes ...int64) error {
		return mustRead(t, text).EachMove(game.Of(sizes...), nil, func(Move) bool { return true })
	}
	err := enumerateAll("take 1, 0\ntake 0, 1 if y^y > 0; any order", 16, 3)
	assert.EqualError(t, err, `line 2, "take 0, 1 if y^y > 0", at the position (16, 3): a value does not fit in 64 bits`)
	for _, text := range []string{"take 2^x, 0", "take n, 2^x", "take 2^n/2^60, 0", "take n, 0 if 2^n < 0", "take 1, 0; only x^x > 0"} {
		assert.ErrorIs(t, enumerateAll(text, 70, 70), ErrOverflow, text)
	}
	assert.ErrorIs(t, enumerateAll("take n, 0 if 2^(63 - abs(n - 300)) mod 2 < 0", 1000, 0), ErrOverflow, "the search does not skip the one value")
	for _, text := range []string{"take (n*2^32)^2 + 1, 0", "take 2^(64n), 0", "leave 9^(99n), y", "take x^x, 0 if x < 5", "take 0, 71 if x^x > 0"} {
		assert.NoError(t, enumerateAll(text, 70, 70), text)
	}
}

func TestBudgetStopsEnumeration(t *testing.T) {
	r := mustRead(t, "take n/10^15, 0")
	_, err := r.HasMove(game.Of(5, 5), Budget(10_000))
	require.ErrorIs(t, err, ErrTooSlow)
	_, err = r.Sample()
	require.ErrorIs(t, err, ErrTooSlow)

	found, err := mustRead(t, "take n - 10^15, 0").HasMove(game.Of(5, 5), Budget(100_000))
	require.NoError(t, err)
	assert.True(t, found)
}

func TestConditionCapsCounter(t *testing.T) {
	for text, expected := range map[string]int64{
		"take n, 0 if n <= 3 and gcd(n, x) = 1": 3, "take n, 0 if x > 0 and 2n <= 8": 4, "take n, 0 if n in {1, 7}": 7, "take 1, 0 if n < 5": 4, "take n, 0": 1000,
	} {
		r := mustRead(t, text)
		ranges, safe := r.Lines[0].Variants[0].VariableRanges(1000)
		assert.True(t, safe, text)
		assert.Equal(t, expected, ranges[N].Max, text)
		if expected < 1000 {
			assert.NoError(t, r.EachMove(game.Of(1<<62-1, 0), Budget(20_000), func(Move) bool { return true }), text)
		}
	}
	assert.Len(t, listMoves(mustRead(t, "take n if n in {5, 10^9, 4*10^18}"), 1<<62-1), 3)
}
