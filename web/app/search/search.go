// Package search runs the search for a pattern in a worker whenever the game changes, and shows the Pattern tab.
package search

import (
	"math/big"
	"slices"

	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
	"coldmap/web/state"
)

// maxCachedResults is the number of texts of rules whose results are kept, for Back and for changes of game.
const maxCachedResults = 8

// A result is the encoded outcome of one search.
type result struct {
	text   string // of the rules
	effort int64
	data   []byte
}

// Search is the component.
type Search struct {
	pool  *pool.Pool
	cache []*result // the most recent is last

	game  state.Game
	rules state.Rules // of game

	task      *pool.Task
	requested *result // the search that task runs, or nil
	finished  *result // a result that Reconcile has yet to load into game
	loaded    *result // the result that game holds. If its text is not game's, it only stands in until the search ends
	failure   error   // of the last search

	details markup.Memo[*backend.Pattern, markup.HTML]
}

// New returns the component with no game.
func New(p *pool.Pool) *Search { return &Search{pool: p} }

// IsRunning reports whether a search is under way.
func (c *Search) IsRunning() bool { return c.requested != nil }

// HasEnded reports whether the game of s needs no search, or has had its search.
func (c *Search) HasEnded(s state.State) bool {
	_, searchable := s.Game.(backend.PatternSource)
	return !searchable || s.Game == c.game && !c.IsRunning()
}

// Pattern returns the result for the current rules, or nil if a search is running or has failed, or the game has none.
func (c *Search) Pattern() *backend.Pattern {
	if c.IsRunning() || !c.hasResult() {
		return nil
	}
	return c.game.(backend.PatternSource).Pattern()
}

func (c *Search) hasResult() bool { return c.loaded != nil && c.loaded.text == rulesText(c.game) }

func rulesText(g state.Game) string { return solver.VariantOf(g.Solver()).Moves }

// SearchAgain repeats a search that did not finish, or else searches with a larger budget.
func (c *Search) SearchAgain(s *state.State) {
	switch {
	case c.IsRunning():
	case c.canSearchHarder():
		s.Effort++
	case c.failure != nil:
		c.requested = &result{text: rulesText(c.game)}
	}
}

// HasSearchedHarder reports whether the current result comes from a search with more than the default budget.
func (c *Search) HasSearchedHarder() bool { return c.hasResult() && c.loaded.effort > 0 }

func (c *Search) canSearchHarder() bool {
	pattern := c.Pattern()
	return pattern != nil && pattern.Status != solver.PatternProved && c.loaded.effort < state.MaxEffort
}

// Cancel stops a search with a larger budget, and returns to the result before it.
func (c *Search) Cancel(s *state.State) {
	if c.hasResult() {
		c.task.Stop()
		c.requested, s.Effort = nil, c.loaded.effort
	}
}

// Reconcile starts and stops the worker. It reports whether the game of s has been given another result, or its search has ended.
// A search with the Effort of s follows the default one, if that finds no proof. Afterwards Effort is that of the result.
func (c *Search) Reconcile(s *state.State) (changed bool) {
	if s.Game != c.game {
		c.setGame(*s)
	}
	switch {
	case c.finished != nil:
		c.load()
		changed = true
	case c.failure != nil && c.task != nil:
		c.task = nil
		changed = true
	}
	hasJustFailed := changed && c.failure != nil
	if c.canSearchHarder() && s.Effort > c.loaded.effort && !hasJustFailed {
		c.requested = &result{text: c.loaded.text, effort: s.Effort}
	} else if c.Pattern() != nil {
		s.Effort = c.loaded.effort
	}
	if c.IsRunning() && !c.task.Running() {
		c.start()
	}
	return changed
}

func (c *Search) setGame(s state.State) {
	c.task.Stop()
	next := Search{pool: c.pool, cache: c.cache, game: s.Game, rules: s.Rules()}
	text := rulesText(s.Game)
	cached := slices.IndexFunc(c.cache, func(r *result) bool { return r.text == text })
	switch _, searchable := s.Game.(backend.PatternSource); {
	case !searchable:
	case cached >= 0:
		next.finished = c.cache[cached]
	default:
		next.requested = &result{text: text}
		if next.rules == c.rules && c.loaded != nil {
			// Only a comment or a guess differs. The old result keeps the map in place meanwhile.
			next.finished, next.requested.effort = c.loaded, c.loaded.effort
		}
	}
	*c = next
}

func (c *Search) start() {
	r := c.requested
	request := job.NewRequest(backend.SearchJob, c.game.Solver(), new(big.Int))
	request.Effort = r.effort
	request.Pattern = nil
	c.failure = nil
	c.task = c.pool.Start(request, pool.Listener{
		Segment: func(data []byte) error {
			r.data = slices.Clone(data)
			return nil
		},
		Done: func(_ job.Reply, err error) {
			c.requested = nil
			c.failure = err
			if err == nil {
				c.finished = r
				c.cache = slices.DeleteFunc(c.cache, func(other *result) bool { return other.text == r.text })
				c.cache = append(c.cache[max(len(c.cache)+1-maxCachedResults, 0):], r)
			}
		},
	})
}

func (c *Search) load() {
	c.failure = c.game.(backend.PatternSource).LoadPattern(c.finished.data)
	if c.failure == nil {
		c.loaded = c.finished
	}
	c.finished = nil
}

// File returns the content of one of the tab's downloads, and false if it has none called name.
func (c *Search) File(name string) (content string, found bool) {
	if pattern := c.Pattern(); pattern != nil {
		for _, file := range pattern.Files {
			if file.Name == name {
				return file.Content(), true
			}
		}
	}
	return "", false
}
