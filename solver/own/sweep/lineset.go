// This file holds marks that cover whole lines of cells.

package sweep

import (
	"slices"

	"coldmap/solver/internal/bitset"
)

// A lineSet has a bit for each of the parallel lines in one direction. The lines through
// the cells of a row have consecutive bits, so a row reads them a word at a time.
type lineSet struct {
	// The line through (x, y, z) has the bit planeOffsets[x] + rowOffsets[y] + z of [lineSets.lineBits].
	planeOffsets, rowOffsets []int
	guard                    *predicate // A set bit marks only the cells where this holds.
}

func (l *lineSet) getOffset(x, y int) int { return l.planeOffsets[x] + l.rowOffsets[y] }

// getTerm returns what one size of a cell adds to the index of its bit.
func (l *lineSet) getTerm(axis, size int) int {
	switch axis {
	case axisX:
		return l.planeOffsets[size]
	case axisY:
		return l.rowOffsets[size]
	}
	return size
}

// A chunk is the words that one loop iteration reads from a line set, since
// a jump costs WebAssembly more than reading a word does. Most rows of three heaps need one chunk.
const (
	chunkWordCount = 4
	chunkCellCount = chunkWordCount * laneCount
)

// lineSets holds the bits of all the line sets of a sweep in one slice.
type lineSets struct {
	wordCount                          int
	lineBits                           bitset.Slice
	unguardedLineSets, guardedLineSets []lineSet
	unguardedBits                      termTable // of each cell, in unguardedLineSets

	// The rest is about the current row. It has the guarded sets by whether their guard is just intervals of the row.
	lineIntervals   []lineInterval
	complexLineSets []*lineSet
	// chunk holds the marks of the unguarded sets for the words before chunkEnd.
	chunk    [chunkWordCount]uint64
	chunkEnd int
}

// A lineInterval is the bits of a line set that mark the cells of the current row from first to last.
type lineInterval struct{ offset, first, last int }

// A lineLayout gives the offsets of a [lineSet], relative to its first bit.
type lineLayout struct {
	getPlaneOffset, getRowOffset func(int) int
	bitCount                     int
}

// getLineLayout gives each line along a stride a bit of its own. It moves each cell back along its line until it has less
// than one stride on the first axis that the stride changes. The other sizes may then be negative, so it shifts them up.
func (p *plan) getLineLayout(stride cell) lineLayout {
	side := p.side
	if stride.staysInRow() {
		return p.getRowLayout()
	}
	if stride.x > 0 {
		maxCount := (side - 1) / stride.x
		height, width := side+maxCount*stride.y, side+maxCount*stride.z
		return lineLayout{
			func(x int) int { return x%stride.x*height*width + (maxCount-x/stride.x)*(stride.y*width+stride.z) },
			func(y int) int { return y * width },
			stride.x * height * width,
		}
	}
	maxCount := (side - 1) / stride.y
	width := side + maxCount*stride.z
	return lineLayout{
		func(x int) int { return x * stride.y * width },
		func(y int) int { return y%stride.y*width + (maxCount-y/stride.y)*stride.z },
		p.planeCount * stride.y * width,
	}
}

// getCellLayout gives each cell of this many planes a bit of its own. Later planes reuse the bits, and each row begins a word.
func (p *plan) getCellLayout(height int) lineLayout {
	width := (p.side + laneCount - 1) &^ 63
	return lineLayout{
		func(x int) int { return x % height * p.side * width },
		func(y int) int { return y * width },
		height * p.side * width,
	}
}

// getRowLayout returns the layout of a buffer for one row.
func (p *plan) getRowLayout() lineLayout {
	getZero := func(int) int { return 0 }
	return lineLayout{getZero, getZero, p.side}
}

func (p *plan) getLineSetBytes(stride cell) int {
	return p.getLineLayout(stride).bitCount/8 + 16*p.side
}

// reserveBits reserves this many bits of lineBits, and returns the index of the first, which begins a word.
func (l *lineSets) reserveBits(bitCount int) (first int) {
	first = l.wordCount * laneCount
	l.wordCount += bitCount/laneCount + chunkWordCount + 2 // The padding lets the last chunk of a row be read whole.
	return first
}

// newLineSet returns a new empty set, which marks no cells.
func (s *sweep) newLineSet(layout lineLayout) lineSet {
	set, first := lineSet{planeOffsets: make([]int, s.planeCount), rowOffsets: make([]int, s.side)}, s.reserveBits(layout.bitCount)
	for x := range set.planeOffsets {
		set.planeOffsets[x] = first + layout.getPlaneOffset(x)
	}
	for y := range set.rowOffsets {
		set.rowOffsets[y] = layout.getRowOffset(y)
	}
	s.progress.work += s.planeCount + s.side + layout.bitCount/256
	return set
}

// addLineSet returns a new empty set, whose bits mark cells from now on.
func (s *sweep) addLineSet(layout lineLayout, guard *predicate) lineSet {
	set := s.newLineSet(layout)
	if set.guard = guard; guard == nil {
		s.unguardedLineSets = append(s.unguardedLineSets, set)
	} else {
		s.guardedLineSets = append(s.guardedLineSets, set)
	}
	return set
}

// allocateLineSets makes the sets usable, once all have been added.
func (s *sweep) allocateLineSets() {
	s.lineBits = make(bitset.Slice, s.wordCount)
	var formulas []bitFormula
	for _, set := range s.unguardedLineSets {
		formulas = append(formulas, bitFormula{axes: identityAxes, getTerm: set.getTerm})
	}
	s.unguardedBits = s.newTermTable(formulas)
}

// findUnmarkedChunk reads the unguarded sets for the cells of a row from z to last, a chunk at a time. It returns
// the first cell of the first chunk that they do not mark whole, and leaves that in l.chunk. Otherwise the result is above last.
func (l *lineSets) findUnmarkedChunk(x, y, z, last int) int {
	xTerms, yTerms := l.unguardedBits.getTerms(axisX, x), l.unguardedBits.getTerms(axisY, y)
	for ; z <= last; z += chunkCellCount {
		var a, b, c, d uint64
		for i, xTerm := range xTerms {
			offset := uint(int(xTerm) + int(yTerms[i]) + z)
			words := (*[chunkWordCount + 1]uint64)(l.lineBits[offset>>6:])
			// This is a funnel shift of each pair of words. Multiplying by factor shifts left by 64 − shift.
			shift, factor := offset&63, uint64(2)<<(^offset&63)
			a |= words[0]>>shift | words[1]*factor
			b |= words[1]>>shift | words[2]*factor
			c |= words[2]>>shift | words[3]*factor
			d |= words[3]>>shift | words[4]*factor
		}
		if a&b&c&d != bitset.FullWord {
			l.chunk[0], l.chunk[1], l.chunk[2], l.chunk[3] = a, b, c, d
			break
		}
	}
	return z
}

// selectGuardedRow sets lineIntervals and complexLineSets for the cells of a row from first on.
func (l *lineSets) selectGuardedRow(x, y, first int) {
	l.lineIntervals, l.complexLineSets = l.lineIntervals[:0], l.complexLineSets[:0]
	for i := range l.guardedLineSets {
		set := &l.guardedLineSets[i]
		set.guard.setRow(x, y)
		if slices.ContainsFunc(set.guard.intervals, func(interval rowInterval) bool { return interval.term != nil }) {
			l.complexLineSets = append(l.complexLineSets, set)
			continue
		}
		for _, interval := range set.guard.intervals {
			if interval.last >= first {
				l.lineIntervals = append(l.lineIntervals, lineInterval{set.getOffset(x, y), interval.first, interval.last})
			}
		}
	}
}

// findFreeWord returns the first word of the current row, from w on, with cells that have no mark in row or
// in a line set but the complex ones, and those cells. It clears the marks in row as it goes.
func (l *lineSets) findFreeWord(x, y int, row bitset.Slice, w int) (int, uint64) {
	for ; w < len(row); w++ {
		if w >= l.chunkEnd && l.unguardedLineSets != nil {
			next := l.findUnmarkedChunk(x, y, w*laneCount, len(row)*laneCount-1) / laneCount
			if next > w {
				clear(row[w:min(next, len(row))])
			}
			if w, l.chunkEnd = next, next+chunkWordCount; w >= len(row) {
				return len(row), 0
			}
		}
		marks := row[w] | l.chunk[(w-l.chunkEnd)&(chunkWordCount-1)]
		row[w] = 0
		if marks == bitset.FullWord {
			continue
		}
		for _, interval := range l.lineIntervals {
			marks |= readWindow(l.lineBits, interval.offset+w*laneCount) & bitset.MaskBetween(interval.first-w*laneCount, interval.last-w*laneCount)
		}
		if marks != bitset.FullWord {
			return w, ^marks
		}
	}
	return w, 0
}

// readWindow is [bitset.Slice.Window] for bits that are known to be in range.
func readWindow(lines bitset.Slice, offset int) uint64 {
	return bitset.FunnelShift(lines[offset>>6], lines[offset>>6+1], uint(offset))
}

// readLines returns the bits of the lines through the word that begins at start.
func (l *lineSets) readLines(set *lineSet, start cell) uint64 {
	return readWindow(l.lineBits, set.getOffset(start.x, start.y)+start.z)
}
