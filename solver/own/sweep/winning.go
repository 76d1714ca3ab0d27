// This file finds the winning moves from one position, given the losing cells.

package sweep

import (
	"math/bits"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/internal/bitset"
)

// losingCells is a solved set of cells.
type losingCells interface {
	isLosing(c cell) bool
	// getWord returns isLosing for the 64 cells of the row (x, y) from z = 64·w.
	getWord(x, y, w int) uint64
}

var _ losingCells = (*sweep)(nil)

func (s *sweep) isLosing(c cell) bool { return s.grid.has(c) }

func (s *sweep) getWord(x, y, w int) uint64 { return s.grid.getRow(x, y)[w] }

// visitLosing visits the indices of the losing cells of a range in ascending order, until visit returns false.
func visitLosing(cells losingCells, r cellRange, progress *progressMeter, visit func(i int) bool) {
	if r.stride != (cell{z: 1}) {
		for i := range r.count {
			if progress.work++; cells.isLosing(r.getCell(i)) && !visit(i) {
				break
			}
		}
		return
	}
	last := r.start.z + r.count - 1
	for z := r.start.z &^ 63; z <= last; z += laneCount {
		progress.work++
		for word := cells.getWord(r.start.x, r.start.y, z/laneCount) & bitset.MaskBetween(r.start.z-z, last-z); word != 0; word &= word - 1 {
			if !visit(z + bits.TrailingZeros64(word) - r.start.z) {
				return
			}
		}
	}
}

// A moveSource enumerates the moves of one variant from a position.
type moveSource struct {
	*move
	guard       *predicate
	scanners    []forwardScanner
	hasScanners bool
}

// newMoveSource analyzes a variant for heaps up to maxSize. If it might overflow there, the result is nil.
func newMoveSource(line, variant *rulebook.Line, maxSize int64, analyzer *moveAnalyzer) *moveSource {
	if _, isSafe := variant.VariableRanges(maxSize); !isSafe {
		return nil
	}
	m := &moveSource{move: analyzer.analyzeMove(line, variant)}
	m.guard = newPredicate(m.move.guard, len(variant.Amounts), analyzer.progress)
	m.scanners, m.hasScanners = m.getForwardScanners(analyzer.progress)
	return m
}

// scan visits the targets of a source with scanners, until visit returns false. They need not be positions.
func (m *moveSource) scan(source cell, progress *progressMeter, visit func(cellRange) bool) {
	if m.guard.contains(source) {
		for _, scanner := range m.scanners {
			if scanner.domain.contains(source) && !scanner.scan(source, 0, progress, visit) {
				return
			}
		}
	}
}

// visitVariantTargets enumerates one variant of a line by the definition, until visit returns false.
// It does not test whether the targets are positions.
func visitVariantTargets(line, variant *rulebook.Line, source cell, progress *progressMeter, visit func(target cell) bool) {
	heapCount := len(variant.Amounts)
	lines := []*rulebook.Line{{Number: line.Number, Text: line.Text, Variants: []*rulebook.Line{variant}}}
	progress.setError((&rulebook.Rules{HeapCount: heapCount}).EachMoveOf(lines, source.toPosition(heapCount), progress.addWork, func(move rulebook.Move) bool {
		return visit(cellFromPosition(move.To, heapCount))
	}))
}

// findWinningMoves scans the variants with two counters if they are linear. Any other has few enough moves to enumerate.
func findWinningMoves(rules *rulebook.Rules, from game.Position, cells losingCells, meter rulebook.Meter) (moves []rulebook.Move, err error) {
	source, progress := cellFromPosition(from, rules.HeapCount), &progressMeter{meter: meter}
	if cells.isLosing(source) {
		return nil, nil
	}
	analyzer := newMoveAnalyzer(progress)
	for _, line := range rules.Lines {
		isAdded := map[cell]bool{}
		addIfWinning := func(target cell) bool {
			if cells.isLosing(target) && !isAdded[target] {
				moves, isAdded[target] = append(moves, rulebook.Move{To: target.toPosition(rules.HeapCount), Line: line}), true
				progress.work += 50
			}
			return true
		}
		for _, variant := range line.Variants {
			var m *moveSource
			if variant.Uses&rulebook.CounterVariables == rulebook.CounterVariables {
				m = newMoveSource(line, variant, from.Largest(), analyzer)
			}
			if m == nil || !m.hasScanners {
				visitVariantTargets(line, variant, source, progress, addIfWinning)
				continue
			}
			m.scan(source, progress, func(r cellRange) bool {
				visitLosing(cells, r, progress, func(i int) bool { return addIfWinning(r.getCell(i)) })
				return true
			})
		}
	}
	progress.flush()
	return moves, progress.err
}
