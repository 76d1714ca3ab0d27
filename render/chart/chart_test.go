package chart_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/chart"
	"coldmap/render/games/own"
	"coldmap/render/internal/probe"
	"coldmap/render/points"
)

// chartOf returns a chart of the cells of a square that pass a test, and those cells.
func chartOf(side int64, has probe.Bitmap) (chart.Chart, []render.Cell) {
	index := own.NewColumnTree(has.NewIndex(side))
	index.SetSide(side)
	var cells []render.Cell
	index.Walk(func(points.Cluster) bool { return true }, func(more []render.Cell) { cells = append(cells, more...) })
	series := chart.Series{Points: index, Slope: chart.Slope{Value: index.Slope()}, Layer: render.Layer{Key: "dots", Label: "dots", Colour: render.Light.Ink}}
	return chart.Chart{Style: probe.Light, Series: []chart.Series{series}, Built: side, Limit: side, World: side, Cache: new(chart.Cache)}, cells
}

var shapes = map[string]probe.Bitmap{
	"one line":  func(x, y int64) bool { return y == int64(math.Phi*float64(x)) },
	"strands":   func(x, y int64) bool { return y == x*(10+x%3)/10 },
	"scattered": func(x, y int64) bool { return (x*x+7*y*y+x*y)%97 == 0 },
	"wedge":     func(x, y int64) bool { return x < y && y < 2*x },
}

func TestInkIsWhereThePointsAreAndNowhereElse(t *testing.T) {
	for name, shape := range shapes {
		c, cells := chartOf(300, shape)
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			c.Residual, c.Log = rapid.Bool().Draw(t, "residual"), rapid.Bool().Draw(t, "log")
			camera := render.Camera{X: render.Coord{Cell: rapid.Int64Range(0, 299).Draw(t, "x")}, Span: rapid.Float64Range(2, 1200).Draw(t, "span")}
			v := render.ViewOf(c, camera, render.Size{W: 120, H: 80})
			probe.RequireTrueInk(t, c, v, cells, 4.5)
		}))
	}
}

func TestAPixelIsFainterTheFewerPointsItHas(t *testing.T) {
	// Of three bands of residuals, the lowest has every cell, the next every tenth column, and the highest one cell.
	c, _ := chartOf(2000, func(x, y int64) bool { return y < 100 || 500 <= y && y < 600 && x%10 == 0 || x == 1000 && y == 1000 })
	c.Residual = true
	c.Series[0].Slope = chart.Slope{}
	c.Noun = "cells"
	v := probe.Fitted(c, 1999, render.Size{W: 100, H: 100}).View
	bitmap := probe.Paint(c, v)
	var opacities []render.Pixel
	for _, y := range []int64{1000, 550, 50} {
		at := c.Point(v, render.Cell{X: 1000, Y: y})
		opacities = append(opacities, bitmap.Pixels[int(at.Y)*bitmap.W+int(at.X)]>>24)
	}
	assert.InDelta(t, 102, float64(opacities[0]), 2)
	assert.InDelta(t, 195, float64(opacities[1]), 10)
	assert.InDelta(t, 250, float64(opacities[2]), 5)
	assert.Equal(t, []string{"dots, measured from slope 0", "fainter: fewer cells", "out of range"}, probe.Labels(c.Legend(v)))
}

func TestAPixelMixesTheColoursOfItsPoints(t *testing.T) {
	c, _ := chartOf(2000, func(x, y int64) bool { return y == 0 && x%4 > 0 })
	other, _ := chartOf(2000, func(x, y int64) bool { return y == 0 && x%4 == 0 })
	c.Series = append(c.Series, other.Series...)
	c.Series[0].Layer.Colour = 0xc80064
	c.Series[1].Layer.Colour = 0x00c864
	v := probe.At(c, 1000, 0, 1800)
	v.Size = render.Size{W: 20, H: 20}
	pixel := slices.Max(probe.Paint(c, v).Pixels)
	assert.InDeltaSlice(t, []int{150, 50, 100, 255}, []int{int(pixel & 255), int(pixel >> 8 & 255), int(pixel >> 16 & 255), int(pixel >> 24)}, 10)
}

func TestKeysAndPointersReachEveryPoint(t *testing.T) {
	for _, residual := range []bool{false, true} {
		c, cells := chartOf(70, shapes["scattered"])
		c.Residual = residual
		if !residual {
			cells = slices.DeleteFunc(cells, func(cell render.Cell) bool { return cell.X == 0 })
		}
		_, found := c.Previous(cells[0])
		assert.False(t, found)
		_, found = c.Next(cells[len(cells)-1])
		assert.False(t, found)
		for i, cell := range cells[1:] {
			next, _ := c.Next(cells[i])
			require.Equal(t, cell, next)
			previous, _ := c.Previous(cell)
			require.Equal(t, cells[i], previous)

			v := probe.At(c, cell.X, 0, 3)
			picked, _ := c.CellAt(v, c.Point(v, cell))
			require.Equal(t, cell, picked)
		}
	}
}
