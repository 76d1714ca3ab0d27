//go:build js

// This file takes in what the user drops or pastes.

package main

import (
	"strings"
	"syscall/js"
)

// listenToDrops takes a file that is dropped anywhere on the page.
func (b *browser) listenToDrops() {
	hasFiles := func(e js.Value) bool { return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() }
	listen(window, "dragover", func(e js.Value) {
		if hasFiles(e) {
			e.Call("preventDefault")
		}
	})
	listen(window, "drop", func(e js.Value) {
		if hasFiles(e) {
			e.Call("preventDefault")
			b.choose(e.Get("dataTransfer"))
		}
	})
}

// choose gives the files of a transfer to the field that takes files.
func (b *browser) choose(transfer js.Value) {
	field := byID("compare-file")
	field.Set("files", transfer.Get("files"))
	b.app.Do(data(field, "change"), "")
}

func (b *browser) listenToPastes() {
	listen(byID("app"), "paste", func(e js.Value) {
		text := e.Get("clipboardData").Call("getData", "text/plain")
		switch target := e.Get("target"); {
		case target.Get("tagName").String() == "INPUT":
			pasteLines(e, text.String())
		case target.Equal(byID("compare-text")):
			b.pasteList(e, text)
		}
	})
}

// pasteLines puts a tab for each line break that is pasted into a field of one
// line. The browser would put a space, and 100 over 200 would become 100 200.
func pasteLines(e js.Value, text string) {
	lines := strings.FieldsFunc(strings.TrimSpace(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) > 1 {
		e.Call("preventDefault")
		document.Call("execCommand", "insertText", false, strings.Join(lines, "\t")) // Only this keeps the field's undo.
	}
}

// longPaste is the most bytes that a paste may leave in the text area. The browser lays
// out every line there, and a million of them would freeze the page for most of a minute.
const longPaste = 100_000

// pasteList turns a long paste into a chosen file, which holds what the text area would have held.
func (b *browser) pasteList(e, text js.Value) {
	area := e.Get("target")
	old := window.Get("String").New(area.Get("value"))
	parts := []any{old.Call("slice", 0, area.Get("selectionStart")), text, old.Call("slice", area.Get("selectionEnd"))}
	if window.Get("Blob").New(parts).Get("size").Int() <= longPaste {
		return
	}
	e.Call("preventDefault")
	area.Call("setRangeText", "") // A paste replaces what is selected.

	transfer := window.Get("DataTransfer").New()
	transfer.Get("items").Call("add", window.Get("File").New(parts, "your long paste"))
	b.choose(transfer)
}
