//go:build js

package main

import (
	"syscall/js"

	"coldmap/render"
	"coldmap/web/app/plot"
)

// listenToPlot passes on the pointers, the wheel and the keys that are used on the plot.
func (b *browser) listenToPlot() {
	element := byID("plot")
	hear := func(event string, f func(plot.Pointer)) {
		listen(element, event, func(e js.Value) { f(pointerOf(element, e)) })
	}
	listen(element, "pointerdown", func(e js.Value) {
		if e.Get("button").Int() != 0 {
			return
		}
		// With the capture, a drag ends wherever the button is released. A script's pointer cannot be captured.
		if e.Get("isTrusted").Bool() {
			element.Call("setPointerCapture", e.Get("pointerId"))
		}
		b.app.Press(pointerOf(element, e))
	})
	listen(element, "pointermove", func(e js.Value) {
		p := pointerOf(element, e)
		if !p.Touch && e.Get("buttons").Int()&1 == 0 {
			b.app.CancelPointer(p)
		}
		b.app.Move(p)
	})
	hear("pointerup", b.app.Release)
	hear("pointercancel", b.app.Leave)
	hear("pointerleave", b.app.Leave)
	hear("dblclick", b.app.DoubleClick)
	listen(element, "blur", func(js.Value) { b.app.Blur() })
	listen(element, "selectstart", func(e js.Value) { e.Call("preventDefault") })
	listen(element, "wheel", func(e js.Value) {
		e.Call("preventDefault")
		mode := e.Get("deltaMode").Int() // Firefox changes the unit if the delta is read first.
		delta := e.Get("deltaY").Float()
		if delta == 0 && held(e, "shiftKey") { // Some systems turn the wheel sideways while Shift is held.
			delta = e.Get("deltaX").Float()
		}
		b.app.Wheel(pointerOf(element, e), render.WheelZoom(delta, mode, held(e, "ctrlKey")))
	})
	listen(element, "keydown", func(e js.Value) {
		if !heldForBrowser(e) && b.app.Key(e.Get("key").String(), held(e, "shiftKey")) {
			e.Call("preventDefault")
		}
	})
}

// pointerOf returns the pointer of an event on the plot. The plot's place is
// read each time, because WebKit moves it without a word when the page is zoomed.
func pointerOf(element, e js.Value) plot.Pointer {
	box := boxOf(element)
	p := plot.Pointer{
		At:    render.Point{X: e.Get("clientX").Float() - box.Min.X, Y: e.Get("clientY").Float() - box.Min.Y},
		Shift: held(e, "shiftKey"),
		Touch: e.Get("pointerType").Equal(js.ValueOf("touch")),
	}
	if id := e.Get("pointerId"); id.Type() == js.TypeNumber {
		p.ID = id.Int()
	}
	return p
}
