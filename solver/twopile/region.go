package twopile

import (
	"fmt"
	"math"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/twopile/table"
)

var (
	_ solver.Searcher  = (*Solver)(nil)
	_ solver.Explainer = (*Solver)(nil)
)

// Outcomes implements [solver.Searcher], in one pass over the pairs.
// No two pairs have the same a, so a small a decides a position however large its b is.
func (s *Solver) Outcomes(positions solver.Batch, progress solver.Progress) ([]solver.Outcome, error) {
	limit := table.Limit(s.rules)
	outcomes := make([]solver.Outcome, positions.Count)
	var bound int64
	reachable := 0
	for _, p := range positions.All {
		if p.A > limit/2 {
			break
		}
		sum := p.A + min(p.B, limit)
		bound = max(bound, min(sum, limit))
		if sum <= limit {
			outcomes[reachable] = solver.Won
		}
		reachable++
	}
	next := 0
	err := s.Losing(bound, progress, func(pair game.Position) bool {
		for ; next < reachable; next++ {
			p := positions.At(next)
			if p.A > pair.A {
				break
			}
			outcomes[next] = solver.Won
			if p == pair {
				outcomes[next] = solver.Lost
			}
		}
		return next < reachable
	})
	return outcomes, err
}

// IsCheap implements [solver.Searcher]. Outcomes ends at the pair with the a of p, and skips an a that is out of range.
func (s *Solver) IsCheap(p game.Position) bool {
	limit := table.Limit(s.rules)
	return p.A <= limit/50 || p.A > limit/2
}

// ListRegion implements [solver.Searcher]. It streams the pairs from the first, and keeps none.
func (s *Solver) ListRegion(region solver.Region, progress solver.Progress, visit func(game.Position) bool) error {
	bound := min(region.Bound, table.Limit(s.rules))
	if region.From >= bound {
		return nil
	}
	return s.eachPair(bound, progress, func(pair Pair) bool {
		p := pair.Position()
		return p.A <= region.MaxA && (p.Sum() <= region.From || p.Sum() > region.Bound || visit(p))
	})
}

// Cuts implements [solver.Searcher].
func (*Solver) Cuts() []solver.Cut {
	return []solver.Cut{{
		Name:   "a + b",
		Value:  game.Position.Sum,
		Region: func(sum, _ int64) solver.Region { return solver.UpTo(sum) },
	}, {
		Name:   "a",
		Value:  func(p game.Position) int64 { return p.A },
		Region: func(a, _ int64) solver.Region { return regionByA(a) },
	}, {
		Name:   "b",
		Value:  func(p game.Position) int64 { return p.B },
		Region: func(b, _ int64) solver.Region { return solver.UpTo(2 * b) },
	}}
}

func regionByA(a int64) solver.Region { return solver.Region{Bound: math.MaxInt64, MaxA: a} }

// maxExplainedMove is the greatest a + b at which a winning move is named. Further out that
// would take a table of hundreds of megabytes, and the pair that holds the a is reason enough.
const maxExplainedMove = 100_000_000

// Explain implements [solver.Explainer], with a winning move and the pair that holds the smaller pile. Each size is in exactly one.
func (s *Solver) Explain(p game.Position, progress solver.Progress) (solver.Explanation, error) {
	why, err := s.explainMove(p, progress.Between(0, 0.5))
	if err != nil {
		return why, err
	}
	if p.A == 0 {
		why.Sentences = append(why.Sentences, "The only losing position with an empty pile is (0, 0).")
		return why, nil
	}
	err = s.ListRegion(regionByA(p.A), progress.Between(0.5, 1), func(pair game.Position) bool {
		format := "The pair with a = %s is %v."
		if pair.A != p.A {
			format = "No pair has a = %s, because that size is in the pair %v."
		}
		holdsIt := pair.A == p.A || pair.B == p.A
		if holdsIt {
			why.Sentences = append(why.Sentences, fmt.Sprintf(format, spell.Grouped(p.A), pair))
			why.Positions = append(why.Positions, pair)
		}
		return !holdsIt
	})
	return why, err
}

// explainMove names a winning move from p: one that leaves a mirror image only if all do.
func (s *Solver) explainMove(p game.Position, progress solver.Progress) (solver.Explanation, error) {
	if p.B > min(maxExplainedMove, table.Limit(s.rules))-p.A {
		return solver.Explanation{}, nil
	}
	if err := s.PrepareFor(p, progress); err != nil {
		return solver.Explanation{}, err
	}
	destinations, err := s.Destinations(p.Sizes()...)
	if err != nil {
		return solver.Explanation{}, err
	}
	for _, destination := range destinations {
		for _, way := range destination.Ways {
			if !IsMirror(way) {
				return solver.ExplainMove(destination.To, way), nil
			}
		}
	}
	why := solver.ExplainMove(destinations[0].To, destinations[0].Ways[0])
	why.Sentences = append(why.Sentences, "It has no winning move but to a mirror image, so the program may be forgetting those.")
	return why, nil
}
