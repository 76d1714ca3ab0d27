package twopile

import (
	"fmt"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// DescribePosition implements [backend.Game]. For a pair, it names the line that the pair holds in each family.
func (b *BackEnd) DescribePosition(s state.State, p game.Position, losing bool) markup.HTML {
	switch {
	case !losing:
		return ""
	case p.B == 0:
		return markup.Note("Both piles are empty, so there is no move.")
	}
	var lines []markup.HTML
	for _, v := range b.rules.BothPiles() {
		name := markup.El("dt", ratioOf(v), " line, ", lineOf(v))
		lines = append(lines, markup.El("div", name, markup.El("dd", lineValue(v, p))))
	}
	return markup.Join(
		markup.P(markup.ID("pair-facts"), "Pair number ", spell.Grouped(b.table.Rank(p.A)), "; ", b.beamWords(p), "."),
		b.charts.Describe(s, p),
		markup.Note("No move from it reaches another losing position, so every move hands the opponent a win."),
		markup.El("dl", markup.Class("values"), lines),
	)
}

// ratioOf writes what a direction takes from the piles, as in "1 : 2".
func ratioOf(v game.Vector) string { return markup.NoWrap(fmt.Sprint(v.P, " : ", v.Q)) }

// lineValue writes what tells a pair's line from the others in a direction. If the vector's entries
// have a common factor, its steps skip cells, and so several lines lie along each straight one.
func lineValue(v game.Vector, p game.Position) string {
	value := spell.Grouped(v.Line(p.A, p.B))
	if game.GCD(v.P, v.Q) > 1 {
		value += fmt.Sprintf(", with a mod %d = %d", v.P, p.A%v.P)
	}
	return value
}

// lineOf writes what is constant along a vector, as in "2b − a".
func lineOf(v game.Vector) string {
	times := func(n int64, name string) string {
		if n == 1 {
			return name
		}
		return fmt.Sprint(n, name)
	}
	return times(v.P, "b") + " − " + times(v.Q, "a")
}
