//go:build js

package main

import (
	"fmt"
	"math"
	"strings"
	"syscall/js"

	"coldmap/web/host"
)

// byID returns the element with an id. The app rewrites some elements, so none is kept.
func byID(id string) js.Value { return document.Call("getElementById", id) }

// data returns a data attribute, or nothing.
func data(element js.Value, name string) string {
	if value := element.Call("getAttribute", "data-"+name); value.Truthy() {
		return value.String()
	}
	return ""
}

// Set implements [host.Document].
func (b *browser) Set(id string, p host.Property, value string) {
	element := byID(id)
	switch {
	case p == host.Text:
		element.Set("textContent", value)
	case p == host.Overlay:
		element.Set("textContent", value)
		b.After(0, func() { moveClearOfControls(element) }) // The action may still scroll the page.
	case p == host.HTML:
		keepFocus(element, func() { element.Set("innerHTML", value) })
	case p == host.Value:
		setValue(element, value)
	case p == host.Checked:
		element.Set("checked", value == "true")
	case p == host.Modal && value == "true":
		element.Call("showModal")
	case p == host.Modal:
		element.Call("close")
	case p == "hidden" && value != host.Absent:
		keepFocus(element, func() { element.Set("hidden", true) })
	case p == "open" && value == host.Absent:
		closeMenu(element)
	case strings.HasPrefix(string(p), "--"):
		element.Get("style").Call("setProperty", string(p), value)
	case value == host.Absent:
		element.Call("removeAttribute", string(p))
	default:
		element.Call("setAttribute", string(p), value)
	}
}

// moveClearOfControls moves a fixed element down to the first gap between the controls and the banners. It stays if the window has none.
func moveClearOfControls(element js.Value) {
	getBox := func(e js.Value) (left, top, right, bottom float64) {
		box := e.Call("getBoundingClientRect")
		return box.Get("left").Float(), box.Get("top").Float(), box.Get("right").Float(), box.Get("bottom").Float()
	}
	element.Get("style").Set("translate", "")
	left, top, right, bottom := getBox(element)
	// What a closed menu holds can have a box, though it is not shown.
	const collapsed = "details:not([open]) > :not(summary)"
	controls := document.Call("querySelectorAll", ":is(button, input, select, summary, textarea, a, #banners > *):not("+collapsed+", "+collapsed+" *)")
	shift := 0.0
	for i := 0; i < controls.Length(); i++ {
		l, t, r, b := getBox(controls.Index(i))
		if l < right && r > left && t < bottom+shift && math.Ceil(b-top) > shift {
			shift, i = math.Ceil(b-top), -1
		}
	}
	if bottom+shift <= window.Get("innerHeight").Float() {
		element.Get("style").Set("translate", fmt.Sprint("0 ", shift, "px"))
	}
}

// setValue leaves the caret alone if it can.
func setValue(field js.Value, value string) {
	if field.Get("value").String() != value {
		field.Set("value", value)
	}
}

// closeMenu closes a details element, and takes the focus from inside it back to its summary.
func closeMenu(details js.Value) {
	if holdsFocus(details) {
		focus(details.Get("firstElementChild"))
	}
	details.Set("open", false)
}

func holdsFocus(container js.Value) bool {
	return container.Call("contains", document.Get("activeElement")).Bool()
}

func focus(element js.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }

// keepFocus makes a change that may take away the focused element. The focus
// then goes to the element that now has its id, or to the one that the container names.
func keepFocus(container js.Value, change func()) {
	if !holdsFocus(container) {
		change()
		return
	}
	focusedID := document.Get("activeElement").Get("id").String()
	change()
	for _, id := range []string{focusedID, data(container, "refocus")} {
		if element := byID(id); element.Truthy() && element.Call("getClientRects").Length() > 0 {
			focus(element)
			return
		}
	}
}

// Value implements [host.Document].
func (*browser) Value(id string) string { return byID(id).Get("value").String() }

// Contents implements [host.Document].
func (*browser) Contents(id string) host.File {
	field := byID(id)
	files := field.Get("files")
	if !files.Truthy() {
		files = js.ValueOf([]any{window.Get("File").New([]any{field.Get("value")}, id)})
	}
	file := files.Index(0)
	return host.File{Handle: file, Name: file.Get("name").String(), Size: int64(file.Get("size").Float())}
}

// Focus implements [host.Document].
func (*browser) Focus(id string) { byID(id).Call("focus") }

// ScrollTo implements [host.Document].
func (*browser) ScrollTo(id string) {
	if element := byID(id); element.Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}
