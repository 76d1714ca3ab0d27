package automaton_test

import (
	"fmt"
	"math/big"

	"coldmap/solver/automaton"
)

// The numbers of the form 3a + 5b, in Fibonacci digits.
func Example() {
	const x, a, b = 0, 1, 2
	builder := automaton.NewBuilder(automaton.Fibonacci, nil)
	sums := builder.Exists(builder.Zero(automaton.Form{Coefficients: map[int]int64{x: -1, a: 3, b: 5}}), a, b)
	others := builder.Not(sums)
	if builder.Err() != nil {
		panic(builder.Err())
	}
	fmt.Println(others.ListFinite(10))
	fmt.Println(sums.Total(big.NewInt(1e18), nil))
	// Output:
	// [[1] [2] [4] [7]] true
	// 999999999999999997 500000000000000000499999999999999986 <nil>
}
