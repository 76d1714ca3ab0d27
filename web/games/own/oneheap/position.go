package oneheap

import (
	"fmt"
	"math/bits"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// DescribePosition implements [backend.Game].
func (b *BackEnd) DescribePosition(_ state.State, p game.Position, losing bool) markup.HTML {
	text := b.solver.DescribeMoves(p, losing)
	if p.HeapCount() == b.rules.SumHeapCount && !b.solver.Rules().Counts(p) {
		text += " The sum leaves it out, because of count."
	}
	if text == "" {
		return b.explainXor(p)
	}
	return b.explainXor(p) + markup.Note(text)
}

// explainXor returns the table of each heap's value and their xor, or nothing for a single heap.
func (b *BackEnd) explainXor(p game.Position) markup.HTML {
	if p.HeapCount() == 1 {
		return ""
	}
	sequence := b.engine.Sequence()
	var values []uint32
	var xor, usedBits uint32
	for _, size := range p.Sizes() {
		var value uint32 // An empty heap is no heap, whatever only says.
		if size > 0 {
			value = sequence.At(size)
		}
		values, xor, usedBits = append(values, value), xor^value, usedBits|value
	}
	newRow := func(heading any, value uint32) markup.HTML {
		return markup.Row(nil, heading, spell.Grouped(int64(value)), markup.El("code", fmt.Sprintf("%0*b", bits.Len32(usedBits), value)))
	}
	table := markup.Table{Caption: "The Grundy value of each heap, and their xor", Headings: []string{"heap", "value", "in binary"}, Total: newRow("xor", xor)}
	for i, size := range p.Sizes() {
		table.Rows = append(table.Rows, newRow(spell.Grouped(size), values[i]))
	}
	return markup.El("div", markup.ID("xor"), markup.Attr("data-value", fmt.Sprint(xor)), table.HTML(),
		markup.Note("Several heaps lose exactly if their values xor to 0. This is the Sprague–Grundy theorem."))
}
