package own

import (
	"testing"

	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/render/chart"
	"coldmap/render/internal/probe"
	"coldmap/render/solid"
	"coldmap/solver/own/losingset"
	"coldmap/solver/own/losingset/losingsettest"
)

func BenchmarkTable(b *testing.B) {
	const extent = 8192
	for name, text := range map[string]string{"sparse": "maharaja", "wedge": "euclid", "dense": "take 2, 1; take 1, 3"} {
		table := losingsettest.NewSweepTable(losingsettest.ReadRules(text), extent)
		b.Run(name+"/index", func(b *testing.B) {
			for b.Loop() {
				losingset.NewTable(table).Slice(losingset.NewPlane(2, 0, 0)).Losing()
			}
		})
		b.Run(name+"/counted", func(b *testing.B) {
			for b.Loop() {
				for slice := losingset.NewTable(table).Slice(losingset.NewPlane(2, 0, 0)); slice.CanExtendCounted(extent); {
					require.NoError(b, slice.ExtendCounted(nil))
				}
			}
		})
		set := losingset.NewTable(table)
		m := newMap(set, 2)
		v := fitAndFinish(b, m, extent)
		b.Run(name+"/tiles", func(b *testing.B) {
			texels := new(render.Texels)
			for b.Loop() {
				for level := range 5 {
					m.Ground(v).Paint(render.Tile{Level: level}, texels)
				}
			}
		})
		b.Run(name+"/marks", func(b *testing.B) {
			var marks []render.Mark
			for b.Loop() {
				marks = m.Marks(v, marks[:0])
			}
		})
		tree := NewColumnTree(set.CountedIndex())
		b.Run(name+"/columns", func(b *testing.B) {
			for b.Loop() {
				for side := int64(0); side <= extent; side += losingset.BlockSide {
					tree.SetSide(side)
				}
			}
		})
		b.Run(name+"/chart", func(b *testing.B) {
			bitmap := &render.Bitmap{Ratio: 1}
			for b.Loop() {
				c := chart.Chart{Style: probe.Light, Series: []chart.Series{{Points: tree}}, Built: extent, Limit: extent, World: extent, Cache: new(chart.Cache)}
				bitmap.Clear(int(probe.Desktop.W), int(probe.Desktop.H))
				c.Paint(probe.Fitted(c, extent, probe.Desktop).View, bitmap, func() bool { return false })
			}
		})
	}
}

// BenchmarkPatternFrame does a frame's work, with one new tile for a map, at each zoom in turn.
func BenchmarkPatternFrame(b *testing.B) {
	for name, text := range map[string]string{
		"wythoff": wythoff, "euler488": euler488, "dense": denseRules,
		"subtraction": "take 1, 0, 0; take 3, 0, 0; take 4, 0, 0; any order",
	} {
		table := newTable(text, 0)
		set := losingsettest.NewPattern(table)
		b.Run(name+"/map", func(b *testing.B) {
			m, texels, exponent := newMap(set, 2), new(render.Texels), 0
			var marks []render.Mark
			for b.Loop() {
				exponent = (exponent + 1) % 56
				v := probe.Fitted(m, 32<<exponent, probe.Desktop).View
				m.Ground(v).Paint(render.Tile{Level: render.LevelOf(v, 1)}, texels)
				marks = m.Marks(v, marks[:0])
			}
		})
		if set.Rules().HeapCount == 2 {
			continue
		}
		b.Run(name+"/solid", func(b *testing.B) {
			p := NewSolid(probe.Light, solid.FirstAngles, NewCloud(set, table, 1e18))
			for v := probe.Fitted(p, 1e18, probe.Desktop).View; b.Loop(); {
				probe.Paint(p, v)
			}
		})
	}
}
