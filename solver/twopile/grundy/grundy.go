// Package grundy finds the Grundy values of a two-pile game with any moves.
//
// The Grundy value of a position is the least natural number that is not the
// value of a position one move away. It is 0 exactly at the P-positions. No
// formula is known, so a [Table] holds the values of all piles below some side.
package grundy

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/internal/segment"
)

// The limits of a table.
const (
	MaxPile = 4096
	MaxSide = MaxPile + 1
)

const (
	valueBytes   = 2
	segmentBytes = 1 << 20 // A segment ends with the first row that passes this size.
)

// A Table holds the value of each position whose piles are both below its side.
// At MaxSide it takes 17 MB.
//
// The zero value is an empty table for Nim. Any number of goroutines may read a
// table at once, but none may while it is being extended.
type Table struct {
	rules game.TwoPile
	rows  [][]byte // row b holds the values of (0, b) to (b, b)
}

// New returns a table with no values yet.
func New(rules game.TwoPile) *Table { return &Table{rules: rules} }

// Rules returns the table's game.
func (t *Table) Rules() game.TwoPile { return t.rules }

// Side returns the number below which the table has every pile.
func (t *Table) Side() int64 { return int64(len(t.rows)) }

// Value returns the Grundy value of the piles x and y, in either order, if the table has it.
func (t *Table) Value(x, y int64) (int64, bool) {
	a, b := min(x, y), max(x, y)
	if a < 0 || b >= t.Side() {
		return 0, false
	}
	return int64(binary.LittleEndian.Uint16(t.rows[b][valueBytes*a:])), true
}

// Extend builds the table until it has at least this side.
func (t *Table) Extend(side int64, progress solver.Progress) error {
	return Segments(t.rules, t.Side(), side, progress, t.Append)
}

// Segments emits what a table that has [Table.Side] = from must [Table.Append]
// to have this side. As with an [io.Writer], emit must not keep the bytes, and an
// error from it ends the work.
//
// The work starts afresh whatever from is, and grows about as the square of the
// side. So a table that grows in steps should double its side each time.
func Segments(rules game.TwoPile, from, side int64, progress solver.Progress, emit func([]byte) error) error {
	if err := solver.CheckBound("the side", big.NewInt(side), big.NewInt(MaxSide)); err != nil {
		return err
	}
	switch {
	case from < 0:
		return fmt.Errorf("no table has the side %d", from)
	case emit == nil:
		return errors.New("there is nowhere to emit the segments")
	case from >= side:
		return nil
	}
	columns, err := build(rules, int(side), progress)
	if err != nil {
		return err
	}

	var rows, data []byte
	first := from
	for b := from; b < side; b++ {
		for a := range b + 1 {
			rows = binary.LittleEndian.AppendUint16(rows, columns[a].values[b-a])
		}
		if len(rows) < segmentBytes && b+1 < side {
			continue
		}
		data = append(segment.AppendHeader(data[:0], rules.String(), first, b+1), rows...)
		if err := emit(data); err != nil {
			return err
		}
		rows = rows[:0]
		first = b + 1
	}
	return nil
}

// Append adds a copy of the next of the game's [Segments]. It refuses any other
// segment with an error that wraps [solver.ErrSegment], and then the table is unchanged.
func (t *Table) Append(data []byte) error {
	end, rows, err := segment.ReadHeader(data, t.rules.String(), t.Side())
	if err != nil {
		return err
	}
	if end > MaxSide || int64(len(rows)) != valueBytes*(cells(end)-cells(t.Side())) {
		return segment.ErrMalformed
	}
	rows = slices.Clone(rows)
	for t.Side() < end {
		size := valueBytes * (t.Side() + 1)
		t.rows = append(t.rows, rows[:size])
		rows = rows[size:]
	}
	return nil
}

// cells returns the number of positions whose piles are below the side.
func cells(side int64) int64 { return side * (side + 1) / 2 }
