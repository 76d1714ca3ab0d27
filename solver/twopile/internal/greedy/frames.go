package greedy

import (
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
)

// A frameBatch is a batch of the standard game. A sum needs only the indices
// of the bits in the board's frames, so the pairs are listed only on demand.
type frameBatch struct {
	record *board.Record

	earlierUppers   int64 // how many upper pairs came before this batch
	tallies         [2]tally
	least, greatest [2]int64 // by beam: bounds on a + b
	lists           [2]*[BatchColumns]Pair
}

// finish tallies the frames, which cover the columns from the start up to end.
func (b *frameBatch) finish(start board.Frontier, end int64) {
	b.earlierUppers += b.tallies[Upper].count
	var lower, upper tally
	for _, f := range b.record.Frames() {
		lowers, uppers := bitset.Ones(uint64(f.Lowers)), bitset.Ones(uint64(f.Uppers))
		lower.count += lowers
		lower.a += lowers*f.X + bitset.IndexSum(uint64(f.Lowers))
		lower.b += lowers*f.D + bitset.IndexSum(f.Differences)
		upper.count += uppers
		upper.a += uppers*f.X + bitset.IndexSum(uint64(f.Uppers))
	}
	lower.b += lower.a // So far it was the sum of b − a.
	upper.b = 2*upper.a + upper.count*b.earlierUppers + upper.count*(upper.count+1)/2
	b.tallies = [2]tally{Lower: lower, Upper: upper}
	b.least = [2]int64{Lower: 2*start.X + start.D, Upper: 3*start.X + b.earlierUppers}
	b.greatest = [2]int64{Lower: 3*end - start.T, Upper: 3*end + b.earlierUppers + upper.count}
}

func (b *frameBatch) tally(beam int) (all tally, least, greatest int64) {
	return b.tallies[beam], b.least[beam], b.greatest[beam]
}

func (b *frameBatch) Pairs(beam int) []Pair {
	if b.lists[beam] == nil {
		b.lists[beam] = new([BatchColumns]Pair)
	}
	if beam == Lower {
		return b.listLowers(b.lists[beam])
	}
	return b.listUppers(b.lists[beam])
}

// listLowers puts the lower pairs in the list. Masking the index spares a bounds check.
func (b *frameBatch) listLowers(list *[BatchColumns]Pair) []Pair {
	record := b.record
	var n int64
	for _, f := range record.Frames() {
		for rest := uint64(f.Lowers); rest != 0; rest &= rest - 1 {
			a := f.X + bitset.Lowest(rest)
			list[n&(BatchColumns-1)] = Pair{a, record.LowerB(&f, a)}
			n++
		}
	}
	return list[:n]
}

// listUppers does the same for the upper pairs, of which the k-th is (a, 2a + k).
func (b *frameBatch) listUppers(list *[BatchColumns]Pair) []Pair {
	var n int64
	for _, f := range b.record.Frames() {
		for rest := uint64(f.Uppers); rest != 0; rest &= rest - 1 {
			a := f.X + bitset.Lowest(rest)
			list[n&(BatchColumns-1)] = Pair{a, 2*a + b.earlierUppers + n + 1}
			n++
		}
	}
	return list[:n]
}
