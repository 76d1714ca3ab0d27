package main

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"coldmap/game/spell"
)

const (
	barWidth    = 30
	redrawEvery = 200 * time.Millisecond // A job that is quicker than this shows no bar.
)

// A bar shows progress on the last line of a terminal. A nil bar shows nothing.
type bar struct {
	terminal io.Writer
	now      func() time.Time

	mutex   sync.Mutex // Ctrl-C closes the bar from another goroutine.
	started time.Time  // when the present phase of the job began
	drawn   time.Time
	done    float64
	width   int // of the text that is on the terminal now
	closed  bool
}

func newBar(terminal io.Writer) *bar { return &bar{terminal: terminal, now: time.Now} }

// show draws the fraction that is done, unless it was drawn a moment ago.
func (b *bar) show(done float64) {
	if b == nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()

	now := b.now()
	if b.started.IsZero() || done < b.done {
		b.started, b.drawn = now, now
	}
	b.done = min(done, 1)
	if b.closed || done <= 0 || now.Sub(b.drawn) < redrawEvery {
		return
	}
	b.drawn = now
	filled := strings.Repeat("#", int(b.done*barWidth))
	b.replace(fmt.Sprintf("[%-*s] %s", barWidth, filled, spell.Progress(b.done, now.Sub(b.started))))
}

// erase takes the bar away until it is next drawn.
func (b *bar) erase() {
	if b == nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.replace("")
}

// close takes the bar away for good.
func (b *bar) close() {
	if b == nil {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.replace("")
	b.closed = true
}

// replace overwrites what is on the line, and leaves the cursor at its start.
func (b *bar) replace(text string) {
	if text != "" || b.width > 0 {
		_, _ = fmt.Fprintf(b.terminal, "\r%-*s\r", b.width, text) // A bar that cannot be drawn is no reason to stop.
	}
	b.width = len(text)
}
