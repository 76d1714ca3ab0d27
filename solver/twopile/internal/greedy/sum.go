package greedy

import (
	"math"
	"math/big"

	"coldmap/solver"
)

// A tally sums some pairs of one batch, which cannot overflow.
type tally struct{ count, a, b int64 }

func (t *tally) add(p Pair) {
	t.count++
	t.a += p.A
	t.b += p.B
}

// Sum runs a construction up to the bound.
//
// With other moves than the standard ones, it also measures the least and the
// greatest b/a in each beam, over the pairs with bound/10 < a + b ≤ bound.
func Sum(c Construction, beams int, bound int64, progress solver.Progress) (Breakdown, error) {
	var cuts []int64 // the powers of ten, then the bound
	for power := int64(10); power <= bound; power *= 10 {
		cuts = append(cuts, power)
	}
	cuts = append(cuts, bound)

	// bins[beam][i] holds the pairs with cuts[i−1] < a + b ≤ cuts[i].
	bins := make([][]Part, beams)
	for beam := range bins {
		bins[beam] = newParts(len(cuts))
	}
	byBeam := newParts(beams)
	_, isGeneral := c.(*general)
	for b, reach := range Batches(c, bound) {
		for beam := range bins {
			distribute(b, beam, cuts, bins[beam])
			if isGeneral {
				widenSlopes(&byBeam[beam], b.Pairs(beam), bound)
			}
		}
		if err := progress.Report(Done(c, reach, bound)); err != nil {
			return Breakdown{}, err
		}
	}

	running := newParts(len(cuts))
	for beam := range bins {
		for i, bin := range bins[beam] {
			byBeam[beam].add(bin)
			running[i].add(byBeam[beam])
		}
	}
	return Breakdown{Beams: byBeam, Running: running[:len(cuts)-1]}, nil
}

// distribute adds one beam of a batch to the bins. It looks at single pairs
// only if a cut passes between them.
func distribute(b Batch, beam int, cuts []int64, bins []Part) {
	all, least, greatest := b.tally(beam)
	var binned tally
	for i, cut := range cuts {
		if cut < least || binned == all {
			continue
		}
		within := all
		if cut < greatest {
			within = tallyUpTo(b.Pairs(beam), cut)
		}
		bins[i].add(Part{
			Count: within.count - binned.count,
			A:     big.NewInt(within.a - binned.a),
			B:     big.NewInt(within.b - binned.b),
		})
		binned = within
	}
}

// tallyUpTo sums the pairs with a + b ≤ cut.
func tallyUpTo(pairs []Pair, cut int64) tally {
	var t tally
	for _, p := range pairs {
		if p.A+p.B <= cut {
			t.add(p)
		}
	}
	return t
}

// widenSlopes makes a beam's range of slopes cover those of its pairs that have bound/10 < a + b ≤ bound.
func widenSlopes(beam *Part, pairs []Pair, bound int64) {
	least, greatest := beam.LeastSlope, beam.GreatestSlope
	if least == 0 {
		least = math.Inf(1)
	}
	tenth := bound / 10
	for _, p := range pairs {
		if p.A+p.B <= tenth || p.A+p.B > bound {
			continue
		}
		// The built-in min and max would be several times slower, since they look for NaN.
		slope := float64(p.B) / float64(p.A)
		if slope < least {
			least = slope
		}
		if slope > greatest {
			greatest = slope
		}
	}
	if greatest > 0 {
		beam.LeastSlope, beam.GreatestSlope = least, greatest
	}
}
