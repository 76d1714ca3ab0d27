// This file evaluates the parts of a linear form that depend only on the heap x.
//
// Those are affine in x and in atoms such as x mod 3 or x / 10. On each residue class of a suitable modulus,
// x = residue + modulus·q, every atom is affine in q. So two samples determine such an expression on the whole class.

package oneheap

import (
	"math"
	"math/bits"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

const (
	// maxSample is the maximum x at which an affine expression may be evaluated.
	maxSample = 1 << 26
	// maxModulus is the maximum number of residue classes that an analysis examines.
	maxModulus = 1 << 24
)

// An affine is a sparse linear expression in x and the atoms.
type affine struct {
	constant int64
	terms    []affineTerm
}

type affineTerm struct {
	variable    int
	coefficient int64
}

// A point holds the value of each variable of a linear form.
type point [linear.MaxVariableCount]int64

func (a *affine) evaluate(p *point) int64 {
	value := a.constant
	for _, term := range a.terms {
		value += term.coefficient * p[term.variable]
	}
	return value
}

// A heapScope holds the atoms of a linear form that are periodic functions of x, up to an affine term.
type heapScope struct {
	atoms []heapAtom
	known rulebook.VariableSet // x and those atoms
	// modulus makes each atom affine on each residue class. It saturates at maxModulus + 1.
	modulus int64
	// magnitudes bounds each known variable for x up to maxSample.
	magnitudes [linear.MaxVariableCount]float64
}

type heapAtom struct {
	variable int
	op       rulebook.Op
	operand  affine
	constant int64
}

func newHeapScope(form *rulebook.LinearForm) *heapScope {
	s := &heapScope{known: 1 << rulebook.X, modulus: 1}
	s.magnitudes[rulebook.X] = maxSample
	var moduli point
	moduli[rulebook.X] = 1
	for i, atom := range form.Atoms {
		operand, constant, factor := atom.A, atom.Constant, atom.Constant
		if atom.Op == rulebook.OpXor {
			other := atom.B
			if operand.IsConstant() {
				operand, other = other, operand
			}
			if !other.IsConstant() || other.Constant < 0 || other.Constant >= maxModulus {
				continue
			}
			constant, factor = other.Constant, 1<<bits.Len64(uint64(other.Constant))
		}
		compiled, ok := s.compile(operand)
		if !ok || atom.Op == rulebook.OpPower {
			continue
		}
		variable, modulus := rulebook.VariableCount+i, int64(1)
		for _, term := range compiled.terms {
			modulus = lcm(modulus, moduli[term.variable])
		}
		moduli[variable] = multiplyModuli(modulus, factor)
		s.modulus = lcm(s.modulus, moduli[variable])
		s.known |= 1 << variable
		s.magnitudes[variable] = s.boundMagnitude(compiled) + maxModulus
		s.atoms = append(s.atoms, heapAtom{variable, atom.Op, compiled, constant})
	}
	return s
}

// compile returns false if e uses a variable that is not known, or could overflow for x up to maxSample.
func (s *heapScope) compile(e linear.Expr) (affine, bool) {
	a := affine{constant: e.Constant}
	for variable, coefficient := range e.Coefficients {
		if coefficient == 0 {
			continue
		}
		if !s.known.Has(variable) {
			return a, false
		}
		a.terms = append(a.terms, affineTerm{variable, coefficient})
	}
	return a, s.boundMagnitude(a) < 1<<62
}

func (s *heapScope) boundMagnitude(a affine) float64 {
	magnitude := math.Abs(float64(a.constant))
	for _, term := range a.terms {
		magnitude += math.Abs(float64(term.coefficient)) * s.magnitudes[term.variable]
	}
	return magnitude
}

// assign sets x and the atoms in p.
func (s *heapScope) assign(p *point, x int64) {
	p[rulebook.X] = x
	for i := range s.atoms {
		atom := &s.atoms[i]
		p[atom.variable], _ = rulebook.Apply(atom.op, atom.operand.evaluate(p), atom.constant)
	}
}

// An inequality states that coefficient·t + rest ≥ 0, for a free variable t.
type inequality struct {
	coefficient int64
	rest        affine
}

// compileConstraints rewrites constraints as inequalities in one free variable.
func (s *heapScope) compileConstraints(constraints linear.System, free int) (inequalities []inequality, ok bool) {
	for _, c := range constraints {
		sides := []linear.Expr{c.Expr}
		if c.IsEquality {
			sides = append(sides, c.Negate())
		}
		for _, e := range sides {
			compiled, ok := s.compileInequality(e, free)
			if !ok {
				return nil, false
			}
			inequalities = append(inequalities, compiled)
		}
	}
	return inequalities, true
}

func (s *heapScope) compileInequality(e linear.Expr, free int) (inequality, bool) {
	coefficient := e.Coefficients[free]
	e.Coefficients[free] = 0
	rest, ok := s.compile(e)
	return inequality{coefficient, rest}, ok
}

// naturals has no upper bound, for which math.MaxInt64 stands.
var naturals = linear.Span{High: math.MaxInt64}

// multiplyModuli saturates at maxModulus + 1.
func multiplyModuli(a, b int64) int64 {
	return min(min(a, maxModulus+1)*min(b, maxModulus+1), maxModulus+1)
}

// lcm saturates at maxModulus + 1.
func lcm(a, b int64) int64 {
	if max(a, b) > maxModulus {
		return maxModulus + 1
	}
	return multiplyModuli(a/game.GCD(a, b), b)
}

func abs(value int64) int64 { return max(value, -value) }
