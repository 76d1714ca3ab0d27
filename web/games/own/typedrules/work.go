package typedrules

import (
	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/web/backend"
)

// QueryWorkBudget is the work that one query may take on the page's thread: about 10 ms, in the units of a [rulebook.Meter].
const QueryWorkBudget = 2_000_000

// ListQueriedPositions returns the positions whose moves r needs.
func ListQueriedPositions(r backend.DataRequest) (positions []game.Position) {
	if r.State.At != nil {
		positions = append(positions, *r.State.At)
	}
	if line := r.State.Match.Line; len(line) > 0 {
		positions = append(positions, line[len(line)-1])
	}
	return positions
}

// NewReportingMeter returns a meter that calls progress about once a millisecond.
func NewReportingMeter(progress solver.Progress) rulebook.Meter {
	unreportedWork := 0
	return func(work int) error {
		if unreportedWork += work; unreportedWork < QueryWorkBudget/10 {
			return nil
		}
		unreportedWork = 0
		return progress.Report(0)
	}
}
