package prover

import (
	"fmt"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/solver/automaton"
)

// A LineError says why the prover cannot compile a line.
type LineError struct {
	Line *rulebook.Line
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("%s, is not linear: %v", e.Line.Name(), e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// HeapTracks returns the tracks of a set of positions: 0 to heapCount − 1.
func HeapTracks(heapCount int) []int { return []int{0, 1, 2}[:heapCount:heapCount] }

var typedOrder = rulebook.Permutation{rulebook.X, rulebook.Y, rulebook.Z}

// CompileCondition returns the sizes at which a condition holds, over [HeapTracks]. A nil condition always holds.
// The error is the builder's, or says why the condition is not linear.
func CompileCondition(b *automaton.Builder, condition *rulebook.Expr, heapCount int) (*automaton.DFA, error) {
	conjunctions, err := linearizeLine(&rulebook.Line{Condition: condition}, typedOrder)
	if err != nil {
		return nil, err
	}
	return newCompiler(b).compileUnion(conjunctions, HeapTracks(heapCount)...), b.Err()
}

// CompileLines returns the sizes at which all these lines of only, count or guess hold, in one of some orders of
// the heaps. The error is the builder's, or a [*LineError], also for a line that the numeration cannot express.
func CompileLines(b *automaton.Builder, lines []*rulebook.Line, heapCount int, orders ...rulebook.Permutation) (*automaton.DFA, error) {
	if orders == nil {
		orders = []rulebook.Permutation{typedOrder}
	}
	var conjunctions []*conjunction
	err := blameLine(lines, func(prefix *rulebook.Line) (err error) {
		if conjunctions, err = linearizeLine(prefix, orders...); err == nil && !areRegularIn(conjunctions, b.Numeration()) {
			return fmt.Errorf("it has a xor or a power that the pattern's numeration, %s, cannot express", b.Numeration().Name())
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return newCompiler(b).compileUnion(conjunctions, HeapTracks(heapCount)...), b.Err()
}

// blameLine calls try with the conjunction of some lines. If that fails, it returns a [*LineError] for the shortest prefix that does.
func blameLine(lines []*rulebook.Line, try func(prefix *rulebook.Line) error) error {
	if try(&rulebook.Line{Condition: rulebook.JoinConditions(lines)}) == nil {
		return nil
	}
	for i := 0; ; i++ {
		if err := try(&rulebook.Line{Condition: rulebook.JoinConditions(lines[:i+1])}); err != nil {
			return &LineError{lines[i], err}
		}
	}
}

// linearizeLine returns the conjunctions whose union is a variant of a move, or a condition in one of some orders.
func linearizeLine(line *rulebook.Line, orders ...rulebook.Permutation) (conjunctions []*conjunction, err error) {
	form, err := line.LinearForm()
	if err != nil {
		return nil, err
	}
	for _, order := range orders {
		for _, source := range form.Cases {
			c, err := newConjunction(form, source, order)
			if err != nil {
				return nil, err
			}
			conjunctions = append(conjunctions, c)
		}
	}
	return conjunctions, nil
}

func areRegularIn(conjunctions []*conjunction, numeration *automaton.Numeration) bool {
	return !slices.ContainsFunc(conjunctions, func(c *conjunction) bool { return !c.isRegularIn(numeration) })
}
