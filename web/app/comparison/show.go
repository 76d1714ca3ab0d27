package comparison

import (
	"fmt"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

const introduction = "Is your own program right? Paste, drop or choose what it printed, and Coldmap finds the first entry " +
	"that is wrong or missing. Nothing leaves this page."

// Show writes the chosen file, any question, and the outcome.
func (c *Comparison) Show(page *markup.Page, s state.State) {
	page.Set("compare-text", "placeholder", "Paste your program’s output, such as\n"+backend.Of(s).Texts().ExampleList)
	name := ""
	if c.file != nil {
		name = c.file.Name
	}
	page.Text("compare-file-name", name)
	page.SetVisible("compare-working", c.isRunning)
	page.Set("compare-progress", "value", c.task.Fraction())
	page.Text("compare-left", c.task.Progress())
	page.SetVisible("compare-columns", c.questions != questions{})
	page.HTML("compare-columns", c.questionFields())

	outcome, first := host.Absent, host.Absent
	var paragraphs []markup.HTML
	switch {
	case c.failure != nil:
		outcome = "error"
		paragraphs = append(paragraphs, markup.P(markup.Class("problem"), spell.Sentence(c.failure)), c.subjectNote())
	case c.report == nil && !c.isRunning:
		paragraphs = append(paragraphs, markup.Note(introduction))
	case c.report != nil:
		outcome = string(c.report.State)
		if c.report.First != "" {
			first = c.report.First
		}
		paragraphs = append(paragraphs, markup.P(c.report.Sentences[0]), c.subjectNote())
		for _, sentence := range c.report.Sentences[1:] {
			paragraphs = append(paragraphs, markup.P(sentence))
		}
	}
	page.Set("comparison", "data-state", outcome)
	page.Set("comparison", "data-first", first)
	page.HTML("comparison", paragraphs)
}

// subjectNote says which list the outcome is about. The time distinguishes the versions of a file.
func (c *Comparison) subjectNote() markup.HTML {
	hour, minute, second := c.startTime.Clock()
	return markup.Note(fmt.Sprintf("This is about %s, as it was at %02d:%02d:%02d.", c.subject, hour, minute, second))
}
