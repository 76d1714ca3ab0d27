// This file computes Grundy values. The value of a position is the mex of its targets' values: the least natural number
// that none of them has.
//
// The positions of value 0 are the losing ones. Remove them, and the positions of value 1 are those that lose in what
// remains, and so on. So each value is a layer, which one sweep finds if the cells with a value begin with a mark.
// That makes every kind of move as fast here as in a sweep. But a move that must be tried would be tried again
// for each layer, so a game with many such moves computes each mex directly (mex.go).

package sweep

import (
	"math/bits"
	"slices"

	"coldmap/solver/internal/bitset"
)

// noValue replaces the value of sizes that are not a position.
const noValue = 1<<16 - 1

// computeGrundyValues returns the values of the solved cells that top dominates, by [cell.getIndex] for the
// least side that holds top. If the game is symmetric, top must be sorted. Any error is left in progress.
func computeGrundyValues(a *analysis, top cell, progress *progressMeter) []uint16 {
	const maxRetriedMoveCount = 4
	p := newPlan(a, top.getMax()+1, progress)
	values := slices.Repeat([]uint16{noValue}, top.getIndex(p.side)+1)
	progress.totalCount = p.countCells(top)
	triesManyMoves := slices.ContainsFunc(p.moves, func(m guardedMove) bool {
		return m.kind > kindListed && m.getCostClass(m.ranges, p.side) == costHigh && countCounterValues(m.ranges) > maxRetriedMoveCount
	})
	if triesManyMoves || p.mayOverflow() {
		newMexSolver(p, values).run(top)
	} else {
		computeLayers(p, top, values)
	}
	return values
}

// visitPositions calls visit with the positions in each word of the solved cells that top dominates, until there is an error.
func (p *plan) visitPositions(top cell, visit func(start cell, cells, positions uint64)) {
	for x := range top.x + 1 {
		for y := range top.y + 1 {
			first := p.getFirstSolved(x, y)
			for z := first &^ 63; z <= top.z && first < p.side && p.progress.addWork(4) == nil; z += laneCount {
				start, cells := cell{x, y, z}, bitset.MaskBetween(first-z, top.z-z)
				visit(start, cells, p.filterPositions(start, cells))
			}
		}
	}
}

func computeLayers(p *plan, top cell, values []uint16) {
	s, value := newSweep(p, top, outputLayers), uint16(0)
	exclude := func(start cell, lanes uint64) {
		s.lineBits.Merge(s.excluded.getOffset(start.x, start.y)+start.z, lanes)
	}
	p.visitPositions(top, func(start cell, cells, positions uint64) {
		exclude(start, cells&^positions)
		p.progress.totalCount -= bits.OnesCount64(cells &^ positions)
	})
	s.onLosing = func(words []losingWord) {
		for _, word := range words {
			exclude(word.cell, word.lanes)
			p.progress.doneCount += bits.OnesCount64(word.lanes)
			for rest := word.lanes; rest != 0; rest &= rest - 1 {
				values[word.getIndex(p.side)+bits.TrailingZeros64(rest)] = value
			}
		}
	}
	for ; p.progress.doneCount < p.progress.totalCount && p.progress.err == nil; value++ {
		s.reset()
		_ = s.run(nil)
		s.isMisere = false // A position without a move then gets the value 1.
	}
}
