package backend

import (
	"errors"
	"fmt"

	"coldmap/render"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// MoveTo returns the sizes that a click on c requests as the move from from.
func MoveTo(s state.State, from Sizes, c render.Cell) (Sizes, error) {
	if projector, ok := s.Game.(Projector); ok {
		return projector.MoveTo(s, from, c)
	}
	picked, err := Of(s).Pick(s, c)
	return picked.DisplayedSizes(), err
}

// ErrSeveralMoves is the error of MoveTo for a cell that determines all sizes but one.
var ErrSeveralMoves = errors.New("several moves lead to that cell")

// A Turn is the state of a match before a move.
type Turn struct {
	Sizes    Sizes
	Start    Sizes // the position that the board is sized for: Sizes, or an earlier one
	Previous Sizes // the sizes before the last move, or nil at the start
	CanMove  bool  // it is a person's turn, and the match is not over
	Pick     *Pick // the first step of that person's move, or nil
	Hint     Sizes // what a winning move leaves, if a hint is displayed
}

// A Pick is the index of the heap that a player has selected, and its new size.
type Pick struct {
	Index int
	Size  int64
}

// String formats p as the argument of an action.
func (p Pick) String() string { return Sizes{int64(p.Index), p.Size}.Arg() }

// ParsePick is the inverse of [Pick.String].
func ParsePick(arg string) Pick {
	numbers := append(ParseSizes(arg), 0, 0)
	return Pick{int(numbers[0]), numbers[1]}
}

// A Board is the drawing of a turn.
type Board struct {
	Prompt string // how to move, as in "slide a coin to the left"
	HTML   markup.HTML
}

// BoardButton returns a square or a stone. If action is nil, the button is disabled and not in the tab order.
func BoardButton(id, class, name string, action markup.Attrs, parts ...any) markup.HTML {
	attrs := markup.Attrs{"type", "button", "id", id, "class", class, "aria-label", name, "aria-disabled", fmt.Sprint(action == nil)}
	if action == nil {
		attrs = append(attrs, "tabindex", "-1")
	}
	return markup.El("button", append(parts, attrs, action)...)
}
