// This file applies moves that are the same for a whole row, but cannot be marked in advance: steps with a guard, rays
// along a row, and the moves of a table. A word with free cells reads their targets from the grid, until none is free.

package sweep

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

// A packedStep is a step in little memory. Every heap in a table is below 2^15.
type packedStep struct{ x, y, z int16 }

func packStep(step cell) packedStep { return packedStep{int16(step.x), int16(step.y), int16(step.z)} }

func (s packedStep) unpack() cell { return cell{int(s.x), int(s.y), int(s.z)} }

func packSteps(steps []cell) []packedStep {
	packed := make([]packedStep, len(steps))
	for i, step := range steps {
		packed[i] = packStep(step)
	}
	return packed
}

// rowMoves holds some steps, and if rayStride is not 0 a ray whose stride takes that amount from z.
type rowMoves struct {
	steps     []packedStep
	rayFirst  cell
	rayStride int
}

type pulledMoves struct {
	rowMoves
	guards
}

// A puller applies either fixed moves or those of a table.
type puller struct {
	moves *rowMoves
	table *moveTable
	guards

	// The rest is about the current row. The moves have no effect on the words before nextWord, other than through marks.
	nextWord int
	// rayMarks holds the cells that the ray takes to a losing cell. Its first finalCount words are final.
	rayMarks   bitset.Slice
	finalCount int
}

// pull removes from the free cells those that a puller's moves take to a losing cell.
func (s *sweep) pull(p *puller) {
	lanes, moves := p.source.filter(s.start, s.free), p.moves
	if lanes == 0 {
		return
	}
	if table := p.table; table != nil {
		size := s.start.toArray()[table.axis]
		switch block := table.getBlock(size); {
		case block == nil:
			s.free &^= table.trial.run(s.start, lanes, s.findWinningLanes)
			return
		case table.axis == axisZ:
			p.nextWord = table.findApplicableBlock(s.start)
			if p.nextWord == s.start.z/laneCount {
				s.pullLanes(block, lanes)
			}
			return
		default:
			moves = &block.rowMoves[size%laneCount]
		}
	}
	start, open := s.start, lanes
	var offsets uint64 // of the steps within the word
	for _, step := range moves.steps {
		target := start.subtract(step.unpack())
		if target.x < 0 || target.y < 0 {
			continue
		}
		if step.x|step.y == 0 {
			offsets |= 1 << step.z
		}
		s.progress.work += 2
		if open &^= p.target.filter(target, open&s.grid.getRow(target.x, target.y).Window(target.z)); open == 0 {
			break
		}
	}
	if moves.rayStride != 0 && open != 0 && start.x >= moves.rayFirst.x && start.y >= moves.rayFirst.y {
		open &^= s.pullRay(p, moves)
		if moves.rayFirst.staysInRow() && moves.rayFirst.z < laneCount {
			offsets |= repeatBits(1<<moves.rayFirst.z, moves.rayStride)
		}
	}
	s.free &^= lanes &^ open
	if offsets == 0 || open == 0 {
		return
	}
	if targets := p.target.filter(start, s.free); open&targets == s.free {
		s.offsets |= offsets
	} else if targets != 0 {
		s.patterns = append(s.patterns, movePattern{offsets, open, targets})
	}
}

// repeatBits ORs a word with its left shifts by every multiple of period.
func repeatBits(word uint64, period int) uint64 {
	for ; period < laneCount; period *= 2 {
		word |= word << (period & 63)
	}
	return word
}

// pullRay returns the cells of the current word that a ray takes to a known losing cell.
// A cell is one of them if its first target loses, or if the cell one stride before it is one.
//
// It looks ahead as far as the first targets are solved. Without a source guard, it marks those words in the row.
func (s *sweep) pullRay(p *puller, moves *rowMoves) uint64 {
	if p.rayMarks == nil {
		p.rayMarks = bitset.NewSlice(s.side)
	}
	first, stride, current := moves.rayFirst, moves.rayStride, s.start.z/laneCount
	end := s.top.z/laneCount + 1 // of the final words
	if first.staysInRow() {
		end = min(end, current+first.z/laneCount)
	}
	target := s.start.subtract(first)
	losing, marks := s.grid.getRow(target.x, target.y), p.rayMarks[:max(end, current+1)]
	firstWord := max(p.finalCount, min(first.z/laneCount, len(marks)))
	clear(marks[p.finalCount:firstWord])
	for w := firstWord; w < len(marks); w++ {
		target.z, marks[w] = w*laneCount-first.z, 0
		word := p.target.filter(target, losing.Window(target.z)) | marks.Window(w*laneCount-stride)
		if marks[w] = repeatBits(word, stride); w > current && p.source == nil {
			s.row[w] |= marks[w]
		}
	}
	s.progress.work += 2 * (len(marks) - firstWord)
	if p.finalCount = end; p.source == nil && len(moves.steps) == 0 {
		p.nextWord = end
	}
	return marks[current]
}

// pullLanes applies the moves of a table that depend on z, lane by lane.
func (s *sweep) pullLanes(block *moveBlock, lanes uint64) {
	x, y, w := s.start.x, s.start.y, int16(s.start.z/laneCount)
	row, work := s.row, 0
	for ; lanes != 0; lanes &= lanes - 1 {
		lane := bits.TrailingZeros64(lanes) & 63
		for _, targets := range block.laneTargets[lane] {
			work++
			var losing uint64
			if targets.x|targets.y == 0 {
				if losing = row[targets.word]; targets.word == w {
					s.addTargets(lane, targets.mask)
				}
			} else if int(targets.x) <= x && int(targets.y) <= y {
				losing = s.grid.words[s.grid.getRowStart(x-int(targets.x), y-int(targets.y))+int(targets.word)]
			}
			if losing&targets.mask != 0 {
				s.free &^= 1 << lane
				break
			}
		}
	}
	_ = s.progress.addWork(work)
}
