package sweep

import "testing"

// LowerMemoryLimits makes small games reach the fallbacks, until the test ends. A higher level reaches them sooner.
func LowerMemoryLimits(t *testing.T, level int) {
	previous := limits
	t.Cleanup(func() { limits = previous })
	limits = []memoryLimits{
		{lineSetBytes: 3000, sparseRayCount: 1, stepWordCount: 1000, guardedStepCount: 5, moveTableBytes: 30_000, eventCount: 4, slotCount: 1 << 20, searchCount: 3, cachedStepCount: 40},
		{stepWordCount: 3, guardedStepCount: 2, moveTableBytes: 100, eventCount: 1 << 20, searchCount: 1},
	}[level]
}

// IsSymmetric reports whether the sweep of a table that has been extended solves only sorted cells.
func (t *Table) IsSymmetric() bool { return t.isSymmetric }
