// Package twopile holds the pictures of a two-pile game: a [Map] of its losing
// positions, a [Chart] of its pairs, and a heat map of its [Grundy] values.
package twopile

import (
	"fmt"
	"math"
	"sync"

	"coldmap/render"
	"coldmap/render/chart"
	"coldmap/render/points"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/table"
)

// World is the cells along each side of a picture.
const World = twopile.MaxBound

// Pairs is what the map and the charts draw from.
type Pairs struct {
	render.Style
	Table *table.Table
	Bound int64 // The positions with a + b ≤ Bound are outlined.
	Until int64 // Pairs with a greater a are left out, as the construction has yet to find them.
}

// All is the Until that leaves no pair out.
const All = math.MaxInt64

func (p Pairs) version(view string) render.Version {
	return render.Version{
		Subject: "piles " + view + " " + p.Table.Rules().String(),
		Look:    fmt.Sprint(p.Bound, p.Until),
		Data:    p.Table.Reach(),
	}
}

// A beamSet is the pairs of one beam that a picture draws, with a as x and b as y.
type beamSet struct {
	table  *table.Table
	beam   int
	until  int64 // the greatest a
	maxSum int64 // the greatest a + b
}

var _ points.Set = beamSet{}

// set returns a beam's pairs up to some a + b.
func (p Pairs) set(beam int, maxSum int64) points.Set { return beamSet{p.Table, beam, p.Until, maxSum} }

// FitSlope is [points.FitSlope] for a beam's pairs up to some a + b.
// If it has none so early, its later pairs stand in. The slope of a beam without pairs is 0.
func FitSlope(t *table.Table, beam int, maxSum int64) chart.Slope {
	set := beamSet{t, beam, All, maxSum}
	slope := points.FitSlope(set)
	if slope == 0 {
		set.maxSum = t.Limit()
		slope = points.FitSlope(set)
	}
	return chart.NewFittedSlope(slope, points.SlopeError(set, slope))
}

var cellBuffers = sync.Pool{New: func() any { return new([]render.Cell) }}

// Walk implements [points.Set].
func (s beamSet) Walk(enter func(points.Cluster) bool, visit func([]render.Cell)) {
	buffer := cellBuffers.Get().(*[]render.Cell)
	defer cellBuffers.Put(buffer)
	s.table.Walk(s.beam, func(node table.Cluster) bool {
		c := points.Cluster{X0: node.A0, X1: node.A1, Lo: node.Lo, Hi: node.Hi, Slope: node.Slope, Count: node.Count, Leaf: node.Leaf}
		lo, hi := c.Heights()
		if c.X1 > s.until || float64(c.X1)+hi > float64(s.maxSum) {
			c.Count = 0
		}
		return c.X0 <= s.until && float64(c.X0)+lo < float64(s.maxSum+1) && enter(c)
	}, func(pairs []twopile.Pair) {
		cells := (*buffer)[:0]
		for _, pair := range pairs {
			if pair.A <= s.until && pair.A+pair.B <= s.maxSum {
				cells = append(cells, render.Cell{X: pair.A, Y: pair.B})
			}
		}
		*buffer = cells
		visit(cells)
	})
}

// clusters yields the cells of a set, gathered into clusters as far as they are too close to tell apart.
// Excess says how many times too wide a cluster is to be drawn as one, or returns 0 if it is out of view.
func clusters(set points.Set, excess func(points.Cluster) float64, yield func(points.Cluster)) {
	var width int64 // of the clusters that the current leaf is cut into
	var slope float64
	enter := func(c points.Cluster) bool {
		times := excess(c)
		if times == 0 {
			return false
		}
		if times <= 1 && c.Count > 0 {
			yield(c)
			return false
		}
		if c.Leaf {
			width, slope = narrowed(c.X1-c.X0+1, times), c.Slope
		}
		return true
	}
	set.Walk(enter, func(cells []render.Cell) { gather(cells, slope, width, yield) })
}

// narrowed halves a width, which is a power of two, until it is so many times less.
func narrowed(width int64, times float64) int64 {
	for ; times > 1 && width > 1; times /= 2 {
		width /= 2
	}
	if width < 8 { // Clusters of a few pairs would save little, and would fill gaps that can be seen.
		return 1
	}
	return width
}

// gather yields a cluster for the pairs in each stretch of so many columns, which is a power of two.
func gather(pairs []render.Cell, slope float64, width int64, yield func(points.Cluster)) {
	c := points.Cluster{Slope: slope}
	for _, pair := range pairs {
		if c.Count > 0 && pair.X^c.X0 >= width {
			yield(c)
			c.Count = 0
		}
		residual := float64(pair.Y) - slope*float64(pair.X)
		switch {
		case c.Count == 0:
			c.X0 = pair.X
			c.Lo, c.Hi = residual, residual
		case residual < c.Lo:
			c.Lo = residual
		case residual > c.Hi:
			c.Hi = residual
		}
		c.X1 = pair.X
		c.Count++
	}
	if c.Count > 0 {
		yield(c)
	}
}
