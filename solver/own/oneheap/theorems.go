// This file decides which period theorem applies to some rules. Both need a bound t on the stones that a move removes.
//
// Without splits: let every heap above c have the same amounts to take, and the same verdict from only. If s > c, then
// a value from s + t on is a fixed function of the t values before it. So t values that repeat from s repeat for ever.
//
// For an octal game (Guy and Smith): let g(x + p) = g(x) for s ≤ x < 2s + p + t, with s ≥ 1. For any later x, a move from
// x + p leaves a part of at least s + p, and a move from x leaves a part of at least s. Changing that part by p
// matches the options of the two heaps, so by induction g(x + p) = g(x) there too.
//
// Both side conditions are statements about all sizes, and are reduced to finitely many as follows. On a residue class
// x = r + L·q, every bound of a family's free variable is affine in q. Past the last q at which two of those
// come close, they keep their order. The ends of each progression are then affine, so two samples show whether
// they are constant, and progressions of splits cover the same pattern of parts for every q.

package oneheap

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
	"coldmap/game/sorting"
	"coldmap/game/spell"
)

// A Theorem names the theorem that proves a period.
type Theorem string

// The theorems.
const (
	TheoremBoundedTake Theorem = "bounded take" // No move splits, and large heaps all have the same amounts to take.
	TheoremGuySmith    Theorem = "Guy and Smith"
)

// A Proof holds a theorem that applies to some rules, with its parameters.
type Proof struct {
	Theorem Theorem
	// MaxRemoved is the maximum number of stones that a move removes from a heap above Threshold.
	MaxRemoved int64
	// Threshold is a size above which the moves do not depend on the heap. It is 0 for TheoremGuySmith.
	Threshold int64
	// OctalCode is the game's code, such as "0.07", for TheoremGuySmith.
	OctalCode string
}

// GetWindow returns the first and the last x at which the theorem needs g(x + period) = g(x).
func (p Proof) GetWindow(period, preperiod int64) (first, last int64) {
	first = max(preperiod, p.Threshold+1)
	if p.Theorem == TheoremGuySmith {
		return first, 2*first + period + p.MaxRemoved - 1
	}
	return first, first + max(p.MaxRemoved, 1) - 1
}

const (
	// analysisBudget caps the work of checking the side conditions.
	analysisBudget = 400_000_000
	// maxOctalCheckSize is the maximum heap whose moves are compared with an octal code. The work is quadratic.
	maxOctalCheckSize = 2500
)

// An analysis accumulates the facts about some rules that the theorems need.
type analysis struct {
	rules      *rulebook.Rules
	meter      *meter
	families   []*family
	lines      map[*family]*rulebook.Line
	modulus    int64
	threshold  int64 // Above this, each family is affine on each residue class, and no other move depends on the heap.
	maxRemoved int64
}

// findProof returns the theorem that applies to some rules. If there is none, reason says why, in the user's words.
func findProof(rules *rulebook.Rules, meter *meter) (proof Proof, reason string, err error) {
	a := &analysis{rules: rules, meter: meter, lines: map[*family]*rulebook.Line{}, modulus: 1}
	proof, err = a.run()
	if obstacle, ok := errors.AsType[obstacleError](err); ok {
		return Proof{}, string(obstacle), nil
	}
	if errors.Is(err, errBudget) {
		return Proof{}, "the moves are too intricate to check the conditions of a period theorem", nil
	}
	return proof, "", err
}

// An obstacleError says why no theorem applies.
type obstacleError string

func (e obstacleError) Error() string { return string(e) }

func newLineObstacle(line *rulebook.Line, predicate string) error {
	return obstacleError(line.Name() + ", " + predicate)
}

const dependsOnHeap = "still depends on x in heaps too large for the table"

func (a *analysis) run() (Proof, error) {
	for _, line := range a.rules.Lines {
		for _, variant := range line.Variants {
			if err := a.addMove(variant); err != nil {
				return Proof{}, err
			}
		}
	}
	if err := a.findThreshold(); err != nil {
		return Proof{}, err
	}
	isUniform, err := a.sampleLargeHeaps()
	switch {
	case err != nil:
		return Proof{}, err
	case HasSplit(a.rules) && a.rules.Only != nil:
		return Proof{}, newLineObstacle(a.rules.Only[0], "rules out Guy and Smith's theorem, which needs every size to be a position")
	case HasSplit(a.rules):
		code, err := a.findOctalCode()
		return Proof{Theorem: TheoremGuySmith, MaxRemoved: a.maxRemoved, OctalCode: code}, err
	case !isUniform:
		return Proof{}, obstacleError("the amounts that can be taken depend on x, however large the heap is")
	}
	err = a.addOnly()
	return Proof{Theorem: TheoremBoundedTake, MaxRemoved: a.maxRemoved, Threshold: a.threshold}, err
}

// addMove adds the families of a variant. One that has none must be independent of the heap, or limited to small heaps.
func (a *analysis) addMove(variant *rulebook.Line) error {
	if isHeapIndependent(variant) && variant.Uses == 0 {
		return a.addConstantMove(variant, math.MaxInt64)
	}
	if families, ok := compileFamilies(variant); ok {
		for _, f := range families {
			a.lines[f] = variant
		}
		a.families = append(a.families, families...)
		return a.meter.addWork(10_000)
	}
	if maxHeap := boundVariable(variant, rulebook.X); maxHeap <= Limit {
		a.threshold = max(a.threshold, maxHeap)
		return nil
	}
	if !isHeapIndependent(variant) {
		if _, err := variant.LinearForm(); err != nil {
			return newLineObstacle(variant, "is not linear: "+err.Error())
		}
		return newLineObstacle(variant, "is too intricate for a period theorem")
	}
	var maxCounter int64
	for counter := rulebook.N; counter <= rulebook.M; counter++ {
		if variant.Uses.Has(counter) {
			maxCounter = max(maxCounter, boundVariable(variant, counter))
		}
	}
	if maxCounter > Limit {
		return newLineObstacle(variant, "has no bound on the stones that it takes")
	}
	return a.addConstantMove(variant, maxCounter)
}

// addConstantMove bounds the amount of a variant that does not depend on the heap, from a bound on its counters.
func (a *analysis) addConstantMove(variant *rulebook.Line, maxCounter int64) error {
	var values rulebook.Values
	getLast := func(counter int) int64 {
		if variant.Uses.Has(counter) {
			return maxCounter
		}
		return 0
	}
	for values[rulebook.M] = 0; values[rulebook.M] <= getLast(rulebook.M); values[rulebook.M]++ {
		for values[rulebook.N] = 0; values[rulebook.N] <= getLast(rulebook.N); values[rulebook.N]++ {
			holds, conditionFault := int64(1), rulebook.FaultNone
			if variant.Condition != nil {
				holds, conditionFault = variant.Condition.Evaluate(&values)
			}
			amount, fault := variant.Amounts[0].Evaluate(&values)
			if conditionFault == rulebook.FaultOverflow || holds != 0 && (fault == rulebook.FaultOverflow || amount > Limit) {
				return newLineObstacle(variant, "takes more stones than the table has")
			}
			if holds != 0 {
				a.maxRemoved = max(a.maxRemoved, amount)
			}
			if err := a.meter.addWork(variant.Cost + 4); err != nil {
				return err
			}
		}
	}
	return nil
}

// boundVariable returns an upper bound on a variable over all the moves of a variant.
func boundVariable(variant *rulebook.Line, variable int) (bound int64) {
	relaxation := variant.Relaxation()
	for _, c := range relaxation.Cases {
		bound = max(bound, relaxation.Bounds(c, linear.Variable(variable)).Max)
	}
	return bound
}

// addOnly raises the threshold past the last size at which the verdict of only changes.
func (a *analysis) addOnly() error {
	if a.rules.Only == nil {
		return nil
	}
	obstacle := newLineObstacle(a.rules.Only[0], dependsOnHeap)
	positions, modulus, err := newPeriodicSet(a.rules.Only, 1)
	if err != nil {
		return obstacle
	}
	var spans []linear.Span
	var verdicts [2]bool // whether some residue class ends outside the set, and whether some class ends inside it
	for residue := range modulus {
		spans = positions.appendSpans(spans[:0], residue, modulus)
		isUnbounded, lastChange := false, int64(0)
		if len(spans) > 0 {
			last := spans[len(spans)-1]
			if isUnbounded, lastChange = last.High == naturals.High, last.Low; !isUnbounded {
				lastChange = last.High + 1
			}
		}
		verdicts[0], verdicts[1] = verdicts[0] || !isUnbounded, verdicts[1] || isUnbounded
		if lastChange > Limit/modulus+1 || verdicts[0] && verdicts[1] {
			return obstacle
		}
		a.threshold = max(a.threshold, residue+modulus*(lastChange-1))
		if err := a.meter.addWork(positions.getCost()); err != nil {
			return err
		}
	}
	return nil
}

// A trend is a function of q on a residue class, by its values at q = 0 and q = 1.
type trend [2]int64

// findThreshold chooses the modulus, and raises the threshold past the last crossing of two trends.
func (a *analysis) findThreshold() error {
	stepModulus := int64(1)
	for _, f := range a.families {
		modulus := int64(1)
		for _, bound := range f.inequalities {
			modulus = lcm(modulus, max(abs(bound.coefficient), 1))
		}
		a.modulus = lcm(a.modulus, multiplyModuli(modulus, f.scope.modulus))
		if f.isSplit {
			stepModulus = lcm(stepModulus, max(abs(f.parts[0].coefficient), 1))
		}
		if multiplyModuli(a.modulus, stepModulus) > Limit {
			return newLineObstacle(a.lines[f], dependsOnHeap)
		}
	}
	// With this factor, the ends of a progression of splits move by whole steps of every other.
	a.modulus *= stepModulus
	for residue := range a.modulus {
		var ends []trend // of the progressions of splits, in both orders, and of all the splits of their totals
		for _, f := range a.families {
			guards, bounds, parts := f.sampleTrends(residue, a.modulus)
			for _, guard := range guards {
				a.separate(residue, []trend{guard, {}}, 0)
			}
			a.separate(residue, bounds, 0)
			ends = append(ends, parts...)
			if err := a.meter.addWork(100 + len(bounds)*len(bounds)); err != nil {
				return err
			}
			if a.threshold > Limit {
				return newLineObstacle(a.lines[f], dependsOnHeap)
			}
		}
		sorting.Stable(ends, func(a, b trend) int { return slices.Compare(a[:], b[:]) })
		ends = slices.Compact(ends)
		if err := a.meter.addWork(len(ends) * len(ends)); err != nil {
			return err
		}
		a.separate(residue, ends, stepModulus+1)
	}
	if a.threshold > Limit {
		return errNotOctal
	}
	return nil
}

// sampleTrends returns the guards on x and the bounds on t. For a split, parts has both sizes and their total at each bound.
func (f *family) sampleTrends(residue, modulus int64) (guards, bounds, parts []trend) {
	var points [2]point
	f.scope.assign(&points[0], residue)
	f.scope.assign(&points[1], residue+modulus)
	bounds = []trend{{}}
	for _, c := range f.inequalities {
		rest := trend{c.rest.evaluate(&points[0]), c.rest.evaluate(&points[1])}
		if c.coefficient == 0 {
			guards = append(guards, rest)
			continue
		}
		divisor := abs(c.coefficient)
		sign := -c.coefficient / divisor
		bounds = append(bounds, trend{sign * linear.FloorDivide(rest[0], divisor), sign * linear.FloorDivide(rest[1], divisor)})
	}
	if !f.isSplit {
		return guards, bounds, nil
	}
	parts = []trend{{}}
	for _, t := range bounds {
		var first, second trend
		for q := range t {
			first[q] = f.parts[0].coefficient*t[q] + f.parts[0].rest.evaluate(&points[q])
			second[q] = f.parts[1].coefficient*t[q] + f.parts[1].rest.evaluate(&points[q])
		}
		parts = append(parts, first, second, trend{first[0] + second[0], first[1] + second[1]})
	}
	return guards, bounds, parts
}

// separate raises the threshold until any two trends are parallel, or are more than margin apart and diverging.
func (a *analysis) separate(residue int64, trends []trend, margin int64) {
	const maxMagnitude = 1 << 60
	for i, first := range trends {
		if max(abs(first[0]), abs(first[1])) > maxMagnitude {
			a.threshold = math.MaxInt64
			return
		}
		for _, second := range trends[:i] {
			gap := first[0] - second[0]
			slope := first[1] - second[1] - gap
			if slope < 0 {
				gap, slope = -gap, -slope
			}
			if slope > 0 {
				lastClose := max(-1, min(linear.FloorDivide(margin-gap, slope), Limit+1))
				a.threshold = max(a.threshold, residue+a.modulus*lastClose)
			}
		}
	}
}

// sampleLargeHeaps checks that each family removes a bounded number of stones from the heaps above the
// threshold. It reports whether all those heaps have the same amounts to take.
func (a *analysis) sampleLargeHeaps() (isUniform bool, err error) {
	// A removal is the stones that the first and the last move of a progression remove, and the step between moves.
	type removal struct{ first, last, step int64 }
	var p point
	getRemoval := func(f *family, x int64) (r removal, hasMove bool) {
		moves := f.getMoves(&p, x)
		r.first = x - moves.first - moves.second
		if moves.count > 1 {
			r.step = moves.firstStep + moves.secondStep
		}
		r.last = r.first - (moves.count-1)*r.step
		return r, moves.count > 0
	}
	isUniform = true
	var expected []removal
	for x := a.threshold + 1; x <= a.threshold+a.modulus; x++ {
		var removals []removal
		for _, f := range a.families {
			r, hasMove := getRemoval(f, x)
			if !hasMove {
				continue
			}
			if later, _ := getRemoval(f, x+a.modulus); later != r {
				return false, newLineObstacle(a.lines[f], "has no bound on the stones that it takes")
			}
			if f.isSplit && r.step != 0 {
				return false, errNotOctal
			}
			a.maxRemoved = max(a.maxRemoved, r.first, r.last)
			removals = append(removals, r)
		}
		sorting.Stable(removals, func(a, b removal) int {
			return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(a.last, b.last), cmp.Compare(a.step, b.step))
		})
		if removals = slices.Compact(removals); x == a.threshold+1 {
			expected = removals
		}
		isUniform = isUniform && slices.Equal(expected, removals)
		if err := a.meter.addWork(50 * len(a.families)); err != nil {
			return false, err
		}
	}
	return isUniform, nil
}

const errNotOctal = obstacleError("the moves are not those of an octal game, and no theorem covers other splits")

// findOctalCode compares the plain definition with an octal code, on every heap up to the last that could first differ.
func (a *analysis) findOctalCode() (string, error) {
	// The digit for k is known for a move that leaves j heaps once the heap k + j is examined.
	last := max(a.threshold, a.maxRemoved+2) + 2*a.modulus
	if last > maxOctalCheckSize {
		return "", obstacleError("the moves are not shown to be those of an octal game, since they still change in heaps above " + spell.Grouped(maxOctalCheckSize))
	}
	digits := make([]byte, last+1)
	for x := int64(1); x <= last; x++ {
		counts, err := a.countMoves(x)
		if err == nil {
			err = a.meter.addWork(20 * int(x))
		}
		if err != nil {
			return "", err
		}
		for removed := range x + 1 {
			left := x - removed
			for heapCount, possibleCount := range [3]int64{1 - min(left, 1), min(left, 1), left / 2} {
				actual := counts[[2]int64{removed, int64(heapCount)}]
				if left == int64(heapCount) && actual > 0 {
					digits[removed] |= 1 << heapCount
				}
				if actual != possibleCount*int64(digits[removed]>>heapCount&1) {
					return "", obstacleError(fmt.Sprintf("the moves from a heap of %s are not those of an octal game, and no theorem covers other splits", spell.Grouped(x)))
				}
			}
		}
	}
	for a.maxRemoved = last; a.maxRemoved > 0 && digits[a.maxRemoved] == 0; {
		a.maxRemoved--
	}
	code := strconv.Itoa(int(digits[0])) + "."
	for _, digit := range digits[1:max(a.maxRemoved+1, 2)] {
		code += strconv.Itoa(int(digit))
	}
	return code, nil
}

// countMoves counts the distinct options of a heap, by the stones removed and the number of heaps left.
func (a *analysis) countMoves(x int64) (map[[2]int64]int64, error) {
	counts := map[[2]int64]int64{}
	isSeen := map[Option]bool{}
	err := a.rules.EachMove(game.Of(x), func(work int) error { return a.meter.addWork(3 * work) }, func(move rulebook.Move) bool {
		if option := newOption(move.To.A, move.To.B); !isSeen[option] {
			isSeen[option] = true
			counts[[2]int64{x - option.Smaller - option.Larger, min(option.Smaller, 1) + min(option.Larger, 1)}]++
		}
		return true
	})
	return counts, err
}
