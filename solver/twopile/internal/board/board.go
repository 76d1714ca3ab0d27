// Package board settles the columns of the standard game. It holds the rule for
// doing so, which the construction and leaping share: step applies it to one
// column, and sweep, in sweep.go, to thousands at a time.
//
// The opening comment of standard.go in package greedy explains the families U,
// D, T and S, the frontiers d and t, and the lower and upper pairs.
//
// A board marks only the values that its own lower pairs take at once. The rest
// come from pairs far behind, and its owner supplies them in good time:
//
//   - the values of upper pairs, which a [Stamps] table makes from the log;
//   - the values 2b − a that mirror images take in T;
//   - the columns that are already used as some pair's b.
//
// The rule looks the same wherever the origin is, as long as x keeps its parity.
// So an owner may shift a distant part of the plane onto the board's first pages.
package board

import "coldmap/solver/internal/bitset"

// MaxColumns is how many columns a board can record in its frames.
const MaxColumns = 4096

// A Frontier says how far the work has come. X is the next column. Every
// positive value below D is taken in family D, and likewise below T in family T.
type Frontier struct{ X, D, T int64 }

// Range returns w = x − d − t. The column's lower candidates are x + d ≤ y ≤ x + d + w.
func (f Frontier) Range() int64 { return f.X - f.D - f.T }

// First returns, for each family, the least bit that a lower pair can still take.
func (f Frontier) First() [Families]int64 {
	return [...]int64{FamilyU: f.X + f.D, FamilyD: f.D, FamilyT: f.T, EvenS: f.X/2 + f.D, OddS: f.X/2 + f.D}
}

// A Board is a part of the plane on which columns are being settled.
type Board struct {
	At    Frontier
	Taken Lines
	Used  *bitset.Set // the columns that need no pair
	Log   bitset.Set  // the columns that got an upper pair

	// SweepLimit is the widest range that sweep takes on. Any value up to
	// [WidestSweep] gives the same pairs.
	SweepLimit int64
	// WidestStep is the widest range that step has searched.
	WidestStep int64

	Record
}

// Settle finds the pairs of the columns below end, and adds them to the record.
// The owner must have supplied every value that their candidates can meet.
func (b *Board) Settle(end int64) {
	for b.At.X < end {
		if !b.sweep(end) {
			b.step()
		}
	}
}

// MoveFrontiers moves d and t past every value that is taken.
func (b *Board) MoveFrontiers() {
	for b.Taken[FamilyD].Has(b.At.D) {
		b.At.D++
	}
	for b.Taken.hasT(b.At.T) {
		b.At.T++
	}
}

// step settles the next column by trying each candidate in turn, however many there are.
func (b *Board) step() {
	b.MoveFrontiers()
	b.WidestStep = max(b.WidestStep, b.At.Range())
	x := b.At.X
	b.At.X++
	if b.Used.Has(x) {
		return
	}
	for y := x + b.At.D; y <= 2*x-b.At.T; y++ {
		if b.Taken.isFree(x, y) {
			b.Taken.Take(x, y)
			b.found[x%MaxColumns] = 1
			b.add(Frame{X: x, D: y - x, Lowers: 1, Differences: 1})
			return
		}
	}
	b.Log.Add(x)
	b.add(Frame{X: x, Uppers: 1})
}
