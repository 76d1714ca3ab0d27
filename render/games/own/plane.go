// Package own draws a game whose rules the user has typed, from its [losingset.LosingSet].
//
// A [Map] shows one plane: a dot for each losing position, and the class of every other
// cell. [Grundy] is the heat map of a plane, and a [Solid] shows three heaps together.
package own

import (
	"fmt"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/render"
	"coldmap/render/heat"
	"coldmap/solver/own/losingset"
)

// WorldSide returns the side of the region that the camera can look at, for data with maxExtent.
func WorldSide(maxExtent int64) int64 { return 2 * min(maxExtent-1, game.SizeLimit/2) }

// HeapNames are the names of the heaps along the axes of any picture.
var HeapNames = []render.AxisName{
	{Words: "x, the first heap", Brief: "x"},
	{Words: "y, the second heap", Brief: "y"},
	{Words: "z, the third heap", Brief: "z"},
}

// CellOf returns the projection of sizes on plane, and whether they lie in it.
func CellOf(plane losingset.Plane, sizes []int64) (render.Cell, bool) {
	heaps := plane.FreeHeaps()
	return render.Cell{X: sizes[heaps[0]], Y: sizes[heaps[1]]}, plane.HeapCount == 2 || sizes[plane.FixedHeap] == plane.FixedSize
}

func axesOf(plane losingset.Plane) render.Axes {
	heaps := plane.FreeHeaps()
	return render.Axes{X: HeapNames[heaps[0]], Y: HeapNames[heaps[1]]}
}

// subjectOf returns the [render.Version] subject of a view of plane.
func subjectOf(view string, rules *rulebook.Rules, plane losingset.Plane) string {
	return fmt.Sprintf("own %s %d %d\n%s", view, plane.FixedHeap, plane.FixedSize, rules.Text)
}

// RequiredExtent returns the extent, up to maxExtent, that covers both v and the fixed heap of plane.
func RequiredExtent(plane losingset.Plane, v render.Viewport, maxExtent int64) int64 {
	minSide, maxSide := v.Sides()
	return render.NeedWithin(max(minSide, plane.FixedSize+1), max(maxSide, plane.FixedSize+1), maxExtent)
}

// A GrundyTable holds the Grundy values of the positions whose heaps are all below its side.
type GrundyTable interface {
	Side() int64
	Value(game.Position) (value int64, ok bool)
}

// A Grundy is the heat map of a plane.
type Grundy struct {
	heat.Map
	plane losingset.Plane
}

var (
	_ render.Picture  = Grundy{}
	_ render.Tiled    = Grundy{}
	_ render.Numbered = Grundy{}
	_ render.Partial  = Grundy{}
	_ heat.Table      = planeValues{}
)

// NewGrundy returns the heat map of a plane of table, which can grow to maxSide. The caller sets its Style and World.
func NewGrundy(rules *rulebook.Rules, plane losingset.Plane, table GrundyTable, maxSide int64) Grundy {
	return Grundy{plane: plane, Map: heat.Map{
		Values:  &heat.Values{Table: planeValues{plane, table}},
		Subject: subjectOf("grundy", rules, plane),
		Limit:   plane.ExtentWithin(maxSide),
		Names:   axesOf(plane),
		Lit:     heat.Unlit,
	}}
}

// Need implements [render.Partial].
func (g Grundy) Need(v render.Viewport) int64 { return RequiredExtent(g.plane, v, g.Limit) }

type planeValues struct {
	plane losingset.Plane
	table GrundyTable
}

func (v planeValues) Side() int64                    { return v.plane.ExtentWithin(v.table.Side()) }
func (v planeValues) Value(x, y int64) (int64, bool) { return v.table.Value(v.plane.PositionAt(x, y)) }
