package drive

import (
	"fmt"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Go starts loading an address.
func (tab *Tab) Go(url string) { Call(tab, page.Navigate, page.NavigateParams{URL: url}) }

// Reload reloads the page and lets it settle.
func (tab *Tab) Reload() {
	run(tab, chromedp.Reload())
	tab.Settle()
}

// Resize sets the window's size and the device's pixel ratio.
func (tab *Tab) Resize(width, height int64, ratio float64) {
	Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: width, Height: height, DeviceScaleFactor: ratio,
	})
}

// Theme sets the system's theme to "light" or "dark".
func (tab *Tab) Theme(name string) {
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}},
	})
}

// Type replaces a field's text, as a paste does.
func (tab *Tab) Type(selector, text string) {
	tab.Run(fmt.Sprintf("$(%q).focus(); document.activeElement.select()", selector))
	if text == "" {
		tab.Keys(kb.Delete)
	} else {
		Call(tab, input.InsertText, input.InsertTextParams{Text: text})
	}
}

// Enter types in a field and presses Enter.
func (tab *Tab) Enter(selector, text string) {
	tab.Type(selector, text)
	tab.Keys(kb.Enter)
}

// Keys presses keys in turn.
func (tab *Tab) Keys(keys string, modifiers ...kb.Modifier) {
	run(tab, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Choose picks an option of a select, or moves a slider.
func (tab *Tab) Choose(selector, value string) {
	tab.Run(fmt.Sprintf(`const field = $(%q);
		field.value = %q;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}))`, selector, value))
}

// Hover scrolls to an element and puts the mouse on it.
func (tab *Tab) Hover(selector string) (x, y float64) {
	tab.Run(fmt.Sprintf(`$(%q).scrollIntoView({block: "center"})`, selector))
	box := tab.Box(selector)
	x, y = box.X+box.Width/2, box.Y+box.Height/2
	tab.Move(x, y)
	return x, y
}

// Click clicks an element with the mouse.
func (tab *Tab) Click(selector string) {
	x, y := tab.Hover(selector)
	tab.ClickAt(x, y, 1)
}

// Move moves the mouse, with no button down.
func (tab *Tab) Move(x, y float64) {
	Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseMoved", X: x, Y: y})
}

// ClickAt clicks once or twice at a point of the window.
func (tab *Tab) ClickAt(x, y float64, times int64) {
	for count := range times {
		tab.Mouse("mousePressed", x, y, count+1, false)
		tab.Mouse("mouseReleased", x, y, count+1, false)
	}
}

// Drag drags from one point of the window to another, perhaps with Shift held.
func (tab *Tab) Drag(x0, y0, x1, y1 float64, shift bool) {
	tab.Mouse("mousePressed", x0, y0, 1, shift)
	tab.Mouse("mouseMoved", (x0+x1)/2, (y0+y1)/2, 0, shift)
	tab.Mouse("mouseMoved", x1, y1, 0, shift)
	tab.Mouse("mouseReleased", x1, y1, 1, shift)
}

// Mouse sends one event of the left button.
func (tab *Tab) Mouse(kind input.DispatchMouseEventType, x, y float64, clicks int64, shift bool) {
	event := input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: "left", ClickCount: clicks}
	if kind != "mouseReleased" {
		event.Buttons = 1
	}
	if shift {
		event.Modifiers = int64(kb.ModifierShift)
	}
	Call(tab, input.DispatchMouseEvent, event)
}

// Wheel turns the wheel by so many pixels. The protocol wants a DeltaX, and a zero would be left out.
func (tab *Tab) Wheel(x, y, delta float64) {
	Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: "mouseWheel", X: x, Y: y, DeltaX: 1e-9, DeltaY: delta,
	})
}

// Touch starts, moves or ends touches. Each finger is an id, x and y.
func (tab *Tab) Touch(kind input.DispatchTouchEventType, fingers ...[3]float64) {
	points := []*input.TouchPoint{}
	for _, finger := range fingers {
		points = append(points, &input.TouchPoint{ID: &finger[0], X: finger[1], Y: finger[2]})
	}
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}
