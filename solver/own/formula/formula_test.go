package formula_test

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/formula"
	"coldmap/solver/own/pattern"
)

func searchRules(t require.TestingT, text string) *pattern.Result {
	rules, err := rulebook.ReadOrExample(text)
	require.NoError(t, err)
	result, err := pattern.Search(rules, pattern.Options{}, nil)
	require.NoError(t, err)
	return result
}

func findFormula(t require.TestingT, result *pattern.Result) *formula.Formula {
	f, err := formula.Find(result.Losing, result.Positions, nil)
	require.NoError(t, err)
	return f
}

func Example() {
	rules, _ := rulebook.Read("take n, 0, 0; any order; only x != y and y != z and x != z")
	result, _ := pattern.Search(rules, pattern.Options{}, nil)
	f, _ := formula.Find(result.Losing, result.Positions, nil)
	fmt.Println(f)
	// Output: xor(x + 1, y + 1, z + 1) = 0
}

func TestKnownGames(t *testing.T) {
	const goldenNote = "; k = 0, 1, 2, … and φ = (1 + √5)/2"
	for rules, expected := range map[string]string{
		"nim":                                  "xor(x, y, z) = 0",
		"take n, 0; any order":                 "x = y",
		"take n, 0; any order; misere":         "x = y; except that (0, 1) and (1, 0) lose, and (0, 0) and (1, 1) win",
		"take n, 0, 0; any order; only z <= 2": "xor(x, y, z) = 0; among the sizes that are positions",
		"take n, 0 if n <= 4; any order":       "(x - y) mod 5 = 0",
		"take 2^n, 0, 0; any order":            "xor(x mod 3, y mod 3, z mod 3) = 0",
		"take {1, 3, 4}, 0":                    "x mod 7 in {0, 2}",
		"take n, n":                            "min(x, y) = 0",
		"take n, m":                            "only (0, 0)",
		"take 1, 0 if x < 0":                   "x >= 0",
		"wythoff":                              "(⌊kφ⌋, ⌊kφ⌋ + k), in either order" + goldenNote,
		"2-wythoff":                            "(⌊k√2⌋, ⌊k√2⌋ + 2k), in either order; k = 0, 1, 2, …",
		"misere-wythoff":                       "(⌊kφ⌋, ⌊kφ⌋ + k), in either order" + goldenNote + "; except that (0, 1), (1, 0) and (2, 2) lose, and (0, 0), (1, 2) and (2, 1) win",
		"take n, 0; take 0, n; take n, n; only x >= 2": "(⌊kφ⌋ + 2, ⌊kφ⌋ + k) and (⌊kφ⌋ + k + 2, ⌊kφ⌋)" + goldenNote,
		"take 2, 1; take 1, 3":                         "",
	} {
		f := findFormula(t, searchRules(t, rules))
		actual := ""
		if f != nil {
			actual = f.String()
		}
		assert.Equal(t, expected, actual, rules)
	}
}

func TestEachPeriodStatesItsOwnBound(t *testing.T) {
	const text = "take {2, 5, 7}, 0; take 0, {1, 6}; take n, n"
	assert.Equal(t, "(x, y) loses exactly when (x + 22, y) does, for x ≥ 14; and exactly when (x, y + 7) does, for y ≥ 5",
		findFormula(t, searchRules(t, text)).String())

	rules, err := rulebook.Read(text)
	require.NoError(t, err)
	isLosing := maps.Collect(game.Outcomes(rules, 90))
	var minX, minY int64 // the least bounds that brute force allows
	for p := range game.Cube(rules, 60) {
		if isLosing[p] != isLosing[game.Of(p.A+22, p.B)] {
			minX = max(minX, p.A+1)
		}
		if isLosing[p] != isLosing[game.Of(p.A, p.B+7)] {
			minY = max(minY, p.B+1)
		}
	}
	assert.Equal(t, []int64{14, 5}, []int64{minX, minY})
}

func TestNoFormulaFits(t *testing.T) {
	assert.Nil(t, findFormula(t, searchRules(t, "euler-899")))
}

// The automaton of Beatty pairs rests on a theorem, so this compares the named constants with the proved sets.
func TestBeattyPairsMatchExactFloors(t *testing.T) {
	for a, expectedNote := range map[int64]string{1: "(1 + √5)/2", 2: "…", 3: "(√13 − 1)/2"} {
		result := searchRules(t, fmt.Sprint("take n, 0; take n, m if abs(n - m) < ", a, "; any order"))
		f := findFormula(t, result)
		require.Contains(t, f.Note, expectedNote)
		require.Empty(t, f.FormatExceptions())
		rapid.Check(t, func(t *rapid.T) {
			k := rapid.Int64Range(0, 1<<59).Draw(t, "k")
			root := big.NewInt(k)
			root.Sqrt(root.Mul(root.Mul(root, root), big.NewInt(a*a+4)))
			floor := (k*(2-a) + root.Int64()) / 2
			require.True(t, result.Loses(game.Of(floor, floor+a*k)))
		})
	}
}

func TestConditionsMatchBruteForce(t *testing.T) {
	move := rapid.Custom(func(t *rapid.T) string {
		amount := rapid.SampledFrom([]string{"0", "1", "2", "3", "n", "2n", "2n + 1"})
		return "take " + amount.Draw(t, "x") + ", " + amount.Draw(t, "y")
	})
	conditionCount := 0
	for seed := range 25 {
		text := move.Example(2*seed) + "; " + move.Example(2*seed+1) + []string{"", "; any order", "; misere", "; only y <= 2"}[seed%4]
		rules, err := rulebook.Read(text)
		require.NoError(t, err, text)
		result, err := pattern.Search(rules, pattern.Options{Meter: rulebook.Budget(20e6)}, nil)
		if errors.Is(err, rulebook.ErrTooSlow) {
			continue
		}
		require.NoError(t, err)
		if result.Status != solver.PatternProved {
			continue
		}
		f := findFormula(t, result)
		if f == nil || !f.IsCondition {
			continue
		}
		conditionCount++
		condition, err := rulebook.ParseCondition(f.Text)
		require.NoError(t, err)
		var alsoLosing, notLosing []game.Position
		for p, loses := range game.Outcomes(rules, 40) {
			holds, _ := condition.Evaluate(&rulebook.Values{p.A, p.B})
			if loses && holds == 0 {
				alsoLosing = append(alsoLosing, p)
			} else if !loses && holds != 0 {
				notLosing = append(notLosing, p)
			}
		}
		assert.Equal(t, alsoLosing, f.AlsoLosing, text)
		assert.Equal(t, notLosing, f.NotLosing, text)
	}
	assert.GreaterOrEqual(t, conditionCount, 10)
}

func TestMeterCancels(t *testing.T) {
	errCancelled := errors.New("cancelled")
	result := searchRules(t, "nim")
	_, err := formula.Find(result.Losing, result.Positions, func(int) error { return errCancelled })
	assert.ErrorIs(t, err, errCancelled)
}
