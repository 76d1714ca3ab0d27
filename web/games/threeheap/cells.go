package threeheap

import (
	"errors"
	"slices"

	"coldmap/game"
	"coldmap/render"
	picture "coldmap/render/games/threeheap"
	"coldmap/web/backend"
	"coldmap/web/state"
)

var rules game.ThreeHeap

// Cell implements [backend.Game]. A slice shows each position twice, and the state says on which side it was picked.
func (BackEnd) Cell(s state.State, sizes backend.Sizes) (render.Cell, bool) {
	projection := projectionOf(s)
	p, err := rules.Position(sizes...)
	if err != nil || !projection.Shows(p) {
		return render.Cell{}, false
	}
	if s.View == state.Solid && s.AllOrders {
		return render.Cell{X: sizes[0], Y: sizes[1], Z: sizes[2]}, true
	}
	if projection.Plane != picture.Slice {
		return projection.Place(p), true
	}
	// The free heaps keep their order, so that a move stays in its row or its column.
	free := slices.DeleteFunc(slices.Clone(sizes), func(size int64) bool { return size == s.Heap })
	c := render.Cell{X: free[0], Y: free[1]}
	if s.Mirror {
		return c.Mirror(), true
	}
	return c, true
}

// DuplicateCells implements [backend.Projector].
func (BackEnd) DuplicateCells(s state.State, sizes backend.Sizes) (cells []render.Cell) {
	if s.View != state.Solid || !s.AllOrders {
		return nil
	}
	for _, order := range [][3]int{{0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		cells = append(cells, render.Cell{X: sizes[order[0]], Y: sizes[order[1]], Z: sizes[order[2]]})
	}
	return cells
}

// Pick implements [backend.Game].
func (BackEnd) Pick(s state.State, c render.Cell) (backend.Selection, error) {
	p, err := projectionOf(s).Pick(c)
	return backend.Selection{Position: p, Mirror: c.X > c.Y && s.View != state.Solid}, err
}

// Reveal implements [backend.Revealer]. A slice must have one of the position's heaps fixed.
func (BackEnd) Reveal(s *state.State, p game.Position) {
	if !projectionOf(*s).Shows(p) {
		s.Heap = p.A
	}
}

// Rays implements [backend.Game]. They are drawn only as targets in a match,
// since most moves from a cell say little about it.
func (BackEnd) Rays(s state.State, from backend.Sizes) []render.Ray {
	p, err := rules.Position(from...)
	if err != nil || !s.Playing() || s.View == state.Solid {
		return nil
	}
	return projectionOf(s).Rays(p)
}

// MoveTo implements [backend.Projector].
func (BackEnd) MoveTo(s state.State, from backend.Sizes, c render.Cell) (backend.Sizes, error) {
	projection := projectionOf(s)
	switch projection.Plane {
	case picture.Slice:
		return backend.Sizes{c.X, c.Y, s.Heap}, nil
	case picture.Space:
		return backend.Sizes{c.X, c.Y, c.Z}, nil
	}
	start, err := rules.Position(from...)
	if err != nil {
		return nil, err
	}
	// The heap that the cell does not name is either one that stays, or the one that shrinks.
	// In the second case it lies in a range that starts at 0 or just past a named heap,
	// and the two least sizes of that range tell one move from several.
	var found []game.Position
	for _, third := range slices.Concat(from, backend.Sizes{0, 1, c.X + 1, c.X + 2, c.Y + 1, c.Y + 2}) {
		to, err := rules.Position(c.X, c.Y, third)
		if err == nil && projection.Place(to) == c && rules.CheckMove(start, to) == nil && !slices.Contains(found, to) {
			found = append(found, to)
		}
	}
	switch len(found) {
	case 0:
		return nil, errors.New("no move leads to that cell: a move shrinks one heap, and keeps all three different")
	case 1:
		return found[0].Sizes(), nil
	}
	return backend.Sizes{c.X, c.Y}, backend.ErrSeveralMoves
}
