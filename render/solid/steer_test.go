package solid

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/render/internal/probe"
)

func requireNear(t require.TestingT, want, got render.Point) {
	require.InDelta(t, 0, got.DistanceToLine(want, want), 0.1)
}

func TestFitShowsTheWholeBoxHoweverItIsThenTurned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := Picture{Top: rapid.Int64Range(1, 1<<62-2).Draw(t, "top"), World: 1 << 62, Angles: anyAngles(t)}
		v := probe.AnyView(t, p.World)
		v.Camera = p.Fit(v)
		p.Angles.Turn = anyAngles(t).Turn
		if v.Span < render.MaxSpan(p.World) {
			for i := range 8 {
				require.True(t, p.Shows(v, corner(p.Top, i)))
			}
		}
	})
}

func TestZoomingHoldsTheDotAtThePointerStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _, dots := anyPicture(t)
		v := fitted(p)
		for c := range dots {
			picked, _ := p.CellAt(v, v.Point(c))
			at := v.Point(picked)
			if again, _ := p.CellAt(v, at); again == picked {
				after := p.Viewport(v.Moved(render.Motion{From: at, To: at, Zoom: 1.3}), v.Size)
				requireNear(t, at, after.Point(picked))
				require.InEpsilon(t, 1.3, after.Scale()/v.Scale(), 1e-5)
			}
		}
	})
}

func TestPanningMovesThePictureWithThePointerAndKeepsTheBox(t *testing.T) {
	p := pictureOf(20, FirstAngles, cells{}.has)
	v := fitted(p)
	// This much leads out of the box's side, unless the camera also moves in depth.
	pan := render.Point{X: 220, Y: 40}
	after := p.Viewport(v.Moved(render.Motion{To: pan, Zoom: 1}), v.Size)
	requireNear(t, v.Point(render.Cell{}).Plus(pan), after.Point(render.Cell{}))

	camera := v.Moved(render.Motion{To: render.Point{X: -5000}, Zoom: 1e-9})
	assert.LessOrEqual(t, max(camera.X.Cell, camera.Y.Cell, camera.Z.Cell), p.Top)
	assert.InEpsilon(t, 4*v.Span, camera.Span, 1e-5)
}

func TestFramingShowsAnyCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, v, _ := anyPicture(t)
		wanted := rapid.SliceOfN(anyCell(1000), 1, 4).Draw(t, "cells")
		after := p.Viewport(v.Framing(wanted...), v.Size)
		for _, c := range wanted {
			require.True(t, after.Shows(c))
		}
		require.Equal(t, after.Camera, after.Framing(wanted...))
	})
}

func labels(p Picture, v render.Viewport) (texts []probe.Text, words []string) {
	var pen probe.Pen
	p.DrawAxes(&pen, v, probe.Margins)
	for _, text := range pen.Texts {
		words = append(words, text.Words)
	}
	return pen.Texts, words
}

func TestEveryAxisIsNamedAndNoLabelCoversAnother(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := pictureOf(0, anyAngles(t), cells{}.has)
		p.Top = rapid.Int64Range(4, 1000).Draw(t, "top")
		v := fitted(p)
		texts, words := labels(p, v)
		for i, a := range p.box(v).axes {
			require.Equal(t, a.isLong, slices.Contains(words, p.name(i)), words)
		}
		for i, text := range texts {
			require.False(t, slices.ContainsFunc(texts[:i], func(other probe.Text) bool { return other.Box.Overlaps(text.Box) }))
		}
	})
}

func TestAMagnifiedViewSaysWhereItIsAndNumbersEachAxis(t *testing.T) {
	const deep = 1 << 60
	for base, expected := range map[int64][]string{
		0:    {"In the middle: a = 500, b = 600, c = 700", "499", "501", "598", "602", "699", "701"},
		deep: {"−1", "+1", "−2", "+2"},
	} {
		p := pictureOf(1, FirstAngles, cells{}.has)
		p.Top, p.World = 2*base+1000, 2*base+1001
		camera := render.Camera{X: render.Coord{Cell: base + 500}, Y: render.Coord{Cell: base + 600}, Z: render.Coord{Cell: base + 700}, Span: 10}
		v := p.Viewport(camera, probe.Desktop)
		pen := probe.Record(func(pen render.Pen) { p.DrawAxes(pen, v, probe.Margins) })
		assert.Subset(t, pen.Words(), expected)
		assert.Empty(t, p.Marks(v, nil), "no wall is near")
		for _, name := range []string{"a", "b", "c"} {
			assert.Len(t, slices.DeleteFunc(pen.Words(), func(text string) bool { return text != name }), 2, "the compass and the axis name %s", name)
		}
		if i := slices.Index(pen.Words(), "501"); base == 0 {
			tick := p.Point(v, render.Cell{X: 501, Y: 600, Z: 700})
			assert.Less(t, pen.Texts[i].Box.Distance(render.Rect{Min: tick, Max: tick}), 12.0)
		}
	}
}

func TestTheBoxHasItsFarWallsAndIsLabelledOutside(t *testing.T) {
	p := pictureOf(60, FirstAngles, cells{}.has)
	v := fitted(p)
	endsAt := func(c render.Cell) bool {
		return slices.ContainsFunc(p.Marks(v, nil), func(m render.Mark) bool { return m.From == v.Point(c) || m.To == v.Point(c) })
	}
	assert.True(t, endsAt(render.Cell{X: 60, Y: 60}))
	assert.False(t, endsAt(render.Cell{Z: 60}), "the corner nearest to the eye")

	texts, words := labels(p, v)
	at := func(name string) render.Point { return texts[slices.Index(words, name)].Box.Min }
	assert.Greater(t, at("a").Y, v.Point(render.Cell{X: 30}).Y)
	assert.Greater(t, at("b").Y, v.Point(render.Cell{Y: 30}).Y)
	assert.Less(t, at("c").X, v.Point(render.Cell{Y: 60}).X)
}

func TestLinesOfMovesAreDrawnHoweverFarTheyGo(t *testing.T) {
	p := Picture{Style: probe.Light, Top: 1 << 61, World: 1 << 62, Angles: Along[1]}
	from := render.Cell{X: 5, Y: 5, Z: 1 << 60}
	v := p.Viewport(render.Camera{X: render.Coord{Cell: 5}, Y: render.Coord{Cell: 5}, Z: render.Coord{Cell: 1 << 60}, Span: 40}, probe.Desktop)
	scene := render.Scene{Picture: plain{p}, View: v, Style: p.Style, Margins: probe.Margins}
	scene.Moves = []render.Move{{From: from, To: render.Cell{X: 5, Y: 5}}}
	var pen probe.Pen
	scene.Annotate(&pen)
	line := slices.IndexFunc(pen.Strokes, func(s probe.Stroke) bool { return s.Line.Colour == p.Theme.Accent })
	require.GreaterOrEqual(t, line, 0)
	assert.Regexp(t, `^M40600e-2 27\d{3}e-2 L40600e-2 \d{8}e-2 $`, string(pen.Strokes[line].Path), "straight down from the middle")
}

// plain completes a picture.
type plain struct{ Picture }

func (plain) Version() render.Version               { return render.Version{} }
func (plain) Legend(render.Viewport) []render.Layer { return nil }
