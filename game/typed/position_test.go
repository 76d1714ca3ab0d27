package typed

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

// positions lists ways to write each position.
var positions = map[string][]string{
	"2,6": {
		"2,6", "(6, 2)", "[6;2]", " 6  2 ", "２，６", "(2, 6).", "(2, 6),", "2, 6.", "2\t6", "2\r\n6\r\n", "(2,\n6)", "( 2 , 6 )",
		"(2), (2*3)", "a=2, b=6", "a = 2 b = 6", "y=6 x=2", "x = 2, y = 6", "[(2, 6)]", "2, 2 x 3",
	},
	"5,1000":                  {"1_000, 5", "1k 5", "1,000\t5", "1 000\t5"},
	"1,200":                   {"1,200"},
	"0,1500":                  {"1.5e3 0", "1.5k, 0", "1.5 thousand, 0"},
	"1,3,5":                   {"1 3 5", "1\t3\t5"},
	"5,7,1000000000000000000": {"10^18, 5, 7", "10¹⁸ 5 7"},
	"3,4,1152921504606846977": {"2^60 + 1, 3, 4", "2^60+ 1 3 4"},
}

func rulesFor(position string) game.Rules {
	if strings.Count(position, ",") == 2 {
		return game.ThreeHeap{}
	}
	return game.Standard()
}

func TestPosition(t *testing.T) {
	for want, texts := range positions {
		for _, text := range texts {
			p, err := Position(text, rulesFor(want))
			if assert.NoError(t, err, text) {
				assert.Equal(t, want, p.Join(","), text)
			}
		}
	}
	for text, cause := range map[string]string{
		"":             "nothing",
		"1,000":        "“000”",
		"1 000, 5":     "“000”",
		"1.000, 5":     "only _ groups",
		"5":            "2 sizes, not 1",
		"1,2,3":        "2 sizes, not 3",
		"1,234,567, 2": "too many",
		"2^62, 1":      "limit, 2^62 − 1",
		"1, -3":        "negative",
		"5 -3":         "negative",
		"2^10 +1":      "could be added",
		"1.125*8, 3":   "ambiguous",
		"a, b":         "not a number",
	} {
		_, err := Position(text, game.Standard())
		assert.ErrorContains(t, err, cause, text)
	}
}

// moves lists ways to write each set of moves.
var moves = map[string][]string{
	"1,1;1,2": {
		"1,1;1,2", "(1,1), (2,1)", "2 1; 1 1;", "1,1\n1,2", "1,1\r\n1,2\r\n", "1,1\t1,2", "1\t1\t1\t2", "1\t1\n1\t2", "1,1 1,2",
		"1:1, 1:2", "1 : 1; 1 : 2", "1:1 1:2", "1:1, 1:2 or 2:1",
		"1, 1 1, 2", "1 1\n1,2", "1,1,\n1,2,", "1 1 1 2", "(1,1) and (1,2).", "[\n[\n1,\n1\n],\n[\n1,\n2\n]\n]",
	},
	"1,1": {"[(1,0),(0,1),(1,1)]", "1\t1"},
	"":    {"", " ; ", "None"},
}

func TestMoves(t *testing.T) {
	for want, texts := range moves {
		for _, text := range texts {
			rules, err := Moves(text)
			if assert.NoError(t, err, text) {
				assert.Equal(t, want, rules.String(), text)
			}
		}
	}
	for cause, texts := range map[string][]string{
		"2 parts":       {"1", "1,1,2", "1,11,2", "1,1,1,2", "1\t1\t2", "1,1,2 3", "1 1 2\n1 2 3", "1,1\n2"},
		"limit, 100":    {"1,101"},
		"takes nothing": {"0,0"},
		"negative":      {"1,-1"},
		"limit is 8":    {"1,1;1,2;1,3;1,4;1,5;1,6;1,7;1,8;1,9"},
		"limit, 8":      {strings.Repeat("1,1;", 100)},
	} {
		for _, text := range texts {
			_, err := Moves(text)
			assert.ErrorContains(t, err, cause, text)
		}
	}
}

func FuzzPosition(f *testing.F) {
	for want, texts := range positions {
		for _, text := range texts {
			f.Add(text, want)
		}
	}
	f.Fuzz(func(t *testing.T, text, like string) {
		p, err := Position(text, rulesFor(like))
		if err != nil {
			checkMessage(t, err)
			return
		}
		again, err := Position(p.String(), rulesFor(like))
		require.NoError(t, err)
		require.Equal(t, p, again)
	})
}

func FuzzMoves(f *testing.F) {
	for _, texts := range moves {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		rules, err := Moves(text)
		if err != nil {
			checkMessage(t, err)
			return
		}
		again, err := Moves(rules.String())
		require.NoError(t, err)
		require.Equal(t, rules, again)
	})
}

// disjunctiveRules accepts a position of any number of heaps.
type disjunctiveRules struct{ game.Rules }

func (disjunctiveRules) Traits() game.Traits { return game.Traits{Letters: "x", Disjunctive: true} }

func (disjunctiveRules) Position(sizes ...int64) (game.Position, error) {
	return game.NewPosition(sizes...)
}

func TestPositionOfAnyHeapCount(t *testing.T) {
	longest := strings.TrimSuffix(strings.Repeat("7,", game.MaxHeapCount), ",")
	for text, expected := range map[string]string{"5": "5", "12, 345": "12,345", "0,100": "0,100", "x = 10^6 + 1": "1000001", "(3, 4, 5, 6)": "3,4,5,6", "1\n2\n3\n4\n5": "1,2,3,4,5", longest: longest} {
		p, err := Position(text, disjunctiveRules{})
		require.NoError(t, err, text)
		assert.Equal(t, expected, p.Join(","))
	}
	for text, expected := range map[string]string{longest + ",7": "at most 64 heaps", "3 + 4": "write 7 for one, or put commas", "5, (3+4)": "one heap or several", "12,345": "write 12345 for one"} {
		_, err := Position(text, disjunctiveRules{})
		assert.ErrorContains(t, err, expected, text)
	}
}
