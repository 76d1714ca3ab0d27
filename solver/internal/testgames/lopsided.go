package testgames

import (
	"iter"

	"coldmap/game"
	"coldmap/solver"
)

// Lopsided returns a misère game whose two piles are not interchangeable. A move takes any amount
// from the first pile, or n from the first and 2n from the second, or 3 from the second.
// So (0, 0), (0, 1) and (0, 2) have no move, and are won. The sum leaves out an empty second pile.
func Lopsided() solver.Game { return Plain("lopsided", lopsided{}) }

type lopsided struct{}

func (lopsided) Traits() game.Traits {
	return game.Traits{Letters: "xy", Misere: true, BruteLimit: limit}
}

func (lopsided) Position(sizes ...int64) (game.Position, error) {
	if err := game.CheckSizes(sizes, 2); err != nil {
		return game.Position{}, err
	}
	return game.Of(sizes...), nil
}

func (lopsided) Moves(from game.Position) iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		goesOn := func(x, y int64) bool { return y < 0 || yield(game.Of(x, y)) }
		for n := int64(1); n <= from.A; n++ {
			if !goesOn(from.A-n, from.B) || !goesOn(from.A-n, from.B-2*n) {
				return
			}
		}
		goesOn(from.A, from.B-3)
	}
}

func (lopsided) Counts(p game.Position) bool                  { return p.B > 0 }
func (lopsided) LeastBound(p game.Position) int64             { return p.Largest() }
func (lopsided) Compare(p, q game.Position) int               { return game.Lexicographic(p, q) }
func (g lopsided) Within(bound int64) iter.Seq[game.Position] { return game.Cube(g, bound) }
