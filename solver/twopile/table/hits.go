package table

import (
	"fmt"
	"slices"

	"coldmap/game"
	"coldmap/solver"
)

// A Hit is a winning move: the P-position (X, Y), reached along a direction.
type Hit struct {
	Direction game.Vector
	X, Y      int64
}

// WinningMoves returns the winning moves from the cell (x, y), at most one per
// direction. Past the table's reach, the error wraps [solver.ErrNotPrepared],
// except at a pair that the table holds, which has no winning move.
func (t *Table) WinningMoves(x, y int64) ([]Hit, error) {
	p, err := t.rules.Position(x, y)
	if err != nil {
		return nil, err
	}
	if x+y > t.Reach() && !t.Holds(Pair{A: p.A, B: p.B}) {
		return nil, fmt.Errorf("%w: %v", solver.ErrNotPrepared, p)
	}
	var hits []Hit
	for _, v := range t.rules.Directions() {
		if p, ok := t.reached(v, x, y); ok {
			hits = append(hits, Hit{v, p.A, p.B})
		} else if p, ok := t.reached(v.Mirror(), y, x); ok {
			hits = append(hits, Hit{v, p.B, p.A})
		}
	}
	return hits, nil
}

// reached looks for the pair, not mirrored, that v reaches from the cell (x, y).
func (t *Table) reached(v game.Vector, x, y int64) (pair Pair, found bool) {
	if v.Divides(x, y) {
		return Pair{}, true
	}
	line := v.Line(x, y)
	isReached := func(p Pair) bool { return v.Line(p.A, p.B) == line && v.Divides(x-p.A, y-p.B) }
	enter := func(c Cluster) bool {
		lo, hi := c.Range(-v.Q, v.P)
		return !found && c.A0 <= x && lo <= float64(line) && float64(line) <= hi
	}
	visit := func(pairs []Pair) {
		if i := slices.IndexFunc(pairs, isReached); i >= 0 {
			pair, found = pairs[i], true
		}
	}
	for beam := range t.beams {
		t.Walk(beam, enter, visit)
	}
	return pair, found
}
