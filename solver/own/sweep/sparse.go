// This file marks the preimages of translations cell by cell, in a game with only a few losing cells on each line.
// That needs no grid of losing cells, and no mirror images of it.

package sweep

import (
	"math/bits"
	"slices"
)

// A sparseMarker holds the moves for which a losing cell sets one bit each.
type sparseMarker struct {
	rayBits termTable // of each ray, for each image of a losing cell that a solved cell can reach by it
	// The bit closedRows + x·side + y of lineBits is set if take 0, n leads from all that row to a losing image.
	closedRows int

	sparseSteps []imageStep
	stepMarks   lineSet // a ring buffer of planes, with a bit for each cell
}

// An imageStep is a step to one image of a losing cell.
type imageStep struct {
	axes cell // as in a [bitFormula]
	step cell
}

func (s *sweep) initializeSparseRays(rays []rayLines) {
	s.closedRows = s.reserveBits(s.planeCount * s.side)
	getClosedRowTerm := func(axis, size int) int { return cell{s.closedRows + size*s.side, size, 0}.toArray()[axis] }
	var formulas []bitFormula
	for _, order := range s.getOrders() {
		axes := identityAxes.permute(order, s.rules.HeapCount)
		for _, r := range rays {
			if r.canReachSorted(axes) {
				formulas = append(formulas, bitFormula{axes, r.first, r.getTerm})
			}
		}
		if s.takesFromRow && axes.y == axisZ {
			formulas = append(formulas, bitFormula{axes: axes, getTerm: getClosedRowTerm})
		}
	}
	s.rayBits = s.newTermTable(formulas)
}

// canReachSorted reports whether a sorted cell can have this move to an image whose sizes rank like axes.
// The move must take more from the later of any two heaps that are out of order.
func (r ray) canReachSorted(axes cell) bool {
	first, stride := r.first, r.stride
	return (axes.x < axes.y || first.x < first.y || stride.x < stride.y) &&
		(axes.y < axes.z || first.y < first.z || stride.y < stride.z) &&
		(axes.x < axes.z || first.x < first.z || stride.x < stride.z)
}

// initializeSparseSteps takes over the steps that leave their row, if there is room for their marks. It returns the others.
func (s *sweep) initializeSparseSteps() (others []cell) {
	const maxSide = 2048 // Two heaps can have more, and then a ring buffer of the grid's rows is much smaller.
	height := 0
	for _, step := range s.steps {
		if step.staysInRow() || !s.isSparse || s.side > maxSide {
			others = append(others, step)
			continue
		}
		for _, order := range s.getOrders() {
			if axes := identityAxes.permute(order, s.rules.HeapCount); (ray{first: step}).canReachSorted(axes) {
				s.sparseSteps = append(s.sparseSteps, imageStep{axes, step})
				// A sorted source is in no later plane than its size on the axis that has the losing cell's x.
				height = max(height, step.toArray()[slices.Index(new(axes.toArray())[:], axisX)]+1)
			}
		}
	}
	layout := s.getCellLayout(height)
	if height == 0 || !s.reserveBytes(layout.bitCount/8) {
		s.sparseSteps = nil
		return s.steps
	}
	s.stepMarks = s.addLineSet(layout, nil)
	return others
}

// releaseStepMarks clears the marks of a solved plane, whose storage a later one reuses.
func (s *sweep) releaseStepMarks(x int) {
	if s.sparseSteps != nil && x < s.top.x {
		clear(s.lineBits[s.stepMarks.getOffset(x, 0)/laneCount:][:s.side*len(s.scratchRow)])
		s.progress.work += s.side * len(s.scratchRow) / 16
	}
}

// isRowOpen reports whether a row can have a losing cell.
func (s *sweep) isRowOpen(x, y int) bool { return !s.lineBits.Has(s.closedRows + x*s.side + y) }

// findOpenRow returns the first open row of a plane from y on, or a number above s.top.y.
func (s *sweep) findOpenRow(x, y int) int {
	for {
		closedCount := bits.TrailingZeros64(^readWindow(s.lineBits, s.closedRows+x*s.side+y))
		if y += closedCount; closedCount < laneCount || y > s.top.y {
			return y
		}
	}
}

// markSparseCells marks the preimages of some losing cells, and of their images.
func (s *sweep) markSparseCells(words []losingWord) {
	for i := range words {
		word := &words[i]
		for rest := word.lanes; rest != 0; rest &= rest - 1 {
			z := word.z + bits.TrailingZeros64(rest)
			s.rayBits.setBits(s.lineBits, word.x, word.y, z)
			if s.progress.work += 6 + s.rayBits.indexCount; s.sparseSteps != nil {
				s.markSparseSteps(cell{word.x, word.y, z})
			}
		}
	}
}

func (s *sweep) markSparseSteps(losing cell) {
	sizes := [4]int{losing.x, losing.y, losing.z}
	for i := range s.sparseSteps {
		axes := &s.sparseSteps[i].axes
		source := cell{sizes[axes.x&3], sizes[axes.y&3], sizes[axes.z&3]}.add(s.sparseSteps[i].step)
		if source.getMax() < s.side && source.z >= s.getFirstSolved(source.x, source.y) {
			s.lineBits.Add(s.stepMarks.getOffset(source.x, source.y) + source.z)
		}
	}
	s.progress.work += 2 * len(s.sparseSteps)
}
