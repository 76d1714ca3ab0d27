package heat

import "coldmap/render"

// A Table holds the Grundy values of a square of cells, which may grow.
type Table interface {
	// Side returns the number below which the table has every x and y.
	Side() int64
	// Value returns the value of a cell, or 0 and false if the table lacks it or it is not a position.
	Value(x, y int64) (int64, bool)
}

// A Finder is a table that finds the cells of a value without looking at them all.
type Finder interface {
	Find(value int64) []render.Cell
}

// Values is a table, together with where its marked values lie. Finding them is
// too slow for every frame, so keep one Values for as long as its table.
type Values struct {
	Table
	zeros, lit found
}

// found is the cells that had a value when the table had some side.
type found struct {
	value, side int64
	cells       []render.Cell
}

// cellsOf returns the cells that have a value.
func (v *Values) cellsOf(value int64) []render.Cell {
	f := &v.zeros
	if value != 0 {
		f = &v.lit
	}
	if f.value != value || f.side != v.Side() {
		*f = found{value, v.Side(), v.find(value)}
	}
	return f.cells
}

func (v *Values) find(value int64) (cells []render.Cell) {
	if finder, ok := v.Table.(Finder); ok {
		return finder.Find(value)
	}
	for y := range v.Side() {
		for x := range v.Side() {
			if have, ok := v.Value(x, y); ok && have == value {
				cells = append(cells, render.Cell{X: x, Y: y})
			}
		}
	}
	return cells
}

// isCommon reports whether a value has too many cells to draw a mark on each. The ground then has their dots.
func (v *Values) isCommon(value int64) bool {
	const mostMarks = 10_000
	return len(v.cellsOf(value)) > mostMarks
}
