package losingset

import (
	"iter"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/own/sweep"
)

// A Table is the [LosingSet] of a sweep's table. It holds no copy of the table's bits.
type Table struct {
	table  *sweep.Table
	finder *sweep.Finder // tests the lines from the last up
	sieve  *sweep.Sieve
	count  *rulebook.Expr // the conjunction of the count statements
	// countCost and onlyCost are the work of the count statements on a word, and of the only statements on a cell.
	countCost, onlyCost int
	twoHeapSlice        *tableSlice // nil with three heaps
}

var (
	_ Enumerable = (*Table)(nil)
	_ Slice      = (*tableSlice)(nil)
	_ Bitmap     = (*tableSlice)(nil)
)

// NewTable returns the set that table holds, now and as it is extended.
func NewTable(table *sweep.Table) *Table {
	rules := table.Rules()
	lines := slices.Clone(rules.Lines)
	slices.Reverse(lines)
	t := &Table{table: table, finder: sweep.NewFinder(table, lines), sieve: sweep.NewSieve(rules), countCost: 64, onlyCost: 10}
	if t.count = rulebook.JoinConditions(rules.Count); t.count != nil {
		t.countCost += 64 * t.count.Cost
	}
	for _, condition := range rules.Only {
		t.onlyCost += condition.Cost * len(rules.Permutations())
	}
	if rules.HeapCount == 2 {
		t.twoHeapSlice = t.newSlice(NewPlane(2, 0, 0))
	}
	return t
}

// Rules implements [LosingSet].
func (t *Table) Rules() *rulebook.Rules { return t.table.Rules() }

// Extent implements [LosingSet].
func (t *Table) Extent() int64 { return t.table.Side() }

// MaxExtent implements [LosingSet].
func (t *Table) MaxExtent() int64 { return sweep.Limit(t.Rules()) + 1 }

// IsLosing implements [LosingSet].
func (t *Table) IsLosing(p game.Position) bool { return t.table.Loses(p) }

// CountedTree implements [LosingSet].
func (*Table) CountedTree(int64) *Tree { return nil }

// CountedIndex implements [Enumerable].
func (t *Table) CountedIndex() *Index { return t.twoHeapSlice.countedIndex() }

// EachCountedWord implements [Enumerable].
func (t *Table) EachCountedWord(x, extent int64, meter rulebook.Meter, visit func(y, z int64, word uint64)) error {
	for y := range extent {
		work := int(extent / 64)
		t.table.EachWord(x, y, extent, func(z int64, word uint64) {
			visit(y, z, t.sieve.Counted(game.Of(x, y, z), word))
			work += t.countCost
		})
		if err := meter.AddWork(work); err != nil {
			return err
		}
	}
	return nil
}

// Slice implements [LosingSet].
func (t *Table) Slice(plane Plane) Slice {
	if t.twoHeapSlice != nil {
		return t.twoHeapSlice
	}
	return t.newSlice(plane)
}

type tableSlice struct {
	set     *Table
	plane   Plane
	losing  *Index
	counted *Index // nil without count statements
}

func (t *Table) newSlice(plane Plane) *tableSlice {
	s := &tableSlice{set: t, plane: plane}
	s.losing = NewIndex(s)
	if len(t.Rules().Count) > 0 {
		s.counted = NewIndex(s)
		s.counted.filter = &wordFilter{apply: s.filterCounted, bound: s.boundCounted, wordCost: t.countCost, interned: map[uint64]*blockWords{}}
	}
	return s
}

func (s *tableSlice) extent() int64 { return s.plane.ExtentWithin(s.set.Extent()) }

// runsAlongLastHeap reports whether the plane's y axis is the heap along which the sweep packs its words.
func (s *tableSlice) runsAlongLastHeap() bool { return s.plane.HeapCount == 2 || s.plane.FixedHeap < 2 }

// Word implements [Bitmap].
func (s *tableSlice) Word(x, y int64) (word uint64) {
	table := s.set.table
	switch {
	case s.runsAlongLastHeap():
		return table.Word(s.plane.PositionAt(x, y))
	case table.Rules().AnyOrder:
		return table.Word(game.Of(s.plane.FixedSize, x, y))
	}
	for i := range int64(64) {
		if table.Loses(s.plane.PositionAt(x, y+i)) {
			word |= 1 << i
		}
	}
	return word
}

// IsBlank implements [Bitmap].
func (s *tableSlice) IsBlank(x, y int64) bool {
	return s.plane.HeapCount == 2 && s.set.table.IsBlank(x, y)
}

// filterCounted returns the cells of word, which starts at (x, y), that the count statements allow.
func (s *tableSlice) filterCounted(x, y int64, word uint64) (counted uint64) {
	if s.runsAlongLastHeap() {
		return s.set.sieve.Counted(s.plane.PositionAt(x, y), word)
	}
	for i := range int64(64) {
		if word>>i&1 == 1 && s.set.Rules().Counts(s.plane.PositionAt(x, y+i)) {
			counted |= 1 << i
		}
	}
	return counted
}

// boundCounted evaluates the count statements on the block at (x, y) by interval arithmetic.
func (s *tableSlice) boundCounted(x, y int64) (allowsAll, allowsNone bool) {
	var heaps rulebook.Intervals
	maxSizes := s.plane.PositionAt(x+BlockSide-1, y+BlockSide-1).Sizes()
	for heap, minSize := range s.plane.PositionAt(x, y).Sizes() {
		heaps[heap] = rulebook.Interval{Min: minSize, Max: maxSizes[heap]}
	}
	truth, isSafe := s.set.count.Interval(&heaps)
	return isSafe && truth.Min == 1 && s.set.count.IsDefined(&heaps), isSafe && truth.Max == 0
}

func (s *tableSlice) losingIndex() *Index {
	s.losing.Extend(s.extent())
	return s.losing
}

func (s *tableSlice) countedIndex() *Index {
	if s.counted == nil {
		return s.losingIndex()
	}
	return s.counted
}

func (s *tableSlice) Losing() Subset  { return s.losingIndex() }
func (s *tableSlice) Counted() Subset { return s.countedIndex() }

func (s *tableSlice) Clusters(box Box, level int) iter.Seq2[Box, bool] {
	return withExclusion(s.losingIndex().clusters(box, level), s.countedIndex())
}

// withExclusion pairs each cluster with whether counted covers it and has no point in it.
func withExclusion(clusters iter.Seq[Box], counted Finder) iter.Seq2[Box, bool] {
	return func(yield func(Box, bool) bool) {
		for cluster := range clusters {
			_, isCounted := counted.Find(cluster)
			if !yield(cluster, !isCounted && max(cluster.Hi[0], cluster.Hi[1]) <= counted.Extent()) {
				return
			}
		}
	}
}

func (s *tableSlice) CanExtendCounted(extent int64) bool {
	return s.counted != nil && s.counted.extent < min(extent, s.extent())
}

func (s *tableSlice) ExtendCounted(meter rulebook.Meter) error {
	if !s.CanExtendCounted(s.extent()) {
		return nil
	}
	return s.counted.extendOnce(s.extent(), meter)
}

func (*tableSlice) EvaluatesRules() bool { return true }

func (s *tableSlice) Classify(patch *Patch, meter rulebook.Meter) (err error) {
	extent := s.extent()
	for i := range int64(PatchSide * PatchSide) {
		column, row := i/PatchSide, i%PatchSide
		if x, y := (patch.X+column)<<patch.Level, (patch.Y+row)<<patch.Level; max(x, y) < extent {
			patch.Classes[row][column], err = s.classifySquare(x, y, patch.Level, meter)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// classifySquare returns the class of the square of a level whose first cell is (x, y).
func (s *tableSlice) classifySquare(x, y int64, level int, meter rulebook.Meter) (Class, error) {
	if found, err := s.hasPositionAtCorner(x, y, level, meter); !found {
		return ClassNotPosition, err
	}
	p := s.plane.PositionAt(x, y)
	if level > 0 || s.set.IsLosing(p) {
		return ClassPosition, nil
	}
	line, err := s.set.finder.First(p, meter)
	if line < 0 {
		return ClassNoMove, err
	}
	return lineClass(line), err
}

// hasPositionAtCorner reports whether a corner of a square is a position.
func (s *tableSlice) hasPositionAtCorner(x, y int64, level int, meter rulebook.Meter) (found bool, err error) {
	last := int64(1)<<level - 1
	for corner := int64(0); corner <= min(3*last, 3) && !found && err == nil; corner++ {
		if err = meter.AddWork(s.set.onlyCost); err == nil {
			found, err = s.set.Rules().IsPosition(s.plane.PositionAt(x+corner/2*last, y+corner%2*last))
		}
	}
	return found, err
}
