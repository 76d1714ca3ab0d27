//go:build js

package main

import (
	"fmt"
	"math"
	"syscall/js"

	"coldmap/render"
	"coldmap/web/app/plot"
)

// A stage is the plot's two canvases: Ebiten's, and a 2D one over it that also covers the axes.
type stage struct {
	picture, axes canvas
	pen           pen
	darkness      js.Value // the media query for the system's theme

	hasWebGL bool
	mostSide float64 // of Ebiten's canvas, in pixels
}

// A canvas is an element, with the pixels that it should have.
type canvas struct {
	js.Value
	width, height int
	ratio         float64 // its pixels per CSS pixel
}

func newStage() stage {
	s := stage{
		picture:  canvas{Value: document.Call("querySelector", "body > canvas")},
		axes:     canvas{Value: byID("axes")},
		darkness: window.Call("matchMedia", "(prefers-color-scheme: dark)"),
		mostSide: math.Inf(1),
	}
	s.pen = pen{s.axes.Call("getContext", "2d")}
	s.picture.Call("removeAttribute", "tabindex")
	byID("plot").Call("append", s.picture.Value)
	document.Get("body").Get("style").Set("backgroundColor", "")

	// Ebiten will find this context on its canvas. Left to itself, it asks for costly
	// extras, and crashes later if there is none.
	gl := s.picture.Call("getContext", "webgl2", map[string]any{"antialias": false, "depth": false})
	s.hasWebGL = gl.Truthy()
	if s.hasWebGL {
		const rounding = 1 // Ebiten panics on an image larger than a texture can be, and a raster is as large as the canvas.
		s.mostSide = gl.Call("getParameter", gl.Get("MAX_TEXTURE_SIZE")).Float() - rounding
	}
	// Ebiten asks for the gamepads in every frame, which throws an error where the host forbids them. The page uses none.
	window.Get("navigator").Set("getGamepads", window.Get("Array").Call("bind", nil))
	return s
}

// watch calls changed when the plot's size, the device's ratio or the theme does.
func (s *stage) watch(changed func()) {
	f := func(js.Value) { changed() }
	window.Get("ResizeObserver").New(callback(f)).Call("observe", byID("plot"))
	listen(s.darkness, "change", f)
	listen(window, "resize", f)

	var watchRatio func()
	ratioChanged := callback(func(js.Value) {
		changed()
		watchRatio()
	})
	watchRatio = func() {
		query := window.Call("matchMedia", fmt.Sprintf("(resolution: %vdppx)", s.axes.ratio))
		query.Call("addEventListener", "change", ratioChanged, map[string]any{"once": true})
	}
	watchRatio()
}

func boxOf(element js.Value) render.Rect {
	box := element.Call("getBoundingClientRect")
	return render.Rect{
		Min: render.Point{X: box.Get("left").Float(), Y: box.Get("top").Float()},
		Max: render.Point{X: box.Get("right").Float(), Y: box.Get("bottom").Float()},
	}
}

// measure returns what the plot is shown on, and gives each canvas a pixel for
// each of the device's, as far as it can have them.
func (s *stage) measure() plot.Display {
	inner, outer := boxOf(byID("plot")), boxOf(byID("stage"))
	display := plot.Display{
		Size: render.Size{W: inner.Max.X - inner.Min.X, H: inner.Max.Y - inner.Min.Y},
		Margins: render.Margins{
			Left:   inner.Min.X - outer.Min.X,
			Top:    inner.Min.Y - outer.Min.Y,
			Right:  max(outer.Max.X-inner.Max.X, 0),
			Bottom: max(outer.Max.Y-inner.Max.Y, 0),
		},
		Ratio: window.Get("devicePixelRatio").Float(),
		Dark:  s.darkness.Get("matches").Bool(),
	}
	width, height := outer.Max.X-outer.Min.X, outer.Max.Y-outer.Min.Y
	s.axes.plan(math.Round(width*display.Ratio), math.Round(height*display.Ratio), display.Ratio)

	// Ebiten gives its canvas as many pixels as the body reports for its size, and the body holds the whole page.
	ratio := min(display.Ratio, s.mostSide/max(display.W, display.H))
	s.picture.plan(math.Ceil(display.W*ratio), math.Ceil(display.H*ratio), ratio)
	overrideBodyProperty("clientWidth", s.picture.width)
	overrideBodyProperty("clientHeight", s.picture.height)
	s.picture.resize() // Ebiten reads the size before each frame, and sets it only when the CSS size changes.
	return display
}

func overrideBodyProperty(property string, value int) {
	window.Get("Object").Call("defineProperty", document.Get("body"), property, map[string]any{"value": value, "configurable": true})
}

// plan lays a canvas out for so many pixels. Giving it those would clear it, so that waits for resize.
func (c *canvas) plan(width, height, ratio float64) {
	*c = canvas{c.Value, int(width), int(height), ratio}
	c.Get("style").Set("width", fmt.Sprint(width/ratio, "px"))
	c.Get("style").Set("height", fmt.Sprint(height/ratio, "px"))
}

func (c *canvas) resize() {
	if c.Get("width").Int() != c.width || c.Get("height").Int() != c.height {
		c.Set("width", c.width)
		c.Set("height", c.height)
	}
}

// prepare sizes the axes' canvas for a frame, and returns the pixels that Ebiten's has per CSS pixel.
func (s *stage) prepare() float64 {
	s.axes.resize()
	return s.picture.ratio
}

func (s *stage) annotate(scene render.Scene) { s.pen.annotate(scene, s.axes.ratio) }
