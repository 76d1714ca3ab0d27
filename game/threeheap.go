package game

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ThreeHeap is the game of Project Euler 488. Three heaps have different
// sizes. A move shrinks one heap, and the sizes must stay different.
type ThreeHeap struct{}

var (
	_ Reversible  = ThreeHeap{}
	_ MoveChecker = ThreeHeap{}
)

// Traits implements [Rules]. Brute force goes up to about 10^8 positions.
func (ThreeHeap) Traits() Traits {
	return Traits{Letters: "abc", AnyOrder: true, Sorted: true, BruteLimit: 1024}
}

// Position implements [Rules].
func (ThreeHeap) Position(sizes ...int64) (Position, error) {
	if err := CheckSizes(sizes, 3); err != nil {
		return Position{}, err
	}
	p := triple(sizes[0], sizes[1], sizes[2])
	if p.A == p.B || p.B == p.C {
		return Position{}, fmt.Errorf("two heaps are equal (%d), but all three must be different", p.B)
	}
	return p, nil
}

// Moves implements [Rules].
func (g ThreeHeap) Moves(from Position) iter.Seq[Position] { return g.resize(from, -1, SizeLimit) }

// Sources implements [Reversible].
func (g ThreeHeap) Sources(to Position, bound int64) iter.Seq[Position] {
	return g.resize(to, 1, min(bound, SizeLimit))
}

// resize yields the positions below the bound in which one heap has shrunk
// (for a step of −1) or grown (for a step of 1).
func (g ThreeHeap) resize(p Position, step, bound int64) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		if _, err := sorted(g, p); err != nil {
			return
		}
		heaps := [3]int64{p.A, p.B, p.C}
		for i, heap := range heaps {
			u, v := heaps[(i+1)%3], heaps[(i+2)%3]
			for size := heap + step; size >= 0 && max(size, u, v) < bound; size += step {
				if size != u && size != v && !yield(triple(size, u, v)) {
					return
				}
			}
		}
	}
}

// CheckMove implements [MoveChecker].
func (g ThreeHeap) CheckMove(from, to Position) error {
	from, to, err := sortedMove(g, from, to)
	if err != nil {
		return err
	}
	before, after := from.without(to), to.without(from)
	switch {
	case len(before) == 0:
		return errNoChange
	case len(before) > 1:
		return errors.New("a move changes only one heap")
	case after[0] > before[0]:
		return fmt.Errorf("a heap cannot grow from %d to %d", before[0], after[0])
	}
	return nil
}

// Counts implements [Rules]. The puzzle leaves out an empty heap.
func (ThreeHeap) Counts(p Position) bool { return p.A > 0 }

// LeastBound implements [Rules]. A bound covers the positions with c < bound.
func (ThreeHeap) LeastBound(p Position) int64 { return p.Largest() + 1 }

// Compare implements [Rules]. The order is by c, then b, then a.
func (ThreeHeap) Compare(p, q Position) int {
	return Lexicographic(Position{A: p.C, B: p.B, C: p.A}, Position{A: q.C, B: q.B, C: q.A})
}

// Within implements [Rules].
func (ThreeHeap) Within(bound int64) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for c := range bound {
			for b := range c {
				for a := range b {
					if !yield(Position{A: a, B: b, C: c}) {
						return
					}
				}
			}
		}
	}
}

// without returns the sizes of p that q lacks.
func (p Position) without(q Position) []int64 {
	return slices.DeleteFunc(p.Sizes(), func(size int64) bool { return slices.Contains(q.Sizes(), size) })
}

// triple returns the position with these heaps, in any order.
func triple(x, y, z int64) Position {
	middle := max(min(x, y), min(max(x, y), z))
	return Position{A: min(x, y, z), B: middle, C: max(x, y, z)}
}
