// This file serves a sum over one heap of a game without splits, whose losing heaps are an automaton on one track.

package oneheap

import (
	"errors"
	"math/big"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/internal/bitset"
	"coldmap/solver/own/pattern"
	"coldmap/solver/own/prover"
)

// searchAutomaton returns the result of a search for an automaton, or nil if the rules cannot use one or none was found.
func searchAutomaton(b *builder, options SearchOptions, progress solver.Progress) (*Result, error) {
	if b.rules.SumHeapCount > 1 || HasSplit(b.rules) || options.MaxLength > 0 {
		return nil, nil
	}
	losingHeaps := func(side int64, addWork rulebook.Meter) ([]uint64, error) {
		if err := b.extend(int(side), &meter{parent: addWork}); err != nil {
			return nil, err
		}
		words := bitset.NewSlice(int(side))
		for size := range (Sequence{Values: b.values}).Find(0, 0, side-1) {
			words.Add(int(size))
		}
		return words, nil
	}
	found, err := pattern.Search(b.rules, pattern.Options{Effort: min(options.Effort, pattern.MaxEffort), LosingHeaps: losingHeaps}, progress)
	if err != nil || found.Status == solver.PatternNone {
		return nil, err
	}
	return &Result{Status: found.Status, CheckedUpTo: found.CheckedUpTo, Reason: found.Reason, Guess: found.Guess, Automaton: found, rules: b.rules}, nil
}

// sumAutomaton returns the totals of single heaps. The winning heaps are the counted positions that do not lose.
func (s *Solver) sumAutomaton(found *pattern.Result, bound *big.Int, progress solver.Progress) (solver.Total, error) {
	total, err := found.Total(bound, progress.Between(0, 0.5))
	if err != nil {
		return total, err
	}
	counted, err := s.compileCounted(found)
	if err != nil {
		return total, err
	}
	count, _, err := counted.Total(bound, progress.Between(0.5, 1))
	if err == nil {
		total.Winning = count.Sub(count, total.Count)
	}
	return total, err
}

// compileCounted returns the automaton of the positions that count allows, in the numeration of a pattern.
func (s *Solver) compileCounted(found *pattern.Result) (*automaton.DFA, error) {
	const budget = 200_000_000
	b := automaton.NewBuilder(found.Losing.Numeration(), rulebook.Budget(budget))
	counted, err := prover.CompileCondition(b, rulebook.And(rulebook.JoinConditions(s.rules.Only), rulebook.JoinConditions(s.rules.Count)), 1)
	return counted, errors.Join(err, b.Err())
}

// getAutomaton returns the proved automaton if there is one and p is a single heap, and otherwise nil.
func (s *Solver) getAutomaton(p game.Position) *pattern.Result {
	if result := s.pattern.Load(); result != nil && p.HeapCount() == 1 {
		return result.Automaton
	}
	return nil
}

// findAutomatonMoves is [Solver.FindWinningMoves] for a single heap.
func findAutomatonMoves(found *pattern.Result, p game.Position, limit int) MoveList {
	moves, isComplete := found.WinningMoves(p, limit)
	list := MoveList{HasMore: !isComplete}
	isListed := map[game.Position]bool{}
	for _, move := range moves {
		if !isListed[move.To] {
			isListed[move.To] = true
			list.Destinations = append(list.Destinations, newDestination(p.Sizes(), 0, Option{Larger: move.To.A}, move.To.Sizes(), move.Line))
		}
	}
	return list
}
