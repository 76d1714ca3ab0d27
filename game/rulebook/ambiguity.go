// This file rejects ambiguous syntax: text that the grammar accepts, but that people
// type when they mean something else. Each error gives the forms that are unambiguous.

package rulebook

import (
	"slices"
	"strconv"
	"strings"
)

// getOperator returns the token before an operand.
func (p *parser) getOperator(operand spannedExpr) string { return p.tokens[operand.first-1].text }

// evaluateConstant returns the value of an expression without variables, if it has one.
func evaluateConstant(e *Expr) (value int64, isConstant bool) {
	if e.Uses != 0 {
		return 0, false
	}
	value, fault := e.Evaluate(&Values{})
	return value, fault == FaultNone
}

// checkComparison checks the last link of a chain of comparisons.
func (p *parser) checkComparison(operands []spannedExpr) {
	last := len(operands) - 1
	left, right := operands[last-1], operands[last]
	symbol := p.getOperator(right)
	if symbol != "=" && symbol != "!=" {
		return
	}
	if symbol == "!=" && last > 1 && p.getOperator(left) == "!=" {
		p.errorf(span{operands[last-2].first, right.end}, "this would let %[1]s equal %[3]s. Write %[1]s != %[2]s and %[2]s != %[3]s and %[1]s != %[3]s",
			p.getText(operands[last-2].span), p.getText(left.span), p.getText(right.span))
	}
	if left.Uses&CounterVariables != 0 && left.Op == OpVariable {
		p.checkRangeNotation(right)
	}
	p.checkCongruence(left, symbol, right)
	if right.Uses == 0 || right.Op == OpMod || p.findTrailingMod(right) > 0 {
		p.checkTrailingMod(left)
	}
	if left.Uses == 0 || left.Op == OpMod {
		p.checkTrailingMod(right)
	}
}

// findTrailingMod returns the index of the token mod if an expression ends in mod c, outside brackets, and has no other. Otherwise it returns 0.
func (p *parser) findTrailingMod(e spannedExpr) int {
	mods := p.findTopLevel(e.span, "mod")
	if len(mods) != 1 || e.Op != OpMod && (e.Op != OpAdd && e.Op != OpSubtract || e.B.Op != OpMod) {
		return 0
	}
	if modulus := (span{mods[0] + 2, e.end}); p.findTopLevel(modulus, "+") != nil || p.findTopLevel(modulus, "-") != nil {
		return 0
	}
	return mods[0]
}

// formatDividend returns the text of some tokens as the left operand of mod.
func (p *parser) formatDividend(at span) string {
	if afterSign := (span{at.first + 1, at.end}); p.findTopLevel(afterSign, "+") != nil || p.findTopLevel(afterSign, "-") != nil {
		return "(" + p.getText(at) + ")"
	}
	return p.getText(at)
}

// checkCongruence rejects a = b mod c, unless both readings agree, as in 1 = x mod 3.
func (p *parser) checkCongruence(left spannedExpr, symbol string, right spannedExpr) {
	mod := p.findTrailingMod(right)
	if mod == 0 || left.Op == OpMod || p.findTopLevel(left.span, "mod") != nil {
		return
	}
	residue, isConstant := evaluateConstant(left.Expr)
	if modulus, _ := evaluateConstant(right.B); isConstant && (right.Op != OpMod || residue == 0 || 0 < residue && residue < modulus) {
		return
	}
	dividend, modulus := p.formatDividend(span{right.first, mod}), p.getText(span{mod + 1, right.end})
	whole, prefix := span{left.first, right.end}, p.formatDividend(left.span)+" mod "+modulus+" "+symbol+" "
	if value, isConstant := evaluateConstant(right.Expr); isConstant && right.Op == OpMod {
		p.errorf(whole, "mod would apply to %s alone. Write %s%d", dividend, prefix, value)
	}
	if dividend == "0" {
		p.errorf(whole, "mod would apply to 0 alone. Write %s0", prefix)
	}
	p.errorf(whole, "mod would not apply to %s. Write %s%s mod %s for a congruence, or %[1]s %[5]s (%[3]s mod %[4]s) for a remainder",
		p.getText(left.span), prefix, dividend, modulus, symbol)
}

// checkTrailingMod rejects x + y mod 2 where it is compared with a remainder.
func (p *parser) checkTrailingMod(e spannedExpr) {
	if mod := p.findTrailingMod(e); mod > 0 && e.Op != OpMod {
		p.errorf(e.span, "mod would apply to %s alone. Write %s mod %s, or %s%s(%s)", e.B.A,
			p.formatDividend(span{e.first, mod}), p.getText(span{mod + 1, e.end}), e.A, notations[e.Op].symbol, e.B)
	}
}

// checkBareAlternative rejects n = 1 or 3, and n != 1 or 3.
func (p *parser) checkBareAlternative(left, right spannedExpr) {
	if right.IsCondition() || left.Op != OpEqual && left.Op != OpNotEqual || left.isBracketed {
		return
	}
	connective, membership := " or ", "in"
	if left.Op == OpNotEqual {
		connective, membership = " and ", "not in"
	}
	if right.Op == OpMod && right.A.Uses == 0 && left.B.Uses == 0 {
		p.errorf(right.span, "expected a condition, not a number. Write %s %s {%s, %s}", newOperation(OpMod, left.A, right.B), membership, left.B, right.A)
	}
	symbol := slices.Concat(p.findTopLevel(left.span, "="), p.findTopLevel(left.span, "!="))[0]
	p.errorf(right.span, "expected a condition, not a number. Write %s%s%s %s",
		p.getText(left.span), connective, p.getText(span{left.first, symbol + 1}), p.getText(right.span))
}

// checkImplicitProduct rejects x mod 2n, x/2n and 2^2n. The factor right follows the product left
// without an operator, and previous is the last factor of left, which previousOp joined to the others.
func (p *parser) checkImplicitProduct(left spannedExpr, previousOp Op, previous, right spannedExpr) {
	start := previous.first
	carets := slices.Concat(p.findTopLevel(previous.span, "^"), p.findTopLevel(previous.span, "**"))
	switch {
	case carets != nil && p.tokens[slices.Max(carets)+1].text != "(":
		start = slices.Max(carets) + 1
	case previousOp == OpMultiply:
		return
	}
	product := "(" + p.getText(left.span) + ")*" + p.getText(right.span)
	if isFraction(left.Expr) {
		product = divideLast([]*Expr{left.Expr, right.Expr}).String()
	}
	p.errorf(span{left.first, right.end}, "this can be read in two ways. Write %s(%s) or %s",
		string(p.line[p.tokens[left.first].start:p.tokens[start].start]), p.getText(span{start, right.end}), product)
}

// checkCaretAsXor rejects x^y and n^m^x, given the operands of a chain of powers.
func (p *parser) checkCaretAsXor(operands []spannedExpr) {
	var texts []string
	heapOperandCount, variableOperandCount := 0, 0
	for i, operand := range operands {
		if i > 0 && (p.getOperator(operand) == "**" || p.getText(span{operand.first - 1, operand.first}) == "") {
			return // Neither ** nor a superscript is ever xor.
		}
		heapOperandCount += int(boolToInt(operand.Uses&HeapVariables != 0))
		variableOperandCount += int(boolToInt(operand.Uses != 0))
		texts = append(texts, p.getText(operand.span))
	}
	isSelfPower := len(operands) == 2 && operands[0].equals(operands[1].Expr) // Nobody means xor(x, x).
	if heapOperandCount > 1 && !isSelfPower || variableOperandCount > 2 {
		p.errorf(span{operands[0].first, p.next}, "^ is a power. Write xor(%s), or %s if you mean a power", strings.Join(texts, ", "), strings.Join(texts, "**"))
	}
}

// checkCaretBetweenTerms rejects x + 1 ^ y + 1 and x mod 3 ^ y mod 3, in which xor is meant to bind as loosely as in C.
func (p *parser) checkCaretBetweenTerms(base, exponent spannedExpr) {
	operator := p.getOperator(base)
	if base.Op != OpNumber || exponent.Uses&HeapVariables == 0 || p.getOperator(exponent) != "^" || sumOps[operator] == 0 && productOps[operator] == 0 {
		return
	}
	if p.tokens[exponent.end].text == operator && p.tokens[exponent.end+1].text == p.tokens[base.first].text && lookUpVariable(p.tokens[base.first-2].text) >= 0 {
		p.errorf(span{base.first - 2, exponent.end + 2}, "^ is a power. Write xor(%s, %s), or ** if you mean a power",
			p.getText(span{base.first - 2, base.end}), p.getText(span{exponent.first, exponent.end + 2}))
	}
}

// checkPercentSign rejects 50% x, before the next token is consumed as an operator.
func (p *parser) checkPercentSign() {
	number, sign := p.tokens[p.next-1], p.tokens[p.next]
	if p.getText(span{p.next, p.next + 1}) == "%" && number.isNumber() && number.end == sign.start && sign.end < p.tokens[p.next+1].start {
		p.errorf(span{p.next - 1, p.next + 1}, "%% is the remainder. Write mod for that, or %s*x/100 for a percentage of x", number.text)
	}
}

// isFraction reports whether e is a division of two constants that leaves a remainder.
func isFraction(e *Expr) bool {
	if e.Op != OpDivide || e.Uses != 0 {
		return false
	}
	remainder, _ := evaluateConstant(newOperation(OpMod, e.A, e.B))
	return remainder != 0
}

// divideLast returns the product of some factors, with the denominators of the fractions among them moved to the end.
func divideLast(factors []*Expr) *Expr {
	var numerators, denominators, others []*Expr
	for _, factor := range factors {
		if !isFraction(factor) {
			others = append(others, factor)
			continue
		}
		if denominators = append(denominators, factor.B); !factor.A.equals(newNumber(1)) {
			numerators = append(numerators, factor.A)
		}
	}
	if numerators = append(numerators, others...); numerators == nil {
		numerators = []*Expr{newNumber(1)}
	}
	return newOperation(OpDivide, joinOperands(OpMultiply, numerators...), joinOperands(OpMultiply, denominators...))
}

// checkFractionalFactor rejects (1/2)*x, given a whole product.
func (p *parser) checkFractionalFactor(product spannedExpr) {
	if p.fractions == nil || product.Op != OpMultiply || product.isBracketed {
		return
	}
	factors := product.flatten(OpMultiply)
	if i := slices.IndexFunc(factors, isFraction); i >= 0 && !isFraction(divideLast(factors)) {
		value, _ := evaluateConstant(factors[i])
		p.errorf(product.span, "%s is %d, since / rounds down. Divide last: write %s", factors[i], value, divideLast(factors))
	}
}

// checkFractionalExponent rejects x^(1/2).
func (p *parser) checkFractionalExponent(base, exponent spannedExpr) {
	if isFraction(exponent.Expr) {
		p.errorf(span{base.first, exponent.end}, "the exponent %s would be rounded down. %s", exponent.Expr, hintRoot)
	}
}

// checkFractions rejects every other division of two constants that leaves a remainder.
func (p *parser) checkFractions() {
	for _, fraction := range p.fractions {
		value, _ := evaluateConstant(fraction.Expr)
		p.errorf(fraction.span, "%s is %d, since / rounds down. Write %[2]d if you mean that. Otherwise divide last, or multiply both sides of a comparison by %s",
			fraction.Expr, value, fraction.B)
	}
}

// checkRangeNotation rejects 1-3 as an amount, a member of a set or the value of a counter.
func (s *source) checkRangeNotation(e spannedExpr) {
	if e.Op != OpSubtract || e.end-e.first != 3 || e.A.Op != OpNumber || e.B.Op != OpNumber || e.A.Value >= e.B.Value {
		return
	}
	low, high := e.A.Value, e.B.Value
	const maxListedCount = 6
	advice := "write a counter, with the condition " + strconv.FormatInt(low, 10) + " <= n <= " + strconv.FormatInt(high, 10)
	if previous := s.tokens[e.first-1].text; high-low < maxListedCount && previous != "=" && previous != "!=" {
		var members []int64
		for i := range high - low + 1 {
			members = append(members, low+i)
		}
		advice = "list its members in a set, as in " + formatSet(members)
	}
	s.errorf(e.span, "this is a subtraction, which gives %d. For a range, %s", low-high, advice)
}

// checkThousandsComma rejects 1,000, which would be the two amounts 1 and 0, given the index of a number.
func (p *parser) checkThousandsComma(index int) {
	isGroup := func(i int) bool {
		return i >= 2 && i < len(p.tokens) && isDigitGroup(p.tokens[i]) && p.tokens[i-1].text == "," && p.tokens[i-2].isNumber()
	}
	if !isGroup(index) || p.tokens[index].text[0] != '0' {
		return
	}
	isAdjacentGroup := func(i int) bool { return isGroup(i) && p.tokens[i-1].end == p.tokens[i].start }
	at := span{index - 2, index + 1}
	for isAdjacentGroup(at.first) {
		at.first -= 2
	}
	for isAdjacentGroup(at.end + 1) {
		at.end += 2
	}
	p.errorf(at, "a comma parts two amounts. Write %s", strings.NewReplacer(",", "", " ", "").Replace(p.getText(at)))
}

// checkComment rejects a comment in which a statement follows a semicolon, given the comment's parts
// between semicolons. It accepts a whole line of statements that is commented out.
func checkComment(s source, parts [][]token, followsCode bool) {
	for i, tokens := range parts {
		s.tokens = tokens
		if at, found := s.findToken("#"); found {
			s.tokens = append(slices.Clip(tokens[:at.first]), token{"", tokens[at.first].start, tokens[at.first].start})
		}
		switch isStatement := slices.Contains(keywords, s.tokens[0].text) && catchError(func() { parseStatement(s) }) == nil; {
		case isStatement && i > 0:
			s.errorf(s.getFullSpan(), "a comment runs to the end of its line, so it hides this statement. Begin a new line here, or reword the comment")
		case isStatement && !followsCode:
			return
		}
	}
}
