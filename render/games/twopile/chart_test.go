package twopile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/chart"
	"coldmap/render/internal/probe"
	"coldmap/render/points"
	"coldmap/solver/twopile"
)

// chartOf returns a chart of ratios, or with slopes one of residuals.
func chartOf(p Pairs, log bool, slopes ...float64) Chart {
	var exactSlopes []chart.Slope
	for _, value := range slopes {
		exactSlopes = append(exactSlopes, chart.Slope{Value: value})
	}
	return p.Chart(chart.Chart{Style: p.Style, Residual: slopes != nil, Log: log, Cache: new(chart.Cache)}, exactSlopes)
}

var standardSlopes = []float64{twopile.LowerSlope, twopile.UpperSlope}

func TestFarOutOnlyThePairsAreInked(t *testing.T) {
	size := render.Size{W: 400, H: 300}
	strands := pairsOf(t, 700_000, game.Vector{P: 1, Q: 1}, game.Vector{P: 6, Q: 10})
	ratios := chartOf(strands, false)
	v := render.ViewOf(ratios, render.Camera{X: render.Coord{Cell: 300_500}, Span: 40_000}, size)
	probe.RequireTrueInk(t, ratios, v, listed(strands, All), 1.5)

	pairs := standard(t, 3_000_000)
	cells := listed(pairs, All)
	for _, c := range []Chart{chartOf(pairs, false), chartOf(pairs, false, standardSlopes...), chartOf(pairs, false, 1.5, 1.5)} {
		frames := probe.RequireTrueInk(t, c, probe.Fitted(c, 3_000_000, size).View, cells, 1.6)
		assert.Equal(t, c.Residual && c.Series[0].Slope.Value != 1.5, frames > 1, "clusters that are smaller than a pixel save unpacking")
	}
	c := chartOf(pairs, true, standardSlopes...)
	probe.RequireTrueInk(t, c, probe.Fitted(c, 1_000_000, size).View, cells, 4.5)
}

func TestOnlyColumnsThatAreBuiltInViewAreCountedAgain(t *testing.T) {
	pairs := standard(t, 1_500_000)
	settings := chart.Chart{Style: pairs.Style, Residual: true, Cache: new(chart.Cache)}
	for _, step := range []struct {
		reach  int64
		isKept bool
	}{{1_500_000, false}, {2_500_000, false}, {3_000_000, true}} {
		require.NoError(t, pairs.Table.Extend(step.reach, nil))
		c := pairs.Chart(settings, []chart.Slope{{Value: twopile.LowerSlope}, {Value: twopile.UpperSlope}})
		v := c.Viewport(render.Camera{X: render.Coord{Cell: 400_000}, Span: 800_000}, probe.Desktop)
		v.Lo, v.Hi = -200, 200
		assert.Equal(t, step.isKept, c.Paint(v, new(render.Bitmap), func() bool { return false }), step.reach)
		probe.Paint(c, v)
	}
}

func TestASetEndsAtItsSumAndAtItsColumn(t *testing.T) {
	pairs := standard(t, 30_000)
	for _, until := range []int64{5000, All} {
		pairs.Until = until
		want := slices.DeleteFunc(listed(pairs, All), func(c render.Cell) bool { return c.X > until || c.X+c.Y > 20_000 })
		got := points.Count(pairs.set(twopile.Lower, 20_000), 0, World) + points.Count(pairs.set(twopile.Upper, 20_000), 0, World)
		assert.Len(t, want, int(got))
	}
}

func TestTheAxisOfResidualsFitsThePairs(t *testing.T) {
	for second, want := range map[game.Vector][2]float64{{P: 1, Q: 3}: {-15, 20}, {P: 2, Q: 4}: {-40, 140}} {
		c := chartOf(pairsOf(t, 1_000_000, game.Vector{P: 1, Q: 1}, second), false, math.Phi, math.Phi)
		v := probe.At(c, 240_000, 0, 280_000)
		assert.Equal(t, want, [2]float64{v.Lo, v.Hi})
	}
}

func TestKeysAndPointersReachThePairsOfEveryShownBeam(t *testing.T) {
	for _, hidden := range []render.Hidden{"", "lower"} {
		pairs := standard(t, 20_000)
		pairs.Hidden = hidden
		c := chartOf(pairs, false, standardSlopes...)
		cells := listed(pairs, 1000)
		slices.SortFunc(cells, func(c, d render.Cell) int { return cmp.Compare(c.X, d.X) })
		var at render.Cell
		for _, want := range cells {
			at, _ = c.Next(at)
			require.Equal(t, want, at)
			v := probe.At(c, at.X, 0, 60)
			picked, _ := c.CellAt(v, c.Point(v, at))
			require.Equal(t, want, picked)
		}
	}
}

func TestAChartHasNoPairThatIsOutOfRange(t *testing.T) {
	pairs := pairsOf(t, 10_000_000, game.Vector{P: 1, Q: 1})
	chart := chartOf(pairs, false)
	require.Equal(t, pairs.Table.Limit(), pairs.Table.Reach())
	last, found := chart.Previous(render.Cell{X: World})
	require.True(t, found)
	assert.InDelta(t, pairs.Table.Limit()-3, last.X+last.Y, 3)
	_, found = chart.Next(last)
	assert.False(t, found)

	for _, span := range []float64{40, 4000, 400_000} {
		v := probe.At(chart, last.X, 0, span)
		bitmap := probe.Paint(chart, v)
		for i, pixel := range bitmap.Pixels {
			if pixel != 0 {
				require.Less(t, float64(i%bitmap.W), v.Column(last.X)+5)
			}
		}
		for y := 0.0; y < v.H; y += 20 {
			picked, _ := chart.CellAt(v, render.Point{X: v.W/2 + 15, Y: y})
			require.LessOrEqual(t, picked.X, last.X)
		}
		assert.Contains(t, probe.Labels(chart.Legend(v)), "out of range")
	}
	nearest, visibility := chart.Nearest(probe.At(chart, last.X+1000, 0, 50))
	assert.Equal(t, render.Elsewhere, visibility)
	assert.Equal(t, last, nearest)
}

func TestSwitchingViewsKeepsThePlace(t *testing.T) {
	pairs := standard(t, 3_000_000)
	m := Map{Pairs: pairs}
	for _, start := range []render.Viewport{probe.Fitted(m, 1000, probe.Desktop).View, probe.At(m, 400_000, 591_120, 300)} {
		first, last := m.Columns(start)
		var from render.Picture = m
		v := start
		for _, to := range []render.Picture{chartOf(pairs, false), chartOf(pairs, true, standardSlopes...), m} {
			v = to.Viewport(render.Carry(from, v, to), v.Size)
			from = to
			lo, hi := v.Columns()
			if !v.Chart {
				lo, hi = m.Columns(v)
			}
			slack := 0.1 * float64(last-first)
			assert.InDelta(t, first, lo, slack, "%T", to)
			assert.InDelta(t, last, hi, slack, "%T", to)
			_, visibility := to.Nearest(v)
			assert.Equal(t, render.InView, visibility)
		}
	}
}

// BenchmarkChart times the parts of a frame while the view moves.
func BenchmarkChart(b *testing.B) {
	pairs := standard(b, 60_000_000)
	for name, c := range map[string]Chart{"ratio": chartOf(pairs, false), "residual": chartOf(pairs, false, standardSlopes...)} {
		for _, span := range []float64{2e4, 4e5, 2e7} {
			v := probe.At(c, 12_000_000, 0, span)
			var bitmap render.Bitmap
			for part, work := range map[string]func(){
				"scene": func() { probe.Record(render.NewScene(c, v.Camera, v.Size, probe.Margins).Annotate) },
				"paint": func() {
					v.X.Cell++
					bitmap.Ratio = 1
					bitmap.Clear(int(v.W), int(v.H))
					c.Paint(v, &bitmap, func() bool { return false })
				},
			} {
				b.Run(fmt.Sprint(name, "/", span, "/", part), func(b *testing.B) {
					for b.Loop() {
						work()
					}
				})
			}
		}
	}
}
