// This file holds the actions on typed rules.

package app

import (
	"slices"

	"coldmap/solver"
	"coldmap/web/app/editor"
	"coldmap/web/app/sums"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// typeRules follows the field as it is typed in. It scrolls nothing, since the user is watching the field and the map.
func (a *App) typeRules(string) {
	before, wasPlaying := a.entry(), len(a.state.Match.Line) > 0
	before.Drafts[editor.Field] = a.state.Variant().Moves // The field has changed already.
	a.readRules()
	a.messages.takeNew()
	if wasPlaying && len(a.state.Match.Line) == 0 {
		a.history.Push(before) // Back returns to the match.
	} else {
		a.history.Save()
	}
}

// readRules makes the game in the field the state's, unless the text has a mistake.
func (a *App) readRules() {
	if !a.state.Game.Spec().Typed {
		return
	}
	if g, ok := a.editor.Read(a.state); ok {
		a.changeRules(g)
	}
}

// pointToMistake takes the user to a mistake in the rules, which blocks an action. It reports whether there is one.
func (a *App) pointToMistake(consequence string) bool {
	fault := a.editor.Fault(a.state)
	if fault == "" {
		return false
	}
	a.chrome.Dismiss(&a.state)
	a.chrome.Toast("The rules have a mistake, so " + consequence + ".")
	a.page.Focus(editor.Field)
	a.page.ScrollTo(editor.MistakenLine)
	a.messages.say(rulesField, fault)
	return true
}

// chooseExample puts a text in the field. A puzzle brings its bound and is computed, and its bound leaves with it.
func (a *App) chooseExample(text string) {
	a.chrome.Dismiss(&a.state)
	if !a.state.Game.Spec().Typed {
		return
	}
	previousBound, preset := findPreset(a.state, a.state.Variant().Moves).Bound, findPreset(a.state, text)
	if previousBound != "" && previousBound == a.page.Value("bound") {
		a.resetBound()
	}
	a.writeRules(text)
	a.exampleRules = a.state.Rules()
	if a.saved != nil {
		a.saved.isTransient = true
	}
	if preset.Bound != "" || a.state.Heap >= a.state.Game.Spec().World { // The previous view is unrelated, or would be empty.
		a.saved = nil
		a.resetToDefaults()
	}
	if preset.Bound != "" {
		a.page.SetValue("bound", preset.Bound)
		a.compute("")
		a.messages.set(asideOnPlot, preset.About) // It says which total is the answer.
	}
}

// fitBoundToExample resets a bound that an example has inherited, if its search has ended and it cannot sum that far.
func (a *App) fitBoundToExample() {
	s := &a.state
	if a.exampleRules != s.Rules() || !a.search.HasEnded(*s) {
		return
	}
	a.exampleRules = state.Rules{}
	if !sums.CanSum(*s, a.form.read(a.page, *s).bound, s.Method) {
		a.resetBound()
		a.messages.remove(boundField)
		a.sums.Follow(s, s.Bound)
		a.chrome.Toast("This game cannot be summed that far, so N is now " + s.Bound.String() + ".")
	}
}

// findPreset returns the preset with this text, or the zero value.
func findPreset(s state.State, text string) solver.Preset {
	for _, preset := range s.Variant().Presets {
		if preset.Moves == text {
			return preset
		}
	}
	return solver.Preset{}
}

func (a *App) writeRules(text string) {
	if a.state.Game.Spec().Typed {
		a.noteKept(a.editor.Write(a.state, text))
		a.readRules()
	}
}

// noteKept tells the user where a text has gone.
func (a *App) noteKept(kept bool) {
	if kept {
		a.chrome.Toast("Your earlier rules are kept under Examples.")
	}
}

// openRules opens the rules of the game on show as a text to be changed.
func (a *App) openRules(string) {
	builtIn, ok := a.state.Game.(backend.BuiltIn)
	i := slices.IndexFunc(a.form.games, func(g state.Game) bool { return g.Spec().Typed })
	if !ok || i < 0 {
		return
	}
	a.chooseGame(a.form.games[i].Solver().Facts().Name)
	a.writeRules(builtIn.RulesText())
	a.messages.set(asideOnPlot, "Here N bounds each heap, and N itself is included, so a sum can differ from that of the built-in game.")
}

// arriveAtRules fills the field for a link that has just been opened. What was typed at that entry of
// the history comes first. Rules that the link has wrong are shown too, so that they can be mended.
func (a *App) arriveAtRules(link string, drafts map[string]string) {
	if !a.state.Game.Spec().Typed {
		return
	}
	text, isSaved := drafts[editor.Field]
	if !isSaved {
		text = state.MovesText(link, a.state.Game)
		if _, err := solver.WithMoves(a.state.Solver(), text); err == nil || text == "" {
			text = a.state.Variant().Moves
		}
	}
	a.writeRules(text)
}
