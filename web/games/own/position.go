package own

import (
	"coldmap/game"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// DescribePosition implements [backend.Game].
func (b *BackEnd) DescribePosition(s state.State, p game.Position, losing bool) markup.HTML {
	note := b.solver.DescribeMoves(p, losing)
	if note == "" {
		return ""
	}
	if losing && !b.solver.Rules().Counts(p) {
		note += " The sum leaves it out, because of count."
	}
	if b.isCharted(s, p) && b.chartPoints.Side() > 0 {
		return markup.Note(note) + b.charts.Describe(s, p)
	}
	return markup.Note(note)
}
