// This file changes the variables of a piece, so that its integer points can be enumerated from one end of a move.
//
// Replacing a variable v by v + k·w maps the integer points one to one. Euclid's algorithm uses such replacements
// to leave a linear expression with one unknown, its pivot. Doing that for each equality and then for each amount
// gives the column echelon form. For take n, 2n if n mod 3 = 1, with q the known end of the move, it is
//
//	amounts = (3t + 1, 6t + 2)    t ≥ 0
//
// The pivot of an equality follows from q. The pivots of the amounts are the free variables, and the last one
// moves the other end along a fixed direction.

package sweep

import (
	"slices"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

// The parameters, which are the variables whose values are known: a cell, and the largest heap size in the table.
const (
	firstParameter   = linear.MaxVariableCount - 5 // firstParameter + axis is the cell's size on that axis
	maxSizeParameter = firstParameter + axisCount
)

// A moveEnd selects the position before a move or after it.
type moveEnd int

const (
	sourceEnd moveEnd = iota
	targetEnd
)

// An echelonForm is a piece in terms of the parameters and of its own variables.
type echelonForm struct {
	constraints linear.System // Each inequality has the index and the value that it has in the piece.
	amounts     [axisCount]linear.Expr
	// The variables, outermost first: those that the parameters determine, if divisibility
	// allows; those that change the amounts; and those that only have to exist.
	determined, free, existential []int
	hasOverflow                   bool
}

// getEchelonForm returns the form of a piece in which the parameters are one end of the move.
func (p piece) getEchelonForm(known moveEnd) *echelonForm {
	f := &echelonForm{constraints: slices.Clone(p.constraints), amounts: p.amounts}
	for axis := getFirstAxis(p.heapCount); axis < axisCount; axis++ {
		var difference linear.Expr
		if known == targetEnd {
			difference = p.amounts[axis]
		}
		difference.Coefficients[axis-getFirstAxis(p.heapCount)]--
		difference.Coefficients[firstParameter+axis] = 1
		f.constraints = append(f.constraints, linear.Zero(difference))
	}
	for variable := range firstParameter {
		if slices.ContainsFunc(f.constraints, func(c linear.Constraint) bool { return c.Coefficients[variable] != 0 }) {
			f.existential = append(f.existential, variable)
		}
	}
	for i := range f.constraints {
		if f.constraints[i].IsEquality {
			f.solveEquality(&f.constraints[i])
		}
	}
	for axis := range f.amounts {
		if pivot, found := f.isolatePivot(&f.amounts[axis]); found {
			f.free = append(f.free, pivot)
		}
	}
	return f
}

func (f *echelonForm) solveEquality(c *linear.Constraint) {
	*c = c.Normalize()
	pivot, found := f.isolatePivot(&c.Expr)
	switch {
	case !found:
	case c.Coefficients[pivot] == 1: // isolatePivot has left the equality pivot = 0.
		f.substitute(pivot, linear.Expr{})
	default:
		f.determined = append(f.determined, pivot)
	}
}

// isolatePivot changes the variables until e, which is part of f, has at most one that is still existential, and
// removes that pivot from them. Its coefficient is then positive, and the other terms of e are reduced modulo it.
func (f *echelonForm) isolatePivot(e *linear.Expr) (pivot int, found bool) {
	for _, variable := range f.existential {
		if e.Coefficients[variable] != 0 && !found {
			pivot, found = variable, true
			continue
		}
		for e.Coefficients[variable] != 0 && !f.hasOverflow {
			replacement := linear.Variable(pivot)
			replacement.Coefficients[variable] = -e.Coefficients[variable] / e.Coefficients[pivot]
			if f.substitute(pivot, replacement); e.Coefficients[variable] != 0 {
				pivot, variable = variable, pivot
			}
		}
	}
	if !found || f.hasOverflow {
		return 0, false
	}
	if e.Coefficients[pivot] < 0 {
		f.substitute(pivot, linear.Variable(pivot).Negate())
	}
	divisor := int(e.Coefficients[pivot])
	replacement := linear.Constant(int64(-floorDivide(int(e.Constant), divisor)))
	for variable, coefficient := range &e.Coefficients {
		replacement.Coefficients[variable] = int64(-floorDivide(int(coefficient), divisor))
	}
	replacement.Coefficients[pivot] = 1
	f.substitute(pivot, replacement)
	f.existential = slices.DeleteFunc(f.existential, func(variable int) bool { return variable == pivot })
	return pivot, true
}

func (f *echelonForm) substitute(variable int, value linear.Expr) {
	substituteIn := func(e *linear.Expr) {
		if e.Coefficients[variable] != 0 {
			result, ok := e.Substitute(variable, value)
			*e, f.hasOverflow = result, f.hasOverflow || !ok
		}
	}
	for i := range f.constraints {
		substituteIn(&f.constraints[i].Expr)
	}
	for axis := range f.amounts {
		substituteIn(&f.amounts[axis])
	}
}

// getDimension returns the number of variables that the parameters do not determine.
func (f *echelonForm) getDimension() int { return len(f.free) + len(f.existential) }

// getLoopVariables returns all the variables, outermost first.
func (f *echelonForm) getLoopVariables() []int {
	return slices.Concat(f.determined, f.free, f.existential)
}

// isDetermined reports whether the parameters determine the value of constraint i.
func (f *echelonForm) isDetermined(i int) bool {
	return !usesAny(&f.constraints[i].Expr, f.free) && !usesAny(&f.constraints[i].Expr, f.existential)
}

// hasParameterEquality reports whether the parameters must satisfy an equality.
func (f *echelonForm) hasParameterEquality() bool {
	return slices.ContainsFunc(f.constraints, func(c linear.Constraint) bool {
		return c.IsEquality && !c.IsConstant() && !usesAny(&c.Expr, f.getLoopVariables())
	})
}

// getStride returns how the amounts change when a variable increases by 1.
func (f *echelonForm) getStride(variable int) cell {
	return cell{int(f.amounts[axisX].Coefficients[variable]), int(f.amounts[axisY].Coefficients[variable]), int(f.amounts[axisZ].Coefficients[variable])}
}

// isEmpty returns true only if no point satisfies the constraints.
func (f *echelonForm) isEmpty() bool {
	return slices.ContainsFunc(f.constraints, func(c linear.Constraint) bool { return c.IsConstant() && !c.Accepts(c.Constant) })
}

// isEvaluable reports whether the form is exact, and [isEvaluable] holds for all of it.
func (f *echelonForm) isEvaluable() bool {
	return !f.hasOverflow && areEvaluable(f.constraints) && !slices.ContainsFunc(f.amounts[:], func(e linear.Expr) bool { return !isEvaluable(&e) })
}

// isEvaluable reports whether e is small enough to be evaluated in a table without overflow checks.
func isEvaluable(e *linear.Expr) bool {
	const maxCoefficient, maxConstant = 1 << 18, 1 << 42
	for _, coefficient := range &e.Coefficients {
		if max(coefficient, -coefficient) > maxCoefficient {
			return false
		}
	}
	return max(e.Constant, -e.Constant) <= maxConstant
}

func areEvaluable(constraints linear.System) bool {
	return !slices.ContainsFunc(constraints, func(c linear.Constraint) bool { return !isEvaluable(&c.Expr) })
}

func usesAny(e *linear.Expr, variables []int) bool {
	return slices.ContainsFunc(variables, func(variable int) bool { return e.Coefficients[variable] != 0 })
}

// getParameterCoefficients returns the coefficients of the known cell in e.
func getParameterCoefficients(e *linear.Expr) cell {
	coefficients := e.Coefficients[firstParameter:]
	return cell{int(coefficients[axisX]), int(coefficients[axisY]), int(coefficients[axisZ])}
}

// newParameterExpr returns the expression in the known cell that has these coefficients and this constant.
func newParameterExpr(coefficients cell, constant int) linear.Expr {
	e := linear.Constant(int64(constant))
	for axis, coefficient := range coefficients.toArray() {
		e.Coefficients[firstParameter+axis] = int64(coefficient)
	}
	return e
}

// permuteParameters returns the expression whose value at a cell c is that of e at c.permute(order).
func permuteParameters(e linear.Expr, order rulebook.Permutation, heapCount int) linear.Expr {
	result, first := e, firstParameter+getFirstAxis(heapCount)
	for heap := range heapCount {
		result.Coefficients[first+order[heap]] = e.Coefficients[first+heap]
	}
	return result
}
