package pattern

import (
	"errors"

	"coldmap/game/rulebook"
	"coldmap/solver"
)

// The budgets of a search at effort 0, in units of about 2 ns. Each level of effort multiplies them by effortFactor.
const (
	tableBudget    = 150e6 // for building the table
	learningBudget = 100e6 // for finding candidates in it
	attemptBudget  = 250e6 // for one proof, for count, or for guess
	proofBudget    = 400e6 // for all proofs
	effortFactor   = 4

	workPerReport = 2e6
)

var errBudget = errors.New("the work budget is exhausted")

// A workCounter counts all the work of a search, and reports progress.
type workCounter struct {
	progress       solver.Progress
	meter          rulebook.Meter
	effort         int
	work, reported int64
	cancellation   error // from progress or meter
}

func (c *workCounter) scale(budget int64) int64 {
	for range c.effort {
		budget *= effortFactor
	}
	return budget
}

// addWork is the meter of the whole search.
func (c *workCounter) addWork(work int) error {
	if c.work += int64(work); c.cancellation == nil {
		c.cancellation = c.meter.AddWork(work)
	}
	if c.work-c.reported >= workPerReport && c.cancellation == nil {
		c.reported = c.work
		// Most searches end long before their budgets do, so the fraction only approaches 1.
		c.cancellation = c.progress.Report(float64(c.work) / float64(c.work+c.scale(tableBudget)))
	}
	return c.cancellation
}

// newMeter returns a meter that charges its parent too, and fails once it has been charged more than a budget.
func (c *workCounter) newMeter(parent rulebook.Meter, budget int64) rulebook.Meter {
	remaining := c.scale(budget)
	return func(work int) error {
		remaining -= int64(work)
		if err := parent(work); err != nil || remaining >= 0 {
			return err
		}
		return errBudget
	}
}
