package table

import (
	"errors"
	"fmt"
	"sort"

	"coldmap/solver"
)

// ErrNoPair is returned by [Table.Next] and [Table.Previous] at the ends of the range.
var ErrNoPair = errors.New("there is no further pair in range")

// Nth returns pair number n, if the table has it. Number 0 is (0, 0).
func (t *Table) Nth(n int64) (Pair, bool) {
	if n <= 0 || n > t.Len() {
		return Pair{}, n == 0
	}
	leaf := int64(sort.Search(int(t.leaves()), func(i int) bool { return t.pairsBefore(int64(i)+1) >= n }))
	return t.leafPairs(leaf)[n-1-t.pairsBefore(leaf)], true
}

// Rank returns how many of the table's pairs lie in the columns up to x. For a
// pair's own a, that is its number.
func (t *Table) Rank(x int64) int64 {
	if x < 0 {
		return 0
	}
	if x >= t.Columns() {
		return t.Len()
	}
	leaf := x >> leafShift
	pairs := t.leafPairs(leaf)
	return t.pairsBefore(leaf) + int64(sort.Search(len(pairs), func(i int) bool { return pairs[i].A > x }))
}

// Holds reports whether a pair is in the table and in range. Its a + b may be past the table's reach.
func (t *Table) Holds(p Pair) bool {
	found, ok := t.Nth(t.Rank(p.A))
	return ok && found == p && t.InRange(p)
}

// Next returns the first pair in range whose a is above x, in logarithmic time.
// If the table must grow before it can tell, the error wraps [solver.ErrNotPrepared].
func (t *Table) Next(x int64) (Pair, error) {
	p, found := t.nearest(x, forward)
	switch {
	case found:
		return p, nil
	case t.Reach() == t.Limit() || x >= t.Limit()/2:
		return Pair{}, ErrNoPair
	}
	return Pair{}, fmt.Errorf("%w: the pair after column %d", solver.ErrNotPrepared, x)
}

// Previous is like [Table.Next], for the last pair in range whose a is below x.
func (t *Table) Previous(x int64) (Pair, error) {
	if x > max(t.Columns(), 1) && t.Reach() < t.Limit() {
		return Pair{}, fmt.Errorf("%w: the pair before column %d", solver.ErrNotPrepared, x)
	}
	p, found := t.nearest(x, backward)
	if !found {
		return Pair{}, ErrNoPair
	}
	return p, nil
}

// nearest looks for the pair in range that is nearest to column x on one side of it.
func (t *Table) nearest(x int64, o order) (best Pair, found bool) {
	// The pairs still worth finding have after < a < before.
	after, before := x, t.Columns()
	if o == backward {
		after, before = 0, x
	}
	limit := float64(t.Limit())
	enter := func(c Cluster) bool {
		leastSum, _ := c.Range(1, 1)
		return c.A1 > after && c.A0 < before && leastSum <= limit
	}
	visit := func(pairs []Pair) {
		for _, p := range pairs {
			if p.A <= after || p.A >= before || !t.InRange(p) {
				continue
			}
			best, found = p, true
			if o == forward {
				before = p.A
			} else {
				after = p.A
			}
		}
	}
	for beam := range t.beams {
		t.walkIn(beam, o, enter, visit)
	}
	return best, found
}
