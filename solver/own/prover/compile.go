// This file builds the automata of conjunctions and of their unions.

package prover

import (
	"cmp"
	"slices"

	"coldmap/game/rulebook/linear"
	"coldmap/game/sorting"
	"coldmap/solver/automaton"
)

// A compiler caches the automata of constraints, which the cases and the variants of a line mostly share.
type compiler struct {
	*automaton.Builder
	cache map[constraintKey]*automaton.DFA
}

// A constraintKey is a constraint on the tracks 0, 1, 2, …. If modulus is not 0, it is a congruence.
type constraintKey struct {
	linear.Constraint
	modulus int64
}

func newCompiler(b *automaton.Builder) *compiler {
	return &compiler{b, map[constraintKey]*automaton.DFA{}}
}

// compileUnion returns the union of some conjunctions, over at least these tracks.
// It merges halves, since one running union would take quadratic time.
func (c *compiler) compileUnion(conjunctions []*conjunction, tracks ...int) *automaton.DFA {
	switch half := len(conjunctions) / 2; len(conjunctions) {
	case 0:
		return c.Empty(tracks...)
	case 1:
		return c.Extend(c.compileConjunction(conjunctions[0]), tracks...)
	default:
		return c.Or(c.compileUnion(conjunctions[:half]), c.compileUnion(conjunctions[half:], tracks...))
	}
}

// compileConjunction projects each quantified variable out of just the factors that use it.
func (c *compiler) compileConjunction(source *conjunction) *automaton.DFA {
	var factors []*automaton.DFA
	for _, constraint := range source.constraints {
		// Every value is at least 0, so an inequality with no negative term always holds.
		if constraint.IsEquality || min(slices.Min(constraint.Coefficients[:]), constraint.Constant) < 0 {
			factors = append(factors, c.compileConstraint(constraintKey{Constraint: constraint}))
		}
	}
	for _, g := range source.congruences {
		factors = append(factors, c.compileConstraint(constraintKey{linear.Zero(g.Expr), g.modulus}))
	}
	for _, variables := range source.xors {
		factors = append(factors, c.XorZero(variables...))
	}
	for _, p := range source.powers {
		factors = append(factors, c.Powers(p.variable, p.base))
	}
	for variable := source.variableCount - 1; variable >= auxiliaryTrack; variable-- {
		var users, others []*automaton.DFA
		for _, factor := range factors {
			if slices.Contains(factor.Tracks(), variable) {
				users = append(users, factor)
			} else {
				others = append(others, factor)
			}
		}
		if users != nil {
			factors = append(others, c.Exists(c.intersect(users), variable)) //nolint:gocritic // others replaces factors.
		}
	}
	return c.intersect(factors)
}

// intersect starts from the smallest factors.
func (c *compiler) intersect(factors []*automaton.DFA) *automaton.DFA {
	if len(factors) == 0 {
		return c.Universe()
	}
	sorting.Stable(factors, func(a, b *automaton.DFA) int { return cmp.Compare(a.StateCount(), b.StateCount()) })
	result := factors[0]
	for _, factor := range factors[1:] {
		result = c.And(result, factor)
	}
	return result
}

func (c *compiler) compileConstraint(source constraintKey) *automaton.DFA {
	tracks := listVariables(source.Expr)
	key := source
	key.Expr = linear.Constant(source.Constant)
	// Package automaton compares with ≤ where package linear has ≥, so the form is negated.
	form := automaton.Form{Coefficients: map[int]int64{}, Constant: -source.Constant}
	for i, track := range tracks {
		key.Coefficients[i] = source.Coefficients[track]
		form.Coefficients[i] = -source.Coefficients[track]
	}
	switch {
	case c.cache[key] != nil:
	case key.modulus != 0:
		c.cache[key] = c.Retain(c.Divisible(form, key.modulus))
	case key.IsEquality:
		c.cache[key] = c.Retain(c.Zero(form))
	default:
		c.cache[key] = c.Retain(c.NonPositive(form))
	}
	return c.Rename(c.cache[key], tracks...)
}
