package own

import (
	"math/big"

	"coldmap/game"
	"coldmap/solver"
)

// An engine solves rules with a certain number of heaps: from a table up to its limit, or from a proved
// pattern once it has been given one. It never starts a search by itself. The [Game] decides when to.
type engine interface {
	// These are the methods of [solver.FastGame].
	Rules() game.Rules
	Limit() *big.Int
	Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error
	CheckRange(p game.Position) error
	PrepareFor(p game.Position, progress solver.Progress) error
	Destinations(sizes ...int64) ([]solver.Destination, error)
	Growth(bound int64, progress solver.Progress, visit func(solver.Gain) bool) error
	GrundyUpTo(top game.Position, progress solver.Progress) (solver.GrundyValues, error)

	// These are the methods of [solver.Searcher].
	Outcomes(positions solver.Batch, progress solver.Progress) ([]solver.Outcome, error)
	IsCheap(p game.Position) bool
	ListRegion(region solver.Region, progress solver.Progress, visit func(game.Position) bool) error

	solver.TotalLister

	// completeFacts fills in the facts that depend on the engine.
	completeFacts(facts *solver.Facts)
	// getTableLimit returns the maximum heap of the table.
	getTableLimit() int64
	sumTable(bound *big.Int, progress solver.Progress) (solver.Total, error)
	// sumTableOrSearch is like sumTable, but spends a small part of the work on a search, and uses a proved pattern instead.
	sumTableOrSearch(bound *big.Int, progress solver.Progress) (solver.Total, error)

	search(effort int, progress solver.Progress) (*Pattern, error)
	unmarshalPattern(data []byte) (*Pattern, error)
	// usePattern makes the engine answer from a pattern if that is proved, and otherwise from the table.
	usePattern(p *Pattern)
	// checkPatternSum returns why a proved or conjectured pattern cannot give the sum at a bound, or nil.
	checkPatternSum(p *Pattern, bound *big.Int) error
	sumPattern(p *Pattern, bound *big.Int, progress solver.Progress) (solver.Total, error)
}
