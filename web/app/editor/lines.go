package editor

import (
	"errors"
	"strings"

	"coldmap/web/markup"
)

// MistakenLine is the id of the line that has the mistake, if there is one.
const MistakenLine = "mistaken-line"

// maxNumberedLines bounds the elements that a pasted text can make. The last one holds all remaining lines.
const maxNumberedLines = 999

// A lineError is a mistake in one line of the rules, counted from 1.
type lineError interface {
	error
	LineNumber() int
}

// renderLines returns a copy of text with an element for each line, and marks the line that err names.
// The style sheet numbers the elements and lays them under the text area.
func renderLines(text string, err error) markup.HTML {
	lines := strings.SplitN(text, "\n", maxNumberedLines)
	elements := make([]markup.HTML, len(lines))
	mistake, hasMistake := errors.AsType[lineError](err)
	for i, line := range lines {
		var attrs markup.Attrs
		if hasMistake && mistake.LineNumber() == i+1 {
			attrs = markup.ID(MistakenLine)
		}
		elements[i] = markup.El("div", attrs, line)
	}
	return markup.Join(elements)
}
