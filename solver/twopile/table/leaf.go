// A leaf holds one beam's pairs in 256 columns.
//
//	size in bytes (2), count (2), split (1), least and greatest residual (4, 4), pairs
//
// The residual of a pair is b − slope·a, and it changes little from one pair to
// the next. So a pair is one byte: the columns skipped since the last pair in
// the low `split` bits, and the change in the residual's whole part in the rest,
// plus a bias. The first pair, and any that does not fit, is an escape byte, the
// columns skipped as a byte, and the change as a varint.

package table

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"coldmap/solver/twopile/internal/greedy"
)

const (
	leafShift   = 8
	leafColumns = 1 << leafShift
	leafHeader  = 13
	leafRoom    = 4096 // a power of two above the longest leaf
	bias        = 128
	escape      = 255

	slopeShift    = 32 // fractional bits of a slope
	residualShift = 4  // fractional bits of a stored residual
)

// A spread is the least and greatest residual of some pairs, in fixed point and rounded down.
type spread struct{ lo, hi int32 }

var noSpread = spread{math.MaxInt32, math.MinInt32}

// splitFor returns how many bits hold a gap. It leaves room for twice the mean
// gap in a batch of so many pairs.
func splitFor(pairs int) int64 {
	const maxSplit = 5
	twiceMeanGap := uint(2 * greedy.BatchColumns / (pairs + 1))
	return int64(min(bits.Len(twiceMeanGap), maxSplit))
}

// An encoder is a leaf in the making. Its residuals have slopeShift fractional bits.
type encoder struct {
	slope, split int64
	a, whole     int64 // of the last pair: a, and the residual's whole part
	lo, hi       int64 // the least and greatest residual so far
}

// escape encodes any pair, in the long form.
func (e *encoder) escape(out []byte, p Pair) []byte {
	residual := p.B<<slopeShift - e.slope*p.A
	out = append(out, escape, byte(p.A-e.a-1))
	out = binary.AppendVarint(out, residual>>slopeShift-e.whole)
	e.a = p.A
	e.whole = residual >> slopeShift
	e.lo, e.hi = min(e.lo, residual), max(e.hi, residual)
	return out
}

// pack encodes pairs as one byte each until one needs an escape, and returns
// how many. It works on a copy of the encoder, and is not inlined, so that its
// loop fits in the registers.
//
//go:noinline
func (e *encoder) pack(out *[leafRoom]byte, start int, pairs []Pair) int {
	slope := e.slope
	split := e.split & 63
	a, whole := e.a, e.whole
	lo, hi := e.lo, e.hi
	at := start
	_ = out[0] // This checks for nil once, outside the loop.
	for _, p := range pairs {
		residual := p.B<<slopeShift - slope*p.A
		gap := p.A - a - 1
		change := residual>>slopeShift - whole
		code := (change<<split + bias) | gap | -(gap >> split) // It is negative if the gap is too long.
		if uint64(code) >= escape {
			break
		}
		out[at&(leafRoom-1)] = byte(code)
		at++
		a = p.A
		whole = residual >> slopeShift
		lo, hi = min(lo, residual), max(hi, residual)
	}
	e.a, e.whole = a, whole
	e.lo, e.hi = lo, hi
	return at - start
}

// countBefore returns how many of the pairs have a < end, given that at most
// leafColumns do. It is a binary search without a branch to mispredict.
func countBefore(pairs []Pair, end int64) int {
	count := 0
	for step := leafColumns; step > 0; step >>= 1 {
		if count+step <= len(pairs) {
			onesIfBefore := int((pairs[count+step-1].A - end) >> 63)
			count += step & onesIfBefore
		}
	}
	return count
}

// appendLeaf encodes the leaf that starts at column x, and returns the pairs beyond it.
func appendLeaf(to []byte, pairs []Pair, x, slope, split int64) ([]byte, []Pair) {
	const coarsen = slopeShift - residualShift
	count := countBefore(pairs, x+leafColumns)
	to = slices.Grow(to, leafRoom)
	out := (*[leafRoom]byte)(to[len(to) : len(to)+leafRoom])
	size := leafHeader
	e := encoder{slope: slope, split: split, a: x - 1, lo: int64(noSpread.lo) << coarsen, hi: int64(noSpread.hi) << coarsen}
	for rest := pairs[:count]; len(rest) > 0; {
		size = len(e.escape(out[:size], rest[0]))
		packed := e.pack(out, size, rest[1:])
		size += packed
		rest = rest[1+packed:]
	}
	littleEndian.PutUint16(out[0:], uint16(size))
	littleEndian.PutUint16(out[2:], uint16(count))
	out[4] = byte(split)
	littleEndian.PutUint32(out[5:], uint32(e.lo>>coarsen))
	littleEndian.PutUint32(out[9:], uint32(e.hi>>coarsen))
	return to[:len(to)+size], pairs[count:]
}

// A leaf is the bytes from the start of one onward.
type leaf []byte

func (l leaf) size() int    { return int(littleEndian.Uint16(l)) }
func (l leaf) count() int   { return int(littleEndian.Uint16(l[2:])) }
func (l leaf) split() int64 { return int64(l[4] & 63) }

func (l leaf) spread() spread {
	return spread{int32(littleEndian.Uint32(l[5:])), int32(littleEndian.Uint32(l[9:]))}
}

// isWhole reports whether the bytes hold all of the leaf that they begin.
func (l leaf) isWhole() bool {
	return len(l) >= leafHeader && l.count() <= leafColumns && leafHeader+l.count() <= l.size() && l.size() <= len(l)
}

// unpack decodes the leaf that starts at column x.
func (l leaf) unpack(to *[leafColumns]Pair, x, slope int64) []Pair {
	split := l.split()
	at := leafHeader
	a := x - 1
	var whole int64
	pairs := to[:l.count()]
	for i := range pairs {
		code := int64(l[at])
		at++
		gap := code & (1<<split - 1)
		change := (code - bias) >> split
		if code == escape {
			gap = int64(l[at])
			var length int
			change, length = binary.Varint(l[at+1:])
			at += 1 + length
		}
		a += gap + 1
		whole += change
		// The residual's whole part is b − ⌈slope·a⌉.
		pairs[i] = Pair{A: a, B: whole - (-slope*a)>>slopeShift}
	}
	return pairs
}
