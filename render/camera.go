// Package render turns a [Picture] of a game into a [Scene]: the camera, the
// ground that is painted in tiles, the marks on it, and the axes and notes that
// a [Pen] draws over it.
//
// It knows no game: their pictures are in subpackages, such as heaps and piles.
// It is plain Go, and only the subpackage screen knows Ebiten.
package render

import (
	"math"
	"strconv"
)

// A Coord is a place on an axis: Frac of a cell from the middle of Cell.
// A float64 alone could not tell neighbouring cells apart beyond 2^53.
type Coord struct {
	Cell int64
	Frac float64 // from −0.5 to 0.5
}

// The ends of an axis. They are past every cell of a game, and less than 2^63 apart.
const (
	leastCell    = -1 << 60
	greatestCell = 3 << 61
)

// CoordOf returns the place that is x cells from the middle of cell 0.
func CoordOf(x float64) Coord { return Coord{}.Add(x) }

// Add returns the place so many cells further on.
func (c Coord) Add(cells float64) Coord {
	sum := c.Frac + cells
	whole := math.Floor(sum + 0.5)
	switch to := float64(c.Cell) + whole; {
	case to > greatestCell:
		return Coord{Cell: greatestCell}
	case to < leastCell:
		return Coord{Cell: leastCell}
	}
	return Coord{c.Cell + int64(whole), sum - whole}
}

// Float returns the place as nearly as a float64 can.
func (c Coord) Float() float64 { return float64(c.Cell) + c.Frac }

// cellsTo returns how far on the middle of a cell lies.
func (c Coord) cellsTo(cell int64) float64 { return float64(cell-c.Cell) - c.Frac }

// A Camera looks at a place, and sees Span cells across the plot's width.
type Camera struct {
	X, Y, Z Coord // Z is 0, except in a [Space].
	Span    float64
}

// MinSpan is the closest that a camera gets.
const MinSpan = 2

// MaxSpan returns the furthest that a camera gets in a world of so many cells a side.
func MaxSpan(world int64) float64 { return roundSpan(4 * float64(world)) }

// Within keeps the camera over a world of so many cells a side. It also rounds
// it, by far less than a pixel, to numbers that a link can hold exactly.
func (c Camera) Within(world int64) Camera {
	span := roundSpan(clamp(c.Span, MinSpan, MaxSpan(world)))
	confine := func(at Coord) Coord {
		if at.Cell < 0 || at.Cell >= world || span > 1e5 {
			return Coord{Cell: clamp(at.Cell, 0, world-1)}
		}
		return Coord{at.Cell, math.Round(at.Frac*1e4) / 1e4}
	}
	return Camera{X: confine(c.X), Y: confine(c.Y), Z: confine(c.Z), Span: span}
}

// roundSpan keeps seven digits.
func roundSpan(span float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(span, 'e', 6, 64), 64) // A formatted number always parses.
	return rounded
}
