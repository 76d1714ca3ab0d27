package app

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/app/plot"
	"coldmap/web/games/twopile"
	"coldmap/web/host/fake"
)

func TestAFigureSaysWhatItShows(t *testing.T) {
	heading := func(link string) render.Heading {
		figure, _ := open(t, link).app.Figure()
		return figure.Heading
	}
	assert.Contains(t, heading("view=slice&heap=1000").Title, "one heap fixed at 1,000")
	assert.Contains(t, heading("view=grundy").Title, "one heap fixed at 22")
	assert.NotContains(t, heading("view=ab&heap=7").Title, "fixed")
	assert.Contains(t, heading("M=30&tool=steps&step=7").Subtitle, "found so far")
}

func TestAFigureNeedsNoMoreThanTheScreenHas(t *testing.T) {
	for _, size := range []render.Size{{W: 280, H: 500}, {W: 900, H: 290}} {
		p := load(t, fake.Entry{Link: "M=100&view=grundy&x=100&y=100&span=200"}, plot.Display{Size: size, Ratio: 1}).rest()
		figure, _ := p.app.Figure()
		screen := p.app.Scene().View
		assert.Equal(t, screen.Camera, figure.View.Camera)
		assert.LessOrEqual(t, figure.View.Rows(), screen.Rows())
		assert.InEpsilon(t, screen.Rows(), figure.View.Rows(), 0.01)
	}
}

func TestZoomingInFromAWideViewKeepsToWhatIsBuilt(t *testing.T) {
	p := load(t, fake.Entry{Link: "M=100"}, desktop).rest()
	p.hold(twopile.PairsJob)
	p.app.Open("M=100&x=15000&y=12000&span=34000", nil)
	for range 3 {
		p.app.Do("zoom", "in")
	}
	scene := p.app.Scene()
	_, visibility := scene.Picture.Nearest(scene.View)
	assert.Equal(t, render.InView, visibility)
	assert.Less(t, scene.View.X.Cell+scene.View.Y.Cell, int64(20_000), "the middle is built")
}

func TestAFigureKeepsTheNumbersOfItsCells(t *testing.T) {
	for _, width := range []float64{500, 900, 1800} {
		display := plot.Display{Size: render.Size{W: width, H: 300}, Ratio: 1}
		p := load(t, fake.Entry{Link: fmt.Sprint("view=grundy&x=100&y=100&span=", width/14)}, display).rest()
		screen := p.app.Scene()
		figure, _ := p.app.Figure()
		expected := screen.Picture.(render.Numbered).Numerals(screen.View, nil)
		actual := figure.PlotScene.Picture.(render.Numbered).Numerals(figure.PlotScene.View, nil)
		require.NotEmpty(t, expected)
		assert.GreaterOrEqual(t, len(actual), len(expected), width)
		assert.GreaterOrEqual(t, actual[0].Height*figure.PlotRatio, expected[0].Height, "the digits have as many pixels")
		assert.InDelta(t, figure.View.W*figure.Ratio, figure.PlotScene.View.W*figure.PlotRatio, 1e-6)
	}
}

func TestAFigureOfCubesDoesNotCallThemPositions(t *testing.T) {
	for link, expected := range map[string]string{
		"view=3d&N=32": "dot is a losing position", "view=3d&N=10^9": "dot holds a losing position", "rules=nim&N=10^9": "dot holds a losing position",
	} {
		figure, _ := open(t, link).rest().app.Figure()
		assert.Contains(t, figure.Heading.Subtitle, expected, link)
	}
}
