package twopile

import (
	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/grundy"
)

// GrundyUpTo implements [solver.FastGame].
func (s *Solver) GrundyUpTo(top game.Position, progress solver.Progress) (solver.GrundyValues, error) {
	if err := solver.CheckGrundyRange(s, top); err != nil {
		return nil, err
	}
	values := grundy.New(s.rules)
	if err := values.Extend(top.Largest()+1, progress); err != nil {
		return nil, err
	}
	return func(p game.Position) (int64, bool) { return values.Value(p.A, p.B) }, nil
}
