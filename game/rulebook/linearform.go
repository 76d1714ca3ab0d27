package rulebook

import (
	"slices"

	"coldmap/game/rulebook/linear"
)

// A LinearForm is a line or a condition as a union of disjoint cases, over integers of any size.
//
// Its variables are [X] to [M], and then VariableCount + i for Atoms[i]. All are natural numbers.
type LinearForm struct {
	Atoms []Atom
	Cases []Case
}

// MaxAtomCount is the maximum number of atoms in a linear form.
const MaxAtomCount = linear.MaxVariableCount - 1 - VariableCount

// An Atom defines a variable as a function of the heaps, the counters and earlier atoms:
//
//	OpDivide  A / Constant, rounded down
//	OpMod     A mod Constant, where each coefficient of A is from 0 to Constant − 1
//	OpXor     xor(A, B)
//	OpPower   Constant ^ A
//
// Constant is at least 2. The constraints of a case that uses an atom imply that its A and B are at least 0.
type Atom struct {
	Op       Op
	A, B     linear.Expr
	Constant int64
}

// A Case is the set of points that satisfy its constraints.
//
// For a move, that is exactly where the line gives one, apart from only: the constraints include that each amount
// is from 0 to its heap, and that some amount is positive. For a split, they include the bounds on its two sizes.
type Case struct {
	Constraints linear.System
	Amounts     []linear.Expr // as [Line.Amounts]
	Uses        VariableSet   // the variables in the constraints and the amounts, and in the atoms among those
	// Unknown has bit i set if Amounts[i] is not linear, and is a placeholder. That happens only in [Line.Relaxation].
	Unknown VariableSet
}

// A NonlinearError says why a line or a condition has no linear form.
type NonlinearError struct {
	Term   *Expr  // the first term that has none
	Reason string // a predicate of the term, in the user's words
}

func (e *NonlinearError) Error() string { return e.Term.String() + " " + e.Reason }

// LinearForm computes the linear form of a variant of a move, or of a line of only, count or guess.
// Its error is a [*NonlinearError]. The work is bounded, but the result is not cached.
func (l *Line) LinearForm() (*LinearForm, error) {
	z := linearize(l, l.getLinearizerBudget())
	if z.err != nil {
		return nil, z.err
	}
	return z.simplifyCases(), nil
}

// LinearizeCondition returns the form of the points where a condition holds. A nil condition holds everywhere.
// A condition that is undefined at a point does not hold there. The error is a [*NonlinearError].
func LinearizeCondition(condition *Expr) (*LinearForm, error) {
	return (&Line{Condition: condition}).LinearForm()
}

// Relaxation returns what is linear in any line. It equals [Line.LinearForm] if that exists. Otherwise its cases
// may overlap, and may contain points that give no move, but each move is in a case with its known amounts.
func (l *Line) Relaxation() *LinearForm {
	return linearize(l, l.getLinearizerBudget()).simplifyCases()
}

func (l *Line) getLinearizerBudget() int {
	return max(linearizerBudget/max(l.variantCount/len(permutations), 1), minLinearizerBudget)
}

// Polyhedron returns a case with the definitions of its atoms among its constraints. In the result, the variable
// of an OpMod atom stands for the quotient A / Constant. If the case uses xor or a power, or a coefficient
// overflows, then exact is false, and the result contains more points than the case.
func (f *LinearForm) Polyhedron(c Case) (polyhedron Case, exact bool) {
	exact = true
	polyhedron = c
	polyhedron.Constraints, polyhedron.Amounts = slices.Clone(c.Constraints), slices.Clone(c.Amounts)
	requireAtLeast := func(a, b linear.Expr) {
		difference, ok := a.AddMultiple(-1, b)
		if exact = exact && ok; ok {
			polyhedron.Constraints = append(polyhedron.Constraints, linear.NonNegative(difference))
		}
	}
	for i, atom := range slices.Backward(f.Atoms) {
		index := VariableCount + i
		if !c.Uses.Has(index) {
			continue
		}
		value := linear.Variable(index)
		switch atom.Op {
		case OpXor:
			exact = false
			if sum, ok := atom.A.AddMultiple(1, atom.B); ok {
				requireAtLeast(sum, value)
			}
		case OpPower:
			exact = false
			value.Constant = -1
			requireAtLeast(value, atom.A)
		default:
			remainder := atom.A
			remainder.Coefficients[index] = -atom.Constant
			if atom.Op == OpMod && !polyhedron.substitute(index, remainder) {
				return c, false
			}
			requireAtLeast(remainder, linear.Expr{})
			requireAtLeast(linear.Constant(atom.Constant-1), remainder)
		}
	}
	polyhedron.Constraints = linear.System{}.And(polyhedron.Constraints...)
	return polyhedron, exact
}

// substitute replaces a variable in place, and returns false on overflow.
func (c *Case) substitute(variable int, value linear.Expr) bool {
	ok := true
	for i := 0; i < len(c.Constraints) && ok; i++ {
		c.Constraints[i].Expr, ok = c.Constraints[i].Substitute(variable, value)
	}
	for i := 0; i < len(c.Amounts) && ok; i++ {
		c.Amounts[i], ok = c.Amounts[i].Substitute(variable, value)
	}
	return ok
}

// newCase returns a case with its Uses field set.
func (f *LinearForm) newCase(constraints linear.System, amounts ...linear.Expr) Case {
	c := Case{Constraints: constraints, Amounts: amounts}
	addVariables := func(e *linear.Expr) {
		for variable, coefficient := range &e.Coefficients {
			if coefficient != 0 {
				c.Uses |= 1 << variable
			}
		}
	}
	for i := range constraints {
		addVariables(&constraints[i].Expr)
	}
	for i := range amounts {
		addVariables(&amounts[i])
	}
	for i := len(f.Atoms) - 1; i >= 0; i-- {
		if c.Uses.Has(VariableCount + i) {
			addVariables(&f.Atoms[i].A)
			addVariables(&f.Atoms[i].B)
		}
	}
	return c
}

// Bounds returns bounds on e in a case, given the definitions of the atoms. They may be loose.
// ±math.MaxInt64 means no bound, and Min > Max means that the case is empty.
func (f *LinearForm) Bounds(c Case, e linear.Expr) Interval {
	polyhedron, _ := f.Polyhedron(f.newCase(c.Constraints, e))
	low, high := polyhedron.Constraints.Bounds(polyhedron.Amounts[0])
	return Interval{low, high}
}
