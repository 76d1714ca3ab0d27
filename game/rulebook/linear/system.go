// This file implements Fourier–Motzkin elimination. To eliminate n from 2n ≥ x and n ≤ y, add each
// lower bound to each upper bound with the factors that cancel n, which gives 2y ≥ x. Every result
// is rounded for integers. Even so, a projection can contain points with no integer preimage, so
// the answers are one-sided: "infeasible" is certain, and bounds may be loose.

package linear

import (
	"math"
	"slices"
)

// A System is a conjunction of constraints. Its methods do not modify the receiver.
type System []Constraint

// maxConstraintCount limits the size of a projection. Dropping further constraints only enlarges it.
const maxConstraintCount = 96

// And returns the conjunction of s and the constraints, without constant truths and without the weaker of two parallel inequalities.
func (s System) And(constraints ...Constraint) System {
	result := append(make(System, 0, len(s)+len(constraints)), s...)
	for _, c := range constraints {
		result.add(c)
	}
	return result
}

func (s *System) add(c Constraint) {
	c = c.Normalize()
	if c.IsConstant() && c.Accepts(c.Constant) {
		return
	}
	for i := range *s {
		if other := &(*s)[i]; other.Coefficients == c.Coefficients && !c.IsEquality && !other.IsEquality {
			other.Constant = min(other.Constant, c.Constant)
			return
		}
	}
	*s = append(*s, c)
}

// Eliminate returns constraints without the variable that hold wherever s holds. It assumes no variable's sign.
func (s System) Eliminate(variable int) System {
	result := make(System, 0, len(s))
	var lower, upper []*Constraint
	var pivot *Constraint
	for i := range s {
		switch c := &s[i]; {
		case c.Coefficients[variable] == 0:
			result = append(result, *c)
			continue
		case c.Coefficients[variable] > 0:
			lower = append(lower, c)
		default:
			upper = append(upper, c)
		}
		if s[i].IsEquality && pivot == nil {
			pivot = &s[i]
		}
	}
	if pivot != nil {
		lower, upper = []*Constraint{pivot}, append(lower, upper...)
	}
	for _, a := range lower {
		for _, b := range upper {
			if len(result) < max(len(s), maxConstraintCount) {
				result.add(cancelVariable(a, b, variable))
			}
		}
	}
	return result
}

// cancelVariable returns a positive multiple of b plus the multiple of a that cancels the variable, or 0 ≥ 0 on overflow.
func cancelVariable(a, b *Constraint, variable int) Constraint {
	factorB, factorA := a.Coefficients[variable], -b.Coefficients[variable]
	if factorB < 0 {
		factorB, factorA = -factorB, -factorA
	}
	scaled, scaledOK := Expr{}.AddMultiple(factorB, b.Expr)
	sum, sumOK := scaled.AddMultiple(factorA, a.Expr)
	if !scaledOK || !sumOK {
		return Constraint{}
	}
	return Constraint{sum, b.IsEquality}
}

// objective is the variable that [System.Bounds] reserves.
const objective = MaxVariableCount - 1

// project eliminates every variable but objective, each of which is at least 0.
func (s System) project() (projection System, feasible bool) {
	s = System{}.And(s...)
	for variable := range objective {
		if slices.ContainsFunc(s, func(c Constraint) bool { return c.Coefficients[variable] != 0 }) {
			s.add(NonNegative(Variable(variable)))
		}
	}
	for {
		for i := range s {
			if s[i].IsConstant() && !s[i].Accepts(s[i].Constant) {
				return nil, false
			}
		}
		variable, found := s.chooseVariable()
		if !found {
			return s, true
		}
		s = s.Eliminate(variable)
	}
}

// chooseVariable returns the variable whose elimination adds the fewest constraints. One with the coefficient ±1 in an equality comes first.
func (s System) chooseVariable() (best int, found bool) {
	bestCost := math.MaxInt
	for variable := range objective {
		var lowerCount, upperCount int
		for i := range s {
			switch coefficient := s[i].Coefficients[variable]; {
			case s[i].IsEquality && max(coefficient, -coefficient) == 1:
				return variable, true
			case coefficient > 0:
				lowerCount++
			case coefficient < 0:
				upperCount++
			}
		}
		if cost := lowerCount*upperCount - lowerCount - upperCount; lowerCount+upperCount > 0 && cost < bestCost {
			best, bestCost = variable, cost
		}
	}
	return best, bestCost < math.MaxInt
}

// IsFeasible returns false only if s has no solution in natural numbers. s must not use the last variable.
func (s System) IsFeasible() bool {
	_, feasible := s.project()
	return feasible
}

// Bounds returns bounds on e over the solutions of s in natural numbers. ±math.MaxInt64 means no bound,
// and low > high means no solution. Neither s nor e may use the last variable.
func (s System) Bounds(e Expr) (low, high int64) {
	e.Coefficients[objective] = -1
	projection, feasible := s.And(Zero(e)).project()
	if !feasible {
		return 1, 0
	}
	low, high = -math.MaxInt64, math.MaxInt64
	for _, c := range projection {
		sign := c.Coefficients[objective] // ±1, since c is normalized
		if sign > 0 || sign < 0 && c.IsEquality {
			low = max(low, -sign*c.Constant)
		}
		if sign < 0 || sign > 0 && c.IsEquality {
			high = min(high, -sign*c.Constant)
		}
	}
	return low, high
}

// Implies returns true only if c holds at every solution of s in natural numbers.
func (s System) Implies(c Constraint) bool {
	isNonNegative := func(e Expr) bool {
		negation, ok := Constant(-1).AddMultiple(-1, e)
		return ok && !s.And(NonNegative(negation)).IsFeasible()
	}
	return isNonNegative(c.Expr) && (!c.IsEquality || isNonNegative(c.Negate()))
}

// Simplify returns a system with the same solutions in natural numbers. It turns the inequalities
// that can only be tight into equalities, and removes the constraints that the others imply.
func (s System) Simplify() System {
	s = System{}.And(s...)
	for i := range s {
		s[i].IsEquality = s[i].IsEquality || s.Implies(NonNegative(s[i].Negate()))
	}
	for i := len(s) - 1; i >= 0; i-- {
		if others := slices.Concat(s[:i], s[i+1:]); others.Implies(s[i]) {
			s = others
		}
	}
	return s
}
