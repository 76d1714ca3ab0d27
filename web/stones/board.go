// Package stones draws heaps as rows of stones, for any game: small in the Position tab, and large to play on.
//
// On the board the player picks a stone, to take it and all after it, and then chooses what to take from the other heaps.
package stones

import (
	"fmt"
	"slices"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/markup"
)

const (
	mostOnBoard = 60 // stones in a heap
	mostChoices = 61 // buttons
)

var ordinals = []string{"first", "second", "third"}

// A Game is what the board must know of a game.
type Game struct {
	Heap    string   // what it calls one: "pile"
	Letters []string // the names of its heaps, if they have any
	// Choices returns what the moves leave that take some picked stones. If there are none, or may be more, the error says why.
	Choices func(from backend.Sizes, pick backend.Pick) ([]backend.Sizes, error)
	// Describe, which may be nil, says what a move does, for its button's tooltip.
	Describe func(before, after backend.Sizes) string
}

// Board is [backend.Game.Board] for a game that is played with stones.
func Board(turn backend.Turn, g Game) (backend.Board, bool) {
	if slices.Max(turn.Start) > mostOnBoard {
		return backend.Board{}, false
	}
	var rows []markup.HTML
	for heap, size := range turn.Sizes {
		// A row keeps its length all game long, so that no stone moves from under the pointer.
		var stones []markup.HTML
		for stone := range turn.Start[heap] {
			isHinted := turn.Hint != nil && stone >= turn.Hint[heap]
			stones = append(stones, stoneButton(turn, heap, stone, fmt.Sprint("Take ", size-stone, " from ", size), isHinted))
		}
		name := markup.Capitalised(ordinals[heap]) + " " + g.Heap
		if g.Letters != nil {
			name += ", " + g.Letters[heap]
		}
		rows = append(rows, markup.Note(name, ": ", size), markup.Div("pile", stones))
	}
	return newBoard("take stones from the "+g.Heap+"s", rows, g.takes(turn)), true
}

func newBoard(prompt string, rows []markup.HTML, choices markup.HTML) backend.Board {
	return backend.Board{Prompt: prompt, HTML: markup.Div("piles", rows) + markup.Div("takes", markup.ID("takes"), choices)}
}

var pickAdvice = markup.Note("Pick a stone, to take it and all those after it.")

// stoneButton returns the button for the stone that has so many stones before it in its heap.
func stoneButton(turn backend.Turn, heap int, stone int64, name string, isHinted bool) markup.HTML {
	id := fmt.Sprint("stone-", heap, "-", stone)
	if stone >= turn.Sizes[heap] {
		class := ""
		if turn.Previous != nil && stone < turn.Previous[heap] {
			class = "left"
		}
		return backend.BoardButton(id, class, "Taken", nil)
	}
	class := "stone"
	if turn.Pick != nil && turn.Pick.Index == heap && stone >= turn.Pick.Size {
		class += " picked"
	}
	if isHinted {
		class += " hinted"
	}
	var action markup.Attrs
	if turn.CanMove {
		action = markup.Click("pick", backend.Pick{Index: heap, Size: stone})
	}
	return backend.BoardButton(id, class, name, action)
}

// takes returns a button for each move that takes the picked stones, or says why there is none.
func (g Game) takes(turn backend.Turn) markup.HTML {
	if !turn.CanMove {
		return ""
	}
	if turn.Pick == nil {
		return pickAdvice
	}
	picked := turn.Pick.Index
	taken := fmt.Sprint(turn.Sizes[picked]-turn.Pick.Size, " from the ", ordinals[picked], " ", g.Heap)
	choices, err := g.Choices(turn.Sizes, *turn.Pick)
	if len(choices) == 0 {
		return markup.P(markup.Class("problem"), markup.Attr("role", "alert"), "You cannot take ", taken, ": ", err, ".")
	}
	others := slices.Delete(slices.Clone(ordinals[:len(turn.Sizes)]), picked, picked+1)
	parts := []markup.HTML{markup.P("Take ", taken, ", and from the ", spell.List(others...), ":")}
	for _, left := range choices[:min(len(choices), mostChoices)] {
		name := "leave " + left.String()
		if g.Describe != nil {
			name = g.Describe(turn.Sizes, left)
		}
		parts = append(parts, markup.Button("play", left.Arg(), markup.Class("primary"), markup.Attr("title", name), alsoTaken(turn.Sizes, left, picked)))
	}
	if err != nil || len(choices) > mostChoices {
		parts = append(parts, markup.Note("These are not all. Under “Move to”, type the position that any other move leaves."))
	}
	return markup.Join(parts)
}

// alsoTaken says what a move takes from the heaps that were not picked, as in "2 and none".
func alsoTaken(before, after backend.Sizes, picked int) string {
	var amounts []string
	for heap, size := range before {
		switch {
		case heap == picked:
		case size == after[heap]:
			amounts = append(amounts, "none")
		default:
			amounts = append(amounts, fmt.Sprint(size-after[heap]))
		}
	}
	return spell.List(amounts...)
}
