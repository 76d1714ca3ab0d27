// This file lowers checked statements to lines, which is all that the engines see. The sizes of leave
// become amounts, and sets, octal codes and any order become variants.

package rulebook

import (
	"slices"
	"strings"

	"coldmap/game/spell"
)

// lower returns the rules that some statements describe.
func lower(statements []*statement, heapCount int) *Rules {
	r := &Rules{HeapCount: heapCount, SumHeapCount: 1}
	for _, s := range statements {
		switch s.keyword {
		case "only":
			r.Only = append(r.Only, s.newLine(nil, s.condition.Expr))
		case "count":
			r.Count = append(r.Count, s.newLine(nil, s.condition.Expr))
		case "guess":
			r.Guess = append(r.Guess, s.newLine(nil, s.condition.Expr))
		case "any":
			r.AnyOrder = true
		case "misere":
			r.Misere = true
		case "heaps":
			r.SumHeapCount, r.Unordered = int(s.constant), s.isUnordered
		case "modulo":
			r.Modulus = s.constant
		}
	}
	searchMeter := Budget(searchBudget)
	for _, s := range statements {
		switch {
		case s.keyword == "octal":
			r.Lines = append(r.Lines, s.lowerOctal())
		case s.isMove():
			r.Lines = append(r.Lines, s.lowerMove(r, searchMeter))
		}
	}
	if i := slices.IndexFunc(statements, func(s *statement) bool { return s.keyword == "misere" }); i >= 0 {
		statements[i].checkMisere(r)
	}
	return r
}

func (s *statement) newLine(amounts []*Expr, condition *Expr) *Line {
	line := Line{Number: s.lineNumber, Text: s.getText(s.getFullSpan()), IsSplit: s.keyword == "split"}
	return line.With(amounts, condition)
}

func (s *statement) lowerMove(r *Rules, searchMeter Meter) *Line {
	operands, condition := s.limitCombinations()
	amounts := operands
	if s.keyword == "leave" {
		amounts = nil
		for heap, size := range operands {
			amounts = append(amounts, sizeToAmount(heap, size))
		}
	}
	line := s.newLine(amounts, condition)
	line.NonEmptyHeaps = line.findNonEmptyHeaps()
	s.checkNoHeapGrows(r, line, operands, searchMeter)
	s.boundCounters(line, operands)
	var distinct []*Line
	for _, order := range r.Permutations() {
		if permuted := line.PermuteHeaps(order); !slices.ContainsFunc(distinct, permuted.equals) {
			distinct = append(distinct, permuted)
			line.Variants = append(line.Variants, permuted.expandSets()...)
		}
	}
	for _, variant := range line.Variants {
		variant.variantCount = len(line.Variants)
	}
	return line
}

// maxCombinationCount is the most variants that the sets of a line give while it has an unused counter. A single set with no condition is exempt.
const maxCombinationCount = 64

// limitCombinations returns the operands and the condition of a move. While its sets have too many
// combinations, it replaces the largest by an unused counter, and adds the condition n in {…}.
func (s *statement) limitCombinations() (operands []*Expr, condition *Expr) {
	for _, operand := range s.operands {
		operands = append(operands, operand.Expr)
	}
	condition = s.condition.Expr
	for {
		combinationCount, largest := 1, 0
		for i, operand := range operands {
			combinationCount *= max(len(operand.Members), 1)
			if len(operand.Members) > len(operands[largest].Members) {
				largest = i
			}
		}
		uses := s.newLine(operands, condition).Uses
		counter := N + int(boolToInt(uses.Has(N)))
		switch isSingleSet := combinationCount == len(operands[largest].Members) && condition == nil; {
		case isSingleSet, combinationCount <= maxCombinationCount, uses.Has(counter) && combinationCount <= MaxSetSize:
			return operands, condition
		case uses.Has(counter):
			s.errorf(s.getOperandSpan(), "beside its counters, the sets of a line may have at most %s", spell.Plural(MaxSetSize, "combination"))
		}
		condition = And(newMembershipTest(newVariable(counter), operands[largest].Members), condition)
		operands[largest] = newVariable(counter)
	}
}

// sizeToAmount returns the amount that a move takes from a heap if it leaves this size.
// It cancels the heap where it can, so that the amounts of leave x - 1, y are constant.
func sizeToAmount(heap int, size *Expr) *Expr {
	switch {
	case size.isVariable(heap):
		return newNumber(0)
	case size.Op == OpSubtract && size.A.isVariable(heap):
		return size.B
	}
	return newOperation(OpSubtract, newVariable(heap), size)
}

// expandSets returns a line for each combination of the members of the sets among the amounts.
func (l *Line) expandSets() []*Line {
	for i, amount := range l.Amounts {
		var lines []*Line
		for _, alternative := range amount.expandSet() {
			amounts := slices.Clone(l.Amounts)
			amounts[i] = alternative
			lines = append(lines, l.With(amounts, l.Condition).expandSets()...)
		}
		if lines != nil {
			return lines
		}
	}
	return []*Line{l}
}

// expandSet returns an amount for each member of the set in {…} or x − {…}, and nothing for any other amount.
func (e *Expr) expandSet() (amounts []*Expr) {
	if e.Op == OpSubtract && e.B.Op == OpSet {
		for _, size := range e.B.expandSet() {
			amounts = append(amounts, newOperation(OpSubtract, e.A, size))
		}
	}
	for _, member := range e.Members {
		amounts = append(amounts, newNumber(member))
	}
	return amounts
}

// lowerOctal returns a line with up to two variants for each digit of an octal code.
func (s *statement) lowerOctal() *Line {
	line := s.newLine(nil, nil)
	x, n, zero := newVariable(X), newVariable(N), newNumber(0)
	for i, digit := range []byte(strings.TrimRight(s.octalDigits, "0")) {
		amount := newNumber(int64(i))
		if conditions := [4]*Expr{1: newOperation(OpEqual, x, amount), 2: newLess(amount, x)}; digit&3 != 0 {
			line.Variants = append(line.Variants, s.newLine([]*Expr{amount}, conditions[digit&3]))
		}
		if digit&4 != 0 {
			rest := newOperation(OpSubtract, newOperation(OpSubtract, x, amount), n)
			split := s.newLine([]*Expr{n, rest}, And(newLess(zero, n), newLess(zero, rest)))
			split.IsSplit = true
			line.Variants = append(line.Variants, split)
		}
	}
	for _, variant := range line.Variants {
		line.Uses |= variant.Uses
		line.Cost += variant.Cost
	}
	return line
}
