package bitset

import "math/bits"

// FullWord has every bit set.
const FullWord = ^uint64(0)

// MaskFrom returns the word whose bits are set from first upward. The index may be below 0 or above 63.
func MaskFrom(first int) uint64 { return FullWord << uint(max(first, 0)) }

// MaskBetween returns the word whose bits are set from first to last. Either may be below 0 or above 63.
func MaskBetween(first, last int) uint64 { return MaskFrom(first) &^ MaskFrom(last+1) }

// FunnelShift returns the 64 bits from shift mod 64 upward of the 128-bit number high:low.
func FunnelShift(low, high uint64, shift uint) uint64 {
	// The high word moves up by 64 − shift in two steps, so that neither step can be 64.
	return low>>(shift&63) | high<<1<<(^shift&63)
}

// Transpose exchanges bit j of word i with bit i of word j, by swapping ever smaller off-diagonal blocks.
func Transpose(matrix *[64]uint64) {
	mask := uint64(1)<<32 - 1
	for size := uint(32); size > 0; size, mask = size/2, mask^mask<<(size/2) {
		for i := uint(0); i < 64; i = (i + size + 1) &^ size {
			low, high := &matrix[i], &matrix[(i+size)&63]
			difference := (*low>>(size&63) ^ *high) & mask
			*low ^= difference << (size & 63)
			*high ^= difference
		}
	}
}

// Lowest returns the index of the lowest set bit, or 64 if there is none.
func Lowest(w uint64) int64 { return int64(bits.TrailingZeros64(w)) }

// Ones returns the number of set bits.
func Ones(w uint64) int64 { return int64(bits.OnesCount64(w)) }

// IndexSum returns the sum of the indices of the set bits. Each mask picks the
// indices that have one binary digit set.
func IndexSum(w uint64) int64 {
	return Ones(w&0xaaaaaaaaaaaaaaaa) + Ones(w&0xcccccccccccccccc)<<1 + Ones(w&0xf0f0f0f0f0f0f0f0)<<2 +
		Ones(w&0xff00ff00ff00ff00)<<3 + Ones(w&0xffff0000ffff0000)<<4 + Ones(w>>32)<<5
}

// Interleave moves bit i of even to bit 2i, and bit i of odd to bit 2i + 1, for i < 32.
func Interleave(even, odd uint64) uint64 { return spread(uint32(even)) | spread(uint32(odd))<<1 }

// spread moves bit i to bit 2i.
func spread(half uint32) uint64 {
	w := uint64(half)
	w = (w | w<<16) & 0x0000ffff0000ffff
	w = (w | w<<8) & 0x00ff00ff00ff00ff
	w = (w | w<<4) & 0x0f0f0f0f0f0f0f0f
	w = (w | w<<2) & 0x3333333333333333
	return (w | w<<1) & 0x5555555555555555
}
