package own

import (
	"coldmap/game/spell"
	picture "coldmap/render/games/own"
	"coldmap/solver/own"
	"coldmap/solver/own/sweep"
	"coldmap/web/backend"
	"coldmap/web/games/own/oneheap"
	"coldmap/web/games/own/patternsearch"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/job"
)

// TableJob sends the segments that extend the table of losing positions from a request's From to its Bound.
const TableJob job.Kind = "table"

// Jobs implements [backend.Builder].
func (*BackEnd) Jobs() job.Works {
	jobs := patternsearch.Jobs(encodeSubtotals)
	jobs[TableJob] = backend.NewSegmentWork((*own.Game).Rulebook, sweep.Segments)
	jobs[backend.ValuesJob] = backend.NewSegmentWork((*own.Game).Rulebook, sweep.GrundySegments)
	jobs[oneheap.TableJob] = oneheap.SendTable
	return jobs
}

// Stores implements [backend.Builder].
func (b *BackEnd) Stores() []backend.Store {
	values := backend.GrundyStore{GrundyTable: b.grundyValues, Game: b.solver, MaxHeap: b.maxGrundyHeap(), BytesPerCell: 2, HeapNoun: "heaps"}
	return []backend.Store{tableStore{b}, values}
}

// A tableStore is the [backend.Store] of the table of losing positions.
type tableStore struct{ *BackEnd }

var _ backend.Store = tableStore{}

func (t tableStore) Extent() int64               { return t.table.Extent() }
func (t tableStore) Bytes() int64                { return t.EstimateBytes(t.Extent()) }
func (t tableStore) Append(segment []byte) error { return t.solver.Table().Append(segment) }

// EstimateBytes counts a bit for each cell, which only the densest games need. Even that is within the page's limit.
func (t tableStore) EstimateBytes(extent int64) int64 {
	return backend.CountCells(t.solver, extent) / 8
}
func (tableStore) AutoLimit(target int64) int64 { return target }

// TargetExtent adds only a small margin, since the work can grow as the fourth power of the extent.
func (t tableStore) TargetExtent(required int64) int64 {
	return min(required+required/t.byHeapCount(4, 16), t.table.MaxExtent())
}

func (t tableStore) NewRequest(extent int64) job.Request {
	return backend.NewExtendRequest(TableJob, t.solver, t.Extent(), extent)
}

func (tableStore) DescribeExtent(extent int64) string {
	return "the losing positions with heaps up to " + spell.Grouped(extent-1)
}

// RequiredExtent leaves out all that a proved pattern answers.
func (t tableStore) RequiredExtent(r backend.DataRequest) backend.RequiredExtent {
	var extent int64
	switch {
	case r.View.Space != nil:
		extent = t.getCloud(r.State).RequiredTableExtent()
	case r.View.Chart:
		extent = t.chartSide(r.State)
	case t.proof == nil:
		extent = backend.RequiredViewExtent(r) // The Grundy view needs it too, for the verdicts in its tooltip.
	case t.proof.Counted == nil && t.showsMap(r): // Nonlinear count statements are evaluated on the table.
		return backend.RequiredExtent{Background: picture.RequiredExtent(t.planeOf(r.State), r.View, t.table.MaxExtent())}
	}
	if t.proof == nil {
		extent = max(extent, t.spec.RandomSize+1)
		for _, p := range append(typedrules.ListQueriedPositions(r), r.State.Match.Line[:min(len(r.State.Match.Line), 1)]...) {
			extent = max(extent, p.Largest()+1)
		}
	}
	return backend.RequiredExtent{Foreground: min(extent, t.table.MaxExtent())}
}
