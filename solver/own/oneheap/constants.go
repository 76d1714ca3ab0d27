package oneheap

import (
	"math"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/solver/internal/bitset"
)

// blockSize is the number of consecutive heaps whose distant options are gathered in one pass over the amounts.
const blockSize = 128

// A constantGenerator serves the moves whose amounts do not depend on the heap.
//
// One heap's options are scattered through the table, but the same amount gives consecutive options to consecutive
// heaps. So with many amounts, it reads those of at least blockSize for a block of heaps at a time.
type constantGenerator struct {
	variants []*rulebook.Line
	amounts  []int32 // in ascending order

	// narrow is a compact copy of the table after blockSize entries of padding. Padding and NoValue are math.MaxUint16.
	narrow        []uint16
	reached       *[blockSize]valueSet // the values of the distant options of each heap of the block
	blockEnd      int
	blockMaxValue uint32
}

// A valueSet holds 1 for each member. Any uint16 is an index, so that the inner loop needs
// no bounds checks. The extra entries keep the sets of a block from sharing a cache set.
type valueSet [1<<16 + 192]uint8

var _ generator = (*constantGenerator)(nil)

func (g *constantGenerator) prepare(b *builder, bound int) error {
	g.amounts, g.blockEnd = g.amounts[:0], 0
	isListed := bitset.NewSlice(bound + 1)
	for _, variant := range g.variants {
		err := variant.EachAmounts(int64(bound), b.meter.addWork, func(amounts rulebook.Amounts) bool {
			if amount := int(amounts[rulebook.X]); !isListed.Has(amount) {
				isListed.Add(amount)
				g.amounts = append(g.amounts, int32(amount))
			}
			return true
		})
		if err != nil {
			return err
		}
	}
	slices.Sort(g.amounts)
	return nil
}

func (g *constantGenerator) addOptions(b *builder) error {
	x := len(b.values)
	if x >= g.blockEnd && len(g.amounts) > blockSize+2*int(b.maxValue) && b.maxValue < math.MaxUint16 {
		g.gatherBlock(b)
	}
	maxAmount := x
	if x < g.blockEnd {
		maxAmount = min(x, blockSize-1)
		reached := g.reached[x-g.blockEnd+blockSize][:g.blockMaxValue+1]
		if !b.hasSplit {
			b.reached = reached
		} else {
			// Splits read only seen. This generator runs first, so there is no mark to overwrite.
			seen, stamp := b.seen[:len(reached)], b.stamp
			for value, isReached := range reached {
				seen[value] = uint16(isReached) * stamp
			}
		}
	}
	for _, amount := range g.amounts {
		if int(amount) > maxAmount {
			break
		}
		b.mark(b.values[x-int(amount)])
	}
	return b.meter.addWork(len(g.amounts) / loadsPerWork)
}

func (g *constantGenerator) gatherBlock(b *builder) {
	if g.reached == nil {
		g.narrow, g.reached = slices.Repeat([]uint16{math.MaxUint16}, blockSize), new([blockSize]valueSet)
	}
	for _, value := range b.values[len(g.narrow)-blockSize:] {
		g.narrow = append(g.narrow, uint16(min(value, math.MaxUint16)))
	}
	for i := range g.reached {
		clear(g.reached[i][:b.maxValue+1])
	}
	g.blockEnd, g.blockMaxValue = len(b.values)+blockSize, b.maxValue
	first, _ := slices.BinarySearch(g.amounts, blockSize)
	end, _ := slices.BinarySearch(g.amounts, int32(g.blockEnd))
	for group := range slices.Chunk(g.amounts[first:end], groupSize) {
		var options [groupSize]*[blockSize]uint16
		for i := range options { // A short group repeats its last amount.
			options[i] = (*[blockSize]uint16)(g.narrow[g.blockEnd-int(group[min(i, len(group)-1)]):])
		}
		markBlock(g.reached, &options)
	}
}

// markBlock marks the options that a group of amounts gives to each heap of a block.
func markBlock(reached *[blockSize]valueSet, options *[groupSize]*[blockSize]uint16) {
	a, b, c, d, e, f, g, h := options[0][:], options[1][:], options[2][:], options[3][:], options[4][:], options[5][:], options[6][:], options[7][:]
	for i := range reached {
		set := &reached[i]
		set[a[i]], set[b[i]], set[c[i]], set[d[i]] = 1, 1, 1, 1
		set[e[i]], set[f[i]], set[g[i]], set[h[i]] = 1, 1, 1, 1
	}
}
