// This file finds the positions that have a move, since in misère play the others win.

package sweep

import (
	"math/bits"
	"slices"

	"coldmap/solver/internal/bitset"
)

const maxShortestMoveCount = 16

// addShortestMove keeps the first step of some moves, unless a step that it dominates always exists.
func (p *plan) addShortestMove(move guardedStep) {
	isImplied := func(other guardedStep) bool {
		return other == move || p.positions == nil && other.guards == guards{} && move.step.dominates(other.step)
	}
	if len(p.shortestMoves) < maxShortestMoveCount && !slices.ContainsFunc(p.shortestMoves, isImplied) {
		p.shortestMoves = append(p.shortestMoves, move)
	}
}

// A movability holds a way to enumerate each of a plan's moves from its source.
type movability struct {
	scanners [][]forwardScanner
	trials   []*trial // for the moves without scanners
}

func newMovability(p *plan) *movability {
	result := &movability{make([][]forwardScanner, len(p.moves)), make([]*trial, len(p.moves))}
	for i, m := range p.moves {
		var ok bool
		if result.scanners[i], ok = m.getForwardScanners(p.progress); !ok {
			result.trials[i] = p.newTrial(m, axisZ)
		}
	}
	return result
}

// filterMovable returns the lanes of some positions that have a move. A few short moves settle most words at once.
func (s *sweep) filterMovable(start cell, positions uint64) uint64 {
	unknown := positions
	for _, move := range s.shortestMoves {
		if target := start.subtract(move.step); target.x >= 0 && target.y >= 0 {
			lanes := move.source.filter(start, unknown&bitset.MaskFrom(-target.z))
			if unknown &^= s.filterPositions(target, move.target.filter(target, lanes)); unknown == 0 {
				return positions
			}
		}
	}
	if s.movability == nil {
		s.movability = newMovability(s.plan)
	}
	for i := 0; i < len(s.moves) && unknown != 0; i++ {
		lanes := s.moves[i].guard.filter(start, unknown)
		if t := s.movability.trials[i]; t != nil && lanes != 0 {
			unknown &^= t.run(start, lanes, s.findLegalLanes)
		}
		for _, scanner := range s.movability.scanners[i] {
			rest := scanner.domain.filter(start, lanes&unknown)
			if scanner.projection != nil && s.positions == nil && !s.positionsMayOverflow {
				unknown, rest = unknown&^rest, 0
			}
			for ; rest != 0; rest &= rest - 1 {
				lane := bits.TrailingZeros64(rest)
				unknown &^= boolToBit(!scanner.scan(start.getLane(lane), 0, s.progress, s.hasNoPosition)) << lane
			}
		}
	}
	for rest := unknown; rest != 0 && s.overflowLines != nil; rest &= rest - 1 {
		lane := bits.TrailingZeros64(rest)
		s.visitOverflowMoves(start.getLane(lane), func(cell) { unknown &^= 1 << lane })
	}
	return positions &^ unknown
}

// findLegalLanes returns the lanes in which the current move of a trial is allowed, and leads to a position.
func (s *sweep) findLegalLanes(t *trial, lanes uint64) (legal uint64) {
	if lanes = t.condition.filter(lanes); t.isUniform {
		return s.filterPositions(t.getTarget(0), lanes)
	}
	for _, lane := range t.moveList.getIndices(lanes) {
		legal |= s.filterPositions(t.getTarget(lane), 1) << lane
	}
	return legal
}

func (s *sweep) hasNoPosition(r cellRange) bool {
	for i := 0; i < r.count && s.progress.addWork(4) == nil; i++ {
		if s.filterPositions(r.getCell(i), 1) != 0 {
			return false
		}
	}
	return true
}
