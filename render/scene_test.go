package render_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/games/threeheap"
	"coldmap/render/internal/probe"
)

var blocks = threeheap.Map{Style: probe.Light, Projection: threeheap.Projection{Plane: threeheap.PlaneBC}, Bound: 32}

// requireTidy checks that no text leaves a sheet or touches another.
func requireTidy(t require.TestingT, pen *probe.Pen, sheet render.Rect) {
	sheet = sheet.Grown(0.01)
	for i, text := range pen.Texts {
		require.True(t, sheet.Contains(text.Box.Min) && sheet.Contains(text.Box.Max), "%+v is cut off by %v", text, sheet)
		for _, other := range pen.Texts[:i] {
			require.False(t, text.Box.Overlaps(other.Box), "%+v touches %+v", text, other)
		}
	}
}

func TestNoTextIsCutOffOrCoversAnother(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := probe.AnyView(t, world)
		picture := blocks
		margins := probe.Margins
		switch rapid.SampledFrom([]string{"desktop", "phone", "presenting"}).Draw(t, "display") {
		case "phone":
			margins.Left = 56
		case "presenting":
			picture.TypeScale = 1.4
			margins = render.Margins{Left: 92, Top: 12, Right: 16, Bottom: 60}
		}
		scene := render.NewScene(picture, v.Camera, v.Size, margins)
		requireTidy(t, probe.Record(scene.Annotate), margins.Around(v.Size))
	})
}

func TestEachAxisOfASmallPlotHasTwoNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := render.Size{W: rapid.Float64Range(240, 400).Draw(t, "width"), H: rapid.Float64Range(240, 400).Draw(t, "height")}
		v := probe.AnyView(t, world)
		camera := blocks.Viewport(v.Camera, size).Centred(render.Cell{X: v.X.Cell, Y: v.Y.Cell}, min(max(v.Span, 5), 1e18))
		scene := render.NewScene(blocks, camera, size, render.Margins{Left: 54, Top: 6, Right: 42, Bottom: 42})
		var below, beside int
		for _, text := range probe.Record(scene.Annotate).Texts {
			if text.Box.Min.Y > size.H {
				below++
			} else if text.Box.Max.X < 0 {
				beside++
			}
		}
		require.GreaterOrEqual(t, min(below, beside), 3, "a title and two numbers")
	})
}

func TestTheInsetHidesNoSelectionAndNoSmallPlot(t *testing.T) {
	camera := probe.At(blocks, 1e18, 1e18, 40).Camera
	assert.Nil(t, render.NewScene(blocks, camera, render.Size{W: 280, H: 400}, probe.Margins).Inset)

	scene := render.NewScene(blocks, camera, probe.Desktop, probe.Margins)
	corner := scene.Inset.Place.Min
	under := scene.View.CellAt(corner.Plus(render.Point{X: 40, Y: 40}))
	scene.SetNotes(render.Notes{Chosen: []render.Cell{{X: 1e18, Y: 1e18}}})
	assert.Equal(t, corner, scene.Inset.Place.Min)
	scene.SetNotes(render.Notes{Chosen: []render.Cell{under}})
	assert.False(t, scene.Inset.Contains(scene.Point(under)))
	assert.True(t, scene.View.Rect().Contains(scene.Inset.Place.Min))
}

func TestADeepAxisGivesItsWholeBase(t *testing.T) {
	camera := probe.At(blocks, 1e18, 4e18, 20).Camera
	wide := probe.Record(render.NewScene(blocks, camera, probe.Desktop, probe.Margins).Annotate)
	assert.Contains(t, wide.Words(), "c, the largest heap, from 4,000,000,000,000,000,000")
	narrow := probe.Record(render.NewScene(blocks, camera, render.Size{W: 320, H: 150}, probe.Margins).Annotate)
	assert.Contains(t, narrow.Words(), "c from 4,000,000,000,000,000,000")
}

func TestEveryKindOfNoteLooksDifferentAtAnyZoom(t *testing.T) {
	at := []render.Cell{{X: 10, Y: 12}}
	kinds := []render.Notes{{Chosen: at}, {Ringed: at}, {Crossed: at}, {Wrong: at}, {Missing: at}}
	for _, bound := range []int64{16, 1000, 1e18} {
		scene := probe.Fitted(blocks, bound, probe.Desktop)
		plain := probe.Record(scene.Annotate).Strokes
		var paths []string
		for i, notes := range kinds {
			scene.Notes = notes
			strokes := probe.Record(scene.Annotate).Strokes
			require.Greater(t, len(strokes), len(plain))
			added := strokes[len(strokes)-2] // The last is the frame.
			assert.NotContains(t, paths, string(added.Path))
			paths = append(paths, string(added.Path))
			assert.False(t, notes.Equal(kinds[(i+1)%len(kinds)]))
		}
	}
}

func TestCrowdedNotesAreThinned(t *testing.T) {
	var wrong []render.Cell
	for i := range int64(5000) {
		wrong = append(wrong, render.Cell{X: i, Y: 2 * i})
	}
	crosses := func(bound int64) int {
		scene := probe.Fitted(blocks, bound, probe.Desktop)
		scene.Wrong = wrong
		assert.Contains(t, probe.Labels(scene.Legend()), "wrong in the list")
		strokes := probe.Record(scene.Annotate).Strokes
		i := slices.IndexFunc(strokes, func(s probe.Stroke) bool { return s.Line.Colour == render.Light.Wrong })
		return bytes.Count(strokes[i].Path, []byte("M")) / 2
	}
	assert.InDelta(t, 21, crosses(40), 1)
	assert.InDelta(t, 70, crosses(10_000), 30)
}

func TestTheVersionOrTheStyleFollowsWhatIsDrawn(t *testing.T) {
	isSame := func(m threeheap.Map) bool { return m.Version() == blocks.Version() && m.Styled() == blocks.Styled() }
	for _, change := range []func(*threeheap.Map){
		func(m *threeheap.Map) { m.Theme = render.Dark },
		func(m *threeheap.Map) { m.Hidden = "block2" },
		func(m *threeheap.Map) { m.Plane = threeheap.Slice },
		func(m *threeheap.Map) { m.Fixed = 3 },
		func(m *threeheap.Map) { m.Bound = 3 },
		func(m *threeheap.Map) { m.Lit = 3 },
	} {
		changed := blocks
		assert.True(t, isSame(changed))
		change(&changed)
		assert.False(t, isSame(changed))
	}
}

func TestAPosterOfAnyShapeShowsTheWholeViewAndAllItsWords(t *testing.T) {
	pictures := []render.Picture{blocks, threeheap.Grundy{Style: probe.Light, Fixed: 5, Lit: 7}}
	heading := render.Heading{Title: "Three heaps: every dot is a losing position", Subtitle: strings.Repeat("Many words. ", 12)}
	rapid.Check(t, func(t *rapid.T) {
		picture := rapid.SampledFrom(pictures).Draw(t, "picture")
		v := probe.AnyView(t, world)
		v.Span = min(v.Span, 1e16)
		side := rapid.IntRange(render.MinPosterSide, render.MaxPosterSide)
		scene := render.NewScene(picture, v.Camera, v.Size, probe.Margins)
		p := render.NewPoster(scene, heading, side.Draw(t, "across"), side.Draw(t, "up"))

		lo, hi := v.Cells()
		plot := p.View.Rect().Grown(1 + p.View.Scale())
		require.True(t, plot.Contains(p.View.Point(render.Cell{X: max(lo.X, 0), Y: max(lo.Y, 0)})))
		require.True(t, plot.Contains(p.View.Point(hi)))

		pen := probe.Record(p.Annotate)
		corner := render.Point{X: -p.Origin.X, Y: -p.Origin.Y}
		requireTidy(t, pen, render.Rect{Min: corner, Max: corner.Plus(p.Size.Rect().Max)})
		written := strings.Join(pen.Words(), "\n")
		require.Contains(t, written, heading.Title)
		for _, layer := range p.Legend() {
			require.True(t, strings.Contains(written, layer.Label) || strings.Contains(written, layer.Short), layer.Label)
		}
	})
}

func TestMosaicCoversTheViewInEveryFrameAndSettles(t *testing.T) {
	slots := 0
	m := render.TileCache{Upload: func(slot int, _ *render.Texels) { slots = max(slots, slot+1) }}
	rapid.Check(t, func(t *rapid.T) {
		v := probe.AnyView(t, world)
		v.Size = render.Size{W: v.W / 3, H: v.H / 3}
		level := render.LevelOf(v, 1)
		origin := v.Point(render.Cell{})
		area := min(v.W, v.W-origin.X+v.Scale()/2) * min(v.H, origin.Y+v.Scale()/2)
		for frame := 0; ; frame++ {
			require.Less(t, frame, 20)
			pieces, complete := m.Cover(blocks.Ground(v), render.Light, v, level, func() bool { return false })
			covered := 0.0
			for _, p := range pieces {
				if p.Level >= level {
					covered += (p.To.Max.X - p.To.Min.X) * (p.To.Max.Y - p.To.Min.Y)
				}
				require.True(t, !complete || p.Level == level)
			}
			require.InEpsilon(t, area, covered, 1e-6)
			if complete {
				return
			}
		}
	})
	assert.Less(t, slots, 70)
}

func TestNoTwoDigitsLookAlike(t *testing.T) {
	for _, height := range []int{6, 7, 10, 40} {
		sheet := render.DigitSheet(height)
		width := sheet.Rect.Dx() / 10
		for d := range 10 {
			for e := range d {
				differing := 0
				for i := range width * height {
					x, y := i%width, i/width
					p, q := sheet.AlphaAt(d*width+x, y).A, sheet.AlphaAt(e*width+x, y).A
					if max(p, q)-min(p, q) > 80 {
						differing++
					}
				}
				assert.GreaterOrEqual(t, differing, height/3, "%d and %d at %d pixels", d, e, height)
			}
		}
	}
}

func TestTheLegendNamesEachKindOfFault(t *testing.T) {
	cells := []render.Cell{{X: 3, Y: 5}}
	for expected, notes := range map[string]render.Notes{
		"missing from the list":               {Missing: cells},
		"entering after the last right bound": {Missing: cells, Entering: true},
		"counterexample to the guess":         {Counterexample: cells},
	} {
		scene := probe.Fitted(blocks, 32, probe.Desktop)
		plainLabels, plainStrokes := probe.Labels(scene.Legend()), probe.Record(scene.Annotate).Strokes
		scene.SetNotes(notes)
		assert.Equal(t, append(plainLabels, expected), probe.Labels(scene.Legend()))
		assert.Greater(t, len(probe.Record(scene.Annotate).Strokes), len(plainStrokes), expected)
		assert.False(t, notes.Equal(render.Notes{Missing: notes.Missing, Entering: !notes.Entering}), expected)
	}
}
