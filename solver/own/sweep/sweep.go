// This file is the sweep's main loop. It finds the losing positions of any rules.
//
// # The method
//
// A position loses if none of its moves leads to a losing one. Moves only take, so in lexicographic order every
// target is solved before its source. Trying every move of every position is slow. So we solve a row at a time, with
// a bit for each cell, and let each losing cell mark its preimage: the cells that can move to it. A cell without
// a mark is free, and only a free cell can lose.
//
// In Maharaja Nim the rows 0 and 1 have the losing cells (0,0) and (1,3). Then row 2 reads:
//
//	cell                 0 1 2 3 4 5 6 7
//	take n, 0   a ray    ■ · · ■ · · · ·
//	take n, n   a ray    · · ■ · ■ · · ·
//	take 2, 1   a step   · ■ · · · · · ·
//	take 1, 2   a step   · · · · · ■ · ·
//
// The first free cell is (2,6), so that loses, and take 0, n marks the rest of the row. A move like that one,
// which stays in its row, is why the free cells of a word are resolved one by one (word.go).
//
// # The kinds of move
//
// Each line is classified by its linear form (analysis.go), so its spelling does not matter.
//
//  1. A translation takes the same amounts from every position where its guards hold. For a step, a solved row is
//     shifted and ORed into another (steps.go, pull.go). For a ray, the preimage of a cell is a half-line, and
//     one bit marks all of it (rays.go). If few cells lose, each marks its own steps and rays (sparse.go).
//
//  2. Any other linear line is inverted. The preimage of a cell is a few line segments (scanner.go), each of
//     which sets one bit when the sweep reaches its first row and clears it after its last (preimage.go).
//     Where many cells lose, most add little or nothing to the preimage of an earlier one (image.go).
//
//  3. A nonlinear line that reads at most one heap has its steps listed for each size of that heap (movetable.go).
//
//  4. Any other line is tried move by move, but only from free cells, and only until a move wins (trial.go).
//
// If permuting the heaps changes nothing, only the cells with x ≤ y ≤ z are solved (symmetry.go). A move from
// a sorted cell leads to an image of an earlier sorted cell, so the order still works.
//
// One grid of bits has two uses: behind the current word it holds the losing cells, and ahead of it the marks
// of the steps. A sum often needs only a few of its rows at a time, or none.

package sweep

import (
	"math/bits"

	"coldmap/solver/internal/bitset"
)

// A sweep solves the cells that top dominates.
type sweep struct {
	*plan
	top         cell     // sorted, if the game is symmetric
	grid        *bitGrid // or nil
	isMisere    bool
	countsCells bool // Each solved cell adds to the progress.
	// onLosing is called with each batch of words that have losing cells. It may be nil.
	onLosing    func(words []losingWord)
	losingWords []losingWord // the current batch

	lineSets
	rayMarker
	sparseMarker
	stepMarker
	currentWord
	pullers           []*puller
	preimages         *preimageMarker // or nil
	movability        *movability     // for misère play
	excluded          lineSet         // for outputLayers, a mark on each cell that is left out. It is the first set in lineBits.
	excludedWordCount int
	scratchRow        bitset.Slice // replaces each row if there is no grid
	denseTiles        bitset.Slice // see [sweep.mirrorTiles]
}

// A losingWord holds the losing cells among the 64 that start at its cell.
type losingWord struct {
	cell
	lanes uint64
}

// A gridOutput says what the caller of a sweep reads from its grid.
type gridOutput int

const (
	outputNone   gridOutput = iota
	outputRows              // each row, when it is solved
	outputGrid              // all rows, when the sweep has finished
	outputLayers            // nothing, but it runs again without the cells that it adds to excluded
)

func newSweep(p *plan, top cell, output gridOutput) *sweep {
	s := &sweep{plan: p, top: top, isMisere: p.rules.Misere}
	s.scratchRow, s.denseTiles = bitset.NewSlice(p.side), bitset.NewSlice(p.side/laneCount+1)
	if output == outputLayers {
		s.excluded = s.addLineSet(p.getCellLayout(p.planeCount), nil)
		s.excludedWordCount = s.wordCount
	}
	s.initializeSparseRays(s.initializeRays())
	for i := range p.pulledMoves {
		s.pullers = append(s.pullers, &puller{moves: &p.pulledMoves[i].rowMoves, guards: p.pulledMoves[i].guards})
	}
	for _, table := range p.tables {
		s.pullers = append(s.pullers, &puller{table: table, guards: guards{source: table.guard}})
	}
	if p.inverted != nil {
		s.preimages = newPreimageMarker(s)
	}
	s.initializeSteps(s.initializeSparseSteps())
	s.allocateLineSets()
	if height := s.getGridHeight(output); height > 0 {
		s.grid = newBitGrid(p.planeCount, height, p.side, p.isSymmetric)
	}
	return s
}

// prepareSweep plans a sweep of its own, which counts its progress in cells.
func prepareSweep(a *analysis, top cell, output gridOutput, progress *progressMeter) *sweep {
	s := newSweep(newPlan(a, top.getMax()+1, progress), a.getSolvedCell(top), output)
	progress.totalCount, s.countsCells = s.countCells(s.top), true
	return s
}

// getGridHeight returns the height of the grid that the sweep needs, or 0. Inverted moves and most rays
// need none, and steps need only the cells within one step. Other moves can read any earlier row.
func (s *sweep) getGridHeight(output gridOutput) (height int) {
	const maxSymmetricRingHeight = 1024 // The images in a ring buffer are written cell by cell.
	if output == outputRows {
		height = 1
	}
	for _, step := range s.gridSteps {
		if s.isSymmetric {
			height = max(height, step.getMax()+1)
		} else {
			height = max(height, step.toArray()[getFirstAxis(s.rules.HeapCount)]+1)
		}
	}
	readsHistory := len(s.stepBands)+len(s.delayedRays)+len(s.pullers)+len(s.tried)+len(s.overflowLines) > 0 || s.hasDifferences
	readsImages := s.isSymmetric && height > 0 && (output == outputRows || s.planeCount > 1 || height > maxSymmetricRingHeight)
	if output == outputGrid || readsHistory || readsImages {
		return s.side
	}
	return height
}

// reset prepares a finished sweep to run again. It keeps the excluded cells.
func (s *sweep) reset() {
	if s.grid != nil {
		clear(s.grid.words)
	}
	clear(s.lineBits[s.excludedWordCount:])
	if s.preimages != nil {
		s.preimages.reset()
	}
	s.progress.work += len(s.lineBits) / 4
}

// run solves the rows in order. If onRow is not nil, it is called for each row
// once it is solved, and stops the sweep by returning false. Only a sweep with a grid is sure to call it.
func (s *sweep) run(onRow func(x, y int) bool) error {
	for x := range s.top.x + 1 {
		if s.progress.err != nil || !s.solvePlane(x, onRow) {
			break
		}
		s.releaseStepMarks(x)
		s.reportLosing()
	}
	return s.progress.err
}

func (s *sweep) solvePlane(x int, onRow func(x, y int) bool) bool {
	if s.hasOnlyLineSets() {
		return s.solvePlaneOfLines(x)
	}
	if s.grid != nil && s.grid.isSymmetric {
		s.mirrorPlane(x)
	}
	firstY := 0
	if s.isSymmetric && s.grid == nil && s.preimages == nil {
		firstY = x // Nothing reads the rows of images.
	}
	for y := firstY; y <= s.top.y; y++ {
		for i := range s.delayedRays {
			s.markDelayedRay(&s.delayedRays[i], x, y)
		}
		if s.preimages != nil {
			s.preimages.beginRow(x, y)
		}
		if first := s.getFirstSolved(x, y); first < s.side {
			if s.mayOverflow() {
				s.checkOverflow(x, y, first)
			}
			if s.grid != nil || s.isRowOpen(x, y) {
				s.solveRow(x, y, first)
			}
			if s.countsCells {
				s.progress.doneCount += s.top.z + 1 - first
			}
		}
		if s.preimages != nil {
			s.preimages.endRow(x, y)
		}
		if s.grid != nil {
			s.finishGridRow(x, y)
		}
		if s.progress.addWork(3) != nil || onRow != nil && !onRow(x, y) {
			return false
		}
		if s.grid != nil && s.planeCount == 1 {
			s.grid.release(y)
		}
	}
	if s.grid != nil && s.planeCount > 1 {
		s.markStepsAcrossPlanes(x)
		s.grid.release(x)
	}
	return true
}

// checkOverflow evaluates whatever might overflow at every cell of a row, even where another move wins.
func (s *sweep) checkOverflow(x, y, first int) {
	for z := first; z <= s.top.z && s.progress.err == nil; z += laneCount {
		for rest := s.filterPositions(cell{x, y, z}, bitset.MaskBetween(0, s.top.z-z)); rest != 0; rest &= rest - 1 {
			s.visitOverflowMoves(cell{x, y, z + bits.TrailingZeros64(rest)}, func(cell) {})
		}
	}
}

func (s *sweep) finishGridRow(x, y int) {
	s.markStepsAcrossRows(x, y)
	if s.isSymmetric && y >= x && (y%laneCount == laneCount-1 || y == s.top.y) {
		s.mirrorTiles(x, y)
	}
	s.progress.work += s.grid.wordsPerRow / 2
}
