package oneheap_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"coldmap/solver/own/oneheap"
)

func BenchmarkTable(b *testing.B) {
	for _, c := range []struct {
		rules string
		bound int64
	}{
		{"split n, x - n if 0 < n < x - n", 1e5}, {"octal 0.16", 3e5}, {"octal 0.6", 1e5}, {"octal 0.007", 5e4}, {"octal 0.106", 1e5},
		{"take n^2", 1e6}, {"take n if prime(n)", 2e5}, {"take {1, 3, 4}", 1e7}, {"take n if 2n <= x", 1e7}, {"take n; heaps 3", 1e7},
		{"take n if x mod n = 0", 1e6}, {"take n if gcd(n, x) = 1", 1e4}, {"take 1; leave x/2; leave x/3", 1e7}, {"leave x/n if 2 <= n <= x", 5e4},
		{"take n if n*n <= x", 1e6},
	} {
		b.Run(fmt.Sprint(c.rules, " to ", c.bound), func(b *testing.B) {
			rules := parseRules(b, c.rules)
			for b.Loop() {
				_, err := oneheap.NewSolver(rules).SumTable(big.NewInt(c.bound), nil)
				require.NoError(b, err)
			}
		})
	}
}
