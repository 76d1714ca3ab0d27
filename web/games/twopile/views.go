package twopile

import (
	"math"
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/render"
	picture "coldmap/render/games/twopile"
	"coldmap/solver/twopile"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// Views implements [backend.Game].
func (b *BackEnd) Views() []backend.View { return b.views }

func (b *BackEnd) listViews() []backend.View {
	return slices.Concat([]backend.View{b.grid()}, b.charts.Views(), []backend.View{b.heatMap()})
}

// pairs returns what the pictures of a state draw. In the Steps tab, that is only the pairs found so far.
func (b *BackEnd) pairs(s state.State, style render.Style) picture.Pairs {
	pairs := picture.Pairs{Style: style, Table: b.table, Bound: s.Bound.Clamp(math.MaxInt64), Until: picture.All}
	if s.Tool == state.Steps {
		found, _ := b.table.Nth(s.Step) // (0, 0) until the step is built
		pairs.Until = found.A
	}
	return pairs
}

func (b *BackEnd) grid() backend.View {
	return backend.View{
		Name:   state.Grid,
		Label:  "Map",
		Title:  "Every dot is a losing position",
		Detail: "From any other cell one move reaches a dot. Its colour says which.",
		Picture: func(s state.State, look backend.Appearance) render.Picture {
			return picture.Map{Pairs: b.pairs(s, look.Style)}
		},
		Tooltip: func(_ state.State, p game.Position, losing bool) string {
			if !losing || p.B == 0 {
				return ""
			}
			return "Pair " + spell.Grouped(b.PositionNumber(p)) + "; " + b.beamWords(p)
		},
	}
}

func (b *BackEnd) beamOf(p game.Position) int { return b.beams.Of(twopile.Pair{A: p.A, B: p.B}) }

// beamWords names a pair's beam. If there are others, it says which slopes the beam has.
func (b *BackEnd) beamWords(p game.Position) string { return picture.BeamLabel(b.table, b.beamOf(p)) }

func (b *BackEnd) heatMap() backend.View {
	return backend.NewGrundyView(func(s state.State, look backend.Appearance) render.Picture {
		m := b.plotted
		m.Style = look.Style
		m.Lit = s.Value
		return m
	})
}
