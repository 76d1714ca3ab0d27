//go:build js

// Page is the one WebAssembly program, which both the browser tab and its workers run. In the tab
// it joins the app to the document, to Ebiten and to the workers, and has no logic of its own.
package main

import (
	"syscall/js"

	"coldmap/render"
	"coldmap/render/screen"
	"coldmap/web/app"
	"coldmap/web/backend"
	"coldmap/web/games/own"
	"coldmap/web/games/threeheap"
	"coldmap/web/games/twopile"
	"coldmap/web/worker"
)

// games lists the games, for the page and its workers alike.
var games = []backend.Game{threeheap.New(), twopile.New(), own.New()}

var (
	window   = js.Global()
	document = window.Get("document")
)

// browser implements [host.Host].
type browser struct {
	app    *app.App
	screen screen.Screen
	stage  stage

	redrawing bool // Ebiten owes a frame
	annotate  js.Func
}

func main() {
	if worker.IsCurrent() {
		worker.Serve(backend.NewRunner(games))
	} else {
		runPage()
	}
}

// runPage starts the app, and never returns.
func runPage() {
	b := &browser{stage: newStage()}
	b.connectScreen()
	replay := earlyInput()
	serially(func() {
		link, saved := readAddress()
		b.app = app.New(b, app.Start{Games: games, Link: link, Saved: saved, Display: b.stage.measure()})
		b.app.Resize(b.stage.measure()) // What the link shows may have changed the plot's size.
		replay(b.app)
	})
	b.listen()
	b.Set("loading", "hidden", "")
	b.Set("introduction", "hidden", "")

	if b.stage.hasWebGL {
		window.Get("console").Call("error", b.screen.Run().Error()) // It returns only if it fails.
	}
	serially(b.app.NoGraphics)
	select {}
}

// connectScreen has the screen draw the app's scene, and tell the app when it has.
func (b *browser) connectScreen() {
	b.screen.Scene = func() (render.Scene, float64) { return b.app.Scene(), b.stage.prepare() }
	b.screen.Drawn = func(complete bool) {
		b.stage.annotate(b.app.Scene())
		b.redrawing = !complete
		serially(func() { b.app.Drawn(complete) })
	}
	b.annotate = callback(func(js.Value) {
		if !b.redrawing {
			b.screen.Drawn(true)
		}
	})
}

// Redraw implements [host.Screen].
func (b *browser) Redraw() {
	b.redrawing = true
	b.screen.Refresh()
}

// Annotate implements [host.Screen].
func (b *browser) Annotate() { window.Call("requestAnimationFrame", b.annotate) }

// listen passes the browser's events on to the app.
func (b *browser) listen() {
	b.listenToControls()
	b.listenToPlot()
	b.stage.watch(func() { b.app.Resize(b.stage.measure()) })
	listen(window, "popstate", func(js.Value) {
		b.app.Open(readAddress())
		b.app.Resize(b.stage.measure())
	})
	listen(window, "webglcontextlost", func(js.Value) { b.app.ContextLost() })
	listen(window, "beforeprint", func(js.Value) {
		if poster, drawable := b.app.Figure(); drawable {
			b.Figure(poster)
		}
	})
}
