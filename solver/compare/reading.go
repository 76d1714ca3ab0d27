package compare

import (
	"fmt"
	"strings"

	"coldmap/game/listing"
	"coldmap/game/spell"
	"coldmap/game/typed"
	"coldmap/solver"
)

// describeReading quotes the first entries, and lists the columns and the lines that were skipped.
func (r *Report) describeReading(g solver.Game, reading listing.Reading) {
	r.Reading = reading
	if len(reading.Unchecked.Numbers) > 0 {
		r.addSentence("If such text is no result, put # before it.")
	}
	source := ""
	if len(reading.Columns) > 0 {
		source = ", from " + describeColumns(reading.Columns)
	}
	for _, kind := range listing.Kinds(1) {
		var entries []string
		for _, entry := range reading.First {
			if entry.Kind == kind {
				entries = append(entries, fmt.Sprintf("%s on line %d", formatEntry(g, entry), entry.Line))
			}
		}
		switch {
		case entries == nil:
		case kind == reading.Kind || kind.IsTotal() && reading.Kind.IsTotal():
			r.addSentence("Read as %ss%s, starting with %s.", kind.Noun(), source, spell.List(entries...))
			source = ""
		default:
			r.addSentence("Read as %ss, starting with %s.", kind.Noun(), spell.List(entries...))
		}
	}
	switch unread := reading.Unread; {
	case len(unread) == 1:
		r.addSentence("Column %v was not compared.", unread[0])
	case len(unread) > 1:
		r.addSentence("Columns %s were not compared.", formatList(unread))
	}
	if len(reading.Skipped.Numbers) > 0 {
		r.addSentence("Passed over: %s.", describeLines(reading.Skipped))
	}
}

func describeColumns(columns []listing.Column) string {
	if len(columns) == 1 {
		return "column " + columns[0].String()
	}
	return "columns " + formatList(columns)
}

func formatEntry(g solver.Game, entry listing.Entry) string {
	last := len(entry.Values) - 1
	name := map[Kind]string{Sums: g.Facts().SumLetter, Counts: "count", Winning: "winning", Grundy: "g"}[entry.Kind]
	switch {
	case entry.Kind != Positions:
		return name + formatTuple(entry.Values[:last]) + " = " + typed.Shorten(entry.Values[last])
	case entry.IsWinning:
		return formatTuple(entry.Values) + " as winning"
	}
	return formatTuple(entry.Values)
}

// formatTuple formats decimal strings as in "(1, 3)".
func formatTuple(values []string) string {
	var shortened []string
	for _, value := range values {
		shortened = append(shortened, typed.Shorten(value))
	}
	return "(" + strings.Join(shortened, ", ") + ")"
}

// describeLines quotes the first few lines, and gives the numbers of the rest.
func describeLines(lines listing.Lines) string {
	const maxListedCount = 50
	var parts []string
	for _, excerpt := range lines.Preview {
		parts = append(parts, fmt.Sprintf("%s on line %d", typed.Quote(excerpt.Text), excerpt.Line))
	}
	switch rest := lines.Numbers[len(parts):]; {
	case len(rest) == 1:
		parts = append(parts, fmt.Sprintf("text on line %d", rest[0]))
	case len(rest) > maxListedCount:
		parts = append(parts, fmt.Sprintf("text on %s more, from line %d to line %d",
			spell.Plural(int64(len(rest)), "line"), rest[0], rest[len(rest)-1]))
	case len(rest) > 1:
		parts = append(parts, "text on lines "+formatList(rest))
	}
	return spell.List(parts...)
}

// countWithVerb returns a phrase such as "1 entry is" or "2 entries are".
func countWithVerb(count int, noun string) string {
	if count == 1 {
		return spell.Plural(1, noun) + " is"
	}
	return spell.Plural(int64(count), noun) + " are"
}

// formatList formats items as in "(1, 3), (2, 6) and (4, 5)".
func formatList[T any](items []T) string { return spell.List(toStrings(items)...) }

func toStrings[T any](items []T) (texts []string) {
	for _, item := range items {
		texts = append(texts, fmt.Sprint(item))
	}
	return texts
}

func atLine(line int, clause string) string { return fmt.Sprintf("on line %d, %s", line, clause) }
