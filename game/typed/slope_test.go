package typed_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/game/typed"
)

func TestASlopeIsADecimalAFractionOrPhi(t *testing.T) {
	for text, want := range map[string]float64{
		"1.618": 1.618, " 1,618 ": 1.618, "２": 2, "0": 0, "1e-3": 0.001, "3 / 2": 1.5, "100000": 100_000,
		"phi": math.Phi, "Phi": math.Phi, "φ": math.Phi, "Φ": math.Phi, `$\varphi$`: math.Phi, "phi/2": math.Phi / 2,
	} {
		slope, err := typed.Slope(text)
		assert.NoError(t, err, text)
		assert.InDelta(t, want, slope, 0, text)
	}
	for text, want := range map[string]string{
		"": "not a slope", "steep": "not a slope", "NaN": "not a slope", "0/0": "not a slope", "1,2,3": "not a slope",
		"−2": "negative", "1/0": "past the limit", "inf": "past the limit", "100001": "past the limit",
	} {
		_, err := typed.Slope(text)
		assert.ErrorContains(t, err, want, text)
	}
}
