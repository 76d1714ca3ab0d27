package leap

import (
	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
	"coldmap/solver/twopile/internal/greedy"
)

// The seed is the first stretch, on which the recursion ends. Its columns read
// values that its own pairs take, so it comes from the construction. It is long
// enough that each later stretch reads only from those before it.
type seed struct {
	stretch *stretch
	lowers  []greedy.Pair
}

func (a *atlas) newSeed() seed {
	var lowers []greedy.Pair
	var lower board.Lines
	var log bitset.Set
	end := new(state)
	c := greedy.NewStandard()
	for columns := 4*a.Stretch + 2048; c.Frontier().X < columns; {
		batch, _ := c.Advance(columns)
		for _, p := range batch.Pairs(greedy.Lower) {
			lowers = append(lowers, p)
			lower.Take(p.A, p.B)
			end.lowers++
		}
		for _, p := range batch.Pairs(greedy.Upper) {
			log.Add(p.A)
			end.uppers++
		}
	}
	end.Frontier = c.Frontier()
	end.ahead = a.readAhead(&lower, end.Frontier, end.X/64) // A lower pair has b − a < x and 2a − b < x.
	s := a.newStretch(new(state), end, sheet{log: log.Page(0), lower: &lower})
	s.sums = new(sums)
	return seed{s, lowers}
}
