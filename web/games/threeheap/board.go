package threeheap

import (
	"fmt"
	"slices"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/markup"
)

// Arrange implements [state.Arranger]. Coins have no order but that of their squares.
func (BackEnd) Arrange(_, after []int64) []int64 {
	return slices.Sorted(slices.Values(after))
}

// DescribeMove implements [backend.Game].
func (BackEnd) DescribeMove(before, after backend.Sizes) string {
	from, to := moved(before, after)
	return spell.Grouped(from) + " → " + spell.Grouped(to)
}

// Board implements [backend.Game].
func (BackEnd) Board(turn backend.Turn) (backend.Board, bool) {
	// The strip keeps its length all game long, so that no square moves from under the pointer.
	length := squares(turn.Start)
	if length > mostSquares {
		return backend.Board{}, false
	}
	var strip []markup.HTML
	for size := range length {
		strip = append(strip, square(turn, size))
	}
	advice := "Drag a coin, or click it and then a square."
	switch {
	case !turn.CanMove:
		advice = "\u00a0"
	case turn.Pick != nil:
		advice = fmt.Sprint("You picked the coin on ", turn.Pick.Size, ". Choose a shaded square.")
	}
	return backend.Board{Prompt: "slide a coin to the left", HTML: markup.Join(
		markup.Div("strip", strip),
		markup.El("div", markup.P("Each coin stands on the size of one heap, and no two may share a square."), markup.Note(advice)),
	)}, true
}

// square returns the button for one square of the strip.
func square(turn backend.Turn, size int64) markup.HTML {
	index := slices.Index(turn.Sizes, size)
	class := ""
	name := fmt.Sprint("Square ", size)
	var action markup.Attrs
	switch {
	case index >= 0:
		class = "coin"
		name = fmt.Sprint("Coin on ", size)
		// A coin can move unless all the squares to its left hold coins.
		if turn.CanMove && size > int64(index) {
			action = append(markup.Click("pick", backend.Pick{Index: index, Size: size}), "data-drag", "")
		}
	case turn.Pick != nil && size < turn.Pick.Size:
		class = "open"
		name = fmt.Sprint("Move to ", size)
		left := slices.Clone(turn.Sizes)
		left[turn.Pick.Index] = size
		action = markup.Click("play", left.Arg())
	}
	if turn.Pick != nil && turn.Pick.Size == size {
		class += " picked"
	}
	if index < 0 && slices.Contains(turn.Previous, size) {
		class += " left"
	}
	if turn.Hint != nil && slices.Contains(turn.Hint, size) != (index >= 0) {
		class += " hinted"
	}
	return backend.BoardButton(fmt.Sprint("square-", size), class, name, action, markup.Span(size))
}
