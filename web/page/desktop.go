//go:build js

// This file reaches what lies outside the document: the address, the clipboard, downloads and preferences.

package main

import (
	"errors"
	"runtime"
	"strings"
	"syscall/js"
	"time"

	"coldmap/web/job"
	"coldmap/web/wire"
)

// readAddress returns the link in the address, and what was saved with it.
func readAddress() (link string, saved []string) {
	if state := window.Get("history").Get("state"); state.InstanceOf(window.Get("Array")) {
		saved, _ = wire.Read(state)
	}
	return strings.TrimPrefix(window.Get("location").Get("hash").String(), "#"), saved
}

// Address implements [host.History].
func (*browser) Address() string {
	address, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return address + "#"
}

// Record implements [host.History].
func (*browser) Record(link string, saved []string, push bool) (err error) {
	defer func() { err, _ = recover().(error) }() // An exception reaches Go as a panic with a js.Error.
	method := "replaceState"
	if push {
		method = "pushState"
	}
	window.Get("history").Call(method, wire.Array(saved), "", "#"+link)
	return nil
}

// Copy implements [host.Desktop].
func (b *browser) Copy(text string, done func(error)) {
	clipboard := window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // A page that is served over plain HTTP has none.
		b.After(0, func() { done(errors.ErrUnsupported) })
		return
	}
	await(clipboard.Call("writeText", text), func(_ js.Value, err error) { done(err) })
}

// downloadTime is how long a file is kept for the browser to take it.
const downloadTime = 10 * time.Second

// Download implements [host.Desktop].
func (b *browser) Download(file job.File, name string) {
	if text, isText := file.(string); isText {
		file = window.Get("Blob").New([]any{text}, map[string]any{"type": "text/plain"})
	}
	url := window.Get("URL").Call("createObjectURL", file)
	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	b.After(downloadTime, func() {
		window.Get("URL").Call("revokeObjectURL", url)
		go runtime.GC() // Go holds on to the file until its next collection, which an idle page never has.
	})
}

// Preference implements [host.Desktop].
func (*browser) Preference(name string) string {
	if value := useStorage("getItem", name); value.Truthy() {
		return value.String()
	}
	return ""
}

// SetPreference implements [host.Desktop].
func (*browser) SetPreference(name, value string) { useStorage("setItem", name, value) }

// useStorage calls a method of localStorage. Where the user has blocked storage,
// even naming it throws an error, and then this does nothing.
func useStorage(method string, args ...any) (result js.Value) {
	defer func() { _ = recover() }()
	return window.Get("Reflect").Call("get", window, "localStorage").Call(method, args...)
}
