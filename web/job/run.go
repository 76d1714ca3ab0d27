package job

import (
	"fmt"
	"io"
	"runtime"
	"time"

	"coldmap/solver"
)

// A Job is one request as it is worked on, with the means to report on the way.
type Job struct {
	Request  Request
	Game     solver.Game
	Progress solver.Progress
	// Segment sends data to the page at once, and does not keep the bytes.
	Segment func([]byte) error
	// File collects the file that goes with the answer.
	File io.Writer
}

// A Work does one kind of job, and returns its answer.
type Work func(Job) (answer string, err error)

// Works gives the work for some kinds of job.
type Works map[Kind]Work

var common = Works{Sum: Summing(noDetails), Check: check, List: list, Grundy: grundyMatrix, Compare: compareList}

// A Runner does the jobs of some games.
type Runner struct {
	Games solver.Games
	// Special holds, by a game's name, the jobs that only it has or that it does its own way.
	Special map[string]Works
	Now     func() time.Time
}

// progressEvery spaces out the progress reports, which also tell the page that the worker lives.
const progressEvery = 200 * time.Millisecond

// yieldInterval is how often a job lets the garbage collector run, since WebAssembly has no preemption.
// Otherwise a collection stays unfinished while the job allocates nothing, and slows every pointer store.
const yieldInterval = 10 * time.Millisecond

// Run does a job, and returns its last reply. It sends the earlier ones as it goes.
func (r Runner) Run(request Request, send func(Reply), file io.Writer) Reply {
	started := r.Now()
	reported, yieldedAt := started, started
	send(Reply{Kind: Progress})
	progress := func(fraction float64) error {
		now := r.Now()
		if now.Sub(yieldedAt) >= yieldInterval {
			yieldedAt = now
			runtime.Gosched()
		}
		if now.Sub(reported) >= progressEvery {
			reported = now
			send(Reply{Kind: Progress, Fraction: fraction})
		}
		return nil
	}
	segment := func(bytes []byte) error {
		send(Reply{Kind: Segment, Segment: bytes})
		return nil
	}

	answer, err := r.do(Job{Request: request, Progress: progress, Segment: segment, File: file})
	if err != nil {
		return Reply{Kind: Failed, Text: err.Error()}
	}
	return Reply{Kind: Done, Text: answer, Took: r.Now().Sub(started)}
}

// do finds a job's game and its work, and runs that.
func (r Runner) do(j Job) (string, error) {
	work := r.Special[j.Request.Game][j.Request.Kind]
	if work == nil {
		work = common[j.Request.Kind]
	}
	if work == nil {
		return "", fmt.Errorf("there is no job called %q", j.Request.Kind)
	}
	g, err := r.Games.Find(j.Request.Game)
	if err != nil {
		return "", err
	}
	j.Game, err = solver.WithMoves(g, j.Request.Moves)
	if err != nil {
		return "", err
	}
	if holder, ok := j.Game.(PatternHolder); ok && j.Request.Pattern != nil {
		if err := holder.LoadPattern(j.Request.Pattern); err != nil {
			return "", err
		}
	}
	return work(j)
}
