package app

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/games/own"
	"coldmap/render/solid"
	"coldmap/web/app/plot"
	"coldmap/web/host"
)

func (p page) dot(a, b, c int64) render.Point {
	return p.app.Scene().Point(render.Cell{X: a, Y: b, Z: c})
}

func (p page) drag(from plot.Pointer, by render.Point) {
	p.app.Press(from)
	from.At = from.At.Plus(by)
	p.app.Move(from)
	p.app.Release(from)
}

func TestDraggingTurnsTheSolidAndShiftOrTwoFingersPan(t *testing.T) {
	p := open(t, "N=32&view=3d")
	first, camera := p.link(), p.state().Camera
	grip := plot.Pointer{ID: 1, At: render.Point{X: 400, Y: 300}}
	p.drag(grip, render.Point{X: 90, Y: -30})
	p.app.Key("ArrowRight", false)
	p.app.Key("ArrowUp", false)
	assert.Contains(t, p.link(), "turn=59&tilt=4&")
	assert.Equal(t, camera, p.state().Camera)

	origin := p.dot(0, 0, 0)
	grip.Shift = true
	p.drag(grip, render.Point{X: 40})
	assert.InDelta(t, origin.X+40, p.dot(0, 0, 0).X, 0.1)
	p.app.Key("ArrowRight", true)
	assert.InDelta(t, origin.X-40, p.dot(0, 0, 0).X, 0.1)

	p.app.Press(plot.Pointer{ID: 2, At: render.Point{X: 300, Y: 300}, Touch: true})
	p.drag(plot.Pointer{ID: 3, At: render.Point{X: 400, Y: 300}, Touch: true}, render.Point{X: 100})
	p.app.Release(plot.Pointer{ID: 2, Touch: true})
	assert.InEpsilon(t, camera.Span/2, p.state().Camera.Span, 1e-5)
	assert.Equal(t, solid.Angles{Turn: 59, Tilt: 4}, p.state().Angles)
	assert.Equal(t, p.dot(3, 9, 13), open(t, p.link()).dot(3, 9, 13))

	p.click("#look-c")
	assert.Contains(t, p.link(), "turn=0&tilt=90&")
	p.click("#reset")
	assert.Equal(t, first, p.link())
}

func TestPointingAtTheSolidInspectsAnyOrderOfATriple(t *testing.T) {
	p := open(t, "N=32&view=3d&turn=0&tilt=90")
	p.app.Move(plot.Pointer{At: p.dot(13, 20, 26)})
	assert.Equal(t, "13,20,26", p.Attr("#cursor", "data-cell"))
	p.app.Move(plot.Pointer{At: p.dot(26, 13, 20)})
	assert.False(t, p.Visible("#cursor"))

	p.change("orders", "on")
	assert.Equal(t, "true", p.Attr("#orders", string(host.Checked)))
	p.clickAt(p.dot(26, 13, 20))
	assert.Equal(t, "26,13,20", p.Attr("#cursor", "data-cell"))
	assert.Regexp(t, "orders=all.*at=13,20,26$", p.link())
	assert.Contains(t, p.app.Scene().Chosen, render.Cell{X: 26, Y: 13, Z: 20})
}

func TestAWinningPositionHasLinesToTheDotsThatItReaches(t *testing.T) {
	p := open(t, "N=8&view=3d")
	p.enter("position", "20, 13, 28")
	scene := p.rest().app.Scene()
	move := render.Move{From: render.Cell{X: 13, Y: 20, Z: 28}, To: render.Cell{X: 13, Y: 20, Z: 26}}
	assert.Contains(t, scene.Moves, move)
	assert.True(t, scene.View.Shows(move.From) && scene.View.Shows(move.To))
	assert.False(t, p.Visible("#no-dots"), "the position is outside the box, which is in view too")
}

func TestTheSolidCoversTheBoundAndSaysWhatADotStandsFor(t *testing.T) {
	p := open(t, "N=100")
	p.click("#view-3d")
	assert.Equal(t, open(t, "N=100&view=3d").link(), p.link())
	assert.NotContains(t, p.Text("#caption-detail"), "cube")
	p.compute("1e18")
	assert.Equal(t, open(t, "N=1e18&view=3d").link(), p.link())
	assert.Contains(t, p.Text("#caption-detail"), "a cube 2⁵¹ cells a side")
	p.app.Key("Enter", false)
	assert.Equal(t, "P", p.rest().verdict())

	p.compute("2")
	assert.False(t, p.Visible("#no-dots"), "there is none, and none is switched off")

	p.click("#view-ab")
	assert.NotRegexp(t, "z=|turn=", p.link())
	assert.NotContains(t, p.Text("#caption-detail"), "cube")
}

func TestATypedGameOfThreeHeapsOpensOnItsCountedPositions(t *testing.T) {
	p := open(t, "rules=euler-260&N=100").rest()
	assert.Equal(t, "3d", p.Value("view"))
	assert.Equal(t, "x", p.Text("#look-a"))
	assert.Equal(t, "largest heap: 0100", p.Text("#legend"))
	assert.EqualValues(t, 1264, p.app.Scene().Picture.(own.Solid).Source.Count(0))

	p.compute("20")
	assert.EqualValues(t, 61, p.rest().app.Scene().Picture.(own.Solid).Source.Count(0))
	p.clickAt(p.dot(0, 1, 2))
	assert.Equal(t, "P", p.rest().verdict())
	assert.Contains(t, p.link(), "at=0,1,2")

	p.write("rule-text", "take n, 0, 0\nany order\ncount x > 20")
	assert.Equal(t, "No losing position is counted.", p.rest().rest().Text("#legend"))
	assert.False(t, p.Visible("#no-dots"))
}

func TestAProvedGameIsPlayedAndInspectedAtAnySize(t *testing.T) {
	p := open(t, "rules=nim&N=10^18&tool=play&play=1000000000000000000,1000000000000000000,5").rest()
	p.enter("move", "10^18, 10^18 - 1, 6")
	assert.NotEmpty(t, p.Text("#move-problem"))
	p.enter("move", "10^18, 7, 5")
	assert.Equal(t, game.Of(2, 7, 5), p.rest().state().Latest(), "the computer's only winning move")

	p = open(t, "rules=nim&N=10^18").rest()
	cell, _ := p.app.Scene().Picture.Nearest(p.app.Scene().View)
	p.clickAt(p.app.Scene().Point(cell))
	assert.Equal(t, "P", p.rest().verdict())
	assert.Greater(t, p.state().At.Largest(), int64(1e15))
}
