package threeheap

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/heat"
	"coldmap/render/internal/probe"
	"coldmap/solver/threeheap"
)

func TestTheHeatMapShowsTheValuesAtAnyDepth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heap := rapid.OneOf(rapid.Int64Range(0, 40), rapid.Int64Range(0, World-100))
		g := Grundy{Style: probe.Light, Fixed: heap.Draw(t, "fixed")}
		x, y := heap.Draw(t, "x"), heap.Draw(t, "y")
		g.Lit, _ = threeheap.Grundy(x, y, g.Fixed)
		v := g.Viewport(probe.At(g, x, y, 15).Camera, render.Size{W: 3000, H: 3000})

		numerals := map[render.Cell]int64{}
		for _, n := range g.Numerals(v, nil) {
			numerals[v.CellAt(n.At)] = n.Value
		}
		marks := map[render.Cell]render.Colour{}
		for _, mark := range g.Marks(v, nil) {
			marks[v.CellAt(mark.From)] = mark.Colour
		}
		ground := probe.Read(g.Ground(v))
		palette := g.scale(v).Palette()
		for i := range int64(7 * 7) {
			c := render.Cell{X: x + i%7, Y: y + i/7}
			value, isPosition := threeheap.Grundy(c.X, c.Y, g.Fixed)
			written, isWritten := numerals[c]
			require.Equal(t, isPosition, isWritten)
			require.Equal(t, value, written)
			var dot render.Colour
			switch {
			case !isPosition:
				require.Equal(t, render.Light.Paper, ground.At(0, c).Colour())
				continue
			case value == g.Lit:
				dot = render.Light.Warm
			case value == 0:
				dot = render.Light.Ink
			}
			require.Equal(t, dot, marks[c])
			require.Equal(t, palette.Texel(value), ground.At(0, c))
		}
	})
}

func TestFarHeatIsNearTheAverage(t *testing.T) {
	g := Grundy{Style: probe.Light, Fixed: 1234, Lit: heat.Unlit}
	for _, corner := range []int64{0, 1 << 61} {
		v := probe.At(g, corner+8000, corner+8000, 16_000)
		ground := probe.Read(g.Ground(v))
		for _, x := range []int64{100, 3000, 9000, 15_000} {
			assert.Less(t, ground.Blur(4, render.Cell{X: corner + x, Y: corner + 6000}), 6.0)
		}
		assert.Greater(t, len(g.Marks(v, nil)), 200, "the zeros show from afar")
	}
}

func TestTheLegendGivesTheScale(t *testing.T) {
	g := Grundy{Style: probe.Light, Fixed: 5, Lit: 9}
	layers := probe.Fitted(g, 32, probe.Desktop).Legend()
	assert.Equal(t, []string{"Grundy value", "value 0: a losing position", "value 9", "two heaps equal"}, probe.Labels(layers))
	assert.Equal(t, [2]string{"0", "63"}, [2]string{layers[0].Low, layers[0].High})
}
