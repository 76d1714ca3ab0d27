// This file compiles a condition on the heaps to disjunctive normal form, as far as it is linear.

package sweep

import (
	"fmt"
	"slices"
	"strings"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

const (
	maxConjunctionCount = 32
	maxModulus          = 1024
)

// A condition is a set of cells: the union of its conjunctions. It is immutable, and a [predicate] evaluates it.
type condition []conjunction

// A conjunction holds where all its parts do. The variables of its linear parts are the parameters.
type conjunction struct {
	constraints linear.System
	congruences []congruence
	nonlinear   *rulebook.Expr // or nil
}

// A congruence holds where dividend is a multiple of modulus.
type congruence struct {
	dividend linear.Expr
	modulus  int
}

var alwaysTrue = condition{{}}

func (c condition) isAlwaysTrue() bool {
	return slices.ContainsFunc(c, func(c conjunction) bool { return len(c.constraints)+len(c.congruences) == 0 && c.nonlinear == nil })
}

// newConvexCondition returns the condition with one conjunction. It omits the constraints that every cell satisfies.
func newConvexCondition(constraints linear.System, congruences []congruence) condition {
	constraints = slices.DeleteFunc(linear.System{}.And(constraints...), func(c linear.Constraint) bool {
		return !c.IsEquality && c.Constant >= 0 && getParameterCoefficients(&c.Expr).dominates(cell{})
	})
	return condition{{constraints: constraints, congruences: congruences}}
}

// compileCondition returns the cells where e holds. A nil e holds everywhere.
func compileCondition(e *rulebook.Expr, heapCount int, progress *progressMeter) condition {
	if c, ok := compileLinearCondition(e, heapCount, progress); ok {
		return c
	}
	linearPart, nonlinearPart := partitionConjuncts(e, func(conjunct *rulebook.Expr) bool {
		_, ok := compileLinearCondition(conjunct, heapCount, progress)
		return ok
	})
	if c, ok := compileLinearCondition(linearPart, heapCount, progress); ok {
		return c.intersect(condition{{nonlinear: nonlinearPart}})
	}
	return condition{{nonlinear: e}}
}

func compileLinearCondition(e *rulebook.Expr, heapCount int, progress *progressMeter) (c condition, ok bool) {
	if e == nil {
		return alwaysTrue, true
	}
	pieces, ok := getPieces(&rulebook.Line{Condition: e}, heapCount, progress)
	for _, p := range pieces {
		t, isTranslation := p.getEchelonForm(targetEnd).getTranslation()
		c, ok = append(c, t.targetGuard...), ok && isTranslation
	}
	return c, ok && len(c) <= maxConjunctionCount
}

// partitionConjuncts joins the conjuncts of e that match, and the others. Each result may be nil.
func partitionConjuncts(e *rulebook.Expr, matches func(*rulebook.Expr) bool) (matching, others *rulebook.Expr) {
	for _, conjunct := range e.Conjuncts() {
		if matches(conjunct) {
			matching = rulebook.And(matching, conjunct)
		} else {
			others = rulebook.And(others, conjunct)
		}
	}
	return matching, others
}

func (c condition) intersect(other condition) (result condition) {
	for _, a := range c {
		for _, b := range other {
			result = append(result, conjunction{
				a.constraints.And(b.constraints...), slices.Concat(a.congruences, b.congruences), rulebook.And(a.nonlinear, b.nonlinear),
			})
		}
	}
	return result
}

// permute returns the cells c for which c.permute(order) is in the set.
func (c condition) permute(order rulebook.Permutation, heapCount int) (result condition) {
	for _, original := range c {
		permuted := conjunction{slices.Clone(original.constraints), slices.Clone(original.congruences), original.nonlinear.PermuteHeaps(order)}
		for i, constraint := range original.constraints {
			permuted.constraints[i].Expr = permuteParameters(constraint.Expr, order, heapCount)
		}
		for i, congruence := range original.congruences {
			permuted.congruences[i].dividend = permuteParameters(congruence.dividend, order, heapCount)
		}
		result = append(result, permuted)
	}
	return result
}

// getKeys returns a text for each conjunction, in sorted order. Conjunctions with equal texts are equal sets.
func (c condition) getKeys() (keys []string) {
	for _, conjunction := range c {
		keys = append(keys, conjunction.getKey())
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (c conjunction) getKey() string {
	var parts []string
	for _, inequality := range toInequalities(c.constraints) {
		parts = append(parts, fmt.Sprint(inequality))
	}
	for _, congruence := range c.congruences {
		parts = append(parts, fmt.Sprint(newCellExpr(&congruence.dividend), "mod", congruence.modulus))
	}
	if c.nonlinear != nil {
		parts = append(parts, c.nonlinear.String())
	}
	slices.Sort(parts)
	return "(" + strings.Join(parts, " and ") + ")"
}
