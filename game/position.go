package game

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"unique"

	"coldmap/game/spell"
)

// SizeLimit is the least size that is too large for a heap or a pile.
const SizeLimit = 1 << 62

// MaxHeapCount is the maximum number of heaps in a position.
const MaxHeapCount = 64

// A Position holds the sizes of 1 to [MaxHeapCount] heaps, and is comparable. Any heap may be
// empty, and the sizes are in ascending order only if the game is [Traits.Sorted].
// Create one with [Rules.Position], or without checking the rules with [NewPosition] or [Of].
//
// A Position contains a pointer. To keep millions without work for the garbage collector, store their sizes.
type Position struct {
	// A, B and C are the first three sizes. Those beyond the heap count are 0.
	A, B, C int64
	// tail is zero for two heaps and for three with C != 0, so the built-in games' loops never touch it.
	tail unique.Handle[tail]
}

// A tail holds what A, B and C do not say. It is interned, so that equal positions have equal handles.
type tail struct {
	heapCount int
	sizes     string // each size after the third, in eight bytes
	// sum and largest summarize those sizes, so that Position.Sum and Position.Largest can be inlined.
	sum, largest int64
}

var oneHeapTail, threeHeapTail = newTail(1, nil), newTail(3, nil)

func newTail(heapCount int, sizes []int64) unique.Handle[tail] {
	t := tail{heapCount: heapCount}
	var encoded []byte
	for _, size := range sizes {
		encoded = binary.LittleEndian.AppendUint64(encoded, uint64(size))
		t.sum += size
		t.largest = max(t.largest, size)
	}
	t.sizes = string(encoded)
	return unique.Make(t)
}

// NewPosition returns the position with these sizes, in this order. There must be 1 to [MaxHeapCount] of them.
func NewPosition(sizes ...int64) (Position, error) {
	if err := checkHeapCount(len(sizes)); err != nil {
		return Position{}, err
	}
	return Of(sizes...), nil
}

func checkHeapCount(heapCount int) error {
	if heapCount < 1 || heapCount > MaxHeapCount {
		return fmt.Errorf("a position has 1 to %d heaps, not %d", MaxHeapCount, heapCount)
	}
	return nil
}

// Of is like [NewPosition], but panics if the number of sizes is out of range.
func Of(sizes ...int64) Position {
	switch len(sizes) {
	case 1:
		return Position{A: sizes[0], tail: oneHeapTail}
	case 2:
		return Position{A: sizes[0], B: sizes[1]}
	case 3:
		if sizes[2] == 0 {
			return Position{A: sizes[0], B: sizes[1], tail: threeHeapTail}
		}
		return Position{A: sizes[0], B: sizes[1], C: sizes[2]}
	}
	if err := checkHeapCount(len(sizes)); err != nil {
		panic(err)
	}
	return Position{A: sizes[0], B: sizes[1], C: sizes[2], tail: newTail(len(sizes), sizes[3:])}
}

// HeapCount returns the number of heaps.
func (p Position) HeapCount() int {
	switch {
	case p.hasTail():
		return p.tail.Value().heapCount
	case p.C != 0:
		return 3
	}
	return 2
}

func (p Position) hasTail() bool { return p.tail != unique.Handle[tail]{} }

// Sizes returns the size of each heap. It is inlined, so up to three sizes need no allocation.
func (p Position) Sizes() []int64 { return p.appendSizes(make([]int64, 0, 3)) }

// appendSizes is not inlined, since Sizes would then exceed the inlining budget.
//
//go:noinline
func (p Position) appendSizes(sizes []int64) []int64 {
	sizes = append(sizes, p.A, p.B, p.C)
	heapCount := p.HeapCount()
	for i := range heapCount - 3 {
		sizes = append(sizes, int64(binary.LittleEndian.Uint64([]byte(p.tail.Value().sizes[8*i:][:8]))))
	}
	return sizes[:heapCount]
}

// Sum returns the total number of stones. With more than two heaps near [SizeLimit], it can overflow.
func (p Position) Sum() int64 {
	if p.hasTail() {
		return p.A + p.B + p.C + p.tail.Value().sum
	}
	return p.A + p.B + p.C
}

// Largest returns the size of the largest heap.
func (p Position) Largest() int64 {
	if p.hasTail() {
		return max(p.A, p.B, p.C, p.tail.Value().largest)
	}
	return max(p.A, p.B, p.C)
}

// Join writes the sizes with sep between them.
func (p Position) Join(sep string) string { return spell.Joined(p.Sizes(), sep) }

// String writes the position as in "(1, 3, 5)".
func (p Position) String() string { return "(" + p.Join(", ") + ")" }

// Lexicographic orders positions by their first heap, then their second, and so on. A prefix comes first.
func Lexicographic(p, q Position) int {
	switch {
	case p.A != q.A:
		return cmp.Compare(p.A, q.A)
	case p.B != q.B:
		return cmp.Compare(p.B, q.B)
	case p.C != q.C || p.tail == q.tail:
		return cmp.Compare(p.C, q.C)
	}
	return slices.Compare(p.Sizes(), q.Sizes())
}

// CheckSizes says why some sizes cannot be those of so many heaps, or returns nil.
func CheckSizes(sizes []int64, heaps int) error {
	if len(sizes) != heaps {
		return fmt.Errorf("a position in this game has %d sizes, not %d", heaps, len(sizes))
	}
	for _, size := range sizes {
		if !isSize(size) {
			return fmt.Errorf("the size %d is not between 0 and the limit, 2^62 − 1", size)
		}
	}
	return nil
}

func isSize(size int64) bool { return 0 <= size && size < SizeLimit }

// sorted returns p with its sizes in rising order, if it is a position of a built-in game.
func sorted(rules Rules, p Position) (Position, error) { return rules.Position(p.Sizes()...) }

// sortedMove is like sorted for both ends of a move.
func sortedMove(rules Rules, from, to Position) (Position, Position, error) {
	from, err := sorted(rules, from)
	if err != nil {
		return from, to, err
	}
	to, err = sorted(rules, to)
	return from, to, err
}

// ErrTooManyHeaps is wrapped by the error for a move that would leave more than [MaxHeapCount] heaps.
var ErrTooManyHeaps = fmt.Errorf("a position can have at most %d heaps", MaxHeapCount)
