// This file marks the preimages of rays whose stride leaves its row, a word at a time.
// A line's bit is set once all its cells from the current row on have a move to a losing cell.

package sweep

import "coldmap/solver/internal/bitset"

// A rayMarker holds the rays of a sweep that a [sparseMarker] does not.
type rayMarker struct {
	immediateRays []rayLines // A losing cell marks these as soon as its row is solved.
	delayedRays   []rayLines
	edgeLines     *lineSet // if not nil, those of a ray that leads from the first solved cell of each row to that of the next
}

type rayLines struct {
	ray
	lineSet
}

// initializeRays returns the rays that are marked cell by cell.
func (s *sweep) initializeRays() (sparseRays []rayLines) {
	sets := map[lineKey]lineSet{}
	for _, r := range s.rays {
		if _, found := sets[r.getLineKey()]; !found {
			sets[r.getLineKey()] = s.addLineSet(s.getLineLayout(r.stride), r.source)
		}
		lines := rayLines{r, sets[r.getLineKey()]}
		if r.getLineKey() == (lineKey{stride: cell{y: 1, z: int(boolToBit(s.isSymmetric))}}) {
			s.edgeLines = &lines.lineSet
		}
		// A ray such as take n + 5, n must wait, since the sweep has yet to pass cells of its line that are too near.
		// So does one in a dense symmetric game, since its images would be marked cell by cell.
		switch isImmediate := r.stride.dominates(r.first); {
		case isImmediate && s.isSparse && r.target == nil && len(sparseRays) < limits.sparseRayCount:
			sparseRays = append(sparseRays, lines)
		case isImmediate && !s.isSymmetric:
			s.immediateRays = append(s.immediateRays, lines)
		default:
			s.delayedRays = append(s.delayedRays, lines)
		}
	}
	return sparseRays
}

// markRayWord marks the lines of the cells whose first move along a ray leads to a losing cell of a word.
func (s *sweep) markRayWord(r *rayLines, start cell, losing uint64) {
	if source := start.add(r.first); source.getMax() < s.side {
		losing = r.target.filter(start, losing&^bitset.MaskFrom(s.side-source.z))
		s.lineBits.Merge(r.getOffset(source.x, source.y)+source.z, losing)
	}
	s.progress.work += 3
}

// markDelayedRay marks the lines of the cells of a row whose first move leads to a losing cell.
func (s *sweep) markDelayedRay(r *rayLines, x, y int) {
	if x, y = x-r.first.x, y-r.first.y; x < 0 || y < 0 {
		return
	}
	for w, word := range s.grid.getRow(x, y) {
		if word != 0 {
			s.markRayWord(r, cell{x, y, w * laneCount}, word)
		}
	}
	s.progress.work += 2 + s.grid.wordsPerRow/4
}
