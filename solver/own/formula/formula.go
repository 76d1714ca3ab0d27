// Package formula describes an automaton of losing positions by a formula that a person can use.
//
// It samples positions far from the origin, fits a candidate to them, builds the candidate's own automaton, and
// compares the two automata. So a formula is exact for all sizes, apart from the few exceptions that it lists.
// The candidates are, in this order, a Beatty pair, a condition in the rules' language, and a period.
package formula

import (
	"errors"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/solver/automaton"
)

const (
	// MaxExceptionCount is the maximum number of positions at which a formula may differ from the automaton.
	MaxExceptionCount = 12
	// workPerKind is the budget of each kind of candidate, in the units of an [automaton.Builder].
	workPerKind = 30_000_000
)

// A Formula describes the losing positions.
type Formula struct {
	Text string // as in "xor(x, y, z) = 0" or "(⌊kφ⌋, ⌊kφ⌋ + k), in either order"
	Note string // what Text needs beside it, as in "k = 0, 1, 2, … and φ = (1 + √5)/2", or empty
	// IsCondition reports that Text is a condition in the rules' language.
	IsCondition bool
	// The exceptions: losing positions that Text omits, and winning ones that it includes.
	AlsoLosing, NotLosing []game.Position
}

// FormatExceptions returns the exceptions as a phrase, as in "(0, 1) loses, and (0, 0) wins", or "" if there are none.
func (f *Formula) FormatExceptions() string {
	var clauses []string
	for i, positions := range [][]game.Position{f.AlsoLosing, f.NotLosing} {
		verb := []string{" lose", " win"}[i]
		if len(positions) == 1 {
			verb += "s"
		}
		if len(positions) > 0 {
			clauses = append(clauses, formatPositions(positions)+verb)
		}
	}
	return strings.Join(clauses, ", and ")
}

// String returns the text, the note and the exceptions on one line.
func (f *Formula) String() string {
	text := f.Text
	if f.Note != "" {
		text += "; " + f.Note
	}
	if exceptions := f.FormatExceptions(); exceptions != "" {
		text += "; except that " + exceptions
	}
	return text
}

func formatPositions(positions []game.Position) string {
	var texts []string
	for _, p := range positions {
		texts = append(texts, p.String())
	}
	return spell.List(texts...)
}

// Find returns a formula for the set losing, or nil if it finds none within its budget. The formula is judged only on
// the set positions, which must include losing, or on all sizes if that is nil. The only error is one from the meter.
func Find(losing, positions *automaton.DFA, meter rulebook.Meter) (*Formula, error) {
	if tuples, isFinite := losing.ListFinite(MaxExceptionCount); isFinite {
		return describeFinite(tuples), nil
	}
	if positions == nil {
		positions = automaton.NewBuilder(losing.Numeration(), nil).Universe(losing.Tracks()...)
	}
	f := &finder{losing: losing, positions: positions, heapCount: len(losing.Tracks())}
	f.sampleExamples()
	for _, findKind := range []func() *Formula{f.findBeattyPair, f.findCondition, f.findPeriod} {
		var meterErr error
		budget := rulebook.Budget(workPerKind)
		f.Builder = automaton.NewBuilder(losing.Numeration(), func(work int) error {
			meterErr = meter.AddWork(work)
			return errors.Join(meterErr, budget(work))
		})
		if formula := findKind(); formula != nil && f.Err() == nil {
			return formula, nil
		}
		if meterErr != nil {
			return nil, meterErr
		}
	}
	return nil, nil
}

func describeFinite(tuples [][]int64) *Formula {
	if len(tuples) == 0 {
		return &Formula{Text: "no position loses"}
	}
	var positions []game.Position
	for _, tuple := range tuples {
		positions = append(positions, game.Of(tuple...))
	}
	return &Formula{Text: "only " + formatPositions(positions)}
}

// A finder holds the state of one call of [Find].
type finder struct {
	*automaton.Builder
	losing, positions *automaton.DFA
	heapCount         int
	sampler           sampler
	examples          []example
}

// findDifference returns the positions at which a candidate set and the losing set differ.
func (f *finder) findDifference(candidate *automaton.DFA) *automaton.DFA {
	return f.And(f.SymmetricDifference(candidate, f.losing), f.positions)
}

// completeFormula adds to a formula the exceptions of its set. It returns nil if they are too many.
func (f *finder) completeFormula(formula Formula, set, difference *automaton.DFA) *Formula {
	exceptions, areFew := difference.ListFinite(MaxExceptionCount)
	if !areFew {
		return nil
	}
	for _, sizes := range exceptions {
		if f.losing.Accepts(sizes...) {
			formula.AlsoLosing = append(formula.AlsoLosing, game.Of(sizes...))
		} else {
			formula.NotLosing = append(formula.NotLosing, game.Of(sizes...))
		}
	}
	if !f.AndNot(set, f.positions).IsEmpty() {
		notes := []string{formula.Note, "among the sizes that are positions"}
		formula.Note = strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "; ")
	}
	return &formula
}

// translate returns the set of the tuples p for which p + vector is in a set.
func (f *finder) translate(set *automaton.DFA, vector point) *automaton.DFA {
	for heap, amount := range vector[:f.heapCount] {
		if amount == 0 {
			continue
		}
		tracks := slices.Clone(set.Tracks())
		movedTrack := f.heapCount
		tracks[heap] = movedTrack
		isMoved := f.Zero(automaton.Form{Coefficients: map[int]int64{heap: 1, movedTrack: -1}, Constant: amount})
		set = f.Exists(f.And(f.Rename(set, tracks...), isMoved), movedTrack)
	}
	return set
}
