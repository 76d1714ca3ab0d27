package twopile

import (
	"fmt"
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/twopile/table"
)

// Prepare extends the table to every position with a + b ≤ bound.
func (s *Solver) Prepare(bound int64) error { return s.extend(bound, nil) }

// PrepareFor implements [solver.Game].
func (s *Solver) PrepareFor(p game.Position, progress solver.Progress) error {
	if err := s.CheckRange(p); err != nil {
		return err
	}
	return s.extend(p.A+p.B, progress)
}

func (s *Solver) extend(bound int64, progress solver.Progress) error {
	s.Table = s.ownTable()
	return s.Table.Extend(bound, progress)
}

// ownTable returns the solver's table, or an empty one if that is nil or of another game.
func (s *Solver) ownTable() *table.Table {
	if s.Table == nil || s.Table.Rules() != s.rules {
		return table.New(s.rules)
	}
	return s.Table
}

// CheckRange implements [solver.Game]. A position is in range if a table can reach it.
func (s *Solver) CheckRange(p game.Position) error {
	if _, err := s.rules.Position(p.Sizes()...); err != nil {
		return err
	}
	if limit := table.Limit(s.rules); p.A+p.B > limit {
		return fmt.Errorf("%v is out of range: the limit is a + b ≤ %s", p, spell.Grouped(limit))
	}
	return nil
}

// WinningMoves implements [solver.Game], for positions within the table's reach.
func (s *Solver) WinningMoves(p game.Position) ([]game.Position, error) {
	destinations, err := s.Destinations(p.Sizes()...)
	return solver.Positions(destinations), err
}

// Destinations implements [solver.FastGame], for positions within the table's reach.
func (s *Solver) Destinations(sizes ...int64) ([]solver.Destination, error) {
	if _, err := s.rules.Position(sizes...); err != nil {
		return nil, err
	}
	x, y := sizes[0], sizes[1]
	hits, err := s.ownTable().WinningMoves(x, y)
	if err != nil {
		return nil, err
	}
	var destinations []solver.Destination
	for _, hit := range hits {
		to := game.Pair(hit.X, hit.Y)
		i := slices.IndexFunc(destinations, func(d solver.Destination) bool { return d.To == to })
		if i < 0 {
			i = len(destinations)
			destinations = append(destinations, solver.Destination{To: to})
		}
		way := Move(x, y, hit.X, hit.Y)
		// Vectors such as (1,1) and (2,2) can make the same move.
		if !slices.ContainsFunc(destinations[i].Ways, func(w solver.Way) bool { return slices.Equal(w.Left, way.Left) }) {
			destinations[i].Ways = append(destinations[i].Ways, way)
		}
	}
	return destinations, nil
}

// Move describes the move that leaves leftX of the pile x and leftY of the pile y,
// as in "take 7 from 56" or "take 6 from 11 and 12 from 16".
func Move(x, y, leftX, leftY int64) solver.Way {
	way := solver.NewWay([]int64{x, y}, []int64{leftX, leftY}, []string{spell.Grouped(x), spell.Grouped(y)})
	if IsMirror(way) {
		way.Remark = "which leaves the mirror image " + game.Of(leftX, leftY).String()
	}
	return way
}

// IsMirror reports whether a move crosses the diagonal: the pile that was the larger
// becomes the smaller. Of two equal piles, the second counts as the larger.
func IsMirror(way solver.Way) bool {
	x, y := way.Left[0], way.Left[1]
	return x != y && (x+way.Taken[0] <= y+way.Taken[1]) != (x < y)
}
