package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/app/plot"
	"coldmap/web/host/fake"
)

var (
	phone = plot.Display{Size: render.Size{W: 324, H: 330}, Ratio: 3}
	wide  = plot.Display{Size: render.Size{W: 1450, H: 730}, Ratio: 1}
)

func TestALinkShowsAllThatItsSenderSaw(t *testing.T) {
	sender := load(t, fake.Entry{Link: "M=9&x=500&y=700&span=60"}, phone).rest()
	sender.clickCell(520, 728)
	link := sender.link()
	assert.Regexp(t, `span=60&rows=61\.1`, link)

	assert.True(t, load(t, fake.Entry{Link: link}, wide).inView(520, 728))
	assert.Equal(t, link, load(t, fake.Entry{Link: link}, phone).link())
	assert.InDelta(t, 60, load(t, fake.Entry{Link: "M=9&x=500&y=700&span=60"}, wide).state().Camera.Span, 0, "without rows, span is exact")
}

func TestResizingKeepsTheSelectionInView(t *testing.T) {
	for _, link := range []string{"M=9&x=500&y=700&span=60", "M=9&x=500&y=700&span=60&rows=60"} {
		p := load(t, fake.Entry{Link: link}, phone).rest()
		camera := p.state().Camera
		p.clickCell(520, 728)
		p.app.Resize(plot.Display{Size: render.Size{W: 324, H: 140}, Ratio: 3})
		assert.True(t, p.inView(520, 728), link)
		p.app.Resize(phone)
		assert.Equal(t, camera, p.state().Camera)
	}
}

func TestResizingAfterAReloadShowsNoMoreBelowZero(t *testing.T) {
	p := load(t, fake.Entry{Link: load(t, fake.Entry{Link: "M=100"}, phone).link()}, phone).rest()
	before, _ := p.app.Scene().View.Cells()
	p.app.Resize(wide)
	after, _ := p.app.Scene().View.Cells()
	assert.Equal(t, before, after)
}

func TestTheMapAndAChartKeepThePlace(t *testing.T) {
	p := open(t, "M=9&x=30000&y=44334&span=400")
	p.click("#view-ratio")
	assert.InDelta(t, 30000, p.rest().state().Camera.X.Cell, 50)
	assert.InDelta(t, 400, p.state().Camera.Span, 100)
	p.click("#view-grid")
	assert.InDelta(t, 30000, p.rest().state().Camera.X.Cell, 200)
	assert.False(t, p.Visible("#no-dots"))
}

func TestTheFirstScreenShowsDotsAndALinkItsBound(t *testing.T) {
	first := open(t, "")
	assert.Greater(t, first.app.Scene().View.Scale(), 14.0)
	linked := open(t, "N=128")
	assert.True(t, linked.inView(126, 127))
	linked.click("#reset")
	assert.Equal(t, first.link(), linked.link())
}

func TestAWinningMoveInASliceStaysInItsColumn(t *testing.T) {
	p := open(t, "view=slice&heap=22&N=64&at=22,30,41")
	assert.Equal(t, []render.Move{{From: render.Cell{X: 30, Y: 41}, To: render.Cell{X: 30, Y: 7}}}, p.app.Scene().Moves)
	p.click("#moves a")
	assert.NotContains(t, p.link(), "mirror")
}

func TestTheLegendWaitsForTheWheelToRest(t *testing.T) {
	p := open(t, "")
	p.app.Wheel(plot.Pointer{At: render.Point{X: 10, Y: 530}}, 0.01)
	p.app.Drawn(true)
	assert.Equal(t, "true", p.Attr("#plot", "aria-busy"))
	assert.Zero(t, p.Find("#layer-block9").Length())
	assert.Equal(t, "false", p.rest().Attr("#plot", "aria-busy"))
	assert.Equal(t, 1, p.Find("#layer-block9").Length())
}

func TestAnEmptyViewSaysSoAndOffersTheNearestDot(t *testing.T) {
	for _, link := range []string{"x=900&y=300&span=30", "M=9&x=9000&y=17000&span=30", "view=slice&heap=200&x=20&y=20&span=30"} {
		p := open(t, link)
		p.click("#nearest")
		assert.False(t, p.rest().Visible("#no-dots"), link)
		assert.InDelta(t, 30, p.state().Camera.Span, 0, "the zoom is kept")
	}
}

func TestZoomingInByTheButtonKeepsADotInView(t *testing.T) {
	for _, link := range []string{"", "M=100", "M=1e6", "view=ab", "view=slice"} {
		p := open(t, link)
		for range 16 {
			p.click("#zoom-in")
			require.False(t, p.rest().Visible("#no-dots"), "%s at %s", link, p.link())
		}
	}
}

func TestTheSliderOfASliceKeepsADotInView(t *testing.T) {
	p := open(t, "view=slice")
	for _, heap := range []string{"0", "100", "200", "255"} {
		p.write("heap-slider", heap)
		assert.Equal(t, heap, p.Value("heap"))
		assert.False(t, p.rest().Visible("#no-dots"), heap)
	}
}

func TestTheSliderIsCentredOnALargeSize(t *testing.T) {
	p := open(t, "view=slice&heap=10^18")
	assert.Equal(t, "128", p.Value("heap-slider"))
	p.write("heap-slider", "0")
	p.write("heap-slider", "127")
	assert.Equal(t, "999999999999999999", p.Value("heap"))
}

func TestZoomsAddNoHistoryEntries(t *testing.T) {
	p := open(t, "x=100&y=110&span=40")
	p.doubleClick(p.point(90, 115))
	assert.InDelta(t, 20, p.state().Camera.Span, 0)
	assert.Nil(t, p.state().At)

	p.app.Press(plot.Pointer{ID: 1, At: render.Point{X: 100, Y: 100}, Shift: true})
	p.app.Move(plot.Pointer{ID: 1, At: render.Point{X: 500, Y: 200}})
	p.app.Release(plot.Pointer{ID: 1, At: render.Point{X: 500, Y: 200}})
	assert.Contains(t, p.link(), "span=10&")
	assert.Len(t, p.Entries, 1)

	p.clickAt(render.Point{X: 400, Y: 300})
	assert.Len(t, p.rest().Entries, 2, "a single click does")
}

func TestEscapeDropsABox(t *testing.T) {
	p := open(t, "x=100&y=110&span=40&at=1,3,5")
	before := p.link()
	p.app.Press(plot.Pointer{ID: 1, At: render.Point{X: 100, Y: 100}, Shift: true})
	p.app.Move(plot.Pointer{ID: 1, At: render.Point{X: 500, Y: 200}})
	require.NotNil(t, p.app.Scene().Box)
	assert.True(t, p.app.Escape())
	assert.Nil(t, p.app.Scene().Box)
	p.app.Release(plot.Pointer{ID: 1, At: render.Point{X: 500, Y: 200}})
	assert.Equal(t, before, p.link())
}

func TestATapMaySlip(t *testing.T) {
	p := open(t, "M=9&x=20&y=20&span=30")
	at := p.point(10, 18)
	p.app.Press(plot.Pointer{ID: 1, At: at, Touch: true})
	at.X += 8
	p.app.Move(plot.Pointer{ID: 1, At: at, Touch: true})
	p.app.Release(plot.Pointer{ID: 1, At: at, Touch: true})
	assert.Contains(t, p.link(), "x=20&y=20&span=30")
	assert.Equal(t, "10, 18", p.Value("position"))
}

func TestTheTooltip(t *testing.T) {
	tooltip := func(link string, x, y int64) string {
		p := open(t, link)
		p.app.Move(plot.Pointer{At: p.point(x, y)})
		return p.Attr("#cursor", "data-cell") + ": " + p.Text("#cursor")
	}
	assert.Equal(t, "34,56: (34, 56) is winning Take 7 from 56", tooltip("M=100", 34, 56))
	assert.Equal(t, "20,26: (13, 20, 26) is losing Block 4", tooltip("N=32", 20, 26))
	assert.Contains(t, tooltip("M=100&view=ratio", 11, 25), "b/a = 2.272727")
	assert.Contains(t, tooltip("M=100&view=residual", 11, 25), "b − 2.2477255836·a = 0.275")
	assert.Contains(t, tooltip("M=100&view=grundy", 3, 11), "Grundy value 14")
}

func TestHoveringChangesNothingButTheTooltip(t *testing.T) {
	p := open(t, "M=100&at=34,56")
	link, redraws, annotations, requests := p.link(), p.Redraws, p.Annotations, len(p.Requests)
	p.app.Move(plot.Pointer{At: p.point(20, 30)})
	assert.Equal(t, []any{link, redraws, annotations, requests}, []any{p.link(), p.Redraws, p.Annotations, len(p.Requests)})
}

func TestTheKeyboardPicksPairsOnAChart(t *testing.T) {
	p := open(t, "M=100&view=ratio&x=8&y=0&span=20")
	p.app.Key("Enter", false)
	assert.Equal(t, "8, 14", p.Value("position"))
	p.app.Key("ArrowUp", false)
	assert.Equal(t, "9, 17", p.Value("position"))
	for range 8 {
		p.app.Key("ArrowUp", false)
	}
	assert.True(t, p.inView(p.state().At.A, p.state().At.B))
	p.app.Key("Escape", false)
	assert.Empty(t, p.verdict())
}

func TestTheLegendSwitchesLayersAndAValueLightsCells(t *testing.T) {
	p := open(t, "M=100")
	p.click("#layer-upper")
	assert.Equal(t, "false", p.rest().Attr("#layer-upper", "aria-pressed"))
	p.click("#view-grundy")
	p.write("value", "7")
	assert.Regexp(t, "view=grundy&value=7&.*hide=upper", p.link())
	p.write("value", "")
	assert.NotContains(t, p.link(), "value")
}
