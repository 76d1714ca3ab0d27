// Package patternsearch holds what the back ends of typed rules share about patterns:
// the search job, the summary of its result, and the explanation of an automaton.
package patternsearch

import (
	"math/big"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/own/sweep"
	"coldmap/web/backend"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/state"
)

var _ job.PatternHolder = (*own.Game)(nil)

// Jobs returns the search job, and a sum job that encodes its details with details.
func Jobs(details job.Details) job.Works {
	sum := job.Summing(details)
	return job.Works{
		backend.SearchJob: search,
		job.Sum: func(j job.Job) (string, error) {
			j.Game.(*own.Game).DisableSearch() // The page's search runs beside this job, and restarts it after a proof.
			return sum(j)
		},
	}
}

func search(j job.Job) (string, error) {
	g := j.Game.(*own.Game)
	if _, err := g.Search(int(j.Request.Effort), j.Progress); err != nil {
		return "", err
	}
	return "", j.Segment(g.MarshalPattern())
}

// MethodTexts describe the methods of a sum of typed rules.
var MethodTexts = map[solver.MethodName]backend.MethodTexts{
	sweep.Method:           {Summary: "Exact: every position was solved."},
	solver.MethodAutomaton: {Summary: "Exact, from a proved pattern."},
	solver.MethodPeriod:    {Summary: "Exact, from a proved period."},
	solver.MethodConjecture: {
		Summary: "Conjectured, not proved.",
		Reason: markup.P("This sum assumes that a pattern which holds for all the solved positions goes on for ever. ",
			"Such patterns can fail further out. The Pattern tab says how far this one was checked, and why it has no proof."),
	},
}

// A Source implements [backend.PatternSource] apart from LoadPattern, for a back end to embed.
type Source struct {
	game      *own.Game
	summary   markup.Memo[*own.Pattern, *backend.Pattern]
	slowLines markup.Memo[int64, string] // by bound
}

// NewSource returns the source that reads the pattern of g.
func NewSource(g *own.Game) *Source { return &Source{game: g} }

// CheckSumBound implements [backend.PatternSource].
func (s *Source) CheckSumBound(method solver.MethodName, bound *big.Int) error {
	return s.game.CheckSumBound(method, bound)
}

// DescribeSlowLines implements [backend.PatternSource].
func (s *Source) DescribeSlowLines(bound int64) string {
	rules := s.game.Rulebook()
	if rules.HeapCount == 1 {
		return ""
	}
	return s.slowLines.Get(bound, func() string {
		switch lines := sweep.FindSlowLines(rules, min(bound, sweep.Limit(rules))); len(lines) {
		case 0:
			return ""
		case 1:
			return markup.Capitalised(lines[0].Name()) + ", is tried move by move, which is slow."
		default:
			return markup.Capitalised(lines[0].Name()) + ", and " + spell.Plural(int64(len(lines)-1), "other line") + " are tried move by move, which is slow."
		}
	})
}

// Pattern implements [backend.PatternSource].
func (s *Source) Pattern() *backend.Pattern {
	p := s.game.Pattern()
	if p == nil {
		return nil
	}
	return s.summary.Get(p, func() *backend.Pattern { return s.summarize(p) })
}

func (s *Source) summarize(p *own.Pattern) *backend.Pattern {
	summary := &backend.Pattern{Status: p.Status, CheckedUpTo: p.CheckedUpTo, Reason: p.Reason, Guess: p.Guess, GuessCheckedUpTo: p.CheckedUpTo}
	if s.game.Rulebook().HeapCount > 1 {
		summary.GuessCheckedUpTo = p.Automaton.GuessCheckedUpTo
	}
	if f := p.Formula; f != nil {
		summary.Formula, summary.FormulaNote, summary.Exceptions = f.Text, f.Note, f.FormatExceptions()
	}
	if a, found := s.getAutomaton(); found {
		summary.Files = a.listFiles("coldmap-" + s.game.Variant().Slug)
	}
	return summary
}

func (s *Source) getAutomaton() (a automatonView, found bool) {
	p := s.game.Pattern()
	if p == nil || p.DFA() == nil {
		return automatonView{}, false
	}
	return automatonView{DFA: p.DFA(), pattern: p, traits: s.game.Rules().Traits()}, true
}

// ExplainPosition implements [backend.PatternSource]. It is empty unless the pattern is an automaton.
func (s *Source) ExplainPosition(st state.State) markup.HTML {
	if a, found := s.getAutomaton(); found {
		return a.explainRun(st.At)
	}
	return ""
}

// ExplainPattern implements [backend.PatternSource]. It explains any automaton, and suggests a guess if the rules have none.
func (s *Source) ExplainPattern() (html markup.HTML) {
	if a, found := s.getAutomaton(); found {
		html = a.explain(s.Pattern().Files)
	}
	if s.Pattern().Guess != nil {
		return html
	}
	example := map[int]string{1: "x mod 3 = 0", 2: "y = 2x", 3: "xor(x, y, z) = 0"}[s.game.Rulebook().HeapCount]
	return html + markup.Note("Have your own idea of which positions lose? Add a line such as ", markup.El("code", markup.NoWrap("guess "+example)), ".")
}
