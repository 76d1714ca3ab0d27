package own

import (
	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/render/chart"
	picture "coldmap/render/games/own"
	"coldmap/render/points"
	"coldmap/solver/own/losingset"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/state"
)

func (b *BackEnd) newCharts() *backend.Charts {
	return &backend.Charts{
		X:        "x",
		Y:        "y",
		Title:    typedrules.PrefixTitle(b.rules, "every dot is a counted position (x, y)"),
		Ratios:   ", the second heap over the first. Positions with x = 0 have none.",
		SeriesOf: func(game.Position) int { return 0 },
		Slopes: func(state.State) backend.Slopes {
			return b.slopes.Get(b.chartPoints.Side(), b.fitSlope)
		},
		Picture: b.completeChart,
	}
}

func (b *BackEnd) fitSlope() backend.Slopes {
	slope := b.chartPoints.Slope()
	return backend.Slopes{
		Values: []chart.Slope{chart.NewFittedSlope(slope, points.SlopeError(b.chartPoints, slope))},
		Source: "fitted to the counted positions with heaps up to " + spell.Grouped(max(b.chartPoints.Side()-1, 0)),
	}
}

// chartSide returns the side of the square that the charts of s cover. They list their points, so they have the table's limit.
func (b *BackEnd) chartSide(s state.State) int64 { return s.Bound.Clamp(b.table.MaxExtent()-1) + 1 }

func (b *BackEnd) completeChart(s state.State, c chart.Chart, slopes []chart.Slope) render.Picture {
	series := chart.Series{Points: b.chartPoints, Layer: render.Layer{Label: "losing and counted", Short: "counted", Colour: c.Theme.Ink, Shape: render.Dot}}
	if c.Residual {
		series.Slope = slopes[0]
	}
	c.Series = []chart.Series{series}
	c.Names = render.Axes{X: picture.HeapNames[0], Y: c.ValueAxis("x", "y", "heaps")}
	c.Noun = "positions"
	c.World = picture.WorldSide(b.table.MaxExtent())
	c.IsSquare = true
	c.Limit = b.chartSide(s)
	c.PastLimit = "a heap past N"
	if s.Bound.Clamp(c.Limit) == c.Limit {
		c.PastLimit = "past " + spell.Grouped(c.Limit-1) + ", the charts’ limit"
	}
	c.Built = min(b.chartPoints.Side(), c.Limit)
	c.Data = render.Version{Subject: "own chart\n" + b.rules.Text, Look: s.Bound.Text, Data: b.chartPoints.Side()}
	return c
}

// isCharted reports whether the charts of s have a dot for p.
func (b *BackEnd) isCharted(s state.State, p game.Position) bool {
	return b.charts != nil && p.Largest() < b.chartSide(s) && b.set.IsLosing(p) && b.rules.Counts(p)
}

// targetChartSide returns the side that chartPoints should have for r, as far as the table allows, and whether it has another.
// The Position tab needs the points too, for the slope of a residual.
func (b *BackEnd) targetChartSide(r backend.DataRequest) (side int64, isPending bool) {
	s := r.State
	if !backend.IsChart(s) && (s.At == nil || !b.isCharted(s, *s.At)) {
		return 0, false
	}
	side = min(b.chartSide(s), b.table.Extent())
	return side, side != b.chartPoints.Side()
}

// stepChartSide moves the side of chartPoints one step towards target.
func (b *BackEnd) stepChartSide(target int64, meter rulebook.Meter) error {
	if target < b.chartPoints.Side() {
		b.chartPoints.SetSide(0)
	}
	side := min(b.chartPoints.Side()+losingset.BlockSide, target)
	if slice := b.table.Slice(losingset.NewPlane(2, 0, 0)); slice.CanExtendCounted(side) {
		return slice.ExtendCounted(meter)
	}
	b.chartPoints.SetSide(min(side, b.table.CountedIndex().Extent()))
	return nil
}
