// This file parses a text into statements. Expressions are in parser_expr.go.

package rulebook

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"coldmap/game/spell"
	"coldmap/game/typed"
)

// keywords lists the first word of each statement.
var keywords = []string{"take", "leave", "split", "octal", "any", "only", "misere", "count", "heaps", "modulo", "guess"}

// A parser parses one statement.
type parser struct {
	statement
	next      int           // the index of the first token that is not consumed yet
	depth     int           // the number of open brackets
	fractions []spannedExpr // the divisions of two constants that leave a remainder
}

// parse returns the statements of a text with normalized whitespace, and the comment on its first line.
func parse(text string) (statements []*statement, title string) {
	checkLength(text)
	isFirstLine := true
	for i, lineText := range strings.Split(text, "\n") {
		line := []rune(lineText)
		code, commented, commentStart := tokenize(line)
		if isFirstLine && commentStart < len(line) {
			title = strings.Trim(string(line[commentStart+1:]), "# ")
		}
		isFirstLine = isFirstLine && strings.TrimSpace(lineText) == ""
		for _, tokens := range code {
			s := source{i + 1, line, tokens}
			if len(statements) == MaxStatements {
				s.errorf(span{0, 1}, "the rules may have at most %d statements", MaxStatements)
			}
			statements = append(statements, parseStatement(s))
		}
		checkComment(source{lineNumber: i + 1, line: line}, commented, code != nil)
	}
	return statements, title
}

// checkLength enforces MaxCharacters, which does not count the members of sets, and maxTotalCharacters, which does.
func checkLength(text string) {
	var count, totalCount int64
	inSet := false
	for _, r := range strings.TrimSuffix(text, "\n") {
		inSet = r == '{' || inSet && strings.ContainsRune("0123456789, ", r)
		count += boolToInt(!inSet)
		totalCount++
	}
	limit := int64(MaxCharacters)
	if count <= limit {
		limit = maxTotalCharacters
	}
	if totalCount > limit {
		panic(&Error{Reason: fmt.Sprintf("the rules have %s characters, and the limit is %s", spell.Grouped(totalCount), spell.Grouped(limit))})
	}
}

func parseStatement(s source) *statement {
	p := &parser{statement: statement{source: s, keyword: s.tokens[0].text}}
	if !slices.Contains(keywords, p.keyword) {
		p.errorExpected("a statement: take, leave, split, octal, any order, only, misere, count, heaps, modulo or guess")
	}
	p.next++
	switch p.keyword {
	case "take", "leave", "split":
		p.parseMove()
	case "only", "count", "guess":
		p.parseFinalCondition()
	case "any":
		p.expect("order", `"order"`)
	case "octal":
		p.parseOctalCode()
	case "heaps":
		end := p.getFullSpan().end
		p.isUnordered = p.tokens[end-1].text == "unordered"
		p.parseConstant(end-int(boolToInt(p.isUnordered)), MaxSumHeapCount, "the number of heaps, as in heaps 3 or heaps 3 unordered")
		p.accept("unordered")
	case "modulo":
		p.parseConstant(p.getFullSpan().end, math.MaxInt64, "a constant, as in modulo 10^9 + 7")
	}
	p.expect("", "the end of the statement")
	p.checkFractions()
	return &p.statement
}

func (p *parser) peek() string { return p.tokens[p.next].text }

// accept consumes the next token if it has this text. The empty token at the end is never consumed.
func (p *parser) accept(text string) bool {
	found := p.peek() == text
	if found && text != "" {
		p.next++
	}
	return found
}

// expect consumes a token with this text, or raises an error with the description.
func (p *parser) expect(text, description string) {
	if !p.accept(text) {
		p.errorExpected(description)
	}
}

func (p *parser) parseMove() {
	for len(p.operands) == 0 || p.accept(",") {
		p.operands = append(p.operands, p.parseAmount())
	}
	if p.accept("if") {
		p.parseFinalCondition()
	}
	p.expect("", "an operator, a comma, if or the end of the statement")
}

func (p *parser) parseAmount() spannedExpr {
	first := p.next
	if p.peek() == "{" {
		set := &Expr{Op: OpSet, Members: p.parseSet()}
		if !slices.Contains([]string{",", "if", ""}, p.peek()) {
			p.errorExpected("a comma, if or the end of the statement, since a set is a whole amount")
		}
		return p.spanFrom(first, set)
	}
	amount := p.parseSum()
	if p.peek() == "or" || p.peek() == "and" {
		p.errorExpected("a comma between the amounts for two heaps. For a choice of amounts, write a set such as {1, 3, 4}")
	}
	if _, found := comparisonOps[p.peek()]; found {
		p.errorExpected("a number, not a condition. Write n as the amount, and end the line with the condition, as in if n <= 3")
	}
	p.requireNumber(amount)
	return amount
}

// parseSet parses constants in braces, and returns the distinct ones in ascending order.
func (p *parser) parseSet() (members []int64) {
	p.expect("{", "a set, such as {1, 3, 4}")
	p.enterBracket()
	for len(members) == 0 || p.accept(",") {
		if word := p.peek(); word == "}" || word == ".." {
			p.errorExpected("a constant in the set")
		}
		member := p.parseSum()
		p.requireNumber(member)
		p.checkRangeNotation(member)
		value, fault := member.Evaluate(&Values{})
		switch {
		case member.Uses != 0:
			p.errorf(member.span, "a set holds only constants. Give this amount a line of its own")
		case fault != FaultNone || value < -infinity:
			p.errorf(member.span, "expected a constant that has a value and fits in 64 bits")
		case len(members) == MaxSetSize:
			p.errorf(member.span, "a set may have at most %s", spell.Plural(MaxSetSize, "constant"))
		}
		members = append(members, value)
	}
	p.expect("}", "a comma or the } that closes the set")
	p.depth--
	slices.Sort(members)
	return slices.Compact(members)
}

// parseFinalCondition parses a condition that ends its statement.
func (p *parser) parseFinalCondition() {
	p.condition = p.parseOr()
	if p.peek() == "," && !isDigitGroup(p.tokens[p.next+1]) {
		p.errorExpected(`"and" or "or" between two conditions. For a choice of values, write n in {1, 3, 4}`)
	}
	p.expect("", "an operator or the end of the statement")
	p.requireCondition(p.condition)
}

// parseConstant parses the tokens before end as a number from 1 to limit, in any form that package typed reads.
func (p *parser) parseConstant(end int, limit int64, description string) {
	if end <= p.next {
		p.errorExpected(description)
	}
	at := span{p.next, end}
	value, err := typed.Whole(p.getText(at), limit)
	switch {
	case err != nil:
		p.errorf(at, "expected %s, but %v", description, err)
	case value == 0:
		p.errorf(at, "expected a number from 1 to %s", spell.Grouped(limit))
	}
	p.constant, p.next = value, end
}

// parseOctalCode parses a code such as 0.137, .77 or 4.07.
func (p *parser) parseOctalCode() {
	const description = "an octal code, such as 0.137"
	if p.peek() == "" {
		p.errorExpected(description)
	}
	at := span{p.next, p.getFullSpan().end}
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(typed.ASCII(p.getText(at)), "·", "."), ".")
	if whole == "" {
		whole = "0"
	}
	switch p.octalDigits = whole + fraction; {
	case strings.Trim(p.octalDigits, "01234567") != "":
		p.errorf(at, "expected %s, with the digits 0 to 7 and nothing after them", description)
	case whole != "0" && whole != "4":
		p.errorf(at, "expected %s, in which the digit before the point is 0 or 4", description)
	case strings.Trim(p.octalDigits, "0") == "":
		p.errorf(at, "this code allows no move. Expected %s", description)
	case len(fraction) > MaxSetSize:
		p.errorf(span{0, 1}, "an octal code may have at most %s after its point", spell.Plural(MaxSetSize, "digit"))
	}
	p.next = at.end
}
