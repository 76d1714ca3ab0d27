package sweep

import (
	"cmp"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
)

// A Finder tells which line wins from a cell, for the tints of a map. Only one goroutine may use it at a time.
//
// The targets of a linear move are ranges of cells. Those of neighboring cells overlap, so it caches what it has
// searched of each line of cells. For a move that reads at most one heap, it caches the steps.
type Finder struct {
	table    *Table
	lines    []*rulebook.Line
	progress *progressMeter
	analyzer *moveAnalyzer
	sources  [][]*moveSource // by line, for the variants that have been analyzed
	searches map[cellLine]lineSearch
	steps    map[stepListKey][]packedStep // nil for a list that takes too long
	// stepCount is the total length of the lists of steps.
	stepCount int
}

// A cellLine is the cells origin + i·stride, as one variant searches them.
type cellLine struct {
	origin, stride cell
	source         *moveSource
}

// A lineSearch says that no cell of a line loses for first ≤ i < end, and whether the cell i = end loses.
type lineSearch struct {
	first, end int
	endLoses   bool
}

// A stepListKey identifies the steps of a variant from one cell, which dominates all the cells that they serve.
type stepListKey struct {
	source *moveSource
	corner cell
}

// NewFinder returns a finder that tests these lines of the table's game, in this order. It follows the table as that grows.
func NewFinder(table *Table, lines []*rulebook.Line) *Finder {
	progress := new(progressMeter)
	return &Finder{
		table: table, lines: lines, progress: progress, analyzer: newMoveAnalyzer(progress),
		sources: make([][]*moveSource, len(lines)), searches: map[cellLine]lineSearch{}, steps: map[stepListKey][]packedStep{},
	}
}

// First returns the index of the first line that has a winning move from a position in the table, or −1 if none
// has. The meter can limit the work: give all the cells of a frame one [rulebook.Budget].
func (f *Finder) First(from game.Position, meter rulebook.Meter) (int, error) {
	rules := f.table.rules
	if !f.table.Covers(from) || f.table.Loses(from) {
		return -1, nil
	}
	for i, line := range f.lines {
		// The position is won, so if no other line wins then the last must.
		if i == len(rules.Lines)-1 && !rules.Misere {
			return i, nil
		}
		for j, variant := range line.Variants {
			if j == len(f.sources[i]) { // No meter interrupts an analysis, so that the next frame need not repeat it.
				*f.progress = progressMeter{}
				f.sources[i] = append(f.sources[i], newMoveSource(line, variant, Limit(rules), f.analyzer))
				if err := meter.AddWork(f.progress.work + f.progress.unreportedWork + f.progress.reportCount*workPerReport); err != nil {
					return i, err
				}
			}
			*f.progress = progressMeter{meter: meter, work: 4}
			wins := f.hasWinningMove(line, variant, f.sources[i][j], cellFromPosition(from, rules.HeapCount))
			if err := cmp.Or(f.progress.err, meter.AddWork(f.progress.work)); wins || err != nil {
				return i, err
			}
		}
	}
	return -1, nil
}

func (f *Finder) hasWinningMove(line, variant *rulebook.Line, m *moveSource, source cell) (wins bool) {
	switch {
	case m == nil:
	case m.hasScanners:
		m.scan(source, f.progress, func(r cellRange) bool {
			wins = f.hasLosingCell(m, r)
			return !wins
		})
		return wins
	case !m.guard.contains(source):
		return false
	case m.kind != kindLinear && m.kind != kindTried:
		if steps := f.getSteps(m, source); steps != nil {
			f.progress.work += 10 + len(steps)
			return slices.ContainsFunc(steps, func(packed packedStep) bool {
				return source.dominates(packed.unpack()) && f.table.isLosing(source.subtract(packed.unpack()))
			})
		}
	}
	visitVariantTargets(line, variant, source, f.progress, func(target cell) bool {
		wins = f.table.isLosing(target)
		return !wins
	})
	return wins
}

// getSteps returns steps that include those of a move from source, or nil if listing them takes too long.
func (f *Finder) getSteps(m *moveSource, source cell) []packedStep {
	const maxListingWork = 1_000_000 // enough for one counter
	size := 256
	for size < source.getMax() {
		size *= 4
	}
	corner := getCorner(min(size, int(Limit(f.table.rules))), f.table.rules.HeapCount).toArray()
	if m.kind == kindTabulated {
		corner[m.getReadAxis()] = source.toArray()[m.getReadAxis()]
	}
	key := stepListKey{m, cellFromArray(corner)}
	steps, isCached := f.steps[key]
	if isCached {
		return steps
	}
	steps = []packedStep{}
	listing := &progressMeter{meter: rulebook.Budget(maxListingWork)}
	visitVariantTargets(m.line, m.unguarded, key.corner, listing, func(target cell) bool {
		steps = append(steps, packStep(key.corner.subtract(target)))
		return true
	})
	if f.progress.work += listing.work + listing.unreportedWork; listing.err != nil {
		steps = nil
	}
	if f.stepCount += 16 + len(steps); f.stepCount > limits.cachedStepCount {
		clear(f.steps)
		f.stepCount = 0
	}
	f.steps[key] = steps
	return steps
}

// hasLosingCell searches a range, but for the part that the previous search of its line has covered.
func (f *Finder) hasLosingCell(m *moveSource, r cellRange) (found bool) {
	const maxUncachedCount, cacheWork = 8, 20
	if r.count > 1 && r.stride.getIndex(f.table.side) < 0 {
		r.start, r.stride = r.getCell(r.count-1), r.stride.scale(-1)
	}
	if r.count <= maxUncachedCount {
		return f.findLosingCell(r) < r.count
	}
	// Number the cells of the line by their size on the first axis that changes.
	axis := slices.IndexFunc(new(r.stride.toArray())[:], func(stride int) bool { return stride != 0 })
	first := r.start.toArray()[axis] / r.stride.toArray()[axis]
	line, end := cellLine{r.getCell(-first), r.stride, m}, first+r.count
	searchBetween := func(first, end int) lineSearch {
		i := first + f.findLosingCell(cellRange{line.origin.add(line.stride.scale(first)), line.stride, end - first})
		return lineSearch{first, i, i < end}
	}
	f.progress.work += cacheWork
	search, isCached := f.searches[line]
	if !isCached || first > search.end || end < search.first {
		search = lineSearch{first: first, end: first}
	}
	if first < search.first {
		if before := searchBetween(first, search.first); before.endLoses {
			search = before
		}
		search.first = first
	}
	if search.end < end && !search.endLoses {
		after := searchBetween(search.end, end)
		search.end, search.endLoses = after.end, after.endLoses
	}
	if len(f.searches) == limits.searchCount {
		clear(f.searches)
	}
	f.searches[line] = search
	return search.endLoses && search.end < end
}

// findLosingCell returns the index of the first losing cell of a range, or its count.
func (f *Finder) findLosingCell(r cellRange) (index int) {
	index = r.count
	visitLosing(f.table, r, f.progress, func(i int) bool {
		index = i
		return false
	})
	return index
}
