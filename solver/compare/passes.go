package compare

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/solver"
)

// An accumulator adds up gains. It buffers them in machine words, which is faster.
type accumulator struct {
	sum, count, scratch big.Int
	buffered            solver.Gain
}

func (a *accumulator) add(gain solver.Gain) {
	if a.buffered.Sum > math.MaxInt64-gain.Sum {
		a.flush()
	}
	a.buffered.Sum += gain.Sum
	a.buffered.Count += gain.Count
}

// flush returns the total so far.
func (a *accumulator) flush() solver.Total {
	a.sum.Add(&a.sum, a.scratch.SetInt64(a.buffered.Sum))
	a.count.Add(&a.count, a.scratch.SetInt64(a.buffered.Count))
	a.buffered = solver.Gain{}
	return solver.Total{Sum: &a.sum, Count: &a.count}
}

// A boundQueue holds the ascending bounds of the rows that a pass has not reached.
type boundQueue []int64

func newBoundQueue(rows []row) boundQueue {
	bounds := make(boundQueue, len(rows))
	for i, r := range rows {
		bounds[i] = listing.ParseClamped(r.bound)
	}
	return bounds
}

func (q *boundQueue) last() int64 { return (*q)[len(*q)-1] }

// visitRowsAt visits the total for each row with this bound, and reports whether the pass must continue.
func (q *boundQueue) visitRowsAt(bound int64, getTotal func() solver.Total, visit totalVisitor) bool {
	for ; len(*q) > 0 && (*q)[0] == bound; *q = (*q)[1:] {
		if !visit(getTotal()) {
			return false
		}
	}
	return len(*q) > 0
}

// passOverBounds accumulates the gain of each bound.
func passOverBounds(g solver.Game, rows []row, progress solver.Progress, visit totalVisitor) error {
	bounds := newBoundQueue(rows)
	var total accumulator
	return solver.Growth(g, bounds.last(), progress, func(gain solver.Gain) bool {
		total.add(gain)
		return bounds.visitRowsAt(gain.Bound, total.flush, visit)
	})
}

// passOverTotals is the pass of a game on one heap.
func passOverTotals(g solver.Game, rows []row, progress solver.Progress, visit totalVisitor) error {
	bounds := newBoundQueue(rows)
	return g.(solver.TotalLister).ListTotals(bounds.last(), progress, func(bound int64, total solver.Total) bool {
		return bounds.visitRowsAt(bound, func() solver.Total { return total }, visit)
	})
}

// passOverPositions adds each position to the first row whose bound covers it, and then accumulates the rows.
func passOverPositions(g solver.Game, rows []row, progress solver.Progress, visit totalVisitor) error {
	index := newBoundIndex(newBoundQueue(rows))
	gains := make([]solver.Gain, len(rows))
	rules := g.Rules()
	err := solver.List(g, index.bounds.last(), progress, func(p game.Position) bool {
		gain := &gains[index.lowerBound(rules.LeastBound(p))]
		gain.Sum += p.Sum()
		gain.Count++
		return true
	})
	if err != nil {
		return err
	}
	var total accumulator
	for _, gain := range gains {
		total.add(gain)
		if !visit(total.flush()) {
			break
		}
	}
	return nil
}

// A boundIndex searches sorted bounds. It splits their range into about as many buckets as there are bounds.
type boundIndex struct {
	bounds     boundQueue
	bucketBits int
	starts     []int // the number of bounds before each bucket
}

func newBoundIndex(bounds boundQueue) boundIndex {
	bucketBits := bits.Len64(uint64(bounds.last()) / uint64(len(bounds)))
	starts := make([]int, bounds.last()>>bucketBits+2)
	for _, bound := range bounds {
		starts[bound>>bucketBits+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	return boundIndex{bounds: bounds, bucketBits: bucketBits, starts: starts}
}

// lowerBound returns the index of the first bound that is at least n. There must be one.
func (x *boundIndex) lowerBound(n int64) int {
	bucket := n >> x.bucketBits
	start, end := x.starts[bucket], x.starts[bucket+1]
	offset, _ := slices.BinarySearch(x.bounds[start:end], n)
	return start + offset
}

// sumEachRow calls the game's default method for each distinct bound.
func sumEachRow(g solver.Game, rows []row, progress solver.Progress, visit totalVisitor) error {
	const progressInterval = 64 // rows
	methods := methodCache{game: g}
	var total solver.Total
	for i, r := range rows {
		rowProgress := progressOfStep(progress, i, len(rows))
		if i%progressInterval == 0 {
			if err := rowProgress(0); err != nil {
				return err
			}
		}
		if i == 0 || r.bound != rows[i-1].bound {
			bound := setDigits(new(big.Int), r.bound)
			method, err := methods.get(bound)
			if err != nil {
				return err
			}
			if total, err = method.Sum(bound, rowProgress); err != nil {
				return err
			}
		}
		if !visit(total) {
			break
		}
	}
	return nil
}

// A methodCache returns the default method for ascending bounds.
type methodCache struct {
	game     solver.Game
	method   solver.Method
	maxBound *big.Int // the greatest bound for which method is the default
}

func (c *methodCache) get(bound *big.Int) (solver.Method, error) {
	if c.maxBound != nil && bound.Cmp(c.maxBound) <= 0 {
		return c.method, nil
	}
	method, err := solver.DefaultMethod(c.game, bound)
	c.method, c.maxBound = method, cmp.Or(method.DefaultUpTo, method.Limit)
	return method, err
}
