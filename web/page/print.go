//go:build js

package main

import (
	"image"
	"math"
	"syscall/js"

	"coldmap/render"
)

// Print makes a PNG file of a poster, as a Blob.
func (b *browser) Print(p render.Poster, done func(any, error)) {
	canvas := window.Get("OffscreenCanvas").New(0, 0)
	b.drawPoster(p, canvas, func() {
		await(canvas.Call("convertToBlob"), func(blob js.Value, err error) {
			free(canvas)
			done(blob, err)
		})
	})
}

// Figure draws a poster on the canvas that the printed page shows.
//
// No animation frame comes while a page is being printed. But Ebiten answers a
// resize by drawing a frame in a goroutine, which ends before Go yields to the browser.
func (b *browser) Figure(p render.Poster) {
	// A canvas in the document would hand the printer its strokes, and those laid under others would end up under the paper.
	canvas, figure := window.Get("OffscreenCanvas").New(0, 0), byID("figure")
	b.drawPoster(p, canvas, func() {
		figure.Set("width", canvas.Get("width"))
		figure.Set("height", canvas.Get("height"))
		figure.Call("getContext", "2d").Call("drawImage", canvas, 0, 0)
		free(canvas)
	})
	window.Call("dispatchEvent", window.Get("Event").New("resize"))
}

// drawPoster sizes a canvas for a poster, draws that on it in the next frame, and then calls done.
func (b *browser) drawPoster(p render.Poster, canvas js.Value, done func()) {
	canvas.Set("width", math.Round(p.Size.W*p.Ratio))
	canvas.Set("height", math.Round(p.Size.H*p.Ratio))
	sheet := pen{canvas.Call("getContext", "2d")}
	sheet.begin(p.Origin, p.Ratio)
	p.Annotate(sheet)

	// The pen erases as it goes, so the plot and then the paper are laid under what it has drawn.
	sheet.Call("resetTransform")
	sheet.Set("globalCompositeOperation", "destination-over")
	origin := image.Pt(int(math.Round(p.Origin.X*p.Ratio)), int(math.Round(p.Origin.Y*p.Ratio)))
	put := func(pixels []byte, place image.Rectangle) {
		piece := canvasOf(pixels, place.Size())
		at := origin.Add(place.Min)
		sheet.Call("drawImage", piece, at.X, at.Y)
		free(piece)
	}
	b.screen.Print(p, put, func() {
		sheet.Set("fillStyle", p.Theme.Paper.String())
		sheet.Call("fillRect", 0, 0, canvas.Get("width"), canvas.Get("height"))
		done()
	})
}

// canvasOf returns a canvas that holds RGBA pixels.
func canvasOf(pixels []byte, size image.Point) js.Value {
	data := window.Get("ImageData").New(size.X, size.Y)
	js.CopyBytesToJS(data.Get("data"), pixels)
	canvas := window.Get("OffscreenCanvas").New(size.X, size.Y)
	canvas.Call("getContext", "2d").Call("putImageData", data, 0, 0)
	return canvas
}

// free gives back the memory of a canvas now, rather than when the browser collects it.
func free(canvas js.Value) { canvas.Set("width", 0) }
