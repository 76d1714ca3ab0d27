package main

import (
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/solver/own"
)

func TestSlowLinesAreNamedOnceTheWorkIsSlow(t *testing.T) {
	g, err := own.Read("take 1, 0\ntake n, 0 if gcd(n, x*y + 1) = 1")
	require.NoError(t, err)
	note := newSlowLineNote(g, big.NewInt(5000))
	later := time.Now().Add(2 * slowWorkDuration)
	assert.Empty(t, note.takeMessages(note.dueTime.Add(-time.Second)))
	assert.Equal(t, []string{`line 2, "take n, 0 if gcd(n, x*y + 1) = 1", is tried move by move, which is slow`}, note.takeMessages(later))
	assert.Empty(t, note.takeMessages(later))
}
