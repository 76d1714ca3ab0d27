package verticalray_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game/rulebook"
	"coldmap/solver/own/verticalray"
)

func ExampleExists() {
	rules, err := rulebook.Read("take 0, 2n; take 0, 2n - 1")
	if err != nil {
		panic(err)
	}
	fmt.Println(verticalray.Exists(rules))
	// Output: true
}

func TestTheAnswerDoesNotDependOnSpelling(t *testing.T) {
	for text, expected := range map[string]bool{
		"maharaja":                                           true,
		"take 0, n":                                          true,
		"leave x, n":                                         true,
		"take 0, n + 1":                                      true,
		"take n, m if n = m or n = 0":                        true,
		"take 0, 1; take 0, n + 2":                           true,
		"take 0, 2n; take 0, 2n - 1":                         true,
		"take 0, n if n <= y + x":                            true,
		"take 0, n; only x >= y":                             true,
		"take 0, n; only x^2 != 9":                           true,
		"take 0, n if x > 0; only x > 0":                     true,
		"take 0, n if x < y; take 0, n if x >= y":            true,
		"take 0, n if x mod 3 = 0; take 0, n if x mod 3 > 0": true,
		"take 0, n if n mod 2 = 1; take 0, n if (n + 1) mod 2 = 1": true,

		"take n, 0":                   false,
		"take 0, 2n":                  false,
		"take 0, n + 2":               false,
		"take 0, n^2":                 false,
		"take 0, n if n < y":          false,
		"take 0, n if n <= 10^12":     false,
		"take 0, n if x != 10^6":      false,
		"take 0, n if n mod 7 != 3":   false,
		"take 0, n; only x <= y":      false,
		"take 0, n; only y mod 2 = 0": false,
		"euclid":                      false,
		"take 0, n, 0; take n, 0, 0":  false,
	} {
		rules, err := rulebook.ReadOrExample(text)
		require.NoError(t, err, text)
		assert.Equal(t, expected, verticalray.Exists(rules), text)
	}
}
