package solver_test

import (
	"fmt"
	"log"

	"coldmap/solver"
	"coldmap/solver/threeheap"
)

func ExampleJudge() {
	verdict, err := solver.Judge(threeheap.Solver{}, 1, 3, 9)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Losing, solver.Positions(verdict.Destinations))
	// Output: false [(1, 3, 5)]
}
