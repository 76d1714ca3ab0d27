package rulebook

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestErrorsNameWordAndCause(t *testing.T) {
	for _, c := range []struct{ text, word, reason string }{
		{"take n, 0 if x mod 2", "x mod 2", "as in x mod 2 != 0"},
		{"count not x", "x", "expected a condition"},
		{"only (x+1) xor (y+1) = 0", "xor", "Write xor(x, y)"},
		{"take n, -n", "n, -n", "stones cannot move between heaps"},
		{"leave x - 1, y + 1", "x - 1, y + 1", "Heaps cannot grow here"},
		{"take 1, Z", "Z", "two heaps"},
		{"only n > 0", "n", "a counter belongs to a move"},
		{"count x = m", "m", "a counter belongs to a move"},
		{"take 1, 0 if n > 5", "n", "nothing bounds the counter n"},
		{"tke 1, 0", "tke", "expected a statement"},
		{"any ordre", "ordre", `expected "order"`},
		{"misere play", "play", "expected the end of the statement"},
		{"take 1, 2, 3", "take 1, 2, 3", "expected 2 amounts, one for each heap, as on line 1"},
		{"take n,", "", `or a bracket after ","`},
		{"take (n, 0", "", "closing bracket"},
		{"take (1, 2)", "(1, 2)", "Amounts need none"},
		{"take n n", "n", "expected an operator, a comma"},
		{"take ny, 0", "ny", "write n*y"},
		{"take 1.5, 0", ".", "Numbers are whole"},
		{"take n, 0 where n > 1", "where", "Write if"},
		{"take 1 to 3, 0", "to", "condition: if 1 <= n <= 3"},
		{"take {1..3}", "..", "write n as the amount, and end the line with a condition: if 1 <= n <= 3"},
		{"take n, 0 if n is prime", "is", "prime(n)"},
		{"only x > 0, y > 0", ",", `"and" or "or"`},
		{"take x < y, 0", "<", "expected a number, not a condition"},
		{"take min(x), 0", "min(x)", "two or more"},
		{"take abs(x, y), 0", "abs(x, y)", "one number"},
		{"take gcd x, 0", "x", "opening bracket"},
		{"count x + y <= N", "N", "its field already bounds each heap"},
		{"take n, 0 if x <= N", "N", "its field already bounds each heap"},
		{"take 1, -1", "-1", "a negative amount"},
		{"take 2 - 3*1, 0", "2 - 3*1", "a negative amount"},
		{"take {-1, 2}, 0", "{-1, 2}", "a negative amount"},
		{"leave -1, y", "-1", "cannot be negative"},
		{"take n, 0 if n <= x^(1/2)", "x^(1/2)", "n^2 <= x"},
		{"take n, 0 if y/x > 3/2", "3/2", "multiply both sides"},
		{"take n, 0 if n <= 50% x", "50%", "50*x/100"},
		{"take n, 0 if n <= 12,500", ",", "without commas"},
		{"take n, 0 if n = 1-30", "1-30", "1 <= n <= 30"},
		{"take n, 0 if n = {1, 2}", "=", "expected in"},
		{"take {}, 0", "}", "a constant in the set"},
		{"take {1, n}, 0", "n", "only constants"},
		{"take {1, 2, ..., 9}, 0", "..", "For a range"},
		{"take {2^64}, 0", "2^64", "64 bits"},
		{"take {1, 2} + 1, 0", "+", "a set is a whole amount"},
		{"take 1 or 2, 0", "or", "write a set"},
		{"take х, 0", "х", "not Latin"},
		{"take 0n, 0", "take 0n, 0", "never gives a move"},
		{"split n, x - n", "split n, x - n", "split is for a game on one heap"},
		{"octal 0.77", "octal 0.77", "octal is for a game on one heap"},
		{"heaps 3", "heaps 3", "heaps is for rules on one heap"},
		{"modulo 0", "0", "from 1 to"},
		{"modulo x", "x", "expected a constant"},
		{"modulo 5; modulo 7", "modulo 7", "only one modulo"},
		{"guess x = y; guess x = 0", "guess x = 0", "only one guess"},
		{"guess n = 0", "n", "a counter belongs to a move"},
		{"take 9223372036854775808, 0", "9223372036854775808", "64 bits"},
	} {
		_, err := Read("take 1, 1\n" + c.text)
		var readError *Error
		require.ErrorAs(t, err, &readError, c.text)
		assert.Equal(t, [2]any{2, c.word}, [2]any{readError.Line, readError.Word}, c.text)
		assert.Contains(t, readError.Reason, c.reason, c.text)
	}
	for text, message := range map[string]string{
		"take 1, 2, 3, 4": `line 1, at "take 1, 2, 3, 4": expected an amount for each of one, two or three heaps, not 4. For a choice of amounts on one heap, write take {1, 2, 3, 4}`,
		"take 1, 0\nany":  `line 2 ends too soon: expected "order" after "any"`,
		"# Nothing":       "the rules have no move: expected a line such as take n, 0",
	} {
		_, err := Read(text)
		assert.EqualError(t, err, message)
	}
}

func TestOneHeapErrors(t *testing.T) {
	for text, expected := range map[string]string{
		"split n, x - n; misere":      `does not hold in misère play, so misere needs a single heap, but line 1, "split n, x - n", can leave two`,
		"misere; octal 0.07":          "can leave two",
		"take 1; heaps 2; misere":     "the sum is over positions of 2 heaps",
		"split n":                     "the sizes of two parts",
		"split n, x - n + 1":          "never gives a move",
		"split x, 0":                  "never gives a move",
		"split n, m if n < x and m<x": "would split 3 into (2, 2)",
		"leave 3x + 1 if x mod 2 = 1": "from (1) to (4), so that x grows",
		"octal":                       "an octal code",
		"octal 0.78":                  "the digits 0 to 7",
		"octal 1.7":                   "is 0 or 4",
		"octal 0.00":                  "allows no move",
		"take 1; take 2, 3":           "expected one amount, since line 1 is a move on one heap. For a choice of amounts on one heap, write take {2, 3}",
		"take 1; any order":           "heaps 3 unordered",
		"take 1; count y > 0":         "one heap at a time",
		"take 1; heaps 0":             "from 1 to 10,000",
		"take 1; heaps 2; heaps 3":    "only one heaps",
	} {
		_, err := Read(text)
		assert.ErrorContains(t, err, expected, text)
	}
}
