package sums

import (
	"math/bits"
	"strconv"

	"coldmap/game/spell"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// reducedPrefix begins the id of a total modulo the constant of the rules.
const reducedPrefix = "reduced-"

// stonesName labels the sum on a card that also counts the winning positions.
const stonesName = "stones in the losing ones"

// Numbers returns the digits of the numbers of r that can be copied, by the ids of their elements. r may be nil.
func (r *Result) Numbers(s state.State) map[string]string {
	if r == nil {
		return nil
	}
	const nine = "000000000"
	numbers := map[string]string{"last-nine": (nine + r.Sum)[len(r.Sum):]}
	for id, digits := range map[string]string{"sum": r.Sum, "count": r.Count, "winning": r.Winning} {
		numbers[id] = digits
		if modulus := modulusOf(s); modulus > 0 && digits != "" {
			numbers[reducedPrefix+id] = reduce(digits, modulus)
		}
	}
	return numbers
}

// modulusOf returns the constant of the modulo statement, or 0.
func modulusOf(s state.State) int64 {
	if !s.Game.Spec().Typed {
		return 0
	}
	return s.Solver().Facts().Modulus
}

// reduce returns the decimal number digits modulo modulus, in time that is linear in its length.
func reduce(digits string, modulus int64) string {
	var remainder uint64
	for _, digit := range []byte(digits) {
		high, low := bits.Mul64(remainder, 10)
		low, carry := bits.Add64(low, uint64(digit-'0'), 0)
		remainder = bits.Rem64(high+carry, low, uint64(modulus))
	}
	return strconv.FormatUint(remainder, 10)
}

// formatDigits returns the markup of numbers[id]. On a card with more than two totals,
// a long one is clamped, so that the reduced totals and the tabs stay in view.
func formatDigits(numbers map[string]string, id string) markup.HTML {
	const maxDigitsOnFullCard = 60
	if isFull := numbers["winning"] != "" || numbers[reducedPrefix+"sum"] != ""; isFull && len(numbers[id]) > maxDigitsOnFullCard {
		return markup.ClampedDigits(numbers[id])
	}
	return markup.Digits(numbers[id])
}

// countName returns the label of the count of losing positions.
func countName(s state.State, hasWinning bool) string {
	if hasWinning {
		return "losing"
	}
	return s.Solver().Facts().Counted + "s"
}

// A reducedTotal is one total modulo the constant of the rules.
type reducedTotal struct{ id, name, digits string }

func reducedTotals(s state.State, numbers map[string]string) (totals []reducedTotal) {
	names := map[string]string{"winning": "winning", "sum": "sum", "count": countName(s, numbers["winning"] != "")}
	ids := []string{"sum", "count"}
	if numbers["winning"] != "" {
		ids = []string{"winning", "count", "sum"} // as on the card above them
		names["sum"] = stonesName
	}
	for _, id := range ids {
		if digits := numbers[reducedPrefix+id]; digits != "" {
			totals = append(totals, reducedTotal{reducedPrefix + id, names[id], digits})
		}
	}
	return totals
}

// reducedLines returns the card's lines for the totals under a modulo statement.
func reducedLines(s state.State, numbers map[string]string) (lines []markup.HTML) {
	for i, total := range reducedTotals(s, numbers) {
		if i == 0 {
			lines = append(lines, markup.Div("line", "Modulo ", spell.Grouped(modulusOf(s))))
		}
		value := markup.El("div", markup.ID(total.id), markup.Attr("data-value", total.digits), markup.Digits(total.digits))
		copyButton := markup.LinkButton("copy", total.id, markup.Attr("aria-label", "Copy the reduced "+total.name), "Copy")
		lines = append(lines, markup.Div("line", markup.Span(total.name), value, copyButton))
	}
	return lines
}

// Sentence states a result in full, as in "f(10) = 21. Losing pairs counted: 3."
func (r *Result) Sentence(s state.State) string {
	g := s.Solver()
	text := g.Label(r.Bound.String()) + " = " + r.Sum + ". Losing " + g.Facts().Counted + "s counted: " + r.Count + "."
	if r.Winning != "" {
		text += " Winning: " + r.Winning + "."
	}
	for _, total := range reducedTotals(s, r.Numbers(s)) {
		text += " " + markup.Capitalised(total.name) + " modulo " + spell.Grouped(modulusOf(s)) + ": " + total.digits + "."
	}
	return text
}
