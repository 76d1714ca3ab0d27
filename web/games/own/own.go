// Package own is the page's back end for a game on two or three heaps whose rules the user types.
//
// Workers solve the rules, and send the table of losing positions, the Grundy values and any proved pattern.
// The work that remains on the page's thread (tints, winning moves, the board) always has a budget: see [typedrules.Solver].
package own

import (
	"fmt"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	picture "coldmap/render/games/own"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/own/losingset"
	"coldmap/solver/own/pattern"
	"coldmap/web/backend"
	"coldmap/web/games/own/oneheap"
	"coldmap/web/games/own/patternsearch"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// BackEnd implements [backend.Game]. It holds all that has been computed from one text of rules.
type BackEnd struct {
	*patternsearch.Source
	rules  *rulebook.Rules
	solver *typedrules.Solver
	views  []backend.View
	spec   state.Spec

	// set is the proved pattern if there is one, and otherwise table. Only what must list its positions reads table.
	set          losingset.LosingSet
	proof        *pattern.Result // nil unless a pattern is proved
	table        losingset.Enumerable
	grundyValues *own.GrundyTable
	version      int64 // increases whenever the pictures have more to show

	// These are nil with three heaps.
	charts      *backend.Charts
	chartPoints *picture.ColumnTree
	slopes      markup.Memo[int64, backend.Slopes] // by the side of chartPoints

	planeCaches lruCache[losingset.Plane, *picture.PlaneCache]
	clouds      lruCache[int64, *picture.Cloud] // by bound
	heatMap     markup.Memo[losingset.Plane, picture.Grundy]
	readBack    markup.Memo[bool, markup.HTML]
	moves       markup.Memo[game.Position, moveList]
}

var (
	_ backend.Game          = (*BackEnd)(nil)
	_ backend.Builder       = (*BackEnd)(nil)
	_ backend.Typed         = (*BackEnd)(nil)
	_ backend.PatternSource = (*BackEnd)(nil)
	_ backend.Revealer      = (*BackEnd)(nil)
)

// New returns the back end for the example that the game opens with, with nothing built.
func New() *BackEnd { return newBackEnd(own.Default()) }

func newBackEnd(g *own.Game) *BackEnd {
	rules := g.Rulebook()
	table := losingset.NewTable(g.Table())
	b := &BackEnd{
		Source:       patternsearch.NewSource(g),
		rules:        rules,
		set:          table,
		table:        table,
		grundyValues: own.NewGrundyTable(rules),
	}
	b.solver = typedrules.NewSolver(g, moveFinder{b})
	if rules.HeapCount == 2 {
		b.chartPoints = picture.NewColumnTree(table.CountedIndex())
		b.charts = b.newCharts()
	}
	b.views = b.newViews()
	b.spec = typedrules.CompleteSpec(g, b.views, state.Spec{
		MatchView:    b.mapViewName(),
		DefaultHeap:  3,
		World:        picture.WorldSide(table.MaxExtent()),
		RandomSize:   b.byHeapCount(16, 9),
		DefaultBound: b.byHeapCount(100, 40), // The first view of three heaps shows all of it.
		HomeBound:    b.byHeapCount(36, 20),
		OpeningBound: b.openingBound(),
	})
	if rules.HeapCount == 3 {
		b.spec.Fixable = rules.Traits().Names()
	}
	return b
}

// LoadPattern implements [backend.PatternSource]. Only a proved pattern draws the pictures.
func (b *BackEnd) LoadPattern(data []byte) error {
	if err := b.solver.LoadPattern(data); err != nil {
		return err
	}
	var proof *pattern.Result
	b.set = b.table
	if found := b.solver.Pattern(); found.IsProved() {
		proof = found.Automaton
		b.set = losingset.NewPattern(proof, b.table)
	}
	if proof == nil && b.proof == nil { // The pictures are unchanged.
		return nil
	}
	b.proof = proof
	b.solver.ClearAnswers()
	b.planeCaches.clear()
	b.clouds.clear()
	b.views = b.newViews()
	b.spec.World, b.spec.OpeningBound = picture.WorldSide(b.set.MaxExtent()), b.openingBound()
	b.version++
	return nil
}

// openingBound returns the maximum bound that a link without a camera shows. A table of three heaps takes too long beyond 100.
func (b *BackEnd) openingBound() int64 {
	if b.proof == nil && b.rules.HeapCount == 3 {
		return 100
	}
	return b.set.MaxExtent() - 1
}

// byHeapCount returns two or three, according to the number of heaps.
func (b *BackEnd) byHeapCount(two, three int64) int64 {
	if b.rules.HeapCount == 2 {
		return two
	}
	return three
}

// WithMoves implements [state.Game].
func (*BackEnd) WithMoves(text string) (state.Game, error) { return newGame(text) }

// newGame returns the back end that suits the number of heaps in the rules.
func newGame(text string) (state.Game, error) {
	g, err := own.Read(text)
	if err != nil {
		return nil, err
	}
	if g.Rulebook().HeapCount == 1 {
		return oneheap.New(g, newGame), nil
	}
	fresh := newBackEnd(g)
	fresh.solveFirstView()
	return fresh, nil
}

// solveFirstView keeps the map from going blank while the user types: for most rules, it is faster than a round trip
// to a worker. It gives up after about 40 ms of work. A worker then takes over, and reports any error of the rules.
func (b *BackEnd) solveFirstView() {
	remainingReports := 4 // Each step reports progress as it begins, and again after every 10 ms of work.
	limitReports := func(float64) error {
		if remainingReports--; remainingReports < 0 {
			return rulebook.ErrTooSlow
		}
		return nil
	}
	for side := b.byHeapCount(16, 11); side <= b.byHeapCount(128, 44); side *= 2 {
		if remainingReports++; b.solver.Table().Extend(side, limitReports) != nil {
			return
		}
	}
}

// Solver implements [state.Game].
func (b *BackEnd) Solver() solver.Game { return b.solver }

// Spec implements [state.Game].
func (b *BackEnd) Spec() state.Spec { return b.spec }

func (b *BackEnd) maxGrundyHeap() int64 { return b.solver.Facts().GrundyLimit }

// GrundyValue implements [backend.Builder].
func (b *BackEnd) GrundyValue(p game.Position) (int64, error) {
	if value, isBuilt := b.grundyValues.Value(p); isBuilt {
		return value, nil
	}
	if p.Largest() > b.maxGrundyHeap() {
		return 0, fmt.Errorf("they are found only for heaps up to %s", spell.Grouped(b.maxGrundyHeap()))
	}
	return 0, solver.ErrNotPrepared
}
