// This file checks the statements against each other: the number of heaps, the variables
// in scope, and the statements that apply only to one heap or only to several.

package rulebook

import (
	"slices"
)

// getHeapCount returns the number of heaps that a move applies to.
func (s *statement) getHeapCount() int {
	if s.keyword == "split" || s.keyword == "octal" {
		return 1
	}
	return len(s.operands)
}

// checkStatements returns the game's number of heaps.
func checkStatements(statements []*statement) (heapCount int) {
	firstMove := slices.IndexFunc(statements, (*statement).isMove)
	if firstMove < 0 {
		panic(&Error{Reason: "the rules have no move: expected a line such as take n, 0"})
	}
	for _, s := range statements {
		if s.isMove() {
			s.checkOperands(statements[firstMove])
		}
	}
	heapCount = statements[firstMove].getHeapCount()
	for i, s := range statements {
		s.checkScope(heapCount)
		s.checkApplicable(heapCount)
		s.checkUnique(statements[:i])
	}
	return heapCount
}

// checkOperands checks the number of operands of a move, and those that are constant.
func (s *statement) checkOperands(firstMove *statement) {
	whole, expectedCount := s.getFullSpan(), firstMove.getHeapCount()
	if s.operands != nil {
		whole.end = s.getOperandSpan().end
	}
	advice := "Give each move a line of its own"
	if !slices.ContainsFunc(s.operands, func(e spannedExpr) bool { return e.Op != OpNumber || e.Value <= 0 }) && len(s.operands) > 1 {
		advice = "For a choice of amounts on one heap, write " + s.keyword + " {" + s.getText(s.getOperandSpan()) + "}"
	}
	switch count := s.getHeapCount(); {
	case s.keyword == "split" && len(s.operands) != 2:
		s.errorf(whole, "expected the sizes of two parts, as in split n, x - n")
	case count > 3:
		s.errorf(whole, "expected an amount for each of one, two or three heaps, not %d. %s", count, advice)
	case count == expectedCount:
	case expectedCount == 1:
		s.errorf(whole, "expected one amount, since line %d is a move on one heap. %s", firstMove.lineNumber, advice)
	case count != len(s.operands):
		s.errorf(whole, "%s is for a game on one heap, but line %d has amounts for %d", s.keyword, firstMove.lineNumber, expectedCount)
	default:
		s.errorf(whole, "expected %d amounts, one for each heap, as on line %d. Take 0 from a heap that stays as it is", expectedCount, firstMove.lineNumber)
	}
	for _, operand := range s.operands {
		s.checkRangeNotation(operand)
		if value, isConstant := evaluateConstant(operand.Expr); isConstant && value < 0 || operand.Op == OpSet && operand.Members[0] < 0 {
			s.errorNegative(operand)
		}
	}
}

func (s *statement) errorNegative(operand spannedExpr) {
	if s.keyword == "take" {
		s.errorf(operand.span, "a negative amount would make a heap grow, and no heap may grow. Write the number that is taken, 0 or more")
	}
	s.errorf(operand.span, "expected the size that is left, which cannot be negative. For an amount that is taken, write take")
}

// checkScope checks that a statement uses only the game's heaps, and counters only in a move.
func (s *statement) checkScope(heapCount int) {
	if s.keyword == "heaps" || s.keyword == "modulo" {
		return
	}
	for index := heapCount; index < VariableCount; index++ {
		switch at, found := s.findToken(getVariableName(index)); {
		case !found:
		case index <= Z && heapCount == 1:
			s.errorf(at, "each move has one amount, so the rules speak of one heap at a time: expected x")
		case index <= Z:
			s.errorf(at, "this game has two heaps, so expected x or y. For a third, give every move three amounts")
		case s.keyword == "count":
			s.errorf(at, "the bound N is not part of the rules, and its field already bounds each heap. For another limit write a number, "+
				"as in count x <= 100. Here %s would be a counter, and a counter belongs to a move", s.getText(at))
		case !s.isMove():
			s.errorf(at, "a counter belongs to a move, so expected a heap here: x, y or z. The field N already bounds each heap")
		}
	}
	s.checkBoundAsCounter()
}

// checkBoundAsCounter rejects take n, 0 if x <= N, where a capital that no amount has is meant as the bound.
func (s *statement) checkBoundAsCounter() {
	for i := range s.condition.end {
		switch at := (span{i, i + 1}); {
		case s.getText(at) != "N":
		case i < s.condition.first:
			return
		default:
			s.errorf(at, "N would be the counter n, since case does not matter. The bound N is not part of the rules, and its field already bounds each heap")
		}
	}
}

// checkApplicable rejects the statements that do not apply to this number of heaps.
func (s *statement) checkApplicable(heapCount int) {
	switch {
	case s.keyword == "heaps" && heapCount > 1:
		s.errorf(s.getFullSpan(), "heaps is for rules on one heap, with one amount in each move. These moves already have an amount for each of %d heaps", heapCount)
	case s.keyword == "any" && heapCount == 1:
		s.errorf(s.getFullSpan(), "any order is for moves with two or three amounts. For several heaps of this game, write heaps 3, or heaps 3 unordered")
	}
}

// checkUnique rejects a second heaps, modulo or guess.
func (s *statement) checkUnique(earlier []*statement) {
	advice := map[string]string{"heaps": "Keep one", "modulo": "Keep one", "guess": `Join the conditions with "and" or "or"`}[s.keyword]
	for _, other := range earlier {
		if advice != "" && other.keyword == s.keyword {
			s.errorf(s.getFullSpan(), "the rules can have only one %s statement, and line %d has one. %s", s.keyword, other.lineNumber, advice)
		}
	}
}

// checkMisere rejects misère play of a game on one heap that can have several heaps in play.
func (s *statement) checkMisere(r *Rules) {
	const reason = "the Sprague–Grundy theorem does not hold in misère play, so misere needs a single heap, but "
	if r.SumHeapCount > 1 {
		s.errorf(s.getFullSpan(), reason+"the sum is over positions of %d heaps", r.SumHeapCount)
	}
	for _, line := range r.Lines {
		if slices.ContainsFunc(line.Variants, (*Line).canLeaveTwoHeaps) {
			s.errorf(s.getFullSpan(), reason+"%s, can leave two", line.Name())
		}
	}
}

// canLeaveTwoHeaps reports whether a variant is a split, and is not shown to have an empty part always.
func (l *Line) canLeaveTwoHeaps() bool {
	if !l.IsSplit {
		return false
	}
	nonEmpty := *l
	nonEmpty.Condition = And(l.Condition, newLess(newNumber(0), l.Amounts[0]), newLess(newNumber(0), l.Amounts[1]))
	return nonEmpty.isSatisfiable()
}
