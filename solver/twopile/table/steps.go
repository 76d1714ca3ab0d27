package table

import (
	"slices"

	"coldmap/game"
)

// MaxStep is the last step that [Table.Explain] explains.
const MaxStep = 100_000

// A Step explains how the greedy construction finds one pair.
type Step struct {
	Pair     Pair
	Rejected []Rejection // every candidate y below Pair.B, in order
}

// A Rejection says why the candidate Y is not free: a move along the direction
// reaches an earlier pair or its mirror image. The direction is the first that
// does, in the order of [game.TwoPile.Directions].
type Rejection struct {
	Y int64
	Hit
}

// Explain returns step n of the construction, for 1 ≤ n ≤ [MaxStep], if the
// table has that pair. It takes time and memory in proportion to n.
func (t *Table) Explain(n int64) (Step, bool) {
	pair, ok := t.Nth(n)
	if !ok || n < 1 || n > MaxStep {
		return Step{}, false
	}
	x := pair.A
	// A move of (1,1) empties equal piles, and then the search starts above them.
	first := x
	if t.rules.Takes(1, 1) {
		first++
	}
	step := Step{pair, make([]Rejection, pair.B-first)}

	// Follow each earlier P-position's lines to column x. Earlier directions go
	// last, so that theirs is the reason that stays.
	earlier := t.cellsUpTo(x)
	for _, v := range slices.Backward(t.rules.Directions()) {
		for _, p := range earlier {
			if y, ok := crossing(p, v, x); ok && first <= y && y < pair.B {
				step.Rejected[y-first] = Rejection{y, Hit{v, p.A, p.B}}
			}
		}
	}
	return step, true
}

// cellsUpTo returns (0, 0), and each pair with its mirror image, up to the end of the leaf of column x.
func (t *Table) cellsUpTo(x int64) []Pair {
	cells := []Pair{{}}
	for leaf := range x>>leafShift + 1 {
		for _, p := range t.leafPairs(leaf) {
			cells = append(cells, p, Pair{A: p.B, B: p.A})
		}
	}
	return cells
}

// crossing returns the cell of column x from which v reaches p, if there is just one.
func crossing(p Pair, v game.Vector, x int64) (y int64, ok bool) {
	if v.P == 0 || x <= p.A || (x-p.A)%v.P != 0 {
		return 0, false
	}
	return p.B + (x-p.A)/v.P*v.Q, true
}
