package render

import "math"

// Limits on the sides of a poster, in its own pixels.
const (
	MinPosterSide = 200
	MaxPosterSide = 4096
)

// A Heading names what a poster shows.
type Heading struct{ Title, Subtitle string }

// A Poster lays a scene out as a picture to keep: a heading, the plot with its
// axes, and the legend underneath, where it hides nothing.
type Poster struct {
	Scene
	Heading Heading
	Size    Size    // of the whole, in the pen's units
	Ratio   float64 // pixels per unit
	Origin  Point   // of the plot, on a whole pixel
	// PlotScene is what the screen paints under the annotations, at PlotRatio pixels per unit of its own.
	PlotScene Scene
	PlotRatio float64
	entries   []entry
}

// An entry is a layer of the legend, at a point counted from the legend's top left.
type entry struct {
	Layer
	at Point
}

// Lengths in the pen's units.
const (
	posterPadding = 14
	titleHeight   = 26
	subtitleLine  = 17
	legendLine    = 20
	swatchRoom    = 18
	rampWidth     = 96
)

// posterMargins leave room for the axes.
var posterMargins = Margins{Left: 68, Top: 8, Right: 6, Bottom: 44}

// NewPoster lays out so many pixels to show at least what a scene does.
func NewPoster(s Scene, heading Heading, width, height int) Poster {
	// A large poster has larger type, and a small one smaller, so that the plot keeps its share.
	side := float64(min(width, height))
	p := headedPoster(s, heading, width, max(side/720, min(side/420, 1)))
	p.Size.H = float64(height) / p.Ratio

	// The legend's height decides the plot's shape, and the shape what the legend lists. So grow it until it is enough.
	for lines := 1; ; lines++ {
		plot := Size{p.plotWidth(), p.onPixel(p.Size.H - p.heightAroundPlot(lines))}
		p.setView(ViewOf(s.Picture, s.View.Reshaped(plot), plot))
		if p.layOutLegend(plot.H < p.Size.H/2) <= lines {
			return p
		}
	}
}

// NewFigure lays out a poster for print, whose plot has the scene's own shape. So it
// shows no more than the screen does, and needs no data that is still to be built.
//
// A grid that is wider on the screen is painted as it is there, and then reduced. So its cells keep their numbers and tints.
func NewFigure(s Scene, heading Heading) Poster {
	const width, minRatio = 800, 2
	ratio := clamp(math.Ceil(minRatio*s.View.W/width), minRatio, MaxPosterSide/width)
	p := headedPoster(s, heading, int(width*ratio), ratio)
	plot := Size{p.plotWidth(), math.Floor(p.plotWidth()*s.View.H/s.View.W*ratio) / ratio}
	p.setView(ViewOf(s.Picture, s.View.Camera, plot))
	if s.View.isGrid() && s.View.W > plot.W {
		p.PlotScene.View, p.PlotRatio = s.View, ratio*plot.W/s.View.W
	}
	p.Size.H = plot.H + p.heightAroundPlot(p.layOutLegend(false))
	return p
}

func (p *Poster) setView(v Viewport) {
	p.View = v
	p.PlotScene, p.PlotRatio = p.Scene, p.Ratio
}

// headedPoster returns a poster that is laid out as far as the top of its plot.
func headedPoster(s Scene, heading Heading, width int, ratio float64) Poster {
	p := Poster{Scene: s, Heading: heading, Ratio: ratio, Size: Size{W: float64(width) / ratio}}
	p.Margins = posterMargins
	p.TypeScale = 1
	p.Inset = nil // It would hide data.
	p.Box = nil
	p.onPaper = true
	headingHeight := float64(titleHeight + subtitleLine*len(p.subtitleLines()))
	p.Origin = Point{p.onPixel(posterPadding + p.Margins.Left), p.onPixel(posterPadding + headingHeight + p.Margins.Top)}
	return p
}

func (p Poster) onPixel(units float64) float64 { return math.Round(units*p.Ratio) / p.Ratio }

func (p Poster) plotWidth() float64 {
	return p.onPixel(p.Size.W - p.Origin.X - p.Margins.Right - posterPadding)
}

func (p Poster) heightAroundPlot(legendLines int) float64 {
	return p.Origin.Y + p.Margins.Bottom + float64(legendLines)*legendLine + posterPadding
}

// textWidth returns the room for a line of the heading or the legend.
func (p Poster) textWidth() float64 { return p.Size.W - 2*posterPadding }

func (p Poster) subtitleFont() Font { return Font{Colour: p.Theme.Faint, Size: 12, Align: Left} }

func (p Poster) subtitleLines() []string {
	return p.subtitleFont().wrap(p.Heading.Subtitle, p.textWidth())
}

func (p Poster) legendFont() Font { return Font{Colour: p.Theme.Ink, Size: 12, Align: Left} }

// layOutLegend places the layers that are shown, with their short labels if room is scarce, and returns the lines that they take.
func (p *Poster) layOutLegend(scarce bool) (lines int) {
	p.entries = nil
	font := p.legendFont()
	var at Point
	for _, layer := range p.PlotScene.Legend() {
		if layer.Off {
			continue
		}
		if scarce {
			layer.Label = layer.Short
		}
		width := font.Width(layer.Label)
		switch layer.Shape {
		case Caption:
		case Ramp:
			width += font.Width(layer.Low+layer.High) + rampWidth + swatchRoom
		default:
			width += swatchRoom
		}
		if at.X > 0 && at.X+width > p.textWidth() {
			at = Point{0, at.Y + legendLine}
		}
		p.entries = append(p.entries, entry{layer, at})
		at.X += width + posterPadding
	}
	return int(at.Y/legendLine) + 1
}

// Annotate draws all but the plot itself. The pen's origin is the plot's top left.
func (p Poster) Annotate(pen Pen) {
	p.Scene.Annotate(pen)
	corner := Point{posterPadding - p.Origin.X, posterPadding - p.Origin.Y}
	title := Font{Colour: p.Theme.Ink, Size: 17, Bold: true, Align: Left}
	pen.Text(title.fitting(p.Heading.Title, p.textWidth()), Label{p.Heading.Title, corner.Plus(Point{0, 11})})
	for i, line := range p.subtitleLines() {
		at := corner.Plus(Point{0, titleHeight + 7 + float64(i)*subtitleLine})
		pen.Text(p.subtitleFont().fitting(line, p.textWidth()), Label{line, at})
	}

	for _, e := range p.entries {
		at := e.at.Plus(Point{corner.X, p.View.H + p.Margins.Bottom + legendLine/2 + 2})
		switch e.Shape {
		case Caption:
			pen.Text(p.legendFont(), Label{e.Label, at})
		case Ramp:
			p.drawRamp(pen, e.Layer, at)
		default:
			p.drawSwatch(pen, e.Layer, at.Plus(Point{6, 0}))
			pen.Text(p.legendFont(), Label{e.Label, at.Plus(Point{swatchRoom, 0})})
		}
	}
}

func (p Poster) drawSwatch(pen Pen, layer Layer, at Point) {
	var path Path
	line := Line{Colour: layer.Colour, Width: 1.75}
	switch layer.Shape {
	case Dot:
		path.Circle(at, 5.5)
		pen.Fill(path, layer.Colour)
		return
	case Square:
		path.Box(around(at, 6))
		pen.Fill(path, layer.Colour)
		line = Line{Colour: p.Theme.Ink, Width: 0.75, Fade: 0.7}
	case Hatched:
		hatch(pen, around(at, 6).corners(), layer.Colour, p.Theme.Ink)
	case Ring:
		path.Circle(at, 4.5)
	case Dashed:
		path.Line(at.Plus(Point{-7, 0}), at.Plus(Point{7, 0}))
		line.Dashed = true
	case Cross:
		path.cross(at, 4.5)
	case Diamond:
		path.diamond(at, 5.5)
	}
	pen.Stroke(path, line)
}

// drawRamp draws a colour scale between its two numbers.
func (p Poster) drawRamp(pen Pen, layer Layer, at Point) {
	const gap = 5
	before := layer.Label + "  " + layer.Low
	font := p.legendFont().fitting(before+layer.High, p.textWidth()-rampWidth-2*gap)
	left := at.X + font.Width(before) + gap
	font.Align = Right
	pen.Text(font, Label{before, Point{left - gap, at.Y}})
	for i, colour := range layer.Ramp {
		// Each colour reaches to the end and is covered by the next, so that no seam shows.
		from := left + rampWidth*float64(i)/float64(len(layer.Ramp))
		pen.Fill(boxPath(Rect{Point{from, at.Y - 6}, Point{left + rampWidth, at.Y + 6}}), colour)
	}
	font.Align = Left
	pen.Text(font, Label{layer.High, Point{left + rampWidth + gap, at.Y}})
}
