// Package threeheap holds the pictures of the three-heap game: a [Map] and a [Solid] of its losing
// positions, and a heat map of its [Grundy] values.
package threeheap

import (
	"errors"
	"slices"

	"coldmap/game"
	"coldmap/render"
	"coldmap/solver/threeheap"
)

// World is the cells along each side of a picture.
const World = game.SizeLimit

// A Plane says which heaps are the axes of a picture.
type Plane string

// The planes, by their names in a link.
const (
	PlaneBC Plane = "grid"
	PlaneAB Plane = "ab"
	PlaneAC Plane = "ac"
	Slice   Plane = "slice" // One heap is fixed, and the axes are the other two in either order.
	Space   Plane = "3d"    // All three heaps are axes.
)

// A Projection says which cell shows which position.
type Projection struct {
	Plane Plane
	Fixed int64 // the heap of a slice
}

// Place returns the cell of a position, which the projection must show.
func (p Projection) Place(q game.Position) render.Cell {
	switch {
	case p.Plane == Space:
		return render.Cell{X: q.A, Y: q.B, Z: q.C}
	case p.Plane == PlaneAB, p.Plane == Slice && q.C == p.Fixed:
		return render.Cell{X: q.A, Y: q.B}
	case p.Plane == PlaneAC, p.Plane == Slice && q.B == p.Fixed:
		return render.Cell{X: q.A, Y: q.C}
	}
	return render.Cell{X: q.B, Y: q.C}
}

// Shows reports whether there is a cell for a position.
func (p Projection) Shows(q game.Position) bool {
	return p.Plane != Slice || slices.Contains(q.Sizes(), p.Fixed)
}

// Pick returns a position of a cell: its P-position if it has one, and
// otherwise the one whose remaining heap is least.
func (p Projection) Pick(c render.Cell) (game.Position, error) {
	rules := game.ThreeHeap{}
	switch {
	case p.Plane == Space:
		return rules.Position(c.X, c.Y, c.Z)
	case p.Plane == Slice || c.X == c.Y:
		return rules.Position(c.X, c.Y, p.Fixed)
	}
	for _, third := range []int64{threeheap.Third(c.X, c.Y), 0, c.X + 1, c.Y + 1} {
		q, err := rules.Position(c.X, c.Y, third)
		if err == nil && p.Place(q) == c {
			return q, nil
		}
	}
	if max(c.X, c.Y)+1 >= World {
		return game.Position{}, errors.New("that cell is past the limit for a heap, 2^62 − 1")
	}
	return game.Position{}, errors.New("that cell holds no position, since the heaps are named so that a < b < c")
}

// Rays returns the cells that the moves from a position lead to.
func (p Projection) Rays(from game.Position) (rays []render.Ray) {
	sizes := from.Sizes()
	for i, heap := range sizes {
		if p.Plane == Slice && heap == p.Fixed {
			continue
		}
		others := slices.Delete(slices.Clone(sizes), i, i+1)
		place := func(size int64) render.Cell {
			q, _ := game.ThreeHeap{}.Position(size, others[0], others[1]) // The size is never one of the others.
			return p.Place(q)
		}
		// Between the other heaps the order of the three stays the same, so the cells are in a line.
		lo := int64(0)
		for _, end := range []int64{others[0], others[1], heap} {
			if hi := min(end, heap) - 1; lo <= hi {
				rays = append(rays, rayBetween(place(lo), place(hi)))
			}
			lo = end + 1
		}
	}
	return rays
}

// rayBetween returns the cells from one to another that is above it or to its right.
func rayBetween(first, last render.Cell) render.Ray {
	dx, dy := last.X-first.X, last.Y-first.Y
	return render.Ray{From: first, Step: render.Cell{X: min(dx, 1), Y: min(dy, 1)}, N: max(dx, dy)}
}

var (
	axisA = render.AxisName{Words: "a, the smallest heap", Brief: "a"}
	axisB = render.AxisName{Words: "b, the middle heap", Brief: "b"}
	axisC = render.AxisName{Words: "c, the largest heap", Brief: "c"}
)

func (p Projection) axisNames() (x, y render.AxisName) {
	switch p.Plane {
	case PlaneBC:
		return axisB, axisC
	case PlaneAB:
		return axisA, axisB
	case PlaneAC:
		return axisA, axisC
	}
	return render.AxisName{Words: "second heap", Brief: "2nd"}, render.AxisName{Words: "third heap", Brief: "3rd"}
}

// grid holds the methods that both pictures share.
type grid struct{}

// Viewport implements [render.Picture].
func (grid) Viewport(camera render.Camera, size render.Size) render.Viewport {
	return render.Viewport{Camera: camera, Size: size, World: World}
}

// Corner implements [render.Picture].
func (grid) Corner(bound int64) (top render.Cell, whole bool) {
	last := min(bound, World) - 1
	return render.Cell{X: last, Y: last}, bound <= World
}

// appendBeyond adds the hatching to a legend if a view reaches past the largest heap.
func appendBeyond(layers []render.Layer, style render.Style, v render.Viewport) []render.Layer {
	if _, hi := v.Cells(); max(hi.X, hi.Y) >= World {
		return append(layers, style.Beyond())
	}
	return layers
}
