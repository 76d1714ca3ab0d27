package heat

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/render"
)

func TestAValueHasTheColourOfItsPlaceOnTheScale(t *testing.T) {
	style := render.Style{Theme: render.Light}
	for scale, steps := range map[Scale]map[int64]int{
		{Style: style, Low: 1 << 61, High: 1<<61 + 127}: {0: 0, 1 << 61: 0, 1<<61 + 64: 32, 1<<61 + 127: 63, 1 << 62: 63},
		{Style: style, High: 1<<32 - 1, Log: true}:      {0: 0, 6: 5, 1 << 16: 32, 1<<32 - 1: 63},
	} {
		for value, step := range steps {
			assert.Equal(t, scale.colour(step), scale.Palette().Texel(value).Colour(), value)
		}
	}
}

func TestNumbersCanBeReadOnEveryColour(t *testing.T) {
	for _, theme := range []*render.Theme{render.Light, render.Dark} {
		scale := Scale{Style: render.Style{Theme: theme}}
		for step := range steps {
			assert.Greater(t, theme.Ink.Contrast(scale.colour(step)), 4.5)
		}
	}
}
