package render

import (
	"math"
	"slices"

	"coldmap/game"
)

// Notes point things out in a picture.
type Notes struct {
	Rays    []Ray  // faint lines of moves
	Targets bool   // Each cell of the rays is marked, as a move that can be made.
	Moves   []Move // bold lines, each with a ring at its end
	Chosen  []Cell // in a bold square
	Ringed  []Cell
	Crossed []Cell // with a thin cross
	Wrong   []Cell // with a bold cross
	Missing []Cell // with a diamond
	// Entering says that the cells of Missing are only those that enter a sum after its last correct bound.
	Entering       bool
	Counterexample []Cell // of a refuted guess, with a bold ring
	Box            *Rect  // being dragged out
}

// Equal reports whether two sets of notes are the same.
func (n Notes) Equal(m Notes) bool {
	sameBox := n.Box == m.Box || n.Box != nil && m.Box != nil && *n.Box == *m.Box
	return sameBox && n.Targets == m.Targets && slices.Equal(n.Rays, m.Rays) && slices.Equal(n.Moves, m.Moves) &&
		slices.Equal(n.Chosen, m.Chosen) && slices.Equal(n.Ringed, m.Ringed) && slices.Equal(n.Crossed, m.Crossed) &&
		slices.Equal(n.Wrong, m.Wrong) && slices.Equal(n.Missing, m.Missing) && n.Entering == m.Entering &&
		slices.Equal(n.Counterexample, m.Counterexample)
}

// cellSize returns the pixels that a note on a cell has to go around.
func (s Scene) cellSize() float64 {
	switch v := s.View; {
	case v.Chart:
		return 0
	case v.Space != nil:
		return 2 * v.Space.CellRadius(v)
	}
	return s.View.Scale()
}

func (s Scene) ringRadius() float64 { return max(0.5*s.cellSize()+2.5, 7) }

// pointsInView returns where those cells are shown whose notes can be seen.
func (s Scene) pointsInView(cells []Cell) (points []Point) {
	plot := s.View.Rect().Grown(s.cellSize() / 2)
	lo, hi := s.View.Cells()
	for _, c := range cells {
		if s.View.isGrid() && (c.X < lo.X || c.X > hi.X) || s.View.Space != nil && !s.View.Shows(c) {
			continue
		}
		at := s.Point(c)
		if plot.Contains(at) {
			points = append(points, at)
		}
	}
	return points
}

// ringed returns the cells that have rings.
func (n Notes) ringed() []Cell {
	cells := slices.Clone(n.Ringed)
	for _, move := range n.Moves {
		cells = append(cells, move.To)
	}
	return cells
}

// shapes returns a path with a shape at each of the cells in view. Where they
// are too close for their shapes to be made out, it leaves some out.
func (s Scene) shapes(cells []Cell, half float64, add func(p *Path, at Point, half float64)) (path Path) {
	points := s.pointsInView(cells)
	if len(points) == 0 {
		return nil
	}
	// The plot is cut into squares that take one shape each. They move with the picture, or the shapes would flicker.
	square := 2*half + 3
	crowded := s.cellSize() < 2*half
	corner := s.Point(cells[0])
	corner = Point{math.Mod(corner.X, square), math.Mod(corner.Y, square)}
	taken := map[[2]int32]bool{}
	for _, at := range points {
		key := [2]int32{int32(math.Round((at.X - corner.X) / square)), int32(math.Round((at.Y - corner.Y) / square))}
		if !crowded || !taken[key] {
			add(&path, at, half)
		}
		taken[key] = true
	}
	return path
}

func (s Scene) drawNotes(pen Pen) {
	theme := s.Theme
	cell := s.cellSize()
	// A rim of paper sets a bold note off from whatever lies under it.
	bold := func(path Path, colour Colour, width float64) {
		pen.Stroke(path, Line{Colour: theme.Paper, Width: width + 2})
		pen.Stroke(path, Line{Colour: colour, Width: width})
	}
	var moves Path
	for _, line := range s.moveLines() {
		moves.Line(line.from, line.to)
	}
	bold(moves, theme.Accent, 2.25)
	pen.Stroke(s.shapes(s.Crossed, max(cell/4, 2), (*Path).cross), Line{Colour: theme.Faint, Width: 1.25})
	bold(s.shapes(s.Missing, max(cell/2, 5.5), (*Path).diamond), theme.Missing, 1.75)
	bold(s.shapes(s.Wrong, max(cell/3, 4), (*Path).cross), theme.Wrong, 2.5)
	bold(s.shapes(s.Counterexample, math.Sqrt2*s.chosenHalf()+3, (*Path).Circle), theme.Wrong, 2.5) // The ring clears the square of a chosen cell.

	var rings, chosen Path
	for _, at := range s.pointsInView(s.ringed()) {
		rings.Circle(at, s.ringRadius())
	}
	for _, at := range s.pointsInView(s.Chosen) {
		chosen.Box(around(at, s.chosenHalf()))
	}
	bold(rings, theme.Accent, 2)
	if s.View.Space != nil { // The dot in a ring may be hidden, or outside the box.
		pen.Fill(s.shapes(s.ringed(), 3, (*Path).Circle), theme.Accent)
	}
	bold(chosen, theme.Accent, 2.5)
	if s.Box != nil {
		pen.Stroke(boxPath(*s.Box), Line{Colour: theme.Accent, Width: 1.5, Dashed: true})
	}
}

func (s Scene) chosenHalf() float64 { return max(s.cellSize()/2+1, 6) }

type segment struct{ from, to Point }

// moveLines returns the bold lines. They stop short of the notes at their ends, so as to hide no dot.
func (s Scene) moveLines() (lines []segment) {
	if s.View.Chart {
		return nil
	}
	for _, move := range s.Moves {
		from, to := move.ends(s.View)
		length := distance(from, to)
		if length > s.chosenHalf()+s.ringRadius() {
			lines = append(lines, segment{from.towards(to, s.chosenHalf()/length), to.towards(from, s.ringRadius()/length)})
		}
	}
	return lines
}

// minTargetCell is the least size of a cell, in pixels, at which a ray's cells are marked one by one.
const minTargetCell = 7

func (s Scene) drawRays(pen Pen) {
	v := s.View
	if v.Chart {
		return
	}
	for _, ray := range s.Rays {
		var path Path
		line := Line{Colour: s.Theme.Ink, Width: 1, Fade: 0.62}
		if ray.Colour != 0 {
			line = Line{Colour: ray.Colour, Width: 1.5}
		}
		if s.Targets {
			line = Line{Colour: s.Theme.Accent, Width: 1.25, Fade: 0.25}
		}
		// A line would pass through cells that the ray steps over, such as (5, 7) from (4, 6) by (2, 2).
		skips := game.GCD(max(ray.Step.X, -ray.Step.X), max(ray.Step.Y, -ray.Step.Y)) > 1
		if (s.Targets || skips) && v.Scale() >= minTargetCell {
			first, last := ray.clip(v)
			for k := first; k <= last; k++ {
				path.Box(around(v.Point(ray.At(k)), 0.4*v.Scale()))
			}
		} else {
			line.Dashed = skips
			path.Ray(v, ray, 0, 0)
		}
		pen.Stroke(path, line)
	}
}
