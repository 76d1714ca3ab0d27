package compare_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/typed"
	"coldmap/solver"
	"coldmap/solver/compare"
	"coldmap/solver/export"
	"coldmap/solver/internal/testgames"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
)

func piles() solver.Game { return twopile.New(game.Standard()) }

func heaps() solver.Game { return threeheap.Solver{} }

func withMoves(t testing.TB, moves string) solver.Game {
	g, err := solver.WithMoves(piles(), moves)
	require.NoError(t, err)
	return g
}

func run(t require.TestingT, g solver.Game, kind compare.Kind, text string) compare.Report {
	report, err := compare.Request{Game: g, Kind: kind, Text: text}.Run(nil)
	require.NoError(t, err, typed.Quote(text))
	return report
}

func refusal(g solver.Game, kind compare.Kind, text string) error {
	_, err := compare.Request{Game: g, Kind: kind, Text: text}.Run(nil)
	return err
}

func words(report compare.Report) string { return strings.Join(report.Sentences, " ") }

func exported(t testing.TB, file export.File) string {
	var text bytes.Buffer
	_, err := file.Write(&text, nil)
	require.NoError(t, err)
	return text.String()
}

func ExampleRequest_Run() {
	text := "[(1, 3), (2, 6), (4, 5), (7, 10), (8, 14), (9, 17), (11, 16)]"
	report, err := compare.Request{Game: twopile.New(game.Standard()), Kind: compare.Positions, Text: text}.Run(nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(report.State, report.First)
	fmt.Println(strings.Join(report.Sentences, "\n"))
	// Output:
	// differs 11,16
	// (11, 16), on line 1, is not a losing position.
	// It has a move to the losing position (4, 5): take 6 from 11 and 12 from 16, which leaves the mirror image (5, 4).
	// It has no winning move but to a mirror image, so the program may be forgetting those.
	// The pair with a = 11 is (11, 25).
	// In all, 1 entry is wrong, out of 7.
	// Read as positions, from columns 1 and 2, starting with (1, 3) on line 1, (2, 6) on line 1 and (4, 5) on line 1.
}

func TestOurOwnFiles(t *testing.T) {
	for _, g := range []solver.Game{heaps(), piles(), withMoves(t, "1,1"), withMoves(t, "1,1;2,3;1,100"), withMoves(t, ""), testgames.Euler260(), testgames.Lopsided()} {
		file := export.File{Game: g, Bound: big.NewInt(40), Contents: export.Positions, Format: export.CSV}
		positions := exported(t, file)
		file.Contents = export.Sums
		sums := exported(t, file)
		for kind, text := range map[compare.Kind]string{compare.Positions: positions, compare.Sums: sums} {
			assert.Equal(t, compare.Same, run(t, g, kind, text).State, solver.VariantOf(g).Slug)
			assert.Equal(t, compare.Same, run(t, g, compare.Auto, text).State, solver.VariantOf(g).Slug)
		}
		assert.ErrorContains(t, refusal(g, compare.Positions, sums), "compare it as sums", solver.VariantOf(g).Slug)
		assert.ErrorContains(t, refusal(g, compare.Sums, positions), "compare it as positions", solver.VariantOf(g).Slug)

		file.Format = export.BFile
		file.Column = "sum"
		assert.Equal(t, compare.Same, run(t, g, compare.Sums, exported(t, file)).State, solver.VariantOf(g).Slug)
		file.Column = "count"
		assert.Equal(t, compare.Same, run(t, g, compare.Counts, exported(t, file)).State, solver.VariantOf(g).Slug)
	}
}

func TestABFileOfPositionsIsPointedOut(t *testing.T) {
	for _, column := range export.Columns(piles(), export.Positions) {
		file := export.File{Game: piles(), Bound: big.NewInt(200), Contents: export.Positions, Format: export.BFile, Column: column}
		assert.ErrorContains(t, refusal(piles(), compare.Positions, exported(t, file)), "may be a b-file", column)
		assert.NotEqual(t, "same", verdictOn(compare.Request{Game: piles(), Text: exported(t, file)}), column)
		assert.ErrorContains(t, refusal(heaps(), compare.Auto, exported(t, file)), "say what the rows are", column)
	}
	// With their mirror images, whole pairs can number their rows too.
	report := run(t, piles(), compare.Positions, "0 0\n1 3\n2 6\n3 1\n4 5\n5 4\n6 2\n7 10")
	assert.Equal(t, compare.Same, report.State)
	assert.NotContains(t, words(report), "b-file")
	assert.NotContains(t, words(run(t, piles(), compare.Positions, "1 3\n2 6\n4 6")), "b-file")
}

func TestAnExportedBFileIsNeverCalledWrong(t *testing.T) {
	for _, rules := range []string{"wythoff", "misere-wythoff", "maharaja", "euclid", "euler-899", "take n, 0; take n, n; any order", "take {1, 3}, 0; any order"} {
		g := typedGame(t, rules)
		for _, column := range export.Columns(g, export.Positions) {
			for _, bound := range []int64{10, 50} {
				text := exported(t, export.File{Game: g, Bound: big.NewInt(bound), Contents: export.Positions, Format: export.BFile, Column: column})
				for _, kind := range []compare.Kind{compare.Auto, compare.Positions} {
					report, err := compare.Request{Game: g, Kind: kind, Text: text}.Run(nil)
					assert.Empty(t, report.First, "%s, column %s, N = %d", rules, column, bound)
					if err != nil {
						assert.ErrorContains(t, err, "b-file", "%s, column %s, N = %d", rules, column, bound)
					}
				}
			}
		}
	}
	assert.Equal(t, "1,1", run(t, typedGame(t, "wythoff"), compare.Auto, "x,y\n0 0\n1 1\n2 3\n3 4").First, "a header makes them positions")
}

func TestSingleTermsAreRefusedWithTheCause(t *testing.T) {
	for _, text := range []string{"1, 3, 4, 6, 8", "1\n3\n4\n6\n8"} {
		assert.ErrorContains(t, refusal(piles(), compare.Auto, text), "an entry needs 2 numbers, so a sequence of single terms cannot be compared")
	}
}

func TestTheReadingIsShown(t *testing.T) {
	report := run(t, piles(), compare.Auto, "Up to 10, run 2\nn,a,b\n1,1,3\n2,2,6\n# 7 11\n3,4,5\nf(10) = 21 (expected 20)\nDone\nBye")
	assert.Equal(t, []string{
		"Nothing is wrong in 3 positions and 1 sum, but “f(10) = 21 (expected 20)” on line 7 could not be checked.",
		"The list is cut by a + b. It is complete for a + b ≤ 9.",
		"The greatest bound that was checked is M = 10.",
		"If such text is no result, put # before it.",
		"Read as positions, from columns 2 (a) and 3 (b), starting with (1, 3) on line 3, (2, 6) on line 4 and (4, 5) on line 6.",
		"Read as sums, starting with f(10) = 21 on line 7.",
		"Column 1 (n) was not compared.",
		"Passed over: “Up to 10, run 2” on line 1, “# 7 11” on line 5, “f(10) = 21 (expected 20)” on line 7 and text on lines 8 and 9.",
	}, report.Sentences)
}

func TestRefusals(t *testing.T) {
	assert.ErrorContains(t, refusal(piles(), compare.Sums, "21\n1164"), "each total with its bound")
	assert.ErrorContains(t, refusal(piles(), "pairs", "1 3"), "positions or sums")
	assert.ErrorContains(t, refusal(nil, compare.Sums, "1 3"), "must not be nil")
}

func TestProgressIsMonotonicAndCanCancel(t *testing.T) {
	errStop := errors.New("stop")
	for kind, contents := range map[compare.Kind]export.Contents{compare.Positions: export.Positions, compare.Sums: export.Sums} {
		text := exported(t, export.File{Game: piles(), Bound: big.NewInt(40_000), Contents: contents, Format: export.CSV})
		request := compare.Request{Game: piles(), Kind: kind, Text: text + "60001,60002,3\n"}
		var reports []float64
		_, err := request.Run(func(done float64) error {
			reports = append(reports, done)
			return nil
		})
		require.NoError(t, err)
		require.Greater(t, len(reports), 5)
		for i, done := range reports[1:] {
			require.GreaterOrEqual(t, done+1e-9, reports[i])
		}
		for stopAt := range len(reports) {
			calls := 0
			request.Game = piles()
			_, err := request.Run(func(float64) error {
				calls++
				if calls == stopAt+1 {
					return errStop
				}
				return nil
			})
			require.ErrorIs(t, err, errStop)
		}
	}
}

func FuzzCompare(f *testing.F) {
	for _, text := range []string{
		"1 3\n2 6", "[(1,3,5),(1,4,6)]", "M;f(M)\n10;21", `{"a":1,"b":3}`, "f(1e3) = 117,002", "{1: 3, 2: 6}", "0 0 0",
	} {
		f.Add(text, false, false)
		f.Add(text, true, true)
	}
	f.Fuzz(func(t *testing.T, text string, isHeaps, isSums bool) {
		// Other moves have a lower limit, which keeps each input quick.
		request := compare.Request{Game: withMoves(t, "1,1"), Text: text}
		if isHeaps {
			request.Game = heaps()
		}
		if isSums {
			request.Kind = compare.Sums
		}
		report, err := request.Run(nil)
		if err != nil {
			require.True(t, utf8.ValidString(err.Error()))
			require.Less(t, len(err.Error()), 600)
			return
		}
		require.NotEmpty(t, report.Sentences)
		require.NotContains(t, words(report), "%!")
		require.Equal(t, report.State != compare.Differs, report.First == "")
	})
}
