// Package pattern finds an automaton that accepts the losing positions of some rules, has package prover
// prove it for heaps of every size, and answers sums and positions from it.
//
// [Search] doubles the side of a table. At each side it reads candidates off the table in every numeration, and tries to prove
// those that agree with all of it. It is budgeted by work, so the same rules give the same [Result] on every platform.
package pattern

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
	"coldmap/solver/own/sweep"
)

// MaxEffort is the maximum of [Options.Effort].
const MaxEffort = 2

// Options configure a search. The zero value is the default search.
type Options struct {
	// Effort is from 0 to [MaxEffort]. Each level has four times the budgets of the one before, and from 1 on the table is larger.
	Effort int
	// Meter, unless it is nil, is charged with all the work of the search. An error from it cancels the search.
	Meter rulebook.Meter
	// LosingHeaps is required for rules on one heap. It returns a bit set with bit x%64 of word x/64 set for each
	// losing heap x below side. It must charge its work to the meter, and stop with the meter's error.
	LosingHeaps func(side int64, meter rulebook.Meter) ([]uint64, error)
}

const (
	minSide = 16
	// minConjectureRatio is the least ratio of the last table's side to that of a conjecture's evidence, and to minSide.
	minConjectureRatio = 4
	// maxCountedStates keeps a total at 10^18 within the memory limit of [automaton.DFA.Total].
	maxCountedStates = 1 << 16
)

// maxSides holds the side of the last table by heap count, at effort 0 and above it.
var maxSides = [...][2]int64{1: {1 << 16, 1 << 20}, 2: {8192, 16384}, 3: {256, 512}}

type search struct {
	*workCounter
	rules   *rulebook.Rules
	options Options
	result  *Result

	tableMeter, learningMeter, proofMeter rulebook.Meter

	table *sweep.Table
	grid  *grid // nil until there is a table

	linearRules *prover.LinearRules // nil if linearErr is not
	linearErr   error
	refutations []refutation
	unproved    []*automaton.DFA // the candidates whose proof exceeded a limit
	guess       candidate        // the positions at which the guess holds; its DFA is nil if they have none
}

type refutation struct {
	candidate      *automaton.DFA
	counterexample []int64 // nil if it does not fit an int64
}

// Search looks for the pattern of some rules. To find none is no error: the error is that of progress, of the meter, or of invalid options.
func Search(rules *rulebook.Rules, options Options, progress solver.Progress) (*Result, error) {
	switch {
	case options.Effort < 0 || options.Effort > MaxEffort:
		return nil, fmt.Errorf("effort %d is not between 0 and %d", options.Effort, MaxEffort)
	case rules.HeapCount == 1 && options.LosingHeaps == nil:
		return nil, errors.New("LosingHeaps must not be nil for rules on one heap")
	}
	s := &search{workCounter: &workCounter{progress: progress, meter: options.Meter, effort: options.Effort}, rules: rules, options: options}
	s.result = &Result{rules: rules, Status: solver.PatternNone}
	s.tableMeter = s.newMeter(s.addWork, tableBudget)
	s.learningMeter = s.newMeter(s.addWork, learningBudget)
	s.proofMeter = s.newMeter(s.addWork, proofBudget)
	s.linearRules, s.linearErr = prover.Linearize(rules, s.proofMeter)
	s.findPattern()
	s.compileConditions()
	s.judgeGuess()
	if s.cancellation != nil {
		return nil, s.cancellation
	}
	s.result.prepareMoves()
	return s.result, nil
}

func (s *search) findPattern() {
	maxSide := maxSides[s.rules.HeapCount][min(s.effort, 1)]
	s.compileGuess()
	for side, isLast := int64(minSide), false; !isLast && s.result.Status == solver.PatternNone; side *= 2 {
		isLast = s.extendTable(side) != nil || side == maxSide
		if s.grid == nil || s.linearErr != nil && !isLast {
			continue
		}
		// The guess goes first, since its proof finds its least counterexample even if there is no pattern.
		if side == minSide && s.guess.DFA != nil && s.tryCandidate(s.guess, false) && s.result.Status == solver.PatternProved {
			return
		}
		for c := range s.listCandidates(isLast) {
			if s.tryCandidate(c, isLast) {
				break
			}
		}
	}
}

// extendTable grows the table and the grid as far towards side as the budget and the rules allow.
func (s *search) extendTable(side int64) (err error) {
	var g *grid
	if s.rules.HeapCount == 1 {
		var words []uint64
		if words, err = s.options.LosingHeaps(side, s.tableMeter); err != nil {
			return err
		}
		g = newGrid(1, int(side), s.learningMeter, func(_, _, x int64) uint64 { return words[x/64] })
	} else {
		if s.table == nil {
			s.table = sweep.NewTable(s.rules)
		}
		err = s.table.ExtendMetered(side, s.tableMeter)
		if s.table.Side() == 0 || s.grid != nil && s.table.Side() == int64(s.grid.side) {
			return err
		}
		g = copyTable(s.table, s.learningMeter)
	}
	if g.err != nil {
		return g.err
	}
	s.grid, s.result.CheckedUpTo = g, int64(g.side-1)
	return err
}

func (s *search) getNumerations() []*automaton.Numeration {
	if s.linearErr != nil {
		return automaton.Numerations()
	}
	return s.linearRules.Numerations()
}

// listCandidates yields what the grid suggests, and after the last grid the guess.
func (s *search) listCandidates(isLast bool) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		numerations := s.getNumerations()
		if c, ok := buildPeriodic(s.grid, numerations[0]); ok && !yield(c) {
			return
		}
		for _, numeration := range numerations {
			if c, ok := learn(s.grid, numeration, isLast); ok && !yield(c) {
				return
			}
		}
		if isLast && s.guess.DFA != nil {
			yield(s.guess)
		}
	}
}

// tryCandidate makes a candidate the result if it is proved, or if it is a conjecture from the last table. It reports
// whether this table needs no other. After an unrefuted one, the next is most likely the same set in a costlier numeration.
func (s *search) tryCandidate(c candidate, isLast bool) bool {
	isUnproved := slices.ContainsFunc(s.unproved, c.Equal)
	if isUnproved && !isLast {
		return true
	}
	// A periodic candidate agrees with the table by construction.
	if s.isRefuted(c.DFA) || c.source != SourcePeriod && !s.grid.agreesWith(c.DFA, s.grid.side) {
		return false
	}
	if s.linearErr == nil && !isUnproved {
		if s.prove(c) {
			return true
		}
		if s.isRefuted(c.DFA) {
			return false
		}
	}
	if isLast && minConjectureRatio*max(c.evidenceSide, minSide) <= int64(s.grid.side) {
		s.result.setPattern(solver.PatternConjectured, c)
		s.result.Reason = "the proof ran out of budget"
		if lineErr, ok := errors.AsType[*prover.LineError](s.linearErr); ok {
			s.result.Reason = lineErr.Error()
		}
	}
	return !isLast || s.result.Status != solver.PatternNone
}

// isRefuted reports whether an automaton repeats the error of an earlier candidate. If that
// is too far out to test, the table cannot tell the two apart for as long as it agrees with the earlier one.
func (s *search) isRefuted(d *automaton.DFA) bool {
	return slices.ContainsFunc(s.refutations, func(r refutation) bool {
		if r.counterexample == nil {
			return s.grid.agreesWith(r.candidate, s.grid.side)
		}
		return r.candidate.Accepts(r.counterexample...) == d.Accepts(r.counterexample...)
	})
}

// prove sets the result if the proof succeeds, and otherwise records why not.
func (s *search) prove(c candidate) bool {
	b := automaton.NewBuilder(c.Numeration(), s.newMeter(s.proofMeter, attemptBudget))
	var verdict prover.Verdict
	compiled, err := s.linearRules.Compile(b)
	if err == nil {
		verdict, err = compiled.Check(b, c.DFA)
	}
	if err != nil {
		s.unproved = append(s.unproved, c.DFA)
		return false
	}
	if !verdict.IsProved {
		s.refutations = append(s.refutations, refutation{c.DFA, verdict.Counterexample})
		return false
	}
	s.result.setPattern(solver.PatternProved, c)
	s.result.Positions, s.result.Wins, s.result.relations = compiled.Positions, verdict.Wins, compiled.Relations
	return true
}

func (s *search) newBuilder(numeration *automaton.Numeration) *automaton.Builder {
	return automaton.NewBuilder(numeration, s.newMeter(s.addWork, attemptBudget))
}

// compileConditions adds the automata of count to a pattern, and that of only to a conjecture.
func (s *search) compileConditions() {
	r := s.result
	if r.Losing == nil {
		return
	}
	if r.Positions == nil {
		b := s.newBuilder(r.Losing.Numeration())
		if positions, err := prover.CompileLines(b, s.rules.Only, s.rules.HeapCount, s.rules.Permutations()...); err == nil {
			r.Positions = positions
		}
	}
	if r.Counted = r.Losing; len(s.rules.Count) == 0 {
		return
	}
	b := s.newBuilder(r.Losing.Numeration())
	counted, err := prover.CompileLines(b, s.rules.Count, s.rules.HeapCount)
	if err == nil {
		r.Counted = b.And(r.Losing, counted)
	}
	switch last := s.rules.Count[len(s.rules.Count)-1]; {
	case b.Err() != nil || r.Counted.StateCount() > maxCountedStates:
		r.Counted, r.countProblem = nil, last.Name()+", needs too large an automaton"
	case err != nil:
		r.Counted, r.countProblem = nil, err.Error()
	}
}
