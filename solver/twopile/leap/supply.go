package leap

import (
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
)

// A source is the values of one series, from first and below end, with the
// stretch that holds the first of them. The stretches after it hold the rest.
type source struct {
	series     series
	first, end int64
	stretch    *stretch
}

// sources holds the seven sources that some columns read.
type sources struct {
	usedByLowers, usedByUppers source // the columns that are some pair's b
	inU, inD, inS              source // the values of upper pairs near the candidates
	mirroredLowers             source // the values 2b − a near t
	mirroredUppers             source
}

// gather returns the sources of the columns from one frontier to a limit. This
// is where the recursion happens: it settles the stretches that are missing.
func (a *atlas) gather(from, limit board.Frontier) sources {
	return sources{
		usedByLowers:   a.source(lowerB, from.X, limit.X),
		usedByUppers:   a.source(upperB, from.X, limit.X),
		inU:            a.source(upperB, from.X+from.D, limit.X+limit.D),
		inD:            a.source(upperD, from.D, limit.D),
		inS:            a.source(upperS, from.X+2*from.D, limit.X+2*limit.D),
		mirroredLowers: a.source(lowerS, from.T, limit.T),
		mirroredUppers: a.source(upperS, from.T, limit.T),
	}
}

// source settles every stretch that holds a value of a series from first and below end.
func (a *atlas) source(s series, first, end int64) source {
	head := a.find(s, first)
	for last := head; s.at(last.end.place()) < end; {
		last = a.prepare(a.after(last), s)
	}
	return source{s, first, end, head}
}

// supply marks the values of the sources on the scratch board. Each mark may spill a
// little past either end of its source, onto bits that the columns do not rely on.
func (sc *scratch) supply(from *sources) {
	clear(sc.columnWords(&sc.used))
	for family := range board.Families {
		clear(sc.familyWords(&sc.lower, family))
	}

	first := sc.start.First()
	used := sc.used.Page(0)
	from.usedByLowers.markLowers(board.FamilyU, used, scratchX)
	from.usedByUppers.markUppers(board.FamilyU, used, scratchX)
	from.inU.markUppers(board.FamilyU, sc.lower[board.FamilyU].Page(0), first[board.FamilyU])
	from.inD.markUppers(board.FamilyD, sc.lower[board.FamilyD].Page(0), first[board.FamilyD])
	for _, half := range [...]int{board.EvenS, board.OddS} {
		from.inS.markUppers(half, sc.lower[half].Page(0), first[half])
	}
	sc.supplyT(from)
}

// supplyT marks the values 2b − a in T. They are stored and stamped by parity, so
// it collects the two halves, from the bit scratchD upward, and then interleaves them.
func (sc *scratch) supplyT(from *sources) {
	evenFirst := from.mirroredLowers.first &^ 1
	values := from.mirroredLowers.end - evenFirst
	for parity := range sc.halves {
		page := &sc.halves[parity]
		clear(page[scratchD/64:][:values/128+1])
		from.mirroredLowers.markLowers(board.EvenS+parity, page, scratchD)
		from.mirroredUppers.markUppers(board.EvenS+parity, page, scratchD)
	}
	at := sc.start.T - from.mirroredLowers.first&1
	for i := int64(0); i < values; i += 64 {
		half := scratchD + i/2
		sc.lower.Merge(board.FamilyT, at+i, bitset.Interleave(sc.halves[0].Window(half), sc.halves[1].Window(half)))
	}
}

// bit returns the bit that a value has in a family. The halves of S hold every second value.
func bit(family int, v int64) int64 {
	if family >= board.EvenS {
		return v >> 1
	}
	return v
}

// markLowers copies the bits that a lower source has in a family onto a page, so that its first goes on the given bit.
func (from *source) markLowers(family int, page *bitset.Page, at int64) {
	shift := at - bit(family, from.first)
	last := bit(family, from.end) + shift
	for s := from.stretch; ; s = s.next {
		first, end := from.series.span(s)
		next := bit(family, first) + shift
		skipped := max(at-next, 0) / 64
		words := s.lower[family]
		mergeWords(page, next+64*skipped, words[skipped:min(int64(len(words)), (last-next)/64+1)])
		if end >= from.end {
			return
		}
	}
}

// mergeWords sets the bits of some words on a page, from the given bit upward.
func mergeWords(page *bitset.Page, at int64, words []uint64) {
	for _, w := range words {
		page.Merge(at, w)
		at += 64
	}
}

// markUppers is like markLowers for an upper source, from the logs of its stretches.
func (from *source) markUppers(family int, page *bitset.Page, at int64) {
	shift := at - bit(family, from.first)
	last := bit(family, from.end) + shift
	for s := from.stretch; ; s = s.next {
		skipped, after := s.skipUppers(from.series, from.first)
		board.StampsOf[family].Print(s.log[skipped:], page, bit(family, from.series.at(after))+shift, last)
		if from.series.at(s.end.place()) >= from.end {
			return
		}
	}
}
