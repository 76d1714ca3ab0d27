package heat

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/render/internal/probe"
)

// A lopsided table has heaps that are not interchangeable, few values, and no position where x is 5.
type lopsided int64

func (side lopsided) Side() int64 { return int64(side) }

func (side lopsided) Value(x, y int64) (int64, bool) {
	if min(x, y) < 0 || max(x, y) >= int64(side) || x == 5 {
		return 0, false
	}
	return (x + 2*y) % 4, true
}

func TestEveryCellHasItsColourAndEveryMarkedOneADot(t *testing.T) {
	for _, side := range []lopsided{20, 300} { // The larger has too many dots for marks.
		m := Map{Style: probe.Light, Values: &Values{Table: side}, Limit: 1000, World: 1000, Lit: 3}
		v := probe.Fitted(m, 19, probe.Desktop).View
		require.EqualValues(t, 3, m.scale(v).High)
		ground := probe.Read(m.Ground(v))
		dots := map[render.Cell]render.Colour{}
		for _, mark := range m.Marks(v, nil) {
			dots[v.CellAt(mark.From)] = mark.Colour
		}
		for i := range int64(20 * 20) {
			c := render.Cell{X: i % 20, Y: i / 20}
			texel := ground.At(0, c)
			if texel.Fill() == render.FillDot {
				dots[c] = texel.Colour()
			}
			value, isPosition := side.Value(c.X, c.Y)
			switch {
			case !isPosition:
				require.Equal(t, render.Light.Paper, texel.Colour())
				require.NotContains(t, dots, c)
			case value == 0:
				require.Equal(t, render.Light.Ink, dots[c])
			case value == m.Lit:
				require.Equal(t, render.Light.Warm, dots[c])
			default:
				require.Equal(t, m.scale(v).Palette().Texel(value), texel)
				require.NotContains(t, dots, c)
			}
		}
		assert.Equal(t, side == 300, len(m.Marks(v, nil)) == 0)
	}
}

func TestFromAfarACommonValueShowsItsShare(t *testing.T) {
	m := Map{Style: probe.Light, Values: &Values{Table: lopsided(300)}, Limit: 1000, World: 1000, Lit: Unlit}
	v := probe.Fitted(m, 299, probe.Desktop).View
	g := m.Ground(v).(ground)
	value, _ := g.mean(10, 10, 2)
	want := g.scale.Palette().Texel(value).Colour().Mix(render.Light.Ink, 0.25)
	assert.Equal(t, want, probe.Read(g).At(2, render.Cell{X: 40, Y: 40}).Colour())
}
