// This file enumerates the moves of a line by trying the values of its counters.
// It is the definition of the language that every engine is tested against.

package rulebook

import "slices"

// Amounts holds what a move takes from each heap, or the sizes of the two parts of a split.
type Amounts [3]int64

// A moveStatus is the result of a line for one value of each variable.
type moveStatus int

const (
	statusLegal      moveStatus = iota
	statusRejected              // The move takes nothing, or its condition fails.
	statusOutOfRange            // An amount has no value, or does not fit its heap.
	statusOverflow
)

// evaluateMove stores the amounts of the line. A value past 64 bits is an error only if nothing else rules the move out.
func (l *Line) evaluateMove(v *evaluator, amounts *Amounts) (status moveStatus) {
	for i, expr := range l.Amounts {
		amount, fault := v.evaluate(expr)
		switch {
		case fault == FaultOverflow && (expr.Uses&CounterVariables == 0 || !l.isOutOfRange(i, v.values.toIntervals())):
			status = statusOverflow
		case fault != FaultNone || amount < 0 || amount > v.values[l.getHeapOf(i)]:
			return statusOutOfRange
		}
		amounts[i] = amount
	}
	switch x := v.values[X]; {
	case l.IsSplit && (max(amounts[0], amounts[1]) == x || amounts[0] > x-amounts[1]):
		return statusRejected
	case !l.IsSplit && status == statusLegal && amounts[X]|amounts[Y]|amounts[Z] == 0:
		return statusRejected
	case l.Condition == nil:
		return status
	}
	switch holds, fault := v.evaluate(l.Condition); {
	case fault == FaultOverflow:
		return statusOverflow
	case holds == 0:
		return statusRejected
	}
	return status
}

// enumerate visits the amounts of a variant from these heaps, for each value of n within each value
// of m, until visit returns false. It does not test whether what is left is a position.
func (l *Line) enumerate(heaps Values, meter Meter, visit func(Amounts) bool) (finished bool, err error) {
	const lookAheadPeriod = 16 // the number of failures in a row after which skipping is worth its cost
	for heap := X; heap <= Z; heap++ {
		if l.NonEmptyHeaps.Has(heap) && heaps[heap] == 0 {
			return true, nil
		}
	}
	values := &heaps
	var amounts Amounts
	for ; ; values[M]++ {
		values[N] = 0
		for failureCount := 0; ; values[N]++ {
			v := evaluator{values: values, work: 4}
			status := l.evaluateMove(&v, &amounts)
			if status == statusOutOfRange {
				v.work += l.Cost
			}
			if err := meter.AddWork(v.work); err != nil {
				return false, err
			}
			if status == statusOverflow {
				return false, ErrOverflow
			}
			if status == statusLegal && !visit(amounts) {
				return false, nil
			}
			if failureCount++; status == statusLegal {
				failureCount = 0
			}
			looksAhead := failureCount > 0 && failureCount%lookAheadPeriod == 0
			if !l.Uses.Has(N) || (looksAhead || status == statusOutOfRange) && l.IsExhausted(values.toIntervals(N)) {
				break
			}
			if looksAhead {
				values[N] += l.countSkippable(values, meter)
			}
		}
		values[N] = 0
		if !l.Uses.Has(M) || l.IsExhausted(values.toIntervals(N, M)) {
			return true, nil
		}
	}
}

// countSkippable returns how many of the next values of n are sure to give no move and no error.
// It finds the three moves of take n, m if abs(n - m) < 2 for each m without trying every n.
func (l *Line) countSkippable(values *Values, meter Meter) (count int64) {
	const minStride, maxValue = 8, 1 << 62
	variables := values.toIntervals()
	for stride := int64(minStride); stride >= minStride && stride < maxValue-values[N]-count && meter.AddWork(2*intervalCostFactor*l.Cost) == nil; {
		first := values[N] + count + 1
		variables[N] = Interval{first, first + stride - 1}
		isPastBounds := l.isPastBounds(variables)
		if !isPastBounds && !l.isConditionFalse(variables) || !l.isSafe(variables) {
			stride /= 4
			continue
		}
		if variables[N].Max = infinity; isPastBounds && l.isPastBounds(variables) {
			return count
		}
		count += stride
		stride = min(2*stride, (maxValue-values[N]-count)/2)
	}
	return count
}

// toIntervals returns intervals that hold just these values, and for the open counters every greater value too.
func (v *Values) toIntervals(openCounters ...int) *Intervals {
	var variables Intervals
	for i, value := range v {
		variables[i] = Interval{value, value}
	}
	for _, counter := range openCounters {
		variables[counter].Max = infinity
	}
	return &variables
}

// EachAmounts visits what a line that uses no heap takes, where no heap is above the bound, until visit returns false.
func (l *Line) EachAmounts(bound int64, meter Meter, visit func(Amounts) bool) error {
	for _, expanded := range l.expandSets() {
		if finished, err := expanded.enumerate(Values{bound, bound, bound}, meter, visit); !finished {
			return err
		}
	}
	return nil
}

// IsExhausted returns true only if the line gives no move while its variables keep to these intervals: some
// amount is always negative or more than its heap, a counter is past its limit, or the condition always fails.
func (l *Line) IsExhausted(variables *Intervals) bool {
	return l.isPastBounds(variables) || l.isConditionFalse(variables)
}

func (l *Line) isPastBounds(variables *Intervals) bool {
	for i := range l.Amounts {
		if l.isOutOfRange(i, variables) {
			return true
		}
	}
	for i, limit := range l.counterLimits {
		if values, _ := limit.Interval(variables); limit != nil && values.Max < variables[N+i].Min {
			return true
		}
	}
	return false
}

// isConditionFalse returns true only if the condition always fails, and never by overflow.
func (l *Line) isConditionFalse(variables *Intervals) bool {
	holds, safe := l.Condition.Interval(variables)
	return l.Condition != nil && holds.Max == 0 && safe
}

// isOutOfRange reports whether the amount with this index is always negative, or always more than its heap.
func (l *Line) isOutOfRange(index int, variables *Intervals) bool {
	amount, _ := l.Amounts[index].Interval(variables)
	return amount.Min > variables[l.getHeapOf(index)].Max || amount.Max < 0
}

// isSafe reports whether no value in the line passes 64 bits.
func (l *Line) isSafe(variables *Intervals) bool {
	_, safe := l.Condition.Interval(variables)
	for _, amount := range l.Amounts {
		_, fits := amount.Interval(variables)
		safe = safe && fits
	}
	return safe
}

// VariableRanges returns the values that the variables can have in a move from heaps up to the bound.
// If safe is true, the ranges are finite, and nothing in the line passes 64 bits within them.
func (l *Line) VariableRanges(bound int64) (variables Intervals, safe bool) {
	variables = naturals
	for heap := X; heap <= Z; heap++ {
		variables[heap] = Interval{boolToInt(l.NonEmptyHeaps.Has(heap)), max(bound, 1)}
	}
	// A condition such as 2n <= 6 can cap a counter only once the first pass has made its range finite.
	for range 2 {
		for counter := N; counter <= M; counter++ {
			variables[counter].Max = l.findLastValue(counter, variables)
		}
	}
	return variables, variables[N].isFinite() && variables[M].isFinite() && l.isSafe(&variables)
}

// findLastValue finds, by bisection, a value after which the counter gives no move.
func (l *Line) findLastValue(counter int, variables Intervals) int64 {
	low, high := int64(0), variables[counter].Max
	for low < high && l.Uses.Has(counter) {
		middle := low + (high-low)/2
		variables[counter].Min = middle + 1
		if l.IsExhausted(&variables) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// FitInt64 reports whether nothing in these lines passes 64 bits for heaps up to the bound.
func FitInt64(lines []*Line, bound int64) bool {
	return !slices.ContainsFunc(lines, func(l *Line) bool {
		_, safe := l.VariableRanges(bound)
		return !safe
	})
}
