package game

import "iter"

// Outcomes solves a game from its rules alone. It yields every position that
// the bound covers, and true with those that are P-positions. It works up from
// the end of the game.
func Outcomes(rules Rules, bound int64) iter.Seq2[Position, bool] {
	return func(yield func(Position, bool) bool) {
		if rules == nil || bound < 0 {
			return
		}
		// Past the limit, the marks would take gigabytes before the first position.
		if reversible, ok := rules.(Reversible); ok && bound <= rules.Traits().BruteLimit {
			markSources(reversible, bound, yield)
		} else {
			tryMoves(rules, bound, yield)
		}
	}
}

// WinsWithoutMoving reports whether a position ends a misère game, and so is won for the player about to move.
func WinsWithoutMoving(rules Rules, p Position) bool {
	return rules.Traits().Misere && !HasMove(rules, p)
}

// Reversible rules can take moves back, which makes brute force far quicker. Their bound limits every heap.
type Reversible interface {
	Rules
	// Sources yields the positions that the bound covers and that have a move
	// to this one, some perhaps twice. What is not a position has none.
	Sources(to Position, bound int64) iter.Seq[Position]
}

// markSources has each P-position mark all those that can move to it. A
// position is P unless it has been marked by the time that it comes up.
func markSources(rules Reversible, bound int64, yield func(Position, bool) bool) {
	// The marks take a bit for each cell of a square or a cube with the bound for its side.
	index := func(p Position) uint64 { return uint64((p.C*(bound+1)+p.A)*(bound+1) + p.B) }
	var marks []uint64
	for p := range rules.Within(bound) {
		i := index(p)
		marked := i/64 < uint64(len(marks)) && marks[i/64]>>(i%64)&1 == 1
		lost := !marked && !WinsWithoutMoving(rules, p)
		if !yield(p, lost) {
			return
		}
		if !lost {
			continue
		}
		for q := range rules.Sources(p, bound) {
			j := index(q)
			if lacking := int(j/64) + 1 - len(marks); lacking > 0 {
				marks = append(marks, make([]uint64, lacking)...)
			}
			marks[j/64] |= 1 << (j % 64)
		}
	}
}

// tryMoves remembers the P-positions, and looks for a move to one of them.
func tryMoves(rules Rules, bound int64, yield func(Position, bool) bool) {
	losing := map[Position]bool{}
	for p := range rules.Within(bound) {
		lost := !WinsWithoutMoving(rules, p)
		for q := range rules.Moves(p) {
			if losing[q] {
				lost = false
				break
			}
		}
		if lost {
			losing[p] = true
		}
		if !yield(p, lost) {
			return
		}
	}
}

// GrundyValues yields every position that the bound covers with its Grundy value, from the rules alone.
// That is the least natural number that is not the value of a position one move away, and 1 at the end of a misère game.
func GrundyValues(rules Rules, bound int64) iter.Seq2[Position, int64] {
	return func(yield func(Position, int64) bool) {
		values := map[Position]int64{}
		for p := range rules.Within(bound) {
			reached := map[int64]bool{0: WinsWithoutMoving(rules, p)}
			for q := range rules.Moves(p) {
				reached[values[q]] = true
			}
			var least int64
			for reached[least] {
				least++
			}
			values[p] = least
			if !yield(p, least) {
				return
			}
		}
	}
}
