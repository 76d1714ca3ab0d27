// This file defines the optional interfaces of a game whose rules the user typed.

package solver

// A TotalLister is a game on one heap, whose totals do not fit in a [Gain].
type TotalLister interface {
	// ListTotals visits the total at each bound from 1 to maxBound, until visit returns false.
	// visit must not retain the total's numbers.
	ListTotals(maxBound int64, progress Progress, visit func(bound int64, total Total) bool) error
}

// A TypedGame has rules that the user typed. It lists its positions in lexicographic order.
type TypedGame interface {
	// PrepareBound searches for a pattern if bound is past [Game.Limit], which a proof raises.
	PrepareBound(bound int64, progress Progress) error
	// HasVerticalRay reports whether there are two heaps, and any amount can always be taken from the second.
	HasVerticalRay() bool
}

// PrepareBound is [TypedGame.PrepareBound] for any game.
func PrepareBound(g Game, bound int64, progress Progress) error {
	if typed, ok := g.(TypedGame); ok {
		return typed.PrepareBound(bound, progress)
	}
	return nil
}
