package linear

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func newExpr(constant int64, coefficients ...int64) Expr {
	e := Constant(constant)
	copy(e.Coefficients[:], coefficients)
	return e
}

func drawConstraint(t *rapid.T) Constraint {
	coefficients := rapid.SliceOfN(rapid.Int64Range(-3, 3), 3, 3).Draw(t, "coefficients")
	return Constraint{newExpr(rapid.Int64Range(-6, 12).Draw(t, "constant"), coefficients...), rapid.IntRange(0, 4).Draw(t, "kind") == 4}
}

func (s System) contains(point []int64) bool {
	return !slices.ContainsFunc(s, func(c Constraint) bool {
		value, _ := c.Evaluate(point)
		return !c.Accepts(value)
	})
}

func TestSystemKeepsEverySolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := System(rapid.SliceOfN(rapid.Custom(drawConstraint), 1, 4).Draw(t, "system"))
		other := drawConstraint(t)
		simplified, projection, isFeasible, isImplied := s.Simplify(), s.Eliminate(1), s.IsFeasible(), s.Implies(other)
		low, high := s.Bounds(other.Expr)
		for i := range int64(8 * 8 * 8) {
			point := []int64{i % 8, i / 8 % 8, i / 64}
			require.Equal(t, s.contains(point), simplified.contains(point), point)
			if value, _ := other.Evaluate(point); s.contains(point) {
				require.True(t, isFeasible && low <= value && value <= high && (!isImplied || other.Accepts(value)), point)
				require.True(t, projection.contains([]int64{point[0], -99, point[2]}), point)
			}
		}
	})
}

func TestSystemRoundsForIntegers(t *testing.T) {
	assert.False(t, System{Zero(newExpr(1, 2, -2))}.IsFeasible(), "2a + 1 = 2b")
	assert.False(t, System{NonNegative(newExpr(-1, 3)), NonNegative(newExpr(2, -3))}.IsFeasible(), "1 ≤ 3a ≤ 2")
	s := System{NonNegative(newExpr(7, -2, -1)), NonNegative(newExpr(9, -1))} // 2a + b ≤ 7 and a ≤ 9
	low, high := s.Bounds(Variable(0))
	assert.Equal(t, [2]int64{0, 3}, [2]int64{low, high})
	assert.Equal(t, s[:1], s.Simplify())
	_, high = s.Bounds(Variable(2))
	assert.EqualValues(t, math.MaxInt64, high)
}

func TestOverflowIsReported(t *testing.T) {
	for _, c := range []struct {
		a, factor, b int64
		expected     bool
	}{
		{math.MaxInt64, 1, 0, true}, {math.MaxInt64, 1, 1, false}, {-math.MaxInt64, -1, 1, false}, {0, 1 << 32, 1 << 31, false}, {0, -1 << 31, 1 << 31, true},
	} {
		_, ok := newExpr(0, c.a).AddMultiple(c.factor, newExpr(0, c.b))
		assert.Equal(t, c.expected, ok, c)
	}
	const large = 1<<62 + 1
	assert.True(t, System{NonNegative(newExpr(0, large, -3)), NonNegative(newExpr(0, -5, large))}.IsFeasible())
}
