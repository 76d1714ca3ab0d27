package main

import (
	"encoding/json"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	euler488Rules = "take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z"
	// conjecturedRules is Nim, with a line that is not linear and adds no move.
	conjecturedRules = "take n, 0; take n*y, 0; any order"
)

// runWithRules runs a command line whose rules have spaces.
func runWithRules(line, rules string) outcome {
	var out, messages strings.Builder
	code := run(append(strings.Fields(line), "--rules", rules), &console{out: &out, messages: &messages})
	return outcome{code: code, out: out.String(), messages: messages.String()}
}

func decodeOutput[T any](t *testing.T, actual outcome) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(actual.out), &value), actual.messages)
	return value
}

func TestPatternReportsAndExitCodes(t *testing.T) {
	for _, c := range []struct {
		rules, expectedText string
		expectedCode        int
	}{
		{euler488Rules, "Proved for heaps of every size.\nFormula: xor(x + 1, y + 1, z + 1) = 0\nAutomaton: ", exitSuccess},
		{"take n, 0; any order; guess x = y", "Guess: proved\n", exitSuccess},
		{"take n, 0; any order; guess x = y and x != 10^15", "refuted by (1000000000000000, 1000000000000000), which loses", exitDiffers},
		{"take n, 0; any order; guess x <= y", "refuted by (0, 1), which wins", exitDiffers},
		{"take n, 0; any order; count x*y > 1", "Sums: N can be at most 30,000", exitSuccess},
		{conjecturedRules, `but has no proof: line 1, "take n*y, 0"`, exitPartial},
		{"maharaja", "No pattern was found", exitPartial},
	} {
		actual := runWithRules("pattern own", c.rules)
		assert.Contains(t, actual.out, c.expectedText, c.rules)
		assert.Equal(t, c.expectedCode, actual.code, c.rules)
	}
}

// runAutomaton reads a position as a program outside the project would, from the JSON alone.
func runAutomaton(a *automatonJSON, sizes ...int64) bool {
	state := 0
	for _, text := range slices.Backward(a.Weights) {
		weight, _ := new(big.Int).SetString(text, 10)
		var digits []int64
		for i := range sizes {
			digit, rest := new(big.Int).DivMod(big.NewInt(sizes[i]), weight, new(big.Int))
			digits = append(digits, digit.Int64())
			sizes[i] = rest.Int64()
		}
		i := slices.IndexFunc(a.Transitions, func(t transitionJSON) bool { return t.From == state && slices.Equal(t.Digits, decimals(digits)) })
		if i < 0 {
			return false
		}
		state = a.Transitions[i].To
	}
	return slices.Contains(a.Accepting, strconv.Itoa(state))
}

func TestPatternJSON(t *testing.T) {
	actual := decodeOutput[patternJSON](t, runWithRules("pattern own --json", "take n, 0; take n, n; any order; guess y = 2x or x = 2y"))
	assert.EqualValues(t, "proved", actual.Status)
	assert.Contains(t, actual.Formula, "(⌊kφ⌋, ⌊kφ⌋ + k)")
	assert.Equal(t, &guessJSON{Status: "refuted", Counterexample: []string{"2", "4"}}, actual.Guess)
	assert.Equal(t, "fibonacci", actual.Automaton.Numeration)
	assert.Len(t, actual.Automaton.Weights, 90)
	assert.True(t, runAutomaton(actual.Automaton, 161803398874989484, 261803398874989484))
	assert.False(t, runAutomaton(actual.Automaton, 161803398874989484, 261803398874989485))
}

func TestPatternFormats(t *testing.T) {
	assert.Equal(t, outcome{out: "msd_2 msd_2\n\n0 1\n0 0 -> 0\n1 1 -> 0\n"}, runWithRules("pattern own --format walnut", "take n, 0; any order"))
	conjectured := runWithRules("pattern own --format dot", conjecturedRules)
	assert.Equal(t, exitPartial, conjectured.code)
	assert.Contains(t, conjectured.out, "// Conjectured, not proved.\ndigraph")
	assert.Contains(t, runWithRules("pattern own --format walnut", "2-wythoff").messages, "no equivalent in Walnut")
	assert.Contains(t, runWithRules("pattern own --format svg", "nim").messages, "walnut or dot")
	assert.Contains(t, coldmap("pattern two-pile", "").messages, "choose the game own")
}

func TestSumsFromPatterns(t *testing.T) {
	proved := decodeOutput[sumJSON](t, runWithRules("sum own 10^18-1 --json", euler488Rules+"; modulo 10^9"))
	assert.Equal(t, coldmap("sum three-heap 10^18", "").out, proved.Sum+"\n")
	assert.Equal(t, &totalsJSON{Sum: "216737278", Count: "409967276"}, proved.Reduced)
	assert.EqualValues(t, "automaton", proved.Method)
	assert.True(t, proved.Proved)

	refused := runWithRules("sum own 10^9", conjecturedRules)
	assert.Equal(t, outcome{code: exitTrouble, messages: refused.messages}, refused)
	assert.Contains(t, refused.messages, "add --method conjecture")

	output := runWithRules("sum own 10^9 --method conjecture --json", conjecturedRules)
	conjectured := decodeOutput[sumJSON](t, output)
	assert.Contains(t, output.messages, "rests on a conjecture")
	assert.Equal(t, "1000000001000000000", conjectured.Sum)
	assert.EqualValues(t, "conjecture", conjectured.Method)
	assert.False(t, conjectured.Proved)
}

func TestInspectPastTheTable(t *testing.T) {
	assert.Contains(t, runWithRules("inspect own 10^18,5,7", "nim").out, "Move to (2, 5, 7)")
	assert.Contains(t, runWithRules("inspect own 10^18+1,0", "take 2n + 1, 0").out, "at most 1,000 winning moves are listed")
}

func TestOneHeapCommands(t *testing.T) {
	const euler306Rules = "split n, x - 2 - n; count x > 0; modulo 1000"
	sum := decodeOutput[sumJSON](t, runWithRules("sum own 10^6 --json", euler306Rules))
	assert.Equal(t, totalsJSON{Sum: "73529705936", Count: "147062", Winning: "852938"}, sum.totalsJSON)
	assert.Equal(t, &totalsJSON{Sum: "936", Count: "62", Winning: "938"}, sum.Reduced)
	assert.EqualValues(t, "period", sum.Method)

	pattern := decodeOutput[patternJSON](t, runWithRules("pattern own --json", euler306Rules))
	assert.Equal(t, [2]int64{34, 53}, [2]int64{*pattern.Period, *pattern.Preperiod})
	assert.Contains(t, runWithRules("pattern own", euler306Rules).out, "Guy and Smith")
	assert.Contains(t, runWithRules("pattern own --json", "take {1, 2}").out, `"preperiod": "0"`)
	assert.Contains(t, runWithRules("pattern own --format dot", euler306Rules).messages, "is a period")
	assert.Equal(t, "1152921504606846915\n", runWithRules("sum own 10^18", "take n if 2n <= x").out)
	assert.Contains(t, runWithRules("inspect own 10^18,5,7,9", "take {1, 2}").out, "Its Grundy value: 2")
}

func TestInspectSaysWhetherMovesAreOmitted(t *testing.T) {
	// Each of these heaps has trillions of winning splits, of which the period shows a sample.
	for _, heap := range []string{"1000000000000000", "1000000000000003"} {
		assert.True(t, decodeOutput[inspectionJSON](t, runWithRules("inspect own --json "+heap, "euler-306")).IsTruncated, heap)
		assert.Contains(t, runWithRules("inspect own "+heap, "euler-306").out, "There may be more", heap)
	}
	for position, expected := range map[string]bool{"1999,29000": false, "1999,31000": true} { // Each has 1,000 winning moves.
		assert.Equal(t, expected, decodeOutput[inspectionJSON](t, runWithRules("inspect own --json "+position, "take 2n + 1, 0")).IsTruncated, position)
	}
	complete := decodeOutput[inspectionJSON](t, runWithRules("inspect own --json 8,5", "kayles"))
	assert.False(t, complete.IsTruncated)
	require.Len(t, complete.WinningMoves, 1)
	assert.Equal(t, []string{"0", "1"}, complete.WinningMoves[0].Ways[0].Taken)
}
