package heat

import (
	"fmt"
	"math"

	"coldmap/game/spell"
	"coldmap/render"
)

// Unlit is the lit value of a heat map in which no value is lit.
const Unlit = -1

// steps is how many colours a heat map has.
const steps = 64

// A Scale is the colour scale of a heat map. The cells whose value is 0, or the
// lit value, are also marked with dots.
type Scale struct {
	render.Style
	Low, High int64 // Values past these take the colours of the ends.
	Log       bool  // The colours follow the logarithms of the values, which needs Low to be 0.
	Lit       int64
}

// colour returns the colour of one of the steps.
func (s Scale) colour(step int) render.Colour {
	stops := s.Theme.Heat
	along := float64(step) / steps * float64(len(stops)-1)
	stop := int(along)
	return stops[stop].Mix(stops[stop+1], along-float64(stop))
}

// Look describes the scale for a [render.Version].
func (s Scale) Look() string { return fmt.Sprint(s.Low, s.High, s.Log) }

// A Palette gives the texels of a scale quickly.
type Palette struct {
	low    int64
	log    bool
	factor float64 // from a measure to a step
	texels [steps]render.Texel
}

// Palette prepares the scale for painting.
func (s Scale) Palette() *Palette {
	p := &Palette{low: s.Low, log: s.Log}
	p.factor = steps / p.measure(s.High+1)
	for step := range p.texels {
		p.texels[step] = render.TexelOf(s.colour(step), render.FillFlat)
	}
	return p
}

// measure returns how far along the scale a value is, in some unit.
func (p *Palette) measure(value int64) float64 {
	if p.log {
		// The bits of a float64 are its exponent and then its fraction, so they grow very nearly as its logarithm.
		return float64(int64(math.Float64bits(float64(value+1)) - math.Float64bits(1)))
	}
	return float64(value - p.low)
}

// Texel returns the texel for a value.
func (p *Palette) Texel(value int64) render.Texel {
	step := p.measure(value) * p.factor
	if step >= steps {
		return p.texels[steps-1]
	}
	if step < 0 {
		return p.texels[0]
	}
	return p.texels[int(step)]
}

// Marked returns the values whose cells have dots.
func (s Scale) Marked() []int64 {
	if s.Lit > 0 {
		return []int64{0, s.Lit}
	}
	return []int64{0}
}

// DotColour returns the colour of the dots of a marked value.
func (s Scale) DotColour(value int64) render.Colour {
	if value == s.Lit {
		return s.Theme.Warm
	}
	return s.Theme.Ink
}

// Numerals appends the value of each cell in view that has one, where it fits.
func (s Scale) Numerals(v render.Viewport, numerals []render.Numeral, valueOf func(render.Cell) (int64, bool)) []render.Numeral {
	return s.AppendNumerals(v, numerals, func(c render.Cell) (int64, render.Colour, bool) {
		value, ok := valueOf(c)
		if value == 0 || value == s.Lit {
			return value, s.Theme.Paper, ok
		}
		return value, s.Theme.Ink, ok
	})
}

// Legend returns the layers of the scale, and of the marked values that are in view.
func (s Scale) Legend(inView func(value int64) bool) []render.Layer {
	ramp := render.Layer{Label: "Grundy value", Short: "value", Shape: render.Ramp, Low: spell.Grouped(s.Low), High: spell.Grouped(s.High)}
	if s.Log {
		ramp.Label += " (logarithmic)"
		ramp.Short += " (log)"
	}
	for step := 2; step < steps; step += 4 {
		ramp.Ramp = append(ramp.Ramp, s.colour(step))
	}
	layers := []render.Layer{ramp}
	for _, value := range s.Marked() {
		layer := render.Layer{Label: "value " + spell.Grouped(value), Colour: s.DotColour(value), Shape: render.Dot}
		if value == 0 {
			layer.Label = "value 0: a losing position"
			layer.Short = "0: losing"
		}
		if inView(value) {
			layers = append(layers, layer)
		}
	}
	return layers
}
