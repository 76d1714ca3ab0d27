// This file goes from cells to points of the plot, and from points to dots.

package solid

import (
	"cmp"
	"math"

	"coldmap/game/sorting"
	"coldmap/render"
)

// Point implements [render.Raster] and [render.Space].
func (p Picture) Point(v render.Viewport, c render.Cell) render.Point {
	return project(v, p.Angles).place(c).point()
}

// Shows implements [render.Space].
func (p Picture) Shows(v render.Viewport, c render.Cell) bool {
	at := project(v, p.Angles).place(c)
	return v.Rect().Contains(at.point()) && math.Abs(at.z) <= slab(v)
}

// reach is how many pixels from a dot a pointer may be, and still point at it.
const reach = 20

// CellAt implements [render.Raster]. For a dot that is a cube, it returns a cell inside that has a dot itself.
func (p Picture) CellAt(v render.Viewport, at render.Point) (render.Cell, bool) {
	level := p.Level(v)
	return p.pick(v, level, at, render.Rect{Min: at, Max: at}.Grown(p.radius(v, level)+reach))
}

// pick returns a cell of the foremost dot that covers a point, or else of the nearest dot in a rectangle.
func (p Picture) pick(v render.Viewport, level int, at render.Point, within render.Rect) (cell render.Cell, found bool) {
	r := p.radius(v, level)
	var best OctreeNode
	least := math.Inf(1)
	p.walk(v, level, within, func(c OctreeNode, place vector) bool {
		if distance := max(math.Hypot(place.x-at.X, place.y-at.Y), r); distance < least {
			best, least, found = c, distance, true
		}
		return least > r
	})
	if found {
		cell = p.Source.Inside(best)
	}
	return cell, found
}

// AnyInView reports whether the middle of a cube that holds a dot is in view, among the cubes of a level.
func (p Picture) AnyInView(v render.Viewport, level int) bool {
	return !p.walk(v, level, v.Rect(), func(OctreeNode, vector) bool { return false })
}

// Nearest implements [render.Picture]. Of the dots in view, it returns the one nearest to the middle.
func (p Picture) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	if cell, found := p.pick(v, p.Level(v), v.Middle(), v.Rect()); found {
		return cell, render.InView
	}
	if tree, ok := p.Source.(BoxTree); ok {
		if cell, found := tree.FindNearest(render.Cell{X: v.X.Cell, Y: v.Y.Cell, Z: v.Z.Cell}); found {
			return cell, render.Elsewhere
		}
		return render.Cell{}, render.Nowhere
	}
	// Going down the octree, keep only the cubes nearest to what the camera looks at.
	const kept = 32
	projection := project(v, p.Angles)
	distance := func(c OctreeNode) float64 {
		step := projection.offset(c.First()).plus(vector{1, 1, 1}.times((math.Ldexp(1, c.Level) - 1) / 2))
		return step.dot(step)
	}
	cubes := []OctreeNode{root(p.Top)}
	for len(cubes) > 0 && cubes[0].Level > 0 {
		cubes = p.split(cubes[:min(len(cubes), kept)])
		sorting.Stable(cubes, func(c, d OctreeNode) int { return cmp.Compare(distance(c), distance(d)) })
	}
	if len(cubes) == 0 {
		return render.Cell{}, render.Nowhere
	}
	return cubes[0].First(), render.Elsewhere
}

// split returns the eighths of some cubes that hold a dot.
func (p Picture) split(cubes []OctreeNode) (eighths []OctreeNode) {
	for _, c := range cubes {
		held := p.Source.(Octree).Split(c)
		for i := range 8 {
			if held.has(i) {
				eighths = append(eighths, c.Octant(i))
			}
		}
	}
	return eighths
}
