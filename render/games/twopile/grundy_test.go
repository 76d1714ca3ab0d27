package twopile

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/heat"
	"coldmap/render/internal/probe"
	"coldmap/solver/twopile/grundy"
)

func TestTheHeatMapShowsTheValuesAsItsTableGrows(t *testing.T) {
	for _, rules := range []game.TwoPile{game.Standard(), {}} {
		values := grundy.New(rules)
		g := Grundy(values)
		g.Style = probe.Light
		for _, step := range []struct{ side, lit int64 }{{30, 7}, {70, 7}, {70, 12}, {90, heat.Unlit}} {
			require.NoError(t, values.Extend(step.side, nil))
			g.Lit = step.lit
			v := probe.Fitted(g, 100, render.Size{W: 3000, H: 3000}).View

			dots := map[render.Cell]render.Colour{}
			numerals := g.Numerals(v, nil)
			require.Len(t, numerals, int(values.Side()*values.Side()))
			for _, n := range numerals {
				c := v.CellAt(n.At)
				value, _ := values.Value(c.X, c.Y)
				require.Equal(t, value, n.Value)
				switch value {
				case 0:
					dots[c] = render.Light.Ink
				case g.Lit:
					dots[c] = render.Light.Warm
				}
			}
			marks := g.Marks(v, nil)
			require.Len(t, marks, len(dots))
			for _, mark := range marks {
				require.Equal(t, dots[v.CellAt(mark.From)], mark.Colour)
			}
		}
	}
}

func TestTheHeatMapSaysWhatItLacks(t *testing.T) {
	values := grundy.New(game.Standard())
	require.NoError(t, values.Extend(257, nil))
	g := Grundy(values)
	g.Style = probe.Light
	for _, c := range []struct {
		pile, side int64
		hatching   render.Colour
		visibility render.Visibility
	}{
		{200, 211, 0, render.InView},
		{257, 268, render.Light.Unbuilt(), render.InView},
		{4096, 4097, render.Light.Unbuilt(), render.Unknown},
		{4097, 4097, render.Light.Beyond(), render.Unknown},
		{5000, 0, render.Light.Beyond(), render.Elsewhere},
	} {
		v := probe.At(g, c.pile, 100, 20)
		assert.Equal(t, c.side, g.Need(v), c.pile)
		_, visibility := g.Nearest(v)
		assert.Equal(t, c.visibility, visibility, c.pile)
		texel := probe.Read(g.Ground(v)).At(0, render.Cell{X: c.pile, Y: 100})
		assert.Equal(t, c.hatching != 0, texel == render.TexelOf(c.hatching, render.FillHatch), c.pile)
	}
}

func BenchmarkLightingAValue(b *testing.B) {
	values := grundy.New(game.Standard())
	require.NoError(b, values.Extend(grundy.MaxSide, nil))
	for b.Loop() {
		Grundy(values).Values.Table.(heat.Finder).Find(1000)
	}
}
