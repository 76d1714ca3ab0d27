// Package match plays a game with the user: against the computer, or between two people.
package match

import (
	"errors"
	"fmt"
	"slices"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// A Match is the component. The positions themselves are in the state, since a link holds them.
type Match struct {
	pick     *backend.Pick
	hinting  bool
	reviewed int  // the move whose better alternative is on show, from 1; or 0
	framing  bool // the map is still to be moved to the current position
	dealt    bool // the start was dealt at random, and no move has been made
}

// A Camera can be pointed at a position.
type Camera interface {
	// FrameMoves shows a position with as many of its moves as can be clicked.
	FrameMoves(s *state.State, position backend.Sizes)
}

// Reset forgets all that is not in the state, which has been replaced.
func (m *Match) Reset() { *m = Match{} }

// Start begins a match from the sizes of a position of the state's game.
func (m *Match) Start(s *state.State, sizes backend.Sizes, players state.Players) {
	*m = Match{framing: true}
	s.Match = state.Match{Players: players}
	s.Advance(sizes)
	s.Tool = state.Play
	s.At = nil // The inspector would give the answer away.
	s.Mirror = false
}

// SetPlayers says who plays, and reports whether that holds at once. After
// the first move it cannot, since it would change who made the moves so far.
func (m *Match) SetPlayers(s *state.State, players state.Players) bool {
	switch {
	case len(s.Match.Line) > 1:
		return players == s.Match.Players
	case m.dealt && personMoves(players, 0) != personMoves(s.Match.Players, 0):
		return m.Deal(s, players) == nil
	}
	s.Match.Players = players
	return true
}

// End gives up the match.
func (m *Match) End(s *state.State) {
	m.Reset()
	s.Match.Line = nil
	s.Match.MapShown = false
}

// Current returns the sizes now on the table. There must be a match.
func Current(s state.State) backend.Sizes { return s.Match.Line[len(s.Match.Line)-1].Sizes() }

// Pick takes hold of a heap or a pile, or lets go of the one that is held.
func (m *Match) Pick(pick backend.Pick) {
	if m.pick != nil && *m.pick == pick {
		m.pick = nil
	} else {
		m.pick = &pick
	}
}

// Frame asks that the map show the current position.
func (m *Match) Frame() { m.framing = true }

// ToggleMap shows the map in place of the board, or the other way round.
func (m *Match) ToggleMap(s *state.State) {
	s.Match.MapShown = !s.Match.MapShown
	m.Frame()
}

// Hint shows a winning move in place of any half-made one, until the next move.
func (m *Match) Hint() {
	m.pick = nil
	m.hinting = true
}

// Review shows the winning move that a move threw away, or hides it again.
func (m *Match) Review(move int) {
	if m.reviewed == move {
		move = 0
	}
	m.reviewed = move
}

// Move makes a person's move, which leaves these sizes.
func (m *Match) Move(s *state.State, sizes backend.Sizes) error {
	switch {
	case !InPlay(*s):
		return errors.New("there is no game in play: start a new one")
	case !personMoves(s.Match.Players, len(s.Match.Line)-1):
		return errors.New("it is not your turn")
	}
	if err := s.CheckMove(sizes); err != nil {
		return fmt.Errorf("that is not a legal move: %w", err)
	}
	m.advance(s, sizes)
	return nil
}

// Undo takes back the last move that a person made, and any answer to it.
func (m *Match) Undo(s *state.State) {
	if turn := lastTurn(s.Match); turn >= 0 {
		m.Rewind(s, turn)
	}
}

// Rewind goes back to the position with this index in the line.
func (m *Match) Rewind(s *state.State, index int) {
	if index < len(s.Match.Line) {
		s.Match.Line = slices.Clip(s.Match.Line[:index+1])
		*m = Match{framing: true}
	}
}

// Reconcile makes the computer's move, if the solver can answer for the position yet, and keeps that in view on the map.
func (m *Match) Reconcile(s *state.State, camera Camera) {
	if len(s.Match.Line) > 0 && !personMoves(s.Match.Players, len(s.Match.Line)-1) {
		if reply, ok, err := solver.BestMove(s.Solver(), s.Latest()); ok && err == nil {
			m.advance(s, reply.Sizes())
		}
	}
	if m.framing && s.Playing() {
		camera.FrameMoves(s, Current(*s))
	}
	m.framing = false
}

func (m *Match) advance(s *state.State, sizes backend.Sizes) {
	s.Advance(sizes)
	*m = Match{framing: true}
}

// InPlay reports whether the state has a match that has not come to its end.
func InPlay(s state.State) bool {
	return len(s.Match.Line) > 0 && game.HasMove(s.Solver().Rules(), s.Latest())
}

// personMoves reports whether a person moves from the position with this index in the line.
func personMoves(players state.Players, index int) bool {
	firstPlayerMoves := index%2 == 0
	return players.TwoPlayers || firstPlayerMoves != players.ComputerFirst
}

// lastTurn returns the index of the last position from which a person has moved, or −1.
func lastTurn(match state.Match) int {
	for index := len(match.Line) - 2; index >= 0; index-- {
		if personMoves(match.Players, index) {
			return index
		}
	}
	return -1
}
