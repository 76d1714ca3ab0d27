package solver

import (
	"math"
	"math/big"

	"coldmap/game"
)

// List visits the P-positions that the sum at a bound counts, in the game's order, until visit returns false.
func List(g Game, bound int64, progress Progress, visit func(game.Position) bool) error {
	rules := g.Rules()
	return g.Losing(bound, progress, func(p game.Position) bool {
		return rules.LeastBound(p) > bound || !rules.Counts(p) || visit(p)
	})
}

// An Estimator can tell at once about how long a list is.
type Estimator interface {
	// CountRange returns two numbers. [Game.Losing] visits at least the first of counted
	// positions before any that lies beyond the bound, and the sum counts at most the second.
	CountRange(bound int64) (least, most int64)
}

// CountRange is [Estimator.CountRange] for any game.
func CountRange(g Game, bound int64) (least, most int64) {
	if estimator, ok := g.(Estimator); ok {
		return estimator.CountRange(bound)
	}
	return 0, math.MaxInt64
}

// A Grouper sorts its P-positions into groups, such as blocks or beams.
type Grouper interface {
	// GroupKind says what the groups are: "block".
	GroupKind() string
	// GroupOf names the group of a P-position, or returns nothing if it is in none.
	GroupOf(p game.Position) string
}

// A Column is a number that can be read from a position.
type Column struct {
	Name string
	Of   func(game.Position) int64
}

// Columns lists the numbers that a b-file of a game's positions can hold.
func Columns(g Game) []Column {
	var columns []Column
	for i, name := range g.Rules().Traits().Names() {
		columns = append(columns, Column{name, func(p game.Position) int64 { return [...]int64{p.A, p.B, p.C}[i] }})
	}
	columns = append(columns, Column{"sum", game.Position.Sum})
	return append(columns, g.Facts().Columns...)
}

// MaxGrowthBound is the greatest bound of [Growth].
const MaxGrowthBound = 100_000_000

// A Gain is the sum and the count of the positions that a bound covers and the one before it does not.
// The gain of bound 1 also has any that bound 0 covers.
type Gain struct{ Bound, Sum, Count int64 }

// Growth visits what the sum gains at each bound from 1 to this one, until visit returns false.
func Growth(g Game, bound int64, progress Progress, visit func(Gain) bool) error {
	if err := CheckBound(g.Facts().BoundLetter, big.NewInt(bound), LimitUpTo(g, MaxGrowthBound)); err != nil {
		return err
	}
	if fast, ok := g.(FastGame); ok {
		return fast.Growth(bound, progress, visit)
	}
	rules := g.Rules()
	gains := make([]Gain, bound+2)
	err := List(g, bound, progress, func(p game.Position) bool {
		gain := &gains[max(rules.LeastBound(p), 1)]
		gain.Sum += p.Sum()
		gain.Count++
		return true
	})
	for n := int64(1); n <= bound && err == nil; n++ {
		if !visit(Gain{Bound: n, Sum: gains[n].Sum, Count: gains[n].Count}) {
			break
		}
	}
	return err
}
