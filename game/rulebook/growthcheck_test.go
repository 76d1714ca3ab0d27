package rulebook

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestLeaveThatGrowsIsRejected(t *testing.T) {
	for _, c := range []struct{ text, witness, fix string }{
		{"leave x - n, 2n if 0 < n <= y", "(1, 1) to (0, 2), so that y grows", "write leave x - n, 2n if 0 < n <= y and 2n <= y"},
		{"leave n, m if n < x and 2(m - y) = x - n; any order", "(2, 0) to (0, 1), so that y grows", "the condition m <= y"},
		{"leave n, x - 1 - n if n < x; any order", "(2, 0) to (0, 1)", "write leave n, x - 1 - n if n < x and x - 1 - n <= y"},
		{"leave n, y - n if 0 < n < y; leave x - n, n if 0 < n < x", "(0, 2) to (1, 1)", "write leave n, y - n if 0 < n < y and n <= x"},
		{"leave n, m", "(0, 1) to (1, 0)", "write leave n, m if n <= x and m <= y"},
		{"leave n, y - 1 if n = 10^12 or n <= x", "(0, 1) to (1000000000000, 0)", "write leave n, y - 1 if (n = 10^12 or n <= x) and n <= x"},
		{"leave n, y - 1 if n <= x or x*y = 64*63 and n*n = 4900", "(63, 64) to (70, 63)", "and n <= x"},
		{"leave n, y, z - 1 if n <= x or x*y*z = 4096 and prime(n)", "(16, 16, 16) to (17, 16, 15)", "and n <= x"},
		{"leave n, min(y, n), min(z, n)", "(0, 0, 2) to (1, 0, 1)", "write leave n, min(y, n), min(z, n) if n <= x"},
		{"leave n, m if prime(y - n)", "(0, 3) to (1, 0)", "and n <= x"},
		{"leave x - 1, {0, 1}", "(1, 0) to (0, 1)", "a counter in place of the set"},
	} {
		_, err := Read(c.text)
		require.ErrorContains(t, err, "this would lead from "+c.witness, c.text)
		require.ErrorContains(t, err, "Heaps cannot grow here", c.text)
		require.ErrorContains(t, err, c.fix, c.text)
		if _, fixed, found := strings.Cut(err.Error(), "write leave"); found {
			mustRead(t, "leave"+fixed)
		}
	}
}

func TestLeaveThatCannotGrowIsAccepted(t *testing.T) {
	for _, text := range []string{
		"leave n, y", "leave n", "leave {0, 1}, y", "leave x - n, y - m", "leave n, m if n - m = x - y and n < x", "leave n, 0; only x <= y", "leave gcd(0, x), 2n", "leave x/y, m if x = 0",
		"leave y, x mod y; only x >= y", "leave n, y - 1 if x > 0 and x mod n = 0", "leave n^2, y - 1 if n*n <= x",
		"leave n, m if n*m = x and x > 0 and m <= y", "leave n, m if n*y = m*x and n < x", "leave x*n/(n + 1), y - n, z - n",
	} {
		mustRead(t, text)
	}
}

func TestUndecidedLeaveIsRejectedWithWorkingAdvice(t *testing.T) {
	_, err := Read("leave n, y - 1 if n*n = 2m*m and m > 0 or n = 0 and m = 0")
	require.ErrorContains(t, err, "it takes too long to see")
	_, fixed, _ := strings.Cut(err.Error(), "write ")
	_, err = Read(fixed)
	assert.ErrorContains(t, err, "nothing bounds the counter m", "the growth check has passed")
}

func TestFindWitnessMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const limit = 3
		condition := And(drawCondition(t, 1), drawCondition(t, 1), drawCondition(t, 0))
		for variable := range VariableCount {
			condition = And(condition, newLessEqual(newVariable(variable), newNumber(limit)))
		}
		t.Log(condition)
		expected := false
		for i := range int64(1 << (2 * VariableCount)) {
			holds, _ := condition.Evaluate(&Values{i & limit, i >> 2 & limit, i >> 4 & limit, i >> 6 & limit, i >> 8})
			expected = expected || holds == 1
		}
		witness, actual, err := findWitness(condition, 3, nil)
		require.NoError(t, err)
		require.Equal(t, expected, actual)
		holds, _ := condition.Evaluate(&witness)
		require.True(t, !actual || holds == 1, fmt.Sprint(witness))
	})
}
