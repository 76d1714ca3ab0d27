// This file tells which lines make a sweep slow.

package sweep

import (
	"slices"

	"coldmap/game/rulebook"
)

// A costClass ranks the moves of a table by the work that they can take.
type costClass int

const (
	costLow  costClass = iota
	costList           // a long list of steps, for all positions or for each size of one heap, or a guard that is evaluated at each cell
	costHigh           // work for each move of each position, or for each row of each preimage
)

func (m *move) getCostClass(ranges rulebook.Intervals, side int) costClass {
	const maxShortListLength, maxListedRowCount = 1000, 16
	valueCount := countCounterValues(m.narrowRanges(ranges))
	switch {
	case slices.ContainsFunc(m.inversions, func(i inversion) bool { return i.isPlanar }):
		return costHigh
	case m.kind == kindTried || m.kind >= kindListed && valueCount > float64(maxListedRowCount*side):
		return costHigh
	case m.kind >= kindListed && valueCount > maxShortListLength:
		return costList
	case slices.ContainsFunc(m.guard, func(c conjunction) bool { return c.nonlinear != nil }):
		return costList
	}
	return costLow
}

// FindSlowLines returns the lines whose moves a sweep to this bound must try one by one, or failing those the lines with a long
// list of steps or a nonlinear guard, in the order of the rules. If a sweep takes long, these are the cause. It takes a few milliseconds for ordinary rules.
func FindSlowLines(rules *rulebook.Rules, bound int64) []*rulebook.Line {
	bound = min(bound, Limit(rules))
	analyzer := newMoveAnalyzer(new(progressMeter))
	var lines [costHigh + 1][]*rulebook.Line
	for _, line := range rules.Lines {
		class := costLow
		for i := 0; i < len(line.Variants) && class < costHigh; i++ {
			ranges, isSafe := line.Variants[i].VariableRanges(bound)
			if !isSafe {
				class = costHigh
				break
			}
			for _, m := range analyzer.analyzeMove(line, line.Variants[i]).avoidPointInversions() {
				class = max(class, m.getCostClass(ranges, int(bound)+1))
			}
		}
		lines[class] = append(lines[class], line)
	}
	if lines[costHigh] == nil {
		return lines[costList]
	}
	return lines[costHigh]
}
