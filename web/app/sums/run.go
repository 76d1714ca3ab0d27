package sums

import (
	"fmt"
	"slices"

	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
	"coldmap/web/state"
)

// A run is a sum from when it is wanted until the user has seen how it ended.
type run struct {
	Key
	method    solver.MethodName
	automatic bool   // a link or a change of game started it, and not Compute
	typed     bool   // the rules are, so its cost is not known
	label     string // names the sum
	link      string // shows it

	task      *pool.Task // nil until Reconcile starts it, which can wait for the search
	hasProof  bool       // the game had a proved pattern when task started
	cancelled bool
	done      bool
	failure   error
}

// Who starts a run.
const (
	asked     = false
	automatic = true
)

func newRun(s state.State, method solver.Method, automatic bool) *run {
	return &run{
		Key:       keyOf(s),
		method:    method.Name,
		automatic: automatic,
		typed:     s.Game.Spec().Typed,
		label:     s.Solver().Label(s.Bound.String()),
		link:      s.SumOnly().Link(),
	}
}

// isFor reports whether a run, which may be nil, is for a state's rules and bound.
func (r *run) isFor(s state.State) bool {
	return r != nil && r.equals(keyOf(s))
}

// running returns the run that is under way for a state, or nil.
func (c *Sums) running(s state.State) *run {
	for _, r := range c.runs {
		if r.isFor(s) && !r.cancelled && !r.done {
			return r
		}
	}
	return nil
}

// IsRunning reports whether the sum of s is under way.
func (c *Sums) IsRunning(s state.State) bool { return c.running(s) != nil }

// Reconcile starts and stops the workers. It returns why the state's sum has failed, once, and whether that sum had started by itself.
// It is given the form, since the card speaks of the bound in that, and the plot and the link must agree with the card.
func (c *Sums) Reconcile(s *state.State, form Form) (wasAutomatic bool, failure error) {
	if s.Method == solver.MethodConjecture && CanSum(*s, s.Bound, "") {
		// A proved method reaches the bound, so the conjecture is not needed.
		if r := c.running(*s); r != nil {
			r.cancelled = true
		}
		s.Method = ""
		c.Resume(*s)
	}
	for _, r := range c.runs {
		var err error
		switch {
		case r.cancelled:
		case r.done && r.failure != nil && r.isFor(*s):
			err = describeFailure(r.failure)
		case !r.done:
			err = c.advance(r, *s, form.Searching)
		}
		if err != nil {
			wasAutomatic, failure = r.automatic, err
		}
		if r.cancelled {
			r.task.Stop()
		}
	}
	c.runs = slices.DeleteFunc(c.runs, func(r *run) bool { return r.cancelled || r.done && (r.automatic || r.isFor(*s)) })
	if shown := c.Shown(*s); failure != nil || shown != nil && shown.Bound.Equal(form.Typed) && !shown.Bound.Equal(s.Bound) && c.running(*s) == nil {
		c.returnToShown(s)
	}
	return wasAutomatic, failure
}

func describeFailure(err error) error {
	if pool.IsPermanent(err) {
		return fmt.Errorf("the sum stopped: %w", err)
	}
	return fmt.Errorf("the sum stopped: %w. Press Compute to try again", err)
}

// advance starts, restarts, pauses or refuses the unfinished run r. It returns the reason for a refusal.
func (c *Sums) advance(r *run, s state.State, searching bool) error {
	hasProof := patternStatus(s) == solver.PatternProved
	switch {
	case !r.isFor(s) && r.task == nil:
		r.cancelled = true // It waited for a search that is no longer about it.
	case r.task == nil:
		err := CheckBound(s)
		if err == nil {
			c.start(r, s)
		} else if !searching {
			r.cancelled = true
			return err
		}
	case r.isFor(s) && hasProof && !r.hasProof && s.Method == "" && CanSum(s, state.Bound{Value: s.Game.Spec().BoundLimit}, ""):
		// The pattern is quicker than the rest of the table.
		r.task.Stop()
		c.start(r, s)
	case r.automatic && r.typed && r.task.Elapsed() > backend.AutoRunTimeout:
		r.cancelled = true
		c.paused = r
	}
	return nil
}

func (c *Sums) start(r *run, s state.State) {
	request := job.NewRequest(job.Sum, s.Solver(), s.Bound.Value)
	request.Method = r.method
	r.hasProof = patternStatus(s) == solver.PatternProved
	r.task = c.pool.Start(request, pool.Listener{Done: func(reply job.Reply, err error) { c.finish(r, reply, err) }})
}

func (c *Sums) finish(r *run, reply job.Reply, err error) {
	var numbers job.Result
	if err == nil {
		numbers, err = job.DecodeResult(reply.Text)
	}
	r.done = true
	if err != nil {
		r.failure = err
		return
	}
	result := &Result{Result: numbers, Key: r.Key, Took: reply.Took, Memory: reply.Memory}
	if earlier := c.find(r.Key); earlier != nil {
		result.isCorrection = earlier.Sum != result.Sum || earlier.Count != result.Count
	}
	c.remember(result)
}

// other returns the oldest run that is not for a state and is worth telling of, or nil.
func (c *Sums) other(s state.State) *run {
	for _, r := range c.runs {
		if !r.isFor(s) && (!r.automatic || r.task.Fraction() > 0) {
			return r
		}
	}
	return nil
}

// DropOther cancels the sum that runs in the background, or dismisses the news of it.
func (c *Sums) DropOther(s state.State) {
	if r := c.other(s); r != nil {
		r.cancelled = true
	}
}

// showOther writes the line about a sum that is not on show.
func (c *Sums) showOther(page *markup.Page, s state.State) {
	r := c.other(s)
	page.SetVisible("other-sum", r != nil)
	if r == nil {
		return
	}
	words, button := " is still running: "+r.task.Progress(), "Cancel"
	switch {
	case r.failure != nil:
		words, button = " stopped: "+r.failure.Error(), "Dismiss"
	case r.done:
		words, button = " is ready", "Dismiss"
	}
	if r.typed && r.Rules != s.Rules() && s.Game.Spec().Typed {
		words = ", under other rules," + words
	}
	page.Text("other-sum-status", r.label+words+".")
	page.Set("other-sum-show", "data-arg", r.link)
	page.Text("other-sum-drop", button)
}
