package typed

import (
	"fmt"
	"strconv"
	"strings"

	"coldmap/game/spell"
)

// Limits on the numbers in a list.
const (
	maxCellLength = 50_000 // characters: enough for the sum at the greatest bound
	maxFormulas   = 20_000 // numbers that take arithmetic to read, such as 10^18
)

// Cells reads the numbers of one list, and counts the formulas among them.
type Cells struct{ formulas int }

// Digits returns a whole number as digits, with no leading zeros and perhaps a minus sign.
func (c *Cells) Digits(text string) (string, error) {
	if len(text) > maxCellLength {
		return "", fmt.Errorf("%s is longer than the limit, %s", Quote(text), spell.Plural(maxCellLength, "character"))
	}
	magnitude, isNegative := strings.CutPrefix(text, "-")
	if value, ok := plainDigits(magnitude); ok {
		if isNegative && value != "0" {
			return "-" + value, nil
		}
		return value, nil
	}
	if last := len(text) - 1; last > 0 && text[last-1] == ' ' && letterSet[text[last]] {
		return "", fmt.Errorf("%s ends in what may be a unit: give the number alone", Quote(text))
	}
	clean, err := normalise(text)
	if err != nil {
		return "", err
	}
	n, err := natural(clean)
	if err != nil {
		return "", fmt.Errorf("%s %w", Quote(text), err)
	}
	c.formulas++
	if c.formulas > maxFormulas {
		return "", fmt.Errorf("more than %s numbers are formulas such as %s: write them in digits",
			spell.Grouped(maxFormulas), Quote(text))
	}
	return n.String(), nil
}

// IsPlain reports whether text is a whole number with no arithmetic in it.
func IsPlain(text string) bool {
	_, isPlain := plainDigits(strings.TrimPrefix(text, "-"))
	return isPlain
}

// plainDigits reads the natural numbers that programs print, such as 1200,
// 1,200, 1200.0 and 1.2e+03. It is many times faster than [natural].
func plainDigits(text string) (string, bool) {
	const mostExponent = 40
	if n := leadingDigits(text); n > 0 && (n == len(text) || text[n:] == ".0") {
		return trimZeros(text[:n]), true
	}
	// JavaScript and Python mark a long number with a letter.
	text = strings.TrimSuffix(strings.TrimSuffix(text, "n"), "L")
	end := literalSet.span(text)
	mantissa, rest := text[:end], text[end:]
	if leadingDigits(mantissa) == 0 {
		return "", false
	}
	exponent := 0
	if rest != "" {
		var err error
		exponent, err = strconv.Atoi(rest[1:])
		isAmbiguous := couldBeDecimal(mantissa) && strings.Contains(mantissa, ",")
		if !startsWithAny(rest, "eE") || err != nil || exponent < 0 || exponent > mostExponent || isAmbiguous {
			return "", false
		}
	}
	hasDecimalComma := strings.HasSuffix(text, ",0") || strings.HasSuffix(text, ",00")
	whole, fraction, err := splitDigits(mantissa, rest != "" || hasDecimalComma)
	fraction = strings.TrimRight(fraction, "0")
	if err != nil || len(fraction) > exponent {
		return "", false
	}
	return trimZeros(whole + fraction + strings.Repeat("0", exponent-len(fraction))), true
}

// trimZeros removes the zeros before a number's first digit.
func trimZeros(number string) string {
	for len(number) > 1 && number[0] == '0' {
		number = number[1:]
	}
	return number
}
