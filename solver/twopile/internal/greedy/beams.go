package greedy

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"coldmap/game"
	"coldmap/game/sorting"
)

// The beams of the standard game.
const (
	Lower = iota
	Upper
)

// The slopes b/a that the standard game's beams are observed to approach.
// No result depends on them.
const (
	LowerSlope = 1.4777997753
	UpperSlope = 2.2477255836
)

// Beams sorts the pairs of a game by their direction from the origin. The lines
// along the game's steep vectors cut the plane above the diagonal into sectors,
// and the pairs in one sector are a beam. In the standard game, the line
// b = 2a parts the lower beam from the upper one. The zero value is Nim's one beam.
type Beams struct {
	cuts     []game.Vector // one steep vector of each slope, from the diagonal upward
	standard bool
}

// BeamsOf returns the beams of a game, numbered from the diagonal upward.
func BeamsOf(rules game.TwoPile) Beams {
	cuts := slices.DeleteFunc(slices.Clone(rules.Vectors()), func(v game.Vector) bool { return v.P == v.Q })
	bySlope := func(v, w game.Vector) int { return cmp.Compare(v.Q*w.P, w.Q*v.P) }
	sorting.Stable(cuts, bySlope)
	cuts = slices.CompactFunc(cuts, func(v, w game.Vector) bool { return bySlope(v, w) == 0 })
	return Beams{cuts: cuts, standard: rules == game.Standard()}
}

// Len returns the number of beams, some of which may be empty.
func (b Beams) Len() int { return len(b.cuts) + 1 }

// Of returns the beam of a pair.
func (b Beams) Of(p Pair) int {
	for beam, v := range b.cuts {
		if p.B*v.P <= p.A*v.Q {
			return beam
		}
	}
	return len(b.cuts)
}

// Name returns "lower" or "upper" in the standard game, and otherwise a number from "1".
func (b Beams) Name(beam int) string {
	if b.standard {
		return [...]string{Lower: "lower", Upper: "upper"}[beam]
	}
	return strconv.Itoa(beam + 1)
}

// Label describes a beam, as in "lower beam" or "3/2 < b/a ≤ 2".
func (b Beams) Label(beam int) string {
	slope := func(i int) string { return big.NewRat(b.cuts[i].Q, b.cuts[i].P).RatString() }
	switch {
	case b.standard:
		return b.Name(beam) + " beam"
	case len(b.cuts) == 0:
		return "one beam"
	case beam == 0:
		return "b/a ≤ " + slope(0)
	case beam == len(b.cuts):
		return "b/a > " + slope(beam-1)
	}
	return slope(beam-1) + " < b/a ≤ " + slope(beam)
}
