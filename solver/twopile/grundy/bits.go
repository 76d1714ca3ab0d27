package grundy

import (
	"coldmap/game"
	"coldmap/solver/internal/bitset"
)

const (
	// usedWords is how many words hold a bit for each pile.
	usedWords = MaxSide/64 + 1
	// setWords is the next power of two. Taking an index modulo that changes
	// nothing, and spares the compiler a bounds check.
	setWords = 128
)

// A cellSet holds a bit for each y of a column.
type cellSet [setWords]uint64

func (s *cellSet) word(i uint) uint64 { return s[i%setWords] }

func (s *cellSet) bits() bitset.Slice { return s[:] }

// A window shows the lines of a family from one column: the line through the
// cell y is bit shift + y of the words.
type window struct {
	words *[setWords + 1]uint64
	shift uint
}

// word returns the bits of the 64 cells from y = 64·i.
func (w window) word(i uint) uint64 {
	i %= setWords
	return bitset.FunnelShift(w.words[i], w.words[i+1], w.shift)
}

func (w window) add(y uint) { bitset.Slice(w.words[:]).Add(int(w.shift + y)) }

// newFamily returns a bit for each line along v, and each column's window on
// them. Two cells are on one line when they have the same x mod P, and the same
// y − Q·⌊x/P⌋.
func newFamily(v game.Vector, side int) (lines []uint64, windows []window) {
	p, q := int(v.P), int(v.Q)
	drop := q * (side / p) // Adding it keeps y − Q·⌊x/P⌋ from being negative.
	perRemainder := drop + side
	lines = make([]uint64, p*perRemainder/64+setWords+1)
	for x := range side {
		start := x%p*perRemainder + drop - q*(x/p)
		windows = append(windows, window{(*[setWords + 1]uint64)(lines[start/64:]), uint(start % 64)})
	}
	return lines, windows
}
