// This file serializes a [Table], which is built in a worker and sent to the page in segments.
//
// After its header, a segment has a byte that is 1 if the game is symmetric. Then it has records of
// words with losing cells, in any order: its plane, its row and its index in the row (2 bytes each), and its bits (8).

package sweep

import (
	"encoding/binary"
	"math"
	"math/big"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/internal/segment"
)

const (
	recordBytes       = 14
	maxSegmentBytes   = 1 << 19
	reportsPerSegment = 10
)

// Segments emits what a table that has [Table.Side] = from must [Table.Append] to have this side. The side
// grows as the work goes on, several times a second even for slow rules, so a map can fill outward from the
// origin. As with an [io.Writer], emit must not keep the bytes, and an error from it ends the work.
//
// The work starts afresh whatever from is. So a table that grows in steps should double its side each time.
func Segments(rules *rulebook.Rules, from, side int64, progress solver.Progress, emit func([]byte) error) error {
	meter := newProgressMeter(progress)
	return emitSegments(analyzeRules(rules, meter), from, side, meter, emit)
}

func emitSegments(a *analysis, from, side int64, progress *progressMeter, emit func([]byte) error) error {
	return runPasses(a.rules.HeapCount, from, side, Limit(a.rules), progress, func(from, side int) {
		output := outputRows
		if a.isSparse { // Writing the few cells one by one spares the sweep a grid of their images.
			output = outputNone
		}
		emitPass(prepareSweep(a, getCorner(side-1, a.rules.HeapCount), output, progress), from, emit)
	})
}

// runPasses takes a table from one side to another by solving ever larger squares or cubes, each afresh and with
// twice the side of the previous one. That adds at most a third to the work, and shows the smallest positions first.
func runPasses(heapCount int, from, side, limit int64, progress *progressMeter, runPass func(from, side int)) error {
	const minSide = 8
	if err := solver.CheckBound("the side", big.NewInt(side), big.NewInt(limit+1)); err != nil {
		return err
	}
	if err := solver.CheckBound("the side so far", big.NewInt(from), big.NewInt(limit+1)); err != nil || from >= side {
		return err
	}
	sides := []int64{side}
	for half := (side + 1) / 2; half > max(from, minSide); half = (half + 1) / 2 {
		sides = append(sides, half)
	}
	report, done := progress.report, 0.0
	for _, next := range slices.Backward(sides) {
		if progress.err != nil {
			break
		}
		share := math.Pow(float64(next)/float64(side), float64(heapCount))
		progress.report, progress.doneCount = report.Between(done, share), 0
		runPass(int(from), int(next))
		from, done = next, share
	}
	progress.flush()
	return progress.err
}

func readRecord(record []byte) (x, y, w int, word uint64) {
	order := binary.LittleEndian
	return int(order.Uint16(record)), int(order.Uint16(record[2:])), int(order.Uint16(record[4:])), order.Uint64(record[6:])
}

// Append adds the next of the game's [Segments]. It refuses any other segment
// with an error that wraps [solver.ErrSegment], and then the table is unchanged.
func (t *Table) Append(data []byte) error {
	side, body, err := segment.ReadHeader(data, t.rules.Text, t.Side())
	if err != nil {
		return err
	}
	if side > Limit(t.rules)+1 || len(body)%recordBytes != 1 {
		return segment.ErrMalformed
	}
	for offset := 1; offset < len(body); offset += recordBytes {
		if x, y, w, _ := readRecord(body[offset:]); x >= len(t.planes) || y>>6 >= t.tilesPerEdge || w >= t.tilesPerEdge {
			return segment.ErrMalformed
		}
	}
	for offset := 1; offset < len(body); offset += recordBytes {
		t.mergeWord(readRecord(body[offset:]))
	}
	t.side, t.isSymmetric = int(side), body[0] == 1
	return nil
}
