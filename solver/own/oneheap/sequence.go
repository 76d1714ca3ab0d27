package oneheap

import (
	"iter"

	"coldmap/game"
	"coldmap/solver/own/pattern"
)

// A Sequence holds the Grundy values of single heaps, from 0. It does not change once it is made.
type Sequence struct {
	// Values holds the first terms, with [NoValue] for a size that is not a position.
	Values []uint32
	// If Period is positive, the terms repeat from Preperiod on, and Values has at least one whole period.
	Period, Preperiod int64
}

// Extent returns the number of heaps that the sequence covers.
func (s Sequence) Extent() int64 {
	if s.Period > 0 {
		return game.SizeLimit
	}
	return int64(len(s.Values))
}

// At returns the value of a heap below the extent, or [NoValue].
func (s Sequence) At(size int64) uint32 { return s.Values[s.getIndex(size)] }

func (s Sequence) getIndex(size int64) int64 {
	if size < int64(len(s.Values)) {
		return size
	}
	return s.Preperiod + (size-s.Preperiod)%s.Period
}

// Slice returns the values of one or more heaps from start, up to but not including end. start must be below the extent.
func (s Sequence) Slice(start, end int64) []uint32 {
	index := s.getIndex(start)
	return s.Values[index:min(index+end-start, int64(len(s.Values)))]
}

// Find yields the heaps from first to last that have a value, in ascending order. last must be below the extent.
func (s Sequence) Find(value uint32, first, last int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		lastFound := max(first, s.Preperiod) - 1
		for size := first; size <= last && (s.Period == 0 || size <= lastFound+s.Period); size++ {
			if s.At(size) != value {
				continue
			}
			if lastFound = max(lastFound, size); !yield(size) {
				return
			}
		}
	}
}

// findPeriod returns the least period that accept approves of, with its least preperiod, among those that the table ends with.
func findPeriod(values []uint32, accept func(period, preperiod int64) bool) (period, preperiod int64, found bool) {
	for p, start := range pattern.ListPeriods(values) {
		if accept(int64(p), int64(start)) {
			return int64(p), int64(start), true
		}
	}
	return 0, 0, false
}
