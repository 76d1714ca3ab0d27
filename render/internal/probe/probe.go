// Package probe looks at pictures without a screen, for the tests.
package probe

import (
	"math"

	"pgregory.net/rapid"

	"coldmap/render"
)

// Light is the style that most tests draw in.
var Light = render.Style{Theme: render.Light}

// Margins are those of the page on a wide window.
var Margins = render.Margins{Left: 68, Top: 8, Right: 12, Bottom: 44}

// Desktop is the size of the plot in a window of 1280 × 720.
var Desktop = render.Size{W: 812, H: 536}

// At returns the view of a picture that has a cell in its middle.
func At(p render.Picture, x, y int64, span float64) render.Viewport {
	camera := render.Camera{X: render.Coord{Cell: x}, Y: render.Coord{Cell: y}, Span: span}
	return render.ViewOf(p, camera, Desktop)
}

// Fitted returns the scene that shows a bound.
func Fitted(p render.Picture, bound int64, size render.Size) render.Scene {
	top, _ := p.Corner(bound)
	return render.NewScene(p, p.Viewport(render.Camera{Span: 1}, size).Fit(top), size, Margins)
}

// AnyView draws a view of a grid, of any size, place and zoom.
func AnyView(t *rapid.T, world int64) render.Viewport {
	cell := rapid.Int64Range(0, world-1)
	camera := render.Camera{
		X:    render.Coord{Cell: cell.Draw(t, "x")},
		Y:    render.Coord{Cell: cell.Draw(t, "y")},
		Span: math.Exp2(rapid.Float64Range(1, math.Log2(4*float64(world))).Draw(t, "log span")),
	}
	size := render.Size{W: rapid.Float64Range(200, 2000).Draw(t, "width"), H: rapid.Float64Range(200, 1200).Draw(t, "height")}
	return render.Viewport{Camera: camera.Within(world), Size: size, World: world}
}

// Labels returns the labels of a legend.
func Labels(layers []render.Layer) (labels []string) {
	for _, layer := range layers {
		labels = append(labels, layer.Label)
	}
	return labels
}

// Apart returns how far apart two colours are in the channel in which they differ most.
func Apart(c, d render.Colour) (most int) {
	for shift := 0; shift < 24; shift += 8 {
		difference := int(c>>shift&0xff) - int(d>>shift&0xff)
		most = max(most, difference, -difference)
	}
	return most
}

// A Reader reads the texels of a ground, painting each tile once.
type Reader struct {
	ground render.Ground
	tiles  map[render.Tile]*render.Texels
}

// Read returns a reader for a ground.
func Read(g render.Ground) Reader { return Reader{g, map[render.Tile]*render.Texels{}} }

// At returns the texel of a level that holds a cell.
func (r Reader) At(level int, c render.Cell) render.Texel {
	tile, column, row := render.TileOf(c, level)
	if r.tiles[tile] == nil {
		r.tiles[tile] = new(render.Texels)
		r.ground.Paint(tile, r.tiles[tile])
	}
	return r.tiles[tile][row].At(column)
}

// Blur returns how far a texel is from the average of its cells, in its worst channel.
func (r Reader) Blur(level int, c render.Cell) (worst float64) {
	channels := func(t render.Texel) [3]float64 {
		red, green, blue := t.Colour().RGB()
		return [3]float64{float64(red), float64(green), float64(blue)}
	}
	side := int64(1) << level
	x0 := render.FirstCell(render.TexelIndex(c.X, level), level)
	y0 := render.FirstCell(render.TexelIndex(c.Y, level), level)
	errors := channels(r.At(level, c))
	for i := range side * side {
		for k, value := range channels(r.At(0, render.Cell{X: x0 + i%side, Y: y0 + i/side})) {
			errors[k] -= value / float64(side*side)
		}
	}
	for _, e := range errors {
		worst = max(worst, math.Abs(e))
	}
	return worst
}

// A Pen records what it is asked to draw.
type Pen struct {
	Texts   []Text
	Strokes []Stroke
}

// A Text is a label as it was written.
type Text struct {
	Words string
	Font  render.Font
	Box   render.Rect
}

// A Stroke is a path as it was stroked.
type Stroke struct {
	Path render.Path
	Line render.Line
}

// Record returns all that a scene or a poster draws with a pen.
func Record(annotate func(render.Pen)) *Pen {
	pen := new(Pen)
	annotate(pen)
	return pen
}

// Words returns the words of every text.
func (p *Pen) Words() (words []string) {
	for _, text := range p.Texts {
		words = append(words, text.Words)
	}
	return words
}

// Text implements [render.Pen].
func (p *Pen) Text(font render.Font, labels ...render.Label) {
	for _, label := range labels {
		half := render.Point{X: font.Width(label.Text) / 2, Y: font.Size / 2}
		middle := label.At
		switch font.Align {
		case render.Left:
			middle.X += half.X
		case render.Right:
			middle.X -= half.X
		case render.Upward:
			half = render.Point{X: half.Y, Y: half.X}
		}
		box := render.Rect{Min: middle.Plus(render.Point{X: -half.X, Y: -half.Y}), Max: middle.Plus(half)}
		p.Texts = append(p.Texts, Text{label.Text, font, box})
	}
}

// Stroke implements [render.Pen].
func (p *Pen) Stroke(path render.Path, line render.Line) {
	if len(path) > 0 {
		p.Strokes = append(p.Strokes, Stroke{path, line})
	}
}

// Fill implements [render.Pen].
func (*Pen) Fill(render.Path, render.Colour) {}

// Clip implements [render.Pen].
func (*Pen) Clip(_ render.Rect, draw func()) { draw() }

// Erase implements [render.Pen].
func (*Pen) Erase(render.Rect) {}
