// This file counts the losing positions of K heaps from the distribution of one heap's Grundy values.
//
// A position loses if its values xor to 0. The mean of (−1)^popcount(χ & v) over all masks χ is 1 for v = 0
// and otherwise 0, and that sign is multiplicative under xor. So give each size the sign of its value under χ.
// The count of losing positions is then the mean, over χ, of a signed count of all positions, which has a closed
// form in the signed count of single heaps. A Walsh–Hadamard transform gives those for every χ at once.

package oneheap

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/bits"

	"coldmap/game/spell"
	"coldmap/solver"
)

// MaxTotalDigits is the maximum number of decimal digits in a total.
const MaxTotalDigits = 100_000

// maxTransformBits caps the length of one transform. Longer ones are computed in blocks, to bound the memory.
const maxTransformBits = 20

// A weight is the count and the sum of some sizes, each of which may have a sign.
type weight struct{ count, sum big.Int }

func (w *weight) add(other *weight) {
	w.count.Add(&w.count, &other.count)
	w.sum.Add(&w.sum, &other.sum)
}

// A distribution gives the weight of the counted sizes that have each Grundy value.
type distribution interface {
	// getWeights returns the weight of all the sizes, and of those with the value 0.
	getWeights() (all, losing *weight)
	// getSpectrum yields the signed weight under each mask. A weight is valid until the next is yielded.
	getSpectrum() iter.Seq[*weight]
}

// A heapChoice says which positions a sum covers.
type heapChoice struct {
	heapCount   int64
	isUnordered bool
}

// computeTotal returns the totals of the positions whose heaps are drawn from a distribution.
func (c heapChoice) computeTotal(sizes distribution, meter *meter) (solver.Total, error) {
	all, losing := sizes.getWeights()
	if c.estimateDigits(&all.count) > MaxTotalDigits+1 {
		return solver.Total{}, c.newDigitsError()
	}
	positions := c.weighPositions(all, all, big.NewInt(1))
	if c.heapCount > 1 {
		var err error
		if losing, err = c.weighLosing(sizes, all, meter); err != nil {
			return solver.Total{}, err
		}
	}
	total := solver.Total{Count: &losing.count, Sum: &losing.sum, Winning: new(big.Int).Sub(&positions.count, &losing.count)}
	if isTooLong(total.Count) || isTooLong(total.Sum) || isTooLong(total.Winning) {
		return solver.Total{}, c.newDigitsError()
	}
	return total, nil
}

// weighLosing returns the mean over the masks of the signed weight of all positions.
func (c heapChoice) weighLosing(sizes distribution, all *weight, meter *meter) (*weight, error) {
	// The signed sum of the positions is linear in that of the sizes, so masks with equal counts share one term.
	type term struct {
		weight
		maskCount int64
	}
	terms := map[string]*term{}
	var key []byte
	maskCount := int64(0)
	for signed := range sizes.getSpectrum() {
		key = append(key[:0], byte(signed.count.Sign()))
		for _, word := range signed.count.Bits() {
			key = binary.AppendUvarint(key, uint64(word))
		}
		t := terms[string(key)]
		if t == nil {
			t = new(term)
			t.count.Set(&signed.count)
			terms[string(key)] = t
		}
		t.sum.Add(&t.sum, &signed.sum)
		t.maskCount++
		maskCount++
		if err := meter.addWork(50); err != nil {
			return nil, err
		}
	}
	losing := new(weight)
	for _, t := range terms {
		positions := c.weighPositions(&t.weight, all, big.NewInt(t.maskCount))
		losing.add(positions)
		if err := meter.addWork(int(c.heapCount) * (10 + len(positions.count.Bits()))); err != nil {
			return nil, err
		}
	}
	losing.count.Quo(&losing.count, big.NewInt(maskCount))
	losing.sum.Quo(&losing.sum, big.NewInt(maskCount))
	return losing, nil
}

// weighPositions returns the signed weight of all positions, added up over maskCount masks.
// Each of those masks has the signed count in signed, whose sum is that of them all.
func (c heapChoice) weighPositions(signed, all *weight, maskCount *big.Int) *weight {
	w := new(weight)
	if !c.isUnordered {
		otherHeaps := new(big.Int).Exp(&signed.count, big.NewInt(c.heapCount-1), nil)
		w.count.Mul(otherHeaps, &signed.count).Mul(&w.count, maskCount)
		w.sum.Mul(otherHeaps, &signed.sum).Mul(&w.sum, big.NewInt(c.heapCount))
		return w
	}
	// f(k) is the signed count of the multisets of k sizes. Those of K sizes with at least j copies of one size
	// have the signed count f(K − j), times that size's sign if j is odd.
	var byParity [2]big.Int // the sums of f(K − j) over even and over odd j, from 1 to K
	var factor, product big.Int
	previous, current := new(big.Int), big.NewInt(1)
	for k := range c.heapCount {
		partial := &byParity[(c.heapCount-k)%2]
		partial.Add(partial, current)
		product.Mul(previous, factor.Add(&all.count, factor.SetInt64(k-1)))
		product.Add(&product, previous.Mul(current, &signed.count))
		previous, current = current, previous.Quo(&product, factor.SetInt64(k+1))
	}
	w.count.Mul(current, maskCount)
	w.sum.Mul(&byParity[0], factor.Mul(&all.sum, maskCount))
	w.sum.Add(&w.sum, product.Mul(&byParity[1], &signed.sum))
	return w
}

// estimateDigits returns log10 of the number of positions whose heaps each have one of sizeCount sizes.
func (c heapChoice) estimateDigits(sizeCount *big.Int) float64 {
	if sizeCount.Sign() == 0 {
		return 0
	}
	shift := max(sizeCount.BitLen()-64, 0)
	leading, _ := new(big.Int).Rsh(sizeCount, uint(shift)).Float64()
	digits := float64(c.heapCount) * float64(shift) * math.Log10(2)
	for k := range c.heapCount {
		factor := leading
		if c.isUnordered {
			factor = (leading + float64(k)) / float64(k+1)
		}
		digits += math.Log10(factor)
	}
	return digits
}

func isTooLong(total *big.Int) bool {
	return total.BitLen() > 3*MaxTotalDigits && total.Cmp(pow10(MaxTotalDigits)) >= 0
}

func pow10(exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
}

func (c heapChoice) newDigitsError() error {
	return fmt.Errorf("%w: the totals for %s heaps would have more than %s digits at this N, so lower N or the number of heaps",
		solver.ErrBound, spell.Grouped(c.heapCount), spell.Grouped(MaxTotalDigits))
}

// transform applies the Walsh–Hadamard transform in place. butterfly must replace a and b by a + b and a − b.
func transform[T any](entries []T, butterfly func(a, b *T)) {
	for half := 1; half < len(entries); half *= 2 {
		for start := 0; start < len(entries); start += 2 * half {
			for i := start; i < start+half; i++ {
				butterfly(&entries[i], &entries[i+half])
			}
		}
	}
}

func hasOddParity(value uint32) bool { return bits.OnesCount32(value)&1 == 1 }

// A tableDistribution yields each counted size with its value.
type tableDistribution iter.Seq2[int, uint32]

var _ distribution = tableDistribution(nil)

type smallWeight struct{ count, sum int64 }

func (w smallWeight) widen(wide *weight) *weight {
	wide.count.SetInt64(w.count)
	wide.sum.SetInt64(w.sum)
	return wide
}

func (d tableDistribution) getWeights() (all, losing *weight) {
	var smallAll, smallLosing smallWeight
	for size, value := range d {
		smallAll = smallWeight{smallAll.count + 1, smallAll.sum + int64(size)}
		if value == 0 {
			smallLosing = smallWeight{smallLosing.count + 1, smallLosing.sum + int64(size)}
		}
	}
	return smallAll.widen(new(weight)), smallLosing.widen(new(weight))
}

func (d tableDistribution) getSpectrum() iter.Seq[*weight] {
	return func(yield func(*weight) bool) {
		var usedBits uint32
		for _, value := range d {
			usedBits |= value
		}
		lowBits := min(bits.Len32(usedBits), maxTransformBits)
		block := make([]smallWeight, 1<<lowBits)
		var wide weight
		for highMask := range uint32(1) << (bits.Len32(usedBits) - lowBits) {
			clear(block)
			for size, value := range d {
				sign := 1 - 2*int64(bits.OnesCount32(value>>lowBits&highMask)&1)
				entry := &block[int(value)&(len(block)-1)]
				*entry = smallWeight{entry.count + sign, entry.sum + sign*int64(size)}
			}
			transform(block, func(a, b *smallWeight) {
				*a, *b = smallWeight{a.count + b.count, a.sum + b.sum}, smallWeight{a.count - b.count, a.sum - b.sum}
			})
			for _, entry := range block {
				if !yield(entry.widen(&wide)) {
					return
				}
			}
		}
	}
}

// A valueDistribution holds the weight of each value. Its length is a power of two.
type valueDistribution []weight

var _ distribution = valueDistribution(nil)

func (d valueDistribution) getWeights() (all, losing *weight) {
	all = new(weight)
	for value := range d {
		all.add(&d[value])
	}
	return all, &d[0]
}

// getSpectrum overwrites the distribution.
func (d valueDistribution) getSpectrum() iter.Seq[*weight] {
	return func(yield func(*weight) bool) {
		var doubled big.Int
		transform(d, func(a, b *weight) {
			a.add(b)
			b.count.Sub(&a.count, doubled.Lsh(&b.count, 1))
			b.sum.Sub(&a.sum, doubled.Lsh(&b.sum, 1))
		})
		for mask := range d {
			if !yield(&d[mask]) {
				return
			}
		}
	}
}
