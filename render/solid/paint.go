package solid

import (
	"math"

	"coldmap/render"
)

// The ends of a ball's shading, and the haze of the furthest dots, as weights of white, black and paper.
const (
	glare    = 0.25 * whole
	darkness = 0.375 * whole
	mostHaze = 0.68 * whole
)

const (
	white blend = channels
	black blend = 0xff << 48
)

// Paint implements [render.Raster]. Nearer dots hide farther ones, which also fade into the paper.
func (p Picture) Paint(v render.Viewport, b *render.Bitmap, _ func() bool) (complete bool) {
	level := p.Level(v)
	r := p.radius(v, level)
	canvas := newCanvas(b)
	ball := newSprite(canvas, r)
	hole := newSprite(canvas, min(0.6*r, r-1.3))
	paper := blendOf(p.Theme.Paper.Pixel())
	near, far := p.depths(v)

	topLeft := render.Point{X: b.Offset.X / b.Ratio, Y: b.Offset.Y / b.Ratio}
	covered := render.Rect{Min: topLeft, Max: topLeft.Plus(render.Point{X: float64(b.W) / b.Ratio, Y: float64(b.H) / b.Ratio})}
	return p.walk(v, level, covered.Grown(r+1), func(c OctreeNode, at vector) bool {
		style := p.Source.DotStyle(c)
		colour := blendOf(style.Colour.Pixel())
		haze := blend(mostHaze * hazeAt((at.z-near)/(far-near)))
		if style.Hollow && r >= render.MinHollowRadius {
			hole.stamp(at.point(), paper, paper)
		}
		ball.stamp(at.point(), colour.mix(white, glare).mix(paper, haze), colour.mix(black, darkness).mix(paper, haze))
		return true
	})
}

// ShowsHollowDots reports whether a dot in view can be seen to be hollow.
func (p Picture) ShowsHollowDots(v render.Viewport) bool {
	level := p.Level(v)
	isFull := func(c OctreeNode, _ vector) bool { return !p.Source.DotStyle(c).Hollow }
	return p.radius(v, level) >= render.MinHollowRadius && !p.walk(v, level, v.Rect(), isFull)
}

// hazeAt goes from 0 to 1 as a dot goes from the near side, at 0, to the far side, at 1. It starts slowly, which keeps the front bright.
func hazeAt(depth float64) float64 {
	switch {
	case depth < 0:
		return 0
	case depth > 1:
		return 1
	}
	return depth * (0.4 + 0.6*depth)
}

// depths returns how far behind what the camera looks at the haze begins, and where it is thickest.
// These are the two sides of the solid, or in a magnified view of as much of it as the plot is large.
func (p Picture) depths(v render.Viewport) (near, far float64) {
	// A few large cubes give the solid's shape well enough.
	level := max(root(p.Top).Level-4, 0)
	near, far = math.Inf(1), math.Inf(-1)
	w := walk{projection: project(v, p.Angles), source: p.Source, level: level, within: v.Rect().Grown(math.Inf(1)), depth: math.Inf(1)}
	w.visit = func(_ OctreeNode, at vector) bool {
		near, far = min(near, at.z), max(far, at.z)
		return true
	}
	w.run(root(p.Top))
	slack, size := math.Ldexp(v.Scale(), level), max(v.W, v.H)
	near = min(max(near-slack, -size/2), size/2)
	return near, min(max(far+slack, near+slack), near+1.5*size)
}
