package backend

import (
	"math/big"
	"time"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/web/job"
)

// A Builder has data that workers build for it, which includes its Grundy values.
type Builder interface {
	// Stores lists the data. The attributes of #building describe the first store.
	Stores() []Store
	// Jobs returns the jobs that fill the stores, and the game's overrides of common jobs.
	Jobs() job.Works
	// GrundyValue returns the Grundy value of p. Until that is built, the error wraps [solver.ErrNotPrepared].
	GrundyValue(p game.Position) (int64, error)
}

// NewRunner returns the runner with which a worker executes the jobs of games.
func NewRunner(games []Game) job.Runner {
	runner := job.Runner{Special: map[string]job.Works{}, Now: time.Now}
	for _, g := range games {
		runner.Games = append(runner.Games, g.Solver())
		if builder, ok := g.(Builder); ok {
			runner.Special[g.Solver().Facts().Name] = builder.Jobs()
		}
	}
	return runner
}

// NewSegmentWork returns a job that calls segments to extend a table from the request's From to its Bound.
// getRules returns the rules of the job's game in the form that segments takes.
func NewSegmentWork[Game solver.Game, Rules any](getRules func(Game) Rules, segments func(rules Rules, from, to int64, progress solver.Progress, emit func([]byte) error) error) job.Work {
	return func(j job.Job) (string, error) {
		return "", segments(getRules(j.Game.(Game)), j.Request.From, j.Request.Bound.Int64(), j.Progress, j.Segment)
	}
}

// NewExtendRequest returns the request for a job whose segments extend a table of g from the extent from to the extent to.
func NewExtendRequest(kind job.Kind, g solver.Game, from, to int64) job.Request {
	request := job.NewRequest(kind, g, big.NewInt(to))
	request.From = from
	return request
}
