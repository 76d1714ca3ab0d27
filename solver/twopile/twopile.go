// Package twopile solves the two-pile game of Project Euler 665, and the same
// game with other moves.
//
// A pair is a P-position (a, b) with a ≤ b, other than (0, 0). Pairs are
// numbered from 1 in order of a. f(M) is the sum of a + b over the pairs with
// a + b ≤ M.
package twopile

import (
	"iter"
	"math/big"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/greedy"
	"coldmap/solver/twopile/table"
)

// The greatest bounds.
const (
	MaxBound      = 10_000_000_000      // of the construction in the standard game
	MaxTableBound = table.MaxBound      // of a Table in the standard game
	MaxOtherBound = table.MaxOtherBound // of either with other moves
)

// A Pair is a P-position (A, B) with A ≤ B.
type Pair = greedy.Pair

// Beams sorts the pairs of a game by their direction from the origin.
type Beams = greedy.Beams

// A Breakdown splits a sum by beam and by bound. It is the [solver.Total.Details] of every two-pile sum.
type Breakdown = greedy.Breakdown

// A Part is the share of a sum that some of its pairs make.
type Part = greedy.Part

// BeamsOf returns the beams of a game, numbered from the diagonal upward.
func BeamsOf(rules game.TwoPile) Beams { return greedy.BeamsOf(rules) }

// The beams of the standard game.
const (
	Lower = greedy.Lower
	Upper = greedy.Upper
)

// The slopes b/a that the standard game's beams are observed to approach.
const (
	LowerSlope = greedy.LowerSlope
	UpperSlope = greedy.UpperSlope
)

// Sum returns f(m) for the standard game, and the number of pairs that it counts.
func Sum(m int64) (solver.Total, error) { return New(game.Standard()).Sum(big.NewInt(m), nil) }

// A Solver solves one two-pile game. Sum and Losing stream the pairs and keep
// none. Questions about single positions are answered from the Table.
// The zero value solves Nim.
type Solver struct {
	rules game.TwoPile
	beams Beams
	note  string // on how its moves were read
	Table *table.Table
}

// New returns a solver with an empty table.
func New(rules game.TwoPile) *Solver {
	return &Solver{rules: rules, beams: BeamsOf(rules), Table: table.New(rules)}
}

// Rules implements [solver.Game].
func (s *Solver) Rules() game.Rules { return s.rules }

// Limit implements [solver.Game].
func (s *Solver) Limit() *big.Int {
	if s.rules == game.Standard() {
		return big.NewInt(MaxBound)
	}
	return big.NewInt(MaxOtherBound)
}

// Sum computes f(bound) by the construction.
func (s *Solver) Sum(bound *big.Int, progress solver.Progress) (solver.Total, error) {
	if err := s.checkBound(bound); err != nil {
		return solver.Total{}, err
	}
	m := bound.Int64()
	breakdown, err := greedy.Sum(greedy.New(s.rules, m/2), s.beams.Len(), m, progress)
	if err != nil {
		return solver.Total{}, err
	}
	return breakdown.Total(Construction), nil
}

// Pairs yields the pairs in order of a, without a gap, until it has passed all
// those with a + b ≤ bound. Some of the last ones lie beyond the bound.
func (s *Solver) Pairs(bound int64) (iter.Seq[Pair], error) {
	if err := s.checkBound(big.NewInt(bound)); err != nil {
		return nil, err
	}
	return func(yield func(Pair) bool) {
		_ = s.eachPair(bound, nil, yield) // Without progress, it cannot fail.
	}, nil
}

// Losing implements [solver.Game]. After (0, 0) come the [Solver.Pairs].
func (s *Solver) Losing(bound int64, progress solver.Progress, visit func(game.Position) bool) error {
	if err := s.checkBound(big.NewInt(bound)); err != nil || !visit(game.Pair(0, 0)) {
		return err
	}
	return s.eachPair(bound, progress, func(p Pair) bool { return visit(p.Position()) })
}

// eachPair visits what [Solver.Pairs] yields. Only progress can make it fail.
func (s *Solver) eachPair(bound int64, progress solver.Progress, visit func(Pair) bool) error {
	beams := make([][]Pair, s.beams.Len())
	construction := greedy.New(s.rules, bound/2)
	for batch, reach := range greedy.Batches(construction, bound) {
		for beam := range beams {
			beams[beam] = batch.Pairs(beam)
		}
		if !greedy.InOrder(beams, visit) {
			return nil
		}
		if err := progress.Report(greedy.Done(construction, reach, bound)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Solver) checkBound(bound *big.Int) error {
	return solver.CheckBound(boundLetter, bound, s.Limit())
}
