// This file says where the points are shown, and finds them for the pointer and the keys.

package chart

import (
	"math"
	"slices"

	"coldmap/render"
	"coldmap/render/points"
)

// A measure turns a point of one series into what is plotted.
type measure struct {
	residual bool
	slope    float64
}

func (c Chart) measureOf(s Series) measure { return measure{c.Residual, s.Slope.Value} }

func (m measure) of(x, y float64) float64 {
	if m.residual {
		return y - m.slope*x
	}
	return y / x
}

// firstColumn returns the first column that has values: at x = 0 there is no ratio.
func (m measure) firstColumn() int64 {
	if m.residual {
		return 0
	}
	return 1
}

// bounds returns the least and the greatest value that a cluster can hold. They are at its corners.
func (m measure) bounds(c points.Cluster) (lo, hi float64) {
	x0, x1 := float64(max(c.X0, m.firstColumn())), float64(max(c.X1, m.firstColumn()))
	lo = min(m.of(x0, c.Slope*x0+c.Lo), m.of(x1, c.Slope*x1+c.Lo))
	hi = max(m.of(x0, c.Slope*x0+c.Hi), m.of(x1, c.Slope*x1+c.Hi))
	return lo, hi
}

// columns returns the first and the last column in view that has values.
func (c Chart) columns(v render.Viewport) (first, last int64) {
	first, last = v.Columns()
	return max(first, measure{residual: c.Residual}.firstColumn()), last
}

// Ranged implements [render.Chart].
func (c Chart) Ranged(v render.Viewport) render.Viewport {
	least, most := c.extremes(v)
	if least > most {
		least, most = 1, 3
	}
	room := 0.04 * (most - least)
	if most-least < 1e-12 {
		room = 0.5
	}
	// Round ends keep the axis still while the data move a little.
	step := render.RoundStep((most - least + 2*room) / 12)
	v.Lo = math.Floor((least-room)/step) * step
	v.Hi = math.Ceil((most+room)/step) * step
	return v
}

// extremes returns bounds on the values in view, which are a little wide at most.
func (c Chart) extremes(v render.Viewport) (least, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	first, last := c.columns(v)
	inView := points.InColumns(first, last)
	for _, s := range c.shown() {
		m := c.measureOf(s)
		enter := func(cluster points.Cluster) bool {
			lo, hi := m.bounds(cluster)
			if !inView(cluster) || least <= lo && hi <= most {
				return false
			}
			// The bounds are close if the cluster is narrow, beside both the view and its distance from the origin.
			const narrow = 256
			if cluster.Count == 0 || cluster.X0 < first || cluster.X1 > last || narrow*(cluster.X1-cluster.X0) > min(cluster.X0, last-first) {
				return true
			}
			least, most = min(least, lo), max(most, hi)
			return false
		}
		s.Points.Walk(enter, func(cells []render.Cell) {
			for _, cell := range cells {
				value := m.of(float64(cell.X), float64(cell.Y))
				if first <= cell.X && cell.X <= last && (value < least || value > most) {
					least, most = min(least, value), max(most, value)
				}
			}
		})
	}
	return least, most
}

// Point implements [render.Raster]. A cell with x = 0 has no ratio, and so it is never in view.
func (c Chart) Point(v render.Viewport, cell render.Cell) render.Point {
	series := 0
	if c.SeriesOf != nil {
		series = c.SeriesOf(cell)
	}
	value := c.measureOf(c.Series[series]).of(float64(cell.X), float64(cell.Y))
	return render.Point{X: v.Column(cell.X), Y: v.Height(value)}
}

// distanceTo returns a function that says how near to a rectangle the points of a series' cluster can be, in pixels.
func (c Chart) distanceTo(v render.Viewport, s Series, r render.Rect) func(points.Cluster) float64 {
	column := v.ColumnFunc()
	m := c.measureOf(s)
	return func(cluster points.Cluster) float64 {
		if cluster.X1 < m.firstColumn() {
			return math.Inf(1)
		}
		lo, hi := m.bounds(cluster)
		return r.Distance(render.Rect{
			Min: render.Point{X: column(cluster.X0), Y: v.Height(hi)},
			Max: render.Point{X: column(cluster.X1), Y: v.Height(lo)},
		})
	}
}

// CellAt implements [render.Raster]. It returns the nearest point, if one is within a finger's width.
func (c Chart) CellAt(v render.Viewport, at render.Point) (render.Cell, bool) {
	search := points.Search{Away: 24, Slack: 0.5}
	for _, s := range c.shown() {
		search.Through(s.Points, c.distanceTo(v, s, render.Rect{Min: at, Max: at}))
	}
	return search.Best, search.Found
}

// nearestIn returns a point in the columns from first to last that is nearest to column x.
func (c Chart) nearestIn(first, last, x int64) (render.Cell, bool) {
	inColumns := points.InColumns(max(first, measure{residual: c.Residual}.firstColumn()), last)
	search := points.Search{Away: 8 * float64(c.World)}
	for _, s := range c.shown() {
		search.Through(s.Points, func(cluster points.Cluster) float64 {
			if !inColumns(cluster) {
				return math.Inf(1)
			}
			return float64(max(cluster.X0-x, x-cluster.X1, 0))
		})
	}
	return search.Best, search.Found
}

// nextInColumn returns the next point in a cell's column: upward if way is 1, and downward if it is −1.
func (c Chart) nextInColumn(from render.Cell, way int64) (best render.Cell, found bool) {
	inColumn := points.InColumns(max(from.X, measure{residual: c.Residual}.firstColumn()), from.X)
	for _, s := range c.shown() {
		points.Each(s.Points, inColumn, func(cell render.Cell) bool {
			if way*cell.Y > way*from.Y && (!found || way*cell.Y < way*best.Y) {
				best, found = cell, true
			}
			return true
		})
	}
	return best, found
}

// Next implements [render.Chart].
func (c Chart) Next(from render.Cell) (render.Cell, bool) {
	if cell, found := c.nextInColumn(from, 1); found {
		return cell, true
	}
	cell, found := c.nearestIn(from.X+1, math.MaxInt64, from.X)
	cell, _ = c.nextInColumn(render.Cell{X: cell.X, Y: -1}, 1)
	return cell, found
}

// Previous implements [render.Chart].
func (c Chart) Previous(from render.Cell) (render.Cell, bool) {
	if cell, found := c.nextInColumn(from, -1); found {
		return cell, true
	}
	cell, found := c.nearestIn(0, from.X-1, from.X)
	cell, _ = c.nextInColumn(render.Cell{X: cell.X, Y: math.MaxInt64}, -1)
	return cell, found
}

// isInView reports whether a series has a point in view.
func (c Chart) isInView(v render.Viewport, s Series) bool {
	first, _ := c.columns(v)
	seen := v.Seen()
	_, found := points.First(s.Points, points.InColumns(max(first, seen.Lo.X), seen.Hi.X))
	return found
}

// Nearest implements [render.Picture]. It chooses among the points that are built.
func (c Chart) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	switch {
	case slices.ContainsFunc(c.shown(), func(s Series) bool { return c.isInView(v, s) }):
		return render.Cell{}, render.InView
	case c.Need(v) > c.Built:
		return render.Cell{}, render.Unknown
	}
	cell, found := c.nearestIn(0, math.MaxInt64, v.X.Cell)
	if !found {
		return cell, render.Nowhere
	}
	return cell, render.Elsewhere
}
