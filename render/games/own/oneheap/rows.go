package oneheap

import (
	"fmt"
	"math"

	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/render/heat"
)

// Rows is the heat map of the heaps, wrapped in rows. Its cell for a heap is (size mod Width, size / Width).
type Rows struct {
	render.Style
	Data
	Width int64
	Lit   int64 // a value to pick out, or [heat.Unlit]
}

var (
	_ render.Picture  = Rows{}
	_ render.Tiled    = Rows{}
	_ render.Numbered = Rows{}
	_ render.Partial  = Rows{}
	_ render.Charted  = Rows{}
)

// GetCell returns the cell of a heap.
func (p Rows) GetCell(size int64) render.Cell {
	return render.Cell{X: size % p.Width, Y: size / p.Width}
}

// GetSize returns the heap of a cell, or false if the cell is outside the rows. It saturates above any heap.
func (p Rows) GetSize(c render.Cell) (int64, bool) {
	const beyond = math.MaxInt64 / 4 * 3
	if c.Y > beyond/p.Width {
		return beyond, 0 <= c.X && c.X < p.Width
	}
	return c.Y*p.Width + c.X, 0 <= c.X && c.X < p.Width && c.Y >= 0
}

// Version implements [render.Picture].
func (p Rows) Version() render.Version {
	return p.getVersion(fmt.Sprint("rows of ", p.Width), p.Lit, p.Ringed)
}

// Viewport implements [render.Picture]. The rows fill the plot's width at any zoom.
func (p Rows) Viewport(camera render.Camera, size render.Size) render.Viewport {
	width := float64(p.Width)
	half := min(camera.Span, width) / 2
	camera.X = render.CoordOf(min(max(camera.X.Float(), half-0.5), width-half-0.5))
	return render.Viewport{Camera: camera, Size: size, MaxColumns: width, World: min(max(p.Width, p.GetWorld()/p.Width+1), p.GetWorld())}
}

// Axes implements [render.Picture].
func (p Rows) Axes() render.Axes {
	width := spell.Grouped(p.Width)
	return render.Axes{
		X: render.AxisName{Words: "x mod " + width + ", the place in the row", Brief: "x mod " + width},
		Y: render.AxisName{Words: "x / " + width + ", the row", Brief: "x / " + width},
	}
}

// Corner implements [render.Picture].
func (p Rows) Corner(bound int64) (top render.Cell, whole bool) {
	last := min(bound, p.GetMaxExtent()-1)
	return render.Cell{X: min(last, p.Width-1), Y: last / p.Width}, last == bound
}

// Columns implements [render.Charted]. It returns the first and the last heap in view.
func (p Rows) Columns(v render.Viewport) (first, last int64) {
	lo, hi := v.Cells()
	first, _ = p.GetSize(render.Cell{X: min(max(lo.X, 0), p.Width-1), Y: max(lo.Y, 0)})
	last, _ = p.GetSize(render.Cell{X: min(max(hi.X, 0), p.Width-1), Y: max(hi.Y, 0)})
	return min(first, p.GetWorld()), min(last, p.GetWorld())
}

// ShowColumns implements [render.Charted]. It shows whole rows, and no more of them than leaves their cells readable.
func (p Rows) ShowColumns(v render.Viewport, first, last int64) render.Camera {
	const minRowCount = 8
	rowCount := min(max((last-first)/p.Width+1, minRowCount), max(2*p.Width, 100))
	span := 1.04 * max(float64(p.Width), float64(rowCount)*v.W/v.H)
	middle := p.GetCell(first + (last-first)/2)
	if first == 0 {
		middle.Y = 0
	}
	return v.Centred(render.Cell{Y: middle.Y}, span)
}

// Need implements [render.Partial].
func (p Rows) Need(v render.Viewport) int64 {
	first, last := p.Columns(v)
	return render.NeedWithin(first+1, last+1, p.GetMaxExtent())
}

// Nearest implements [render.Picture].
func (p Rows) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	first, _ := p.Columns(v)
	size, visibility := p.getVisibility(first)
	return p.GetCell(size), visibility
}

func (p Rows) getCellValue(c render.Cell) (int64, bool) {
	if size, isInRows := p.GetSize(c); isInRows {
		return p.getValue(size)
	}
	return 0, false
}

func (p Rows) getScale(v render.Viewport) heat.Scale {
	_, last := p.Columns(v)
	return heat.Scale{Style: p.Style, High: roundUp(p.getRange(0, last).greatest), Lit: p.Lit}
}

// Marks implements [render.Picture]. The dots are part of the ground.
func (p Rows) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	ground := rowsGround{p, p.getScale(v)}
	palette := ground.scale.Palette()
	for _, size := range p.Ringed {
		if cell := p.GetCell(size); v.Shows(cell) {
			dot := v.Dot(cell, ground.getCellTexel(palette, cell).Colour())
			dot.Radius *= 0.8
			marks = append(marks, newRing(dot.From, 0.42*v.Scale(), p.Theme.Accent), dot)
		}
	}
	return marks
}

// Numerals implements [render.Numbered].
func (p Rows) Numerals(v render.Viewport, numerals []render.Numeral) []render.Numeral {
	return heat.Scale{Style: p.Style, Lit: p.Lit}.Numerals(v, numerals, p.getCellValue)
}

// Legend implements [render.Picture].
func (p Rows) Legend(v render.Viewport) (layers []render.Layer) {
	first, last := p.Columns(v)
	if r := p.getRange(first, last); first < p.Sequence.Extent() {
		scale := p.getScale(v)
		layers = scale.Legend(func(value int64) bool { return r.least <= value && value <= r.greatest })
		// The scale is rounded up, so that panning seldom repaints the tiles. The ramp ends at a value that a heap has.
		ramp, greatest := &layers[0], max(p.getRange(0, last).greatest, 0)
		ramp.High = spell.Grouped(greatest)
		ramp.Ramp = ramp.Ramp[:max(int64(len(ramp.Ramp))*(greatest+1)/(scale.High+1), 2)]
	}
	return p.AppendHatchings(layers, first+1, last+1, p.Sequence.Extent(), p.GetMaxExtent())
}

// Ground implements [render.Tiled].
func (p Rows) Ground(v render.Viewport) render.Ground { return rowsGround{p, p.getScale(v)} }

type rowsGround struct {
	Rows
	scale heat.Scale
}

var _ render.Ground = rowsGround{}

// Version implements [render.Ground].
func (g rowsGround) Version() render.Version {
	return g.getVersion(fmt.Sprint("rows of ", g.Width), g.Lit, g.scale.Look())
}

// Paint implements [render.Ground].
func (g rowsGround) Paint(t render.Tile, texels *render.Texels) (final bool) {
	palette := g.scale.Palette()
	x0, y0 := t.First()
	final = true
	for j := range int64(render.TileSide) {
		row := sampleRow(y0+j, t.Level)
		for i := range min(render.TexelIndex(g.Width-1, t.ColumnLevel())+2-x0, render.TileSide) {
			// The texels just outside the rows repeat the nearest cell, since the screen blends them in.
			sample := render.Cell{X: min(max(render.FirstCell(x0+i, t.ColumnLevel()), 0), g.Width-1), Y: row}
			switch size, _ := g.GetSize(sample); {
			case size >= g.GetMaxExtent():
				texels[j].Put(i, render.TexelOf(g.Theme.Beyond(), render.FillHatch))
			case size >= g.Sequence.Extent():
				texels[j].Put(i, render.TexelOf(g.Theme.Unbuilt(), render.FillHatch))
				final = false
			default:
				texel, isFinal := g.getTexel(palette, sample, t)
				texels[j].Put(i, texel)
				final = final && isFinal
			}
		}
	}
	return final
}

// getTexel returns the colour of a cell, or from afar the mean colour of two cells in adjacent rows and columns of a texel.
func (g rowsGround) getTexel(palette *heat.Palette, sample render.Cell, t render.Tile) (texel render.Texel, isFinal bool) {
	texel = g.getCellTexel(palette, sample)
	if t.Level == 0 {
		return texel, true
	}
	other := render.Cell{X: min(sample.X+int64(min(t.ColumnLevel(), 1)), g.Width-1), Y: sample.Y + 1}
	if size, _ := g.GetSize(other); size >= g.Sequence.Extent() {
		return render.TexelOf(texel.Colour(), render.FillFlat), size >= g.GetMaxExtent()
	}
	return render.TexelOf(texel.Colour().Mix(g.getCellTexel(palette, other).Colour(), 0.5), render.FillFlat), true
}

// sampleRow returns a row of the texel with this index, and not its last unless level is 0. The offset is a hash of index:
// a constant one would alias with any even period, and show stripes that the rows do not have.
func sampleRow(index int64, level int) int64 {
	const multiplier = 0x9E3779B97F4A7C15 // 2^64 divided by the golden ratio
	offset := int64(uint64(index)*multiplier>>32) % max(int64(1)<<level-1, 1)
	return max(render.FirstCell(min(index, 1<<(62-level)+1), level)+offset, 0)
}

func (g rowsGround) getCellTexel(palette *heat.Palette, c render.Cell) render.Texel {
	switch value, isPosition := g.getCellValue(c); {
	case !isPosition:
		return render.TexelOf(g.Theme.Paper, render.FillHatch)
	case value == 0 || value == g.Lit:
		return render.TexelOf(g.scale.DotColour(value), render.FillDot)
	default:
		return palette.Texel(value)
	}
}
