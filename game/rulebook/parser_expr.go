// This file parses expressions by recursive descent, with a function for each level of
// precedence, from the loosest to the tightest:
//
//	or, and, not, comparisons and in, + and -, * / and mod, a sign, ^, an operand
//
// Numbers and conditions share the grammar, and each operator checks the type of its operands.

package rulebook

import (
	"math"
	"strconv"
	"strings"

	"coldmap/game/spell"
	"coldmap/game/typed"
)

var (
	functionOps   = map[string]Op{"min": OpMin, "max": OpMax, "gcd": OpGCD, "xor": OpXor, "abs": OpAbs, "prime": OpPrime}
	sumOps        = map[string]Op{"+": OpAdd, "-": OpSubtract}
	productOps    = map[string]Op{"*": OpMultiply, "/": OpDivide, "mod": OpMod}
	comparisonOps = map[string]Op{"=": OpEqual, "!=": OpNotEqual, "<": OpLess, "<=": OpLessEqual, ">": OpLess, ">=": OpLessEqual}
)

// spanFrom returns an expression with the span from the token first to the last one consumed.
func (p *parser) spanFrom(first int, e *Expr) spannedExpr {
	return spannedExpr{Expr: e, span: span{first, p.next}}
}

// newBinary returns an operation on two numbers, the second of which was just consumed.
func (p *parser) newBinary(op Op, a, b spannedExpr) spannedExpr {
	return p.spanFrom(a.first, newOperation(op, p.requireNumber(a), p.requireNumber(b)))
}

func (p *parser) parseOr() spannedExpr { return p.parseConnective("or", OpOr, p.parseAnd) }

func (p *parser) parseAnd() spannedExpr { return p.parseConnective("and", OpAnd, p.parseNot) }

func (p *parser) parseConnective(word string, op Op, parseOperand func() spannedExpr) spannedExpr {
	left := parseOperand()
	for previous := left; p.accept(word); {
		right := parseOperand()
		p.checkBareAlternative(previous, right)
		left = p.spanFrom(left.first, newOperation(op, p.requireCondition(left), p.requireCondition(right)))
		previous = right
	}
	return left
}

func (p *parser) parseNot() spannedExpr {
	first := p.next
	if !p.accept("not") {
		return p.parseComparison()
	}
	return p.spanFrom(first, newOperation(OpNot, p.requireCondition(p.parseNot()), nil))
}

// parseComparison parses a chain such as 0 < x <= y as 0 < x and x <= y.
func (p *parser) parseComparison() spannedExpr {
	operands := []spannedExpr{p.parseSum()}
	if p.peek() == "in" || p.peek() == "not" && p.tokens[p.next+1].text == "in" {
		return p.parseMembershipTest(operands[0])
	}
	var chain *Expr
	for comparisonOps[p.peek()] != 0 {
		symbol := p.peek()
		p.next++
		if p.peek() == "{" {
			p.errorf(span{p.next - 1, p.next}, "expected in or not in before a set, as in n in {1, 3, 4}")
		}
		operands = append(operands, p.parseSum())
		p.checkComparison(operands)
		a, b := operands[len(operands)-2], operands[len(operands)-1]
		if symbol[0] == '>' {
			a, b = b, a
		}
		chain = And(chain, p.newBinary(comparisonOps[symbol], a, b).Expr)
	}
	if chain == nil {
		return operands[0]
	}
	return p.spanFrom(operands[0].first, chain)
}

func (p *parser) parseMembershipTest(operand spannedExpr) spannedExpr {
	isNegated := p.accept("not")
	p.next++
	p.checkTrailingMod(operand)
	test := newMembershipTest(p.requireNumber(operand), p.parseSet())
	if isNegated {
		test = newOperation(OpNot, test, nil)
	}
	return p.spanFrom(operand.first, test)
}

func (p *parser) parseSum() spannedExpr {
	left := p.parseProduct()
	for sumOps[p.peek()] != 0 {
		op := sumOps[p.peek()]
		p.next++
		left = p.newBinary(op, left, p.parseProduct())
	}
	return left
}

func (p *parser) parseProduct() spannedExpr {
	left := p.parseUnary()
	for previous, previousOp := left, OpMultiply; ; {
		op, isExplicit := productOps[p.peek()]
		isImplicit := p.hasImplicitFactor()
		if op != OpMultiply && !isImplicit {
			p.checkFractionalFactor(left)
		}
		switch {
		case isExplicit:
			p.checkPercentSign()
			p.next++
		case isImplicit:
			op = OpMultiply
		default:
			return left
		}
		right := p.parseUnary()
		if isImplicit {
			p.checkImplicitProduct(left, previousOp, previous, right)
		}
		if left = p.newBinary(op, left, right); isFraction(left.Expr) {
			p.fractions = append(p.fractions, left)
		}
		previous, previousOp = right, op
	}
}

// hasImplicitFactor reports whether a factor follows without an operator, as in 2n, n(n + 1) and (n + 1)m.
func (p *parser) hasImplicitFactor() bool {
	word, previous := p.peek(), p.tokens[p.next-1]
	if word == "(" {
		return true
	}
	// After a space, xor was meant as an infix operator, as in (x + 1) xor (y + 1).
	isInfix := word == "xor" && previous.end < p.tokens[p.next].start
	return (previous.isNumber() || previous.text == ")") && (lookUpVariable(word) >= 0 || functionOps[word] != 0 && !isInfix)
}

func (p *parser) parseUnary() spannedExpr {
	first := p.next
	op, found := sumOps[p.peek()]
	if !found {
		return p.parsePower()
	}
	p.next++
	operand := p.requireNumber(p.parseUnary())
	switch {
	case op == OpAdd:
		return p.spanFrom(first, operand)
	case operand.Op == OpNumber:
		return p.spanFrom(first, newNumber(-operand.Value))
	}
	return p.spanFrom(first, newOperation(OpSubtract, newNumber(0), operand))
}

// parsePower parses a chain of powers, which associates to the right.
func (p *parser) parsePower() spannedExpr {
	operands := []spannedExpr{p.parseOperand()}
	for p.accept("^") || p.accept("**") {
		switch {
		case sumOps[p.peek()] != 0:
			operands = append(operands, p.parseUnary())
		case p.peek() == "{":
			operands = append(operands, p.parseBracketed("{", "}"))
		default:
			operands = append(operands, p.parseOperand())
		}
	}
	p.checkCaretAsXor(operands)
	power := operands[len(operands)-1]
	for i := len(operands) - 2; i >= 0; i-- {
		p.checkCaretBetweenTerms(operands[i], power)
		p.checkFractionalExponent(operands[i], power)
		power = p.newBinary(OpPower, operands[i], power)
	}
	return power
}

func (p *parser) parseOperand() spannedExpr {
	first, word := p.next, p.peek()
	switch {
	case word == "(":
		return p.parseBracketed("(", ")")
	case functionOps[word] != 0:
		return p.parseCall()
	case lookUpVariable(word) >= 0:
		p.next++
		return p.spanFrom(first, newVariable(lookUpVariable(word)))
	case !p.tokens[first].isNumber():
		p.errorExpected("a number, a heap (x, y, z), a counter (n, m), a function or a bracket")
	}
	p.next++
	value, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		value, err = typed.Whole(word, math.MaxInt64)
	}
	if err != nil {
		p.errorf(span{first, p.next}, "expected a number that fits in 64 bits, up to %s", spell.Grouped(math.MaxInt64))
	}
	p.checkThousandsComma(first)
	return p.spanFrom(first, newNumber(value))
}

func (p *parser) parseBracketed(opening, closing string) spannedExpr {
	first := p.next
	items := p.parseBracketedList(opening, closing)
	if len(items) > 1 {
		p.errorf(span{first, p.next}, "expected one value in these brackets. Amounts need none, as in take 1, 2. A choice of amounts is a set, as in take {1, 2}")
	}
	return spannedExpr{items[0].Expr, span{first, p.next}, true}
}

func (p *parser) parseCall() spannedExpr {
	first, name := p.next, p.peek()
	p.next++
	opening, closing := "(", ")"
	if p.peek() == "{" {
		opening, closing = "{", "}"
	}
	arguments := p.parseBracketedList(opening, closing)
	op := functionOps[name]
	result := p.requireNumber(arguments[0])
	switch isUnary := op == OpAbs || op == OpPrime; {
	case isUnary && len(arguments) > 1:
		p.errorf(span{first, p.next}, "expected one number, as in %s(x)", name)
	case isUnary:
		result = newOperation(op, result, nil)
	case len(arguments) < 2:
		p.errorf(span{first, p.next}, "expected two or more numbers, as in %s(x, y)", name)
	}
	for _, argument := range arguments[1:] {
		result = newOperation(op, result, p.requireNumber(argument))
	}
	return p.spanFrom(first, result)
}

// parseBracketedList parses one or more expressions with commas between them.
func (p *parser) parseBracketedList(opening, closing string) (items []spannedExpr) {
	p.expect(opening, "an opening bracket")
	p.enterBracket()
	for len(items) == 0 || p.accept(",") {
		items = append(items, p.parseOr())
	}
	p.expect(closing, "an operator or a closing bracket")
	p.depth--
	return items
}

// enterBracket counts the opening bracket that was just consumed.
func (p *parser) enterBracket() {
	if p.depth++; p.depth > MaxDepth {
		p.errorf(span{p.next - 1, p.next}, "brackets may be at most %d deep", MaxDepth)
	}
}

func (p *parser) requireNumber(e spannedExpr) *Expr {
	if e.IsCondition() {
		p.errorf(e.span, "expected a number, not a condition")
	}
	return e.Expr
}

func (p *parser) requireCondition(e spannedExpr) *Expr {
	if !e.IsCondition() {
		p.errorf(e.span, "expected a condition, not a number. Compare it with something, as in %s != 0", e.Expr)
	}
	return e.Expr
}

// lookUpVariable returns the index of the variable with this name, or −1.
func lookUpVariable(name string) int {
	if len(name) != 1 {
		return -1
	}
	return strings.Index(variableNames, name)
}
