package leap

import "coldmap/solver"

// reportEvery is how much work passes between reports: less than a millisecond's.
const reportEvery = 1 << 16

// A meter turns the work done into progress. Work is counted in columns settled.
type meter struct {
	progress solver.Progress
	earlier  float64 // the progress that earlier attempts reached
	expected float64 // the work of this attempt
	work     int64
	reported int64 // the work at the last report
}

// expect begins an attempt. It gets the part of the way that is left, so progress never falls.
func (m *meter) expect(work float64) {
	*m = meter{progress: m.progress, earlier: m.done(), expected: work}
}

// add counts some work, and aborts the attempt if the caller wants it stopped.
func (m *meter) add(work int64) {
	m.work += work
	if m.work-m.reported < reportEvery {
		return
	}
	m.reported = m.work
	if err := m.progress.Report(m.done()); err != nil {
		panic(abort{err})
	}
}

// done returns the progress so far. It keeps pace with the work until only
// the tail of what is expected is left. Then it slows smoothly, so that it still
// rises, and stays below 1, however far the work overruns.
func (m *meter) done() float64 {
	if m.work == 0 {
		return m.earlier
	}
	share := float64(m.work) / m.expected
	const tail = 0.05
	if into := share - (1 - tail); into > 0 {
		share = 1 - tail*tail/(tail+into)
	}
	return m.earlier + (1-m.earlier)*share
}
