package sweep_test

import (
	"fmt"
	"log"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/own/sweep"
)

func ExampleTable() {
	rules, err := rulebook.Read("take n, 0; take n, n; any order")
	if err != nil {
		log.Fatal(err)
	}
	table := sweep.NewTable(rules)
	if err := table.Extend(100, nil); err != nil {
		log.Fatal(err)
	}
	moves, err := table.WinningMoves(game.Of(4, 6), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.Loses(game.Of(3, 5)), moves[0].To, moves[0].Line.Text)
	// Output: true (3, 5) take n, n
}
