// A list ends by one of the game's cuts. The last value of a cut is its maximum over the right
// entries that are required, so neither a wrong entry nor an optional one makes others missing.
// The list is complete under a cut if it has every P-position up to that value.
//
// For example, the pairs (1, 3), (2, 6), (4, 5), (7, 10), (8, 14), (9, 17) and (13, 18) lack (11, 25).
// That is a gap under the cut by a, but not under the cut by a + b, whose last value is 31.
//
// An absent position with the last value is not a gap if the list is sorted by the
// cut, since the program may have stopped there. Such a list is still not complete.

package compare

import (
	"math"
	"slices"

	"coldmap/game"
	"coldmap/solver"
)

// A positionSet counts positions, and keeps the first [MaxMarks].
type positionSet struct {
	count int
	first []game.Position
}

func (s *positionSet) add(p game.Position) {
	s.count++
	if s.count <= MaxMarks {
		s.first = append(s.first, p)
	}
}

// A cut is a [solver.Cut] applied to one list.
type cut struct {
	solver.Cut
	minValue, lastValue int64
	isSorted            bool
	region              solver.Region
	cutResult
}

type cutResult struct {
	gaps       positionSet
	commonGaps positionSet // the gaps that no other cut excludes
	// isRefuted is true if a gap is below the last value of every cut, so that no cut can do better.
	isRefuted bool
	// tail holds the absent positions that have the last value and are not gaps.
	tail        positionSet
	isTruncated bool // The search did not cover the region.
}

func (c *cut) isComplete() bool { return c.gaps.count+c.tail.count == 0 && !c.isTruncated }

func (c *cut) isBetterThan(other *cut) bool {
	switch {
	case other == nil:
		return true
	case c.gaps.count != other.gaps.count:
		return c.gaps.count < other.gaps.count
	}
	return c.isComplete() && !other.isComplete()
}

// An extent says how far a list goes, and what it lacks.
type extent struct {
	cuts []*cut
	best *cut // the cut with the fewest gaps
	// missing holds the common gaps of best, or all its gaps if it has none.
	missing positionSet
}

// findExtent finds a cut under which the right entries are complete, or else the missing positions.
// If some are outliers, it searches near the others first, and doubles that bound until each cut has a gap.
func (c *positionChecker) findExtent(progress solver.Progress) (extent, error) {
	var listBound int64
	for _, e := range c.right {
		listBound = max(listBound, c.rules.LeastBound(e.position()))
	}
	e := extent{cuts: c.newCuts(listBound)}
	search := gapSearch{positionChecker: c, cuts: e.cuts, visitBudget: 20*len(c.right) + 5_000_000}
	for search.maxBound = nearBound(findDenseBound(c.rules, c.right)); ; search.maxBound = nearBound(search.maxBound) {
		stepProgress := progress.Between(0, 0)
		if search.maxBound >= listBound {
			search.maxBound, stepProgress = math.MaxInt64, progress
		}
		var err error
		if e.best, err = search.findBestCut(stepProgress); err != nil {
			return extent{}, err
		}
		if e.best.gaps.count > 0 || search.maxBound == math.MaxInt64 || search.visitBudget <= 0 {
			break
		}
	}
	if e.missing = e.best.commonGaps; e.missing.count == 0 {
		e.missing = e.best.gaps
	}
	return e, nil
}

func (c *positionChecker) newCuts(listBound int64) (cuts []*cut) {
	rightIndex := make([]int32, c.entryCount) // by the index in the list; 0 for none, and otherwise from 1
	for i, e := range c.right {
		rightIndex[e.index] = int32(i + 1)
	}
	for _, criterion := range c.searcher.Cuts() {
		k := &cut{Cut: criterion, minValue: math.MaxInt64, isSorted: true}
		for _, i := range rightIndex {
			if i > 0 {
				value := k.Value(c.right[i-1].position())
				k.minValue, k.lastValue, k.isSorted = min(k.minValue, value), max(k.lastValue, value), k.isSorted && value >= k.lastValue
			}
		}
		k.region = k.Region(k.lastValue, listBound)
		cuts = append(cuts, k)
	}
	return cuts
}

// A gapSearch enumerates the P-positions in the regions of some cuts, within its limits.
type gapSearch struct {
	*positionChecker
	cuts        []*cut
	maxBound    int64
	visitBudget int
}

func (s *gapSearch) findBestCut(progress solver.Progress) (best *cut, err error) {
	maxGapCount := 2*len(s.right) + MaxMarks
	for start, end := 0, 0; start < len(s.cuts); start = end {
		// Cuts with the same region share one enumeration.
		for end < len(s.cuts) && s.cuts[end].region == s.cuts[start].region {
			end++
		}
		if err := s.findGaps(s.cuts[start:end], maxGapCount, progressOfStep(progress, start, len(s.cuts))); err != nil {
			return nil, err
		}
		for _, k := range s.cuts[start:end] {
			if k.isBetterThan(best) {
				best = k
			}
		}
		if best.isComplete() || best.isRefuted {
			break
		}
		maxGapCount = min(maxGapCount, best.gaps.count)
	}
	return best, nil
}

// findGaps enumerates the region of group until each of its cuts has more than maxGapCount gaps.
func (s *gapSearch) findGaps(group []*cut, maxGapCount int, progress solver.Progress) error {
	region := group[0].region
	for _, k := range group {
		k.cutResult = cutResult{isTruncated: region.Bound > s.maxBound}
	}
	region.Bound = min(region.Bound, s.maxBound)
	remaining := s.right
	return s.searcher.ListRegion(region, progress, func(p game.Position) bool {
		sizes := tuple{p.A, p.B, p.C}
		for len(remaining) > 0 && remaining[0].sizes != sizes && s.rules.Compare(remaining[0].position(), p) < 0 {
			remaining = remaining[1:]
		}
		if len(remaining) > 0 && remaining[0].sizes == sizes {
			remaining = remaining[1:]
			return true
		}
		s.visitBudget--
		isAbsent := p.Largest() > 0 && s.canonicalize(p) == p
		isActive := false
		for _, k := range group {
			if isAbsent && k.gaps.count <= maxGapCount {
				k.addAbsent(p, len(remaining) > 0, s.cuts)
			}
			isDone := k.gaps.count > maxGapCount || s.visitBudget <= 0
			k.isTruncated, isActive = k.isTruncated || isDone, isActive || !isDone
		}
		return isActive
	})
}

// addAbsent records a P-position that the list lacks. A list with a single value is
// sorted in any order, so there p is a gap if an entry follows it in the game's order.
func (c *cut) addAbsent(p game.Position, precedesEntry bool, all []*cut) {
	switch value := c.Value(p); {
	case value > c.lastValue:
	case value == c.lastValue && c.isSorted && (c.minValue < c.lastValue || !precedesEntry):
		c.tail.add(p)
	default:
		c.gaps.add(p)
		if !slices.ContainsFunc(all, func(k *cut) bool { return k.Value(p) > k.lastValue }) {
			c.commonGaps.add(p)
			c.isRefuted = c.isRefuted || !slices.ContainsFunc(all, func(k *cut) bool { return k.Value(p) == k.lastValue })
		}
	}
}
