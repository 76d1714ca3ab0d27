package automaton

import (
	"iter"
	"math"
	"slices"
)

// A Range holds the natural numbers from Min to Max, inclusive.
type Range struct{ Min, Max int64 }

// List returns the tuples with one value in each range, in lexicographic order. There must be one range for each
// track. The time between tuples depends on the digit count, not on the gap. The yielded slice is reused.
func (d *DFA) List(ranges ...Range) iter.Seq[[]int64] { return ListCommon(d, d, ranges...) }

// ListCommon is like [DFA.List] for the intersection of two sets, which it does not
// construct. There must be one range for each track of either, in ascending order of track.
func ListCommon(x, y *DFA, ranges ...Range) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		if l := newLister(x, y, ranges); l != nil && (len(ranges) > 0 || x.accepting[0] && y.accepting[0]) {
			l.listTrack(0, yield)
		}
	}
}

// ListFinite returns every tuple in lexicographic order. It returns false
// if there are more than limit, or if a value may not fit an int64.
func (d *DFA) ListFinite(limit int) ([][]int64, bool) {
	// The loop on symbol 0 aside, a path as long as the greatest int64 implies a value that is as long.
	states := slices.Clone(d.row(0)[1:])
	for range len(d.numeration.weights) - 1 {
		isTarget := make([]bool, d.StateCount())
		var targets []int32
		for _, state := range states {
			if state != Dead && !isTarget[state] {
				isTarget[state] = true
				targets = append(targets, d.row(int(state))...)
			}
		}
		states = targets
	}
	if slices.ContainsFunc(states, func(state int32) bool { return state != Dead }) {
		return nil, false
	}
	var tuples [][]int64
	for tuple := range d.List(d.cube(math.MaxInt64)...) {
		if len(tuples) == limit {
			return nil, false
		}
		tuples = append(tuples, slices.Clone(tuple))
	}
	return tuples, true
}

func (d *DFA) cube(bound int64) []Range { return slices.Repeat([]Range{{0, bound}}, len(d.tracks)) }

// A lister enumerates one track at a time: for each feasible value of the first track, those of the second, and so on.
type lister struct {
	x, y               *DFA
	xStrides, yStrides []int32
	length             int     // the digit count
	minWords, maxWords [][]int // the digits of each track's range
	tuple              []int64
	words              [][]int  // the digits of tuple
	searches           []search // one for each track
}

// A node is a pair of states, with the tracks whose digits so far equal those of their minimum and of their maximum.
type node struct {
	x, y         int32
	atMin, atMax uint16
}

// A column is a symbol at one digit index, with the tracks whose digit is less or greater than that of their minimum or maximum.
type column struct {
	xSymbol, ySymbol                       int32
	belowMin, aboveMin, belowMax, aboveMax uint16
}

// A search holds what is known while the tracks before one are fixed.
type search struct {
	*lister
	columns  [][]column // by digit index, in lexicographic order
	frontier [][]node   // by digit index, the nodes that the enumerated track's prefix leads to
	visited  []keyIndex // by digit index
	isLive   [][]int32  // for each visited node, 0 if no accepted word passes through it, and otherwise the last stamp on it
	stamp    int32
}

// newLister returns nil if a range is empty.
func newLister(x, y *DFA, ranges []Range) *lister {
	tracks, numeration := mergeTracks(x.tracks, y.tracks), x.numeration
	l := &lister{x: x, y: y, tuple: make([]int64, len(tracks)), searches: make([]search, len(tracks))}
	l.xStrides = strides(numeration.Radix(), tracks, x.tracks)
	l.yStrides = strides(numeration.Radix(), tracks, y.tracks)
	for _, r := range ranges {
		if r.Max < max(r.Min, 0) {
			return nil
		}
		l.length = max(l.length, numeration.Length(r.Max))
	}
	for _, r := range ranges {
		l.minWords = append(l.minWords, numeration.Digits(r.Min, l.length))
		l.maxWords = append(l.maxWords, numeration.Digits(r.Max, l.length))
		l.words = append(l.words, make([]int, l.length))
	}
	return l
}

func (l *lister) root() node { return node{atMin: math.MaxUint16, atMax: math.MaxUint16} }

// prepareSearch resets the search of a track, for the current values of the tracks before it.
func (l *lister) prepareSearch(track int) *search {
	s := &l.searches[track]
	if s.lister == nil {
		*s = search{lister: l, columns: make([][]column, l.length), frontier: make([][]node, l.length+1), visited: make([]keyIndex, l.length+1), isLive: make([][]int32, l.length+1)}
	}
	s.stamp = 1
	for index := range s.visited {
		s.visited[index].reset()
		s.isLive[index] = s.isLive[index][:0]
	}
	for index := range s.columns {
		s.columns[index] = l.appendColumns(s.columns[index][:0], column{}, index, 0, track)
	}
	return s
}

// appendColumns appends each completion of c with digits on the tracks from next on.
func (l *lister) appendColumns(columns []column, c column, index, next, enumerated int) []column {
	if next == len(l.tuple) {
		return append(columns, c)
	}
	first, last := 0, l.x.numeration.Radix()-1
	if next < enumerated {
		first, last = l.words[next][index], l.words[next][index]
	}
	for digit := first; digit <= last; digit++ {
		longer := c
		longer.xSymbol += int32(digit) * l.xStrides[next]
		longer.ySymbol += int32(digit) * l.yStrides[next]
		compareDigit(digit, l.minWords[next][index], 1<<next, &longer.belowMin, &longer.aboveMin)
		compareDigit(digit, l.maxWords[next][index], 1<<next, &longer.belowMax, &longer.aboveMax)
		columns = l.appendColumns(columns, longer, index, next+1, enumerated)
	}
	return columns
}

func compareDigit(digit, limit int, bit uint16, below, above *uint16) {
	if digit < limit {
		*below |= bit
	} else if digit > limit {
		*above |= bit
	}
}

// step returns the successor of a node, or false if it is dead or out of range.
func (l *lister) step(n node, c *column) (node, bool) {
	if n.atMin&c.belowMin|n.atMax&c.aboveMax != 0 {
		return n, false
	}
	x := l.x.next[int(n.x)*l.x.symbolCount+int(c.xSymbol)]
	y := l.y.next[int(n.y)*l.y.symbolCount+int(c.ySymbol)]
	return node{x, y, n.atMin &^ c.aboveMin, n.atMax &^ c.belowMax}, x != Dead && y != Dead
}

func (s *search) canAccept(index int, n node) bool { return *s.findStamp(index, n) != 0 }

// findStamp returns the entry of isLive for a node, which it computes by depth-first search on the first visit.
func (s *search) findStamp(index int, n node) *int32 {
	// A state has at most 18 bits, and an alphabet at most 14 tracks.
	const trackMask = 1<<14 - 1
	i, isNew := s.visited[index].insert(uint64(n.x)<<46 | uint64(n.y)<<28 | uint64(n.atMin&trackMask)<<14 | uint64(n.atMax&trackMask))
	if isNew {
		s.isLive[index] = append(s.isLive[index], 0)
		if s.hasAcceptedSuffix(index, n) {
			s.isLive[index][i] = 1
		}
	}
	return &s.isLive[index][i]
}

func (s *search) hasAcceptedSuffix(index int, n node) bool {
	if index == s.length {
		return s.x.accepting[n.x] && s.y.accepting[n.y]
	}
	for i := range s.columns[index] {
		if next, ok := s.step(n, &s.columns[index][i]); ok && s.canAccept(index+1, next) {
			return true
		}
	}
	return false
}

// listTrack yields the tuples that extend the values of the tracks before this one, and returns false once yield does.
func (l *lister) listTrack(track int, yield func([]int64) bool) bool {
	if track == len(l.tuple) {
		return yield(l.tuple)
	}
	// A track with one value needs no search, as long as a later track has one.
	if track+1 < len(l.tuple) && slices.Equal(l.minWords[track], l.maxWords[track]) {
		copy(l.words[track], l.minWords[track])
		l.tuple[track] = l.x.numeration.Value(l.words[track])
		return l.listTrack(track+1, yield)
	}
	s := l.prepareSearch(track)
	s.frontier[0] = append(s.frontier[0][:0], l.root())
	return !s.canAccept(0, l.root()) || s.listDigits(track, 0, 0, yield)
}

// listDigits extends the track's prefix, which has this value so far, with each digit that some accepted word has.
func (s *search) listDigits(track, index int, value int64, yield func([]int64) bool) bool {
	if index == s.length {
		s.tuple[track] = value
		return s.listTrack(track+1, yield)
	}
	radix := s.x.numeration.Radix()
	columnCount := len(s.columns[index]) / radix
	for digit := range radix {
		s.stamp++
		frontier := s.frontier[index+1][:0]
		for _, n := range s.frontier[index] {
			for i := digit * columnCount; i < (digit+1)*columnCount; i++ {
				if next, ok := s.step(n, &s.columns[index][i]); ok {
					if stamp := s.findStamp(index+1, next); *stamp != 0 && *stamp != s.stamp {
						*stamp = s.stamp
						frontier = append(frontier, next)
					}
				}
			}
		}
		s.frontier[index+1] = frontier
		s.words[track][index] = digit
		if len(frontier) > 0 && !s.listDigits(track, index+1, value+int64(digit)*s.x.numeration.weights[s.length-1-index], yield) {
			return false
		}
	}
	return true
}
