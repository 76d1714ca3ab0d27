package formula

import (
	"fmt"
	"slices"
	"strings"
)

// A point holds the size of each heap. Those beyond the heap count are 0.
type point [3]int64

// A term is an integer expression over the heaps, with its text in the rules' language.
type term struct {
	// The term is minuend - subtrahend, so that an equation can have one on each side. The subtrahend may be empty.
	minuend, subtrahend string
	isOrdered           bool // Inequalities are meaningful for it, as they are not for a residue or an xor.
	evaluate            func(point) int64
}

var heapNames = [...]string{"x", "y", "z"}

// linearCoefficients lists the linear terms for each heap count, the simplest first.
var linearCoefficients = [...][]point{
	1: {{1}},
	2: {{1, 0}, {0, 1}, {1, -1}, {1, 1}, {1, -2}, {-2, 1}, {1, -3}, {-3, 1}, {2, -3}, {-3, 2}},
	3: {
		{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, -1, 0}, {1, 0, -1}, {0, 1, -1}, {1, 1, 1},
		{1, 1, 0}, {1, 0, 1}, {0, 1, 1}, {1, 1, -1}, {1, -1, 1}, {-1, 1, 1},
	},
}

// listTerms returns the terms that a condition may compare with constants, the simplest first.
// maxSizes has the maximum size of each heap among the examples.
func listTerms(maxSizes, moduli []int64, allowXor bool) []term {
	heapCount := len(maxSizes)
	var terms []term
	for _, coefficients := range linearCoefficients[heapCount] {
		terms = append(terms, newLinearTerm(coefficients))
	}
	heaps := slices.Clone(terms[:heapCount])
	if heapCount > 1 {
		terms = append(terms, newCall("min", heaps, func(a, b int64) int64 { return min(a, b) }))
		terms = append(terms, newCall("max", heaps, func(a, b int64) int64 { return max(a, b) }))
	}
	dividends := slices.Clone(terms)
	for _, modulus := range moduli {
		terms = append(terms, mapTerms(dividends, modulus, newResidue)...)
	}
	// Each list of operands stands for the heaps' Grundy values, which are equal or xor to 0 in a sum of games.
	operandLists := [][]term{heaps, mapTerms(heaps, 1, newOffset), mapTerms(heaps, 2, newOffset)}
	for _, modulus := range moduli {
		residues := mapTerms(heaps, modulus, newResidue)
		for heap, maxSize := range maxSizes {
			if maxSize < modulus {
				residues[heap] = heaps[heap]
			}
		}
		operandLists = append(operandLists, residues, mapTerms(heaps, modulus, newQuotient))
	}
	for _, operands := range operandLists {
		if heapCount == 2 {
			terms = append(terms, newDifference(operands[0], operands[1]))
		}
		if heapCount > 1 && allowXor {
			xor := newCall("xor", operands, func(a, b int64) int64 { return a ^ b })
			xor.isOrdered = false
			terms = append(terms, xor)
		}
	}
	return terms
}

func mapTerms(terms []term, constant int64, apply func(term, int64) term) (results []term) {
	for _, t := range terms {
		results = append(results, apply(t, constant))
	}
	return results
}

func newLinearTerm(coefficients point) term {
	formatSide := func(sign int64) string {
		var summands []string
		for heap, coefficient := range coefficients {
			if coefficient*sign > 0 {
				summands = append(summands, strings.TrimPrefix(fmt.Sprint(coefficient*sign), "1")+heapNames[heap])
			}
		}
		return strings.Join(summands, " + ")
	}
	evaluate := func(p point) int64 { return coefficients[0]*p[0] + coefficients[1]*p[1] + coefficients[2]*p[2] }
	return term{formatSide(1), formatSide(-1), true, evaluate}
}

func newCall(name string, operands []term, combine func(a, b int64) int64) term {
	var texts []string
	for _, operand := range operands {
		texts = append(texts, operand.minuend)
	}
	return term{minuend: name + "(" + strings.Join(texts, ", ") + ")", isOrdered: true, evaluate: func(p point) int64 {
		value := operands[0].evaluate(p)
		for _, operand := range operands[1:] {
			value = combine(value, operand.evaluate(p))
		}
		return value
	}}
}

func newDifference(a, b term) term {
	return term{minuend: a.minuend, subtrahend: b.minuend, evaluate: func(p point) int64 { return a.evaluate(p) - b.evaluate(p) }}
}

func newOffset(t term, offset int64) term {
	return term{minuend: fmt.Sprint(t.minuend, " + ", offset), evaluate: func(p point) int64 { return t.evaluate(p) + offset }}
}

// newQuotient requires a term that is never negative.
func newQuotient(t term, divisor int64) term {
	return term{minuend: fmt.Sprint(t.minuend, "/", divisor), evaluate: func(p point) int64 { return t.evaluate(p) / divisor }}
}

func newResidue(t term, modulus int64) term {
	dividend := t.String()
	if strings.ContainsAny(dividend, "+-") {
		dividend = "(" + dividend + ")"
	}
	evaluate := func(p point) int64 { return (t.evaluate(p)%modulus + modulus) % modulus }
	return term{minuend: fmt.Sprint(dividend, " mod ", modulus), evaluate: evaluate}
}

// String returns the term as one expression.
func (t term) String() string {
	if t.subtrahend == "" {
		return t.minuend
	}
	return t.minuend + " - " + t.subtrahend
}

// formatComparison writes "t OPERATOR constant", as in "x = y + 2" or "x mod 3 != 1".
func (t term) formatComparison(operator string, constant int64) string {
	if t.subtrahend == "" {
		return fmt.Sprintf("%s %s %d", t.minuend, operator, constant)
	}
	return fmt.Sprintf("%s %s %s", t.minuend, operator, formatOffset(t.subtrahend, constant))
}

// formatOffset writes an expression plus a constant, as in "y", "y + 2" or "y - 1".
func formatOffset(expression string, offset int64) string {
	switch {
	case offset > 0:
		return fmt.Sprint(expression, " + ", offset)
	case offset < 0:
		return fmt.Sprint(expression, " - ", -offset)
	}
	return expression
}
