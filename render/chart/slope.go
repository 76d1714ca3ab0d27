package chart

import (
	"math"
	"strconv"
)

// A Slope is what residuals are measured from.
type Slope struct {
	Value float64
	// IsFitted says that Value is an estimate, of which DecimalCount decimals are significant.
	IsFitted     bool
	DecimalCount int
}

const maxDecimalCount = 10

// NewFittedSlope returns a slope whose true value is within about maxError of value. It keeps at least one decimal.
func NewFittedSlope(value, maxError float64) Slope {
	decimalCount := math.Floor(-math.Log10(maxError))
	if decimalCount >= maxDecimalCount {
		return Slope{Value: value}
	}
	return Slope{Value: value, IsFitted: true, DecimalCount: int(max(decimalCount, 1))}
}

// String writes the significant decimals of a fitted slope, as in "≈ 1.6180", and up to ten of any other.
func (s Slope) String() string {
	if s.IsFitted {
		return "≈ " + strconv.FormatFloat(s.Value, 'f', s.DecimalCount, 64)
	}
	scale := math.Pow10(maxDecimalCount)
	return strconv.FormatFloat(math.Round(s.Value*scale)/scale, 'f', -1, 64)
}
