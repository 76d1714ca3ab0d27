// This file finds and uses symmetry. If permuting the heaps changes nothing, a sweep solves only the sorted cells,
// and each stands for its images: the cells with the same sizes in other orders.

package sweep

import (
	"fmt"
	"math"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

// getOrders returns the permutations that give the images of a solved cell. The first is the identity.
func (a *analysis) getOrders() []rulebook.Permutation {
	return (&rulebook.Rules{HeapCount: a.rules.HeapCount, AnyOrder: a.isSymmetric}).Permutations()
}

// getSolvedCell returns the cell that stands for c in a sweep.
func (a *analysis) getSolvedCell(c cell) cell {
	if a.isSymmetric {
		return c.toSorted()
	}
	return c
}

// getGap returns the size of the next heap less the size of this one.
func (a *analysis) getGap(heap int) (gap linear.Expr) {
	variable := firstParameter + getFirstAxis(a.rules.HeapCount) + heap
	gap.Coefficients[variable], gap.Coefficients[variable+1] = -1, 1
	return gap
}

// getSortedConstraints returns the constraints that the solved cells satisfy.
func (a *analysis) getSortedConstraints() (constraints linear.System) {
	for heap := 0; heap < a.rules.HeapCount-1 && a.isSymmetric; heap++ {
		constraints = append(constraints, linear.NonNegative(a.getGap(heap)))
	}
	return constraints
}

// getImageCondition returns the solved cells whose image in this order satisfies c.
// Where equal heaps make several orders give the same image, it holds for only one of them.
func (a *analysis) getImageCondition(c condition, order rulebook.Permutation, progress *progressMeter) condition {
	var distinct linear.System
	for heap := range a.rules.HeapCount - 1 {
		if gap := a.getGap(heap); slices.Index(order[:], heap) > slices.Index(order[:], heap+1) {
			gap.Constant = -1
			distinct = append(distinct, linear.NonNegative(gap))
		}
	}
	image := c.permute(order, a.rules.HeapCount).intersect(condition{{constraints: distinct}})
	return image.simplifyWithin(condition{{constraints: a.getSortedConstraints()}}, progress)
}

// detectSymmetry returns true only if exchanging any two adjacent heaps maps the positions and the moves to themselves.
// So rules that write out each order cost the same as with any order. Rules that can overflow keep their order.
func (a *analysis) detectSymmetry(analyzer *moveAnalyzer) bool {
	heapCount, limit := a.rules.HeapCount, Limit(a.rules)
	isKnown := map[string]bool{}
	for _, m := range a.moves {
		for _, key := range append(m.getKeys(), getLineKey(m.variant)) {
			isKnown[key] = true
		}
	}
	for heap := range heapCount - 1 {
		order := rulebook.Permutation{rulebook.X, rulebook.Y, rulebook.Z}
		order[heap], order[heap+1] = heap+1, heap
		if !slices.Equal(a.positions.getKeys(), a.positions.permute(order, heapCount).getKeys()) {
			return false
		}
		for _, m := range a.moves {
			image := m.variant.PermuteHeaps(order)
			if !isKnown[getLineKey(image)] && slices.ContainsFunc(analyzer.analyzeMove(m.line, image).getKeys(), func(key string) bool { return !isKnown[key] }) {
				return false
			}
		}
	}
	return rulebook.FitInt64(a.rules.Only, limit) && !slices.ContainsFunc(a.rules.Lines, func(line *rulebook.Line) bool {
		return !rulebook.FitInt64(line.Variants, limit)
	})
}

func getLineKey(line *rulebook.Line) string {
	if line.Condition == nil {
		return fmt.Sprint(line.Amounts)
	}
	return fmt.Sprint(line.Amounts, line.Condition)
}

// getKeys returns a text for each part of a move. Parts with equal texts are equal sets of moves.
func (m *move) getKeys() (keys []string) {
	if m.kind != kindLinear && m.kind != kindConstant {
		return []string{fmt.Sprint(getLineKey(m.unguarded), m.guard.getKeys())}
	}
	for _, t := range m.translations {
		guards := fmt.Sprint(t.sourceGuard.getKeys(), t.targetGuard.getKeys())
		if t.isRay() {
			keys = append(keys, fmt.Sprint(t.first, t.stride, guards))
			continue
		}
		for i := range t.count {
			keys = append(keys, fmt.Sprint(t.getCellAt(i), guards))
		}
	}
	for _, inversion := range m.inversions {
		var bounds []string
		for _, e := range slices.Concat(inversion.bounds...) {
			bounds = append(bounds, fmt.Sprint(e))
		}
		slices.Sort(bounds)
		keys = append(keys, fmt.Sprint(inversion.offsets, inversion.coneDirection, bounds, inversion.getDomain(math.MaxInt16).getKeys(), m.guard.getKeys()))
	}
	return keys
}
