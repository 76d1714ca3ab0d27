// Package chart plots the losing positions (x, y) of any game of two heaps against x: either
// their ratio y/x, or their residual y − slope·x, which is how far they lie above a straight line.
package chart

import (
	"cmp"
	"fmt"
	"slices"

	"coldmap/render"
	"coldmap/render/points"
)

// A Chart is the picture. Its y axis fits the points in view.
type Chart struct {
	render.Style
	Series []Series
	// SeriesOf returns the index of a cell's series. It may be nil if there is only one.
	SeriesOf func(render.Cell) int
	Residual bool // The value is y − slope·x, rather than y/x.
	Log      bool // The x axis is logarithmic.

	Data  render.Version // changes whenever the points do, except by more columns being built
	Built int64          // the first column that is not built
	Limit int64          // the first column that is out of range
	// IsSquare says that Built and Limit bound y as they do x. Otherwise a column that is built is complete.
	IsSquare bool
	// PastLimit names what lies from there on, if "out of range" will not do.
	PastLimit string
	World     int64 // the columns that the camera can look at

	Names render.Axes
	Noun  string // for the points, as in "pairs"
	Cache *Cache // Keep one for as long as the points.
}

var (
	_ render.Picture = Chart{}
	_ render.Chart   = Chart{}
	_ render.Partial = Chart{}
	_ render.Tagged  = Chart{}
)

// ValueAxis returns the name of the y axis of a chart of the sizes x and y, which are the game's noun, such as "heaps".
func (c Chart) ValueAxis(x, y, noun string) render.AxisName {
	if c.Residual {
		formula := y + " − slope·" + x
		return render.AxisName{Words: formula + ", how far off the line", Brief: formula}
	}
	return render.AxisName{Words: y + "/" + x + ", the ratio of the " + noun, Brief: y + "/" + x}
}

// A Series is the points of one colour.
type Series struct {
	Points points.Set
	Slope  Slope // that its residuals are measured from
	Layer  render.Layer
	Tag    render.Tag // names it in a chart of ratios, unless it has no name; the chart adds the anchors
}

// shown returns the series that are not switched off.
func (c Chart) shown() []Series {
	return slices.DeleteFunc(slices.Clone(c.Series), func(s Series) bool { return c.Hidden.Has(s.Layer.Key) })
}

// Version implements [render.Picture].
func (c Chart) Version() render.Version {
	version := c.Data
	version.Data += c.Built
	version.Look += fmt.Sprint(" chart ", c.Residual, c.Log)
	for _, s := range c.Series {
		version.Look += fmt.Sprint(" ", s.Slope.Value)
	}
	return version
}

// Viewport implements [render.Picture].
func (c Chart) Viewport(camera render.Camera, size render.Size) render.Viewport {
	return render.Viewport{Camera: camera, Size: size, World: c.World, Chart: true, Log: c.Log}
}

// Corner implements [render.Picture], for a bound on x.
func (c Chart) Corner(bound int64) (top render.Cell, whole bool) {
	return render.Cell{X: min(bound, c.Limit-1)}, bound < c.Limit
}

// Need implements [render.Partial]. It counts columns.
func (c Chart) Need(v render.Viewport) int64 {
	if c.IsSquare { // Each column reaches as high as the limit.
		return c.Limit
	}
	first, last := v.Columns()
	return render.NeedWithin(first+1, last+1, c.Limit)
}

// Axes implements [render.Picture].
func (c Chart) Axes() render.Axes {
	axes := c.Names
	if c.Log {
		axes.X.Words += " (logarithmic)"
	}
	return axes
}

// Marks implements [render.Picture]. There are none, since [Chart.Paint] draws the points.
func (Chart) Marks(_ render.Viewport, marks []render.Mark) []render.Mark { return marks }

// Legend implements [render.Picture].
func (c Chart) Legend(v render.Viewport) (layers []render.Layer) {
	for _, s := range c.Series {
		if c.Residual {
			s.Layer.Short = cmp.Or(s.Layer.Short, s.Tag.Name, s.Layer.Label) + ", slope " + s.Slope.String()
			s.Layer.Label = cmp.Or(s.Tag.Name, s.Layer.Label) + ", measured from slope " + s.Slope.String()
		}
		if c.Hidden.Has(s.Layer.Key) || c.isInView(v, s) {
			layers = append(layers, s.Layer)
		}
	}
	if isCrowded(v, c.count(v)) {
		layers = append(layers, render.Layer{Label: "fainter: fewer " + c.Noun, Short: "fainter: fewer", Shape: render.Caption})
	}
	for _, gap := range c.Gaps(v) {
		layers = append(layers, gap.Why)
	}
	return layers
}

// isCrowded reports whether a view has so many points that they are small, and shaded by their number.
func isCrowded(v render.Viewport, count int64) bool { return float64(count) > v.W }

// count returns how many points are in view.
func (c Chart) count(v render.Viewport) (count int64) {
	first, last := c.columns(v)
	for _, s := range c.shown() {
		count += points.Count(s.Points, first, last)
	}
	return count
}

// Tags implements [render.Tagged]. The residuals of all series lie mixed, so only ratios have tags.
func (c Chart) Tags(v render.Viewport) (tags []render.Tag) {
	_, last := v.Columns()
	for _, s := range c.shown() {
		if c.Residual || s.Tag.Name == "" {
			continue
		}
		samples := func(yield func(render.Cell) bool) {
			for _, along := range []float64{0.6, 0.4, 0.75, 0.2} {
				cell, found := points.First(s.Points, points.InColumns(v.CellAt(render.Point{X: along * v.W}).X, last))
				if found && !yield(cell) {
					return
				}
			}
		}
		s.Tag.Anchors = render.AnchorsAt(func(cell render.Cell) render.Point { return c.Point(v, cell) }, samples, render.Above, render.Below)
		tags = append(tags, s.Tag)
	}
	return tags
}

// HasDots implements [render.Tagged].
func (c Chart) HasDots(v render.Viewport, r render.Rect) bool {
	return slices.ContainsFunc(c.shown(), func(s Series) bool {
		distance := c.distanceTo(v, s, r)
		_, found := points.First(s.Points, func(cluster points.Cluster) bool { return distance(cluster) <= maxRadius })
		return found
	})
}
