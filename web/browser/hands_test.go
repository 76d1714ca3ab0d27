//go:build browser

package browser

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"coldmap/render"
	"coldmap/web/tools/drive"
)

const deepLink = "x=10^18&y=10^18&span=40"

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	p := open(t, deepLink)
	x, y := p.view().point(1e18-9, 1e18+6)
	wheel := func(init string) func() {
		return func() {
			p.Run(fmt.Sprintf(`$("#plot").dispatchEvent(new WheelEvent("wheel", {clientX: %v, clientY: %v, cancelable: true, %s}))`, x, y, init))
		}
	}
	for _, way := range []struct {
		name string
		do   func()
		zoom float64
	}{
		{"notch", func() { p.Wheel(x, y, -100) }, 1.3},
		{"three lines", wheel("deltaY: 3, deltaMode: 1"), 1 / 1.3},
		{"Firefox's six lines", wheel("deltaY: -6, deltaMode: 1"), 1.3},
		{"Shift, which turns the wheel sideways", wheel("deltaX: 100, shiftKey: true"), 1 / 1.3},
		{"trackpad", wheel("deltaY: -10"), 1.027},
		{"trackpad pinch", wheel("deltaY: 10, ctrlKey: true"), 0.9},
		{"double click", func() { p.ClickAt(x, y, 2) }, 2},
		{"minus", func() { p.Keys("-") }, 0.5},
	} {
		span := p.state().Camera.Span
		way.do()
		assert.InEpsilon(t, way.zoom, span/p.state().Camera.Span, 0.01, way.name)
		assert.Equal(t, cell(1e18-9, 1e18+6), p.cellAt(x, y), way.name)
	}
	assert.Nil(t, p.state().At, "a double click only zooms")
}

func TestMouseGesturesAtDepth(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	reopen := func() view { return p.follow(deepLink).view() }

	step := reopen().cell()
	p.Drag(400, 400, 400-step, 400+step, false)
	p.Keys(kb.ArrowRight, kb.ModifierShift)
	assert.Equal(t, render.Camera{X: render.Coord{Cell: 1e18 + 2}, Y: render.Coord{Cell: 1e18 + 1}, Span: 40}, p.state().Camera, "a pan by one cell")

	v := reopen()
	x0, y0 := v.point(1e18-15, 1e18+8)
	x1, y1 := v.point(1e18-5, 1e18+4)
	p.Drag(x0, y0, x1, y1, true)
	assert.Equal(t, render.Camera{X: render.Coord{Cell: 1e18 - 10}, Y: render.Coord{Cell: 1e18 + 6}, Span: 10}, p.state().Camera, "a zoom to a box")

	p.Drag(400, 400, -50, 900, false)
	camera := p.state().Camera
	p.Move(500, 300)
	assert.Equal(t, camera, p.state().Camera, "a drag that is released outside ends")

	p.Mouse("mousePressed", 400, 400, 1, false)
	p.Move(300, 300)
	assert.Equal(t, camera, p.state().Camera, "a drag whose release is never reported ends")
}

func phone(t *testing.T, scripts ...string) page {
	p := blank(t, scripts...)
	drive.Call(p.Tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 390, Height: 844, DeviceScaleFactor: 1, Mobile: true})
	drive.Call(p.Tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	return p
}

func TestPinchAndLiftOneFinger(t *testing.T) {
	runInParallel(t)
	p := phone(t)
	p.Resize(390, 844, 3)
	p.follow(deepLink)
	v := p.view()
	x, y := v.point(1e18, 1e18)
	p.Touch("touchStart", [3]float64{1, x - 30, y}, [3]float64{2, x + 30, y})
	p.Touch("touchMove", [3]float64{1, x - 60, y}, [3]float64{2, x + 60, y})
	p.Touch("touchEnd", [3]float64{1, x - 60, y})
	p.Touch("touchMove", [3]float64{2, x + 60 + 2*v.cell(), y})
	p.Touch("touchEnd")
	s := p.state()
	assert.InDelta(t, 20, s.Camera.Span, 0.01)
	assert.Equal(t, [2]int64{1e18 - 1, 1e18}, [2]int64{s.Camera.X.Cell, s.Camera.Y.Cell})
	assert.Nil(t, s.At, "a pinch is no tap")

	x, y = p.view().point(1e18-3, 1e18+2)
	p.Touch("touchStart", [3]float64{1, x, y})
	p.Touch("touchEnd")
	assert.Equal(t, "P", p.verdict())
}

func TestEscapeDropsABoxWhereverTheFocusIs(t *testing.T) {
	runInParallel(t)
	p := open(t, deepLink)
	before := p.link()
	p.Mouse("mousePressed", 300, 300, 1, true)
	p.Mouse("mouseMoved", 500, 400, 0, true)
	p.Keys(kb.Escape)
	p.Mouse("mouseReleased", 500, 400, 1, true)
	assert.Equal(t, before, p.link())
}

func TestACoinsDragFollowsOnlyTheMainButtonAndCanBeCancelled(t *testing.T) {
	runInParallel(t)
	p := open(t, "tool=play&play=1,3,6&present=yes")
	fromX, y := p.Hover("#square-6")
	toX, _ := p.Hover("#square-4")
	right := func(kind input.DispatchMouseEventType, x float64, buttons int64) {
		drive.Call(p.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: "right", Buttons: buttons})
	}
	for _, cancel := range []func(){func() { p.Keys(kb.Escape) }, func() { right("mousePressed", toX, 3); right("mouseReleased", toX, 1) }} {
		p.Mouse("mousePressed", fromX, y, 1, false)
		p.Mouse("mouseMoved", toX, y, 0, false)
		assert.Len(t, p.Each(".picked", "id"), 1)
		cancel()
		p.Mouse("mouseReleased", toX, y, 1, false)
		assert.Empty(t, p.Each(".picked", "id"))
	}
	right("mousePressed", fromX, 2)
	right("mouseMoved", toX, 2)
	right("mouseReleased", toX, 0)
	assert.Len(t, p.state().Match.Line, 1)
	assert.True(t, p.state().Presenting, "Escape ends only the drag")
}

func TestAFingerDragsACoinWhateverASecondDoes(t *testing.T) {
	runInParallel(t)
	p := phone(t).follow("tour=1")
	fromX, y := p.Hover("#square-6")
	toX, _ := p.Hover("#square-2")
	first, second := [3]float64{1, fromX - 90, y}, [3]float64{2, fromX - 45, y}
	p.Touch("touchStart", [3]float64{1, fromX, y})
	p.Touch("touchMove", first)
	p.Touch("touchStart", first, second)
	p.Touch("touchEnd", second)
	p.Touch("touchMove", [3]float64{1, toX, y})
	p.Touch("touchEnd")
	assert.Contains(t, p.link(), "play=1,3,6;1,2,3")
}

func TestTheTooltipStaysAtThePointerAndOnThePlot(t *testing.T) {
	runInParallel(t)
	p := open(t, deepLink)
	plot := p.Box("#plot")
	for _, at := range [][2]float64{{0.05, 0.05}, {0.49, 0.51}, {0.51, 0.3}, {0.95, 0.4}} {
		x, y := plot.X+at[0]*plot.Width, plot.Y+at[1]*plot.Height
		p.Move(x, y)
		box := p.Box("#cursor")
		assert.Less(t, min(math.Abs(box.X-x), math.Abs(box.X+box.Width-x)), 20.0)
		assert.True(t, contains(plot, box), "%+v", box)
		assert.Regexp(t, `1000000000000000|999999999999999|1,000,000,000,000,000,0`, p.Text("#cursor"))
	}
}
