package lines

import (
	"coldmap/game"
	"coldmap/solver/internal/bitset"
)

// noPage is a family's first line while it has no page open. It is far below every line.
const noPage = -1 << 40

// isPermanent reports whether a vector's family keeps all its pages. It does if they fit in a few megabytes.
func isPermanent(v game.Vector) bool { return v.P+v.Q <= 8 }

// A store is what the families of a board share.
type store struct {
	column       int64 // the one that is being settled
	idleColumns  int64 // a page is given up if no search has read it for so many columns
	history      history
	needsHistory bool
	spare        bitset.Spares
	effort       int64 // in nanoseconds
}

// A slot is the place of one page of a family.
type slot struct {
	page     *bitset.Page // nil unless it is loaded
	lastRead int64        // the column
}

// pageOf returns the number of the page that holds a line, which must not be negative.
// No line reaches 2^32: the origin is below 100 times [MaxColumn], and y is at most maxDividend.
func (f *family) pageOf(line int64) int { return int(uint32(line) / uint32(f.rowLength)) }

// open makes the page of a line the open one.
func (f *family) open(line int64) {
	if uint64(line-f.firstLine) >= uint64(f.rowLength) {
		f.turnTo(line)
	}
}

// turnTo is the slow half of [family.open], set apart so that the quick half is inlined.
func (f *family) turnTo(line int64) {
	n := f.pageOf(line)
	if n >= len(f.slots) || f.slots[n].page == nil {
		f.load(n)
	}
	f.slots[n].lastRead = f.store.column
	f.page = f.slots[n].page
	f.firstLine = int64(n) * f.rowLength
}

// load fills slot n with a page that holds the lines of all the pairs so far.
func (f *family) load(n int) {
	for len(f.slots) <= n {
		f.slots = append(f.slots, slot{})
	}
	f.slots[n].page = f.store.spare.Take()
	f.store.effort += loadTime
	if !f.permanent {
		f.replay(int64(n))
	}
}

// dropIdlePages gives up the pages that were not read lately. It also closes the
// open page, so that the next read of it is noted.
func (f *family) dropIdlePages() {
	if f.permanent {
		return
	}
	f.firstLine = noPage
	for n, s := range f.slots {
		if s.page != nil && f.store.column-s.lastRead >= f.store.idleColumns {
			f.store.spare.Put(s.page)
			f.slots[n].page = nil
		}
	}
}
