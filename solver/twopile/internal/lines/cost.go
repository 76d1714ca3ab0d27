package lines

import (
	"time"

	"coldmap/game"
	"coldmap/solver/internal/bitset"
)

// What each step of the work was measured to take in a browser, in nanoseconds.
const (
	takeTime   = 14   // taking one line of a pair
	windowTime = 11   // reading a window of one family
	missTime   = 36   // moving on from a window with no free cell
	wordTime   = 2    // merging one word into the sieve
	loadTime   = 4000 // clearing a page
	tileTime   = 2    // passing one tile of the history
	replayTime = 5    // replaying one pair
	rowTime    = 9    // reading one row for the wheel
	spokeTime  = 4    // trying 64 turns of one spoke
)

// Effort returns the time that the columns so far would have taken in a browser. It is
// counted from the steps, and not read off a clock, so it is the same on every machine.
func (b *Board) Effort() time.Duration { return time.Duration(b.store.effort) }

// What the parts of a board were measured to take, in bytes.
const (
	familyBytes    = 4 * bitset.PageBits / 8 // the pages of a family around the beams
	permanentBytes = 0.11                    // a permanent family, for each column and each unit of P + Q
	historyBytes   = 3.2                     // for each column
	calendarBytes  = 3                       // for each column
)

// Memory estimates the bytes that a board takes to settle every x ≤ last. The spread is the
// range of b/a that the pairs are scattered over, or 0 if they keep to narrow beams.
func Memory(rules game.TwoPile, last int64, spread float64) int64 {
	var fixed, perColumn float64
	needsHistory := false
	diagonals := 0
	for _, v := range directions(rules) {
		fixed += familyBytes
		if isDiagonal(v) {
			diagonals++
		}
		if isPermanent(v) {
			perColumn += permanentBytes * float64(v.P+v.Q)
			continue
		}
		needsHistory = true
		// The family keeps P bits for each cell of a column that is still searched. That is
		// about a third of the spread, since a wide one has spans that are skipped.
		perColumn += float64(v.P) * min(spread, 1) / 3 / 8
	}
	if needsHistory {
		perColumn += historyBytes
	}
	if diagonals >= fewestForCalendar {
		perColumn += calendarBytes
	}
	return int64(fixed + perColumn*float64(last))
}
