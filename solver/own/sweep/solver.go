// Package sweep computes the table of losing positions for any rules on two or three heaps.
package sweep

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/solver"
)

const boundLetter = "N"

// Limit returns the largest heap that can be solved.
func Limit(rules *rulebook.Rules) int64 { return selectByHeapCount(rules, 30_000, 1000) }

// GrundyLimit returns the largest heap whose Grundy value can be computed.
func GrundyLimit(rules *rulebook.Rules) int64 { return selectByHeapCount(rules, 1000, 100) }

func selectByHeapCount(rules *rulebook.Rules, forTwo, forThree int64) int64 {
	if rules.HeapCount == 2 {
		return forTwo
	}
	return forThree
}

// A Solver answers sums, lists and winning moves from a sweep. Any number of goroutines may
// use it at once, but none may while it is being prepared or its table extended.
type Solver struct {
	rules    *rulebook.Rules
	table    *Table
	prepared *sweep // the finished sweep of the last PrepareFor, or nil
}

// NewSolver returns a solver whose table is empty.
func NewSolver(rules *rulebook.Rules) *Solver { return &Solver{rules: rules, table: NewTable(rules)} }

// prepareSweep analyzes the rules, and prepares a sweep of the cells that top dominates.
func (g *Solver) prepareSweep(top cell, output gridOutput, report solver.Progress) *sweep {
	progress := newProgressMeter(report)
	return prepareSweep(analyzeRules(g.rules, progress), top, output, progress)
}

// Table returns the solver's table, which begins empty. The solver is prepared for whatever that covers.
func (g *Solver) Table() *Table { return g.table }

// Limit implements [solver.Game].
func (g *Solver) Limit() *big.Int { return big.NewInt(Limit(g.rules)) }

// Losing implements [solver.Game].
func (g *Solver) Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	return g.LosingPast(-1, bound, progress, visit)
}

// LosingPast is like [Solver.Losing], but skips the positions that have no heap above from, 64 at a time.
func (g *Solver) LosingPast(from, bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	if err := solver.CheckBound(boundLetter, big.NewInt(bound), g.Limit()); err != nil {
		return err
	}
	s := g.prepareSweep(getCorner(int(bound), g.rules.HeapCount), outputRows, progress)
	countMayOverflow := !rulebook.FitInt64(g.rules.Count, bound)
	cost := 8
	if count := rulebook.JoinConditions(g.rules.Count); count != nil {
		cost += count.Cost
	}
	return s.run(func(x, y int) bool {
		firstZ := 0
		if int64(max(x, y)) <= from {
			firstZ = int(min(from, bound)) + 1
		}
		row := s.grid.getRow(x, y)
		for w := firstZ / laneCount; w < len(row); w++ {
			word := row[w]
			if w == firstZ/laneCount {
				word &^= 1<<(firstZ%laneCount) - 1
			}
			for ; word != 0; word &= word - 1 {
				p := cell{x, y, w*laneCount + bits.TrailingZeros64(word)}.toPosition(g.rules.HeapCount)
				if countMayOverflow { // The caller will ask game.Rules, which cannot fail.
					_, err := g.rules.IsCounted(p)
					s.progress.setError(err)
				}
				if s.progress.addWork(cost) != nil || !visit(p) {
					return false
				}
			}
		}
		return true
	})
}

// CheckRange implements [solver.Game].
func (g *Solver) CheckRange(p game.Position) error {
	if limit := Limit(g.rules); p.Largest() > limit {
		return fmt.Errorf("%w: with %d heaps, each can have at most %s stones", solver.ErrBound, g.rules.HeapCount, spell.Grouped(limit))
	}
	_, err := g.rules.Position(p.Sizes()...)
	return err
}

// getLosingCells returns a set that covers the targets of the moves from p, or nil if none is solved yet.
func (g *Solver) getLosingCells(p game.Position) losingCells {
	switch s := g.prepared; {
	case g.table.Covers(p):
		return g.table
	case s != nil && s.top.dominates(s.getSolvedCell(cellFromPosition(p, g.rules.HeapCount))):
		return s
	}
	return nil
}

// PrepareFor implements [solver.Game]. It solves only the positions that are nowhere larger than p.
func (g *Solver) PrepareFor(p game.Position, progress solver.Progress) error {
	if err := g.CheckRange(p); err != nil || g.getLosingCells(p) != nil {
		return err
	}
	s := g.prepareSweep(cellFromPosition(p, g.rules.HeapCount), outputGrid, progress)
	if err := s.run(nil); err != nil {
		return err
	}
	// A position that is not sorted has targets in the planes beyond the solved ones.
	for x := s.top.x + 1; x <= s.top.y && s.grid.isSymmetric; x++ {
		s.mirrorPlane(x)
	}
	g.prepared = s
	return nil
}

// WinningMoves implements [solver.Game].
func (g *Solver) WinningMoves(p game.Position) ([]game.Position, error) {
	destinations, err := g.Destinations(p.Sizes()...)
	return solver.Positions(destinations), err
}

// Destinations implements [solver.FastGame]. The remark on each way names the lines that allow it.
func (g *Solver) Destinations(sizes ...int64) ([]solver.Destination, error) {
	from, err := g.rules.Position(sizes...)
	if err == nil {
		err = g.CheckRange(from)
	}
	if err != nil {
		return nil, err
	}
	losing := g.getLosingCells(from)
	if losing == nil {
		return nil, solver.ErrNotPrepared
	}
	moves, err := findWinningMoves(g.rules, from, losing, nil)
	if err != nil {
		return nil, err
	}
	return Describe(g.rules, from, moves), nil
}

// Describe puts winning moves into words, in the order of their destinations.
func Describe(rules *rulebook.Rules, from game.Position, moves []rulebook.Move) []solver.Destination {
	var targets []game.Position
	lines := map[game.Position][]string{}
	for _, move := range moves {
		if lines[move.To] == nil {
			targets = append(targets, move.To)
		}
		lines[move.To] = append(lines[move.To], move.Line.Name())
	}
	slices.SortFunc(targets, game.Lexicographic)
	var destinations []solver.Destination
	for _, to := range targets {
		way := solver.NewWay(from.Sizes(), to.Sizes(), rules.Traits().Names())
		way.Remark = "by " + strings.Join(lines[to], " or ")
		destinations = append(destinations, solver.Destination{To: to, Ways: []solver.Way{way}})
	}
	return destinations
}
