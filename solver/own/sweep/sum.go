package sweep

import (
	"math/big"
	"math/bits"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/internal/bitset"
)

// Method names the sweep as the method of a sum.
const Method solver.MethodName = "sweep"

// A Subtotal is the sum and the count at one bound.
type Subtotal struct{ Bound, Sum, Count int64 }

// Subtotals is the [solver.Total.Details] of a sum. It holds the totals at the
// bounds 1, 2, 5, 10, 20, 50 and so on below the sum's own, and last at that one.
type Subtotals []Subtotal

// Sum returns the totals at a bound. It charges its work to meter, which may be nil, and stops with the meter's error.
func (g *Solver) Sum(bound *big.Int, progress solver.Progress, meter rulebook.Meter) (solver.Total, error) {
	if err := solver.CheckBound(boundLetter, bound, g.Limit()); err != nil {
		return solver.Total{}, err
	}
	var bounds []int
	for power, last := 1, int(bound.Int64()); power < last; power *= 10 {
		bounds = append(bounds, slices.DeleteFunc([]int{power, 2 * power, 5 * power}, func(b int) bool { return b >= last })...)
	}
	gains, err := g.computeGains(append(bounds, int(bound.Int64())), progress, meter)
	if err != nil {
		return solver.Total{}, err
	}
	var total Subtotal
	var subtotals Subtotals
	for _, gain := range gains {
		total = Subtotal{gain.Bound, total.Sum + gain.Sum, total.Count + gain.Count}
		subtotals = append(subtotals, total)
	}
	return solver.Total{Sum: big.NewInt(total.Sum), Count: big.NewInt(total.Count), Method: Method, Details: subtotals}, nil
}

// Growth implements [solver.FastGame].
func (g *Solver) Growth(bound int64, progress solver.Progress, visit func(solver.Gain) bool) error {
	if bound == 0 {
		return nil
	}
	bounds := make([]int, bound)
	for i := range bounds {
		bounds[i] = i + 1
	}
	gains, err := g.computeGains(bounds, progress, nil)
	for _, gain := range gains {
		if err != nil || !visit(gain) {
			break
		}
	}
	return err
}

// computeGains returns, for each of some ascending bounds, what the totals gain over the previous bound.
func (g *Solver) computeGains(bounds []int, progress solver.Progress, meter rulebook.Meter) ([]solver.Gain, error) {
	s := g.prepareSweep(getCorner(bounds[len(bounds)-1], g.rules.HeapCount), outputNone, progress)
	s.progress.meter = meter
	accumulator := newSumAccumulator(s.plan, bounds)
	s.onLosing = accumulator.addLosing
	return accumulator.gains, s.run(nil)
}

// A sumAccumulator adds up the counted losing cells and images, a word at a time.
type sumAccumulator struct {
	*plan
	gains       []solver.Gain
	gainIndices []int32 // by the largest heap
	images      []countedImage
	// mergedImages serves the cells whose heaps all differ. It has one entry for the orders that count the same of those.
	mergedImages []countedImage
	// countMayOverflow says that the definition must evaluate count, and the predicates of images leave it out.
	countMayOverflow bool
}

// A countedImage holds the solved cells whose image in one order is counted.
type countedImage struct {
	order  rulebook.Permutation
	cells  *predicate
	weight int64 // the number of orders that it stands for
}

func newSumAccumulator(p *plan, bounds []int) *sumAccumulator {
	a := &sumAccumulator{plan: p, countMayOverflow: !rulebook.FitInt64(p.rules.Count, int64(p.side-1))}
	for i, bound := range bounds {
		a.gains = append(a.gains, solver.Gain{Bound: int64(bound)})
		for len(a.gainIndices) <= bound {
			a.gainIndices = append(a.gainIndices, int32(i))
		}
	}
	counted := alwaysTrue
	if !a.countMayOverflow {
		counted = compileCondition(rulebook.JoinConditions(p.rules.Count), p.rules.HeapCount, p.progress)
	}
	strictlySorted := p.getSortedConstraints()
	for i := range strictlySorted {
		strictlySorted[i].Constant--
	}
	for _, order := range p.getOrders() {
		cells := p.getImageCondition(counted, order, p.progress)
		if len(cells) == 0 {
			continue
		}
		a.images = append(a.images, countedImage{order, p.getGuard(cells), 1})
		merged := p.getGuard(cells.simplifyWithin(condition{{constraints: strictlySorted}}, p.progress))
		if i := slices.IndexFunc(a.mergedImages, func(other countedImage) bool { return other.cells == merged }); i >= 0 && !a.countMayOverflow {
			a.mergedImages[i].weight++
		} else {
			a.mergedImages = append(a.mergedImages, countedImage{order, merged, 1})
		}
	}
	return a
}

func (a *sumAccumulator) addLosing(words []losingWord) {
	for i := range words {
		word, images := &words[i], a.mergedImages
		if word.x == word.y || word.z+bits.TrailingZeros64(word.lanes) == word.y {
			images = a.images
		}
		for j := range images {
			counted := images[j].cells.filter(word.cell, word.lanes)
			if a.countMayOverflow {
				counted = a.filterByDefinition(word.cell, counted, images[j].order)
			}
			for counted != 0 {
				lane := bits.TrailingZeros64(counted) & 63
				gain := &a.gains[a.gainIndices[max(word.x, word.y, word.z+lane)]]
				lanes := counted &^ bitset.MaskFrom(int(gain.Bound)+1-word.z)
				count := bitset.Ones(lanes)
				laneSum := count*int64(lane) + count*(count-1)>>1
				if lanes>>lane&(lanes>>lane+1) != 0 { // The lanes are not consecutive.
					laneSum = bitset.IndexSum(lanes)
				}
				counted &^= lanes
				gain.Count += images[j].weight * count
				gain.Sum += images[j].weight * (count*int64(word.x+word.y+word.z) + laneSum)
			}
		}
	}
	a.progress.work += 4 * len(words) * len(a.mergedImages)
}

// filterByDefinition returns the lanes whose image is counted, and records any overflow.
func (a *sumAccumulator) filterByDefinition(start cell, lanes uint64, order rulebook.Permutation) (counted uint64) {
	heapCount, cost := a.rules.HeapCount, rulebook.JoinConditions(a.rules.Count).Cost
	for ; lanes != 0 && a.progress.addWork(cost) == nil; lanes &= lanes - 1 {
		lane := bits.TrailingZeros64(lanes)
		isCounted, err := a.rules.IsCounted(start.getLane(lane).permute(order, heapCount).toPosition(heapCount))
		a.progress.setError(err)
		counted |= boolToBit(isCounted) << lane
	}
	return counted
}
