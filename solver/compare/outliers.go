package compare

import (
	"math"
	"math/bits"

	"coldmap/game"
)

// outlierReason says why an outlier is unchecked if judging it is not cheap.
const outlierReason = "is so far beyond the other entries that it would take a long solve of its own"

// nearBound returns the greatest bound that still counts as near to entries that bound covers.
func nearBound(bound int64) int64 {
	const margin = 64
	return 2*min(bound, game.SizeLimit-margin) + margin
}

// boundOf is [game.Rules.LeastBound] for sizes of any magnitude.
func boundOf(rules game.Rules, p game.Position) int64 {
	if p.Largest() >= game.SizeLimit {
		return math.MaxInt64
	}
	return rules.LeastBound(p)
}

// findDenseBound returns the least bound that covers all entries but the outliers.
// Those are the last few, if they are not near the others.
func findDenseBound(rules game.Rules, entries []entry) int64 {
	const maxOutlierCount = 8
	var buckets [64]struct { // by the bit length of the bound
		count    int
		min, max int64
	}
	for _, e := range entries {
		bound := boundOf(rules, e.position())
		b := &buckets[bits.Len64(uint64(bound))]
		if b.count == 0 || bound < b.min {
			b.min = bound
		}
		b.count, b.max = b.count+1, max(b.max, bound)
	}
	var dense int64
	remaining := len(entries)
	for _, b := range buckets {
		if remaining <= maxOutlierCount && b.min > nearBound(dense) {
			break
		}
		dense, remaining = max(dense, b.max), remaining-b.count
	}
	return dense
}

// splitOutliers returns the entries that are not outliers, in the memory of entries, and the outliers. Each keeps its order.
func splitOutliers(rules game.Rules, entries []entry) (dense, outliers []entry) {
	denseBound := findDenseBound(rules, entries)
	dense = entries[:0]
	for _, e := range entries {
		if boundOf(rules, e.position()) <= denseBound {
			dense = append(dense, e)
		} else {
			outliers = append(outliers, e)
		}
	}
	return dense, outliers
}
