// This file decides how the pieces of a linear move are inverted, and whether they are.

package sweep

import (
	"math"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

// An inversion enumerates the sources of the moves to a cell.
type inversion struct {
	*scanner
	piece         piece
	coneDirection cell // if not zero, each source can be extended along it
	subsumingStep cell // see [piece.findSubsumingStep]
	isPlanar      bool // The sources of one cell can be many ranges, and not only for the few cells that satisfy some equality.
	differences   []difference
}

// A difference enumerates the sources of a cell q that are not sources of q − step.
type difference struct {
	step   cell
	facets []inversion
}

func (m *move) addInversions(p piece, progress *progressMeter) (ok bool) {
	pieces, coneDirection := []piece{p}, cell{}
	if form := p.getEchelonForm(targetEnd); form.getDimension() > 1 {
		if facets, direction, isCone := p.splitCone(form, progress); isCone {
			pieces, coneDirection = facets, direction
		}
	}
	inversions, ok := newInversions(pieces, coneDirection, p.findSubsumingStep())
	m.inversions = append(m.inversions, inversions...)
	return ok
}

func newInversions(pieces []piece, coneDirection, subsumingStep cell) (inversions []inversion, ok bool) {
	for _, p := range pieces {
		s, ok := newScanner(p, targetEnd)
		if !ok {
			return nil, false
		}
		form := p.getEchelonForm(targetEnd)
		isPlanar := form.getDimension() > 1 && !form.hasParameterEquality()
		inversions = append(inversions, inversion{scanner: s, piece: p, coneDirection: coneDirection, subsumingStep: subsumingStep, isPlanar: isPlanar})
	}
	return inversions, true
}

// findSubsumingStep returns a short step d, or zero. If a cell q − k·d with k > 0 has any source in
// the piece, then it has all those of q. For take n, 0 if n > y it is (1, 0), since n can always be greater.
func (p piece) findSubsumingStep() (best cell) {
	const maxStride = 16
	fromSource, fromTarget := p.getEchelonForm(sourceEnd), p.getEchelonForm(targetEnd)
	for _, candidate := range fromSource.getCandidateDirections() {
		rates, step := fromSource.getRates(&candidate, len(p.constraints))
		isValid := fromSource.isEvaluable() && step.dominates(cell{}) && step != cell{} && step.getMax() <= maxStride
		for i, rate := range rates {
			isValid = isValid && (rate >= 0 || fromTarget.isDetermined(i))
		}
		if isValid && (best == cell{} || step.getMax() < best.getMax()) {
			best = step
		}
	}
	return best
}

// addDifferences adds one for each short step along an edge of the piece. Losing cells tend to line up along such an
// edge, as with take n, m if n + m <= 100, and then each adds only a facet to the preimage of its neighbor.
func (i *inversion) addDifferences(progress *progressMeter) {
	const maxStride, maxFacetCount = 4, 8
	fromSource := i.piece.getEchelonForm(sourceEnd)
	for _, candidate := range fromSource.getCandidateDirections() {
		// The facets hold the moves that cannot take one more step.
		rates, backward := fromSource.getRates(new(candidate.Negate()), len(i.piece.constraints))
		step := backward.scale(-1)
		isKnown := step == cell{} || slices.ContainsFunc(i.differences, func(d difference) bool { return d.step == step })
		if isKnown || !fromSource.isEvaluable() || max(step.getMax(), backward.getMax()) > maxStride || countFacetSlices(rates) > maxFacetCount {
			continue
		}
		if pieces, ok := i.piece.appendFacets(nil, rates, progress); ok {
			if facets, ok := newInversions(pieces, i.coneDirection, cell{}); ok {
				i.differences = append(i.differences, difference{step, facets})
			}
		}
	}
}

// hasOneSource reports whether each cell has at most one source.
func (i inversion) hasOneSource() bool {
	return i.coneDirection == cell{} && i.piece.getEchelonForm(targetEnd).getDimension() == 0
}

// avoidPointInversions returns moves that together are m. A piece that pairs each source with one target, as
// in take y, 0 or take n, 0 if n = y, can leave most cells losing. It is cheaper to evaluate than to invert.
func (m *move) avoidPointInversions() []*move {
	const maxValueCount = 16
	rest := *m
	rest.inversions = slices.DeleteFunc(slices.Clone(m.inversions), inversion.hasOneSource)
	// Longer ranges usually leave few cells losing, and then the sweep needs no grid.
	if len(rest.inversions) == len(m.inversions) || len(rest.inversions) > 0 && m.unguarded.Uses&rulebook.CounterVariables != 0 {
		return []*move{m}
	}
	ranges, _ := m.variant.VariableRanges(math.MaxInt16)
	whole, hasFewValues := m.toDirect(), countCounterValues(ranges) <= maxValueCount
	if hasFewValues && (whole.kind != kindTried || len(m.pieces) > maxValueCount) {
		return []*move{whole}
	}
	moves := []*move{&rest}
	for _, i := range m.inversions {
		if !i.hasOneSource() {
			continue
		}
		if line, guard, ok := i.piece.eliminateCounters(); ok {
			moves = append(moves, (&move{line: m.line, variant: m.variant, guard: m.guard.intersect(guard), unguarded: line}).toDirect())
		} else {
			rest.inversions = append(rest.inversions, i)
		}
	}
	return moves
}

// eliminateCounters returns a piece as a line without a counter, and its guard. It fails unless the source determines the amounts.
func (p piece) eliminateCounters() (line *rulebook.Line, guard condition, ok bool) {
	form := p.getEchelonForm(sourceEnd)
	constraints, congruences, ok := form.eliminateVariables()
	if !ok || len(form.free) > 0 || !form.isEvaluable() {
		return nil, nil, false
	}
	variables, firstAxis := make([]*rulebook.Expr, linear.MaxVariableCount), getFirstAxis(p.heapCount)
	for heap := range p.heapCount {
		variables[firstParameter+firstAxis+heap] = &rulebook.Expr{Op: rulebook.OpVariable, Value: int64(heap), Uses: 1 << heap}
	}
	for i, variable := range form.determined {
		variables[variable] = rulebook.NewLinearExpr(congruences[i].dividend, int64(congruences[i].modulus), variables)
	}
	var amounts []*rulebook.Expr
	for _, amount := range form.amounts[firstAxis:] {
		amounts = append(amounts, rulebook.NewLinearExpr(amount, 1, variables))
	}
	line = new(rulebook.Line).With(amounts, nil)
	_, isSafe := line.VariableRanges(math.MaxInt16)
	return line, newConvexCondition(constraints, congruences), isSafe
}
