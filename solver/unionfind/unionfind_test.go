package unionfind

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPublishedSums(t *testing.T) {
	for m, want := range map[int64]int64{-100: 0, 0: 0, 10: 21, 100: 1164, 1000: 117002} {
		assert.Equal(t, want, Sum(m), "M = %d", m)
	}
}

func TestABoundPastTheLimitTakesNoMemory(t *testing.T) {
	assert.PanicsWithValue(t, "unionfind: the bound 1000000001 is above the limit, 1000000000", func() { Sum(MaxBound + 1) })
}
