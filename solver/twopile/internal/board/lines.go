package board

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

// The sets of [Lines], each with the bit that stands for the line through (x, y).
// S is split by the parity of x, so that a column's candidates are consecutive bits.
const (
	FamilyU  = iota // y
	FamilyD         // y − x
	FamilyT         // 2x − y
	EvenS           // (2y − x)/2, for even x
	OddS            // (2y − x − 1)/2, for odd x
	Families        // how many sets there are
)

// Lines holds one bit for each line that is taken. Each page of T is stored in
// reverse, so that its bits rise with y as those of the other sets do. The
// methods hide that.
type Lines [Families]bitset.Set

// Take marks the lines through (x, y), which must have y < 2x.
func (l *Lines) Take(x, y int64) {
	l[FamilyU].Add(y)
	l[FamilyD].Add(y - x)
	l[FamilyT].Add(reversed(2*x - y))
	l[EvenS+x&1].Add((2*y - x) >> 1)
}

// isFree reports whether no line through (x, y) is taken.
func (l *Lines) isFree(x, y int64) bool {
	return !l[FamilyD].Has(y-x) && !l[FamilyU].Has(y) && !l.hasT(2*x-y) && !l[EvenS+x&1].Has((2*y-x)>>1)
}

func (l *Lines) hasT(v int64) bool { return l[FamilyT].Has(reversed(v)) }

// MergeT takes the 64 values of T from v upward that are set in w. The value v must be a multiple of 64.
func (l *Lines) MergeT(v int64, w uint64) { *l[FamilyT].Page(v).Word(reversed(v)) |= bits.Reverse64(w) }

// Window returns a family's 64 bits from i upward. They must lie in one page.
func (l *Lines) Window(family int, i int64) uint64 {
	if family == FamilyT {
		return bits.Reverse64(l[family].Page(i).Window(reversed(i + 63)))
	}
	return l[family].Page(i).Window(i)
}

// Merge sets the bits of w in a family, from i upward. They must lie in one page.
func (l *Lines) Merge(family int, i int64, w uint64) {
	if family == FamilyT {
		l[family].Page(i).Merge(reversed(i+63), bits.Reverse64(w))
		return
	}
	l[family].Page(i).Merge(i, w)
}

// Words returns the words that store a family's bits from first to last. They must lie in one page.
func (l *Lines) Words(family int, first, last int64) []uint64 {
	if family == FamilyT {
		first, last = reversed(last), reversed(first)
	}
	return l[family].Page(first)[first%bitset.PageBits/64 : last%bitset.PageBits/64+1]
}

// reversed returns the bit that stores the value v of T.
func reversed(v int64) int64 { return v ^ (bitset.PageBits - 1) }
