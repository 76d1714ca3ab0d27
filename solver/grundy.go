package solver

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
)

// GrundyValues gives the Grundy value of some sizes, or false if they are not a position.
// That is the least natural number that is not the value of a position one move away.
type GrundyValues func(sizes game.Position) (value int64, ok bool)

// GrundyValue returns the Grundy value of a position. If it is too large, the error wraps [ErrBound].
// Each call starts afresh, so for many values use [GrundySlice].
func GrundyValue(g Game, p game.Position, progress Progress) (int64, error) {
	p, err := g.Rules().Position(p.Sizes()...)
	if err != nil {
		return 0, err
	}
	values, err := GrundyUpTo(g, p, progress)
	if err != nil {
		return 0, err
	}
	value, _ := values(p)
	return value, nil
}

// A Plane gives the Grundy value at the cell (x, y), or false if it has none there.
type Plane func(x, y int64) (value int64, ok bool)

// GrundyPlane is [GrundySlice] with the last heap fixed.
func GrundyPlane(g Game, largest int64, fixed []int64, progress Progress) (Plane, error) {
	return GrundySlice(g, largest, "", fixed, progress)
}

// GrundySlice returns the Grundy values where two heaps run from 0 to largest. They are the plane's x and y, in
// their order. With three heaps, the one named heap, or the last if that is empty, has the size in fixed.
func GrundySlice(g Game, largest int64, heap string, fixed []int64, progress Progress) (Plane, error) {
	facts := g.Facts()
	names, place := g.Rules().Traits().Names(), 2
	if heap != "" {
		place = slices.Index(names, heap)
	}
	if place < 0 {
		return nil, fmt.Errorf("there is no heap called %q: choose %s", heap, strings.Join(names, " or "))
	}
	if want := Heaps(g) - 2; len(fixed) != want {
		return nil, fmt.Errorf("a plane of the %s game has %s, not %d", facts.Name, spell.Plural(int64(want), "fixed heap"), len(fixed))
	}
	for _, heap := range fixed {
		if err := CheckBound("the fixed heap", big.NewInt(heap), big.NewInt(game.SizeLimit-1)); err != nil {
			return nil, err
		}
	}
	if err := CheckBound("the largest size", big.NewInt(largest), big.NewInt(facts.GrundyLimit)); err != nil {
		return nil, err
	}
	sizes := func(x, y int64) game.Position {
		return game.Of(slices.Insert(append(make([]int64, 0, 3), x, y), place, fixed...)...)
	}
	values, err := GrundyUpTo(g, sizes(largest, largest), progress)
	if err != nil {
		return nil, err
	}
	return func(x, y int64) (int64, bool) { return values(sizes(x, y)) }, nil
}

// CheckGrundyRange refuses sizes above [Facts.GrundyLimit], with an error that wraps [ErrBound].
func CheckGrundyRange(g Game, sizes game.Position) error {
	if limit := g.Facts().GrundyLimit; sizes.Largest() > limit {
		return fmt.Errorf("%w: Grundy values are found for sizes up to %s", ErrBound, spell.Grouped(limit))
	}
	return nil
}

// GrundyUpTo is [FastGame.GrundyUpTo] for any game.
func GrundyUpTo(g Game, top game.Position, progress Progress) (GrundyValues, error) {
	if fast, ok := g.(FastGame); ok {
		return fast.GrundyUpTo(top, progress)
	}
	if err := CheckGrundyRange(g, top); err != nil {
		return nil, err
	}
	rules := g.Rules()
	bound := rules.LeastBound(top)
	values := map[game.Position]int64{}
	var reached int64
	for p, value := range game.GrundyValues(rules, bound) {
		values[p] = value
		reached = max(reached, rules.LeastBound(p))
		if err := progress.Report(float64(reached) / float64(bound+1)); err != nil {
			return nil, err
		}
	}
	return func(sizes game.Position) (int64, bool) {
		p, err := rules.Position(sizes.Sizes()...)
		value, found := values[p]
		return value, found && err == nil
	}, nil
}
