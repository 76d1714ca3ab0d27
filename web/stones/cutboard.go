package stones

import (
	"fmt"
	"slices"

	"coldmap/web/backend"
	"coldmap/web/markup"
)

// A CutGame is a game on any number of heaps, in which a move cuts one row.
// The player picks the first stone that leaves its heap, and then chooses how many are taken. Any others become a new heap.
type CutGame struct {
	HasSplit bool
	Hint     *Cut // a winning move, if a hint is displayed
	// ListChoices returns the cuts that begin at a picked stone. If there are none, or may be more, the error says why.
	ListChoices func(from backend.Sizes, pick backend.Pick) ([]Choice, error)
}

// A Choice is a cut, with the sizes that it leaves.
type Choice struct {
	Cut
	Sizes backend.Sizes
}

// Draw is [backend.Game.Board].
func (g CutGame) Draw(turn backend.Turn) (backend.Board, bool) {
	if slices.Max(turn.Sizes) > mostOnBoard {
		return backend.Board{}, false
	}
	if len(turn.Previous) != len(turn.Sizes) { // After a split, the rows no longer match.
		turn.Previous = nil
	}
	var rows []markup.HTML
	for index, size := range turn.Sizes {
		length := size
		if turn.Previous != nil {
			length = min(max(size, turn.Previous[index]), mostOnBoard)
		}
		var buttons []markup.HTML
		for stone := range length {
			isHinted := g.Hint != nil && g.Hint.Index == index && stone >= g.Hint.Left && stone < max(size-g.Hint.Right, g.Hint.Left+1)
			name := fmt.Sprint("Take ", size-stone, " from ", size)
			if g.HasSplit {
				name = fmt.Sprint("Cut ", size, " after ", stone)
			}
			buttons = append(buttons, stoneButton(turn, index, stone, name, isHinted))
		}
		if length > 0 {
			rows = append(rows, markup.Div("heap", markup.Note("Heap of ", size), markup.Div("pile", buttons)))
		}
	}
	prompt := "take stones from one heap"
	if g.HasSplit {
		prompt = "pick where to cut a heap"
	}
	return newBoard(prompt, rows, g.listButtons(turn)), true
}

// listButtons returns a button for each move that begins at the picked stone, or says why there is none.
func (g CutGame) listButtons(turn backend.Turn) markup.HTML {
	switch {
	case !turn.CanMove:
		return ""
	case turn.Pick == nil && g.HasSplit:
		return markup.Note("Pick a stone. Those before it stay as a heap, and you then choose what becomes of the rest.")
	case turn.Pick == nil:
		return pickAdvice
	}
	size := turn.Sizes[turn.Pick.Index]
	choices, err := g.ListChoices(turn.Sizes, *turn.Pick)
	if len(choices) == 0 {
		return markup.P(markup.Class("problem"), markup.Attr("role", "alert"), "You cannot move there: ", err, ".")
	}
	parts := []markup.HTML{markup.P("From the heap of ", size, ":")}
	for _, choice := range choices[:min(len(choices), mostChoices)] {
		parts = append(parts, markup.Button("play", choice.Sizes.Arg(), markup.Class("primary"), choice.describe(size)))
	}
	if err != nil {
		parts = append(parts, markup.Note("These are not all: ", err, "."))
	}
	return markup.Join(parts)
}

// describe labels a cut of a heap, as in "Take 2, leave 3 + 4".
func (c Cut) describe(size int64) string {
	switch taken := size - c.Left - c.Right; {
	case taken == 0:
		return fmt.Sprint("Split into ", c.Left, " + ", c.Right)
	case min(c.Left, c.Right) > 0:
		return fmt.Sprint("Take ", taken, ", leave ", c.Left, " + ", c.Right)
	default:
		return fmt.Sprint("Take ", taken, ", leave ", size-taken)
	}
}
