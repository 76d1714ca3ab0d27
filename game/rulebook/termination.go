// This file checks that every counter of a line is bounded, so that a position has finitely many moves to try.
//
// A counter is bounded if some amount grows with it, since that amount must in the end pass its heap.
// That test is syntactic, and covers nonlinear terms. It is also bounded if the linear form has an
// upper bound on it in terms of the heaps. The line then keeps that bound, to end its enumeration.

package rulebook

import (
	"slices"
	"strings"

	"coldmap/game/rulebook/linear"
)

// checkBudget is the linearizer's budget in a check, which runs at each key press.
const checkBudget = linearizerBudget / 32

// isSatisfiable returns false only if a line gives no move, or if a condition never holds.
func (l *Line) isSatisfiable() bool {
	return linearize(l, checkBudget/8).Cases != nil
}

// boundCounters sets the counter limits of a line, or raises an error. The operands are its amounts or sizes as typed.
func (s *statement) boundCounters(line *Line, operands []*Expr) {
	var form *LinearForm
	for counter := N; counter <= M; counter++ {
		analysis := growthAnalysis{counter, line.NonEmptyHeaps}
		if !line.Uses.Has(counter) || slices.ContainsFunc(slices.Concat(operands, line.Amounts), analysis.grows) {
			continue
		}
		if form == nil {
			form = &linearize(line, checkBudget).LinearForm
		}
		if form.Cases == nil {
			s.errorf(s.getFullSpan(), "this never gives a move: a move takes something, and from 0 to the whole of each heap")
		}
		if line.counterLimits[counter-N] = form.findCounterLimit(counter); line.counterLimits[counter-N] == nil {
			at, _ := s.findToken(getVariableName(counter))
			const reason = "nothing bounds the counter #. Some amount or size must grow with it, as #, 2# + 1, #^2 and 2^# do, or a condition such as # <= x must limit it"
			s.errorf(at, "%s", strings.ReplaceAll(reason, "#", getVariableName(counter)))
		}
	}
}

// findCounterLimit returns an upper bound on a counter in all cases, in terms of the heaps, or nil if it finds none.
func (f *LinearForm) findCounterLimit(counter int) *Expr {
	var limit linear.Expr
	for _, c := range f.Cases {
		polyhedron, _ := f.Polyhedron(c)
		bound, found := findUpperBound(polyhedron.Constraints, counter)
		if !found {
			return nil
		}
		for heap := X; heap <= Z; heap++ {
			limit.Coefficients[heap] = max(limit.Coefficients[heap], bound.Coefficients[heap])
		}
		limit.Constant = max(limit.Constant, bound.Constant)
	}
	sum := newNumber(limit.Constant)
	for heap, coefficient := range limit.Coefficients[:Z+1] {
		if coefficient > 0 {
			sum = newOperation(OpAdd, sum, newOperation(OpMultiply, newNumber(coefficient), newVariable(heap)))
		}
	}
	return sum
}

// findUpperBound projects a system onto the heaps and a counter, and returns the bound on that counter that grows the least.
func findUpperBound(system linear.System, counter int) (best linear.Expr, found bool) {
	for variable := N; variable < linear.MaxVariableCount; variable++ {
		if variable != counter {
			system = system.And(linear.NonNegative(linear.Variable(variable))).Eliminate(variable)
		}
	}
	getRank := func(e linear.Expr) []int64 { return []int64{slices.Max(e.Coefficients[:]), e.Constant} }
	for _, c := range system {
		if c.IsEquality && c.Coefficients[counter] > 0 {
			c.Expr = c.Negate()
		}
		divisor := -c.Coefficients[counter]
		if divisor <= 0 {
			continue
		}
		bound := linear.Constant(max(c.Constant, 0) / divisor)
		for heap, coefficient := range c.Coefficients[:Z+1] {
			if coefficient > 0 {
				bound.Coefficients[heap] = coefficient/divisor + boolToInt(coefficient%divisor != 0)
				bound.Constant = max(bound.Constant, c.Constant/divisor+boolToInt(c.Constant%divisor > 0))
			}
		}
		if !found || slices.Compare(getRank(bound), getRank(best)) < 0 {
			best, found = bound, true
		}
	}
	return best, found
}

// A growthAnalysis finds the terms that tend to infinity with one counter. docs/your-game.md lists them.
type growthAnalysis struct {
	counter       int
	nonEmptyHeaps VariableSet // the heaps that are at least 1 wherever the line takes anything
}

func (g growthAnalysis) grows(e *Expr) bool {
	if !e.Uses.Has(g.counter) {
		return false
	}
	switch e.Op {
	case OpVariable:
		return true
	case OpAdd:
		return isBoundedBelow(e.B) && g.grows(e.A) || isBoundedBelow(e.A) && g.grows(e.B)
	case OpSubtract:
		return e.B.Uses == 0 && g.grows(e.A)
	case OpMultiply:
		return g.productGrows(e.A, e.B)
	case OpDivide:
		return isConstantAtLeast(1, e.B) && g.grows(e.A)
	case OpPower:
		if isConstantAtLeast(2, e.A) {
			return g.grows(e.B)
		}
		return isConstantAtLeast(1, e.B) && getLowerBound(e.A) >= 0 && g.grows(e.A)
	}
	return false
}

func (g growthAnalysis) productGrows(a, b *Expr) bool {
	growsA, growsB := g.grows(a), g.grows(b)
	if growsA && isConstantAtLeast(1, b) || growsB && isConstantAtLeast(1, a) {
		return true
	}
	return min(getLowerBound(a), getLowerBound(b)) >= 0 && (growsA && growsB || growsA && g.isPositive(b) || growsB && g.isPositive(a))
}

// isPositive reports whether a factor is at least 1 wherever the line takes anything.
func (g growthAnalysis) isPositive(e *Expr) bool {
	return e.Op == OpVariable && g.nonEmptyHeaps.Has(int(e.Value)) || e.Op == OpMultiply && g.isPositive(e.A) && g.isPositive(e.B) || getLowerBound(e) >= 1
}

func getLowerBound(e *Expr) int64 {
	values, _ := e.Interval(&naturals)
	return values.Min
}

func isBoundedBelow(e *Expr) bool { return e.Uses == 0 || getLowerBound(e) >= 0 }

func isConstantAtLeast(minimum int64, e *Expr) bool {
	return e.Uses == 0 && getLowerBound(e) >= minimum
}

// findNonEmptyHeaps returns the heaps such that the line takes nothing wherever one of them is 0.
func (l *Line) findNonEmptyHeaps() (heaps VariableSet) {
	if l.IsSplit {
		return 1 << X
	}
	for heap := range l.Amounts {
		variables := naturals
		variables[heap].Max = 0
		canBeNonZero := func(amount *Expr) bool {
			values, _ := amount.Interval(&variables)
			return values != Interval{}
		}
		if !slices.ContainsFunc(l.Amounts, canBeNonZero) {
			heaps |= 1 << heap
		}
	}
	return heaps
}
