//go:build js

package main

import (
	"syscall/js"

	"coldmap/web/host"
	"coldmap/web/job"
	"coldmap/web/wire"
)

// A webWorker implements [host.Worker].
type webWorker struct {
	thread   js.Value // undefined until it is ready
	handlers []js.Func
	ended    bool
}

// Spawn implements [host.Workers].
func (*browser) Spawn(receive func(job.Reply)) host.Worker {
	w := new(webWorker)
	await(window.Get("coldmap").Call("startWorker"), func(thread js.Value, err error) {
		if err == nil {
			w.thread = thread
		}
		switch {
		case w.ended:
			w.End()
		case err != nil:
			receive(job.Reply{Kind: job.Dead, Text: err.Error()})
		default:
			w.listen(receive)
			receive(job.Reply{Kind: job.Ready})
		}
	})
	return w
}

func (w *webWorker) listen(receive func(job.Reply)) {
	onMessage := callback(func(e js.Value) {
		words, attachment := wire.Read(e.Get("data"))
		reply := job.DecodeReply(words)
		switch reply.Kind {
		case job.Segment:
			reply.Segment, _ = attachment.([]byte)
		case job.Dead:
			reply.Text = "the worker died: " + reply.Text
		default:
			reply.File = attachment
		}
		receive(reply)
	})
	onError := callback(func(e js.Value) {
		e.Call("preventDefault")
		receive(job.Reply{Kind: job.Dead, Text: "the worker died: " + e.Get("message").String()})
	})
	w.handlers = []js.Func{onMessage, onError}
	w.thread.Set("onmessage", onMessage)
	w.thread.Set("onerror", onError)
}

// Send implements [host.Worker].
func (w *webWorker) Send(r job.Request) { wire.Post(w.thread, r.Encode(), r.File) }

// End implements [host.Worker].
func (w *webWorker) End() {
	w.ended = true
	if w.thread.Truthy() {
		w.thread.Set("onmessage", nil)
		w.thread.Set("onerror", nil)
		w.thread.Call("terminate")
	}
	for _, handler := range w.handlers {
		handler.Release()
	}
}
