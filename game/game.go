// Package game says what a take-away game is, holds the rules of the built-in
// games, and solves any rules by brute force.
//
// Two players take turns to remove stones from some heaps. A P-position
// is lost for the player about to move. Every other position is an N-position.
package game

import (
	"errors"
	"iter"
	"strings"
)

// Rules says what the positions and moves of a game are, and what its sum adds up.
// It may also be a [MoveChecker], an [EndChecker] or [Reversible].
type Rules interface {
	Traits() Traits
	// Position returns the position with these sizes, or says why there is none.
	Position(sizes ...int64) (Position, error)
	// Moves yields the positions one move away, some perhaps twice.
	Moves(from Position) iter.Seq[Position]
	// Counts reports whether the sum counts a position, if that is a P-position.
	Counts(p Position) bool
	// LeastBound returns the least bound that covers a position, and so all that it can move to.
	LeastBound(p Position) int64
	// Compare orders positions as the game lists them. Each comes after all those that it can move to.
	Compare(p, q Position) int
	// Within yields every position that the bound covers, in that order.
	Within(bound int64) iter.Seq[Position]
}

// Traits are what tells one kind of game from another.
type Traits struct {
	// Letters names the heaps, as in "abc".
	Letters string
	// AnyOrder says that the heaps are interchangeable: (2, 1) loses if (1, 2) does.
	AnyOrder bool
	// Sorted says more: the two are one position, which [Rules.Position] writes in rising order.
	Sorted bool
	// Misere says that a player who cannot move wins. Otherwise that player loses.
	Misere bool
	// Disjunctive says that Letters names one heap, and that a position is any number of such heaps, of which
	// a move changes one. [Rules.Within] and the lists of losing positions then hold only single heaps.
	Disjunctive bool
	// BruteLimit is the greatest bound that brute force is fit for.
	BruteLimit int64
}

// Heaps returns how many sizes a position has, or 1 if the game is disjunctive.
func (t Traits) Heaps() int { return len(t.Letters) }

// Names returns the name of each heap.
func (t Traits) Names() []string { return strings.Split(t.Letters, "") }

// ErrOverflow is wrapped by the error of rules that cannot be worked out at some sizes. Those may still be a position.
var ErrOverflow = errors.New("a value does not fit in 64 bits")

// An EndChecker tells a position with no move without being asked for its moves.
type EndChecker interface {
	IsEnd(p Position) bool
}

// HasMove reports whether the game goes on from a position.
func HasMove(rules Rules, from Position) bool {
	if checker, ok := rules.(EndChecker); ok {
		return !checker.IsEnd(from)
	}
	for range rules.Moves(from) {
		return true
	}
	return false
}

// A MoveChecker judges a move without trying all the others, and says what is wrong with it.
type MoveChecker interface {
	CheckMove(from, to Position) error
}

var errNoChange = errors.New("a move must take something")

// CheckMove says why no move leads from one position to the other, or returns nil if one does.
func CheckMove(rules Rules, from, to Position) error {
	if checker, ok := rules.(MoveChecker); ok {
		return checker.CheckMove(from, to)
	}
	for next := range rules.Moves(from) {
		if next == to {
			return nil
		}
	}
	return errors.New("no move leaves " + to.String())
}

// Cube yields the positions that have no heap above the bound, in [Lexicographic] order.
// It is [Rules.Within] for a game whose bound limits each heap.
func Cube(rules Rules, bound int64) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		sizes := make([]int64, rules.Traits().Heaps())
		for sizes[0] <= bound {
			if p, err := rules.Position(sizes...); err == nil && p == Of(sizes...) && !yield(p) {
				return
			}
			// Count up as an odometer does.
			last := len(sizes) - 1
			for ; last > 0 && sizes[last] == bound; last-- {
				sizes[last] = 0
			}
			sizes[last]++
		}
	}
}
