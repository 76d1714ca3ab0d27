package own

import (
	"errors"
	"fmt"
	"iter"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/own/pattern"
)

// patternRules are rules on two or three heaps. Past the table's limit, where trying each move
// would never end and a value can pass 64 bits, they answer from a proved pattern if there is one.
type patternRules struct {
	*rulebook.Rules
	engine *multiHeapEngine
}

var (
	_ game.Rules       = patternRules{}
	_ game.MoveChecker = patternRules{}
	_ game.EndChecker  = patternRules{}
)

// getPatternFor returns the proved pattern if p is past the table's limit, and otherwise nil.
func (r patternRules) getPatternFor(p game.Position) *pattern.Result {
	if p.Largest() <= r.engine.getTableLimit() {
		return nil
	}
	return r.engine.proved.Load()
}

func (r patternRules) Position(sizes ...int64) (game.Position, error) {
	p, err := r.Rules.Position(sizes...)
	proved := r.engine.proved.Load()
	switch {
	case proved == nil || !errors.Is(err, rulebook.ErrOverflow):
		return p, err
	case !proved.Positions.Accepts(sizes...):
		return p, fmt.Errorf("%v is not a position, because of a line that begins with only", p)
	}
	return p, nil
}

// Counts is exact for a losing position, which is all that [game.Rules] asks.
func (r patternRules) Counts(p game.Position) bool {
	isCounted, err := r.IsCounted(p)
	if proved := r.engine.proved.Load(); err != nil && proved != nil && proved.Counted != nil {
		return proved.Counted.Accepts(p.Sizes()...)
	}
	return isCounted
}

func (r patternRules) Moves(from game.Position) iter.Seq[game.Position] {
	proved := r.getPatternFor(from)
	if proved == nil {
		return r.Rules.Moves(from)
	}
	return func(yield func(game.Position) bool) {
		if first, found := proved.FirstMove(from); found && yield(first.To) {
			r.Rules.Moves(from)(yield)
		}
	}
}

func (r patternRules) IsEnd(p game.Position) bool {
	if proved := r.getPatternFor(p); proved != nil {
		return !proved.HasMove(p)
	}
	return !game.HasMove(r.Rules, p)
}

func (r patternRules) CheckMove(from, to game.Position) error {
	proved := r.getPatternFor(from)
	if proved == nil {
		return r.Rules.CheckMove(from, to)
	}
	if proved.FindLine(from, to) != nil {
		return nil
	}
	// The move is illegal. The plain definition can often say why, within a few milliseconds.
	const explanationBudget = 1_000_000
	_, err := r.LineAllowing(from, to, rulebook.Budget(explanationBudget))
	if errors.Is(err, rulebook.ErrTooSlow) || errors.Is(err, rulebook.ErrOverflow) {
		return fmt.Errorf("no line of the rules leads from %v to %v", from, to)
	}
	return err
}
