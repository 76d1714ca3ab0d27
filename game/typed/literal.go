// A literal is digits with any marks among them, and then perhaps an exponent
// or a multiplier: 10,000,000 or 2.5e6 or 10 million. The digits before an
// exponent, a multiplier or "× 10^" are called a mantissa.

package typed

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// multipliers gives the power of ten that a word stands for.
var multipliers = map[string]int64{
	"k": 3, "thousand": 3,
	"m": 6, "million": 6,
	"b": 9, "bn": 9, "g": 9, "billion": 9,
	"t": 12, "trillion": 12,
}

var (
	errGrouping   = errors.New("is not a whole number, or its digits are badly grouped")
	errNoExponent = errors.New("has its exponent missing")
)

func (p *parser) literal() (*big.Rat, error) {
	p.peek()
	text := strings.TrimRight(p.rest[:literalSet.span(p.rest)], " ")
	if !strings.ContainsAny(text, digits) {
		return nil, p.unexpected()
	}
	p.rest = p.rest[len(text):]
	if err := checkTimesSign(text, p.rest); err != nil {
		return nil, err
	}
	exponent, isMantissa, err := p.powerOfTen()
	if err != nil {
		return nil, err
	}
	if couldBeDecimal(text) {
		// People write 1,000 in a product without a second thought, and never for one.
		if !isMantissa && !strings.HasSuffix(text, ",000") {
			p.doubtful = append(p.doubtful, text)
		}
		if isMantissa && strings.Contains(text, ",") {
			p.ambiguous = text
			isMantissa = false
		}
		isMantissa = isMantissa || p.prefersDecimals
	}
	whole, fraction, err := splitDigits(text, isMantissa)
	if err != nil {
		return nil, err
	}
	return valueOf(whole, fraction, exponent)
}

// checkTimesSign refuses a sign for × that touches a literal, if it may well mean something else.
func checkTimesSign(literal, rest string) error {
	if strings.Trim(literal, "0") == "" && startsWithAny(rest, "xX") {
		return errors.New("is not a number in decimal: hexadecimal is not read")
	}
	after, found := strings.CutPrefix(rest, "·")
	n := leadingDigits(after)
	if !found || n == 0 {
		return nil
	}
	next := parser{rest: after[n:]}
	_, isMantissa, _ := next.powerOfTen()
	switch {
	case isMantissa:
		return errors.New("is ambiguous: its dot could multiply or be a decimal mark. Write * or a point")
	case n == 3 && !next.at("^"):
		return errors.New("is ambiguous: its dot could multiply or group digits. Write * or leave the dot out")
	}
	return nil
}

// powerOfTen reads the exponent or the multiplier after a literal's digits, and
// reports whether they are a mantissa. It leaves "× 10^" to be read as a product.
func (p *parser) powerOfTen() (exponent *big.Int, isMantissa bool, err error) {
	if p.at("eE") {
		signed := 1
		if startsWithAny(p.rest[1:], "+-") {
			signed++
		}
		end := signed + leadingDigits(p.rest[signed:])
		exponent, ok := new(big.Int).SetString(p.rest[1:end], 10)
		if !ok {
			return nil, false, errNoExponent
		}
		p.rest = p.rest[end:]
		return exponent, true, nil
	}
	word := p.rest[:letterSet.span(p.rest)]
	if power, ok := multipliers[strings.ToLower(word)]; ok {
		if p.exponents > 0 {
			return nil, false, fmt.Errorf("is ambiguous: %s could multiply the power or its exponent. Write it with *", Quote(word))
		}
		p.rest = p.rest[len(word):]
		return big.NewInt(power), true, nil
	}
	factor := strings.TrimLeft(p.rest, timesSigns+" ")
	afterTen, isTen := strings.CutPrefix(factor, "10")
	return new(big.Int), p.at(timesSigns) && isTen && strings.HasPrefix(strings.TrimLeft(afterTen, " "), "^"), nil
}

// valueOf returns whole.fraction × 10^exponent.
func valueOf(whole, fraction string, exponent *big.Int) (*big.Rat, error) {
	// Zeros at the end go into the exponent, so that a long whole number never looks like a fraction.
	significant := strings.TrimRight(whole+fraction, "0")
	if significant == "" {
		return new(big.Rat), nil
	}
	shift := big.NewInt(int64(len(whole) - len(significant)))
	x, err := raise(big.NewRat(10, 1), new(big.Rat).SetInt(shift.Add(shift, exponent)))
	if err != nil {
		return nil, err
	}
	n, _ := new(big.Int).SetString(significant, 10) // It holds only digits.
	x.Mul(x, new(big.Rat).SetInt(n))
	return x, checkSize(x)
}

// couldBeDecimal reports whether text is like 1.125 or 12,500, whose one mark could also group digits.
func couldBeDecimal(text string) bool {
	n := leadingDigits(text)
	return n >= 1 && n <= 3 && len(text) == n+4 && startsWithAny(text[n:], ".,") &&
		leadingDigits(text[n+1:]) == 3 && strings.Trim(text[:n], "0") != ""
}

// splitDigits returns the digits before and after the decimal mark.
func splitDigits(text string, isMantissa bool) (whole, fraction string, err error) {
	if i := decimalMark(text, isMantissa); i >= 0 {
		text, fraction = text[:i], text[i+1:]
	}
	i := strings.IndexAny(text, marks)
	if i < 0 {
		return text, fraction, nil
	}
	groups := strings.Split(text, text[i:i+1])
	whole = strings.Join(groups, "")
	if leadingDigits(whole) < len(whole) || slices.Contains(groups, "") || text[i] != '_' && !wellGrouped(groups) {
		return "", "", errGrouping
	}
	return whole, fraction, nil
}

// decimalMark returns where the decimal mark is, or −1 if there is none.
func decimalMark(text string, isMantissa bool) int {
	i := strings.LastIndexAny(text, marks)
	if i < 0 || !startsWithAny(text[i:], ".,") || strings.IndexByte(text, text[i]) < i {
		return -1
	}
	head, tail := text[:i], text[i+1:]
	endsGroups := strings.ContainsAny(head, marks) // as in 1,000.5
	startsThousands := len(tail) == 3 && strings.Trim(head, "0") != ""
	if endsGroups || isMantissa || text[i] == '.' && !startsThousands {
		return i
	}
	return -1
}

// wellGrouped accepts threes, and the twos before a last three that India uses.
func wellGrouped(groups []string) bool {
	first, middle, last := groups[0], groups[1:len(groups)-1], groups[len(groups)-1]
	inGroupsOf := func(size int) bool {
		return len(first) <= size && !slices.ContainsFunc(middle, func(group string) bool { return len(group) != size })
	}
	return len(last) == 3 && strings.Trim(first, "0") != "" && (inGroupsOf(3) || inGroupsOf(2))
}
