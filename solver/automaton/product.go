package automaton

import "slices"

// A truthTable has bit 2a + b set if a Boolean operation holds for the operands a and b. Bit 0 is never set.
type truthTable uint8

const (
	onlySecond truthTable = 2 << iota
	onlyFirst
	both
)

func (t truthTable) holds(first, second bool) bool {
	switch {
	case first && second:
		return t&both != 0
	case first:
		return t&onlyFirst != 0
	}
	return second && t&onlySecond != 0
}

// And returns the intersection. Like every binary operation, it works over the union of the operands' tracks.
func (b *Builder) And(x, y *DFA) *DFA { return b.product(x, y, both) }

// Or returns the union.
func (b *Builder) Or(x, y *DFA) *DFA {
	return b.product(b.Extend(x, y.tracks...), b.Extend(y, x.tracks...), onlyFirst|onlySecond|both)
}

// AndNot returns the tuples of x that are not in y.
func (b *Builder) AndNot(x, y *DFA) *DFA { return b.product(b.Extend(x, y.tracks...), y, onlyFirst) }

// SymmetricDifference returns the tuples that are in exactly one of x and y.
func (b *Builder) SymmetricDifference(x, y *DFA) *DFA {
	return b.product(b.Extend(x, y.tracks...), b.Extend(y, x.tracks...), onlyFirst|onlySecond)
}

// Not returns the complement.
func (b *Builder) Not(d *DFA) *DFA { return b.AndNot(b.Universe(), d) }

// Extend returns d over its own tracks and these. The added tracks can have any value.
func (b *Builder) Extend(d *DFA, tracks ...int) *DFA {
	missing := slices.DeleteFunc(slices.Clone(tracks), func(track int) bool { return slices.Contains(d.tracks, track) })
	if len(missing) == 0 {
		return d
	}
	return b.And(d, b.Universe(missing...))
}

// product explores the reachable pairs of states. An operand that can be
// accepting alone must have every track, or words that are not greedy would be accepted.
func (b *Builder) product(x, y *DFA, operation truthTable) *DFA {
	tracks := mergeTracks(x.tracks, y.tracks)
	symbolCount, ok := b.countSymbols(tracks, x, y)
	if !ok {
		return b.Empty()
	}
	xSymbols := mapSymbols(b.numeration.Radix(), tracks, x.tracks)
	ySymbols := mapSymbols(b.numeration.Radix(), tracks, y.tracks)
	deadRow := slices.Repeat([]int32{Dead}, symbolCount)
	needsX, needsY := operation&onlySecond == 0, operation&onlyFirst == 0
	g := newGraph(tracks, symbolCount)
	var pairs keyIndex
	pairs.insert(0)
	for state := 0; ok && state < len(pairs.keys); state++ {
		xState, yState := int(int32(pairs.keys[state]>>32)), int(int32(pairs.keys[state]))
		xRow, yRow := deadRow, deadRow
		if xState != Dead {
			xRow = x.row(xState)
		}
		if yState != Dead {
			yRow = y.row(yState)
		}
		for symbol, xSymbol := range xSymbols {
			xTarget := xRow[xSymbol]
			if xTarget == Dead && needsX {
				continue
			}
			if yTarget := yRow[ySymbols[symbol]]; yTarget != Dead || !needsY && xTarget != Dead {
				target, _ := pairs.insert(uint64(uint32(xTarget))<<32 | uint64(uint32(yTarget)))
				g.addEdge(symbol, target)
			}
		}
		ok = b.endState(g, operation.holds(x.IsAccepting(xState), y.IsAccepting(yState)), symbolCount)
	}
	return b.minimize(g)
}
