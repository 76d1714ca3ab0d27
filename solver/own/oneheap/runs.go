// This file narrows the values of an evaluated move's counter by interval arithmetic, for a block of heaps at a time.
//
// For `take n if n*n <= x`, most values of n fail for the whole block, and most of the others give a move for
// all of it. Those leave a range of sizes, which a window serves. Only the few near √x are evaluated.

package oneheap

import "coldmap/game/rulebook"

const (
	heapsPerBlock = 64
	// minRunLength is the length below which a range of the counter is not bisected.
	minRunLength = 8
)

// A run is a range of values of the counter.
type run struct {
	rulebook.Interval
	isCertain bool // The conjuncts with the counter hold for all of them, and the amount is linear in the counter.
}

// appendRuns appends the parts of the counter's range in which the condition can hold. It returns the work done.
func (g *evaluatedGenerator) appendRuns(ranges rulebook.Intervals) (work int) {
	mayHold, mustHold := true, true
	for _, conjuncts := range [...][]*rulebook.Expr{g.onCounter, g.onBoth} {
		for _, conjunct := range conjuncts {
			truth, _ := conjunct.Interval(&ranges)
			mayHold, mustHold = mayHold && truth.Max > 0, mustHold && truth.Min == 1 && conjunct.IsDefined(&ranges)
		}
	}
	r := run{ranges[g.counter], mustHold && g.counterFactor != 0}
	switch last := len(g.runs) - 1; {
	case !mayHold:
	case !mustHold && len(g.onBoth) > 0 && r.Max-r.Min >= minRunLength:
		ranges[g.counter].Max = (r.Min + r.Max) / 2
		work = g.appendRuns(ranges)
		ranges[g.counter] = rulebook.Interval{Min: ranges[g.counter].Max + 1, Max: r.Max}
		work += g.appendRuns(ranges)
	case last >= 0 && g.runs[last].Max+1 == r.Min && g.runs[last].isCertain == r.isCertain:
		g.runs[last].Max = r.Max
	default:
		g.runs = append(g.runs, r)
	}
	return work + 2*g.variant.Cost
}

// getMoves returns the sizes that a certain run leaves. counterFactor must be 1 or −1.
func (g *evaluatedGenerator) getMoves(r run, values *rulebook.Values) progression {
	values[g.counter] = r.Min
	amounts, ok := g.evaluateAmounts(values)
	if !ok {
		return progression{}
	}
	x, lastAmount := values[rulebook.X], amounts[0]+g.counterFactor*(r.Max-r.Min)
	minAmount, maxAmount := max(min(amounts[0], lastAmount), 1), min(max(amounts[0], lastAmount), x)
	if minAmount > maxAmount {
		return progression{}
	}
	return progression{first: x - maxAmount, firstStep: 1, count: maxAmount - minAmount + 1}
}
