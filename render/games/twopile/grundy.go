package twopile

import (
	"slices"

	"coldmap/render"
	"coldmap/render/heat"
	"coldmap/solver/twopile/grundy"
)

// Grundy returns the heat map of a table, which may grow afterwards. It has no style yet.
func Grundy(table *grundy.Table) heat.Map {
	return heat.Map{
		Values:  &heat.Values{Table: &valueFinder{Table: table, searches: map[bool]*rowSearch{}}},
		Subject: "piles grundy " + table.Rules().String(),
		Limit:   grundy.MaxSide,
		World:   World,
		Names:   pileAxes,
		Lit:     heat.Unlit,
	}
}

// A valueFinder finds the cells of a value as its table grows.
type valueFinder struct {
	*grundy.Table
	searches map[bool]*rowSearch // the last one for 0, and the last for any other value
}

var _ heat.Finder = (*valueFinder)(nil)

// A rowSearch finds the cells of one value, row by row. No two of them share a
// pile, since they would be one move apart. So it looks only in the columns that have none yet.
type rowSearch struct {
	value int64
	rows  int64 // how many have been searched
	open  []int64
	cells []render.Cell
}

// Find implements [heat.Finder].
func (f *valueFinder) Find(value int64) []render.Cell {
	s := f.searches[value == 0]
	if s == nil || s.value != value {
		s = &rowSearch{value: value}
		f.searches[value == 0] = s
	}
	for ; s.rows < f.Side(); s.rows++ {
		y := s.rows
		s.open = append(s.open, y)
		i := slices.IndexFunc(s.open, func(x int64) bool {
			have, _ := f.Value(x, y)
			return have == value
		})
		if i < 0 {
			continue
		}
		cell := render.Cell{X: s.open[i], Y: y}
		s.cells = append(s.cells, cell)
		s.open = slices.Delete(s.open, i, i+1)
		if cell.X != y { // Column y has the mirror image.
			s.cells = append(s.cells, cell.Mirror())
			s.open = s.open[:len(s.open)-1]
		}
	}
	return s.cells
}
