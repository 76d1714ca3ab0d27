package twopile

import (
	"coldmap/solver"
	"coldmap/solver/internal/bitset"
)

// Growth implements [solver.FastGame].
//
// Pairs come in order of a, not of a + b. But once a pair's column is a, every
// later pair has a + b > 2a, so the bounds up to 2a are settled. Until then a
// pair's a + b waits in a multiset.
func (s *Solver) Growth(bound int64, progress solver.Progress, visit func(solver.Gain) bool) error {
	var (
		settled int64 // the last bound that was visited
		waiting bitset.Multiset
		stopped bool
	)
	settleUpTo := func(last int64) {
		for settled < last && !stopped {
			settled++
			count := waiting.Count(settled)
			stopped = !visit(solver.Gain{Bound: settled, Sum: count * settled, Count: count})
		}
		waiting.Forget(settled)
	}
	err := s.eachPair(bound, progress, func(p Pair) bool {
		if p.A+p.B <= bound {
			waiting.Add(p.A + p.B)
		}
		settleUpTo(min(2*p.A, bound))
		return !stopped
	})
	if err != nil {
		return err
	}
	settleUpTo(bound)
	return nil
}
