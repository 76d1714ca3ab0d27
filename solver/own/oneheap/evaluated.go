package oneheap

import (
	"math"
	"sort"

	"coldmap/game/rulebook"
)

// An evaluatedGenerator serves a move with at most one counter that has no linear form.
//
// It factors the move so that each part is evaluated as seldom as it can be: what depends only on the counter
// once for the table, what depends only on the heap once for a heap, and the rest only for an option
// whose value is not marked yet.
type evaluatedGenerator struct {
	variant *rulebook.Line
	counter int
	// The conjuncts of the condition, by what they depend on.
	onCounter, onHeap, onBoth []*rulebook.Expr
	// dividend is e if a conjunct says that e mod counter = 0. Only the divisors of e are then tried.
	dividend *rulebook.Expr
	// coprimeTo is e if a conjunct says that gcd(e, counter) = 1. Multiples of its prime factors are then skipped.
	coprimeTo *rulebook.Expr
	divisors  divisorTable
	// If isSeparable is true, amount i is heapFactors[i]·x plus a function of the counter.
	isSeparable bool
	heapFactors [2]int64
	// counterFactor is 1 or −1 if the move's one amount is that times the counter plus a function of x, and otherwise 0.
	counterFactor int64

	maxCounter  int64
	candidates  []candidate // the values of the counter, up to nextCounter, that pass onCounter
	nextCounter int64
	isExcluded  []bool // by counter: it shares a factor with coprimeTo

	runs     []run // for the heaps below blockEnd
	blockEnd int64
	windows  [maxCertainRunCount][]window
}

var _ generator = (*evaluatedGenerator)(nil)

type candidate struct {
	counter int64
	offsets [2]int64 // the amounts at x = 0
}

const (
	// maxCandidateCount caps the memory of a list of candidates.
	maxCandidateCount = 1 << 20
	// maxCertainRunCount is the number of certain runs that get a window. Any others are evaluated.
	maxCertainRunCount = 4
)

func newEvaluatedGenerator(variant *rulebook.Line) *evaluatedGenerator {
	g := &evaluatedGenerator{variant: variant, counter: rulebook.N, isSeparable: true}
	if variant.Uses.Has(rulebook.M) {
		g.counter = rulebook.M
	}
	for _, conjunct := range variant.Condition.Conjuncts() {
		g.classifyConjunct(conjunct)
	}
	for i, amount := range variant.Amounts {
		factor, ok := findFactor(amount, rulebook.X)
		g.heapFactors[i], g.isSeparable = factor, g.isSeparable && ok
	}
	if factor, ok := findFactor(variant.Amounts[0], g.counter); ok && abs(factor) == 1 && !variant.IsSplit {
		g.counterFactor = factor
	}
	return g
}

func (g *evaluatedGenerator) classifyConjunct(e *rulebook.Expr) {
	switch {
	case !e.Uses.Has(g.counter):
		g.onHeap = append(g.onHeap, e)
	case !e.Uses.Has(rulebook.X):
		g.onCounter = append(g.onCounter, e)
	default:
		g.onBoth = append(g.onBoth, e)
		if e.Op == rulebook.OpEqual {
			g.classifyEquality(e.A, e.B)
			g.classifyEquality(e.B, e.A)
		}
	}
}

// classifyEquality recognises a = b as e mod counter = 0, as gcd(e, counter) = counter, or as gcd(e, counter) = 1.
func (g *evaluatedGenerator) classifyEquality(a, b *rulebook.Expr) {
	isCounter := func(e *rulebook.Expr) bool { return e.Op == rulebook.OpVariable && e.Uses.Has(g.counter) }
	isNumber := func(value int64) bool { return b.Op == rulebook.OpNumber && b.Value == value }
	isGCD, other, counter := a.Op == rulebook.OpGCD, a.A, a.B
	if isGCD && isCounter(other) {
		other, counter = counter, other
	}
	switch {
	case !isGCD && a.Op != rulebook.OpMod, !isCounter(counter), other.Uses.Has(g.counter):
	case isGCD && isCounter(b), !isGCD && isNumber(0):
		g.dividend = other
	case isGCD && isNumber(1):
		g.coprimeTo = other
	}
}

// findFactor returns k if e is k times a variable plus terms without it.
func findFactor(e *rulebook.Expr, variable int) (factor int64, ok bool) {
	switch {
	case !e.Uses.Has(variable):
		return 0, true
	case e.Op == rulebook.OpVariable:
		return 1, true
	case e.Op != rulebook.OpAdd && e.Op != rulebook.OpSubtract:
		return 0, false
	}
	a, isASeparable := findFactor(e.A, variable)
	b, isBSeparable := findFactor(e.B, variable)
	if e.Op == rulebook.OpSubtract {
		b = -b
	}
	return a + b, isASeparable && isBSeparable
}

func allHold(conditions []*rulebook.Expr, values *rulebook.Values) bool {
	for _, condition := range conditions {
		if holds, fault := condition.Evaluate(values); holds == 0 || fault != rulebook.FaultNone {
			return false
		}
	}
	return true
}

func (g *evaluatedGenerator) prepare(b *builder, bound int) error {
	ranges, _ := g.variant.VariableRanges(int64(bound))
	g.maxCounter, g.blockEnd = ranges[g.counter].Max, 0
	if g.dividend != nil || g.coprimeTo != nil {
		g.divisors.extend(bound)
	}
	var values rulebook.Values
	for ; g.isSeparable && g.dividend == nil && g.nextCounter <= g.maxCounter && len(g.candidates) < maxCandidateCount; g.nextCounter++ {
		if err := b.meter.addWork(g.variant.Cost); err != nil {
			return err
		}
		values[g.counter] = g.nextCounter
		if offsets, ok := g.evaluateAmounts(&values); ok && allHold(g.onCounter, &values) {
			g.candidates = append(g.candidates, candidate{g.nextCounter, offsets})
		}
	}
	return nil
}

func (g *evaluatedGenerator) evaluateAmounts(values *rulebook.Values) (amounts [2]int64, ok bool) {
	for i, amount := range g.variant.Amounts {
		var fault rulebook.Fault
		if amounts[i], fault = amount.Evaluate(values); fault != rulebook.FaultNone {
			return amounts, false
		}
	}
	return amounts, true
}

func (g *evaluatedGenerator) addOptions(b *builder) error {
	x := int64(len(b.values))
	values := rulebook.Values{rulebook.X: x}
	if !allHold(g.onHeap, &values) || x == 0 {
		return b.meter.addWork(g.variant.Cost)
	}
	if divisors := g.listDivisors(g.dividend, &values); divisors != nil {
		for _, divisor := range divisors {
			g.tryCounter(b, &values, divisor)
		}
		return b.meter.addWork(len(divisors) * g.variant.Cost)
	}
	g.markMultiples(g.listDivisors(g.coprimeTo, &values))
	work, certainCount := 0, 0
	if x >= g.blockEnd {
		var ranges rulebook.Intervals
		ranges[rulebook.X], ranges[g.counter] = rulebook.Interval{Min: x, Max: x + heapsPerBlock - 1}, rulebook.Interval{Max: g.maxCounter}
		g.runs, g.blockEnd = g.runs[:0], x+heapsPerBlock
		work = g.appendRuns(ranges)
	}
	for _, r := range g.runs {
		if r.isCertain && certainCount < maxCertainRunCount {
			work += g.variant.Cost + b.addSingleHeaps(g.getMoves(r, &values), &g.windows[certainCount])
			certainCount++
		} else if err := g.evaluateRun(b, r, &values); err != nil {
			return err
		}
	}
	return b.meter.addWork(work)
}

// evaluateRun marks the options of a run: first from its candidates, and then from the values of the counter beyond those.
func (g *evaluatedGenerator) evaluateRun(b *builder, r run, values *rulebook.Values) error {
	x, work := values[rulebook.X], 8
	base := [2]int64{g.heapFactors[0] * x, g.heapFactors[1] * x}
	first := sort.Search(len(g.candidates), func(i int) bool { return g.candidates[i].counter >= r.Min })
	for i := first; i < len(g.candidates) && g.candidates[i].counter <= r.Max; i++ {
		c := &g.candidates[i]
		if work++; c.counter < int64(len(g.isExcluded)) && g.isExcluded[c.counter] {
			continue
		}
		if value, isNew := g.findNewOption(b, base[0]+c.offsets[0], base[1]+c.offsets[1]); isNew {
			work += g.variant.Cost
			if values[g.counter] = c.counter; allHold(g.onBoth, values) {
				b.mark(value)
			}
		}
	}
	var previous [2]int64
	for counter := max(g.nextCounter, r.Min); counter <= r.Max; counter++ {
		if err := b.meter.addWork(g.variant.Cost); err != nil {
			return err
		}
		amounts := g.tryCounter(b, values, counter)
		if _, isNew := g.findNewOption(b, amounts[0], amounts[1]); amounts == previous && !isNew {
			counter = g.findLastAlike(x, counter, amounts)
		}
		previous = amounts
	}
	return b.meter.addWork(work)
}

// listDivisors returns the divisors of an expression's value, or nil if e is nil or the table lacks that value.
func (g *evaluatedGenerator) listDivisors(e *rulebook.Expr, values *rulebook.Values) []int64 {
	if e == nil {
		return nil
	}
	value, fault := e.Evaluate(values)
	if fault != rulebook.FaultNone || !g.divisors.has(abs(value)) {
		return nil
	}
	return g.divisors.list(abs(value))
}

// markMultiples sets isExcluded to the multiples of the primes among some divisors.
func (g *evaluatedGenerator) markMultiples(divisors []int64) {
	if g.isExcluded = g.isExcluded[:0]; divisors == nil {
		return
	}
	g.isExcluded = append(g.isExcluded, make([]bool, min(g.nextCounter, maxCandidateCount))...)
	for _, divisor := range divisors[1:] {
		for multiple := int64(0); g.divisors.factors[divisor] == 0 && multiple < int64(len(g.isExcluded)); multiple += divisor {
			g.isExcluded[multiple] = true
		}
	}
}

// tryCounter marks the option of one value of the counter, if it gives a move. It returns the amounts.
func (g *evaluatedGenerator) tryCounter(b *builder, values *rulebook.Values, counter int64) [2]int64 {
	values[g.counter] = counter
	amounts, ok := g.evaluateAmounts(values)
	if !ok || counter > g.maxCounter {
		return amounts
	}
	if value, isNew := g.findNewOption(b, amounts[0], amounts[1]); isNew && allHold(g.onCounter, values) && allHold(g.onBoth, values) {
		b.mark(value)
	}
	return amounts
}

// findLastAlike returns a counter up to which every one after start gives the same amounts or none. So x/n takes about √x steps.
func (g *evaluatedGenerator) findLastAlike(x, start int64, amounts [2]int64) (end int64) {
	var ranges rulebook.Intervals
	ranges[rulebook.X] = rulebook.Interval{Min: x, Max: x}
	end = start
	for stride := int64(4); stride >= 4 && end < g.maxCounter; {
		ranges[g.counter] = rulebook.Interval{Min: end + 1, Max: min(end+stride, g.maxCounter)}
		isConstant := true
		for i, amount := range g.variant.Amounts {
			bounds, _ := amount.Interval(&ranges)
			isConstant = isConstant && bounds == rulebook.Interval{Min: amounts[i], Max: amounts[i]}
		}
		if isConstant {
			end, stride = ranges[g.counter].Max, min(2*stride, g.maxCounter)
		} else {
			stride /= 4
		}
	}
	return end
}

// findNewOption returns the value that some amounts leave, and whether they fit the heap and that value is unmarked.
func (g *evaluatedGenerator) findNewOption(b *builder, first, second int64) (value uint32, isNew bool) {
	switch x := uint64(len(b.values)); {
	case !g.variant.IsSplit && uint64(first-1) < x:
		value = b.values[x-uint64(first)]
	case g.variant.IsSplit && uint64(first) < x && uint64(second) < x && uint64(first+second) <= x:
		value = b.getSplitValue(first, second)
	default:
		return 0, false
	}
	return value, value < NoValue && b.seen[value] != b.stamp
}

// A divisorTable lists the divisors of numbers from a sieve.
type divisorTable struct {
	factors  []uint16 // a prime factor of each composite number, and 0 for a prime
	divisors []int64
}

// extend makes the table cover a bound, with some room for a dividend such as 2x + 1.
func (t *divisorTable) extend(bound int) {
	if 2*bound < len(t.factors) || len(t.factors) > Limit {
		return
	}
	t.factors = make([]uint16, min(8*bound, Limit)+1024)
	for prime := 2; prime <= int(math.Sqrt(float64(len(t.factors)))); prime++ {
		for multiple := prime * prime; t.factors[prime] == 0 && multiple < len(t.factors); multiple += prime {
			t.factors[multiple] = uint16(prime)
		}
	}
}

func (t *divisorTable) has(number int64) bool { return 0 < number && number < int64(len(t.factors)) }

// list returns the divisors of a number that the table has. They are valid until the next call.
func (t *divisorTable) list(number int64) []int64 {
	t.divisors = append(t.divisors[:0], 1)
	for rest := uint32(number); rest > 1; {
		prime := uint32(t.factors[rest])
		if prime == 0 {
			prime = rest
		}
		for count := len(t.divisors); rest%prime == 0; rest /= prime {
			for _, divisor := range t.divisors[len(t.divisors)-count:] {
				t.divisors = append(t.divisors, divisor*int64(prime))
			}
		}
	}
	return t.divisors
}
