// Package typedrules holds what the back ends of typed rules share, whatever their number of heaps.
package typedrules

import (
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// CompleteSpec returns spec with the fields that are the same for all typed rules. The first of views is the default.
func CompleteSpec(g *own.Game, views []backend.View, spec state.Spec) state.Spec {
	spec.Views, spec.DefaultView = backend.ViewNames(views), views[0].Name
	spec.Tools = []state.Tool{state.Position, state.Pattern, state.Why, state.Play, state.Compare}
	spec.AutoSumLimit, spec.BoundLimit = solver.SumLimit(g), solver.SumLimit(g)
	spec.BoundLimitName = solver.LimitName(spec.BoundLimit)
	signature := g.Rulebook().Signature()
	spec.Typed, spec.SumSignature, spec.PlaySignature = true, signature.Sum, signature.Play
	return spec
}
