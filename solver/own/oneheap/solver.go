// Package oneheap solves games whose rules are written for one heap, and which are played on any number of heaps.
//
// By the Sprague–Grundy theorem a position loses exactly if its heaps' Grundy values xor to 0, so one sequence
// of values answers every question. A [Solver] computes that sequence up to [Limit] (mex.go), looks for its period
// and proves it (search.go, theorems.go), and counts the losing positions of K heaps from it (totals.go).
package oneheap

import (
	"fmt"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/pattern"
)

// A Solver answers sums, lists and winning moves from a table of Grundy values, or from a proved pattern.
// Any number of goroutines may use it at once.
type Solver struct {
	rules   *rulebook.Rules
	pattern atomic.Pointer[Result] // nil unless it is proved

	mutex   sync.Mutex
	builder *builder // nil until a table is computed
	table   []uint32
}

var _ solver.TotalLister = (*Solver)(nil)

// NewSolver returns a solver with an empty table. The rules must be for one heap.
func NewSolver(rules *rulebook.Rules) *Solver { return &Solver{rules: rules} }

// HasSplit reports whether some move of the rules is a split.
func HasSplit(rules *rulebook.Rules) bool {
	return slices.ContainsFunc(rules.Lines, func(line *rulebook.Line) bool {
		return slices.ContainsFunc(line.Variants, func(variant *rulebook.Line) bool { return variant.IsSplit })
	})
}

// Rules implements [solver.Game].
func (s *Solver) Rules() game.Rules { return Rules{s} }

// UsePattern makes the solver answer from a search's result if that is proved, and otherwise from its table.
func (s *Solver) UsePattern(result *Result) {
	if !result.isProved() {
		result = nil
	}
	s.pattern.Store(result)
}

// getPeriod returns the result with a proved period, or nil.
func (s *Solver) getPeriod() *Result {
	if result := s.pattern.Load(); result != nil && result.Period > 0 {
		return result
	}
	return nil
}

// Sequence returns the Grundy values that the solver has: all of them with a proved period, and otherwise its table.
func (s *Solver) Sequence() Sequence {
	if result := s.getPeriod(); result != nil {
		return result.Sequence
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return Sequence{Values: s.table}
}

// extendTable returns a table of at least this length.
func (s *Solver) extendTable(length int64, progress solver.Progress) (Sequence, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if int64(len(s.table)) >= length {
		return Sequence{Values: s.table}, nil
	}
	if s.builder == nil {
		s.builder = newBuilder(s.rules)
		s.builder.resume(s.table)
	}
	err := s.builder.extend(int(length), &meter{progress: progress})
	s.table = s.builder.values
	return Sequence{Values: s.table}, err
}

// adoptTable replaces the table by a builder's, if that is longer.
func (s *Solver) adoptTable(b *builder) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(b.values) > len(s.table) {
		s.builder, s.table = b, b.values
	}
}

// GrundyLimit returns the maximum heap whose Grundy value the solver can find.
func (s *Solver) GrundyLimit() int64 {
	if s.getPeriod() != nil {
		return game.SizeLimit - 1
	}
	return Limit
}

// coverSize returns a sequence whose extent is above size.
func (s *Solver) coverSize(size int64, progress solver.Progress) (Sequence, error) {
	if size > s.GrundyLimit() {
		return Sequence{}, newRangeError()
	}
	if result := s.getPeriod(); result != nil {
		return result.Sequence, nil
	}
	return s.extendTable(size+1, progress)
}

func newRangeError() error {
	return fmt.Errorf("%w: without a proved period, a heap can have at most %s stones", solver.ErrBound, spell.Grouped(Limit))
}

// Limit implements [solver.Game].
func (s *Solver) Limit() *big.Int {
	if s.pattern.Load() != nil {
		return big.NewInt(game.SizeLimit - 1)
	}
	return big.NewInt(Limit)
}

// Losing implements [solver.Game]. It visits single heaps.
func (s *Solver) Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	if err := solver.CheckBound(boundLetter, big.NewInt(bound), s.Limit()); err != nil {
		return err
	}
	return s.visitLosing(0, bound, progress, visit)
}

// visitLosing visits the losing heaps from first to last, and extends the table only as far as visit asks for more.
func (s *Solver) visitLosing(first, last int64, progress solver.Progress, visit func(game.Position) bool) error {
	m := &meter{progress: progress}
	if found := s.getAutomaton(game.Of(last)); found != nil {
		for p := range pattern.List(found.Losing, automaton.Range{Min: first, Max: last}) {
			m.fraction = float64(p.A) / float64(last+1)
			if _, err := s.rules.IsCounted(p); err != nil {
				return err
			}
			if err := m.addWork(200); err != nil || !visit(p) {
				return err
			}
		}
		return nil
	}
	for start := first; start <= last; {
		end := last
		if s.getPeriod() == nil {
			end = min(last, 2*start+1024)
		}
		m.fraction = float64(start) / float64(last+1)
		sequence, err := s.coverSize(end, progress.Between(m.fraction, float64(end)/float64(last+1)))
		if err != nil {
			return err
		}
		previous := start
		for size := range sequence.Find(0, start, end) {
			// The caller will ask game.Rules, which cannot report a value past 64 bits.
			if _, err := s.rules.IsCounted(game.Of(size)); err != nil {
				return err
			}
			m.fraction = max(m.fraction, float64(size)/float64(last+1))
			if err := m.addWork(20 + int(size-previous)); err != nil || !visit(game.Of(size)) {
				return err
			}
			previous = size
		}
		start = end + 1
	}
	return nil
}

// GrundyUpTo implements [solver.FastGame]. The value of several heaps is the xor of theirs.
func (s *Solver) GrundyUpTo(top game.Position, progress solver.Progress) (solver.GrundyValues, error) {
	sequence, err := s.coverSize(top.Largest(), progress)
	if err != nil {
		return nil, err
	}
	return func(p game.Position) (int64, bool) {
		if p.Largest() >= sequence.Extent() {
			return 0, false
		}
		value := s.evaluatePosition(sequence, p.Sizes())
		return int64(value), value < NoValue
	}, nil
}

// evaluatePosition returns the Grundy value of some heaps, or at least NoValue if one is not a position.
func (s *Solver) evaluatePosition(sequence Sequence, sizes []int64) uint32 {
	if slices.Max(sizes) == 0 && (len(sizes) > 1 || HasSplit(s.rules)) {
		return getEmptyValue(s.rules)
	}
	var value uint32
	for _, size := range sizes {
		if size > 0 || len(sizes) == 1 {
			value = xorValues(value, sequence.At(size))
		}
	}
	return value
}

// CheckRange implements [solver.Game].
func (s *Solver) CheckRange(p game.Position) error {
	if _, err := s.Rules().Position(p.Sizes()...); err != nil {
		return err
	}
	if p.Largest() > s.GrundyLimit() && s.getAutomaton(p) == nil {
		return newRangeError()
	}
	return nil
}

// PrepareFor implements [solver.Game].
func (s *Solver) PrepareFor(p game.Position, progress solver.Progress) error {
	if err := s.CheckRange(p); err != nil || s.getAutomaton(p) != nil {
		return err
	}
	_, err := s.coverSize(p.Largest(), progress)
	return err
}

// Outcomes implements [solver.Searcher].
func (s *Solver) Outcomes(positions solver.Batch, progress solver.Progress) ([]solver.Outcome, error) {
	outcomes := make([]solver.Outcome, positions.Count)
	var largest int64
	for i, p := range positions.All {
		if p.Largest() >= game.SizeLimit || s.CheckRange(p) != nil {
			continue
		}
		if outcomes[i] = solver.Won; s.getAutomaton(p) == nil {
			largest = max(largest, p.Largest())
		}
	}
	sequence, err := s.coverSize(largest, progress)
	if err != nil {
		return nil, err
	}
	for i, p := range positions.All {
		found := s.getAutomaton(p)
		if outcomes[i] == solver.Won && (found != nil && found.Loses(p) || found == nil && s.evaluatePosition(sequence, p.Sizes()) == 0) {
			outcomes[i] = solver.Lost
		}
	}
	return outcomes, nil
}

// IsCheap implements [solver.Searcher].
func (s *Solver) IsCheap(p game.Position) bool {
	const maxCheapSize = 10_000 // Even a game with a move to every smaller size takes under a second.
	return s.getAutomaton(p) != nil || p.Largest() < max(s.Sequence().Extent(), maxCheapSize+1)
}

// ListRegion implements [solver.Searcher].
func (s *Solver) ListRegion(region solver.Region, progress solver.Progress, visit func(game.Position) bool) error {
	last := min(region.Bound, region.MaxA, s.Limit().Int64())
	return s.visitLosing(min(region.From, last)+1, last, progress, func(p game.Position) bool { return !s.rules.Counts(p) || visit(p) })
}
