package export

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/big"

	"coldmap/game"
	"coldmap/solver"
)

// solvingShare is about the share of the time that computing the values takes.
const solvingShare = 0.7

// A Matrix describes a CSV of Grundy values. Its first row and its first column
// hold the sizes from 0 to Largest. A cell that is not a position is empty.
//
// For a game on one heap it describes a sequence, with a row for each size that is a position.
type Matrix struct {
	Game    solver.Game
	Largest int64   // at most [solver.Facts.GrundyLimit]
	Fixed   []int64 // as for [solver.GrundySlice]
	Heap    string  // the name of the heap that is fixed, as for [solver.GrundySlice]
	Format  Format  // Only a sequence can be a [BFile]. The zero value stands for CSV.
	MaxRows int64   // the limit on the rows of a sequence; 0 for none
}

// Name returns a name for the file, as in "coldmap-three-heap-grundy-64-heap22.csv".
func (m Matrix) Name() string {
	name := fmt.Sprintf("coldmap-%s-grundy-%d", solver.VariantOf(m.Game).Slug, m.Largest)
	for _, heap := range m.Fixed {
		name += fmt.Sprint("-", cmp.Or(m.Heap, "heap"), heap)
	}
	if m.Format == BFile {
		return name + "-bfile.txt"
	}
	return name + ".csv"
}

// Write streams the matrix to w and returns its number of rows, not counting the header.
func (m Matrix) Write(w io.Writer, progress solver.Progress) (rows int64, err error) {
	switch {
	case m.Game == nil:
		return 0, errNoGame
	case solver.Heaps(m.Game) == 1:
		return m.writeSequence(w, progress)
	case m.Format == BFile:
		return 0, errors.New("only the Grundy values of a game on one heap can be a b-file")
	}
	plane, err := solver.GrundySlice(m.Game, m.Largest, m.Heap, m.Fixed, progress.Between(0, solvingShare))
	if err != nil {
		return 0, err
	}
	writing := progress.Between(solvingShare, 1)
	side := m.Largest + 1

	out := newRowWriter(w, CSV)
	out.word("")
	for x := range side {
		out.number(x)
	}
	out.endHeader()
	for y := range side {
		out.number(y)
		for x := range side {
			if value, ok := plane(x, y); ok {
				out.number(value)
			} else {
				out.word("")
			}
		}
		if !out.endRow() {
			break
		}
		if err := writing.Report(float64(y+1) / float64(side)); err != nil {
			return 0, err
		}
	}
	return out.finish()
}

// writeSequence writes the values of one heap. A b-file cannot skip an index, so it ends at the first gap.
func (m Matrix) writeSequence(w io.Writer, progress solver.Progress) (rows int64, err error) {
	const progressInterval = 1 << 16
	if m.MaxRows > 0 && m.Largest > m.MaxRows {
		return 0, tooManyRows(m.MaxRows)
	}
	if err := solver.CheckBound("the largest size", big.NewInt(m.Largest), big.NewInt(game.SizeLimit-1)); err != nil {
		return 0, err
	}
	values, err := solver.GrundyUpTo(m.Game, game.Of(m.Largest), progress.Between(0, solvingShare))
	if err != nil {
		return 0, err
	}
	out := newRowWriter(w, m.Format)
	if m.Format != BFile {
		out.header("x", "grundy")
	}
	for x, isOpen := int64(0), true; x <= m.Largest && isOpen; x++ {
		if x%progressInterval == 0 {
			if err := progress.Between(solvingShare, 1).Report(float64(x) / float64(m.Largest+1)); err != nil {
				return 0, err
			}
		}
		if value, isPosition := values(game.Of(x)); isPosition {
			out.number(x)
			out.number(value)
			isOpen = out.endRow()
		} else {
			isOpen = m.Format != BFile || out.rows == 0
		}
	}
	return out.finish()
}
