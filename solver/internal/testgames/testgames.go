// Package testgames holds games that exist only in tests. They are unlike the
// built-in ones, and implement no optional interface, so they show whether
// shared code is true of every take-away game.
package testgames

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"coldmap/game"
	"coldmap/solver"
)

// limit is the greatest bound, and the largest heap, that a plain solver takes.
const limit = 100

// plain is the least that a [solver.Game] can be: brute force, run as far as it is asked.
type plain struct {
	name   string
	rules  game.Rules
	reach  int64
	losing map[game.Position]bool
}

// Plain returns a solver for any rules.
func Plain(name string, rules game.Rules) solver.Game {
	return &plain{name: name, rules: rules, reach: -1}
}

func (s *plain) Facts() solver.Facts {
	return solver.Facts{Name: s.name, Title: s.name, SumLetter: "S", BoundLetter: "N", Counted: "position", GrundyLimit: limit}
}

func (s *plain) Rules() game.Rules       { return s.rules }
func (*plain) Label(bound string) string { return "S(" + bound + ")" }
func (*plain) Limit() *big.Int           { return big.NewInt(limit) }

func (s *plain) Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	if err := solver.CheckBound("N", big.NewInt(bound), s.Limit()); err != nil {
		return err
	}
	s.solveTo(bound)
	for _, p := range slices.SortedFunc(maps.Keys(s.losing), s.rules.Compare) {
		if s.rules.LeastBound(p) <= bound && !visit(p) {
			break
		}
	}
	return progress.Report(1)
}

func (s *plain) CheckRange(p game.Position) error {
	if s.rules.LeastBound(p) > limit {
		return fmt.Errorf("%v is out of range: the limit is %d", p, limit)
	}
	_, err := s.rules.Position(p.Sizes()...)
	return err
}

func (s *plain) PrepareFor(p game.Position, _ solver.Progress) error {
	err := s.CheckRange(p)
	if err == nil {
		s.solveTo(s.rules.LeastBound(p))
	}
	return err
}

func (s *plain) WinningMoves(p game.Position) ([]game.Position, error) {
	if s.rules.LeastBound(p) > s.reach {
		return nil, solver.ErrNotPrepared
	}
	moves := slices.Compact(slices.SortedFunc(s.rules.Moves(p), s.rules.Compare))
	return slices.DeleteFunc(moves, func(q game.Position) bool { return !s.losing[q] }), nil
}

func (s *plain) solveTo(bound int64) {
	if bound <= s.reach {
		return
	}
	s.reach = bound
	s.losing = map[game.Position]bool{}
	for p, lost := range game.Outcomes(s.rules, bound) {
		if lost {
			s.losing[p] = true
		}
	}
}
