package twopile

import (
	"errors"
	"fmt"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/twopile/table"
	"coldmap/web/backend"
)

// PositionNumber implements [backend.Construction].
func (b *BackEnd) PositionNumber(p game.Position) int64 {
	n := b.table.Rank(p.A)
	if pair, ok := b.table.Nth(n); ok && pair.Position() == p {
		return n
	}
	return 0
}

// FindPosition implements [backend.Construction].
func (b *BackEnd) FindPosition(query backend.Query) (game.Position, error) {
	if query.Number > 0 {
		return b.nth(query.Number)
	}
	find, way := b.table.Previous, int64(-1)
	none := "there is no pair before this position"
	if query.Forward {
		find, way = b.table.Next, 1
		none = "there is no later pair within the limit, a + b ≤ " + spell.Grouped(b.table.Limit())
	}
	// The pair in the position's own column can lie on either side of it.
	pair, err := find(query.From.A - way)
	if err == nil && int64(game.Lexicographic(pair.Position(), query.From)) != way {
		pair, err = find(query.From.A)
	}
	if errors.Is(err, table.ErrNoPair) {
		err = errors.New(none)
	}
	return pair.Position(), err
}

func (b *BackEnd) nth(n int64) (game.Position, error) {
	pair, built := b.table.Nth(n)
	name := "pair number " + spell.Grouped(n)
	// Each pair has a column of its own, so pair n has a + b ≥ 2n.
	pastLimit := b.table.Reach() == b.table.Limit() || n > b.table.Limit()/2
	switch {
	case built && b.table.InRange(pair):
		return pair.Position(), nil
	case built:
		return game.Position{}, fmt.Errorf("%s: %w", name, b.solver.CheckRange(pair.Position()))
	case pastLimit:
		return game.Position{}, fmt.Errorf("%s is past the limit, a + b ≤ %s", name, spell.Grouped(b.table.Limit()))
	}
	return game.Position{}, solver.ErrNotPrepared
}
