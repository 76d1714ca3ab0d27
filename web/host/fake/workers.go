package fake

import (
	"slices"
	"strings"
	"time"

	"coldmap/web/host"
	"coldmap/web/job"
)

// Workers start at once, and do a job when a millisecond has passed.
type Workers struct {
	Clock  *Clock
	Runner job.Runner
	// Intercept sees each request first. If it returns true, the worker does nothing, and the test can reply in its place.
	Intercept func(w *Worker, r job.Request) bool
	// CannotStart, if it is not empty, is the reason why every new worker fails.
	CannotStart string

	Spawned  []*Worker
	Requests []job.Request
}

// A Worker is one of them.
type Worker struct {
	workers *Workers
	receive func(job.Reply)
	Ended   bool
}

var _ host.Worker = (*Worker)(nil)

// Spawn implements [host.Workers].
func (ws *Workers) Spawn(receive func(job.Reply)) host.Worker {
	w := &Worker{workers: ws, receive: receive}
	ws.Spawned = append(ws.Spawned, w)
	first := job.Reply{Kind: job.Ready}
	if ws.CannotStart != "" {
		first = job.Reply{Kind: job.Dead, Text: ws.CannotStart}
	}
	ws.Clock.After(0, func() { w.Reply(first) })
	return w
}

// Alive returns how many workers have not been ended.
func (ws *Workers) Alive() int {
	return len(slices.DeleteFunc(slices.Clone(ws.Spawned), func(w *Worker) bool { return w.Ended }))
}

// Count returns how many requests of a kind have been sent.
func (ws *Workers) Count(kind job.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(ws.Requests), func(r job.Request) bool { return r.Kind != kind }))
}

// Send implements [host.Worker].
func (w *Worker) Send(r job.Request) {
	ws := w.workers
	ws.Requests = append(ws.Requests, r)
	if ws.Intercept == nil || !ws.Intercept(w, r) {
		ws.Clock.After(time.Millisecond, func() { w.Do(r) })
	}
}

// Do does a job, with its request and its replies put through their encodings.
func (w *Worker) Do(sent job.Request) {
	if w.Ended {
		return
	}
	request, err := job.DecodeRequest(sent.Encode())
	if err != nil {
		panic(err)
	}
	request.Text, _ = sent.File.(string)
	var file strings.Builder
	last := w.workers.Runner.Run(request, w.Reply, &file)
	if request.Format != "" {
		last.File = file.String()
	}
	w.Reply(last)
}

// Reply sends a reply to the page, unless the worker has been ended.
func (w *Worker) Reply(sent job.Reply) {
	if w.Ended {
		return
	}
	reply := job.DecodeReply(sent.Encode())
	reply.Segment = sent.Segment
	reply.File = sent.File
	w.receive(reply)
}

// End implements [host.Worker].
func (w *Worker) End() { w.Ended = true }
