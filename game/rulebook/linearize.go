// This file computes the linear form by symbolic execution. It follows the evaluator from left to right
// with a guard, which is the system of constraints under which it has reached a node. An operation
// that branches, such as min or a comparison, extends the guard each way, and an infeasible guard
// ends its path. So does an undefined value. For min(x, y) - n, the pieces are
//
//	x ≤ y: x − n        x > y: y − n
//
// A term that is not linear records the error, and continues as an unknown value with which every
// comparison goes both ways. That gives the relaxation.

package rulebook

import (
	"slices"

	"coldmap/game/rulebook/linear"
)

const (
	// maxCaseCount limits the pieces of any one term. It leaves room for the runs inside and outside a set of MaxSetSize members.
	maxCaseCount = 2048
	// linearizerBudget limits the total cost of feasibility tests, each of which costs the square of its constraint count.
	linearizerBudget = 1 << 20
	// minLinearizerBudget is the least budget that a variant gets, however many its statement has.
	minLinearizerBudget = 1 << 11
)

const (
	reasonTooManyCases = "has too many cases"
	reasonOverflow     = "has a constant that does not fit in 64 bits"
)

// A piece is the value of a term under a guard. That of a condition is the constant 0 or 1.
type piece struct {
	guard     linear.System
	value     linear.Expr
	isUnknown bool
}

// anyTruthValue asks [linearizer.visitCondition] for the pieces of both truth values.
const anyTruthValue = -1

type linearizer struct {
	LinearForm
	budget int
	term   *Expr // the node whose operation is being applied
	err    *NonlinearError
}

// linearize computes the relaxation of a line, which is its linear form if the result's err is nil.
func linearize(l *Line, budget int) *linearizer {
	z := &linearizer{budget: budget}
	cases := []Case{{}}
	if l.Condition != nil {
		cases = nil
		for _, p := range z.visitCondition(l.Condition, nil, 1) {
			cases = append(cases, Case{Constraints: p.guard})
		}
	}
	for _, amount := range l.Amounts {
		cases = z.addAmount(cases, amount)
	}
	for _, c := range cases {
		for _, guard := range z.assume(c.Constraints, z.getMoveBounds(l, c)...) {
			result := z.newCase(guard, c.Amounts...)
			result.Unknown = c.Unknown
			z.Cases = append(z.Cases, result)
		}
	}
	return z
}

// simplifyCases removes the redundant constraints of the cases, as far as the budget lasts, and returns the form.
func (z *linearizer) simplifyCases() *LinearForm {
	for i, c := range z.Cases {
		if cost := len(c.Constraints) * len(c.Constraints) * len(c.Constraints); cost <= z.budget {
			z.budget -= cost
			z.Cases[i] = z.newCase(c.Constraints.Simplify(), c.Amounts...)
			z.Cases[i].Unknown = c.Unknown
		}
	}
	return &z.LinearForm
}

// addAmount splits each case by the pieces of one more amount.
func (z *linearizer) addAmount(cases []Case, amount *Expr) (result []Case) {
	for _, c := range cases {
		pieces := z.visitNumber(amount, c.Constraints)
		if len(pieces) > 1 && len(result)+len(pieces) > maxCaseCount {
			z.term = amount
			pieces = z.fail(c.Constraints, reasonTooManyCases)
		}
		for _, p := range pieces {
			unknown := c.Unknown | VariableSet(boolToInt(p.isUnknown))<<len(c.Amounts)
			result = append(result, Case{Constraints: p.guard, Amounts: append(slices.Clip(c.Amounts), p.value), Unknown: unknown})
		}
	}
	return result
}

// getMoveBounds returns the constraints under which the known amounts of a case are a move.
func (z *linearizer) getMoveBounds(l *Line, c Case) (bounds []linear.Constraint) {
	addMultiple := func(a linear.Expr, factor int64, b linear.Expr) linear.Expr {
		sum, ok := a.AddMultiple(factor, b)
		if !ok {
			z.fail(nil, reasonOverflow)
			c.Unknown = HeapVariables
			return linear.Expr{}
		}
		return sum
	}
	var total linear.Expr
	for i, amount := range c.Amounts {
		z.term = l.Amounts[i]
		limit := linear.Variable(i)
		if l.IsSplit {
			limit = addMultiple(linear.Constant(-1), 1, linear.Variable(X))
		}
		bounds = append(bounds, linear.NonNegative(amount), linear.NonNegative(addMultiple(limit, -1, amount)))
		total = addMultiple(total, 1, amount)
	}
	slack := addMultiple(linear.Constant(-1), 1, total)
	if l.IsSplit {
		slack = addMultiple(linear.Variable(X), -1, total)
	}
	if c.Amounts != nil && c.Unknown == 0 {
		bounds = append(bounds, linear.NonNegative(slack))
	}
	return bounds
}

// fail records the first error, and returns the unknown value.
func (z *linearizer) fail(guard linear.System, reason string) []piece {
	if z.err == nil {
		z.err = &NonlinearError{z.term, reason}
	}
	return []piece{{guard: guard, isUnknown: true}}
}

// assume returns the extended guard, or nothing if that is shown to be infeasible.
func (z *linearizer) assume(guard linear.System, constraints ...linear.Constraint) []linear.System {
	guard = guard.And(constraints...)
	if z.budget > 0 {
		polyhedron, _ := z.Polyhedron(z.newCase(guard))
		z.budget -= len(polyhedron.Constraints) * len(polyhedron.Constraints)
		if !polyhedron.Constraints.IsFeasible() {
			return nil
		}
	}
	return []linear.System{guard}
}

// restrict returns the piece with this value where e is from low to high, or nothing. ±infinity means no bound.
func (z *linearizer) restrict(guard linear.System, e linear.Expr, low, high int64, value linear.Expr) []piece {
	aboveLow, lowOK := e.AddMultiple(-1, linear.Constant(low))
	belowHigh, highOK := linear.Constant(high).AddMultiple(-1, e)
	var constraints []linear.Constraint
	if low > -infinity {
		constraints = append(constraints, linear.Constraint{Expr: aboveLow, IsEquality: low == high})
	}
	if low < high && high < infinity {
		constraints = append(constraints, linear.NonNegative(belowHigh))
	}
	if low > -infinity && !lowOK || high < infinity && !highOK {
		return z.fail(guard, reasonOverflow)
	}
	for _, guard := range z.assume(guard, constraints...) {
		return []piece{{guard: guard, value: value}}
	}
	return nil
}

// flatMap continues each piece of a subterm of e, and fails for the whole of e if that gives too many.
func (z *linearizer) flatMap(e *Expr, guard linear.System, pieces []piece, next func(piece) []piece) (result []piece) {
	for _, p := range pieces {
		z.term = e
		z.budget--
		if len(result) > maxCaseCount || z.budget <= 0 {
			return z.fail(guard, reasonTooManyCases)
		}
		result = append(result, next(p)...)
	}
	return result
}

// visitCondition returns the pieces of a condition that have the requested truth value.
func (z *linearizer) visitCondition(e *Expr, guard linear.System, requested int64) (result []piece) {
	var pieces []piece
	switch e.Op {
	case OpNot:
		if requested != anyTruthValue {
			requested = 1 - requested
		}
		pieces = z.visitCondition(e.A, guard, requested)
		for i := range pieces {
			pieces[i].value.Constant ^= 1
		}
		return pieces
	case OpAnd, OpOr:
		decisive, requestedOfA := boolToInt(e.Op == OpOr), requested
		if requested == decisive {
			requestedOfA = anyTruthValue
		}
		pieces = z.flatMap(e, guard, z.visitCondition(e.A, guard, requestedOfA), func(a piece) []piece {
			if a.value.Constant == decisive {
				return []piece{a}
			}
			return z.visitCondition(e.B, a.guard, requested)
		})
	default:
		pieces = z.visitOperands(e, guard, func(guard linear.System, a, b linear.Expr) []piece {
			return z.applyPredicate(e, guard, a, b, requested)
		})
	}
	for _, p := range pieces {
		for value := range int64(2) {
			if (p.isUnknown || p.value.Constant == value) && requested != 1-value {
				result = append(result, piece{guard: p.guard, value: linear.Constant(value)})
			}
		}
	}
	return result
}

// visitNumber returns the pieces of a number.
func (z *linearizer) visitNumber(e *Expr, guard linear.System) []piece {
	switch e.Op {
	case OpNumber:
		return []piece{{guard: guard, value: linear.Constant(e.Value)}}
	case OpVariable:
		return []piece{{guard: guard, value: linear.Variable(int(e.Value))}}
	case OpSet:
		z.term = e
		return z.fail(guard, "is a set, of which each member has a variant of its own")
	}
	return z.visitOperands(e, guard, func(guard linear.System, a, b linear.Expr) []piece { return z.applyOperator(e, guard, a, b) })
}

// visitOperands calls apply for each combination of the pieces of e's operands. With one operand, b is 0.
func (z *linearizer) visitOperands(e *Expr, guard linear.System, apply func(guard linear.System, a, b linear.Expr) []piece) []piece {
	return z.flatMap(e, guard, z.visitNumber(e.A, guard), func(a piece) []piece {
		piecesOfB := []piece{{guard: a.guard}}
		if e.B != nil {
			piecesOfB = z.visitNumber(e.B, a.guard)
		}
		return z.flatMap(e, a.guard, piecesOfB, func(b piece) []piece {
			if a.isUnknown || b.isUnknown {
				return []piece{{guard: b.guard, isUnknown: true}}
			}
			return apply(b.guard, a.value, b.value)
		})
	})
}
