// Package lines settles the columns of a two-pile game with any moves. For each x
// that no pair uses yet, it finds the least y ≥ x from which no move reaches an
// earlier pair or its mirror image.
//
// # Lines
//
// Subtracting the vector (P, Q) from the cell (x, y) until x < P leaves
// (x mod P, y − Q·⌊x/P⌋). Two cells are a multiple of the vector apart exactly
// when they leave the same, even if its multiples skip cells, as those of (2,4) do.
// So these two numbers name the line through the cell: the first is its row, and
// the second its number in that row. The lines of one vector are a family, which
// keeps one bit for each line that a P-position has taken.
//
// The cells of a column are consecutive bits of one row in every family. So the
// search reads a window of 64 bits from each family, and ORs them together. With the
// moves (1,1) and (2,3), for instance, (0,0) and (1,2) leave x = 3 to settle:
//
//	y      3 4 5
//	(1,1)  1 1 0   (0,0) took y − x = 0, and (1,2) took 1
//	(2,3)  0 0 1   (3,5) is (1,2) + (2,3)
//	OR     1 1 1   and nothing blocks 6, so the pair is (3,6)
//
// A mirror image lies below the diagonal, and only a steep line, with Q > P, climbs
// from there to a later candidate. It meets it beyond the mirror image, so that
// line can be taken at once.
//
// # Time
//
// The answer is often millions of cells above the diagonal. Those below it are
// blocked in one of three ways, and each is crossed in its own way.
//
//  1. One family has taken every line of a long span. The search skips the span
//     in a few steps (family.go).
//
//  2. Several vectors (k, k) leave each of the least differences y − x free in very
//     few columns. Which those are depends only on x modulo every k, so they are
//     worked out ahead of time (calendar.go and wheel.go).
//
//  3. Several families each have some free lines, which seldom cross in one cell.
//     What one column finds there says nothing of the next, so the search reads
//     every word, of as few families as it can (sieve.go). If such a stretch grows
//     with x, the time grows faster than the bound.
//
// # Memory
//
// A vector with entries near 100 has dozens of lines for every pair, but the search
// reads only those near the beams. So a family keeps only the pages of bits that
// were read lately (pages.go). Any other page is made when it is needed, from the
// list of all the pairs, which takes four bytes for each (history.go).
package lines

import (
	"cmp"
	"slices"

	"coldmap/game"
	"coldmap/game/sorting"
	"coldmap/solver/internal/bitset"
)

// MaxColumn is the greatest x that a board can settle. Each earlier pair, with its
// mirror image, blocks fewer than 32 cells of a column, so no y exceeds maxDividend.
const MaxColumn = maxDividend / 33

// A Board holds the lines through the P-positions of the columns settled so far.
type Board struct {
	families []*family // in the order of [directions]
	steep    []*family // those with Q > P
	calendar *calendar // nil unless there are several families (k, k)
	sieve    sieve
	store    store
	nextDrop int64 // the column at which to look for idle pages again
}

// New returns a board that holds only (0,0), and can settle every x ≤ last ≤ [MaxColumn].
func New(rules game.TwoPile, last int64) *Board {
	b := &Board{store: store{idleColumns: 1 << 13}}
	b.sieve.store = &b.store
	for _, v := range directions(rules) {
		f := newFamily(v, last, &b.store)
		b.families = append(b.families, f)
		if v.Q > v.P {
			b.steep = append(b.steep, f)
		}
	}
	b.store.needsHistory = slices.ContainsFunc(b.families, func(f *family) bool { return !f.permanent })
	b.calendar = newCalendar(b.families, last, &b.store)
	b.Settle(0)
	return b
}

// directions returns the vectors whose lines can block a cell. Those that can fill
// a span come first, in the order that a search meets them: the diagonals, then the
// steep ones by slope. Then come (1,0), whose lines are the piles in use, and the shallow ones.
func directions(rules game.TwoPile) []game.Vector {
	all := rules.BothPiles()
	if !slices.ContainsFunc(all, isDiagonal) {
		return nil // No move joins two cells (x, x), so each is a pair, as in Nim.
	}
	var rising, shallow []game.Vector
	for _, v := range all {
		switch {
		case slices.ContainsFunc(all, func(w game.Vector) bool { return w != v && w.Divides(v.P, v.Q) }):
			// A multiple of another vector adds no move.
		case v.Q >= v.P:
			rising = append(rising, v)
		default:
			shallow = append(shallow, v)
		}
	}
	sorting.Stable(rising, func(v, w game.Vector) int { return cmp.Compare(v.Q*w.P, w.Q*v.P) })
	return slices.Concat(rising, []game.Vector{{P: 1, Q: 0}}, shallow)
}

func isDiagonal(v game.Vector) bool { return v.P == v.Q }

// Settle returns the y of the pair in column x, and takes its lines. It must be
// called in order of x, for every x > 0 that is not the y of an earlier pair.
func (b *Board) Settle(x int64) (y int64) {
	if len(b.families) == 0 {
		return x
	}
	b.store.column = x
	if x >= b.nextDrop {
		b.dropIdlePages()
	}
	for _, f := range b.families {
		f.aim(x)
	}
	y = b.firstFree(b.start(x))

	// This is family.take, for a column that is aimed at and a page that is mostly open.
	for _, f := range b.families {
		line := y + f.shift
		f.open(line)
		word := f.word(line)
		*word |= 1 << (line & 63)
		if ^*word == 0 {
			f.rows[f.row].fullWords.add(line >> 6)
		}
	}
	for _, f := range b.steep {
		f.take(y, x)
	}
	if b.store.needsHistory {
		b.store.history.add(x, y)
	}
	b.store.effort += takeTime * int64(len(b.families)+len(b.steep))
	return y
}

func (b *Board) dropIdlePages() {
	for _, f := range b.families {
		f.dropIdlePages()
	}
	b.nextDrop = b.store.column + b.store.idleColumns/4
}

// start returns a cell of column x below which none is free.
func (b *Board) start(x int64) int64 {
	if b.calendar != nil {
		return b.calendar.start(b.families, x)
	}
	if first := b.families[0]; first.pastLongestSpan(x) > x {
		return first.skip(x)
	}
	return x
}

// firstFree returns the least cell of the current column, from y upward, that no family blocks.
func (b *Board) firstFree(y int64) int64 {
	var misses, reads int64 // the windows tried since the last long skip, and those read from any family
	for {
		var taken uint64
		next := y + 64
		for _, f := range b.families {
			reads++
			// This is f.window(y), without a call for a window that lies in one page.
			line := y + f.shift
			f.open(line)
			window := f.page.Window(f.rowStart + line - f.firstLine)
			if line+64 > f.firstLine+f.rowLength {
				window = f.window(y)
			}
			taken |= window
			if ^taken != 0 {
				continue
			}
			if ^window == 0 {
				next = f.skip(y)
			}
			break
		}
		if ^taken != 0 {
			b.store.effort += windowTime * reads
			return y + bitset.Lowest(^taken)
		}
		for _, f := range b.steep {
			next = f.pastLongestSpan(next)
		}
		misses++
		b.store.effort += missTime
		if next-y >= longSpan {
			misses = 0
		}
		y = next
		if misses >= patience {
			words := min(max(2*misses, shortestStrip), longestStrip)
			y = b.sieve.cross(b.families, y, words)
			misses += words
		}
	}
}
