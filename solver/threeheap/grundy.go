package threeheap

import (
	"math/bits"

	"coldmap/game"
	"coldmap/solver"
)

// Grundy returns the Grundy value of three heaps, given in any order: the least
// natural number that is not the value of a position one move away. It returns
// false if the heaps are not a position.
//
// This is Welter's function. Of the three heaps, take the two whose xor has the
// most trailing zeros. The value is that xor less one, xored with the third heap.
func Grundy(x, y, z int64) (int64, bool) {
	if x == y || x == z || y == z || min(x, y, z) < 0 || max(x, y, z) >= game.SizeLimit {
		return 0, false
	}
	// Of the three xors, two always have equally many trailing zeros, and the third has more.
	xy := bits.TrailingZeros64(uint64(x ^ y))
	xz := bits.TrailingZeros64(uint64(x ^ z))
	switch {
	case xy > xz:
		return ((x ^ y) - 1) ^ z, true
	case xz > xy:
		return ((x ^ z) - 1) ^ y, true
	}
	return ((y ^ z) - 1) ^ x, true
}

// GrundyUpTo implements [solver.FastGame]. The formula holds for any heaps.
func (Solver) GrundyUpTo(game.Position, solver.Progress) (solver.GrundyValues, error) {
	return func(p game.Position) (int64, bool) { return Grundy(p.A, p.B, p.C) }, nil
}
