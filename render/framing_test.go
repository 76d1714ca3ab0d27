package render_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/internal/probe"
)

const world = 1 << 62

func fitted(top int64) render.Viewport {
	v := render.Viewport{Size: render.Size{W: 800, H: 600}, World: world}
	v.Camera = v.Fit(render.Cell{X: top, Y: top})
	return v
}

func zoomed(v render.Viewport, at render.Point, zoom float64) render.Viewport {
	v.Camera = v.Moved(render.Motion{From: at, To: at, Zoom: zoom})
	return v
}

func TestZoomingFromTheWholeRangeToACellKeepsItUnderThePointer(t *testing.T) {
	v := fitted(world)
	target := render.Cell{X: 1e18 + 7, Y: 3e18 - 1}
	for v.Span > 20 {
		at := v.Point(target)
		v = zoomed(v, at, 1.3)
		require.Less(t, v.Point(target).DistanceToLine(at, at), 0.01)
	}
	assert.Equal(t, target, v.CellAt(v.Point(target)))
}

func TestZoomingOutKeepsZeroAtTheEdge(t *testing.T) {
	for _, v := range []render.Viewport{fitted(30), zoomed(fitted(1e9), render.Point{X: 300, Y: 100}, 1e7)} {
		for range 200 {
			v = zoomed(v, render.Point{X: 700, Y: 50}, 1/1.3)
			origin := v.Point(render.Cell{})
			require.Less(t, origin.X-v.Scale()/2, 13.0)
			require.Greater(t, origin.Y+v.Scale()/2, v.H-13)
		}
		assert.True(t, v.Shows(render.Cell{X: world - 1, Y: world - 1}))
	}
}

func TestLogAxisZoomsAboutThePointer(t *testing.T) {
	v := render.Viewport{Size: render.Size{W: 800, H: 600}, World: 1e10, Chart: true, Log: true}
	v.Camera = v.Across(1, 1e8)
	assert.InDelta(t, 400, v.Column(1e4), 0.01)
	for v.Span > 50 {
		at := render.Point{X: v.Column(123_456)}
		v = zoomed(v, at, 2)
		require.InDelta(t, at.X, v.Column(123_456), 0.1)
	}
	for range 40 {
		v = zoomed(v, render.Point{X: 790}, 0.5)
	}
	assert.Less(t, v.Column(0), 1.0, "nothing is gained left of column 0")
}

func TestFramingShowsEveryCellAndThenHoldsStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := probe.AnyView(t, world)
		apart := rapid.SampledFrom([]int64{1, 30, 1e4, 1e17}).Draw(t, "apart")
		corner := rapid.Int64Range(0, world-apart-1)
		x, y := corner.Draw(t, "left"), corner.Draw(t, "bottom")
		var cells []render.Cell
		for _, offset := range rapid.SliceOfN(rapid.Int64Range(0, apart), 1, 4).Draw(t, "offsets") {
			cells = append(cells, render.Cell{X: x + offset, Y: y + apart - offset})
		}
		before := v.Camera
		v.Camera = v.Framing(cells...)
		for _, c := range cells {
			require.True(t, v.Shows(c), "%v in %+v", c, v)
		}
		require.Equal(t, v.Camera, v.Framing(cells...))
		if apart == 1 {
			require.GreaterOrEqual(t, v.Scale(), 6.0)
		}
		if v.Camera != before {
			require.Less(t, v.Point(render.Cell{}).X-v.Scale()/2, 0.021*v.W)
		}
	})
}

func TestIncludingPansNoMoreThanItMust(t *testing.T) {
	v := fitted(30)
	assert.Equal(t, v.Camera, v.Including(render.Cell{X: 5, Y: 5}))

	for _, c := range []render.Cell{{X: 60, Y: 5}, {X: 1e18 + 1, Y: 5}} {
		after := v
		after.Camera = v.Including(c)
		assert.Equal(t, v.Y, after.Y)
		assert.Equal(t, v.Span, after.Span)
		assert.InDelta(t, v.W-20, after.Point(c).X, 10)
	}
}

func TestABoxFillsTheView(t *testing.T) {
	v := fitted(1000)
	box := render.Rect{Min: render.Point{X: 100, Y: 100}, Max: render.Point{X: 300, Y: 200}}
	want := v.Under(box)
	v.Camera = v.Moved(v.BoxMotion(box))
	lo, hi := v.Cells()
	assert.Equal(t, [2]int64{want.Lo.X, want.Hi.X}, [2]int64{lo.X, hi.X})
	assert.LessOrEqual(t, math.Abs(float64(lo.Y+hi.Y-want.Lo.Y-want.Hi.Y)), 1.0)
}
