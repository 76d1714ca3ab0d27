package own

import (
	"strings"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/markup"
)

// Texts implements [backend.Game].
func (b *BackEnd) Texts() backend.Texts {
	heaps := strings.Join(b.rules.Traits().Names(), " + ")
	words := typedrules.CompleteTexts(b.rules, backend.Texts{
		Definition:  "S(N) adds up " + markup.NoWrap(heaps) + ", where no heap is above N.",
		MapAdvice:   "Every dot is a losing position. Move to one, and your opponent cannot win.",
		Extent:      "heaps up to " + spell.Grouped(b.set.MaxExtent()-1),
		Example:     "8, 13",
		ExampleList: "1 3\n2 6\n4 5",
		Label:       b.solver.Label,
	})
	if b.proof != nil {
		words.Extent = "heaps below 2^62"
	}
	if b.rules.HeapCount == 3 {
		words.MapAdvice = "Every dot is a losing position. To take from the fixed heap, turn to another slice."
		words.Example = "5, 3, 2"
		words.ExampleList = "0 1 2\n1 3 5\n2 4 6"
	}
	return words
}

// ReadBack implements [backend.Typed].
func (b *BackEnd) ReadBack() markup.HTML {
	return b.readBack.Get(true, func() markup.HTML { return typedrules.ReadBack(b.rules, int(b.byHeapCount(4, 2))) })
}
