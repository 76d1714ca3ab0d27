package own

import (
	"errors"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/sorting"
	"coldmap/solver"
	"coldmap/solver/own/sweep"
	"coldmap/web/games/own/typedrules"
)

// A moveFinder finds moves in the proof if there is one, and otherwise by evaluating the rules.
type moveFinder struct{ *BackEnd }

var _ typedrules.MoveFinder = moveFinder{}

func (f moveFinder) FindMoves(p game.Position, meter rulebook.Meter) (a typedrules.Answer) {
	if a.Err = f.solver.CheckRange(p); a.Err == nil && p.Largest() >= f.set.Extent() {
		a.Err = solver.ErrNotPrepared
	}
	if a.Err != nil {
		return a
	}
	var winningMoves []rulebook.Move
	if f.proof != nil {
		winningMoves, a = f.searchProof(p)
	} else {
		winningMoves, a = f.enumerateMoves(p, meter)
	}
	if a.IsEnd = a.Err == nil && a.FirstMove == nil; f.set.IsLosing(p) {
		a.Err = nil // It is known to have no winning move.
	}
	// The moves of the last line come first, so that the tooltip names the line that gives the cell its tint.
	lastLineIndexes := map[game.Position]int{}
	for _, move := range winningMoves {
		lastLineIndexes[move.To] = slices.Index(f.rules.Lines, move.Line)
	}
	a.Destinations = sweep.Describe(f.rules, p, winningMoves)
	sorting.Stable(a.Destinations, func(d, e solver.Destination) int { return lastLineIndexes[e.To] - lastLineIndexes[d.To] })
	return a
}

func (f moveFinder) searchProof(p game.Position) (winningMoves []rulebook.Move, a typedrules.Answer) {
	if move, hasMove := f.proof.FirstMove(p); hasMove {
		a.FirstMove = []game.Position{move.To}
	}
	winningMoves, isComplete := f.proof.WinningMoves(p, typedrules.MaxWinningMoveCount)
	a.HasMore = !isComplete
	return winningMoves, a
}

func (f moveFinder) enumerateMoves(p game.Position, meter rulebook.Meter) (winningMoves []rulebook.Move, a typedrules.Answer) {
	isLosing := f.set.IsLosing(p)
	a.Err = f.rules.EachMove(p, meter, func(move rulebook.Move) bool {
		if a.FirstMove == nil {
			a.FirstMove = []game.Position{move.To}
		}
		if f.set.IsLosing(move.To) && !slices.Contains(winningMoves, move) {
			winningMoves = append(winningMoves, move)
		}
		a.HasMore = len(winningMoves) > typedrules.MaxWinningMoveCount
		return !isLosing && !a.HasMore
	})
	return winningMoves[:min(len(winningMoves), typedrules.MaxWinningMoveCount)], a
}

func (f moveFinder) CheckMove(from, to game.Position, meter rulebook.Meter) error {
	if f.proof != nil && f.proof.FindLine(from, to) != nil {
		return nil
	}
	_, err := f.rules.LineAllowing(from, to, meter)
	if f.proof != nil && (errors.Is(err, rulebook.ErrTooSlow) || errors.Is(err, rulebook.ErrOverflow)) {
		return errors.New("no line of the rules allows it")
	}
	return err
}
