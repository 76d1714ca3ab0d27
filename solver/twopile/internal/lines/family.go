package lines

import (
	"coldmap/game"
	"coldmap/solver/internal/bitset"
)

// Multiplying by 2^inverseShift/P and shifting is quicker than dividing by P. Up to
// maxDividend the product fits in 63 bits, and its error is less than 1/P.
const (
	inverseShift = 35
	maxDividend  = 1<<28 - 1
)

// A family holds the taken lines of one direction.
//
// Page n holds rowLength lines of every row, from line n·rowLength upward.
type family struct {
	game.Vector
	inverse   int64 // of P
	origin    int64 // is added to the number of every line, so that no candidate's is negative
	rowLength int64 // a whole number of words

	// These describe the current column, which aim sets.
	row      int64
	rowStart int64 // where the row begins in a page
	shift    int64 // the cell y is on line y + shift

	// These describe the open page, the one that was read last.
	page      *bitset.Page
	firstLine int64

	rows      []row  // by x mod P
	slots     []slot // by the number of the page
	permanent bool   // whether it keeps all its pages, and so never needs the history
	store     *store
}

// A row remembers where its long spans of taken lines are, even when their pages are gone.
type row struct {
	fullWords skipset // holds n only if the 64 lines from 64·n upward are all taken
	from, to  int64   // the longest span that skip has crossed
}

func newFamily(v game.Vector, last int64, s *store) *family {
	return &family{
		Vector:    v,
		inverse:   1<<inverseShift/v.P + 1,
		origin:    max(0, v.Q-v.P) * (last/v.P + 1),
		rowLength: bitset.PageWords / v.P * 64,
		firstLine: noPage,
		rows:      make([]row, v.P),
		permanent: isPermanent(v),
		store:     s,
	}
}

// locate returns the row of column x, and what to add to a cell's y to get its line.
func (f *family) locate(x int64) (row, shift int64) {
	steps := x * f.inverse >> inverseShift
	return x - steps*f.P, f.origin - steps*f.Q
}

// aim makes x the current column.
func (f *family) aim(x int64) {
	f.row, f.shift = f.locate(x)
	f.rowStart = f.row * f.rowLength
}

// take marks the line through any cell. If its page was given up or never
// made, it leaves the line to be found in the history.
func (f *family) take(x, y int64) {
	row, shift := f.locate(x)
	line := y + shift
	if line < 0 {
		return // No candidate is on this line.
	}
	n := f.pageOf(line)
	if n >= len(f.slots) || f.slots[n].page == nil {
		if !f.permanent {
			return
		}
		f.load(n)
	}
	word := f.slots[n].page.Word(row*f.rowLength + line - int64(n)*f.rowLength)
	*word |= 1 << (line & 63)
	if ^*word == 0 {
		f.rows[row].fullWords.add(line >> 6)
	}
}

// word returns the word that holds a line of the current row. Its page must be open.
func (f *family) word(line int64) *uint64 { return f.page.Word(f.rowStart + line - f.firstLine) }

// window returns the lines through the 64 cells of the current column from y upward.
func (f *family) window(y int64) uint64 {
	line := y + f.shift
	f.open(line)
	low := *f.word(line)
	f.open(line + 63)
	high := *f.word(line + 63)
	return low>>(line&63) | high<<1<<(^line&63)
}

// pastLongestSpan returns the end of the current row's longest span if the cell y is in it, and otherwise y.
func (f *family) pastLongestSpan(y int64) int64 {
	r := &f.rows[f.row]
	if line := y + f.shift; r.from <= line && line < r.to {
		return r.to - f.shift
	}
	return y
}

// skip returns the next cell of the current column whose line is free. Either the
// window at y must be full, or y must be in the row's longest span. Most columns
// cross that span, which grows slowly, so skip resumes from its end.
func (f *family) skip(y int64) int64 {
	r := &f.rows[f.row]
	line := y + f.shift
	from, to := line, line+64
	if to >= r.from && line <= r.to {
		from, to = min(line, r.from), r.to
	}
	for {
		f.open(to)
		if free := ^*f.word(to) >> (to & 63); free != 0 {
			to += bitset.Lowest(free)
			break
		}
		to = r.fullWords.nextGap(to>>6+1) << 6
	}
	if to-from > r.to-r.from {
		r.from, r.to = from, to
	}
	return to - f.shift
}
