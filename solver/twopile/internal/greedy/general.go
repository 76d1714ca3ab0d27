// This file is the greedy construction for any set of moves. Package lines settles
// each column, and explains how. Here the columns are gathered into batches.

package greedy

import (
	"math"
	"time"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/lines"
)

const (
	// longestPause is about the most time that passes in a browser between two reports of progress.
	longestPause = 10 * time.Millisecond
	// columnTime is what each column takes in a browser, beside the effort of the board.
	columnTime = 30 * time.Nanosecond
	// The effort is looked at once in so many columns.
	stepColumns = 128
)

// general is the [Construction] of a game with any moves.
type general struct {
	board *lines.Board
	beams Beams
	x     int64    // the next column
	used  []uint64 // bit x is set if x is the b of a pair, and so has no pair of its own
	found lists
	pace  pace
}

// newGeneral returns a construction that is right for every x ≤ last.
func newGeneral(rules game.TwoPile, last int64) *general {
	beams := BeamsOf(rules)
	end := BatchEnd(last)
	return &general{
		board: lines.New(rules, end-1),
		beams: beams,
		x:     1,
		used:  make([]uint64, end/64),
		found: make(lists, beams.Len()),
		pace:  pace{last: last},
	}
}

func (g *general) Advance(end int64) (b Batch, reach int64) {
	g.found.empty()
	g.work(min(end, BatchEnd(g.x)))
	return g.found, g.reach()
}

// wholeBatch is [WholeBatch] for this construction.
func (g *general) wholeBatch(bound int64, progress solver.Progress) (b Batch, reach int64, err error) {
	g.found.empty()
	wholeReach := g.reach() // Until the batch is whole, its columns must not make the job look done.
	for end := BatchEnd(g.x); g.x < end; {
		g.work(end)
		if g.x == end {
			wholeReach = g.reach()
		}
		if err := progress.Report(Done(g, wholeReach, bound)); err != nil {
			return nil, 0, err
		}
	}
	return g.found, g.reach(), nil
}

// reach is 2x − 1, since every later pair has b ≥ a ≥ x.
func (g *general) reach() int64 { return 2*g.x - 1 }

// effort returns the time that the columns so far would have taken in a browser.
func (g *general) effort() time.Duration { return g.board.Effort() + time.Duration(g.x)*columnTime }

// work settles columns below end, which must not lie beyond the batch, until it is time to report.
func (g *general) work(end int64) {
	deadline := g.effort() + longestPause
	for g.x < end && g.effort() < deadline {
		g.settle(min(end, g.x+stepColumns))
	}
	g.pace.note(g.x, g.effort())
}

// settle adds the pairs of the columns below end to the batch.
func (g *general) settle(end int64) {
	for x := g.x; x < end; x++ {
		if g.used[x>>6]>>(x&63)&1 != 0 {
			continue
		}
		p := Pair{x, g.board.Settle(x)}
		if p.B>>6 < int64(len(g.used)) {
			g.used[p.B>>6] |= 1 << (p.B & 63)
		}
		beam := g.beams.Of(p)
		g.found[beam] = append(g.found[beam], p)
	}
	g.x = end
}

// lists is a batch that holds each beam's pairs as they are.
type lists [][]Pair

func (l lists) Pairs(beam int) []Pair { return l[beam] }

func (l lists) empty() {
	for beam := range l {
		l[beam] = l[beam][:0]
	}
}

func (l lists) tally(beam int) (all tally, least, greatest int64) {
	least = math.MaxInt64
	for _, p := range l[beam] {
		all.add(p)
		least = min(least, p.A+p.B)
		greatest = max(greatest, p.A+p.B)
	}
	return all, least, greatest
}
