package search

import (
	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// Show writes the tab. The status, the formula and the guess are written while another tab is open too, for scripts.
// If the rules in the editor have a mistake, it marks the result as out of date, and omits the verdict on the guess.
func (c *Search) Show(page *markup.Page, s state.State, hasMistake bool) {
	pattern := c.Pattern()
	source, searchable := s.Game.(backend.PatternSource)
	var status any = solver.PatternNone
	var summary, position, details markup.HTML
	switch {
	case !searchable:
		status = host.Absent
	case c.IsRunning():
		status = "searching"
	case pattern != nil:
		status = pattern.Status
		summary = formulaHTML(pattern)
		if !hasMistake {
			summary += guessHTML(pattern)
		}
	}
	statusHTML := c.statusHTML()
	if hasMistake {
		statusHTML = markup.P(markup.Class("problem"), "Out of date: the rules have a mistake, so this is about the last good game.") + statusHTML
	}
	if pattern != nil && s.Tool == state.Pattern {
		position = source.ExplainPosition(s)
		details = c.details.Get(pattern, source.ExplainPattern)
	}
	page.Set("pattern", "data-status", status)
	page.Set("tool-pattern", "data-status", status)
	page.HTML("pattern-status", statusHTML)
	page.HTML("pattern-summary", summary)
	page.HTML("pattern-position", position)
	page.HTML("pattern-details", details)
}

// ExplainsPosition reports whether the tab has anything to show about the inspected position of s.
func (c *Search) ExplainsPosition(s state.State) bool {
	return c.Pattern() != nil && s.Game.(backend.PatternSource).ExplainPosition(s) != ""
}

func badge(class string, text any) markup.HTML {
	return markup.Span(markup.Class("badge "+class), text)
}

func (c *Search) statusHTML() markup.HTML {
	pattern := c.Pattern()
	switch {
	case c.IsRunning() && c.hasResult():
		return markup.P(badge("searching", "searching"), " further, which can take a while. ", markup.LinkButton("search-cancel", "", markup.ID("search-cancel"), "Stop"))
	case c.IsRunning():
		return markup.P(badge("searching", "searching"), " for a pattern in the losing positions…")
	case pattern == nil && c.failure != nil:
		return markup.P(badge("none", "none"), " was found, since the search stopped: ", c.failure, ".") + c.retryHTML("Search again")
	case pattern == nil:
		return ""
	case pattern.Status == solver.PatternProved:
		return markup.P(badge("proved", pattern.Status), " for heaps of every size")
	}
	checked := spell.Grouped(pattern.CheckedUpTo)
	text := markup.P(badge("none", pattern.Status), " was found among the heaps up to ", checked, ".") +
		markup.Note("That does not show that there is none. Sums and the map keep their usual limits.")
	if pattern.Status == solver.PatternConjectured {
		text = markup.P(badge("conjectured", pattern.Status), " from the heaps up to ", checked, ", where it always holds.") +
			markup.Note("It is not proved, and may fail further out: ", pattern.Reason, ".")
	}
	if c.failure != nil {
		text += markup.P(markup.Class("problem"), "The longer search stopped: ", c.failure, ".")
	}
	return text + c.retryHTML("Search harder")
}

// retryHTML returns the button for [Search.SearchAgain], if that would do something.
func (c *Search) retryHTML(label string) markup.HTML {
	if c.hasResult() && !c.canSearchHarder() {
		return markup.Note("The page searches no further than this.")
	}
	return markup.P(markup.Button("search", "", markup.ID("search-harder"), label))
}

func formulaHTML(pattern *backend.Pattern) markup.HTML {
	if pattern.Formula == "" {
		return ""
	}
	parts := []markup.HTML{markup.Bold(pattern.Formula)}
	if pattern.FormulaNote != "" {
		parts = append(parts, " ", markup.Note(pattern.FormulaNote))
	}
	if pattern.Exceptions != "" {
		parts = append(parts, " ", markup.P("except that ", pattern.Exceptions))
	}
	return markup.El("div", markup.ID("formula"), parts)
}

func guessHTML(pattern *backend.Pattern) markup.HTML {
	verdict := pattern.Guess
	if verdict == nil {
		return ""
	}
	attrs := markup.Attrs{"id", "guess", "data-status", string(verdict.Status)}
	switch verdict.Status {
	case solver.GuessProved:
		return markup.P(attrs, "Your guess is ", badge("proved", verdict.Status), ": exactly those positions lose, at every size.")
	case solver.GuessAgrees:
		return markup.P(attrs, "Your guess ", badge("conjectured", verdict.Status), " with every position that has heaps up to ",
			spell.Grouped(pattern.GuessCheckedUpTo), ". It is not proved.")
	}
	if verdict.IsOutOfRange {
		return markup.P(attrs, "Your guess is ", badge("refuted", verdict.Status), ", although its least counterexample is too large to show.")
	}
	sizes := backend.Sizes(verdict.Counterexample.Sizes())
	fault := " fits it, but is not a losing position."
	if verdict.CounterexampleLoses {
		fault = " loses, but does not fit it."
	}
	return markup.P(attrs, markup.Attr("data-counterexample", sizes.Arg()), "Your guess is ", badge("refuted", verdict.Status), ": ",
		markup.LinkButton("visit", sizes.Arg(), markup.ID("counterexample"), sizes), fault, " That is the least counterexample.")
}

// Counterexamples returns the position that refutes the guess, if there is one.
func (c *Search) Counterexamples() []game.Position {
	pattern := c.Pattern()
	if pattern == nil || pattern.Guess == nil || pattern.Guess.Status != solver.GuessRefuted || pattern.Guess.IsOutOfRange {
		return nil
	}
	return []game.Position{pattern.Guess.Counterexample}
}
