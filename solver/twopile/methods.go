package twopile

import (
	"math/big"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/greedy"
	"coldmap/solver/twopile/leap"
)

// Construction names the method that settles every column in turn.
const Construction solver.MethodName = "construction"

// Methods implements [solver.FastGame].
func (s *Solver) Methods() []solver.Method {
	construction := solver.Method{
		Name:        Construction,
		Proved:      true,
		Limit:       s.Limit(),
		DefaultUpTo: big.NewInt(1_000_000_000),
		Sum:         s.Sum,
		Cost:        func(bound *big.Int) solver.Cost { return greedy.Cost(s.rules, bound.Int64()) },
	}
	if s.rules != game.Standard() {
		return []solver.Method{construction}
	}
	leaping := solver.Method{
		Name:  leap.Method,
		Limit: big.NewInt(leap.MaxBound),
		Sum:   leapSum,
		Cost:  func(bound *big.Int) solver.Cost { return leap.Cost(bound.Int64()) },
	}
	return []solver.Method{construction, leaping}
}

func leapSum(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	if err := solver.CheckBound(boundLetter, bound, big.NewInt(leap.MaxBound)); err != nil {
		return solver.Total{}, err
	}
	result, err := leap.Sum(bound.Int64(), leap.Options{}, progress)
	return result.Total, err
}
