package losingset

import (
	"iter"
	"slices"
	"sync"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/automaton"
	"coldmap/solver/own/pattern"
)

// A Pattern is the [LosingSet] of a proved automaton. It covers every heap below [game.SizeLimit].
type Pattern struct {
	proof *pattern.Result
	table LosingSet
}

var (
	_ LosingSet = (*Pattern)(nil)
	_ Slice     = (*patternSlice)(nil)
)

// NewPattern returns the set of a search's result, whose status must be proved. table is a set of the
// same rules, which is consulted only for the counted positions if the count statements are nonlinear.
func NewPattern(proof *pattern.Result, table LosingSet) *Pattern { return &Pattern{proof, table} }

// Rules implements [LosingSet].
func (p *Pattern) Rules() *rulebook.Rules { return p.table.Rules() }

// Extent implements [LosingSet].
func (*Pattern) Extent() int64 { return game.SizeLimit }

// MaxExtent implements [LosingSet].
func (*Pattern) MaxExtent() int64 { return game.SizeLimit }

// IsLosing implements [LosingSet].
func (p *Pattern) IsLosing(position game.Position) bool {
	return position.Largest() < game.SizeLimit && p.proof.Losing.Accepts(position.Sizes()...)
}

// CountedTree implements [LosingSet].
func (p *Pattern) CountedTree(bound int64) *Tree {
	if p.proof.Counted == nil {
		return nil
	}
	return newTree(p.proof.Counted, []int{0, 1, 2}[:p.Rules().HeapCount], bound+1, 0)
}

// Slice implements [LosingSet].
func (p *Pattern) Slice(plane Plane) Slice {
	lazyTree := func(dfa *automaton.DFA) func() *Tree {
		return sync.OnceValue(func() *Tree { return newTree(dfa, plane.FreeHeaps(), game.SizeLimit, plane.FixedSize) })
	}
	s := &patternSlice{losing: lazyTree(p.proof.Losing), positions: lazyTree(p.proof.Positions)}
	for _, wins := range slices.Backward(p.proof.Wins) {
		s.wins = append(s.wins, lazyTree(wins))
	}
	switch {
	case len(p.Rules().Count) == 0:
		s.counted = s.losing
	case p.proof.Counted != nil:
		s.counted = lazyTree(p.proof.Counted)
	default:
		s.tableSlice = p.table.Slice(plane)
	}
	return s
}

type patternSlice struct {
	losing, positions func() *Tree
	wins              []func() *Tree // from the last line up
	counted           func() *Tree   // nil if tableSlice supplies the counted cells
	tableSlice        Slice
	grid              Grid // the buffer of Classify
}

func (s *patternSlice) Losing() Subset { return s.losing() }

func (s *patternSlice) Counted() Subset {
	if s.counted == nil {
		return s.tableSlice.Counted()
	}
	return s.counted()
}

func (s *patternSlice) CanExtendCounted(extent int64) bool {
	return s.counted == nil && s.tableSlice.CanExtendCounted(extent)
}

func (s *patternSlice) ExtendCounted(meter rulebook.Meter) error {
	if s.counted == nil {
		return s.tableSlice.ExtendCounted(meter)
	}
	return nil
}

func (s *patternSlice) Clusters(box Box, level int) iter.Seq2[Box, bool] {
	if s.counted == nil {
		return withExclusion(s.losing().clusters(box, level), s.tableSlice.Counted())
	}
	return func(yield func(Box, bool) bool) {
		// Both trees have the same boxes in the same order, so the counted clusters are a subsequence of the losing ones.
		counted := slices.Collect(s.counted().clusters(box, level))
		for cluster := range s.losing().clusters(box, level) {
			isCounted := len(counted) > 0 && counted[0] == cluster
			if isCounted {
				counted = counted[1:]
			}
			if !yield(cluster, !isCounted) {
				return
			}
		}
	}
}

func (*patternSlice) EvaluatesRules() bool { return false }

func (s *patternSlice) Classify(patch *Patch, _ rulebook.Meter) error {
	s.grid.Level, s.grid.X, s.grid.Y, s.grid.Side = patch.Level, patch.X, patch.Y, PatchSide
	// reclassify changes the class of the squares that tree has a cell in, and returns how many it changed.
	reclassify := func(tree *Tree, from, to Class) (changedCount int) {
		tree.Rasterize(&s.grid)
		for i, density := range s.grid.Densities {
			if class := &patch.Classes[i/PatchSide][i%PatchSide]; density > 0 && *class == from {
				*class = to
				changedCount++
			}
		}
		return changedCount
	}
	for i := range PatchSide * PatchSide {
		patch.Classes[i/PatchSide][i%PatchSide] = ClassNotPosition
	}
	if patch.Level > 0 {
		reclassify(s.positions(), ClassNotPosition, ClassPosition)
		return nil
	}
	// A position that neither loses nor has a winning line wins because it has no move.
	remaining := reclassify(s.positions(), ClassNotPosition, ClassNoMove)
	remaining -= reclassify(s.losing(), ClassNoMove, ClassPosition)
	for i := 0; i < len(s.wins) && remaining > 0; i++ {
		remaining -= reclassify(s.wins[i](), ClassNoMove, lineClass(i))
	}
	return nil
}
