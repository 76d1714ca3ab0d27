package sums

import (
	"math"
	"strings"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// A Status is a value of the card's data-state.
type Status string

// The statuses.
const (
	Idle      Status = "idle"
	Running   Status = "running"
	Done      Status = "done"
	Cancelled Status = "cancelled"
	Failed    Status = "error"
)

// A Form is what the card must know of the form above it.
type Form struct {
	Typed    state.Bound // in the bound's field; zero if that cannot be read
	Problem  error       // why it cannot be
	HasError bool
	// RulesDiffer is true if the form holds other moves than the state's, or rules with a mistake.
	RulesDiffer bool
	// Searching is true while the search for a pattern runs, for which a sum past the table's limit waits.
	Searching bool
}

// Show writes the card and the line under it.
func (c *Sums) Show(page *markup.Page, s state.State, form Form) {
	shown := c.Shown(s)
	running := c.running(s)
	current := shown != nil && shown.Bound.Equal(form.Typed) && shown.equals(keyOf(s)) && !form.RulesDiffer
	page.Set("result", "data-state", c.status(s, form))
	page.Flag("result", "data-earlier", shown != nil && !current)
	c.showAnswer(page, s, shown, current)
	if form.Problem == nil || form.HasError {
		page.Text("no-answer", "The sum will appear here.")
	} else {
		page.Text("no-answer", "No sum yet: "+form.Problem.Error()+".")
	}

	page.SetVisible("working", running != nil)
	if running != nil {
		page.Set("progress", "value", running.task.Fraction())
		progress := running.task.Progress()
		if running.task == nil {
			progress = "searching for a pattern"
		}
		page.Text("time-left", progress)
	}
	c.showOther(page, s)
	c.showOutcome(page, s, form, current)
}

func (c *Sums) status(s state.State, form Form) Status {
	shown := c.Shown(s)
	switch {
	case c.running(s) != nil:
		return Running
	case form.HasError:
		return Failed
	case c.cancelled:
		return Cancelled
	case shown != nil && shown.equals(keyOf(s)):
		return Done
	}
	return Idle
}

func (c *Sums) showAnswer(page *markup.Page, s state.State, r *Result, current bool) {
	page.SetVisible("answer", r != nil)
	page.SetVisible("no-answer", r == nil)
	page.SetVisible("last-nine-line", backend.Of(s).Texts().LastNine)
	numbers := r.Numbers(s)
	for _, id := range []string{"sum", "count", "winning", "last-nine"} {
		page.Set(id, "data-value", numbers[id])
		page.HTML(id, formatDigits(numbers, id))
	}
	page.HTML("reduced", reducedLines(s, numbers))
	page.SetVisible("winning-line", numbers["winning"] != "")
	page.Text("sum-name", stonesName)
	page.SetVisible("sum-name", numbers["winning"] != "")
	if r == nil {
		page.Text("label", "")
		page.Set("result", "data-method", host.Absent)
		page.Set("result", "data-memory", host.Absent)
		page.Set("result", "data-took", host.Absent)
		return
	}
	page.Text("label", backend.Of(s).Texts().Label(r.Bound.String()))
	page.Text("took", aside(s, r, current))
	page.Text("count-name", countName(s, r.Winning != ""))
	page.Set("result", "data-took", r.Took.Milliseconds())
	page.Set("result", "data-method", r.Method)
	page.Set("result", "data-memory", r.Memory)
}

// aside returns what the card says beside a result's label.
func aside(s state.State, r *Result, current bool) string {
	const manyDigits = 30
	switch {
	case r.Method == solver.MethodConjecture && current:
		return "conjectured"
	case !current && !isProved(s, r):
		return "earlier result, not proved"
	case !current:
		return "earlier result"
	case len(r.Sum) > manyDigits:
		return spell.Plural(int64(len(r.Sum)), "digit") + ", " + spell.Duration(r.Took)
	}
	return spell.Duration(r.Took)
}

// showOutcome writes the line under the card: what Compute would do, or else how the result was found.
func (c *Sums) showOutcome(page *markup.Page, s state.State, form Form, current bool) {
	shown := c.Shown(s)
	atRest := c.running(s) == nil
	paused := atRest && !current && !form.RulesDiffer && c.paused.isFor(s) && form.Typed.Equal(s.Bound)
	page.SetVisible("continue", paused)
	offersConjecture := atRest && !current && !form.RulesDiffer && !form.Searching && patternStatus(s) == solver.PatternConjectured &&
		!CanSum(s, form.Typed, "") && CanSum(s, form.Typed, solver.MethodConjecture)
	page.SetVisible("use-conjecture", offersConjecture && !paused)
	var words []string
	if c.cancelled {
		words = append(words, "Cancelled.")
	}
	var method backend.MethodTexts
	switch {
	case !atRest:
		if running := c.running(s); running.task.Elapsed() > backend.AutoRunTimeout && !running.hasProof {
			words = append(words, describeSlowLines(s))
		}
	case current && shown.isCorrection:
		words = append(words, "Proved. It differs from the unproved result, which was wrong.")
	case current:
		method = backend.Of(s).Texts().Methods[shown.Method]
		words = append(words, method.Summary)
	case form.RulesDiffer && s.Game.Spec().Typed:
		words = append(words, "Out of date: the rules have a mistake.")
	case form.RulesDiffer:
		words = append(words, "Press Compute to use these moves.")
	case paused:
		words = append(words, "These rules take a while, so the sum has stopped.", describeSlowLines(s))
	case offersConjecture:
		words = append(words, "Only a conjecture reaches this far.")
	case form.Typed.Value != nil && !form.HasError:
		words = append(words, c.invitation(s, form.Typed))
	}
	page.Text("status", strings.TrimSpace(strings.Join(words, " ")))
	page.SetVisible("menu-method", method.Reason != "")
	page.HTML("method-reason", method.Reason)

	proof, provable := proofOf(s, shown)
	provable = provable && current && atRest
	page.SetVisible("prove", provable)
	if provable {
		page.Text("prove", "Prove: "+costWords(c.cost(s, shown.Bound, proof)))
	}
}

func describeSlowLines(s state.State) string {
	if source, ok := s.Game.(backend.PatternSource); ok {
		return source.DescribeSlowLines(s.Bound.Clamp(math.MaxInt64))
	}
	return ""
}

// invitation says what Compute would do, with its cost if that is worth a thought.
func (c *Sums) invitation(s state.State, typed state.Bound) string {
	const noticeable = 2 // seconds
	label := s.Solver().Label(typed.String())
	if c.find(Key{s.Rules(), typed, s.Method}) != nil {
		return "Press Compute for " + label + "."
	}
	cost := c.defaultCost(s, typed)
	switch {
	case c.unconfirmed.isFor(s) && typed.Equal(s.Bound):
		return "This takes " + costWords(cost) + " of memory. Press Compute again to start."
	case cost.Seconds >= noticeable || cost.Bytes > backend.AutoMemoryLimit:
		return "Press Compute for " + label + ": " + costWords(cost) + "."
	}
	return "Press Compute for " + label + "."
}
