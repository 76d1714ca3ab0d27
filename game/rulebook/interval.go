// This file bounds an expression from bounds on its variables, which is known as
// interval arithmetic. If x lies in [0, 9] and n in [4, ∞), then 2n + x mod 3 lies in
// [8, ∞). The bounds may be wider than the truth, but never narrower.
//
// That answers three questions: whether a term is ever negative, whether a counter
// can give a move in some range of its values, and whether a line can pass 64 bits.

package rulebook

import (
	"math"
	"math/bits"
	"slices"
)

// infinity as an upper bound, or its negative as a lower one, stands for no bound at all.
const infinity = math.MaxInt64

// An Interval holds the numbers from Min to Max.
type Interval struct{ Min, Max int64 }

// Intervals holds an interval for each variable.
type Intervals [VariableCount]Interval

// naturals lets every variable have any value from 0 up.
var naturals = Intervals{{0, infinity}, {0, infinity}, {0, infinity}, {0, infinity}, {0, infinity}}

func (i Interval) isFinite() bool { return -infinity < i.Min && i.Max < infinity }

func (i Interval) negate() Interval { return Interval{-i.Max, -i.Min} }

// getMagnitude returns the greatest absolute value.
func (i Interval) getMagnitude() int64 { return max(-i.Min, i.Max) }

// Interval returns bounds on the values that the expression has, wherever it has one.
// If safe is true, no operation in it passes 64 bits. A nil expression has the value 0.
func (e *Expr) Interval(variables *Intervals) (values Interval, safe bool) {
	switch {
	case e == nil:
		return Interval{}, true
	case e.Op == OpNumber:
		return Interval{e.Value, e.Value}, true
	case e.Op == OpVariable:
		return variables[e.Value], true
	case e.Op == OpSet:
		return Interval{e.Members[0], e.Members[len(e.Members)-1]}, true
	}
	a, safeA := e.A.Interval(variables)
	switch {
	case e.Op == OpAnd && a.Max == 0, e.Op == OpOr && a.Min == 1:
		return a, safeA
	case e.Op == OpIn:
		return a.testMembership(e.Members), safeA
	}
	b, safeB := e.B.Interval(variables)
	values = applyToIntervals(e.Op, a, b)
	return values, safeA && safeB && values.isFinite()
}

// IsDefined reports whether every divisor in e is positive, and no exponent negative, throughout the intervals.
// If not, e may have points without a value, which [Expr.Interval] ignores.
func (e *Expr) IsDefined(variables *Intervals) bool {
	if e == nil {
		return true
	}
	if e.Op == OpDivide || e.Op == OpMod || e.Op == OpPower {
		if b, _ := e.B.Interval(variables); b.Min < 0 || b.Min == 0 && e.Op != OpPower {
			return false
		}
	}
	return e.A.IsDefined(variables) && e.B.IsDefined(variables)
}

// testMembership bounds the truth value of OpIn.
func (i Interval) testMembership(members []int64) Interval {
	first, _ := slices.BinarySearch(members, i.Min)
	intersects := first < len(members) && members[first] <= i.Max
	return Interval{boolToInt(intersects && i.Min == i.Max && i.isFinite()), boolToInt(intersects)}
}

func applyToIntervals(op Op, a, b Interval) Interval {
	// A costly primality test is left out, so that the cost of this function is bounded.
	if a.Min == a.Max && b.Min == b.Max && a.isFinite() && b.isFinite() && (op != OpPrime || countBases(a.Min) == 0) {
		if value, fault := Apply(op, a.Min, b.Min); fault != FaultOverflow && value >= -infinity {
			return Interval{value, value}
		}
	}
	switch op {
	case OpAdd:
		return addIntervals(a, b)
	case OpSubtract:
		return addIntervals(a, b.negate())
	case OpMultiply:
		p, q := multiplySaturating(a.Min, b.Min), multiplySaturating(a.Min, b.Max)
		r, s := multiplySaturating(a.Max, b.Min), multiplySaturating(a.Max, b.Max)
		return Interval{min(p, q, r, s), max(p, q, r, s)}
	case OpDivide:
		return divideIntervals(a, b)
	case OpMod:
		return takeRemainder(a, b)
	case OpPower:
		return raiseIntervals(a, b)
	case OpMin, OpAnd:
		return Interval{min(a.Min, b.Min), min(a.Max, b.Max)}
	case OpMax, OpOr:
		return Interval{max(a.Min, b.Min), max(a.Max, b.Max)}
	case OpGCD:
		if a.Min > 0 && b.Min > 0 {
			return Interval{1, min(a.Max, b.Max)}
		}
		return Interval{boolToInt(a.Min > 0 || b.Min > 0), max(a.getMagnitude(), b.getMagnitude())}
	case OpXor:
		allOnes := int64(uint64(1)<<bits.Len64(uint64(max(a.getMagnitude(), b.getMagnitude()))) - 1)
		if a.Min >= 0 && b.Min >= 0 {
			return Interval{0, allOnes}
		}
		return addIntervals(Interval{-allOnes, allOnes}, Interval{-1, 0})
	case OpAbs:
		return Interval{max(a.Min, -a.Max, 0), a.getMagnitude()}
	case OpPrime:
		return Interval{0, boolToInt(a.Max >= 2)}
	case OpNot:
		return Interval{1 - a.Max, 1 - a.Min}
	case OpNotEqual:
		return Interval{boolToInt(a.Max < b.Min || b.Max < a.Min), 1}
	case OpEqual:
		return Interval{0, boolToInt(a.Min <= b.Max && b.Min <= a.Max)}
	case OpLess:
		return Interval{boolToInt(a.Max < b.Min), boolToInt(a.Min < b.Max || !a.isFinite() || !b.isFinite())}
	case OpLessEqual:
		return Interval{boolToInt(a.Max < b.Min), boolToInt(a.Min <= b.Max)}
	}
	return Interval{0, 1}
}

func addIntervals(a, b Interval) Interval {
	return Interval{-addUpperBounds(-a.Min, -b.Min), addUpperBounds(a.Max, b.Max)}
}

// addUpperBounds adds two upper bounds.
func addUpperBounds(a, b int64) int64 {
	sum, fault := Apply(OpAdd, a, b)
	switch {
	case a == infinity || b == infinity || fault != FaultNone && a > 0:
		return infinity
	case fault != FaultNone:
		return -infinity
	}
	return max(sum, -infinity)
}

func multiplySaturating(a, b int64) int64 {
	product, fault := multiply(a, b)
	switch {
	case fault == FaultNone:
		return max(product, -infinity)
	case (a < 0) == (b < 0):
		return infinity
	}
	return -infinity
}

func divideIntervals(a, b Interval) Interval {
	if a.Min < 0 || b.Min < 0 {
		return Interval{-a.getMagnitude(), a.getMagnitude()}
	}
	quotient := Interval{a.Min / max(b.Max, 1), a.Max / max(b.Min, 1)}
	if b.Max == infinity {
		quotient.Min = 0
	}
	if a.Max == infinity {
		quotient.Max = infinity
	}
	return quotient
}

func takeRemainder(a, b Interval) Interval {
	switch {
	case a.Min >= 0 && a.Max < b.Min:
		return a
	case a.Min >= 0 && b.Min >= 0:
		return Interval{0, min(a.Max, b.Max)}
	}
	return Interval{min(b.Min, 0), max(b.Max, 0)}
}

func raiseIntervals(base, exponent Interval) Interval {
	low, high := max(exponent.Min, 0), max(exponent.Max, 0)
	upperBound := max(raiseSaturating(base.getMagnitude(), high), boolToInt(low == 0))
	switch {
	case base.Min > 0:
		return Interval{raiseSaturating(base.Min, low), upperBound}
	case base.Min == 0 || low == high && high%2 == 0 && high < infinity:
		return Interval{0, upperBound}
	}
	return Interval{-upperBound, upperBound}
}

func raiseSaturating(base, exponent int64) int64 {
	result, fault := raise(base, exponent)
	if fault != FaultNone {
		return infinity
	}
	return result
}
