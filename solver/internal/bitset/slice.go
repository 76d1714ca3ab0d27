package bitset

// A Slice is a set of fixed capacity. It holds bit i in its word i / 64.
type Slice []uint64

// NewSlice returns an empty set with room for at least bitCount bits.
func NewSlice(bitCount int) Slice { return make(Slice, (bitCount+63)/64) }

// Has reports whether bit i is set.
func (s Slice) Has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

// Add sets bit i.
func (s Slice) Add(i int) { s[i>>6] |= 1 << (i & 63) }

// Remove clears bit i.
func (s Slice) Remove(i int) { s[i>>6] &^= 1 << (i & 63) }

// AddRange sets the bits from first to last, where first ≤ last.
func (s Slice) AddRange(first, last int) {
	words, mask := s[first>>6:last>>6+1], MaskFrom(first&63)
	for i := range len(words) - 1 {
		words[i] |= mask
		mask = FullWord
	}
	words[len(words)-1] |= mask &^ MaskFrom(last&63+1)
}

// Window returns the 64 bits from i upward. Those outside the slice are 0, so i may be negative.
func (s Slice) Window(i int) uint64 {
	var low, high uint64
	if w := uint(i >> 6); w < uint(len(s)) {
		low = s[w]
	}
	if w := uint(i>>6 + 1); w < uint(len(s)) {
		high = s[w]
	}
	return FunnelShift(low, high, uint(i))
}

// Merge sets the bits of word, from i upward. Those outside the slice are dropped.
func (s Slice) Merge(i int, word uint64) {
	if w := uint(i >> 6); w < uint(len(s)) {
		s[w] |= word << (i & 63)
	}
	if w := uint(i>>6 + 1); w < uint(len(s)) {
		s[w] |= word >> 1 >> (^i & 63)
	}
}
