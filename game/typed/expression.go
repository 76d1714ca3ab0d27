// An expression is read by recursive descent, in exact fractions:
//
//	sum      products with + or − between them
//	product  powers with × between them
//	power    a sign and a power, or an atom, or an atom ^ a power
//	atom     a literal (see literal.go), or a sum in brackets

package typed

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode/utf8"
)

// Limits on every value on the way to the result.
const (
	maxBits         = 34_000 // of its numerator: a little over 10^10000
	maxFractionBits = 256    // of its denominator: enough for any decimal that people write
)

const timesSigns = "*xX·"

// A parser reads one expression.
type parser struct {
	text, rest string
	operators  int
	depth      int
	exponents  int // how many exponents the parser is inside

	// A doubtful literal, such as 1.125, could be a decimal or have grouped digits.
	// As a term of a sum it is taken to be grouped. In a product or a power it is ambiguous.
	doubtful        []string
	ambiguous       string
	prefersDecimals bool
}

func (p *parser) parse() (*big.Rat, error) {
	p.rest = p.text
	value, err := p.sum()
	if err == nil && p.peek() != 0 {
		return nil, p.unexpected()
	}
	return value, err
}

// peek skips spaces, and returns the next character, or 0 at the end.
func (p *parser) peek() rune {
	p.rest = strings.TrimLeft(p.rest, " ")
	if p.rest == "" {
		return 0
	}
	next, _ := utf8.DecodeRuneInString(p.rest)
	return next
}

// at reports whether the next character is one of these.
func (p *parser) at(chars string) bool { return strings.ContainsRune(chars, p.peek()) }

// takeOperator consumes the next character and counts it.
func (p *parser) takeOperator() rune {
	operator := p.peek()
	p.rest = p.rest[utf8.RuneLen(operator):]
	p.operators++
	return operator
}

func (p *parser) unexpected() error {
	switch {
	case p.peek() == 0:
		return errors.New("is not a number: it ends too soon")
	case p.rest == p.text:
		return errors.New("is not a number")
	}
	return fmt.Errorf("is not a number: %s is not understood", Quote(p.rest))
}

// scale notes that what was read since there were so many doubtful literals is part of a product or a power.
func (p *parser) scale(doubtfulBefore int) {
	if len(p.doubtful) > doubtfulBefore {
		p.ambiguous = p.doubtful[doubtfulBefore]
	}
}

func (p *parser) sum() (*big.Rat, error) {
	total, err := p.product()
	if err != nil {
		return nil, err
	}
	for p.at("+-") {
		sign := p.takeOperator()
		term, err := p.product()
		if err != nil {
			return nil, err
		}
		if sign == '-' {
			term.Neg(term)
		}
		total.Add(total, term)
		if err := checkSize(total); err != nil {
			return nil, err
		}
	}
	return total, nil
}

func (p *parser) product() (*big.Rat, error) {
	doubtfulBefore := len(p.doubtful)
	total, err := p.power()
	if err != nil {
		return nil, err
	}
	for p.at(timesSigns) {
		p.takeOperator()
		if p.peek() == '0' && leadingDigits(p.rest) > 1 {
			return nil, errors.New("is not a number: a sign for × stands between groups of digits")
		}
		factor, err := p.power()
		if err != nil {
			return nil, err
		}
		p.scale(doubtfulBefore)
		total.Mul(total, factor)
		if err := checkSize(total); err != nil {
			return nil, err
		}
	}
	return total, nil
}

func (p *parser) power() (*big.Rat, error) {
	// An operand follows every operator, so this one test sees them all.
	if p.operators > MaxOperators {
		return nil, fmt.Errorf("has more operators than the limit, %d", MaxOperators)
	}
	if p.at("+-") {
		return p.signed()
	}
	doubtfulBefore := len(p.doubtful)
	base, err := p.atom()
	if err != nil || !p.at("^") {
		return base, err
	}
	p.takeOperator()
	if p.peek() == 0 {
		return nil, errNoExponent
	}
	p.exponents++
	exponent, err := p.power()
	p.exponents--
	if err != nil {
		return nil, err
	}
	p.scale(doubtfulBefore)
	return raise(base, exponent)
}

func (p *parser) signed() (*big.Rat, error) {
	sign := p.takeOperator()
	x, err := p.power()
	if err == nil && sign == '-' {
		x.Neg(x)
	}
	return x, err
}

func (p *parser) atom() (*big.Rat, error) {
	if !p.at("(") {
		return p.literal()
	}
	if p.depth == MaxDepth {
		return nil, fmt.Errorf("has brackets nested deeper than the limit, %d", MaxDepth)
	}
	p.rest = p.rest[1:]
	p.depth++
	x, err := p.sum()
	p.depth--
	if err != nil {
		return nil, err
	}
	if !p.at(")") {
		return nil, p.unexpected()
	}
	p.rest = p.rest[1:]
	return x, nil
}

// raise refuses a large power before it computes it.
func raise(base, exponent *big.Rat) (*big.Rat, error) {
	if !exponent.IsInt() {
		return nil, errors.New("has an exponent that is not whole")
	}
	top, bottom := base.Num(), base.Denom()
	if exponent.Sign() < 0 {
		top, bottom = bottom, top
	}
	n := new(big.Int).Abs(exponent.Num())
	if n.BitLen() > 20 {
		// Only the bases 0, 1 and −1 stay within the limits, and only the exponent's parity matters to them.
		n.SetInt64(1<<20 + int64(n.Bit(0)))
	}
	switch {
	case bottom.Sign() == 0 || int64(bottom.BitLen()-1)*n.Int64() > maxFractionBits:
		return nil, errNotWhole
	case int64(top.BitLen()-1)*n.Int64() > maxBits:
		return nil, errTooLarge
	}
	x := new(big.Rat).SetFrac(new(big.Int).Exp(top, n, nil), new(big.Int).Exp(bottom, n, nil))
	return x, checkSize(x)
}

func checkSize(x *big.Rat) error {
	switch {
	case x.Denom().BitLen() > maxFractionBits:
		return errNotWhole
	case x.Num().BitLen() > maxBits:
		return errTooLarge
	}
	return nil
}
