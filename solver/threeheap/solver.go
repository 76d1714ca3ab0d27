package threeheap

import (
	"math"
	"math/big"
	"strconv"

	"coldmap/game"
	"coldmap/solver"
)

// Solver is this package as a [solver.Game]. It holds no state.
type Solver struct{}

var (
	_ solver.FastGame  = Solver{}
	_ solver.Estimator = Solver{}
	_ solver.Grouper   = Solver{}
)

var facts = solver.Facts{
	Name:        "three-heap",
	Title:       "Three heaps",
	SumLetter:   "F",
	BoundLetter: "N",
	Counted:     "triple",
	Problem:     488,
	Modulus:     1_000_000_000,
	QuickCheck:  256,
	GrundyLimit: 4096,
}

// Facts implements [solver.Game].
func (Solver) Facts() solver.Facts { return facts }

// Rules implements [solver.Game].
func (Solver) Rules() game.Rules { return game.ThreeHeap{} }

// Label implements [solver.Game].
func (Solver) Label(bound string) string { return facts.SumLetter + "(" + bound + ")" }

// Limit implements [solver.Game].
func (Solver) Limit() *big.Int { return new(big.Int).Set(limit()) }

// Sum is the package's [Sum]. It is too quick to report progress.
func (Solver) Sum(n *big.Int, _ solver.Progress) (solver.Total, error) { return Sum(n) }

// Methods implements [solver.FastGame].
func (s Solver) Methods() []solver.Method {
	return []solver.Method{{Name: Formula, Proved: true, Limit: s.Limit(), Sum: s.Sum, Cost: costOf}}
}

// costOf is fitted to measurements. Long multiplications take most of the time of a long bound.
func costOf(n *big.Int) solver.Cost {
	var length float64
	if n != nil {
		length = float64(n.BitLen())
	}
	return solver.Cost{Bytes: 1 << 20, Seconds: 2e-5 + 1.6e-9*math.Pow(length, 1.5)}
}

// Losing implements [solver.Game]. No position lies beyond the bound.
func (Solver) Losing(n int64, progress solver.Progress, visit func(game.Position) bool) error {
	if err := checkBound(num(n)); err != nil {
		return err
	}
	for c := range n {
		if !eachWithLargest(c, visit) {
			return nil
		}
		// The number of positions grows about as the square of the bound.
		side := float64(c+1) / float64(n)
		if err := progress.Report(side * side); err != nil {
			return err
		}
	}
	return nil
}

// eachWithLargest visits the P-positions whose largest heap is c, in order of
// b. It returns false as soon as visit does.
func eachWithLargest(c int64, visit func(game.Position) bool) bool {
	_, n, _ := Locate(game.Position{C: c})
	for b := c - n; b < c; b++ {
		if !visit(game.Position{A: Third(b, c), B: b, C: c}) {
			return false
		}
	}
	return true
}

// CountRange implements [solver.Estimator]. It is exact until the count overflows.
func (Solver) CountRange(n int64) (least, most int64) {
	_, count := sumAndCount(num(n))
	if !count.IsInt64() {
		return math.MaxInt64, math.MaxInt64
	}
	return count.Int64(), count.Int64()
}

// GroupKind implements [solver.Grouper].
func (Solver) GroupKind() string { return "block" }

// GroupOf implements [solver.Grouper].
func (Solver) GroupOf(p game.Position) string {
	k, _, _ := Locate(p)
	return strconv.Itoa(k)
}
