// Package typed reads numbers, positions and moves as people type or paste
// them, and as programs write them. It is exact, and where a text could mean
// two things it says so.
package typed

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"coldmap/game/spell"
)

// Limits on what is typed.
const (
	MaxLength    = 20_000 // characters
	MaxOperators = 24     // the signs + − × ^ in one number
	MaxDepth     = 24     // brackets within brackets
)

var (
	errTooLarge = errors.New("is too large")
	errNotWhole = errors.New("is not a whole number")
)

// Number reads a natural number up to a limit, which is named in the error if
// it is passed. It takes grouped digits, exponents, words such as "million",
// the operators + − × ^ and brackets.
func Number(text string, limit *big.Int, limitName string) (*big.Int, error) {
	clean, err := normalise(text)
	if err != nil {
		return nil, err
	}
	if clean == "" {
		return nil, errors.New("nothing is typed: enter a number such as 1000 or 10^7")
	}
	n, err := natural(dropName(clean, "nm"))
	if errors.Is(err, errTooLarge) || err == nil && n.Cmp(limit) > 0 {
		err = errors.New("is past the limit, " + limitName)
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", Quote(text), err)
	}
	return n, nil
}

// Whole is like [Number], for a limit that fits in an int64.
func Whole(text string, limit int64) (int64, error) {
	n, err := Number(text, big.NewInt(limit), spell.Grouped(limit))
	if err != nil {
		return 0, err
	}
	return n.Int64(), nil
}

// natural reads normalised text. Its error is the rest of a sentence that starts with that text.
func natural(clean string) (*big.Int, error) {
	if strings.Contains(clean, cellBreak) {
		return nil, errors.New("is more than one cell or line: enter one number")
	}
	p := parser{text: clean}
	value, err := p.parse()
	switch {
	case p.ambiguous != "":
		return nil, bothReadings(clean, p.ambiguous)
	case err != nil:
		return nil, err
	case value.Sign() < 0:
		return nil, errors.New("is negative")
	case !value.IsInt():
		return nil, errNotWhole
	}
	return value.Num(), nil
}

// bothReadings explains that a literal such as 1.125 gives the text two values.
func bothReadings(clean, literal string) error {
	whole := literal[:len(literal)-4] + literal[len(literal)-3:]
	decimal := strings.Replace(literal, ",", ".", 1) + "0"
	asDecimal := parser{text: clean, prefersDecimals: true}
	asWhole := parser{text: clean}
	return fmt.Errorf("is ambiguous: %s could be a decimal%s or the whole number %s%s. Write %s or %s",
		literal, asDecimal.outcome(), whole, asWhole.outcome(), decimal, whole)
}

// outcome parses the text, and returns its value as an aside if that is a whole number.
func (p *parser) outcome() string {
	value, err := p.parse()
	if err != nil || !value.IsInt() || value.Sign() < 0 {
		return ""
	}
	return " (giving " + spell.Abridged(value.Num().String()) + ")"
}
