// This file gives the pieces of each operation on linear operands. The traversal is in linearize.go.

package rulebook

import (
	"math"
	"slices"

	"coldmap/game/rulebook/linear"
)

// maxEnumeratedValues is the most values that an operand may have for a nonlinear operation to be split by them.
const maxEnumeratedValues = 32

var nonlinearReasons = map[Op]string{
	OpMultiply: "multiplies two numbers that both vary",
	OpDivide:   "divides by a number that varies",
	OpMod:      "divides by a number that varies",
	OpPower:    "is a power whose base is not a positive constant",
	OpGCD:      "is the gcd of a number that varies",
	OpPrime:    "tests whether a number that varies is prime",
}

// foldConstants applies the operation of e to two constants.
func (z *linearizer) foldConstants(e *Expr, guard linear.System, a, b int64) []piece {
	switch value, fault := e.Apply(a, b); {
	case fault == FaultUndefined:
		return nil
	case fault == FaultOverflow || value == math.MinInt64:
		return z.fail(guard, reasonOverflow)
	default:
		return []piece{{guard: guard, value: linear.Constant(value)}}
	}
}

// applyPredicate returns the pieces of a comparison, of in or of prime. It may omit those that lack the requested truth value.
func (z *linearizer) applyPredicate(e *Expr, guard linear.System, a, b linear.Expr, requested int64) (result []piece) {
	difference, ok := a.AddMultiple(-1, b)
	switch {
	case a.IsConstant() && b.IsConstant():
		return z.foldConstants(e, guard, a.Constant, b.Constant)
	case !ok || e.Op == OpIn && max(-e.Members[0], e.Members[len(e.Members)-1]) >= infinity-1:
		return z.fail(guard, reasonOverflow)
	case len(e.Members)*len(guard) > z.budget:
		return z.fail(guard, reasonTooManyCases)
	case e.Op == OpPrime:
		return z.enumerate(e, guard, a, func(guard linear.System, a linear.Expr) []piece { return z.foldConstants(e, guard, a.Constant, 0) })
	}
	// The truth value changes only next to a member, so test one difference in each run between two changes.
	members := e.Members
	if e.Op != OpIn {
		members = []int64{0}
	}
	low := int64(-infinity)
	endRun := func(high int64) {
		if value, _ := e.Apply(high, 0); requested != 1-value {
			result = append(result, z.restrict(guard, difference, low, high, linear.Constant(value))...)
		}
		low = high + 1
	}
	for _, member := range members {
		for _, high := range []int64{member - 1, member} {
			before, _ := e.Apply(high, 0)
			if after, _ := e.Apply(high+1, 0); before != after && high >= low {
				endRun(high)
			}
		}
	}
	endRun(infinity)
	return result
}

// applyOperator returns the pieces of an arithmetic operation.
func (z *linearizer) applyOperator(e *Expr, guard linear.System, a, b linear.Expr) []piece {
	if a.IsConstant() && (e.Op == OpMultiply || e.Op == OpGCD) {
		a, b = b, a
	}
	switch constant := b.Constant; {
	case a.IsConstant() && b.IsConstant():
		return z.foldConstants(e, guard, a.Constant, constant)
	case e.Op == OpAdd:
		return z.addMultiple(guard, a, 1, b)
	case e.Op == OpSubtract:
		return z.addMultiple(guard, a, -1, b)
	case e.Op == OpMin:
		return z.choose(guard, a, b, b, a)
	case e.Op == OpMax:
		return z.choose(guard, a, b, a, b)
	case e.Op == OpAbs:
		return z.choose(guard, a, b, a, a.Negate())
	case e.Op == OpXor:
		return z.applyXor(guard, a, b)
	case e.Op == OpPower && a.IsConstant() && a.Constant > 0:
		return z.applyPower(guard, a.Constant, b)
	case !b.IsConstant():
		if e.Op != OpDivide && e.Op != OpMod && !a.IsConstant() && z.isEnumerable(guard, a) {
			break // A constant factor or base makes the operation linear too.
		}
		return z.enumerate(e, guard, b, func(guard linear.System, b linear.Expr) []piece { return z.applyOperator(e, guard, a, b) })
	case e.Op == OpMultiply:
		return z.addMultiple(guard, linear.Expr{}, constant, a)
	case e.Op == OpDivide || e.Op == OpMod:
		return z.applyDivision(e.Op, guard, a, constant)
	case e.Op == OpPower && constant == 1:
		return []piece{{guard: guard, value: a}}
	case e.Op == OpPower && constant <= 0:
		return z.foldConstants(e, guard, 1, constant)
	case e.Op == OpGCD && constant > 0 && constant <= maxEnumeratedValues:
		return z.mapKnown(z.applyDivision(OpMod, guard, a, constant), func(residue piece) []piece {
			return z.enumerate(e, guard, residue.value, func(guard linear.System, a linear.Expr) []piece {
				return z.foldConstants(e, guard, a.Constant, constant)
			})
		})
	}
	return z.enumerate(e, guard, a, func(guard linear.System, a linear.Expr) []piece { return z.applyOperator(e, guard, a, b) })
}

// mapKnown continues each piece that has a value, and keeps the others.
func (z *linearizer) mapKnown(pieces []piece, next func(piece) []piece) (result []piece) {
	for _, p := range pieces {
		if p.isUnknown {
			result = append(result, p)
		} else {
			result = append(result, next(p)...)
		}
	}
	return result
}

func (z *linearizer) addMultiple(guard linear.System, a linear.Expr, factor int64, b linear.Expr) []piece {
	sum, ok := a.AddMultiple(factor, b)
	if !ok {
		return z.fail(guard, reasonOverflow)
	}
	return []piece{{guard: guard, value: sum}}
}

// choose returns the value ifAtLeast where a ≥ b, and otherwise ifLess.
func (z *linearizer) choose(guard linear.System, a, b, ifAtLeast, ifLess linear.Expr) []piece {
	return z.mapKnown(z.addMultiple(guard, a, -1, b), func(difference piece) []piece {
		less := z.restrict(guard, difference.value, -infinity, -1, ifLess)
		if less == nil {
			return []piece{{guard: guard, value: ifAtLeast}}
		}
		return append(z.restrict(guard, difference.value, 0, infinity, ifAtLeast), less...)
	})
}

// isEnumerable reports whether an operand has at most maxEnumeratedValues values under the guard.
func (z *linearizer) isEnumerable(guard linear.System, operand linear.Expr) bool {
	z.budget -= len(guard) * len(guard)
	bounds := z.Bounds(Case{Constraints: guard}, operand)
	width, fault := Apply(OpSubtract, bounds.Max, bounds.Min)
	return bounds.isFinite() && fault == FaultNone && width < maxEnumeratedValues
}

// enumerate splits the guard by each value of an operand of e. If that has many values, e is not linear.
func (z *linearizer) enumerate(e *Expr, guard linear.System, operand linear.Expr, next func(linear.System, linear.Expr) []piece) []piece {
	if !z.isEnumerable(guard, operand) {
		return z.fail(guard, nonlinearReasons[e.Op])
	}
	var pieces []piece
	for bounds := z.Bounds(Case{Constraints: guard}, operand); bounds.Min <= bounds.Max; bounds.Min++ {
		pieces = append(pieces, z.restrict(guard, operand, bounds.Min, bounds.Min, linear.Constant(bounds.Min))...)
	}
	return z.mapKnown(pieces, func(p piece) []piece { return next(p.guard, p.value) })
}

// defineAtom returns the variable of an atom, which it adds unless it exists.
func (z *linearizer) defineAtom(guard linear.System, atom Atom) []piece {
	index := slices.Index(z.Atoms, atom)
	if index < 0 {
		if index = len(z.Atoms); index == MaxAtomCount {
			return z.fail(guard, "is one use too many of /, mod, xor and ^")
		}
		z.Atoms = append(z.Atoms, atom)
	}
	return []piece{{guard: guard, value: linear.Variable(VariableCount + index)}}
}

// splitSign calls next with a where a ≥ 0. Where a < 0, it calls next with the complement −1 − a, and complements the result.
// That is right for xor in either operand, and for division by a positive constant.
func (z *linearizer) splitSign(guard linear.System, a linear.Expr, next func(linear.System, linear.Expr) []piece) []piece {
	complement := func(p piece) []piece { return z.addMultiple(p.guard, linear.Constant(-1), -1, p.value) }
	apply := func(p piece) []piece { return next(p.guard, p.value) }
	negative := z.mapKnown(z.restrict(guard, a, -infinity, -1, a), complement)
	return append(z.mapKnown(z.restrict(guard, a, 0, infinity, a), apply), z.mapKnown(z.mapKnown(negative, apply), complement)...)
}

func (z *linearizer) applyXor(guard linear.System, a, b linear.Expr) []piece {
	return z.splitSign(guard, a, func(guard linear.System, a linear.Expr) []piece {
		return z.splitSign(guard, b, func(guard linear.System, b linear.Expr) []piece {
			return z.defineAtom(guard, Atom{Op: OpXor, A: a, B: b})
		})
	})
}

func (z *linearizer) applyPower(guard linear.System, base int64, exponent linear.Expr) []piece {
	return z.mapKnown(z.restrict(guard, exponent, 0, infinity, linear.Constant(1)), func(one piece) []piece {
		if base == 1 {
			return []piece{one}
		}
		return z.defineAtom(one.guard, Atom{Op: OpPower, A: exponent, Constant: base})
	})
}

// applyDivision returns the pieces of a / divisor or a mod divisor.
func (z *linearizer) applyDivision(op Op, guard linear.System, a linear.Expr, divisor int64) []piece {
	switch {
	case divisor == 0:
		return nil
	case divisor < 0 && op == OpDivide:
		return z.applyDivision(op, guard, a.Negate(), -divisor)
	case divisor < 0:
		return z.mapKnown(z.applyDivision(op, guard, a.Negate(), -divisor), func(p piece) []piece {
			return []piece{{guard: p.guard, value: p.value.Negate()}}
		})
	}
	// Divide term by term. If no remainder has a variable, that is exact.
	termwise := func(op Op) linear.Expr {
		result := a
		for i, coefficient := range a.Coefficients {
			result.Coefficients[i], _ = divide(op, coefficient, divisor)
		}
		result.Constant, _ = divide(op, a.Constant, divisor)
		return result
	}
	switch residues := termwise(OpMod); {
	case residues.IsConstant():
		return []piece{{guard: guard, value: termwise(op)}}
	case op == OpMod:
		return z.defineAtom(guard, Atom{Op: OpMod, A: residues, Constant: divisor})
	}
	return z.splitSign(guard, a, func(guard linear.System, a linear.Expr) []piece {
		return z.defineAtom(guard, Atom{Op: OpDivide, A: a, Constant: divisor})
	})
}
