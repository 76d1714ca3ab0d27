package losingset_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/own/losingset"
	"coldmap/solver/own/losingset/losingsettest"
)

// provedRules has games in several numerations, with every class of cell among them.
var provedRules = []string{
	"take n, 0; take n, n; any order; count x <= y",
	"take n, 0; take n, n; take n, n + 1; any order; count prime(x)",
	"take 2, 1; take 1, 3; count (x + y) mod 3 = 0",
	"take 1, 0; take 0, 1; only x + y >= 3 and x != 9; misere",
	"take 1, 0; take 0, 1; take 1, 1; take 2, 0; take 0, 2; take 2, 2; take 1, 2; take 2, 1",
	"take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z",
	"take n, 0, 0; take 0, 1, 0; take 0, 0, 2; count x + z > y",
}

// A fixture has both implementations for one text of rules, and the outcomes by brute force.
type fixture struct {
	rules    *rulebook.Rules
	sets     []losingset.LosingSet
	extent   int64
	isLosing map[game.Position]bool // has a key for each position
}

var loadFixtures = sync.OnceValue(func() (fixtures []fixture) {
	for _, text := range provedRules {
		f := fixture{extent: 140, isLosing: map[game.Position]bool{}}
		if f.rules = losingsettest.ReadRules(text); f.rules.HeapCount == 3 {
			f.extent = 22
		}
		table := losingsettest.NewTable(f.rules, f.extent)
		f.sets = []losingset.LosingSet{table, losingsettest.NewPattern(table)}
		maps.Insert(f.isLosing, game.Outcomes(f.rules, f.extent-1))
		fixtures = append(fixtures, f)
	}
	return fixtures
})

// drawSlice returns a slice of either implementation, with its counted cells complete within the fixture's extent.
func drawSlice(t *rapid.T) (fixture, losingset.Plane, losingset.Slice) {
	f := loadFixtures()[rapid.IntRange(0, len(provedRules)-1).Draw(t, "rules")]
	plane := losingset.NewPlane(f.rules.HeapCount, rapid.IntRange(0, 2).Draw(t, "fixed heap"), rapid.Int64Range(0, f.extent-1).Draw(t, "fixed size"))
	slice := f.sets[rapid.IntRange(0, 1).Draw(t, "implementation")].Slice(plane)
	for slice.CanExtendCounted(f.extent) {
		require.NoError(t, slice.ExtendCounted(nil))
	}
	return f, plane, slice
}

func drawBox(t *rapid.T, extent int64) losingset.Box {
	coordinate := rapid.Int64Range(-3, extent)
	x0, y0, x1, y1 := coordinate.Draw(t, "x0"), coordinate.Draw(t, "y0"), coordinate.Draw(t, "x1"), coordinate.Draw(t, "y1")
	return losingset.Rect(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
}

// listCells returns the losing cells in box by brute force, or only the counted ones.
func (f fixture) listCells(plane losingset.Plane, box losingset.Box, isCountedOnly bool) (cells []losingset.Point) {
	for x := box.Lo[0]; x < box.Hi[0]; x++ {
		for y := box.Lo[1]; y < box.Hi[1]; y++ {
			if p := plane.PositionAt(x, y); f.isLosing[p] && (!isCountedOnly || f.rules.Counts(p)) {
				cells = append(cells, losingset.Point{x, y})
			}
		}
	}
	return cells
}

func TestCountAndFindMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, plane, slice := drawSlice(t)
		box := drawBox(t, f.extent)
		for isCountedOnly, subset := range map[bool]losingset.Subset{false: slice.Losing(), true: slice.Counted()} {
			expected := f.listCells(plane, box, isCountedOnly)
			require.EqualValues(t, len(expected), subset.Count(box))
			point, found := subset.Find(box)
			require.Equal(t, len(expected) > 0, found)
			require.True(t, !found || slices.Contains(expected, point))
		}
	})
}

func TestClustersPartitionTheLosingCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, plane, slice := drawSlice(t)
		box, level := drawBox(t, f.extent), rapid.IntRange(0, 4).Draw(t, "level")
		var actual []losingset.Point
		for cluster, isExcluded := range slice.Clusters(box, level) {
			require.LessOrEqual(t, max(cluster.Hi[0]-cluster.Lo[0], cluster.Hi[1]-cluster.Lo[1]), int64(1)<<level)
			actual = append(actual, f.listCells(plane, cluster.Intersect(box), false)...)
			if max(cluster.Hi[0], cluster.Hi[1]) <= f.extent {
				require.NotEmpty(t, f.listCells(plane, cluster, false))
				require.Equal(t, len(f.listCells(plane, cluster, true)) == 0, isExcluded, cluster)
			}
		}
		slices.SortFunc(actual, func(p, q losingset.Point) int { return slices.Compare(p[:], q[:]) })
		require.Equal(t, f.listCells(plane, box, false), actual)
	})
}

// expectedClass returns the class of a single cell, from the definition of a move.
func (f fixture) expectedClass(p game.Position) losingset.Class {
	if isLosing, isPosition := f.isLosing[p]; !isPosition {
		return losingset.ClassNotPosition
	} else if isLosing {
		return losingset.ClassPosition
	}
	for i := range slices.Backward(f.rules.Lines) {
		wins := false
		_ = f.rules.EachMoveOf(f.rules.Lines[i:i+1], p, nil, func(move rulebook.Move) bool {
			wins = f.isLosing[move.To]
			return !wins
		})
		if indexFromEnd := len(f.rules.Lines) - 1 - i; wins && indexFromEnd < losingset.ClassifiedLineCount {
			return losingset.ClassLastLine + losingset.Class(indexFromEnd)
		} else if wins {
			return losingset.ClassOtherLine
		}
	}
	return losingset.ClassNoMove
}

func TestClassesMatchTheRules(t *testing.T) {
	seen := map[losingset.Class]bool{}
	for _, f := range loadFixtures() {
		for i := range 6 {
			plane, patch := losingset.NewPlane(f.rules.HeapCount, i%3, 5), losingset.Patch{}
			if f.rules.HeapCount == 2 {
				patch.X = int64(i % 3 * losingset.PatchSide)
			}
			require.NoError(t, f.sets[i/3].Slice(plane).Classify(&patch, nil))
			side := min(f.extent, losingset.PatchSide)
			for cell := range side * side {
				p := plane.PositionAt(patch.X+cell%side, cell/side)
				require.Equal(t, f.expectedClass(p), patch.Classes[cell/side][cell%side], "%s: %v in %T", f.rules.Text, p, f.sets[i/3])
				seen[f.expectedClass(p)] = true
			}
		}
	}
	assert.Len(t, seen, int(losingset.ClassCount)-1, "every class but ClassUnknown must occur")
}

func TestRasterizeCountsEachCellInItsSquare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, plane, slice := drawSlice(t)
		level := rapid.IntRange(0, 3).Draw(t, "level")
		squareCount := f.extent >> level
		grid := losingset.Grid{Level: level, Side: int(squareCount+1) / 2, X: rapid.Int64Range(-2, squareCount/2-1).Draw(t, "x"), Y: -1}
		slice.Losing().Rasterize(&grid)
		for i, density := range grid.Densities {
			x, y := grid.X+int64(i%grid.Side), grid.Y+int64(i/grid.Side)
			expected := float64(len(f.listCells(plane, losingset.Rect(x<<level, y<<level, (x+1)<<level, (y+1)<<level), false)))
			require.InDelta(t, expected, math.Ldexp(density, 2*level), expected*1e-12, "square (%d, %d)", x, y)
		}
	})
}

func TestAnIndexFollowsItsTableAndSurvivesAnInterruption(t *testing.T) {
	f := loadFixtures()[2]
	table := losingsettest.NewSweepTable(f.rules, 0)
	plane := losingset.NewPlane(2, 0, 0)
	slice := losingset.NewTable(table).Slice(plane)
	for _, extent := range []int64{10, 64, 70, 130} {
		require.NoError(t, table.Extend(extent, nil))
		require.ErrorIs(t, slice.ExtendCounted(rulebook.Budget(1)), rulebook.ErrTooSlow)
		for cluster, isExcluded := range slice.Clusters(losingset.Rect(slice.Counted().Extent(), 0, extent, extent), 0) {
			require.False(t, isExcluded, "count is not evaluated at %v", cluster)
		}
		for slice.CanExtendCounted(extent) {
			require.NoError(t, slice.ExtendCounted(nil))
		}
		everywhere, built := losingset.Rect(0, 0, 1000, 1000), losingset.Rect(0, 0, extent, extent)
		assert.EqualValues(t, len(f.listCells(plane, built, false)), slice.Losing().Count(everywhere))
		assert.EqualValues(t, len(f.listCells(plane, built, true)), slice.Counted().Count(everywhere))
	}
}

func TestBlocksThatCountDecidesAsAWholeMatchItsCells(t *testing.T) {
	const extent = 200
	for _, condition := range []string{"x <= y", "x < 64 or y > 127", "x < 63 and y >= 129", "x >= 0", "y / (x - 70) < 1000", "x mod (y / 100) < 1000"} {
		// No position has a move, so every one loses.
		rules, plane := losingsettest.ReadRules("take 0, 0; count "+condition), losingset.NewPlane(2, 0, 0)
		slice := losingsettest.NewTable(rules, extent).Slice(plane)
		for slice.CanExtendCounted(extent) {
			require.NoError(t, slice.ExtendCounted(nil))
		}
		grid := losingset.Grid{Side: extent}
		slice.Counted().Rasterize(&grid)
		for i, density := range grid.Densities {
			if p := plane.PositionAt(int64(i%extent), int64(i/extent)); rules.Counts(p) != (density > 0) {
				require.Failf(t, "the counted cells differ", "count %s at %v", condition, p)
			}
		}
	}
}

func TestFindNearestIsNearlyMinimal(t *testing.T) {
	f, plane := loadFixtures()[0], losingset.NewPlane(2, 0, 0)
	cells := f.listCells(plane, losingset.Rect(0, 0, f.extent, f.extent), false)
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.Int64Range(0, 80).Draw(t, "x"), rapid.Int64Range(0, 80).Draw(t, "y")
		distanceTo := func(p losingset.Point) int64 { return max(p[0]-x, x-p[0], p[1]-y, y-p[1]) }
		expected := slices.MinFunc(cells, func(p, q losingset.Point) int { return int(distanceTo(p) - distanceTo(q)) })
		for _, set := range f.sets {
			actual, found := losingset.FindNearest(set.Slice(plane).Losing(), losingset.Rect(x, y, x+1, y+1))
			require.True(t, found && f.isLosing[plane.PositionAt(actual[0], actual[1])])
			require.Equal(t, distanceTo(expected), distanceTo(actual))
		}
	})
}

func TestTheCountedTreeStopsAtItsBound(t *testing.T) {
	f := loadFixtures()[6]
	assert.Nil(t, f.sets[0].CountedTree(10))
	assert.Nil(t, loadFixtures()[1].sets[1].CountedTree(10), "count is nonlinear")
	for bound := range f.extent {
		var expected, actual []game.Position
		for p := range game.Cube(f.rules, bound) {
			if f.isLosing[p] && f.rules.Counts(p) {
				expected = append(expected, p)
			}
		}
		tree := f.sets[1].CountedTree(bound)
		tree.Walk(0, [3]bool{true, false, true}, func(_, _ losingset.Point) bool { return true }, func(lo, _ losingset.Point) bool {
			actual = append(actual, game.Of(lo[:]...))
			return true
		})
		slices.SortFunc(actual, game.Lexicographic)
		slices.SortFunc(expected, game.Lexicographic)
		require.Equal(t, expected, actual, "bound %d", bound)
		require.EqualValues(t, len(expected), tree.BoxCounts()[0])
	}
}

func ExampleNewPattern() {
	table := losingsettest.NewTable(losingsettest.ReadRules("take n, 0; take n, n; any order"), 0)
	losing := losingsettest.NewPattern(table).Slice(losingset.NewPlane(2, 0, 0)).Losing()

	const x = 1_000_000_000_000_000_000
	fmt.Println(losing.Find(losingset.Rect(x, 0, x+1, game.SizeLimit)))
	fmt.Println(losing.Count(losingset.Rect(0, 0, 1001, 1001)))
	// Output:
	// [1000000000000000000 618033988749894848 0] true
	// 765
}
