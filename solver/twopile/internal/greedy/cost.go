package greedy

import (
	"math"
	"time"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/internal/lines"
)

// What the page's worker was measured to take.
const (
	workerBytes     = 5_000_000 // before any job
	standardBytes   = 0.129     // for each unit of the bound
	standardSeconds = 3.4e-9    // for each unit of the bound
)

// Cost estimates what the page's worker takes to run the construction up to the bound.
// With other moves it tries the first columns, which takes up to about 30 ms.
func Cost(rules game.TwoPile, bound int64) solver.Cost {
	bound = max(bound, 0)
	if rules == game.Standard() {
		return solver.Cost{Bytes: workerBytes + int64(standardBytes*float64(bound)), Seconds: standardSeconds * float64(bound)}
	}
	last := bound / 2
	t := try(rules, bound)
	return solver.Cost{Bytes: workerBytes + last/8 + lines.Memory(rules, last, t.spread), Seconds: t.seconds}
}

const (
	// A trial ends at this column or after this effort, whichever comes first.
	trialColumns = 1<<16 - 1
	trialEffort  = 20 * time.Millisecond
	// Where the pairs keep to narrow beams, the time for a column grows by less than this when x doubles.
	steadyGrowth = 1.05
)

// A trial is what the first columns of a game with other moves foretell.
type trial struct {
	seconds float64 // for the whole job
	spread  float64 // the range of b/a that the pairs are scattered over, or 0 if they keep to narrow beams
}

func try(rules game.TwoPile, bound int64) trial {
	g := newGeneral(rules, min(bound/2, trialColumns))
	g.pace.last = bound / 2
	var least, greatest float64 // the slopes in the last batch
	for b := range Batches(g, min(bound, 2*trialColumns)) {
		least, greatest = math.Inf(1), 0
		for beam := range g.beams.Len() {
			for _, p := range b.Pairs(beam) {
				slope := float64(p.B) / float64(p.A)
				least = min(least, slope)
				greatest = max(greatest, slope)
			}
		}
		if g.effort() >= trialEffort {
			break
		}
	}
	t := trial{seconds: g.pace.forecast()}
	if g.pace.growth() > steadyGrowth {
		t.spread = max(0, greatest-least)
	}
	return t
}
