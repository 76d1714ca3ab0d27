package oneheap

import (
	"errors"
	"fmt"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/sorting"
	"coldmap/solver"
)

const (
	// MaxDestinationCount is the maximum number of winning moves that [Solver.Destinations] returns.
	MaxDestinationCount = 1000
	// minRepresentative is the size up to which a heap's own moves are enumerated, even with a proved period.
	minRepresentative = 1 << 14
	// namingBudget is the work allowed for finding the lines of a position's moves. The rest go unnamed.
	namingBudget = 8_000_000
)

// findRepresentative returns a size, at most the given one, whose options have the same values and remove the same amounts.
func (s *Solver) findRepresentative(size int64) int64 {
	r := s.getPeriod()
	if r == nil {
		return size
	}
	least := max(minRepresentative, r.Proof.Threshold+r.Proof.MaxRemoved+2*(r.Preperiod+r.Period)+2)
	if size < least {
		return size
	}
	return least + (size-least)%r.Period
}

// EachOption visits the options of a heap, some perhaps twice, until visit returns false. For a large heap
// with a proved period, it visits only the splits with a small part, which include every value.
// For one that only an automaton covers, it visits one option.
func (s *Solver) EachOption(size int64, meter rulebook.Meter, visit func(Option) bool) error {
	if size == 0 {
		return nil
	}
	if found := s.getAutomaton(game.Of(size)); found != nil && size > Limit {
		if move, hasMove := found.FirstMove(game.Of(size)); hasMove {
			visit(Option{Larger: move.To.A})
		}
		return nil
	}
	representative := s.findRepresentative(size)
	return s.rules.EachMove(game.Of(representative), meter, func(move rulebook.Move) bool {
		option := newOption(move.To.A, move.To.B)
		option.Larger += size - representative
		return visit(option)
	})
}

// CheckMove is [Rules.CheckMove] with a limit on its work. It ignores the order of the heaps, and empty ones.
func (s *Solver) CheckMove(from, to game.Position, meter rulebook.Meter) error {
	size, option, err := DiffHeaps(from.Sizes(), to.Sizes())
	if err != nil {
		return err
	}
	errNoLine := fmt.Errorf("no line of the rules can %s", option.Describe(size))
	if found := s.getAutomaton(game.Of(size)); found != nil && size > Limit {
		if found.FindLine(game.Of(size), game.Of(option.Sizes()...)) == nil {
			return errNoLine
		}
		return nil
	}
	representative := s.findRepresentative(size)
	if representative == size {
		_, err = s.rules.LineAllowing(game.Of(size), game.Of(option.Sizes()...), meter)
		return err
	}
	// Under either theorem, what matters is the amount removed and the number of heaps left.
	if removed := size - option.Smaller - option.Larger; removed <= s.getPeriod().Proof.MaxRemoved {
		smaller := min(option.Smaller, 1)
		equivalent := Option{smaller, representative - removed - smaller}
		if _, err = s.rules.LineAllowing(game.Of(representative), game.Of(equivalent.Sizes()...), meter); err == nil || errors.Is(err, rulebook.ErrTooSlow) {
			return err
		}
	}
	return errNoLine
}

// A MoveList holds the winning moves from a position.
type MoveList struct {
	Destinations []solver.Destination
	HasMore      bool // There are more winning moves than these.
}

// FindWinningMoves returns up to limit winning moves. Equal heaps have the same moves, so it lists those of the first.
// Before [Solver.PrepareFor], the error may wrap [solver.ErrNotPrepared].
func (s *Solver) FindWinningMoves(p game.Position, limit int, meter rulebook.Meter) (list MoveList, err error) {
	if err := s.CheckRange(p); err != nil {
		return list, err
	}
	if found := s.getAutomaton(p); found != nil {
		return findAutomatonMoves(found, p, limit), nil
	}
	sequence, sizes := s.Sequence(), p.Sizes()
	if p.Largest() >= sequence.Extent() {
		return list, solver.ErrNotPrepared
	}
	total := s.evaluatePosition(sequence, sizes)
	var blocked error
	namingMeter := rulebook.Budget(namingBudget)
	for index, size := range sizes {
		if total == 0 || size == 0 || slices.Contains(sizes[:index], size) {
			continue
		}
		options, hasMore, err := s.findOptions(sequence, size, total^sequence.At(size), limit-len(list.Destinations), meter)
		if err != nil {
			return MoveList{}, err
		}
		list.HasMore = list.HasMore || hasMore
		for _, option := range options {
			left, err := option.Apply(sizes, index)
			if err != nil {
				blocked = fmt.Errorf("it is winning, but only by a split such as %q: %w", option.Describe(size), err)
				continue
			}
			list.Destinations = append(list.Destinations, newDestination(sizes, index, option, left, s.findLine(size, option, namingMeter)))
		}
	}
	if list.Destinations == nil {
		return list, blocked
	}
	return list, nil
}

// findLine returns the first line that allows a legal option of a heap, or nil if meter ends the search.
// A heap can have very many splits, so those need no search if only one line has any.
func (s *Solver) findLine(size int64, option Option, meter rulebook.Meter) *rulebook.Line {
	splitLines := slices.DeleteFunc(slices.Clone(s.rules.Lines), func(line *rulebook.Line) bool {
		return !slices.ContainsFunc(line.Variants, func(variant *rulebook.Line) bool { return variant.IsSplit })
	})
	if option.Smaller > 0 && len(splitLines) == 1 {
		return splitLines[0]
	}
	line, _ := s.rules.LineAllowing(game.Of(size), game.Of(option.Sizes()...), meter)
	return line
}

// findOptions returns up to limit distinct options of a heap that have a value, in ascending order.
func (s *Solver) findOptions(sequence Sequence, size int64, value uint32, limit int, meter rulebook.Meter) (options []Option, hasMore bool, err error) {
	isFound := map[Option]bool{}
	isSample := s.findRepresentative(size) < size
	err = s.EachOption(size, meter, func(option Option) bool {
		actual := getEmptyValue(s.rules)
		if option.Larger > 0 {
			actual = sequence.At(option.Larger)
		}
		if option.Smaller > 0 {
			actual ^= sequence.At(option.Smaller)
		}
		if actual != value || isFound[option] {
			return true
		}
		isFull := len(options) == limit
		hasMore = hasMore || isFull || isSample && option.Smaller >= max(sequence.Preperiod, 1)
		if isFound[option] = true; !isFull {
			options = append(options, option)
		}
		return !isFull
	})
	sorting.Stable(options, func(a, b Option) int { return slices.Compare(a.Sizes(), b.Sizes()) })
	return options, hasMore, err
}

// newDestination describes the move that replaces sizes[index] by option. It names the move's line, unless that is nil.
func newDestination(sizes []int64, index int, option Option, left []int64, line *rulebook.Line) solver.Destination {
	way := solver.Way{Taken: make([]int64, len(sizes)), Left: left, Words: option.Describe(sizes[index])}
	way.Taken[index] = sizes[index] - option.Smaller - option.Larger
	if line != nil {
		way.Remark = "by " + line.Name()
	}
	return solver.Destination{To: game.Of(left...), Ways: []solver.Way{way}}
}

// Destinations implements [solver.FastGame]. It returns at most [MaxDestinationCount] moves.
func (s *Solver) Destinations(sizes ...int64) ([]solver.Destination, error) {
	p, err := s.Rules().Position(sizes...)
	if err != nil {
		return nil, err
	}
	list, err := s.FindWinningMoves(p, MaxDestinationCount, nil)
	return list.Destinations, err
}
