//go:build js

package main

import (
	"math"
	"strconv"
	"syscall/js"

	"coldmap/render"
)

// pen implements [render.Pen] with a canvas's 2D context.
type pen struct{ js.Value }

var path2D = window.Get("Path2D")

// annotate draws a scene's axes and notes afresh, on a canvas that covers the plot and its margins.
func (p pen) annotate(scene render.Scene, ratio float64) {
	p.begin(render.Point{X: scene.Margins.Left, Y: scene.Margins.Top}, ratio)
	p.Erase(scene.Margins.Around(scene.View.Size).Grown(2)) // The canvas is rounded to whole pixels.
	scene.Annotate(p)
}

// begin puts the pen's origin at a point, with so many pixels to a unit.
func (p pen) begin(origin render.Point, ratio float64) {
	p.Call("setTransform", ratio, 0, 0, ratio, math.Round(origin.X*ratio), math.Round(origin.Y*ratio))
	p.Set("textBaseline", "middle")
}

func (p pen) Stroke(path render.Path, line render.Line) {
	if len(path) == 0 {
		return
	}
	p.Set("strokeStyle", line.Colour.String())
	p.Set("lineWidth", line.Width)
	if line.Dashed {
		p.Call("setLineDash", []any{5, 4})
		defer p.Call("setLineDash", []any{})
	}
	if line.Fade > 0 {
		p.Set("globalAlpha", 1-line.Fade)
		defer p.Set("globalAlpha", 1)
	}
	p.Call("stroke", path2D.New(string(path)))
}

func (p pen) Fill(path render.Path, c render.Colour) {
	p.Set("fillStyle", c.String())
	p.Call("fill", path2D.New(string(path)))
}

func (p pen) Text(font render.Font, labels ...render.Label) {
	css := strconv.FormatFloat(font.Size, 'f', 1, 64) + "px system-ui, sans-serif"
	if font.Bold {
		css = "600 " + css
	}
	p.Set("font", css)
	p.Set("fillStyle", font.Colour.String())
	if font.Align != render.Upward {
		p.Set("textAlign", string(font.Align))
		for _, label := range labels {
			p.Call("fillText", label.Text, label.At.X, label.At.Y)
		}
		return
	}
	p.Call("save")
	defer p.Call("restore")
	p.Call("rotate", -math.Pi/2)
	p.Set("textAlign", string(render.Centre))
	for _, label := range labels {
		p.Call("fillText", label.Text, -label.At.Y, label.At.X)
	}
}

func (p pen) Clip(box render.Rect, draw func()) {
	p.Call("save")
	defer p.Call("restore")
	p.Call("beginPath")
	p.callWithBox("rect", box)
	p.Call("clip")
	draw()
}

func (p pen) Erase(box render.Rect) { p.callWithBox("clearRect", box) }

func (p pen) callWithBox(method string, r render.Rect) {
	p.Call(method, r.Min.X, r.Min.Y, r.Max.X-r.Min.X, r.Max.Y-r.Min.Y)
}
