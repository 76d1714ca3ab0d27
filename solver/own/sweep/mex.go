// This file computes each Grundy value from the set of its targets' values. A ray reaches what
// it reaches from one stride back, and one cell more, so each of its lines keeps a set as it goes.

package sweep

import (
	"math/bits"
	"slices"

	"coldmap/solver/internal/bitset"
)

// A mexSolver tries every move of every position, but for those of translations.
type mexSolver struct {
	*plan
	values     []uint16
	triedMoves []guardedMove
	rays       []mexRay
	steps      []guardedStep

	// The current word.
	start        cell
	targetValues [laneCount]bitset.Slice
	targetLanes  [laneCount]uint64 // for each lane, the lanes that it can move to, whose values are not known yet
}

// A mexRay is a ray with the values of its targets so far, by the first cell of their line.
type mexRay struct {
	ray
	lines map[cell]*lineValues
}

// lineValues holds the values of the targets among the first cellCount cells of a line.
type lineValues struct {
	values    bitset.Slice
	cellCount int
}

func newMexSolver(p *plan, values []uint16) *mexSolver {
	s := &mexSolver{plan: p, values: values}
	for _, m := range p.moves {
		if m.kind > kindConstant || m.inversions != nil {
			m.trial = p.newTrial(m, axisZ)
			s.triedMoves = append(s.triedMoves, m)
		}
		for _, t := range m.translations {
			const maxStride = 4 // A longer one has too many lines to keep a set for each.
			guards := p.getGuards(t)
			if t.isRay() && t.stride.getMax() <= maxStride {
				s.rays = append(s.rays, mexRay{ray{t.first, t.stride, guards}, map[cell]*lineValues{}})
				continue
			}
			for _, step := range p.listRange(cellRange{t.first, t.stride, t.count}) {
				s.steps = append(s.steps, guardedStep{step, guards})
			}
		}
	}
	for lane := range s.targetValues {
		s.targetValues[lane] = bitset.NewSlice(p.rules.HeapCount*p.side + 1) // No value exceeds the number of stones by more than 1.
	}
	return s
}

func (s *mexSolver) run(top cell) {
	s.visitPositions(top, func(start cell, cells, positions uint64) {
		s.start = start
		for _, m := range s.triedMoves {
			m.trial.run(start, m.guard.filter(start, positions), s.addTrialTargets)
		}
		for ; positions != 0; positions &= positions - 1 {
			s.solveLane(bits.TrailingZeros64(positions))
		}
		s.progress.doneCount += bits.OnesCount64(cells)
	})
}

func (s *mexSolver) addTrialTargets(t *trial, lanes uint64) (closed uint64) {
	lanes = t.condition.filter(lanes)
	s.progress.work += 2 * bits.OnesCount64(lanes)
	for _, lane := range t.moveList.getIndices(lanes) {
		if target := t.getTarget(lane); target.dominates(s.start) {
			s.targetLanes[lane&63] |= 1 << (target.z & 63)
		} else {
			s.addValue(s.targetValues[lane&63], target)
		}
	}
	return 0
}

func (s *mexSolver) addValue(set bitset.Slice, target cell) {
	if value := s.values[s.getSolvedCell(target).getIndex(s.side)]; value != noValue {
		set.Add(int(value))
	}
}

// addRayValues adds the values of the targets of a ray from source to a set.
func (s *mexSolver) addRayValues(set bitset.Slice, r *mexRay, source cell) {
	if !source.dominates(r.first) || !r.source.contains(source) {
		return
	}
	nearest, strideCount := source.subtract(r.first), s.side
	for axis, stride := range r.stride.toArray() {
		if stride > 0 {
			strideCount = min(strideCount, nearest.toArray()[axis]/stride)
		}
	}
	origin := nearest.subtract(r.stride.scale(strideCount))
	line := r.lines[origin]
	if line == nil {
		line = &lineValues{values: make(bitset.Slice, len(set))}
		r.lines[origin] = line
	}
	for ; line.cellCount <= strideCount; line.cellCount++ {
		if target := origin.add(r.stride.scale(line.cellCount)); r.target.contains(target) {
			s.addValue(line.values, target)
		}
	}
	for w, word := range line.values {
		set[w] |= word
	}
	s.progress.work += 20 + len(set)
}

func (s *mexSolver) solveLane(lane int) {
	source, targetValues := s.start.getLane(lane), s.targetValues[lane]
	for ; s.targetLanes[lane] != 0; s.targetLanes[lane] &= s.targetLanes[lane] - 1 {
		s.addValue(targetValues, s.start.getLane(bits.TrailingZeros64(s.targetLanes[lane])))
	}
	for _, move := range s.steps {
		if target := source.subtract(move.step); target.dominates(cell{}) && move.source.contains(source) && move.target.contains(target) {
			s.addValue(targetValues, target)
		}
	}
	for i := range s.rays {
		s.addRayValues(targetValues, &s.rays[i], source)
	}
	if s.overflowLines != nil {
		s.visitOverflowMoves(source, func(target cell) { s.addValue(targetValues, target) })
	}
	w := slices.IndexFunc(targetValues, func(word uint64) bool { return word != bitset.FullWord })
	value := w*laneCount + bits.TrailingZeros64(^targetValues[w])
	if s.rules.Misere && slices.Max(targetValues) == 0 {
		value = 1
	}
	s.values[source.getIndex(s.side)] = uint16(value)
	s.progress.work += 8 + len(targetValues) + 2*len(s.steps)
	clear(targetValues)
}
