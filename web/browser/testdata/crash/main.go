//go:build js

// Crash stands in for the program. It crashes at once in the page, and at its first request in a worker.
package main

import (
	"runtime"
	"syscall/js"
)

// cause is "panic" or "memory". The test sets it through the linker.
var cause string

func crash() {
	if cause == "memory" {
		runtime.KeepAlive(make([]byte, 4<<30-1<<20)) // All but a megabyte of what WebAssembly can address.
	}
	panic("the test asked for it\nand this is the second line")
}

func main() {
	self := js.Global()
	if !self.Get("WorkerGlobalScope").Truthy() {
		crash()
	}
	self.Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		crash()
		return nil
	}))
	self.Call("postMessage", []any{"ready", ""})
	select {}
}
