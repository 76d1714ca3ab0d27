// This file keeps slow rules from blocking the page's thread. A table says at once who wins from a position,
// but without a proof only the rules can say how, and a line such as "take n/10^9, 0" has a billion moves from (1, 1).
//
// So a [Solver] evaluates the rules for a few milliseconds. If that is not enough, it returns errSlow, and the
// step from [Solver.FindPendingWork] finds the answer between frames once the position is inspected or occurs in a match.

package typedrules

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/web/backend"
)

// MaxWinningMoveCount is the number of winning moves that are kept for a position. Some rules give millions.
const MaxWinningMoveCount = 200

// The size of an answer is emptyAnswerSize, plus 1 for each winning move. So the cache holds up to 2,000 answers.
const emptyAnswerSize, maxCacheSize = 50, 100_000

// errSlow is the error for a position whose winning moves are not found yet.
var errSlow = errors.New("it is winning, and its moves take a while to find")

// An Answer holds the moves from a position that the page needs.
type Answer struct {
	Destinations []solver.Destination // of the winning moves
	HasMore      bool                 // There are more winning moves than these.
	Err          error                // why Destinations is incomplete
	FirstMove    []game.Position      // the destination of the first move, if one was found
	IsEnd        bool                 // The position is known to have no move.

	isSlow bool // The meter ended the work.
}

// A MoveFinder evaluates the rules of one game, until its meter returns an error.
type MoveFinder interface {
	// FindMoves returns the answer for p. Its error wraps [solver.ErrNotPrepared] until the table covers p.
	FindMoves(p game.Position, meter rulebook.Meter) Answer
	CheckMove(from, to game.Position, meter rulebook.Meter) error
}

// A Solver is a [solver.Game] that answers every query within [QueryWorkBudget].
type Solver struct {
	*own.Game
	finder    MoveFinder
	variant   solver.Variant // cached, since the page reads it many times in a frame
	answers   map[game.Position]Answer
	cacheSize int
}

var (
	_ solver.FastGame  = (*Solver)(nil)
	_ solver.Variable  = (*Solver)(nil)
	_ game.EndChecker  = budgetedRules{}
	_ game.MoveChecker = budgetedRules{}
)

// NewSolver returns the solver of g that gets its moves from finder. It disables the search of g, which a worker runs instead.
func NewSolver(g *own.Game, finder MoveFinder) *Solver {
	g.DisableSearch()
	return &Solver{Game: g, finder: finder, variant: g.Variant(), answers: map[game.Position]Answer{}}
}

// ClearAnswers empties the cache.
func (s *Solver) ClearAnswers() {
	clear(s.answers)
	s.cacheSize = 0
}

// Variant implements [solver.Variable].
func (s *Solver) Variant() solver.Variant { return s.variant }

// Rules implements [solver.Game].
func (s *Solver) Rules() game.Rules { return budgetedRules{s.Game.Rules(), s} }

// getAnswer returns the cached answer for p, or what can be found within QueryWorkBudget.
func (s *Solver) getAnswer(p game.Position) Answer {
	if a, isCached := s.answers[p]; isCached {
		return a
	}
	return s.findAnswer(p, rulebook.Budget(QueryWorkBudget))
}

// findAnswer returns the answer for p, and caches it unless p is beyond the table.
func (s *Solver) findAnswer(p game.Position, meter rulebook.Meter) Answer {
	isSlow := false
	a := s.finder.FindMoves(p, func(work int) error {
		err := meter(work)
		isSlow = isSlow || err != nil
		return err
	})
	if errors.Is(a.Err, solver.ErrNotPrepared) || errors.Is(a.Err, solver.ErrBound) {
		return a
	}
	if a.isSlow = isSlow; isSlow && a.Err != nil {
		a.Err = errSlow
	}
	if s.cacheSize >= maxCacheSize {
		s.ClearAnswers()
	}
	s.cacheSize += emptyAnswerSize + len(a.Destinations)
	s.answers[p] = a
	return a
}

// FindPendingWork returns the step that completes a slow answer which r needs, or nil if there is none.
func (s *Solver) FindPendingWork(r backend.DataRequest) func(rulebook.Meter) error {
	for _, p := range ListQueriedPositions(r) {
		if s.getAnswer(p).isSlow {
			return func(meter rulebook.Meter) error {
				s.findAnswer(p, meter)
				return nil
			}
		}
	}
	return nil
}

// Destinations implements [solver.FastGame].
func (s *Solver) Destinations(sizes ...int64) ([]solver.Destination, error) {
	a := s.getAnswer(game.Of(sizes...))
	if a.Err != nil {
		return nil, a.Err
	}
	return a.Destinations, nil
}

// WinningMoves implements [solver.Game].
func (s *Solver) WinningMoves(p game.Position) ([]game.Position, error) {
	destinations, err := s.Destinations(p.Sizes()...)
	return solver.Positions(destinations), err
}

// DescribeMoves returns what the Position tab says about the moves from p besides listing those that win, if anything.
func (s *Solver) DescribeMoves(p game.Position, isLosing bool) string {
	switch a := s.getAnswer(p); {
	case a.IsEnd && !isLosing:
		return "There is no move, and in misère play a player who cannot move wins."
	case a.IsEnd:
		return "There is no move, and a player who cannot move loses."
	case isLosing:
		return "Every move from it leaves a winning position."
	case a.HasMore:
		return "It has more winning moves than these. The command line can list more."
	}
	return ""
}

// budgetedRules are rules whose queries about moves stay within QueryWorkBudget.
type budgetedRules struct {
	game.Rules
	solver *Solver
}

// Moves yields only the first move, once that is known. The page needs no more: it is the computer's move when it cannot win.
func (r budgetedRules) Moves(from game.Position) iter.Seq[game.Position] {
	return slices.Values(r.solver.getAnswer(from).FirstMove)
}

// IsEnd implements [game.EndChecker]. It returns false while the moves from p are unknown.
func (r budgetedRules) IsEnd(p game.Position) bool { return r.solver.getAnswer(p).IsEnd }

// CheckMove implements [game.MoveChecker].
func (r budgetedRules) CheckMove(from, to game.Position) error {
	err := r.solver.finder.CheckMove(from, to, rulebook.Budget(QueryWorkBudget))
	if !errors.Is(err, rulebook.ErrTooSlow) {
		return err
	}
	if a := r.solver.getAnswer(from); slices.Contains(a.FirstMove, to) || slices.Contains(solver.Positions(a.Destinations), to) {
		return nil
	}
	return fmt.Errorf("none like it was found, since %w", err)
}
