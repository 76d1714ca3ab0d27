package oneheap

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/sorting"
	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/solver/own/oneheap"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/markup"
	"coldmap/web/state"
	"coldmap/web/stones"
)

// maxOptionCount is the maximum number of options of a heap that the board and the map offer.
const maxOptionCount = 1000

// An optionList holds the distinct options of a heap. err says why there may be more.
type optionList struct {
	options []oneheap.Option
	err     error
}

func (b *BackEnd) listOptions(size int64) optionList {
	list, isCached := b.options[size]
	if isCached {
		return list
	}
	isListed := map[oneheap.Option]bool{}
	list.err = b.engine.EachOption(size, rulebook.Budget(typedrules.QueryWorkBudget/4), func(option oneheap.Option) bool {
		if !isListed[option] {
			isListed[option] = true
			list.options = append(list.options, option)
		}
		return len(list.options) < maxOptionCount
	})
	if len(list.options) == maxOptionCount {
		list.err = errors.New("it has too many moves to list")
	}
	const maxCachedCount = 2000
	if len(b.options) >= maxCachedCount {
		clear(b.options)
	}
	b.options[size] = list
	return list
}

// listTargets returns the sizes that a click on the map can leave: what a move takes a heap to, or either part of a split.
func (b *BackEnd) listTargets(sizes []int64) (targets []int64) {
	for _, size := range sizes {
		for _, option := range b.listOptions(size).options {
			targets = append(targets, option.Sizes()...)
		}
		if len(targets) > maxOptionCount {
			break
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}

// MoveTo implements [backend.Projector]. A click names a size that the move leaves.
func (b *BackEnd) MoveTo(s state.State, from backend.Sizes, c render.Cell) (backend.Sizes, error) {
	picked, err := b.Pick(s, c)
	if err != nil || len(from) == 1 && !oneheap.HasSplit(b.rules) {
		return picked.Sizes(), err
	}
	var moves []backend.Sizes
	for index, size := range from {
		list := b.listOptions(size)
		if list.err != nil {
			return nil, fmt.Errorf("type the move from %s, since %w", spell.Grouped(size), list.err)
		}
		for _, option := range list.options {
			if slices.Contains(option.Sizes(), picked.A) && !slices.Contains(from[:index], size) {
				left, err := option.Apply(from, index)
				if err != nil {
					return nil, err
				}
				moves = append(moves, left)
			}
		}
	}
	switch len(moves) {
	case 0:
		return nil, fmt.Errorf("no move leaves a heap of %s", spell.Grouped(picked.A))
	case 1:
		return moves[0], nil
	}
	return nil, fmt.Errorf("several moves leave a heap of %s, such as to %v and to %v: type one, or hide the map", spell.Grouped(picked.A), moves[0], moves[1])
}

// findCut returns the move from before to after, as a cut of the row that it changes.
// It keeps the row and the order of the parts if after has the other heaps where before does.
func findCut(before, after backend.Sizes) (cut stones.Cut, found bool) {
	size, option, err := oneheap.DiffHeaps(before, after)
	if err != nil {
		return stones.Cut{}, false
	}
	parts := append(option.Sizes(), 0)
	for index := range before {
		for _, order := range [][]int64{option.Sizes(), {option.Larger, option.Smaller}} {
			if before[index] == size && slices.Equal(slices.Concat(before[:index], order, before[index+1:]), after) {
				return stones.Cut{Index: index, Left: order[0], Right: append(order, 0)[1]}, true
			}
		}
	}
	return stones.Cut{Index: slices.Index(before, size), Left: parts[0], Right: parts[1]}, true
}

// applyCut returns the sizes after a cut, with its parts in order.
func applyCut(before backend.Sizes, cut stones.Cut) (backend.Sizes, error) {
	if cut.Left > cut.Right && cut.Right > 0 && len(before) < game.MaxHeapCount {
		return slices.Concat(before[:cut.Index], []int64{cut.Left, cut.Right}, before[cut.Index+1:]), nil
	}
	return oneheap.Option{Smaller: min(cut.Left, cut.Right), Larger: max(cut.Left, cut.Right)}.Apply(before, cut.Index)
}

// Arrange implements [state.Arranger]. However a move is typed, the other heaps keep their order.
func (*BackEnd) Arrange(before, after []int64) []int64 {
	if cut, found := findCut(before, after); found {
		if arranged, err := applyCut(before, cut); err == nil {
			return arranged
		}
	}
	return after
}

// DescribeMove implements [backend.Game].
func (*BackEnd) DescribeMove(before, after backend.Sizes) string {
	size, option, _ := oneheap.DiffHeaps(before, after) // A match holds only legal moves.
	return option.Describe(size)
}

// DrawPosition implements [backend.Game].
func (*BackEnd) DrawPosition(sizes, left backend.Sizes) markup.HTML {
	var cuts []stones.Cut
	if cut, found := findCut(sizes, left); found && left != nil {
		cuts = append(cuts, cut)
	}
	return stones.DrawCuts("Heaps", sizes, cuts)
}

// Board implements [backend.Game].
func (b *BackEnd) Board(turn backend.Turn) (backend.Board, bool) {
	board := stones.CutGame{HasSplit: oneheap.HasSplit(b.rules), ListChoices: b.listChoices}
	if cut, found := findCut(turn.Sizes, turn.Hint); found && turn.Hint != nil {
		board.Hint = &cut
	}
	return board.Draw(turn)
}

// listChoices returns the moves that leave the stones before a picked one as a heap.
func (b *BackEnd) listChoices(from backend.Sizes, pick backend.Pick) (choices []stones.Choice, err error) {
	list := b.listOptions(from[pick.Index])
	for _, option := range list.options {
		if option.Smaller != pick.Size && option.Larger != pick.Size {
			continue
		}
		cut := stones.Cut{Index: pick.Index, Left: pick.Size, Right: option.Smaller + option.Larger - pick.Size}
		if cut.Left == 0 && cut.Right > 0 && !oneheap.HasSplit(b.rules) { // Stones are taken from the end.
			continue
		}
		left, err := applyCut(from, cut)
		if err != nil {
			list.err = err
			continue
		}
		choices = append(choices, stones.Choice{Cut: cut, Sizes: left})
	}
	sorting.Stable(choices, func(c, d stones.Choice) int { return int(d.Right - c.Right) })
	if choices != nil || list.err != nil {
		return choices, list.err
	}
	if oneheap.HasSplit(b.rules) {
		return nil, fmt.Errorf("no move from %d leaves a heap of %d", from[pick.Index], pick.Size)
	}
	return nil, b.solver.Rules().(game.MoveChecker).CheckMove(game.Of(from[pick.Index]), game.Of(pick.Size))
}

// StartPositions implements [backend.Typed]. A match has as many heaps as the sum, up to three.
func (b *BackEnd) StartPositions() iter.Seq2[game.Position, bool] {
	return func(yield func(game.Position, bool) bool) {
		sequence, heapCount := b.engine.Sequence(), oneheap.GetCheckedHeapCount(b.rules)
		maxSize := b.spec.RandomSize
		if heapCount == 1 {
			maxSize *= 2
		}
		// A heap that has no move, or is nearly empty, makes a dull match. Small ones serve only if there is no other.
		var heaps []int64
		for size := min(maxSize, sequence.Extent()-1); size > 0 && (size > maxSize/3 || heaps == nil); size-- {
			if sequence.At(size) != oneheap.NoValue && b.listOptions(size).options != nil {
				heaps = append(heaps, size)
			}
		}
		var extend func(sizes []int64, value uint32, first int) bool
		extend = func(sizes []int64, value uint32, first int) bool {
			if len(sizes) == heapCount {
				return yield(game.Of(sizes...), value == 0)
			}
			for i := first; i < len(heaps); i++ {
				if !extend(append(sizes, heaps[i]), value^sequence.At(heaps[i]), i) {
					return false
				}
			}
			return true
		}
		extend(nil, 0, 0)
	}
}
