package own

import (
	"math/big"

	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/oneheap"
)

// A oneHeapEngine solves rules on one heap, from a sequence of Grundy values or from its proved pattern.
type oneHeapEngine struct {
	*oneheap.Solver
	rules *rulebook.Rules
}

var _ engine = oneHeapEngine{}

func (oneHeapEngine) getTableLimit() int64 { return oneheap.Limit }

func (e oneHeapEngine) completeFacts(facts *solver.Facts) {
	facts.QuickCheck = oneheap.GetQuickCheck(e.rules)
	facts.GrundyLimit = e.GrundyLimit()
}

func (e oneHeapEngine) sumTable(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	return e.SumTable(bound, progress)
}

// sumTableOrSearch searches no further than the bound. The solver keeps that search's table for the sum.
func (e oneHeapEngine) sumTableOrSearch(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	result, err := e.Search(oneheap.SearchOptions{MaxLength: e.GetSearchLength(bound.Int64())}, progress.Between(0, 0))
	if err != nil {
		return solver.Total{}, err
	}
	if result.Status == solver.PatternProved && e.CheckPatternBound(result, bound) == nil {
		return e.SumPattern(result, bound, progress)
	}
	return e.SumTable(bound, progress)
}

func (e oneHeapEngine) search(effort int, progress solver.Progress) (*Pattern, error) {
	return newOneHeapPattern(e.Search(oneheap.SearchOptions{Effort: effort}, progress))
}

func (e oneHeapEngine) unmarshalPattern(data []byte) (*Pattern, error) {
	return newOneHeapPattern(oneheap.UnmarshalResult(e.rules, data))
}

func newOneHeapPattern(r *oneheap.Result, err error) (*Pattern, error) {
	if err != nil {
		return nil, err
	}
	return &Pattern{Status: r.Status, CheckedUpTo: r.CheckedUpTo, Reason: r.Reason, Guess: r.Guess, Automaton: r.Automaton, OneHeap: r}, nil
}

func (e oneHeapEngine) usePattern(p *Pattern) { e.UsePattern(p.OneHeap) }

func (e oneHeapEngine) checkPatternSum(p *Pattern, bound *big.Int) error {
	return e.CheckPatternBound(p.OneHeap, bound)
}

func (e oneHeapEngine) sumPattern(p *Pattern, bound *big.Int, progress solver.Progress) (solver.Total, error) {
	return e.SumPattern(p.OneHeap, bound, progress)
}
