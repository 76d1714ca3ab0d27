package sweep

import (
	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/rulebook/linear"
)

// laneCount is the number of cells in a word of a row. A lane is the index of one of them.
const laneCount = 64

// A cell holds heap sizes by axis: a plane x, a row y in that plane, and an index z in that row. A game on two
// heaps has only the plane 0, so its heaps are y and z. The amounts of a move are a cell too, called a step.
type cell struct{ x, y, z int }

// The axes of a cell.
const (
	axisX = iota
	axisY
	axisZ
	axisCount
)

func (c cell) add(d cell) cell { return cell{c.x + d.x, c.y + d.y, c.z + d.z} }

func (c cell) subtract(d cell) cell { return cell{c.x - d.x, c.y - d.y, c.z - d.z} }

func (c cell) scale(factor int) cell { return cell{factor * c.x, factor * c.y, factor * c.z} }

// getLane returns the cell in a lane of the word that starts at c.
func (c cell) getLane(lane int) cell { return cell{c.x, c.y, c.z + lane} }

// dominates reports whether c ≥ d on every axis.
func (c cell) dominates(d cell) bool { return c.x >= d.x && c.y >= d.y && c.z >= d.z }

func (c cell) getMax() int { return max(c.x, c.y, c.z) }

// staysInRow reports whether a step changes z alone.
func (c cell) staysInRow() bool { return c.x == 0 && c.y == 0 }

func (c cell) toSorted() cell {
	smallest, largest := min(c.x, c.y, c.z), c.getMax()
	return cell{smallest, c.x + c.y + c.z - smallest - largest, largest}
}

func (c cell) toArray() [axisCount]int { return [...]int{c.x, c.y, c.z} }

func cellFromArray(sizes [axisCount]int) cell { return cell{sizes[axisX], sizes[axisY], sizes[axisZ]} }

// getIndex numbers the cells below side in lexicographic order.
func (c cell) getIndex(side int) int { return (c.x*side+c.y)*side + c.z }

// getFirstAxis returns the axis of the first heap.
func getFirstAxis(heapCount int) int { return axisCount - heapCount }

// getCorner returns the cell that has this size in each heap.
func getCorner(size, heapCount int) cell { return cell{(heapCount - 2) * size, size, size} }

// permute returns the cell whose heap i is heap order[i] of c.
func (c cell) permute(order rulebook.Permutation, heapCount int) cell {
	sizes := c.toArray()
	if heapCount == 2 {
		return cell{0, sizes[axisY+order[0]], sizes[axisY+order[1]]}
	}
	return cell{sizes[order[0]], sizes[order[1]], sizes[order[2]]}
}

func cellFromAmounts(amounts rulebook.Amounts, heapCount int) cell {
	return cellFromPosition(game.Position{A: amounts[0], B: amounts[1], C: amounts[2]}, heapCount)
}

func cellFromPosition(p game.Position, heapCount int) cell {
	if heapCount == 2 {
		return cell{0, int(p.A), int(p.B)}
	}
	return cell{int(p.A), int(p.B), int(p.C)}
}

func (c cell) toPosition(heapCount int) game.Position {
	if heapCount == 2 {
		return game.Of(int64(c.y), int64(c.z))
	}
	return game.Of(int64(c.x), int64(c.y), int64(c.z))
}

// A cellRange is the cells start + i·stride for 0 ≤ i < count.
type cellRange struct {
	start, stride cell
	count         int
}

func (r cellRange) getCell(i int) cell { return r.start.add(r.stride.scale(i)) }

func boolToBit(isSet bool) uint64 {
	if isSet {
		return 1
	}
	return 0
}

func floorDivide(dividend, divisor int) int {
	return int(linear.FloorDivide(int64(dividend), int64(divisor)))
}
