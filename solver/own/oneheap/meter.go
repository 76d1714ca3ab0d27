package oneheap

import (
	"errors"

	"coldmap/game/rulebook"
	"coldmap/solver"
)

// workPerReport is about 10 ms of work in a browser, in the units of a [rulebook.Meter].
const workPerReport = 2_000_000

// loadsPerWork is the number of table entries that a tight loop reads in one unit of work.
const loadsPerWork = 3

var errBudget = errors.New("the work budget is exhausted")

// A meter counts work, reports progress, and enforces a budget.
type meter struct {
	progress   solver.Progress
	parent     rulebook.Meter // if not nil, is charged in place of this meter
	fraction   float64        // what the next report says
	budget     int64          // 0 for no limit
	work       int64
	nextReport int64
	err        error // of progress; it is returned from then on
}

// addWork is a [rulebook.Meter].
func (m *meter) addWork(work int) error {
	if m.parent != nil {
		return m.parent(work)
	}
	m.work += int64(work)
	if m.work < m.nextReport {
		return nil
	}
	if m.budget > 0 && m.work > m.budget {
		return errBudget
	}
	if m.err == nil {
		m.err = m.progress.Report(m.fraction)
	}
	if m.err != nil {
		return m.err
	}
	m.nextReport = m.work + workPerReport
	if m.budget > 0 {
		m.nextReport = min(m.nextReport, m.budget+1)
	}
	return nil
}
