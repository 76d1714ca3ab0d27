package comparison

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"coldmap/game/listing"
	"coldmap/web/markup"
)

// The fields of the questions. The kind of the rows is kept in kindField, which is always on the page.
const (
	kindField       = "compare-kind"
	kindAnswerField = "compare-rows"
	losingField     = "compare-losing"
)

func columnField(i int) string { return fmt.Sprint("compare-column-", i+1) }

// questions holds what has been asked about the current list. The question of its outcomes may follow that of its columns.
type questions struct {
	kind, losing *listing.ChoiceError
	columns      *listing.ColumnsError
}

// answers outlive a list, since its next version is likely to raise the same questions.
type answers struct {
	columns [4]listing.Column // by role
	// losing is the answer to the question with the cause losingCause.
	losing, losingCause string
}

// selectedColumns returns the column numbers, or nil unless each role has one.
func (c *Comparison) selectedColumns() (numbers []string) {
	if c.questions.columns == nil {
		return nil
	}
	for i := range c.questions.columns.Roles {
		if !slices.ContainsFunc(c.questions.columns.Columns, func(column listing.Column) bool { return c.isSelected(i, column) }) {
			return nil
		}
		numbers = append(numbers, strconv.Itoa(c.answers.columns[i].Number))
	}
	return numbers
}

func (c *Comparison) isSelected(role int, column listing.Column) bool {
	return c.answers.columns[role].Number == column.Number && c.answers.columns[role].Name == column.Name
}

// selectedLosing returns the value that marks a losing position, or "".
func (c *Comparison) selectedLosing() string {
	if q := c.questions.losing; q != nil && q.Cause == c.answers.losingCause && slices.Contains(q.Choices, c.answers.losing) {
		return c.answers.losing
	}
	return ""
}

// readAnswers reads the fields, and returns the first question that has no answer, or nil.
func (c *Comparison) readAnswers(page *markup.Page) error {
	q := &c.questions
	if q.kind != nil && page.Value(kindAnswerField) != "" {
		page.SetValue(kindField, page.Value(kindAnswerField))
		q.kind = nil
	}
	if q.losing != nil {
		c.answers.losing, c.answers.losingCause = page.Value(losingField), q.losing.Cause
	}
	if q.columns != nil {
		previous := c.answers.columns
		for i := range q.columns.Roles {
			c.answers.columns[i] = listing.Column{}
			for _, column := range q.columns.Columns {
				if page.Value(columnField(i)) == strconv.Itoa(column.Number) {
					c.answers.columns[i] = column
				}
			}
		}
		if c.answers.columns != previous {
			q.kind, q.losing = nil, nil
		}
	}
	switch {
	case q.columns != nil && c.selectedColumns() == nil:
		return q.columns
	case q.kind != nil:
		return q.kind
	case q.losing != nil && c.selectedLosing() == "":
		return q.losing
	}
	return nil
}

var choiceLabels = map[string]string{
	string(listing.Positions): "Losing positions",
	string(listing.Sums):      "Bounds and sums",
	string(listing.Counts):    "Bounds and counts",
	string(listing.Winning):   "Winning counts",
	string(listing.Grundy):    "Grundy values",
	listing.AllRows:           "Any value: leave the column out",
}

// questionFields returns a labelled select for each answer.
func (c *Comparison) questionFields() (fields []markup.HTML) {
	addSelect := func(id, label, prompt string, options []markup.HTML) {
		fields = append(fields,
			markup.El("label", markup.Attr("for", id), label),
			markup.El("select", markup.ID(id), newOption("", prompt, false), options))
	}
	addChoice := func(id, label string, question *listing.ChoiceError, selected string) {
		var options []markup.HTML
		for _, choice := range question.Choices {
			options = append(options, newOption(choice, cmp.Or(choiceLabels[choice], choice), choice == selected))
		}
		addSelect(id, label, "Choose one", options)
	}
	if q := c.questions.columns; q != nil {
		for i, role := range q.Roles {
			var options []markup.HTML
			for _, column := range q.Columns {
				options = append(options, newOption(column.Number, fmt.Sprintf("Column %v: %s", column, column.Sample), c.isSelected(i, column)))
			}
			addSelect(columnField(i), markup.Capitalised(role), "Choose a column", options)
		}
	}
	if q := c.questions.kind; q != nil {
		addChoice(kindAnswerField, "The rows are", q, "")
	}
	if q := c.questions.losing; q != nil {
		addChoice(losingField, "A losing row has", q, c.selectedLosing())
	}
	return fields
}

func newOption(value any, label string, isSelected bool) markup.HTML {
	attrs := markup.Attr("value", value)
	if isSelected {
		attrs = append(attrs, "selected", "")
	}
	return markup.El("option", attrs, label)
}
