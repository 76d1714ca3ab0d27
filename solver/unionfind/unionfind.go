// Package unionfind is the published way to find the pairs of the standard
// two-pile game. The page does not use it: it is the oracle for large tests and
// the baseline for benchmarks. It touches 16 bytes per unit of the bound.
package unionfind

import "fmt"

// MaxBound is the greatest bound whose lines can be numbered in 32 bits.
const MaxBound = 1_000_000_000

// A successors is a set that finds the least absent value from a given one on.
// Each entry is zero if its value is absent, or else a distance that is safe to skip.
type successors []int32

func (s successors) next(v int32) int32 {
	for skip := s[v]; skip != 0; skip = s[v] {
		s[v] = skip + s[v+skip] // This is path splitting: the next search skips twice as far.
		v += skip
	}
	return v
}

func (s successors) insert(v int64) {
	if uint64(v) < uint64(len(s)) && s[v] == 0 {
		s[v] = 1
	}
}

// Pairs calls found for each pair with 0 < a + b ≤ m, in order of a. Tests and
// benchmarks choose their own bounds, so it panics for one above [MaxBound].
func Pairs(m int64, found func(a, b int64)) {
	if m > MaxBound {
		panic(fmt.Sprintf("unionfind: the bound %d is above the limit, %d", m, MaxBound))
	}
	if m <= 0 {
		return
	}
	// Each set holds the lines that are taken in one family.
	var (
		half = int32(m / 2)
		size = 2*m + 64
		U    = make(successors, size)                                        // y
		D    = make(successors, size)                                        // y − x
		T    = make(successors, size)                                        // y − 2x + half
		S    = [2]successors{make(successors, size), make(successors, size)} // (2y − x)/2, by the parity of x
	)
	take := func(a, b int64) {
		U.insert(a)
		U.insert(b)
		D.insert(b - a)
		T.insert(b - 2*a + int64(half))
		T.insert(a - 2*b + int64(half))
		S[a&1].insert((2*b - a) >> 1)
	}
	take(0, 0)
	for x := U.next(0); x <= half; x = U.next(x) {
		sameParity := S[x&1]
		offsetT := 2*x - half
		offsetS := (x + 1) >> 1
		// Each family in turn moves y up to its next free line, until none does.
		y := x + 1
		for tried := int32(0); tried != y; {
			tried = y
			y = x + D.next(y-x)
			y = offsetT + T.next(y-offsetT)
			y = U.next(y)
			y = offsetS + sameParity.next(y-offsetS)
		}
		a, b := int64(x), int64(y)
		take(a, b)
		if a+b <= m {
			found(a, b)
		}
	}
}

// Sum returns f(m), on the same terms as [Pairs].
func Sum(m int64) (sum int64) {
	Pairs(m, func(a, b int64) { sum += a + b })
	return sum
}
