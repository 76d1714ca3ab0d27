//go:build js

// This file is how JavaScript calls Go: by events, promises and timers, and only one at a time.

package main

import (
	"errors"
	"syscall/js"
	"time"
)

var queue []func()

// serially runs f now, or after the function that is running. Changing the
// document can fire events at once, and the app must not be entered twice.
func serially(f func()) {
	queue = append(queue, f)
	if len(queue) > 1 {
		return
	}
	for len(queue) > 0 {
		queue[0]()
		queue = queue[1:]
	}
}

// callback makes a function for JavaScript to call with one argument or none.
func callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		args = append(args, js.Undefined())
		serially(func() { f(args[0]) })
		return nil
	})
}

// listen hears an event on a target or anywhere inside it, even one that does not bubble.
func listen(target js.Value, event string, f func(js.Value)) {
	target.Call("addEventListener", event, callback(f), map[string]any{"capture": true, "passive": false})
}

// await calls done with a promise's value or its error.
func await(promise js.Value, done func(js.Value, error)) {
	var fulfil, reject js.Func
	finish := func(value js.Value, err error) {
		fulfil.Release()
		reject.Release()
		done(value, err)
	}
	fulfil = callback(func(value js.Value) { finish(value, nil) })
	reject = callback(func(reason js.Value) { finish(reason, errors.New(reason.Get("message").String())) })
	promise.Call("then", fulfil, reject)
}

// Now implements [host.Clock].
func (*browser) Now() time.Time { return time.Now() }

// After implements [host.Clock].
func (*browser) After(d time.Duration, f func()) (stop func()) {
	var fire js.Func
	fire = callback(func(js.Value) {
		fire.Release()
		f()
	})
	timer := window.Call("setTimeout", fire, d.Milliseconds())
	return func() {
		window.Call("clearTimeout", timer)
		fire.Release()
	}
}
