package render

import (
	"math"
	"math/big"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// valueOf reads a tick as a person would.
func valueOf(t require.TestingT, r ruler, label string) *big.Rat {
	value := new(big.Rat)
	for _, text := range []string{r.base, label} {
		if text != "" {
			part, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "−", "-").Replace(text))
			require.True(t, ok, text)
			value.Add(value, part)
		}
	}
	return value
}

func TestTicksAreTrueAndNeverOverlap(t *testing.T) {
	const world = 1 << 62
	font := Font{Size: tickSize}
	rapid.Check(t, func(t *rapid.T) {
		v := Viewport{Size: Size{rapid.Float64Range(200, 2000).Draw(t, "width"), 500}}
		v.X.Cell = rapid.Int64Range(0, world-1).Draw(t, "x")
		v.Span = math.Exp2(rapid.Float64Range(1, 64).Draw(t, "log span"))
		if rapid.Bool().Draw(t, "log") {
			v = Viewport{Camera: v.Within(1e10), Size: v.Size, Chart: true, Log: true}
		}
		r := v.columnRuler(endToEnd)
		right := math.Inf(-1)
		for _, tick := range r.ticks {
			require.LessOrEqual(t, utf8.RuneCountInString(tick.label), maxLabel, tick.label)
			require.Greater(t, tick.at-font.Width(tick.label)/2, right, "%+v", r)
			right = tick.at + font.Width(tick.label)/2

			value := valueOf(t, r, tick.label)
			require.True(t, value.IsInt())
			require.InDelta(t, v.Column(value.Num().Int64()), tick.at, 1e-6)
		}
		if lo, hi := v.Cells(); !v.Log && v.W > 500 && lo.X >= 0 && hi.X < world {
			require.GreaterOrEqual(t, len(r.ticks), 2)
		}
	})
}

func TestChartTicksAreTrueAndShort(t *testing.T) {
	for _, ends := range [][2]float64{{-900, 900}, {1, 3.2}, {1.4777990, 1.4778010}, {1.47779977, 1.47779978}, {-0.02, 0.02}} {
		v := Viewport{Size: Size{800, 600}, Chart: true, Lo: ends[0], Hi: ends[1]}
		r := v.rowRuler(sideBySide)
		assert.GreaterOrEqual(t, len(r.ticks), 4, "%v", ends)
		for _, tick := range r.ticks {
			assert.LessOrEqual(t, utf8.RuneCountInString(tick.label), maxLabel)
			assert.NotRegexp(t, `^−[0.]+$`, tick.label)
			value, _ := valueOf(t, r, tick.label).Float64()
			assert.InDelta(t, v.Height(value), tick.at, 0.01)
		}
	}
}
