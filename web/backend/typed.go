package backend

import (
	"iter"
	"time"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/web/markup"
)

// AutoRunTimeout limits work on typed rules that the user did not request. After it the page stops the work and offers to continue.
const AutoRunTimeout = 2 * time.Second

// A Typed game has rules that the user wrote, and sets [state.Spec.Typed].
// Such rules have no bound on their cost, so every call on the page's thread must have a work budget.
type Typed interface {
	Cache
	PatternSource
	// ReadBack describes in words how the rules were parsed.
	ReadBack() markup.HTML
	// StartPositions yields small positions that have a move, each with whether it is losing.
	StartPositions() iter.Seq2[game.Position, bool]
}

// A Cache holds results that are computed from the data of a [Store]. Only the page has that
// data, so the work runs on the page's thread, in time slices of a few milliseconds.
type Cache interface {
	// HasPendingWork reports whether the request needs a result that is missing and can be computed now.
	HasPendingWork(DataRequest) bool
	// DoWork computes one such result. It must report progress about once a millisecond, since it can be paused only there.
	DoWork(DataRequest, solver.Progress) error
	// Version increases whenever the pictures have more to show.
	Version() int64
}
