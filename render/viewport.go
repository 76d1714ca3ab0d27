package render

import "math"

// A Viewport is a camera with a plot to fill. It maps cells to points and back.
type Viewport struct {
	Camera
	Size
	World int64 // the cells along each side of what the camera can look at
	// A chart has cells only along x. Its y axis runs from Lo to Hi, whatever the camera.
	Chart  bool
	Lo, Hi float64
	// MinStep is the minimum distance between two ticks of a chart's y axis.
	MinStep float64
	// Log makes a chart's x axis logarithmic. The camera's X is still in the
	// middle, and its Span is still the difference between the two ends.
	Log bool
	// MaxColumns, if positive, limits the columns in view. At a greater Span only the rows shrink, so cells are wider than high.
	MaxColumns float64
	// Space is nil, except in three dimensions.
	Space Space
}

// isGrid reports whether the cells cover the plot.
func (v Viewport) isGrid() bool { return !v.Chart && v.Space == nil }

// Scale returns the pixels per cell.
func (v Viewport) Scale() float64 { return v.W / v.Span }

// ColumnScale returns the pixels per column. It exceeds Scale only where MaxColumns applies.
func (v Viewport) ColumnScale() float64 {
	if v.MaxColumns > 0 {
		return v.W / min(v.Span, v.MaxColumns)
	}
	return v.Scale()
}

// Rows returns how many cells a grid shows from bottom to top.
func (v Viewport) Rows() float64 { return v.H / v.Scale() }

// Middle returns the point that the camera looks at.
func (v Viewport) Middle() Point { return Point{v.W / 2, v.H / 2} }

// Point returns the middle of a cell of a grid or a space.
func (v Viewport) Point(c Cell) Point {
	if v.Space != nil {
		return v.Space.Point(v, c)
	}
	return Point{v.Column(c.X), v.row(c.Y)}
}

// Column returns how far from the left the middle of a column is.
func (v Viewport) Column(x int64) float64 {
	if v.Log {
		return v.logAxis().place(x)
	}
	return v.W/2 + v.X.cellsTo(x)*v.ColumnScale()
}

// ColumnFunc returns [Viewport.Column] in a form that is quicker to call many times.
func (v Viewport) ColumnFunc() func(x int64) float64 {
	if v.Log {
		return v.logAxis().place
	}
	middle, scale := v.X.Cell, v.ColumnScale()
	offset := v.Column(middle)
	return func(x int64) float64 { return offset + float64(x-middle)*scale }
}

func (v Viewport) row(y int64) float64 { return v.H/2 - v.Y.cellsTo(y)*v.Scale() }

// Height returns how far from the top a chart puts a value.
func (v Viewport) Height(value float64) float64 { return v.H * (v.Hi - value) / (v.Hi - v.Lo) }

// CellAt returns the cell under a point.
func (v Viewport) CellAt(p Point) Cell {
	x := v.X.Add((p.X - v.W/2) / v.ColumnScale())
	if v.Log {
		x = CoordOf(math.Exp(v.logAxis().logAt(p.X)))
	}
	y := v.Y.Add((v.H/2 - p.Y) / v.Scale())
	return Cell{X: x.Cell, Y: y.Cell}
}

// Under returns the cells that a rectangle touches.
func (v Viewport) Under(r Rect) Region {
	return Region{v.CellAt(Point{r.Min.X, r.Max.Y}), v.CellAt(Point{r.Max.X, r.Min.Y})}
}

// Cells returns the least and the greatest cell in view, wholly or in part.
func (v Viewport) Cells() (lo, hi Cell) {
	r := v.Under(v.Rect())
	return r.Lo, r.Hi
}

// Columns returns the first and the last column in view, from 0 up.
func (v Viewport) Columns() (first, last int64) {
	lo, hi := v.Cells()
	return max(lo.X, 0), hi.X
}

// Seen returns the cells whose middles are in view. A dot in one of them can be seen.
func (v Viewport) Seen() Region {
	if v.Log {
		return v.Under(v.Rect())
	}
	return v.Under(v.Rect().Grown(-v.Scale() / 2))
}

// Shows reports whether the middle of a cell is in view. A chart looks only at its column.
func (v Viewport) Shows(c Cell) bool {
	if v.Space != nil {
		return v.Space.Shows(v, c)
	}
	return v.Rect().Contains(v.pointOrColumn(c))
}

// pointOrColumn is Point, except that on a chart it returns a point halfway up the cell's column.
func (v Viewport) pointOrColumn(c Cell) Point {
	if v.Chart {
		return Point{v.Column(c.X), v.H / 2}
	}
	return v.Point(c)
}

// Near pulls a point that is far out of view to just outside it.
func (v Viewport) Near(p Point) Point {
	const outside = 50
	return Point{clamp(p.X, -outside, v.W+outside), clamp(p.Y, -outside, v.H+outside)}
}

// A logAxis shows the natural logarithms from middle − radius to middle + radius.
type logAxis struct{ middle, radius, width float64 }

const (
	maxLogRadius = 6 * math.Ln10 // An axis covers at most twelve powers of ten.
	logZero      = 0.5           // Column 0 has no logarithm, and is drawn where this would be.
)

func (v Viewport) logAxis() logAxis {
	x := max(v.X.Float(), 1)
	return logAxis{math.Log(x), math.Asinh(v.Span / (2 * x)), v.W}
}

func (a logAxis) place(x int64) float64 {
	return a.width / 2 * (1 + (math.Log(max(float64(x), logZero))-a.middle)/a.radius)
}

func (a logAxis) logAt(place float64) float64 { return a.middle + (2*place/a.width-1)*a.radius }

// LogScale returns the pixels in which the columns of a logarithmic axis grow by a factor of e.
func (v Viewport) LogScale() float64 { return v.W / (2 * v.logAxis().radius) }
