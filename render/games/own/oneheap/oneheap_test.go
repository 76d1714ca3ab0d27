package oneheap

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/heat"
	engine "coldmap/solver/own/oneheap"
)

var (
	style    = render.Style{Theme: render.Light}
	plotSize = render.Size{W: 200, H: 100}
)

// newPeriodicData has the value 5 only at the heap 1, and then repeats 0, 1, 1, 1, 3.
func newPeriodicData() Data {
	sequence := engine.Sequence{Values: []uint32{0, 5, 0, 1, 1, 1, 3}, Period: 5, Preperiod: 2}
	return Data{Sequence: sequence, Period: 5, Preperiod: 2, Cache: new(Cache)}
}

func paint(p Values, camera render.Camera) (render.Viewport, *render.Bitmap) {
	v, bitmap := render.ViewOf(p, camera, plotSize), &render.Bitmap{Ratio: 1}
	for isComplete := false; !isComplete; {
		bitmap.Clear(int(v.W), int(v.H))
		isComplete = p.Paint(v, bitmap, func() bool { return false })
	}
	return v, bitmap
}

func getOpacity(v render.Viewport, b *render.Bitmap, x float64, value int64) int {
	return int(b.Pixels[int(v.Height(float64(value)))*b.W+int(x)] >> 24)
}

func TestRangesMatchAScan(t *testing.T) {
	values := make([]uint32, 5000)
	for i := range values {
		values[i] = uint32(i * i % 4999)
	}
	data := Data{Sequence: engine.Sequence{Values: values}, Cache: new(Cache)}
	rapid.Check(t, func(t *rapid.T) {
		first := rapid.Int64Range(0, 4999).Draw(t, "first")
		last := rapid.Int64Range(first, 6000).Draw(t, "last")
		part := values[first:min(last+1, 5000)]
		require.Equal(t, valueRange{int64(slices.Min(part)), int64(slices.Max(part))}, data.getRange(first, last))
	})
}

func TestValuesHasADotForEachHeapAtAnyDepth(t *testing.T) {
	p := Values{style, newPeriodicData()}
	for _, middle := range []int64{12, game.SizeLimit - 100} {
		v := render.ViewOf(p, render.Camera{X: render.Coord{Cell: middle}, Span: 9}, plotSize)
		for size := middle - 4; size <= middle+4; size++ {
			expected := render.Cell{X: size, Y: []int64{0, 1, 1, 1, 3}[(size-2)%5]}
			at := render.Point{X: v.Column(size), Y: v.Height(float64(expected.Y))}
			assert.True(t, slices.ContainsFunc(p.Marks(v, nil), func(m render.Mark) bool { return m.From == at && m.To == at }), size)
			actual, _ := p.CellAt(v, at.Plus(render.Point{X: 2, Y: 2}))
			assert.Equal(t, expected, actual)
		}
		for _, band := range p.appendBands(v, nil) {
			assert.Less(t, (v.CellAt(band.From).X-2)%10, int64(5), "the first period and every other one is shaded")
		}
		assert.NotEmpty(t, p.appendBands(v, nil))
	}
}

func TestDensityShowsEachValueByItsShare(t *testing.T) {
	v, bitmap := paint(Values{style, newPeriodicData()}, render.Camera{X: render.Coord{Cell: 1e18}, Span: 2e18})
	assert.Greater(t, getOpacity(v, bitmap, 100, 1), getOpacity(v, bitmap, 100, 3))
	assert.Equal(t, getOpacity(v, bitmap, 100, 0), getOpacity(v, bitmap, 100, 3))
	assert.Positive(t, getOpacity(v, bitmap, 100, 3))
	assert.Zero(t, getOpacity(v, bitmap, 100, 2)+getOpacity(v, bitmap, 100, 5))
	assert.Positive(t, getOpacity(v, bitmap, 0, 5), "the preperiod is drawn too")
}

func TestDensityMissesNoHeapOfATable(t *testing.T) {
	values := slices.Repeat([]uint32{1}, 300_000)
	values[123_456] = 4
	p := Values{style, Data{Sequence: engine.Sequence{Values: values}, Cache: new(Cache)}}
	v, bitmap := paint(p, render.Camera{X: render.Coord{Cell: 200_000}, Span: 400_000})
	assert.Positive(t, getOpacity(v, bitmap, v.Column(123_456), 4))
	assert.Zero(t, getOpacity(v, bitmap, v.Column(140_000), 4)+getOpacity(v, bitmap, v.Column(320_000), 1))
	require.Len(t, p.Gaps(v), 1)
	assert.InDelta(t, 150, p.Gaps(v)[0].Polygon[0].X, 0.1)
	assert.InDelta(t, 400_001, p.Need(v), 1)
}

func TestRowsPaintEachHeapInItsCell(t *testing.T) {
	p := Rows{Style: style, Data: newPeriodicData(), Width: 7, Lit: heat.Unlit}
	getTexel := func(c render.Cell, level int) render.Texel {
		var texels render.Texels
		tile, column, row := render.TileOf(c, level)
		p.Ground(p.Viewport(render.Camera{Span: 10}, plotSize)).Paint(tile, &texels)
		return texels[row].At(column)
	}
	for _, start := range []int64{7, game.SizeLimit - 7} {
		for size := start; size < start+7; size++ {
			assert.Equal(t, (size-2)%5 == 0, getTexel(p.GetCell(size), 0).Fill() == render.FillDot, size)
		}
	}
	assert.Equal(t, render.FillHatch, getTexel(p.GetCell(game.SizeLimit), 0).Fill())
	assert.NotEqual(t, style.Theme.Paper, getTexel(p.GetCell(1e18), 50).Colour())

	size, _ := p.GetSize(render.Cell{Y: math.MaxInt64 / 2})
	assert.Greater(t, size, int64(game.SizeLimit))
}

func TestRowsFillThePlotWithTheirStripesAtAnyZoom(t *testing.T) {
	p := Rows{Style: style, Data: newPeriodicData(), Width: 5, Lit: heat.Unlit}
	for _, span := range []float64{5, 40, 1e4, 1e17} {
		v := p.Viewport(render.Camera{X: render.CoordOf(span), Y: render.CoordOf(span), Span: span}, plotSize)
		var tiles []render.Texels
		cache := render.TileCache{Upload: func(_ int, texels *render.Texels) { tiles = append(tiles, *texels) }}
		pieces, _ := cache.Cover(p.Ground(v), style.Theme, v, render.LevelOf(v, 1), func() bool { return true })
		piece := pieces[0]
		require.InDelta(t, plotSize.W, piece.To.Max.X-piece.To.Min.X, 1e-6, span)
		for column := range int64(5) {
			x := 40*float64(column) + 20
			assert.InDelta(t, x, v.Column(column), 1e-6)
			assert.Equal(t, column, v.CellAt(render.Point{X: x}).X)
			texel := tiles[piece.Slot][int(piece.From.Max.Y)].At(int64(piece.From.Min.X + x/piece.TexelSize.W))
			assert.Equal(t, column == 2, texel.Colour() == style.Theme.Ink, "span %g, column %d", span, column)
		}
	}
}

func TestRowsLegendEndsAtTheGreatestValue(t *testing.T) {
	p := Rows{Style: style, Data: newPeriodicData(), Width: 5, Lit: heat.Unlit}
	assert.Equal(t, "5", p.Legend(p.Viewport(render.Camera{Span: 10}, plotSize))[0].High)
}

func TestDistantRowsShowNoStripeUnlessTheWidthIsAPeriod(t *testing.T) {
	data := Data{Sequence: engine.Sequence{Values: []uint32{0, 1, 1, 1}, Period: 4}, Cache: new(Cache)}
	p := Rows{Style: style, Data: data, Width: 5, Lit: heat.Unlit}
	for _, level := range []int{3, 20, 50} {
		var texels render.Texels
		p.Ground(p.Viewport(render.Camera{Span: 10}, plotSize)).Paint(render.Tile{Level: level, Y: 1, Stretch: level}, &texels)
		var meanReds []float64
		for column := range int64(5) {
			sum := 0.0
			for row := range texels {
				red, _, _ := texels[row].At(column + 2).Colour().RGB()
				sum += float64(red)
			}
			meanReds = append(meanReds, sum/render.TileSide)
		}
		assert.InDelta(t, slices.Min(meanReds), slices.Max(meanReds), 20, level)
	}
}
