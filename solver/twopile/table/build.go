package table

import (
	"errors"
	"fmt"
	"math/big"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/greedy"
)

// The greatest bounds that a table can be built to.
const (
	MaxBound      = 1_000_000_000 // in the standard game
	MaxOtherBound = 10_000_000    // with other moves
)

// Limit returns the greatest bound that a game's table can be built to.
func Limit(rules game.TwoPile) int64 {
	if rules == game.Standard() {
		return MaxBound
	}
	return MaxOtherBound
}

// Memory estimates the bytes that building a table to the bound takes, for the
// construction and the table together.
func Memory(rules game.TwoPile, bound int64) int64 {
	bound = min(max(bound, 0), Limit(rules))
	// These are bytes per unit of the bound, a little above those measured.
	// Every beam pays for its leaves and its tree.
	const forPairs, forOtherPairs, forEachBeam = 0.28, 0.85, 0.07
	perUnit := forEachBeam * float64(greedy.BeamsOf(rules).Len())
	if rules == game.Standard() {
		perUnit += forPairs
	} else {
		perUnit += forOtherPairs
	}
	return greedy.Cost(rules, bound).Bytes + int64(perUnit*float64(bound))
}

// Extend builds the table until it reaches the bound.
func (t *Table) Extend(bound int64, progress solver.Progress) error {
	if 0 <= bound && bound <= t.Reach() && t.Columns() > 0 {
		return nil
	}
	return Segments(t.rules, t.Columns(), bound, progress, t.Append)
}

// Segments emits what a table that has [Table.Columns] = from must
// [Table.Append] to reach the bound. As with an [io.Writer], emit must not keep
// the bytes, and an error from it ends the work.
func Segments(rules game.TwoPile, from, bound int64, progress solver.Progress, emit func([]byte) error) error {
	if err := solver.CheckBound("M", big.NewInt(bound), big.NewInt(Limit(rules))); err != nil {
		return err
	}
	if from < 0 || from%greedy.BatchColumns != 0 {
		return fmt.Errorf("no table has %d columns", from)
	}
	if emit == nil {
		return errors.New("there is nowhere to emit the segments")
	}

	slopes, err := slopesOf(rules, progress)
	if err != nil {
		return err
	}
	h := header{start: from, slopes: slopes}
	data := h.appendTo(nil, rules)
	headerSize := len(data)
	construction := greedy.New(rules, greedy.BatchEnd(bound/2))
	for x := int64(0); x == 0 || h.reach < bound; x += greedy.BatchColumns {
		batch, reach, err := greedy.WholeBatch(construction, bound, progress)
		if err != nil {
			return err
		}
		h.reach = reach
		h.end = x + greedy.BatchColumns
		if x < from {
			continue
		}
		data = appendBatch(data, batch, x, h.slopes)
		if reach < bound && h.end-h.start < segmentBatches*greedy.BatchColumns {
			continue
		}
		h.appendTo(data[:0], rules) // This overwrites the header, whose size never changes.
		if err := emit(data); err != nil {
			return err
		}
		data = data[:headerSize]
		h.start = h.end
	}
	return nil
}

// appendBatch encodes the batch that starts at column x.
func appendBatch(data []byte, batch greedy.Batch, x int64, slopes []int64) []byte {
	for beam, slope := range slopes {
		pairs := batch.Pairs(beam)
		split := splitFor(len(pairs))
		for i := range int64(batchLeaves) {
			data, pairs = appendLeaf(data, pairs, x+i*leafColumns, slope, split)
		}
	}
	return data
}

// slopesOf returns a slope for each beam, in fixed point. A poor one would make
// the table larger and slower, but not wrong.
func slopesOf(rules game.TwoPile, progress solver.Progress) ([]int64, error) {
	fixed := func(slope float64) int64 { return int64(slope * (1 << slopeShift)) }
	if rules == game.Standard() {
		return []int64{greedy.Lower: fixed(greedy.LowerSlope), greedy.Upper: fixed(greedy.UpperSlope)}, nil
	}
	const sampleBound = 50_000
	slopes := make([]int64, greedy.BeamsOf(rules).Len())
	total, err := greedy.Sum(greedy.New(rules, sampleBound/2), len(slopes), sampleBound, progress.Between(0, 0))
	for beam, part := range total.Beams {
		slopes[beam] = fixed(part.Slope())
	}
	return slopes, err
}
