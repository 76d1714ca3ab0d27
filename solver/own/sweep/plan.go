// This file turns the analysis of some rules into the moves of a table of one size.

package sweep

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"coldmap/game/rulebook"
	"coldmap/game/sorting"
)

// A plan holds the moves among the cells below side, each in the form in which a sweep applies it.
// Its predicates and trials have state, so only one sweep may use it at a time.
type plan struct {
	*analysis
	planeCount, side int
	progress         *progressMeter
	positions        *predicate
	guardsByKey      map[string]*predicate

	steps        []cell     // without a guard, in ascending order
	stepBands    []stepBand // likewise
	rays         []ray      // whose stride leaves its row
	hasLines     map[lineKey]bool
	lineSetBytes int
	takesFromRow bool // Any amount can be taken from z alone.
	pulledMoves  []pulledMoves
	inverted     []guardedMove
	tables       []*moveTable
	tried        []guardedMove

	// overflowLines holds the lines that might overflow. The definition evaluates them,
	// from every position, so that a sweep fails exactly if the definition does.
	overflowLines        []*rulebook.Line
	positionsMayOverflow bool
	moves                []guardedMove // all the others
	shortestMoves        []guardedStep // see [sweep.filterMovable]
	stepSet              stepSet       // becomes steps and stepBands
}

// A guardedMove is a move with its evaluators for one plan.
type guardedMove struct {
	*move
	guard  *predicate
	ranges rulebook.Intervals
	trial  *trial // only for the moves that are tried
}

// guards holds the conditions on both ends of a move.
type guards struct{ source, target *predicate }

type guardedStep struct {
	step cell
	guards
}

// A ray is the steps first + i·stride for every i ≥ 0.
type ray struct {
	first, stride cell
	guards
}

// A lineKey is equal for the rays that can share a line set.
type lineKey struct {
	stride cell
	guard  *predicate
}

func (r ray) getLineKey() lineKey { return lineKey{r.stride, r.source} }

func newPlan(a *analysis, side int, progress *progressMeter) *plan {
	p := &plan{analysis: a, planeCount: 1, side: side, progress: progress}
	p.stepSet, p.guardsByKey, p.hasLines = stepSet{}, map[string]*predicate{}, map[lineKey]bool{}
	if a.rules.HeapCount == 3 {
		p.planeCount = side
	}
	p.positions = p.newPredicate(a.positions)
	p.positionsMayOverflow = !rulebook.FitInt64(a.rules.Only, int64(side-1))
	for _, m := range a.moves {
		ranges, isSafe := m.variant.VariableRanges(int64(side - 1))
		if !isSafe && !slices.Contains(p.overflowLines, m.line) {
			p.overflowLines = append(p.overflowLines, m.line)
		}
		if isSafe && progress.addWork(100*m.variant.Cost) == nil {
			p.addMove(guardedMove{move: m, guard: p.getGuard(m.guard), ranges: m.narrowRanges(ranges)})
		}
	}
	p.unpackSteps()
	// The tables that serve a whole word at once come first.
	sorting.Stable(p.tables, func(a, b *moveTable) int { return a.axis - b.axis })
	for _, table := range p.tables {
		table.maxBytes = limits.moveTableBytes / len(p.tables)
	}
	return p
}

func (p *plan) newPredicate(c condition) *predicate {
	return newPredicate(c, p.rules.HeapCount, p.progress)
}

// getGuard returns one predicate for equal guards, so that their moves can be applied together.
func (p *plan) getGuard(c condition) *predicate {
	if c.isAlwaysTrue() {
		return nil
	}
	key := strings.Join(c.getKeys(), " or ")
	if p.guardsByKey[key] == nil {
		p.guardsByKey[key] = p.newPredicate(c)
	}
	return p.guardsByKey[key]
}

func (p *plan) getGuards(t translation) guards {
	return guards{p.getGuard(t.sourceGuard), p.getGuard(t.targetGuard)}
}

func (p *plan) newTrial(m guardedMove, laneAxis int) *trial {
	return newTrial(m.unguarded, m.ranges, laneAxis, p.progress)
}

func (p *plan) addMove(m guardedMove) {
	p.moves = append(p.moves, m)
	switch {
	case m.kind == kindLinear || m.kind == kindConstant:
		for _, t := range m.translations {
			p.addTranslation(t)
		}
		if len(m.inversions) > 0 {
			p.inverted = append(p.inverted, m)
		}
	case m.kind == kindListed && p.addListedMove(m):
	case m.kind == kindTabulated && countCounterValues(m.ranges) <= float64(4*p.side*p.side):
		p.tables = append(p.tables, newMoveTable(p, m))
	default:
		m.trial = p.newTrial(m, axisZ)
		p.tried = append(p.tried, m)
	}
}

func (p *plan) addTranslation(t translation) {
	g := p.getGuards(t)
	if t.isRay() {
		p.addRay(ray{t.first, t.stride, g})
	} else {
		p.addSteps(p.listRange(cellRange{t.first, t.stride, t.count}), g)
	}
}

// listRange returns the cells of a range that are in the table. The count of a ray is math.MaxInt.
func (p *plan) listRange(r cellRange) (cells []cell) {
	if r.count == math.MaxInt {
		r.count = p.side/r.stride.getMax() + 1
	}
	for i := range r.count {
		if c := r.getCell(i); c.getMax() < p.side {
			cells = append(cells, c)
		}
	}
	return cells
}

func (p *plan) addSteps(steps []cell, g guards) {
	if len(steps) == 0 {
		return
	}
	p.addShortestMove(guardedStep{steps[0], g})
	if g != (guards{}) {
		i := slices.IndexFunc(p.pulledMoves, func(m pulledMoves) bool { return m.guards == g && m.rayStride == 0 })
		if i < 0 {
			i, p.pulledMoves = len(p.pulledMoves), append(p.pulledMoves, pulledMoves{guards: g})
		}
		p.pulledMoves[i].steps = append(p.pulledMoves[i].steps, packSteps(steps)...)
		return
	}
	for _, step := range steps {
		key, bit := p.getStepKey(step)
		p.stepSet[key] |= bit
	}
}

func (p *plan) addRay(r ray) {
	if r.first.getMax() >= p.side {
		return
	}
	p.addShortestMove(guardedStep{r.first, r.guards})
	switch {
	case r == ray{first: cell{z: 1}, stride: cell{z: 1}}:
		p.takesFromRow = true
	case r.first.add(r.stride).getMax() >= p.side || !r.stride.staysInRow() && !p.reserveLines(r):
		p.addSteps(p.listRange(cellRange{r.first, r.stride, math.MaxInt}), r.guards)
	case r.stride.staysInRow():
		p.pulledMoves = append(p.pulledMoves, pulledMoves{rowMoves{rayFirst: r.first, rayStride: r.stride.z}, r.guards})
	case r.first.staysInRow():
		p.addSteps([]cell{r.first}, r.guards)
		p.addRay(ray{r.first.add(r.stride), r.stride, r.guards})
	default:
		p.rays = append(p.rays, r)
	}
}

// reserveLines reserves the line set of a ray, unless a parallel one has it. It fails if there is no room.
func (p *plan) reserveLines(r ray) (ok bool) {
	key := r.getLineKey()
	p.hasLines[key] = p.hasLines[key] || p.reserveBytes(p.getLineSetBytes(r.stride))
	return p.hasLines[key]
}

// reserveBytes reserves memory for line sets. It fails if there is no room.
func (p *plan) reserveBytes(byteCount int) (ok bool) {
	if ok = p.lineSetBytes+byteCount <= limits.lineSetBytes; ok {
		p.lineSetBytes += byteCount
	}
	return ok
}

// getFirstSolved returns the first z in a row that a sweep solves, or side if there is none.
func (p *plan) getFirstSolved(x, y int) int {
	switch {
	case !p.isSymmetric:
		return 0
	case y < x:
		return p.side
	}
	return y
}

// countCells returns the number of solved cells that top dominates.
func (p *plan) countCells(top cell) (cellCount int) {
	for x := range top.x + 1 {
		rowCount, width := top.y+1, top.z+1
		if p.isSymmetric { // Each row is one cell shorter than the previous one.
			rowCount, width = rowCount-x, width-x
			cellCount -= rowCount * (rowCount - 1) / 2
		}
		cellCount += rowCount * width
	}
	return cellCount
}

func (p *plan) mayOverflow() bool { return p.overflowLines != nil || p.positionsMayOverflow }

// filterPositions returns the lanes of mask that only allows.
func (p *plan) filterPositions(start cell, mask uint64) (positions uint64) {
	if !p.positionsMayOverflow {
		return p.positions.filter(start, mask)
	}
	cost := rulebook.JoinConditions(p.rules.Only).Cost * len(p.rules.Permutations())
	for ; mask != 0 && p.progress.addWork(cost) == nil; mask &= mask - 1 {
		lane := bits.TrailingZeros64(mask)
		isPosition, err := p.rules.IsPosition(start.getLane(lane).toPosition(p.rules.HeapCount))
		p.progress.setError(err)
		positions |= boolToBit(isPosition) << lane
	}
	return positions
}

// visitOverflowMoves visits the target of every move that overflowLines give from a position.
func (p *plan) visitOverflowMoves(source cell, visit func(target cell)) {
	heapCount := p.rules.HeapCount
	p.progress.setError(p.rules.EachMoveOf(p.overflowLines, source.toPosition(heapCount), p.progress.addWork, func(move rulebook.Move) bool {
		visit(cellFromPosition(move.To, heapCount))
		return true
	}))
}
