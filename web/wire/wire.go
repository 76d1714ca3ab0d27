//go:build js

// Package wire carries messages between the page and a worker. A message is an
// array of strings, which may end in one attachment: bytes, or a file.
package wire

import "syscall/js"

var uint8Array = js.Global().Get("Uint8Array")

// Post sends some words, with an attachment unless that is nil.
func Post(to js.Value, words []string, attachment any) {
	message := Array(words)
	var transfer []any
	switch attachment := attachment.(type) {
	case []byte:
		array := Bytes(attachment)
		message = append(message, array)
		transfer = append(transfer, array.Get("buffer"))
	case js.Value:
		message = append(message, attachment)
	}
	to.Call("postMessage", message, transfer)
}

// Read undoes [Post]. It also reads any other array of strings.
func Read(message js.Value) (words []string, attachment any) {
	for i := range message.Length() {
		item := message.Index(i)
		switch {
		case item.Type() == js.TypeString:
			words = append(words, item.String())
		case item.InstanceOf(uint8Array):
			bytes := make([]byte, item.Length())
			js.CopyBytesToGo(bytes, item)
			attachment = bytes
		default:
			attachment = item
		}
	}
	return words, attachment
}

// Array returns words in the form that JavaScript takes as an array.
func Array(words []string) []any {
	array := make([]any, len(words))
	for i, word := range words {
		array[i] = word
	}
	return array
}

// Bytes copies bytes into a Uint8Array.
func Bytes(bytes []byte) js.Value {
	array := uint8Array.New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}
