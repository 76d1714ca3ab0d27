package leap

import (
	"slices"

	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
)

// A state is all that the construction carries into a column from the columns just before it.
type state struct {
	board.Frontier
	lowers, uppers int64 // how many pairs of each beam have a < x
	// ahead holds the values that those lower pairs took at or beyond the
	// frontiers. It has as many layers as they need, which is nearly always one.
	ahead []layer
}

// A layer holds 64 bits of each family. The first layer begins at [board.Frontier.First].
type layer [board.Families]uint64

func (s *state) equal(other *state) bool {
	return s.Frontier == other.Frontier && s.lowers == other.lowers && s.uppers == other.uppers && slices.Equal(s.ahead, other.ahead)
}

// aheadCount returns how many bits of a family lie ahead.
func (s *state) aheadCount(family int) (count int64) {
	for i := range s.ahead {
		count += bitset.Ones(s.ahead[i][family])
	}
	return count
}

// aheadSum returns the sum of the indices of those bits in their family.
func (s *state) aheadSum(family int) (sum uint128) {
	first := s.First()[family]
	for i := range s.ahead {
		w := s.ahead[i][family]
		sum = sum.plus(widen(bitset.Ones(w)*(first+64*int64(i)) + bitset.IndexSum(w)))
	}
	return sum
}

// readAhead returns the layers that begin at a frontier, up to the last that is
// not empty. It looks at the given number of them.
func (a *atlas) readAhead(lower *board.Lines, at board.Frontier, layers int64) []layer {
	ahead := a.layers.take(layers)
	for family, first := range at.First() {
		for i := range ahead {
			ahead[i][family] = lower.Window(family, first+64*int64(i))
		}
	}
	for len(ahead) > 0 && ahead[len(ahead)-1] == (layer{}) {
		ahead = ahead[:len(ahead)-1]
	}
	return ahead
}
