// This file takes the pointers and the keys that are used on the plot.

package app

import (
	"math"
	"strings"
	"time"

	"coldmap/render"
	"coldmap/web/app/match"
	"coldmap/web/app/plot"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// plotChanged follows a change that only the plot shows.
func (a *App) plotChanged() {
	a.reconcilePlot()
	a.showPlot()
}

// cameraMoved follows a pan or a zoom that the user made.
func (a *App) cameraMoved() {
	if !a.plot.Held() {
		a.plot.Debounce()
	}
	a.inspector.CancelFraming()
	a.saved = nil
	a.messages.remove(onPlot)
	a.messages.remove(asideOnPlot)
	a.plotChanged()
	a.history.Changed()
}

// Press puts a pointer down on the plot.
func (a *App) Press(p plot.Pointer) {
	a.plot.Press(a.state, p)
	a.plot.ShowTooltip(a.page, a.state)
}

// Move moves a pointer, whether it is down or not.
func (a *App) Move(p plot.Pointer) {
	switch {
	case !a.plot.Held():
		a.plot.Hover(p)
		a.plot.ShowTooltip(a.page, a.state)
	case a.plot.Drag(&a.state, p):
		a.cameraMoved()
	default:
		a.plotChanged() // It may be drawing a box.
	}
}

// Release lifts a pointer.
func (a *App) Release(p plot.Pointer) {
	camera := a.state.Camera
	switch {
	case a.plot.Release(&a.state, p):
		a.click(p.At)
		if p.Touch && a.state.Camera == camera && !a.state.Playing() {
			a.plot.Tapped(p.At)
			a.plot.ShowTooltip(a.page, a.state)
		}
	case a.state.Camera != camera:
		a.cameraMoved()
	default:
		a.plotChanged()
	}
}

// CancelPointer ends a drag whose release was never heard.
func (a *App) CancelPointer(p plot.Pointer) {
	if a.plot.Held() {
		a.plot.CancelPointer(p.ID)
		a.plotChanged()
	}
}

// Leave forgets a pointer that has left the plot, or that the browser has taken over.
func (a *App) Leave(p plot.Pointer) {
	a.plot.Leave(p.ID)
	a.plotChanged()
}

// Blur tells the app that the keyboard has left the plot.
func (a *App) Blur() {
	a.plot.Unhover()
	a.plot.ShowTooltip(a.page, a.state)
}

// Wheel zooms about a pointer.
func (a *App) Wheel(p plot.Pointer, factor float64) {
	a.plot.Hover(p)
	a.plot.ZoomAt(&a.state, p.At, factor)
	a.cameraMoved()
}

// clicks remembers the first of some quick clicks, which may turn out to be a double click.
type clicks struct {
	when   time.Time
	where  render.Point
	before state.State
	moved  bool // it was a move in a match
}

// recent reports whether a click now could be the second of a double click.
func (c clicks) recent(now time.Time) bool { return now.Sub(c.when) <= 600*time.Millisecond }

// near reports whether a point is where the first click was.
func (c clicks) near(at render.Point) bool { return math.Hypot(at.X-c.where.X, at.Y-c.where.Y) <= 4 }

// click goes out to the overview, makes a move, or inspects a cell. A double click makes only one move.
func (a *App) click(at render.Point) {
	now := a.host.Now()
	if a.clicks.recent(now) && a.clicks.moved && a.clicks.near(at) {
		return
	}
	if !a.clicks.recent(now) || a.clicks.moved {
		a.clicks = clicks{when: now, where: at, before: a.state, moved: a.inPlay()}
	}
	before := a.entry()
	a.apply(ordinary, func() {
		if inset := a.Scene().Inset; inset.Contains(at) {
			a.plot.Jump(&a.state, inset.Camera)
		} else if cell, found := a.plot.CellAt(at); found {
			a.pick(cell)
		}
	})
	a.messages.takeNew() // A click on the plot scrolls nothing.
	if !a.clicks.moved {
		a.history.PushLater(before)
	}
}

// DoubleClick zooms in about a pointer, or with Shift out, and takes back what its
// first click did. A move in a match stands.
func (a *App) DoubleClick(p plot.Pointer) {
	isSecond := a.clicks.recent(a.host.Now())
	if isSecond && a.clicks.moved {
		return
	}
	a.apply(ordinary, func() {
		if before := a.clicks.before; isSecond && before.Game == a.state.Game {
			a.inspector.Reset()
			a.state.At = before.At
			a.state.Mirror = before.Mirror
			a.state.Tool = before.Tool
			a.history.CancelPush()
		}
		a.clicks = clicks{}
		a.plot.ZoomAt(&a.state, p.At, zoomFactor(p.Shift))
	})
}

// inPlay reports whether a click on a cell asks for a move.
func (a *App) inPlay() bool { return a.state.Playing() && match.InPlay(a.state) }

// pick makes a move to a cell, or inspects it. The steps stay open, so there the verdict appears on the plot.
// The Pattern tab stays open if it says something about the position.
func (a *App) pick(cell render.Cell) {
	if a.inPlay() {
		a.moveToCell(cell)
		return
	}
	p, err := backend.Of(a.state).Pick(a.state, cell)
	if a.messages.report(onPlot, err) {
		return
	}
	a.inspect(p)
	if a.state.Tool == state.Pattern && a.search.ExplainsPosition(a.state) {
		return
	}
	if a.state.Tool != state.Steps {
		a.state.Tool = state.Position
		return
	}
	heading, details := plot.Describe(a.state, cell)
	a.messages.say(asideOnPlot, strings.Join(append([]string{heading}, details...), ". ")+".")
}

var arrows = map[string]render.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// keyActions are the keys that stand for an action.
var keyActions = map[string]string{"0": "reset", "Home": "reset", "f": "fit", "F": "fit", "Escape": "clear"}

// Key handles a key on the plot, and reports whether it was one of the plot's own.
func (a *App) Key(key string, shift bool) bool {
	direction, isArrow := arrows[key]
	switch {
	case isArrow && direction.Y != 0 && a.plot.Viewport(a.state).Chart:
		a.pickByKey(ordinary, func() (render.Cell, bool) { return a.plot.Neighbour(&a.state, key == "ArrowUp") })
	case isArrow && !shift && a.plot.IsSolid(a.state):
		a.plot.TurnByKey(&a.state, direction)
		a.cameraMoved()
	case isArrow:
		a.plot.PanByKey(&a.state, direction, shift)
		a.cameraMoved()
	case key == "+" || key == "=" || key == "-" || key == "_" || key == "−":
		a.plot.ZoomByKey(&a.state, zoomFactor(key != "+" && key != "="))
		a.cameraMoved()
	case key == "Enter" || key == " ":
		a.pickByKey(navigation, a.plot.MiddleCell)
	case keyActions[key] != "":
		a.Do(keyActions[key], "")
	default:
		return false
	}
	return true
}

func (a *App) pickByKey(e effects, find func() (render.Cell, bool)) {
	a.apply(e, func() {
		if cell, found := find(); found {
			a.pick(cell)
		}
	})
}
