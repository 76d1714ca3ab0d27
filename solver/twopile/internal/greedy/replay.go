package greedy

import (
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
)

// A replay copies the values that upper pairs take from a board's log into one of its families.
type replay struct {
	family int
	stamps *board.Stamps
	x      int64 // the next column, a multiple of 16
	at     int64 // where its stamp goes
}

// run makes the family complete up to the last bit, as far as the settled columns go.
func (r *replay) run(b *board.Board, last int64) {
	set := &b.Taken[r.family]
	for r.at <= last {
		// This stamp may straddle two pages or be unfinished. In the second
		// case it is made again later, which does no harm.
		w, length := r.stamps.Of(b.Log.Word(r.x) >> (r.x & 63))
		set.Merge(r.at, w)
		if r.x+16 > b.At.X {
			return
		}
		r.x += 16
		r.at += length
		if r.x%64 == 0 {
			r.runWords(b, last)
		}
	}
}

// runWords is the fast path of run. It takes whole words of the log, and stays
// within one page of the log and one of the family.
func (r *replay) runWords(b *board.Board, last int64) {
	first := r.x % bitset.PageBits / 64
	log := b.Log.Page(r.x)[first:min(first+(b.At.X-r.x)/64, bitset.PageWords)]
	last = min(last, r.at+bitset.Room(r.at)-board.StampedBits)
	used, next := r.stamps.Print(log, b.Taken[r.family].Page(r.at), r.at, last)
	r.x += 64 * used
	r.at = next
}
