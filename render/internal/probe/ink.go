package probe

import (
	"math"

	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/solver/own/losingset"
)

// A Bitmap is the cells that pass a test, as a [losingset.Index] reads them.
type Bitmap func(x, y int64) bool

// NewIndex returns the index of the cells below side.
func (has Bitmap) NewIndex(side int64) *losingset.Index {
	index := losingset.NewIndex(has)
	index.Extend(side)
	return index
}

// Word returns the bits of 64 cells.
func (has Bitmap) Word(x, y int64) (word uint64) {
	for i := range int64(64) {
		if has(x, y+i) {
			word |= 1 << i
		}
	}
	return word
}

// IsBlank knows of no blank part.
func (Bitmap) IsBlank(int64, int64) bool { return false }

// Paint returns all that a picture paints, at one pixel to each of the plot's.
func Paint(p render.Raster, v render.Viewport) *render.Bitmap {
	b := &render.Bitmap{Ratio: 1}
	b.Clear(int(v.W), int(v.H))
	p.Paint(v, b, func() bool { return true })
	return b
}

// RequireTrueInk paints a chart of some cells frame by frame. No frame may ink a pixel that is further than
// some distance from every cell, and the last must ink the pixel of each. It returns how many frames that took.
func RequireTrueInk(t require.TestingT, c render.Chart, v render.Viewport, cells []render.Cell, distance float64) (frames int) {
	w, h := int(v.W), int(v.H)
	has, near := make([]bool, w*h), make([]bool, w*h)
	first, last := v.Columns()
	seen := map[[2]int]bool{} // to a quarter of a pixel
	for _, cell := range cells {
		at := c.Point(v, cell)
		if cell.X < first || cell.X > last || math.IsInf(at.Y, 0) || math.IsNaN(at.Y) {
			continue
		}
		if at.Y < 0 || at.Y > v.H {
			require.Failf(t, "a cell is off the y axis", "%v is at %v", cell, at)
		}
		key := [2]int{int(4 * at.X), int(4 * at.Y)}
		if seen[key] {
			continue
		}
		seen[key] = true
		for y := max(int(at.Y-distance), 0); y <= min(int(at.Y+distance), h-1); y++ {
			for x := max(int(at.X-distance), 0); x <= min(int(at.X+distance), w-1); x++ {
				dx, dy := math.Abs(float64(x)+0.5-at.X), math.Abs(float64(y)+0.5-at.Y)
				near[y*w+x] = near[y*w+x] || max(dx, dy) <= distance
				has[y*w+x] = has[y*w+x] || max(dx, dy) < 0.2
			}
		}
	}
	b := &render.Bitmap{Ratio: 1}
	for complete := false; !complete; frames++ {
		b.Clear(w, h)
		complete = c.Paint(v, b, func() bool { return false })
		for i, pixel := range b.Pixels {
			if pixel != 0 && !near[i] || pixel == 0 && has[i] && complete {
				require.Failf(t, "wrong ink", "pixel (%d, %d) is %#x in frame %d", i%w, i/w, pixel, frames)
			}
		}
	}
	return frames
}
