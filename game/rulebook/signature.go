package rulebook

import (
	"fmt"
	"strings"
)

// A Signature identifies what some rules say. It is comparable, and does not depend on comments, the title,
// spacing, case, redundant brackets, line numbers, guess or modulo. The order of the moves matters, since tints follow it.
type Signature struct {
	Play string // covers the moves, any order, only and misere, which decide what loses
	Sum  string // covers Play, and also count and heaps, and so decides the exact totals
}

// Signature returns the signature of the rules.
func (r *Rules) Signature() Signature {
	play := fmt.Sprintf("%s | only %s| %t %t", formatLines(r.Lines), formatLines(r.Only), r.AnyOrder, r.Misere)
	sum := fmt.Sprintf("%s | count %s| %d %t", play, formatLines(r.Count), r.SumHeapCount, r.Unordered)
	return Signature{play, sum}
}

func formatLines(lines []*Line) string {
	var text strings.Builder
	for _, line := range lines {
		if line.Amounts == nil && line.Variants != nil {
			text.WriteString(formatLines(line.Variants))
		}
		for _, amount := range line.Amounts {
			text.WriteString(amount.String() + ", ")
		}
		if line.IsSplit {
			text.WriteString("split ")
		}
		if line.Condition != nil {
			text.WriteString("if " + line.Condition.String())
		}
		text.WriteString("; ")
	}
	return text.String()
}
