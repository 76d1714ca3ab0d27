package oneheap

import (
	"cmp"
	"errors"
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/render"
	picture "coldmap/render/games/own/oneheap"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/state"
)

const (
	valuesView state.View = "values"
	rowsView   state.View = "rows"
	// defaultWidth is the length of a row if there is no period.
	defaultWidth = 20
)

// Views implements [backend.Game].
func (b *BackEnd) Views() []backend.View { return b.views }

func (b *BackEnd) newViews() []backend.View {
	return []backend.View{
		{
			Name:   valuesView,
			Label:  "Values",
			Title:  typedrules.PrefixTitle(b.rules, "the Grundy value of each heap"),
			Detail: "A heap loses by itself where its value is 0.",
			Picture: func(s state.State, appearance backend.Appearance) render.Picture {
				return picture.Values{Style: appearance.Style, Data: b.getData(s)}
			},
			Tooltip: b.describeValue,
		},
		{
			Name:          rowsView,
			Label:         "Rows",
			Title:         typedrules.PrefixTitle(b.rules, "the heaps in rows, coloured by Grundy value"),
			Detail:        "A period shows as stripes.",
			CaptionSuffix: b.describeWidth,
			Controls:      []backend.Control{backend.WidthControl, backend.ValueControl},
			Picture: func(s state.State, appearance backend.Appearance) render.Picture {
				return picture.Rows{Style: appearance.Style, Data: b.getData(s), Width: b.getWidth(s), Lit: s.Value}
			},
			Tooltip: b.describeValue,
		},
	}
}

// getData rings the sizes that a move can leave in a match, and otherwise the heaps of the inspected position.
func (b *BackEnd) getData(s state.State) picture.Data {
	data := picture.Data{Subject: b.rules.Text, Sequence: b.engine.Sequence(), Cache: b.cache}
	if result := b.getResult(); result != nil {
		data.Period, data.Preperiod = result.Period, result.Preperiod
	}
	switch {
	case s.Playing() && s.Match.MapShown:
		data.Ringed = b.listTargets(s.Latest().Sizes())
	case !s.Playing() && s.At != nil && s.At.HeapCount() > 1:
		data.Ringed = s.At.Sizes()
	}
	return data
}

func (b *BackEnd) getWidth(s state.State) int64 {
	var period int64
	if result := b.getResult(); result != nil {
		period = result.Period
	}
	return cmp.Or(s.Width, period, defaultWidth)
}

func (b *BackEnd) describeWidth(s state.State) string {
	sentence := "A row has " + spell.Plural(b.getWidth(s), "heap")
	switch result := b.getResult(); {
	case result == nil || result.Period != b.getWidth(s):
		return sentence + "."
	case result.Status != solver.PatternProved:
		return sentence + ", the conjectured period."
	}
	return sentence + ", the period."
}

func (b *BackEnd) describeValue(_ state.State, p game.Position, _ bool) string {
	value, err := b.GrundyValue(p)
	if err != nil {
		return ""
	}
	text := "Grundy value " + spell.Grouped(value)
	if !b.solver.Rules().Counts(p) {
		text += ", not counted in the sum"
	}
	return text
}

// Cell implements [backend.Game]. Several heaps have no cell, except that the position on show is marked at its largest.
func (b *BackEnd) Cell(s state.State, sizes backend.Sizes) (render.Cell, bool) {
	shown := s.At
	if s.Playing() {
		shown = new(s.Latest())
	}
	size := slices.Max(sizes)
	if len(sizes) > 1 && (shown == nil || *shown != game.Of(sizes...)) || size > b.engine.GrundyLimit() {
		return render.Cell{}, false
	}
	if s.View == rowsView {
		return picture.Rows{Width: b.getWidth(s)}.GetCell(size), true
	}
	value, _ := b.GrundyValue(game.Of(size))
	return render.Cell{X: size, Y: value}, true
}

// Pick implements [backend.Game].
func (b *BackEnd) Pick(s state.State, c render.Cell) (backend.Selection, error) {
	size, isHeap := c.X, true
	if s.View == rowsView {
		size, isHeap = picture.Rows{Width: b.getWidth(s)}.GetSize(c)
	}
	p := game.Of(size)
	if !isHeap {
		return backend.Selection{Position: p}, errors.New("that cell is past the end of its row")
	}
	return backend.Selection{Position: p}, b.solver.CheckRange(p)
}

// Rays implements [backend.Game]. The pictures ring the targets of a match themselves.
func (*BackEnd) Rays(state.State, backend.Sizes) []render.Ray { return nil }

// DuplicateCells implements [backend.Projector].
func (*BackEnd) DuplicateCells(state.State, backend.Sizes) []render.Cell { return nil }
