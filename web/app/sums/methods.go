package sums

import (
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// methodFor returns the method of s, or else the default one for bound. The state has read bound, so it is within the game's limit.
func methodFor(s state.State, bound state.Bound) solver.Method {
	if method, err := solver.FindMethod(s.Solver(), s.Method); err == nil {
		return method
	}
	method, err := solver.DefaultMethod(s.Solver(), bound.Value)
	if err != nil {
		panic(err)
	}
	return method
}

// CheckBound returns why the method of s cannot sum to its bound with the pattern that is known now, or nil.
func CheckBound(s state.State) error {
	method := methodFor(s, s.Bound)
	if source, ok := s.Game.(backend.PatternSource); ok {
		return source.CheckSumBound(method.Name, s.Bound.Value)
	}
	return solver.CheckBound(s.Solver().Facts().BoundLetter, s.Bound.Value, method.Limit)
}

// CanSum reports whether method, which is empty for the default, can sum to bound under the rules of s.
func CanSum(s state.State, bound state.Bound, method solver.MethodName) bool {
	s.Bound, s.Method = bound, method
	return bound.Value != nil && CheckBound(s) == nil
}

// patternStatus returns the status of the pattern that the game of s holds, or an empty string.
func patternStatus(s state.State) solver.PatternStatus {
	if source, ok := s.Game.(backend.PatternSource); ok && source.Pattern() != nil {
		return source.Pattern().Status
	}
	return ""
}

// isProved reports whether a result was computed by a proved method.
func isProved(s state.State, r *Result) bool {
	method, err := solver.FindMethod(s.Solver(), r.Method)
	return err == nil && method.Proved
}

// proofOf returns the method that would prove a result, if there is one and it needs proving.
func proofOf(s state.State, r *Result) (solver.Method, bool) {
	proved := solver.Methods(s.Solver())[0]
	return proved, r != nil && !isProved(s, r) && CanSum(s, r.Bound, proved.Name)
}

// A costKey names the sum whose cost was estimated last. An estimate can take longer than a frame.
type costKey struct {
	rules  state.Rules
	bound  string
	method solver.MethodName
}

func (c *Sums) cost(s state.State, bound state.Bound, method solver.Method) solver.Cost {
	return c.costs.Get(costKey{s.Rules(), bound.Text, method.Name}, func() solver.Cost { return method.Cost(bound.Value) })
}

func (c *Sums) defaultCost(s state.State, bound state.Bound) solver.Cost {
	method := methodFor(s, bound)
	if bound.Value.Cmp(method.Limit) > 0 {
		return solver.Cost{} // It will be refused.
	}
	return c.cost(s, bound, method)
}

// costWords writes a cost, as in "about 34 s, 1.3 GB".
func costWords(cost solver.Cost) string {
	return spell.Estimate(cost.Seconds) + ", " + spell.Bytes(cost.Bytes)
}
