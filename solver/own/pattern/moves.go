// This file answers questions about the moves from a position, by searching the relations of the proof
// with the position's digits fixed. Without a proof there are no relations, and so no moves.

package pattern

import (
	"iter"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver/automaton"
	"coldmap/solver/own/prover"
)

func (r *Result) prepareMoves() {
	// There are at most seven sets of result tracks, however many relations there are.
	targets := map[[3]int][2]*automaton.DFA{}
	for _, relation := range r.relations {
		tracks := relation.ResultTracks(r.rules.HeapCount)
		var key [3]int
		copy(key[:], tracks)
		if _, isKnown := targets[key]; !isKnown {
			b := automaton.NewBuilder(r.Losing.Numeration(), nil)
			targets[key] = [2]*automaton.DFA{b.Rename(r.Losing, tracks...), b.Rename(r.Positions, tracks...)}
		}
		r.losingTargets = append(r.losingTargets, targets[key][0])
		r.positionTargets = append(r.positionTargets, targets[key][1])
	}
}

// listMoves yields the moves from a position into targets[i] for each relation i, perhaps some twice.
// If destination is not nil, it yields only the moves to that position.
func (r *Result) listMoves(from game.Position, targets []*automaton.DFA, destination *game.Position) iter.Seq[rulebook.Move] {
	return func(yield func(rulebook.Move) bool) {
		sizes := from.Sizes()
		if len(sizes) != r.rules.HeapCount || r.relations == nil || !r.Positions.Accepts(sizes...) {
			return
		}
		for i, relation := range r.relations {
			var ranges []automaton.Range
			for _, size := range sizes {
				ranges = append(ranges, automaton.Range{Min: size, Max: size})
			}
			// indexes[heap] is the index in a tuple of the heap's size after the move.
			indexes := relation.ResultTracks(len(sizes))
			for heap, track := range indexes {
				if track >= prover.ResultTrack {
					indexes[heap] = len(ranges)
					ranges = append(ranges, automaton.Range{Max: sizes[heap]})
				}
				if destination != nil {
					size, sizeRange := destination.Sizes()[heap], &ranges[indexes[heap]]
					*sizeRange = automaton.Range{Min: max(size, sizeRange.Min), Max: min(size, sizeRange.Max)}
				}
			}
			for tuple := range automaton.ListCommon(relation.DFA, targets[i], ranges...) {
				to := slices.Clone(sizes)
				for heap, index := range indexes {
					to[heap] = tuple[index]
				}
				if !yield(rulebook.Move{To: game.Of(to...), Line: r.rules.Lines[relation.LineIndex]}) {
					return
				}
			}
		}
	}
}

// WinningMoves returns up to limit moves from a position to losing ones, line by line, and each once for each
// line that allows it. isComplete is false if there are more. The status must be proved.
func (r *Result) WinningMoves(from game.Position, limit int) (moves []rulebook.Move, isComplete bool) {
	isListed := map[rulebook.Move]bool{}
	for move := range r.listMoves(from, r.losingTargets, nil) {
		if isListed[move] {
			continue
		}
		if len(moves) >= limit {
			return moves, false
		}
		isListed[move] = true
		moves = append(moves, move)
	}
	return moves, true
}

// FirstMove returns some move from a position, or false if it has none. The status must be proved.
func (r *Result) FirstMove(from game.Position) (rulebook.Move, bool) {
	for move := range r.listMoves(from, r.positionTargets, nil) {
		return move, true
	}
	return rulebook.Move{}, false
}

// HasMove reports whether the game goes on from a position. The status must be proved.
func (r *Result) HasMove(from game.Position) bool {
	_, hasMove := r.FirstMove(from)
	return hasMove
}

// FindLine returns the first line that allows a move between two positions, or nil. The status must be proved.
func (r *Result) FindLine(from, to game.Position) *rulebook.Line {
	if to.HeapCount() == r.rules.HeapCount {
		for move := range r.listMoves(from, r.positionTargets, &to) {
			return move.Line
		}
	}
	return nil
}
