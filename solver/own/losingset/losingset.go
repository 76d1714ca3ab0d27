// Package losingset gives pictures one interface, [LosingSet], to the losing positions of typed rules.
//
// A [Table] implements it on the sweep's table, whose extent grows as segments arrive. A [Pattern]
// implements it on a proved automaton, for all heaps below 2^62. No type here is safe for concurrent use.
package losingset

import (
	"iter"

	"coldmap/game"
	"coldmap/game/rulebook"
)

// A LosingSet is the set of losing positions of a game on two or three heaps, as far as it is known.
type LosingSet interface {
	Rules() *rulebook.Rules
	// Extent returns the size below which every heap is covered. It can grow between calls.
	Extent() int64
	// MaxExtent returns the greatest possible Extent.
	MaxExtent() int64
	// IsLosing reports whether p is within the extent and is a losing position.
	IsLosing(p game.Position) bool
	// Slice returns the part of the set in a plane. It caches its results, so keep it while the plane is in use.
	Slice(Plane) Slice
	// CountedTree returns the counted positions with no heap above bound, or nil if they can only be enumerated.
	CountedTree(bound int64) *Tree
}

// An Enumerable is a [LosingSet] that is small enough to list its counted positions.
type Enumerable interface {
	LosingSet
	// CountedIndex returns the counted subset of the only slice of a game on two heaps.
	CountedIndex() *Index
	// EachCountedWord visits the counted positions of three heaps that have first heap x, and y and z
	// below extent. Bit i of word stands for (x, y, z + i). An error from meter ends the work.
	EachCountedWord(x, extent int64, meter rulebook.Meter, visit func(y, z int64, word uint64)) error
}

// A Slice is the part of a [LosingSet] in one plane. It follows the set as that grows.
type Slice interface {
	// Losing returns the losing cells.
	Losing() Subset
	// Counted returns the losing cells that the count statements allow. Its extent can be less than that of Losing.
	Counted() Subset
	// Clusters yields disjoint boxes, with sides of at most 2^level, that cover the losing cells in box. Each has
	// at least one losing cell, and comes with whether the count statements are known to exclude all of those.
	Clusters(box Box, level int) iter.Seq2[Box, bool]
	// CanExtendCounted reports whether ExtendCounted would bring the extent of Counted nearer to extent.
	CanExtendCounted(extent int64) bool
	// ExtendCounted evaluates the count statements on up to [BlockSide] more rows and columns.
	ExtendCounted(meter rulebook.Meter) error
	// Classify sets the classes of patch, which include the line that wins from each cell.
	Classify(patch *Patch, meter rulebook.Meter) error
	// EvaluatesRules reports whether Classify evaluates the rules, which can take any time.
	// Otherwise it takes microseconds, and cannot fail.
	EvaluatesRules() bool
}

// A Subset is a set of cells of a plane.
type Subset interface {
	Finder
	// Count returns the number of cells in box. It is exact up to 2^53, and rounded above that.
	Count(box Box) float64
	// Rasterize sets the densities of grid.
	Rasterize(grid *Grid)
}

// A Finder is a set of points that can be searched by box.
type Finder interface {
	// Extent returns the coordinate below which the set is complete. It has no point beyond that.
	Extent() int64
	// Find returns a point of the set in box, if there is one.
	Find(box Box) (Point, bool)
}

// A Class says what a square of a [Patch] holds.
type Class uint8

// The classes. Only squares of level 0, which are single cells, have those from ClassNoMove on.
const (
	ClassUnknown     Class = iota // outside the extent
	ClassPosition                 // a losing position, or a square with at least one position
	ClassNotPosition              // excluded by the only statements
	ClassNoMove                   // winning without a move, in misère play
	ClassOtherLine                // won only by lines above the last ClassifiedLineCount
	ClassLastLine                 // won by the last line; ClassLastLine + i is won by the line i above it, and by none below that

	ClassifiedLineCount = 6
	ClassCount          = ClassLastLine + ClassifiedLineCount
)

// lineClass returns the class of a cell whose last winning line has this index, counted from the end.
func lineClass(indexFromEnd int) Class {
	if indexFromEnd >= ClassifiedLineCount {
		return ClassOtherLine
	}
	return ClassLastLine + Class(indexFromEnd)
}

// PatchSide is the number of squares along each side of a [Patch].
const (
	PatchLevel = 5
	PatchSide  = 1 << PatchLevel
)

// A Patch classifies PatchSide × PatchSide squares, each of 2^Level × 2^Level cells.
type Patch struct {
	Level   int
	X, Y    int64                       // the index of the first square
	Classes [PatchSide][PatchSide]Class // by row and then column
}
