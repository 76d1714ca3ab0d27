// This file decides which of the free cells of one word lose.

package sweep

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

// A currentWord holds the word that a sweep is solving, and the moves within it.
type currentWord struct {
	row   bitset.Slice
	start cell
	free  uint64

	offsets    uint64 // Bit k is the step from each free lane i + k to the lane i.
	patterns   []movePattern
	targets    [laneCount]uint64 // for each lane, the lanes that it can move to
	hasTargets bool

	resolutions [256]resolution // a direct-mapped cache
}

// A resolution holds the losing cells of a word whose only moves within it are offsets.
type resolution struct{ free, offsets, losing uint64 }

// A movePattern is steps within a word. Bit k of offsets is the step from each lane i + k of sources to the lane i of targets.
type movePattern struct{ offsets, sources, targets uint64 }

// solveWord applies the moves that have left no marks to the free cells, and returns those that lose.
func (s *sweep) solveWord() (losing uint64) {
	if s.progress.addWork(8) != nil {
		return 0
	}
	for _, set := range s.complexLineSets {
		if s.free &^= set.guard.filter(s.start, s.free&s.readLines(set, s.start)); s.free == 0 {
			return 0
		}
	}
	s.offsets, s.patterns = s.shortRowSteps, s.patterns[:0]
	if s.positions != nil || s.positionsMayOverflow {
		s.free = s.filterPositions(s.start, s.free)
	}
	for _, p := range s.pullers {
		if s.free != 0 && s.start.z/laneCount >= p.nextWord {
			s.pull(p)
		}
	}
	for i := range s.tried {
		if lanes := s.tried[i].guard.filter(s.start, s.free); lanes != 0 {
			s.free &^= s.tried[i].trial.run(s.start, lanes, s.findWinningLanes)
		}
	}
	if s.overflowLines != nil {
		s.tryOverflowLines()
	}
	if s.isMisere && s.free != 0 { // A position without a move wins.
		s.free = s.filterMovable(s.start, s.free)
	}
	return s.resolveWord()
}

// isUnresolved reports whether a target is a free cell of the current word, which may yet turn out to lose.
func (s *sweep) isUnresolved(target cell) bool {
	return target.x == s.start.x && target.y == s.start.y && target.z >= s.start.z && s.free>>(target.z&63)&1 != 0
}

// addTargets records moves from a lane to other lanes of the current word.
func (s *sweep) addTargets(lane int, targets uint64) {
	s.targets[lane&63] |= targets
	s.hasTargets = true
}

// findWinningLanes returns the lanes in which the current move of a trial is allowed, and leads to a losing cell.
func (s *sweep) findWinningLanes(t *trial, lanes uint64) uint64 {
	var winning, unresolved uint64
	if t.isUniform {
		target := t.getTarget(0)
		winning = lanes & s.grid.getRow(target.x, target.y).Window(target.z)
		if target.x == s.start.x && target.y == s.start.y {
			unresolved = lanes & (s.free << uint(s.start.z-target.z))
		}
	} else {
		for _, lane := range t.moveList.getIndices(lanes) {
			target := t.getTarget(lane)
			winning |= boolToBit(s.grid.has(target)) << (lane & 63)
			unresolved |= boolToBit(s.isUnresolved(target)) << (lane & 63)
		}
	}
	allowed := t.condition.filter(winning | unresolved)
	for rest := allowed & unresolved; rest != 0; rest &= rest - 1 {
		lane := bits.TrailingZeros64(rest)
		s.addTargets(lane, 1<<(t.getTarget(uint8(lane)).z&63))
	}
	return allowed & winning
}

func (s *sweep) tryOverflowLines() {
	for rest := s.free; rest != 0; rest &= rest - 1 {
		lane := bits.TrailingZeros64(rest)
		s.visitOverflowMoves(s.start.getLane(lane), func(target cell) {
			if s.grid.has(target) {
				s.free &^= 1 << lane
			} else if s.isUnresolved(target) {
				s.addTargets(lane, 1<<(target.z&63))
			}
		})
	}
}

// resolveWord applies the moves within the word. The first free cell loses, those that can move to it are no longer free, and so on.
func (s *sweep) resolveWord() (losing uint64) {
	free, offsets := s.free, s.offsets
	invertsInRow := s.preimages != nil && s.preimages.canMarkInRow(s.start, free)
	switch {
	case s.hasTargets || len(s.patterns) > 0 || invertsInRow:
	case offsets == 0:
		return free
	case offsets == bitset.MaskFrom(1):
		return free & -free
	default:
		return s.resolveOffsets(free, offsets)
	}
	s.progress.work += bits.OnesCount64(free)
	for free != 0 {
		lane := bits.TrailingZeros64(free) & 63
		if free &= free - 1; s.targets[lane]&losing != 0 {
			continue
		}
		losing |= 1 << lane
		free &^= offsets << lane
		for _, pattern := range s.patterns {
			free &^= pattern.offsets << lane & pattern.sources & -(pattern.targets >> lane & 1)
		}
		if invertsInRow {
			free &^= s.preimages.markInRow(s.start, lane, free)
		}
	}
	if s.hasTargets {
		s.targets, s.hasTargets = [laneCount]uint64{}, false
	}
	return losing
}

// resolveOffsets is resolveWord for offsets alone. It caches its results, since a game
// with such moves often has many losing cells in a pattern of few distinct words.
func (s *sweep) resolveOffsets(free, offsets uint64) uint64 {
	const hashFactor = 0x9e3779b97f4a7c15
	cached := &s.resolutions[free*hashFactor>>56]
	if cached.free != free || cached.offsets != offsets {
		*cached = resolution{free, offsets, 0}
		for free != 0 {
			lowest := free & -free
			cached.losing |= lowest
			free &^= (offsets | 1) * lowest
		}
		s.progress.work += bits.OnesCount64(cached.losing) / 2
	}
	return cached.losing
}
