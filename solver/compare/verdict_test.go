package compare_test

import (
	"fmt"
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
)

// verdictOn returns "refused", the state, or the first difference.
func verdictOn(request compare.Request) string {
	report, err := request.Run(nil)
	switch {
	case err != nil:
		return "refused"
	case report.State == compare.Differs:
		return "differs at " + report.First
	}
	return string(report.State)
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		game           solver.Game
		kind           compare.Kind
		text, expected string // The acceptable verdicts have | between them.
	}{
		{heaps(), compare.Sums, "F(8) = 42 (expected 42)\nF(128) = 496000 (expected 496062)", "differs at 128"},
		{piles(), compare.Sums, "M=10 got=21 want=21\nM=100 got=1163 want=1164", "differs at 100|refused"},
		{piles(), compare.Sums, "M,brute,fast\n10,21,21\n100,1164,1200", "differs at 100|refused"},
		{piles(), compare.Sums, "f(10) = 21\nSum for M=100: 1163", "differs at 100|refused"},
		{piles(), compare.Sums, "M=10 22\n100 1164\n1000 117002", "differs at 10|refused"},
		{piles(), compare.Sums, "10 21\n100 1200\n1000000 -561755933", "differs at 100"},
		{piles(), compare.Sums, "10       21\n100    1164\ndtype: int64", "same"},
		{piles(), compare.Auto, "f(10) = 21\nf(100) = 1200\nf(1000) = 118000", "differs at 100"},
		{heaps(), compare.Auto, "F(8) = 42\nF(128) = 496062", "same"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\nfound 7 11", "differs at 7,11|refused"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\n% 7 11", "differs at 7,11|refused"},
		{piles(), compare.Auto, "a=1 b=2\n1 3\n2 6\n4 5", "differs at 1,2|refused"},
		{piles(), compare.Auto, "Output: 1 3\n2 6\n4 5\n7 10", "same|refused"},
		{piles(), compare.Auto, "a(1) = 1, b(1) = 3\na(2) = 2, b(2) = 6\na(3) = 4, b(3) = 5", "same|refused"},
		{piles(), compare.Auto, "0 0\n1 2\n2 1\n3 5\n4 7\n5 3\n6 10\n7 4\n8 13", "differs at 1,2"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\n7 10\n8 2147483647", "differs at 8,2147483647"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\n5000000000 7400000000", "partial"},
		{piles(), compare.Auto, "[[ 1  3]\n [ 2  6]\n ...\n [11 25]\n [12 28]\n [13 18]]", "partial"},
		{piles(), compare.Auto, "   0  1\n0  1  3\n1  2  6\n2  4  5", "same"},
		{piles(), compare.Auto, "{\"a\":{\"0\":1,\"1\":2,\"2\":4},\"b\":{\"0\":3,\"1\":6,\"2\":5}}", "same|refused"},
		{piles(), compare.Auto, "     [,1] [,2]\n[1,]    1    3\n[2,]    2    6\n[3,]    4    5", "same"},
		{piles(), compare.Auto, "%1 = [[1, 3], [2, 6], [4, 5]]", "same"},
		{piles(), compare.Auto, "n 1 2 3 4 5\na 1 2 4 7 8\nb 3 6 5 10 14", "same|refused"},
		{piles(), compare.Auto, "Pairs for problem 665, up to 10\n\na;b\n1;3\n2;6\n4;5\n\nTotal: 21", "same"},
		{piles(), compare.Sums, "10 21\n100 nan\n1000 117002", "differs at 100|refused"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\nf(10) = 21", "same"},
		{piles(), compare.Auto, "1 2\nchecking more\n1 3\n2 6", "differs at 1,2|refused"},
		{piles(), compare.Auto, "Expected f(100) = 1164\nGot: 1139", "differs at 100|partial|refused"},
		{piles(), compare.Auto, "f(100) == 1164 1139", "differs at 100|partial|refused"},
		{piles(), compare.Auto, "f(100) = 1164, result 1139", "differs at 100|partial|refused"},
		{piles(), compare.Auto, "f(10) = 21\nf(100) = 1164\nAnswer: 11541685709675", "partial|refused"},
		{piles(), compare.Auto, "f(10) = 21 (0.2 ms)\nf(100) = 1164 (3 ms)", "same"},
		{piles(), compare.Auto, "solve(10) = 21\nsolve(100) = 1164", "same"},
		{piles(), compare.Auto, "10 21\n100 1164\n1000 117002", "refused"},
		{piles(), compare.Auto, "f(10) = 21\nAnswer for 10^7: 11541685709674", "same|partial|refused"},
		{piles(), compare.Auto, "1 3 True\n2 6 False\n4 5 True", "differs at 2,6|refused"},
		{piles(), compare.Auto, "a,b,losing\n1,2,False\n1,3,True\n2,5,False\n2,6,True", "same"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\nTotal: 21", "same"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\nTotal: 999", "partial|refused"},
		{piles(), compare.Auto, "n,m\n1,3\n2,6\n4,5", "same|refused"},
		{heaps(), compare.Auto, "1 3 5\n2 3 6\n2 4 5", "differs at 1,4,6|partial"},
		{heaps(), compare.Auto, "1 3 5\n1 4 6\n1 7 9\n1 8 10\n1 11 13\n1 12 14\n2 3 6\n2 4 5\n2 7 10\n2 8 9\n2 11 14\n2 12 13" +
			"\n3 7 11\n3 8 12\n3 9 13\n4 7 12\n4 8 11\n4 9 14\n4 10 13\n5 7 13\n5 8 14\n5 9 11\n5 10 12\n6 7 14\n6 8 13\n6 9 12\n6 10 11", "differs at 3,10,14"},
		{heaps(), compare.Auto, "0 1 2\n0 3 4\n0 5 6", "partial|refused|differs at 1,3,5"},
		{typedGame(t, "wythoff"), compare.Auto, "1 2\n3 5\n4 7", "same"},
		{typedGame(t, "wythoff"), compare.Auto, "x,y,losing\n0,0,False\n1,2,False\n3,5,False", "differs at 0,0|differs at 1,2"},
		{typedGame(t, "take n, 0; take n, n; any order"), compare.Auto, "0 0\n1 2\n2 1\n3 5\n4 7\n7 4", "differs at 5,3|differs at 3,5"},
		{typedGame(t, "euler-260"), compare.Auto, "N,S(N),count\n100,173895,7", "differs at 100"},
		{typedGame(t, "nim-square"), compare.Auto, "N,count\n29,1160", "same"},
		{typedGame(t, "euler-899"), compare.Auto, "L(7) = 21\nL(49) = 221", "same|refused"},
		{typedGame(t, "euler-899"), compare.Counts, "7 21\n49 222", "differs at 49"},
		{piles(), compare.Auto, "M,f(M),fast\n100,1164,1200", "differs at 100|partial|refused"},
		{piles(), compare.Auto, "count(100) = 23", "same"},

		{piles(), compare.Auto, "0 0\n1 0\n2 0\n3 0\n4 4\n5 4", "refused"},
		{piles(), compare.Auto, "0 0", "partial"},
		{piles(), compare.Auto, "0 0 0\n1 3 4\n2 6 8\n3 1 4", "refused"},
		{piles(), compare.Auto, "1 1 3\n2 2 6\n3 4 6", "differs at 4,6"},
		{piles(), compare.Auto, "a,b,losing\n1,3,True\n4,5,True\n7,10,True\n7,11,False", "partial"},
		{piles(), compare.Auto, "a,b,grundy\n0,0,0\n1,3,0\n11,16,12", "same"},
		{piles(), compare.Auto, "a,b,grundy\n0,0,0\n16,11,13", "differs at 11,16"},
		{piles(), compare.Auto, "a,b,grundy\n0,0,0\n1,1e9,13", "partial"},
		{typedGame(t, "take n, 0; any order; only 2^x > 0"), compare.Auto, "x,y,grundy\n1,1,0\n70,1,71", "partial"},
		{piles(), compare.Auto, "pairs(100) = 1164", "refused"},
		{heaps(), compare.Auto, "a,b,c,losing\n1,1,1,0\n1,3,5,1", "same"},
		{typedGame(t, "euler-899"), compare.Auto, "f(7) = 21", "refused"},
		{typedGame(t, "euler-899"), compare.Auto, "S(7) = 21", "differs at 7"},
		{typedGame(t, "euler-260"), compare.Auto, "f(100) = 173895", "same"},
		{piles(), compare.Auto, "1 3\n2 6\n4 5\nf(10) = 22", "differs at 10"},
		{piles(), compare.Auto, "1 3\n2 7\nf(10) = 22", "differs at 2,7"},
		{piles(), compare.Auto, "1 3\nf(10^20) = 22", "partial"},
		{typedGame(t, "take n, 0; take 0, n; only x^9 >= 0"), compare.Auto, "0 0\n1 1\n200 200", "partial"},
		{piles(), compare.Sums, "10 21\n...\n100 1164", "partial"},
	} {
		assert.Contains(t, strings.Split(c.expected, "|"), verdictOn(compare.Request{Game: c.game, Kind: c.kind, Text: c.text}), c.text)
	}
}

// A form is a way to write a list.
type form struct {
	start, open, between, close, betweenRows, end string
	hasLabels, hasHeader                          bool
}

var forms = []form{
	{between: " ", betweenRows: "\n"},
	{between: ",", betweenRows: "\n"},
	{open: "(", between: ", ", close: ")", betweenRows: "\n"},
	{open: "found: ", between: " ", betweenRows: "\n"},
	{between: " ", betweenRows: "\n", hasLabels: true},
	{between: "  ", betweenRows: "\n", hasHeader: true},
	{between: ",", betweenRows: "\r\n", hasHeader: true},
	{between: ";", betweenRows: "\n", hasHeader: true},
	{between: "\t", betweenRows: "\n", hasHeader: true},
	{open: "| ", between: " | ", close: " |", betweenRows: "\n", hasHeader: true},
	{start: "[", open: "(", between: ", ", close: ")", betweenRows: ", ", end: "]"},
	{start: "[", open: "[", between: " ", close: "]", betweenRows: "\n ", end: "]"},
	{start: "[\n", open: "{\n", between: ",\n", close: "\n}", betweenRows: ",\n", end: "\n]", hasLabels: true},
}

func (f form) write(names []string, rows [][]string) string {
	var written []string
	if f.hasHeader {
		written = append(written, f.open+strings.Join(names, f.between)+f.close)
	}
	for _, row := range rows {
		cells := slices.Clone(row)
		for i := range cells {
			if f.hasLabels {
				cells[i] = `"` + names[i] + `": ` + cells[i]
			}
		}
		written = append(written, f.open+strings.Join(cells, f.between)+f.close)
	}
	return f.start + strings.Join(written, f.betweenRows) + f.end
}

// drawRightList draws the names and the rows of a right list of positions, sums or counts.
func drawRightList(t *rapid.T, g solver.Game, kind compare.Kind) (names []string, rows [][]string) {
	bound := rapid.Int64Range(8, 20).Draw(t, "bound")
	if kind != compare.Positions {
		var total int64
		require.NoError(t, solver.Growth(g, bound, nil, func(gain solver.Gain) bool {
			total += map[compare.Kind]int64{compare.Sums: gain.Sum, compare.Counts: gain.Count}[kind]
			rows = append(rows, []string{fmt.Sprint(gain.Bound), fmt.Sprint(total)})
			return true
		}))
		return []string{"M", map[compare.Kind]string{compare.Sums: "f(M)", compare.Counts: "count"}[kind]}, rows
	}
	require.NoError(t, solver.List(g, bound+1, nil, func(p game.Position) bool {
		rows = append(rows, strings.Fields(spell.Joined(p.Sizes(), " ")))
		return true
	}))
	return g.Rules().Traits().Names(), rows
}

// plantError corrupts the last number of a row, or removes the first position.
func plantError(t *rapid.T, rows [][]string, kind compare.Kind) [][]string {
	if kind == compare.Positions && rapid.IntRange(0, 4).Draw(t, "is left out") == 0 {
		return rows[1:]
	}
	row := rows[rapid.IntRange(0, len(rows)-1).Draw(t, "row")]
	last := len(row) - 1
	row[last] = fmt.Sprintf(rapid.SampledFrom([]string{"1%s", "9%s", "-1%s", "nan%.0s", "oops%.0s", "%.0s", "%s.5"}).Draw(t, "error"), row[last])
	return rows
}

// An extra column may hold the right answer, which is what must never be checked in place of the wrong one.
func TestAListWithAnErrorNeverAgrees(t *testing.T) {
	extraLines := []string{"", "", "", "# 1 2", "Results", "Total: 21", "4 pairs", "Problem 665, up to 10", "checking more", "f(0) = 0", "a b"}
	for _, g := range []solver.Game{piles(), heaps()} {
		rapid.Check(t, func(t *rapid.T) {
			kind := rapid.SampledFrom([]compare.Kind{compare.Positions, compare.Sums, compare.Counts}).Draw(t, "kind")
			names, rows := drawRightList(t, g, kind)
			f := rapid.SampledFrom(forms).Draw(t, "form")
			require.Equal(t, compare.Same, run(t, g, kind, f.write(names, rows)).State)

			extras := map[string][]string{}
			for i, row := range rows {
				extras["expected"] = append(extras["expected"], row[len(row)-1])
				extras["index"] = append(extras["index"], fmt.Sprint(i))
				extras["note"] = append(extras["note"], "ok")
			}
			rows = plantError(t, rows, kind)
			for _, name := range rapid.SliceOfN(rapid.SampledFrom([]string{"expected", "index", "note"}), 0, 2).Draw(t, "extras") {
				index := rapid.IntRange(0, len(names)).Draw(t, "index")
				names = slices.Insert(names, index, name)
				for i := range rows {
					rows[i] = slices.Insert(rows[i], index, extras[name][len(extras[name])-len(rows)+i])
				}
			}
			lines := strings.Split(f.write(names, rows), "\n")
			for _, extraLine := range rapid.SliceOfN(rapid.SampledFrom(extraLines), 0, 3).Draw(t, "extraLines") {
				lines = slices.Insert(lines, rapid.IntRange(0, len(lines)).Draw(t, "line"), extraLine)
			}
			request := compare.Request{Game: g, Text: strings.Join(lines, "\n")}
			request.Kind = rapid.SampledFrom([]compare.Kind{compare.Auto, kind}).Draw(t, "given kind")
			require.NotEqual(t, "same", verdictOn(request), request.Text)
		})
	}
}

// Each template puts a wrong value into a right list, outside the closed list of exemptions.
func TestAWrongValueAnywhereNeverAgrees(t *testing.T) {
	lines := []string{"Got: %d", "Answer = %d", "Total %d", "%d pairs", "count=%d", "f(20) = %d", "result: [%d]", `{"sum": %d}`}
	laterLines := []string{"%d", "mine is %d", "~%d", "(%d)", "%% %d", "#%d", "v%d", "took %d", "%d:", "7 and %d", "f(0) = 0 -> %d"}
	insertions := []string{" %d ", ",%d,", " (%d) ", " got=%d ", "\t%d\t", "; %d ", " ≈%d ", " [%d] ", " x%d ", " mod %d "}
	for _, g := range []solver.Game{piles(), heaps(), typedGame(t, "maharaja")} {
		rapid.Check(t, func(t *rapid.T) {
			kind := rapid.SampledFrom([]compare.Kind{compare.Positions, compare.Sums, compare.Counts}).Draw(t, "kind")
			names, rows := drawRightList(t, g, kind)
			f := rapid.SampledFrom(forms).Draw(t, "form")
			if kind != compare.Positions && rapid.Bool().Draw(t, "has calls") {
				f = form{open: strings.TrimSuffix(names[1], "(M)") + "(", between: ") = ", betweenRows: "\n"}
			}
			wrong := rapid.IntRange(100_001, 999_999).Draw(t, "wrong value")
			for attempt := range 12 {
				text := f.write(names, rows)
				firstEntryEnd := len(f.write(names, rows[:1])) - len(f.end)
				switch offset := rapid.IntRange(firstEntryEnd, len(text)).Draw(t, "offset"); attempt % 4 {
				case 0:
					text = fmt.Sprintf(rapid.SampledFrom(lines).Draw(t, "title"), wrong) + "\n" + text
				case 1:
					offset += strings.Index(text[offset:]+"\n", "\n")
					text = text[:offset] + "\n" + fmt.Sprintf(rapid.SampledFrom(slices.Concat(lines, laterLines)).Draw(t, "line"), wrong) + text[offset:]
				case 2:
					text = text[:offset] + fmt.Sprintf(rapid.SampledFrom(insertions).Draw(t, "insertion"), wrong) + text[offset:]
				default:
					index := rapid.IntRange(0, len(names)).Draw(t, "column")
					var widened [][]string
					for _, row := range rows {
						widened = append(widened, slices.Insert(slices.Clone(row), index, fmt.Sprint(wrong)))
					}
					name := rapid.SampledFrom([]string{"fast", "count", "sum", "i", "t", "losing", "grundy"}).Draw(t, "name")
					text = f.write(slices.Insert(slices.Clone(names), index, name), widened)
				}
				request := compare.Request{Game: g, Text: text, Kind: rapid.SampledFrom([]compare.Kind{compare.Auto, kind}).Draw(t, "given kind")}
				require.NotEqual(t, "same", verdictOn(request), text)
			}
		})
	}
}
