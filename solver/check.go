package solver

import (
	"fmt"
	"math/big"

	"coldmap/game"
)

// A Verification is what brute force found, once it agrees with a solver.
type Verification struct {
	Compared   int64 // the positions whose outcomes were compared
	Sum, Count int64 // of the counted P-positions
}

// Check is like [Verify], but returns only the number of positions compared.
func Check(g Game, bound int64, progress Progress) (int64, error) {
	found, err := Verify(g, bound, progress)
	return found.Compared, err
}

// A Verifier has its own check by brute force.
type Verifier interface {
	Verify(bound int64, progress Progress) (Verification, error)
}

// Verify solves the game from its rules and compares the solver with that, in the
// outcome of every position that the bound covers and in the sum. The error
// names the first difference. The bound must not exceed [game.Traits.BruteLimit].
func Verify(g Game, bound int64, progress Progress) (Verification, error) {
	if g == nil {
		return Verification{}, errNoSolver
	}
	if verifier, ok := g.(Verifier); ok {
		return verifier.Verify(bound, progress)
	}
	return VerifyOutcomes(g, bound, progress)
}

// VerifyOutcomes is [Verify] for a game whose [Game.Losing] lists every position that the sum covers.
func VerifyOutcomes(g Game, bound int64, progress Progress) (Verification, error) {
	if err := CheckBound("the bound of a check", big.NewInt(bound), big.NewInt(g.Rules().Traits().BruteLimit)); err != nil {
		return Verification{}, err
	}
	if err := progress.Report(0); err != nil {
		return Verification{}, err
	}
	found, err := compareOutcomes(g, bound, progress)
	if err != nil {
		return Verification{}, err
	}
	total, err := Sum(g, big.NewInt(bound), progress.Between(1, 1))
	if err != nil {
		return Verification{}, err
	}
	if total.Sum.Cmp(big.NewInt(found.Sum)) != 0 || total.Count.Cmp(big.NewInt(found.Count)) != 0 {
		return Verification{}, fmt.Errorf("the solver sums %v positions to %v, but the rules sum %d to %d",
			total.Count, total.Sum, found.Count, found.Sum)
	}
	return found, nil
}

// compareOutcomes holds the solver's list of P-positions to the rules.
func compareOutcomes(g Game, bound int64, progress Progress) (Verification, error) {
	const reportEvery = 1024 // positions
	rules := g.Rules()
	claimed := map[game.Position]bool{}
	err := g.Losing(bound, progress.Between(0, 0), func(p game.Position) bool {
		if rules.LeastBound(p) <= bound {
			claimed[p] = true
		}
		return true
	})
	if err != nil {
		return Verification{}, err
	}

	var found Verification
	all := float64(max(len(claimed), 1))
	for p, lost := range game.Outcomes(rules, bound) {
		if lost != claimed[p] {
			return Verification{}, fmt.Errorf("the solver and the rules disagree about %v", p)
		}
		if lost {
			delete(claimed, p)
		}
		if lost && rules.Counts(p) {
			found.Sum += p.Sum()
			found.Count++
		}
		found.Compared++
		if found.Compared%reportEvery != 0 {
			continue
		}
		if err := progress.Report(1 - float64(len(claimed))/all); err != nil {
			return Verification{}, err
		}
	}
	if len(claimed) > 0 {
		return Verification{}, fmt.Errorf("the solver lists %d positions that the game does not have", len(claimed))
	}
	return found, nil
}
