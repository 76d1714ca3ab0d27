// Package spell writes numbers and words for people to read. Package typed goes the other way.
package spell

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Grouped writes a whole number with commas and a true minus sign, as in "−1,234".
func Grouped(n int64) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(n, 10), "-")
	text := strings.Join(Groups(digits), ",")
	if negative {
		return "−" + text
	}
	return text
}

// Joined writes numbers in plain digits, with a separator between them.
func Joined(numbers []int64, separator string) string {
	var parts []string
	for _, n := range numbers {
		parts = append(parts, strconv.FormatInt(n, 10))
	}
	return strings.Join(parts, separator)
}

// Groups splits digits in threes, from the right.
func Groups(digits string) []string {
	var groups []string
	for digits != "" {
		size := (len(digits)-1)%3 + 1
		groups = append(groups, digits[:size])
		digits = digits[size:]
	}
	return groups
}

// Abridged writes digits with commas. Of more than 24 it writes only the ends, and how many there are.
func Abridged(digits string) string {
	const mostGroups, kept = 8, 3
	groups := Groups(digits)
	if len(groups) <= mostGroups {
		return strings.Join(groups, ",")
	}
	start := strings.Join(groups[:kept], ",")
	end := strings.Join(groups[len(groups)-kept:], ",")
	return fmt.Sprintf("%s,…,%s (%s)", start, end, Plural(int64(len(digits)), "digit"))
}

// Rough writes a natural number exactly if it is short, and otherwise to four digits, as in "≈1.153e18".
// It does not convert a long one to decimal, which would be slow.
func Rough(n *big.Int) (text string, exact bool) {
	if n.BitLen() <= 36 {
		return Grouped(n.Int64()), true
	}
	shift := max(n.BitLen()-50, 0)
	leading := new(big.Int).Rsh(n, uint(shift)).Int64()
	log := math.Log10(float64(leading)) + float64(shift)*math.Log10(2)
	// A mantissa from 9.9995 up would round to 10.000, so it belongs to the next power.
	exponent := math.Floor(log + math.Log10(10/9.9995))
	return fmt.Sprintf("≈%.3fe%.0f", math.Pow(10, log-exponent), exponent), false
}
