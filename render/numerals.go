// The numbers in cells are not written by the pen: a view holds thousands, and
// each call to a browser's canvas costs microseconds. The screen copies their
// digits from a small sheet instead. The digits are drawn here, as strokes,
// because a font would be a large download, and because a browser that guards
// against fingerprinting does not let its own text be read back.

package render

import (
	"image"
	"math"
	"slices"
)

// A Numeral is a natural number, centred on a point.
type Numeral struct {
	Value  int64
	At     Point
	Height float64 // of its digits
	Colour Colour
}

const (
	minDigitHeight = 6
	maxDigitHeight = 20
	digitAdvance   = 0.78 // from one digit to the next, as a share of their height
)

// AppendNumerals appends a numeral for each cell in view that has a number, if that fits in a dot.
func (s Style) AppendNumerals(v Viewport, numerals []Numeral, numberOf func(Cell) (int64, Colour, bool)) []Numeral {
	// A numeral fits if its diagonal does. One digit is no larger than two, which looks calmer.
	var heights [20]float64
	for digits := range heights {
		diagonal := math.Hypot(digitAdvance*float64(max(digits, 2)), 1)
		heights[digits] = min(0.84*v.Scale()/diagonal, 4+v.Scale()/5, s.Scaled(maxDigitHeight))
	}
	if heights[1] < minDigitHeight {
		return numerals
	}
	lo, hi := v.Cells()
	for y := max(lo.Y, 0); y <= hi.Y; y++ {
		for x := max(lo.X, 0); x <= hi.X; x++ {
			value, colour, ok := numberOf(Cell{X: x, Y: y})
			height := heights[countDigits(value)]
			if ok && height >= minDigitHeight {
				numerals = append(numerals, Numeral{value, v.Point(Cell{X: x, Y: y}), height, colour})
			}
		}
	}
	return numerals
}

func countDigits(n int64) int {
	digits := 1
	for ; n >= 10; n /= 10 {
		digits++
	}
	return digits
}

// arc returns points along an ellipse, between two angles in degrees. Here y goes upward.
func arc(x, y, radiusX, radiusY, from, to float64) (points []Point) {
	steps := math.Ceil(math.Abs(to-from) / 15)
	for step := range int(steps) + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(step)/steps) * math.Pi / 180)
		points = append(points, Point{x + radiusX*cos, y + radiusY*sin})
	}
	return points
}

// digitStrokes returns each digit as one stroke, in a box 6 wide and 10 high.
func digitStrokes() [10][]Point {
	return [10][]Point{
		slices.Concat(arc(3, 6, 3, 4, 0, 180), arc(3, 4, 3, 4, 180, 360), []Point{{6, 6}}),
		{{0.8, 8.2}, {3.8, 10}, {3.8, 0}},
		slices.Concat(arc(3, 7.3, 2.8, 2.7, 160, -35), []Point{{0.2, 0}, {6, 0}}),
		slices.Concat(arc(2.9, 7.6, 2.7, 2.4, 150, -100), arc(2.9, 2.6, 3.1, 2.6, 100, -155)),
		{{4.7, 0}, {4.7, 10}, {-0.2, 2.8}, {6.3, 2.8}},
		slices.Concat([]Point{{5.4, 10}, {0.9, 10}}, arc(2.8, 3.2, 3.2, 3.2, 132, -145)),
		slices.Concat(arc(3.8, 5, 3.8, 5, 65, 180), arc(3, 3.1, 3, 3.1, 180, 540)),
		{{0, 10}, {6, 10}, {2, 0}},
		slices.Concat(arc(3, 7.6, 2.6, 2.4, -90, 270), arc(3, 2.6, 3, 2.6, 90, 450)),
		slices.Concat(arc(2.2, 5, 3.8, 5, 245, 360), arc(3, 6.9, 3, 3.1, 0, 360)),
	}
}

// DigitSheet draws the digits 0 to 9 side by side, so many pixels high. Each takes a tenth of the width.
func DigitSheet(height int) *image.Alpha {
	advance := int(math.Round(digitAdvance * float64(height)))
	sheet := image.NewAlpha(image.Rect(0, 0, 10*advance, height))
	radius := max(0.065*float64(height), 0.55)
	unitY := (float64(height) - 2*radius) / 10
	unitX := min(unitY, (0.85*float64(advance)-2*radius)/6)
	for digit, stroke := range digitStrokes() {
		middle := (float64(digit) + 0.5) * float64(advance)
		place := func(p Point) Point { return Point{middle + (p.X-3)*unitX, radius + (10-p.Y)*unitY} }
		for i := range stroke[1:] {
			drawSegment(sheet, place(stroke[i]), place(stroke[i+1]), radius)
		}
	}
	return sheet
}

// drawSegment draws a line with round ends and smooth edges.
func drawSegment(sheet *image.Alpha, from, to Point, radius float64) {
	near := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Inset(-int(radius) - 2).Intersect(sheet.Rect)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			away := Point{float64(x) + 0.5, float64(y) + 0.5}.DistanceToLine(from, to)
			pixel := &sheet.Pix[sheet.PixOffset(x, y)]
			*pixel = max(*pixel, uint8(255*clamp(radius+0.5-away, 0, 1)))
		}
	}
}
