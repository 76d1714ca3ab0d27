package supply

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/games/threeheap"
	"coldmap/web/host/fake"
	"coldmap/web/state"
)

// A countdown is a cache that has pending work until DoWork has been called remaining times.
type countdown struct {
	remaining int
	err       error
}

var _ backend.Cache = (*countdown)(nil)

func (c *countdown) HasPendingWork(backend.DataRequest) bool { return c.remaining > 0 }
func (c *countdown) Version() int64                          { return 0 }

func (c *countdown) DoWork(backend.DataRequest, solver.Progress) error {
	c.remaining--
	return c.err
}

// startFiller returns a running filler, whose clock advances by tick at each reading.
func startFiller(cache *countdown, tick time.Duration) (*filler, *fake.Clock) {
	clock := &fake.Clock{Tick: tick}
	f := &filler{clock: clock, cache: cache}
	f.onChange = func() { f.reconcile(f.requests) }
	f.reconcile([]backend.DataRequest{{State: state.New(threeheap.New())}})
	return f, clock
}

func TestLongWorkStopsUntilTheUserAgreesAndCanThenBeStopped(t *testing.T) {
	cache := &countdown{remaining: 1000}
	f, clock := startFiller(cache, 5*time.Millisecond)
	assert.Empty(t, f.banner())
	clock.Pass(time.Minute)
	assert.Equal(t, "Continue", f.banner().button)
	assert.InDelta(t, 1000-int(backend.AutoRunTimeout/slicePeriod), cache.remaining, 20)

	press := func() {
		f.pressButton()
		f.onChange()
	}
	press()
	assert.Equal(t, "Stop", f.banner().button)
	press()
	left := cache.remaining
	clock.Pass(time.Minute)
	assert.Equal(t, left, cache.remaining)

	press()
	clock.Pass(time.Minute)
	assert.Zero(t, cache.remaining)
	assert.Empty(t, f.banner())
}

func TestABusyDeviceDoesNotMakeShortWorkStop(t *testing.T) {
	cache := &countdown{remaining: 50}
	_, clock := startFiller(cache, time.Second)
	clock.Pass(time.Hour)
	assert.Zero(t, cache.remaining)
}

func TestWorkThatFailedIsTriedAgainOnlyForAnotherState(t *testing.T) {
	cache := &countdown{remaining: 10, err: errors.New("it overflowed")}
	f, clock := startFiller(cache, 0)
	f.onChange()
	clock.Pass(time.Minute)
	assert.Contains(t, f.banner().text, "it overflowed")
	assert.Empty(t, f.banner().button)
	assert.Equal(t, 9, cache.remaining)
	f.dismissBanner()
	assert.Empty(t, f.banner())

	cache.err = nil
	f.requests[0].State.Heap++
	f.onChange()
	assert.Zero(t, cache.remaining)
}

func TestOnlyTheFirstSliceForAGameIsLong(t *testing.T) {
	cache := &countdown{remaining: 20}
	f, _ := startFiller(cache, time.Millisecond)
	assert.Zero(t, cache.remaining, "the first frame has the whole picture")
	cache.remaining = 20
	f.onChange()
	assert.Equal(t, 16, cache.remaining, "later work leaves time for frames")
}
