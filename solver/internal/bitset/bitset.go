// Package bitset holds sets of natural numbers, one bit each, that can be read and written a word at a time.
// A [Slice] has a fixed capacity. A [Set] grows by pages, which need no bounds checks.
package bitset

// The size of a [Page].
const (
	pageShift = 19
	PageBits  = 1 << pageShift
	PageWords = PageBits / 64
)

// A Page is one part of a [Set]. Its methods take indices modulo its size,
// which spares them any bounds check.
type Page [PageWords]uint64

// Word returns the word that holds bit i.
func (p *Page) Word(i int64) *uint64 { return &p[i>>6&(PageWords-1)] }

// Window returns the 64 bits from i upward.
func (p *Page) Window(i int64) uint64 {
	return FunnelShift(*p.Word(i), *p.Word(i + 64), uint(i))
}

// Merge sets the bits of w, from i upward.
func (p *Page) Merge(i int64, w uint64) {
	*p.Word(i) |= w << (i & 63)
	*p.Word(i + 64) |= w >> 1 >> (^i & 63)
}

// Room returns how far i is from the end of its page.
func Room(i int64) int64 { return PageBits - i&(PageBits-1) }

// Spares holds pages that were given up, to be used again.
type Spares struct{ pages []*Page }

// Put gives up a page.
func (s *Spares) Put(p *Page) { s.pages = append(s.pages, p) }

// Take returns an empty page: a spare if there is one, and otherwise a new one.
func (s *Spares) Take() *Page {
	if len(s.pages) == 0 {
		return new(Page)
	}
	p := s.pages[len(s.pages)-1]
	s.pages = s.pages[:len(s.pages)-1]
	clear(p[:])
	return p
}

// A Set is a set of natural numbers, and its zero value is empty. It takes pages
// as it needs them, and reuses those that it is told to forget.
type Set struct {
	pages     []*Page
	spare     Spares
	forgotten int64 // how many of the first pages were given up
}

// Page returns the page that holds bit i.
func (s *Set) Page(i int64) *Page {
	n := i >> pageShift
	for int64(len(s.pages)) <= n {
		s.pages = append(s.pages, nil)
	}
	if s.pages[n] == nil {
		s.pages[n] = s.spare.Take()
	}
	return s.pages[n]
}

// Word returns the word that holds bit i.
func (s *Set) Word(i int64) uint64 {
	if n := uint64(i >> pageShift); n < uint64(len(s.pages)) && s.pages[n] != nil {
		return *s.pages[n].Word(i)
	}
	return 0
}

// Has reports whether i is in the set.
func (s *Set) Has(i int64) bool { return s.Word(i)>>(i&63)&1 != 0 }

// Add puts i in the set.
func (s *Set) Add(i int64) { *s.Page(i).Word(i) |= 1 << (i & 63) }

// Window returns the 64 bits from i upward.
func (s *Set) Window(i int64) uint64 {
	if n := uint64(i >> pageShift); n < uint64(len(s.pages)) && s.pages[n] != nil && Room(i) >= 64 {
		return s.pages[n].Window(i)
	}
	return FunnelShift(s.Word(i), s.Word(i+64), uint(i))
}

// Merge sets the bits of w, from i upward.
func (s *Set) Merge(i int64, w uint64) {
	*s.Page(i).Word(i) |= w << (i & 63)
	*s.Page(i + 64).Word(i + 64) |= w >> 1 >> (^i & 63)
}

// Forget gives up the pages that lie wholly below a bit. They must not be used again.
func (s *Set) Forget(below int64) {
	for ; s.forgotten < min(below>>pageShift, int64(len(s.pages))); s.forgotten++ {
		if p := s.pages[s.forgotten]; p != nil {
			s.spare.Put(p)
			s.pages[s.forgotten] = nil
		}
	}
}
