// Package pool runs jobs in workers. Each job gets a worker of its own, so that
// none waits for another, and one spare worker is kept warm.
//
// A worker's WebAssembly memory never shrinks, and a running job cannot be
// interrupted. So a job is cancelled by ending its worker, and a worker that has
// grown large is ended when its job is done.
package pool

import (
	"time"

	"coldmap/web/host"
	"coldmap/web/job"
)

const (
	// mostKept is the most memory that a worker may have and still become the spare.
	// A usual search for a pattern stays below it, so the sum that follows needs no new worker.
	mostKept = 40 << 20
	// spareDelay is how long requests must have let up before a new spare is started.
	spareDelay = 200 * time.Millisecond
)

// A Host is the part of the browser that a pool needs.
type Host interface {
	host.Clock
	host.Workers
}

// A Pool hands jobs to workers.
type Pool struct {
	host        Host
	changed     func(finished bool)
	spare       *worker
	stopWarming func()
}

// New returns a pool with no workers yet. It calls changed whenever a task has made progress or has finished.
func New(h Host, changed func(finished bool)) *Pool {
	return &Pool{host: h, changed: changed, stopWarming: func() {}}
}

// A worker is one of the host's, and what the pool knows of it.
type worker struct {
	host.Worker
	ready bool
	task  *Task // nil while it is the spare
}

func (p *Pool) spawn() *worker {
	w := new(worker)
	w.Worker = p.host.Spawn(func(reply job.Reply) {
		if reply.Kind == job.Ready {
			w.ready = true
		}
		switch {
		case w.task != nil:
			w.task.receive(reply)
		case reply.Kind == job.Dead:
			w.End()
			p.spare = nil
		}
	})
	return w
}

// take returns the spare worker, or else a new one.
func (p *Pool) take() *worker {
	w := p.spare
	if w == nil {
		return p.spawn()
	}
	p.spare = nil
	return w
}

// release takes back a worker whose task is over. If it is fit for another, it may become the spare.
func (p *Pool) release(w *worker, fit bool) {
	w.task = nil
	if fit && p.spare == nil {
		p.spare = w
	} else {
		w.End()
	}
	p.stopWarming()
	if !w.ready {
		return // Either it is the spare now, or workers cannot start and a spare would fail as well.
	}
	p.stopWarming = p.host.After(spareDelay, func() {
		if p.spare == nil {
			p.spare = p.spawn()
		}
	})
}
