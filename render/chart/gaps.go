package chart

import (
	"cmp"
	"slices"

	"coldmap/render"
)

// Gaps implements [render.Chart].
func (c Chart) Gaps(v render.Viewport) (gaps []render.Gap) {
	unbuilt, outOfRange := c.polygonBeyond(v, c.Built), c.polygonBeyond(v, c.Limit)
	if unbuilt != nil && !slices.Equal(unbuilt, outOfRange) {
		gaps = append(gaps, render.Gap{Polygon: unbuilt, Why: c.Unbuilt()})
	}
	if outOfRange != nil {
		layer := c.Beyond()
		layer.Label = cmp.Or(c.PastLimit, layer.Label)
		gaps = append(gaps, render.Gap{Polygon: outOfRange, Why: layer})
	}
	return gaps
}

// polygonBeyond returns the part of the plot where x ≥ side or, if IsSquare is set, y ≥ side. It is nil if that is empty.
func (c Chart) polygonBeyond(v render.Viewport, side int64) []render.Point {
	right := min(max(v.Column(side), 0), v.W)
	var curve []render.Point
	if c.IsSquare {
		curve = c.rowCurve(v, side)
	}
	if curve == nil && right == v.W {
		return nil
	}
	left := right
	if curve != nil {
		left = curve[0].X
	}
	return slices.Concat([]render.Point{{X: left}}, curve, []render.Point{{X: right, Y: v.H}, {X: v.W, Y: v.H}, {X: v.W}})
}

// rowCurve returns the places of the cells (x, side) with x ≤ side, clamped to the plot. It is nil if none lies below the top edge.
func (c Chart) rowCurve(v render.Viewport, side int64) (curve []render.Point) {
	const stepPixels = 4
	first, last := c.columns(v)
	first, last = max(first-1, measure{residual: c.Residual}.firstColumn()), min(last+1, side)
	isVisible := false
	for x := first; x <= last; {
		at := c.Point(v, render.Cell{X: x, Y: side})
		curve = append(curve, render.Point{X: min(max(at.X, 0), v.W), Y: min(max(at.Y, 0), v.H)})
		isVisible = isVisible || at.Y > 0
		x = max(min(v.CellAt(render.Point{X: at.X + stepPixels}).X, last), x+1)
	}
	if !isVisible {
		return nil
	}
	return curve
}
