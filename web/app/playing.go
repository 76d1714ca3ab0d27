// This file holds the actions of the Play tab.

package app

import (
	"errors"
	"fmt"

	"coldmap/render"
	"coldmap/web/app/inspector"
	"coldmap/web/app/match"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// startMatch starts from a random position, or from the one in the Position tab.
func (a *App) startMatch(from string) {
	var err error
	if from == "random" {
		err = a.match.Deal(&a.state, a.chosenPlayers())
	} else {
		err = a.startFromPosition()
	}
	errorsAt := startButtons
	if a.state.Tool == state.Position {
		errorsAt = positionField
	}
	if a.messages.report(errorsAt, err) {
		return
	}
	a.messages.remove(startButtons)
	a.inspector.Reset()
	a.page.Reset("position")
	a.page.SetValue("move", "")
	a.state.Tool = state.Play
}

func (a *App) chosenPlayers() state.Players {
	return state.Players{TwoPlayers: a.page.Value("opponent") == "human", ComputerFirst: a.page.Value("first") == "computer"}
}

func (a *App) choosePlayers(string) {
	if !a.match.SetPlayers(&a.state, a.chosenPlayers()) {
		a.messages.say(asideOnPlot, "That will hold from the next game.")
	}
}

// startFromPosition plays from the inspector's field. If that is empty, it plays a finished match again.
func (a *App) startFromPosition() (err error) {
	s, text := a.state, a.page.Value("position")
	var sizes backend.Sizes
	switch {
	case s.At != nil && text == inspector.FieldText(s):
		sizes = backend.SelectionOf(s).DisplayedSizes()
	case !isBlank(text):
		sizes, err = s.ReadSizes(text)
	case len(s.Match.Line) > 0 && !match.InPlay(s):
		sizes = s.Match.Line[0].Sizes()
	default:
		err = errors.New("there is no position to play from: click a cell, type one in the Position tab, or start a new game")
	}
	if err == nil {
		a.match.Start(&a.state, sizes, a.chosenPlayers())
	}
	return err
}

func (a *App) moveTyped(string) {
	sizes, err := a.state.ReadSizes(a.page.Value("move"))
	if !a.messages.report(moveField, err) {
		a.makeMove(moveField, sizes)
	}
}

// moveToCell makes the move that a click on the map asks for. If the cell leaves a size open, the field asks for it.
func (a *App) moveToCell(c render.Cell) {
	sizes, err := backend.MoveTo(a.state, match.Current(a.state), c)
	if errors.Is(err, backend.ErrSeveralMoves) {
		a.messages.report(moveField, fmt.Errorf("%w: type the remaining size", err))
		a.page.SetValue("move", sizes.Join(", ")+", ")
		a.page.Focus("move")
		return
	}
	if !a.messages.report(onBoard, err) {
		a.makeMove(onBoard, sizes)
	}
}

func (a *App) makeMove(errorsAt place, sizes backend.Sizes) {
	if !a.messages.report(errorsAt, a.match.Move(&a.state, sizes)) {
		a.page.SetValue("move", "")
	}
}
