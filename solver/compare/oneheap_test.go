package compare_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/solver/compare"
	"coldmap/solver/export"
)

const (
	euler306 = "split n, x - 2 - n; count x > 0"
	kayles   = "octal 0.77; heaps 3"
)

type verdictCase struct {
	rules          string
	kind           compare.Kind
	text, expected string
}

func assertVerdicts(t *testing.T, cases []verdictCase) {
	for _, c := range cases {
		assert.Equal(t, c.expected, verdictOn(compare.Request{Game: typedGame(t, c.rules), Kind: c.kind, Text: c.text}), "%s: %q", c.rules, c.text)
	}
}

func TestOneHeapVerdicts(t *testing.T) {
	assertVerdicts(t, []verdictCase{
		{euler306, compare.Auto, "1, 5, 9, 15, 21, 25, 29", "same"},
		{euler306, compare.Auto, "1 1\n2 5\n3 9\n4 15", "same"},
		{euler306, compare.Auto, "1, 5, 9, 15, 25, 29", "differs at 21"},
		{euler306, compare.Auto, "1, 5, 9, 16, 21", "differs at 16"},
		{euler306, compare.Auto, "1, 5, 9, 15, ...", "partial"},
		{euler306, compare.Auto, "1, 5, 9, 15\nTotal: 31", "partial"},
		{euler306, compare.Auto, "1 5 9 15 999999999999999999", "differs at 999999999999999999"},
		{euler306, compare.Auto, "x,losing\n1,True\n2,False\n5,False", "differs at 5"},
		{euler306, compare.Auto, "f(50) = 40", "refused"},
		{euler306, compare.Auto, "winning(50) = 40\nwinning(10^6) = 852938\ncount(10^6) = 147062\nS(10^6) = 73529705936", "same"},
		{euler306, compare.Winning, "50 40\n1e6 852939", "differs at 1000000"},
		{"take {2, 3, 5, 7}; heaps 200; modulo 10^9", compare.Winning, "10000018 924668016", "same"},
		{kayles, compare.Grundy, "0,1,2,3,1,4,3,2,1", "same"},
		{kayles, compare.Grundy, "0,1,2,3,1,5,3,2,1", "differs at 5"},
		{kayles, compare.Grundy, "1,2,3,1,4,3,2,1", "partial"},
		{kayles, compare.Grundy, "0,1,2,3,1\nGot: 7", "partial"},
		{kayles, compare.Grundy, "1,2,3,1,4,3,7,1", "differs at 7"},
		{kayles, compare.Auto, "0,1,2,3,1,4,3,2,1", "same"},
		{kayles, compare.Auto, "0 0\n1 1\n2 2\n3 3\n4 1\n5 4", "same"},
		{kayles, compare.Auto, "0,1,2,3,1,5,3,2,1", "differs at 5"},
		{kayles, compare.Auto, "1,2,3,1,4,3,2,1", "partial"},
		{kayles, compare.Auto, "0,1,2,3,1,4\nGot: 7", "partial"},
		{kayles, compare.Auto, "0,1,2,3,1,4\nf(50) = 40", "refused"},
		{"take 1", compare.Auto, "0,1,0,1,0,1", "refused"},          // Outcomes look the same.
		{"take 1", compare.Auto, "0,2,4,0,2,4", "refused"},          // These may be losing heaps, printed twice.
		{"take n if 2n <= x", compare.Auto, "0,0,1,1,1", "refused"}, // Totals never fall either.
		{kayles, compare.Auto, "0, 1, 2, 3", "refused"},
		{kayles, compare.Auto, "g(5) = 4\ng(10^18) = 1", "same"},
		{kayles, compare.Auto, "g(5) = 4\ng(10^18) = 2", "differs at 1000000000000000000"},
		{"split n, x - n if 2n != x", compare.Auto, "x,grundy\n3,1\n9999999,3", "partial"},
		{"split n, x - n if 2n != x", compare.Auto, "0,1,2,9999999", "partial"},
		{"take {1, 2}; only x != 3", compare.Grundy, "2 2\n3 0", "differs at 3"},
	})
}

func TestTheReadingNumbersTermsAsTheyWereChecked(t *testing.T) {
	for text, expected := range map[string]string{"0,1,2,3,1,4": "g(0) = 0 on line 1, g(1) = 1", "1,2,3,1,4,3": "g(1) = 1 on line 1, g(2) = 2"} {
		assert.Contains(t, strings.Join(run(t, typedGame(t, kayles), compare.Auto, text).Sentences, " "), "Read as Grundy values, starting with "+expected)
	}
}

func TestOneHeapFilesAgree(t *testing.T) {
	for _, rules := range []string{euler306, "take n^2; heaps 3 unordered; modulo 1000"} {
		g := typedGame(t, rules)
		for kind, file := range map[compare.Kind]export.File{
			compare.Auto:      {Contents: export.Sums, Format: export.CSV},
			compare.Positions: {Contents: export.Positions, Format: export.BFile, Column: "x"},
			compare.Winning:   {Contents: export.Sums, Format: export.BFile, Column: "winning"},
		} {
			file.Game, file.Bound = g, big.NewInt(300)
			assert.Equal(t, compare.Same, run(t, g, kind, exported(t, file)).State, "%s: %s", rules, kind)
		}
		for kind, format := range map[compare.Kind]export.Format{compare.Auto: export.CSV, compare.Grundy: export.BFile} {
			var text strings.Builder
			_, err := export.Matrix{Game: g, Largest: 300, Format: format}.Write(&text, nil)
			require.NoError(t, err)
			assert.Equal(t, "All 301 Grundy values agree.", run(t, g, kind, text.String()).Sentences[0])
		}
	}
}

// The values of Nim come from its theorem: (1, 2k, 2k + 1) loses, and there are 4^k ordered positions below 2^k.
func TestOnlyAProvedPatternDecidesPastTheTable(t *testing.T) {
	const nim, conjectured = "take n, 0, 0; any order", "take n, 0 if gcd(n, n + 1) = 1; take 0, n"
	assertVerdicts(t, []verdictCase{
		{nim, compare.Counts, "2^1000-1 4^1000\n3 16", "same"},
		{nim, compare.Counts, "2^56-1 4^56\n2^60-1 4^60+1", "differs at 1152921504606846975"},
		{nim, compare.Counts, "3 16\n10^1001 1", "partial"},
		{nim + "; modulo 1000", compare.Counts, "2^60-1 576", "same"},
		{nim + "; modulo 1000", compare.Counts, "2^60-1 577", "differs at 1152921504606846975"},
		{nim, compare.Auto, "0 1 1\n1 2^61 2^61+1", "differs at 0,2,2"},
		{nim, compare.Auto, "0 1 1\n1 2^61 2^61+2", "differs at 1,2305843009213693952,2305843009213693954"},
		{nim, compare.Auto, "0 1 1\n1 2^62 2^62+1", "partial"},
		{conjectured, compare.Sums, "2 6\n10^6 1000001000000", "partial"},
		{conjectured, compare.Sums, "2 6\n10^6 1", "partial"},
		{conjectured, compare.Auto, "1 1\n2 2\n10^6 7", "partial"},
		{"maharaja", compare.Auto, "1 3\n2 6\n29000 29001", "partial"},
	})
}
