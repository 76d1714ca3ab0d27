package prover_test

import (
	"fmt"

	"coldmap/game/rulebook"
	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
)

// Bouton's theorem holds for Nim, and fails in misère play.
func Example() {
	claim, _ := rulebook.ParseCondition("xor(x, y, z) = 0")
	for _, text := range []string{"take n, 0, 0; any order", "take n, 0, 0; any order; misere"} {
		rules, _ := rulebook.Read(text)
		linearRules, _ := prover.Linearize(rules, nil)
		builder := automaton.NewBuilder(automaton.Base2, nil)
		game, _ := linearRules.Compile(builder)
		candidate, _ := prover.CompileCondition(builder, claim, rules.HeapCount)
		verdict, err := game.Check(builder, candidate)
		fmt.Println(verdict.IsProved, verdict.Counterexample, err)
	}
	// Output:
	// true [] <nil>
	// false [0 0 0] <nil>
}
