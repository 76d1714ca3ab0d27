// This file fits the pairs (⌊kα⌋ + c, ⌊kα⌋ + ak + d), where α = (2 − a + √(a² + 4))/2.
//
// Their automaton rests on a theorem of Fraenkel (1982). In the numeration with the recurrence (a, 1), the
// numbers ⌊kα⌋ are those whose word ends in an even number of zeros, and ⌊kα⌋ + ak is that word with one more zero.

package formula

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"coldmap/solver/automaton"
)

// A beattySlope is the constant α for one a.
type beattySlope struct{ symbol, definition string }

var beattySlopes = map[int64]beattySlope{
	1: {"φ", " and φ = (1 + √5)/2"},
	2: {"√2", ""},
	3: {"α", " and α = (√13 − 1)/2"},
	4: {"α", " and α = √5 − 1"},
}

func (f *finder) findBeattyPair() *Formula {
	recurrence := f.losing.Numeration().Recurrence()
	a := recurrence[0]
	slope, isKnown := beattySlopes[a]
	if f.heapCount != 2 || !slices.Equal(recurrence, []int64{a, 1}) || !isKnown {
		return nil
	}
	floor := "⌊k" + slope.symbol + "⌋"
	terms := [2]string{floor, floor + " + " + strings.TrimPrefix(fmt.Sprint(a), "1") + "k"}
	set := f.Empty(0, 1)
	var texts []string
	var beamOffsets []point
	for smallerHeap := range 2 {
		offsets, found := f.fitBeattyOffsets(a, smallerHeap)
		if !found {
			continue
		}
		beam := f.translate(f.buildBeattyPairs(), point{-offsets[0], -offsets[1]})
		set = f.Or(set, f.Rename(beam, smallerHeap, 1-smallerHeap))
		x := formatOffset(terms[smallerHeap], offsets[smallerHeap])
		y := formatOffset(terms[1-smallerHeap], offsets[1-smallerHeap])
		texts = append(texts, strings.ReplaceAll("("+x+", "+y+")", " - ", " − "))
		beamOffsets = append(beamOffsets, offsets)
	}
	formula := Formula{Text: strings.Join(texts, " and "), Note: "k = 0, 1, 2, …" + slope.definition}
	if len(texts) == 2 && beamOffsets[0] == beamOffsets[1] {
		formula.Text = texts[0] + ", in either order"
	}
	return f.completeFormula(formula, set, f.findDifference(set))
}

// fitBeattyOffsets returns the c and d that fit every losing example in which one heap is the smaller.
func (f *finder) fitBeattyOffsets(a int64, smallerHeap int) (offsets point, found bool) {
	const maxDifference = 16
	alpha := (2 - float64(a) + math.Sqrt(float64(a*a+4))) / 2
	for difference := int64(-maxDifference); difference <= maxDifference; difference++ {
		var candidates []int64
		for _, e := range f.examples {
			if smaller, larger := e.point[smallerHeap], e.point[1-smallerHeap]; e.loses && smaller < larger {
				k := float64(larger-smaller-difference) / float64(a)
				candidates = append(candidates, smaller-int64(k*alpha))
			}
		}
		if candidates = slices.Compact(candidates); len(candidates) == 1 {
			return point{candidates[0], candidates[0] + difference}, true
		}
	}
	return offsets, false
}

// buildBeattyPairs returns the pairs with c = d = 0.
func (f *finder) buildBeattyPairs() *automaton.DFA {
	// A state is a phase, and the last digit of y, which must be the next digit of x.
	const leadingZeros, evenZeros, oddZeros, phaseCount = 0, 1, 2, 3
	radix := f.Numeration().Radix()
	next := func(state, symbol int) int {
		phase, xDigit, yDigit := state%phaseCount, symbol/radix, symbol%radix
		switch {
		case xDigit != state/phaseCount:
			return automaton.Dead
		case xDigit != 0 || phase == oddZeros:
			phase = evenZeros
		case phase == evenZeros:
			phase = oddZeros
		}
		return yDigit*phaseCount + phase
	}
	return f.FromFunc([]int{0, 1}, radix*phaseCount, next, func(state int) bool { return state == leadingZeros || state == evenZeros })
}
