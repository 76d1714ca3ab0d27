package render

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"coldmap/game/sorting"
)

// A Pen draws lines and words over the plot. In the page it is a 2D canvas,
// which spares the download a font.
type Pen interface {
	Stroke(Path, Line)
	Fill(Path, Colour)
	Text(Font, ...Label)
	// Clip confines what draw does to a box.
	Clip(box Rect, draw func())
	// Erase uncovers the plot within a box.
	Erase(box Rect)
}

// A Line says how a path is stroked.
type Line struct {
	Colour Colour
	Width  float64
	Dashed bool
	Fade   float64 // from 0 for opaque to 1 for invisible
}

// A Font says how labels are written.
type Font struct {
	Colour Colour
	Size   float64
	Bold   bool
	Align  Align
}

// Width returns about how wide a text is in the widest of the common system fonts, DejaVu Sans.
func (f Font) Width(text string) float64 {
	var ems float64
	for _, letter := range text {
		switch {
		case strings.ContainsRune(" ,.:;/ijl", letter):
			ems += 0.33
		case strings.ContainsRune("()frt"+superscripts, letter):
			ems += 0.41
		case strings.ContainsRune("mwMW", letter):
			ems += 0.98
		case strings.ContainsRune("+−<>=≈≤≥", letter):
			ems += 0.84
		default:
			ems += 0.64
		}
	}
	if f.Bold {
		ems *= 1.13
	}
	return ems * f.Size
}

// fitting returns the font, made smaller if a text would be wider than the room for it.
func (f Font) fitting(text string, room float64) Font {
	f.Size *= min(1, room/f.Width(text))
	return f
}

// wrap breaks a text at its spaces, into lines that fit so much room.
func (f Font) wrap(text string, room float64) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if last >= 0 && f.Width(lines[last]+" "+word) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// A Label is a text, centred vertically on a point.
type Label struct {
	Text string
	At   Point
}

// An Align says which part of a text is at its point.
type Align string

// The alignments. Upward text is turned to read from the bottom up, and centred.
const (
	Left   Align = "left"
	Centre Align = "center"
	Right  Align = "right"
	Upward Align = "upward"
)

// A Path is SVG path data.
type Path []byte

// add appends a command. Its numbers are written in hundredths, as in "1250e-2", which is quick.
func (p *Path) add(command string, numbers ...float64) {
	*p = append(*p, command...)
	for _, n := range numbers {
		*p = strconv.AppendInt(*p, int64(math.Round(100*n)), 10)
		*p = append(*p, "e-2 "...)
	}
}

// Line adds a line through the points.
func (p *Path) Line(points ...Point) {
	command := "M"
	for _, at := range points {
		p.add(command, at.X, at.Y)
		command = "L"
	}
}

// Box adds a rectangle.
func (p *Path) Box(r Rect) {
	p.Line(r.Min, Point{r.Max.X, r.Min.Y}, r.Max, Point{r.Min.X, r.Max.Y})
	p.add("Z")
}

// Circle adds a circle, as two half circles.
func (p *Path) Circle(at Point, radius float64) {
	p.add("M", at.X-radius, at.Y)
	for _, dx := range []float64{2 * radius, -2 * radius} {
		p.add("a", radius, radius)
		p.add("0 1 0 ", dx, 0)
	}
}

// cross adds the diagonals of a square.
func (p *Path) cross(at Point, half float64) {
	p.Line(at.Plus(Point{-half, -half}), at.Plus(Point{half, half}))
	p.Line(at.Plus(Point{-half, half}), at.Plus(Point{half, -half}))
}

// diamond adds a square that stands on a corner.
func (p *Path) diamond(at Point, half float64) {
	p.Line(at.Plus(Point{-half, 0}), at.Plus(Point{0, -half}), at.Plus(Point{half, 0}), at.Plus(Point{0, half}))
	p.add("Z")
}

func boxPath(r Rect) (p Path) {
	p.Box(r)
	return p
}

// corners returns the polygon of a rectangle.
func (r Rect) corners() []Point { return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} }

// hatch fills a polygon the way that the screen fills cells with no data.
func hatch(pen Pen, polygon []Point, ground, ink Colour) {
	const spacing = 10
	var outline, lines Path
	outline.Line(polygon...)
	pen.Fill(outline, ground)

	// The stripes are the lines x + y = k·spacing. Each enters and leaves the polygon in turn.
	crossings := map[int][]Point{}
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		start, end := (from.X+from.Y)/spacing, (to.X+to.Y)/spacing
		for k := math.Ceil(min(start, end)); k < max(start, end); k++ {
			crossings[int(k)] = append(crossings[int(k)], from.towards(to, (k-start)/(end-start)))
		}
	}
	for _, k := range slices.Sorted(maps.Keys(crossings)) {
		sorting.Stable(crossings[k], func(p, q Point) int { return cmp.Compare(p.X, q.X) })
		for ends := range slices.Chunk(crossings[k], 2) {
			lines.Line(ends...)
		}
	}
	pen.Stroke(lines, Line{Colour: ground.Mix(ink, 0.22), Width: 1})
}
