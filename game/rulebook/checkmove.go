package rulebook

import (
	"errors"
	"fmt"

	"coldmap/game"
	"coldmap/game/spell"
)

// CheckMove implements [game.MoveChecker].
func (r *Rules) CheckMove(from, to game.Position) error {
	_, err := r.LineAllowing(from, to, nil)
	return err
}

// LineAllowing returns the first line that allows a move, or says why none does.
// In a game on one heap, to holds the one or two heaps that are left, in any order.
func (r *Rules) LineAllowing(from, to game.Position, meter Meter) (*Line, error) {
	if _, err := r.Position(from.Sizes()...); err != nil {
		return nil, err
	}
	base, action, err := r.describeMove(from, to)
	if err != nil {
		return nil, err
	}
	if line, err := r.findLine(from, to, true, meter); line != nil || err != nil {
		return line, err
	}
	if err := r.checkDestination(to); err != nil {
		return nil, err
	}
	if line, _ := r.findLine(from, to, false, meter); line != nil {
		return nil, fmt.Errorf("%s, would %s %s, but its condition fails", line.Name(), base, action)
	}
	return nil, fmt.Errorf("no line of the rules %ss %s", base, action)
}

// isSplitResult reports whether a position is the two parts of a split.
func (r *Rules) isSplitResult(to game.Position) bool { return r.HeapCount == 1 && to.HeapCount() == 2 }

// describeMove returns a verb and its object, as in "take" and "1 from x", or says why no rules could allow the move.
func (r *Rules) describeMove(from, to game.Position) (verb, object string, err error) {
	if r.isSplitResult(to) {
		if min(to.A, to.B) < 0 || max(to.A, to.B) >= from.A || to.A > from.A-to.B {
			return "", "", fmt.Errorf("each part of a split must be below %d, and together they must be at most %[1]d", from.A)
		}
		return "split", spell.Grouped(from.A) + " into " + spell.Grouped(to.A) + " and " + spell.Grouped(to.B), nil
	}
	if err := game.CheckSizes(to.Sizes(), r.HeapCount); err != nil {
		return "", "", err
	}
	var amounts []string
	for heap, before := range from.Sizes() {
		switch after := to.Sizes()[heap]; {
		case after > before:
			return "", "", fmt.Errorf("the heap %s cannot grow from %d to %d", getVariableName(heap), before, after)
		case after < before:
			amounts = append(amounts, spell.Grouped(before-after)+" from "+getVariableName(heap))
		}
	}
	if amounts == nil {
		return "", "", errors.New("a move must take something")
	}
	return "take", spell.List(amounts...), nil
}

// checkDestination says why a move cannot land on a position.
func (r *Rules) checkDestination(to game.Position) error {
	if !r.isSplitResult(to) {
		_, err := r.Position(to.Sizes()...)
		return err
	}
	for _, part := range to.Sizes() {
		if _, err := r.Position(part); err != nil && part > 0 {
			return err
		}
	}
	return nil
}

// findLine returns the first line that leads from one position to the other, with or without its condition.
func (r *Rules) findLine(from, to game.Position, withCondition bool, meter Meter) (*Line, error) {
	for _, line := range r.Lines {
		// Requiring the amounts in the condition lets the enumeration skip most values of the counters.
		restricted := *line
		restricted.Variants = nil
		for _, variant := range line.Variants {
			condition := variant.newDestinationTest(from, to)
			if withCondition {
				condition = And(variant.Condition, condition)
			}
			if variant.IsSplit || !r.isSplitResult(to) || min(to.A, to.B) == 0 {
				restricted.Variants = append(restricted.Variants, variant.With(variant.Amounts, condition))
			}
		}
		found := false
		err := r.EachMoveOf([]*Line{&restricted}, from, meter, func(Move) bool {
			found = true
			return false
		})
		if found {
			return line, nil
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// newDestinationTest returns the condition that a variant leads from one position to the other.
func (l *Line) newDestinationTest(from, to game.Position) *Expr {
	newAmountTest := func(expected ...int64) (test *Expr) {
		for i, amount := range l.Amounts {
			test = And(test, newOperation(OpEqual, amount, newNumber(expected[i])))
		}
		return test
	}
	switch {
	case l.IsSplit:
		return newOperation(OpOr, newAmountTest(to.A, to.B), newAmountTest(to.B, to.A))
	case len(l.Amounts) == 1:
		return newAmountTest(from.A - to.A - to.B)
	}
	return newAmountTest(from.A-to.A, from.B-to.B, from.C-to.C)
}
