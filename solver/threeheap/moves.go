package threeheap

import (
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
)

// CheckRange implements [solver.Game]. Every position of the game is in range.
func (s Solver) CheckRange(p game.Position) error {
	_, err := s.Rules().Position(p.Sizes()...)
	return err
}

// PrepareFor implements [solver.Game]. There is nothing to prepare.
func (s Solver) PrepareFor(p game.Position, _ solver.Progress) error { return s.CheckRange(p) }

// WinningMoves implements [solver.Game].
func (s Solver) WinningMoves(p game.Position) ([]game.Position, error) {
	destinations, err := s.Destinations(p.Sizes()...)
	return solver.Positions(destinations), err
}

// Destinations implements [solver.FastGame]. There is one way to each.
func (s Solver) Destinations(sizes ...int64) ([]solver.Destination, error) {
	if _, err := s.Rules().Position(sizes...); err != nil {
		return nil, err
	}
	var destinations []solver.Destination
	for i, heap := range sizes {
		target := Third(sizes[(i+1)%3], sizes[(i+2)%3])
		if target >= heap {
			continue
		}
		way := solver.Way{
			Taken: make([]int64, 3),
			Left:  slices.Clone(sizes),
			Words: "shrink " + spell.Grouped(heap) + " to " + spell.Grouped(target),
		}
		way.Taken[i] = heap - target
		way.Left[i] = target
		to, err := s.Rules().Position(way.Left...)
		if err != nil {
			return nil, err
		}
		destinations = append(destinations, solver.Destination{To: to, Ways: []solver.Way{way}})
	}
	return destinations, nil
}
