package greedy

import (
	"math/big"

	"coldmap/solver"
)

// A Breakdown splits a two-pile sum into parts.
type Breakdown struct {
	Beams   []Part // from the diagonal upward
	Running []Part // the sum at the bounds 10, 100, … up to its own
}

// Total adds up the beams. The breakdown becomes the total's details.
func (b Breakdown) Total(method solver.MethodName) solver.Total {
	whole := Whole(b.Beams)
	return solver.Total{Sum: whole.Sum(), Count: big.NewInt(whole.Count), Method: method, Details: b}
}

// A Part is the share of a sum that some of its pairs make.
type Part struct {
	Count int64
	A, B  *big.Int // the sums of the smaller and of the larger piles
	// LeastSlope and GreatestSlope give the range over which a beam's b/a was
	// seen to swing. They are zero where that was not measured.
	LeastSlope, GreatestSlope float64
}

// Sum returns the sum of both piles.
func (p Part) Sum() *big.Int { return new(big.Int).Add(p.A, p.B) }

// Slope returns the sum of b over the sum of a, or 0 for an empty part.
func (p Part) Slope() float64 {
	a, _ := p.A.Float64()
	b, _ := p.B.Float64()
	if a == 0 {
		return 0
	}
	return b / a
}

// Whole adds some parts up.
func Whole(parts []Part) Part {
	whole := newParts(1)[0]
	for _, part := range parts {
		whole.add(part)
	}
	return whole
}

func newParts(n int) []Part {
	parts := make([]Part, n)
	for i := range parts {
		parts[i] = Part{A: new(big.Int), B: new(big.Int)}
	}
	return parts
}

func (p *Part) add(other Part) {
	p.Count += other.Count
	p.A.Add(p.A, other.A)
	p.B.Add(p.B, other.B)
}
