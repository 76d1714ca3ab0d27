package formula

import (
	"fmt"
	"slices"
	"strings"

	"coldmap/game/spell"
	"coldmap/solver/automaton"
)

// maxPeriod is the greatest period that is sought.
const maxPeriod = 1000

// directions lists, for each heap count, the axes and then the diagonals.
var directions = [...][]point{
	1: {{1}},
	2: {{1, 0}, {0, 1}, {1, 1}},
	3: {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}},
}

// A period is a translation by length times a direction.
type period struct {
	direction point
	length    int64
}

func (t period) apply(p point) point {
	for heap, step := range t.direction {
		p[heap] += step * t.length
	}
	return p
}

// listHeaps returns the heaps that the period changes.
func (t period) listHeaps() (heaps []int) {
	for heap, step := range t.direction {
		if step != 0 {
			heaps = append(heaps, heap)
		}
	}
	return heaps
}

// estimatePeriods returns, for each direction that has one, the least period of the examples that are far along it.
func (f *finder) estimatePeriods() (periods []period) {
	for _, direction := range directions[f.heapCount] {
		heaps := period{direction: direction}.listHeaps()
		examples := slices.DeleteFunc(slices.Clone(f.examples), func(e example) bool {
			return slices.ContainsFunc(heaps, func(heap int) bool { return e.point[heap] < minSampleSize })
		})
		if !slices.ContainsFunc(examples, func(e example) bool { return e.loses }) {
			continue
		}
		for t := (period{direction, 1}); t.length <= maxPeriod; t.length++ {
			i := slices.IndexFunc(examples, func(e example) bool { return f.loses(t.apply(e.point)) != e.loses })
			if i < 0 {
				periods = append(periods, t)
				break
			}
			// An example that refutes one length tends to refute the next.
			examples[0], examples[i] = examples[i], examples[0]
		}
	}
	return periods
}

// findPeriod states the proved periods along the axes or, if there are none, one along a diagonal.
// Each holds under its own bound, whatever the sizes of the heaps that it does not change.
func (f *finder) findPeriod() *Formula {
	var equivalents []string
	for _, t := range f.estimatePeriods() {
		if len(t.listHeaps()) > 1 && equivalents != nil {
			break
		}
		start, isProved := f.provePeriod(t)
		if !isProved {
			continue
		}
		var bounds []string
		for _, heap := range t.listHeaps() {
			bounds = append(bounds, fmt.Sprint(heapNames[heap], " ≥ ", start))
		}
		equivalents = append(equivalents, "exactly when "+f.formatTranslated(t)+" does, for "+spell.List(bounds...))
	}
	if equivalents == nil {
		return nil
	}
	return &Formula{Text: f.formatTranslated(period{}) + " loses " + strings.Join(equivalents, "; and ")}
}

// provePeriod returns the least start such that the period holds wherever each heap that it changes is at least that.
func (f *finder) provePeriod(t period) (start int64, isProved bool) {
	violations := f.SymmetricDifference(f.losing, f.translate(f.losing, t.apply(point{})))
	holdsFrom := func(start int64) bool {
		beyondStart := violations
		for _, heap := range t.listHeaps() {
			beyondStart = f.And(beyondStart, f.NonPositive(automaton.Form{Coefficients: map[int]int64{heap: -1}, Constant: start}))
		}
		return beyondStart.IsEmpty()
	}
	low, high := int64(0), int64(minSampleSize)
	if !holdsFrom(high) {
		return 0, false
	}
	for low < high {
		if middle := (low + high) / 2; holdsFrom(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return high, true
}

// formatTranslated writes a position after a period, as in "(x + 6, y)".
func (f *finder) formatTranslated(t period) string {
	var sizes []string
	for heap, name := range heapNames[:f.heapCount] {
		sizes = append(sizes, formatOffset(name, t.direction[heap]*t.length))
	}
	return "(" + strings.Join(sizes, ", ") + ")"
}
