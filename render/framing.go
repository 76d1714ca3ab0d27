// This file finds cameras: after a gesture, for a bound, and for some cells.
// Every one is within the viewport's world.

package render

import (
	"math"
	"slices"
)

const (
	border       = 0.02 // the share of the plot that is left around what is fitted
	readableCell = 6    // the pixels that a cell needs to be told from its neighbours
	roomyCell    = 14   // the pixels that a cell gets when the camera goes to it
)

// Moved returns the camera after a motion. Zooming in stays about the pointer.
// So does zooming out until zero comes into view, and then zero stays at the edge.
func (v Viewport) Moved(m Motion) Camera {
	switch {
	case v.Space != nil:
		return v.Space.Moved(v, m)
	case v.Log:
		return v.movedOnLogAxis(m)
	}
	after := v
	after.Span = min(v.Span/m.Zoom, max(v.Span, v.widestSpan()))
	after.Span = after.Within(v.World).Span
	oldPixel := v.Span / v.W // in cells
	newPixel := after.Span / v.W
	after.X = v.X.Add((m.From.X-v.W/2)*oldPixel - (m.To.X-v.W/2)*newPixel)
	if !v.Chart {
		after.Y = v.Y.Add((m.To.Y-v.H/2)*newPixel - (m.From.Y-v.H/2)*oldPixel)
	}
	if m.Zoom < 1 {
		left, below := v.negativeRoom()
		after = after.withNegativeRoom(max(left, v.border()), max(below, v.border()))
	}
	return after.Within(v.World)
}

// widestSpan is as far as zooming out goes: past the whole world, but not so far that the camera would have to leave it.
func (v Viewport) widestSpan() float64 {
	return max(v.Fit(Cell{X: v.World, Y: v.World}).Span, 2*float64(v.World)*min(1, v.W/v.H))
}

func (v Viewport) movedOnLogAxis(m Motion) Camera {
	before := v.logAxis()
	after := logAxis{radius: min(before.radius/m.Zoom, maxLogRadius), width: v.W}
	after.middle = before.logAt(m.From.X) - after.logAt(m.To.X)
	if m.Zoom < 1 {
		leftEnd := min(before.logAt(0), math.Log(logZero))
		after.middle = max(after.middle, leftEnd+after.radius)
	}
	x := clamp(math.Exp(after.middle), 1, float64(v.World))
	return Camera{X: CoordOf(x), Y: v.Y, Span: 2 * x * math.Sinh(after.radius)}.Within(v.World)
}

func (v Viewport) border() float64 { return border * min(v.W, v.H) }

// negativeRoom returns the pixels that lie left of column 0 and below row 0.
func (v Viewport) negativeRoom() (left, below float64) {
	origin := v.Point(Cell{})
	return origin.X - v.ColumnScale()/2, v.H - origin.Y - v.Scale()/2
}

// withNegativeRoom pans as little as will leave at most so many pixels left of column 0 and below row 0.
func (v Viewport) withNegativeRoom(mostLeft, mostBelow float64) Viewport {
	left, below := v.negativeRoom()
	if left > mostLeft {
		v.X = CoordOf((v.W/2-mostLeft)/v.Scale() - 0.5)
	}
	if below > mostBelow && !v.Chart {
		v.Y = CoordOf((v.H/2-mostBelow)/v.Scale() - 0.5)
	}
	return v
}

// Centred returns the camera with this span that has a cell as near its middle
// as it can without showing negative numbers.
func (v Viewport) Centred(c Cell, span float64) Camera {
	v.Camera = Camera{X: Coord{Cell: c.X}, Y: Coord{Cell: c.Y}, Span: span}
	return v.withNegativeRoom(v.border(), v.border()).Within(v.World)
}

// Fit returns the camera that shows the cells from the origin to top, with the
// origin near the bottom left. A space is shown whole.
func (v Viewport) Fit(top Cell) Camera {
	if v.Space != nil {
		return v.Space.Fit(v)
	}
	width := float64(max(top.X, 4)) + 1
	height := float64(max(top.Y, 4)) + 1
	if v.Chart {
		return v.Across(-border*width, (1+border)*width)
	}
	return v.Centred(Cell{}, max(width, height*v.W/v.H)*(1+2*border))
}

// Reshaped returns the camera with which a plot of another size shows all that this one does.
// What is gained goes to the right or the top, rather than below zero.
func (v Viewport) Reshaped(size Size) Camera {
	if v.Chart {
		return v.Camera
	}
	after := v
	after.Size = size
	after.Span = max(v.Span, v.Rows()*size.W/size.H)
	if v.Space != nil {
		return after.Within(v.World)
	}
	left, below := v.negativeRoom()
	zoom := after.Scale() / v.Scale()
	return after.withNegativeRoom(max(left*zoom, 0), max(below*zoom, 0)).Within(v.World)
}

// Across returns the camera of a chart whose axis goes from lo to hi.
func (v Viewport) Across(lo, hi float64) Camera {
	middle := (lo + hi) / 2
	if v.Log {
		lo = max(lo, 0.8)
		hi = max(hi, lo+MinSpan)
		middle = math.Sqrt(lo * hi)
	}
	return Camera{X: CoordOf(middle), Span: hi - lo}.Within(v.World)
}

// Framing returns a camera that shows all of the cells with a margin, as large as they can
// be read. That is the present camera if it will do, and else one with the present zoom if that will.
func (v Viewport) Framing(cells ...Cell) Camera {
	switch {
	case len(cells) == 0:
		return v.Camera
	case v.Space != nil:
		return v.Space.Framing(v, cells...)
	}
	lo, hi := Extent(cells)
	allInView := !slices.ContainsFunc(cells, func(c Cell) bool { return v.Including(c) != v.Camera })
	if v.Chart {
		return v.framingColumns(lo, hi, allInView)
	}

	const margin = 1.3
	needed := margin * max(float64(hi.X-lo.X+2), float64(hi.Y-lo.Y+2)*v.W/v.H)
	readable := v.Scale() >= readableCell || v.Span <= 2*needed
	middle := Cell{X: lo.X + (hi.X-lo.X)/2, Y: lo.Y + (hi.Y-lo.Y)/2}
	switch {
	case readable && allInView:
		return v.Camera
	case readable && v.Span >= needed:
		return v.Centred(middle, v.Span)
	}
	return v.Centred(middle, max(needed, v.W/roomyCell))
}

// Extent returns the least and the greatest coordinates of one or more cells.
func Extent(cells []Cell) (lo, hi Cell) {
	lo, hi = cells[0], cells[0]
	for _, c := range cells {
		lo = Cell{min(lo.X, c.X), min(lo.Y, c.Y), min(lo.Z, c.Z)}
		hi = Cell{max(hi.X, c.X), max(hi.Y, c.Y), max(hi.Z, c.Z)}
	}
	return lo, hi
}

// framingColumns is Framing for a chart, which can be read at any zoom.
func (v Viewport) framingColumns(lo, hi Cell, allInView bool) Camera {
	switch {
	case allInView:
		return v.Camera
	case lo.X == hi.X && v.Log:
		return v.Moved(Motion{v.pointOrColumn(lo), v.Middle(), 1})
	case lo.X == hi.X:
		return v.Centred(Cell{X: lo.X, Y: v.Y.Cell}, v.Span)
	}
	margin := float64(hi.X-lo.X) / 6
	return v.Across(float64(lo.X)-margin, float64(hi.X)+margin)
}

// Including returns the camera that pans as little as will bring the whole of a cell into view.
func (v Viewport) Including(c Cell) Camera {
	at := v.pointOrColumn(c)
	half := min(v.Scale()/2, v.W/2, v.H/2)
	if v.Chart {
		half = 0
	}
	if v.Rect().Grown(-half).Contains(at) {
		return v.Camera
	}
	// A cell that has to be fetched also gets room for a ring around it.
	room := v.Rect().Grown(-min(half+roomyCell, v.W/2, v.H/2))
	to := Point{clamp(at.X, room.Min.X, room.Max.X), clamp(at.Y, room.Min.Y, room.Max.Y)}
	if v.Log || v.Space != nil {
		return v.Moved(Motion{at, to, 1})
	}
	// Counting from the cell keeps this exact, however far away the camera was.
	after := v
	if to.X != at.X {
		after.X = Coord{Cell: c.X}.Add((v.W/2 - to.X) / v.Scale())
	}
	if to.Y != at.Y {
		after.Y = Coord{Cell: c.Y}.Add((to.Y - v.H/2) / v.Scale())
	}
	return after.Within(v.World)
}

// BoxMotion returns the motion that makes a box fill the view.
func (v Viewport) BoxMotion(box Rect) Motion {
	zoom := v.W / max(box.Max.X-box.Min.X, 1)
	if !v.Chart {
		zoom = min(zoom, v.H/max(box.Max.Y-box.Min.Y, 1))
	}
	return Motion{between(box.Min, box.Max), v.Middle(), zoom}
}

// Carry returns the camera with which one picture shows the place that another shows in a viewport.
func Carry(from Picture, v Viewport, to Picture) Camera {
	next := to.Viewport(v.Camera, v.Size)
	if next.Chart == v.Chart && next.Log == v.Log {
		return v.Within(next.World)
	}
	first, last := v.Columns()
	if charted, ok := from.(Charted); ok {
		first, last = charted.Columns(v)
	}
	if charted, ok := to.(Charted); ok {
		return charted.ShowColumns(next, first, last)
	}
	switch middle := first + (last-first)/2; {
	case !next.Chart: // A grid shows that part of its diagonal.
		return next.Centred(Cell{X: middle, Y: middle}, float64(last-first+1)*max(v.W/v.H, 1))
	case first == 0:
		return next.Fit(Cell{X: last})
	}
	return next.Across(float64(first)-0.49, float64(last)+0.49)
}
