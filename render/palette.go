package render

import (
	"fmt"
	"math"
)

// A Colour is 0xRRGGBB.
type Colour uint32

// RGB returns the three channels.
func (c Colour) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// String writes the colour for CSS.
func (c Colour) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// Mix returns the colour that is a fraction of the way from c to d.
func (c Colour) Mix(d Colour, fraction float64) (mixed Colour) {
	for shift := 0; shift < 24; shift += 8 {
		from := float64(c >> shift & 0xff)
		to := float64(d >> shift & 0xff)
		mixed |= Colour(from+(to-from)*fraction+0.5) << shift
	}
	return mixed
}

// linear holds the light that each value of an sRGB channel stands for.
var linear = func() (table [256]float64) {
	for i := range table {
		value := float64(i) / 255
		table[i] = value / 12.92
		if value > 0.04045 {
			table[i] = math.Pow((value+0.055)/1.055, 2.4)
		}
	}
	return table
}()

func (c Colour) luminance() float64 {
	r, g, b := c.RGB()
	return 0.2126*linear[r] + 0.7152*linear[g] + 0.0722*linear[b]
}

// Contrast returns the contrast ratio of two colours, from 1 to 21.
func (c Colour) Contrast(d Colour) float64 {
	ratio := (c.luminance() + 0.05) / (d.luminance() + 0.05)
	if ratio < 1 {
		return 1 / ratio
	}
	return ratio
}

// A Theme holds the colours of the plot.
type Theme struct {
	Paper   Colour
	Ink     Colour
	Faint   Colour // ticks, and lines that only guide the eye
	Accent  Colour // what is inspected
	Warm    Colour // dots that must stand out from those in ink
	Wrong   Colour
	Missing Colour
	// Tints are quiet grounds. The first four differ in lightness, so that they stay apart for a reader who cannot
	// tell their hues. Each further one is as far as it can be from those before it, with or without red-green blindness.
	Tints [17]Colour
	Heat  [4]Colour // the stops of a heat map, from low to high
}

// The two themes.
var (
	Light = &Theme{
		Paper: 0xffffff, Ink: 0x1b1e28, Faint: 0x565b68, Accent: 0x4638cb,
		Warm: 0xc03e00, Wrong: 0xd1002f, Missing: 0x00786e,
		Tints: [...]Colour{
			0xf5f5f3, 0xfce7b8, 0xbadbf4, 0xc4b0d6,
			0x82be9b, 0xffbec3, 0xb4b982, 0x8cb4e6, 0xa0e1e1, 0xfac3a0, 0xd7f0cd,
			0xe1a0be, 0xaac8b4, 0xa5f0d7, 0x82d2f5, 0xe6a096, 0xe1c3d2,
		},
		Heat: [4]Colour{0xfff8dc, 0xc4e6bf, 0x7cc4d2, 0x6691d2},
	}
	Dark = &Theme{
		Paper: 0x101218, Ink: 0xeef0f5, Faint: 0xa3a9b8, Accent: 0xb7a6ff,
		Warm: 0xff9a4d, Wrong: 0xff6b81, Missing: 0x4fe0cd,
		Tints: [...]Colour{
			0x191c23, 0x362e18, 0x1c3d57, 0x5c4c76,
			0x105c44, 0x704828, 0x502c3c, 0x241c44, 0x24585c, 0x743838, 0x102c20,
			0x344010, 0x401438, 0x78405c, 0x304830, 0x2c3c68, 0x401418,
		},
		Heat: [4]Colour{0x1d1b33, 0x213c63, 0x1f5f66, 0x5f752c},
	}
)

// Hues are strong colours that show on the paper of either theme. Neighbours differ most.
var Hues = [...]Colour{0xc93f5f, 0xe09500, 0x009e73, 0xc75d9c, 0x1f86c8, 0xd95f0a, 0x8a63d2, 0x12a3b4}

// Legible returns a colour, moved towards the ink as far as text needs to be read.
func (t *Theme) Legible(c Colour) Colour {
	const leastContrast = 5.5 // on paper, which leaves 4.5 on the faintest tint
	for c.Contrast(t.Paper) < leastContrast {
		c = c.Mix(t.Ink, 0.08)
	}
	return c
}

// TextOn returns the ink or the paper, whichever is easier to read on a colour.
// On middling colours, the eye prefers light strokes a little sooner than their contrast would say.
func (t *Theme) TextOn(ground Colour) Colour {
	light, dark := t.Paper, t.Ink
	if light.luminance() < dark.luminance() {
		light, dark = dark, light
	}
	if ground.Contrast(light) > 3.3 {
		return light
	}
	return dark
}

// Rule returns the colour of the lines that rule a chart.
func (t *Theme) Rule() Colour { return t.Paper.Mix(t.Ink, 0.09) }

// Border returns the colour of the plot's frame and its ticks.
func (t *Theme) Border() Colour { return t.Paper.Mix(t.Ink, 0.26) }

// Outline returns the colour of the line around what a bound covers.
func (t *Theme) Outline() Colour { return t.Paper.Mix(t.Ink, 0.62) }

// Unbuilt returns the ground of the hatching over cells whose data are not built yet.
func (t *Theme) Unbuilt() Colour { return t.Paper.Mix(t.Accent, 0.08) }

// Beyond returns the ground of the hatching over cells that are out of range.
func (t *Theme) Beyond() Colour { return t.Paper.Mix(t.Ink, 0.16) }
