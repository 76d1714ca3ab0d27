//go:build js

// Package worker is what the program does in a web worker: it runs the page's jobs, one at a time.
// The page ends the worker to cancel one.
package worker

import (
	"errors"
	"syscall/js"

	"coldmap/solver/export"
	"coldmap/web/job"
	"coldmap/web/wire"
)

var self = js.Global()

// IsCurrent reports whether the program is running in a worker, rather than in the page.
func IsCurrent() bool { return self.Get("WorkerGlobalScope").Truthy() }

// Serve answers the page's requests, and never returns.
func Serve(runner job.Runner) {
	self.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		send(answer(runner, args[0].Get("data")))
		return nil
	}))
	send(job.Reply{Kind: job.Ready})
	select {}
}

// answer does the job that a message asks for, and returns its last reply.
func answer(runner job.Runner, message js.Value) job.Reply {
	words, attachment := wire.Read(message)
	request, err := job.DecodeRequest(words)
	if err != nil {
		return job.Reply{Kind: job.Failed, Text: err.Error()}
	}
	if attachment != nil {
		if request.Text, err = readText(attachment); err != nil {
			return job.Reply{Kind: job.Failed, Text: err.Error()}
		}
	}

	var file blob
	reply := runner.Run(request, send, &file)
	reply.Memory = int64(self.Get("memory").Get("buffer").Get("byteLength").Float())
	if reply.Kind == job.Done && request.Format != "" {
		reply.File = self.Get("Blob").New(file.parts, map[string]any{"type": mediaTypes[request.Format]})
	}
	return reply
}

var errUnreadable = errors.New("the file cannot be read. If it has changed since you chose it, choose it again. " +
	"If it is a folder, choose a file in it")

// readText reads a file. The browser throws an exception if it cannot, which reaches Go as a panic.
func readText(file any) (text string, err error) {
	defer func() {
		if recover() != nil {
			err = errUnreadable
		}
	}()
	return self.Get("FileReaderSync").New().Call("readAsText", file).String(), nil
}

var mediaTypes = map[export.Format]string{export.CSV: "text/csv", export.BFile: "text/plain"}

func send(reply job.Reply) {
	if reply.Kind == job.Segment {
		wire.Post(self, reply.Encode(), reply.Segment)
	} else {
		wire.Post(self, reply.Encode(), reply.File)
	}
}

// A blob collects a file outside the WebAssembly memory, which could not give the room back.
type blob struct{ parts []any }

func (b *blob) Write(bytes []byte) (int, error) {
	b.parts = append(b.parts, wire.Bytes(bytes))
	return len(bytes), nil
}
