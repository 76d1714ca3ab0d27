package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/solver/compare"
)

// These errors set the exit code after the report has been written.
var (
	errDiffers = errors.New("the list differs")
	errPartial = errors.New("the list is checked only in part")
)

type compareCommand struct {
	gameChoice
	File    string   `arg:"" optional:"" default:"-" help:"The list. Without it, or as -, standard input is read."`
	Kind    string   `enum:"auto,positions,sums,counts,winning,grundy" default:"auto" help:"What the rows are: ${enum}. With auto, the names in the text say."`
	Columns []string `placeholder:"2,3" help:"The columns to read, by number or by name. The others are left out."`
	Losing  string   `placeholder:"VALUE" help:"The value that marks a losing position in a column of outcomes, or all to leave that column out."`
	JSON    bool     `help:"Answer in JSON, with whole numbers as strings."`
}

func (compareCommand) Help() string {
	return `The list can be a position per line, one long Python, JSON or Go list, or a CSV.
A row of sums, counts or winning counts is a bound and that total. A row of grundy is a position and its value.
The exit code is 0 if it agrees, 1 if it does not, 2 for bad input or a question,
and 3 if nothing is wrong but not all of it could be checked.

Examples:

  coldmap compare two-pile mine.txt
  python3 sums.py | coldmap compare three-heap --kind sums
  coldmap compare two-pile timings.csv --columns M,fast
  coldmap compare own table.txt --rules wythoff --losing True`
}

func (command compareCommand) Run(c *console) error {
	g, err := command.choose(c)
	if err != nil {
		return err
	}
	text, err := command.readList(c)
	if err != nil {
		return err
	}
	request := compare.Request{Game: g, Kind: compare.Kind(command.Kind), Text: text, Columns: command.Columns, Losing: command.Losing}
	report, err := request.Run(c.progress)
	if err != nil {
		return addOptionHint(err)
	}
	if command.JSON {
		err = c.writeJSON(describeReport(describeGame(g), report))
	} else {
		err = c.writeLines(report.Sentences...)
	}
	// The exit code must give the verdict even if the pipe is closed.
	if err != nil && !isClosedPipe(err) {
		return err
	}
	return map[compare.State]error{compare.Differs: errDiffers, compare.Partial: errPartial}[report.State]
}

// addOptionHint appends to a question the option that answers it.
func addOptionHint(err error) error {
	if question, ok := errors.AsType[*listing.ChoiceError](err); ok {
		return fmt.Errorf("%w with --%s: %s", err, question.Topic, strings.Join(question.Choices, " or "))
	}
	question, ok := errors.AsType[*listing.ColumnsError](err)
	if !ok {
		return err
	}
	var columns strings.Builder
	for _, column := range question.Columns {
		fmt.Fprintf(&columns, "\n  column %v: %s", column, column.Sample)
	}
	return fmt.Errorf("%w with --columns, by number or by name:%s", err, columns.String())
}

// readList returns the text of the file. It reads in chunks, so that refusing a list takes no more memory than the limit.
func (command compareCommand) readList(c *console) (string, error) {
	const chunkSize = 1 << 20
	in := c.in
	if command.File != "-" {
		file, err := os.Open(command.File)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && info.Size() > listing.MaxBytes {
			return "", listing.ErrTooLarge
		}
		in = file
	}
	in = newTextReader(in)
	var chunks []string
	buffer := make([]byte, chunkSize)
	for size := 0; size <= listing.MaxBytes; size += chunkSize {
		n, err := io.ReadFull(in, buffer)
		chunks = append(chunks, string(buffer[:n]))
		isAtEnd := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		switch {
		case err != nil && !isAtEnd:
			return "", fmt.Errorf("the list cannot be read: %w", err)
		case isAtEnd && size+n <= listing.MaxBytes:
			return strings.Join(chunks, ""), nil
		}
	}
	return "", listing.ErrTooLarge
}

type reportJSON struct {
	gameJSON
	State          compare.State `json:"state"`
	First          string        `json:"first,omitempty"`
	Sentences      []string      `json:"sentences"`
	Wrong          [][]string    `json:"wrong"`
	Missing        [][]string    `json:"missing"`
	Unchecked      int           `json:"unchecked,string"`
	Read           []entryJSON   `json:"read"`
	Columns        []string      `json:"columns"`
	PassedOver     []string      `json:"passedOver"`
	UncheckedLines []string      `json:"uncheckedLines"`
}

type entryJSON struct {
	Kind      compare.Kind `json:"kind"`
	Line      int          `json:"line,string"`
	Values    []string     `json:"values"`
	IsWinning bool         `json:"winning,omitempty"`
}

func describeReport(g gameJSON, report compare.Report) reportJSON {
	description := reportJSON{
		gameJSON:       g,
		State:          report.State,
		First:          report.First,
		Sentences:      report.Sentences,
		Wrong:          describePositions(report.Wrong),
		Missing:        describePositions(report.Missing),
		Unchecked:      report.Unchecked,
		Columns:        []string{},
		PassedOver:     describeLines(report.Reading.Skipped),
		UncheckedLines: describeLines(report.Reading.Unchecked),
	}
	for _, e := range report.Reading.First {
		description.Read = append(description.Read, entryJSON{Kind: e.Kind, Line: e.Line, Values: e.Values, IsWinning: e.IsWinning})
	}
	for _, column := range report.Reading.Columns {
		description.Columns = append(description.Columns, strconv.Itoa(column.Number))
	}
	return description
}

func describeLines(lines listing.Lines) []string {
	numbers := []string{}
	for _, line := range lines.Numbers {
		numbers = append(numbers, strconv.Itoa(line))
	}
	return numbers
}

func describePositions(positions []game.Position) [][]string {
	descriptions := [][]string{}
	for _, p := range positions {
		descriptions = append(descriptions, decimals(p.Sizes()))
	}
	return descriptions
}
