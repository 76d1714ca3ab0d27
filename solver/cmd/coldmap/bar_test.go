package main

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// barOnClock returns a bar whose clock moves by a step each time that it is read.
func barOnClock(terminal *strings.Builder, step time.Duration) *bar {
	b := newBar(terminal)
	now := time.Now()
	b.now = func() time.Time {
		now = now.Add(step)
		return now
	}
	return b
}

func TestTheBarShowsTheTimeLeftAndLeavesNoTrace(t *testing.T) {
	var terminal strings.Builder
	b := barOnClock(&terminal, time.Second)
	b.show(0)
	b.show(0.25)
	b.close()
	b.show(0.5)
	const line = "[#######                       ] 25%, about 3 s left"
	assert.Equal(t, "\r"+line+"\r\r"+strings.Repeat(" ", len(line))+"\r", terminal.String())
}

func TestAQuickJobShowsNoBar(t *testing.T) {
	var terminal strings.Builder
	b := barOnClock(&terminal, time.Millisecond)
	for percent := range 101 {
		b.show(float64(percent) / 100)
	}
	b.close()
	assert.Empty(t, terminal.String())
}

func TestOutputErasesTheBarFirst(t *testing.T) {
	var terminal strings.Builder
	c := &console{out: &terminal, messages: &terminal, bar: barOnClock(&terminal, time.Second)}
	assert.Equal(t, exitSuccess, run([]string{"sum", "two-pile", "1e5"}, c))
	assert.Contains(t, terminal.String(), "#")
	assert.True(t, strings.HasSuffix(terminal.String(), "   \r1155283827\n"), "%q", terminal.String())
}
