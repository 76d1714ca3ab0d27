package own

import (
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/render"
	picture "coldmap/render/games/own"
	"coldmap/solver/own/losingset"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// sliceView is the map of a game on three heaps.
const sliceView state.View = "slice"

// Views implements [backend.Game].
func (b *BackEnd) Views() []backend.View { return b.views }

// newViews returns the views. The game opens on the first.
func (b *BackEnd) newViews() []backend.View {
	if b.charts != nil {
		return slices.Concat([]backend.View{b.newMapView()}, b.charts.Views(), []backend.View{b.newGrundyView()})
	}
	views := []backend.View{b.newMapView(), b.newGrundyView()}
	for i := range views {
		views[i].Controls = append(views[i].Controls, backend.HeapControl)
	}
	return append([]backend.View{b.newSolidView()}, views...)
}

func (b *BackEnd) mapViewName() state.View {
	if b.rules.HeapCount == 3 {
		return sliceView
	}
	return state.Grid
}

func (b *BackEnd) planeOf(s state.State) losingset.Plane {
	return losingset.NewPlane(b.rules.HeapCount, slices.Index(b.spec.Fixable, s.FixedHeap()), s.Heap)
}

func (b *BackEnd) getPlaneCache(s state.State) *picture.PlaneCache {
	plane := b.planeOf(s)
	return b.planeCaches.get(plane, func() *picture.PlaneCache { return picture.NewPlaneCache(b.set, plane) })
}

func (b *BackEnd) newMapView() backend.View {
	view := backend.View{
		Name:   b.mapViewName(),
		Label:  "Map",
		Title:  typedrules.PrefixTitle(b.rules, "every dot is a losing position"),
		Detail: "From any other cell one move reaches a dot. Close up, its colour says which line allows it.",
		Picture: func(s state.State, look backend.Appearance) render.Picture {
			return picture.Map{Style: look.Style, Cache: b.getPlaneCache(s), Bound: s.Bound.Clamp(game.SizeLimit)}
		},
		Tooltip: b.describeCell,
	}
	if b.rules.HeapCount == 3 {
		view.Label = "Slice"
		view.Detail = "One heap is fixed. Close up, a colour says which line wins from a cell, perhaps to another slice."
	}
	if b.proof != nil {
		view.Detail += " Proved at every size."
	}
	return view
}

// describeCell names the line of the move that the tooltip shows, or says why there is none.
func (b *BackEnd) describeCell(_ state.State, p game.Position, isLosing bool) string {
	destinations, _ := b.solver.Destinations(p.Sizes()...)
	switch {
	case len(destinations) > 0:
		return markup.Capitalised(destinations[0].Ways[0].Remark)
	case !isLosing:
		return "There is no move"
	case !b.solver.Rules().Counts(p):
		return "Not counted in the sum"
	}
	return ""
}

func (b *BackEnd) newGrundyView() backend.View {
	view := backend.NewGrundyView(func(s state.State, look backend.Appearance) render.Picture {
		plane := b.planeOf(s)
		m := b.heatMap.Get(plane, func() picture.Grundy { return picture.NewGrundy(b.rules, plane, b.grundyValues, b.maxGrundyHeap()+1) })
		m.Style, m.World, m.Lit = look.Style, picture.WorldSide(b.table.MaxExtent()), s.Value
		return m
	})
	view.Detail += " They are found for heaps up to " + spell.Grouped(b.maxGrundyHeap()) + "."
	return view
}

// Cell implements [backend.Game].
func (b *BackEnd) Cell(s state.State, sizes backend.Sizes) (render.Cell, bool) {
	p := game.Of(sizes...)
	if s.View == state.Solid {
		return render.Cell{X: p.A, Y: p.B, Z: p.C}, true
	}
	cell, inPlane := picture.CellOf(b.planeOf(s), sizes)
	return cell, inPlane && (!backend.IsChart(s) || b.isCharted(s, p))
}

// Pick implements [backend.Game].
func (b *BackEnd) Pick(s state.State, c render.Cell) (backend.Selection, error) {
	p := b.planeOf(s).PositionAt(c.X, c.Y)
	if s.View == state.Solid {
		p = game.Of(c.X, c.Y, c.Z)
	}
	return backend.Selection{Position: p}, b.solver.CheckRange(p)
}

// Reveal implements [backend.Revealer]. It selects the slice that contains p.
func (b *BackEnd) Reveal(s *state.State, p game.Position) {
	if b.rules.HeapCount == 3 {
		s.Heap = p.Sizes()[b.planeOf(*s).FixedHeap]
	}
}
