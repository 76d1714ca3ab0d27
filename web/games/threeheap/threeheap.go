// Package threeheap is the page's back end for the three-heap game.
package threeheap

import (
	"fmt"
	"sync"

	"coldmap/game"
	"coldmap/game/rulebook"
	picture "coldmap/render/games/threeheap"
	"coldmap/solver"
	"coldmap/solver/threeheap"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// BackEnd implements [backend.Game]. Formulas answer every question about three heaps, so it holds nothing.
type BackEnd struct{}

var (
	_ backend.Game         = BackEnd{}
	_ backend.BuiltIn      = BackEnd{}
	_ backend.Projector    = BackEnd{}
	_ backend.Revealer     = BackEnd{}
	_ backend.NumberSource = BackEnd{}
)

// New returns the back end.
func New() BackEnd { return BackEnd{} }

// Solver implements [state.Game].
func (BackEnd) Solver() solver.Game { return threeheap.Solver{} }

// WithMoves implements [state.Game].
func (b BackEnd) WithMoves(text string) (state.Game, error) {
	_, err := solver.WithMoves(b.Solver(), text)
	return b, err
}

// RulesText implements [backend.BuiltIn].
func (BackEnd) RulesText() string { return rulebook.ThreeHeapText() }

// Spec implements [state.Game].
func (BackEnd) Spec() state.Spec { return spec() }

var spec = sync.OnceValue(func() state.Spec {
	var layers []string
	for k := 1; k <= picture.BlockOf(game.SizeLimit); k++ {
		layers = append(layers, picture.BlockKey(k))
	}
	return state.Spec{
		Views:          backend.ViewNames(views),
		Tools:          []state.Tool{state.Position, state.Why, state.Play, state.Compare},
		Layers:         layers,
		DefaultView:    state.Grid,
		DefaultHeap:    22,
		RandomSize:     14,
		AutoSumLimit:   threeheap.Solver{}.Limit(), // Even that takes a fraction of a second.
		World:          picture.World,
		DefaultBound:   128,
		HomeBound:      32,
		OpeningBound:   game.SizeLimit,
		BoundLimit:     threeheap.Solver{}.Limit(),
		BoundLimitName: fmt.Sprint("10^", threeheap.MaxExponent),
	}
})
