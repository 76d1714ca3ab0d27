//go:build js

// This file makes Undo and Redo take a run of typing at a time, as they do in a page without scripts.
// Chromium ends an undo step whenever a node leaves the document, which here happens at every key.

package main

import (
	"hash/maphash"
	"slices"
	"strings"
	"syscall/js"
)

// An undoGrouper records where each run of typing starts, and repeats the browser's own command until it gets there.
type undoGrouper struct {
	seed       maphash.Seed
	boundaries map[uint64]bool // the hashes of the field contents at which Undo and Redo stop
	lastEdit   textEdit
}

// A textEdit is the kind of an input event, and the selection that it left.
type textEdit struct {
	inputType string
	selection selection
}

type selection struct {
	fieldID    string
	start, end int
}

func (b *browser) listenToUndo() {
	g := &undoGrouper{seed: maphash.MakeSeed(), boundaries: map[uint64]bool{}}
	listen(byID("app"), "beforeinput", g.handleBeforeInput)
	listen(byID("app"), "input", func(e js.Value) {
		field, inputType := e.Get("target"), e.Get("inputType")
		if !inputType.Truthy() {
			return
		}
		g.lastEdit = textEdit{inputType.String(), getSelection(field)}
		if command, isHistory := strings.CutPrefix(inputType.String(), "history"); isHistory {
			b.After(0, func() { g.repeatToBoundary(command, field) }) // The browser's own step must end first.
		}
	})
}

func getSelection(field js.Value) selection {
	return selection{field.Get("id").String(), field.Get("selectionStart").Int(), field.Get("selectionEnd").Int()}
}

func (g *undoGrouper) hashContents(field js.Value) uint64 {
	return maphash.String(g.seed, field.Get("id").String()+" "+field.Get("value").String())
}

func (g *undoGrouper) handleBeforeInput(e js.Value) {
	field, inputType := e.Get("target"), e.Get("inputType").String()
	if g.lastEdit.selection != getSelection(field) || !continuesRun(g.lastEdit.inputType, inputType) {
		g.boundaries[g.hashContents(field)] = true
	}
}

// repeatToBoundary repeats command, "Undo" or "Redo", until the contents of field are a boundary or stop changing.
func (g *undoGrouper) repeatToBoundary(command string, field js.Value) {
	var previous uint64
	for hash := g.hashContents(field); hash != previous && !g.boundaries[hash]; hash = g.hashContents(field) {
		previous = hash
		document.Call("execCommand", command)
	}
}

// continuesRun reports whether an edit of the type next shares an undo step with one of the type previous.
func continuesRun(previous, next string) bool {
	forwardTypes := []string{"insertText", "insertLineBreak", "deleteContentForward"}
	if slices.Contains(forwardTypes, next) {
		return slices.Contains(forwardTypes, previous) || strings.HasSuffix(previous, "Backward")
	}
	return next == "deleteContentBackward" && previous == next
}
