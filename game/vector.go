package game

import "fmt"

// A Vector is a step that takes P from the first pile and Q from the second.
type Vector struct{ P, Q int64 }

// String writes the vector as in "(1,2)".
func (v Vector) String() string { return fmt.Sprintf("(%d,%d)", v.P, v.Q) }

// Mirror returns the vector with its entries swapped.
func (v Vector) Mirror() Vector { return Vector{v.Q, v.P} }

// Family names the affine family of the lines that v slides along: U, D, T or
// S for the standard moves, and the vector itself for others.
func (v Vector) Family() string {
	switch v {
	case Vector{1, 0}, Vector{0, 1}:
		return "U"
	case Vector{1, 1}:
		return "D"
	case Vector{1, 2}:
		return "T"
	case Vector{2, 1}:
		return "S"
	}
	return v.String()
}

// Line returns what is constant along v through the cell (x, y), such as y − 2x for (1,2).
func (v Vector) Line(x, y int64) int64 { return v.P*y - v.Q*x }

// Steps returns how many times v can be taken from the piles x and y.
// It is 0 if a pile is negative or v is not a move.
func (v Vector) Steps(x, y int64) int64 {
	switch {
	case min(x, y, v.P, v.Q) < 0 || v == Vector{}:
		return 0
	case v.P == 0:
		return y / v.Q
	case v.Q == 0:
		return x / v.P
	}
	return min(x/v.P, y/v.Q)
}

// Foot returns what is left of the piles x and y once v is taken as often as
// it can be. Two cells are a multiple of v apart exactly when their feet agree.
func (v Vector) Foot(x, y int64) (int64, int64) {
	k := v.Steps(x, y)
	return x - k*v.P, y - k*v.Q
}

// Divides reports whether (dx, dy) is a positive multiple of v.
func (v Vector) Divides(dx, dy int64) bool {
	x, y := v.Foot(dx, dy)
	return v.Steps(dx, dy) > 0 && x == 0 && y == 0
}

// GCD returns the greatest common divisor of two natural numbers, such as the entries of a vector.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
