package lines

import (
	"math/bits"

	"coldmap/game"
	"coldmap/solver/internal/bitset"
)

const (
	// patience is how many windows a search tries one by one before it starts to sieve.
	patience = 24
	// A strip is the words that are sieved together. It grows as the search goes on.
	shortestStrip = 2 * patience
	longestStrip  = 512
	// longSpan is the least number of cells that are quicker to skip than to sieve.
	longSpan = 16 * 64
	// Families are merged into the whole strip until about this many of a word's cells are free.
	fewFree = 1.0 / 16
)

// A sieve crosses a strip of a column in which free cells are rare. It merges the few
// fullest families into the whole strip, in a loop that is several times quicker than
// reading windows. The other families are asked only about the words that are left.
type sieve struct {
	taken  [longestStrip]uint64
	ranked [2 * game.MaxVectors]ranking
	store  *store
}

type ranking struct {
	family *family
	free   int64 // of the 64 cells at the start of the strip
}

// cross sieves so many words of the current column, from y upward. It returns the
// start of the first that has a free cell, or else the end of the strip.
func (s *sieve) cross(families []*family, y, words int64) int64 {
	ranked := s.rank(families, y)
	s.store.effort += windowTime * int64(len(ranked))
	taken := s.taken[:words]
	clear(taken)
	for free := 64.0; len(ranked) > 0 && free > fewFree; ranked = ranked[1:] {
		ranked[0].family.mergeInto(taken, y)
		free *= float64(ranked[0].free+1) / 64
		s.store.effort += wordTime * words
	}
	for i, word := range taken {
		if ^word == 0 {
			continue
		}
		start := y + 64*int64(i)
		for j := 0; j < len(ranked) && ^word != 0; j++ {
			word |= ranked[j].family.window(start)
			s.store.effort += windowTime
		}
		if ^word != 0 {
			return start
		}
	}
	return y + 64*words
}

// rank sorts the families by how many cells they leave free near y.
func (s *sieve) rank(families []*family, y int64) []ranking {
	ranked := s.ranked[:len(families)]
	for i, f := range families {
		r := ranking{family: f, free: 63} // A shallow family is never among the fullest, so it is not read.
		if f.Q >= f.P {
			r.free = bitset.Ones(^f.window(y))
		}
		// With so few to sort, insertion in place is much quicker than a call of the library.
		for ; i > 0 && ranked[i-1].free > r.free; i-- {
			ranked[i] = ranked[i-1]
		}
		ranked[i] = r
	}
	return ranked
}

// mergeInto ORs the family's windows, from the cell y upward, into consecutive words.
func (f *family) mergeInto(taken []uint64, y int64) {
	for len(taken) > 0 {
		line := y + f.shift
		f.open(line)
		// The window that starts in the last word of a row ends in the next page.
		n := min(int64(len(taken)), (f.firstLine+f.rowLength-1-line)>>6)
		if n == 0 {
			taken[0] |= f.window(y)
			n = 1
		} else {
			mergeShifted(taken[:n], f.page[(f.rowStart+line-f.firstLine)>>6:], line&63)
		}
		taken = taken[n:]
		y += 64 * n
	}
}

// mergeShifted ORs the bits of from, less its lowest shift bits, into to. It needs
// one more word of from than to has.
//
// This loop is half of the time of the slowest games. Each word is rotated once, which
// puts its high bits in place for one word of to, and its low bits for the word before.
//
//go:noinline
func mergeShifted(to, from []uint64, shift int64) {
	low := ^uint64(0) >> (shift & 63)
	rotate := func(word uint64) uint64 { return bits.RotateLeft64(word, -int(shift)) }
	join := func(first, second uint64) uint64 { return second ^ (first^second)&low }

	w0 := rotate(from[0])
	from = from[1:][:len(to)]
	i := 0
	for ; i < len(to)-7; i += 8 {
		t, f := (*[8]uint64)(to[i:i+8]), (*[8]uint64)(from[i:i+8])
		w1, w2, w3, w4 := rotate(f[0]), rotate(f[1]), rotate(f[2]), rotate(f[3])
		t[0] |= join(w0, w1)
		t[1] |= join(w1, w2)
		t[2] |= join(w2, w3)
		t[3] |= join(w3, w4)
		w5, w6, w7, w8 := rotate(f[4]), rotate(f[5]), rotate(f[6]), rotate(f[7])
		t[4] |= join(w4, w5)
		t[5] |= join(w5, w6)
		t[6] |= join(w6, w7)
		t[7] |= join(w7, w8)
		w0 = w8
	}
	for ; i < len(to); i++ {
		w1 := rotate(from[i])
		to[i] |= join(w0, w1)
		w0 = w1
	}
}
