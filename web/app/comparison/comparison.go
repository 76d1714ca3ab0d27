// Package comparison is the tab that compares a program's output with the solver.
package comparison

import (
	"fmt"
	"strings"
	"time"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/game/spell"
	"coldmap/solver/compare"
	"coldmap/solver/export"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
	"coldmap/web/state"
)

// A Comparison is the component.
type Comparison struct {
	pool  *pool.Pool
	clock host.Clock
	rules state.Rules // the game that the fields below are about

	file      *host.File // the chosen file, which applies until the text is edited
	questions questions
	answers   answers

	task *pool.Task
	attempt
}

// An attempt is one comparison of one list.
type attempt struct {
	subject   string // the list's name
	startTime time.Time

	request   *job.Request // until Reconcile starts it
	isRunning bool

	report       *compare.Report
	failure      error
	needsFraming bool // The plot has not yet moved to the focus of the report.
}

// A Camera can be pointed at positions.
type Camera interface {
	FramePositions(s *state.State, positions ...backend.Sizes)
}

// New returns the component with nothing compared yet.
func New(p *pool.Pool, clock host.Clock) *Comparison { return &Comparison{pool: p, clock: clock} }

// TakeText makes the text in the field replace any chosen file.
func (c *Comparison) TakeText() {
	c.Forget()
	c.file = nil
}

// TakeAnswers reads the answers to the questions, and compares the list if each has one.
func (c *Comparison) TakeAnswers(page *markup.Page, s state.State) {
	c.attempt = attempt{subject: c.subject, startTime: c.startTime, failure: c.readAnswers(page)}
	if c.failure == nil {
		c.Start(page, s)
	}
}

// Start compares the chosen file or, if there is none, the pasted text.
func (c *Comparison) Start(page *markup.Page, s state.State) {
	if page.Value("compare-file") != "" {
		file := page.Contents("compare-file")
		c.Forget()
		c.file = &file
		page.SetValue("compare-file", "") // Otherwise a browser sends no change when the same file is chosen again.
	}
	list := page.Contents("compare-text")
	list.Name = "the pasted text"
	if c.file != nil {
		list = *c.file
	}
	c.attempt = attempt{subject: list.Name, startTime: c.clock.Now()}
	if list.Size > listing.MaxBytes {
		c.failure = fmt.Errorf("the list takes %s, and the limit is %s", spell.Bytes(list.Size), spell.Bytes(listing.MaxBytes))
		return
	}
	request := job.NewRequest(job.Compare, s.Solver(), s.Game.Spec().BoundLimit)
	request.File = list.Handle
	request.Contents = export.Contents(page.Value(kindField))
	request.Column, request.Losing = strings.Join(c.selectedColumns(), ","), c.selectedLosing()
	// Positions are the default, and naming them would suppress the question of what the rows are.
	if request.Column != "" && c.questions.columns.Kind != compare.Positions {
		request.Contents = export.Contents(c.questions.columns.Kind)
	}
	c.request = &request
	c.isRunning = true
}

// Cancel drops the outcome, and any comparison under way.
func (c *Comparison) Cancel() { c.attempt = attempt{} }

// Forget also drops the questions, because the list, its kind or the game has changed.
func (c *Comparison) Forget() {
	c.Cancel()
	c.questions = questions{}
}

// Report returns the report of the last comparison, or nil.
func (c *Comparison) Report() *compare.Report { return c.report }

// Reconcile starts or stops the worker, and moves the plot to the first error of a new report.
func (c *Comparison) Reconcile(s *state.State, camera Camera) {
	if c.rules != s.Rules() {
		c.Forget()
		c.rules = s.Rules()
	}
	if c.request != nil || !c.isRunning {
		c.task.Stop()
	}
	if c.request != nil {
		c.task = c.pool.Start(*c.request, pool.Listener{Done: c.finish})
		c.request = nil
	}
	if c.needsFraming && s.Tool == state.Compare {
		frameFocus(s, camera, c.report.Focus)
	}
	c.needsFraming = false
}

func (c *Comparison) finish(reply job.Reply, err error) {
	c.isRunning = false
	var comparison job.Comparison
	if err == nil {
		comparison, err = job.DecodeComparison(reply.Text)
	}
	switch {
	case err != nil:
		c.failure = err
	case comparison.Columns != nil:
		c.questions.columns, c.failure = comparison.Columns, comparison.Columns
	case comparison.Choice != nil && comparison.Choice.Topic == listing.TopicKind:
		c.questions.kind, c.failure = comparison.Choice, comparison.Choice
	case comparison.Choice != nil:
		c.questions.losing, c.failure = comparison.Choice, comparison.Choice
	default:
		c.report = comparison.Report
		c.needsFraming = len(c.report.Focus) > 0
	}
}

func frameFocus(s *state.State, camera Camera, focus []game.Position) {
	backend.Reveal(s, focus[0])
	var positions []backend.Sizes
	for _, p := range focus {
		positions = append(positions, p.Sizes())
	}
	camera.FramePositions(s, positions...)
}
