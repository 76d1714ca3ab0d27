package patternsearch

import (
	"fmt"
	"slices"
	"strconv"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver/automaton"
	"coldmap/solver/own"
	"coldmap/web/backend"
	"coldmap/web/markup"
)

const (
	// maxPrintedWeight is the maximum weight that heads a column of a run. A longer run numbers its columns instead.
	maxPrintedWeight = 9999
	// maxListedTransitions is the maximum size of an automaton whose table the tab shows.
	maxListedTransitions = 3000
)

// An automatonView explains the automaton of a pattern.
type automatonView struct {
	*automaton.DFA
	pattern *own.Pattern
	traits  game.Traits
}

// explainRun shows the digits of at and the run over them. If at is nil, it shows a small losing position.
func (a automatonView) explainRun(at *game.Position) markup.HTML {
	position, label := a.findExample(), "For example, "
	if at != nil && at.HeapCount() == len(a.Tracks()) {
		position, label = *at, "For "
	}
	steps := a.Trace(position.Sizes()...)
	table := markup.Table{Caption: "The digits of " + position.String() + ", and the state after each column", Headings: []string{"weight"}}
	digits := make([][]any, len(a.Tracks()))
	var states []any
	for i, step := range steps {
		heading := strconv.FormatInt(step.Weight, 10)
		if steps[0].Weight > maxPrintedWeight {
			table.Headings[0], heading = "digit", strconv.Itoa(len(steps)-i)
		}
		table.Headings = append(table.Headings, heading)
		for track, digit := range step.Digits {
			digits[track] = append(digits[track], digit)
		}
		states = append(states, formatState(step.State))
	}
	for track, name := range a.traits.Names() {
		table.Rows = append(table.Rows, markup.Row(nil, name, digits[track]...))
	}
	table.Total = markup.Row(nil, "state", states...)
	introduction := markup.P(a.describeNumeration(), " An automaton of ", spell.Plural(int64(a.StateCount()), "state"),
		" reads the columns from the left, and says who wins. ", label, markup.Bold(position), ":")
	return introduction + markup.Div("run", markup.ID("run"), table.HTML(), a.describeEnd(steps[len(steps)-1].State))
}

// findExample returns a losing position with a few digits, or the all-empty position if there is no small one.
func (a automatonView) findExample() game.Position {
	for _, least := range []int64{8, 0} {
		for sizes := range a.List(slices.Repeat([]automaton.Range{{Min: least, Max: 99}}, len(a.Tracks()))...) {
			return game.Of(sizes...)
		}
	}
	return game.Of(make([]int64, len(a.Tracks()))...)
}

func formatState(state int) string {
	if state == automaton.Dead {
		return "–"
	}
	return strconv.Itoa(state)
}

func (a automatonView) describeEnd(state int) markup.HTML {
	reason, outcome := fmt.Sprint("State ", state, " does not accept"), "not losing"
	switch {
	case state == automaton.Dead:
		reason = "A column has no transition"
	case a.IsAccepting(state):
		reason, outcome = fmt.Sprint("State ", state, " accepts"), "losing"
	}
	if !a.pattern.IsProved() {
		return markup.P(reason, ", so by the conjecture it is ", markup.Bold(outcome), ".")
	}
	return markup.P(reason, ", so it is ", markup.Bold(outcome), ".")
}

func (a automatonView) describeNumeration() string {
	switch n := a.Numeration(); {
	case n.IsBase():
		return fmt.Sprint("Write each heap in base ", n.Radix(), ".")
	case n == automaton.Fibonacci:
		return "Write each heap as a sum of Fibonacci numbers, taking the largest that fits each time."
	default:
		return "Write each heap as a sum of the weights " + spell.Joined(n.Weights()[:6], ", ") + ", …, taking the largest that fits each time."
	}
}

// explain returns the table, the proof, and a button for each of files.
func (a automatonView) explain(files []backend.PatternFile) markup.HTML {
	html := disclosure("automaton-table", "Its table", a.explainTable())
	if a.pattern.IsProved() {
		html += disclosure("proof", "How it was proved", a.explainProof())
	}
	var buttons []markup.HTML
	for _, file := range files {
		buttons = append(buttons, markup.Button("download", file.Name, markup.ID("export-"+file.Format), "Export for ", file.Program))
	}
	return html + markup.Div("row", buttons)
}

func disclosure(id, summary string, content markup.HTML) markup.HTML {
	return markup.El("details", markup.ID(id), markup.El("summary", summary), markup.Div("prose", content))
}

func (a automatonView) explainTable() markup.HTML {
	table := markup.Table{Caption: "The transitions", Headings: []string{"state", "accepts", "column → next state"}}
	transitionCount := 0
	for state := range a.StateCount() {
		var items []markup.HTML
		for _, t := range a.Transitions(state) {
			column := ""
			for _, digit := range t.Digits {
				column += strconv.Itoa(digit)
			}
			items = append(items, markup.El("code", column, "→", t.To), " ")
		}
		if transitionCount += len(items) / 2; transitionCount > maxListedTransitions {
			return markup.Note("It has more than ", spell.Grouped(maxListedTransitions), " transitions. The exports below hold them all.")
		}
		accepts := "no"
		if a.IsAccepting(state) {
			accepts = "yes"
		}
		table.Rows = append(table.Rows, markup.Row(nil, state, accepts, markup.Join(items)))
	}
	return markup.Note("Start in state 0. A column is one digit of ", spell.List(a.traits.Names()...), ", in that order. ",
		"The position loses if the last state accepts. If a column is not listed, it does not lose.") + table.HTML()
}

func (a automatonView) explainProof() markup.HTML {
	eligible, others := "Each one is a position that the rules allow.", "From every other position"
	if a.traits.Misere {
		eligible = "Each one is a position that the rules allow, and has a move: in misère play, a player who cannot move wins."
		others = "From every other position that has a move"
	}
	checks := []markup.HTML{
		markup.El("li", eligible),
		markup.El("li", "No move leads from one of them to another."),
		markup.El("li", others, ", some move leads to one of them."),
	}
	return markup.P("The automaton began as a guess. Then three things were checked about the positions that it accepts:") +
		markup.El("ol", checks) +
		markup.P("So if you leave your opponent one of them, they must leave you another kind, and you can always move back. ",
			"Every move takes something, so the game ends, and it ends with your win.") +
		markup.P("No position was tried one by one. Each line of the rules is an automaton too, which reads a position and the one that a move leaves. ",
			"Combining these gives an automaton for the positions at which a check fails, and that one accepts nothing, at any size.")
}

// listFiles returns the automaton's downloads, whose names begin with stem.
func (a automatonView) listFiles(stem string) (files []backend.PatternFile) {
	if !a.pattern.IsProved() {
		stem += "-conjectured"
	}
	if a.Numeration().WalnutName() != "" {
		files = append(files, backend.PatternFile{Name: stem + "-walnut.txt", Format: "walnut", Program: "Walnut", Content: func() string {
			text, _ := a.Walnut() // It fails only without a WalnutName.
			return text
		}})
	}
	return append(files, backend.PatternFile{Name: stem + ".dot", Format: "dot", Program: "Graphviz", Content: a.pattern.Graphviz})
}
