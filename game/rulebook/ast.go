package rulebook

import (
	"math/bits"
	"slices"

	"coldmap/game/rulebook/linear"
)

// The variables, as indices into [Values]: three heaps and two counters.
const (
	X = iota
	Y
	Z
	N
	M
	VariableCount
)

const variableNames = "xyznm"

func getVariableName(index int) string { return variableNames[index : index+1] }

// A VariableSet is a set of variables, with a bit for each.
type VariableSet uint32

// The heaps and the counters, as sets.
const (
	HeapVariables    VariableSet = 1<<X | 1<<Y | 1<<Z
	CounterVariables VariableSet = 1<<N | 1<<M
)

// Has reports whether the variable is in the set.
func (s VariableSet) Has(variable int) bool { return s>>variable&1 != 0 }

// An Op is the operation at one node of an expression.
type Op uint8

// The operations. Those from OpPrime on are conditions, whose value is 1 if they hold and 0 if not.
const (
	OpNumber Op = iota
	OpVariable
	OpSet // a whole amount that is each of Members in turn. It never occurs in a variant.
	OpAdd
	OpSubtract
	OpMultiply
	OpDivide
	OpMod
	OpPower
	OpMin
	OpMax
	OpGCD
	OpXor
	OpAbs
	OpPrime
	OpIn // A is one of Members
	OpEqual
	OpNotEqual
	OpLess
	OpLessEqual
	OpNot
	OpAnd
	OpOr
)

// An Expr is a node of an expression's syntax tree. It is immutable.
type Expr struct {
	Op      Op
	Value   int64       // the number, or the index of the variable
	A, B    *Expr       // the operands, as far as there are any
	Members []int64     // of OpSet and OpIn, in ascending order
	Uses    VariableSet // the variables in the tree
	Cost    int         // an estimate of the work of evaluating the whole tree, in the units of a [Meter]
}

func newNumber(value int64) *Expr { return &Expr{Op: OpNumber, Value: value} }

func newVariable(index int) *Expr {
	return &Expr{Op: OpVariable, Value: int64(index), Uses: 1 << index}
}

// newOperation returns the operation on a and b. For a unary operation, b is nil.
func newOperation(op Op, a, b *Expr) *Expr {
	e := &Expr{Op: op, A: a, B: b, Uses: a.Uses, Cost: a.Cost + estimateCost(op, a, b)}
	if b != nil {
		e.Uses |= b.Uses
		e.Cost += b.Cost
	}
	return e
}

func newLess(a, b *Expr) *Expr { return newOperation(OpLess, a, b) }

func newLessEqual(a, b *Expr) *Expr { return newOperation(OpLessEqual, a, b) }

// NewLinearExpr returns the syntax tree of e / divisor, in which variables[i] stands for the variable i of e.
func NewLinearExpr(e linear.Expr, divisor int64, variables []*Expr) *Expr {
	var sum *Expr
	for i, coefficient := range e.Coefficients {
		switch {
		case coefficient == 1:
			sum = joinOperands(OpAdd, sum, variables[i])
		case coefficient != 0:
			sum = joinOperands(OpAdd, sum, newOperation(OpMultiply, newNumber(coefficient), variables[i]))
		}
	}
	if e.Constant != 0 || sum == nil {
		sum = joinOperands(OpAdd, sum, newNumber(e.Constant))
	}
	if divisor != 1 {
		sum = newOperation(OpDivide, sum, newNumber(divisor))
	}
	return sum
}

// newMembershipTest returns the condition that a is one of the members, which are in ascending order.
func newMembershipTest(a *Expr, members []int64) *Expr {
	e := newOperation(OpIn, a, nil)
	e.Members = members
	e.Cost += bits.Len(uint(len(members)))
	return e
}

// joinOperands joins the operands that are not nil with an associative operation. It returns nil if there are none.
func joinOperands(op Op, operands ...*Expr) (result *Expr) {
	for _, operand := range operands {
		switch {
		case result == nil:
			result = operand
		case operand != nil:
			result = newOperation(op, result, operand)
		}
	}
	return result
}

// And returns the conjunction of the conditions that are not nil, or nil if there are none.
func And(conditions ...*Expr) *Expr { return joinOperands(OpAnd, conditions...) }

// flatten returns the operands of a tree of one binary operation, from left to right.
func (e *Expr) flatten(op Op) []*Expr {
	switch {
	case e == nil:
		return nil
	case e.Op == op:
		return append(e.A.flatten(op), e.B.flatten(op)...)
	}
	return []*Expr{e}
}

// Conjuncts splits a condition at its top-level ands. A nil condition has none.
func (e *Expr) Conjuncts() []*Expr { return e.flatten(OpAnd) }

// IsCondition reports whether the expression has a truth value, rather than a number.
func (e *Expr) IsCondition() bool { return e.Op >= OpPrime }

func (e *Expr) equals(other *Expr) bool {
	return e == other || e != nil && other != nil && e.Op == other.Op && e.Value == other.Value &&
		slices.Equal(e.Members, other.Members) && e.A.equals(other.A) && e.B.equals(other.B)
}

func (e *Expr) isVariable(index int) bool { return e.Op == OpVariable && e.Value == int64(index) }

// substituteHeaps returns the expression with sizes[i] in place of heap i.
func (e *Expr) substituteHeaps(sizes []*Expr) *Expr {
	switch {
	case e == nil || e.Uses&HeapVariables == 0:
		return e
	case e.Op == OpVariable:
		return sizes[e.Value]
	case e.Op == OpIn:
		return newMembershipTest(e.A.substituteHeaps(sizes), e.Members)
	}
	return newOperation(e.Op, e.A.substituteHeaps(sizes), e.B.substituteHeaps(sizes))
}

// A Permutation says which heap stands in the place of x, of y and of z.
type Permutation [3]int

// PermuteHeaps returns the expression with the heaps in this order.
func (e *Expr) PermuteHeaps(order Permutation) *Expr {
	return e.substituteHeaps([]*Expr{newVariable(order[X]), newVariable(order[Y]), newVariable(order[Z])})
}

// A span is a range of the tokens of a statement.
type span struct{ first, end int }

// A spannedExpr is an expression with the tokens that it was parsed from.
type spannedExpr struct {
	*Expr
	span
	isBracketed bool
}

// A statement is the syntax tree of one statement.
type statement struct {
	source
	keyword     string        // its first token
	operands    []spannedExpr // of take, leave and split
	condition   spannedExpr   // after if, only, count or guess. Its Expr is nil if there is none.
	constant    int64         // of heaps and modulo
	isUnordered bool          // of heaps
	octalDigits string        // of octal, from the digit before the point
}

func (s *statement) isMove() bool { return s.operands != nil || s.keyword == "octal" }

// getOperandSpan returns the span of all the operands.
func (s *statement) getOperandSpan() span { return span{1, s.operands[len(s.operands)-1].end} }
