package table_test

import (
	"fmt"
	"log"

	"coldmap/game"
	"coldmap/solver/twopile/table"
)

func ExampleTable_Nth() {
	pairs := table.New(game.Standard())
	if err := pairs.Extend(100, nil); err != nil {
		log.Fatal(err)
	}
	pair, found := pairs.Nth(4)
	fmt.Println(pair.A, pair.B, found)
	// Output: 7 10 true
}
