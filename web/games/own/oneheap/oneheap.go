// Package oneheap is the page's back end for typed rules on one heap, which are played on any number of heaps.
//
// Workers send the table of Grundy values and the result of the search. The work that remains
// on the page's thread (winning moves and the board) always has a budget: see [typedrules.Solver].
package oneheap

import (
	"cmp"
	"fmt"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	picture "coldmap/render/games/own/oneheap"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/own/oneheap"
	"coldmap/web/backend"
	"coldmap/web/games/own/patternsearch"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// BackEnd implements [backend.Game]. It holds all that has been computed from one text of rules.
type BackEnd struct {
	*patternsearch.Source
	rules     *rulebook.Rules
	engine    *oneheap.Solver
	solver    *typedrules.Solver
	openRules func(text string) (state.Game, error)
	views     []backend.View
	spec      state.Spec

	version  int64 // increases whenever the pictures have more to show
	cache    *picture.Cache
	summary  markup.Memo[*backend.Pattern, *backend.Pattern]
	readBack markup.Memo[bool, markup.HTML]
	terms    markup.Memo[termsKey, markup.HTML]
	options  map[int64]optionList // by size
}

var (
	_ backend.Game      = (*BackEnd)(nil)
	_ backend.Builder   = (*BackEnd)(nil)
	_ backend.Typed     = (*BackEnd)(nil)
	_ backend.Projector = (*BackEnd)(nil)
	_ state.Arranger    = (*BackEnd)(nil)
)

// firstExtent is the number of values that the first view, a new match and the terms of the Pattern tab need.
const firstExtent = 256

// New returns the back end of g, which must be a game on one heap. openRules returns the back end of any other rules.
func New(g *own.Game, openRules func(text string) (state.Game, error)) *BackEnd {
	b := &BackEnd{
		Source:    patternsearch.NewSource(g),
		rules:     g.Rulebook(),
		engine:    g.OneHeap(),
		solver:    typedrules.NewSolver(g, moveFinder{g.OneHeap()}),
		openRules: openRules,
		cache:     new(picture.Cache),
		options:   map[int64]optionList{},
	}
	b.views = b.newViews()
	b.spec = typedrules.CompleteSpec(g, b.views, state.Spec{MatchView: rowsView, RandomSize: 12, DefaultBound: 100, HomeBound: 100, OpeningBound: firstExtent - 16})
	b.solveFirstView()
	return b
}

// solveFirstView keeps the plot from going blank while the user types. It gives up after about 40 ms of work.
// A worker then takes over, and reports any error of the rules.
func (b *BackEnd) solveFirstView() {
	_, _ = b.engine.GrundyUpTo(game.Of(firstExtent-1), limitReports(4))
}

// limitReports returns a progress that fails after count reports. The engine reports at the start, and then about every 10 ms of work.
func limitReports(count int) solver.Progress {
	return func(float64) error {
		if count--; count < 0 {
			return rulebook.ErrTooSlow
		}
		return nil
	}
}

// WithMoves implements [state.Game].
func (b *BackEnd) WithMoves(text string) (state.Game, error) { return b.openRules(text) }

// Solver implements [state.Game].
func (b *BackEnd) Solver() solver.Game { return b.solver }

// Spec implements [state.Game].
func (b *BackEnd) Spec() state.Spec {
	spec := b.spec
	spec.World = picture.Data{Sequence: b.engine.Sequence()}.GetWorld()
	return spec
}

// GrundyValue implements [backend.Builder].
func (b *BackEnd) GrundyValue(p game.Position) (int64, error) {
	switch {
	case p.Largest() > b.engine.GrundyLimit():
		return 0, fmt.Errorf("without a proved period they are found only for heaps up to %s", spell.Grouped(oneheap.Limit))
	case p.Largest() >= b.engine.Sequence().Extent():
		return 0, solver.ErrNotPrepared
	}
	return solver.GrundyValue(b.solver, p, nil)
}

// Texts implements [backend.Game].
func (b *BackEnd) Texts() backend.Texts {
	texts := backend.Texts{
		Definition:  "The heaps up to N are counted, and S(N) adds up the losing ones.",
		MapAdvice:   "A ring marks a size that a move can leave. Make the values of your heaps xor to 0.",
		Extent:      "heaps up to " + spell.Grouped(oneheap.Limit),
		Example:     "5, 8, 13",
		ExampleList: "0 0\n1 1\n2 2",
	}
	if count := int64(b.rules.SumHeapCount); count > 1 {
		texts.Definition = "S(N) adds up the stones in the losing positions of " + spell.Plural(count, "heap") + ", none above N."
	}
	if b.engine.Sequence().Period > 0 {
		texts.Extent = "heaps below 2^62"
	}
	if b.rules.Misere {
		texts.Example, texts.MapAdvice = "13", "A ring marks a size that a move can leave. Move to a dot."
	}
	texts = typedrules.CompleteTexts(b.rules, texts)
	// The card's first number is the winning count, so S(N) would misname it.
	texts.Label = func(bound string) string { return cmp.Or(texts.Title, "Totals") + ", up to " + bound }
	return texts
}

// ReadBack implements [backend.Typed].
func (b *BackEnd) ReadBack() markup.HTML {
	return b.readBack.Get(true, func() markup.HTML { return typedrules.ReadBack(b.rules, 5) })
}
