package pattern

import (
	"errors"
	"fmt"
	"iter"
	"math/big"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
)

// A Source says where a pattern's automaton came from.
type Source int

// The sources.
const (
	SourceTable  Source = iota // It was learned from a table.
	SourcePeriod               // It was built from the periods of a table.
	SourceGuess                // It was compiled from the guess.
)

// A Result is the outcome of a [Search]. It is immutable, so any number of goroutines may use it.
// Its automata share one numeration, and have one track for each heap, from 0.
type Result struct {
	Status solver.PatternStatus
	// CheckedUpTo is the largest heap of the last table. A pattern agrees with all of that table.
	CheckedUpTo int64
	// Reason says why a conjecture has no proof, as a clause in the user's words.
	Reason string

	// Losing accepts the losing positions. It is nil if the status is none, and then so are the other automata.
	Losing *automaton.DFA
	Source Source
	// Counted accepts the losing positions that count allows. It is nil if there is a [Result.CountError].
	Counted *automaton.DFA
	// Positions accepts the sizes that only allows. It can be nil for a conjecture.
	Positions *automaton.DFA
	// Wins accepts, for each of [rulebook.Rules.Lines], the positions from which it has a winning move. It is nil without a proof.
	Wins []*automaton.DFA

	// Guess is nil if the rules have no guess.
	Guess *solver.GuessVerdict
	// GuessCheckedUpTo is the largest heap up to which a guess with the status "agrees" was tested.
	GuessCheckedUpTo int64

	rules        *rulebook.Rules
	countProblem string
	relations    []prover.Relation
	// losingTargets and positionTargets hold Losing and Positions on the result tracks of each relation.
	losingTargets, positionTargets []*automaton.DFA
}

// The errors that [Result.Total] wraps.
var (
	ErrNoPattern = errors.New("no pattern was found")
	ErrCount     = errors.New("the pattern cannot give this sum")
)

func (r *Result) setPattern(status solver.PatternStatus, c candidate) {
	r.Status, r.Losing, r.Source = status, c.DFA, c.source
}

// Rules returns the rules that were searched.
func (r *Result) Rules() *rulebook.Rules { return r.rules }

// CountError returns why there is no [Result.Total], or nil. It is [ErrNoPattern], or wraps [ErrCount] and names the line.
func (r *Result) CountError() error {
	switch {
	case r.Losing == nil:
		return ErrNoPattern
	case r.Counted == nil:
		return fmt.Errorf("%w: %s", ErrCount, r.countProblem)
	}
	return nil
}

// MaxBound returns the maximum bound of [Result.Total].
func MaxBound() *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(solver.MaxPatternBoundDigits), nil)
}

// Total returns the count and the sum of the counted losing positions with no heap above bound.
// Its method is [solver.MethodConjecture] unless the pattern is proved.
func (r *Result) Total(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	if err := r.CountError(); err != nil {
		return solver.Total{}, err
	}
	if err := solver.CheckBound("N", bound, MaxBound()); err != nil {
		return solver.Total{}, err
	}
	count, sum, err := r.Counted.Total(bound, progress)
	if err != nil {
		return solver.Total{}, err
	}
	total := solver.Total{Sum: sum, Count: count, Method: solver.MethodAutomaton}
	if r.Status != solver.PatternProved {
		total.Method = solver.MethodConjecture
	}
	return total, nil
}

// Loses reports whether the pattern has a position. The status must not be none.
func (r *Result) Loses(p game.Position) bool {
	return p.HeapCount() == r.rules.HeapCount && r.Losing.Accepts(p.Sizes()...)
}

// List returns the positions that one of a result's automata accepts, in lexicographic order. There must be one range for each heap.
func List(positions *automaton.DFA, ranges ...automaton.Range) iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		for sizes := range positions.List(ranges...) {
			if !yield(game.Of(sizes...)) {
				return
			}
		}
	}
}
