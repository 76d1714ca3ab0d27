package twopile_test

import (
	"fmt"
	"log"

	"coldmap/game"
	"coldmap/solver/twopile"
)

func Example() {
	total, err := twopile.Sum(1000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(total.Sum, total.Count)
	// Output: 117002 232
}

func ExampleSolver_WinningMoves() {
	wythoff, err := game.NewTwoPile(game.Vector{P: 1, Q: 1})
	if err != nil {
		log.Fatal(err)
	}
	s := twopile.New(wythoff)
	if err := s.Prepare(100); err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.WinningMoves(game.Pair(10, 12)))
	// Output: [(6, 10) (3, 5)] <nil>
}
