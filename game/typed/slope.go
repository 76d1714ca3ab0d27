package typed

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"coldmap/game/spell"
)

// MaxSlope is the greatest slope that can be typed.
const MaxSlope = 100_000

// Slope reads the slope of a line through the origin: a decimal such as 1.618 or 1,618,
// a fraction such as 3/2, or phi, which is the golden ratio.
func Slope(text string) (float64, error) {
	clean, err := normalise(text)
	if err != nil {
		return 0, err
	}
	above, below, isFraction := strings.Cut(clean, "/")
	slope := decimalOrPhi(above)
	if isFraction {
		slope /= decimalOrPhi(below)
	}
	switch {
	case math.IsNaN(slope):
		return 0, fmt.Errorf("%s is not a slope: enter one such as 1.618, 3/2 or phi", Quote(text))
	case slope < 0:
		return 0, fmt.Errorf("%s is negative", Quote(text))
	case slope > MaxSlope:
		return 0, fmt.Errorf("%s is past the limit for a slope, %s", Quote(text), spell.Grouped(MaxSlope))
	}
	return slope, nil
}

// decimalOrPhi returns the value of normalised text, or NaN if it has none.
func decimalOrPhi(clean string) float64 {
	clean = strings.ToLower(strings.TrimSpace(clean))
	switch clean {
	case "phi", `\phi`, `\varphi`, "φ", "ϕ":
		return math.Phi
	}
	value, err := strconv.ParseFloat(strings.Replace(clean, ",", ".", 1), 64)
	if err != nil {
		return math.NaN()
	}
	return value
}
