// Package sums computes the sums that the user asks for, remembers recent results, and shows the result's card.
//
// A sum belongs to its rules and its bound, not to what is on show. So one that is
// running goes on when the user turns to another game or goes Back.
package sums

import (
	"slices"
	"time"

	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
	"coldmap/web/state"
)

const (
	// mostRecent is how many results are remembered.
	mostRecent = 32
	// mostUnconfirmed is the most memory that Compute takes without first naming the cost.
	mostUnconfirmed = 500_000_000
	// instant is the most seconds that a sum may take to need no Compute after a change of game or moves.
	instant = 0.5
)

// A Key identifies a sum.
type Key struct {
	Rules           state.Rules
	Bound           state.Bound
	RequestedMethod solver.MethodName // empty for the default
}

func keyOf(s state.State) Key { return Key{s.Rules(), s.Bound, s.Method} }

func (k Key) equals(other Key) bool {
	return k.Rules == other.Rules && k.Bound.Equal(other.Bound) && k.RequestedMethod == other.RequestedMethod
}

// A Result is a finished sum.
type Result struct {
	job.Result
	Key
	Took   time.Duration
	Memory int64 // of the worker, in bytes

	isCorrection bool // it is proved, and differs from the unproved result before it
}

// Sums is the component. Its actions only say what is wanted, and Reconcile starts and stops the workers.
type Sums struct {
	pool   *pool.Pool
	recent []*Result // the one that was on show last is at the end
	runs   []*run

	cancelled   bool
	unconfirmed *run // a costly sum whose cost has been named
	paused      *run // a sum that started by itself, and was stopped for taking long
	costs       markup.Memo[costKey, solver.Cost]
}

// New returns the component with no results.
func New(p *pool.Pool) *Sums { return &Sums{pool: p} }

// Shown returns the result on show: that of a state's bound, or else the latest under its rules, or nil.
func (c *Sums) Shown(s state.State) *Result {
	rules := s.Rules()
	if exact := c.find(keyOf(s)); exact != nil {
		return exact
	}
	for _, r := range slices.Backward(c.recent) {
		if r.Rules == rules {
			return r
		}
	}
	return nil
}

// Restore takes in a result from the browser's history, unless one for its rules and bound is known.
func (c *Sums) Restore(r *Result) {
	if c.find(r.Key) == nil {
		c.remember(r)
	}
}

// ForgetConjectures drops the conjectured results for the rules of s, and repeats the sum of s if it was one.
func (c *Sums) ForgetConjectures(s state.State) {
	c.recent = slices.DeleteFunc(c.recent, func(r *Result) bool { return r.Rules == s.Rules() && r.Method == solver.MethodConjecture })
	if s.Method == solver.MethodConjecture {
		c.Resume(s)
	}
}

// switchTo turns to a state's rules and bound, and reports whether their sum is known or running.
func (c *Sums) switchTo(s state.State) bool {
	c.cancelled = false
	known := c.find(keyOf(s))
	if known != nil {
		known.Bound = s.Bound // It may be spelt another way.
		c.remember(known)
	}
	return known != nil || c.running(s) != nil
}

// Resume turns to the sum of a link that was just opened. It starts that, unless it is costly.
func (c *Sums) Resume(s state.State) {
	if !c.switchTo(s) && c.mayStartUnasked(s) {
		c.runs = append(c.runs, newRun(s, methodFor(s, s.Bound), automatic))
	}
}

func (c *Sums) mayStartUnasked(s state.State) bool {
	return s.Bound.Value.Cmp(s.Game.Spec().AutoSumLimit) <= 0 && c.defaultCost(s, s.Bound).Bytes <= backend.AutoMemoryLimit
}

// Follow turns to another game or other moves. The bound in the field, which is zero if
// it cannot be read, becomes the state's if its sum is known, running or instant.
func (c *Sums) Follow(s *state.State, typed state.Bound) {
	for _, r := range c.runs {
		// Nobody asked for the sums of moves that were only passed through, and edited rules no longer exist.
		r.cancelled = r.cancelled || (r.automatic || r.typed) && r.Rules.Game == s.Rules().Game && r.Rules != s.Rules()
	}
	next := *s
	if !typed.Equal(s.Bound) {
		next.Bound = typed
		if next.Method == solver.MethodConjecture {
			next.Method = ""
		}
	}
	if typed.Value != nil && (c.switchTo(next) || c.mayStartUnasked(next) && c.defaultCost(next, typed).Seconds <= instant) {
		*s = next
		c.Resume(next)
	} else {
		c.switchTo(*s)
	}
}

// Compute gives the state a bound and a method, and asks for their sum in place of the one that is
// running for the state. A sum that takes very much memory must be asked for twice.
func (c *Sums) Compute(s *state.State, bound state.Bound, method solver.MethodName) {
	if r := c.running(*s); r != nil {
		r.cancelled = !bound.Equal(s.Bound) || method != s.Method
		r.automatic = false
	}
	c.paused = nil
	s.Bound, s.Method = bound, method
	if c.switchTo(*s) {
		return
	}
	r := newRun(*s, methodFor(*s, bound), asked)
	if c.defaultCost(*s, bound).Bytes > mostUnconfirmed && !c.unconfirmed.isFor(*s) {
		c.unconfirmed = r
		return
	}
	c.runs = append(c.runs, r)
}

// Prove repeats the sum on show by a proved method, if it needs that and the method reaches so far.
func (c *Sums) Prove(s *state.State) {
	shown := c.Shown(*s)
	if method, ok := proofOf(*s, shown); ok && c.running(*s) == nil {
		s.Bound, s.Method = shown.Bound, shown.RequestedMethod
		c.cancelled = false
		c.runs = append(c.runs, newRun(*s, method, asked))
	}
}

// Cancel stops the sum that is running for a state.
func (c *Sums) Cancel(s *state.State) {
	if r := c.running(*s); r != nil {
		r.cancelled = true
		c.cancelled = true
		c.returnToShown(s)
	}
}

// returnToShown takes the outline and the address back to the result that is on show.
func (c *Sums) returnToShown(s *state.State) {
	shown := c.Shown(*s)
	if shown == nil || shown.equals(keyOf(*s)) || shown.RequestedMethod == solver.MethodConjecture {
		return // Only the user can allow a conjecture.
	}
	chosen := s.Bound.Chosen // It is about the text in the field, which stays.
	s.Bound, s.Method = shown.Bound, shown.RequestedMethod
	s.Bound.Chosen = chosen
}

func (c *Sums) find(key Key) *Result {
	for _, r := range c.recent {
		if r.equals(key) {
			return r
		}
	}
	return nil
}

// remember makes a result the latest, in place of any other for its rules and bound.
func (c *Sums) remember(r *Result) {
	replaced := c.find(r.Key)
	c.recent = slices.DeleteFunc(c.recent, func(other *Result) bool { return other == replaced })
	c.recent = append(c.recent, r)
	c.recent = slices.Delete(c.recent, 0, max(len(c.recent)-mostRecent, 0))
}
