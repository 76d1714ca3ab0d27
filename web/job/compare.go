package job

import (
	"errors"
	"fmt"
	"strings"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/solver/compare"
)

// A Comparison is the answer of a [Compare]. One field is set: a report without its Reading, or a question.
type Comparison struct {
	Report  *compare.Report
	Columns *listing.ColumnsError
	Choice  *listing.ChoiceError
}

// compareList compares the request's text with the solver. The request's bound is the maximum for a total.
func compareList(j Job) (string, error) {
	r := j.Request
	request := compare.Request{Game: j.Game, Kind: compare.Kind(r.Contents), Text: r.Text, Losing: r.Losing, MaxBound: r.Bound}
	if r.Column != "" {
		request.Columns = strings.Split(r.Column, ",")
	}
	report, err := request.Run(j.Progress)
	var comparison Comparison
	if errors.As(err, &comparison.Columns) || errors.As(err, &comparison.Choice) {
		return comparison.encode(), nil
	}
	return Comparison{Report: &report}.encode(), err
}

const (
	separator = "\x1f" // between the fields of a comparison
	// These tags replace the state of a report.
	columnsTag = "columns"
	choiceTag  = "choice"
)

// encode writes the fields, with the length of each list before it.
func (c Comparison) encode() string {
	var encoded []string
	add := func(values ...any) {
		for _, value := range values {
			encoded = append(encoded, strings.ReplaceAll(fmt.Sprint(value), separator, " "))
		}
	}
	addTexts := func(texts []string) {
		add(len(texts))
		for _, text := range texts {
			add(text)
		}
	}
	switch r := c.Report; {
	case c.Choice != nil:
		add(choiceTag, c.Choice.Topic, c.Choice.Cause)
		addTexts(c.Choice.Choices)
	case c.Columns != nil:
		add(columnsTag, c.Columns.Cause, c.Columns.Kind)
		addTexts(c.Columns.Roles)
		add(len(c.Columns.Columns))
		for _, column := range c.Columns.Columns {
			add(column.Number, column.Name, column.Sample)
		}
	default:
		add(r.State, r.First, r.Unchecked, r.MissingAreEntering)
		addTexts(r.Sentences)
		for _, positions := range [][]game.Position{r.Wrong, r.Missing, r.Focus} {
			add(len(positions))
			for _, p := range positions {
				add(p.HeapCount(), p.A, p.B, p.C)
			}
		}
	}
	return strings.Join(encoded, separator)
}

// DecodeComparison decodes the answer of a [Compare].
func DecodeComparison(answer string) (Comparison, error) {
	in := fields{rest: strings.Split(answer, separator)}
	readTexts := func() (texts []string) {
		for range in.whole() {
			texts = append(texts, in.text())
		}
		return texts
	}
	tag := in.text()
	switch tag {
	case choiceTag:
		question := listing.ChoiceError{Topic: listing.Topic(in.text()), Cause: in.text(), Choices: readTexts()}
		return Comparison{Choice: &question}, in.end()
	case columnsTag:
		question := listing.ColumnsError{Cause: in.text(), Kind: compare.Kind(in.text()), Roles: readTexts()}
		for range in.whole() {
			question.Columns = append(question.Columns, listing.Column{Number: int(in.whole()), Name: in.text(), Sample: in.text()})
		}
		return Comparison{Columns: &question}, in.end()
	}
	r := compare.Report{
		State: compare.State(tag), First: in.text(), Unchecked: int(in.whole()), MissingAreEntering: in.text() == "true", Sentences: readTexts(),
	}
	for _, positions := range []*[]game.Position{&r.Wrong, &r.Missing, &r.Focus} {
		for range in.whole() {
			heapCount := min(max(in.whole(), 1), 3)
			*positions = append(*positions, game.Of([]int64{in.whole(), in.whole(), in.whole()}[:heapCount]...))
		}
	}
	return Comparison{Report: &r}, in.end()
}
