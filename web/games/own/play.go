package own

import (
	"iter"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/markup"
	"coldmap/web/state"
	"coldmap/web/stones"
)

// A moveList holds the distinct positions one move away, as far as they were found within typedrules.QueryWorkBudget.
type moveList struct {
	destinations []game.Position
	err          error
}

func (b *BackEnd) listMoves(sizes backend.Sizes) moveList {
	from := game.Of(sizes...)
	return b.moves.Get(from, func() (list moveList) {
		const appendWork = 50
		meter := rulebook.Budget(typedrules.QueryWorkBudget)
		list.err = b.rules.EachMove(from, meter, func(move rulebook.Move) bool {
			list.destinations = append(list.destinations, move.To)
			_ = meter(appendWork) // EachMove gets the same error at its next call of meter.
			return true
		})
		slices.SortFunc(list.destinations, func(p, q game.Position) int { return game.Lexicographic(q, p) })
		list.destinations = slices.Compact(list.destinations)
		return list
	})
}

// Board implements [backend.Game].
func (b *BackEnd) Board(turn backend.Turn) (backend.Board, bool) {
	return stones.Board(turn, stones.Game{Heap: "heap", Letters: b.rules.Traits().Names(), Choices: b.listChoices})
}

// listChoices returns the moves that leave a picked heap at its picked size. If there are none, err says why.
func (b *BackEnd) listChoices(from backend.Sizes, pick backend.Pick) (choices []backend.Sizes, err error) {
	list := b.listMoves(from)
	for _, to := range list.destinations {
		if to.Sizes()[pick.Index] == pick.Size {
			choices = append(choices, to.Sizes())
		}
	}
	if choices != nil || list.err != nil {
		return choices, list.err
	}
	left := slices.Clone(from)
	left[pick.Index] = pick.Size
	return nil, game.CheckMove(b.solver.Rules(), game.Of(from...), game.Of(left...))
}

// DrawPosition implements [backend.Game].
func (*BackEnd) DrawPosition(sizes, left backend.Sizes) markup.HTML {
	return stones.Draw("Heaps", sizes, left)
}

// DescribeMove implements [backend.Game].
func (b *BackEnd) DescribeMove(before, after backend.Sizes) string {
	return solver.NewWay(before, after, b.rules.Traits().Names()).Words
}

// Rays implements [backend.Game]. Typed moves need not lie on lines, so in a match each is marked by itself.
func (b *BackEnd) Rays(s state.State, from backend.Sizes) (rays []render.Ray) {
	const maxRayCount = 1000
	if !s.Playing() || !s.Match.MapShown {
		return nil
	}
	for _, to := range b.listMoves(from).destinations {
		if cell, shown := b.Cell(s, to.Sizes()); shown && len(rays) < maxRayCount {
			rays = append(rays, render.Ray{From: cell, Step: render.Cell{X: 1}})
		}
	}
	return rays
}

// StartPositions implements [backend.Typed]. It takes the outcomes from the losing set, within its extent.
func (b *BackEnd) StartPositions() iter.Seq2[game.Position, bool] {
	return func(yield func(game.Position, bool) bool) {
		meter := rulebook.Budget(4 * typedrules.QueryWorkBudget)
		for p := range game.Cube(b.rules, min(b.spec.RandomSize, b.set.Extent()-1)) {
			if hasMove, err := b.rules.HasMove(p, meter); err != nil || hasMove && !yield(p, b.set.IsLosing(p)) {
				return
			}
		}
	}
}
