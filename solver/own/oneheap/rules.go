package oneheap

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
)

// Rules is the [game.Rules] of positions with 1 to [game.MaxHeapCount] heaps. A size of 0 is no heap.
// Get one from [Solver.Rules]. With a proved pattern it answers quickly for heaps of any size.
type Rules struct{ solver *Solver }

var (
	_ game.Rules       = Rules{}
	_ game.MoveChecker = Rules{}
	_ game.EndChecker  = Rules{}
)

// Traits implements [game.Rules].
func (r Rules) Traits() game.Traits {
	return game.Traits{Letters: "x", Disjunctive: true, Misere: r.solver.rules.Misere, BruteLimit: getBruteLimit(r.solver.rules)}
}

// Position implements [game.Rules].
func (r Rules) Position(sizes ...int64) (game.Position, error) {
	rules := r.solver.rules
	p, err := game.NewPosition(sizes...)
	if err == nil {
		err = game.CheckSizes(sizes, len(sizes))
	}
	if err != nil {
		return game.Position{}, err
	}
	if rules.Misere && len(sizes) > 1 {
		return p, errors.New("misère play is solved for one heap only: the Sprague–Grundy theorem does not hold there for several")
	}
	for _, size := range sizes {
		if size > 0 || len(sizes) == 1 && !HasSplit(rules) {
			if _, err := rules.Position(size); err != nil {
				return p, err
			}
		}
	}
	return p, nil
}

// Moves implements [game.Rules]. It omits the splits that would leave too many heaps.
func (r Rules) Moves(from game.Position) iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		sizes, isDone := from.Sizes(), false
		for index := 0; index < len(sizes) && !isDone; index++ {
			_ = r.solver.EachOption(sizes[index], nil, func(option Option) bool {
				left, err := option.Apply(sizes, index)
				isDone = err == nil && !yield(game.Of(left...))
				return !isDone
			})
		}
	}
}

// IsEnd implements [game.EndChecker].
func (r Rules) IsEnd(p game.Position) bool {
	hasMove := false
	for _, size := range p.Sizes() {
		_ = r.solver.EachOption(size, nil, func(Option) bool {
			hasMove = true
			return false
		})
	}
	return !hasMove
}

// CheckMove implements [game.MoveChecker].
func (r Rules) CheckMove(from, to game.Position) error { return r.solver.CheckMove(from, to, nil) }

// Counts implements [game.Rules]. Every heap must be counted.
func (r Rules) Counts(p game.Position) bool {
	return !slices.ContainsFunc(p.Sizes(), func(size int64) bool {
		isPosition, _ := r.solver.rules.IsPosition(game.Of(size))
		return !isPosition || !r.solver.rules.Counts(game.Of(size))
	})
}

// LeastBound implements [game.Rules].
func (Rules) LeastBound(p game.Position) int64 { return p.Largest() }

// Compare implements [game.Rules], for single heaps.
func (Rules) Compare(p, q game.Position) int { return game.Lexicographic(p, q) }

// Within implements [game.Rules]. It yields single heaps.
func (r Rules) Within(bound int64) iter.Seq[game.Position] { return r.solver.rules.Within(bound) }

// An Option is what a move leaves of one heap: two heaps, or one with Smaller = 0, or none.
type Option struct{ Smaller, Larger int64 }

func newOption(a, b int64) Option { return Option{min(a, b), max(a, b)} }

// Sizes returns the option's heaps in ascending order, or a single 0 if it has none.
func (o Option) Sizes() []int64 {
	if o.Smaller == 0 {
		return []int64{o.Larger}
	}
	return []int64{o.Smaller, o.Larger}
}

// Apply returns some sizes with the heap at an index replaced by the option. If that leaves too many, it drops an empty heap.
func (o Option) Apply(sizes []int64, index int) ([]int64, error) {
	left := slices.Concat(sizes[:index], o.Sizes(), sizes[index+1:])
	if len(left) <= game.MaxHeapCount {
		return left, nil
	}
	if empty := slices.Index(left, 0); empty >= 0 {
		return slices.Delete(left, empty, empty+1), nil
	}
	return nil, fmt.Errorf("%w, and that split would leave %d", game.ErrTooManyHeaps, len(left))
}

// Describe says what the move does to a heap, as in "take 2 from 9 and split the rest into 3 and 4".
func (o Option) Describe(size int64) string {
	heap, removed := spell.Grouped(size), size-o.Smaller-o.Larger
	parts := " into " + spell.Grouped(o.Smaller) + " and " + spell.Grouped(o.Larger)
	switch {
	case o.Smaller == 0:
		return "take " + spell.Grouped(removed) + " from " + heap
	case removed == 0:
		return "split " + heap + parts
	}
	return "take " + spell.Grouped(removed) + " from " + heap + " and split the rest" + parts
}

// DiffHeaps returns the heap that a move changes and what it leaves of it. It ignores order and empty heaps.
func DiffHeaps(from, to []int64) (size int64, option Option, err error) {
	var removed []int64
	added := slices.DeleteFunc(slices.Clone(to), func(size int64) bool { return size == 0 })
	for _, size := range from {
		if i := slices.Index(added, size); i >= 0 {
			added = slices.Delete(added, i, i+1)
		} else if size > 0 {
			removed = append(removed, size)
		}
	}
	switch {
	case len(removed) == 0 && len(added) == 0:
		return 0, option, errors.New("a move must change a heap")
	case len(removed) == 0:
		return 0, option, errors.New("a move cannot add stones")
	case len(removed) > 1:
		return 0, option, errors.New("a move changes only one heap")
	case len(added) > 2:
		return 0, option, errors.New("a move leaves at most two heaps in place of one")
	}
	added = append(added, 0, 0)
	if size, option = removed[0], newOption(added[0], added[1]); option.Larger > size-option.Smaller {
		return 0, option, errors.New("a move cannot add stones")
	}
	return size, option, nil
}
