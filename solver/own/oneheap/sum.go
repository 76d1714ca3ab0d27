package oneheap

import (
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
	"coldmap/solver"
	"coldmap/solver/internal/bitset"
	"coldmap/solver/own/pattern"
	"coldmap/solver/own/sweep"
)

const boundLetter = "N"

func (s *Solver) getHeapChoice() heapChoice {
	return heapChoice{int64(s.rules.SumHeapCount), s.rules.Unordered}
}

// SumTable computes the totals at a bound of at most [Limit] from the table, whatever pattern is known.
func (s *Solver) SumTable(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	if err := solver.CheckBound(boundLetter, bound, big.NewInt(Limit)); err != nil {
		return solver.Total{}, err
	}
	table, err := s.getTotalsTable(bound.Int64()+1, progress.Between(0, 0.98))
	if err != nil {
		return solver.Total{}, err
	}
	total, err := s.sumTerms(table, bound.Int64(), &meter{progress: progress, fraction: 0.98})
	total.Method = sweep.Method
	return total, err
}

// sumTerms computes the totals by visiting every size up to a bound.
func (s *Solver) sumTerms(sequence Sequence, bound int64, m *meter) (solver.Total, error) {
	sizes, err := s.selectCounted(sequence, bound, m)
	if err != nil {
		return solver.Total{}, err
	}
	return s.getHeapChoice().computeTotal(sizes, m)
}

// selectCounted returns the distribution of the counted positions up to a bound.
func (s *Solver) selectCounted(sequence Sequence, bound int64, m *meter) (tableDistribution, error) {
	excluded := bitset.NewSlice(int(bound) + 1)
	if condition := rulebook.JoinConditions(s.rules.Count); condition != nil {
		var values rulebook.Values
		for size := range bound + 1 {
			values[rulebook.X] = size
			holds, fault := condition.Evaluate(&values)
			if holds == 0 {
				excluded.Add(int(size))
			}
			if fault == rulebook.FaultOverflow && sequence.At(size) != NoValue {
				_, err := s.rules.IsCounted(game.Of(size))
				return nil, err
			}
			if err := m.addWork(condition.Cost + 2); err != nil {
				return nil, err
			}
		}
	}
	return func(yield func(int, uint32) bool) {
		for size := range int(bound) + 1 {
			if value := sequence.At(int64(size)); value != NoValue && !excluded.Has(size) && !yield(size, value) {
				return
			}
		}
	}, nil
}

// CheckPatternBound returns the error that [Solver.SumPattern] gives for a bound that it does not accept.
func (s *Solver) CheckPatternBound(result *Result, bound *big.Int) error {
	if err := solver.CheckBound(boundLetter, bound, pattern.MaxBound()); err != nil {
		return err
	}
	if found := result.Automaton; found != nil {
		if err := found.CountError(); err != nil {
			return err
		}
		if _, err := s.compileCounted(found); err != nil {
			return fmt.Errorf("%w: the winning heaps cannot be counted: %w", pattern.ErrCount, err)
		}
		return nil
	}
	if result.Period == 0 {
		return pattern.ErrNoPattern
	}
	if s.rules.Count == nil && s.rules.Only == nil {
		if c := s.getHeapChoice(); c.estimateDigits(bound) > MaxTotalDigits+1 {
			return c.newDigitsError()
		}
	}
	if _, _, err := newPeriodicSet(s.rules.Count, result.Period); err != nil && bound.Cmp(big.NewInt(Limit)) > 0 {
		line := s.rules.Count[0]
		for _, other := range slices.Backward(s.rules.Count) {
			if _, _, otherErr := newPeriodicSet([]*rulebook.Line{other}, result.Period); otherErr != nil {
				line, err = other, otherErr
			}
		}
		return fmt.Errorf("%w: %s, keeps the limit, since %w", pattern.ErrCount, line.Name(), err)
	}
	return nil
}

// SumPattern computes the totals at a bound from the pattern in a result, whether it is proved or conjectured.
func (s *Solver) SumPattern(result *Result, bound *big.Int, progress solver.Progress) (solver.Total, error) {
	if err := s.CheckPatternBound(result, bound); err != nil {
		return solver.Total{}, err
	}
	if result.Automaton != nil {
		return s.sumAutomaton(result.Automaton, bound, progress)
	}
	total, err := s.sumPeriod(result.Sequence, bound, &meter{progress: progress})
	total.Method = result.Method()
	return total, err
}

func (s *Solver) sumPeriod(sequence Sequence, bound *big.Int, m *meter) (solver.Total, error) {
	counted, modulus, err := newPeriodicSet(s.rules.Count, sequence.Period)
	if err != nil || bound.Cmp(big.NewInt(min(sequence.Preperiod+16*modulus, Limit))) <= 0 {
		return s.sumTerms(sequence, bound.Int64(), m)
	}
	var usedBits uint32
	for _, value := range sequence.Values {
		usedBits |= value &^ NoValue
	}
	sizes := make(valueDistribution, 1<<bits.Len32(usedBits))
	var spans []linear.Span
	var series weight
	var lastIndex big.Int
	step := big.NewInt(modulus)
	// Each size before the preperiod is a series of one term. Each of the next modulus sizes starts a residue class.
	for start := range sequence.Preperiod + modulus {
		value := sequence.At(start)
		if lastIndex.Sub(bound, lastIndex.SetInt64(start)).Div(&lastIndex, step); value == NoValue || lastIndex.Sign() < 0 {
			continue
		}
		if start < sequence.Preperiod {
			lastIndex.SetInt64(0)
		}
		spans = counted.appendSpans(spans[:0], start, modulus)
		for _, indexes := range spans {
			sizes[value].add(series.setSeries(start, step, indexes, &lastIndex))
		}
		if err := m.addWork(counted.getCost() + 20*len(spans)*(2+len(bound.Bits()))); err != nil {
			return solver.Total{}, err
		}
	}
	return s.getHeapChoice().computeTotal(sizes, m)
}

// setSeries sets w to the weight of the sizes start + step·q, for the q in indexes up to lastIndex. It returns w.
func (w *weight) setSeries(start int64, step *big.Int, indexes linear.Span, lastIndex *big.Int) *weight {
	low, high := big.NewInt(indexes.Low), big.NewInt(indexes.High)
	if indexes.High == naturals.High || high.Cmp(lastIndex) > 0 {
		high = lastIndex
	}
	if w.count.Sub(high, low).Add(&w.count, big.NewInt(1)); w.count.Sign() < 0 {
		w.count.SetInt64(0)
	}
	endSum := low.Add(low, high).Mul(low, step).Add(low, big.NewInt(2*start))
	w.sum.Mul(endSum, &w.count).Rsh(&w.sum, 1)
	return w
}

// A Subtotal holds the totals at one bound.
type Subtotal struct {
	Bound int64
	solver.Total
}

// ListSubtotals returns the totals at the bounds 1, 2, 5, 10, 20, 50 and so on below a bound, from a result's pattern or, if
// result is nil, from the table. It stops at 10^6, or once the totals are long or slow to compute.
func (s *Solver) ListSubtotals(result *Result, bound *big.Int, progress solver.Progress) (subtotals []Subtotal, err error) {
	const maxBits, budget, maxBound = 330, 5_000_000, 1_000_000
	m := &meter{progress: progress, budget: budget}
	var sequence Sequence
	if result == nil {
		if sequence, err = s.getTotalsTable(min(bound.Int64(), maxBound)+1, progress); err != nil {
			return nil, err
		}
	}
	for power := int64(1); ; power *= 10 {
		for _, n := range []int64{power, 2 * power, 5 * power} {
			var total solver.Total
			switch {
			case n > maxBound || bound.Cmp(big.NewInt(n)) <= 0:
				return subtotals, nil
			case result == nil:
				total, err = s.sumTerms(sequence, n, m)
			case result.Automaton != nil:
				total, err = s.sumAutomaton(result.Automaton, big.NewInt(n), progress)
			default:
				total, err = s.sumPeriod(result.Sequence, big.NewInt(n), m)
			}
			switch {
			case errors.Is(err, errBudget) || err == nil && max(total.Sum.BitLen(), total.Winning.BitLen()) > maxBits:
				return subtotals, nil
			case err != nil:
				return nil, err
			}
			subtotals = append(subtotals, Subtotal{n, total})
		}
	}
}

// ListTotals implements [solver.TotalLister]. Its totals are for the rules' number of heaps.
func (s *Solver) ListTotals(maxBound int64, progress solver.Progress, visit func(bound int64, total solver.Total) bool) error {
	if err := solver.CheckBound(boundLetter, big.NewInt(maxBound), big.NewInt(Limit)); err != nil {
		return err
	}
	sequence, err := s.coverSize(maxBound, progress.Between(0, 0.5))
	if err != nil {
		return err
	}
	m := &meter{progress: progress}
	choice := s.getHeapChoice()
	byValue := make([]smallWeight, 2) // With one heap, all the winning values share the second entry.
	total := solver.Total{Count: new(big.Int), Sum: new(big.Int), Winning: new(big.Int)}
	for bound := range maxBound + 1 {
		isCounted, err := s.rules.IsCounted(game.Of(bound))
		if value := sequence.At(bound); value != NoValue && (isCounted || err != nil) {
			if err != nil {
				return err
			}
			if choice.heapCount == 1 {
				value = min(value, 1)
			}
			byValue = append(byValue, make([]smallWeight, max(1<<bits.Len32(value)-len(byValue), 0))...)
			byValue[value] = smallWeight{byValue[value].count + 1, byValue[value].sum + bound}
			if err := choice.updateTotal(&total, byValue, m); err != nil {
				return err
			}
		}
		m.fraction = 0.5 + 0.5*float64(bound)/float64(maxBound+1)
		if err := m.addWork(20); err != nil || bound > 0 && !visit(bound, total) {
			return err
		}
	}
	return nil
}

// updateTotal sets a total from the weight of each value.
func (c heapChoice) updateTotal(total *solver.Total, byValue []smallWeight, m *meter) (err error) {
	if c.heapCount == 1 {
		total.Count.SetInt64(byValue[0].count)
		total.Sum.SetInt64(byValue[0].sum)
		total.Winning.SetInt64(byValue[1].count)
		return nil
	}
	sizes := make(valueDistribution, len(byValue))
	for value, w := range byValue {
		w.widen(&sizes[value])
	}
	*total, err = c.computeTotal(sizes, m)
	return err
}

// Growth implements [solver.FastGame]. Its gains are those of a single heap.
func (s *Solver) Growth(bound int64, progress solver.Progress, visit func(solver.Gain) bool) error {
	sequence, err := s.coverSize(bound, progress)
	gain := solver.Gain{}
	for size := int64(0); size <= bound && err == nil; size++ {
		isCounted := false
		if sequence.At(size) == 0 {
			isCounted, err = s.rules.IsCounted(game.Of(size))
		}
		if gain.Bound = size; isCounted {
			gain.Sum, gain.Count = gain.Sum+size, gain.Count+1
		}
		if size > 0 && err == nil {
			if !visit(gain) {
				break
			}
			gain = solver.Gain{}
		}
	}
	return err
}
