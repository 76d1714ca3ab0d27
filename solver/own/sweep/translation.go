package sweep

import (
	"math"
	"slices"

	"coldmap/game/rulebook/linear"
)

// A translation is moves whose amounts do not depend on the position: the steps first + i·stride for 0 ≤ i < count.
// Each exists where its source satisfies sourceGuard and its target satisfies targetGuard.
type translation struct {
	first, stride            cell
	count                    int // or math.MaxInt for a ray
	sourceGuard, targetGuard condition
	piece                    piece // the same moves but for the guard of their line, or zero
}

func (t *translation) isRay() bool { return t.count == math.MaxInt }

func (t *translation) isUnguarded() bool {
	return t.sourceGuard.isAlwaysTrue() && t.targetGuard.isAlwaysTrue()
}

// getTranslation returns a form as a translation, if it is one. The parameters must be the target of the move.
func (f *echelonForm) getTranslation() (t translation, ok bool) {
	if len(f.free) > 1 {
		return t, false
	}
	var constants [axisCount]int
	for axis := range f.amounts {
		if getParameterCoefficients(&f.amounts[axis]) != (cell{}) || usesAny(&f.amounts[axis], f.determined) {
			return t, false
		}
		constants[axis] = int(f.amounts[axis].Constant)
	}
	constraints, congruences, ok := f.eliminateVariables()
	if !ok {
		return t, false
	}
	t.first, t.count = cellFromArray(constants), 1
	var source, target linear.System
	if target = constraints; len(f.free) == 1 {
		t.stride = f.getStride(f.free[0])
		if source, target, ok = t.separateConstraints(constraints, f.free[0]); !ok {
			return t, false
		}
	}
	t.sourceGuard, t.targetGuard = newConvexCondition(source, nil), newConvexCondition(target, congruences)
	return t, t.isRay() && t.stride.dominates(cell{}) || t.isShort()
}

// isShort reports whether applying each step of a bounded translation to every word costs less than inverting it for
// each losing cell. If its steps are the multiples of its stride from d to d + count, then at most d cells in d + count lose.
func (t *translation) isShort() bool {
	const inversionCost = 2048 // of 64 cells, in steps
	if t.count <= 1 || t.count > inversionCost {
		return t.count <= 1
	}
	d := t.first.getMax() / max(t.stride.getMax(), 1)
	return t.stride.scale(d) != t.first || t.count*(d+t.count) <= d*inversionCost
}

// separateConstraints sets first and count from the bounds on the variable that counts the strides, and
// returns the other constraints by the end of the move that they read. It fails if one reads both ends.
func (t *translation) separateConstraints(constraints linear.System, variable int) (source, target linear.System, ok bool) {
	low, high := math.MinInt, math.MaxInt
	for axis, stride := range t.stride.toArray() {
		if stride > 0 { // No amount is negative.
			low = max(low, -floorDivide(t.first.toArray()[axis], stride))
		}
	}
	if t.getCellAt(low) == (cell{}) {
		low++
	}
	var mixed linear.System
	for _, c := range constraints {
		coefficients, rate := getParameterCoefficients(&c.Expr), int(c.Coefficients[variable])
		switch {
		case rate == 0:
			target = append(target, c)
		case coefficients == cell{} && rate > 0: // The constraints are normalized, so rate is ±1.
			low = max(low, int(-c.Constant))
		case coefficients == cell{}:
			high = min(high, int(c.Constant))
		case rate == getDotProduct(coefficients, t.stride):
			source = append(source, linear.NonNegative(newParameterExpr(coefficients, int(c.Constant)-getDotProduct(coefficients, t.first))))
		default:
			mixed = append(mixed, c)
		}
	}
	isRestrictive := func(c linear.Constraint) bool {
		rate := c.Coefficients[variable]
		return rate < 0 || !getParameterCoefficients(&c.Expr).dominates(cell{}) || c.Constant+rate*int64(low) < 0
	}
	if t.count = high; high < math.MaxInt {
		t.count = high - low + 1
	}
	t.first = t.getCellAt(low)
	return source, target, !slices.ContainsFunc(mixed, isRestrictive)
}

func (t *translation) getCellAt(i int) cell { return t.first.add(t.stride.scale(i)) }

func getDotProduct(a, b cell) int { return a.x*b.x + a.y*b.y + a.z*b.z }

// eliminateVariables returns equivalent constraints in the parameters and the free variables.
// Each determined variable leaves a congruence, of which it is the quotient.
func (f *echelonForm) eliminateVariables() (constraints linear.System, congruences []congruence, ok bool) {
	constraints = linear.System{}.And(f.constraints...)
	for _, variable := range f.existential {
		// The projection of the integer points is exact if all the lower bounds or all the upper ones have a unit coefficient.
		hasLargeCoefficient := func(sign int64) bool {
			return slices.ContainsFunc(constraints, func(c linear.Constraint) bool { return sign*c.Coefficients[variable] > 1 })
		}
		if hasLargeCoefficient(1) && hasLargeCoefficient(-1) || !isEliminationComplete(constraints) {
			return nil, nil, false
		}
		constraints = constraints.Eliminate(variable)
	}
	for i, variable := range f.determined {
		at := slices.IndexFunc(constraints, func(c linear.Constraint) bool { return c.IsEquality && c.Coefficients[variable] != 0 })
		if at < 0 || usesAny(&constraints[at].Expr, f.determined[i+1:]) || !isEliminationComplete(constraints) {
			return nil, nil, false
		}
		dividend, modulus := constraints[at].Negate(), constraints[at].Coefficients[variable]
		if modulus < 0 {
			dividend, modulus = constraints[at].Expr, -modulus
		}
		if modulus > maxModulus {
			return nil, nil, false
		}
		dividend.Coefficients[variable] = 0
		congruences = append(congruences, congruence{dividend, int(modulus)})
		constraints = constraints.Eliminate(variable)
	}
	return constraints, congruences, areEvaluable(constraints)
}

// project returns the values of the parameters for which the form has a point, or nil if it cannot tell exactly.
func (f *echelonForm) project() condition {
	all := echelonForm{constraints: f.constraints, determined: f.determined, existential: slices.Concat(f.free, f.existential)}
	slices.Reverse(all.existential)
	if constraints, congruences, ok := all.eliminateVariables(); ok {
		return newConvexCondition(constraints, congruences)
	}
	return nil
}

// isEliminationComplete returns true only if [linear.System.Eliminate] drops no constraint, by overflow or for their number.
func isEliminationComplete(constraints linear.System) bool {
	const maxConstraintCount = 18
	return len(constraints) <= maxConstraintCount && areEvaluable(constraints)
}
