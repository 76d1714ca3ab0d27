package twopile

import (
	"fmt"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/render"
	picture "coldmap/render/games/twopile"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/table"
	"coldmap/web/backend"
	"coldmap/web/markup"
)

// A step lists every rejected candidate up to mostListed. Past that it lists the
// first few and the last few, and folds the rest.
const (
	mostListed  = 24
	listedFirst = 3
	listedLast  = 6
)

// Step implements [backend.Construction].
func (b *BackEnd) Step(n int64) (backend.Step, bool) {
	if n > b.table.Len() {
		return backend.Step{Text: markup.Note("This step is not built yet.")}, false
	}
	return b.lastStep.Get(n, func() backend.Step {
		explained, _ := b.table.Explain(n)
		step := backend.Step{Text: b.tell(n, explained), Found: render.Cell{X: explained.Pair.A, Y: explained.Pair.B}}
		for _, r := range explained.Rejected {
			step.Rejected = append(step.Rejected, render.Cell{X: explained.Pair.A, Y: r.Y})
		}
		return step
	}), true
}

// ForbiddenRays implements [backend.Construction].
func (b *BackEnd) ForbiddenRays(found render.Cell, style render.Style) []render.Ray {
	return picture.Pairs{Style: style, Table: b.table}.Forbidden(found)
}

// tell puts a step into words.
func (b *BackEnd) tell(n int64, step table.Step) markup.HTML {
	x, y := step.Pair.A, step.Pair.B
	free := markup.El("li", markup.Bold("y = ", y), ": no move reaches an earlier losing position.")
	pair := markup.LinkButton("visit", step.Pair.Position().Join(","), step.Pair.Position())
	return markup.Join(
		markup.P(markup.Bold("Step ", n, " chooses a partner for ", x), ", the least pile that no pair has yet. ",
			"It takes the least y for which (", x, ", y) has no move to an earlier losing position."),
		markup.Note(b.whereYStarts(x)),
		markup.El("ul", markup.Class("rejected"), b.rejections(x, step.Rejected), free),
		markup.P("So pair ", n, " is ", pair, ". The map marks the cells that have a move to it, and none of those can be a later pair."),
	)
}

// whereYStarts says why the search for a partner of x does not start from 0.
func (b *BackEnd) whereYStarts(x int64) string {
	words := fmt.Sprint("Every y below ", x, " has its partner already, and no size has two.")
	if b.rules.Takes(1, 1) {
		words += fmt.Sprint(" From y = ", x, ", one move empties both piles.")
	}
	return words
}

func (b *BackEnd) rejections(x int64, rejected []table.Rejection) markup.HTML {
	list := func(some []table.Rejection) markup.HTML {
		var items []markup.HTML
		for _, r := range some {
			items = append(items, markup.El("li", markup.Bold("y = ", r.Y), ": ", clash(x, r, b.earlierName(r.Hit))))
		}
		return markup.Join(items)
	}
	if len(rejected) <= mostListed {
		return list(rejected)
	}
	foldEnd := len(rejected) - listedLast
	folded := rejected[listedFirst:foldEnd]
	var text strings.Builder // Thousands of elements would be slow.
	for _, r := range folded {
		fmt.Fprintf(&text, "y = %d: %s\n", r.Y, clash(x, r, backend.Sizes{r.X, r.Hit.Y}.String()))
	}
	summary := markup.El("summary", "y = ", folded[0].Y, " to ", folded[len(folded)-1].Y, " are all ruled out: ", b.tally(folded), ".")
	fold := markup.El("details", summary, markup.El("div", markup.Attrs{"class", "scroll folded", "tabindex", "0"}, text.String()))
	return list(rejected[:listedFirst]) + markup.El("li", fold) + list(rejected[foldEnd:])
}

// clash names the move that rules a candidate out, and the losing position that it reaches.
func clash(x int64, r table.Rejection, reached string) string {
	return twopile.Move(x, r.Y, r.X, r.Hit.Y).Words + ", to reach " + reached + "."
}

// earlierName names a losing position by its pair's number.
func (b *BackEnd) earlierName(hit table.Hit) string {
	cell := markup.NoWrap(backend.Sizes{hit.X, hit.Y}.String())
	n := b.PositionNumber(game.Pair(hit.X, hit.Y))
	switch {
	case n == 0:
		return "the end, " + cell
	case hit.X > hit.Y:
		return fmt.Sprint("the mirror image of pair ", n, ", ", cell)
	}
	return fmt.Sprint("pair ", n, ", ", cell)
}

// tally counts the rejections by kind of move, as in "12 by taking from one pile and 30 by taking 1 : 1".
func (b *BackEnd) tally(rejected []table.Rejection) string {
	counts := map[game.Vector]int{}
	for _, r := range rejected {
		counts[r.Direction]++
	}
	var parts []string
	if onePile := counts[game.Vector{P: 1}]; onePile > 0 {
		parts = append(parts, fmt.Sprint(onePile, " by taking from one pile"))
	}
	for _, v := range b.rules.BothPiles() {
		if counts[v] > 0 {
			parts = append(parts, fmt.Sprint(counts[v], " by taking ", ratioOf(v)))
		}
	}
	return spell.List(parts...)
}
