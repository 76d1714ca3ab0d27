package oneheap_test

import (
	"fmt"
	"log"
	"math/big"

	"coldmap/game/rulebook"
	"coldmap/solver/own/oneheap"
)

func Example() {
	kayles, err := rulebook.Read("octal 0.77; heaps 2")
	if err != nil {
		log.Fatal(err)
	}
	s := oneheap.NewSolver(kayles)
	result, _ := s.Search(oneheap.SearchOptions{}, nil)
	fmt.Println(result.Status, result.DescribePeriod())

	total, _ := s.SumPattern(result, big.NewInt(1000), nil)
	fmt.Println(total.Count, "losing,", total.Winning, "winning")

	s.UsePattern(result)
	destinations, _ := s.Destinations(5, 1_000_000_000_000)
	fmt.Println(destinations[0].Ways[0].Words)
	// Output:
	// proved g(x + 12) = g(x) for x ≥ 71
	// 204921 losing, 797080 winning
	// take 1 from 5
}
