// This file paints a dot as a small ball, lit from the upper left.
//
// All the dots of a frame have one size, so the ball is worked out once, as a
// sprite: for each pixel, the weights of the dot's lit colour and of its shadow.
// Dots are painted from front to back, each under those before it. In a dense
// solid most pixels are soon opaque, and most dots are then skipped.

package solid

import (
	"math"

	"coldmap/render"
)

// A blend holds a pixel's four channels, sixteen bits apart. One multiplication
// by a weight then scales all four, and they cannot run into each other.
type blend uint64

const (
	channels = 0x00ff_00ff_00ff_00ff
	half     = 0x0080_0080_0080_0080
	whole    = 256 // what the weights of a sum of blends add up to
)

func blendOf(p render.Pixel) blend { return (blend(p) | blend(p)<<24) & channels }

// rounded turns a weighted sum of blends into a blend.
func (b blend) rounded() blend { return (b + half) >> 8 & channels }

// mix returns the blend that is weight/whole of the way from b to c.
func (b blend) mix(c, weight blend) blend { return (b*(whole-weight) + c*weight).rounded() }

func (b blend) pixel() render.Pixel { return render.Pixel(b | b>>24) }

// A spot is one pixel of a sprite, with two weights that add up to at most whole.
type spot struct {
	dx, dy      int16 // from the pixel that holds the dot's middle
	offset      int32 // the same, in a bitmap's pixels
	lit, shadow uint16
}

// under returns p with the spot composited behind it.
func (s *spot) under(p render.Pixel, lit, shadow blend) render.Pixel {
	colour := (lit*blend(s.lit) + shadow*blend(s.shadow)).rounded()
	return p + (colour * blend(whole-p>>24-p>>31)).rounded().pixel() // The weight is 0 if alpha is 255.
}

const opaque render.Pixel = 0xff << 24 // Every pixel from this value up is opaque.

// A canvas is a bitmap that counts, in square tiles, the pixels that large dots have made opaque.
type canvas struct {
	*render.Bitmap
	opaqueCounts []uint8 // row by row
	columnCount  int     // of tiles
}

const (
	tileBits       = 2
	tilePixelCount = 1 << (2 * tileBits)
)

func newCanvas(b *render.Bitmap) *canvas {
	columnCount := b.W>>tileBits + 1
	return &canvas{b, make([]uint8, columnCount*(b.H>>tileBits+1)), columnCount}
}

// isOpaque reports whether every tile is opaque that has a pixel within reach of (column, row).
func (c *canvas) isOpaque(column, row, reach int) bool {
	left, right := max(column-reach, 0)>>tileBits, min(column+reach, c.W-1)>>tileBits
	for y := max(row-reach, 0) >> tileBits; y <= min(row+reach, c.H-1)>>tileBits; y++ {
		for x := left; x <= right; x++ {
			if c.opaqueCounts[y*c.columnCount+x] < tilePixelCount {
				return false
			}
		}
	}
	return true
}

// A dot can have 2^phaseBits places within a pixel, across and down. With fewer, it would jitter as the picture turns.
const (
	phaseBits = 2
	phases    = 1 << phaseBits
)

// A sprite is a ball of one radius for one canvas, at each of its places within a pixel.
type sprite struct {
	*canvas
	reach int // how many pixels from its middle a spot can be
	spots [phases][phases][]spot
}

// newSprite returns a ball with a radius in CSS pixels.
func newSprite(c *canvas, radius float64) *sprite {
	radius *= c.Ratio
	s := &sprite{canvas: c, reach: int(radius) + 1}
	for row := range phases {
		for column := range phases {
			s.spots[row][column] = s.ball(render.Point{X: (float64(column) + 0.5) / phases, Y: (float64(row) + 0.5) / phases}, radius)
		}
	}
	return s
}

// light points to the lamp: left, up, and out of the plot.
var light = vector{-0.42, -0.55, -0.72}

func (s *sprite) ball(middle render.Point, radius float64) []spot {
	spots := make([]spot, 0, (2*s.reach+1)*(2*s.reach+1))
	for dy := -s.reach; dy <= s.reach; dy++ {
		for dx := -s.reach; dx <= s.reach; dx++ {
			x := float64(dx) + 0.5 - middle.X
			y := float64(dy) + 0.5 - middle.Y
			distance := math.Sqrt(x*x + y*y)
			covered := whole * min(radius+0.5-distance, 1)
			if covered < whole/16 {
				continue
			}
			r := max(radius, distance)
			normal := vector{x, y, -math.Sqrt(r*r - distance*distance)}.times(1 / r)
			lit := uint16(covered * max(normal.dot(light), 0))
			spots = append(spots, spot{int16(dx), int16(dy), int32(dy*s.W + dx), lit, uint16(covered) - lit})
		}
	}
	return spots
}

// stamp paints the ball with its middle at a point of the plot.
func (s *sprite) stamp(at render.Point, lit, shadow blend) {
	x := int(math.Floor((at.X*s.Ratio - s.Offset.X) * phases))
	y := int(math.Floor((at.Y*s.Ratio - s.Offset.Y) * phases))
	column, row := x>>phaseBits, y>>phaseBits
	spots, pixels := s.spots[y&(phases-1)][x&(phases-1)], s.Pixels
	const maxSmallReach = 4 // Painting such a ball costs less than testing whether it is hidden.
	if s.reach > maxSmallReach || column < s.reach || column+s.reach >= s.W || row < s.reach || row+s.reach >= s.H {
		s.stampUnlessHidden(column, row, spots, lit, shadow)
		return
	}
	middle := row*s.W + column
	for i := range spots {
		if p := &pixels[middle+int(spots[i].offset)]; *p < opaque {
			*p = spots[i].under(*p, lit, shadow)
		}
	}
}

// stampUnlessHidden is the general case of stamp, for a ball that is large or at an edge of the bitmap.
func (s *sprite) stampUnlessHidden(column, row int, spots []spot, lit, shadow blend) {
	if s.isOpaque(column, row, s.reach) {
		return
	}
	pixels, w, h := s.Pixels, s.W, s.H
	for i := range spots {
		x, y := column+int(spots[i].dx), row+int(spots[i].dy)
		if uint(x) >= uint(w) || uint(y) >= uint(h) || pixels[y*w+x] >= opaque {
			continue
		}
		pixel := spots[i].under(pixels[y*w+x], lit, shadow)
		pixels[y*w+x] = pixel
		if pixel >= opaque {
			s.opaqueCounts[y>>tileBits*s.columnCount+x>>tileBits]++
		}
	}
}
