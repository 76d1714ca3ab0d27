package rulebook

import (
	"strconv"

	"coldmap/game/spell"
)

// The precedence levels of the grammar, from the loosest to the tightest.
const (
	precedenceOr = iota + 1
	precedenceAnd
	precedenceNot
	precedenceComparison
	precedenceSum
	precedenceProduct
	precedencePower
	precedenceOperand
)

// notations holds the symbol and the precedence of each operation. Functions have precedenceOperand.
var notations = [...]struct {
	symbol     string
	precedence int
}{
	OpNumber: {"", precedenceOperand}, OpVariable: {"", precedenceOperand}, OpSet: {"", precedenceOperand},
	OpAdd: {" + ", precedenceSum}, OpSubtract: {" - ", precedenceSum},
	OpMultiply: {"*", precedenceProduct}, OpDivide: {"/", precedenceProduct}, OpMod: {" mod ", precedenceProduct},
	OpPower: {"^", precedencePower},
	OpMin:   {"min", precedenceOperand}, OpMax: {"max", precedenceOperand}, OpGCD: {"gcd", precedenceOperand},
	OpXor: {"xor", precedenceOperand}, OpAbs: {"abs", precedenceOperand}, OpPrime: {"prime", precedenceOperand},
	OpIn: {" in ", precedenceComparison}, OpEqual: {" = ", precedenceComparison}, OpNotEqual: {" != ", precedenceComparison},
	OpLess: {" < ", precedenceComparison}, OpLessEqual: {" <= ", precedenceComparison},
	OpNot: {"not ", precedenceNot}, OpAnd: {" and ", precedenceAnd}, OpOr: {" or ", precedenceOr},
}

// String formats the expression in the syntax of the language, without the forms that the parser rejects as ambiguous.
func (e *Expr) String() string { return e.format(precedenceOr) }

// format adds brackets if the expression binds less tightly than minPrecedence.
func (e *Expr) format(minPrecedence int) string {
	symbol, precedence := notations[e.Op].symbol, notations[e.Op].precedence
	if e.Op == OpNumber && e.Value < 0 {
		precedence = precedenceProduct
	}
	switch {
	case precedence < minPrecedence:
		return "(" + e.String() + ")"
	case e.Op == OpNumber:
		return strconv.FormatInt(e.Value, 10)
	case e.Op == OpVariable:
		return getVariableName(int(e.Value))
	case e.Op == OpSet:
		return formatSet(e.Members)
	case e.Op == OpIn:
		return e.A.String() + symbol + formatSet(e.Members)
	case e.Op == OpNot:
		return symbol + e.A.format(precedence)
	case e.B == nil:
		return symbol + "(" + e.A.String() + ")"
	case precedence == precedenceOperand:
		return symbol + "(" + e.A.String() + ", " + e.B.String() + ")"
	case e.Op == OpPower:
		if e.A.Uses&HeapVariables != 0 && e.B.Uses&HeapVariables != 0 {
			symbol = "**"
		}
		return e.A.format(precedenceOperand) + symbol + e.B.format(precedenceOperand)
	case e.B.Op == OpMod && (precedence == precedenceSum || precedence == precedenceComparison && e.A.Op != OpMod):
		return e.A.format(precedence) + symbol + e.B.format(precedenceOperand)
	}
	return e.A.format(precedence) + symbol + e.B.format(precedence+1)
}

func formatSet(members []int64) string { return "{" + spell.Joined(members, ", ") + "}" }
