package match

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"coldmap/game"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// Deal begins a match from a small random position, which the user can win whoever moves first.
func (m *Match) Deal(s *state.State, players state.Players) error {
	candidates := smallPositions(s.Solver().Rules(), s.Game.Spec().RandomSize)
	if typed, ok := s.Game.(backend.Typed); ok {
		candidates = typed.StartPositions()
	}
	starts := bestStarts(candidates, !personMoves(players, 0))
	if len(starts) == 0 {
		return errors.New("no small position has a move: type one in the Position tab, and play from there")
	}
	m.Start(s, backend.Sizes(starts[rand.IntN(len(starts))].Sizes()), players)
	m.dealt = true
	return nil
}

// smallPositions is [backend.Typed.StartPositions] by brute force, for the positions up to a size.
func smallPositions(rules game.Rules, largest int64) iter.Seq2[game.Position, bool] {
	return func(yield func(game.Position, bool) bool) {
		corner := game.Of(slices.Repeat([]int64{largest}, rules.Traits().Heaps())...)
		for p, lost := range game.Outcomes(rules, rules.LeastBound(corner)) {
			if p.Largest() <= largest && game.HasMove(rules, p) && !yield(p, lost) {
				return
			}
		}
	}
}

// bestStarts returns the candidates that make the best games. Above all they
// have the wanted outcome, and if possible no heap is nearly empty.
func bestStarts(candidates iter.Seq2[game.Position, bool], losing bool) (best []game.Position) {
	const leastHeap = 3
	bestScore := 0
	for p, lost := range candidates {
		score := int(min(slices.Min(p.Sizes()), leastHeap))
		if lost == losing {
			score += leastHeap + 1
		}
		if score > bestScore {
			best = nil
			bestScore = score
		}
		if score == bestScore {
			best = append(best, p)
		}
	}
	return best
}
