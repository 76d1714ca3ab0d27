// This file turns one case of a linear form into a conjunction of sets that package automaton can build.

package prover

import (
	"errors"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
	"coldmap/solver/automaton"
)

// The tracks of a relation are the heaps before the move from 0, those after it from [ResultTrack],
// and then the counters and atoms, which are existentially quantified. A variable's index is its track.
const (
	ResultTrack    = 3
	auxiliaryTrack = 6
)

var (
	errOverflow     = errors.New("a constant does not fit in 64 bits")
	errTooManyAtoms = errors.New("it has too many uses of /, mod, xor and ^")
	errExponent     = errors.New("an exponent must depend on one counter alone, which may otherwise only be compared with constants")
)

// A conjunction is a set of points in natural numbers.
type conjunction struct {
	constraints linear.System
	congruences []congruence
	xors        [][]int // each holds three distinct variables whose xor is 0
	powers      []power

	changedHeaps  rulebook.VariableSet // the heaps that have a result track
	variableCount int
	variables     map[int]int // by variable of the linear form
	err           error
}

// A congruence states that the expression is a multiple of the modulus.
type congruence struct {
	linear.Expr
	modulus int64
}

// A power states that the variable is 1, base, base², ….
type power struct {
	variable int
	base     int64
}

// newConjunction translates a case. Heap i of the case is the track heapTracks[i].
func newConjunction(form *rulebook.LinearForm, source rulebook.Case, heapTracks rulebook.Permutation) (*conjunction, error) {
	c := &conjunction{variableCount: auxiliaryTrack, variables: map[int]int{}}
	for heap, track := range heapTracks {
		c.variables[heap] = track
	}
	for _, constraint := range source.Constraints {
		c.require(linear.Constraint{Expr: c.translate(constraint.Expr), IsEquality: constraint.IsEquality})
	}
	for heap, amount := range source.Amounts {
		if amount != (linear.Expr{}) {
			c.changedHeaps |= 1 << heap
			c.require(linear.Zero(c.add(c.add(c.translate(amount), 1, linear.Variable(ResultTrack+heap)), -1, linear.Variable(heap))))
		}
	}
	var powerAtoms []int
	for i, atom := range form.Atoms {
		switch index := rulebook.VariableCount + i; {
		case !source.Uses.Has(index):
		case atom.Op == rulebook.OpPower:
			powerAtoms = append(powerAtoms, i)
		default:
			c.defineAtom(c.getVariable(index), atom)
		}
	}
	c.definePowers(form, powerAtoms)
	c.eliminateVariables()
	return c, c.err
}

func (c *conjunction) require(constraints ...linear.Constraint) {
	c.constraints = c.constraints.And(constraints...)
}

// add returns a + factor·b.
func (c *conjunction) add(a linear.Expr, factor int64, b linear.Expr) linear.Expr {
	sum, ok := a.AddMultiple(factor, b)
	if !ok {
		c.err = errOverflow
	}
	return sum
}

func (c *conjunction) newVariable() int {
	if c.variableCount == linear.MaxVariableCount {
		c.err = errTooManyAtoms
		return auxiliaryTrack
	}
	c.variableCount++
	return c.variableCount - 1
}

// getVariable returns the variable that stands for one of the linear form.
func (c *conjunction) getVariable(index int) int {
	if _, isKnown := c.variables[index]; !isKnown {
		c.variables[index] = c.newVariable()
	}
	return c.variables[index]
}

func (c *conjunction) translate(e linear.Expr) linear.Expr {
	result := linear.Constant(e.Constant)
	for index, coefficient := range e.Coefficients {
		if coefficient != 0 {
			result.Coefficients[c.getVariable(index)] = coefficient
		}
	}
	return result
}

func (c *conjunction) defineAtom(variable int, atom rulebook.Atom) {
	a, value, maxRemainder := c.translate(atom.A), linear.Variable(variable), linear.Constant(atom.Constant-1)
	switch atom.Op {
	case rulebook.OpDivide:
		remainder := c.add(a, -atom.Constant, value)
		c.require(linear.NonNegative(remainder), linear.NonNegative(c.add(maxRemainder, -1, remainder)))
	case rulebook.OpMod:
		c.congruences = append(c.congruences, congruence{c.add(a, -1, value), atom.Constant})
		c.require(linear.NonNegative(c.add(maxRemainder, -1, value)))
	case rulebook.OpXor:
		operands := []int{variable}
		for _, e := range []linear.Expr{a, c.translate(atom.B)} {
			operand := slices.Index(e.Coefficients[:], 1)
			if operand < 0 || e != linear.Variable(operand) || slices.Contains(operands, operand) {
				operand = c.newVariable()
				c.require(linear.Zero(c.add(e, -1, linear.Variable(operand))))
			}
			operands = append(operands, operand)
		}
		c.xors = append(c.xors, operands)
	default:
		c.err = errors.ErrUnsupported
	}
}

// definePowers defines atoms of the form b^(kn + d). The variable of the counter n holds (b^k)^n instead of n.
func (c *conjunction) definePowers(form *rulebook.LinearForm, atomIndexes []int) {
	for _, i := range atomIndexes {
		atom := form.Atoms[i]
		counter := findOnlyVariable(atom.A)
		if !rulebook.CounterVariables.Has(counter) || atom.A.Coefficients[counter] < 0 {
			c.err = errExponent
			return
		}
		p := power{c.getVariable(counter), c.raise(atom.Constant, atom.A.Coefficients[counter])}
		if !slices.Contains(c.powers, p) {
			c.replaceByPower(p)
		}
		value := c.add(linear.Expr{}, c.raise(atom.Constant, max(-atom.A.Constant, 0)), linear.Variable(c.getVariable(rulebook.VariableCount+i)))
		c.require(linear.Zero(c.add(value, -c.raise(atom.Constant, max(atom.A.Constant, 0)), linear.Variable(p.variable))))
	}
}

// replaceByPower changes a variable from n to base^n. That preserves comparisons with constants, and nothing else.
func (c *conjunction) replaceByPower(p power) {
	if c.isDigitwise(p.variable) || slices.ContainsFunc(c.congruences, func(g congruence) bool { return g.Coefficients[p.variable] != 0 }) {
		c.err = errExponent
	}
	for i, constraint := range c.constraints {
		switch sign := constraint.Coefficients[p.variable]; {
		case sign == 0:
		case sign != 1 && sign != -1 || findOnlyVariable(constraint.Expr) != p.variable:
			c.err = errExponent
		case sign*constraint.Constant > 0: // n is compared with a negative number, as base^n is with 0.
			c.constraints[i].Constant = 0
		default:
			c.constraints[i].Constant = -sign * c.raise(p.base, -sign*constraint.Constant)
		}
	}
	c.powers = append(c.powers, p)
}

func (c *conjunction) raise(base, exponent int64) int64 {
	result, fault := rulebook.Apply(rulebook.OpPower, base, exponent)
	if fault != rulebook.FaultNone {
		c.err = errOverflow
	}
	return result
}

// findOnlyVariable returns the variable of e, or linear.MaxVariableCount unless e has exactly one.
func findOnlyVariable(e linear.Expr) int {
	if variables := listVariables(e); len(variables) == 1 {
		return variables[0]
	}
	return linear.MaxVariableCount
}

func listVariables(e linear.Expr) (variables []int) {
	for variable, coefficient := range &e.Coefficients {
		if coefficient != 0 {
			variables = append(variables, variable)
		}
	}
	return variables
}

// isDigitwise reports whether a set that is defined by digits uses the variable, which must therefore stay a track.
func (c *conjunction) isDigitwise(variable int) bool {
	return slices.Contains(slices.Concat(c.xors...), variable) || slices.ContainsFunc(c.powers, func(p power) bool { return p.variable == variable })
}

// eliminateVariables solves equalities for quantified variables with the coefficient ±1, until there is none.
func (c *conjunction) eliminateVariables() {
	for _, equality := range c.constraints {
		for variable := auxiliaryTrack; variable < c.variableCount && equality.IsEquality && c.err == nil; variable++ {
			if sign := equality.Coefficients[variable]; (sign == 1 || sign == -1) && !c.isDigitwise(variable) {
				c.substitute(variable, c.add(linear.Variable(variable), -sign, equality.Expr))
				c.eliminateVariables()
				return
			}
		}
	}
}

// substitute replaces a variable by its value, which must still be a natural number.
func (c *conjunction) substitute(variable int, value linear.Expr) {
	change := c.add(value, -1, linear.Variable(variable))
	constraints := c.constraints
	c.constraints = nil
	c.require(linear.NonNegative(value))
	for _, constraint := range constraints {
		constraint.Expr = c.add(constraint.Expr, constraint.Coefficients[variable], change)
		c.require(constraint)
	}
	for i, g := range c.congruences {
		c.congruences[i].Expr = c.add(g.Expr, g.Coefficients[variable], change)
	}
}

// isRegularIn reports whether a numeration can express the conjunction.
func (c *conjunction) isRegularIn(numeration *automaton.Numeration) bool {
	return (c.xors == nil || numeration == automaton.Base2) &&
		!slices.ContainsFunc(c.powers, func(p power) bool { return numeration.Logarithm(p.base) == 0 })
}
