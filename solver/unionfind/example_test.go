package unionfind_test

import (
	"fmt"

	"coldmap/solver/unionfind"
)

func ExamplePairs() {
	unionfind.Pairs(10, func(a, b int64) { fmt.Println(a, b) })
	// Output:
	// 1 3
	// 2 6
	// 4 5
}
