// This file defines the positions and the moves of a whole game, and implements [game.Rules].

package rulebook

import (
	"errors"
	"fmt"
	"iter"

	"coldmap/game"
)

var (
	_ game.Rules       = (*Rules)(nil)
	_ game.MoveChecker = (*Rules)(nil)
)

// ErrOverflow is wrapped by the error for a value past 64 bits.
var ErrOverflow = game.ErrOverflow

func (l *Line) newOverflowError(p game.Position) error {
	return fmt.Errorf("%s, at the position %v: %w", l.Name(), p, ErrOverflow)
}

var permutations = []Permutation{{X, Y, Z}, {Y, X, Z}, {X, Z, Y}, {Z, X, Y}, {Y, Z, X}, {Z, Y, X}}

// Permutations returns the orders in which a line can take the heaps. The first is the identity.
func (r *Rules) Permutations() []Permutation {
	if !r.AnyOrder {
		return permutations[:1]
	}
	return permutations[:[...]int{1: 1, 2: 2, 3: 6}[r.HeapCount]]
}

// findViolated returns the first of these conditions that fails for the sizes in this order, or nil.
func findViolated(conditions []*Line, p game.Position, order Permutation, meter Meter) (*Line, error) {
	sizes := [3]int64{p.A, p.B, p.C}
	values := Values{sizes[order[X]], sizes[order[Y]], sizes[order[Z]]}
	for _, line := range conditions {
		v := evaluator{values: &values}
		holds, fault := v.evaluate(line.Condition)
		if fault == FaultOverflow {
			return line, line.newOverflowError(p)
		}
		if err := meter.AddWork(v.work); err != nil || holds == 0 {
			return line, err
		}
	}
	return nil, nil
}

// IsPosition reports whether only allows these sizes.
func (r *Rules) IsPosition(sizes game.Position) (bool, error) { return r.isPosition(sizes, nil) }

func (r *Rules) isPosition(sizes game.Position, meter Meter) (isAllowed bool, err error) {
	if r.Only == nil {
		return true, nil
	}
	for _, order := range r.Permutations() {
		violated, err := findViolated(r.Only, sizes, order, meter)
		if err != nil {
			return false, err
		}
		isAllowed = isAllowed || violated == nil
	}
	return isAllowed, nil
}

// IsCounted reports whether count allows a position.
func (r *Rules) IsCounted(p game.Position) (bool, error) {
	if r.Count == nil {
		return true, nil
	}
	violated, err := findViolated(r.Count, p, permutations[0], nil)
	return violated == nil, err
}

// A Move is where a move leads, with the line that allows it.
type Move struct {
	// To holds the heaps that are left. After a split, it holds the parts that are not empty,
	// in ascending order, or a heap of 0 if both are empty.
	To   game.Position
	Line *Line
}

// EachMove visits the moves from a position, line by line and some perhaps twice, until visit returns false.
func (r *Rules) EachMove(from game.Position, meter Meter, visit func(Move) bool) error {
	return r.EachMoveOf(r.Lines, from, meter, visit)
}

// EachMoveOf is like [Rules.EachMove] for some of the lines.
func (r *Rules) EachMoveOf(lines []*Line, from game.Position, meter Meter, visit func(Move) bool) error {
	for _, line := range lines {
		for _, variant := range line.Variants {
			var destinationErr error
			finished, err := variant.enumerate(Values{from.A, from.B, from.C}, meter, func(amounts Amounts) bool {
				to, isAllowed, err := r.getDestination(from, &amounts, variant.IsSplit, meter)
				destinationErr = err
				return err == nil && (!isAllowed || visit(Move{to, line}))
			})
			switch {
			case errors.Is(err, ErrOverflow):
				return line.newOverflowError(from)
			case err != nil:
				return err
			case !finished:
				return destinationErr
			}
		}
	}
	return nil
}

// getDestination returns what a move leaves, and whether only allows that. It does not judge the empty part of a split.
func (r *Rules) getDestination(from game.Position, amounts *Amounts, isSplit bool, meter Meter) (to game.Position, isAllowed bool, err error) {
	if !isSplit {
		sizes := [3]int64{from.A - amounts[X], from.B - amounts[Y], from.C - amounts[Z]}
		to = game.Of(sizes[:r.HeapCount]...)
		isAllowed, err = r.isPosition(to, meter)
		return to, isAllowed, err
	}
	parts := []int64{min(amounts[0], amounts[1]), max(amounts[0], amounts[1])}
	for _, part := range parts {
		if part == 0 {
			continue
		}
		if isAllowed, err := r.isPosition(game.Of(part), meter); !isAllowed {
			return to, false, err
		}
	}
	return game.Of(parts[boolToInt(parts[0] == 0):]...), true, nil
}

// HasMove reports whether the game goes on from a position.
func (r *Rules) HasMove(from game.Position, meter Meter) (found bool, err error) {
	err = r.EachMove(from, meter, func(Move) bool {
		found = true
		return false
	})
	return found, err
}

// Traits implements [game.Rules].
func (r *Rules) Traits() game.Traits {
	traits := game.Traits{Letters: variableNames[:r.HeapCount], AnyOrder: r.AnyOrder, Misere: r.Misere, BruteLimit: 500}
	if r.HeapCount == 3 {
		traits.BruteLimit = 100
	}
	return traits
}

// Position implements [game.Rules].
func (r *Rules) Position(sizes ...int64) (game.Position, error) {
	if err := game.CheckSizes(sizes, r.HeapCount); err != nil {
		return game.Position{}, err
	}
	p := game.Of(sizes...)
	if isAllowed, err := r.IsPosition(p); isAllowed || err != nil {
		return p, err
	}
	if r.AnyOrder && len(r.Only) > 1 {
		return p, fmt.Errorf("%v is not a position: in no order do these sizes meet every line that begins with only", p)
	}
	violated, _ := findViolated(r.Only, p, permutations[0], nil)
	return p, fmt.Errorf("%v is not a position, because of %s", p, violated.Name())
}

// Moves implements [game.Rules].
func (r *Rules) Moves(from game.Position) iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		if _, err := r.Position(from.Sizes()...); err == nil {
			_ = r.EachMove(from, nil, func(move Move) bool { return yield(move.To) })
		}
	}
}

// Counts implements [game.Rules].
func (r *Rules) Counts(p game.Position) bool {
	counted, _ := r.IsCounted(p)
	return counted
}

// LeastBound implements [game.Rules]. The bound limits each heap.
func (r *Rules) LeastBound(p game.Position) int64 { return p.Largest() }

// Compare implements [game.Rules].
func (r *Rules) Compare(p, q game.Position) int { return game.Lexicographic(p, q) }

// Within implements [game.Rules].
func (r *Rules) Within(bound int64) iter.Seq[game.Position] { return game.Cube(r, bound) }
