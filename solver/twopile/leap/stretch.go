package leap

import (
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
)

// A stretch is some consecutive columns that have been settled. It keeps no
// pairs, only the bits that later columns read.
type stretch struct {
	start, end *state
	// log has a bit for each column, which is set if it has an upper pair.
	log []uint64
	// lower has the bits that lower pairs take in U and in the halves of S, from
	// where the start's frontier puts each family to where the end's does. A pair
	// may take a bit past that. It is then ahead in the end state, and the next
	// stretch holds it.
	lower [board.Families][]uint64
	next  *stretch // the stretch that starts at the end, if it is known
	sums  *sums    // of the pairs before the start, once they are needed
}

// A sheet holds columns that have just been settled, until they are copied into a stretch.
type sheet struct {
	start board.Frontier // where they start on the sheet. Each family but T starts at a whole word.
	log   *bitset.Page
	lower *board.Lines // the values that lower pairs took
}

// newStretch copies a stretch from a sheet. It leaves out S, unless the stretch is in the base.
func (a *atlas) newStretch(start, end *state, from sheet) *stretch {
	s := &a.stretches.take(1)[0]
	s.start, s.end = start, end
	s.log = a.words.take((end.X - start.X) / 64)
	copy(s.log, from.log[from.start.X/64:])
	a.keep(s, from, board.FamilyU)
	if start.X <= a.base {
		a.keep(s, from, board.EvenS, board.OddS)
	}
	return s
}

// keep copies some families of a stretch from its sheet.
func (a *atlas) keep(s *stretch, from sheet, families ...int) {
	for _, family := range families {
		bits := s.end.First()[family] - s.start.First()[family]
		s.lower[family] = a.words.take((bits + 63) / 64)
		copy(s.lower[family], from.lower[family].Page(0)[from.start.First()[family]/64:])
	}
}

// prepare makes sure that a stretch holds a series. S would be nearly half of
// the memory, and only about a quarter of the stretches past the base are ever
// asked for it. So those are settled a second time.
func (a *atlas) prepare(s *stretch, wanted series) *stretch {
	if wanted == lowerS && s.lower[board.EvenS] == nil {
		a.settle(s.start, s.end.X-s.start.X)
		a.keep(s, a.scratch.sheet(), board.EvenS, board.OddS)
	}
	return s
}

// skipUppers passes the words of the log in which an upper series stays below
// v. It returns how many they are, and the place after them.
func (s *stretch) skipUppers(upper series, v int64) (words int64, after place) {
	k := s.start.uppers
	left := v - upper.at(s.start.place())
	for _, w := range s.log {
		uppers := bitset.Ones(w)
		left -= 64*upper.x + uppers*upper.k
		if left < 0 {
			break
		}
		k += uppers
		words++
	}
	return words, place{x: s.start.X + 64*words, k: k}
}

// upperColumns returns how many of the columns come before an upper series
// reaches v, and how many upper pairs there are up to there.
func (s *stretch) upperColumns(upper series, v int64) (columns, uppers int64) {
	words, at := s.skipUppers(upper, v)
	for rest := s.log[words]; rest != 0; rest &= rest - 1 {
		column := bitset.Lowest(rest)
		if upper.at(place{x: at.x + column, k: at.k + 1}) >= v {
			return 64*words + column, at.k
		}
		at.k++
	}
	return 64*words + 64, at.k
}

// countBits returns how many of the first n bits are set.
func countBits(words []uint64, n int64) (count int64) {
	for _, w := range words[:n/64] {
		count += bitset.Ones(w)
	}
	return count + bitset.Ones(lastBits(words, n))
}

// sumBits returns how many of the first n bits are set, and the sum of their indices.
func sumBits(words []uint64, n int64) (count, sum int64) {
	add := func(w uint64, first int64) {
		ones := bitset.Ones(w)
		count += ones
		sum += ones*first + bitset.IndexSum(w)
	}
	for i, w := range words[:n/64] {
		add(w, 64*int64(i))
	}
	add(lastBits(words, n), n&^63)
	return count, sum
}

// lastBits returns those of the first n bits that do not fill a word.
func lastBits(words []uint64, n int64) uint64 {
	if n%64 == 0 {
		return 0
	}
	return words[n/64] & (1<<(n%64) - 1)
}
