// If the heaps are interchangeable, a list may give each position in one order, or in several.
// In the second case an order that is absent is missing, unless it lies outside the list's grid.

package compare

import (
	"slices"

	"coldmap/game"
)

// permutations lists the orders of three sizes. The first two are the orders of two sizes.
var permutations = [][3]int{{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

func permutationsOf(heapCount int) [][3]int {
	return permutations[:[...]int{1: 1, 2: 2, 3: 6}[heapCount]]
}

// A tuple holds up to three sizes.
type tuple [3]int64

func toTuple(sizes []int64) (t tuple) {
	copy(t[:], sizes)
	return t
}

func (t tuple) permute(order [3]int) tuple { return tuple{t[order[0]], t[order[1]], t[order[2]]} }

// An orderSet has a bit for each of the permutations.
type orderSet uint8

// sortSizes sorts sizes, and returns the permutations that restore their order.
func sortSizes(sizes []int64) (orders orderSet) {
	if len(sizes) == 2 && sizes[0] < sizes[1] { // This is the commonest case.
		return 1
	}
	listed := toTuple(sizes)
	slices.Sort(sizes)
	sorted := toTuple(sizes)
	for i, order := range permutationsOf(len(sizes)) {
		if sorted.permute(order) == listed {
			orders |= 1 << i
		}
	}
	return orders
}

func (c *positionChecker) sortedSizes(p game.Position) tuple {
	sizes := tuple{p.A, p.B, p.C}
	slices.Sort(sizes[:c.traits.Heaps()])
	return sizes
}

// canonicalize returns the representative of all the orders of p. It is one that the sum counts, if there is one.
func (c *positionChecker) canonicalize(p game.Position) game.Position {
	if !c.traits.AnyOrder || c.traits.Sorted {
		return p
	}
	sorted, heapCount := c.sortedSizes(p), c.traits.Heaps()
	for _, order := range permutationsOf(heapCount) {
		sizes := sorted.permute(order)
		if q := game.Of(sizes[:heapCount]...); c.rules.Counts(q) {
			return q
		}
	}
	return game.Of(sorted[:heapCount]...)
}

// A grid describes the columns of a list as they are written.
type grid struct {
	max        tuple
	isUnsorted [3]bool
}

func (g *grid) add(sizes []int64) {
	for i, size := range sizes {
		g.isUnsorted[i] = g.isUnsorted[i] || size < g.max[i]
		g.max[i] = max(g.max[i], size)
	}
}

// excludes reports whether the list is sorted by a column, as loops over a rectangle are, and sizes lies outside that rectangle.
func (g *grid) excludes(sizes []int64) bool {
	for i, size := range sizes {
		if size > g.max[i] {
			return slices.Contains(g.isUnsorted[:len(sizes)], false)
		}
	}
	return false
}

// findAbsentOrders returns the orders that the right entries lack, if any is given in several. Only orders that the
// list uses are expected. isSystematic is true if at least as many entries have several orders as lack one.
func (c *positionChecker) findAbsentOrders() (absent positionSet, isSystematic bool) {
	if !c.hasMirrors {
		return absent, false
	}
	heapCount := c.traits.Heaps()
	orders := permutationsOf(heapCount)
	var used orderSet
	multipleCount, lackingCount := 0, 0
	for _, e := range c.right {
		sorted := c.sortedSizes(e.position())
		var first tuple // An entry that is required is not all zeros.
		isMultiple := false
		for i, order := range orders {
			if sizes := sorted.permute(order); e.orders>>i&1 == 1 {
				isMultiple, first = isMultiple || first != tuple{} && first != sizes, sizes
			}
		}
		if isMultiple {
			multipleCount++
		}
		if sorted[0] != sorted[1] && sorted[1] != sorted[2] {
			used |= e.orders
		}
	}
	for _, e := range c.right {
		countBefore := absent.count
		for i, order := range orders {
			sizes := c.sortedSizes(e.position()).permute(order)
			if (used == 0 || used>>i&1 == 1) && e.orders>>i&1 == 0 && !c.grid.excludes(sizes[:heapCount]) {
				absent.add(game.Of(sizes[:heapCount]...))
				e.orders |= sortSizes(sizes[:heapCount])
			}
		}
		lackingCount += min(absent.count-countBefore, 1)
	}
	return absent, multipleCount >= lackingCount
}
