package lines

import "slices"

const (
	// Fewer families (k, k) than this need no calendar. The one with the least k soon fills a difference by itself.
	fewestForCalendar = 3
	// sheetColumns is how many columns a sheet of the calendar covers.
	sheetColumns = 1024
	// differenceBits is the room for a difference in an entry, which leaves ten bits for the column.
	differenceBits = 22
	// A difference is booked once it is free in no more than one column in rarity.
	rarity = 3072
	// A difference is booked ahead until it has this many entries. It has mostly got
	// another pair by then, which rules out many of the later columns.
	enoughEntries = 48
	// bookingTime limits the nanoseconds that one sheet spends on new differences, so that progress keeps coming.
	bookingTime = 2_000_000
)

// A calendar spares the search the least differences y − x, in a game with several vectors (k, k).
//
// Each pair with a difference takes it for one x modulo every k. Soon the difference is
// free in very few columns, or in none, although no single family has filled it. Rather
// than try it in every column, the calendar works out those columns ahead of time.
type calendar struct {
	wheel  *wheel
	last   int64
	booked int64 // the differences below this are free only where an entry says so
	sheets []sheet
	next   int64    // the first column of the next sheet to turn to
	due    []uint32 // the entries of the current sheet that are yet to come, in order
	found  []int64  // a buffer for columns
}

// A sheet holds what is due in its columns. An entry is a cell that the families (k, k) left
// free when it was booked. It may have been taken since.
type sheet struct {
	entries  []uint32 // (x mod sheetColumns)<<differenceBits | difference
	renewals []int32  // the differences that are booked only up to this sheet
}

// newCalendar returns a calendar for every x ≤ last, or nil if the families need none.
func newCalendar(families []*family, last int64, s *store) *calendar {
	diagonals := slices.DeleteFunc(slices.Clone(families), func(f *family) bool { return !isDiagonal(f.Vector) })
	if len(diagonals) < fewestForCalendar {
		return nil
	}
	return &calendar{wheel: newWheel(diagonals, s), last: last, sheets: make([]sheet, last/sheetColumns+1)}
}

// start returns the least free cell of the current column, x, among the booked
// differences, or else the first cell above them. Columns must come in order.
func (c *calendar) start(families []*family, x int64) int64 {
	for x >= c.next {
		c.turn()
	}
	column := uint32(x % sheetColumns)
	for ; len(c.due) > 0 && c.due[0]>>differenceBits <= column; c.due = c.due[1:] {
		y := x + int64(c.due[0]&(1<<differenceBits-1))
		if c.due[0]>>differenceBits == column && isFree(families, y) {
			return y
		}
	}
	return x + c.booked
}

// isFree reports whether no family blocks the cell y of the current column.
func isFree(families []*family, y int64) bool {
	for _, f := range families {
		if f.window(y)&1 != 0 {
			return false
		}
	}
	return true
}

// turn makes the next sheet the current one, and completes it.
func (c *calendar) turn() {
	s := &c.sheets[c.next/sheetColumns]
	for _, difference := range s.renewals {
		c.book(int64(difference))
	}
	store := c.wheel.store
	deadline := store.effort + bookingTime
	for c.booked < 1<<differenceBits && store.effort < deadline && c.book(c.booked) {
		c.booked++
	}
	slices.Sort(s.entries)
	c.due = s.entries
	*s = sheet{}
	c.next += sheetColumns
}

// book enters the columns in which a difference is free, from the next sheet on. It
// reports false, and enters none, for a new difference that is still free too often.
func (c *calendar) book(difference int64) bool {
	if !c.wheel.set(difference, c.next) {
		return true // It needs no entry, now or later.
	}
	c.found = c.wheel.appendFree(c.found[:0])
	if difference == c.booked && int64(len(c.found))*rarity > c.wheel.stretch() {
		return false
	}
	end := c.next + c.wheel.stretch()
	// The renewal must fall on a later sheet.
	for end < c.next+sheetColumns || (end <= c.last && len(c.found) < enoughEntries) {
		c.found = c.wheel.appendFree(c.found)
		end += c.wheel.stretch()
	}
	for _, x := range c.found {
		if x <= c.last {
			s := &c.sheets[x/sheetColumns]
			s.entries = append(s.entries, uint32(x%sheetColumns<<differenceBits|difference))
		}
	}
	if end <= c.last {
		s := &c.sheets[end/sheetColumns]
		s.renewals = append(s.renewals, int32(difference))
	}
	return true
}
