// This file implements the sparse-space method for moves that split a heap, whose plain cost is quadratic.
//
// In most such games there is a mask under which nearly every Grundy value has odd parity. Those values are common,
// and the others are rare. A common value is the xor of a rare one and a common one, so the splits with a rare part
// give every common option. Let c be the least common value that is then missing. The other splits give only rare
// values, and they need trying only until every rare value below c is marked. The result is exact for any mask.
//
// If the stones that the splits remove have one parity, the parity of a heap's size behaves as one more bit of its value.

package oneheap

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// maxMaskBits limits the values for which a mask is sought.
	maxMaskBits = 16
	// splitsPerCheck is the number of splits that are marked between two checks of whether the mex is decided.
	splitsPerCheck = 256
)

// A sparseSpace holds a mask, and the heaps whose values are rare under it.
type sparseSpace struct {
	mask     uint32   // of the bits of getKey; 0 if no mask makes enough values common
	removed  int      // the number of stones that some split removes
	sizes    []int32  // of the rare heaps, in ascending order
	values   []uint32 // of the same heaps
	chosenAt int      // the length of the table when the mask was chosen
}

// getKey appends a parity bit to a heap's value. A heap's key is the xor of its parts' keys, for a split that removes s.removed.
func (s *sparseSpace) getKey(size int, value uint32) uint32 {
	return value<<1 | uint32(size+s.removed)&1
}

// chooseMask picks the mask with the fewest rare heaps, each time the table has doubled. splits are those of the last heap.
func (s *sparseSpace) chooseMask(values []uint32, maxValue uint32, splits []progression) {
	if len(values) <= 2*s.chosenAt {
		return
	}
	*s = sparseSpace{chosenAt: len(values)}
	if bits.Len32(maxValue) > maxMaskBits {
		return
	}
	if len(splits) > 0 {
		s.removed = len(values) - 1 - int(splits[0].first+splits[0].second)
	}
	// After the transform, each mask's entry is its number of rare heaps less its number of common ones.
	balances := make([]int32, 2<<bits.Len32(maxValue))
	for size, value := range values {
		if value != NoValue {
			balances[s.getKey(size, value)]++
		}
	}
	transform(balances, func(a, b *int32) { *a, *b = *a+*b, *a-*b })
	best := -balances[0] / 2 // With more than a quarter rare, trying every split is about as quick.
	for mask, balance := range balances {
		if balance < best && s.isAdditive(uint32(mask), len(values)-1, splits) {
			best, s.mask = balance, uint32(mask)
		}
	}
	for size, value := range values {
		if value != NoValue {
			s.add(size, value)
		}
	}
}

// isAdditive reports whether, under a mask, the key of each of a heap's splits is the xor of its parts' keys.
func (s *sparseSpace) isAdditive(mask uint32, size int, splits []progression) bool {
	return mask&1 == 0 || !slices.ContainsFunc(splits, func(p progression) bool { return (size+s.removed+int(p.first+p.second))&1 != 0 })
}

func (s *sparseSpace) isRare(size int, value uint32) bool {
	return !hasOddParity(s.getKey(size, value) & s.mask)
}

func (s *sparseSpace) add(size int, value uint32) {
	if s.mask != 0 && s.isRare(size, value) {
		s.sizes, s.values = append(s.sizes, int32(size)), append(s.values, value)
	}
}

// addSplits adds a progression of splits, and returns the work done. It leaves those with a constant total for markSplits.
func (b *builder) addSplits(moves progression) (work int) {
	if moves.firstStep != 1 || moves.secondStep != -1 {
		for i := range moves.count {
			b.mark(b.getSplitValue(moves.first+i*moves.firstStep, moves.second+i*moves.secondStep))
		}
		return int(moves.count)
	}
	total, low, high := moves.first+moves.second, moves.first, moves.first+moves.count-1
	if low == 0 || high == total {
		b.mark(b.getSplitValue(0, total))
	}
	// Name each split by its smaller part. Those that the progression gives in both orders then coincide.
	low, high = max(min(low, total-high), 1), min(high, total-low, total/2)
	if low <= high {
		b.splits = append(b.splits, progression{low, 1, total - low, -1, high - low + 1})
	}
	return 0
}

// markSplits marks enough values of the pending splits to decide the mex. It returns the number of splits tried.
func (b *builder) markSplits() (tried int) {
	if len(b.splits) == 0 {
		return 0
	}
	b.extendNarrow()
	size, isSparse := len(b.values), b.sparse.mask != 0 && len(b.windows) == 0 && b.sparse.isAdditive(b.sparse.mask, len(b.values), b.splits)
	if isSparse {
		for _, moves := range b.splits {
			total := moves.first + moves.second
			tried += b.markRareSplits(total, moves.first, moves.count) + b.markRareSplits(total, moves.second-moves.count+1, moves.count)
		}
	}
	mex := 0
	for _, moves := range b.splits {
		for start := int64(0); start < moves.count; start += splitsPerCheck {
			if isSparse {
				if mex = b.findUnmarked(mex); !b.sparse.isRare(size, uint32(mex)) {
					return tried + mex
				}
			}
			count := int(min(splitsPerCheck, moves.count-start))
			b.markPairs(int(moves.first+start), int(moves.second-start), count)
			tried += count
		}
	}
	return tried + mex
}

// extendNarrow brings the narrow copies of the table up to date, or drops them once a value is too large.
//
// For NoValue they hold 0x8000 and 0xc000. The xor of an entry of each is then a true option, or above any mex.
func (b *builder) extendNarrow() {
	if b.maxValue > math.MaxUint16 || b.rules.Only != nil && b.maxValue >= 0x2000 {
		b.narrow = [2][]uint16{}
		return
	}
	for i, noValue := range [...]uint32{0x8000, 0xc000} {
		b.narrow[i] = reserve(b.narrow[i], len(b.values))
		for _, value := range b.values[len(b.narrow[i]):] {
			b.narrow[i] = append(b.narrow[i], uint16(value|value/NoValue*noValue))
		}
	}
}

// markRareSplits marks the splits of a total that have a rare part among count sizes from first. It returns their number.
func (b *builder) markRareSplits(total, first, count int64) int {
	start, _ := slices.BinarySearch(b.sparse.sizes, int32(first))
	end, _ := slices.BinarySearch(b.sparse.sizes, int32(first+count))
	sizes, rareValues := b.sparse.sizes[start:end], b.sparse.values[start:end]
	values, seen, stamp, t := b.narrow[0], (*[1 << 16]uint16)(b.seen), b.stamp, int(total)
	i := 0
	for ; values != nil && i+groupSize <= len(sizes); i += groupSize {
		s, r := (*[groupSize]int32)(sizes[i:]), (*[groupSize]uint32)(rareValues[i:])
		seen[uint16(r[0])^values[t-int(s[0])]], seen[uint16(r[1])^values[t-int(s[1])]] = stamp, stamp
		seen[uint16(r[2])^values[t-int(s[2])]], seen[uint16(r[3])^values[t-int(s[3])]] = stamp, stamp
		seen[uint16(r[4])^values[t-int(s[4])]], seen[uint16(r[5])^values[t-int(s[5])]] = stamp, stamp
		seen[uint16(r[6])^values[t-int(s[6])]], seen[uint16(r[7])^values[t-int(s[7])]] = stamp, stamp
	}
	for ; i < len(sizes); i++ {
		b.mark(rareValues[i] ^ b.values[t-int(sizes[i])])
	}
	return len(sizes)
}

// markPairs marks the splits into first + i and second − i, for i below count. A game with splits spends most of its time here.
func (b *builder) markPairs(first, second, count int) {
	smaller, larger, seen, stamp := b.narrow[0], b.narrow[1], (*[1 << 16]uint16)(b.seen), b.stamp
	i := 0
	for ; smaller != nil && i+16 <= count; i += 16 {
		s, l := (*[16]uint16)(smaller[first+i:]), (*[16]uint16)(larger[second-i-15:])
		seen[s[0]^l[15]], seen[s[1]^l[14]], seen[s[2]^l[13]], seen[s[3]^l[12]] = stamp, stamp, stamp, stamp
		seen[s[4]^l[11]], seen[s[5]^l[10]], seen[s[6]^l[9]], seen[s[7]^l[8]] = stamp, stamp, stamp, stamp
		seen[s[8]^l[7]], seen[s[9]^l[6]], seen[s[10]^l[5]], seen[s[11]^l[4]] = stamp, stamp, stamp, stamp
		seen[s[12]^l[3]], seen[s[13]^l[2]], seen[s[14]^l[1]], seen[s[15]^l[0]] = stamp, stamp, stamp, stamp
	}
	for ; i < count; i++ {
		b.mark(xorValues(b.values[first+i], b.values[second-i]))
	}
}
