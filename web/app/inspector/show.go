package inspector

import (
	"cmp"
	"errors"
	"fmt"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// A report is what the tab says about a position.
type report struct {
	outcome        string // "P" or "N", if it is known
	stuck          bool   // it wins with no move, as in misère play
	verdict        markup.HTML
	drawing, facts markup.HTML
	moves          []markup.HTML
}

var introduction = markup.P(
	"Two players take turns. A position is ", markup.Bold("losing"), " if the player about to move must lose it against perfect play.",
) + markup.P("Click any cell of the map, or type a position, to see who wins from it and how.")

// Show writes the tab.
func (c *Inspector) Show(page *markup.Page, s state.State) {
	c.showFields(page, s)
	r := c.report(s)
	page.Set("verdict", "data-outcome", orAbsent(r.outcome))
	page.HTML("verdict", r.verdict)
	page.HTML("drawing", r.drawing)
	page.HTML("moves", r.moves)
	page.HTML("facts", r.facts)
	page.HTML("selection", summary(s, r.outcome))

	value, words := "", ""
	if r.outcome != "" {
		value, words = grundy(s, r)
	}
	page.Set("grundy", "data-value", orAbsent(value))
	page.Text("grundy", words)
}

func orAbsent(value string) string {
	if value == "" {
		return host.Absent
	}
	return value
}

// FieldText returns what the position's field holds for a state.
func FieldText(s state.State) string {
	if s.At == nil {
		return ""
	}
	return s.At.Join(", ")
}

func (c *Inspector) showFields(page *markup.Page, s state.State) {
	page.Bind("position", cmp.Or(c.typed, FieldText(s)))
	page.Set("position", "placeholder", "Such as "+backend.Of(s).Texts().Example)
	construction, numbered := s.Game.(backend.Construction)
	for _, id := range []string{"pair-row", "previous-pair", "next-pair"} {
		page.SetVisible(id, numbered)
	}
	if c.query != nil {
		return
	}
	number := ""
	if numbered && s.At != nil && construction.PositionNumber(*s.At) > 0 {
		number = fmt.Sprint(construction.PositionNumber(*s.At))
	}
	page.Bind("pair-number", number)
}

func (c *Inspector) report(s state.State) report {
	switch {
	case c.query != nil:
		return report{verdict: markup.Join("That ", s.Solver().Facts().Counted, " is not built yet.")}
	case s.At == nil:
		return report{facts: introduction}
	}
	seen := backend.SelectionOf(s).DisplayedSizes()
	judged, err := solver.Judge(s.Solver(), seen...)
	switch {
	case errors.Is(err, solver.ErrNotPrepared):
		return report{verdict: markup.Join(seen, " is not known until the losing positions are built that far.")}
	case err != nil:
		return report{verdict: markup.Join(seen, ": ", err, ".")}
	}
	g := backend.Of(s)
	r := report{facts: g.DescribePosition(s, *s.At, judged.Losing)}
	if judged.Losing {
		r.outcome = "P"
		r.verdict = verdict(seen, "losing", "P-position")
		r.drawing = g.DrawPosition(seen, nil)
		return r
	}
	r.outcome = "N"
	r.stuck = len(judged.Destinations) == 0
	r.verdict = verdict(seen, "winning", "N-position")
	var shaded backend.Sizes
	for i, destination := range judged.Destinations {
		if i <= c.shaded {
			shaded = destination.Ways[0].Left
		}
		r.moves = append(r.moves, moveItem(s, i, destination))
	}
	r.drawing = g.DrawPosition(seen, shaded)
	return r
}

func verdict(seen backend.Sizes, outcome, term string) markup.HTML {
	return markup.Join(
		markup.Span(markup.Class("unseen"), seen, " is "),
		markup.Span(markup.Class("badge "+outcome), outcome), " for the player to move ",
		markup.Aside("(", term, ")"),
	)
}

// moveItem names every way to reach one losing position, as a link to it.
func moveItem(s state.State, index int, destination solver.Destination) markup.HTML {
	words := markup.Capitalised(destination.Words())
	shades := markup.Attrs{"data-to", destination.To.Join(","), "data-hover", "shade", "data-arg", fmt.Sprint(index)}
	landing := backend.Sizes(destination.Ways[0].Left)
	return markup.El("li", shades, markup.El("a", markup.Attr("href", linkTo(s, destination.To)), markup.Click("visit", landing.Arg()),
		markup.Span(words), " ", markup.Span(destination.To)))
}

// linkTo returns an address that inspects a position of the state's game, and keeps its sum.
func linkTo(s state.State, p game.Position) string {
	target := s.SumOnly()
	target.At = &p
	return "#" + target.Link()
}

// grundy returns the inspected position's Grundy value, if it is known, and the words about it.
func grundy(s state.State, r report) (value, words string) {
	switch {
	case r.outcome == "P":
		return "0", "Grundy value 0, as at every losing position."
	case r.stuck:
		return "1", "Grundy value 1, which misère play gives to a position with no move."
	}
	n, err := backend.GrundyValue(s, *s.At)
	switch {
	case errors.Is(err, solver.ErrNotPrepared):
		return "", "Its Grundy value is not worked out yet."
	case err != nil:
		return "", "No Grundy value: " + err.Error() + "."
	}
	return fmt.Sprint(n), "Grundy value " + spell.Grouped(n) + ": one move reaches every smaller value, but not this one."
}
