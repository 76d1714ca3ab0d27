package sweep

import (
	"encoding/binary"
	"fmt"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/internal/segment"
)

// A GrundyTable holds the Grundy value of each position whose heaps are all below its side. At the limits it takes 2 MB.
//
// Any number of goroutines may read a table at once, but none may while it is being extended.
type GrundyTable struct {
	rules  *rulebook.Rules
	side   int
	values []byte // two for each cell
}

// NewGrundyTable returns a table with no values yet.
func NewGrundyTable(rules *rulebook.Rules) *GrundyTable { return &GrundyTable{rules: rules} }

// Side returns the number below which the table has every heap.
func (t *GrundyTable) Side() int64 { return int64(t.side) }

// Value returns the Grundy value of some sizes, or false if the table lacks them or they are not a position.
func (t *GrundyTable) Value(p game.Position) (int64, bool) {
	if min(p.A, p.B, p.C) < 0 || p.Largest() >= t.Side() {
		return 0, false
	}
	return decodeValue(binary.LittleEndian.Uint16(t.values[2*cellFromPosition(p, t.rules.HeapCount).getIndex(t.side):]))
}

func decodeValue(stored uint16) (value int64, isPosition bool) {
	if stored == noValue {
		return 0, false
	}
	return int64(stored), true
}

// Extend builds the table until it has at least this side.
func (t *GrundyTable) Extend(side int64, progress solver.Progress) error {
	return GrundySegments(t.rules, t.Side(), side, progress, t.Append)
}

// GrundySegments is [Segments] for a [GrundyTable]. Each segment holds the whole table, with twice the side of the last.
func GrundySegments(rules *rulebook.Rules, from, side int64, progress solver.Progress, emit func([]byte) error) error {
	meter := newProgressMeter(progress)
	a := analyzeRules(rules, meter)
	return runPasses(rules.HeapCount, from, side, GrundyLimit(rules), meter, func(from, side int) {
		values := computeGrundyValues(a, getCorner(side-1, rules.HeapCount), meter)
		if meter.err != nil {
			return
		}
		data := segment.AppendHeader(make([]byte, 0, segment.HeaderSize+2*len(values)), rules.Text, int64(from), int64(side))
		for row := range len(values) / side {
			for c := (cell{row / side, row % side, 0}); c.z < side; c.z++ {
				data = binary.LittleEndian.AppendUint16(data, values[a.getSolvedCell(c).getIndex(side)])
			}
		}
		meter.setError(emit(data))
	})
}

// Append is like [Table.Append].
func (t *GrundyTable) Append(data []byte) error {
	side, body, err := segment.ReadHeader(data, t.rules.Text, t.Side())
	if err != nil {
		return err
	}
	if side > GrundyLimit(t.rules)+1 || int64(len(body)) != 2*side*side*selectByHeapCount(t.rules, 1, side) {
		return segment.ErrMalformed
	}
	t.side, t.values = int(side), slices.Clone(body)
	return nil
}

// GrundyUpTo implements [solver.FastGame].
func (g *Solver) GrundyUpTo(top game.Position, progress solver.Progress) (solver.GrundyValues, error) {
	if limit := GrundyLimit(g.rules); top.Largest() > limit {
		return nil, fmt.Errorf("%w: Grundy values are found for sizes up to %s", solver.ErrBound, spell.Grouped(limit))
	}
	meter := newProgressMeter(progress)
	a := analyzeRules(g.rules, meter)
	last := a.getSolvedCell(cellFromPosition(top, g.rules.HeapCount))
	values := computeGrundyValues(a, last, meter)
	if meter.err != nil {
		return nil, meter.err
	}
	return func(sizes game.Position) (int64, bool) {
		c := a.getSolvedCell(cellFromPosition(sizes, g.rules.HeapCount))
		if !c.dominates(cell{}) || !last.dominates(c) {
			return 0, false
		}
		return decodeValue(values[c.getIndex(last.getMax()+1)])
	}, nil
}
