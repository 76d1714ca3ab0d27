package oneheap

import (
	"errors"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/oneheap"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
)

// A moveFinder finds moves with the engine, whose CheckMove it inherits.
type moveFinder struct{ *oneheap.Solver }

var _ typedrules.MoveFinder = moveFinder{}

func (f moveFinder) FindMoves(p game.Position, meter rulebook.Meter) typedrules.Answer {
	list, err := f.FindWinningMoves(p, typedrules.MaxWinningMoveCount, meter)
	a := typedrules.Answer{Destinations: list.Destinations, HasMore: list.HasMore, Err: err}
	if errors.Is(err, solver.ErrNotPrepared) || errors.Is(err, solver.ErrBound) {
		return a
	}
	sizes := p.Sizes()
	a.IsEnd = true
	for index := 0; index < len(sizes) && a.FirstMove == nil; index++ {
		err := f.EachOption(sizes[index], meter, func(option oneheap.Option) bool {
			a.IsEnd = false
			if left, err := option.Apply(sizes, index); err == nil {
				a.FirstMove = []game.Position{game.Of(left...)}
			}
			return a.FirstMove == nil
		})
		a.IsEnd = a.IsEnd && err == nil
	}
	return a
}

// HasPendingWork implements [backend.Cache].
func (b *BackEnd) HasPendingWork(r backend.DataRequest) bool {
	return b.solver.FindPendingWork(r) != nil
}

// DoWork implements [backend.Cache].
func (b *BackEnd) DoWork(r backend.DataRequest, progress solver.Progress) error {
	step := b.solver.FindPendingWork(r)
	if step == nil {
		return nil
	}
	defer func() { b.version++ }()
	return step(typedrules.NewReportingMeter(progress))
}

// Version implements [backend.Cache].
func (b *BackEnd) Version() int64 { return b.version }
