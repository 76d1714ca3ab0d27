package twopile

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// bisect returns the root of a function that changes sign between lo and hi.
func bisect(f func(float64) float64, lo, hi float64) float64 {
	for range 60 {
		middle := (lo + hi) / 2
		if (f(middle) < 0) == (f(lo) < 0) {
			lo = middle
		} else {
			hi = middle
		}
	}
	return lo
}

// docs/mathematics.md derives the four equations, one for each kind of line that the pairs use up.
func TestTheSlopesSolveTheirFourEquations(t *testing.T) {
	// Given the slopes, the lines of T above y = 2x give the upper density, and those of D the lower one.
	densities := func(lower, upper float64) (ofLower, ofUpper float64) {
		ofUpper = upper - 2
		return (1 - ofUpper/(upper-1)) * (lower - 1), ofUpper
	}
	// Given the upper slope, the lines of U give the lower slope.
	lowerSlopeFor := func(upper float64) float64 {
		return bisect(func(lower float64) float64 {
			ofLower, ofUpper := densities(lower, upper)
			return ofLower*(1+1/lower) + ofUpper*(1+1/upper) - 1
		}, 1, 2)
	}
	// The lines of T below y = 2x then give the upper slope.
	upper := bisect(func(upper float64) float64 {
		lower := lowerSlopeFor(upper)
		ofLower, ofUpper := densities(lower, upper)
		return ofLower/(2-lower) + ofLower/(2*lower-1) + ofUpper/(2*upper-1) - 1
	}, 2.1, 2.4)
	lower := lowerSlopeFor(upper)

	const halfLastDigit = 0.5e-10
	assert.InDelta(t, lower, LowerSlope, halfLastDigit)
	assert.InDelta(t, upper, UpperSlope, halfLastDigit)

	// The real beams have those densities.
	const bound = 10_000_000
	total, err := Sum(bound)
	require.NoError(t, err)
	ofLower, ofUpper := densities(lower, upper)
	assert.InDelta(t, ofLower, float64(total.Details.(Breakdown).Beams[Lower].Count)*(1+lower)/bound, 1e-4)
	assert.InDelta(t, ofUpper, float64(total.Details.(Breakdown).Beams[Upper].Count)*(1+upper)/bound, 1e-4)
}
