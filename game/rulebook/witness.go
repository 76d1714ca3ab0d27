// This file searches for small values at which a condition holds. The linear form refutes most conditions
// at once. The others go to a branch-and-prune search, which bisects a box of values, and discards
// each part in which interval arithmetic shows that the condition fails.

package rulebook

import (
	"math/bits"

	"coldmap/game"
)

// maxSearchedSizes holds the largest heap that is searched, by the number of heaps.
var maxSearchedSizes = [...]int64{1: 64, 2: 64, 3: 16}

// findWitness searches for values at which a condition holds, with heaps up to maxSearchedSizes and any counters.
func findWitness(condition *Expr, heapCount int, meter Meter) (witness Values, found bool, err error) {
	var box Intervals
	bounded := condition
	for variable := range box {
		switch {
		case variable < heapCount:
			box[variable].Max = maxSearchedSizes[heapCount]
			bounded = And(newLessEqual(newVariable(variable), newNumber(box[variable].Max)), bounded)
		case condition.Uses.Has(variable):
			box[variable].Max = game.SizeLimit
		}
	}
	if err := meter.AddWork(intervalCostFactor * condition.Cost); err != nil {
		return witness, false, err
	}
	if holds, _ := condition.Interval(&box); holds.Max == 0 {
		return witness, false, nil
	}
	relaxation := linearize(&Line{Condition: bounded}, checkBudget)
	_ = meter.AddWork(linearizerCostFactor * (checkBudget - relaxation.budget)) // The next call reports an error.
	if relaxation.Cases == nil {
		return witness, false, nil
	}
	// Small counters come first, since one position with a long range that cannot be discarded would use up the budget.
	small := box
	small[N].Max, small[M].Max = min(box[N].Max, maxShortRange), min(box[M].Max, maxShortRange)
	if witness, found, err = searchBox(condition.Conjuncts(), small, meter); found || err != nil || small == box {
		return witness, found, err
	}
	return searchBox(condition.Conjuncts(), box, meter)
}

// narrow shrinks the range of a variable that a comparison bounds, and returns false if that leaves it empty.
func (box *Intervals) narrow(c *Expr) bool {
	if c.Op != OpLess && c.Op != OpLessEqual && c.Op != OpEqual {
		return true
	}
	a, _ := c.A.Interval(box)
	b, _ := c.B.Interval(box)
	gap := boolToInt(c.Op == OpLess)
	if a.Min > b.Max-gap {
		return false
	}
	if c.A.Op == OpVariable {
		box[c.A.Value].Max = min(a.Max, b.Max-gap)
	}
	if c.B.Op == OpVariable {
		box[c.B.Value].Min = max(b.Min, a.Min+gap)
	}
	return c.A.Op != OpVariable || box[c.A.Value].Min <= box[c.A.Value].Max
}

// maxShortRange is the width up to which the narrower counter is bisected first. Of two long ranges, the wider is.
const maxShortRange = 128

// searchBox searches a box for a point at which all the conjuncts hold.
func searchBox(conjuncts []*Expr, box Intervals, meter Meter) (witness Values, found bool, err error) {
	for _, conjunct := range conjuncts {
		if err := meter.AddWork(2 * intervalCostFactor * conjunct.Cost); err != nil || !box.narrow(conjunct) {
			return witness, false, err
		}
	}
	var unfixed, candidates VariableSet
	for variable, values := range box {
		unfixed |= VariableSet(boolToInt(values.Min < values.Max)) << variable
		witness[variable] = values.Min
	}
	// Bisect only the variables of one conjunct that fails at the box's lowest corner, so that unrelated
	// ones do not multiply the work. The least set of variables is one without counters, if there is any.
	v := evaluator{values: &witness}
	for _, conjunct := range conjuncts {
		if holds, _ := conjunct.Interval(&box); holds.Max == 0 {
			return witness, false, nil
		}
		holds, _ := v.evaluate(conjunct)
		if holds == 0 && conjunct.Uses&unfixed == 0 {
			return witness, false, meter.AddWork(v.work)
		}
		if holds == 0 && (candidates == 0 || conjunct.Uses&unfixed < candidates) {
			candidates = conjunct.Uses & unfixed
		}
	}
	if err := meter.AddWork(v.work); candidates == 0 || err != nil {
		return witness, candidates == 0, err
	}
	variable := bits.TrailingZeros32(uint32(candidates))
	if widthN, widthM := box[N].Max-box[N].Min, box[M].Max-box[M].Min; candidates == CounterVariables && widthM < widthN == (min(widthN, widthM) <= maxShortRange) {
		variable = M
	}
	// A long range is cut near its low end, so that small values come first.
	low, high := box[variable].Min, box[variable].Max
	middle := low + min((high-low)/2, low+8)
	for _, half := range []Interval{{low, middle}, {middle + 1, high}} {
		box[variable] = half
		if witness, found, err = searchBox(conjuncts, box, meter); found || err != nil {
			break
		}
	}
	return witness, found, err
}
