package rulebook_test

import (
	"fmt"

	"coldmap/game"
	"coldmap/game/rulebook"
)

func ExampleRead() {
	rules, _ := rulebook.Read("take {1, 3}; split n, x - n if n = 2")
	for to := range rules.Moves(game.Of(7)) {
		fmt.Println(to)
	}
	_, err := rulebook.Read("take n, 0 if n <= (1/2)*x")
	fmt.Println(err)
	// Output:
	// (6)
	// (4)
	// (2, 5)
	// line 1, at "(1/2)*x": 1/2 is 0, since / rounds down. Divide last: write x/2
}

func ExampleLine_LinearForm() {
	rules, _ := rulebook.Read("take n, m if abs(n - m) < 2; take n*y, 0")
	form, _ := rules.Lines[0].Variants[0].LinearForm()
	fmt.Println(len(form.Cases), "cases")
	_, err := rules.Lines[1].Variants[0].LinearForm()
	fmt.Println(err)
	// Output:
	// 2 cases
	// n*y multiplies two numbers that both vary
}
