package listing_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game/listing"
	"coldmap/game/spell"
	"coldmap/game/typed"
)

// read formats the entries of a list as in "1 3;1 2 wins;10=21;10 counts 3".
func read(text string, options listing.Options) (string, listing.Reading, error) {
	var entries []string
	reading, err := listing.Read(text, options, func(e listing.Entry) bool {
		separator := cmp.Or(map[listing.Kind]string{listing.Positions: " ", listing.Sums: "="}[e.Kind], " "+string(e.Kind)+" ")
		entries = append(entries, strings.Join(e.Values, separator)+map[bool]string{true: " wins"}[e.IsWinning])
		return true
	})
	return strings.Join(entries, ";"), reading, err
}

var (
	oneHeap = listing.Options{HeapCount: 1, Kind: listing.Auto}
	pairs   = listing.Options{HeapCount: 2, IsBuiltIn: true, Kind: listing.Auto}
	triples = listing.Options{HeapCount: 3, IsBuiltIn: true, Kind: listing.Auto}
	sums    = withKind(triples, listing.Sums)
)

func withKind(options listing.Options, kind listing.Kind) listing.Options {
	options.Kind = kind
	return options
}

func withColumns(options listing.Options, columns string) listing.Options {
	options.Columns = strings.Split(columns, ",")
	return options
}

// assertRead asserts that each text has the expected entries, and nothing unchecked.
func assertRead(t *testing.T, options listing.Options, expected string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		actual, reading, err := read(text, options)
		if assert.NoError(t, err, "%q", text) {
			assert.Equal(t, expected, actual, "%q", text)
			assert.Empty(t, reading.Unchecked.Preview, "%q", text)
		}
	}
}

const threePairs = "1 3;100 224;1200 2697"

// forms holds ways to write threePairs.
var forms = []string{
	"1 3\n100 224\n1200 2697\n",
	"   1    3\n 100  224\n1200 2697",
	"1,3\n100,224\n1200,2697",
	"(1, 3)\n(100, 224),\n(1200,2697).",
	"1 3\n100,224\n(1200; 2697)",
	"\ufeffa,b\r\n1,3\r\n\r\n,\r\n100,224\r\r\n1200,2697\r\n",
	"1\t3\r100\t224\r1200\t2697",
	"（１，３）\n（１００，２２４）\n（１２００，２６９７）",
	"\x1b[1;32m1\x1b[0m 3\n\x1b[31m100 224\x1b[m\n1200 2697",
	"1 -> 3\n100 → 224\n1200=>2697",

	// Titles, totals and comments
	"Project Euler 665, M = 4000\n2027-01-02\n\na,b\n1,3\n100,224\n1200,2697",
	"Pairs for the moves (1,1) and (1,2)\na b\n(1, 3)\n(100, 224)\n(1200, 2697)",
	"Problem 665, up to 4000\nsmall;large\n1;3\n100;224\n1200;2697",
	"sep=,\nReport,\n1,3\n100,224\n1200,2697",
	"Problem 665\nWorking...\n1 3\n100 224\n1200 2697\nDone",
	"Losing positions (a, b) with a <= b:\n1 3\n100 224\n1200 2697\nTotal: 4,225",
	"3 pairs:\n1 3\n100 224\n1200 2697\n3 pairs found\nTotal 4225\nTime: 0.1 s",
	"```python\n# 1 2\n1 3 # the first, of 3\n// 5 6\n100 224\n1200 2697\n```",
	"a,b\n1,3\n100,224\na,b\n1200,2697",
	"3-element Vector{Tuple{Int64, Int64}}:\n (1, 3)\n (100, 224)\n (1200, 2697)\nFound 3 positions",
	"Block 1:\n1 3\nBlock 2:\n100 224\n1200 2697",

	// Tables
	"a,b,beam,note\n1,3,upper,\"first, of 3\"\n100,224,upper,\n1200,2697,upper,7",
	"a,b,note\n1,3,\"two\nlines, 1, 2\"\n100,224,\n1200,2697,",
	"a,b,time\n1,3,0.5 s\n100,224,0.5 s\n1200,2697,1 s",
	"b a\n3 1 upper\n224 100 upper\n2697 1200 upper",
	"\"1\",\"3\"\n\"100\",\"224\"\n\"1,200\",\"2,697\"",
	"1\t3\n100\t224\n1\u00a0200\t2,697",
	"1 3\n100 224\n1,200 2,697",
	"| a | b |\n|--:|--:|\n| 1 | 3 |\n| 100 | 224 |\n| 1200 | 2697 |",
	"|    |   0 |   1 |\n|--:|--:|--:|\n| 0 | 1 | 3 |\n| 1 | 100 | 224 |\n| 2 | 1200 | 2697 |",
	"┌───┬───┐\n│ 1 │ 3 │\n│ 100 │ 224 │\n│ 1200 │ 2697 │\n└───┴───┘",
	"1 & 3 \\\\\n100 & 224 \\\\\n1200 & 2697 \\\\",
	"B;beam;A\n3;upper;1\n224;upper;100\n2697;upper;1200",
	"sep=;\na;b;time (s)\n1;3;3\n100;224;2,24\n1.200;2.697;2,2475",
	"n a(n) b(n)\n1 1 3\n2 100 224\n3 1200 2697",
	"# b a\n3 1\n224 100\n2697 1200",
	"       a     b\n17     1     3\n4    100   224\n96  1200  2697",
	"\"\",\"a\",\"b\"\n\"9\",1,3\n\"5\",100,224\n\"7\",1200,2697",
	"[[1]]\n[1] 1 3\n\n[[2]]\n[1] 100 224\n\n[[3]]\n[1] 1200 2697",
	"[1] 1 3\n[1] 100 224\n[1] 1200 2697",
	"1 3 0.2 ms\n100 224 1.5µs\n1200 2697 1m2.5s\nTime taken: 62.51",
	"(1, 3) is losing\n(100, 224) is losing\n(1200, 2697) is losing",
	"Problem 665, up to 4,000\n1 3\n100 224\n1200 2697\n3 pairs, total 4225",
	"a,b,n\n1,3,1\n100,224,2\n1200,2697,3",
	"Run 2027-01-08 12:30:01\n1 3\n100 224\n1200 2697",
	"Pairs up to 4000: (1,3), (100,224), (1200,2697)",
	"heap1,heap2\n1,3\n100,224\n1200,2697",
	",x,y\n0,1,3\n1,100,224\n2,1200,2697",
	",0,1\n0,1,3\n1,100,224\n2,1200,2697",
	"   a   b  beam\n0  1   3 upper\n1  100   224 upper\n2  1200   2697 upper\n\n[3 rows x 3 columns]",
	"   0  1\n0  1  3\n1  100  224\n2  1200  2697",
	"1  3\n100  224\n1200  2697\nName: b, Length: 3, dtype: int64",
	"     [,1] [,2]\n[1,]    1    3\n[2,]  100  224\n[3,] 1200 2697",

	// Labels and indexes
	"a=1 b=3\nb = 224, a = 100\nA: 1200, B: 2697",
	"a(1) = 1, b(1) = 3\na(2) = 100, b(2) = 224\na(3) = 1200, b(3) = 2697",
	"Losing position: 1 3\nLosing position: 100 224\nLosing position: 1200 2697",
	"1. (1, 3)\n2: (100, 224)\n3) (1200, 2697)",
	"#1 1,3\n#2 100,224\n#3 1200,2697",
	"pair 7: 1,3\npair 8: 100,224\npair 9: 1200,2697",
	"{1: (1, 3), 2: (100, 224), 3: (1200, 2697)}",

	// Numbers
	"1.0,3.0\n1e+02,224.00\n1.200000000000000000e+03,2.697E3",
	"1.000 3.000\n100.000 224.000\n1200.000 2697.000",
	"1,00;3,00\n100,00;224,00\n1.200,00;2.697,00",

	// Several on a line
	"1,3; 100,224; 1200,2697",
	"Losing positions: (1, 3), (100, 224) and (1200, 2697).",
	"pairs = [(1, 3), (100, 224), (1200, 2697)]",
	"Out[3]: [(1, 3),\n (100, 224),\n (1200, 2697)]",
	"[(1, 3), (100,\n 224), (1200,\n2697)]",
	"pairs = {1: 3, 100: 224,\n 1200: 2697}",
	"[{'a': 1, 'b': 3}, {'a': 100, 'b': 224}, {'a': 1200, 'b': 2697}]",
	"[Pair(a=1, b=3), Pair(a=100, b=224), Pair(a=1200, b=2697)]",
	"[[   1    3]\n [ 100  224]\n [1200 2697]]",
	"array([[   1,    3],\n       [ 100,  224],\n       [1200, 2697]], dtype=int32)",
	"[(np.int64(1), np.int64(3)), (np.int64(100), 224), (1200, np.int64(2697))]",
	`{"bound":4000,"pairs":[[1,3],[100,224],[1200,2697]],"sum":4225}`,
	`[{"a":1,"b":3},{"b":"224","a":"100"},{"a":1200,"b":2697,"beam":"upper"}]`,
	"{\n\"M\": 9,\n\"p\": [\n[\n1,\n3\n],\n[\n100,\n224\n],\n[\n1200,\n2697\n]\n],\n\"n\": 3\n}",
	"[\n {\n  \"a\": 1,\n  \"b\": 3\n },\n {\n  \"a\": 100,\n  \"b\": 224\n },\n {\n  \"a\": 1200,\n  \"b\": 2697\n }\n]",
	"{\n  \"1\": 3,\n  \"100\": 224,\n  \"1200\": 2697\n}",
	"[ [ 1n, 3n ], [ 100n, 224n ], [ 1200n, 2697n ] ]",
	"[{1 3} {100 224} {1200 2697}]",
	"[][2]int{[2]int{1, 3}, [2]int{100, 224}, [2]int{1200, 2697}}",
	"[]main.Pair{main.Pair{A:1, B:3}, main.Pair{A:100, B:224}, main.Pair{A:1200, B:2697}}",
	"map[1:3 100:224 1200:2697]",
	"%1 = [1, 3; 100, 224; 1200, 2697]",
	"P = [\n1 3\n100 224\n1200 2697\n]",
}

func TestForms(t *testing.T) {
	assertRead(t, pairs, threePairs, forms...)
	assertRead(t, pairs, "1 3;2 6", "Report,\n1,3\n2,6")
	assertRead(t, pairs, "11 25", "7: (11, 25)", "11 25", "   a   b\n0  11  25", "Pairs\n11,25\n1 pair")
	assertRead(t, triples, "1 3 5;1 100 102",
		"1,3,5\n1,100,102", "Problem 488, N = 128\n1 3 5\n1 100 102", "[(1, 3,\n 5), (1, 100, 102)]", "1 1,3,5\n2 1,100,102",
		"c,b,a,block\n5,3,1,2\n102,100,1,6")
}

func TestSums(t *testing.T) {
	const expected = "10=21;1000=117002"
	marked := []string{
		"f(10) = 21\nf(1000) = 117002",
		"Answer: f(M=10) = 21, f(1,000): 117 002 in 0.5 s",
		"S(10) is 21\nS(1e3) mod 10^9 = 117002 (0.01 s)",
		`{"f(10)": 21, "f(1000)": "117002"}`,
		"sum;N\n21;10\n117.002;1.000",
		"M = 10, f(M) = 21\nM = 1,000, f(M) = 117,002",
		"f(10) = 21\nSum for M=1000: 117002",
		"| $M$ | **f(M)** |\n|---|---|\n| 10 | **21** |\n| 1,000 | 117,002 |",
		"solve(10) = 21 (expected 21)\n2: dp[1000] = np.int64(117002), time=0.25",
		"M value\n10 21\n1000 117002",
		"      M    f(M)\n0    10      21\n1  1000  117002",
	}
	assertRead(t, pairs, expected, marked...)
	assertRead(t, triples, expected, marked...)
	assertRead(t, sums, expected, marked...)
	assertRead(t, sums, expected, "10 21\n1000 117002", "{10: 21, 1000: 117002}", "f(10) = 21\n1000 117002 (mod 1e9)")
	assertRead(t, sums, "10=-21;20=0", "10 -21\n20 -0", "f(10) = −21\nf(20) = 0")
	assertRead(t, pairs, "1 3;2 6;10=21", "1 3\n2 6\nf(10) = 21", "a,b\n1,3\n2,6\nTotal: f(10) = 21")
}

func TestKindsOfTotal(t *testing.T) {
	assertRead(t, pairs, "10=21;10 counts 3",
		"M,f(M),count\n10,21,3", "f(10) = 21 (3 pairs)", "f(10) = 21, count = 3", "solve(10) = 21\ncountPairs(10) = 3", "M=10 sum=21 num_pairs=3")
	assertRead(t, withKind(pairs, listing.Counts), "10=21;10 counts 3", "M,f(M),count\n10,21,3", "f(10) = 21\ncount(10) = 3")
	assertRead(t, withKind(pairs, listing.Counts), "10 counts 3", "10 3", "f(10) = 3", "L(10) = 3", "M,f(M)\n10,3")
	assertRead(t, pairs, "10 counts 3", "M=10: 3 pairs", "Count for M=10: 3", "N,count\n10,3")
	assertRead(t, oneHeap, "50=245;50 counts 10;50 winning 40", "N,S(N),count,winning\n50,245,10,40")
}

func TestStatedModulus(t *testing.T) {
	for text, expected := range map[string]string{
		"f(10) mod 10^9 = 21": "1000000000", "f(10) = 21 (mod 10**9 + 7)": "1000000007", "M,f(M) % 1000000007\n10,21": "1000000007", "f(10) = 21": "",
		"Answers modulo 1,000,000,000:\nf(10) = 21": "1000000000",
	} {
		_, reading, err := read(text, pairs)
		require.NoError(t, err, text)
		assert.Equal(t, []listing.Entry{{Kind: listing.Sums, Line: strings.Count(text, "\n") + 1, Values: []string{"10", "21"}, Modulus: expected}}, reading.First)
		assert.Empty(t, reading.Unchecked.Numbers, text)
	}
}

func TestOutcomes(t *testing.T) {
	const expected = "1 2 wins;1 3"
	assertRead(t, pairs, expected,
		"a,b,losing\n1,2,False\n1,3,True", "a b is_win\n1 2 1\n1 3 0", "isLosing;a;b\nno;1;2\nyes;1;3", "a,b,outcome\n1,2,N\n1,3,P",
		"   a  b   cold\n0  1  2  FALSE\n1  1  3   TRUE", `[{"a":1,"b":2,"winning":true},{"winning":false,"a":1,"b":3}]`,
		`[{"pos": [1, 2], "losing": false}, {"pos": [1, 3], "losing": true}]`)
	for text, choices := range map[string][]string{
		"1 2 False\n1 3 True":                 {"True", "False"},
		"{(1, 2): False, (1, 3): True}":       {"True", "False"},
		"[((1, 2), 'N'), ((1, 3), 'P')]":      {"P", "N"},
		"(1, 2) is winning\n(1, 3) is losing": {"losing", "winning"},
		"map[{1 2}:false {1 3}:true]":         {"True", "False"},
		"1 2 0\n1 3 1":                        {"1", "0"},
		"a,b,flag\n1,2,0\n1,3,1":              {"1", "0"},
		"a,b,winner\n1,2,first\n1,3,second":   {"first", "second"},
	} {
		_, _, err := read(text, pairs)
		var question *listing.ChoiceError
		require.ErrorAs(t, err, &question, text)
		assert.Equal(t, append(choices, listing.AllRows), question.Choices)
		options := pairs
		options.Losing = strings.Replace(choices[0], "first", "second", 1)
		assertRead(t, options, expected, text)
		options.Losing = listing.AllRows
		assertRead(t, options, "1 2;1 3", text)
	}
	options := pairs
	options.Losing = "0"
	_, _, err := read("a,b,outcome\n1,3,0\n1,2,3\n1,1,2", options)
	assert.ErrorContains(t, err, "line 4 cannot be read: in “1,1,2”, the outcome is not 0 or 3")
}

func TestOneHeap(t *testing.T) {
	assertRead(t, oneHeap, "0;2;5;7;10",
		"0, 2, 5, 7, 10", "0,2,5,7,10\n", "0\n2\n5\n7\n10", "x\n0\n2\n5\n7\n10", "[0, 2, 5, 7, 10]\n5", "[ 0  2  5\n  7 10]", "[1] 0 2 5 7 10",
		"Euler 306\nLosing heaps up to 10: 0, 2, 5, 7, 10\nTotal: 24", "0 0\n1 2\n2 5\n3 7\n4 10", "n,a(n)\n1,0\n2,2\n3,5\n4,7\n5,10",
		"x = 0\nx = 2\nx = 5\nx = 7\nx = 10", "[\n0,\n2,\n5,\n7,\n10\n]", "%1 = [0, 2, 5, 7, 10]", "0, 2, 5,\n7, 10")
	const values = "0 grundy 0;1 grundy 1;2 grundy 0"
	marked := []string{"x,grundy\n0,0\n1,1\n2,0", "n g(n)\n0 0\n1 1\n2 0", "g(0) = 0\nG(1) = 1\nsg[2] = 0", "nimber;heap\n0;0\n1;1\n0;2"}
	assertRead(t, oneHeap, values, marked...)
	assertRead(t, withKind(oneHeap, listing.Grundy), values, append(marked, "0, 1, 0", "0\n1\n0", "0 0\n1 1\n2 0", "{0: 0, 1: 1, 2: 0}", "[0 1 0]")...)
	assertRead(t, oneHeap, "0;1 wins", "x,losing\n0,True\n1,False", "n,losing\n0,1\n1,0")
	assertRead(t, pairs, "1 grundy 2 grundy 3", "a,b,grundy\n1,2,3")
}

func TestNumbersThatAreNotExempt(t *testing.T) {
	for text, line := range map[string]int{
		"Expected f(100) = 1164\nGot: 1139": 2,
		"f(100) == 1164 1139":               1,
		"f(10) = 21 (expected 22)":          1,
		"f(10) = 21 False":                  1,
		"7 11 f(10) = 21":                   1,
		"f(10) = 21\nM=100 gave nothing":    2,
		"f(10) = 21\nAnswer: nan":           2,
		"f(10) = 21\nanswer1139":            2,
		"f(10) = 21, time 1139":             1,
		"f(10) = 21 mod 22":                 1,
		"Problem 665, up to 10\nf(10) = 21": 1,
		"Answer: 22\nM,f(M)\n10,21":         1,
		"[(one, 3), (2, 6), (4, 5)]":        1,
		"1 3\n2 6\nfound 7-11 here":         3,
		"1 3\n2 6\n«7» «11»":                3,
		"1 3\n2 6\n2 pairs, total 13":       3,
		"1 3\n2 6\nSum: 2":                  3,
		"1 3\n2 6\nCount: 12":               3,
		"1 3\nTotal: 12\n2 6":               2,
		"Total: 13\n1 3\n2 6":               1,
		"3 pairs:\n1 3\n2 6":                1,
		"1 3\n2 6\n4":                       3,
		"a,b\n,7\n1,3\n2,6":                 2,
	} {
		_, reading, err := read(text, pairs)
		if assert.NoError(t, err, text) {
			assert.Equal(t, []int{line}, reading.Unchecked.Numbers, text)
		}
	}
}

func TestMessagesHaveNoControlCharacters(t *testing.T) {
	for _, control := range []string{"\x1b[2J", "\x1b]0;title\a", "\u009b2J", "\x9b", "\b", "\x7f", "\u202e"} {
		for _, format := range []string{"1 3\n2 6%s", "1 3\nfound %s 7 11", "a,b,c%s\n1,3,5", "1 3\nsee %s 7"} {
			_, reading, err := read(fmt.Sprintf(format, control), pairs)
			message := fmt.Sprint(err)
			for _, excerpt := range slices.Concat(reading.Skipped.Preview, reading.Unchecked.Preview) {
				message += typed.Quote(excerpt.Text)
			}
			assert.True(t, utf8.ValidString(message) && !strings.ContainsFunc(message, func(r rune) bool { return !unicode.IsGraphic(r) }), "%q", message)
		}
	}
}

func TestAnUnclearLineIsNamed(t *testing.T) {
	const missing, unlike = "a number seems to be missing", "not written as in line"
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{"1 x\n2 6\n4 5", 1, missing},
		{"NaN,3\n2,6\n4,5", 1, missing},
		{"#N/A;3\n2;6\n4;5", 1, missing},
		{"a,b,beam\n,3,upper\n2,6,upper", 2, missing},
		{"a,b\nabout 1,3\n2,6\n4,5", 2, unlike},
		{"M,f(M),count\n,0,0\n2,0,0\n3,0,0", 2, unlike},
		{`[{"a":null,"b":3},{"a":2,"b":6}]`, 1, missing},
		{"1 3\n2 6\nnan nan", 3, missing},
		{"1 3\n2 6\n4 ran out of memory", 3, missing},
		{"a=1 b=3\na=2 b=6\nb=5", 3, missing},
		{"(1, 3) b=4\n(2, 6)", 1, unlike},
		{"1 3\n2 6\nx=4", 3, missing},
		{"pair 1 3\npair 2 6\npair 4", 3, missing},
		{"a,b\r\n1,3\r\n2,\r\n4,5", 3, missing},
		{"[(1, 3),\n(2, (4, 5), (7, 10)]", 2, unlike},
		{"[(1, 3), (2, 6), (4,", 1, missing},
		{"[\n[\n1,\n3\n],\n[\n2,\nnull\n]\n]", 7, missing},
		{"100 nan\nM,f(M)\n10,21", 1, missing},

		{"a b beam\n" + strings.Repeat("1 3 upper\n", 100) + "2 6 upper False", 102, unlike},
		{"1 3\n2 6 7\n4 5", 2, unlike + " 1, “1 3”"},
		{"a,b\n1,3\n2,6\n1,200,2,697", 4, unlike},
		{"1 3\n2 6\nfound 7 11", 3, unlike},
		{"1 3\n2 6\nname 7 11 dtype: x", 3, unlike},
		{"a=1 b=3 time=0\na=2 b=6 b=7\na=4 b=5 time=0", 2, unlike},
		{"0 1\n1 2 6\n2 4 5", 1, unlike},
		{"found 7 11\nchecking, more\n1 3\n2 6", 1, unlike},
		{"1 3\n2 6\n% 7 11", 3, unlike},
		{"1 3\n2 6\n#7 11", 3, unlike},
		{"a=1 b=2\n1 3\n2 6", 1, unlike},
		{"a=1 b=2\na b\n1 3\n2 6", 1, unlike},
		{"found 7 11\nchecking more\n1 3\n2 6", 1, unlike},
		{"a=1 b=3\na=2 b=6 a=7 b=11\na=4 b=5", 2, unlike},
		{`{"a":1,"b":3}` + "\n" + `{"a":2,"b":6}` + "\n" + `{"b":6,"c":2}`, 3, unlike},

		{"mine = [(1, 3), (4, 5)]\nexpected = [(2, 6)]", 2, "another heading"},
		{"Mine:\n1 3\n4 5\nExpected:\n2 6", 5, "another heading"},
		{"Moves: (1, 1), (1, 2)\n(1, 3)", 2, "another heading"},
		{"1 3\n2 6\nM f(M)\n10 21", 3, "keep one list"},
		{"a,b,time\n1,3 m,0", 2, "may be a unit"},
		{"1 3\n2 6.5", 2, "not a whole number"},
		{"f(10) = 21\nf(100) = nan", 2, "not a number"},
		{"f(10) = 21\nf(100) =", 2, "not a number"},
		{"f(10) != 21", 1, "not a number"},
		{"f(10) = 21 + 1", 1, "seems to go on"},
		{"f(10) = 21,5", 1, "seems to go on"},
		{"f(-10) = 0", 1, "the bound is negative"},
		{"[1, 3, 2, 6]", 1, "the numbers run on"},
	} {
		_, _, err := read(c.text, pairs)
		var lineErr *listing.LineError
		if assert.ErrorAs(t, err, &lineErr, c.text) {
			assert.Equal(t, c.line, lineErr.Line, c.text)
			assert.ErrorContains(t, err, c.cause, c.text)
		}
	}
}

func TestColumnsThatMustBeChosen(t *testing.T) {
	for _, c := range []struct{ text, columns, expected string }{
		{"1 3 4\n4 5 9", "1,2", "1 3;4 5"},
		{"1 1 3\n2 2 6\n4 4 5", "2,3", "1 3;2 6;4 5"},
		{"9 1 3", "2,3", "1 3"},
		{"1 1 3 4\n2 2 6 8", "3,2", "3 1;6 2"},
		{"a,b,c\n1,3,5\n2,4,5", "a,c", "1 5;2 5"},
		{"a,b,x,y\n1,3,1,2", "x, Y", "1 2"},
		{"M,brute,fast\n1,0,5\n2,0,7", "M,fast", "1=5;2=7"},
		{"M=10 got=21 want=22", "M,got", "10=21"},
		{"M f(M)\n10 22 21\n100 1165 1164", "", ""},
		{"M,f(M),mine\n10,21,22", "M,mine", "10=22"},
		{"{M: 10, expected: 21,\n fast: 22}", "M,fast", "10=22"},
		{"a,sum\n1,4", "", ""},
		{"B;sum;A\n3;4;1", "a,b", "1 3"},
		{"1 3 upper\n4 5 lower beam\n7 10", "1,2", "1 3;4 5;7 10"},
		{"1 3 not losing", "1,2", "1 3"},
		{"      sum  count\nM\n10     21      3\n100  1164     23", "1,sum", "10=21;100=1164"},
		{"f(22, M=10) = 21", "", ""},
		{"a,b,n\n1,3,1\n2,6,3", "a,b", "1 3;2 6"},
		{"1,3,bad", "1,2", "1 3"},
		{"mine a=1 b=3\nreference a=2 b=6", "a,b", "1 3;2 6"},
		{`[{"sum":4,"a":1,"b":3},{"b":6,"a":2,"sum":8}]`, "a,b", "1 3;2 6"},
		{"a,b,losing,ratio\n1,2,False,2", "a,b,losing", "1 2 wins"},
		{"M,brute,fast\n1,0,5", "M,brute,fast", "1=0;1=5"},
		{"M,f(M),a,b\n4,4,1,3", "1,2", "4=4"},
	} {
		_, _, err := read(c.text, pairs)
		var question *listing.ColumnsError
		require.ErrorAs(t, err, &question, c.text)
		if c.columns != "" {
			assertRead(t, withColumns(pairs, c.columns), c.expected, c.text)
		}
	}

	// The first column of sums may count up because it is the bound.
	_, _, err := read("beam,1,0,0\nbeam,2,0,0", sums)
	assert.Equal(t, &listing.ColumnsError{
		Cause: "line 1 has 3 numbers, and no names say which to read", Kind: listing.Sums, Roles: []string{"bound", "sum"},
		Columns: []listing.Column{{Number: 2, Sample: "1, 2"}, {Number: 3, Sample: "0, 0"}, {Number: 4, Sample: "0, 0"}},
	}, err)

	for columns, cause := range map[string]string{"a,q": "no column of numbers called “q”", "a,1": "chosen twice", "a": "not 1", "a,t": "several"} {
		_, _, err := read("a,b,t,t\n1,3,0,0", withColumns(pairs, columns))
		assert.ErrorContains(t, err, cause)
	}
}

func TestTheReading(t *testing.T) {
	_, reading, err := read("Run 7 of 9\nn a b\n0 1 3 # 1st\n1 2 6\n.. .. ..\n8 13 18\n9 15 35\nf(9) = 21 in 3 ms\nDone", pairs)
	require.NoError(t, err)
	assert.Equal(t, listing.Reading{
		First: []listing.Entry{
			{Kind: listing.Positions, Line: 3, Values: []string{"1", "3"}},
			{Kind: listing.Positions, Line: 4, Values: []string{"2", "6"}},
			{Kind: listing.Positions, Line: 6, Values: []string{"13", "18"}},
			{Kind: listing.Sums, Line: 8, Values: []string{"9", "21"}},
		},
		Kind:         listing.Positions,
		Columns:      []listing.Column{{Number: 2, Name: "a", Sample: "1, 2, 13"}, {Number: 3, Name: "b", Sample: "3, 6, 18"}},
		Unread:       []listing.Column{{Number: 1, Name: "n", Sample: "0, 1, 8"}},
		CountsUp:     true,
		Skipped:      listing.Lines{Numbers: []int{1, 3, 9}, Preview: []listing.Excerpt{{Line: 1, Text: "Run 7 of 9"}, {Line: 3, Text: "# 1st"}, {Line: 9, Text: "Done"}}},
		EllipsisLine: 5,
	}, reading)
}

func TestEllipses(t *testing.T) {
	for _, text := range []string{
		"[(1, 3), ..., (11, 25)]", "1 3\n⋮\n11 25", "1 3\n11 25 …", "[[1,3],\n[11,25],\n... 95 more items\n]",
		"a=1 b=3\na=11 b=25 ...", "...\n1 3\n11 25", "1 3\n ---\n11 25", "{1: 3, ..., 11: 25}",
		"array([[1, 3],\n...,\n[11, 25]], shape=(1000, 2))",
	} {
		actual, reading, err := read(text, pairs)
		require.NoError(t, err, text)
		assert.Equal(t, "1 3;11 25", actual, text)
		assert.Positive(t, reading.EllipsisLine, text)
	}
	_, reading, err := read("Working...\n1 3\nChecking ...", pairs)
	require.NoError(t, err)
	assert.Zero(t, reading.EllipsisLine)
}

func TestRefusals(t *testing.T) {
	for text, cause := range map[string]string{
		" \n":                     "empty",
		"a,b":                     "no entries",
		"\xff\xfe1\x00 \x003\x00": "UTF-16",

		"1 2\n1 " + strings.Repeat("9", 50_001): "longer than the limit",
		strings.Repeat("1 2^2\n", 20_001):       "write them in digits",
	} {
		_, _, err := read(text, pairs)
		assert.ErrorContains(t, err, cause, text[:min(len(text), 20)])
	}
	_, _, err := read("1 3\n2 6", triples)
	require.ErrorContains(t, err, "a position has 3")
	_, _, err = read("a,b,c\n1,3,5", sums)
	require.ErrorContains(t, err, "compare it as positions")
	_, _, err = read("M,f(M)\n10,21", withKind(pairs, listing.Positions))
	assert.ErrorContains(t, err, "compare it as sums")
}

func TestTheLimitOnRowsIsExact(t *testing.T) {
	text := strings.Repeat("1,3\n", listing.MaxRows)
	_, err := listing.Read(text, pairs, func(listing.Entry) bool { return true })
	require.NoError(t, err)
	_, err = listing.Read(text+"2,6", pairs, func(listing.Entry) bool { return true })
	assert.ErrorContains(t, err, "more rows than the limit")
}

// A spreadsheet may group digits, quote cells and add columns. None of that may change what is read.
func TestSpreadsheetsInEveryDialect(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		delimiter := rapid.SampledFrom([]string{",", ";", "\t", " | "}).Draw(t, "delimiter")
		grouping := rapid.SampledFrom([]string{"", ",", ".", " ", "\u202f", "'"}).Draw(t, "grouping")
		quotesAll := rapid.Bool().Draw(t, "quotes all")
		extras := rapid.SliceOfN(rapid.SampledFrom([]string{"upper", "2,25", "2.25", "7", "", "lower beam"}), 0, 2).Draw(t, "extras")
		text := ""
		write := func(cells ...string) {
			for i, c := range cells {
				if quotesAll || strings.Contains(c, delimiter) {
					cells[i] = `"` + c + `"`
				}
			}
			text += strings.Join(cells, delimiter) + "\n"
		}
		if len(extras) > 0 || rapid.Bool().Draw(t, "has header") {
			write([]string{"a", "b", "note", "comment"}[:2+len(extras)]...)
		}
		// Lists start small, which is what tells "1,200;2,697" from two rows.
		expected := []string{"1 3"}
		write(append([]string{"1", "3"}, extras...)...)
		for range rapid.IntRange(1, 5).Draw(t, "rows") {
			a, b := rapid.Int64Range(0, 1e7).Draw(t, "a"), rapid.Int64Range(0, 1e7).Draw(t, "b")
			grouped := func(n int64) string { return strings.ReplaceAll(spell.Grouped(n), ",", grouping) }
			write(append([]string{grouped(a), grouped(b)}, extras...)...)
			expected = append(expected, fmt.Sprint(a, b))
		}
		actual, _, err := read(text, pairs)
		require.NoError(t, err, text)
		require.Equal(t, strings.Join(expected, ";"), actual, text)
	})
}

func FuzzRead(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	f.Add("f(10) = 21, f(1,000): 117 002 in 0.5 s ...")
	f.Fuzz(func(t *testing.T, text string) {
		_, reading, err := read(text, pairs)
		if _, ok := errors.AsType[*listing.ColumnsError](err); ok {
			_, reading, err = read(text, withColumns(sums, "1,2"))
		}
		if err != nil {
			require.True(t, utf8.ValidString(err.Error()))
			require.Less(t, len(err.Error()), 500)
			return
		}
		require.NotEmpty(t, reading.First)
	})
}

// Random tokens reach states of the scanner that well-formed lists do not.
func TestRandomTokensDoNotPanic(t *testing.T) {
	tokens := append(strings.Fields(`1 3 0 100 1,200 2.5 ( ) [ ] { } , , ; : = | " # ... a b x n M f(10) g(2) a(1) sum count losing grundy time True nan ms [1] mod`),
		" ", " ", " ", " ", "\n", "\n", "\n", "\t", "1 3\n", "(2, 6)", "f(10) = 21")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(tokens), 1, 30).Draw(t, "tokens"), "")
		for heapCount := 1; heapCount <= 3; heapCount++ {
			for _, kind := range append(listing.Kinds(heapCount), listing.Auto) {
				for _, columns := range [][]string{nil, {"1", "2"}, {"3", "1", "2"}} {
					options := listing.Options{HeapCount: heapCount, IsBuiltIn: heapCount == 2, Kind: kind, Columns: columns}
					if _, reading, err := read(text, options); err == nil {
						require.NotEmpty(t, reading.First)
					}
				}
			}
		}
	})
}
