package editor

import (
	"slices"
	"strings"

	"coldmap/game/typed"
	"coldmap/solver"
	"coldmap/web/markup"
)

// A label lists the first leadingStatements statements of a text, and then only those that set it apart.
const (
	leadingStatements = 4
	maxLabelBytes     = 600
)

// An outline is a text of rules, split into its title and its statements.
type outline struct {
	title      string
	statements []string
}

func parseOutline(text string) outline {
	o := outline{title: "Untitled"}
	text = strings.TrimSpace(text)
	if comment, hasTitle := strings.CutPrefix(text, "#"); hasTitle {
		o.title, text, _ = strings.Cut(comment, "\n")
	}
	o.title = typed.Shorten(o.title)
	for statement := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == ';' }) {
		if statement = strings.TrimSpace(statement); statement != "" {
			o.statements = append(o.statements, statement)
		}
	}
	return o
}

// renderLabels returns a label for each of keptTexts.
// A statement is bold if another of them, or one of examples, has the same title and lacks it.
func renderLabels(keptTexts []string, examples []solver.Preset) []markup.HTML {
	texts := slices.Clone(keptTexts)
	for _, example := range examples {
		texts = append(texts, example.Moves)
	}
	type titledStatement struct{ title, statement string }
	outlines := make([]outline, len(texts))
	titleCounts, statementCounts := map[string]int{}, map[titledStatement]int{}
	for i, text := range texts {
		o := parseOutline(text)
		outlines[i] = o
		titleCounts[o.title]++
		for _, statement := range slices.Compact(slices.Sorted(slices.Values(o.statements))) {
			statementCounts[titledStatement{o.title, statement}]++
		}
	}
	labels := make([]markup.HTML, len(keptTexts))
	for i, o := range outlines[:len(keptTexts)] {
		labels[i] = o.renderLabel(func(statement string) bool {
			return statementCounts[titledStatement{o.title, statement}] < titleCounts[o.title]
		})
	}
	return labels
}

func (o outline) renderLabel(isDistinct func(statement string) bool) markup.HTML {
	const ellipsis = "…"
	var parts []string
	byteCount := 0
	for i, statement := range o.statements {
		part := markup.Join(statement)
		switch {
		case byteCount+len(statement) > maxLabelBytes, i >= leadingStatements && !isDistinct(statement):
			part = ellipsis
		case isDistinct(statement):
			part = markup.Bold(statement)
		}
		if part != ellipsis {
			byteCount += len(statement)
		}
		parts = append(parts, string(part))
	}
	return markup.Join(o.title, markup.Aside(markup.HTML(strings.Join(slices.Compact(parts), "; "))))
}
