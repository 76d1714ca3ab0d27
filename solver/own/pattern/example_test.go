package pattern_test

import (
	"fmt"
	"math/big"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/own/pattern"
)

// Wythoff's game, from its rules alone.
func Example() {
	rules, _ := rulebook.Read("take n, 0; take n, n; any order; count x <= y")
	result, _ := pattern.Search(rules, pattern.Options{}, nil)
	fmt.Println(result.Status, result.Losing.Numeration().Name())
	total, _ := result.Total(big.NewInt(1e18), nil)
	fmt.Println(total.Count)
	moves, _ := result.WinningMoves(game.Of(1e18, 1e18), 10)
	fmt.Println(moves[len(moves)-1].To, moves[len(moves)-1].Line.Text)
	// Output:
	// proved fibonacci
	// 381966011250105153
	// (0, 0) take n, n
}
