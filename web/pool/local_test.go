package pool

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"coldmap/solver"
	"coldmap/web/host/fake"
)

func TestLocalWorkGoesInSlicesAndCanBeStopped(t *testing.T) {
	clock := &fake.Clock{Tick: time.Millisecond}
	var steps, slices int
	var ended error
	work := StartLocal(clock, SliceTime, func(progress solver.Progress) {
		for ended == nil {
			steps++
			ended = progress.Report(0)
		}
	}, func() { slices++ })
	assert.Equal(t, 5, steps, "the first slice runs at once")
	assert.Zero(t, slices)

	clock.Pass(20 * time.Millisecond)
	assert.Greater(t, slices, 1)
	assert.Equal(t, 5*(slices+1), steps)
	assert.True(t, work.Running())

	work.Stop()
	assert.ErrorIs(t, ended, ErrStopped)
	clock.Pass(time.Second)
	assert.Equal(t, 5*(slices+1), steps)
	assert.False(t, work.Running())
}
