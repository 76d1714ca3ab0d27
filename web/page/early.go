//go:build js

package main

import (
	"syscall/js"

	"coldmap/web/app"
)

// An edit is what was typed or chosen in one field.
type edit struct {
	field         js.Value
	value         string
	input, change string // the field's actions, if it has them
}

// earlyInput notes what the user did while the page loaded, and returns a function that does it again.
func earlyInput() func(*app.App) {
	var edits []edit
	var submitted []string
	events := window.Get("coldmap").Get("early")
	for i := range events.Length() {
		target := events.Index(i).Get("target")
		if action := data(target, "submit"); action != "" {
			submitted = append(submitted, action)
			continue
		}
		e := edit{field: target, value: target.Get("value").String(), input: data(target, "input")}
		if group := target.Call("closest", "[data-change]"); group.Truthy() {
			e.change = data(group, "change")
		}
		edits = append(edits, e)
	}

	return func(a *app.App) {
		// A change of game fills the fields, so the changes go first.
		for _, e := range edits {
			if e.change != "" {
				a.Do(e.change, e.value)
			}
		}
		for _, e := range edits {
			if e.input != "" {
				setValue(e.field, e.value)
				a.Do(e.input, "")
			}
		}
		for _, action := range submitted {
			a.Do(action, "")
		}
	}
}
