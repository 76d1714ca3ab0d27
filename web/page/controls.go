//go:build js

// This file passes on what the user does with the page's controls. Each control
// names its action in a data attribute, such as data-click="compute".

package main

import "syscall/js"

// on hears an event on any element that has a data attribute, and passes on the attribute's value.
func on(event, attribute string, f func(e, element js.Value, value string)) {
	listen(byID("app"), event, func(e js.Value) {
		if element := e.Get("target").Call("closest", "[data-"+attribute+"]"); element.Truthy() {
			f(e, element, data(element, attribute))
		}
	})
}

func (b *browser) listenToControls() {
	b.listenToChanges() // It hears a click before the action of that click runs.
	b.listenToClicks()
	on("submit", "submit", func(e, _ js.Value, action string) {
		e.Call("preventDefault")
		b.app.Do(action, "")
	})
	on("input", "input", func(_, _ js.Value, action string) { b.app.Do(action, "") })
	for enter, leave := range map[string]string{"pointerover": "pointerout", "focusin": "focusout"} {
		on(enter, "hover", func(_, element js.Value, action string) { b.app.Do(action, data(element, "arg")) })
		on(leave, "hover", func(_, _ js.Value, action string) { b.app.Do(action, "") })
	}
	b.listenToDrags() // It hears Escape before the menus do.
	b.listenToMenus()
	b.listenToDrops()
	b.listenToPastes()
	b.listenToUndo()
	listen(byID("tabs"), "keydown", walkTabs)
	listen(window, "keydown", turnTour)
}

// listenToChanges passes on change events. Pressing a button makes the focused text field fire one, whose action could
// move or hide that button before it is released, and so lose the click. Such an action therefore waits for the release.
func (b *browser) listenToChanges() {
	var buttonPressed bool
	var deferred func()
	runDeferred := func() {
		if run := deferred; run != nil {
			deferred = nil
			run()
		}
	}
	listen(window, "mousedown", func(e js.Value) {
		buttonPressed = e.Get("button").Int() == 0 && e.Get("target").Call("closest", "[data-click], button").Truthy()
	})
	on("change", "change", func(e, _ js.Value, action string) {
		value := e.Get("target").Get("value").String()
		deferred = func() { b.app.Do(action, value) }
		if !buttonPressed {
			runDeferred()
		}
	})
	listen(window, "click", func(js.Value) { runDeferred() })
	for _, release := range []string{"mouseup", "dragend"} {
		listen(window, release, func(js.Value) {
			buttonPressed = false
			b.After(0, runDeferred) // No click follows a release outside the button.
		})
	}
}

func (b *browser) listenToClicks() {
	var first string // the control that the first click of a double click met
	listen(byID("app"), "click", func(e js.Value) {
		element := e.Get("target").Call("closest", "[data-click], button")
		control := ""
		if element.Truthy() {
			control = element.Get("id").String() + " " + data(element, "click") + " " + data(element, "arg")
		}
		if e.Get("detail").Int() <= 1 {
			first = control
		}
		switch {
		case control == "":
		case control != first: // The first click put this control under the pointer.
			e.Call("preventDefault")
		case data(element, "click") == "":
		case element.Get("href").Truthy() && held(e, "ctrlKey", "metaKey", "shiftKey"): // The link opens elsewhere.
		default:
			e.Call("preventDefault")
			b.app.Do(data(element, "click"), data(element, "arg"))
		}
	})
}

// listenToMenus closes the open menu on Escape, or on a press anywhere else.
func (b *browser) listenToMenus() {
	listen(document, "pointerdown", func(e js.Value) {
		if !e.Get("target").Call("closest", "[data-menu], #more").Truthy() {
			b.app.Dismiss()
		}
	})
	listen(window, "keydown", func(e js.Value) {
		if e.Get("key").String() == "Escape" && b.app.Escape() {
			e.Call("preventDefault")
			e.Call("stopPropagation")
		}
	})
	listen(byID("help"), "cancel", func(js.Value) { b.app.Dismiss() })
}

// walkTabs lets the left and right arrows go from tab to tab.
func walkTabs(e js.Value) {
	neighbours := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}
	neighbour, isArrow := neighbours[e.Get("key").String()]
	if !isArrow || heldForBrowser(e) {
		return
	}
	for tab := e.Get("target").Get(neighbour); tab.Truthy(); tab = tab.Get(neighbour) {
		if !tab.Get("hidden").Bool() {
			tab.Call("focus")
			tab.Call("click")
			return
		}
	}
}

// turnTour lets the keys of a presenter's clicker go through the tour.
func turnTour(e js.Value) {
	buttons := map[string]string{"PageDown": "tour-next", "PageUp": "tour-back"}
	id, isTurn := buttons[e.Get("key").String()]
	if isTurn && !heldForBrowser(e) && !byID("tour").Get("hidden").Bool() && !byID("help").Get("open").Bool() {
		e.Call("preventDefault")
		byID(id).Call("click")
	}
}

// heldForBrowser reports whether a key is part of one of the browser's own shortcuts, such as Alt+Left.
func heldForBrowser(e js.Value) bool { return held(e, "ctrlKey", "metaKey", "altKey") }

// held reports whether any of the modifier keys is down.
func held(e js.Value, keys ...string) bool {
	for _, key := range keys {
		if e.Get(key).Truthy() {
			return true
		}
	}
	return false
}
