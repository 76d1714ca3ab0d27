// This file scrolls to what an action brings up, since on a small screen most of the page is out of sight.
// Each element in turn is scrolled to by as little as will show it, so where they do not all fit, the last one wins.

package app

import (
	"time"

	"coldmap/web/app/chrome"
	"coldmap/web/state"
)

// scrollTo shows the elements with these ids or, if there are new messages, those instead.
func (a *App) scrollTo(ids ...string) {
	if messages := a.messages.takeNew(); len(messages) > 0 {
		ids = messages
	}
	for _, id := range ids {
		a.page.ScrollTo(id)
	}
}

// resultScrollTimeout is how long after asking for a sum the user is taken to be waiting for it, and not to have scrolled away.
const resultScrollTimeout = 3 * time.Second

// takeArrivedResult returns the card's id, once, if the awaited sum has ended. A long result makes the card grow.
func (a *App) takeArrivedResult() []string {
	if a.sums.IsRunning(a.state) || a.host.Now().After(a.resultScrollDeadline) {
		return nil
	}
	a.resultScrollDeadline = time.Time{}
	return []string{"card"}
}

// broughtUp returns the ids of the elements that show the outcome of an action.
func (a *App) broughtUp(action, arg string) []string {
	switch action {
	case "compute", "prove", "use-conjecture":
		return []string{"bound", "result"}
	case "inspect", "visit", "pair":
		return []string{"moves", "verdict"}
	case "open-rules":
		return []string{"remark", "rule-field"}
	case "rules":
		if a.editor.Fault(a.state) != "" {
			return []string{"rule-problem"}
		}
	case "game", "example":
		if action == "example" && findPreset(a.state, arg).Bound != "" {
			return []string{"bound", "result"}
		}
		if a.state.Game.Spec().Typed {
			return []string{"plot", "rule-field"}
		}
	case "tool":
		return []string{"pane-top"}
	case "check":
		return []string{"checked", "check"}
	case "compare", "compare-columns":
		return []string{"comparison", "compare-working"}
	case "export":
		return []string{"export-note", "exporting"}
	case "menu":
		return []string{chrome.Menu(arg).Popup()}
	case "pick":
		return []string{"takes"}
	case "start", "rewind", "frame", "map":
		return append([]string{"pane-top", "stage"}, a.listPlayControls()...)
	case "play", "hint", "undo":
		return a.listPlayControls()
	case "move":
		return []string{"turn", "move-row"}
	case "step":
		if arg == "play" {
			return []string{"stage"}
		}
	case "go", "tour":
		return a.subjects()
	}
	return nil
}

// focusTour takes the keyboard from the bar to the tour, so that Space goes on and does not press the bar's button again.
func (a *App) focusTour(action, arg string) {
	if a.state.Tour > 0 && (action == "present" || action == "tour" && arg == "start") {
		a.page.Focus("tour-next")
	}
}

// subjects returns the ids of the elements that a link is about. The picture comes before the panel.
func (a *App) subjects() []string {
	var ids []string
	switch {
	case a.state.Tool != state.Position:
		ids = append(ids, "pane-top")
	case a.state.At != nil:
		ids = append(ids, "moves", "verdict")
	case a.state.Tour > 0 && a.state.Game.Spec().Typed:
		return []string{"rule-field", "plot"}
	}
	return append(append(ids, "stage"), a.listPlayControls()...)
}

// listPlayControls returns the ids of the controls that a turn needs. Under a drawn board, the field may stay out of view.
func (a *App) listPlayControls() []string {
	if a.match.NeedsTypedMove(a.state) {
		return []string{"turn", "move-row"}
	}
	return []string{"turn", "play-buttons"}
}
