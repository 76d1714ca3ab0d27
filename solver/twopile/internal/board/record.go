package board

import "coldmap/solver/internal/bitset"

// A Frame records the pairs of up to 32 columns.
type Frame struct {
	X, D           int64
	Lowers, Uppers uint32 // bit j: column X + j has such a pair
	Differences    uint64 // bit i: one of the lower pairs has b − a = D + i
}

// A Record holds the pairs of up to [MaxColumns] consecutive columns.
type Record struct {
	frames [MaxColumns]Frame
	length int64              // how many frames are in use
	found  [MaxColumns]uint64 // by column: a lower pair's own bit of Differences
}

// Frames returns the frames in order of their columns.
func (r *Record) Frames() []Frame { return r.frames[:r.length] }

// LowerB returns the b of the lower pair that one of the frames has in column a.
func (r *Record) LowerB(f *Frame, a int64) int64 {
	return a + f.D + bitset.Lowest(r.found[a&(MaxColumns-1)])
}

// ClearRecord makes room for the next columns.
func (r *Record) ClearRecord() { r.length = 0 }

func (r *Record) add(f Frame) {
	r.frames[r.length] = f
	r.length++
}
