package twopile

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/internal/probe"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/table"
)

func pairsOf(t require.TestingT, bound int64, vectors ...game.Vector) Pairs {
	rules, err := game.NewTwoPile(vectors...)
	require.NoError(t, err)
	s := twopile.New(rules)
	require.NoError(t, s.Prepare(bound))
	return Pairs{Style: probe.Light, Table: s.Table, Until: All}
}

func standard(t require.TestingT, bound int64) Pairs {
	return pairsOf(t, bound, game.Standard().Vectors()...)
}

// listed returns the cells of the shown beams' pairs, up to a column.
func listed(p Pairs, last int64) (cells []render.Cell) {
	for _, beam := range p.shownBeams() {
		p.Table.Walk(beam, func(c table.Cluster) bool { return c.A0 <= last }, func(pairs []twopile.Pair) {
			for _, pair := range pairs {
				cells = append(cells, render.Cell{X: pair.A, Y: pair.B})
			}
		})
	}
	return cells
}

// dotsOf returns the cells of the pairs, of their mirror images and of the origin.
func dotsOf(m Map, last int64) []render.Cell {
	cells := listed(m.Pairs, last)
	for _, c := range cells {
		cells = append(cells, c.Mirror())
	}
	if m.hasOrigin() {
		cells = append(cells, render.Cell{})
	}
	return cells
}

func TestTintsAndTheLegendNameTheFirstFamilyThatWins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entry := rapid.Int64Range(1, rapid.SampledFrom([]int64{2, 6, 100}).Draw(t, "largest"))
		k := entry.Draw(t, "k")
		m := Map{Pairs: pairsOf(t, 12_000, game.Vector{P: k, Q: k}, game.Vector{P: entry.Draw(t, "p"), Q: entry.Draw(t, "q")})}
		m.Hidden = rapid.SampledFrom([]render.Hidden{"", "D", "U"}).Draw(t, "hidden")
		x := rapid.Int64Range(10, 4000).Draw(t, "x")
		v := probe.At(m, x, max(x+rapid.Int64Range(-x/2, x/2).Draw(t, "dy"), 10), 20.5)
		ground := probe.Read(m.Ground(v))
		directions := tints(m).shownDirections()

		inView := map[string]bool{}
		seen := v.Seen()
		for y := seen.Lo.Y; y <= seen.Hi.Y; y++ {
			for x := seen.Lo.X; x <= seen.Hi.X; x++ {
				hits, err := m.Table.WinningMoves(x, y)
				require.NoError(t, err)
				first := slices.IndexFunc(directions, func(d game.Vector) bool {
					return slices.ContainsFunc(hits, func(h table.Hit) bool { return h.Direction == d })
				})
				want := render.Light.Paper
				if first >= 0 {
					want = m.tint(directions[first])
					inView[FamilyKey(directions[first])] = true
				}
				require.Equal(t, want, ground.At(0, render.Cell{X: x, Y: y}).Colour(), "%d, %d", x, y)
			}
		}

		named := map[string]bool{}
		for _, layer := range m.Legend(v) {
			if layer.Shape == render.Square && !m.Hidden.Has(layer.Key) {
				named[layer.Key] = true
			}
		}
		require.Equal(t, inView, named)
	})
}

func TestFarTintsAreNearTheAverages(t *testing.T) {
	ground := probe.Read(tints{standard(t, 3_000_000)})
	for _, level := range []int{5, 8} {
		for _, slope := range []float64{0.2, 0.5, 0.6, 0.9, 1.3, 1.6, 2.1, 3} {
			c := render.Cell{X: 600_000, Y: int64(slope * 600_000)}
			assert.Less(t, ground.Blur(level, c), 8.0, "level %d, slope %v", level, slope)
		}
	}
}

func TestWhatIsNotBuiltIsHatched(t *testing.T) {
	p := pairsOf(t, 100)
	ground := probe.Read(tints{p})
	unbuilt := render.TexelOf(render.Light.Unbuilt(), render.FillHatch)
	for sum, want := range map[int64]render.Texel{
		p.Table.Reach():     render.TexelOf(render.Light.Tints[0], render.FillFlat),
		p.Table.Reach() + 1: unbuilt,
		p.Table.Limit():     unbuilt,
		p.Table.Limit() + 1: render.TexelOf(render.Light.Beyond(), render.FillHatch),
	} {
		assert.Equal(t, want, ground.At(0, render.Cell{X: 1000, Y: sum - 1000}), sum)
	}
}

// awayFrom returns the distance from a point to the nearest mark's line.
func awayFrom(marks []render.Mark, p render.Point) float64 {
	least := math.Inf(1)
	for _, m := range marks {
		least = min(least, p.DistanceToLine(m.From, m.To))
	}
	return least
}

func TestMarksCoverEveryPair(t *testing.T) {
	m := Map{Pairs: standard(t, 3_000_000)}
	for _, bound := range []int64{50, 5000, 60_000, 1_000_000} {
		v := probe.Fitted(m, bound, render.Size{W: 300, H: 300}).View
		marks := m.Marks(v, nil)
		assert.Less(t, len(marks), 8000)
		cells := slices.DeleteFunc(listed(m.Pairs, bound), func(c render.Cell) bool { return !v.Shows(c) })
		for i := 0; i < len(cells); i += 1 + min(i, len(cells)-1-i)/40 {
			require.Less(t, awayFrom(marks, v.Point(cells[i])), 1.6, "to %d", bound)
		}
	}
}

func TestABeamWithoutPairsIsLeftOut(t *testing.T) {
	m := Map{Pairs: pairsOf(t, 40_000, game.Vector{P: 1, Q: 1}, game.Vector{P: 10, Q: 11})}
	require.Equal(t, []int{1}, usedBeams(m.Table))
	scene := probe.Fitted(m, 100, probe.Desktop)
	assert.Equal(t, []string{"the beam", "mirror image"}, probe.Labels(scene.Legend())[:2])
	assert.Equal(t, "beam2", scene.Legend()[0].Key)
	assert.Contains(t, probe.Record(scene.Annotate).Words(), "the beam")
}

func TestMirrorImagesAreHollow(t *testing.T) {
	m := Map{Pairs: standard(t, 1000)}
	v := probe.Fitted(m, 60, probe.Desktop).View
	marks := m.Marks(v, nil)
	assert.Greater(t, len(marks), 40)
	for _, mark := range marks {
		c := v.CellAt(mark.From)
		assert.Equal(t, c.X > c.Y, mark.Hollow, "%v", c)
	}
}

func TestTheNearestDotIsThatOfTheList(t *testing.T) {
	pairs := standard(t, 40_000)
	rapid.Check(t, func(t *rapid.T) {
		m := Map{Pairs: pairs}
		m.Hidden = rapid.SampledFrom([]render.Hidden{"", "lower", "upper"}).Draw(t, "hidden")
		place := rapid.Int64Range(0, 10_000)
		v := probe.At(m, place.Draw(t, "x"), place.Draw(t, "y"), rapid.Float64Range(2, 2000).Draw(t, "span"))
		distance := func(c render.Cell) float64 { return v.Seen().Distance(render.Region{Lo: c, Hi: c}) }
		cells := dotsOf(m, 15_000)
		least := distance(slices.MinFunc(cells, func(c, d render.Cell) int { return cmp.Compare(distance(c), distance(d)) }))

		c, visibility := m.Nearest(v)
		if least == 0 {
			require.Equal(t, render.InView, visibility)
			return
		}
		require.Equal(t, render.Elsewhere, visibility)
		require.True(t, slices.Contains(cells, c))
		require.Equal(t, least, distance(c))
	})

	m := Map{Pairs: pairs}
	_, visibility := m.Nearest(probe.At(m, 5e6, 5e6, 50))
	assert.Equal(t, render.Unknown, visibility)
	m.Hidden = "lower,upper"
	_, visibility = m.Nearest(probe.At(m, 50, 50, 50))
	assert.Equal(t, render.Nowhere, visibility)
}

func TestBeamsAreNamedClearOfTheDots(t *testing.T) {
	m := Map{Pairs: standard(t, 40_000)}
	cells := dotsOf(m, 15_000)
	for _, bound := range []int64{40, 66, 100, 300, 10_000} {
		scene := probe.Fitted(m, bound, probe.Desktop)
		pen := probe.Record(scene.Annotate)
		assert.Subset(t, pen.Words(), []string{"upper beam", "b ≈ 2.248 a", "lower beam", "b ≈ 1.478 a", "mirror images"}, bound)
		for _, text := range pen.Texts {
			covers := func(c render.Cell) bool { return text.Box.Grown(scene.View.DotRadius()).Contains(scene.View.Point(c)) }
			assert.False(t, scene.View.Rect().Contains(text.Box.Min) && slices.ContainsFunc(cells, covers), text.Words)
		}
	}
}

func TestTheLegendNamesWhatIsInViewOrOff(t *testing.T) {
	m := Map{Pairs: standard(t, 40_000)}
	assert.Equal(t, []string{
		"lower beam", "upper beam", "mirror image",
		"Win by taking", "1 : 1 (family D)", "1 : 2 (T)", "2 : 1 (S)", "from one pile (U)",
	}, probe.Labels(probe.Fitted(m, 100, probe.Desktop).Legend()))
	m.Hidden = "upper"
	assert.Equal(t, []string{"upper beam", "Win by taking", "1 : 1 (family D)"}, probe.Labels(m.Legend(probe.At(m, 5000, 5000, 50))))
}

func TestNoTwoLayersOfTheLargestGameShareAColour(t *testing.T) {
	var vectors []game.Vector
	for p := range int64(game.MaxVectors) {
		vectors = append(vectors, game.Vector{P: p + 1, Q: p + 2})
	}
	p := pairsOf(t, 100, vectors...)
	rules := p.Table.Rules()
	for _, theme := range []*render.Theme{render.Light, render.Dark} {
		p.Theme = theme
		colours := []render.Colour{theme.Paper, theme.Accent}
		for _, d := range rules.Directions()[1:] {
			colours = append(colours, p.tint(d))
		}
		for beam := range twopile.BeamsOf(rules).Len() {
			colours = append(colours, BeamColour(theme, beam))
		}
		for i, c := range colours {
			for _, d := range colours[:i] {
				assert.Greater(t, probe.Apart(c, d), 8, "%v and %v", c, d)
			}
		}
	}
}

func BenchmarkMap(b *testing.B) {
	m := Map{Pairs: standard(b, 100_000_000)}
	far := probe.At(m, 15_000_000, 22_000_000, 30_000_000)
	empty := probe.At(m, 30_000_000, 30_000_000, 50)
	for name, work := range map[string]func(){
		"nearest":  func() { m.Nearest(empty) },
		"legend":   func() { m.Legend(far) },
		"marks":    func() { m.Marks(far, nil) },
		"annotate": func() { probe.Record(render.NewScene(m, far.Camera, far.Size, probe.Margins).Annotate) },
		"tile":     func() { m.Ground(far).Paint(render.Tile{Level: 16, Y: 1}, new(render.Texels)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
