// The values are found one at a time, lowest first.
//
// The cells of value 0 are the P-positions. Take them away, and the cells of
// value 1 are the P-positions of what is left: those from which no move reaches
// another cell of value 1. The same goes for every value. So each value is a
// layer, found by the greedy construction: in each column x from the left, take
// the least y ≥ x that has no value yet, and whose lines hold no cell of this
// layer or mirror image of one.
//
// In Wythoff's game, layer 0 takes (0,0), (1,2), (3,5), … Layer 1 finds (0,0)
// gone and takes (0,1). That uses pile 1, so column 1 is skipped. In column 2 it
// takes (2,2), and in column 3, where (3,3), (3,4) and (3,5) are on the line of
// (2,2), on that of (0,1) and gone, it takes (3,6).
//
// A layer needs one bit per line, whatever the moves, where a set of values for
// each line would need gigabytes for steep vectors. The bits of a column's lines
// are next to each other, so that 64 candidates are tested at once.

package grundy

import (
	"math/bits"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/internal/bitset"
)

// A builder finds the values of the cells with x ≤ y < side.
type builder struct {
	columns     []column
	piles       cellSet    // the sizes that the cells of this layer have as their y
	families    [][]uint64 // for each direction, the lines that this layer has taken
	left        int64      // how many cells have no value yet
	hasDiagonal bool       // (1,1) is a move
}

// A column holds the cells with one x.
type column struct {
	values  []uint16 // by y − x
	lowest  uint     // the least y ≥ x that has no value
	windows []window // one for each family
	valued  cellSet  // the cells that have a value, and those below the diagonal
}

// build returns the columns with all their values.
func build(rules game.TwoPile, side int, progress solver.Progress) ([]column, error) {
	b := newBuilder(rules, side)
	all := b.left
	for value := uint16(0); b.left > 0; value++ {
		b.findLayer(value)
		if err := progress.Report(1 - float64(b.left)/float64(all)); err != nil {
			return nil, err
		}
	}
	return b.columns, nil
}

func newBuilder(rules game.TwoPile, side int) *builder {
	b := &builder{columns: make([]column, side), left: cells(int64(side)), hasDiagonal: rules.Takes(1, 1)}
	for x := range b.columns {
		c := &b.columns[x]
		c.values = make([]uint16, side-x)
		c.lowest = uint(x)
		if x > 0 {
			c.valued.bits().AddRange(0, x-1)
		}
	}
	// The search reads three families at a time. Any that are lacking stand for
	// taking from one pile, which repeats what piles says and does no harm.
	directions := rules.BothPiles()
	for len(directions) < 3 {
		directions = append(directions, game.Vector{P: 1})
	}
	for _, v := range directions {
		lines, windows := newFamily(v, side)
		b.families = append(b.families, lines)
		for x, w := range windows {
			b.columns[x].windows = append(b.columns[x].windows, w)
		}
	}
	return b
}

// findLayer gives the value to all the cells that have it.
func (b *builder) findLayer(value uint16) {
	b.piles = cellSet{}
	for _, lines := range b.families {
		clear(lines)
	}
	var frontier uint // Every line y − x below it is taken, if (1,1) is a move.
	side := uint(len(b.columns))
	for x := range side {
		c := &b.columns[x]
		from := max(c.lowest, x+frontier)
		if b.piles.bits().Has(int(x)) || from >= side {
			continue
		}
		y := c.search(from, &b.piles)
		if y >= side {
			continue
		}
		b.take(x, y, value)
		if b.hasDiagonal {
			// (1,1) is the first direction, and in column 0 the line of a cell is its y.
			ahead := b.columns[0].windows[0].word(frontier/64) >> (frontier % 64)
			frontier += uint(bits.TrailingZeros64(^ahead))
		}
	}
}

// search returns the least y that has no value and whose lines are free, given
// that none lies below from. It may be past the side.
func (c *column) search(from uint, piles *cellSet) uint {
	u, v, w := c.windows[0], c.windows[1], c.windows[2]
	for i := from / 64; i < usedWords; i++ {
		blocked := c.valued.word(i) | piles.word(i) | u.word(i) | v.word(i) | w.word(i)
		if blocked == bitset.FullWord {
			continue
		}
		for _, further := range c.windows[3:] {
			blocked |= further.word(i)
		}
		if blocked != bitset.FullWord {
			return 64*i + uint(bits.TrailingZeros64(^blocked))
		}
	}
	return 64 * usedWords
}

// take gives the cell (x, y) its value, and takes its lines and those of its mirror image.
func (b *builder) take(x, y uint, value uint16) {
	c := &b.columns[x]
	c.values[y-x] = value
	b.left--
	c.valued.bits().Add(int(y))
	for c.valued.bits().Has(int(c.lowest)) {
		c.lowest++
	}
	b.piles.bits().Add(int(y))
	mirror := b.columns[y].windows
	for i, w := range c.windows {
		w.add(y)
		mirror[i].add(x)
	}
}
