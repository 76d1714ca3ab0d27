package threeheap

import (
	"cmp"
	"math"
	"slices"

	"coldmap/game"
	"coldmap/solver"
)

var _ solver.Searcher = Solver{}

// Outcomes implements [solver.Searcher]. It is too quick to report progress.
func (Solver) Outcomes(positions solver.Batch, _ solver.Progress) ([]solver.Outcome, error) {
	outcomes := make([]solver.Outcome, positions.Count)
	for i, p := range positions.All {
		switch {
		case p.B >= game.SizeLimit:
		case p.C >= game.SizeLimit && Third(p.A, p.B) >= game.SizeLimit:
		case Third(p.A, p.B) == p.C:
			outcomes[i] = solver.Lost
		default:
			outcomes[i] = solver.Won
		}
	}
	return outcomes, nil
}

// IsCheap implements [solver.Searcher].
func (Solver) IsCheap(game.Position) bool { return true }

// Cuts implements [solver.Searcher]. The regions rest on c ≤ a + b + 1, which holds for every losing triple.
func (Solver) Cuts() []solver.Cut {
	return []solver.Cut{{
		Name:   "c",
		Value:  func(p game.Position) int64 { return p.C },
		Region: func(c, _ int64) solver.Region { return solver.UpTo(c + 1) },
	}, {
		Name:   "b",
		Value:  func(p game.Position) int64 { return p.B },
		Region: func(b, _ int64) solver.Region { return solver.UpTo(2*b + 1) },
	}, {
		Name:   "a + b",
		Value:  func(p game.Position) int64 { return p.A + p.B },
		Region: func(sum, _ int64) solver.Region { return solver.UpTo(sum + 2) },
	}, {
		Name:   "a",
		Value:  func(p game.Position) int64 { return p.A },
		Region: regionByA,
	}}
}

// regionByA never ends, since each a has triples without end. But nothing that
// counts comes before a = 1, so there one triple past the list is enough.
func regionByA(a, reach int64) solver.Region {
	const widestStep = 4 // from one c to the next, among the triples with a = 1
	if a == 1 {
		return solver.Region{Bound: reach + widestStep, MaxA: a}
	}
	return solver.Region{Bound: math.MaxInt64, MaxA: a}
}

// ListRegion implements [solver.Searcher]. Its time depends on the size of the region, not on how far out that lies.
func (Solver) ListRegion(region solver.Region, progress solver.Progress, visit func(game.Position) bool) error {
	first := max(region.From, 0)
	end := min(region.Bound, game.SizeLimit)
	counted := func(p game.Position) bool { return p.A == 0 || visit(p) }
	var narrow []game.Position
	for c := first; c < end; c++ {
		if (c-first)%reportEvery == 0 {
			if err := progress.Report(float64(c-first) / float64(end-first)); err != nil {
				return err
			}
		}
		if region.MaxA >= c {
			if !eachWithLargest(c, counted) {
				return nil
			}
			continue
		}
		narrow = appendNarrow(narrow[:0], c, region.MaxA)
		for _, p := range narrow {
			if !visit(p) {
				return nil
			}
		}
	}
	return nil
}

// appendNarrow appends the P-positions with largest heap c and 0 < a ≤ maxA, in order of b.
func appendNarrow(positions []game.Position, c, maxA int64) []game.Position {
	for a := int64(1); a <= maxA; a++ {
		if b := Third(a, c); a < b && b < c {
			positions = append(positions, game.Position{A: a, B: b, C: c})
		}
	}
	slices.SortFunc(positions, func(p, q game.Position) int { return cmp.Compare(p.B, q.B) })
	return positions
}
