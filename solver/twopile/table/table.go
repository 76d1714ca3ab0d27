// Package table stores the pairs of a two-pile game compactly, for the plot and
// for questions about single positions.
package table

import (
	"coldmap/game"
	"coldmap/solver/twopile/internal/greedy"
)

// A Pair is a P-position with A ≤ B.
type Pair = greedy.Pair

// A Table holds the pairs of the first so many columns, and finds them by
// number, by line or by region without looking at most of them.
//
// The zero value is an empty table for Nim. Any number of goroutines may read a
// table at once, but none may while it is being extended.
type Table struct {
	rules   game.TwoPile
	beams   []beamIndex // nil until the first segment
	batches [][]byte
	reach   int64
	bytes   int64 // of the segments
}

// New returns a table with no pairs yet.
func New(rules game.TwoPile) *Table { return &Table{rules: rules} }

// Rules returns the table's game.
func (t *Table) Rules() game.TwoPile { return t.rules }

// Columns returns the number below which the table has every pair's a.
func (t *Table) Columns() int64 { return int64(len(t.batches)) * greedy.BatchColumns }

// Reach returns the number up to which the table has every pair's a + b. It never passes the limit.
func (t *Table) Reach() int64 { return min(t.reach, t.Limit()) }

// Limit returns the greatest bound that the table can be built to.
func (t *Table) Limit() int64 { return Limit(t.rules) }

// InRange reports whether a pair has a + b ≤ [Table.Limit]. The last columns of
// a full table also hold pairs that do not, and those cannot be inspected.
func (t *Table) InRange(p Pair) bool { return p.A+p.B <= t.Limit() }

// Len returns the number of pairs.
func (t *Table) Len() int64 { return t.pairsBefore(t.leaves()) }

// Bytes returns the memory that the pairs and their index take.
func (t *Table) Bytes() int64 {
	const sliceBytes = 24
	bytes := t.bytes + sliceBytes*int64(cap(t.batches))
	for _, index := range t.beams {
		bytes += index.bytes()
	}
	return bytes
}

// Slope returns the slope from which a beam's residuals are measured. It is 0
// for a beam that the table does not have.
func (t *Table) Slope(beam int) float64 {
	if !t.hasBeam(beam) {
		return 0
	}
	return float64(t.beams[beam].slope) / (1 << slopeShift)
}

func (t *Table) hasBeam(beam int) bool { return 0 <= beam && beam < len(t.beams) }

// leaves returns how many leaves each beam has.
func (t *Table) leaves() int64 { return t.Columns() >> leafShift }

// pairsBefore returns how many pairs lie before leaf n.
func (t *Table) pairsBefore(n int64) (count int64) {
	for i := range t.beams {
		count += int64(t.beams[i].ranks[n])
	}
	return count
}

// unpack decodes leaf n of one beam.
func (t *Table) unpack(to *[leafColumns]Pair, beam int, n int64) []Pair {
	index := &t.beams[beam]
	l := leaf(t.batches[n/batchLeaves][index.offsets[n]:])
	return l.unpack(to, n<<leafShift, index.slope)
}

// leafPairs returns the pairs of every beam in leaf n, in order of a.
func (t *Table) leafPairs(n int64) (pairs []Pair) {
	beams := make([][]Pair, len(t.beams))
	for beam := range beams {
		beams[beam] = t.unpack(new([leafColumns]Pair), beam, n)
	}
	greedy.InOrder(beams, func(p Pair) bool {
		pairs = append(pairs, p)
		return true
	})
	return pairs
}
