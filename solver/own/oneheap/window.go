package oneheap

import "slices"

// windowFanout is the number of children of a node of a window's tree, as a power of two.
const windowFanout = 3

// A window finds the mex of a sliding range of the table, or of every step-th entry of one.
//
// For each value it holds 1 + the latest size that has it. A value is missing from the range exactly if
// that size is before the range's start. A tree of minima finds the least such value in logarithmic time.
type window struct {
	levels [][]int32 // the leaves first; the last level has a single group of children
	next   int       // the next size to insert
	start  int32     // the first size in the range
}

// slide moves the range to the sizes from start to end. end must be at least next − step.
func (w *window) slide(values []uint32, start, end, step int) {
	w.start = int32(start)
	for ; w.next <= end; w.next += step {
		if value := values[w.next]; value != NoValue {
			w.insert(int(value), int32(w.next+1))
		}
	}
}

func (w *window) insert(index int, mark int32) {
	const childCount = 1 << windowFanout
	for depth := 0; ; depth++ {
		if depth == len(w.levels) {
			w.levels = append(w.levels, nil)
		}
		for len(w.levels[depth]) <= index {
			w.levels[depth] = reserve(w.levels[depth], len(w.levels[depth])+childCount)[:len(w.levels[depth])+childCount]
		}
		level := w.levels[depth]
		if level[index] == mark {
			return
		}
		level[index] = mark
		index >>= windowFanout
		mark = slices.Min(level[index*childCount:][:childCount])
		if mark == 0 {
			return
		}
	}
}

// findMissing returns the least value from a given one that no size in the range has.
func (w *window) findMissing(value int) int {
	const groupMask = 1<<windowFanout - 1
	isPresent := func(depth, index int) bool {
		return depth < len(w.levels) && index < len(w.levels[depth]) && w.levels[depth][index] > w.start
	}
	depth := 0
	for isPresent(depth, value) {
		if value++; value&groupMask == 0 {
			depth, value = depth+1, value>>windowFanout
		}
	}
	for ; depth > 0; depth-- {
		for value <<= windowFanout; isPresent(depth-1, value); {
			value++
		}
	}
	return value
}

// countEntries returns the number of leaves.
func (w *window) countEntries() int {
	if w.levels == nil {
		return 0
	}
	return len(w.levels[0])
}
