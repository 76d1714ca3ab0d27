package solver

import (
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
)

// A Verdict says who wins from a position, and how.
type Verdict struct {
	// Losing is true for a P-position. In misère play, a position with no move
	// at all is not losing, although it has no destinations.
	Losing       bool
	Destinations []Destination
}

// A Destination is a P-position that is one move away, with every way to get there.
type Destination struct {
	To   game.Position
	Ways []Way
}

// Words describes the ways, and leaves out one that would read like an earlier one.
func (d Destination) Words() string {
	var ways []string
	for i, way := range d.Ways {
		if !slices.ContainsFunc(d.Ways[:i], func(earlier Way) bool { return earlier.Words == way.Words }) {
			ways = append(ways, way.String())
		}
	}
	return strings.Join(ways, "; or ")
}

// A Way is one winning move.
type Way struct {
	// Taken is the amount taken from each heap or pile, and Left is what
	// remains of each. Both are in the order in which the sizes were given.
	Taken, Left []int64
	// Words describes the move, as in "take 7 from 56" or "shrink 9 to 2".
	Words string
	// Remark is anything more that the game says of it, such as "which leaves the mirror image (5, 4)".
	Remark string
}

// NewWay returns the move from some sizes that leaves others, each in its heap's place.
// Its words call the heaps by these names, as in "take 6 from x and 12 from y".
func NewWay(from, left []int64, names []string) Way {
	way := Way{Left: left}
	var takes []string
	for i, size := range from {
		way.Taken = append(way.Taken, size-left[i])
		if size != left[i] {
			takes = append(takes, spell.Grouped(size-left[i])+" from "+names[i])
		}
	}
	way.Words = "take " + spell.List(takes...)
	return way
}

// String returns the words with the remark.
func (w Way) String() string {
	if w.Remark == "" {
		return w.Words
	}
	return w.Words + ", " + w.Remark
}

// Judge returns the verdict on some sizes, which the game must be prepared for.
func Judge(g Game, sizes ...int64) (Verdict, error) {
	rules := g.Rules()
	p, err := rules.Position(sizes...)
	if err != nil {
		return Verdict{}, err
	}
	var destinations []Destination
	if fast, ok := g.(FastGame); ok {
		destinations, err = fast.Destinations(sizes...)
	} else {
		destinations, err = plainDestinations(g, p)
	}
	if err != nil {
		return Verdict{}, err
	}
	losing := len(destinations) == 0 && !game.WinsWithoutMoving(rules, p)
	return Verdict{Losing: losing, Destinations: destinations}, nil
}

// plainDestinations names one way to each winning move. A sorted position does
// not tell which heap each size came from, so then the way says only what is left.
func plainDestinations(g Game, from game.Position) ([]Destination, error) {
	traits := g.Rules().Traits()
	winning, err := g.WinningMoves(from)
	var destinations []Destination
	for _, to := range winning {
		way := Way{Left: to.Sizes(), Words: "leave " + to.String()}
		if !traits.Sorted {
			way = NewWay(from.Sizes(), to.Sizes(), traits.Names())
		}
		destinations = append(destinations, Destination{To: to, Ways: []Way{way}})
	}
	return destinations, err
}

// Positions returns where each of the destinations is.
func Positions(destinations []Destination) []game.Position {
	var positions []game.Position
	for _, destination := range destinations {
		positions = append(positions, destination.To)
	}
	return positions
}

// BestMove returns the move of a perfect player: a winning one if there is one, and
// otherwise the first that the rules give. It returns false if p has no move at all.
func BestMove(g Game, p game.Position) (game.Position, bool, error) {
	if g == nil {
		return p, false, errNoSolver
	}
	winning, err := g.WinningMoves(p)
	if err != nil {
		return p, false, err
	}
	if len(winning) > 0 {
		return winning[0], true, nil
	}
	for q := range g.Rules().Moves(p) {
		return q, true, nil
	}
	return p, false, nil
}
