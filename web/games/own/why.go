package own

import (
	"fmt"
	"math/big"
	"strings"

	"coldmap/solver"
	"coldmap/solver/own/sweep"
	"coldmap/web/backend"
	"coldmap/web/games/own/oneheap"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// patternSubtotalExponents lists the powers of ten at which the Why tab shows the totals of a sum from a pattern.
var patternSubtotalExponents = []int64{1, 2, 3, 4, 5, 6, 9, 12, 15, 18}

// encodeSubtotals returns a line for each of some smaller bounds, with its sum and its count. History entries store this text.
func encodeSubtotals(j job.Job, total solver.Total) (string, error) {
	if total.Winning != nil {
		return oneheap.EncodeSubtotals(j, total)
	}
	var lines []string
	if subtotals, isFromTable := total.Details.(sweep.Subtotals); isFromTable {
		for _, t := range subtotals {
			lines = append(lines, fmt.Sprint(t.Bound, t.Sum, t.Count))
		}
		return strings.Join(lines, "\n"), nil
	}
	method, err := solver.FindMethod(j.Game, total.Method)
	if err != nil {
		return "", err
	}
	for _, exponent := range patternSubtotalExponents {
		bound := new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
		if bound.Cmp(j.Request.Bound) >= 0 {
			break
		}
		subtotal, err := method.Sum(bound, j.Progress.Between(1, 1))
		if err != nil {
			return "", err
		}
		lines = append(lines, fmt.Sprint(bound, subtotal.Sum, subtotal.Count))
	}
	return strings.Join(lines, "\n"), nil
}

// ExplainSum implements [backend.Game].
func (b *BackEnd) ExplainSum(sum backend.SumResult) markup.HTML {
	table := markup.Table{Caption: "The count and the sum, as the bound grows", Headings: []string{"N", "positions", "S(N)"}}
	for line := range strings.Lines(sum.Details) {
		if fields := strings.Fields(line); len(fields) == 3 && fields[0] != sum.Bound.Value.String() {
			table.Rows = append(table.Rows, markup.Row(nil, typedrules.FormatBound(fields[0]), typedrules.FormatTotal(fields[2]), typedrules.FormatTotal(fields[1])))
		}
	}
	table.Total = markup.Row(nil, sum.Bound, typedrules.FormatTotal(sum.Count), typedrules.FormatTotal(sum.Sum))
	return markup.Join(
		b.explainMethod(sum.Method),
		table.HTML(),
		typedrules.BoundAdvice,
	)
}

func (b *BackEnd) explainMethod(method solver.MethodName) markup.HTML {
	const counting = "It reads the heaps one column of digits at a time. So it is enough to go along the digits of N, " +
		"keeping for each of its states how many ways to write the leading digits lead there, and what they add up to. "
	seePattern := markup.LinkButton("tool", state.Pattern, "See the pattern")
	switch method {
	case solver.MethodAutomaton:
		return markup.El("h3", "The positions were counted, not listed") +
			markup.P("An automaton is proved to accept just the losing positions. ", counting, seePattern)
	case solver.MethodConjecture:
		return markup.El("h3", "These totals rest on a conjecture") +
			markup.P("An automaton fits all the positions that were solved, but is not proved for larger ones. ", counting, seePattern)
	}
	return markup.El("h3", "Every position was solved from your rules") +
		markup.P("A position loses if none of its moves reaches one that loses, so they are settled from the smallest up. ", b.rules.Summary())
}
