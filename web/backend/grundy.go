package backend

import (
	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/job"
	"coldmap/web/state"
)

// GrundyView is the name of the heat map of Grundy values.
const GrundyView state.View = "grundy"

// NewGrundyView returns the heat map of a game's Grundy values.
func NewGrundyView(picture func(state.State, Appearance) render.Picture) View {
	return View{
		Name:     GrundyView,
		Label:    "Grundy",
		Title:    "Every cell has a Grundy value",
		Detail:   "It is the least number that no move reaches, and 0 means losing.",
		Controls: []Control{ValueControl},
		Picture:  picture,
		Tooltip: func(s state.State, p game.Position, _ bool) string {
			value, err := GrundyValue(s, p)
			if err != nil {
				return ""
			}
			return "Grundy value " + spell.Grouped(value)
		},
	}
}

// ValuesJob is the job that fills a [GrundyStore].
const ValuesJob job.Kind = "values"

// A GrundyTable has the Grundy value of every position whose heaps are all below its side.
type GrundyTable interface {
	Side() int64
	Append(segment []byte) error
}

// A GrundyStore is the [Store] of a table of Grundy values. Its extent is the table's side.
type GrundyStore struct {
	GrundyTable
	Game         solver.Game
	MaxHeap      int64  // the maximum heap that the table can hold
	BytesPerCell int64  // of the square or the cube
	HeapNoun     string // "heaps" or "piles"
}

var _ Store = GrundyStore{}

// Extent implements [Store].
func (g GrundyStore) Extent() int64 { return g.Side() }

// Bytes implements [Store].
func (g GrundyStore) Bytes() int64 { return g.EstimateBytes(g.Side()) }

// EstimateBytes implements [Store].
func (g GrundyStore) EstimateBytes(side int64) int64 {
	return g.BytesPerCell * CountCells(g.Game, side)
}

// CountCells returns the number of cells of g with every heap below side.
func CountCells(g solver.Game, side int64) int64 {
	cells := int64(1)
	for range solver.Heaps(g) {
		cells *= side
	}
	return cells
}

// AutoLimit implements [Store].
func (GrundyStore) AutoLimit(target int64) int64 { return target }

// NewRequest implements [Store].
func (g GrundyStore) NewRequest(side int64) job.Request {
	return NewExtendRequest(ValuesJob, g.Game, g.Side(), side)
}

// DescribeExtent implements [Store].
func (g GrundyStore) DescribeExtent(side int64) string {
	return "the Grundy values of " + g.HeapNoun + " up to " + spell.Grouped(side-1)
}

// RequiredExtent implements [Store].
func (g GrundyStore) RequiredExtent(r DataRequest) RequiredExtent {
	var required RequiredExtent
	if r.State.View == GrundyView {
		required.Foreground = RequiredViewExtent(r)
	}
	if at := r.State.At; at != nil && at.Largest() <= g.MaxHeap {
		required.Background = at.Largest() + 1
	}
	return required
}

// TargetExtent implements [Store]. It is the whole table, halved up to four times.
func (g GrundyStore) TargetExtent(required int64) int64 {
	halvings := 4
	for halvings > 0 && g.MaxHeap>>halvings+1 < required {
		halvings--
	}
	return g.MaxHeap>>halvings + 1
}
