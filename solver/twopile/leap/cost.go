package leap

import (
	"math"

	"coldmap/solver"
)

const (
	// workOfSums is how many columns take as long as the sums before one stretch.
	workOfSums = 1024
	// secondsPerColumn is the time of one column's work in a browser.
	secondsPerColumn = 9.5e-9
)

// A need is the work of a sum, in columns, and its memory in bytes.
type need struct{ work, bytes float64 }

// needs holds what f(1), f(10), f(100), … were measured to need with the default options.
var needs = [...]need{
	{1e4, 4e6}, {1e4, 4e6}, {1e4, 4e6}, {1e4, 4e6}, {1e4, 4e6}, {4e4, 4e6}, {3.7e5, 5e6},
	{2.5e6, 7e6}, {9.1e6, 11e6}, {3.4e7, 22e6}, {1.2e8, 55e6}, {3.95e8, 145e6}, {1.28e9, 400e6}, {4.72e9, 1380e6},
}

// Cost estimates what [Sum] takes with the default options, for 0 ≤ m ≤ [MaxBound].
func Cost(m int64) solver.Cost {
	n := estimate(m)
	return solver.Cost{Bytes: int64(n.bytes), Seconds: n.work * secondsPerColumn}
}

// estimate interpolates between the powers of ten around m.
//
// The running sums include the power below m, so m needs all that the power does, and
// its own stretches besides. While m is very near the power, those are the same stretches.
// The constants are fitted to measurements from 10^9 to 10^12.
func estimate(m int64) need {
	exponent, power := 0, int64(1)
	for exponent+2 < len(needs) && 10*power <= m {
		exponent++
		power *= 10
	}
	distance := float64(max(m-power, 0))
	apart := distance / (distance + 23*math.Sqrt(float64(power)))
	share := apart * math.Pow(float64(m)/float64(10*power), 2.0/3)
	below, above := needs[exponent], needs[exponent+1]
	return need{below.work + share*(above.work-below.work), below.bytes + share*(above.bytes-below.bytes)}
}

// expectedWork estimates the work of a sum with any options. The constants are fitted at 10^10.
func expectedWork(m int64, options Options) float64 {
	forLeadIn := math.Pow(float64(options.LeadIn+8192)/(DefaultLeadIn+8192), 0.72)
	doublings := math.Log2(float64(options.Stretch) / DefaultStretch)
	forStretch := 1 + 0.08*doublings + 0.06*doublings*doublings
	return estimate(m).work * forLeadIn * forStretch
}

// baseColumns returns how many of the first columns to settle without a guess. Up to
// about there, the recursion is measured to ask for nearly all of them anyway.
func baseColumns(m int64) int64 { return min(int64(4000*math.Pow(float64(m), 0.4)), m/4) }
