package formula

import (
	"coldmap/game/rulebook"
	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
)

// findCondition induces a condition from the examples. Where that differs
// from the automaton, it adds examples from the difference, and tries again.
func (f *finder) findCondition() *Formula {
	const maxRoundCount, counterexamplesPerRound = 6, 60
	maxSizes := make([]int64, f.heapCount)
	for _, e := range f.examples {
		for heap := range maxSizes {
			maxSizes[heap] = max(maxSizes[heap], e.point[heap])
		}
	}
	terms := listTerms(maxSizes, f.listModuli(), f.losing.Numeration() == automaton.Base2)
	for range maxRoundCount {
		text, found := induceCondition(terms, f.examples)
		if !found || !f.AddWork(20*len(terms)*len(f.examples)) {
			return nil
		}
		set := f.compileCondition(text)
		difference := f.findDifference(set)
		counterexamples := f.sampler.drawPoints(difference, counterexamplesPerRound)
		if len(counterexamples) == 0 {
			return f.completeFormula(Formula{Text: text, IsCondition: true}, set, difference)
		}
		f.addExamples(counterexamples)
	}
	return nil
}

// compileCondition compiles the text itself, so that what is compared with the automaton is what the user reads.
func (f *finder) compileCondition(text string) *automaton.DFA {
	condition, err := rulebook.ParseCondition(text)
	if err == nil {
		var set *automaton.DFA
		if set, err = prover.CompileCondition(f.Builder, condition, f.heapCount); err == nil {
			return set
		}
	}
	f.Fail(err)
	return f.Empty()
}

// listModuli returns the moduli that a condition may use: 2, 3, and the divisors of the examples' periods.
func (f *finder) listModuli() []int64 {
	periods := f.estimatePeriods()
	moduli := []int64{2, 3}
	for modulus := int64(4); modulus <= maxModulus; modulus++ {
		for _, p := range periods {
			if p.length%modulus == 0 {
				moduli = append(moduli, modulus)
				break
			}
		}
	}
	return moduli
}
