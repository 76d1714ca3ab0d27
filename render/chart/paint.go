// This file turns the counts of density.go into pixels.

package chart

import (
	"math"

	"coldmap/render"
)

// A dot's radius is the least one, plus a third of the room between two columns.
const (
	minRadius = 1.1
	maxRadius = 4
)

const (
	faintest  = 0.4    // the opacity of a lone point in a crowded view
	mostArea  = 40_000 // of what the dots gain over the least radius, in square pixels; beyond it they gain less
	leastMost = 16     // Only where the fullest pixel has so many points are the emptiest faintest.
)

// Paint implements [render.Raster]. A dot is the more opaque the more points its pixel has, and mixes their colours.
func (c Chart) Paint(v render.Viewport, b *render.Bitmap, hasTime func() bool) (complete bool) {
	d := c.densityOf(v)
	complete = d.refine(hasTime)

	gains := d.gains()
	var most float32
	for i := range d.spots {
		if d.spots[i].count > most {
			most = d.spots[i].count
		}
	}
	fullest := roughLog(most)
	perLog := 1 / roughLog(max(most, leastMost))
	for _, s := range d.spots {
		gain := gains[int(s.x+margin+1)]
		opacity := float32(1)
		if gain < 1 { // Dots that are large enough to be told apart need no shade.
			opacity -= (1 - faintest) * (1 - gain) * (fullest - roughLog(s.count)) * perLog
		}
		x, y := float64(s.x)*b.Ratio-b.Offset.X, float64(s.y)*b.Ratio-b.Offset.Y
		if gain < 0.5 && b.Ratio <= 3 {
			paintSquare(b, x, y, s.pixel(opacity))
		} else {
			paintDisc(b, x, y, (minRadius+float64(gain))*b.Ratio, s, opacity)
		}
	}
	return complete
}

// gains returns what the dots in each column of pixels gain over the least radius. The first is for the one left of the margin.
func (d *density) gains() []float32 {
	v := d.key.view
	gains := make([]float32, d.w+2)
	for i := range gains {
		x := max(v.CellAt(render.Point{X: float64(i - margin - 1)}).X, 0)
		gains[i] = float32(min((d.column(x+1)-d.column(x))/3, maxRadius-minRadius))
		if !d.crowded {
			gains[i] = max(gains[i], 1)
		}
	}
	var area float32
	for i := range d.spots {
		gain := gains[int(d.spots[i].x+margin+1)]
		area += math.Pi * gain * gain
	}
	if area > mostArea {
		for i := range gains {
			gains[i] *= mostArea / area
		}
	}
	return gains
}

// roughLog is very nearly proportional to the logarithm, because the bits of a float32 are its exponent and then its fraction.
func roughLog(x float32) float32 { return float32(int32(math.Float32bits(x) - math.Float32bits(1))) }

// pixel returns the mean colour of a spot's points, with an opacity.
func (s spot) pixel(opacity float32) render.Pixel {
	scale := opacity / s.count
	return render.Pixel(int32(s.r*scale)) | render.Pixel(int32(s.g*scale))<<8 | render.Pixel(int32(s.b*scale))<<16 | render.Pixel(int32(255*opacity))<<24
}

// paintSquare paints a dot that is too small to look round. Where dots overlap, the most opaque shows: alpha is a pixel's top byte.
func paintSquare(b *render.Bitmap, x, y float64, pixel render.Pixel) {
	side := int(2*b.Ratio + 0.5)
	left, top := int(math.Floor(x-b.Ratio+0.5)), int(math.Floor(y-b.Ratio+0.5))
	for row := max(top, 0); row < min(top+side, b.H); row++ {
		for i := row*b.W + max(left, 0); i < row*b.W+min(left+side, b.W); i++ {
			b.Pixels[i] = max(b.Pixels[i], pixel)
		}
	}
}

// paintDisc is like paintSquare, for a round dot with a smooth edge.
func paintDisc(b *render.Bitmap, x, y, radius float64, s spot, opacity float32) {
	solid := s.pixel(opacity)
	for row := max(int(y-radius), 0); row <= min(int(y+radius), b.H-1); row++ {
		for column := max(int(x-radius), 0); column <= min(int(x+radius), b.W-1); column++ {
			dx, dy := float64(column)+0.5-x, float64(row)+0.5-y
			at := &b.Pixels[row*b.W+column]
			switch cover := radius + 0.5 - math.Sqrt(dx*dx+dy*dy); {
			case cover >= 1:
				*at = max(*at, solid)
			case cover > 0:
				*at = max(*at, s.pixel(opacity*float32(cover)))
			}
		}
	}
}
