// This file judges a guess: the claim that a position loses if and only if some conditions hold.

package pattern

import (
	"iter"
	"slices"
	"sort"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
)

// compileGuessIn returns the positions at which the guess holds, or nil if they have no automaton in a numeration.
func (s *search) compileGuessIn(b *automaton.Builder) *automaton.DFA {
	holds, err := prover.CompileLines(b, s.rules.Guess, s.rules.HeapCount)
	if err != nil {
		return nil
	}
	positions, err := prover.CompileLines(b, s.rules.Only, s.rules.HeapCount, s.rules.Permutations()...)
	if err != nil {
		return nil
	}
	if guess := b.And(holds, positions); b.Err() == nil {
		return guess
	}
	return nil
}

// compileGuess compiles the guess as a candidate, in the first numeration of the rules.
// A guess has no counter and so no power, and base 2 is first whenever the rules allow it.
func (s *search) compileGuess() {
	if len(s.rules.Guess) > 0 {
		s.guess = candidate{s.compileGuessIn(s.newBuilder(s.getNumerations()[0])), SourceGuess, 0}
	}
}

func (s *search) judgeGuess() {
	if len(s.rules.Guess) == 0 || s.judgeByAutomata() {
		return
	}
	s.result.Guess = &solver.GuessVerdict{Status: solver.GuessAgrees}
	s.result.GuessCheckedUpTo = -1
	meter := s.newMeter(s.addWork, tableBudget)
	switch {
	case s.result.Status == solver.PatternProved:
		s.judgeByEvaluation(s.result.Losing.Accepts, 0, maxSides[s.rules.HeapCount][min(s.effort, 1)], meter)
	case s.grid != nil:
		s.grid.meter, s.grid.err = meter, nil
		start := s.grid.side
		if s.guess.DFA == nil {
			start = 0
		} else if !s.grid.agreesWith(s.guess.DFA, start) {
			start = sort.Search(start, func(largest int) bool { return !s.grid.agreesWith(s.guess.DFA, largest+1) })
		}
		s.result.GuessCheckedUpTo = int64(start - 1)
		s.judgeByEvaluation(s.grid.Accepts, int64(start), int64(s.grid.side), s.newMeter(s.addWork, tableBudget))
	}
}

// judgeByAutomata sets the verdict if the prover has refuted the guess, or if a proved pattern can be compared with it.
func (s *search) judgeByAutomata() bool {
	if i := slices.IndexFunc(s.refutations, func(r refutation) bool { return r.candidate == s.guess.DFA }); i >= 0 {
		s.refuteGuess(s.refutations[i].counterexample, func(sizes ...int64) bool { return !s.guess.Accepts(sizes...) })
		return true
	}
	if s.result.Status != solver.PatternProved {
		return false
	}
	losing, guess := s.result.Losing, s.guess.DFA
	b := s.newBuilder(losing.Numeration())
	if guess == nil || guess.Numeration() != losing.Numeration() {
		guess = s.compileGuessIn(b)
	}
	if guess == nil {
		return false
	}
	if guess.Equal(losing) {
		s.result.Guess = &solver.GuessVerdict{Status: solver.GuessProved}
		return true
	}
	counterexample, _ := b.Least(b.SymmetricDifference(guess, losing))
	if b.Err() == nil {
		s.refuteGuess(counterexample, losing.Accepts)
	}
	return b.Err() == nil
}

// refuteGuess sets the verdict. The counterexample is nil if it does not fit an int64.
func (s *search) refuteGuess(counterexample []int64, loses func(sizes ...int64) bool) {
	s.result.Guess = &solver.GuessVerdict{Status: solver.GuessRefuted, IsOutOfRange: counterexample == nil || slices.Max(counterexample) >= game.SizeLimit}
	if !s.result.Guess.IsOutOfRange {
		s.result.Guess.Counterexample, s.result.Guess.CounterexampleLoses = game.Of(counterexample...), loses(counterexample...)
	}
}

// judgeByEvaluation tests the positions whose largest heap is from start to end − 1, until the meter or an overflow stops it.
func (s *search) judgeByEvaluation(loses func(sizes ...int64) bool, start, end int64, meter rulebook.Meter) {
	condition := rulebook.JoinConditions(s.rules.Guess)
	var values rulebook.Values
	for largest := start; largest < end; largest++ {
		for sizes := range listShell(s.rules.HeapCount, largest) {
			copy(values[:], sizes)
			holds, fault := condition.Evaluate(&values)
			if meter(20+2*condition.Cost) != nil {
				return
			}
			if fault != rulebook.FaultOverflow && (holds != 0) == loses(sizes...) {
				continue
			}
			switch isPosition, err := s.rules.IsPosition(game.Of(sizes...)); {
			case err != nil, isPosition && fault == rulebook.FaultOverflow:
				return
			case isPosition:
				s.refuteGuess(sizes, loses)
				return
			}
		}
		s.result.GuessCheckedUpTo = largest
	}
}

// listShell yields, in lexicographic order, the sizes whose largest is given. The slice is reused.
func listShell(heapCount int, largest int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		sizes := make([]int64, heapCount)
		for last, heap := heapCount-1, 0; heap >= 0; {
			if !slices.Contains(sizes, largest) {
				sizes[last] = largest
			}
			if !yield(sizes) {
				return
			}
			for heap = last; heap >= 0 && sizes[heap] == largest; heap-- {
				sizes[heap] = 0
			}
			if heap >= 0 {
				sizes[heap]++
			}
		}
	}
}
