package sweep

import (
	"coldmap/game/rulebook"
	"coldmap/solver"
)

// Amounts of work, in the units of [rulebook.Expr.Cost].
const (
	workPerFlush  = 50_000
	workPerReport = 2_000_000 // about 10 ms in a browser
)

// A progressMeter counts work, passes it to a caller's meter, and reports progress. Counting work rather than
// cells keeps the reports regular even where one cell takes seconds, and makes them the same on every platform.
// It keeps the first error, whether from a callback or from the rules, and every loop then ends.
type progressMeter struct {
	report solver.Progress // may be nil
	meter  rulebook.Meter  // may be nil

	work, unreportedWork  int // since the last flush, and from the last report to that
	reportCount           int
	doneCount, totalCount int // in any unit, such as cells
	err                   error
}

// newProgressMeter returns a meter that has made its first report.
func newProgressMeter(report solver.Progress) *progressMeter {
	return &progressMeter{report: report, err: report.Report(0)}
}

// addWork is a [rulebook.Meter]. Code that need not stop at once adds to m.work instead.
func (m *progressMeter) addWork(work int) error {
	if m.work += work; m.work >= workPerFlush {
		m.flush()
	}
	return m.err
}

func (m *progressMeter) flush() {
	if m.err == nil {
		m.err = m.meter.AddWork(m.work)
	}
	if m.unreportedWork += m.work; m.unreportedWork >= workPerReport && m.err == nil {
		m.err = m.report.Report(float64(m.doneCount) / float64(max(m.totalCount, 1)))
		m.unreportedWork = 0
		m.reportCount++
	}
	m.work = 0
}

func (m *progressMeter) setError(err error) {
	if m.err == nil {
		m.err = err
	}
}
