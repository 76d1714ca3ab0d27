package twopile

import (
	"coldmap/game"
	"coldmap/render"
	"coldmap/render/chart"
	"coldmap/solver/twopile"
)

// A Chart plots the pairs against their a, with a series for each beam. It adds what depends on a + b to a [chart.Chart].
type Chart struct {
	chart.Chart
	pairs Pairs
}

var (
	_ render.Picture  = Chart{}
	_ render.Chart    = Chart{}
	_ render.Partial  = Chart{}
	_ render.Outlined = Chart{}
	_ render.Tagged   = Chart{}
)

// Chart fills in a chart with the pairs. It must already have its settings and its cache.
// A chart of residuals also needs each beam's slope.
func (p Pairs) Chart(c chart.Chart, slopes []chart.Slope) Chart {
	c.Data = p.version("chart")
	c.Data.Data = 0 // A column that is built has all its pairs.
	c.World = World
	c.Noun = "pairs"
	c.Names = render.Axes{X: render.AxisName{Words: "a, the smaller pile", Brief: "a"}, Y: c.ValueAxis("a", "b", "piles")}

	c.Built = p.Table.Columns()
	c.Limit = max(p.columnsFor(p.Table.Limit()), c.Built+1)
	if p.Table.Reach() == p.Table.Limit() {
		last, _ := p.Table.Previous(c.Built) // A full table has a last pair.
		c.Built, c.Limit = last.A+1, last.A+1
	}

	beams := p.beams()
	c.SeriesOf = func(cell render.Cell) int { return beams.Of(twopile.Pair{A: cell.X, B: cell.Y}) }
	for beam, layer := range p.beamLayers() {
		series := chart.Series{Points: p.set(beam, p.Table.Limit()), Layer: layer, Tag: p.beamTag(beam)}
		if c.Residual {
			series.Slope = slopes[beam]
		}
		c.Series = append(c.Series, series)
	}
	return Chart{c, p}
}

// perColumn is about how far the table's reach grows with each column, and no less.
func (p Pairs) perColumn() float64 {
	if p.Table.Rules() == game.Standard() {
		return 1.001 + twopile.LowerSlope
	}
	return 2
}

// columnsFor returns about how many columns hold the pairs that a bound covers.
func (p Pairs) columnsFor(bound int64) int64 { return int64(float64(bound)/p.perColumn()) + 1 }

// Corner implements [render.Picture].
func (c Chart) Corner(bound int64) (top render.Cell, whole bool) {
	limit := c.pairs.Table.Limit()
	return render.Cell{X: c.pairs.columnsFor(min(bound, limit))}, bound <= limit
}

// Need implements [render.Partial]. It returns a reach for the table.
func (c Chart) Need(v render.Viewport) int64 {
	table := c.pairs.Table
	first, last := v.Columns()
	if last < table.Columns() {
		return 0
	}
	reachFor := func(column int64) int64 { return int64(float64(column) * c.pairs.perColumn()) }
	return render.NeedWithin(reachFor(first), max(reachFor(last+2), table.Reach()+1), table.Limit())
}

// Outline implements [render.Outlined]: the curve a + b = bound, which for residuals differs by slope.
func (c Chart) Outline(v render.Viewport) (path render.Path) {
	drawn := map[float64]bool{}
	for _, beam := range c.pairs.shownBeams() {
		slope := c.Series[beam].Slope.Value
		curve := c.boundCurve(v, slope)
		left, right := curve[len(curve)-1].X, curve[0].X
		if !drawn[slope] && left < v.W && right > max(v.Column(0)+3, 0) {
			path.Line(curve...)
		}
		drawn[slope] = true
	}
	return path
}

// boundCurve returns points with a + b = bound, from the bottom of the view to its top.
func (c Chart) boundCurve(v render.Viewport, slope float64) (curve []render.Point) {
	const steps = 32
	bound := float64(c.pairs.Bound)
	for i := range steps + 1 {
		value := v.Lo + (v.Hi-v.Lo)*float64(i)/steps
		a := bound / (1 + max(value, 0))
		if c.Residual {
			a = (bound - value) / (1 + slope)
		}
		// The place lies between the middles of two columns.
		at := render.CoordOf(a - 0.5)
		left, right := v.Column(at.Cell), v.Column(at.Cell+1)
		curve = append(curve, v.Near(render.Point{X: left + (at.Frac+0.5)*(right-left), Y: v.Height(value)}))
	}
	return curve
}
