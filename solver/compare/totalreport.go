package compare

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/game/sorting"
	"coldmap/game/spell"
	"coldmap/solver"
)

// boundName formats the bound of a row as in "M = 1,000".
func (c *totalChecker) boundName(rowIndex int) string {
	return c.request.Game.Facts().BoundLetter + " = " + spell.Abridged(c.rows[rowIndex].bound)
}

func (c *totalChecker) report(f *finding, p *plan, progress solver.Progress) (err error) {
	switch {
	case c.differs:
		r := c.rows[c.rightCount]
		f.First = r.bound
		f.addSentence("The first %s that differs is at %s, on line %d.", r.kind.Noun(), c.boundName(c.rightCount), r.line)
		c.explainValue(f, r)
		err = c.explainEntering(f, r, progress)
	case c.rightCount > 0:
		f.addSentence("The greatest bound that was checked is %s.", c.boundName(c.rightCount-1))
		if c.residueCount > 0 {
			f.addSentence("%s given modulo %s.", countWithVerb(c.residueCount, f.noun), powerName(c.usedModulus))
		}
	}
	if p.unprovedMethod != "" && p.firstUnproved <= c.rightCount {
		f.addSentence("From %s on, the sums come from the %s, which rests on measurements and is not proved.", c.boundName(p.firstUnproved), p.unprovedMethod)
	}
	return err
}

// explainValue gives the expected value of r, and any likely cause of the actual one.
func (c *totalChecker) explainValue(f *finding, r row) {
	expected, actual := c.expectedValue(r.kind), &c.actual
	statement := "The " + r.kind.Noun() + " is " + formatInteger(expected)
	if r.kind == Sums {
		statement = c.request.Game.Label(spell.Abridged(r.bound)) + " is " + formatInteger(expected)
	}
	excess := new(big.Int).Sub(actual, expected)
	distance := new(big.Int).Abs(excess)
	switch {
	case c.modulus.Sign() > 0 && actual.Sign() >= 0 && actual.Cmp(c.modulus) < 0 && expected.Cmp(c.modulus) >= 0:
		residue := new(big.Int).Mod(expected, c.modulus)
		f.addSentence("%s, or %s modulo %s, but the list has %s.", statement, formatInteger(residue), powerName(c.modulus), formatInteger(actual))
	case excess.Sign() > 0:
		f.addSentence("%s, but the list has %s, which is %s too much.", statement, formatInteger(actual), formatInteger(distance))
	default:
		f.addSentence("%s, but the list has %s, which is %s too little.", statement, formatInteger(actual), formatInteger(distance))
	}

	switch other := c.findOtherKind(); {
	case other == Counts && r.kind == Sums:
		f.addSentence("That is the number of %ss, not their sum.", c.request.Game.Facts().Counted)
	case other != "":
		f.addSentence("That is the %s, not the %s.", other.Noun(), r.kind.Noun())
	case distance.TrailingZeroBits() >= 64:
		f.addSentence("That is what is left of the right %s if a 64-bit integer overflows.", r.kind.Noun())
	case distance.TrailingZeroBits() >= 32:
		f.addSentence("That is what is left of the right %s if a 32-bit integer overflows.", r.kind.Noun())
	case actual.Sign() < 0:
		f.addSentence("A %s is never negative, so an integer may have overflowed.", r.kind.Noun())
	case looksRounded(r.value, distance):
		f.addSentence("It looks rounded, as by a spreadsheet or by floating point.")
	}
}

// looksRounded reports whether a long value is wrong only in its trailing zeros.
func looksRounded(value string, distance *big.Int) bool {
	const (
		displayedDigits = 11 // A spreadsheet displays a number of this length in full.
		storedDigits    = 15 // It stores this many digits of any number.
	)
	zeroCount := len(value) - len(strings.TrimRight(value, "0"))
	return zeroCount >= len(distance.String()) && (len(value) > storedDigits || len(value) > displayedDigits && zeroCount >= 2)
}

// explainEntering lists the first positions that enter the total between the previous bound and that of r.
// The totals of a game on one heap are over several heaps, whose positions the game does not list.
func (c *totalChecker) explainEntering(f *finding, r row, progress solver.Progress) error {
	g := c.request.Game
	if solver.Heaps(g) == 1 {
		return nil
	}
	from, interval := "-1", "Up to this bound"
	if i, _ := slices.BinarySearchFunc(c.rows, r.bound, func(r row, bound string) int { return compareDigits(r.bound, bound) }); i > 0 {
		from = c.rows[i-1].bound
		interval = "After the last right bound, " + c.boundName(i-1) + ", and up to this one"
	}
	noun, total := g.Facts().Counted, r.kind.Noun()
	count := new(big.Int).Sub(c.expected.Count, &c.previousCount)
	if count.Sign() == 0 {
		f.addSentence("%s, no %s enters the %s.", interval, noun, total)
		return nil
	}
	first, err := findFirstEntering(g, listing.ParseClamped(from), listing.ParseClamped(r.bound), progress)
	f.Missing, f.Focus, f.MissingAreEntering = first, first, true
	switch {
	case len(first) == 0:
		f.addSentence("%s, the number of %ss that enter is %s. They are too far out to list.", interval, noun, formatInteger(count))
	case count.Cmp(big.NewInt(1)) == 0:
		f.addSentence("%s, only %v enters the %s.", interval, first[0], total)
	case count.Cmp(big.NewInt(int64(len(first)))) == 0:
		f.addSentence("%s, %s enter the %s.", interval, formatList(first), total)
	default:
		f.addSentence("%s, %s %ss enter the %s, starting with %s.", interval, formatInteger(count), noun, total, formatList(first))
	}
	return err
}

// findFirstEntering returns the first few P-positions that the bound to covers and from does not, if they are in range.
// It widens its window of bounds in steps, since a game need not list its positions by bound.
func findFirstEntering(g solver.Game, from, to int64, progress solver.Progress) (first []game.Position, err error) {
	const maxCount, maxVisitCount = 5, 20_000
	rules := g.Rules()
	byBound := func(p, q game.Position) int { return cmp.Compare(rules.LeastBound(p), rules.LeastBound(q)) }
	windows := []int64{16, 1000}
	for i, window := range windows {
		if from >= min(to, game.SizeLimit) || len(first) == maxCount || err != nil {
			break
		}
		visitCount := 0
		region := solver.Region{From: from, Bound: min(to, from+window), MaxA: math.MaxInt64}
		err = solver.SearcherOf(g).ListRegion(region, progressOfStep(progress, i, len(windows)), func(p game.Position) bool {
			if len(first) < maxCount || byBound(p, first[maxCount-1]) < 0 {
				first = append(first, p)
				sorting.Stable(first, byBound)
				first = first[:min(len(first), maxCount)]
			}
			visitCount++
			return visitCount < maxVisitCount
		})
		from = region.Bound
	}
	return first, err
}

// formatInteger writes all the digits of n in groups, unless they would fill several lines.
func formatInteger(n *big.Int) string {
	const maxDigitCount = 120
	if n.Sign() < 0 {
		return "−" + formatInteger(new(big.Int).Neg(n))
	}
	digits := n.String()
	if len(digits) > maxDigitCount {
		return spell.Abridged(digits)
	}
	return strings.Join(spell.Groups(digits), ",")
}

// powerName formats a limit or a modulus as in "10^9".
func powerName(n *big.Int) string {
	name, _, _ := strings.Cut(solver.LimitName(n), " = ")
	return name
}
