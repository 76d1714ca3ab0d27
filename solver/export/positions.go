package export

import (
	"math"
	"math/big"
	"slices"

	"coldmap/game"
	"coldmap/solver"
)

func (f File) writePositions(out *rowWriter, progress solver.Progress) error {
	bound := f.Bound.Int64()
	if f.Format == BFile {
		index := int64(1)
		return eachTerm(f.Game, bound, f.column(), progress, func(term, largest int64) bool {
			if largest == 0 { // As in the OEIS, the all-empty position is term 0.
				index = 0
			}
			out.number(index)
			out.number(term)
			index++
			return out.endRow()
		})
	}
	names := f.Game.Rules().Traits().Names()
	heapCount := len(names)
	grouper, hasGroups := f.Game.(solver.Grouper)
	if hasGroups {
		names = append(names, grouper.GroupKind())
	}
	out.header(names...)
	return solver.List(f.Game, bound, progress, func(p game.Position) bool {
		for _, size := range []int64{p.A, p.B, p.C}[:heapCount] {
			out.number(size)
		}
		if hasGroups {
			out.word(grouper.GroupOf(p))
		}
		return out.endRow()
	})
}

func (f File) column() solver.Column {
	return solver.Columns(f.Game)[slices.Index(Columns(f.Game, Positions), f.Column)]
}

// estimateRowCount returns a number that exceeds MaxRows exactly if the number of rows does. It tries the fastest method first.
func (f File) estimateRowCount(bound int64, progress solver.Progress) (rowCount int64, err error) {
	minCount, maxCount := solver.CountRange(f.Game, bound)
	if minCount > f.MaxRows || maxCount <= f.MaxRows {
		return minCount, nil
	}
	countRow := func() bool {
		rowCount++
		return rowCount <= f.MaxRows
	}
	if solver.Heaps(f.Game) == 1 { // The totals of such a game count positions of several heaps.
		err = solver.List(f.Game, bound, progress, func(game.Position) bool { return countRow() })
		return rowCount, err
	}
	total, err := solver.Sum(f.Game, big.NewInt(bound), progress)
	switch {
	case err != nil:
		return 0, err
	case !total.Count.IsInt64():
		return math.MaxInt64, nil
	case f.Format == CSV || total.Count.Int64() <= f.MaxRows: // A b-file has at most the rows of the CSV.
		return total.Count.Int64(), nil
	}
	err = eachTerm(f.Game, bound, f.column(), progress, func(_, _ int64) bool { return countRow() })
	return rowCount, err
}
