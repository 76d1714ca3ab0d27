package leap

import (
	"errors"

	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
	"coldmap/solver/twopile/internal/greedy"
)

// Columns are settled on a scratch board, shifted so that they start at these
// values of x and d. That leaves room on all sides within each set's first page.
const (
	scratchX = 33 * board.MaxColumns
	scratchD = 18 * board.MaxColumns
)

// maxMargin is the greatest margin that fits on the scratch board.
const maxMargin = 1 << 15

var errTooWide = errors.New("the range of candidates outgrew the scratch board")

// A scratch is the one board on which an atlas settles all its columns. The
// recursion needs no more, since columns go on it only when all that they read is known.
type scratch struct {
	start, limit board.Frontier // where on the board the columns start, and where the supplied values end
	layers       int64          // how many words past its frontiers a column may have read or taken a value

	board board.Board
	used  bitset.Set
	// lower holds the supplied values while the columns are settled, and
	// afterwards the others, which are those of lower pairs.
	lower  board.Lines
	halves [2]bitset.Page // the even and the odd values 2b − a, on their way into T
}

func newScratch(sweepLimit int64) *scratch {
	sc := new(scratch)
	sc.board.Used = &sc.used
	sc.board.SweepLimit = sweepLimit
	return sc
}

// sheet returns the columns that were settled last.
func (sc *scratch) sheet() sheet {
	return sheet{sc.start, sc.board.Log.Page(0), &sc.lower}
}

// moved returns f, moved as far as it is from one frontier to another.
func moved(f, from, to board.Frontier) board.Frontier {
	return board.Frontier{X: f.X + to.X - from.X, D: f.D + to.D - from.D, T: f.T + to.T - from.T}
}

// settle returns the state some columns after another, and leaves those columns on the scratch board.
//
// How far d and t will move is known only afterwards. So it supplies values up to
// a limit, and tries again with twice the margin if the columns came too near it.
func (a *atlas) settle(start *state, columns int64) *state {
	expectedD := int64(float64(columns) * slopeD)
	for margin := a.margin + columns/128; margin <= maxMargin; margin *= 2 {
		limit := board.Frontier{X: start.X + columns, D: start.D + expectedD + margin, T: start.T + columns - expectedD + margin}
		sources := a.gather(start.Frontier, limit)
		a.scratch.shift(start.Frontier, limit)
		a.scratch.supply(&sources)
		a.scratch.run(start.ahead)
		a.columns += columns
		a.meter.add(columns)
		if a.scratch.keptWithinLimit() {
			a.scratch.separate()
			return a.endState(start)
		}
	}
	panic(abort{errTooWide})
}

// shift moves the columns from a start to a limit onto the board. The range stays the same.
func (sc *scratch) shift(start, limit board.Frontier) {
	sc.start = board.Frontier{X: scratchX, D: scratchD, T: scratchX - scratchD - start.Range()}
	sc.limit = moved(limit, start, sc.start)
}

// run puts the supplied values and those ahead on the board, and settles the columns.
func (sc *scratch) run(ahead []layer) {
	b := &sc.board
	b.At = sc.start
	b.WidestStep = 0
	clear(sc.columnWords(&b.Log))
	for family, first := range sc.start.First() {
		copy(sc.familyWords(&b.Taken, family), sc.familyWords(&sc.lower, family))
		for i := range ahead {
			b.Taken.Merge(family, first+64*int64(i), ahead[i][family])
		}
	}
	for b.At.X < sc.limit.X {
		b.ClearRecord()
		b.Settle(min(sc.limit.X, b.At.X+board.MaxColumns))
	}
	b.MoveFrontiers()
	// A sweep stays within one word of the frontiers, and a step within its range.
	sc.layers = max(int64(len(ahead)), b.WidestStep/64+1)
}

// keptWithinLimit reports whether the columns met only values that were supplied.
func (sc *scratch) keptWithinLimit() bool {
	return sc.board.At.D+64*sc.layers <= sc.limit.D && sc.board.At.T+64*sc.layers <= sc.limit.T
}

// separate leaves in lower the values that are taken but were not supplied.
func (sc *scratch) separate() {
	for family := range board.Families {
		lower := sc.familyWords(&sc.lower, family)
		for i, taken := range sc.familyWords(&sc.board.Taken, family)[:len(lower)] {
			lower[i] ^= taken
		}
	}
}

// endState returns the state after the columns on the scratch board.
func (a *atlas) endState(start *state) *state {
	sc := a.scratch
	columns := sc.limit.X - sc.start.X
	uppers := countBits(sc.columnWords(&sc.board.Log), columns)
	used := countBits(sc.columnWords(&sc.used), columns)
	end := &a.states.take(1)[0]
	*end = state{
		Frontier: moved(sc.board.At, sc.start, start.Frontier),
		lowers:   start.lowers + columns - used - uppers,
		uppers:   start.uppers + uppers,
		ahead:    a.readAhead(&sc.lower, sc.board.At, sc.layers),
	}
	return end
}

// familyWords returns the words of a family that lie between the start and the limit.
func (sc *scratch) familyWords(lines *board.Lines, family int) []uint64 {
	return lines.Words(family, sc.start.First()[family], sc.limit.First()[family])
}

// columnWords does the same for a set of columns.
func (sc *scratch) columnWords(columns *bitset.Set) []uint64 {
	return columns.Page(0)[sc.start.X/64 : sc.limit.X/64]
}

// lowerPairs lists the lower pairs of a stretch. It settles the columns again,
// as many at a time as the board can record.
func (a *atlas) lowerPairs(s *stretch) (pairs []greedy.Pair) {
	if s == a.seed.stretch {
		return a.seed.lowers
	}
	b := &a.scratch.board
	for at := s.start; at.X < s.end.X; {
		shiftA, shiftD := at.X-scratchX, at.D-scratchD
		at = a.settle(at, min(s.end.X-at.X, board.MaxColumns))
		for _, f := range b.Frames() {
			for rest := uint64(f.Lowers); rest != 0; rest &= rest - 1 {
				x := f.X + bitset.Lowest(rest)
				pairs = append(pairs, greedy.Pair{A: x + shiftA, B: b.LowerB(&f, x) + shiftA + shiftD})
			}
		}
	}
	return pairs
}
