package twopile

import (
	"coldmap/game"
	"coldmap/render"
	picture "coldmap/render/games/twopile"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// Cell implements [backend.Game]. A chart has a place only for a pair, and none for its mirror image.
func (b *BackEnd) Cell(s state.State, sizes backend.Sizes) (render.Cell, bool) {
	if backend.IsChart(s) {
		p := game.Pair(sizes[0], sizes[1])
		return render.Cell{X: p.A, Y: p.B}, b.PositionNumber(p) > 0
	}
	return render.Cell{X: sizes[0], Y: sizes[1]}, true
}

// Pick implements [backend.Game].
func (b *BackEnd) Pick(_ state.State, c render.Cell) (backend.Selection, error) {
	p := game.Pair(c.X, c.Y)
	return backend.Selection{Position: p, Mirror: c.X > c.Y}, b.solver.CheckRange(p)
}

// Rays implements [backend.Game].
func (b *BackEnd) Rays(s state.State, from backend.Sizes) []render.Ray {
	if backend.IsChart(s) {
		return nil
	}
	return picture.Rays(b.rules, render.Cell{X: from[0], Y: from[1]})
}
