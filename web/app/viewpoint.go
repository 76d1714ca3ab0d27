// This file keeps the view, the camera and the inspected position while the game's limits cannot hold them:
// until a proof arrives for a link that points past the table, and while an edit passes through another heap count.

package app

import (
	"slices"

	"coldmap/solver"
	"coldmap/web/app/sums"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// A savedViewpoint is what the user or a link last asked to see. It is reapplied whenever
// the game or its limits change, and discarded once it fits or the user chooses another.
type savedViewpoint struct {
	link      string
	rules     state.Rules
	heapCount int
	rowWidth  float64 // of a view that showed whole rows, or 0
	// deferredErrors are the parts of a link that were ignored on arrival, and that the result of the search may allow.
	deferredErrors []string
	isTransient    bool // it is kept only until the search ends, as for a link or an example
	needsRestore   bool // the game or its limits have changed since it was last applied
}

// saveViewpoint saves the state's viewpoint, unless one is saved already, and marks it to be restored.
func (a *App) saveViewpoint() {
	if a.saved == nil {
		s := a.state
		s.Match.Line = nil // It stays in the state for as long as the rules do.
		a.saved = &savedViewpoint{link: s.Link(), rules: s.Rules(), heapCount: solver.Heaps(s.Solver()), rowWidth: a.plot.GetWholeRowWidth()}
	}
	a.saved.needsRestore = true
}

// saveLinkViewpoint saves the viewpoint of link, which has just been opened with the errors ignored.
// It returns those of the errors that do not depend on the search. parsedGame is the game without a pattern that link was parsed for.
func (a *App) saveLinkViewpoint(link string, parsedGame state.Game, ignored []string) []string {
	if !a.state.Game.Spec().Typed {
		return ignored
	}
	a.saved = &savedViewpoint{isTransient: true, needsRestore: true, link: link, rules: a.state.Rules(), heapCount: solver.Heaps(a.state.Solver())}
	if len(ignored) > 0 {
		_, a.saved.deferredErrors = state.ParseForGame(link, parsedGame)
	}
	return slices.DeleteFunc(ignored, func(err string) bool { return slices.Contains(a.saved.deferredErrors, err) })
}

// restoreViewpoint applies as much of the saved viewpoint as the game allows now.
func (a *App) restoreViewpoint() {
	saved, s := a.saved, &a.state
	if saved == nil || !saved.needsRestore {
		return
	}
	saved.needsRestore = false
	if saved.heapCount != solver.Heaps(s.Solver()) {
		return
	}
	parsed, ignored := state.ParseForGame(saved.link, s.Game)
	if saved.deferredErrors != nil && saved.rules == s.Rules() && len(s.Match.Line) == 0 {
		s.Match = parsed.Match
	}
	if saved.rowWidth > 0 && saved.rowWidth != a.plot.Viewport(parsed).MaxColumns {
		parsed.Camera.Span = 0 // Its cells are now other heaps, so the view is framed anew.
	}
	if parsed.Viewpoint() != s.Viewpoint() {
		s.SetViewpoint(parsed)
		a.inspector.Reset()
		a.frameArrival()
	}
	if a.search.IsRunning() {
		isPastTable := ignored != nil || parsed.Camera.Span == 0 && sums.CheckBound(*s) != nil
		if isPastTable && s.At == nil {
			a.plot.Reset(s) // The whole table is no substitute for a view past it, and building it would slow the search.
		}
		return
	}
	if at := state.Value(saved.link, "at"); at != "" && s.At == nil && !saved.isTransient {
		a.messages.note(positionField, a.inspector.InspectTyped(s, backend.ParseSizes(at).Join(", ")))
	}
	if saved.deferredErrors != nil {
		a.reportIgnored(ignored)
	}
	if saved.isTransient || ignored == nil {
		a.saved = nil
	}
}

// choseViewpoint reports whether an action that led from before to after chose another viewpoint in the same game.
func choseViewpoint(before, after state.State) bool {
	return before.Game == after.Game && (before.Viewpoint() != after.Viewpoint() || len(before.Match.Line) != len(after.Match.Line))
}

// link returns the address of the page. While parts of a link wait for the search, that is still the link as it came.
func (a *App) link() string {
	if a.saved != nil && a.saved.deferredErrors != nil && a.saved.rules == a.state.Rules() {
		return a.saved.link
	}
	return a.state.Link()
}
