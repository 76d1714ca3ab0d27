// Package verticalray decides whether any amount can always be taken from y, however the rules are spelled.
//
// Each case of a move is projected onto (x, y, t), where t is the amount, and the projections must
// cover 1 ≤ t ≤ y. Fourier–Motzkin elimination is exact over the integers if the coefficients are ±1.
// Substituting each residue class for x, y and t makes them so in lines such as "take 0, 2n".
// A case that cannot be projected exactly is dropped, so the only error is a false negative.
package verticalray

import (
	"slices"

	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

// amountVariable is t. Two heaps do not use z.
const amountVariable = rulebook.Z

// Exists reports whether each position of two heaps has a move to every smaller y.
func Exists(rules *rulebook.Rules) bool {
	if rules.HeapCount != 2 {
		return false
	}
	y, amount := linear.Variable(rulebook.Y), linear.Variable(amountVariable)
	rest, _ := y.AddMultiple(-1, amount)
	positive, _ := amount.AddMultiple(-1, linear.Constant(1))
	regions := []linear.System{{linear.NonNegative(rest), linear.NonNegative(positive)}}
	var moves []linear.System
	for _, line := range rules.Lines {
		for _, variant := range line.Variants {
			for _, c := range exactCases(variant) {
				difference, _ := c.Amounts[1].AddMultiple(-1, amount)
				if move := c.Constraints.And(linear.Zero(c.Amounts[0]), linear.Zero(difference)); move.IsFeasible() {
					moves = append(moves, move)
				}
			}
		}
	}
	// Each line of only must still hold after the move, and the moves need only exist where it holds.
	obligations := [][]linear.System{moves}
	for _, line := range rules.Only {
		var before, after []linear.System
		for _, c := range exactCases(line) {
			before, after = append(before, c.Constraints), append(after, substitute(c.Constraints, rulebook.Y, rest))
		}
		if line.Uses&(1<<rulebook.Y) != 0 {
			obligations = append(obligations, after)
		}
		if form, err := line.LinearForm(); err == nil && len(form.Atoms) == 0 && len(regions)*len(before) <= maxRegionCount {
			regions = intersect(regions, before)
		}
	}
	return !slices.ContainsFunc(obligations, func(cases []linear.System) bool { return !coversByResidues(regions, cases) })
}

const maxRegionCount = 16

// exactCases returns the cases of line that are polyhedra.
func exactCases(line *rulebook.Line) (cases []rulebook.Case) {
	form, err := line.LinearForm()
	if err != nil {
		return nil
	}
	for _, c := range form.Cases {
		if polyhedron, isExact := form.Polyhedron(c); isExact {
			cases = append(cases, polyhedron)
		}
	}
	return cases
}

func intersect(first, second []linear.System) (intersections []linear.System) {
	for _, s := range first {
		for _, t := range second {
			intersections = append(intersections, s.And(t...))
		}
	}
	return intersections
}

// substitute returns s with value in place of variable. On overflow the result has no solution.
func substitute(s linear.System, variable int, value linear.Expr) (result linear.System) {
	for _, c := range s {
		e, ok := c.Substitute(variable, value)
		if !ok {
			return linear.System{linear.NonNegative(linear.Constant(-1))}
		}
		result = result.And(linear.Constraint{Expr: e, IsEquality: c.IsEquality})
	}
	return result
}

// coversByResidues reports whether, for some modulus, the cases cover the regions in each residue class.
func coversByResidues(regions, cases []linear.System) bool {
	const maxModulus, maxStepCount = 10, 20_000
	stepBudget := maxStepCount
	for modulus := int64(1); modulus <= maxModulus; modulus++ {
		isCovered := true
		for class := int64(0); isCovered && class < modulus*modulus*modulus; class++ {
			var projections []linear.System
			for _, c := range cases {
				if projection, isExact := project(restrict(c, modulus, class)); isExact {
					projections = append(projections, projection)
				}
			}
			isCovered = !slices.ContainsFunc(regions, func(region linear.System) bool {
				return !covers(restrict(region, modulus, class), projections, &stepBudget)
			})
		}
		if isCovered {
			return true
		}
	}
	return false
}

// restrict replaces each of x, y and t by modulus times itself, plus its digit of class in base modulus.
func restrict(s linear.System, modulus, class int64) linear.System {
	for variable := range amountVariable + 1 {
		value, _ := linear.Constant(class%modulus).AddMultiple(modulus, linear.Variable(variable))
		s, class = substitute(s, variable, value), class/modulus
	}
	return s
}

// project eliminates the counters and the atoms from s, if that is exact.
func project(s linear.System) (projection linear.System, isExact bool) {
	for variable := amountVariable + 1; variable < linear.MaxVariableCount; variable++ {
		if canEliminate(s, variable) {
			s, variable = s.And(linear.NonNegative(linear.Variable(variable))).Eliminate(variable), amountVariable
		}
	}
	return s, !slices.ContainsFunc(s, func(c linear.Constraint) bool {
		return slices.ContainsFunc(c.Coefficients[amountVariable+1:], func(k int64) bool { return k != 0 })
	})
}

// canEliminate reports whether s has variable, and eliminating it is exact: no constraint is dropped for its size or their number.
func canEliminate(s linear.System, variable int) bool {
	const maxLength, maxMagnitude = 14, 1 << 30
	isLarge := func(k int64) bool { return max(k, -k) > maxMagnitude }
	occurs, hasUnitCoefficients := false, true
	for _, c := range s {
		k := c.Coefficients[variable]
		if k != 0 && (isLarge(c.Constant) || slices.ContainsFunc(c.Coefficients[:], isLarge)) {
			return false
		}
		occurs, hasUnitCoefficients = occurs || k != 0, hasUnitCoefficients && k*k <= 1
	}
	if pivot := slices.IndexFunc(s, func(c linear.Constraint) bool { return c.IsEquality && c.Coefficients[variable] != 0 }); pivot >= 0 {
		k := s[pivot].Coefficients[variable]
		return k*k == 1
	}
	return occurs && hasUnitCoefficients && len(s) <= maxLength
}

// covers reports whether each solution of region solves one of the cases. It subtracts the first case, and recurses on the pieces.
func covers(region linear.System, cases []linear.System, stepBudget *int) bool {
	if *stepBudget--; !region.IsFeasible() {
		return true
	}
	for len(cases) > 0 && !region.And(cases[0]...).IsFeasible() {
		cases = cases[1:]
	}
	if len(cases) == 0 || *stepBudget < 0 {
		return false
	}
	for _, c := range cases[0] {
		sides := []linear.Expr{c.Negate()}
		if c.IsEquality {
			sides = append(sides, c.Expr)
		}
		for _, side := range sides {
			violation, ok := side.AddMultiple(-1, linear.Constant(1))
			if !ok || !covers(region.And(linear.NonNegative(violation)), cases[1:], stepBudget) {
				return false
			}
		}
		region = region.And(c)
	}
	return true
}
