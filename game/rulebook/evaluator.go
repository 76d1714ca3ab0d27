package rulebook

import (
	"math"
	"math/bits"
	"slices"

	"coldmap/game"
)

// Values holds a value for each variable.
type Values [VariableCount]int64

// A Fault says why an expression has no value.
type Fault uint8

// The faults.
const (
	FaultNone      Fault = iota
	FaultUndefined       // a division by zero, or a negative power
	FaultOverflow        // a value past 64 bits
)

// Evaluate returns the value of the expression, which is 0 if there is a fault.
// It works from left to right, and stops at the first fault or as soon as the result is known.
func (e *Expr) Evaluate(values *Values) (int64, Fault) {
	return (&evaluator{values: values}).evaluate(e)
}

// An evaluator evaluates expressions at one point, and counts the work for a [Meter].
type evaluator struct {
	values *Values
	work   int
}

func (v *evaluator) evaluate(e *Expr) (int64, Fault) {
	switch e.Op {
	case OpNumber:
		return e.Value, FaultNone
	case OpVariable:
		return v.values[e.Value], FaultNone
	case OpSet:
		return 0, FaultUndefined
	}
	a, fault := v.evaluate(e.A)
	if v.work++; fault != FaultNone || e.Op == OpAnd && a == 0 || e.Op == OpOr && a == 1 {
		return a, fault
	}
	var b int64
	if e.B != nil {
		if b, fault = v.evaluate(e.B); fault != FaultNone {
			return 0, fault
		}
	}
	if OpDivide <= e.Op && e.Op <= OpPrime {
		v.work += getCost(e.Op, a, b) - 1
	}
	return e.Apply(a, b)
}

// Apply is like the function [Apply] for the operation at this node, which may also be OpIn.
func (e *Expr) Apply(a, b int64) (int64, Fault) {
	if e.Op == OpIn {
		_, found := slices.BinarySearch(e.Members, a)
		return boolToInt(found), FaultNone
	}
	return Apply(e.Op, a, b)
}

// Apply carries out one operation exactly. One with a single operand ignores b.
func Apply(op Op, a, b int64) (int64, Fault) {
	switch op {
	case OpAdd:
		return checkOverflow(a+b, a+b > a == (b > 0))
	case OpSubtract:
		return checkOverflow(a-b, a-b < a == (b > 0))
	case OpMultiply:
		return multiply(a, b)
	case OpDivide, OpMod:
		return divide(op, a, b)
	case OpPower:
		return raise(a, b)
	case OpMin:
		return min(a, b), FaultNone
	case OpMax, OpOr:
		return max(a, b), FaultNone
	case OpGCD:
		divisor := game.GCD(a, b)
		return checkOverflow(max(divisor, -divisor), divisor != math.MinInt64)
	case OpXor:
		return a ^ b, FaultNone
	case OpAbs:
		return checkOverflow(max(a, -a), a != math.MinInt64)
	case OpPrime:
		return boolToInt(isPrime(a)), FaultNone
	case OpEqual:
		return boolToInt(a == b), FaultNone
	case OpNotEqual:
		return boolToInt(a != b), FaultNone
	case OpLess:
		return boolToInt(a < b), FaultNone
	case OpLessEqual:
		return boolToInt(a <= b), FaultNone
	case OpNot:
		return 1 - a, FaultNone
	}
	return a & b, FaultNone
}

func checkOverflow(value int64, fits bool) (int64, Fault) {
	if !fits {
		return 0, FaultOverflow
	}
	return value, FaultNone
}

func boolToInt(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

func multiply(a, b int64) (int64, Fault) {
	if a == int64(int32(a)) && b == int64(int32(b)) {
		return a * b, FaultNone
	}
	// The signed product fits if its upper half only repeats the sign of its lower half.
	high, low := bits.Mul64(uint64(a), uint64(b))
	signedHigh := int64(high) - (a>>63)&b - (b>>63)&a
	return checkOverflow(int64(low), signedHigh == int64(low)>>63)
}

// divide rounds down, so that the remainder has the sign of the divisor.
func divide(op Op, a, b int64) (int64, Fault) {
	if b == 0 {
		return 0, FaultUndefined
	}
	quotient := a / b
	remainder := a - quotient*b
	if remainder != 0 && (remainder < 0) != (b < 0) {
		quotient--
		remainder += b
	}
	if op == OpMod {
		return remainder, FaultNone
	}
	return checkOverflow(quotient, a != math.MinInt64 || b != -1)
}

func raise(base, exponent int64) (int64, Fault) {
	if exponent < 0 {
		return 0, FaultUndefined
	}
	result, fault := int64(1), FaultNone
	for bit := bits.Len64(uint64(exponent)) - 1; bit >= 0 && fault == FaultNone; bit-- {
		result, fault = multiply(result, result)
		if fault == FaultNone && exponent>>bit&1 != 0 {
			result, fault = multiply(result, base)
		}
	}
	return result, fault
}
