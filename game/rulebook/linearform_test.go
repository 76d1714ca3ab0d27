package rulebook

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game/rulebook/linear"
)

// drawNumber generates an arithmetic expression. Most of its products, quotients and powers have a constant operand.
func drawNumber(t *rapid.T, depth int) *Expr {
	constant := func() *Expr { return newNumber(rapid.Int64Range(-4, 6).Draw(t, "constant")) }
	if depth == 0 || rapid.IntRange(0, 4).Draw(t, "leaf") == 4 {
		if index := rapid.IntRange(0, VariableCount+1).Draw(t, "variable"); index < VariableCount {
			return newVariable(index)
		}
		return constant()
	}
	op := rapid.SampledFrom([]Op{OpSubtract, OpAdd, OpMin, OpMod, OpDivide, OpXor, OpMax, OpAbs, OpMultiply, OpPower, OpGCD}).Draw(t, "op")
	a, b := drawNumber(t, depth-1), drawNumber(t, depth-1)
	switch hasConstant := nonlinearReasons[op] != "" && rapid.IntRange(0, 5).Draw(t, "varying") < 5; {
	case op == OpAbs:
		b = nil
	case hasConstant && op == OpPower && rapid.Bool().Draw(t, "base"):
		a = constant()
	case hasConstant:
		b = constant()
	}
	return newOperation(op, a, b)
}

func drawCondition(t *rapid.T, depth int) *Expr {
	ops := []Op{OpAnd, OpOr, OpNot, OpAnd, OpOr, OpLess, OpEqual, OpLessEqual, OpNotEqual, OpIn, OpPrime}
	if depth == 0 {
		ops = ops[5:]
	}
	switch op := rapid.SampledFrom(ops).Draw(t, "op"); op {
	case OpAnd, OpOr:
		return newOperation(op, drawCondition(t, depth-1), drawCondition(t, depth-1))
	case OpNot:
		return newOperation(op, drawCondition(t, depth-1), nil)
	case OpPrime:
		return newOperation(op, drawNumber(t, 1), nil)
	case OpIn:
		members := rapid.SliceOfN(rapid.Int64Range(-3, 8), 1, 5).Draw(t, "members")
		return newMembershipTest(drawNumber(t, 1), slices.Compact(slices.Sorted(slices.Values(members))))
	default:
		return newOperation(op, drawNumber(t, 2), drawNumber(t, 1))
	}
}

// evaluateCase reports whether a case contains a point, and returns its amounts there. With asPolyhedron, it gives
// each OpMod atom its quotient. It checks that the operands of the atoms are natural numbers. On overflow, ok is false.
func evaluateCase(t require.TestingT, form *LinearForm, c Case, point Values, asPolyhedron bool) (amounts Amounts, contains, ok bool) {
	ok = true
	evaluate := func(e linear.Expr, values []int64) int64 {
		value, fits := e.Evaluate(values)
		ok = ok && fits
		return value
	}
	values, quotients, hasNegativeOperand := slices.Clone(point[:]), slices.Clone(point[:]), false
	for i, atom := range form.Atoms {
		var value, quotient int64
		if c.Uses.Has(VariableCount + i) {
			a, b := evaluate(atom.A, values), evaluate(atom.B, values)
			hasNegativeOperand = hasNegativeOperand || min(a, b) < 0
			operands := map[Op][2]int64{OpDivide: {a, atom.Constant}, OpMod: {a, atom.Constant}, OpXor: {a, b}, OpPower: {atom.Constant, a}}[atom.Op]
			var fault Fault
			value, fault = Apply(atom.Op, operands[0], operands[1])
			ok = ok && fault != FaultOverflow
			if quotient = value; atom.Op == OpMod {
				quotient = a / atom.Constant
			}
		}
		values, quotients = append(values, max(value, 0)), append(quotients, max(quotient, 0))
	}
	if asPolyhedron {
		c, _ = form.Polyhedron(c)
		values = quotients
	}
	contains = !slices.ContainsFunc(c.Constraints, func(c linear.Constraint) bool { return !c.Accepts(evaluate(c.Expr, values)) })
	for i, amount := range c.Amounts {
		amounts[i] = evaluate(amount, values)
	}
	require.False(t, ok && contains && hasNegativeOperand, "an atom has a negative operand at %v", point)
	return amounts, contains, ok
}

// requireFormMatchesEvaluator compares the form of a line with the evaluator at one point.
func requireFormMatchesEvaluator(t require.TestingT, line *Line, form *LinearForm, isExact bool, point Values) {
	var expected Amounts
	result := line.evaluateMove(&evaluator{values: &point}, &expected)
	if line.Amounts == nil {
		holds, fault := line.Condition.Evaluate(&point)
		result = map[bool]moveStatus{true: statusLegal, false: statusRejected}[holds == 1]
		if fault == FaultOverflow {
			return
		}
	}
	if result == statusOverflow {
		return
	}
	matchCount := 0
	for _, c := range form.Cases {
		actual, contains, ok := evaluateCase(t, form, c, point, false)
		if !ok {
			return
		}
		if polyhedronAmounts, inPolyhedron, ok := evaluateCase(t, form, c, point, true); ok {
			require.Equal(t, contains, inPolyhedron, "polyhedron at %v", point)
			require.True(t, !contains || actual == polyhedronAmounts, "polyhedron at %v", point)
		}
		for i, amount := range c.Amounts {
			if c.Unknown.Has(i) {
				actual[i] = expected[i]
			} else if contains {
				bounds := form.Bounds(c, amount)
				require.True(t, bounds.Min <= actual[i] && actual[i] <= bounds.Max, "%d is not in %v", actual[i], bounds)
			}
		}
		if contains && (isExact || actual == expected) {
			require.Equal(t, expected, actual, "at %v", point)
			matchCount++
		}
	}
	if isExact {
		require.EqualValues(t, boolToInt(result == statusLegal), matchCount, "cases that contain %v", point)
	} else if result == statusLegal {
		require.Positive(t, matchCount, "the relaxation lacks %v", point)
	}
}

func TestLinearFormMatchesEvaluator(t *testing.T) {
	for name, drawLine := range map[string]func(t *rapid.T) *Line{
		"condition": func(t *rapid.T) *Line { return &Line{Condition: drawCondition(t, 2)} },
		"term": func(t *rapid.T) *Line {
			return &Line{Condition: newOperation(OpLess, drawNumber(t, 3), newVariable(Z))}
		},
		"split": func(t *rapid.T) *Line {
			return &Line{IsSplit: true, Amounts: []*Expr{drawNumber(t, 1), drawNumber(t, 1)}, Condition: drawCondition(t, 0)}
		},
		"move": func(t *rapid.T) *Line {
			return &Line{Amounts: []*Expr{drawNumber(t, 2), drawNumber(t, 1)}, Condition: drawCondition(t, 1)}
		},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			line := drawLine(t)
			t.Log(line.Amounts, line.Condition)
			z := linearize(line, rapid.SampledFrom([]int{linearizerBudget, linearizerBudget, linearizerBudget, 40}).Draw(t, "budget"))
			form := z.simplifyCases()
			points := rapid.SliceOfN(rapid.Int64Range(0, 12), 40*VariableCount, 40*VariableCount).Draw(t, "points")
			for point := range slices.Chunk(points, VariableCount) {
				requireFormMatchesEvaluator(t, line, form, z.err == nil, Values(point))
			}
		}))
	}
}

func TestLinearFormIsMinimal(t *testing.T) {
	getForm := func(text string) *LinearForm {
		form, err := mustRead(t, text).Lines[0].Variants[0].LinearForm()
		require.NoError(t, err, text)
		return form
	}
	for text, caseCount := range map[string]int{
		"take n, m if n = m or n = 0 or m = 0": 3, "take n, m if abs(n - m) < 3": 2, "take n, 0 if x < y and y < x": 0, "take 1/0, 1": 0,
		"take n, 0 if n mod 2 != 0": 1, "take n, 0 if n mod 2 = 1 and n = 2x": 0, "take n*y, 0 if n <= 3": 3, "take 2^n, 0": 1, "take 1, 0 if 0 = 1 and prime(x)": 0,
	} {
		assert.Len(t, getForm(text).Cases, caseCount, text)
	}
	assert.ElementsMatch(t, getForm("take n, 0").Cases[0].Constraints, getForm("take n, 0 if n <= x + y and 2n >= 1").Cases[0].Constraints)
	remainder, _ := linear.Variable(X).AddMultiple(-1, linear.Variable(N))
	assert.Equal(t, []linear.Expr{remainder, {}}, getForm("leave n, y").Cases[0].Amounts)
}

func TestNonlinearErrorNamesTerm(t *testing.T) {
	for text, expected := range map[string]string{
		"take n*y, 0":                     "n*y multiplies two numbers that both vary",
		"take n, 0 if x mod (n + 1) = 0":  "x mod (n + 1) divides by a number that varies",
		"take 1 + n^2, 0":                 "n^2 is a power whose base is not a positive constant",
		"take n, 0 if prime(n)":           "prime(n) tests whether a number that varies is prime",
		"take 1, 0 if 2^62*x*2 > 0":       "2^62*x*2 has a constant that does not fit in 64 bits",
		"take n, 0 if gcd(n, x - 1) != 1": "gcd(n, x - 1) is the gcd of a number that varies",
	} {
		_, err := mustRead(t, text).Lines[0].Variants[0].LinearForm()
		assert.EqualError(t, err, expected)
	}
	relaxation := mustRead(t, "take n, 0 if x mod n = 0 and n < 100").Lines[0].Variants[0].Relaxation()
	require.Len(t, relaxation.Cases, 1)
	assert.Equal(t, Interval{1, 99}, relaxation.Bounds(relaxation.Cases[0], linear.Variable(N)))
}
