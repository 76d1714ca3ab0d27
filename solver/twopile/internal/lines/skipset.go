package lines

import "coldmap/solver/internal/bitset"

// A skipset is a set of natural numbers that finds its next gap quickly, however
// far off that is: a second skipset, 64 times smaller, marks the words that are full.
type skipset struct {
	words     []uint64
	fullWords *skipset
}

func (s *skipset) add(i int64) {
	n := i >> 6
	if n >= int64(len(s.words)) {
		s.words = append(s.words, make([]uint64, n+1-int64(len(s.words)))...)
	}
	s.words[n] |= 1 << (i & 63)
	if ^s.words[n] != 0 {
		return
	}
	if s.fullWords == nil {
		s.fullWords = new(skipset)
	}
	s.fullWords.add(n)
}

func (s *skipset) word(n int64) uint64 {
	if n >= int64(len(s.words)) {
		return 0
	}
	return s.words[n]
}

// nextGap returns the least number from i upward that is not in the set.
func (s *skipset) nextGap(i int64) int64 {
	if gaps := ^s.word(i>>6) >> (i & 63); gaps != 0 {
		return i + bitset.Lowest(gaps)
	}
	n := i>>6 + 1
	if s.fullWords != nil {
		n = s.fullWords.nextGap(n)
	}
	return n<<6 + bitset.Lowest(^s.word(n))
}
