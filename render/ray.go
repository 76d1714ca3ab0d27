package render

import "coldmap/game"

// A Ray is the cells From + k·Step, for k from 0 to N.
type Ray struct {
	From, Step Cell
	N          int64
	Colour     Colour // 0 for a faint line
}

// At returns the cell that is k steps along the ray.
func (r Ray) At(k int64) Cell { return Cell{X: r.From.X + k*r.Step.X, Y: r.From.Y + k*r.Step.Y} }

// clip returns the first and the last step that is in view or nearly so. There
// is none if first > last. It works in whole cells, so it is exact at any depth.
func (r Ray) clip(v Viewport) (first, last int64) {
	lo, hi := v.Cells()
	firstX, lastX := stepsWithin(r.From.X, r.Step.X, r.N, lo.X, hi.X)
	firstY, lastY := stepsWithin(r.From.Y, r.Step.Y, r.N, lo.Y, hi.Y)
	return max(firstX, firstY), min(lastX, lastY)
}

// stepsWithin is clip for one axis, on which the view goes from lo to hi.
func stepsWithin(start, step, n, lo, hi int64) (first, last int64) {
	if step != 0 {
		toLo := (lo - start) / step
		toHi := (hi - start) / step
		return max(min(toLo, toHi)-2, 0), min(max(toLo, toHi)+2, n)
	}
	if start < lo-1 || start > hi+1 {
		return 0, -1
	}
	return 0, n
}

// Ray adds the part of a ray that is in view, moved right and up by so many cells.
func (p *Path) Ray(v Viewport, r Ray, right, up float64) {
	first, last := r.clip(v)
	if first <= last {
		shift := Point{right * v.Scale(), -up * v.Scale()}
		p.Line(v.Point(r.At(first)).Plus(shift), v.Point(r.At(last)).Plus(shift))
	}
}

// A Move leads from one cell to another.
type Move struct{ From, To Cell }

// ends returns the ends of a move's line, cut short if they are far out of view. They coincide if none of it shows.
func (m Move) ends(v Viewport) (from, to Point) {
	if v.Space != nil {
		return shortened(v.Point(m.From), v.Point(m.To))
	}
	dx, dy := m.To.X-m.From.X, m.To.Y-m.From.Y
	n := max(game.GCD(max(dx, -dx), max(dy, -dy)), 1)
	ray := Ray{From: m.From, Step: Cell{X: dx / n, Y: dy / n}, N: n}
	first, last := ray.clip(v)
	if first > last {
		return Point{}, Point{}
	}
	return v.Point(ray.At(first)), v.Point(ray.At(last))
}

// shortened cuts a line to a length that a pen can draw, and keeps the end that is nearer to the plot.
func shortened(p, q Point) (Point, Point) {
	const longest = 1e5
	switch toP, toQ := distance(Point{}, p), distance(Point{}, q); {
	case min(toP, toQ) > longest:
		return Point{}, Point{}
	case toP < toQ:
		return p, p.towards(q, min(1, 2*longest/distance(p, q)))
	}
	return q.towards(p, min(1, 2*longest/distance(p, q))), q
}
