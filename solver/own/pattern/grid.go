package pattern

import (
	"math/bits"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/automaton"
	"coldmap/solver/own/sweep"
)

// A grid is a bitmap of the losing positions with every heap below its side. It always has
// three axes, of which the heaps are the last, and each row along the last axis is contiguous.
type grid struct {
	heapCount int
	side      int
	stride    int // the words in a row, with one to spare
	words     []uint64
	spans     []span // for each row
	meter     rulebook.Meter
	err       error // the first from meter
}

// A span is the half-open interval outside which a row is empty.
type span struct{ start, end int32 }

// A box is a block of cells.
type box struct{ origin, size [3]int }

// newGrid copies a table, given a function that returns 64 cells of a row from a multiple of 64.
func newGrid(heapCount, side int, meter rulebook.Meter, getWord func(x, y, z int64) uint64) *grid {
	g := &grid{heapCount: heapCount, side: side, stride: side/64 + 2, meter: meter}
	size := g.getBounds(side).size
	g.spans = make([]span, size[0]*size[1])
	g.words = make([]uint64, len(g.spans)*g.stride)
	for row := 0; row < len(g.spans) && g.addWork(10+4*g.stride); row++ {
		x, y := int64(row/side), int64(row%side)
		for z := 0; z < side; z += 64 {
			word := getWord(x, y, int64(z)) & getLowBits(side-z)
			if word == 0 {
				continue
			}
			g.words[row*g.stride+z/64] = word
			if g.spans[row].end == 0 {
				g.spans[row].start = int32(z + bits.TrailingZeros64(word))
			}
			g.spans[row].end = int32(z + bits.Len64(word))
		}
	}
	return g
}

func copyTable(table *sweep.Table, meter rulebook.Meter) *grid {
	heapCount := table.Rules().HeapCount
	return newGrid(heapCount, int(table.Side()), meter, func(x, y, z int64) uint64 {
		return table.Word(game.Of([]int64{x, y, z}[3-heapCount:]...))
	})
}

// getLowBits returns a mask of count bits, or of all 64 if count is greater.
func getLowBits(count int) uint64 { return 1<<uint(count) - 1 }

func (g *grid) addWork(work int) bool {
	if g.err == nil {
		g.err = g.meter(work)
	}
	return g.err == nil
}

// firstAxis returns the axis of the first heap.
func (g *grid) firstAxis() int { return 3 - g.heapCount }

// getBounds returns the box of the positions with every heap below side.
func (g *grid) getBounds(side int) box {
	bounds := box{size: [3]int{1, 1, 1}}
	for axis := g.firstAxis(); axis < 3; axis++ {
		bounds.size[axis] = side
	}
	return bounds
}

func (g *grid) loses(cell [3]int) bool {
	return g.words[(cell[0]*g.side+cell[1])*g.stride+cell[2]>>6]>>(cell[2]&63)&1 != 0
}

// Accepts is like [automaton.DFA.Accepts], for sizes below the side.
func (g *grid) Accepts(sizes ...int64) bool {
	var cell [3]int
	for heap, size := range sizes {
		cell[g.firstAxis()+heap] = int(size)
	}
	return g.loses(cell)
}

// hash returns a hash of the offsets from a box's origin of its losing cells, which is 0 if it has none.
func (g *grid) hash(b box) (hash uint64) {
	z, shift := b.origin[2], uint(b.origin[2]&63)
	work := 20 + 2*b.size[0]*b.size[1]
	for i := range b.size[0] {
		firstRow := (b.origin[0]+i)*g.side + b.origin[1]
		for j, s := range g.spans[firstRow:][:b.size[1]] {
			start, end := max(int(s.start)-z, 0), min(int(s.end)-z, b.size[2])
			if start >= end {
				continue
			}
			words := g.words[(firstRow+j)*g.stride+z>>6:]
			for w := start >> 6; w<<6 < end; w++ {
				if word := (words[w]>>shift | words[w+1]<<1<<(63-shift)) & getLowBits(end-w<<6); word != 0 {
					hash += mix(mix(word) + uint64(i)<<44 + uint64(j)<<24 + uint64(w))
				}
			}
			work += 4 + (end-start)>>5
		}
	}
	g.addWork(work)
	return hash
}

func mix(key uint64) uint64 {
	key = (key ^ key>>32) * 0x9e3779b97f4a7c15
	key = (key ^ key>>29) * 0xbf58476d1ce4e5b9
	return key ^ key>>32
}

// maxPrefixLength exceeds the digit count of every side in every numeration.
const maxPrefixLength = 32

// A prefix is the first columns of a word. With k more to read, it stands for a box.
type prefix struct {
	length       int
	digits       [3][maxPrefixLength]uint8 // for each axis
	greedyStates [3]int
}

// appendSymbol returns a longer prefix, or false if that is not greedy.
func (g *grid) appendSymbol(n *automaton.Numeration, p prefix, symbol int) (prefix, bool) {
	for axis := 2; axis >= g.firstAxis(); axis-- {
		digit := symbol % n.Radix()
		symbol /= n.Radix()
		if p.greedyStates[axis] = n.NextGreedyState(p.greedyStates[axis], digit); p.greedyStates[axis] == automaton.Dead {
			return p, false
		}
		p.digits[axis][p.length] = uint8(digit)
	}
	p.length++
	return p, g.addWork(60)
}

// getBox returns the cells whose words are a prefix and suffixLength more columns, clipped to a side.
func (g *grid) getBox(n *automaton.Numeration, p *prefix, suffixLength, side int) box {
	b, weights := g.getBounds(side), n.Weights()[suffixLength:]
	for axis := g.firstAxis(); axis < 3; axis++ {
		for i, digit := range p.digits[axis][:p.length] {
			b.origin[axis] += int(digit) * int(weights[p.length-1-i])
		}
		b.size[axis] = min(int(n.SuffixCount(p.greedyStates[axis], suffixLength)), side-b.origin[axis])
	}
	return b
}

// agreesWith reports whether an automaton accepts exactly the losing cells with every heap below side. It descends
// into the first box of each state, depth and size. Any other such box must then have the same hash.
func (g *grid) agreesWith(d *automaton.DFA, side int) bool {
	type boxKey struct {
		state, suffixLength int
		size                [3]int
	}
	n, verified := d.Numeration(), map[boxKey]uint64{}
	var agrees func(p prefix, state, suffixLength int) bool
	agrees = func(p prefix, state, suffixLength int) bool {
		b := g.getBox(n, &p, suffixLength, side)
		if min(b.size[0], b.size[1], b.size[2]) <= 0 {
			return true
		}
		if suffixLength == 0 {
			return g.loses(b.origin) == d.IsAccepting(state)
		}
		key := boxKey{state, suffixLength, b.size}
		if hash, isVerified := verified[key]; isVerified || state == automaton.Dead {
			return g.hash(b) == hash
		}
		for symbol := range d.SymbolCount() {
			if longer, ok := g.appendSymbol(n, p, symbol); ok && !agrees(longer, d.Next(state, symbol), suffixLength-1) {
				return false
			}
		}
		verified[key] = g.hash(b)
		return g.addWork(100)
	}
	return agrees(prefix{}, 0, n.Length(int64(side-1))) && g.err == nil
}
