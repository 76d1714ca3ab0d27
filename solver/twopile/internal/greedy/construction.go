// Package greedy finds the pairs of a two-pile game by the greedy construction,
// column by column. The sums and the table are both built on it.
package greedy

import (
	"iter"
	"math"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/board"
)

// BatchColumns is the most columns that a construction settles at a time. It keeps
// the batch in the processor's cache, and lets a browser swap in optimised code
// early, which it does only between calls.
const BatchColumns = board.MaxColumns

// A Pair is a P-position with A ≤ B.
type Pair struct{ A, B int64 }

// Position returns the pair as a position.
func (p Pair) Position() game.Position { return game.Position{A: p.A, B: p.B} }

// A Construction finds the pairs of a game, column by column from x = 1.
type Construction interface {
	// Advance settles the columns below end, or below the next multiple of
	// BatchColumns if that is less. It stops sooner if they would take more than
	// a few milliseconds. Every later pair has a + b > reach.
	// The batch is valid until the next call.
	Advance(end int64) (b Batch, reach int64)
}

// A Batch holds the pairs of some consecutive columns.
type Batch interface {
	// Pairs lists one beam's pairs in order of a.
	Pairs(beam int) []Pair
	// tally sums them, perhaps without listing them. All have least ≤ a + b ≤ greatest.
	tally(beam int) (all tally, least, greatest int64)
}

// New returns the best construction that is right for every x ≤ last.
func New(rules game.TwoPile, last int64) Construction {
	if rules == game.Standard() {
		return NewStandard()
	}
	return newGeneral(rules, last)
}

// Batches yields batches, each with its reach, until they hold every pair with a + b ≤ bound.
func Batches(c Construction, bound int64) iter.Seq2[Batch, int64] {
	return func(yield func(Batch, int64) bool) {
		for {
			b, reach := c.Advance(bound/2 + 1)
			if !yield(b, reach) || reach >= bound {
				return
			}
		}
	}
}

// WholeBatch settles every column below the next multiple of BatchColumns, however
// long that takes. Meanwhile it reports the progress of a job that runs to the bound.
// The construction must be right for every x ≤ BatchEnd(bound/2).
func WholeBatch(c Construction, bound int64, progress solver.Progress) (b Batch, reach int64, err error) {
	if g, ok := c.(*general); ok {
		return g.wholeBatch(bound, progress)
	}
	b, reach = c.Advance(math.MaxInt64)
	return b, reach, progress.Report(Done(c, reach, bound))
}

// Done returns the share of its time that a construction has spent, on its way to
// the bound that it was made for, once it has this reach. The share never falls.
func Done(c Construction, reach, bound int64) float64 {
	if g, ok := c.(*general); ok && reach < bound {
		return g.pace.done
	}
	return float64(min(reach, bound)+1) / float64(bound+1)
}

// InOrder yields the pairs of several beams in order of a, and reports whether
// yield accepted them all. It empties the lists.
func InOrder(beams [][]Pair, yield func(Pair) bool) bool {
	for {
		var first *[]Pair
		for i := range beams {
			list := &beams[i]
			if len(*list) > 0 && (first == nil || (*list)[0].A < (*first)[0].A) {
				first = list
			}
		}
		if first == nil {
			return true
		}
		if !yield((*first)[0]) {
			return false
		}
		*first = (*first)[1:]
	}
}

// BatchEnd returns the first column after the batch of x.
func BatchEnd(x int64) int64 { return x | (BatchColumns - 1) + 1 }
