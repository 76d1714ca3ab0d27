package threeheap

import (
	"fmt"
	"math/bits"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver/threeheap"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// DescribePosition implements [backend.Game]. It writes each heap plus one in binary, where the rule for losing can be seen.
func (BackEnd) DescribePosition(_ state.State, p game.Position, losing bool) markup.HTML {
	width := bits.Len64(uint64(p.C + 1))
	xor := (p.A + 1) ^ (p.B + 1) ^ (p.C + 1)
	var rows []markup.HTML
	for i, heap := range p.Sizes() {
		name := "abc"[i : i+1]
		if width <= mostSpacedBits {
			name = fmt.Sprint(heap)
		}
		rows = append(rows, markup.Row(nil, name+" + 1", binary(heap+1, width, losing && i > 0)))
	}
	table := markup.Table{
		Caption:  "Each heap plus one, in binary",
		Headings: []string{"heap", "bits"},
		Rows:     rows,
		Total:    markup.Row(nil, "xor", binary(xor, width, false)),
	}
	reason := markup.Join("Add 1 to each heap. A column with an odd number of 1s does not cancel, and a move can mend them all.")
	if losing {
		reason = blockReason(p)
	}
	return markup.Div("binary", table.HTML(), markup.Note(reason))
}

// mostSpacedBits is the most bits that are set apart, and named by their heap's size.
const mostSpacedBits = 12

// binary writes a number in so many bits, and perhaps marks the top one.
func binary(n int64, width int, markTop bool) markup.HTML {
	digits := fmt.Sprintf("%0*b", width, n)
	var class markup.Attrs
	if width <= mostSpacedBits {
		class = markup.Class("spaced")
	}
	if markTop {
		return markup.El("code", class, markup.El("mark", digits[:1]), digits[1:])
	}
	return markup.El("code", class, digits)
}

// blockReason says why a losing position loses, and which block it is in.
func blockReason(p game.Position) markup.HTML {
	k, n, t := threeheap.Locate(p)
	reason := markup.Join(
		"Every column cancels, and any move spoils that. So b\u00a0+\u00a01 and c\u00a0+\u00a01 must share their top bit. Here it is 2",
		markup.El("sup", k), ", which makes this block ", k, ": row ", spell.Grouped(n), ", place ", spell.Grouped(t), ".",
	)
	if p.A == 0 {
		reason += markup.Join(" It has a = 0, so F leaves it out and its dot is hollow.")
	}
	return reason
}
