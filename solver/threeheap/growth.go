package threeheap

import (
	"math/bits"

	"coldmap/game"
	"coldmap/solver"
)

// reportEvery is how many bounds pass between two reports of progress.
const reportEvery = 4096

// Growth implements [solver.FastGame].
func (Solver) Growth(n int64, progress solver.Progress, visit func(solver.Gain) bool) error {
	for c := range n {
		if !visit(gainOf(c)) {
			return nil
		}
		if c%reportEvery != 0 {
			continue
		}
		if err := progress.Report(float64(c) / float64(n)); err != nil {
			return err
		}
	}
	return progress.Report(1)
}

// gainOf adds up the counted positions whose largest heap is c. In the terms
// of blocks.go, c = p + n, and there is a position for each t < n.
func gainOf(c int64) solver.Gain {
	_, n, _ := Locate(game.Position{C: c})
	p := c - n
	sumA := xorRow(n) - n
	sumB := n*p + n*(n-1)/2
	gain := solver.Gain{Bound: c + 1, Sum: sumA + sumB + n*c, Count: n}
	if n%2 == 1 {
		// The position (0, c − 1, c) is among them, and does not count.
		gain.Sum -= 2*c - 1
		gain.Count--
	}
	return gain
}

// xorRow returns the sum of n xor t over t < n. If 2^j is the highest bit in
// which t differs from n, then n has that bit, and n xor t takes each value
// from 2^j to 2^(j+1) − 1 once.
func xorRow(n int64) (sum int64) {
	for rest := uint64(n); rest != 0; rest &= rest - 1 {
		bit := int64(1) << bits.TrailingZeros64(rest)
		sum += bit * (3*bit - 1) / 2
	}
	return sum
}
