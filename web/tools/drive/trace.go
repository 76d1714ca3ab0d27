package drive

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// A Task is one piece of work on the page's main thread.
type Task struct {
	Clock, Processor float64 // milliseconds
	Frame            bool    // it ran animation callbacks
}

// A traceEvent is an entry of Chromium's trace. Its times are in microseconds.
type traceEvent struct {
	Name      string  `json:"name"`
	Process   int     `json:"pid"`
	Thread    int     `json:"tid"`
	Start     float64 `json:"ts"`
	Clock     float64 `json:"dur"`
	Processor float64 `json:"tdur"`
}

func (e traceEvent) isFrame() bool { return e.Name == "FireAnimationFrame" }

// Trace returns the tasks that ran during some work, in order. The page must ask for animation frames meanwhile.
func (tab *Tab) Trace(work func()) []Task {
	events := tab.record(work)
	// Of two events that start together, the longer contains the other, and so comes first.
	slices.SortStableFunc(events, func(e, f traceEvent) int {
		return cmp.Or(cmp.Compare(e.Start, f.Start), cmp.Compare(f.Clock, e.Clock))
	})
	// The page's main thread is the one that runs animation frames.
	first := slices.IndexFunc(events, traceEvent.isFrame)
	require.GreaterOrEqual(tab.t, first, 0, "no frame was traced")
	frame := events[first]

	var tasks []Task
	for _, e := range events {
		if e.Process != frame.Process || e.Thread != frame.Thread {
			continue
		}
		if e.Name == "RunTask" {
			tasks = append(tasks, Task{Clock: e.Clock / 1000, Processor: e.Processor / 1000})
		} else if e.isFrame() && len(tasks) > 0 {
			tasks[len(tasks)-1].Frame = true
		}
	}
	return tasks
}

// record returns what Chromium traces during some work, on all its threads.
func (tab *Tab) record(work func()) []traceEvent {
	var entries [][]byte
	ended := make(chan struct{})
	listening, stop := context.WithCancel(tab.ctx)
	defer stop()
	require.NoError(tab.t, chromedp.Listen(listening, func(event any) {
		switch event := event.(type) {
		case *tracing.EventDataCollected:
			for _, entry := range event.Value {
				entries = append(entries, entry)
			}
		case *tracing.EventTracingComplete:
			close(ended)
		}
	}))
	Call(tab, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"devtools.timeline", "disabled-by-default-devtools.timeline"},
	}})
	work()
	Call(tab, tracing.End, cdp.Empty{})
	<-ended

	events := make([]traceEvent, len(entries))
	for i, entry := range entries {
		require.NoError(tab.t, json.Unmarshal(entry, &events[i]))
	}
	return events
}
