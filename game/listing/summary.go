// This file checks the titles and footers that state the total or the count of a list of positions.

package listing

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"coldmap/game/typed"
)

// findSummaryNumbers returns the numbers in rec that must equal the list's total or count, each with its name as its label.
// In a title those are the ones that it calls a result, as in "Total: 21" and "3 pairs".
func (r *reader) findSummaryNumbers(rec *record, isTitle bool) (numbers []cell) {
	for i, c := range rec.cells {
		previous := elementAt(rec.cells, i-1)
		labelKind, _ := kindOfName(c.label, r.options.HeapCount)
		followsResultWord := labelKind != "" || isOneOf(c.label, resultWords) ||
			c.label == "" && isOneOf(previous.text, resultWords) && strings.Trim(r.text[previous.end:c.start], " \t,;|") == ""
		name := nameOfNumber(rec.cells, i)
		if c.isNumber() && (!isTitle || followsResultWord || i == 0 && name != c.label) {
			c.label = name
			numbers = append(numbers, c)
		}
	}
	return numbers
}

// A summary is a span of text that is exempt if each of its numbers equals the list's own total or count.
type summary struct {
	start, end int
	numbers    []cell
}

type summaries struct {
	titles, footers []summary
	// The total and the count of the positions that the list gives as losing.
	total             big.Int
	smallTotal, count int64
}

// addPosition also discards the footers so far, which are thus left to the audit.
func (s *summaries) addPosition(entry Entry) {
	s.footers = s.footers[:0]
	if entry.IsWinning {
		return
	}
	s.count++
	for i, size := range entry.Sizes {
		if size>>40 == 0 { // The sum of 3 × MaxRows such sizes fits.
			s.smallTotal += size
		} else if large, ok := new(big.Int).SetString(entry.Values[i], 10); ok {
			s.total.Add(&s.total, large)
		}
	}
}

// settle marks the summaries that match the list. A total may be reduced by modulus, unless that is 0.
func (s *summaries) settle(l ledger, modulus int64) {
	totals := []string{s.total.Add(&s.total, big.NewInt(s.smallTotal)).String()}
	if modulus > 0 {
		totals = append(totals, new(big.Int).Mod(&s.total, big.NewInt(modulus)).String())
	}
	var numbers typed.Cells
	differs := func(c cell) bool {
		value, _ := numbers.Digits(c.text)
		kind, isCertain := kindOfName(c.label, maxHeapCount)
		isCount := value == strconv.FormatInt(s.count, 10) && (kind == Counts || !isCertain)
		return !isCount && (!slices.Contains(totals, value) || kind != Sums && kind != "")
	}
	for _, summary := range slices.Concat(s.titles, s.footers) {
		if s.count > 0 && !slices.ContainsFunc(summary.numbers, differs) {
			l.mark(summary.start, summary.end)
		}
	}
}
