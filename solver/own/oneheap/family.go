// This file reduces the linear form of a move to families: sets of moves with at most one free variable.
//
// From a given heap, a family leaves an arithmetic progression of sizes, or of pairs of sizes. Both the fast paths
// and the period theorems read families, so `take n if 2n <= x` and `leave n if 2n >= x` are the same to them.

package oneheap

import (
	"slices"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

const (
	maxExpansion   = 64   // values that one bounded expression is expanded into
	maxFamilyCount = 2048 // of one move
	maxPartStep    = 1 << 30
)

// A family is a set of moves with one free variable t ≥ 0.
type family struct {
	scope        *heapScope
	inequalities []inequality
	// parts are the sizes that a move leaves, each as coefficient·t + rest. The second is 0 unless isSplit.
	parts   [2]inequality
	isSplit bool
}

// A progression is the moves that leave first + i·firstStep and second + i·secondStep, for i below count.
type progression struct {
	first, firstStep   int64
	second, secondStep int64
	count              int64
}

// getRange returns the values of t at a point.
func (f *family) getRange(p *point) linear.Span {
	solutions := naturals
	for i := range f.inequalities {
		solutions = solutions.Restrict(f.inequalities[i].coefficient, f.inequalities[i].rest.evaluate(p))
	}
	return solutions
}

// getMoves returns the moves from x, with firstStep ≥ 0. It overwrites p.
func (f *family) getMoves(p *point, x int64) progression {
	f.scope.assign(p, x)
	t := f.getRange(p)
	if t.IsEmpty() {
		return progression{}
	}
	first, second := &f.parts[0], &f.parts[1]
	start, sign, count := t.Low, int64(1), t.High-t.Low+1
	switch {
	case first.coefficient == 0 && second.coefficient == 0:
		count = 1
	case first.coefficient < 0:
		start, sign = t.High, -1
	}
	return progression{
		first:      first.coefficient*start + first.rest.evaluate(p),
		firstStep:  sign * first.coefficient,
		second:     second.coefficient*start + second.rest.evaluate(p),
		secondStep: sign * second.coefficient,
		count:      count,
	}
}

// A familyCompiler eliminates the counters of one linear form.
type familyCompiler struct {
	form     *rulebook.LinearForm
	scope    *heapScope
	isSplit  bool
	families []*family
	attempts int
}

// A polytope is a case of a linear form, with the sizes that it leaves.
type polytope struct {
	constraints linear.System
	parts       [2]linear.Expr
}

// compileFamilies returns the families of a variant of a move, or false if it does not reduce to families.
func compileFamilies(variant *rulebook.Line) ([]*family, bool) {
	form, err := variant.LinearForm()
	if err != nil {
		return nil, false
	}
	c := familyCompiler{form: form, scope: newHeapScope(form), isSplit: variant.IsSplit}
	for _, linearCase := range form.Cases {
		p, ok := polytope{constraints: linearCase.Constraints}, true
		if copy(p.parts[:], linearCase.Amounts); !variant.IsSplit {
			p.parts[0], ok = linear.Variable(rulebook.X).AddMultiple(-1, p.parts[0])
		}
		if !ok || !c.expandAtoms(p, linearCase.Uses&^c.scope.known, len(form.Atoms)-1) {
			return nil, false
		}
	}
	return c.families, true
}

// expandAtoms replaces each used atom up to an index by a free variable, with one polytope for each remainder.
// It goes from the last atom, so the operand of an atom is still in terms of the original variables.
func (c *familyCompiler) expandAtoms(p polytope, used rulebook.VariableSet, index int) bool {
	if index < 0 {
		return c.eliminate(p)
	}
	atom, variable := c.form.Atoms[index], rulebook.VariableCount+index
	if !used.Has(variable) {
		return c.expandAtoms(p, used, index-1)
	}
	if atom.Op != rulebook.OpDivide && atom.Op != rulebook.OpMod || atom.Constant > maxExpansion {
		return false
	}
	for remainder := range atom.Constant {
		expanded, ok := p, true
		if atom.Op == rulebook.OpMod { // The variable is then free to stand for the quotient.
			expanded, ok = p.substitute(variable, linear.Constant(remainder))
		}
		definition, fits := atom.A.AddMultiple(-1, linear.Constant(remainder))
		definition.Coefficients[variable] = -atom.Constant
		expanded.constraints = expanded.constraints.And(linear.Zero(definition))
		if !ok || !fits || !c.expandAtoms(expanded, used, index-1) {
			return false
		}
	}
	return true
}

// eliminate removes free variables until at most one remains, and then adds the family.
func (c *familyCompiler) eliminate(p polytope) bool {
	if c.attempts++; c.attempts > 8*maxFamilyCount || len(c.families) >= maxFamilyCount {
		return false
	}
	if !p.constraints.IsFeasible() {
		return true
	}
	free := c.listFreeVariables(p)
	for _, constraint := range p.constraints {
		for _, variable := range free {
			if sign := constraint.Coefficients[variable]; constraint.IsEquality && abs(sign) == 1 {
				value, _ := linear.Variable(variable).AddMultiple(-sign, constraint.Expr)
				solved, ok := p.substitute(variable, value)
				return ok && c.eliminate(solved)
			}
		}
	}
	// A split is most useful with a constant number of stones removed, so expand that number first.
	var candidates []linear.Expr
	if left, ok := p.parts[0].AddMultiple(1, p.parts[1]); ok && c.isSplit {
		removed, ok := linear.Variable(rulebook.X).AddMultiple(-1, left)
		if ok && slices.ContainsFunc(free, func(variable int) bool { return removed.Coefficients[variable] != 0 }) {
			candidates = append(candidates, removed)
		}
	}
	for _, variable := range free {
		if len(free) > 1 {
			candidates = append(candidates, linear.Variable(variable))
		}
	}
	for _, e := range candidates {
		low, high := p.constraints.Bounds(e)
		isSmall := low >= 0 && high <= maxSample && high-low < maxExpansion && abs(e.Constant) <= maxSample
		if isSmall && (low < high || !slices.Contains(p.constraints, equate(e, low).Normalize())) {
			return c.expandValues(p, e, linear.Span{Low: low, High: high})
		}
	}
	return len(free) <= 1 && c.addFamily(p, append(free, linear.MaxVariableCount-1)[0])
}

// equate returns the constraint e = value. It does not check for overflow.
func equate(e linear.Expr, value int64) linear.Constraint {
	e.Constant -= value
	return linear.Zero(e)
}

func (c *familyCompiler) expandValues(p polytope, e linear.Expr, values linear.Span) bool {
	for value := values.Low; value <= values.High; value++ {
		if !c.eliminate(polytope{p.constraints.And(equate(e, value)), p.parts}) {
			return false
		}
	}
	return true
}

func (c *familyCompiler) listFreeVariables(p polytope) (free []int) {
	for variable := range linear.MaxVariableCount {
		isUsed := p.parts[0].Coefficients[variable] != 0 || p.parts[1].Coefficients[variable] != 0 ||
			slices.ContainsFunc(p.constraints, func(c linear.Constraint) bool { return c.Coefficients[variable] != 0 })
		if isUsed && !c.scope.known.Has(variable) {
			free = append(free, variable)
		}
	}
	return free
}

func (c *familyCompiler) addFamily(p polytope, free int) bool {
	f := &family{scope: c.scope, isSplit: c.isSplit}
	// A linear form omits constraints that the definitions of atoms imply, so restate those that bound the indexes.
	left, ok := p.parts[0].AddMultiple(1, p.parts[1])
	removed, fits := linear.Variable(rulebook.X).AddMultiple(-1, left)
	if !ok || !fits {
		return false
	}
	constraints := p.constraints.And(linear.NonNegative(p.parts[0]), linear.NonNegative(p.parts[1]), linear.NonNegative(removed))
	f.inequalities, ok = c.scope.compileConstraints(constraints, free)
	for i := 0; i < len(p.parts) && ok; i++ {
		f.parts[i], ok = c.scope.compileInequality(p.parts[i], free)
		ok = ok && abs(f.parts[i].coefficient) <= maxPartStep
	}
	c.families = append(c.families, f)
	return ok
}

// substitute replaces a variable by a value, and keeps the constraint that it is at least 0. On overflow, ok is false.
func (p polytope) substitute(variable int, value linear.Expr) (result polytope, ok bool) {
	constraints := append(slices.Clone(p.constraints), linear.NonNegative(linear.Variable(variable)))
	ok = true
	for i := 0; i < len(constraints) && ok; i++ {
		constraints[i].Expr, ok = constraints[i].Substitute(variable, value)
	}
	for i := 0; i < len(p.parts) && ok; i++ {
		result.parts[i], ok = p.parts[i].Substitute(variable, value)
	}
	result.constraints = linear.System{}.And(constraints...)
	return result, ok
}
