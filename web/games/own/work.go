// This file implements [backend.Cache]: the work that runs on the page's thread between frames.

package own

import (
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
)

func (b *BackEnd) showsMap(r backend.DataRequest) bool {
	return r.View.Span != 0 && r.State.View == b.mapViewName()
}

// findPendingWork returns the most urgent step that r needs and that can run now, or nil.
func (b *BackEnd) findPendingWork(r backend.DataRequest) func(rulebook.Meter) error {
	if step := b.solver.FindPendingWork(r); step != nil {
		return step
	}
	if side, isPending := b.targetChartSide(r); isPending {
		return func(meter rulebook.Meter) error { return b.stepChartSide(side, meter) }
	}
	switch {
	case r.View.Space != nil && b.getCloud(r.State).HasPendingWork():
		return b.getCloud(r.State).DoWork
	case b.showsMap(r) && b.getPlaneCache(r.State).HasPendingWork(r.View):
		return func(meter rulebook.Meter) error { return b.getPlaneCache(r.State).DoWork(r.View, meter) }
	}
	return nil
}

// HasPendingWork implements [backend.Cache].
func (b *BackEnd) HasPendingWork(r backend.DataRequest) bool { return b.findPendingWork(r) != nil }

// DoWork implements [backend.Cache].
func (b *BackEnd) DoWork(r backend.DataRequest, progress solver.Progress) error {
	step := b.findPendingWork(r)
	if step == nil {
		return nil
	}
	defer func() { b.version++ }()
	return step(typedrules.NewReportingMeter(progress))
}

// Version implements [backend.Cache].
func (b *BackEnd) Version() int64 { return b.version }
