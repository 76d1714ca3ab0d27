// Package listing parses the output of another program: positions, totals at some
// bounds, or Grundy values. The result depends only on the text and the [Options].
//
//	normalize.go  spells the text in ASCII
//	scanner.go    splits it into records of cells (cell.go)
//	layout.go     picks the template for the rows, and finds their header
//	schema.go     gives each column a role, by its name (names.go) or by the options
//	reader.go     turns records into entries, with call.go and outcome.go
//	audit.go      reports every number that is neither in an entry nor exempt, with summary.go
//
// The audit works on the bytes of the text. So an error in an earlier stage can
// lead to a question or to [Reading.Unchecked], but cannot hide a number.
package listing

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"coldmap/game/spell"
	"coldmap/game/typed"
)

// Limits on a list.
const (
	MaxRows  = 1_000_000 // applies to entries, and separately to skipped lines
	MaxBytes = 200_000_000
)

// ErrTooLarge is the error for a text of more than [MaxBytes].
var ErrTooLarge = errors.New("the list is larger than the limit, " + spell.Bytes(MaxBytes))

// previewCount is the number of entries, lines or cells that a message quotes.
const previewCount = 3

// A Kind says what the rows of a list are.
type Kind string

// The kinds of row.
const (
	Auto      Kind = "auto"      // what the names in the text say, and otherwise positions
	Positions Kind = "positions" // the sizes of a position
	Sums      Kind = "sums"      // a bound and its sum
	Counts    Kind = "counts"    // a bound and its count of losing positions
	Winning   Kind = "winning"   // a bound and its count of winning positions
	Grundy    Kind = "grundy"    // the sizes of a position and its Grundy value
)

// IsTotal reports whether an entry of this kind is a bound and a total.
func (k Kind) IsTotal() bool { return k == Sums || k == Counts || k == Winning }

// Noun returns what one entry of this kind is called.
func (k Kind) Noun() string {
	return map[Kind]string{Positions: "position", Sums: "sum", Counts: "count", Winning: "winning count", Grundy: "Grundy value"}[k]
}

// Kinds lists the kinds of row for a game with heapCount heaps.
func Kinds(heapCount int) []Kind {
	if heapCount == 1 {
		return []Kind{Positions, Sums, Counts, Winning, Grundy}
	}
	return []Kind{Positions, Sums, Counts, Grundy}
}

// AllRows is the value of [Options.Losing] that leaves out the column of outcomes.
const AllRows = "all"

// Options say how to read a list.
type Options struct {
	HeapCount int
	// IsBuiltIn is true if the game's puzzle asks for a sum, so that a total with an unknown name is one.
	IsBuiltIn bool
	Modulus   int64 // the game's modulus, or 0
	Kind      Kind
	// Columns selects columns by name or by number, from 1. All others are left out.
	Columns []string
	// Losing is the value that marks a losing position in the column of outcomes, or [AllRows].
	Losing string
	// Progress receives the fraction that has been read. An error stops the reading. It may be nil.
	Progress func(done float64) error
}

// An Entry is one claim of a list.
type Entry struct {
	Kind Kind
	Line int
	// Values holds the numbers that Kind names, in decimal, with no leading zeros and perhaps a minus sign.
	Values []string
	// Sizes holds the Values of a position, each clamped to an int64.
	Sizes []int64
	// IsWinning is true if the list marks the position as winning.
	IsWinning bool
	// Modulus is the modulus that the entry's line, its header or a title states for a total, or empty.
	Modulus string
}

// An Excerpt is the start of a line of the list.
type Excerpt struct {
	Line int
	Text string
}

// Lines is a set of lines of the list.
type Lines struct {
	Numbers []int     // in ascending order
	Preview []Excerpt // the first few
}

func (l *Lines) add(line int, text string) {
	if len(l.Numbers) > 0 && l.Numbers[len(l.Numbers)-1] >= line {
		return
	}
	l.Numbers = append(l.Numbers, line)
	if len(l.Preview) < previewCount {
		l.Preview = append(l.Preview, Excerpt{line, collapseSpace(text)})
	}
}

// A Reading says how a list was read.
type Reading struct {
	// First holds the first few entries of each kind.
	First []Entry
	// Kind is the kind of the rows. A call such as "f(100) = 1164" is not a row.
	Kind Kind
	// Columns lists the columns that were read, and Unread those that are exempt.
	Columns, Unread []Column
	// IsKindAssumed is true if neither the options nor the text determine the kind of some entries.
	IsKindAssumed bool
	// IndexQuestion is set if the first column was taken for an index only because it counts up. It asks for the columns.
	IndexQuestion error
	// IsSequence is true if the entries are the terms of a sequence, with no index.
	IsSequence bool
	// CountsUp is true if there are several rows, and their index, or else their first value, increases by one in each.
	CountsUp bool
	// Skipped holds the lines with text that is not in an entry. Unchecked
	// holds the lines on which such text is not exempt, and so may be a result.
	Skipped, Unchecked Lines
	// EllipsisLine is the first line on which "..." stands for omitted entries, or 0.
	EllipsisLine int
}

// ParseClamped parses one of [Entry.Values]. A number out of range gives the nearest int64.
func ParseClamped(value string) int64 {
	n, err := strconv.Atoi(value) // This has a fast path, which ParseInt lacks.
	if err == nil {
		return int64(n)
	}
	clamped, _ := strconv.ParseInt(value, 10, 64)
	return clamped
}

// A LineError says which line of a list cannot be read, and why.
type LineError struct {
	Line int
	Text string // the record, which may be only a part of the line
	Err  error
}

func (e *LineError) Error() string {
	return fmt.Sprintf("line %d cannot be read: in %s, %v", e.Line, typed.Quote(collapseSpace(e.Text)), e.Err)
}

func (e *LineError) Unwrap() error { return e.Err }

// A Column is a column of a list.
type Column struct {
	Number int    // its index among all the cells of a row, from 1
	Name   string // from the header, or from a label as in "a=1"
	Sample string // its first few cells
}

// String formats the column as in "2" or "2 (fast)".
func (c Column) String() string {
	if c.Name == "" {
		return strconv.Itoa(c.Number)
	}
	return fmt.Sprintf("%d (%s)", c.Number, c.Name)
}

// A ColumnsError asks which columns to read. [Options.Columns] is the answer.
type ColumnsError struct {
	Cause   string
	Kind    Kind     // the kind that the rows are taken to have
	Roles   []string // what each column of the answer holds, as in "bound" and "sum"
	Columns []Column
}

func (e *ColumnsError) Error() string {
	return e.Cause + ", so choose the columns of the " + spell.List(e.Roles...)
}

// A Topic is the option that answers a [ChoiceError].
type Topic string

// The topics.
const (
	TopicKind   Topic = "kind"   // [Options.Kind]
	TopicLosing Topic = "losing" // [Options.Losing]
)

// A ChoiceError asks for one of several values of an option.
type ChoiceError struct {
	Topic   Topic
	Cause   string
	Choices []string
}

func (e *ChoiceError) Error() string {
	if e.Topic == TopicKind {
		return e.Cause + ", so say what the rows are"
	}
	return e.Cause + ", so say which value marks a losing position"
}

// AskKind returns the question of what the rows are.
func (o Options) AskKind(cause string) error {
	question := &ChoiceError{Topic: TopicKind, Cause: cause}
	for _, kind := range Kinds(o.HeapCount) {
		question.Choices = append(question.Choices, string(kind))
	}
	return question
}

// Read visits the entries of a list in order, until visit returns false. The next entry reuses the slices.
// An ambiguous list gives a [LineError], a [ColumnsError] or a [ChoiceError].
func Read(text string, options Options, visit func(Entry) bool) (Reading, error) {
	switch {
	case len(text) > MaxBytes:
		return Reading{}, ErrTooLarge
	case strings.Contains(text, "\x00"):
		return Reading{}, errors.New("the list is not plain text in UTF-8: if it is UTF-16 or a workbook, save it as UTF-8 text or CSV")
	}
	text, moduli := extractModuli(normalize(text), options.Modulus)
	if strings.TrimSpace(text) == "" {
		return Reading{}, errors.New("the list is empty")
	}
	s, err := newSchema(findLayout(text, options), options)
	if err != nil {
		return Reading{}, err
	}
	r := reader{schema: s, text: text, moduli: moduli, visit: visit, ledger: make(ledger, len(text))}
	if err := r.readRecords(); err != nil {
		return Reading{}, err
	}
	return r.reading, nil
}
