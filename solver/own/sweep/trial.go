// This file tries the moves of a line one by one, for 64 cells at once. It works for any line that cannot overflow.

package sweep

import (
	"math"
	"math/bits"

	"coldmap/game/rulebook"
	"coldmap/solver/internal/bitset"
)

// A trial evaluates one line in the lanes of a word, with one value of the counters at a time.
type trial struct {
	line      *rulebook.Line
	ranges    rulebook.Intervals
	evaluator *vectorEvaluator
	program   vectorProgram // computes amounts
	amounts   [axisCount]*vectorNode
	condition *vectorCondition
	isUniform bool // The amounts are the same in every lane, so the targets are adjacent.
	progress  *progressMeter

	start              cell // in lane 0
	openList, moveList laneList
}

// newTrial returns a trial of a line whose variables stay within ranges. The size on laneAxis increases from lane to lane.
func newTrial(line *rulebook.Line, ranges rulebook.Intervals, laneAxis int, progress *progressMeter) *trial {
	heapCount := len(line.Amounts)
	t := &trial{line: line, ranges: ranges, evaluator: newVectorEvaluator(heapCount, laneAxis, progress), progress: progress}
	t.amounts[axisX] = new(vectorNode)
	for heap, amount := range line.Amounts {
		t.amounts[getFirstAxis(heapCount)+heap] = t.evaluator.compile(amount, &t.program)
	}
	t.condition = t.evaluator.compileCondition(line.Condition)
	t.isUniform = t.amounts[axisX].indexMask|t.amounts[axisY].indexMask|t.amounts[axisZ].indexMask == 0
	return t
}

// run iterates over the values of the counters, and passes visit the open lanes in which the amounts are a move.
// It leaves t.condition to visit, which often needs it in few lanes. Visit returns the lanes that need
// no more moves, and run returns all of those.
func (t *trial) run(start cell, lanes uint64, visit func(t *trial, lanes uint64) (closed uint64)) (closed uint64) {
	t.start = start
	t.evaluator.setStart(start)
	lanes &^= t.getIdleLanes()
	open, changed := lanes, allVariables
	n, m := &t.evaluator.variables[rulebook.N].values[0], &t.evaluator.variables[rulebook.M].values[0]
	for *m = 0; open != 0 && *m <= t.ranges[rulebook.M].Max && t.progress.err == nil; *m++ {
		if *m > 0 && t.isExhausted(open, 0, rulebook.Interval{Min: *m, Max: math.MaxInt64}) {
			break
		}
		for *n = 0; open != 0 && *n <= t.ranges[rulebook.N].Max; *n++ {
			active := t.openList.getIndices(open)
			work := 8 + t.program.run(active, changed)
			if !t.isUniform {
				work += 2 * len(active)
			}
			if t.progress.addWork(work) != nil {
				break
			}
			changed = 1 << rulebook.N
			inRange, nonzero := t.checkAmounts(open, active)
			if inRange&nonzero != 0 {
				open &^= visit(t, inRange&nonzero)
			} else if inRange == 0 && t.isExhausted(open, *n, rulebook.Interval{Min: *m, Max: *m}) {
				break
			}
		}
		changed |= rulebook.CounterVariables
	}
	return lanes &^ open
}

// getIdleLanes returns the lanes in which a heap that the line needs is empty.
func (t *trial) getIdleLanes() (idle uint64) {
	for heap := range t.line.Amounts {
		if sizes := &t.evaluator.variables[heap]; t.line.NonEmptyHeaps.Has(heap) {
			if sizes.indexMask == 0 && sizes.values[0] == 0 {
				return bitset.FullWord
			}
			idle |= boolToBit(sizes.values[0] == 0)
		}
	}
	return idle
}

// isExhausted returns true only if no open lane has a move for these values of m, with n at this value or a greater one.
func (t *trial) isExhausted(open uint64, n int64, m rulebook.Interval) bool {
	variables := rulebook.Intervals{rulebook.N: {Min: n, Max: math.MaxInt64}, rulebook.M: m}
	first, last := uint8(bits.TrailingZeros64(open)), uint8(bits.Len64(open)-1)
	for heap := range t.line.Amounts {
		sizes := &t.evaluator.variables[heap]
		variables[heap] = rulebook.Interval{Min: sizes.getValue(first), Max: sizes.getValue(last)}
	}
	t.progress.work += 4 * t.line.Cost
	return t.line.IsExhausted(&variables)
}

// checkAmounts returns the open lanes in which every amount is from 0 to its heap, and those in which some amount is not 0.
func (t *trial) checkAmounts(open uint64, active []uint8) (inRange, nonzero uint64) {
	inRange = open
	for axis, size := range t.start.toArray() {
		amounts, slope := t.amounts[axis], int(boolToBit(axis == t.evaluator.laneAxis))
		inRange &^= amounts.undefinedLanes
		if amounts.indexMask != 0 {
			var fitting uint64
			for _, i := range active {
				amount := amounts.values[i&63]
				fitting |= boolToBit(uint64(amount) <= uint64(size+slope*int(i))) << (i & 63)
				nonzero |= boolToBit(amount != 0) << (i & 63)
			}
			inRange &= fitting
			continue
		}
		amount := amounts.values[0]
		if uint64(amount) > uint64(size+slope*(laneCount-1)) {
			return 0, 0
		}
		inRange &= bitset.MaskFrom(int(amount) - size)
		nonzero |= -boolToBit(amount != 0)
	}
	return inRange, nonzero
}

// getStep returns the amounts of the current move in one lane.
func (t *trial) getStep(lane uint8) cell {
	return cell{int(t.amounts[axisX].getValue(lane)), int(t.amounts[axisY].getValue(lane)), int(t.amounts[axisZ].getValue(lane))}
}

// getTarget returns the target of the current move from one lane. The lanes must be those of a row.
func (t *trial) getTarget(lane uint8) cell {
	return t.start.getLane(int(lane)).subtract(t.getStep(lane))
}
