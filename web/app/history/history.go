// Package history keeps the browser's address and history in step with the page.
//
// A change that goes somewhere, such as inspecting a position, gets an entry of
// its own. Any other change, such as a pan, rewrites the current entry once the
// page has held still for a moment.
package history

import (
	"slices"
	"time"

	"coldmap/web/host"
)

const (
	// debounce is how long the page must hold still for its address to be written.
	// It is also longer than the pause within a double click.
	debounce = 320 * time.Millisecond
	// Safari throws an error past 100 writes in 30 seconds. These allow 30 + 2 × 30.
	mostCredit      = 30
	creditPerSecond = 2
)

// A Host is the part of the browser that a History needs.
type Host interface {
	host.Clock
	host.History
}

// A Page is what a History records.
type Page interface {
	Entry() Entry
	// Held reports whether a pointer is down, so that more changes are sure to follow.
	Held() bool
}

// A History writes a page's entries.
type History struct {
	host Host
	page Page

	written     []string // the current entry, as the browser has it
	beforeClick *Entry   // set while a click waits for its entry
	cancelWrite func()   // nil unless a write is due

	credit   float64 // how many writes may be made now
	credited time.Time
}

// New returns a history that has written nothing yet.
func New(h Host, page Page) *History { return &History{host: h, page: page} }

// Arrived notes that the browser has moved to an entry, in which it has this saved.
func (h *History) Arrived(saved []string) {
	h.written = saved
	h.beforeClick = nil
	h.Changed()
}

// Changed notes a change that needs no entry of its own.
func (h *History) Changed() {
	if h.cancelWrite != nil {
		h.cancelWrite()
	}
	h.cancelWrite = h.host.After(debounce, func() {
		h.cancelWrite = nil
		h.flush()
	})
}

// ChangedInBackground notes a change that the user did not make. Unlike Changed, it does not put off a write that is due.
func (h *History) ChangedInBackground() {
	if h.cancelWrite == nil {
		h.Changed()
	}
}

// Push gives a change an entry of its own, and leaves the old entry as the page was before it.
func (h *History) Push(before Entry) {
	h.settleClick(before)
	h.push(before, h.page.Entry())
	h.Changed()
}

// PushLater is like Push for a click on the plot. The entry waits until the page
// rests, because the click may be the first half of a double click.
func (h *History) PushLater(before Entry) {
	if h.beforeClick == nil {
		h.beforeClick = &before
	}
	h.Changed()
}

// CancelPush drops the entry of a click that has been taken back.
func (h *History) CancelPush() { h.beforeClick = nil }

// Save writes the current entry at once if it can, so that a reload loses nothing.
func (h *History) Save() {
	if h.beforeClick == nil {
		h.flush()
	}
}

// SaveLast writes an entry whatever the cost, because the page is about to go.
func (h *History) SaveLast(e Entry) { h.replace(e) }

func (h *History) flush() {
	if h.page.Held() || !h.afford(1) {
		h.Changed()
		return
	}
	now := h.page.Entry()
	h.settleClick(now)
	h.replace(now)
}

// settleClick gives a waiting click its entry, which holds what came after it.
func (h *History) settleClick(after Entry) {
	if h.beforeClick != nil {
		h.push(*h.beforeClick, after)
		h.beforeClick = nil
	}
}

func (h *History) push(before, after Entry) {
	if after.Link != before.Link && h.afford(2) {
		h.replace(before.withoutBulk())
		if h.write(after, true) != nil {
			h.replace(after) // The history is full, so the change gets no entry of its own.
		}
	}
}

func (h *History) replace(e Entry) {
	if slices.Equal(e.encode(), h.written) {
		return
	}
	// If the browser refuses, the address matters most. The fields still hold their text, and the next write tries again.
	for _, attempt := range []Entry{e, e.withoutBulk(), {Link: e.Link}} {
		if h.write(attempt, false) == nil {
			return
		}
	}
}

func (h *History) write(e Entry, push bool) error {
	saved := e.encode()
	h.credit--
	err := h.host.Record(e.Link, saved, push)
	if err == nil {
		h.written = saved
	}
	return err
}

// afford reports whether so many writes may be made now.
func (h *History) afford(writes float64) bool {
	now := h.host.Now()
	h.credit = min(h.credit+now.Sub(h.credited).Seconds()*creditPerSecond, mostCredit)
	h.credited = now
	return h.credit >= writes
}
