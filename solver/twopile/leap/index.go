package leap

import "slices"

// shelfSize is how many entries a shelf holds before it is split.
const shelfSize = 128

// An index lists the known stretches in order of their columns, and so in
// order of every series. It is cut into shelves, to keep insertion cheap.
type index struct {
	shelves   [][]entry
	stretches []*stretch // in the order of their insertion
}

// An entry repeats the place where its stretch starts, so that a search stays
// on the shelf. It holds no pointer, so that moving it costs the collector nothing.
type entry struct {
	place
	number int // of the stretch
}

// column is the series that orders entries by x itself.
var column = series{x: 1}

// newIndex returns an index of the first stretch. Its last entry has no stretch,
// only a place that must lie past all that is inserted or searched for.
func newIndex(first *stretch, last place) index {
	shelf := newShelf(entry{first.start.place(), 0}, entry{last, 1})
	return index{[][]entry{shelf}, []*stretch{first, nil}}
}

func newShelf(entries ...entry) []entry { return append(make([]entry, 0, shelfSize), entries...) }

// search returns the shelf and the slot of the last entry at which a series is at most v.
func (in *index) search(s series, v int64) (shelf, slot int) {
	for end := len(in.shelves); end-shelf > 1; {
		middle := (shelf + end) / 2
		if s.at(in.shelves[middle][0].place) <= v {
			shelf = middle
		} else {
			end = middle
		}
	}
	entries := in.shelves[shelf]
	for end := len(entries); end-slot > 1; {
		middle := (slot + end) / 2
		if s.at(entries[middle].place) <= v {
			slot = middle
		} else {
			end = middle
		}
	}
	return shelf, slot
}

// around returns the last stretch at whose start a series is at most v, and the entry after it.
func (in *index) around(s series, v int64) (before *stretch, after entry) {
	shelf, slot := in.search(s, v)
	entries := in.shelves[shelf]
	if slot+1 == len(entries) {
		return in.stretch(entries[slot]), in.shelves[shelf+1][0]
	}
	return in.stretch(entries[slot]), entries[slot+1]
}

func (in *index) stretch(e entry) *stretch { return in.stretches[e.number] }

func (in *index) insert(s *stretch) {
	shelf, slot := in.search(column, s.start.X)
	entries := slices.Insert(in.shelves[shelf], slot+1, entry{s.start.place(), len(in.stretches)})
	in.stretches = append(in.stretches, s)
	if len(entries) == shelfSize {
		in.shelves = slices.Insert(in.shelves, shelf+1, newShelf(entries[shelfSize/2:]...))
		entries = entries[:shelfSize/2]
	}
	in.shelves[shelf] = entries
}
