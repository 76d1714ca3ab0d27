package rulebook

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestApplyToIntervalsContainsEveryValue(t *testing.T) {
	values := append([]int64{4, 5, -3, -4}, edgeValues[:len(edgeValues)-1]...)
	for op := OpAdd; op <= OpLessEqual; op++ {
		rapid.Check(t, func(t *rapid.T) {
			var samples [2][]int64
			var variables Intervals
			for i := range samples {
				samples[i] = rapid.SliceOfN(rapid.SampledFrom(values), 1, 4).Draw(t, "values")
				variables[i] = Interval{slices.Min(samples[i]), slices.Max(samples[i])}
			}
			e := newOperation(op, newVariable(X), newVariable(Y))
			if op == OpIn {
				e = newMembershipTest(newVariable(X), []int64{-3, 4, 63})
			}
			bounds, safe := e.Interval(&variables)
			for _, a := range samples[0] {
				for _, b := range samples[1] {
					switch value, fault := e.Evaluate(&Values{a, b}); fault {
					case FaultNone:
						require.True(t, bounds.Min <= max(value, -infinity) && value <= bounds.Max, "%v at %d, %d is not in %v", e, a, b, bounds)
					case FaultOverflow:
						require.False(t, safe, "%v at %d, %d", e, a, b)
					}
				}
			}
		})
	}
}
