package sweep

import (
	"coldmap/game"
	"coldmap/game/rulebook"
)

// A Sieve tells which sizes are positions, and which are counted, for 64 cells at once. Where a value
// overflows its answer means nothing, and a solver reports that. Only one goroutine may use it at a time.
type Sieve struct {
	heapCount          int
	positions, counted *predicate
}

// NewSieve returns a sieve for these rules.
func NewSieve(rules *rulebook.Rules) *Sieve {
	heapCount, progress := rules.HeapCount, new(progressMeter)
	counted := compileCondition(rulebook.JoinConditions(rules.Count), heapCount, progress)
	return &Sieve{heapCount, newPredicate(compilePositions(rules, progress), heapCount, progress), newPredicate(counted, heapCount, progress)}
}

// Positions returns those of the cells in a mask that are positions. Bit i stands for the sizes of
// start with i more in the last heap, as in [Table.Word]. Every size must be below 2^31.
func (s *Sieve) Positions(start game.Position, mask uint64) uint64 {
	return s.positions.filter(cellFromPosition(start, s.heapCount), mask)
}

// Counted is like [Sieve.Positions] for the cells that count allows.
func (s *Sieve) Counted(start game.Position, mask uint64) uint64 {
	return s.counted.filter(cellFromPosition(start, s.heapCount), mask)
}
