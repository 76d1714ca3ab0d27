package solver

import "coldmap/game"

// An Explanation says why a position does not lose.
type Explanation struct {
	Sentences []string
	Positions []game.Position // the positions that the sentences name
}

// An Explainer gives game-specific reasons why a position does not lose.
type Explainer interface {
	// Explain requires that the outcome of p is [Won]. p may be out of range.
	Explain(p game.Position, progress Progress) (Explanation, error)
}

// Explain is [Explainer.Explain] for any game. The default names a winning move.
func Explain(g Game, p game.Position, progress Progress) (Explanation, error) {
	if explainer, ok := g.(Explainer); ok {
		return explainer.Explain(p, progress)
	}
	if g.CheckRange(p) != nil {
		return Explanation{}, nil //nolint:nilerr // A position out of range has no explanation.
	}
	if err := g.PrepareFor(p, progress); err != nil {
		return Explanation{}, err
	}
	verdict, err := Judge(g, p.Sizes()...)
	if len(verdict.Destinations) == 0 {
		return Explanation{Sentences: []string{"It has no move, and in this game the player who cannot move wins."}}, err
	}
	first := verdict.Destinations[0]
	return ExplainMove(first.To, first.Ways[0]), nil
}

// ExplainMove returns the explanation that names a winning move.
func ExplainMove(to game.Position, way Way) Explanation {
	return Explanation{
		Sentences: []string{"It has a move to the losing position " + to.String() + ": " + way.String() + "."},
		Positions: []game.Position{to},
	}
}
