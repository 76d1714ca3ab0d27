// A sweep settles a few thousand columns of the standard game, in frames of
// about 30 columns that each run in registers, without a branch.
//
// At the start of a frame, each family's free values near the frontier are
// loaded into one word, so that bit i stands for the candidate y = x + d + i.
// The AND of the four words is the set of free candidates, and its lowest bit
// is the pair. If it is empty, the column has an upper pair. After (1,3) and
// (2,6), for instance, x = 4 and d = 1. With the lowest bit on the left:
//
//	y    5 6 7
//	U    1 0 1   (2,6) uses 6
//	D    1 0 1   (1,3) took y − x = 2
//	T    1 1 1
//	S    1 1 0   (2,6) took 2y − x = 10
//	AND  1 0 0   so the pair is (4,5)
//
// The frame holds d still. In the next column, then, bit i has the same y − x,
// while y is one more, 2x − y is one more, and 2y − x has the other parity and
// is one more. So D stays, U and T rotate by one bit in opposite directions, and
// the two words of S take turns. At the end of the frame, the words are rotated
// back and stored, and only then do the frontiers move.
//
// The first column's candidates are bits 0 to w = x − d − t. Column j's are bits
// 0 to w + j, which were bits up to w + 2j of U when it was loaded. A frame is as
// long as that allows: w + 2·length ≤ 64. The bits that rotation brings round
// lie beyond w + length, where D is masked to nothing.

package board

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

const (
	// WidestSweep is the greatest w that leaves room for a frame of two columns.
	WidestSweep = 60
	// slack covers the range and the windows that are loaded beyond it.
	slack = 256
)

// registers holds the free values of each family during a frame.
type registers struct{ u, d, t, evenS, oddS uint64 }

// sweep settles as many columns below end as it safely can, and reports
// whether there were any.
func (b *Board) sweep(end int64) bool {
	x, d, t := b.At.X, b.At.D, b.At.T
	// No index moves by more than twice the columns, plus the slack, and none may leave its page.
	room := min(bitset.Room(x), bitset.Room(d), bitset.Room(t), bitset.Room(x+d), bitset.Room(x/2+d))
	columns := min((room-slack)/2, end-x) &^ 1
	if columns <= 0 || x&1 != 0 || b.At.Range() > b.SweepLimit {
		return false
	}
	b.runFrames(x + columns)
	return true
}

// runFrames settles the columns below end, or stops early if the range grows too wide.
func (b *Board) runFrames(end int64) {
	x, d, t := b.At.X, b.At.D, b.At.T
	used, log := b.Used.Page(x), b.Log.Page(x)
	pageU, pageD, pageT := b.Taken[FamilyU].Page(x+d), b.Taken[FamilyD].Page(d), b.Taken[FamilyT].Page(t)
	evenS, oddS := b.Taken[EvenS].Page(x/2+d), b.Taken[OddS].Page(x/2+d)
	_, _, _, _, _, _, _ = used[0], log[0], pageU[0], pageD[0], pageT[0], evenS[0], oddS[0] // Check for nil once.
	frames := b.length
	limit := b.SweepLimit
	for w := x - d - t; x < end && w <= limit; w = x - d - t {
		length := min((64-w)>>1, 32, end-x) &^ 1
		span := max(w+length, 0) & 63 // the candidates of the whole frame

		// Load. Within a page, ^v is the bit that stores the value v of T.
		columns := ^used.Window(x) & (1<<(length&63) - 1)
		freeD := ^pageD.Window(d) & (1<<span - 1)
		freeT := ^pageT.Window(^(t + 63)) &^ (^uint64(0) >> span)
		free := registers{^pageU.Window(x + d), freeD, rotate(freeT, w+1), ^evenS.Window(x>>1 + d), ^oddS.Window(x>>1 + d)}

		lowers := free.settle(columns, &b.found, x, x+length)

		// Rotate back, and store.
		free.t = rotate(free.t, -w-1-length)
		pageU.Merge(x+d, ^rotate(free.u, length))
		pageD.Merge(d, freeD^free.d)
		pageT.Merge(^(t + 63), freeT^free.t)
		evenS.Merge(x>>1+d, ^rotate(free.evenS, length>>1))
		oddS.Merge(x>>1+d, ^rotate(free.oddS, length>>1))
		log.Merge(x, columns^lowers)
		b.frames[frames&(MaxColumns-1)] = Frame{x, d, uint32(lowers), uint32(columns ^ lowers), freeD ^ free.d}
		frames++

		// Move the frontiers past what is now taken.
		x += length
		d += min(bitset.Lowest(free.d), span)
		t += min(int64(bits.LeadingZeros64(free.t)), span)
	}
	b.At = Frontier{x, d, t}
	b.length = frames
}

// settle runs one frame, from the even column x up to end. Bit j of columns says
// that column x + j needs a pair, and bit j of lowers that it got a lower one,
// whose bit is left in found.
//
// This loop is most of the running time. On its own it fits in the processor's registers.
//
//go:noinline
func (r *registers) settle(columns uint64, found *[MaxColumns]uint64, x, end int64) (lowers uint64) {
	u, d, t, evenS, oddS := r.u, r.d, r.t, r.evenS, r.oddS
	_ = found[0] // Check for nil once, outside the loop.
	for at := x; at < end; at += 2 {
		// The even column takes its lowest free bit. The top bit of −bit is set unless there was none.
		free := -(columns & 1) & evenS & d & (u & t)
		bit := free & -free
		u = rotate(u^bit, -1)
		d ^= bit
		t = rotate(t^bit, 1)
		evenS = rotate(evenS^bit, -1)
		lowers = rotate(lowers|-bit>>63, -1)
		found[at&(MaxColumns-2)] = bit

		// The odd column does likewise.
		free = -(columns >> 1 & 1) & oddS & d & (u & t)
		bit = free & -free
		u = rotate(u^bit, -1)
		d ^= bit
		t = rotate(t^bit, 1)
		oddS = rotate(oddS^bit, -1)
		lowers = rotate(lowers|-bit>>63, -1)
		found[at&(MaxColumns-2)+1] = bit
		columns >>= 2
	}
	*r = registers{u, d, t, evenS, oddS}
	return rotate(lowers, end-x)
}

func rotate(w uint64, left int64) uint64 { return bits.RotateLeft64(w, int(left)) }
