// This file defines the batch and range queries that packages compare and export make of a game.

package solver

import (
	"math"
	"strings"

	"coldmap/game"
)

// An Outcome says whether a position loses.
type Outcome int8

// The outcomes.
const (
	Unknown Outcome = iota // The position is out of range.
	Lost
	Won
)

// A Region is the set of positions that Bound covers and From does not, and whose first heap is at most MaxA.
type Region struct{ From, Bound, MaxA int64 }

// UpTo returns the region of all positions that bound covers.
func UpTo(bound int64) Region { return Region{From: -1, Bound: bound, MaxA: math.MaxInt64} }

// A Cut is a stopping criterion for a list of P-positions: a maximum for some function of the position, such as a + b.
type Cut struct {
	Name  string
	Value func(game.Position) int64
	// Region returns a region that contains the P-positions whose value is at most maxValue.
	// listBound is the least bound that covers the list.
	Region func(maxValue, listBound int64) Region
	// IsOpen is true if such positions may also lie outside that region.
	IsOpen bool
}

// A Batch is a view of a list of positions. The list can be stored in any form, and is not copied.
type Batch struct {
	Count int
	At    func(index int) game.Position
}

// BatchOf returns a view of positions.
func BatchOf(positions ...game.Position) Batch {
	return Batch{len(positions), func(index int) game.Position { return positions[index] }}
}

// All yields each index with its position.
func (b Batch) All(yield func(int, game.Position) bool) {
	for i := range b.Count {
		if !yield(i, b.At(i)) {
			return
		}
	}
}

// A Searcher answers batch and range queries about P-positions.
type Searcher interface {
	// Outcomes judges positions that are in the game's order. A size of [game.SizeLimit] or more stands for any such size.
	Outcomes(positions Batch, progress Progress) ([]Outcome, error)
	// IsCheap reports whether Outcomes takes about a second or less for p alone.
	IsCheap(p game.Position) bool
	// ListRegion visits the counted P-positions that are in region and in the game's range,
	// in the game's order, until visit returns false.
	ListRegion(region Region, progress Progress, visit func(game.Position) bool) error
	// Cuts lists the stopping criteria. The first is the game's own bound.
	Cuts() []Cut
}

// SearcherOf returns g if it is a [Searcher], and otherwise its [TableSearcher].
func SearcherOf(g Game) Searcher {
	if searcher, ok := g.(Searcher); ok {
		return searcher
	}
	return TableSearcher{g}
}

// A TableSearcher is the [Searcher] of any game. It solves every position up to the ones that it is asked about.
type TableSearcher struct{ Game Game }

var _ Searcher = TableSearcher{}

// Outcomes implements [Searcher]. For a single position it solves only the positions that are nowhere larger.
func (s TableSearcher) Outcomes(positions Batch, progress Progress) ([]Outcome, error) {
	rules := s.Game.Rules()
	outcomes := make([]Outcome, positions.Count)
	var bound int64
	for i, p := range positions.All {
		if s.isInRange(p) {
			outcomes[i] = Won
			bound = max(bound, rules.LeastBound(p))
		}
	}
	if positions.Count == 1 && outcomes[0] == Won {
		if err := s.Game.PrepareFor(positions.At(0), progress); err != nil {
			return nil, err
		}
		verdict, err := Judge(s.Game, positions.At(0).Sizes()...)
		if verdict.Losing {
			outcomes[0] = Lost
		}
		return outcomes, err
	}
	next := 0
	err := s.Game.Losing(bound, progress, func(p game.Position) bool {
		for ; next < positions.Count && rules.Compare(positions.At(next), p) <= 0; next++ {
			if positions.At(next) == p {
				outcomes[next] = Lost
			}
		}
		return next < positions.Count
	})
	return outcomes, err
}

func (s TableSearcher) isInRange(p game.Position) bool {
	return p.Largest() < game.SizeLimit && s.Game.CheckRange(p) == nil
}

// IsCheap implements [Searcher]. In the worst case each position below p has as many moves as p has stones.
func (s TableSearcher) IsCheap(p game.Position) bool {
	const maxMoveCount = 1e10
	moveCount := float64(p.Largest())
	for _, size := range p.Sizes() {
		moveCount *= float64(size) + 1
	}
	return moveCount <= maxMoveCount || !s.isInRange(p)
}

// ListRegion implements [Searcher].
func (s TableSearcher) ListRegion(region Region, progress Progress, visit func(game.Position) bool) error {
	rules, bound := s.Game.Rules(), LimitUpTo(s.Game, region.Bound).Int64()
	if region.From >= bound {
		return nil
	}
	return List(s.Game, bound, progress, func(p game.Position) bool {
		return p.A <= region.MaxA && (rules.LeastBound(p) <= region.From || visit(p))
	})
}

// Cuts implements [Searcher] with the bound, each heap, and the sum of the heaps. Only the bound is
// known to cover finitely many positions, so the regions of the others end at twice listBound.
func (s TableSearcher) Cuts() []Cut {
	rules := s.Game.Rules()
	boundRegion := func(maxValue, _ int64) Region { return UpTo(maxValue) }
	cuts := []Cut{{Name: s.Game.Facts().BoundLetter, Value: rules.LeastBound, Region: boundRegion}}
	names := rules.Traits().Names()
	if len(names) == 1 {
		return cuts
	}
	doubledRegion := func(_, listBound int64) Region { return UpTo(LimitUpTo(s.Game, 2*listBound).Int64()) }
	for i, name := range names {
		heapSize := func(p game.Position) int64 { return [...]int64{p.A, p.B, p.C}[i] }
		cuts = append(cuts, Cut{Name: name, Value: heapSize, Region: doubledRegion, IsOpen: true})
	}
	return append(cuts, Cut{Name: strings.Join(names, " + "), Value: game.Position.Sum, Region: doubledRegion, IsOpen: true})
}
