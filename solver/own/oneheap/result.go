package oneheap

import (
	"fmt"

	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/own/internal/codec"
	"coldmap/solver/own/pattern"
)

// A Result is the outcome of a search.
type Result struct {
	Status      solver.PatternStatus
	CheckedUpTo int64                // the maximum heap in the search's table
	Reason      string               // why a conjectured pattern has no proof
	Guess       *solver.GuessVerdict // nil if the rules have no guess
	// Sequence has the period, which is 0 if there is none, and the values up to the end of its first repetition.
	Sequence
	Proof Proof // of the period, if that is proved
	// Automaton is nil unless the pattern is an automaton of the losing heaps. There is then no period.
	Automaton *pattern.Result

	rules *rulebook.Rules
}

// Method returns the method of a sum that uses the result.
func (r *Result) Method() solver.MethodName {
	switch {
	case r.Status != solver.PatternProved:
		return solver.MethodConjecture
	case r.Automaton != nil:
		return solver.MethodAutomaton
	}
	return solver.MethodPeriod
}

// DescribePeriod returns the period as a formula, such as "g(x + 34) = g(x) for x ≥ 53", or nothing if there is none.
func (r *Result) DescribePeriod() string {
	switch {
	case r.Period == 0:
		return ""
	case r.Preperiod == 0:
		return fmt.Sprintf("g(x + %d) = g(x) for every x", r.Period)
	}
	return fmt.Sprintf("g(x + %d) = g(x) for x ≥ %d", r.Period, r.Preperiod)
}

// DescribeProof says in the user's words how the period was proved, or returns nothing if it was not.
func (r *Result) DescribeProof() string {
	first, last := r.Proof.GetWindow(r.Period, r.Preperiod)
	window := "for x from " + spell.Grouped(first) + " to " + spell.Grouped(last)
	if first == last {
		window = "for x = " + spell.Grouped(first)
	}
	switch r.Proof.Theorem {
	case TheoremGuySmith:
		return fmt.Sprintf("These rules are the octal game %s. The equation holds %s, which is enough by Guy and Smith’s theorem.", r.Proof.OctalCode, window)
	case TheoremBoundedTake:
		heaps := "Every heap"
		if r.Proof.Threshold > 0 {
			heaps += " above " + spell.Grouped(r.Proof.Threshold)
		}
		return fmt.Sprintf("%s has the same moves, as far as they fit, and none takes more than %s. So each value follows from that many values before it. "+
			"The equation holds %s, and so it holds for ever.", heaps, spell.Plural(r.Proof.MaxRemoved, "stone"), window)
	}
	return ""
}

// MarshalBinary encodes the result for [UnmarshalResult].
func (r *Result) MarshalBinary() ([]byte, error) { return codec.Encode(r.rules, r.visitFields) }

// UnmarshalResult decodes the result of a search of the same rules. It detects damage, but does not repeat the proof.
func UnmarshalResult(rules *rulebook.Rules, data []byte) (*Result, error) {
	r := &Result{rules: rules}
	if err := codec.Decode(rules, data, r.visitFields); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Result) visitFields(c *codec.Codec) {
	c.VisitString(&r.Status)
	c.VisitString(&r.Reason)
	c.VisitString(&r.Proof.Theorem)
	c.VisitString(&r.Proof.OctalCode)
	for _, value := range []*int64{&r.CheckedUpTo, &r.Period, &r.Preperiod, &r.Proof.MaxRemoved, &r.Proof.Threshold} {
		c.VisitInteger(value)
	}
	c.VisitSlice(&r.Values, c.VisitInteger)
	c.VisitGuess(&r.Guess)

	var encoded []byte
	var err error
	if r.Automaton != nil {
		encoded, err = r.Automaton.MarshalBinary()
	}
	if c.VisitString(&encoded); c.IsDecoding() && len(encoded) > 0 {
		r.Automaton, err = pattern.Unmarshal(r.rules, encoded)
	}
	c.Fail(err)
}
