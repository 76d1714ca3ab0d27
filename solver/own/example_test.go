package own_test

import (
	"fmt"
	"log"
	"math/big"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/own"
)

func Example() {
	maharaja, err := own.Read("take n, 0; take n, n; take 1, 2; any order; count x <= y")
	if err != nil {
		log.Fatal(err)
	}
	total, _ := solver.Sum(maharaja, big.NewInt(100), nil)
	fmt.Println(total.Sum, total.Count)

	_ = maharaja.PrepareFor(game.Of(5, 7), nil)
	verdict, _ := solver.Judge(maharaja, 5, 7)
	for _, destination := range verdict.Destinations {
		fmt.Println(destination.To, destination.Words())
	}
	// Output:
	// 3107 39
	// (1, 3) take 4 from x and 4 from y, by line 1, "take n, n"
	// (4, 5) take 1 from x and 2 from y, by line 1, "take 1, 2"
	// (5, 4) take 3 from y, by line 1, "take n, 0"
}
