// This file lists the steps of a line that reads one heap, such as take n, 0 if x mod n = 0, once for each size of
// that heap. A trial with a lane for each size lists 64 sizes at once, when the sweep first needs one of them.

package sweep

import (
	"slices"

	"coldmap/solver/internal/bitset"
)

// The sizes in bytes of a [packedStep] and of a [targetWord].
const (
	packedStepBytes = 6
	targetWordBytes = 16
)

// A moveTable holds the steps of one move, by the size on axis.
type moveTable struct {
	axis, side int
	guard      *predicate
	lister     *trial
	trial      *trial // tries the sizes whose steps do not fit in maxBytes

	blocks              []*moveBlock // up to the first that does not fit. Each is nil until it is listed.
	usedBytes, maxBytes int
}

// A moveBlock holds the moves for 64 consecutive sizes.
type moveBlock struct {
	rowMoves []rowMoves // if the axis is x or y
	// If the axis is z, each lane has moves of its own.
	laneTargets [laneCount][]targetWord
	minStep     cell // the least amounts on the axes x and y
}

// A targetWord is some targets of the moves from one cell: the lanes in mask of a word in the row that is (x, y) before it.
type targetWord struct {
	x, y, word int16
	mask       uint64
}

func newMoveTable(p *plan, m guardedMove) *moveTable {
	axis := m.getReadAxis()
	return &moveTable{
		axis: axis, side: p.side, guard: m.guard, lister: p.newTrial(m, axis), trial: p.newTrial(m, axisZ),
		blocks: make([]*moveBlock, p.side/laneCount+1),
	}
}

// getBlock returns the block with the moves for a size, or nil if they must be tried.
func (t *moveTable) getBlock(size int) *moveBlock {
	if i := size / laneCount; i < len(t.blocks) && t.blocks[i] != nil {
		return t.blocks[i]
	}
	return t.addBlock(size / laneCount)
}

// findApplicableBlock returns the first block of a table by z, from that of start on, that may have a move from start's row.
func (t *moveTable) findApplicableBlock(start cell) int {
	i := start.z / laneCount
	for i < len(t.blocks) && t.blocks[i] != nil && !start.dominates(t.blocks[i].minStep) {
		i++
	}
	return i
}

func (t *moveTable) addBlock(index int) *moveBlock {
	if index >= len(t.blocks) {
		return nil
	}
	if t.axis != axisZ && t.usedBytes > t.maxBytes/4 { // A sweep needs the blocks of a row or a plane one at a time.
		clear(t.blocks)
		t.usedBytes = 0
	}
	steps, ok := t.listSteps(index * laneCount)
	if !ok {
		t.blocks = t.blocks[:index]
		return nil
	}
	block := &moveBlock{minStep: cell{t.side, t.side, 0}}
	for lane := range steps {
		if t.axis == axisZ {
			block.addLaneTargets(lane, index*laneCount+lane, steps[lane])
			t.usedBytes += targetWordBytes * len(block.laneTargets[lane])
		} else {
			block.rowMoves = append(block.rowMoves, newRowMoves(steps[lane], t.side))
			t.usedBytes += packedStepBytes * len(block.rowMoves[lane].steps)
		}
	}
	t.blocks[index] = block
	return block
}

// listSteps returns the steps for the 64 sizes from firstSize, with the other heaps at their largest. It fails if they do not fit.
func (t *moveTable) listSteps(firstSize int) (steps [laneCount][]packedStep, ok bool) {
	start := getCorner(t.side-1, t.lister.evaluator.heapCount).toArray()
	start[t.axis] = firstSize
	remainingCount := (t.maxBytes - t.usedBytes) / targetWordBytes
	t.lister.run(cellFromArray(start), bitset.MaskBetween(0, t.side-1-firstSize), func(trial *trial, lanes uint64) uint64 {
		for _, lane := range trial.moveList.getIndices(trial.condition.filter(lanes)) {
			if list, step := steps[lane], packStep(trial.getStep(lane)); len(list) == 0 || list[len(list)-1] != step {
				steps[lane] = append(list, step)
				remainingCount--
			}
		}
		return -boolToBit(remainingCount < 0)
	})
	return steps, remainingCount >= 0
}

func newRowMoves(packed []packedStep, side int) rowMoves {
	steps := make([]cell, len(packed))
	for i, step := range packed {
		steps[i] = step.unpack()
	}
	if len(steps) == 1 { // A ray can look ahead, and one with this stride has a single step.
		return rowMoves{rayFirst: steps[0], rayStride: side}
	}
	if rest, r, found := splitRay(steps, 2, side); found && r.stride.staysInRow() {
		return rowMoves{packSteps(rest), r.first, r.stride.z}
	}
	return rowMoves{steps: slices.Clone(packed)}
}

// addLaneTargets groups the targets of the steps from the size z by word.
func (b *moveBlock) addLaneTargets(lane, z int, steps []packedStep) {
	var words []targetWord
	for _, step := range steps {
		target := z - int(step.z)
		word := targetWord{step.x, step.y, int16(target / laneCount), 1 << (target % laneCount)}
		if last := len(words) - 1; last >= 0 && words[last].x == word.x && words[last].y == word.y && words[last].word == word.word {
			words[last].mask |= word.mask
		} else {
			words = append(words, word)
		}
		b.minStep.x, b.minStep.y = min(b.minStep.x, int(step.x)), min(b.minStep.y, int(step.y))
	}
	b.laneTargets[lane] = words
}
