package own

import (
	"errors"
	"fmt"
	"math/big"

	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/own/pattern"
	"coldmap/solver/own/sweep"
)

// MethodAuto is the default method of a sum. It uses the quickest proved one, which [solver.Total.Method] then names.
const MethodAuto solver.MethodName = "auto"

// Methods implements [solver.FastGame]. A method that uses a pattern has the limit 10^1000, and returns
// an error that wraps [solver.ErrBound] if the search does not find the kind of pattern that it needs.
func (g *Game) Methods() []solver.Method {
	names := []solver.MethodName{MethodAuto, sweep.Method, solver.MethodAutomaton, solver.MethodConjecture}
	if g.rules.HeapCount == 1 {
		names = append(names, solver.MethodPeriod)
	}
	var methods []solver.Method
	for _, name := range names {
		methods = append(methods, solver.Method{
			Name:   name,
			Proved: name != solver.MethodConjecture,
			Limit:  g.getSumLimit(name),
			Sum: func(bound *big.Int, progress solver.Progress) (solver.Total, error) {
				return g.sum(name, bound, progress)
			},
			Cost: g.estimateCost,
		})
	}
	return methods
}

var maxPatternBound = pattern.MaxBound()

func (g *Game) getSumLimit(method solver.MethodName) *big.Int {
	if method == sweep.Method {
		return big.NewInt(g.engine.getTableLimit())
	}
	return new(big.Int).Set(maxPatternBound)
}

func (g *Game) isInTable(bound *big.Int) bool {
	return bound.Cmp(big.NewInt(g.engine.getTableLimit())) <= 0
}

// estimateCost is for a sum from a pattern, which takes a step for each digit. That of a table cannot be forecast.
func (g *Game) estimateCost(bound *big.Int) solver.Cost {
	const secondsPerBit = 5e-5
	if g.isInTable(bound) {
		return solver.Cost{}
	}
	return solver.Cost{Seconds: secondsPerBit * float64(bound.BitLen())}
}

func (g *Game) sum(method solver.MethodName, bound *big.Int, progress solver.Progress) (solver.Total, error) {
	if err := solver.CheckBound(boundLetter, bound, g.getSumLimit(method)); err != nil {
		return solver.Total{}, err
	}
	isAutoInTable := method == MethodAuto && g.isInTable(bound)
	switch {
	case isAutoInTable && g.maySearch():
		return g.engine.sumTableOrSearch(bound, progress)
	case method == sweep.Method, isAutoInTable && g.findPatternProblem(method, bound) != nil:
		return g.engine.sumTable(bound, progress)
	}
	if err := g.ensureSearched(progress.Between(0, 0.5)); err != nil {
		return solver.Total{}, err
	}
	if err := g.CheckSumBound(method, bound); err != nil {
		return solver.Total{}, err
	}
	return g.engine.sumPattern(g.Pattern(), bound, progress.Between(0.5, 1))
}

// CheckSumBound returns why a method cannot give the sum at a bound with the current [Game.Pattern], or nil.
// It does not search. The error wraps [solver.ErrBound] and names the cause.
func (g *Game) CheckSumBound(method solver.MethodName, bound *big.Int) error {
	if err := solver.CheckBound(boundLetter, bound, g.getSumLimit(method)); err != nil || method == sweep.Method {
		return err
	}
	switch problem := g.findPatternProblem(method, bound); {
	case problem == nil, method == MethodAuto && g.isInTable(bound):
		return nil
	case method == MethodAuto:
		return &LimitError{fmt.Errorf("%s can be at most %s, because %w", boundLetter, spell.Grouped(g.engine.getTableLimit()), problem)}
	default:
		return &LimitError{fmt.Errorf("there is no sum by the method %s, because %w", method, problem)}
	}
}

// A LimitError says why a pattern does not lift the table's limit. It matches [solver.ErrBound].
type LimitError struct{ error }

// Unwrap returns [solver.ErrBound] and the cause.
func (e *LimitError) Unwrap() []error { return []error{solver.ErrBound, e.error} }

// The causes of a [LimitError] that a caller can remedy.
var (
	ErrNoPattern   = pattern.ErrNoPattern
	ErrConjectured = errors.New("the pattern is only conjectured")
)

// findPatternProblem returns why a method cannot take a sum from the current pattern, or nil.
func (g *Game) findPatternProblem(method solver.MethodName, bound *big.Int) error {
	p := g.Pattern()
	switch {
	case p == nil:
		return errors.New("there is no proved pattern yet")
	case p.Status == solver.PatternNone:
		return ErrNoPattern
	case method == solver.MethodAutomaton && p.DFA() == nil:
		return errors.New("the pattern is a period")
	case method == solver.MethodPeriod && p.DFA() != nil:
		return errors.New("the pattern is an automaton")
	}
	if err := g.engine.checkPatternSum(p, bound); err != nil {
		return err
	}
	if !p.IsProved() && method != solver.MethodConjecture {
		return fmt.Errorf("%w (%s)", ErrConjectured, p.Reason)
	}
	return nil
}

// FindSlowLines returns the lines that the table of two or three heaps must try move by move to reach a bound.
func (g *Game) FindSlowLines(bound *big.Int) []*rulebook.Line {
	if g.rules.HeapCount == 1 || !g.isInTable(bound) {
		return nil
	}
	return sweep.FindSlowLines(g.rules, bound.Int64())
}
