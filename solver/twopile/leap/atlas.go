// This file is the heart of leaping: it finds the stretch of columns that holds
// a value, and settles it if it is not yet known. It uses the names of standard.go
// in package greedy: the families U, D, T and S, and the frontiers d and t.
//
// # The method
//
// The construction is slow only because it visits every column. Three facts let
// us visit few of them.
//
//  1. A column reads little. The pairs just before it matter through a small
//     state: d, t, the number of pairs in each beam, and the handful of values
//     that lower pairs took ahead of the frontiers. Everything else that it can
//     meet was taken by pairs in seven places far behind, between 0.15x and
//     0.68x. So a stretch of columns can be settled from its first state and
//     seven earlier stretches, which are found in the same way (supply.go,
//     scratch.go). That recursion keeps coming back to the same places, and the
//     atlas remembers them.
//
//  2. The sums follow from the state. Every value behind a frontier is taken
//     exactly once, so the lower pairs took those that the others left. Before
//     x = 7, for instance, the pairs are (1,3), (2,6) and (4,5), and only the
//     last is a lower one. The frontiers are d = 3 and t = 1, and the value 3 of
//     T is ahead.
//
//     Σ(b − a)  = 1 + 2, less the 2 that (1,3) took     = 1
//     Σ(2a − b) = nothing below t, plus the 3 ahead     = 3
//
//     Adding these gives Σa = 4, and then Σb = 5, without a look at any lower
//     pair's own column. What is taken away is again a sum up to some place far
//     behind, so this is a recursion too (sums.go).
//
//  3. A state can be guessed. Choose d and t so that D and T agree on the number
//     of lower pairs, and put nothing ahead (guess.go). The pairs that follow are
//     wrong at first, but the mistakes die out, and from the column where the
//     state becomes the true one, it stays true. So we settle a lead-in of some
//     thousand columns, throw it away, and keep the stretch after it.
//
// Facts 1 and 2 are proved. That a lead-in is long enough is only measured, and
// it is the one thing assumed. It is also checked where that costs nothing: most
// guessed stretches are later reached by the stretch before them. The two states
// at such a seam must be equal, or the sum starts again with twice the lead-in.
//
// The slopes of the beams say where to look, and how much to supply. When they
// mislead, find looks again and settle supplies more.

package leap

import (
	"errors"

	"coldmap/solver/twopile/internal/board"
	"coldmap/solver/twopile/internal/greedy"
)

// How fast the frontier d and the number k of upper pairs are observed to grow,
// per column. They only say where to look first, and no result depends on them.
const (
	slopeD = greedy.LowerSlope - 1
	slopeK = greedy.UpperSlope - 2
)

var errSeam = errors.New("a guessed state had not become the true one after its lead-in")

// A plan holds the choices that affect the speed of an attempt, but never its result.
// The exception is a lead-in that is too short.
type plan struct {
	Options
	base       int64 // the columns up to here are all settled, without a guess
	margin     int64 // how many values to supply at first beyond those that the slopes call for
	sweepLimit int64 // as in [board.Board]
}

func newPlan(m int64, options Options) plan {
	return plan{Options: options, base: baseColumns(m), margin: 128, sweepLimit: board.WidestSweep}
}

// An atlas holds the stretches that are known, and settles more on demand.
type atlas struct {
	plan
	index   index
	seed    seed
	scratch *scratch
	meter   *meter

	stretches slab[stretch]
	states    slab[state]
	layers    slab[layer]
	words     slab[uint64]
	sums      slab[sums]

	guesses, seams, columns int64
}

func newAtlas(p plan, meter *meter) *atlas {
	a := &atlas{plan: p, scratch: newScratch(p.sweepLimit), meter: meter}
	a.seed = a.newSeed()
	// The index ends far past every bound, where the slopes point.
	far := float64(100 * MaxBound)
	a.index = newIndex(a.seed.stretch, place{int64(far), int64(far * slopeD), int64(far * slopeK)})
	for s := a.seed.stretch; s.end.X < p.base; {
		s = a.after(s)
	}
	return a
}

// find returns the stretch whose span of a series holds v.
func (a *atlas) find(s series, v int64) *stretch {
	for {
		before, after := a.index.around(s, v)
		gap := before.end.place()
		if v < s.at(gap) {
			return a.prepare(before, s)
		}
		// The stretch lies in the gap between two known ones. Each try narrows that gap.
		columns := interpolate(v, s.at(gap), s.at(after.place), after.x-gap.x)
		columns = min(columns/a.Stretch*a.Stretch, after.x-gap.x-a.Stretch)
		// A guess costs a lead-in and keeps none of it, while the stretches on the way may be needed later.
		if columns <= 3*a.LeadIn {
			a.after(before)
			continue
		}
		x := gap.x + columns - a.LeadIn
		d := gap.d + interpolate(x, gap.x, after.x, after.d-gap.d)
		a.add(a.leadIn(a.guess(x, d)))
	}
}

// interpolate returns the same share of a length as v has covered on the way from first to last.
func interpolate(v, first, last, length int64) int64 {
	return int64(float64(v-first) / float64(last-first) * float64(length))
}

// after returns the stretch that starts where another ends.
func (a *atlas) after(s *stretch) *stretch {
	if s.next == nil {
		a.add(s.end)
	}
	return s.next
}

// leadIn settles the lead-in from a guessed state, and keeps only the state at its end.
func (a *atlas) leadIn(guessed state) *state {
	a.guesses++
	s := &guessed
	for rest := a.LeadIn; rest > 0; rest -= MaxStretch {
		s = a.settle(s, min(rest, MaxStretch))
	}
	return s
}

// add settles the stretch that starts in a state, and joins it to its neighbours.
func (a *atlas) add(start *state) {
	end := a.settle(start, a.Stretch)
	s := a.newStretch(start, end, a.scratch.sheet())
	before, after := a.index.around(column, start.X)
	if before.end.X == start.X {
		a.join(before, s)
	}
	if after.x == end.X {
		a.join(s, a.index.stretch(after))
	}
	a.index.insert(s)
}

// join links two stretches that meet. Unless the second was settled from the
// end of the first, this is a seam, and the two states there must be equal.
func (a *atlas) join(first, second *stretch) {
	if first.end != second.start {
		a.seams++
		if !first.end.equal(second.start) {
			panic(abort{errSeam})
		}
	}
	first.next = second
}
