// Package why is the tab that explains a sum, and checks it by brute force.
package why

import (
	"fmt"
	"math/big"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/app/sums"
	"coldmap/web/backend"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
	"coldmap/web/state"
)

// Why is the component.
type Why struct {
	pool *pool.Pool

	subject subject // what everything below belongs to
	page    int     // of the back end's table
	lit     int     // the row of that table that is pointed at, from 1; or 0

	checking bool // the user wants the check to run
	task     *pool.Task
	outcome  string

	explanation markup.Memo[int, markup.HTML] // by page
}

// A subject is a result, which may be nil, under some rules.
type subject struct {
	rules  state.Rules
	result *sums.Result
}

// New returns the component with nothing to explain yet.
func New(p *pool.Pool) *Why { return &Why{pool: p} }

// TurnTo shows a page of the table.
func (c *Why) TurnTo(page int) {
	c.page = page
	c.lit = 0
}

// Light picks out the part of the picture that a row of the table is about, or none.
func (c *Why) Light(row int) { c.lit = row }

// Lit returns the row that is picked out, or 0.
func (c *Why) Lit() int { return c.lit }

// ToggleCheck starts the check by brute force, or stops it.
func (c *Why) ToggleCheck() {
	c.checking = !c.checking
	c.outcome = ""
}

// Exact returns the exact digits of a number that the table has rounded, or nothing.
func (c *Why) Exact(s state.State, name string) string {
	source, ok := s.Game.(backend.NumberSource)
	if !ok || c.subject.result == nil {
		return ""
	}
	return source.ExactDigits(c.sum(), name)
}

// Reconcile drops whatever belonged to another result, and starts or stops the check.
func (c *Why) Reconcile(s state.State, shown *sums.Result) {
	if now := (subject{s.Rules(), shown}); now != c.subject {
		c.task.Stop()
		*c = Why{pool: c.pool, subject: now}
	}
	if s.Tool != state.Why {
		c.lit = 0
	}
	switch {
	case !c.checking:
		c.task.Stop()
	case !c.task.Running():
		c.startCheck(s)
	}
}

// checkBound returns how far the check goes: to the bound of the result, if brute force is quick there.
func (c *Why) checkBound(s state.State) int64 {
	bound := s.Bound
	if c.subject.result != nil {
		bound = c.subject.result.Bound
	}
	return bound.Clamp(s.Solver().Facts().QuickCheck)
}

func (c *Why) startCheck(s state.State) {
	bound := c.checkBound(s)
	request := job.NewRequest(job.Check, s.Solver(), big.NewInt(bound))
	c.task = c.pool.Start(request, pool.Listener{Done: func(reply job.Reply, err error) {
		c.checking = false
		if err == nil {
			c.outcome, err = agreement(s.Solver(), bound, reply)
		}
		if err != nil {
			c.outcome = "The check failed: " + err.Error() + "."
		}
	}})
}

// agreement says what a check found that ended well.
func agreement(g solver.Game, bound int64, reply job.Reply) (string, error) {
	found, err := job.DecodeVerification(reply.Text)
	if g.Rules().Traits().Disjunctive {
		return fmt.Sprintf("Brute force played out %s with heaps up to %d, without Grundy values or xor. It agrees with the solver on every one, "+
			"and on the totals for as many heaps as the sum has, up to three (%s).", spell.Plural(found.Compared, "whole position"), bound, spell.Duration(reply.Took)), err
	}
	return fmt.Sprintf("Brute force finds %s = %s. It agrees with the solver on that sum, and on every position: %s in all (%s).",
		g.Label(spell.Grouped(bound)), spell.Grouped(found.Sum), spell.Grouped(found.Compared), spell.Duration(reply.Took)), err
}

func (c *Why) sum() backend.SumResult {
	return backend.SumResult{Result: c.subject.result.Result, Bound: c.subject.result.Bound, Page: c.page}
}

// Show writes the tab.
func (c *Why) Show(page *markup.Page, s state.State) {
	if s.Tool != state.Why {
		return
	}
	page.HTML("why", c.explanation.Get(c.page, func() markup.HTML {
		if c.subject.result == nil {
			return markup.P("Compute a sum to see what it is made of.")
		}
		return backend.Of(s).ExplainSum(c.sum())
	}))
	page.SetVisible("check-progress", c.checking)
	page.Set("check-progress", "value", c.task.Fraction())
	if c.checking {
		page.Text("check", "Stop checking")
		page.Text("checked", "Solving from the rules alone: "+c.task.Progress())
	} else {
		page.Text("check", fmt.Sprintf("Check by brute force to %s = %d", s.Solver().Facts().BoundLetter, c.checkBound(s)))
		page.Text("checked", c.outcome)
	}
}
