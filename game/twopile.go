package game

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"coldmap/game/sorting"
)

// Limits on the moves of a two-pile game.
const (
	MaxVectors = 8
	MaxEntry   = 100
)

// TwoPile is a game on two piles. A move takes any amount from one pile, or a
// positive multiple of one of the game's vectors, either way round.
// The zero value is Nim. Games with the same vectors are equal.
type TwoPile struct {
	count   int
	vectors [MaxVectors]Vector
}

var (
	_ Reversible  = TwoPile{}
	_ MoveChecker = TwoPile{}
)

// Standard returns the game of Project Euler 665.
func Standard() TwoPile { return TwoPile{2, [MaxVectors]Vector{{1, 1}, {1, 2}}} }

// NewTwoPile returns the game with these vectors. It drops repeats, mirror
// images, and vectors such as (0, 1) that every game has already.
func NewTwoPile(vectors ...Vector) (TwoPile, error) {
	var kept []Vector
	for _, v := range vectors {
		v = Vector{min(v.P, v.Q), max(v.P, v.Q)}
		switch {
		case v.P < 0 || v.Q > MaxEntry:
			return TwoPile{}, fmt.Errorf("the move %v has an entry that is not between 0 and the limit, %d", v, MaxEntry)
		case v.Q == 0:
			return TwoPile{}, errors.New("the move (0,0) takes nothing")
		case v.P > 0:
			kept = append(kept, v)
		}
	}
	sorting.Stable(kept, func(v, w Vector) int { return cmp.Or(cmp.Compare(v.P, w.P), cmp.Compare(v.Q, w.Q)) })
	kept = slices.Compact(kept)
	if len(kept) > MaxVectors {
		return TwoPile{}, fmt.Errorf("there are %d moves, and the limit is %d", len(kept), MaxVectors)
	}
	var g TwoPile
	g.count = copy(g.vectors[:], kept)
	return g, nil
}

// Vectors returns a copy of the game's own vectors, sorted, each with P ≤ Q.
func (g TwoPile) Vectors() []Vector { return g.vectors[:g.count] }

// BothPiles returns the directions that take from both piles: the game's own
// vectors, each followed by its mirror image.
func (g TwoPile) BothPiles() []Vector {
	var all []Vector
	for _, v := range g.Vectors() {
		all = append(all, v)
		if v.P != v.Q {
			all = append(all, v.Mirror())
		}
	}
	return all
}

// Directions returns every vector that a move can follow: first the two that
// take from one pile, then those of [TwoPile.BothPiles].
// In the standard game this is the order U, U, D, T, S.
func (g TwoPile) Directions() []Vector {
	return append([]Vector{{1, 0}, {0, 1}}, g.BothPiles()...)
}

// String writes the vectors as in "1,1;1,2".
func (g TwoPile) String() string {
	var parts []string
	for _, v := range g.Vectors() {
		parts = append(parts, strings.Trim(v.String(), "()"))
	}
	return strings.Join(parts, ";")
}

// Traits implements [Rules]. Brute force goes up to about 10^8 positions.
func (TwoPile) Traits() Traits {
	return Traits{Letters: "ab", AnyOrder: true, Sorted: true, BruteLimit: 20_000}
}

// Position implements [Rules].
func (TwoPile) Position(sizes ...int64) (Position, error) {
	if err := CheckSizes(sizes, 2); err != nil {
		return Position{}, err
	}
	return Pair(sizes[0], sizes[1]), nil
}

// Moves implements [Rules].
func (g TwoPile) Moves(from Position) iter.Seq[Position] { return g.slide(from, -1, from.A+from.B) }

// Sources implements [Reversible].
func (g TwoPile) Sources(to Position, bound int64) iter.Seq[Position] { return g.slide(to, 1, bound) }

// slide yields the positions with a + b ≤ bound along each direction, downward
// (for a way of −1) or upward (for a way of 1).
func (g TwoPile) slide(p Position, way, bound int64) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		if _, err := sorted(g, p); err != nil {
			return
		}
		for _, v := range g.Directions() {
			dx, dy := way*v.P, way*v.Q
			for x, y := p.A+dx, p.B+dy; isSize(x) && isSize(y) && x+y <= bound; x, y = x+dx, y+dy {
				if !yield(Pair(x, y)) {
					return
				}
			}
		}
	}
}

// Takes reports whether one move can take dx from one pile and dy from the other.
func (g TwoPile) Takes(dx, dy int64) bool {
	return slices.ContainsFunc(g.Directions(), func(v Vector) bool { return v.Divides(dx, dy) })
}

// CheckMove implements [MoveChecker].
func (g TwoPile) CheckMove(from, to Position) error {
	from, to, err := sortedMove(g, from, to)
	if err != nil {
		return err
	}
	dx, dy := from.A-to.A, from.B-to.B
	switch {
	case g.Takes(dx, dy) || g.Takes(from.A-to.B, from.B-to.A):
		return nil
	case from == to:
		return errNoChange
	case dx < 0 || dy < 0:
		return errors.New("a pile cannot grow")
	}
	return fmt.Errorf("it takes %d and %d, which is not a multiple of any move", dx, dy)
}

// Counts implements [Rules]. The sum leaves out (0, 0).
func (TwoPile) Counts(p Position) bool { return p.A > 0 }

// LeastBound implements [Rules]. A bound covers the positions with a + b ≤ bound.
func (TwoPile) LeastBound(p Position) int64 { return p.A + p.B }

// Compare implements [Rules]. The order is by a, then b.
func (TwoPile) Compare(p, q Position) int { return Lexicographic(p, q) }

// Within implements [Rules].
func (TwoPile) Within(bound int64) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for a := int64(0); 2*a <= bound; a++ {
			for b := a; a+b <= bound; b++ {
				if !yield(Position{A: a, B: b}) {
					return
				}
			}
		}
	}
}

// Pair returns the position with piles x and y, in either order.
func Pair(x, y int64) Position { return Position{A: min(x, y), B: max(x, y)} }
