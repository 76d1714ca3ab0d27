// This file checks the solver against the game tree of whole positions. It uses no Grundy value and no xor.

package oneheap

import (
	"fmt"
	"iter"
	"math/big"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
)

// GetCheckedHeapCount returns the number of heaps in the positions that [Solver.Verify] starts from: that of the sum, up to 3.
func GetCheckedHeapCount(rules *rulebook.Rules) int { return min(rules.SumHeapCount, 3) }

// getBruteLimit returns the maximum bound of a check. Splits reach every partition of a position's stones.
func getBruteLimit(rules *rulebook.Rules) int64 {
	if HasSplit(rules) {
		return [...]int64{1: 45, 24, 16}[GetCheckedHeapCount(rules)]
	}
	return [...]int64{1: 2000, 300, 60}[GetCheckedHeapCount(rules)]
}

// GetQuickCheck returns the maximum bound that [Solver.Verify] covers in a moment, even in a browser.
func GetQuickCheck(rules *rulebook.Rules) int64 {
	if HasSplit(rules) {
		return getBruteLimit(rules) * 2 / 3
	}
	return getBruteLimit(rules) / 3
}

// A gameTree solves multisets of heaps by searching their moves.
type gameTree struct {
	rules   *rulebook.Rules
	meter   *meter
	options [][]Option      // by size
	loses   map[string]bool // by the sizes of the non-empty heaps in ascending order, as runes
}

// solve reports whether some heaps lose. It reorders them.
func (t *gameTree) solve(heaps []rune) (loses bool, err error) {
	heaps = slices.DeleteFunc(heaps, func(size rune) bool { return size == 0 })
	slices.Sort(heaps)
	if loses, isSolved := t.loses[string(heaps)]; isSolved {
		return loses, nil
	}
	hasMove, wins := false, false
	for index, size := range heaps {
		for i := 0; i < len(t.options[size]) && !wins; i++ {
			option := t.options[size][i]
			next := append(slices.Concat(heaps[:index], heaps[index+1:]), rune(option.Smaller), rune(option.Larger))
			if wins, err = t.solve(next); err != nil {
				return false, err
			}
			hasMove = true
			if err := t.meter.addWork(100); err != nil {
				return false, err
			}
		}
	}
	loses = !wins && (hasMove || !t.rules.Misere)
	t.loses[string(heaps)] = loses
	return loses, nil
}

// Verify plays out every position of [GetCheckedHeapCount] heaps up to a bound. It compares the solver with that in the
// outcome of each position reached, and in the totals for that number of heaps. The error names the first difference.
func (s *Solver) Verify(bound int64, progress solver.Progress) (solver.Verification, error) {
	var found solver.Verification
	if err := solver.CheckBound("the bound of a check", big.NewInt(bound), big.NewInt(getBruteLimit(s.rules))); err != nil {
		return found, err
	}
	sequence, err := s.coverSize(bound, progress.Between(0, 0))
	if err != nil {
		return found, err
	}
	tree, err := newGameTree(s.rules, bound, &meter{progress: progress})
	if err != nil {
		return found, err
	}
	choice := heapChoice{int64(GetCheckedHeapCount(s.rules)), s.rules.Unordered}
	var winningCount int64
	for sizes := range choice.enumerate(slices.Collect(s.rules.Within(bound))) {
		tree.meter.fraction = float64(sizes[0]) / float64(bound+1)
		loses, err := tree.solve(convertSizes[rune](sizes))
		switch p := game.Of(sizes...); {
		case err != nil:
			return found, err
		case !s.Rules().Counts(p):
		case loses:
			found.Count, found.Sum = found.Count+1, found.Sum+p.Sum()
		default:
			winningCount++
		}
	}
	for key, loses := range tree.loses {
		sizes := append(convertSizes[int64]([]rune(key)), 0)
		if loses != (s.evaluatePosition(sequence, append(sizes, 0)) == 0) {
			return found, fmt.Errorf("the solver and the rules disagree about %v", game.Of(sizes[:max(len(sizes)-1, 1)]...))
		}
	}
	found.Compared = int64(len(tree.loses))
	sizes, err := s.selectCounted(sequence, bound, tree.meter)
	if err != nil {
		return found, err
	}
	total, err := choice.computeTotal(sizes, tree.meter)
	if err == nil && fmt.Sprint(total.Count, total.Sum, total.Winning) != fmt.Sprint(found.Count, found.Sum, winningCount) {
		err = fmt.Errorf("the solver sums %v positions to %v and has %v winning, but the rules sum %d to %d and have %d",
			total.Count, total.Sum, total.Winning, found.Count, found.Sum, winningCount)
	}
	return found, err
}

func newGameTree(rules *rulebook.Rules, bound int64, m *meter) (*gameTree, error) {
	t := &gameTree{rules: rules, meter: m, options: make([][]Option, bound+1), loses: map[string]bool{}}
	for heap := range rules.Within(bound) {
		isListed := map[Option]bool{}
		err := rules.EachMove(heap, m.addWork, func(move rulebook.Move) bool {
			if option := newOption(move.To.A, move.To.B); !isListed[option] {
				isListed[option] = true
				t.options[heap.A] = append(t.options[heap.A], option)
			}
			return true
		})
		if err != nil {
			return nil, err
		}
	}
	return t, nil
}

func convertSizes[To, From rune | int64](sizes []From) []To {
	converted := make([]To, len(sizes))
	for i, size := range sizes {
		converted[i] = To(size)
	}
	return converted
}

// enumerate yields the sizes of every position whose heaps are drawn from a list. The slice is reused.
func (c heapChoice) enumerate(heaps []game.Position) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		var extend func(sizes []int64, first int) bool
		extend = func(sizes []int64, first int) bool {
			if int64(len(sizes)) == c.heapCount {
				return yield(sizes)
			}
			for i := first; i < len(heaps); i++ {
				next := 0
				if c.isUnordered {
					next = i
				}
				if !extend(append(sizes, heaps[i].A), next) {
					return false
				}
			}
			return true
		}
		extend(nil, 0)
	}
}
