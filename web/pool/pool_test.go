package pool_test

import (
	"errors"
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/web/host/fake"
	"coldmap/web/job"
	"coldmap/web/pool"
)

// A rig is a pool whose workers say only what the test tells them to.
type rig struct {
	*fake.Clock
	*fake.Workers
	pool     *pool.Pool
	asked    *fake.Worker // the last to get a request
	outcomes []error
	changes  []bool // for each change that the pool has announced, whether a task finished
}

func newRig() *rig {
	r := &rig{Clock: new(fake.Clock)}
	r.Workers = &fake.Workers{Clock: r.Clock, Intercept: func(w *fake.Worker, _ job.Request) bool {
		r.asked = w
		return true
	}}
	r.pool = pool.New(r, func(finished bool) { r.changes = append(r.changes, finished) })
	return r
}

func (r *rig) start() *pool.Task {
	return r.pool.Start(job.Request{Kind: job.Sum, Bound: big.NewInt(1)}, pool.Listener{
		Segment: func([]byte) error { return errors.New("the segment does not fit") },
		Done:    func(_ job.Reply, err error) { r.outcomes = append(r.outcomes, err) },
	})
}

// finish runs one job to its end, and returns its worker.
func (r *rig) finish(last job.Reply) *fake.Worker {
	r.start()
	r.Pass(0)
	r.asked.Reply(last)
	return r.asked
}

func TestASlowJobIsNeverTakenForADeadOne(t *testing.T) {
	r := newRig()
	task := r.start()
	for i := range 100 {
		r.Pass(7 * time.Second)
		r.asked.Reply(job.Reply{Kind: job.Progress, Fraction: float64(i) / 200})
	}
	assert.True(t, task.Running())
	assert.Equal(t, "49%, about 11 min 47 s left", task.Progress())

	r.Pass(10 * time.Second)
	require.Len(t, r.outcomes, 1)
	assert.ErrorContains(t, r.outcomes[0], "worker died")
	assert.True(t, r.asked.Ended)
}

func TestOnlyASmallWorkerThatHoldsNoFileIsKept(t *testing.T) {
	assert.False(t, newRig().finish(job.Reply{Kind: job.Done, Memory: 14e6}).Ended, "as after a small sum")
	assert.True(t, newRig().finish(job.Reply{Kind: job.Done, Memory: 50e6}).Ended)
	assert.True(t, newRig().finish(job.Reply{Kind: job.Done, Memory: 5e6, File: "a,b"}).Ended)
}

func TestATaskAnnouncesItsProgressAndItsEnd(t *testing.T) {
	for _, last := range []job.ReplyKind{job.Done, job.Failed, job.Dead} {
		r := newRig()
		task := r.start()
		r.Pass(0)
		r.asked.Reply(job.Reply{Kind: job.Progress})
		r.Pass(2500 * time.Millisecond)
		r.asked.Reply(job.Reply{Kind: job.Progress, Fraction: 0.5})
		assert.Equal(t, "50%, about 3 s left", task.Progress())

		r.asked.Reply(job.Reply{Kind: last})
		assert.Equal(t, []bool{false, false, true}, r.changes, last)
		assert.False(t, task.Running(), last)
		assert.Zero(t, task.Fraction(), last)
	}
}

func TestTheSpareGetsTheNextRequestAtOnce(t *testing.T) {
	r := newRig()
	r.finish(job.Reply{Kind: job.Done})
	r.start()
	assert.Len(t, r.Requests, 2)
	assert.Len(t, r.Spawned, 1)
}

func TestTheDeathOfASpareIsNoFailureOfItsLastTask(t *testing.T) {
	r := newRig()
	spare := r.finish(job.Reply{Kind: job.Done})
	spare.Reply(job.Reply{Kind: job.Dead})
	assert.True(t, spare.Ended)
	assert.NotSame(t, spare, r.finish(job.Reply{Kind: job.Done}))
	assert.Equal(t, []error{nil, nil}, r.outcomes)
}

func TestASpareThatHasBegunItsJobIsTreatedLikeAnyWorker(t *testing.T) {
	r := newRig()
	spare := r.finish(job.Reply{Kind: job.Done})
	task := r.start()
	spare.Reply(job.Reply{Kind: job.Progress})
	r.Pass(8 * time.Second)
	assert.False(t, spare.Ended)
	r.Pass(time.Second)
	assert.False(t, task.Running(), "a job that has killed one worker gets no other")
}

func TestNoSpareIsStartedUntilRequestsLetUp(t *testing.T) {
	r := newRig()
	for range 10 {
		r.finish(job.Reply{Kind: job.Failed})
		r.Pass(150 * time.Millisecond)
		require.Zero(t, r.Alive())
	}
	r.Pass(time.Second)
	assert.Equal(t, 1, r.Alive())
}

func TestASpareThatDiedIsReplacedWithoutAFailure(t *testing.T) {
	r := newRig()
	spare := r.finish(job.Reply{Kind: job.Done})
	task := r.start()
	require.Same(t, spare, r.asked)
	r.Pass(3 * time.Second)
	assert.False(t, spare.Ended)
	r.Pass(time.Second)
	assert.True(t, spare.Ended)
	r.Pass(8 * time.Second) // The new worker's silence is counted from nothing.
	assert.NotSame(t, spare, r.asked)
	assert.True(t, task.Running())

	r.asked.Reply(job.Reply{Kind: job.Dead, Text: "it ran out of memory"})
	assert.Equal(t, []error{nil, errors.New("it ran out of memory")}, r.outcomes)
}

func TestABurstOfRequestsSharesTheWorkerThatIsStarting(t *testing.T) {
	r := newRig()
	for range 300 {
		r.start().Stop()
	}
	r.start()
	r.Pass(0)
	assert.Len(t, r.Spawned, 1)
	assert.Len(t, r.Requests, 1)
}

func TestCancellingEndsTheWorkerAndWarmsAnother(t *testing.T) {
	r := newRig()
	task := r.start()
	r.Pass(0)
	task.Stop()
	assert.Zero(t, r.Alive())
	r.Pass(time.Minute)
	assert.Equal(t, 1, r.Alive())
	assert.Empty(t, r.outcomes)
}

func TestNoSpareIsStartedWhileWorkersCannotStart(t *testing.T) {
	r := newRig()
	r.CannotStart = "the download has stalled"
	r.start()
	r.Pass(time.Minute)
	assert.Equal(t, []error{errors.New("the download has stalled")}, r.outcomes)
	assert.Len(t, r.Spawned, 1)
}

func TestASegmentThatIsRefusedEndsTheJob(t *testing.T) {
	r := newRig()
	assert.True(t, r.finish(job.Reply{Kind: job.Segment}).Ended)
	assert.ErrorContains(t, r.outcomes[0], "does not fit")
}
