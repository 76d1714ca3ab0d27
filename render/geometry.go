package render

import "math"

// A Cell is a place in a grid. The origin is at the bottom left. Z is 0, except in a [Space].
type Cell struct{ X, Y, Z int64 }

// Mirror returns the cell on the other side of the diagonal.
func (c Cell) Mirror() Cell { return Cell{X: c.Y, Y: c.X} }

// A Point is a place on the plot, in CSS pixels from its top left.
type Point struct{ X, Y float64 }

// Plus returns the point that lies an offset away.
func (p Point) Plus(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }

// Times returns an offset that is so many times as long.
func (p Point) Times(factor float64) Point { return Point{factor * p.X, factor * p.Y} }

// towards returns the point that is a fraction of the way from p to q.
func (p Point) towards(q Point, fraction float64) Point {
	return Point{p.X + fraction*(q.X-p.X), p.Y + fraction*(q.Y-p.Y)}
}

// DistanceToLine returns how far a point is from the line between two others, which may coincide.
func (p Point) DistanceToLine(from, to Point) float64 {
	if from == to {
		return distance(p, from)
	}
	dx, dy := to.X-from.X, to.Y-from.Y
	along := ((p.X-from.X)*dx + (p.Y-from.Y)*dy) / (dx*dx + dy*dy)
	return distance(p, from.towards(to, clamp(along, 0, 1)))
}

func between(p, q Point) Point    { return p.towards(q, 0.5) }
func distance(p, q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// A Size is in CSS pixels.
type Size struct{ W, H float64 }

// Rect returns the rectangle of this size whose top left is the origin.
func (s Size) Rect() Rect { return Rect{Max: Point{s.W, s.H}} }

// A Rect has its top left at Min.
type Rect struct{ Min, Max Point }

// around returns the square with this middle and half-width.
func around(at Point, half float64) Rect { return Rect{at, at}.Grown(half) }

// Grown returns the rectangle with each side moved outward.
func (r Rect) Grown(by float64) Rect {
	return Rect{r.Min.Plus(Point{-by, -by}), r.Max.Plus(Point{by, by})}
}

// Contains reports whether a point is inside the rectangle or on its edge.
func (r Rect) Contains(p Point) bool { return r.Overlaps(Rect{p, p}) }

// Overlaps reports whether two rectangles share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Distance returns the length of the gap between two rectangles.
func (r Rect) Distance(s Rect) float64 {
	return math.Hypot(max(r.Min.X-s.Max.X, s.Min.X-r.Max.X, 0), max(r.Min.Y-s.Max.Y, s.Min.Y-r.Max.Y, 0))
}

// A Region is the cells from Lo to Hi, both included.
type Region struct{ Lo, Hi Cell }

// Mirror returns the region on the other side of the diagonal.
func (r Region) Mirror() Region { return Region{r.Lo.Mirror(), r.Hi.Mirror()} }

// Contains reports whether a cell is in the region.
func (r Region) Contains(c Cell) bool {
	return r.Lo.X <= c.X && c.X <= r.Hi.X && r.Lo.Y <= c.Y && c.Y <= r.Hi.Y
}

// Distance returns how many cells apart two regions are. It is 0 exactly when they share a cell, at any depth.
func (r Region) Distance(s Region) float64 {
	dx := float64(max(r.Lo.X-s.Hi.X, s.Lo.X-r.Hi.X, 0))
	dy := float64(max(r.Lo.Y-s.Hi.Y, s.Lo.Y-r.Hi.Y, 0))
	return math.Sqrt(dx*dx + dy*dy)
}

func clamp[T int | int64 | float64](x, lo, hi T) T { return min(max(x, lo), hi) }
