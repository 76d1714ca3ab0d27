package oneheap

import (
	"fmt"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver/own/oneheap"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// termCount is the number of terms that the Pattern tab offers for copying. The OEIS lists about so many.
const termCount = 40

// maxTermExtent is the number of heaps in a table that are searched for those terms.
const maxTermExtent = 1 << 17

// getResult returns the result of the search, or nil.
func (b *BackEnd) getResult() *oneheap.Result {
	if found := b.solver.Pattern(); found != nil {
		return found.OneHeap
	}
	return nil
}

// LoadPattern implements [backend.PatternSource].
func (b *BackEnd) LoadPattern(data []byte) error {
	if err := b.solver.LoadPattern(data); err != nil {
		return err
	}
	b.solver.ClearAnswers()
	clear(b.options)
	b.version++
	return nil
}

// Pattern implements [backend.PatternSource].
func (b *BackEnd) Pattern() *backend.Pattern {
	common := b.Source.Pattern()
	if common == nil || b.getResult().Period == 0 {
		return common
	}
	return b.summary.Get(common, func() *backend.Pattern {
		summary, result := *common, b.getResult()
		summary.FormulaNote = fmt.Sprintf("g(x) is the Grundy value of a heap of x. The period is %s, and the preperiod is %s.",
			spell.Grouped(result.Period), spell.Grouped(result.Preperiod))
		return &summary
	})
}

// ExplainPosition implements [backend.PatternSource]. It also has the proof of a period and the terms, which grow with the table.
func (b *BackEnd) ExplainPosition(s state.State) markup.HTML {
	var html markup.HTML
	if result := b.getResult(); result != nil && result.Proof.Theorem != "" {
		html = markup.P(markup.ID("theorem"), result.DescribeProof())
	}
	return html + b.terms.Get(termsKey{min(b.engine.Sequence().Extent(), maxTermExtent), b.getResult()}, b.listTerms) + b.Source.ExplainPosition(s)
}

type termsKey struct {
	extent int64
	result *oneheap.Result
}

// listTerms returns the first Grundy values and the first losing heaps, as far as they are known.
func (b *BackEnd) listTerms() markup.HTML {
	sequence := b.engine.Sequence()
	var values, losing []string
	title := "Grundy values, from 0"
	for size := range min(sequence.Extent(), maxTermExtent) {
		if value := sequence.At(size); value == oneheap.NoValue {
			title = "Grundy values of the positions"
		} else if values = append(values, fmt.Sprint(value)); len(values) == termCount {
			break
		}
	}
	bound := min(sequence.Extent(), maxTermExtent) - 1
	if b.solver.Pattern().IsProved() {
		bound = game.SizeLimit - 1
	}
	_ = b.engine.Losing(bound, limitReports(1), func(p game.Position) bool { // An error only ends the list.
		if b.rules.Counts(p) {
			losing = append(losing, fmt.Sprint(p.A))
		}
		return len(losing) < termCount
	})
	valuesHTML, losingHTML := showTerms("grundy-terms", title, values), showTerms("losing-terms", "Losing heaps", losing)
	if found := b.solver.Pattern(); found != nil && found.DFA() != nil && found.OneHeap.Period == 0 {
		return losingHTML + markup.Note("The pattern says only which heaps lose. Other Grundy values come from a table.") + valuesHTML
	}
	return valuesHTML + losingHTML
}

func showTerms(id, title string, terms []string) markup.HTML {
	if terms == nil {
		return ""
	}
	text := strings.Join(terms, ", ")
	button := markup.LinkButton("copy-text", text, markup.ID("copy-"+id), markup.Attr("aria-label", "Copy: "+title), "Copy")
	return markup.Div("terms", markup.Span(title), button, markup.El("code", markup.ID(id), text))
}
