// Package linear holds linear expressions and constraints over the integers, and solves systems of
// constraints by Fourier–Motzkin elimination. It knows no game. No arithmetic here wraps around.
package linear

import (
	"math"
	"math/bits"
)

// MaxVariableCount is the number of variables that an [Expr] can hold.
const MaxVariableCount = 18

// An Expr is the sum of Constant and of each variable times its coefficient. No field is math.MinInt64, so negation is exact.
type Expr struct {
	Coefficients [MaxVariableCount]int64
	Constant     int64
}

// Constant returns the expression with this value.
func Constant(value int64) Expr { return Expr{Constant: value} }

// Variable returns the expression that is the variable with this index.
func Variable(index int) Expr {
	var e Expr
	e.Coefficients[index] = 1
	return e
}

// IsConstant reports whether every coefficient is 0.
func (e Expr) IsConstant() bool { return e.Coefficients == [MaxVariableCount]int64{} }

// Negate returns −e.
func (e Expr) Negate() Expr {
	for i := range e.Coefficients {
		e.Coefficients[i] = -e.Coefficients[i]
	}
	e.Constant = -e.Constant
	return e
}

// AddMultiple returns e + factor·term. On overflow, ok is false.
func (e Expr) AddMultiple(factor int64, term Expr) (sum Expr, ok bool) {
	for i, coefficient := range term.Coefficients {
		if coefficient == 0 {
			continue
		}
		if e.Coefficients[i], ok = multiplyAdd(e.Coefficients[i], factor, coefficient); !ok {
			return Expr{}, false
		}
	}
	e.Constant, ok = multiplyAdd(e.Constant, factor, term.Constant)
	return e, ok
}

// Substitute returns e with value in place of the variable. On overflow, ok is false.
func (e Expr) Substitute(variable int, value Expr) (result Expr, ok bool) {
	coefficient := e.Coefficients[variable]
	e.Coefficients[variable] = 0
	return e.AddMultiple(coefficient, value)
}

// Evaluate returns the value of e. Variables beyond len(values) are 0. On overflow, ok is false.
func (e Expr) Evaluate(values []int64) (sum int64, ok bool) {
	sum, ok = e.Constant, true
	for i := 0; i < len(values) && ok; i++ {
		sum, ok = multiplyAdd(sum, e.Coefficients[i], values[i])
	}
	return sum, ok
}

// multiplyAdd returns a + b·c, and whether that and the product are within ±math.MaxInt64.
func multiplyAdd(a, b, c int64) (int64, bool) {
	high, low := bits.Mul64(uint64(max(b, -b)), uint64(max(c, -c)))
	product := b * c
	sum := a + product
	return sum, high == 0 && low <= math.MaxInt64 && sum > a == (product > 0) && sum != math.MinInt64
}

// A Constraint states that Expr ≥ 0, or that Expr = 0 if IsEquality is set.
type Constraint struct {
	Expr
	IsEquality bool
}

// NonNegative returns the constraint e ≥ 0.
func NonNegative(e Expr) Constraint { return Constraint{Expr: e} }

// Zero returns the constraint e = 0.
func Zero(e Expr) Constraint { return Constraint{e, true} }

// Accepts reports whether the constraint holds when its expression has this value.
func (c Constraint) Accepts(value int64) bool { return value == 0 || value > 0 && !c.IsEquality }

// contradiction is the constraint that no point satisfies.
var contradiction = NonNegative(Constant(-1))

// Normalize returns an equivalent constraint on integers whose coefficients have no common divisor.
func (c Constraint) Normalize() Constraint {
	var divisor int64
	for _, coefficient := range c.Coefficients {
		for remainder := max(coefficient, -coefficient); remainder != 0; {
			divisor, remainder = remainder, divisor%remainder
		}
		if divisor == 1 {
			return c
		}
	}
	if divisor == 0 {
		return c
	}
	remainder := c.Constant % divisor
	if c.IsEquality && remainder != 0 {
		return contradiction
	}
	for i := range c.Coefficients {
		c.Coefficients[i] /= divisor
	}
	c.Constant /= divisor
	if remainder < 0 {
		c.Constant--
	}
	return c
}
