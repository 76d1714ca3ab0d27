// Package solid draws the losing positions of three heaps as dots in a box that can be turned.
//
// It knows no game. A [Source] says which cubes of cells hold a dot, and a
// [Picture] shows the smallest cubes that it can afford, each as one small ball.
package solid

import (
	"math"
	"math/bits"

	"coldmap/game/spell"
	"coldmap/render"
)

// A Picture shows the dots of a source. A game's picture embeds it, and adds a version and a legend.
type Picture struct {
	render.Style
	Source Source
	Top    int64 // The box goes from 0 to this along each axis, and no dot is outside it.
	World  int64 // the cells along each side of what the camera can look at
	Angles Angles
	Labels render.Axes
}

var (
	_ render.Raster = Picture{}
	_ render.Space  = Picture{}
)

// Viewport implements [render.Picture].
func (p Picture) Viewport(camera render.Camera, size render.Size) render.Viewport {
	return render.Viewport{Camera: camera, Size: size, World: p.World, Space: &p}
}

// Corner implements [render.Picture].
func (p Picture) Corner(bound int64) (top render.Cell, whole bool) {
	return corner(p.Top, 7), bound <= p.World
}

// Axes implements [render.Picture].
func (p Picture) Axes() render.Axes { return p.Labels }

// maxDotCount is how many dots a frame can draw while the picture turns.
const maxDotCount = 70_000

// Level returns the level of the cubes that the dots of a view stand for.
//
// It is the finest level at which the whole solid is affordable, until magnifying makes
// finer cubes large enough to see. None of that depends on the angles, so the dots keep
// their size as the picture turns, unless a dense solid would put far too many in view.
func (p Picture) Level(v render.Viewport) int {
	coarsest := 0
	for p.Source.Count(coarsest) > maxDotCount {
		coarsest++
	}
	leastPixels := 1.5 * math.Sqrt(v.W*v.H/maxDotCount)
	level := min(render.LevelOf(v, leastPixels), coarsest)
	for level < coarsest && p.overflows(v, level) {
		level++
	}
	return level
}

// overflows reports whether a view has far too many cubes of a level. It judges by larger ones, which are quicker to count.
func (p Picture) overflows(v render.Viewport, level int) bool {
	larger := min(level+2, root(p.Top).Level-1)
	const cheapRadius = 3 // Larger dots take longer to paint, so fewer are allowed.
	left := 1.5 * maxDotCount * min(1, cheapRadius/p.radius(v, level)) * p.Source.Count(larger) / p.Source.Count(level)
	return !p.walk(v, larger, v.Rect(), func(OctreeNode, vector) bool {
		left--
		return left > 0
	})
}

// dotSide returns the maximum side, in cells, of what a dot of a level stands for.
func (p Picture) dotSide(level int) int64 {
	if tree, ok := p.Source.(BoxTree); ok {
		return tree.BoxSide(level)
	}
	return 1 << level
}

// radius returns the radius of the dots of a level. Large dots leave gaps, through which those behind them show.
func (p Picture) radius(v render.Viewport, level int) float64 {
	const least, most = 1.25, 16
	side := v.Scale() * float64(p.dotSide(level))
	return max(least, min(0.6*side, 2.5+0.22*side, most))
}

// CellRadius implements [render.Space].
func (p Picture) CellRadius(v render.Viewport) float64 { return p.radius(v, 0) }

// Grain implements [render.Space].
func (p Picture) Grain(v render.Viewport) string {
	side := p.dotSide(p.Level(v))
	switch isPowerOfTwo := side&(side-1) == 0; {
	case side == 1:
		return ""
	case !isPowerOfTwo && side >= 1e6:
		return "a box up to " + render.FormatTick(int64(render.RoundStep(float64(side))), side) + " cells a side"
	case !isPowerOfTwo:
		return "a box up to " + spell.Grouped(side) + " cells a side"
	case side > 1<<13:
		return "a cube 2" + render.Superscript(bits.TrailingZeros64(uint64(side))) + " cells a side"
	}
	return "a cube " + spell.Grouped(side) + " cells a side"
}
