// This file passes questions about positions to the engine, after a search if the table cannot answer them quickly.

package own

import (
	"math/big"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/own/oneheap"
	"coldmap/solver/own/verticalray"
)

// MaxDestinationCount is the maximum number of winning moves that are listed past the table's limit, or in a game on one heap.
const MaxDestinationCount = oneheap.MaxDestinationCount

// Limit implements [solver.Game]. It grows to 2^62 − 1 once the game has a proved pattern: see [Game.PrepareBound].
func (g *Game) Limit() *big.Int { return g.engine.Limit() }

// PrepareBound searches for a pattern if a bound is past the table's limit, so that [Game.Limit] covers it if it can.
func (g *Game) PrepareBound(bound int64, progress solver.Progress) error {
	if bound <= g.engine.getTableLimit() {
		return nil
	}
	return g.ensureSearched(progress.Between(0, 0))
}

// Losing implements [solver.Game].
func (g *Game) Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	if err := g.PrepareBound(bound, progress); err != nil {
		return err
	}
	return g.engine.Losing(bound, progress, visit)
}

// Growth implements [solver.FastGame].
func (g *Game) Growth(bound int64, progress solver.Progress, visit func(solver.Gain) bool) error {
	return g.engine.Growth(bound, progress, visit)
}

// ListTotals implements [solver.TotalLister]. It has the table's limit, with a pattern or without.
func (g *Game) ListTotals(maxBound int64, progress solver.Progress, visit func(int64, solver.Total) bool) error {
	return g.engine.ListTotals(maxBound, progress, visit)
}

// GrundyUpTo implements [solver.FastGame].
func (g *Game) GrundyUpTo(top game.Position, progress solver.Progress) (solver.GrundyValues, error) {
	// Only a period gives Grundy values.
	if g.rules.HeapCount == 1 {
		if err := g.PrepareBound(top.Largest(), progress); err != nil {
			return nil, err
		}
	}
	return g.engine.GrundyUpTo(top, progress)
}

// CheckRange implements [solver.Game].
func (g *Game) CheckRange(p game.Position) error {
	if err := g.PrepareBound(p.Largest(), nil); err != nil {
		return err
	}
	return g.engine.CheckRange(p)
}

// searchIfCostly searches for a pattern if the table is too small for some of the positions, or slow to reach them.
func (g *Game) searchIfCostly(progress solver.Progress, positions solver.Batch) error {
	if !g.maySearch() {
		return nil
	}
	for _, p := range positions.All {
		if p.Largest() > g.engine.getTableLimit() || !g.engine.IsCheap(p) {
			return g.ensureSearched(progress.Between(0, 0))
		}
	}
	return nil
}

// PrepareFor implements [solver.Game].
func (g *Game) PrepareFor(p game.Position, progress solver.Progress) error {
	if err := g.searchIfCostly(progress, solver.BatchOf(p)); err != nil {
		return err
	}
	return g.engine.PrepareFor(p, progress)
}

// WinningMoves implements [solver.Game].
func (g *Game) WinningMoves(p game.Position) ([]game.Position, error) {
	destinations, err := g.Destinations(p.Sizes()...)
	return solver.Positions(destinations), err
}

// Destinations implements [solver.FastGame]. The remark on each way names the lines that allow it.
func (g *Game) Destinations(sizes ...int64) ([]solver.Destination, error) {
	return g.engine.Destinations(sizes...)
}

// Outcomes implements [solver.Searcher].
func (g *Game) Outcomes(positions solver.Batch, progress solver.Progress) ([]solver.Outcome, error) {
	if err := g.searchIfCostly(progress, positions); err != nil {
		return nil, err
	}
	return g.engine.Outcomes(positions, progress)
}

// IsCheap implements [solver.Searcher].
func (g *Game) IsCheap(p game.Position) bool {
	return g.searchIfCostly(nil, solver.BatchOf(p)) == nil && g.engine.IsCheap(p)
}

// ListRegion implements [solver.Searcher].
func (g *Game) ListRegion(region solver.Region, progress solver.Progress, visit func(game.Position) bool) error {
	return g.engine.ListRegion(region, progress, visit)
}

// Cuts implements [solver.Searcher].
func (g *Game) Cuts() []solver.Cut { return solver.TableSearcher{Game: g}.Cuts() }

// HasVerticalRay implements [solver.TypedGame].
func (g *Game) HasVerticalRay() bool { return verticalray.Exists(g.rules) }
