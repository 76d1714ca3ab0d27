package export

import (
	"math/big"
	"strconv"

	"coldmap/solver"
)

// The columns of a b-file of sums.
const (
	sumColumn     = "sum"
	countColumn   = "count"
	winningColumn = "winning" // only in a game on one heap
)

func (f File) writeSums(out *rowWriter, progress solver.Progress) error {
	facts, columns := f.Game.Facts(), Columns(f.Game, Sums)
	if f.Format == CSV {
		out.header(append([]string{facts.BoundLetter, facts.SumLetter + "(" + facts.BoundLetter + ")"}, columns[1:]...)...)
	}
	if lister, ok := f.Game.(solver.TotalLister); ok && solver.Heaps(f.Game) == 1 {
		return lister.ListTotals(f.Bound.Int64(), progress, func(bound int64, total solver.Total) bool {
			out.number(bound)
			for i, value := range [...]*big.Int{total.Sum, total.Count, total.Winning} {
				if f.Format == CSV || f.Column == columns[i] {
					out.bigNumber(value)
				}
			}
			return out.endRow()
		})
	}
	withSum := f.Format == CSV || f.Column == sumColumn
	withCount := f.Format == CSV || f.Column == countColumn

	var sum longSum
	var count int64
	return solver.Growth(f.Game, f.Bound.Int64(), progress, func(gain solver.Gain) bool {
		sum.add(gain.Sum)
		count += gain.Count
		out.number(gain.Bound)
		if withSum {
			out.text = append(sum.appendTo(out.text), out.separator)
		}
		if withCount {
			out.number(count)
		}
		return out.endRow()
	})
}

// A longSum is the number high·10^18 + low. It outgrows an int64, and is
// written in decimal many times faster than a [big.Int].
type longSum struct{ high, low int64 }

const longBase = 1_000_000_000_000_000_000

// add adds n, for 0 ≤ n < 8·10^18.
func (s *longSum) add(n int64) {
	s.low += n
	if s.low >= longBase {
		s.high += s.low / longBase
		s.low %= longBase
	}
}

func (s longSum) appendTo(text []byte) []byte {
	if s.high == 0 {
		return strconv.AppendInt(text, s.low, 10)
	}
	// Adding the base pads low with zeros. The 1 that it puts in front is then removed.
	text = strconv.AppendInt(text, s.high, 10)
	one := len(text)
	text = strconv.AppendInt(text, longBase+s.low, 10)
	return append(text[:one], text[one+1:]...)
}
