package rulebook

import (
	"errors"
	"math/bits"
)

// A Meter is told of work as it is done, in units of about one addition in the evaluator: a few
// nanoseconds. If it returns an error, the work stops with that error. It may be nil.
type Meter func(work int) error

// ErrTooSlow is the error of a [Budget] that has run out.
var ErrTooSlow = errors.New("these rules take too long to try")

// Budget returns a meter that allows this much work in all.
func Budget(work int) Meter {
	return func(done int) error {
		if work -= done; work < 0 {
			return ErrTooSlow
		}
		return nil
	}
}

// AddWork calls the meter unless it is nil.
func (m Meter) AddWork(work int) error {
	if m == nil {
		return nil
	}
	return m(work)
}

// intervalCostFactor is the cost of evaluating an expression on intervals, as a multiple of [Expr.Cost].
const intervalCostFactor = 4

// linearizerCostFactor is the work in one unit of a linearizer's budget.
const linearizerCostFactor = 24

// getCost returns the most work that an operation takes on operands of these magnitudes.
func getCost(op Op, a, b int64) int {
	countBits := func(value int64) int { return bits.Len64(uint64(max(value, -value))) }
	switch op {
	case OpDivide, OpMod:
		return 3
	case OpPower:
		return 2 + 2*countBits(b)
	case OpGCD:
		return 4 + 2*min(countBits(a), countBits(b))
	case OpPrime:
		return getPrimalityCost(a)
	}
	return 1
}

// tableRanges holds the values that the variables have in the largest table.
var tableRanges = Intervals{{0, 1 << 15}, {0, 1 << 15}, {0, 1 << 15}, {0, 1 << 15}, {0, 1 << 15}}

// estimateCost returns the most work that an operation takes within tableRanges. For a unary operation, b is nil.
func estimateCost(op Op, a, b *Expr) int {
	// maxAnalyzedCost keeps the construction of a deep tree linear in its size.
	const maxAnalyzedCost = 200
	getMagnitude := func(e *Expr) int64 {
		if e == nil || e.Cost > maxAnalyzedCost {
			return infinity
		}
		values, _ := e.Interval(&tableRanges)
		return values.getMagnitude()
	}
	if op != OpPower && op != OpGCD && op != OpPrime {
		return getCost(op, 0, 0)
	}
	return getCost(op, getMagnitude(a), getMagnitude(b))
}
