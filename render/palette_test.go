package render

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

// visions act on linear red, green and blue. An eye without one kind of cone sees red and green as one
// mixture of the two, in which red counts for less if the missing cone is the one that red excites most.
var visions = map[string][3][3]float64{
	"full":         {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.112, 0.888, 0}, {0.112, 0.888, 0}, {0.004, -0.004, 1}},
	"deuteranopia": {{0.293, 0.707, 0}, {0.293, 0.707, 0}, {-0.022, 0.022, 1}},
}

// lab returns a colour as an eye sees it, in CIE L*a*b*. A distance of about 2 there can just be seen.
func lab(c Colour, vision [3][3]float64) [3]float64 {
	times := func(m [3][3]float64, v [3]float64) (product [3]float64) {
		for i, row := range m {
			product[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
		}
		return product
	}
	r, g, b := c.RGB()
	toXYZ := [3][3]float64{{0.434, 0.376, 0.190}, {0.2126, 0.7152, 0.0722}, {0.018, 0.109, 0.873}} // with white as 1, 1, 1
	xyz := times(toXYZ, times(vision, [3]float64{linear[r], linear[g], linear[b]}))
	x, y, z := math.Cbrt(xyz[0]), math.Cbrt(xyz[1]), math.Cbrt(xyz[2])
	return [3]float64{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

func difference(p, q [3]float64) float64 {
	return math.Hypot(p[0]-q[0], math.Hypot(p[1]-q[1], p[2]-q[2]))
}

func TestTintsStayApartForEveryEye(t *testing.T) {
	for _, theme := range []*Theme{Light, Dark} {
		for name, vision := range visions {
			for i, tint := range theme.Tints {
				for _, other := range theme.Tints[:i] {
					p, q := lab(tint, vision), lab(other, vision)
					assert.Greater(t, difference(p, q), 6.5, "%s: %v and %v", name, tint, other)
					if i < 4 {
						assert.Greater(t, math.Abs(p[0]-q[0]), 3.5, "%s: lightness of %v and %v", name, tint, other)
						assert.Greater(t, difference(p, q), 10.0, "%s: %v and %v", name, tint, other)
					}
				}
			}
			assert.Greater(t, difference(lab(theme.Ink, vision), lab(theme.Warm, vision)), 40.0, name)
		}
	}
}

func TestTheSimulationConfusesRedAndGreen(t *testing.T) {
	const red, green = 0xc05050, 0x688a4e
	assert.Greater(t, difference(lab(red, visions["full"]), lab(green, visions["full"])), 60.0)
	assert.Less(t, difference(lab(red, visions["deuteranopia"]), lab(green, visions["deuteranopia"])), 10.0)
}

func TestDotsAndWordsStandOut(t *testing.T) {
	for _, theme := range []*Theme{Light, Dark} {
		for _, tint := range theme.Tints {
			assert.Greater(t, theme.Ink.Contrast(tint), 6.5)
			assert.Greater(t, theme.Warm.Contrast(tint), 2.4)
		}
		for _, hue := range Hues {
			assert.Greater(t, theme.Legible(hue).Contrast(theme.Tints[0]), 4.5)
			assert.Greater(t, theme.TextOn(hue).Contrast(hue), 3.3)
		}
	}
}
