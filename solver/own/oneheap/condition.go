package oneheap

import (
	"cmp"
	"errors"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
	"coldmap/game/sorting"
)

// A sizeSet is the set of all sizes that satisfy a linear condition. On each residue class it is a union of spans.
type sizeSet struct {
	scope *heapScope
	cases [][]inequality
}

var errNotPeriodic = errors.New("it does not repeat within a few million sizes")

// newSizeSet returns the set where all the lines of only, count or guess hold.
func newSizeSet(lines []*rulebook.Line) (*sizeSet, error) {
	form, err := rulebook.LinearizeCondition(rulebook.JoinConditions(lines))
	if err != nil {
		return nil, err
	}
	s := &sizeSet{scope: newHeapScope(form)}
	for _, c := range form.Cases {
		inequalities, ok := s.scope.compileConstraints(c.Constraints, linear.MaxVariableCount-1)
		if !ok {
			return nil, errNotPeriodic
		}
		s.cases = append(s.cases, inequalities)
	}
	return s, nil
}

// newPeriodicSet is like [newSizeSet], and also returns the least multiple of period that is a modulus of the set.
func newPeriodicSet(lines []*rulebook.Line, period int64) (set *sizeSet, modulus int64, err error) {
	if set, err = newSizeSet(lines); err != nil {
		return nil, 0, err
	}
	if modulus = lcm(max(period, 1), set.scope.modulus); modulus > maxModulus {
		return nil, 0, errNotPeriodic
	}
	return set, modulus, nil
}

// appendSpans appends the disjoint spans of q for which start + modulus·q is in the set, in ascending order.
// start + modulus must not exceed maxSample.
func (s *sizeSet) appendSpans(spans []linear.Span, start, modulus int64) []linear.Span {
	var first, second point
	s.scope.assign(&first, start)
	s.scope.assign(&second, start+modulus)
	for _, inequalities := range s.cases {
		solutions := naturals
		for i := range inequalities {
			value := inequalities[i].rest.evaluate(&first)
			solutions = solutions.Restrict(inequalities[i].rest.evaluate(&second)-value, value)
		}
		if !solutions.IsEmpty() {
			spans = append(spans, solutions)
		}
	}
	sorting.Stable(spans, func(a, b linear.Span) int { return cmp.Compare(a.Low, b.Low) })
	return spans
}

// getCost returns the work of one call of appendSpans.
func (s *sizeSet) getCost() int { return 20 + 6*len(s.cases) }

// findFirstMismatch returns the least natural number whose membership in the spans is not isMember.
func findFirstMismatch(spans []linear.Span, isMember bool) (q int64, found bool) {
	for _, s := range spans {
		switch {
		case !isMember:
			return s.Low, true
		case s.Low > q:
			return q, true
		case s.High == naturals.High:
			return 0, false
		}
		q = s.High + 1
	}
	return q, isMember
}
