// This file is the greedy construction for the standard game. Package board
// settles the columns, this file and replay.go supply it with the values of
// earlier pairs, and frames.go reads off what it finds.
//
// # The method
//
// Take the least x that no pair uses, then the least y > x that shares no line
// with an earlier pair or its mirror image. A line is named by the value that
// is constant along it, and each family keeps one bit per value:
//
//	U  y        the pair (a, b) takes a and b
//	D  y − x    it takes b − a
//	T  2x − y   it takes 2a − b, and 2b − a for its mirror image
//	S  2y − x   it takes 2b − a
//
// After (0,0) and (1,3), for instance, x = 2. Then y = 3 is in U, 4 − 2 is in D,
// 2·2 − 5 = 2·1 − 3 is in T, and 6 is free.
//
// Five facts make this quick.
//
//  1. Mirror images need no queue. A candidate has y > x, so if it lies on the
//     T line of (b, a), it is already past (b, a), and the value can go in at
//     once. The S value of (b, a), 2a − b, is below a and so below every later
//     2y − x. It never matters.
//
//  2. Upper pairs need no search. If no y < 2x is free, the k-th such pair is
//     (x, 2x + k): the earlier ones took y − 2x = 1 … k − 1, and its y, y − x
//     and 2y − x exceed all that were taken before. So T only has to hold the
//     positive values of 2x − y.
//
//  3. Two frontiers confine the search. If d is the least value outside D and
//     t the least positive value outside T, a lower pair has x + d ≤ y ≤ 2x − t.
//     Both only grow, and nothing behind them is read again, so its pages are
//     reused. Later pairs have a + b ≥ 2x + d, which says when a sum is complete.
//
//  4. The mirror values in T are exactly the values in S. So they are copied
//     from S when T needs them, a word at a time.
//
//  5. An upper pair takes values far ahead of the frontiers. Rather than hold
//     U, D and S that far ahead, we log one bit per x, and each family replays
//     the log just before it needs the values. That takes less memory, and keeps
//     the writes in the cache.
//
// The range of fact 3 is observed to be short, rarely over 20. Nothing relies
// on that: the board's step searches a range of any length, and its sweep, which
// is many times faster, takes over only while the range is seen to fit in a word.

package greedy

import (
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
)

// Standard is the [Construction] of the standard game.
type Standard struct {
	board    board.Board
	replays  []replay // of the log into U, D and both halves of S
	mirrored int64    // S is copied into T for good below this value
	batch    frameBatch
}

// NewStandard returns a construction that is about to settle the column x = 1.
func NewStandard() *Standard {
	c := new(Standard)
	c.board.At = board.Frontier{X: 1, D: 1, T: 1}
	c.board.Used = &c.board.Taken[board.FamilyU]
	c.board.SweepLimit = board.WidestSweep
	c.batch.record = &c.board.Record
	for family, stamps := range board.StampsOf {
		if stamps != nil {
			c.replays = append(c.replays, replay{family: family, stamps: stamps})
		}
	}
	return c
}

// Frontier returns how far the construction has come.
func (c *Standard) Frontier() board.Frontier { return c.board.At }

// Advance implements [Construction].
func (c *Standard) Advance(end int64) (b Batch, reach int64) {
	start := c.board.At
	end = min(end, BatchEnd(start.X))
	c.board.ClearRecord()
	for c.board.At.X < end {
		stop := min(end, c.horizon())
		c.catchUp(stop)
		c.mirror(stop)
		c.board.Settle(stop)
	}
	c.batch.finish(start, c.board.At.X)
	c.tidy()
	return &c.batch, 2*c.board.At.X + c.board.At.D - 1
}

// horizon returns a column up to which the board can be supplied in advance.
// Before it, no candidate can meet a value that the columns on the way leave to
// be supplied: those lie at least d or t ahead, and no index moves by more than
// twice the columns.
func (c *Standard) horizon() int64 {
	at := c.board.At
	return max(at.X+1, (at.X+min(at.D, at.T)/2)&^1)
}

// catchUp replays the log far enough for the columns below end, and for mirror.
func (c *Standard) catchUp(end int64) {
	y := 2*end - c.board.At.T // above every candidate
	halfS := max(end, 2*y-end) / 2
	last := [board.Families]int64{board.FamilyU: max(end, y), board.FamilyD: y - end, board.EvenS: halfS, board.OddS: halfS}
	for i := range c.replays {
		r := &c.replays[i]
		r.run(&c.board, last[r.family])
	}
}

// mirror copies S into T, far enough for the columns below end. The values of S
// from x upward may still change, so they are copied again next time.
func (c *Standard) mirror(end int64) {
	at := c.board.At
	taken := &c.board.Taken
	v := max(c.mirrored, at.T&^63)
	for ; v <= end-at.D; v += 64 {
		taken.MergeT(v, bitset.Interleave(taken[board.EvenS].Window(v/2), taken[board.OddS].Window(v/2)))
	}
	c.mirrored = min(v, at.X&^63)
}

// tidy frees what lies behind the frontiers.
func (c *Standard) tidy() {
	at := c.board.At
	taken := &c.board.Taken
	taken[board.FamilyU].Forget(at.X)
	taken[board.FamilyD].Forget(at.D)
	taken[board.FamilyT].Forget(at.T)
	taken[board.EvenS].Forget(at.T / 2)
	taken[board.OddS].Forget(at.T / 2)
	replayed := at.X
	for _, r := range c.replays {
		replayed = min(replayed, r.x)
	}
	c.board.Log.Forget(replayed)
}
