package lines

import (
	"cmp"
	"slices"

	"coldmap/game"
	"coldmap/game/sorting"
	"coldmap/solver/internal/bitset"
)

const (
	// A wheel has at most mostSpokes spokes, and at most spokesPerPair for each pair that
	// a difference can hold. So setting it costs about as much as finding those pairs did.
	mostSpokes    = 16384
	spokesPerPair = 512
	// Those limits leave room for any two families.
	mostOuter = game.MaxVectors - 2
)

// A wheel finds the columns in which the families (k, k) leave one difference y − x free.
//
// Whether a family does depends only on x mod k. The wheel has a spoke for each x modulo
// a common multiple of a few of the k, and a turn passes one column on each spoke. Those
// few families, the inner ones, close most spokes for good. Each spoke that stays open
// is tried against the outer families, for 64 turns at a time.
type wheel struct {
	inner, outer []*family
	spokes       int64
	store        *store

	x             int64 // the first column of the next turn
	open          []spoke
	innerPatterns [game.MaxVectors]pattern // whose stride is one column
	outerPatterns [mostOuter]pattern       // whose stride is a turn
}

type spoke struct {
	offset int64            // from the first column of a turn
	rows   [mostOuter]uint8 // its place in the pattern of each outer family
}

// A pattern says where one family leaves a difference free. Bit j of the word for
// x mod k stands for column x + j·stride. Its length spares a byte any bounds check.
type pattern [256]uint64

// newWheel returns a wheel for some families (k, k), given in order of k.
func newWheel(families []*family, s *store) *wheel {
	w := &wheel{spokes: 1, outer: slices.Clone(families), store: s}
	limit := min(mostSpokes, spokesPerPair*families[0].P)
	bySpokes := func(f, g *family) int { return cmp.Compare(lcm(w.spokes, f.P), lcm(w.spokes, g.P)) }
	for len(w.outer) > 0 {
		sorting.Stable(w.outer, bySpokes)
		spokes := lcm(w.spokes, w.outer[0].P)
		if spokes > limit {
			break
		}
		w.spokes = spokes
		w.inner = append(w.inner, w.outer[0])
		w.outer = w.outer[1:]
	}
	for i := len(w.outer); i < mostOuter; i++ {
		w.outerPatterns[i][0] = ^uint64(0) // A family that is not there blocks nothing.
	}
	return w
}

// stretch returns how many columns one call of [wheel.appendFree] covers.
func (w *wheel) stretch() int64 { return 64 * w.spokes }

// set moves the wheel to a difference and to column x. If it reports false,
// the difference is free in no column.
func (w *wheel) set(difference, x int64) bool {
	w.x = x
	w.findOpenSpokes(difference)
	if len(w.open) == 0 {
		return false
	}
	for i, f := range w.outer {
		if !w.outerPatterns[i].read(f, difference, w.spokes) {
			return false
		}
		for j := range w.open {
			row, _ := f.locate(x + w.open[j].offset)
			w.open[j].rows[i] = uint8(row)
		}
	}
	return true
}

// findOpenSpokes lists the spokes on which the inner families leave a difference free.
func (w *wheel) findOpenSpokes(difference int64) {
	w.open = w.open[:0]
	for i, f := range w.inner {
		if !w.innerPatterns[i].read(f, difference, 1) {
			return
		}
	}
	for first := int64(0); first < w.spokes; first += 64 {
		free := ^uint64(0) >> max(0, first+64-w.spokes)
		for i, f := range w.inner {
			row, _ := f.locate(w.x + first)
			free &= w.innerPatterns[i][uint8(row)]
		}
		for ; free != 0; free &= free - 1 {
			w.open = append(w.open, spoke{offset: first + bitset.Lowest(free)})
		}
	}
}

// appendFree appends the free columns of the next 64 turns, in no order.
func (w *wheel) appendFree(columns []int64) []int64 {
	w.store.effort += spokeTime * int64(len(w.open))
	p := &w.outerPatterns
	for i := range w.open {
		s := &w.open[i]
		turns := p[0][s.rows[0]] & p[1][s.rows[1]] & p[2][s.rows[2]] & p[3][s.rows[3]] & p[4][s.rows[4]] & p[5][s.rows[5]]
		for ; turns != 0; turns &= turns - 1 {
			columns = append(columns, w.x+s.offset+bitset.Lowest(turns)*w.spokes)
		}
	}
	w.x += w.stretch()
	for i, f := range w.outer {
		p[i].advance(w.stretch(), f.P)
	}
	return columns
}

// read fills the pattern from a family's lines, and reports whether any of them is free.
func (p *pattern) read(f *family, difference, stride int64) bool {
	k := f.P
	f.store.effort += rowTime * k
	var isFree [256]uint8
	var anyFree uint8
	for row := range k {
		line := difference + row // This is y − k·⌊x/k⌋.
		f.open(line)
		free := uint8(^*f.page.Word(row*f.rowLength + line - f.firstLine) >> (line & 63) & 1)
		isFree[uint8(row)] = free
		anyFree |= free
	}
	if anyFree == 0 {
		return false
	}

	// Striding leads round one of several loops of rows. Going backward round a loop,
	// each row's word is the last one with one more bit, and it is whole after 64 steps.
	step := stride % k
	loops := game.GCD(step, k)
	for row := range loops {
		var word uint64
		for range 63 + k/loops {
			word = word<<1 | uint64(isFree[uint8(row)])
			p[uint8(row)] = word
			row -= step
			row += k & (row >> 63) // This adds k if the row is negative.
		}
	}
	return true
}

// advance makes the k words of a pattern stand for later columns.
func (p *pattern) advance(columns, k int64) {
	step := columns % k
	copy(p[k:], p[:step])
	copy(p[:k], p[step:])
}

func lcm(a, b int64) int64 { return a / game.GCD(a, b) * b }
