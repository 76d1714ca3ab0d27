package pool

import (
	"errors"
	"time"

	"coldmap/game/spell"
	"coldmap/web/job"
)

// A worker that the browser kills says nothing, so a task counts the seconds of
// its worker's silence. A living worker reports several times a second, however
// slow its job is. Counting ticks, rather than reading the clock, avoids blaming
// the worker for a laptop's sleep.
const (
	mostSilenceOfSpare = 3
	mostSilenceAtWork  = 8
)

// A Task is one job, from its request to its last reply. A nil task is not running.
type Task struct {
	pool     *Pool
	request  job.Request
	listener Listener

	worker    *worker // nil once the task is over
	wasSpare  bool    // the worker was the spare, and has yet to show that it still lives
	silence   int
	stopWatch func()

	started  time.Time // when the worker began the job
	reported time.Time // when it last reported progress
	fraction float64
}

// A Listener is told what comes of a job.
type Listener struct {
	// Segment gets the data that a job sends on the way, if it sends any. An error ends the task.
	Segment func([]byte) error
	// Done gets the last reply, or why the job failed.
	Done func(job.Reply, error)
}

// A jobError is an error that a job returned, as opposed to a failure of its worker.
type jobError string

func (e jobError) Error() string { return string(e) }

// IsPermanent reports whether err, which a [Listener] received, would recur if the same job ran again.
func IsPermanent(err error) bool {
	_, ok := errors.AsType[jobError](err)
	return ok
}

// Start runs a job.
func (p *Pool) Start(request job.Request, listener Listener) *Task {
	w := p.take()
	t := &Task{pool: p, request: request, listener: listener, wasSpare: w.ready}
	t.assign(w)
	t.watch()
	return t
}

// Running reports whether the task has neither finished nor been stopped.
func (t *Task) Running() bool { return t != nil && t.worker != nil }

// Stop cancels the task. Its listener hears no more.
func (t *Task) Stop() {
	if t.Running() {
		// A worker that is still starting has no job yet, so a burst of requests can share it.
		t.end(!t.worker.ready)
	}
}

// Fraction returns how much of a running job is done, from 0 to 1.
func (t *Task) Fraction() float64 {
	if !t.Running() {
		return 0
	}
	return t.fraction
}

// Elapsed returns how long the job had run when it last reported. The time that a worker takes to start is not part of it.
func (t *Task) Elapsed() time.Duration {
	if !t.Running() {
		return 0
	}
	return t.reported.Sub(t.started)
}

// Progress says how far the job is, as in "40%, about 3 s left".
func (t *Task) Progress() string {
	if t.Fraction() == 0 {
		return "starting"
	}
	return spell.Progress(t.fraction, t.Elapsed())
}

func (t *Task) assign(w *worker) {
	t.worker = w
	t.silence = 0
	w.task = t
	if w.ready {
		w.Send(t.request)
	}
}

func (t *Task) receive(reply job.Reply) {
	t.silence = 0
	switch reply.Kind {
	case job.Ready:
		t.worker.Send(t.request)
	case job.Progress:
		t.advance(reply.Fraction)
	case job.Segment:
		if err := t.listener.Segment(reply.Segment); err != nil {
			t.fail(err)
		}
	case job.Done:
		// The worker that made a file would keep it in memory.
		t.end(reply.Memory < mostKept && reply.File == nil && t.request.File == nil)
		t.listener.Done(reply, nil)
		t.pool.changed(true)
	case job.Failed:
		t.fail(jobError(reply.Text))
	case job.Dead:
		t.replaceOrFail(errors.New(reply.Text))
	}
}

func (t *Task) advance(fraction float64) {
	t.wasSpare = false
	t.reported = t.pool.host.Now()
	if t.started.IsZero() {
		t.started = t.reported
	}
	t.fraction = fraction
	t.pool.changed(false)
}

// replaceOrFail deals with a dead worker. A spare may have died long before this job, which then gets another.
func (t *Task) replaceOrFail(cause error) {
	if !t.wasSpare {
		t.fail(cause)
		return
	}
	t.wasSpare = false
	t.worker.End()
	t.assign(t.pool.spawn())
}

func (t *Task) fail(cause error) {
	t.end(false)
	t.listener.Done(job.Reply{}, cause)
	t.pool.changed(true)
}

// end gives the worker back to the pool, and says whether it is fit for another task.
func (t *Task) end(fit bool) {
	t.stopWatch()
	t.pool.release(t.worker, fit)
	t.worker = nil
}

// watch counts the worker's silence, once a second.
func (t *Task) watch() {
	t.stopWatch = t.pool.host.After(time.Second, func() {
		t.watch()
		if t.worker.ready {
			t.silence++
		}
		if t.silence > mostSilenceAtWork || t.wasSpare && t.silence > mostSilenceOfSpare {
			t.replaceOrFail(errors.New("the worker died without a word"))
		}
	})
}
