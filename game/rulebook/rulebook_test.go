package rulebook

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

func mustRead(t testing.TB, text string) *Rules {
	t.Helper()
	r, err := Read(text)
	require.NoError(t, err, text)
	return r
}

// listMoves returns the distinct positions one move away, in order.
func listMoves(r *Rules, sizes ...int64) []game.Position {
	return slices.Compact(slices.SortedFunc(r.Moves(game.Of(sizes...)), game.Lexicographic))
}

// requireSameMoves checks that two texts have the same positions and moves among small sizes.
func requireSameMoves(t testing.TB, expectedText, actualText string) {
	t.Helper()
	expected, actual := mustRead(t, expectedText), mustRead(t, actualText)
	for p := range game.Cube(&Rules{HeapCount: expected.HeapCount}, [...]int64{1: 20, 2: 9, 3: 4}[expected.HeapCount]) {
		require.Equal(t, listMoves(expected, p.Sizes()...), listMoves(actual, p.Sizes()...), "%s from %v", actualText, p)
	}
}

// formatRange returns the set of the numbers from low to high.
func formatRange(low, high int64) string {
	var members []int64
	for member := low; member <= high; member++ {
		members = append(members, member)
	}
	return formatSet(members)
}

func TestStatements(t *testing.T) {
	r := mustRead(t, "\n  # Löwe & <b>Co</b>; take any\nTAKE n, 0, 0 ; Any Order;\n\nleave x, y, n # a remark\nonly x > 0\nMisère\ncount x < y\ncount y < z")
	assert.Equal(t, "Löwe & <b>Co</b>; take any", r.Title)
	assert.Equal(t, game.Traits{Letters: "xyz", AnyOrder: true, Misere: true, BruteLimit: 100}, r.Traits())
	require.Len(t, r.Lines, 2)
	assert.Equal(t, `line 3, "TAKE n, 0, 0"`, r.Lines[0].Name())
	assert.Equal(t, `line 5, "leave x, y, n"`, r.Lines[1].Name())
	assert.Len(t, r.Lines[0].Variants, 3)
	assert.True(t, r.Counts(game.Of(1, 2, 3)))
	assert.False(t, r.Counts(game.Of(1, 2, 2)))
	assert.False(t, r.Counts(game.Of(2, 2, 3)))

	assert.Empty(t, mustRead(t, "take 1, 0\n# Not a title").Title)
	assert.Equal(t, "Ones", mustRead(t, "take 1, 0 ## Ones").Title)
}

func TestLimits(t *testing.T) {
	for reason, text := range map[string]func(extra int) string{
		"the limit is 4,000": func(extra int) string { return "take 1, 0\r\n#" + strings.Repeat("é", MaxCharacters-11+extra) },
		"at most 32 statements": func(extra int) string {
			return strings.Repeat("take 1, 0;\n# Remarks are free.\n", MaxStatements+extra)
		},
		"at most 1,000 constants": func(extra int) string { return "take " + formatRange(1001, 2000+int64(extra)) },
		"the limit is 20,000":     func(extra int) string { return "take {1" + strings.Repeat(" ", maxTotalCharacters-8+extra) + "}" },
		"at most 1,000 digits":    func(extra int) string { return "octal 0." + strings.Repeat("7", MaxSetSize+extra) },
		"past the limit, 10,000":  func(extra int) string { return fmt.Sprint("take 1; heaps ", MaxSumHeapCount+extra) },
		"at most 1,000 combinations": func(extra int) string {
			return "take " + formatRange(1, 100+int64(extra)) + ", " + formatRange(1, 10) + ", n + m"
		},
		"at most 24 deep": func(extra int) string {
			return "take (0), " + strings.Repeat("abs((", MaxDepth/2) + strings.Repeat("(", extra) + "1" + strings.Repeat(")", MaxDepth+extra)
		},
	} {
		mustRead(t, text(0))
		_, err := Read(text(1))
		assert.ErrorContains(t, err, reason)
	}
}

func TestExamples(t *testing.T) {
	for _, e := range Examples() {
		r, err := ReadOrExample(" " + strings.ToUpper(e.Name) + "\r\n")
		require.NoError(t, err)
		assert.Equal(t, [2]string{e.Title, e.Text}, [2]string{r.Title, r.Text})
		sample, err := r.Sample()
		require.NoError(t, err)
		for _, allowed := range sample.Lines {
			assert.NotEmpty(t, allowed.To, "%s: %s", e.Name, allowed.Line.Text)
		}
	}
	_, err := ReadOrExample("wytoff")
	assert.ErrorContains(t, err, `there is no example called "wytoff": choose wythoff, misere-wythoff`)
}

func TestFirstWordIsReadAsStatement(t *testing.T) {
	for _, word := range append([]string{"subtract", "remove", "Take", "tke"}, keywords...) {
		for length := 1; length <= len(word); length++ {
			_, err := ReadOrExample(word[:length])
			require.Error(t, err)
			assert.NotContains(t, err.Error(), "wythoff", word[:length])
		}
	}
	_, err := ReadOrExample("ta")
	assert.ErrorContains(t, err, `line 1, at "ta": expected a statement: take, leave`)
}

func TestParseCondition(t *testing.T) {
	condition, err := ParseCondition("x<y<=2z")
	require.NoError(t, err)
	assert.Equal(t, "x < y and y <= 2*z", condition.String())
	for _, text := range []string{"", "x", "n > 0", "x > 0; y > 0"} {
		_, err := ParseCondition(text)
		assert.Error(t, err, text)
	}
}

func TestSignature(t *testing.T) {
	const base = "take n, 0; take {1, 2}, n if x > 1; count x <= y"
	expected := mustRead(t, base).Signature()
	assert.Equal(t, expected, mustRead(t, "# Title\n\nCOUNT (x)≤y\ntake n,0 # rook\ntake {2,1}, n if 1 < x").Signature())
	for suffix, changes := range map[string][2]bool{
		"take 1, 1": {true, true}, "any order": {true, true}, "misere": {true, true}, "only x > 0": {true, true},
		"count x > 0": {1: true}, "guess x = y": {}, "modulo 7": {},
	} {
		actual := mustRead(t, base+"; "+suffix).Signature()
		assert.Equal(t, changes, [2]bool{actual.Play != expected.Play, actual.Sum != expected.Sum}, suffix)
	}
	signatures := map[Signature]bool{}
	texts := []string{"octal 0.77", "octal 0.73", "octal 0.77; heaps 2", "octal 0.77; heaps 2 unordered", "split n, 1", "take n, 1", "take {1, 2}", "take {1, 3}", "leave {1, 3}"}
	for _, text := range texts {
		signatures[mustRead(t, text).Signature()] = true
	}
	assert.Len(t, signatures, len(texts))
}

// FuzzRead checks that any text is read or refused, and that the rules that are read give only legal moves, which their linear forms have too.
func FuzzRead(f *testing.F) {
	for _, e := range Examples() {
		f.Add(e.Text)
	}
	f.Add("take n², m if not prime(x/(n - m)) || x ≠ y ≠ 1; only 2^2x = 1 mod 3")
	f.Add("take {1, 2^2}; split n, x - n if n ∉ {3}; octal 4.137; heaps 3 unordered; modulo 1e9 + 7; guess x mod 3 in {0} # a; take b")
	f.Add("leave x - n, y - m if n - m = (x mod 2) and 2ⁿ < 50% y; take (1/2)x, 1-3; count x+1^y+1 = 1 or 2")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Read(text)
		if err != nil {
			var readError *Error
			require.ErrorAs(t, err, &readError)
			if readError.Line > 0 {
				require.Contains(t, strings.Split(normalizeWhitespace(text), "\n")[readError.Line-1], readError.Word)
			}
			return
		}
		require.Equal(t, r.Signature(), mustRead(t, r.Text).Signature())
		require.NotEmpty(t, r.Summary())
		sample, _ := r.Sample()
		for _, allowed := range sample.Lines {
			from := sample.From
			for _, to := range allowed.To {
				isSplit := r.isSplitResult(to) && to.Sum() <= from.A
				require.True(t, min(to.A, to.B, to.C, from.A-to.A) >= 0 && (isSplit || min(from.B-to.B, from.C-to.C) >= 0) && to != from, "%v to %v", from, to)
			}
			variant := allowed.Line.Variants[0]
			_, err := variant.LinearForm()
			form := variant.Relaxation()
			for counters := range int64(16) {
				requireFormMatchesEvaluator(t, variant, form, err == nil, Values{from.A, from.B, from.C, counters % 4, counters / 4})
			}
		}
	})
}
