package chart_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/chart"
	"coldmap/render/internal/probe"
	"coldmap/render/points"
)

// viewOfColumns returns a view that shows exactly the columns from first to last.
func viewOfColumns(c chart.Chart, first, last int64) render.Viewport {
	camera := render.Camera{X: render.CoordOf(float64(first+last) / 2), Span: float64(last-first) + 0.9}
	return render.ViewOf(c, camera, render.Size{W: 100, H: 100})
}

func TestCornerAndNeedAtTheLimit(t *testing.T) {
	c, _ := chartOf(50, shapes["one line"])
	for bound, expected := range map[int64]int64{48: 48, 49: 49, 50: 49} {
		top, isWhole := c.Corner(bound)
		assert.Equal(t, render.Cell{X: expected}, top)
		assert.Equal(t, bound == expected, isWhole, bound)
	}
	for columns, expected := range map[[2]int64]int64{{0, 9}: 10, {40, 48}: 49, {40, 50}: 50, {49, 60}: 50, {50, 60}: 0} {
		assert.Equal(t, expected, c.Need(viewOfColumns(c, columns[0], columns[1])), columns)
	}
	c.IsSquare = true
	assert.EqualValues(t, 50, c.Need(viewOfColumns(c, 0, 9)), "every column needs all its rows")
}

func TestAViewIsCrowdedWithMorePointsThanPixelsAcross(t *testing.T) {
	c, _ := chartOf(200, func(_, y int64) bool { return y == 0 })
	c.Noun = "cells"
	assert.Equal(t, []string{"dots"}, probe.Labels(c.Legend(viewOfColumns(c, 0, 100))), "column 0 has no ratio")
	assert.Equal(t, []string{"dots", "fainter: fewer cells"}, probe.Labels(c.Legend(viewOfColumns(c, 1, 101))))
}

func TestTheVersionChangesWithEverythingThatIsDrawn(t *testing.T) {
	versions := map[render.Version]bool{}
	changes := []func(*chart.Chart){
		func(*chart.Chart) {},
		func(c *chart.Chart) { c.Built-- },
		func(c *chart.Chart) { c.Residual = true },
		func(c *chart.Chart) { c.Log = true },
		func(c *chart.Chart) { c.Series[0].Slope.Value++ },
	}
	for _, change := range changes {
		c, _ := chartOf(10, shapes["one line"])
		change(&c)
		versions[c.Version()] = true
	}
	assert.Len(t, versions, len(changes))
}

func TestTagsAreAnchoredAtPointsInView(t *testing.T) {
	c, _ := chartOf(200, func(x, y int64) bool { return x == 100 && y == 150 })
	c.Series[0].Tag.Name = "beam"
	for last, expected := range map[int64]bool{99: false, 100: true} {
		v := viewOfColumns(c, 50, last)
		assert.Equal(t, expected, hasAnchor(c.Tags(v)[0]), last)
	}
	v := viewOfColumns(c, 50, 150)
	at := c.Point(v, render.Cell{X: 100, Y: 150})
	for distance, expected := range map[float64]bool{3.9: true, 4.1: false} {
		corner := at.Plus(render.Point{X: distance})
		assert.Equal(t, expected, c.HasDots(v, render.Rect{Min: corner, Max: corner}), distance)
	}
	c.Residual = true
	assert.Empty(t, c.Tags(v))
}

func hasAnchor(tag render.Tag) bool {
	for range tag.Anchors {
		return true
	}
	return false
}

// containsPoint applies the even-odd rule.
func containsPoint(polygon []render.Point, p render.Point) (isInside bool) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			isInside = !isInside
		}
	}
	return isInside
}

func TestGapsCoverExactlyTheCellsWithoutData(t *testing.T) {
	c, _ := chartOf(30, shapes["wedge"])
	c.Built, c.Limit, c.World = 30, 45, 100
	rapid.Check(t, func(t *rapid.T) {
		c.Residual, c.Log, c.IsSquare = rapid.Bool().Draw(t, "residual"), rapid.Bool().Draw(t, "log"), rapid.Bool().Draw(t, "square")
		camera := render.Camera{X: render.Coord{Cell: rapid.Int64Range(1, 50).Draw(t, "x")}, Span: rapid.Float64Range(4, 60).Draw(t, "span")}
		v := render.ViewOf(c, camera, probe.Desktop)
		gaps := c.Gaps(v)
		for i := range int64(60 * 90) {
			cell := render.Cell{X: 1 + i/90, Y: i % 90}
			at, largest := c.Point(v, cell), cell.X
			if c.IsSquare {
				largest = max(cell.X, cell.Y)
			}
			// The first cells without data lie on the edge of their gap.
			if !v.Rect().Grown(-1).Contains(at) || largest == c.Built || largest == c.Limit || v.Column(cell.X+1)-at.X < 5 {
				continue
			}
			var expected, actual string
			if largest > c.Limit {
				expected = "out of range"
			} else if largest > c.Built {
				expected = "not built yet"
			}
			for _, gap := range gaps {
				if containsPoint(gap.Polygon, at.Plus(render.Point{X: 1e-6})) {
					actual = gap.Why.Label
				}
			}
			if expected != actual {
				require.Equal(t, expected, actual, cell)
			}
		}
	})
}

func TestAGapBeginsAtTheFirstCellWithoutData(t *testing.T) {
	c, _ := chartOf(30, shapes["wedge"])
	c.Limit, c.IsSquare, c.PastLimit = 45, true, "past N"
	v := viewOfColumns(c, 10, 60)
	gaps := c.Gaps(v)
	require.Len(t, gaps, 2)
	assert.Equal(t, "past N", gaps[1].Why.Label)
	for i, side := range []int64{30, 45} {
		assert.Contains(t, gaps[i].Polygon, render.Point{X: v.Column(side), Y: v.H})
		assert.Contains(t, gaps[i].Polygon, c.Point(v, render.Cell{X: side, Y: side}))
	}
	assert.Empty(t, c.Gaps(viewOfColumns(c, 2, 8)))
	c.Limit = c.Built
	assert.Len(t, c.Gaps(v), 1)
}

func TestAFittedSlopeShowsOnlyDecimalsThatAreRight(t *testing.T) {
	for side, expected := range map[int64]string{20: "≈ 1.6", 100: "≈ 1.62", 2000: "≈ 1.618"} {
		c, _ := chartOf(side, shapes["one line"])
		series := c.Series[0]
		slope := chart.NewFittedSlope(series.Slope.Value, points.SlopeError(series.Points, series.Slope.Value))
		assert.Equal(t, expected, slope.String())
		assert.InDelta(t, math.Phi, slope.Value, math.Pow10(-slope.DecimalCount))
	}
	c, _ := chartOf(500, func(x, y int64) bool { return 2*y == 3*x })
	assert.Equal(t, "1.5", chart.NewFittedSlope(1.5, points.SlopeError(c.Series[0].Points, 1.5)).String(), "an exact fit")
	assert.Equal(t, "1.6180339887", chart.Slope{Value: math.Phi}.String())
}
