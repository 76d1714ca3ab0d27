// A position is drawn as coins on a strip of numbered squares. Each coin stands
// on the size of one heap, and a move slides a coin left to an empty square.

package threeheap

import (
	"slices"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/markup"
)

// mostSquares is the most squares that a strip is drawn with.
const mostSquares = 40

// squares returns how many squares a strip needs for some heaps.
func squares(heaps backend.Sizes) int64 {
	const least = 8
	return max(slices.Max(heaps)+2, least)
}

// DrawPosition implements [backend.Game].
func (BackEnd) DrawPosition(heaps, left backend.Sizes) markup.HTML {
	const top, height = 10.0, 16.0
	places, side := coinPlaces(heaps, left)
	var parts []markup.HTML
	if n := squares(heaps); n <= mostSquares {
		for i := range n {
			parts = append(parts, markup.Box("square", float64(i)*side, top, side, height))
		}
	} else {
		parts = append(parts, markup.Box("square", 0, top, markup.SketchWidth, height))
	}
	radius := min(side, height)/2 - 1
	for _, heap := range heaps {
		parts = append(parts, markup.Disc("", places[heap], top+height/2, radius))
	}
	if left != nil {
		from, to := moved(heaps, left)
		parts = append(parts, markup.Disc("taken", places[to], top+height/2, radius), markup.Arc(places[from], places[to], top))
	}
	for _, size := range sizesOf(heaps, left) {
		parts = append(parts, markup.Word(places[size], top+height+12, shortly(size)))
	}
	return markup.Sketch("Coins on squares "+heaps.String(), top+height+14, parts)
}

// coinPlaces returns where the middle of each size is drawn, and the side of a
// square. On a strip too long to draw, the sizes are only spread out in order.
func coinPlaces(heaps, left backend.Sizes) (places map[int64]float64, side float64) {
	sizes := sizesOf(heaps, left)
	n := squares(heaps)
	side = min(markup.SketchWidth/float64(n), 22)
	places = map[int64]float64{}
	for i, size := range sizes {
		places[size] = (float64(size) + 0.5) * side
		if n > mostSquares {
			places[size] = (float64(i) + 0.5) * markup.SketchWidth / float64(len(sizes))
		}
	}
	if n > mostSquares {
		side = 22
	}
	return places, side
}

// sizesOf returns the sizes that stand before or after a move, in rising order.
func sizesOf(heaps, left backend.Sizes) []int64 {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(heaps, left))))
}

// moved returns the size of the heap that a move changes, before and after it.
func moved(before, after backend.Sizes) (from, to int64) {
	onlyIn := func(these, those backend.Sizes) int64 {
		return these[slices.IndexFunc(these, func(size int64) bool { return !slices.Contains(those, size) })]
	}
	return onlyIn(before, after), onlyIn(after, before)
}

// shortly writes a size exactly if that fits under its coin, and otherwise by its last digits.
func shortly(size int64) string {
	const mostLetters = 11
	text := spell.Grouped(size)
	if len(text) > mostLetters {
		return "…" + text[len(text)-7:]
	}
	return text
}
