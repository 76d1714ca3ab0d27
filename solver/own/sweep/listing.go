// This file lists the steps of the moves that read no heap.

package sweep

import (
	"errors"
	"maps"
	"math"
	"math/bits"
	"slices"

	"coldmap/game/rulebook"
)

// A stepBand is up to 64 steps that differ only in z. Bit i of mask stands for the step start.getLane(i).
// A line with two counters can have millions of steps, and a losing cell marks the sources of a band at once.
type stepBand struct {
	start cell
	mask  uint64
}

// A stepSet holds steps as the words of a sparse grid. The key is the index of a word's first cell.
type stepSet map[int]uint64

func (p *plan) getStepKey(step cell) (key int, bit uint64) {
	return step.getIndex(p.side) - step.z%laneCount, 1 << (step.z % laneCount)
}

// addListedMove lists the steps of a move that reads no heap. It fails if they are too many.
func (p *plan) addListedMove(m guardedMove) (ok bool) {
	var steps []cell // the latest, in the order of the counters
	earlier := stepSet{}
	fits := func() bool { return len(p.stepSet)+len(earlier) <= limits.stepWordCount }
	err := m.unguarded.EachAmounts(int64(p.side-1), p.progress.addWork, func(amounts rulebook.Amounts) bool {
		if len(steps) == limits.guardedStepCount {
			for _, step := range steps {
				key, bit := p.getStepKey(step)
				earlier[key] |= bit
			}
			steps = steps[:0]
		}
		step := cellFromAmounts(amounts, p.rules.HeapCount)
		if len(steps) == 0 || step != steps[len(steps)-1] {
			steps = append(steps, step)
		}
		p.progress.work += 8
		return fits() && (m.guard == nil || len(earlier) == 0)
	})
	if !fits() || m.guard != nil && len(earlier) > 0 || errors.Is(err, rulebook.ErrOverflow) {
		return false
	}
	for key, word := range earlier {
		p.stepSet[key] |= word
	}
	if rest, r, found := splitRay(steps, 4, p.side); found {
		steps = rest
		p.addTranslation(translation{first: r.first, stride: r.stride, count: math.MaxInt, sourceGuard: m.move.guard, targetGuard: alwaysTrue})
	}
	p.addSteps(steps, guards{source: m.guard})
	return true
}

// splitRay returns the arithmetic progression with which some steps end, and the steps
// before it. The progression must have at least minRayLength ≥ 2 steps, and run out of the table.
func splitRay(steps []cell, minRayLength, side int) (rest []cell, r ray, found bool) {
	if len(steps) < minRayLength {
		return steps, r, false
	}
	last := len(steps) - 1
	first, stride := last, steps[last].subtract(steps[last-1])
	for first > 0 && steps[first].subtract(steps[first-1]) == stride {
		first--
	}
	found = last-first+1 >= minRayLength && stride.dominates(cell{}) && steps[last].add(stride).getMax() >= side
	return steps[:first], ray{first: steps[first], stride: stride}, found
}

// unpackSteps turns the words of the step set into single steps. It keeps as bands those that hold
// many, and all the rest once there are enough single ones. Steps that stay in their row are always single.
func (p *plan) unpackSteps() {
	const minBandSize, maxSingleCount = 16, 1 << 16
	for _, key := range slices.Sorted(maps.Keys(p.stepSet)) {
		band := stepBand{cell{key / p.side / p.side, key / p.side % p.side, key % p.side}, p.stepSet[key]}
		if !band.start.staysInRow() && (bits.OnesCount64(band.mask) >= minBandSize || len(p.steps) >= maxSingleCount) {
			p.stepBands = append(p.stepBands, band)
			continue
		}
		for ; band.mask != 0; band.mask &= band.mask - 1 {
			p.steps = append(p.steps, band.start.getLane(bits.TrailingZeros64(band.mask)))
		}
	}
	p.stepSet = nil
}
