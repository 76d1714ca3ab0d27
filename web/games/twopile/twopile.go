// Package twopile is the page's back end for the two-pile game, with any moves.
package twopile

import (
	"fmt"
	"math/big"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/render/chart"
	picture "coldmap/render/games/twopile"
	"coldmap/render/heat"
	"coldmap/solver"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/grundy"
	"coldmap/solver/twopile/table"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

const (
	// mostBound is the page's limit for a sum. Ten times as much would take more memory than a tab can count on.
	mostBound = 1_000_000_000_000
	// autoLimit is the greatest bound that is summed, or that pairs are built to, without the user asking.
	autoLimit = 100_000_000
	// firstSide is how many piles have their Grundy values worked out at once, without a worker.
	firstSide = 129
)

// BackEnd implements [backend.Game]. It holds the pairs and the Grundy values that have been built.
type BackEnd struct {
	rules  game.TwoPile
	solver *twopile.Solver
	beams  twopile.Beams
	views  []backend.View
	spec   state.Spec

	table   *table.Table
	values  *grundy.Table
	plotted heat.Map // of the values

	charts *backend.Charts
	fitted markup.Memo[int64, []chart.Slope] // the slopes, by the reach that they are fitted to

	lastStep markup.Memo[int64, backend.Step]
}

var (
	_ backend.Game         = (*BackEnd)(nil)
	_ backend.Builder      = (*BackEnd)(nil)
	_ backend.BuiltIn      = (*BackEnd)(nil)
	_ backend.Construction = (*BackEnd)(nil)
)

// New returns the back end for the standard moves, with nothing built.
func New() *BackEnd { return newBackEnd(twopile.New(game.Standard())) }

func newBackEnd(s *twopile.Solver) *BackEnd {
	rules := s.Table.Rules()
	b := &BackEnd{rules: rules, solver: s, beams: twopile.BeamsOf(rules), table: s.Table, values: grundy.New(rules)}
	b.plotted = picture.Grundy(b.values)
	b.charts = b.newCharts()
	b.views = b.listViews()

	limit := solver.SumLimit(s)
	if limit.Cmp(big.NewInt(mostBound)) > 0 {
		limit = big.NewInt(mostBound)
	}
	b.spec = state.Spec{
		Views:          backend.ViewNames(b.views),
		Tools:          []state.Tool{state.Position, state.Why, state.Steps, state.Play, state.Compare},
		Layers:         b.layers(),
		DefaultView:    state.Grid,
		RandomSize:     16,
		AutoSumLimit:   big.NewInt(autoLimit),
		World:          picture.World,
		DefaultBound:   100,
		HomeBound:      100,
		OpeningBound:   1_000_000,
		BoundLimit:     limit,
		BoundLimitName: solver.LimitName(limit),
	}
	return b
}

func (b *BackEnd) layers() []string {
	keys := []string{picture.FamilyKey(game.Vector{P: 1})}
	for _, v := range b.rules.BothPiles() {
		keys = append(keys, picture.FamilyKey(v))
	}
	for beam := range b.beams.Len() {
		keys = append(keys, picture.BeamKey(b.beams, beam))
	}
	return keys
}

// WithMoves implements [state.Game].
func (b *BackEnd) WithMoves(text string) (state.Game, error) {
	g, err := b.solver.WithMoves(text)
	if err != nil {
		return nil, err
	}
	fresh := newBackEnd(g.(*twopile.Solver))
	if fresh.rules != game.Standard() {
		return fresh, nil
	}
	// The standard game's first pairs and values take far less time than a worker takes to start.
	if err := fresh.solver.Prepare(1); err != nil {
		return nil, err
	}
	return fresh, fresh.values.Extend(firstSide, nil)
}

// Solver implements [state.Game].
func (b *BackEnd) Solver() solver.Game { return b.solver }

// RulesText implements [backend.BuiltIn].
func (b *BackEnd) RulesText() string { return rulebook.TwoPileText(b.rules) }

// Spec implements [state.Game].
func (b *BackEnd) Spec() state.Spec { return b.spec }

// Stores implements [backend.Builder].
func (b *BackEnd) Stores() []backend.Store {
	// Each cell on one side of the diagonal takes two bytes.
	values := backend.GrundyStore{GrundyTable: b.values, Game: b.solver, MaxHeap: grundy.MaxPile, BytesPerCell: 1, HeapNoun: "piles"}
	return []backend.Store{pairStore{b}, values}
}

// GrundyValue implements [backend.Builder].
func (b *BackEnd) GrundyValue(p game.Position) (int64, error) {
	value, built := b.values.Value(p.A, p.B)
	switch {
	case built:
		return value, nil
	case p.B > grundy.MaxPile:
		return 0, fmt.Errorf("a pile above %s is out of range", spell.Grouped(grundy.MaxPile))
	}
	return 0, solver.ErrNotPrepared
}
