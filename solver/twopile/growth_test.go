package twopile_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile"
)

func TestGrowthTakesUnderHalfAByteForEachBound(t *testing.T) {
	const m = 10_000_000
	var before, after runtime.MemStats
	var sum int64
	runtime.ReadMemStats(&before)
	err := twopile.New(game.Standard()).Growth(m, nil, func(gain solver.Gain) bool {
		sum += gain.Sum
		return true
	})
	runtime.ReadMemStats(&after)
	require.NoError(t, err)
	assert.EqualValues(t, 11541685709674, sum)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(m/2))
}
