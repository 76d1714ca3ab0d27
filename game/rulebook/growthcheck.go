// This file rejects the lines that are meant to add stones to a heap. Such a move is not
// a move of the game, and to drop it in silence would answer for another game.

package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"coldmap/game"
)

// searchBudget limits the work of all the searches for a witness in one text, to about 10 ms.
const searchBudget = 4_000_000

// checkNoHeapGrows checks a move, whose operands are its amounts or sizes as typed.
func (s *statement) checkNoHeapGrows(r *Rules, line *Line, operands []*Expr, meter Meter) {
	switch s.keyword {
	case "take":
		s.checkTake(line)
	case "leave":
		s.checkLeave(r, line, operands, meter)
	default:
		s.checkSplit(r, line, meter)
	}
}

// checkTake rejects take n, -n, whose one amount is never positive. Otherwise a negative amount is no move.
func (s *statement) checkTake(line *Line) {
	var adds, takes bool
	for _, amount := range line.Amounts {
		values, _ := amount.Interval(&naturals)
		adds = adds || values.Min < 0 && values.Max <= 0
		takes = takes || values.Max > 0
	}
	if adds && takes {
		s.errorf(s.getOperandSpan(), "stones cannot move between heaps, since no heap may grow. Take 0 or more from each")
	}
}

// checkLeave rejects a line by which one heap would grow while another falls, and a line by which heaps could only grow.
func (s *statement) checkLeave(r *Rules, line *Line, sizes []*Expr, meter Meter) {
	needsFall := line.isSatisfiable()
	var witness string
	var fixes []string
	for heap, size := range sizes {
		limit := newLessEqual(size, newVariable(heap))
		isExplicit := func(c *Expr) bool { return c.equals(limit) || c.equals(newLess(limit.A, limit.B)) }
		if getLowerBound(line.Amounts[heap]) >= 0 || slices.ContainsFunc(line.Condition.Conjuncts(), isExplicit) {
			continue
		}
		from, to, err := findGrowth(r, line.With(sizes, line.Condition), heap, needsFall, meter)
		if from == to && err == nil {
			continue
		}
		if from != to && witness == "" {
			witness = fmt.Sprintf("%v to %v, so that %s grows", from, to, getVariableName(heap))
		}
		fixes = append(fixes, s.getText(s.operands[heap].span)+" <= "+getVariableName(heap))
	}
	switch {
	case fixes == nil:
	case witness == "":
		s.errorf(s.getOperandSpan(), "heaps cannot grow here, and it takes too long to see whether one would. To rule that out, %s", s.formatFix(fixes))
	case needsFall:
		s.errorf(s.getOperandSpan(), "this would lead from %s. Heaps cannot grow here, and stones cannot move between heaps. To leave such moves out, %s", witness, s.formatFix(fixes))
	default:
		s.errorf(s.getOperandSpan(), "this would lead from %s. Heaps cannot grow here, and the condition %s, which would rule that out, leaves the line no move",
			witness, strings.Join(fixes, " and "))
	}
}

// findGrowth searches a line whose Amounts are sizes for a move between two positions by which a heap grows
// and, if needsFall is set, another falls. If there is none, then from equals to.
func findGrowth(r *Rules, line *Line, heap int, needsFall bool, meter Meter) (from, to game.Position, err error) {
	for _, expanded := range line.expandSets() {
		sizes := expanded.Amounts
		var heaps, falls, nonNegative []*Expr
		for i, size := range sizes {
			heaps = append(heaps, newVariable(i))
			nonNegative = append(nonNegative, newLessEqual(newNumber(0), size))
			if i != heap && !size.isVariable(i) {
				falls = append(falls, newLess(size, heaps[i]))
			}
		}
		if !needsFall {
			falls = nil
		} else if falls == nil {
			continue
		}
		condition := And(newLess(heaps[heap], sizes[heap]), line.Condition, r.newPositionTest(heaps), r.newPositionTest(sizes), joinOperands(OpOr, falls...), And(nonNegative...))
		values, found, err := findWitness(condition, r.HeapCount, meter)
		if found {
			return game.Of(values[:r.HeapCount]...), game.Of(evaluateAll(sizes, &values)...), nil
		}
		if err != nil {
			return from, to, err
		}
	}
	return from, to, nil
}

// newPositionTest returns the condition that some sizes are a position, or nil if all are.
func (r *Rules) newPositionTest(sizes []*Expr) *Expr {
	var alternatives []*Expr
	for _, order := range r.Permutations() {
		alternatives = append(alternatives, JoinConditions(r.Only).PermuteHeaps(order).substituteHeaps(sizes))
	}
	return joinOperands(OpOr, alternatives...)
}

// checkSplit rejects a split that never keeps to its bounds. It also rejects one that keeps each part
// below x by itself, as split n, m if n < x and m < x does, but whose parts can add up to more than x.
func (s *statement) checkSplit(r *Rules, line *Line, meter Meter) {
	const bounds = "each part must be below x, and together they must be at most x"
	if !line.isSatisfiable() {
		s.errorf(s.getOperandSpan(), "this never gives a move, since %s", bounds)
	}
	x, a, b := newVariable(X), line.Amounts[0], line.Amounts[1]
	isTyped := And(line.Condition, newLessEqual(newNumber(0), a), newLessEqual(newNumber(0), b))
	if (&Line{Condition: And(isTyped, newOperation(OpOr, newLess(x, a), newLess(x, b)))}).isSatisfiable() {
		return
	}
	exceeds := And(isTyped, newLess(a, x), newLess(b, x), newLess(x, newOperation(OpAdd, a, b)), r.newPositionTest([]*Expr{x}))
	if values, found, _ := findWitness(exceeds, 1, meter); found {
		s.errorf(s.getOperandSpan(), "this would split %d into %v, but %s. To leave such moves out, %s", values[X], game.Of(evaluateAll(line.Amounts, &values)...), bounds,
			s.formatFix([]string{newLessEqual(newOperation(OpAdd, a, b), x).String()}))
	}
}

// formatFix returns advice to add some conditions to a move.
func (s *statement) formatFix(conditions []string) string {
	if slices.ContainsFunc(conditions, func(condition string) bool { return strings.Contains(condition, "{") }) {
		return "write a counter in place of the set, with a condition such as n in {1, 3} and n <= x"
	}
	if s.condition.Expr != nil {
		existing := s.getText(s.condition.span)
		if s.condition.Op == OpOr && !s.condition.isBracketed {
			existing = "(" + existing + ")"
		}
		conditions = append([]string{existing}, conditions...)
	}
	return "write " + s.getText(span{0, s.getOperandSpan().end}) + " if " + strings.Join(conditions, " and ")
}

func evaluateAll(terms []*Expr, values *Values) (results []int64) {
	for _, term := range terms {
		value, _ := term.Evaluate(values)
		results = append(results, value)
	}
	return results
}
