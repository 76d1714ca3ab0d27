// The terms of a b-file must not change as the bound grows. A built-in game lists its positions in
// an order that has this property. Typed rules list them lexicographically, which does not.

package export

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"

	"coldmap/game"
	"coldmap/solver"
)

// A termVisitor receives each term of a b-file with the largest heap of its position, until it returns false.
type termVisitor func(term, largest int64) bool

// eachTerm visits a column of the counted P-positions, in the order of a b-file.
func eachTerm(g solver.Game, bound int64, column solver.Column, progress solver.Progress, visit termVisitor) error {
	rules := g.Rules()
	isPastGap := func(p game.Position) bool { return rules.LeastBound(p) > bound }
	if typed, ok := g.(solver.TypedGame); ok && solver.Heaps(g) > 1 {
		if !typed.HasVerticalRay() {
			return eachTermByLargestHeap(g, bound, column, progress, visit)
		}
		// Each x has at most one P-position. If that is not within the bound, it may lie past it.
		var nextX int64
		isPastGap = func(p game.Position) bool {
			for ; nextX < p.A; nextX++ {
				if _, err := rules.Position(nextX, bound+1); err == nil || errors.Is(err, game.ErrOverflow) {
					return true
				}
			}
			nextX++
			return false
		}
	}
	return g.Losing(bound, progress, func(p game.Position) bool {
		return !isPastGap(p) && (!rules.Counts(p) || visit(column.Of(p), p.Largest()))
	})
}

// These limit the memory of eachTermByLargestHeap. Tests lower them.
var (
	maxBufferedTerms       = 1 << 22
	maxBucketCount   int64 = 1 << 15
)

// A bufferedTerm is a term with the largest heap of its position.
type bufferedTerm struct{ term, largest int64 }

// eachTermByLargestHeap orders the positions by their largest heap, and then lexicographically.
// It bucket-sorts one band of largest heaps at a time, and adapts the width of the band to the density.
func eachTermByLargestHeap(g solver.Game, bound int64, column solver.Column, progress solver.Progress, visit termVisitor) error {
	width := maxBucketCount
	for from := int64(-1); from < bound; {
		width = min(width, bound-from)
		region := solver.Region{From: from, Bound: from + width, MaxA: math.MaxInt64}
		bandProgress := progress.Between(float64(from+1)/float64(bound+1), float64(region.Bound+1)/float64(bound+1))
		shift := bits.Len64(uint64((width - 1) / maxBucketCount)) // A bucket spans 2^shift largest heaps.
		buckets := make([][]bufferedTerm, (width-1)>>shift+1)
		termCount := 0
		err := solver.SearcherOf(g).ListRegion(region, bandProgress, func(p game.Position) bool {
			bucket := &buckets[(p.Largest()-from-1)>>shift]
			*bucket = append(*bucket, bufferedTerm{column.Of(p), p.Largest()})
			termCount++
			return termCount <= maxBufferedTerms || width == 1
		})
		switch {
		case err != nil:
			return err
		case termCount > maxBufferedTerms && width > 1:
			width = max(width/4, 1)
			continue
		case 4*termCount <= maxBufferedTerms:
			width = min(width, game.SizeLimit/2) * 2
		}
		for _, bucket := range buckets {
			if shift > 0 {
				slices.SortStableFunc(bucket, func(s, t bufferedTerm) int { return cmp.Compare(s.largest, t.largest) })
			}
			for _, t := range bucket {
				if !visit(t.term, t.largest) {
					return nil
				}
			}
		}
		from = region.Bound
	}
	return nil
}
