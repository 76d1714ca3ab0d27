package twopile

import (
	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/twopile/grundy"
	"coldmap/solver/twopile/table"
	"coldmap/web/backend"
	"coldmap/web/job"
)

// PairsJob sends the segments that bring a [table.Table] from a request's From to its Bound.
const PairsJob job.Kind = "pairs"

// Jobs implements [backend.Builder].
func (*BackEnd) Jobs() job.Works {
	return job.Works{
		job.Sum:           job.Summing(encodeBreakdown),
		PairsJob:          backend.NewSegmentWork(getRules, table.Segments),
		backend.ValuesJob: backend.NewSegmentWork(getRules, grundy.Segments),
	}
}

func getRules(g solver.Game) game.TwoPile { return g.Rules().(game.TwoPile) }
