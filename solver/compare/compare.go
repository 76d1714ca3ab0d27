// Package compare finds the first error in the output of another program: its
// losing positions, its totals at some bounds, or its Grundy values.
//
// Package [coldmap/game/listing] parses the list without the solver. This package then checks the
// entries through [solver.Searcher] and the game's methods, and verdict.go decides the state.
package compare

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/game/typed"
	"coldmap/solver"
)

// MaxMarks is the maximum length of [Report.Wrong] and of [Report.Missing].
const MaxMarks = 5000

// A Kind says what the rows of a list are.
type Kind = listing.Kind

// The kinds of row.
const (
	Auto      = listing.Auto      // what the names in the text say, and otherwise positions
	Positions = listing.Positions // P-positions
	Sums      = listing.Sums      // a bound and its sum
	Counts    = listing.Counts    // a bound and its count of P-positions
	Winning   = listing.Winning   // a bound and its count of N-positions, in a game on one heap
	Grundy    = listing.Grundy    // a position and its Grundy value
)

// A Report is the result of a comparison.
type Report struct {
	State State
	// First is the first wrong entry, or else the first missing one, as in "11,16".
	// For totals it is the first bound that differs.
	First string
	// Sentences explain the result. The first is the verdict, and the last few say how the list was read.
	Sentences []string
	// Wrong and Missing list the first [MaxMarks] such positions.
	Wrong, Missing []game.Position
	// MissingAreEntering is true if a total differs. Missing then lists the
	// first few positions that enter it after the last right bound.
	MissingAreEntering bool
	// Focus lists the positions that the sentences name, the main one first.
	Focus []game.Position
	// Unchecked is the number of entries that are past the limits.
	Unchecked int
	// Reading says how the list was read.
	Reading listing.Reading
}

// addSentence is not inlined, which would add to the download at each of its many calls.
//
//go:noinline
func (r *Report) addSentence(format string, args ...any) {
	r.Sentences = append(r.Sentences, fmt.Sprintf(format, args...))
}

// A Request is a list to compare with a game.
type Request struct {
	Game solver.Game // Run may call its PrepareFor.
	Kind Kind        // The zero value stands for Auto.
	Text string
	// Columns selects columns by name or by number, from 1. It answers a [listing.ColumnsError].
	Columns []string
	// Losing is the value that marks a losing position in a column of outcomes, or [listing.AllRows].
	Losing string
	// MaxBound is the greatest bound at which a total is checked. Nil stands for the game's limit.
	MaxBound *big.Int
}

// Run compares the list. A list that differs is not an error. An ambiguous list is: a
// [listing.LineError], or a question in a [listing.ColumnsError] or a [listing.ChoiceError].
func (r Request) Run(progress solver.Progress) (Report, error) {
	const readingShare = 0.3 // of the progress
	if err := r.validate(); err != nil {
		return Report{}, err
	}
	entries, reading, err := r.readEntries(r.options(progress.Between(0, readingShare)), func(listing.Entry) bool { return true })
	if err != nil {
		return Report{}, err
	}
	progress = progress.Between(readingShare, 1)
	report, err := r.checkEntries(entries, reading, progress)
	if _, isQuestion := errors.AsType[*listing.ChoiceError](err); isQuestion && entries.totals == nil && solver.Heaps(r.Game) == 1 {
		if report, isPlausible, err := r.compareAsGrundy(progress); isPlausible || err != nil {
			return report, err
		}
	}
	return report, err
}

func (r Request) checkEntries(entries entrySet, reading listing.Reading, progress solver.Progress) (Report, error) {
	findings, err := entries.check(reading, progress)
	if err != nil {
		return Report{}, err
	}
	report := decide(findings, reading)
	report.describeReading(r.Game, reading)
	return report, progress.Report(1)
}

func (r Request) validate() error {
	if r.Game == nil {
		return errors.New("Request.Game must not be nil")
	}
	if kinds := listing.Kinds(solver.Heaps(r.Game)); cmp.Or(r.Kind, Auto) != Auto && !slices.Contains(kinds, r.Kind) {
		return fmt.Errorf("the kind of a list for this game is %s, not %s", strings.Join(toStrings(kinds), " or "), typed.Quote(string(r.Kind)))
	}
	return nil
}

func (r Request) options(progress solver.Progress) listing.Options {
	_, isTyped := r.Game.(solver.TypedGame)
	return listing.Options{
		HeapCount: solver.Heaps(r.Game),
		IsBuiltIn: !isTyped,
		Modulus:   r.Game.Facts().Modulus,
		Kind:      cmp.Or(r.Kind, Auto),
		Columns:   r.Columns,
		Losing:    r.Losing,
		Progress:  progress,
	}
}

// A checker collects the entries of some kinds, and checks them.
type checker interface {
	add(entry listing.Entry)
	check(reading listing.Reading, progress solver.Progress) (finding, error)
}

// An entrySet holds a checker for each kind of entry that a list has.
type entrySet struct {
	positions, grundy, totals checker
}

// readEntries reads the list up to the first entry that fails isIncluded.
func (r Request) readEntries(options listing.Options, isIncluded func(listing.Entry) bool) (entrySet, listing.Reading, error) {
	var set entrySet
	reading, err := listing.Read(r.Text, options, func(entry listing.Entry) bool {
		if !isIncluded(entry) {
			return false
		}
		set.checkerFor(r, entry.Kind).add(entry)
		return true
	})
	return set, reading, err
}

func (s *entrySet) checkerFor(r Request, kind Kind) checker {
	switch kind {
	case Positions:
		if s.positions == nil {
			s.positions = newPositionChecker(r)
		}
		return s.positions
	case Grundy:
		if s.grundy == nil {
			s.grundy = &grundyChecker{game: r.Game}
		}
		return s.grundy
	}
	if s.totals == nil {
		s.totals = &totalChecker{request: r}
	}
	return s.totals
}

func (r Request) estimateRowCount() int {
	count := 0
	for _, terminator := range []string{"\n", "),", "],", "},"} {
		count = max(count, strings.Count(r.Text, terminator))
	}
	return min(count+1, listing.MaxRows)
}

func (s *entrySet) check(reading listing.Reading, progress solver.Progress) ([]finding, error) {
	checkers := slices.DeleteFunc([]checker{s.positions, s.grundy, s.totals}, func(c checker) bool { return c == nil })
	var findings []finding
	for i, c := range checkers {
		f, err := c.check(reading, progressOfStep(progress, i, len(checkers)))
		if err != nil {
			return nil, err
		}
		findings = append(findings, f)
	}
	return findings, nil
}

// progressOfStep returns the progress of one of stepCount equal steps.
func progressOfStep(progress solver.Progress, step, stepCount int) solver.Progress {
	return progress.Between(float64(step)/float64(stepCount), float64(step+1)/float64(stepCount))
}

// findMatchingKind returns another kind as which the first rows of a list of positions are right, or "".
func (r Request) findMatchingKind(progress solver.Progress) (Kind, error) {
	const maxRowCount, maxBound = 16, 128
	options := r.options(nil)
	for _, kind := range listing.Kinds(options.HeapCount)[1:] {
		rowCount, hasNonzero := 0, false
		options.Kind = kind
		entries, reading, err := r.readEntries(options, func(entry listing.Entry) bool {
			if rowCount == maxRowCount || listing.ParseClamped(entry.Values[0]) > maxBound || len(entry.Values) > 2 {
				return false
			}
			rowCount++
			hasNonzero = hasNonzero || entry.Values[1] != "0"
			return true
		})
		if err != nil || rowCount < 3 && !hasNonzero {
			continue
		}
		findings, err := entries.check(reading, progress)
		if err != nil || !slices.ContainsFunc(findings, func(f finding) bool { return f.First != "" || f.rightCount == 0 }) {
			return kind, err
		}
	}
	return "", nil
}
