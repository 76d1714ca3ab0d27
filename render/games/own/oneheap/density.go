// This file paints [Values] far out, where a column of pixels holds many heaps.
//
// Each column counts its heaps by the row of pixels that their values fall on. Past the preperiod it counts one period
// at most, which has the same shares. The counting goes on over several frames, a few heaps of every column at a time.

package oneheap

import (
	"math"

	"coldmap/render"
	engine "coldmap/solver/own/oneheap"
)

const (
	// roundLength is the number of heaps that each column counts in one round.
	roundLength = 256
	// minOpacity is that of a pixel with the least possible share of its column's heaps.
	minOpacity = 0.3
)

// A density holds the counts of one view.
type density struct {
	key     densityKey
	height  int
	columns []column
	counts  []int32 // by column, and then by row
	spots   []spot  // the pixels whose count is positive
}

type densityKey struct {
	extent int64
	view   render.Viewport
}

// A column holds the heaps from next to last that are still to be counted.
type column struct {
	next, last int64
	total      int32
}

// A spot is a pixel with heaps on it.
type spot struct {
	column, row int32
	isLosing    bool
}

// getDensity returns the counts for a view, as far as they have got.
func (p Values) getDensity(v render.Viewport) *density {
	recent := &p.Cache.densities
	if recent[0].key.view.Size != v.Size {
		recent[0], recent[1] = recent[1], recent[0]
	}
	_, last := p.getBuiltColumns(v)
	if key := (densityKey{last + 1, v}); recent[0].key != key {
		recent[0].restart(p.Sequence, key)
	}
	return &recent[0]
}

func (d *density) restart(sequence engine.Sequence, key densityKey) {
	v := key.view
	for _, s := range d.spots {
		d.counts[int(s.column)*d.height+int(s.row)] = 0
	}
	d.key, d.height, d.columns, d.spots = key, int(v.H)+1, d.columns[:0], d.spots[:0]
	for x := range int(math.Ceil(v.W)) {
		c := column{next: max(v.CellAt(render.Point{X: float64(x)}).X, 0), last: min(v.CellAt(render.Point{X: float64(x + 1)}).X, key.extent) - 1}
		if sequence.Period > 0 {
			c.last = min(c.last, max(c.next, sequence.Preperiod)+sequence.Period-1)
		}
		d.columns = append(d.columns, c)
	}
	if size := len(d.columns) * d.height; len(d.counts) < size {
		d.counts = make([]int32, size)
	}
}

// countRound counts the next heaps of every column, and reports whether all are then counted.
func (d *density) countRound(sequence engine.Sequence) (isComplete bool) {
	v := d.key.view
	top, rowsPerValue := v.Hi, v.H/(v.Hi-v.Lo)
	isComplete = true
	for x := range d.columns {
		c := &d.columns[x]
		counts := d.counts[x*d.height:][:d.height]
		for end := min(c.last+1, c.next+roundLength); c.next < end; {
			run := sequence.Slice(c.next, end)
			for _, value := range run {
				row := int((top - float64(value)) * rowsPerValue)
				if value == engine.NoValue || uint(row) >= uint(len(counts)) {
					continue
				}
				if counts[row]++; counts[row] == 1 {
					d.spots = append(d.spots, spot{int32(x), int32(row), value == 0})
				}
			}
			c.next, c.total = c.next+int64(len(run)), c.total+int32(len(run))
		}
		isComplete = isComplete && c.next > c.last
	}
	return isComplete
}

// Paint implements [render.Raster]. A pixel is the more opaque the larger its share of its column's heaps.
func (p Values) Paint(v render.Viewport, b *render.Bitmap, hasTime func() bool) (complete bool) {
	if !isCrowded(v) {
		return true
	}
	d := p.getDensity(v)
	for complete = d.countRound(p.Sequence); !complete && hasTime(); {
		complete = d.countRound(p.Sequence)
	}
	var maxShare float32
	for _, s := range d.spots {
		maxShare = max(maxShare, d.getShare(s))
	}
	// Where the values are far apart, each is a band several pixels high.
	halfHeight := min(max(0.2*v.H/(v.Hi-v.Lo), 1), 2.5) * b.Ratio
	losing, winning := newShades(p.getColour(0)), newShades(p.getColour(1))
	for _, s := range d.spots {
		shades := winning
		if s.isLosing {
			shades = losing
		}
		pixel := shades[int(math.Sqrt(float64(d.getShare(s)/maxShare))*(opacityCount-1))]
		x, y := float64(s.column)*b.Ratio-b.Offset.X, (float64(s.row)+0.5)*b.Ratio-b.Offset.Y
		left, right := max(int(x-b.Ratio/2+0.5), 0), min(int(x+1.5*b.Ratio+0.5), b.W)
		for row := max(int(y-halfHeight+0.5), 0); row < min(int(y+halfHeight+0.5), b.H); row++ {
			for i := row*b.W + left; i < row*b.W+right; i++ {
				b.Pixels[i] = max(b.Pixels[i], pixel) // Alpha is the top byte, so the most opaque shows.
			}
		}
	}
	return complete
}

func (d *density) getShare(s spot) float32 {
	return float32(d.counts[int(s.column)*d.height+int(s.row)]) / float32(d.columns[s.column].total)
}

const opacityCount = 32

// newShades returns a colour at each opacity, premultiplied.
func newShades(colour render.Colour) *[opacityCount]render.Pixel {
	var shades [opacityCount]render.Pixel
	for i := range shades {
		opacity := minOpacity + (1-minOpacity)*float64(i)/(opacityCount-1)
		r, g, b := colour.RGB()
		for shift, channel := range []uint8{r, g, b, 255} {
			shades[i] |= render.Pixel(float64(channel)*opacity) << (8 * shift)
		}
	}
	return &shades
}
