// This file evaluates a condition for the 64 cells of a word. Linear constraints leave one interval of each row,
// which is computed once for the row, so a word costs a few instructions. Only nonlinear parts are evaluated by lane.

package sweep

import (
	"math"

	"coldmap/game/rulebook/linear"
	"coldmap/solver/internal/bitset"
)

// A cellExpr is a linear expression in the sizes of a cell.
type cellExpr struct {
	coefficients cell
	constant     int
}

func newCellExpr(e *linear.Expr) cellExpr {
	return cellExpr{getParameterCoefficients(e), int(e.Constant)}
}

// toInequalities returns expressions that are all ≥ 0 exactly where the constraints hold.
func toInequalities(constraints linear.System) (inequalities []cellExpr) {
	for _, c := range constraints {
		if inequalities = append(inequalities, newCellExpr(&c.Expr)); c.IsEquality {
			inequalities = append(inequalities, newCellExpr(new(c.Negate())))
		}
	}
	return inequalities
}

// A predicate evaluates a [condition]. A nil predicate holds everywhere.
type predicate struct {
	terms     []predicateTerm
	x, y      int           // the row of intervals
	intervals []rowInterval // for the terms whose inequalities hold somewhere in that row
	progress  *progressMeter
}

// A predicateTerm evaluates a [conjunction].
type predicateTerm struct {
	inequalities []cellExpr
	congruences  []periodicMask
	nonlinear    *vectorCondition // or nil
}

// A periodicMask evaluates a [congruence].
type periodicMask struct {
	dividend cellExpr
	masks    []uint64 // the lanes where it holds, by the remainder of the dividend in lane 0
}

type rowInterval struct {
	first, last int
	term        *predicateTerm // nil if it has only inequalities
}

// newPredicate returns a predicate that adds the work of its nonlinear parts to progress.
func newPredicate(c condition, heapCount int, progress *progressMeter) *predicate {
	if c.isAlwaysTrue() {
		return nil
	}
	p := &predicate{x: -1, progress: progress}
	for _, conjunction := range c {
		term := predicateTerm{inequalities: toInequalities(conjunction.constraints)}
		for _, congruence := range conjunction.congruences {
			mask := periodicMask{newCellExpr(&congruence.dividend), make([]uint64, congruence.modulus)}
			for lane := range laneCount {
				mask.masks[getRemainder(-lane*mask.dividend.coefficients.z, congruence.modulus)] |= 1 << lane
			}
			term.congruences = append(term.congruences, mask)
		}
		if conjunction.nonlinear != nil {
			term.nonlinear = newVectorEvaluator(heapCount, axisZ, progress).compileCondition(conjunction.nonlinear)
		}
		p.terms = append(p.terms, term)
	}
	return p
}

func getRemainder(dividend, modulus int) int {
	return dividend - floorDivide(dividend, modulus)*modulus
}

// filter returns the lanes of mask in which the condition holds. Lane i is the cell start.getLane(i).
func (p *predicate) filter(start cell, mask uint64) uint64 {
	if p == nil || mask == 0 {
		return mask
	}
	return p.filterLanes(start, mask)
}

func (p *predicate) contains(c cell) bool { return p.filter(c, 1) != 0 }

func (p *predicate) filterLanes(start cell, mask uint64) (accepted uint64) {
	if start.x != p.x || start.y != p.y {
		p.setRow(start.x, start.y)
	}
	for _, interval := range p.intervals {
		lanes := mask &^ accepted & bitset.MaskBetween(interval.first-start.z, interval.last-start.z)
		if lanes != 0 && interval.term != nil {
			lanes = interval.term.filter(start, lanes)
		}
		accepted |= lanes
	}
	return accepted
}

func (p *predicate) setRow(x, y int) {
	p.x, p.y, p.intervals = x, y, p.intervals[:0]
	p.progress.work += 2 * len(p.terms)
	for i := range p.terms {
		term, sizes := &p.terms[i], linear.Span{High: math.MaxInt32}
		for _, e := range term.inequalities {
			sizes = sizes.Restrict(int64(e.coefficients.z), int64(e.constant+e.coefficients.x*x+e.coefficients.y*y))
		}
		interval := rowInterval{first: int(sizes.Low), last: int(sizes.High)}
		if term.congruences != nil || term.nonlinear != nil {
			interval.term = term
		}
		if interval.first <= interval.last {
			p.intervals = append(p.intervals, interval)
		}
	}
}

// filter evaluates the parts of a term other than its inequalities.
func (t *predicateTerm) filter(start cell, mask uint64) uint64 {
	for _, c := range t.congruences {
		mask &= c.masks[getRemainder(c.dividend.constant+getDotProduct(c.dividend.coefficients, start), len(c.masks))]
	}
	if t.nonlinear == nil || mask == 0 {
		return mask
	}
	t.nonlinear.evaluator.setStart(start)
	return t.nonlinear.filter(mask)
}

// getRowBounds returns an interval that contains the z of every cell of a row where the condition holds.
func (p *predicate) getRowBounds(x, y int) (first, last int) {
	p.setRow(x, y)
	first, last = math.MaxInt32, -1
	for _, interval := range p.intervals {
		first, last = min(first, interval.first), max(last, interval.last)
	}
	return first, last
}
