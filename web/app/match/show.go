package match

import (
	"errors"
	"fmt"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// mostListed is how many of the latest moves are listed, so that a move costs the same however long the match is.
const mostListed = 30

// Hinting reports whether a hint is on show.
func (m *Match) Hinting() bool { return m.hinting }

// Show writes the Play tab, the board, and the controls under the board.
func (m *Match) Show(page *markup.Page, s state.State) {
	started := len(s.Match.Line) > 0
	page.Bind("opponent", either(s.Match.TwoPlayers, "human", "computer"))
	page.Bind("first", either(s.Match.ComputerFirst, "computer", "you"))
	page.Flag("first", "disabled", page.Value("opponent") == "human")
	page.Enable("quit", started)
	page.SetVisible("play-controls", s.Playing())
	page.SetVisible("board", s.Playing() && !s.Match.MapShown)
	page.Text("play-intro", either(started, "", "Start a new game from a small position, or play from the one in the Position tab."))
	if !s.Playing() {
		page.Text("turn", "")
		page.HTML("line")
		page.HTML("board")
		return
	}
	page.Text("turn", m.status(s))
	page.Enable("undo", lastTurn(s.Match) >= 0)
	page.Enable("hint", InPlay(s))
	page.Text("show-map", either(s.Match.MapShown, "Hide the map", "Show the map"))
	page.Set("move", "placeholder", Current(s).Join(", "))
	board, _ := m.drawBoard(s)
	page.HTML("board", board.HTML)
	page.HTML("line", m.list(s))
}

// Caption returns the two lines above the board or, during a match, above the map.
func (m *Match) Caption(s state.State) (title, detail string) {
	board, _ := m.drawBoard(s)
	prompt := board.Prompt
	detail = "The map is hidden until you ask for it."
	if s.Match.MapShown {
		prompt = "click a marked cell"
		detail = backend.Of(s).Texts().MapAdvice
	}
	index := len(s.Match.Line) - 1
	switch {
	case !InPlay(s):
		return verdict(s), detail
	case s.Match.TwoPlayers:
		return playerName(s.Match, index) + ": " + prompt, detail
	case personMoves(s.Match.Players, index):
		return "Your move: " + prompt, detail
	}
	return "The computer’s move", detail
}

// NeedsTypedMove reports whether a match is on show whose position is too large to draw.
func (m *Match) NeedsTypedMove(s state.State) bool {
	if !s.Playing() {
		return false
	}
	_, fits := m.drawBoard(s)
	return !fits
}

// drawBoard sizes the board for the first position of the match that fits one. If none does, it returns a text instead.
func (m *Match) drawBoard(s state.State) (board backend.Board, fits bool) {
	index := len(s.Match.Line) - 1
	turn := backend.Turn{Sizes: Current(s), CanMove: personMoves(s.Match.Players, index) && InPlay(s), Pick: m.pick}
	if index > 0 {
		turn.Previous = s.Match.Line[index-1].Sizes()
	}
	if way, ok := winningWay(s, Current(s)); ok && m.hinting {
		turn.Hint = way.Left
	}
	for _, start := range s.Match.Line {
		turn.Start = start.Sizes()
		if board, fits := backend.Of(s).Board(turn); fits {
			return board, true
		}
	}
	return backend.Board{Prompt: "type it below", HTML: markup.Join(
		markup.P(markup.Class("sizes"), Current(s).String()),
		markup.Note("This position is too large to draw. Under “Move to”, type the position that your move leaves."),
	)}, false
}

// winningWay returns one winning move from some sizes, if there is one and it is known.
func winningWay(s state.State, from backend.Sizes) (solver.Way, bool) {
	judged, err := solver.Judge(s.Solver(), from...)
	if err != nil || len(judged.Destinations) == 0 {
		return solver.Way{}, false
	}
	return judged.Destinations[0].Ways[0], true
}

// status says what has just happened, and what comes next.
func (m *Match) status(s state.State) string {
	index := len(s.Match.Line) - 1
	here := Current(s).String()
	_, err := s.Solver().WinningMoves(s.Latest())
	way, canWin := winningWay(s, Current(s))
	next := either(s.Match.TwoPlayers, playerName(s.Match, index)+" to move", "Your move")
	switch {
	case !InPlay(s):
		return "There is no move from " + here + ". " + verdict(s)
	case errors.Is(err, game.ErrTooManyHeaps) && (m.hinting || !personMoves(s.Match.Players, index)):
		return here + ": " + err.Error() + "."
	case err != nil && (m.hinting || !personMoves(s.Match.Players, index)):
		return "The game is waiting for the losing positions to be built."
	case m.hinting && canWin:
		return "Hint: " + way.Words + ", which leaves " + backend.Sizes(way.Left).String() + "."
	case m.hinting:
		return "Hint: " + here + " is losing, so no move wins against perfect play. Make a small one, and hope."
	case index == 0:
		return next + " from " + here + "."
	}
	return playerName(s.Match, index-1) + ": " + describe(s, index) + ". " + next + " from " + here + "."
}

// describe says what the move with this number, from 1, did.
func describe(s state.State, move int) string {
	return backend.Of(s).DescribeMove(s.Match.Line[move-1].Sizes(), s.Match.Line[move].Sizes())
}

// verdict names the winner of a match that is over: whoever made the last move, or in misère play the other.
func verdict(s state.State) string {
	match := s.Match
	winner := len(match.Line)
	if s.Solver().Rules().Traits().Misere {
		winner--
	}
	switch {
	case match.TwoPlayers:
		return playerName(match, winner) + " wins!"
	case personMoves(match.Players, winner):
		return "You win!"
	}
	return "The computer wins."
}

// playerName names whoever moves from the position with this index.
func playerName(match state.Match, index int) string {
	if match.TwoPlayers {
		return fmt.Sprint("Player ", 1+index%2)
	}
	return either(personMoves(match.Players, index), "You", "Computer")
}

func (m *Match) list(s state.State) []markup.HTML {
	item := func(name string, parts ...any) markup.HTML {
		return markup.El("li", markup.Span(name), markup.Join(parts...))
	}
	items := []markup.HTML{item("Start", markup.Span(s.Match.Line[0].String()))}
	first := max(len(s.Match.Line)-mostListed, 1)
	if first > 1 {
		items = append(items, item("…", markup.Span(spell.Plural(int64(first-1), "earlier move"))))
	}
	for move := first; move < len(s.Match.Line); move++ {
		words := markup.Span(describe(s, move), " ", markup.Aside(s.Match.Line[move].String()))
		items = append(items, item(playerName(s.Match, move-1), words, m.betterMove(s, move)))
	}
	return items
}

// betterMove offers the move that would have kept a win, if a person's move threw one away, or says that it kept one.
func (m *Match) betterMove(s state.State, move int) markup.HTML {
	if !personMoves(s.Match.Players, move-1) {
		return ""
	}
	better, couldWin := winningWay(s, s.Match.Line[move-1].Sizes())
	after, _ := solver.Judge(s.Solver(), s.Match.Line[move].Sizes()...)
	switch {
	case !couldWin:
		return ""
	case after.Losing:
		return markup.Aside("a winning move")
	}
	open := m.reviewed == move
	attrs := markup.Attrs{"id", fmt.Sprint("review-", move), "aria-expanded", fmt.Sprint(open)}
	ask := markup.LinkButton("review", move, attrs, "a better move?")
	if !open {
		return ask
	}
	return ask + markup.Note(
		"To keep the win: ", better.Words, ", leaving ", backend.Sizes(better.Left).String(), ", which is losing. ",
		markup.LinkButton("rewind", move-1, "Go back and try"),
	)
}

// either returns one of two texts.
func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
