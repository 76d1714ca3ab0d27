package solver

import "coldmap/game"

// A PatternStatus is the outcome of a search for a pattern in the losing positions.
type PatternStatus string

// The outcomes of a search.
const (
	PatternProved      PatternStatus = "proved"      // The pattern holds for heaps of every size.
	PatternConjectured PatternStatus = "conjectured" // It agrees with the whole table, but has no proof.
	PatternNone        PatternStatus = "none"        // None was found, although one may exist.
)

// The methods of a sum that use a pattern.
const (
	MethodAutomaton  MethodName = "automaton"
	MethodPeriod     MethodName = "period"
	MethodConjecture MethodName = "conjecture"
)

// MaxPatternBoundDigits is the exponent of the maximum bound, 10^1000, of a sum that uses a pattern.
const MaxPatternBoundDigits = 1000

// A GuessStatus is the verdict on a guess statement.
type GuessStatus string

// The verdicts on a guess.
const (
	GuessProved  GuessStatus = "proved"
	GuessAgrees  GuessStatus = "agrees" // It agrees with the whole table, but has no proof.
	GuessRefuted GuessStatus = "refuted"
)

// A GuessVerdict says whether exactly the positions that a guess names are losing.
type GuessVerdict struct {
	Status GuessStatus
	// Counterexample is the least position, by largest heap and then in order, at which a refuted guess is wrong.
	Counterexample game.Position
	// CounterexampleLoses is true if the counterexample is a losing position that the guess omits.
	CounterexampleLoses bool
	// IsOutOfRange is true if the guess is refuted, but only by heaps of 2^62 or more. The counterexample is then unset.
	IsOutOfRange bool
}
