package own

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"sync/atomic"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/pattern"
	"coldmap/solver/own/sweep"
)

// A multiHeapEngine solves rules on two or three heaps, by the sweep or from a proved automaton.
type multiHeapEngine struct {
	*sweep.Solver
	rules         *rulebook.Rules
	tableSearcher solver.TableSearcher
	proved        atomic.Pointer[pattern.Result] // nil without a proof
}

var _ engine = (*multiHeapEngine)(nil)

func (e *multiHeapEngine) Rules() game.Rules { return patternRules{e.rules, e} }

func (e *multiHeapEngine) getTableLimit() int64 { return sweep.Limit(e.rules) }

func (e *multiHeapEngine) completeFacts(facts *solver.Facts) {
	facts.QuickCheck = e.rules.Traits().BruteLimit / 5
	facts.GrundyLimit = sweep.GrundyLimit(e.rules)
}

func (e *multiHeapEngine) Limit() *big.Int {
	if e.proved.Load() != nil {
		return big.NewInt(game.SizeLimit - 1)
	}
	return e.Solver.Limit()
}

func (e *multiHeapEngine) CheckRange(p game.Position) error {
	if e.proved.Load() != nil {
		_, err := e.Rules().Position(p.Sizes()...)
		return err
	}
	err := e.Solver.CheckRange(p)
	if errors.Is(err, solver.ErrBound) {
		return fmt.Errorf("%w, unless there is a proved pattern", err)
	}
	return err
}

func (e *multiHeapEngine) PrepareFor(p game.Position, progress solver.Progress) error {
	if err := e.CheckRange(p); err != nil || e.proved.Load() != nil {
		return err
	}
	return e.Solver.PrepareFor(p, progress)
}

func (e *multiHeapEngine) Destinations(sizes ...int64) ([]solver.Destination, error) {
	proved := e.proved.Load()
	if proved == nil {
		return e.Solver.Destinations(sizes...)
	}
	from, err := e.Rules().Position(sizes...)
	if err != nil {
		return nil, err
	}
	if from.Largest() <= e.getTableLimit() {
		moves, _ := proved.WinningMoves(from, math.MaxInt)
		return sweep.Describe(e.rules, from, moves), nil
	}
	// Each line can reach a destination once.
	moves, _ := proved.WinningMoves(from, MaxDestinationCount*len(e.rules.Lines))
	destinations := sweep.Describe(e.rules, from, moves)
	return destinations[:min(len(destinations), MaxDestinationCount)], nil
}

func (e *multiHeapEngine) Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	proved := e.proved.Load()
	if proved == nil {
		return e.Solver.Losing(bound, progress, visit)
	}
	if err := solver.CheckBound(boundLetter, big.NewInt(bound), e.Limit()); err != nil {
		return err
	}
	return e.listAccepted(proved.Losing, solver.UpTo(bound), progress, visit)
}

func (e *multiHeapEngine) ListRegion(region solver.Region, progress solver.Progress, visit func(game.Position) bool) error {
	proved := e.proved.Load()
	switch {
	case proved == nil:
		return e.listSwept(region, progress, visit)
	case proved.Counted != nil:
		return e.listAccepted(proved.Counted, region, progress, visit)
	}
	return e.listAccepted(proved.Losing, region, progress, func(p game.Position) bool { return !e.rules.Counts(p) || visit(p) })
}

// listSwept visits the counted P-positions that are in a region and within the table's limit.
func (e *multiHeapEngine) listSwept(region solver.Region, progress solver.Progress, visit func(game.Position) bool) error {
	bound := min(region.Bound, e.getTableLimit())
	if region.From >= bound {
		return nil
	}
	return e.LosingPast(region.From, bound, progress, func(p game.Position) bool {
		return p.A <= region.MaxA && (!e.rules.Counts(p) || visit(p))
	})
}

// listAccepted visits the positions of a set that are in a region, in lexicographic order.
func (e *multiHeapEngine) listAccepted(set *automaton.DFA, region solver.Region, progress solver.Progress, visit func(game.Position) bool) error {
	const positionsPerReport = 4096
	ranges := slices.Repeat([]automaton.Range{{Max: min(region.Bound, game.SizeLimit-1)}}, e.rules.HeapCount)
	ranges[0].Max = min(ranges[0].Max, region.MaxA)
	if region.From >= 0 {
		b := automaton.NewBuilder(set.Numeration(), nil)
		covered := b.Universe()
		for _, track := range set.Tracks() {
			covered = b.And(covered, b.NonPositive(automaton.Form{Coefficients: map[int]int64{track: 1}, Constant: -region.From}))
		}
		if set = b.AndNot(set, covered); b.Err() != nil {
			return b.Err()
		}
	}
	count := 0
	for p := range pattern.List(set, ranges...) {
		if count%positionsPerReport == 0 {
			if err := progress.Report(float64(p.A) / float64(ranges[0].Max+1)); err != nil {
				return err
			}
		}
		if count++; !visit(p) {
			break
		}
	}
	return nil
}

func (e *multiHeapEngine) Outcomes(positions solver.Batch, progress solver.Progress) ([]solver.Outcome, error) {
	proved := e.proved.Load()
	if proved == nil {
		return e.tableSearcher.Outcomes(positions, progress)
	}
	outcomes := make([]solver.Outcome, positions.Count)
	for i, p := range positions.All {
		switch {
		case p.Largest() >= game.SizeLimit:
		case proved.Loses(p):
			outcomes[i] = solver.Lost
		case proved.Positions.Accepts(p.Sizes()...):
			outcomes[i] = solver.Won
		}
	}
	return outcomes, nil
}

func (e *multiHeapEngine) IsCheap(p game.Position) bool {
	return e.proved.Load() != nil || e.tableSearcher.IsCheap(p)
}

func (e *multiHeapEngine) ListTotals(maxBound int64, progress solver.Progress, visit func(int64, solver.Total) bool) error {
	total := solver.Total{Sum: new(big.Int), Count: new(big.Int), Method: sweep.Method}
	return e.Growth(maxBound, progress, func(gain solver.Gain) bool {
		total.Sum.Add(total.Sum, big.NewInt(gain.Sum))
		total.Count.Add(total.Count, big.NewInt(gain.Count))
		return visit(gain.Bound, total)
	})
}

// Growth keeps the table's limit, since a gain of a dense pattern need not fit an int64.
func (e *multiHeapEngine) Growth(bound int64, progress solver.Progress, visit func(solver.Gain) bool) error {
	if err := solver.CheckBound(boundLetter, big.NewInt(bound), e.Solver.Limit()); err != nil {
		return err
	}
	return e.Solver.Growth(bound, progress, visit)
}

func (e *multiHeapEngine) sumTable(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	return e.Sum(bound, progress, nil)
}

// sweepWorkPerSearchWork keeps a search that fails under a fifth of the sweep's time, although its units of work can take longer.
const sweepWorkPerSearchWork = 16

// sumTableOrSearch runs a search as a coroutine of the sweep. The search spends only
// credit for work that the sweep has already done, so no forecast limits its share.
func (e *multiHeapEngine) sumTableOrSearch(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	const minCredit = 4e6 // Each switch evicts the other's data from the cache.
	errSuperseded := errors.New("the other method has finished")
	var result *pattern.Result
	var credit int64
	resumeSearch, stopSearch := iter.Pull(func(yield func(struct{}) bool) {
		result, _ = pattern.Search(e.rules, pattern.Options{Meter: func(work int) error { // Only this meter can fail.
			if credit -= sweepWorkPerSearchWork * int64(work); credit < 0 && !yield(struct{}{}) {
				return errSuperseded
			}
			return nil
		}}, nil)
	})
	defer stopSearch()
	total, err := e.Sum(bound, progress, func(work int) error {
		if credit += int64(work); credit >= minCredit {
			resumeSearch()
		}
		if result != nil && result.Status == solver.PatternProved && result.CountError() == nil {
			return errSuperseded
		}
		return nil
	})
	if errors.Is(err, errSuperseded) {
		return result.Total(bound, progress.Between(1, 1))
	}
	return total, err
}

func (e *multiHeapEngine) search(effort int, progress solver.Progress) (*Pattern, error) {
	return newAutomatonPattern(pattern.Search(e.rules, pattern.Options{Effort: effort}, progress))
}

func (e *multiHeapEngine) unmarshalPattern(data []byte) (*Pattern, error) {
	return newAutomatonPattern(pattern.Unmarshal(e.rules, data))
}

func newAutomatonPattern(r *pattern.Result, err error) (*Pattern, error) {
	if err != nil {
		return nil, err
	}
	return &Pattern{Status: r.Status, CheckedUpTo: r.CheckedUpTo, Reason: r.Reason, Guess: r.Guess, Automaton: r}, nil
}

func (e *multiHeapEngine) usePattern(p *Pattern) {
	if p.IsProved() {
		e.proved.Store(p.Automaton)
	} else {
		e.proved.Store(nil)
	}
}

func (e *multiHeapEngine) checkPatternSum(p *Pattern, _ *big.Int) error {
	return p.Automaton.CountError()
}

func (e *multiHeapEngine) sumPattern(p *Pattern, bound *big.Int, progress solver.Progress) (solver.Total, error) {
	return p.Automaton.Total(bound, progress)
}
