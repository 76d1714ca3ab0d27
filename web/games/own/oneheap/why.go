package oneheap

import (
	"fmt"
	"strings"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/own/oneheap"
	"coldmap/solver/own/sweep"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// EncodeSubtotals is the [job.Details] of a sum on one heap. It returns a line for each of some
// smaller bounds, with its sum, its count and its winning count. History entries store this text.
func EncodeSubtotals(j job.Job, total solver.Total) (string, error) {
	g := j.Game.(*own.Game)
	var result *oneheap.Result
	if total.Method != sweep.Method {
		result = g.Pattern().OneHeap
	}
	subtotals, err := g.OneHeap().ListSubtotals(result, j.Request.Bound, j.Progress.Between(1, 1))
	var lines []string
	for _, t := range subtotals {
		lines = append(lines, fmt.Sprint(t.Bound, t.Sum, t.Count, t.Winning))
	}
	return strings.Join(lines, "\n"), err
}

// ExplainSum implements [backend.Game].
func (b *BackEnd) ExplainSum(sum backend.SumResult) markup.HTML {
	table := markup.Table{Caption: "The totals, as the bound grows", Headings: []string{"N", "winning", "losing", "S(N)"}}
	format := typedrules.FormatTotal
	for line := range strings.Lines(sum.Details) {
		if fields := strings.Fields(line); len(fields) == 4 {
			table.Rows = append(table.Rows, markup.Row(nil, typedrules.FormatBound(fields[0]), format(fields[3]), format(fields[2]), format(fields[1])))
		}
	}
	table.Total = markup.Row(nil, sum.Bound, format(sum.Winning), format(sum.Count), format(sum.Sum))
	return markup.Join(explainMethod(sum.Method), b.explainHeapCount(), table.HTML(), typedrules.BoundAdvice)
}

func explainMethod(method solver.MethodName) markup.HTML {
	seePattern := markup.LinkButton("tool", state.Pattern, "See the pattern")
	switch method {
	case solver.MethodPeriod:
		return markup.El("h3", "The heaps were counted from their period") +
			markup.P("The Grundy values are proved to repeat, so the heaps with each value are a few arithmetic progressions. ", seePattern)
	case solver.MethodAutomaton:
		return markup.El("h3", "The heaps were counted, not listed") +
			markup.P("An automaton is proved to accept just the losing heaps, so they can be counted along the digits of N. ", seePattern)
	case solver.MethodConjecture:
		return markup.El("h3", "These totals rest on a conjecture") +
			markup.P("A pattern fits all the heaps that were solved, but is not proved for larger ones. ", seePattern)
	}
	return markup.El("h3", "Every heap was solved from your rules") +
		markup.P("A heap’s Grundy value is the least number that is not the value of anything that a move leaves. Two heaps have the xor of their values.")
}

func (b *BackEnd) explainHeapCount() markup.HTML {
	if b.rules.SumHeapCount == 1 {
		return ""
	}
	return markup.P("A position of ", spell.Plural(int64(b.rules.SumHeapCount), "heap"), " loses if their values xor to 0. ",
		"So the totals follow from how many sizes have each value, and no position is listed.")
}
