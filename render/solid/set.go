// This file holds dots that follow no formula.
//
// The cells are cut into bricks, which are cubes of level 3 with a bit for each
// cell. The bricks that lie side by side at one x make a sheet, in which equal
// bricks are stored once. So neither a sparse set nor a dense but periodic one
// takes much memory. Once a set has too many distinct bricks, further sheets omit
// the single cells, which are then looked up in the set's origin. For each larger cube, a table says which eighths hold a dot.

package solid

import (
	"math/bits"

	"coldmap/render"
)

const (
	brickLevel = 3
	brickBytes = 64
)

// A brick has a word for each of its eighths, in that a byte for each of their eighths, and in that a bit for each cell.
type brick [8]uint64

// A sheet holds the bricks that have the same x.
type sheet struct {
	bricks []brick
	index  []uint16 // in bricks, by y and z
	// summaries replaces bricks and index in a sheet without single cells. Each has a bit for each cube of level 1.
	summaries []uint64
	counts    [brickLevel]float64 // of the cubes that hold a dot, at each level below that of a brick
}

// A Set is a box of cells, some of which have dots. It has all the methods of an [Octree] but DotStyle.
// It can be drawn while filling it is paused.
type Set struct {
	root          OctreeNode
	hasDot        func(render.Cell) bool
	maxBrickCount int
	sheets        []sheet
	larger        [][]OctantMask // by the level of a cube, and then by [Set.place]
	counts        []float64      // of the cubes that hold a dot, at each level from that of a brick up
}

// NewSet returns an empty set for the cells up to top along each axis, which must be less than 2,047.
// hasDot must agree with what [Set.Fill] is given. It is called only if the distinct bricks take more than maxBrickBytes.
func NewSet(top int64, hasDot func(render.Cell) bool, maxBrickBytes int64) *Set {
	s := &Set{root: root(max(top, 1<<brickLevel)), hasDot: hasDot, maxBrickCount: int(maxBrickBytes / brickBytes)}
	s.sheets = make([]sheet, s.across(brickLevel))
	s.larger = make([][]OctantMask, s.root.Level+1)
	s.counts = make([]float64, s.root.Level+1)
	for level := brickLevel + 1; level <= s.root.Level; level++ {
		n := s.across(level)
		s.larger[level] = make([]OctantMask, n*n*n)
	}
	return s
}

// across returns how many cubes of a level lie along each axis.
func (s *Set) across(level int) int64 { return 1 << (s.root.Level - level) }

func (s *Set) place(c OctreeNode) int64 {
	n := s.across(c.Level)
	return (c.X*n+c.Y)*n + c.Z
}

// A Plane visits the dots that have one x. Bit i of the word stands for the cell that has i more than z.
type Plane func(x int64, visit func(y, z int64, word uint64)) error

// Fill adds the dots of the planes whose x is less than side. They must include all that the set has already.
func (s *Set) Fill(side int64, plane Plane) error {
	n := s.across(brickLevel)
	bricks := make([]brick, n*n)
	brickIndexes, brickCount := map[brick]uint16{}, 0
	for x := range side {
		err := plane(x, func(y, z int64, word uint64) {
			// The row's first cell gives the part of each number that x and y settle. Bits 2, 1 and 0 of z give the rest.
			first := NodeOf(render.Cell{X: x, Y: y, Z: -1}, 0)
			row := bricks[first.Y>>brickLevel*n:]
			eighth := first.parent().parent().number()
			bit := uint64(1) << (8*first.parent().number() + first.number())
			for ; word != 0; word &= word - 1 {
				k := int(render.TexelIndex(z, 0)) + bits.TrailingZeros64(word)
				row[k>>brickLevel][eighth|k&4] |= bit << (k&2<<4 | k&1<<2)
			}
		})
		if err != nil {
			return err
		}
		if at := render.TexelIndex(x, brickLevel); x == side-1 || render.TexelIndex(x+1, brickLevel) > at {
			if brickCount < s.maxBrickCount {
				s.sheets[at] = newSheet(bricks, brickIndexes)
			} else {
				s.sheets[at] = newSummarySheet(bricks, s.sheets[at].summaries)
			}
			brickCount += len(s.sheets[at].bricks)
			s.countBricks(at, bricks)
			clear(bricks)
		}
	}
	return nil
}

// newSheet stores each distinct brick once. It uses brickIndexes as scratch space.
func newSheet(bricks []brick, brickIndexes map[brick]uint16) sheet {
	clear(brickIndexes)
	sh := sheet{index: make([]uint16, len(bricks))}
	for i := range bricks {
		if b := &bricks[i]; *b != (brick{}) {
			if brickIndexes[*b] == 0 {
				brickIndexes[*b] = uint16(len(brickIndexes) + 1)
			}
			sh.index[i] = brickIndexes[*b]
		}
	}
	sh.bricks = make([]brick, len(brickIndexes)+1)
	for b, i := range brickIndexes {
		sh.bricks[i] = b
	}
	return sh
}

// newSummarySheet stores the summaries of bricks, in buffer if that is large enough.
func newSummarySheet(bricks []brick, buffer []uint64) sheet {
	sh := sheet{summaries: append(buffer[:0], make([]uint64, len(bricks))...)}
	for i := range bricks {
		for octant, word := range &bricks[i] {
			sh.summaries[i] |= uint64(filledBytes(word)) << (8 * octant)
		}
	}
	return sh
}

// countBricks adds the bricks of the sheet at an x to the counts and to the larger cubes.
func (s *Set) countBricks(at int64, bricks []brick) {
	n := s.across(brickLevel)
	for i := range bricks {
		if bricks[i] != (brick{}) {
			s.sheets[at].count(&bricks[i])
			s.mark(OctreeNode{brickLevel, at, int64(i) / n, int64(i) % n})
		}
	}
}

func (sh *sheet) count(b *brick) {
	for _, word := range b {
		sh.counts[0] += float64(bits.OnesCount64(word))
		sh.counts[1] += float64(bits.OnesCount8(uint8(filledBytes(word))))
		sh.counts[2] += float64(min(word, 1))
	}
}

// mark notes in the larger cubes that a cube holds a dot.
func (s *Set) mark(c OctreeNode) {
	for ; c.Level < s.root.Level; c = c.parent() {
		held := &s.larger[c.Level+1][s.place(c.parent())]
		if held.has(c.number()) {
			return
		}
		*held |= 1 << c.number()
		s.counts[c.Level]++
	}
}

func filledBytes(word uint64) (held OctantMask) {
	for word != 0 {
		i := bits.TrailingZeros64(word) / 8
		held |= 1 << i
		word &^= 0xff << (8 * i)
	}
	return held
}

// Split implements [Octree].
func (s *Set) Split(c OctreeNode) (held OctantMask) {
	if c.Level > brickLevel {
		return s.larger[c.Level][s.place(c)]
	}
	up := brickLevel - c.Level
	sh := &s.sheets[c.X>>up]
	brickIndex := c.Y>>up*s.across(brickLevel) + c.Z>>up
	if sh.summaries != nil {
		return s.splitSummary(c, sh.summaries[brickIndex])
	}
	if sh.index == nil {
		return 0
	}
	b := &sh.bricks[sh.index[brickIndex]]
	switch c.Level {
	case 1:
		return OctantMask(b[c.parent().number()] >> (8 * c.number()))
	case 2:
		return filledBytes(b[c.number()])
	}
	for i, word := range b {
		held |= OctantMask(min(word, 1)) << i
	}
	return held
}

// splitSummary is Split for a cube in the brick that has this summary.
func (s *Set) splitSummary(c OctreeNode, summary uint64) (held OctantMask) {
	switch c.Level {
	case brickLevel:
		return filledBytes(summary)
	case 2:
		return OctantMask(summary >> (8 * c.number()))
	}
	for i := range 8 {
		if s.hasDot(c.Octant(i).First()) {
			held |= 1 << i
		}
	}
	return held
}

// Inside implements [Source].
func (s *Set) Inside(c OctreeNode) render.Cell {
	for c.Level > 0 {
		c = c.Octant(bits.TrailingZeros8(uint8(s.Split(c))))
	}
	return c.First()
}

// Count implements [Source].
func (s *Set) Count(level int) (count float64) {
	if level >= brickLevel {
		return s.counts[level]
	}
	for i := range s.sheets {
		count += s.sheets[i].counts[level]
	}
	return count
}
