package board

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

// Stamps turns the log of upper pairs into the values that they take in one family.
//
// The k-th upper pair is (x, 2x + k). It takes bit 2x + k of U, bit x + k of D,
// and bit 3x/2 + k of the S that has x's parity. So within each set, the bits
// that eight columns take depend only on those columns' byte of the log, apart
// from a shift. That pattern of bits is the byte's stamp.
type Stamps [256]struct {
	bits   uint32
	length uint32 // how much further on the next eight columns begin
}

// StampsOf holds each family's stamps. T has none: an upper pair has 2a − b < 0.
var StampsOf = [Families]*Stamps{
	FamilyU: makeStamps(4, 0xff),
	FamilyD: makeStamps(2, 0xff),
	EvenS:   makeStamps(3, 0x55),
	OddS:    makeStamps(3, 0xaa),
}

// StampedBits is more than the bits that one word of the log can take or pass.
const StampedBits = 256

// makeStamps tabulates the bit halves·x/2 + k, for the chosen columns of a byte.
func makeStamps(halves, columns int) *Stamps {
	var table Stamps
	for uppers := range table {
		k := 0
		for x := range 8 {
			k += uppers >> x & 1
			table[uppers].bits |= uint32(uppers&columns>>x&1) << (halves*x/2 + k)
		}
		table[uppers].length = uint32(halves*4 + bits.OnesCount(uint(uppers)))
	}
	return &table
}

// Print stamps words of the log onto a page, starting at a bit, until it has
// passed the last bit or the log ends. It returns how many words it used, and
// where the next one goes.
func (s *Stamps) Print(log []uint64, page *bitset.Page, at, last int64) (words, next int64) {
	_, _ = page[0], s[0] // Check for nil once, outside the loop.
	for i, uppers := range log {
		if at > last {
			return int64(i), at
		}
		w, length := s.Of(uppers)
		page.Merge(at, w)
		at += length
		w, length = s.Of(uppers >> 16)
		page.Merge(at, w)
		at += length
		w, length = s.Of(uppers >> 32)
		page.Merge(at, w)
		at += length
		w, length = s.Of(uppers >> 48)
		page.Merge(at, w)
		at += length
	}
	return int64(len(log)), at
}

// Of returns the stamp of the 16 columns in the low bits of uppers.
func (s *Stamps) Of(uppers uint64) (w uint64, length int64) {
	first, second := &s[uint8(uppers)], &s[uint8(uppers>>8)]
	return uint64(first.bits) | uint64(second.bits)<<(first.length&63), int64(first.length + second.length)
}
