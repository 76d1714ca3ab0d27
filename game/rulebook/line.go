package rulebook

import (
	"fmt"
	"slices"
)

// A Line is a statement that gives moves, or the condition of only, count or guess.
type Line struct {
	Number int    // of the line of text that it stands on, from 1
	Text   string // as it was typed
	// Amounts holds the amount taken from each heap. For leave, that is the heap less the size.
	Amounts       []*Expr
	IsSplit       bool        // The line is a split of the one heap x, and Amounts holds the sizes of the two parts.
	Condition     *Expr       // nil if there is no condition
	Uses          VariableSet // the variables in the amounts and the condition
	NonEmptyHeaps VariableSet // the heaps that must not be empty, or the line takes nothing
	Cost          int         // as [Expr.Cost], of the amounts and the condition
	// Variants holds the lines whose union are the moves of the statement: one for each member of a set, each
	// move of an octal code, and each order of the heaps that the game allows. Engines read only these.
	Variants []*Line

	// counterLimits holds an upper bound on n and on m in terms of the heaps, or nil if a growing amount bounds it.
	counterLimits [2]*Expr
	// variantCount is, in a variant, the number of variants of its statement. They share a budget for their linear forms.
	variantCount int
}

// Name names the line for a message, as in: line 2, "take n, n".
func (l *Line) Name() string { return fmt.Sprintf("line %d, %q", l.Number, l.Text) }

// With returns a copy of the line with other amounts and another condition, and without variants.
// Its moves can be enumerated only if they are among those of l.
func (l *Line) With(amounts []*Expr, condition *Expr) *Line {
	line := *l
	line.Amounts, line.Condition, line.Variants = amounts, condition, nil
	line.Uses, line.Cost = 0, len(amounts)
	for _, e := range append(slices.Clip(amounts), condition) {
		if e != nil {
			line.Uses |= e.Uses
			line.Cost += e.Cost
		}
	}
	return &line
}

// PermuteHeaps returns a move with the heaps in this order, and without variants.
func (l *Line) PermuteHeaps(order Permutation) *Line {
	amounts := slices.Clone(l.Amounts)
	var nonEmptyHeaps VariableSet
	for i, amount := range l.Amounts {
		amounts[order[i]] = amount.PermuteHeaps(order)
		nonEmptyHeaps |= l.NonEmptyHeaps >> i & 1 << order[i]
	}
	line := l.With(amounts, l.Condition.PermuteHeaps(order))
	line.NonEmptyHeaps = nonEmptyHeaps
	for i, limit := range l.counterLimits {
		line.counterLimits[i] = limit.PermuteHeaps(order)
	}
	return line
}

func (l *Line) equals(other *Line) bool {
	return l.Condition.equals(other.Condition) && slices.EqualFunc(l.Amounts, other.Amounts, (*Expr).equals)
}

// getHeapOf returns the heap that bounds the amount with this index.
func (l *Line) getHeapOf(index int) int {
	if l.IsSplit {
		return X
	}
	return index
}

// JoinConditions returns the condition that all these lines of only, count or guess hold, or nil if there are none.
func JoinConditions(lines []*Line) (condition *Expr) {
	for _, line := range lines {
		condition = And(condition, line.Condition)
	}
	return condition
}
