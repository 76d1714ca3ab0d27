package oneheap

import (
	"math"

	"coldmap/game/spell"
	"coldmap/render"
)

const (
	// minBandWidth is the minimum width in pixels of a period that is shaded.
	minBandWidth = 10
	// maxDotsPerPixel is the number of heaps in a column of pixels up to which each has a dot of its own.
	maxDotsPerPixel = 2
	// pickRadius is how far from a dot, in pixels, a pointer can be and still pick it.
	pickRadius = 24
)

// Values is the chart of each heap's Grundy value. Its cell for a heap is (size, value).
type Values struct {
	render.Style
	Data
}

var (
	_ render.Picture = Values{}
	_ render.Chart   = Values{}
	_ render.Partial = Values{}
)

// Version implements [render.Picture].
func (p Values) Version() render.Version { return p.getVersion("values", p.Ringed) }

// Viewport implements [render.Picture].
func (p Values) Viewport(camera render.Camera, size render.Size) render.Viewport {
	return render.Viewport{Camera: camera, Size: size, World: p.GetWorld(), Chart: true, MinStep: 1}
}

// Corner implements [render.Picture].
func (p Values) Corner(bound int64) (top render.Cell, whole bool) {
	return render.Cell{X: min(bound, p.GetMaxExtent()-1)}, bound < p.GetMaxExtent()
}

// Need implements [render.Partial].
func (p Values) Need(v render.Viewport) int64 {
	first, last := v.Columns()
	return render.NeedWithin(first+1, last+1, p.GetMaxExtent())
}

// Nearest implements [render.Picture].
func (p Values) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	first, _ := v.Columns()
	size, visibility := p.getVisibility(first)
	return render.Cell{X: size}, visibility
}

// Axes implements [render.Picture]. The first periods begin at edges.
func (p Values) Axes() render.Axes {
	const edgeCount, minPeriod = 12, 5
	axes := render.Axes{X: render.AxisName{Words: "x, the heap", Brief: "x"}, Y: render.AxisName{Words: "Grundy value", Brief: "value"}}
	if p.Period < minPeriod {
		return axes
	}
	axes.Edges = []render.Edge{{Label: "0"}}
	for i := range int64(edgeCount) {
		start := p.Preperiod + i*p.Period
		axes.Edges = append(axes.Edges, render.Edge{Cell: start, Label: spell.Grouped(start)})
	}
	return axes
}

// getBuiltColumns returns the first and the last heap in view that is built.
func (p Values) getBuiltColumns(v render.Viewport) (first, last int64) {
	first, last = v.Columns()
	return first, min(last, p.Sequence.Extent()-1)
}

// Ranged implements [render.Chart]. The axis starts at 0 unless all the values in view are far above it.
func (p Values) Ranged(v render.Viewport) render.Viewport {
	r := p.getRange(v.Columns())
	low, high := int64(0), roundUp(r.greatest)
	if r.greatest < 16 {
		high = max(r.greatest, 1)
	}
	if spread := roundUp(r.greatest - r.least); r.least <= r.greatest && r.least > 8*spread {
		low = r.least - r.least%spread
		high = low + 2*spread
	}
	margin := 0.05 * float64(high-low)
	v.Lo, v.Hi = float64(low)-margin, float64(high)+margin
	return v
}

// Point implements [render.Raster]. It takes the value from the sequence, since a cell may predate the table.
func (p Values) Point(v render.Viewport, cell render.Cell) render.Point {
	value, _ := p.getValue(cell.X)
	return render.Point{X: v.Column(cell.X), Y: v.Height(float64(value))}
}

// CellAt implements [render.Raster]. It returns the nearest dot, among the heaps that are nearest across.
func (p Values) CellAt(v render.Viewport, at render.Point) (nearest render.Cell, found bool) {
	const maxOffset = 1 << 15
	middle := max(v.CellAt(at).X, 0)
	offset := int64(min(pickRadius/v.Scale()+1, maxOffset))
	least := float64(pickRadius * pickRadius)
	for size := middle - offset; size <= middle+offset; size++ {
		if value, ok := p.getValue(size); ok {
			dx, dy := v.Column(size)-at.X, v.Height(float64(value))-at.Y
			if distance := dx*dx + dy*dy; distance < least {
				nearest, least, found = render.Cell{X: size, Y: value}, distance, true
			}
		}
	}
	return nearest, found
}

// Next implements [render.Chart].
func (p Values) Next(from render.Cell) (render.Cell, bool) { return p.findNeighbour(from.X, 1) }

// Previous implements [render.Chart].
func (p Values) Previous(from render.Cell) (render.Cell, bool) { return p.findNeighbour(from.X, -1) }

func (p Values) findNeighbour(size, step int64) (render.Cell, bool) {
	size = min(size, p.Sequence.Extent())
	for range p.Sequence.Values {
		size += step
		if value, ok := p.getValue(size); ok {
			return render.Cell{X: size, Y: value}, true
		}
	}
	return render.Cell{}, false
}

// Gaps implements [render.Chart].
func (p Values) Gaps(v render.Viewport) (gaps []render.Gap) {
	getEdge := func(size int64) float64 { return min(max(v.Column(size)-v.Scale()/2, 0), v.W) }
	add := func(left, right float64, why render.Layer) {
		if left < right {
			gaps = append(gaps, render.Gap{Polygon: []render.Point{{X: left}, {X: left, Y: v.H}, {X: right, Y: v.H}, {X: right}}, Why: why})
		}
	}
	add(getEdge(p.Sequence.Extent()), getEdge(p.GetMaxExtent()), p.Unbuilt())
	add(getEdge(p.GetMaxExtent()), v.W, p.Beyond())
	return gaps
}

func (p Values) getColour(value int64) render.Colour {
	if value == 0 {
		return p.Theme.Ink
	}
	return render.Hues[4]
}

func (p Values) getBandColour() render.Colour { return p.Theme.Paper.Mix(p.Theme.Accent, 0.11) }

// isCrowded reports whether a view has too many heaps for a dot each.
func isCrowded(v render.Viewport) bool { return v.Scale() < 1.0/maxDotsPerPixel }

// Marks implements [render.Picture]. It shades every other period.
func (p Values) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	marks = p.appendBands(v, marks)
	radius := min(max(1.3+v.Scale()/3, 1.6), 4.5)
	for _, size := range p.Ringed {
		if _, ok := p.getValue(size); ok && v.Shows(render.Cell{X: size}) {
			marks = append(marks, newRing(p.Point(v, render.Cell{X: size}), radius, p.Theme.Accent))
		}
	}
	if first, last := p.getBuiltColumns(v); !isCrowded(v) {
		for size := first; size <= last; size++ {
			if value, ok := p.getValue(size); ok {
				at := p.Point(v, render.Cell{X: size})
				marks = append(marks, render.Mark{From: at, To: at, Radius: radius, Colour: p.getColour(value)})
			}
		}
	}
	return marks
}

func (p Values) appendBands(v render.Viewport, marks []render.Mark) []render.Mark {
	if float64(p.Period)*v.Scale() < minBandWidth {
		return marks
	}
	first, last := p.getBuiltColumns(v)
	for start := max(first, p.Preperiod) - (max(first, p.Preperiod)-p.Preperiod)%(2*p.Period); start <= last; start += 2 * p.Period {
		left := math.Max(v.Column(start)-v.Scale()/2, 0)
		right := math.Min(v.Column(min(start+p.Period, last+1))-v.Scale()/2, v.W)
		if middle := (left + right) / 2; left < right {
			band := render.Mark{From: render.Point{X: middle}, To: render.Point{X: middle, Y: v.H}, Radius: (right - left) / 2, Colour: p.getBandColour()}
			marks = append(marks, band)
		}
	}
	return marks
}

// Legend implements [render.Picture].
func (p Values) Legend(v render.Viewport) []render.Layer {
	layers := []render.Layer{
		{Label: "losing by itself", Short: "losing", Colour: p.getColour(0), Shape: render.Dot},
		{Label: "winning", Colour: p.getColour(1), Shape: render.Dot},
	}
	if len(p.appendBands(v, nil)) > 0 {
		layers = append(layers, render.Layer{Label: p.getPeriodLabel(), Colour: p.getBandColour(), Shape: render.Square})
	}
	if isCrowded(v) {
		layers = append(layers, render.Layer{Label: "fainter: fewer heaps", Short: "fainter: fewer", Shape: render.Caption})
	}
	for _, gap := range p.Gaps(v) {
		layers = append(layers, gap.Why)
	}
	return layers
}
