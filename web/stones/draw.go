package stones

import (
	"fmt"
	"slices"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/markup"
)

// mostStones is the most stones that a drawing shows one by one.
const mostStones = 80

// A Cut is what a move does to one row: it leaves Left stones at the start and Right at the end, and takes those between.
type Cut struct {
	Index       int
	Left, Right int64
}

// Draw is [backend.Game.DrawPosition] for heaps that have this name. Each is a row, and what the move takes is shaded.
func Draw(name string, heaps, left backend.Sizes) markup.HTML {
	var cuts []Cut
	for index, size := range left {
		cuts = append(cuts, Cut{Index: index, Left: size})
	}
	return DrawCuts(name, heaps, cuts)
}

// DrawCuts is like [Draw], for a move that can split a heap. A gap then parts the two heaps.
func DrawCuts(name string, heaps backend.Sizes, cuts []Cut) markup.HTML {
	const height, pitch, gap = 13.0, 17.0, 10.0
	largest := max(slices.Max(heaps), 1)
	margin := 7*float64(len(spell.Grouped(largest))) + 6 // for each row's number
	width := min((markup.SketchWidth-margin-gap)/float64(largest), pitch)
	var shapes []markup.HTML
	var numbers []string
	for index, heap := range heaps {
		y, cut := float64(index)*pitch, Cut{Left: heap}
		if i := slices.IndexFunc(cuts, func(c Cut) bool { return c.Index == index }); i >= 0 {
			cut = cuts[i]
		}
		numbers = append(numbers, fmt.Sprint(heap))
		shapes = append(shapes, markup.Word(margin/2-3, y+height-2.5, spell.Grouped(heap)))
		drawRun := func(class string, x float64, count int64) {
			if largest > mostStones && count > 0 {
				shapes = append(shapes, markup.Box(class, x, y, max(float64(count)*width, 1), height))
				return
			}
			for stone := range count {
				shapes = append(shapes, markup.Box(class, x+float64(stone)*width, y, 0.78*width, height))
			}
		}
		drawRun("", margin, cut.Left)
		drawRun("taken", margin+float64(cut.Left)*width, heap-cut.Left-cut.Right)
		drawRun("", margin+gap+float64(heap-cut.Right)*width, cut.Right)
	}
	return markup.Sketch(name+" of "+spell.List(numbers...), float64(len(heaps)-1)*pitch+height, shapes)
}
