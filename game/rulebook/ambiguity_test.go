package rulebook

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

// TestAdviceGivesIntendedGame applies the advice of each error, and compares the result with the intended game in another spelling.
func TestAdviceGivesIntendedGame(t *testing.T) {
	for _, c := range []struct{ text, advice, intended string }{
		{"take n, 0, 0; only x != y != z", "x != y and y != z and x != z", "take n, 0, 0; only (x - y)(y - z)(x - z) != 0"},
		{"take n, 0 if n <= (1/2)*x", "x/2", "take n, 0 if 2n <= x"},
		{"take n, 0 if n <= 1/2x", "x/2", "take n, 0 if 2n <= x"},
		{"take n, 0 if n <= 2/3*x", "2*x/3", "take n, 0 if 3n <= 2x"},
		{"take n, 0 if n <= x*(2/3)", "2*x/3", "take n, 0 if 3n <= 2x"},
		{"take n, 0 if n <= (1/2)(x + y)", "(x + y)/2", "take n, 0 if 2n <= x + y"},
		{"take (1/2)n(n + 1), 0", "n*(n + 1)/2", "take {1, 3, 6, 10}, 0"},
		{"take n, 0 if x = 1 mod 3", "x mod 3 = 1", "take n, 0 if x in {1, 4, 7}"},
		{"take n, 0 if x + y != -1 % 3", "(x + y) mod 3 != 2", "take n, 0 if gcd(x + y + 1, 3) = 1"},
		{"take n, 0 if x = 0 mod n", "x mod n = 0", "take n, 0 if gcd(x, n) = n"},
		{"take n, m if n = m mod 3", "n mod 3 = m mod 3", "take n, m if gcd(n - m, 3) = 3"},
		{"take n, m if n = m mod 3", "n = (m mod 3)", "take m - m/3*3, m"},
		{"take n, m if n != m + 1 mod 3", "n mod 3 != (m + 1) mod 3", "take n, m if gcd(n - m - 1, 3) = 1"},
		{"take n, m if -1 = m mod 3", "-1 mod 3 = m mod 3", "take n, 3m + 2"},
		{"take n, m if n + m mod 2 = 0", "(n + m) mod 2", "take n, m if n mod 2 = m mod 2"},
		{"take n, m if n - m mod 4 in {1, 3}", "(n - m) mod 4", "take n, m if n mod 2 != m mod 2"},
		{"take n, 0 if n = 1 or 3", "n = 3", "take {1, 3}, 0"},
		{"take n, x mod 2n", "x mod (2n)", "take n, x - x/(n + n)*(n + n)"},
		{"take n, x/2n", "(x/2)*n", "take n, n*(x/2)"},
		{"take 2^2n, 0", "2^(2n)", "take {1, 4}, 0"},
		{"take n, 0, 0 if x^y == z", "xor(x, y)", "take n, 0, 0 if xor(x, y, z) = 0"},
		{"take n, 0, 0 if x^y == z", "x**y", "take n, 0, 0 if x**(y + 0) - z = 0"},
		{"take n, 0, 0 if x^y^z = 0", "xor(x, y, z)", "take n, 0, 0 if xor(x, y) = z"},
		{"take n, 0 if (x - n)^y = 0", "xor((x - n), y)", "take x - y, 0"},
		{"take n, 0 if x%3 ^ y%3 = 0", "xor(x%3, y%3)", "take n, 0 if x mod 3 = y mod 3"},
		{"take 1-3, 0", "{1, 2, 3}", "take n, 0 if n <= 3"},
		{"take 1–2", "{1, 2}", "octal 0.33"},
		{"take 1,000,000 - 999999, 0", "1000000", "take 1, 0"},
	} {
		_, err := Read(c.text)
		var readError *Error
		require.ErrorAs(t, err, &readError, c.text)
		require.Contains(t, readError.Reason, " "+c.advice, c.text)
		requireSameMoves(t, c.intended, c.text[:strings.LastIndex(c.text, readError.Word)]+c.advice+c.text[strings.LastIndex(c.text, readError.Word)+len(readError.Word):])
	}
	for text, advice := range map[string]string{
		"take n if n != 1 or 3": "Write n != 1 and n != 3", "take n if n = 1 or 2 mod 3": "Write n mod 3 in {1, 2}",
	} {
		_, err := Read(text)
		assert.ErrorContains(t, err, advice)
	}
}

func TestCommentMustNotHideStatement(t *testing.T) {
	for text, hidden := range map[string]string{
		"take n, 0 # rook; take n, n; any order":      "take n, n",
		"take n, 0 # rook; any amount; any order":     "any order",
		"take n, 0 # rook; take n, n # bishop":        "take n, n",
		"take n, 0; # take 1, 2; misere":              "misere",
		"# Wythoff; take n, 0; take n, n":             "take n, 0",
		"take n, 0 #； count x <= y\ntake 0, n # rook": "count x <= y",
	} {
		_, err := Read(text)
		assert.ErrorContains(t, err, `line 1, at "`+hidden+`": a comment runs to the end of its line`, text)
	}
}

func TestUnambiguousFormsAreAccepted(t *testing.T) {
	for _, text := range []string{
		"take 0, 0", "take n, 5 - n", "take 1, 100", "take n, (x/2)n", "take n, x mod (2n)", "take 2n^2/3, 0", "take 2^2^n, 0",
		"take 1, 0 if x mod 3 = 4 mod 3", "take 1, 0 if x = (1 mod 3)", "take 1, 0 if 0 < x != y",
		"take 1, 0 if 1 = x mod 3", "take n, 0 if 0 = x mod n", "take n, 0 if x mod 3 = n", "take 1, 0 if x mod 2 + y mod 2 = 1", "take 1, 0 if x + (y mod 2) = 3", "take n + x mod 3, 0",
		"take 6/2, x*3/2", "take 3 - 1, 1 - 3 + x", "take 1, 0 if x^x > x**y", "take 1, 0 if 2^x > y^2 + 1^y", "take n²(n + 1), 0", "take x%2, 7 % x", "take N, 0 if N < 3",
		"take 1, 0 # take any; count them; split it", "take 1, 0\n# take n, n; any order",
	} {
		mustRead(t, text)
	}
}

// TestReferenceSums checks rules that resemble the ambiguous ones against sums by brute force.
func TestReferenceSums(t *testing.T) {
	for _, c := range []struct {
		text            string
		bound, expected int64
	}{
		{"leave n, y; leave x, n", 30, 930},
		{"leave n, m if n <= x and m <= y and n + m > 2", 30, 20},
		{"leave x/2, y - 1", 30, 14880},
		{"chomp", 20, 2513},
		{"euler-899", 49, 7850},
		{"take n, 0 if n <= x/2; any order", 100, 23256},
		{"take n, 0 if x mod 3 = y mod 3; take 0, n", 30, 475},
		{"take n, m if n = (m mod 3)", 30, 468},
		{"take n, 0, 0; any order; count xor(x, y) == z", 10, 1194},
		{"take n, 0; take 2^n, 2^n; any order; count x^2 >= y", 30, 927},
		{"take n, 0 # rook; any amount", 9, 45},
		{"take 𝑛, 0; any order", 9, 90},
	} {
		r, err := ReadOrExample(c.text)
		require.NoError(t, err, c.text)
		var actual int64
		for p, loses := range game.Outcomes(r, c.bound) {
			actual += p.Sum() * boolToInt(loses && r.Counts(p))
		}
		assert.Equal(t, c.expected, actual, c.text)
	}
}
