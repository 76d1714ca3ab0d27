package twopile

import (
	"slices"

	"coldmap/solver/twopile"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/stones"
)

// Arrange implements [state.Arranger].
func (b *BackEnd) Arrange(before, after []int64) []int64 {
	swapped := []int64{after[1], after[0]}
	isMove := func(left []int64) bool { return b.rules.Takes(before[0]-left[0], before[1]-left[1]) }
	if isMove(swapped) && !isMove(after) {
		return swapped
	}
	return after
}

// DescribeMove implements [backend.Game].
func (*BackEnd) DescribeMove(before, after backend.Sizes) string {
	return twopile.Move(before[0], before[1], after[0], after[1]).Words
}

// Board implements [backend.Game].
func (b *BackEnd) Board(turn backend.Turn) (backend.Board, bool) {
	return stones.Board(turn, stones.Game{Heap: "pile", Choices: b.choices, Describe: b.DescribeMove})
}

// choices returns the moves that take the picked stones. To take only those is always one.
func (b *BackEnd) choices(from backend.Sizes, pick backend.Pick) (choices []backend.Sizes, _ error) {
	other := 1 - pick.Index
	for also := range from[other] + 1 {
		if b.rules.Takes(from[pick.Index]-pick.Size, also) {
			left := slices.Clone(from)
			left[pick.Index] = pick.Size
			left[other] -= also
			choices = append(choices, left)
		}
	}
	return choices, nil
}

// DrawPosition implements [backend.Game].
func (*BackEnd) DrawPosition(piles, left backend.Sizes) markup.HTML {
	return stones.Draw("Piles", piles, left)
}
