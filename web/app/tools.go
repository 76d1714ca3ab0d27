// This file holds the actions of the panel's tabs, other than Play.

package app

import (
	"errors"
	"math"
	"slices"
	"strings"

	"coldmap/game/typed"
	"coldmap/web/backend"
	"coldmap/web/state"
)

func (a *App) chooseTool(name string) {
	tool, err := state.OneOf(name, a.state.Game.Spec().Tools...)
	if err != nil {
		return
	}
	a.chrome.ChooseTab(&a.state, tool)
	a.steps.Follow()
	a.match.Frame()
}

// inspectTyped goes to the typed position, and leaves its text as it is, to be edited.
func (a *App) inspectTyped(string) {
	a.state.Tool = state.Position
	a.messages.report(positionField, a.inspector.InspectTyped(&a.state, a.page.Value("position")))
}

// visit follows a link to a position, on the side of the diagonal where its sizes put it.
func (a *App) visit(arg string) {
	sizes := backend.ParseSizes(arg)
	p, err := a.state.Solver().Rules().Position(sizes...)
	if err != nil || a.state.Solver().CheckRange(p) != nil {
		return
	}
	mirrored := backend.Selection{Position: p, Mirror: true}.DisplayedSizes()
	a.inspect(backend.Selection{Position: p, Mirror: !slices.Equal(sizes, p.Sizes()) && slices.Equal(sizes, mirrored)})
	a.inspector.Frame()
	a.state.Tool = state.Position
}

// inspect turns the inspector to a position that was not typed, in place of any that was.
func (a *App) inspect(p backend.Selection) {
	a.inspector.Inspect(&a.state, p)
	a.page.Reset("position", "pair-number")
}

// goToPair goes to the next or the previous pair, or to the one whose number is typed.
func (a *App) goToPair(which string) {
	query := backend.Query{Forward: which == "next"}
	if a.state.At != nil {
		query.From = *a.state.At
	}
	if which == "" {
		n, err := typed.Whole(a.page.Value("pair-number"), math.MaxInt64)
		if err == nil && n == 0 {
			err = errors.New("pairs are numbered from 1")
		}
		if a.messages.report(pairField, err) {
			return
		}
		query.Number = n
	}
	a.inspector.GoTo(query)
	a.page.Reset("position", "pair-number")
}

// step goes on, back or to a typed step of the construction, or plays or pauses it.
func (a *App) step(how string) {
	s := &a.state
	if !slices.Contains(s.Game.Spec().Tools, state.Steps) {
		return
	}
	a.state.Tool = state.Steps
	switch how {
	case "back":
		a.steps.GoTo(s, s.Step-1)
	case "next":
		a.steps.GoTo(s, s.Step+1)
	case "play":
		a.steps.TogglePlay()
	default:
		n, err := typed.Whole(a.page.Value("step-number"), state.MaxStep)
		if a.messages.report(stepField, err) {
			return
		}
		a.steps.GoTo(s, n)
	}
	a.page.Reset("step-number")
}

// stepByItself takes the next step while the construction plays.
func (a *App) stepByItself() { a.apply(incidental, func() { a.steps.Advance(&a.state) }) }

// compare compares the list. A file can be dropped anywhere on the page, so it opens the tab too.
func (a *App) compare(string) {
	a.state.Tool = state.Compare
	a.comparison.Start(a.page, a.state)
}

// present turns presenting on or off.
func (a *App) present(string) { a.chrome.TogglePresenting(&a.state) }

// Dismiss closes any open menu.
func (a *App) Dismiss() {
	if a.chrome.AnyOpen(a.state) {
		a.Do("dismiss", "")
	}
}

// Escape gives up the innermost thing that is under way anywhere on the page. It reports whether there was one.
func (a *App) Escape() bool {
	switch {
	case a.plot.Held():
		a.plot.CancelGesture()
		a.plotChanged()
	case a.chrome.AnyOpen(a.state):
		a.Do("dismiss", "")
	case a.state.Presenting:
		a.Do("present", "")
	default:
		return false
	}
	return true
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
