package backend

import (
	"coldmap/render"
	"coldmap/web/job"
	"coldmap/web/state"
)

// AutoMemoryLimit is the maximum memory, in bytes, for work that the user did not request.
const AutoMemoryLimit = 200_000_000

// A Store holds data that a worker builds from the origin outward. Its extent measures how far the data goes.
type Store interface {
	Extent() int64
	// Bytes returns the memory that the data uses.
	Bytes() int64
	// RequiredExtent returns the extent that a request needs, capped at the store's limit.
	RequiredExtent(DataRequest) RequiredExtent

	// TargetExtent returns the extent to build for a required one. A build restarts at the origin, so the target should include a margin.
	TargetExtent(required int64) int64
	// AutoLimit returns the maximum extent, up to target, that may be built without the user's approval.
	AutoLimit(target int64) int64
	// EstimateBytes estimates the memory that a build to extent uses.
	EstimateBytes(extent int64) int64
	// DescribeExtent names the data up to extent, as in "the pairs to a + b = 1,000".
	DescribeExtent(extent int64) string

	// NewRequest returns the job whose segments extend the store to extent.
	NewRequest(extent int64) job.Request
	Append(segment []byte) error
}

// A DataRequest describes what is displayed, or is about to be exported.
type DataRequest struct {
	State state.State
	// View is the drawn part of the picture of State. It is zero if no picture is drawn.
	View render.Viewport
	// Query is the numbered position that the inspector waits for, or nil.
	Query *Query
}

// A RequiredExtent is the extent that a store must have, at two priorities.
type RequiredExtent struct {
	Foreground int64 // for the plot, a verdict or a match
	Background int64 // for a detail, which is built without a progress banner
}

// Max returns the extent that satisfies both priorities.
func (e RequiredExtent) Max() int64 { return max(e.Foreground, e.Background) }

// Union returns the requirement that covers e and other.
func (e RequiredExtent) Union(other RequiredExtent) RequiredExtent {
	return RequiredExtent{max(e.Foreground, other.Foreground), max(e.Background, other.Background)}
}

// RequiredViewExtent returns the extent that the picture of r needs, or 0 if that picture is not a [render.Partial].
func RequiredViewExtent(r DataRequest) int64 {
	picture := ViewOf(r.State).Picture(r.State, Appearance{Style: render.Style{Theme: render.Light}})
	if partial, ok := picture.(render.Partial); ok && r.View.Span != 0 {
		return partial.Need(r.View)
	}
	return 0
}
