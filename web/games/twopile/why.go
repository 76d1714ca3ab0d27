package twopile

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver/twopile"
	"coldmap/web/backend"
	"coldmap/web/markup"
)

// ExplainSum implements [backend.Game].
func (b *BackEnd) ExplainSum(sum backend.SumResult) markup.HTML {
	idea := b.idea()
	if sum.Count == "0" {
		return idea + markup.P("No pair has a + b ≤ ", sum.Bound, ", so the sum is 0.")
	}
	parts := decodeBreakdown(sum.Details)
	return idea + formula(sum, parts.beams) + b.beamTable(sum, parts.beams) + b.slopeNote() + runningTable(sum, parts.running)
}

// idea says why the pairs lie where they do.
func (b *BackEnd) idea() markup.HTML {
	switch {
	case b.playsAsNim():
		return markup.El("h3", "The losing pairs have equal piles") + markup.P(
			"Every move from equal piles makes them unequal, and from unequal piles one move makes them equal. ",
			"So pair n is (n, n), and f(M) = k(k + 1), where k = ⌊M/2⌋.",
		)
	case b.isWythoff():
		return markup.El("h3", "The losing pairs follow the golden ratio") + markup.P(
			"Each pile size is in one pair, and so is each difference b − a. So pair n is (⌊nφ⌋, ⌊nφ⌋ + n), ",
			"where φ = 1.618… is the golden ratio. They lie along one ray from the origin, the ", markup.Bold("beam"), ".",
		)
	}
	return markup.El("h3", "The losing pairs gather in beams") + markup.P(
		"No losing position is one move from another, so each rules out the cells that its moves’ lines step on. ",
		"That leaves room only near a few rays from the origin, the ", markup.Bold("beams"),
		". No general formula is known: the sum adds up each beam’s pairs, as far as a + b = M.",
	)
}

// formula adds the beams up, and says why the sum grows as the square of the bound.
func formula(sum backend.SumResult, beams []part) markup.HTML {
	var terms []string
	for _, part := range beams {
		if part.count > 0 {
			terms = append(terms, spell.Abridged(part.sum))
		}
	}
	if len(terms) > 1 {
		terms = []string{strings.Join(terms, " + "), spell.Abridged(sum.Sum)}
	}
	bound := float64(sum.Bound.Value.Int64())
	count, _ := strconv.ParseFloat(sum.Count, 64)
	total, _ := strconv.ParseFloat(sum.Sum, 64)
	growth := fmt.Sprintf("That is %.4f·M pairs, whose a + b averages %.3f·M, and so %.4f·M².",
		count/bound, total/count/bound, total/bound/bound)
	return markup.Div("formula", markup.P("f(", sum.Bound, ") = ", strings.Join(terms, " = ")), markup.P(growth))
}

func (b *BackEnd) beamTable(sum backend.SumResult, beams []part) markup.HTML {
	table := markup.Table{Caption: "By beam", Headings: []string{"beam", "slope b/a", "pairs, and share", "adds"}}
	count, _ := strconv.ParseFloat(sum.Count, 64)
	for beam, part := range beams {
		if part.count > 0 {
			name := strings.TrimSuffix(b.beams.Label(beam), " beam")
			if float64(part.count) == count && b.rules != game.Standard() {
				name = "the beam"
			}
			pairs := markup.Join(spell.Grouped(part.count), " ", markup.El("div", share(float64(part.count)/count)))
			row := markup.Row(nil, name, b.slopeOf(beam, part), pairs, brief(part.sum))
			table.Rows = append(table.Rows, row)
		}
	}
	table.Total = markup.Row(nil, "Total", "", spell.Abridged(sum.Count), brief(sum.Sum))
	return table.HTML()
}

// share writes a fraction as a percentage, which is rounded to neither none nor all.
func share(fraction float64) string {
	switch {
	case fraction == 1:
		return "100%"
	case fraction < 0.001:
		return "<0.1%"
	case fraction > 0.999:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*fraction)
}

// brief writes a sum in full if it fits in the table of beams. The formula above that has every digit.
func brief(digits string) string {
	const mostDigits = 14
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok || len(digits) <= mostDigits {
		return spell.Abridged(digits)
	}
	text, _ := spell.Rough(n)
	return text
}

// slopeOf writes a beam's slope with only the digits that hold still, or the range over which it swings.
func (b *BackEnd) slopeOf(beam int, part part) string {
	switch {
	case b.rules == game.Standard():
		return decimals(part.slope, math.Abs(part.slope-b.knownSlopes()[beam]))
	case part.greatestSlope == 0: // The range was not measured.
		return "about " + decimals(part.slope, 1)
	}
	swing := part.greatestSlope - part.leastSlope
	if swing == 0 {
		return strconv.FormatFloat(part.leastSlope, 'g', 4, 64)
	}
	return decimals(part.leastSlope, swing) + " to " + decimals(part.greatestSlope, swing)
}

// decimals writes a number down to the first digit that is in doubt, but with 2 to 8 decimals.
func decimals(x, doubt float64) string {
	places := min(max(math.Ceil(-math.Log10(doubt)), 2), 8)
	return strconv.FormatFloat(x, 'f', int(places), 64)
}

func (b *BackEnd) slopeNote() markup.HTML {
	if b.rules == game.Standard() {
		return markup.Note("A slope here is the sum of b over the sum of a. ",
			"The two are observed to approach ", twopile.LowerSlope, " and ", twopile.UpperSlope, ".")
	}
	return markup.Note("A slope here is the range of b/a over the beam’s pairs with M/10 < a + b ≤ M. ",
		"With some moves it never settles: see the Ratio view.")
}

// runningTable lists the sum at each power of ten below the bound, and then at the bound itself.
func runningTable(sum backend.SumResult, running []part) markup.HTML {
	table := markup.Table{Caption: "Running total, as the bound grows", Headings: []string{"M", "pairs", "f(M)"}}
	power := int64(1)
	for i, part := range running {
		power *= 10
		if power < sum.Bound.Value.Int64() {
			name := markup.Join("10", markup.El("sup", i+1))
			table.Rows = append(table.Rows, markup.Row(nil, name, spell.Grouped(part.count), spell.Abridged(part.sum)))
		}
	}
	if len(table.Rows) == 0 {
		return ""
	}
	table.Total = markup.Row(nil, sum.Bound, spell.Abridged(sum.Count), spell.Abridged(sum.Sum))
	return table.HTML()
}
