package oneheap

import (
	"coldmap/game/spell"
	"coldmap/solver/own"
	"coldmap/solver/own/oneheap"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/job"
)

// TableJob sends the segments that extend the table of Grundy values from a request's From to its Bound.
const TableJob job.Kind = "sequence"

// SendTable is the work of [TableJob].
func SendTable(j job.Job) (string, error) {
	return "", j.Game.(*own.Game).OneHeap().EmitSegments(j.Request.From, j.Request.Bound.Int64(), j.Progress, j.Segment)
}

// Jobs implements [backend.Builder]. A worker takes the jobs of all typed rules from the back end that the game opens with.
func (*BackEnd) Jobs() job.Works { return job.Works{TableJob: SendTable} }

// Stores implements [backend.Builder].
func (b *BackEnd) Stores() []backend.Store { return []backend.Store{tableStore{b}} }

// A tableStore is the [backend.Store] of the table of Grundy values. With a proved period it is complete.
type tableStore struct{ *BackEnd }

var _ backend.Store = tableStore{}

const maxExtent = oneheap.Limit + 1

func (t tableStore) Extent() int64                  { return min(t.engine.Sequence().Extent(), maxExtent) }
func (t tableStore) Bytes() int64                   { return t.EstimateBytes(int64(len(t.engine.Sequence().Values))) }
func (tableStore) EstimateBytes(extent int64) int64 { return 4 * extent }
func (tableStore) AutoLimit(target int64) int64     { return target }
func (t tableStore) Append(segment []byte) error    { return t.engine.AppendSegment(segment) }

// TargetExtent leaves a margin, since each job starts from the empty heap.
func (tableStore) TargetExtent(required int64) int64 { return min(required+required/2, maxExtent) }

func (t tableStore) NewRequest(extent int64) job.Request {
	return backend.NewExtendRequest(TableJob, t.solver, t.Extent(), extent)
}

func (tableStore) DescribeExtent(extent int64) string {
	return "the Grundy values of heaps up to " + spell.Grouped(extent-1)
}

func (t tableStore) RequiredExtent(r backend.DataRequest) backend.RequiredExtent {
	required := backend.RequiredExtent{Foreground: max(backend.RequiredViewExtent(r), t.spec.RandomSize+1), Background: termCount}
	line := r.State.Match.Line
	for _, p := range append(typedrules.ListQueriedPositions(r), line[:min(len(line), 1)]...) {
		switch extent := p.Largest() + 1; {
		case extent > maxExtent: // Only a pattern can answer.
		case t.solver.Pattern().IsProved() && p.HeapCount() == 1: // The table adds only the Grundy value.
			required.Background = max(required.Background, extent)
		default:
			required.Foreground = max(required.Foreground, extent)
		}
	}
	required.Foreground = min(required.Foreground, maxExtent)
	return required
}
