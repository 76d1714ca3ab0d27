package oneheap

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/own/pattern"
)

const (
	// defaultBudget is the work that a search at effort 0 spends on its table, if a theorem applies.
	defaultBudget = 150_000_000
	// defaultMaxLength is the maximum length of that table.
	defaultMaxLength = 1 << 20
	// effortShift is log2 of the factor by which each level of effort raises both.
	effortShift = 3
	// conjectureShift is log2 of the factor by which both are lower if no theorem applies.
	conjectureShift = 3
	// holdOutFactor is the minimum ratio of the table's length to the terms that a conjecture rests on.
	holdOutFactor = 4
	// minGuessLength is the minimum number of heaps at which a guess is evaluated, if the period is proved.
	minGuessLength = 1 << 16
	firstLength    = 64
)

// SearchOptions set the budget of a search.
type SearchOptions struct {
	// Effort is from 0 to [pattern.MaxEffort]. Each level allows 8 times the work.
	Effort int
	// MaxLength, if positive, is the length of a table that the caller needs unless a period is proved.
	// The search then builds no more than that table, has no other budget, and tries no automaton.
	MaxLength int64
}

// Search looks for a period of the Grundy values or an automaton of the losing heaps, and judges the guess. Its result depends only on the rules and
// the options. The solver keeps the table that it computes, but uses the result only after [Solver.UsePattern].
func (s *Solver) Search(options SearchOptions, progress solver.Progress) (*Result, error) {
	proof, reason, err := findProof(s.rules, &meter{progress: progress.Between(0, 0), budget: analysisBudget})
	if err != nil {
		return nil, err
	}
	b := newBuilder(s.rules)
	defer s.adoptTable(b)
	// The automaton comes first only if no period could be proved. Either proof is better than either conjecture.
	var byAutomaton *Result
	if proof.Theorem == "" {
		if byAutomaton, err = searchAutomaton(b, options, progress.Between(0, 0.5)); err != nil || byAutomaton.isProved() {
			return byAutomaton, err
		}
	}
	result, err := searchPeriod(b, proof, options, progress.Between(0.5, 1))
	if err == nil && proof.Theorem != "" && !result.isProved() {
		byAutomaton, err = searchAutomaton(b, options, progress.Between(1, 1))
	}
	switch {
	case err != nil:
		return nil, err
	case byAutomaton.isProved(), byAutomaton != nil && result.Status == solver.PatternNone:
		return byAutomaton, nil
	case result.Status == solver.PatternConjectured && reason != "":
		result.Reason = reason
	}
	if s.rules.Guess != nil {
		result.Guess, err = judgeGuess(s.rules, result, b.values, &meter{progress: progress.Between(1, 1)})
	}
	return result, err
}

func (r *Result) isProved() bool { return r != nil && r.Status == solver.PatternProved }

// getLimits returns the maximum length of the search's table, and the work that it may take.
func (o SearchOptions) getLimits(proof Proof) (maxLength int, budget int64) {
	shift := effortShift * min(max(o.Effort, 0), pattern.MaxEffort)
	budget, length := int64(defaultBudget)<<shift, int64(defaultMaxLength)<<shift
	if proof.Theorem == "" {
		budget, length = budget>>conjectureShift, length>>conjectureShift
	}
	if o.MaxLength > 0 {
		// The sum needs this table anyway, so a proof is worth waiting for.
		length, budget = o.MaxLength, math.MaxInt64-1
		if proof.Theorem == "" {
			length = 0
		}
	}
	return int(min(length, Limit+1)), budget
}

// searchPeriod extends a table until the proof's window repeats, or the budget is spent.
func searchPeriod(b *builder, proof Proof, options SearchOptions, progress solver.Progress) (*Result, error) {
	maxLength, budget := options.getLimits(proof)
	m := &meter{budget: budget}
	m.progress = func(float64) error {
		return progress.Report(max(float64(m.work)/float64(budget+1), float64(len(b.values))/float64(maxLength)))
	}
	isProved := func(period, preperiod int64) bool {
		_, last := proof.GetWindow(period, preperiod)
		return last+period < int64(len(b.values))
	}
	var err error
	for length := firstLength; err == nil && len(b.values) < maxLength; length += length / 4 {
		// A value past 64 bits ends the table, and is reported by a sum that needs that heap.
		if err = b.extend(min(length, maxLength), m); err != nil && !errors.Is(err, errBudget) && !errors.Is(err, rulebook.ErrOverflow) {
			return nil, err
		}
		if proof.Theorem == "" {
			continue
		}
		if period, preperiod, found := findPeriod(b.values, isProved); found {
			result := newResult(solver.PatternProved, b, period, preperiod)
			result.Proof = proof
			return result, nil
		}
	}
	period, preperiod, found := findPeriod(b.values, func(period, preperiod int64) bool {
		return holdOutFactor*(preperiod+period) <= int64(len(b.values)) && len(b.values) >= firstLength
	})
	if !found {
		return newResult(solver.PatternNone, b, 0, 0), nil
	}
	result := newResult(solver.PatternConjectured, b, period, preperiod)
	_, last := proof.GetWindow(period, preperiod)
	result.Reason = fmt.Sprintf("the proof needs the heaps up to %s, which is past the search's budget", spell.Grouped(last+period))
	return result, nil
}

func newResult(status solver.PatternStatus, b *builder, period, preperiod int64) *Result {
	return &Result{
		Status:      status,
		CheckedUpTo: int64(len(b.values)) - 1,
		rules:       b.rules,
		Sequence:    Sequence{Values: slices.Clone(b.values[:preperiod+period]), Period: period, Preperiod: preperiod},
	}
}

// judgeGuess compares the guess with the table, and then with a proved period at every size.
func judgeGuess(rules *rulebook.Rules, result *Result, table []uint32, m *meter) (*solver.GuessVerdict, error) {
	sequence, length := Sequence{Values: table}, int64(len(table))
	isProved := result.isProved()
	if isProved {
		sequence, length = result.Sequence, max(length, minGuessLength)
	}
	refute := func(size int64) *solver.GuessVerdict {
		return &solver.GuessVerdict{Status: solver.GuessRefuted, Counterexample: game.Of(size), CounterexampleLoses: sequence.At(size) == 0}
	}
	condition := rulebook.JoinConditions(rules.Guess)
	for size := range length {
		holds, fault := condition.Evaluate(&rulebook.Values{rulebook.X: size})
		if fault == rulebook.FaultOverflow && sequence.At(size) != NoValue {
			result.CheckedUpTo = min(result.CheckedUpTo, max(size-1, 0))
			return &solver.GuessVerdict{Status: solver.GuessAgrees}, nil
		}
		if value := sequence.At(size); value != NoValue && (value == 0) != (holds != 0) {
			return refute(size), nil
		}
		if err := m.addWork(condition.Cost + 4); err != nil {
			return nil, err
		}
	}
	guessed, modulus, err := newPeriodicSet(rules.Guess, result.Period)
	if !isProved || err != nil {
		return &solver.GuessVerdict{Status: solver.GuessAgrees}, nil //nolint:nilerr // A guess that is not linear can only agree.
	}
	verdict := &solver.GuessVerdict{Status: solver.GuessProved}
	least := int64(game.SizeLimit)
	var spans []linear.Span
	for start := sequence.Preperiod; start < sequence.Preperiod+modulus; start++ {
		spans = guessed.appendSpans(spans[:0], start, modulus)
		if q, found := findFirstMismatch(spans, sequence.At(start) == 0); found && sequence.At(start) != NoValue {
			verdict = &solver.GuessVerdict{Status: solver.GuessRefuted, IsOutOfRange: true} // unless the counterexample is small enough to be a position
			if q <= (least-1-start)/modulus && start < least {
				least = start + modulus*q
			}
		}
		if err := m.addWork(guessed.getCost()); err != nil {
			return nil, err
		}
	}
	if least < game.SizeLimit {
		return refute(least), nil
	}
	return verdict, nil
}
