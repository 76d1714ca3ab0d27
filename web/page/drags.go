//go:build js

package main

import "syscall/js"

// A drag takes a piece across the board, which counts as a click on it and then on where it is dropped.
type drag struct {
	pointer     int    // the id of the one that pressed the piece; any other is ignored
	piece       string // its id
	action, arg string // of a click on it, which picks it up or puts it back
	lifted      bool   // the pointer has left the piece
}

// mainButton is the value of an event's buttons while only the left button, a finger or a pen is down.
const mainButton = 1

// listenToDrags follows one drag at a time. Escape or another button cancels it.
func (b *browser) listenToDrags() {
	var d *drag
	owns := func(e js.Value) bool { return d != nil && e.Get("pointerId").Int() == d.pointer }
	setPicked := func(picked bool) {
		if piece := byID(d.piece); piece.Truthy() && piece.Call("matches", ".picked").Bool() != picked {
			b.app.Do(d.action, d.arg)
		}
	}
	cancel := func() {
		if d.lifted {
			setPicked(false)
		}
		d = nil
	}

	listen(byID("board"), "pointerdown", func(e js.Value) {
		piece := under(e, "[data-drag]")
		if piece.Truthy() && e.Get("isPrimary").Bool() && e.Get("buttons").Int() == mainButton {
			d = &drag{pointer: e.Get("pointerId").Int(), piece: piece.Get("id").String(), action: data(piece, "click"), arg: data(piece, "arg")}
		}
	})
	listen(byID("board"), "pointermove", func(e js.Value) {
		switch {
		case !owns(e):
		case e.Get("buttons").Int() != mainButton: // A second button comes as a move, and not as a press.
			cancel()
		case !d.lifted && !under(e, "button").Equal(byID(d.piece)):
			d.lifted = true
			setPicked(true)
		}
	})
	listen(window, "pointerup", func(e js.Value) {
		if !owns(e) {
			return
		}
		if target := under(e, "#board [data-click]:not([data-drag])"); d.lifted && target.Truthy() {
			b.app.Do(data(target, "click"), data(target, "arg"))
		}
		d = nil
	})
	listen(window, "pointercancel", func(e js.Value) {
		if owns(e) {
			cancel()
		}
	})
	listen(window, "keydown", func(e js.Value) {
		if d != nil && e.Get("key").String() == "Escape" {
			e.Call("stopImmediatePropagation")
			cancel()
		}
	})
}

// under returns the element that a selector matches under an event's pointer, or null.
func under(e js.Value, selector string) js.Value {
	if element := document.Call("elementFromPoint", e.Get("clientX"), e.Get("clientY")); element.Truthy() {
		return element.Call("closest", selector)
	}
	return js.Null()
}
