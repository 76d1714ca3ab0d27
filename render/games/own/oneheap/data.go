// Package oneheap draws the Grundy values of a game on one heap: [Values] plots them against
// the size, and [Rows] wraps the sizes in rows that are coloured by value.
package oneheap

import (
	"fmt"

	"coldmap/game"
	"coldmap/render"
	engine "coldmap/solver/own/oneheap"
)

// blockBits is log2 of the number of values that one entry of a range index covers.
const blockBits = 10

// Data is what both pictures draw.
type Data struct {
	Subject  string // identifies the rules, as in a [render.Version]
	Sequence engine.Sequence
	// Period and Preperiod are marked if Period is positive. Unlike those of Sequence, they can be conjectured.
	Period, Preperiod int64
	// Ringed holds heaps that get a ring.
	Ringed []int64
	Cache  *Cache
}

// A Cache holds what is computed from the values of one game. The zero value is ready.
type Cache struct {
	blocks    []valueRange // of each complete block of values
	densities [2]density   // of the plot and of its inset
}

// A valueRange holds the least and the greatest of some values. It is empty if least > greatest.
type valueRange struct{ least, greatest int64 }

var emptyRange = valueRange{engine.NoValue, -1}

func (r valueRange) union(other valueRange) valueRange {
	return valueRange{min(r.least, other.least), max(r.greatest, other.greatest)}
}

func scanRange(values []uint32) valueRange {
	r := emptyRange
	for _, value := range values {
		if value != engine.NoValue {
			r = r.union(valueRange{int64(value), int64(value)})
		}
	}
	return r
}

// GetMaxExtent returns the number of heaps that the sequence can come to cover.
func (d Data) GetMaxExtent() int64 {
	if d.Sequence.Period > 0 {
		return game.SizeLimit
	}
	return engine.Limit + 1
}

// GetWorld returns the number of cells along each side of what a camera can look at.
func (d Data) GetWorld() int64 { return min(d.GetMaxExtent()+d.GetMaxExtent()/8, game.SizeLimit) }

func (d Data) getVersion(view string, settings ...any) render.Version {
	look := fmt.Sprintln(d.Period, d.Preperiod, d.Sequence.Period, settings)
	return render.Version{Subject: view + "\n" + d.Subject, Look: look, Data: min(d.Sequence.Extent(), engine.Limit+2)}
}

// getValue returns the value of a heap, or false if it is not built or not a position.
func (d Data) getValue(size int64) (int64, bool) {
	if size < 0 || size >= d.Sequence.Extent() {
		return 0, false
	}
	value := d.Sequence.At(size)
	return int64(value), value != engine.NoValue
}

// getRange returns a range that covers the values of the built heaps from first to last.
func (d Data) getRange(first, last int64) valueRange {
	values := d.Sequence.Values
	if d.Sequence.Period > 0 && last >= int64(len(values)) { // A whole period keeps the axis still.
		first = min(first, d.Sequence.Preperiod)
	}
	for end := (len(d.Cache.blocks) + 1) << blockBits; end <= len(values); end += 1 << blockBits {
		d.Cache.blocks = append(d.Cache.blocks, scanRange(values[end-1<<blockBits:end]))
	}
	r, end := emptyRange, min(last+1, int64(len(values)))
	for start := max(first, 0); start < end; {
		next := min((start>>blockBits+1)<<blockBits, end)
		if next-start == 1<<blockBits {
			r = r.union(d.Cache.blocks[start>>blockBits])
		} else {
			r = r.union(scanRange(values[start:next]))
		}
		start = next
	}
	return r
}

// roundUp returns the least of 1, 2, 3, 4, 6, 8, 12 and so on that is at least value. A scale that ends there seldom changes.
func roundUp(value int64) int64 {
	power := int64(1)
	for power < value {
		power *= 2
	}
	if power*3/4 >= max(value, 1) {
		return power * 3 / 4
	}
	return power
}

// getVisibility says whether the heaps from first on are built. If they are out of range, it returns the last that is not.
func (d Data) getVisibility(first int64) (int64, render.Visibility) {
	switch {
	case first < d.Sequence.Extent():
		return 0, render.InView
	case first < d.GetMaxExtent():
		return 0, render.Unknown
	}
	return max(d.Sequence.Extent()-1, 0), render.Elsewhere
}

// getPeriodLabel names the marked period for the legend.
func (d Data) getPeriodLabel() string {
	if d.Sequence.Period == 0 {
		return "one period, conjectured"
	}
	return "one period"
}

// newRing returns a ring around a dot. It is filled with the paper, so the dot must be drawn after it.
func newRing(at render.Point, radius float64, colour render.Colour) render.Mark {
	return render.Mark{From: at, To: at, Radius: max(radius+2, 7), Colour: colour, Hollow: true}
}
