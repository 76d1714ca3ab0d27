// This file holds the actions of the form: the game, its moves, and the bound.

package app

import (
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/app/sums"
	"coldmap/web/state"
)

// chooseGame puts the current game aside, and takes up another where it was left. That ends any tour.
func (a *App) chooseGame(name string) {
	if name == a.state.Rules().Game {
		return
	}
	next, err := a.form.restore(name)
	if a.messages.report(onPlot, err) {
		return
	}
	next.state.Presenting = a.state.Presenting
	next.state.Exporting = a.state.Exporting
	a.setState(next.state)
	a.page.SetValue("bound", next.bound)
	a.noteKept(a.editor.Follow(a.state))
	a.readRules()
	a.sums.Follow(&a.state, a.form.read(a.page, a.state).bound)
}

func (a *App) choosePreset(moves string) {
	a.chrome.Dismiss(&a.state)
	a.chooseMoves(moves)
}

// chooseMoves reads a choice of moves.
func (a *App) chooseMoves(text string) {
	g, err := a.state.Game.WithMoves(text)
	if err != nil {
		a.messages.say(movesField, "Moves: "+spell.Sentence(err))
		return
	}
	a.messages.remove(movesField)
	a.page.Reset("move-set")
	a.sayNote(g)
	a.changeRules(g)
}

// changeRules turns to the same game with other moves, and keeps as much of the state as still makes sense under them.
func (a *App) changeRules(g state.Game) {
	s := &a.state
	if solver.VariantOf(g.Solver()).Moves == s.Variant().Moves {
		return
	}

	before := *s
	a.saveViewpoint()
	s.Game = g
	if s.Rules() == before.Rules() {
		return // Only a comment or the like has changed.
	}

	a.messages.remove(boundField)
	if !g.Spec().Typed || g.Spec().PlaySignature != before.Game.Spec().PlaySignature {
		a.endMatchForNewMoves()
	}
	s.Hidden, s.Effort = "", 0
	if !g.Spec().Typed {
		s.Tour = 0 // Its words are about other moves. At typed rules, they ask for a change.
	}
	if _, err := solver.FindMethod(g.Solver(), s.Method); err != nil || s.Method == solver.MethodConjecture {
		s.Method = ""
	}
	if _, err := s.ReadBound(s.Bound.Text); err != nil {
		s.Bound = state.New(g).Bound
		s.Bound.Chosen = before.Bound.Chosen // The field keeps its text.
	}
	if solver.Heaps(g.Solver()) != solver.Heaps(before.Solver()) {
		a.resetToDefaults()
	}
	a.steps.Follow()
	a.sums.Follow(s, a.form.read(a.page, *s).bound)
}

// resetToDefaults gives the state the viewpoint that its game opens with, and that bound unless the user has chosen one.
func (a *App) resetToDefaults() {
	s := &a.state
	if !s.Bound.Chosen {
		a.resetBound()
	}
	s.SetViewpoint(state.New(s.Game))
	a.inspector.Reset()
	a.plot.Reset(s)
}

// resetBound gives the state and the field the bound that the game opens with.
func (a *App) resetBound() {
	a.state.Bound = state.New(a.state.Game).Bound
	a.page.SetValue("bound", a.state.Bound.Text)
}

// sayNote passes on anything that a game has to say of how its moves were read.
func (a *App) sayNote(g state.Game) {
	if note := solver.VariantOf(g.Solver()).Note; note != "" {
		a.messages.say(asideOnPlot, note)
	}
}

// endMatchForNewMoves ends any match, and says so where the user will see it.
func (a *App) endMatchForNewMoves() {
	if len(a.state.Match.Line) == 0 {
		return
	}
	const words = "The game in play has ended, because the moves changed. The browser’s Back button returns to it."
	a.match.End(&a.state)
	a.messages.say(startButtons, words)
	if a.state.Tool != state.Play {
		a.messages.say(asideOnPlot, words)
	}
}

// typeBound notes that the bound is the user's, so that no change of rules replaces it.
func (a *App) typeBound(string) {
	a.messages.remove(boundField)
	a.state.Bound.Chosen = true
	a.exampleRules = state.Rules{}
}

// compute reads the form, and asks for its sum. A conjecture stays allowed only for the bound that it was allowed for.
func (a *App) compute(string) {
	bound, valid := a.readForm()
	method := a.state.Method
	if method == solver.MethodConjecture && !bound.Equal(a.state.Bound) {
		method = ""
	}
	if valid {
		a.requestSum(bound, method)
	}
}

func (a *App) useConjecture(string) {
	if bound, valid := a.readForm(); valid && a.state.Game.Spec().Typed {
		a.requestSum(bound, solver.MethodConjecture)
	}
}

// readForm applies the moves or the rules in the form, and returns its bound. If any is invalid, it says why and returns false.
func (a *App) readForm() (bound state.Bound, valid bool) {
	a.messages.remove(boundField)
	a.readRules()
	if hasMovesField(a.state) {
		a.chooseMoves(a.page.Value(movesFieldID))
	}
	if a.messages.has(movesField) || a.pointToMistake("nothing was computed") {
		return bound, false
	}
	typed := a.form.read(a.page, a.state)
	return typed.bound, !a.messages.report(boundField, typed.err)
}

// requestSum starts a sum. One that is refused leaves the state and a running sum alone.
func (a *App) requestSum(bound state.Bound, method solver.MethodName) {
	next := a.state
	next.Bound, next.Method = bound, method
	// After an edit that Compute itself has read, the game has no result and its search is yet to start.
	if a.search.HasEnded(next) && a.messages.report(boundField, sums.CheckBound(next)) {
		return
	}
	a.exports.ClearFinished()
	a.sums.Compute(&a.state, bound, method)
}

// reconcileSums starts and stops the sums. Only the failure of one that the user asked for is scrolled to.
func (a *App) reconcileSums() {
	automatic, err := a.sums.Reconcile(&a.state, a.sumsForm())
	if automatic {
		a.messages.note(boundField, err)
	} else {
		a.messages.report(boundField, err)
	}
}

func (a *App) sumsForm() sums.Form {
	s := a.state
	typed := a.form.read(a.page, s)
	return sums.Form{
		Typed:       typed.bound,
		Problem:     typed.err,
		HasError:    a.messages.textOf(boundField) != "",
		RulesDiffer: a.editor.Fault(s) != "" || hasMovesField(s) && a.page.IsEdited(movesFieldID),
		Searching:   a.search.IsRunning(),
	}
}

// cancel stops the running sum. Any bad input since it started no longer stands in the way of saying so.
func (a *App) cancel(string) {
	a.messages.remove(boundField)
	a.messages.remove(movesField)
	a.sums.Cancel(&a.state)
}

// copy copies the link, or one of the numbers of the result.
func (a *App) copy(what string) {
	switch {
	case what != "link":
		a.pendingCopy = what
	case !a.pointToMistake("no link was copied"):
		a.chrome.Copy("link", a.host.Address()+a.link())
	}
}

// finishCopy copies the requested number. If the click on Copy also applied other moves, it waits for their sum.
func (a *App) finishCopy() {
	shown := a.sums.Shown(a.state)
	switch {
	case a.pendingCopy == "", shown == nil && a.sums.IsRunning(a.state):
		return
	case shown == nil:
		a.chrome.Toast("There is no sum to copy yet. Press Compute.")
	default:
		a.chrome.Copy("number", shown.Numbers(a.state)[a.pendingCopy])
	}
	a.pendingCopy = ""
}
