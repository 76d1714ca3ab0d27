package testgames

import (
	"iter"
	"slices"

	"coldmap/game"
	"coldmap/solver"
)

// Euler260 returns the game of Project Euler 260. A move takes the same amount from one, two
// or all three heaps. Heaps may be equal or empty, and every losing position counts.
func Euler260() solver.Game { return Plain("euler-260", euler260{}) }

type euler260 struct{}

func (euler260) Traits() game.Traits {
	return game.Traits{Letters: "xyz", AnyOrder: true, Sorted: true, BruteLimit: limit}
}

func (euler260) Position(sizes ...int64) (game.Position, error) {
	if err := game.CheckSizes(sizes, 3); err != nil {
		return game.Position{}, err
	}
	return game.Of(slices.Sorted(slices.Values(sizes))...), nil
}

func (euler260) Moves(from game.Position) iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		for chosen := int64(1); chosen < 8; chosen++ { // a bit for each heap
			for n := int64(1); ; n++ {
				left := []int64{from.A - n*(chosen&1), from.B - n*(chosen>>1&1), from.C - n*(chosen>>2)}
				slices.Sort(left)
				if left[0] < 0 {
					break
				}
				if !yield(game.Of(left...)) {
					return
				}
			}
		}
	}
}

func (euler260) Counts(game.Position) bool                    { return true }
func (euler260) LeastBound(p game.Position) int64             { return p.Largest() }
func (euler260) Compare(p, q game.Position) int               { return game.Lexicographic(p, q) }
func (g euler260) Within(bound int64) iter.Seq[game.Position] { return game.Cube(g, bound) }
