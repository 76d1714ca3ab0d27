// Package fake is a browser for plain tests. Its document is the real
// index.html and its workers do the real jobs, but its clock moves only when a
// test tells it to.
package fake

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/host"
	"coldmap/web/job"
)

// A Browser implements [host.Host].
type Browser struct {
	*Clock
	*Workers
	t        require.TestingT
	document *goquery.Document
	elements map[string]*goquery.Selection // by id

	Writes     int // to the document
	Focused    string
	ScrolledTo string

	Entries  []Entry // the history
	Current  int     // the index of the entry on show
	Recorded []time.Time
	// HistoryQuota, if it is not 0, limits the bytes of all entries together, which are counted as WebKit does.
	HistoryQuota int

	historyBytes, lastRecordBytes int

	Clipboard   string
	Downloads   []Download
	Posters     []render.Poster
	Preferences map[string]string

	Redraws, Annotations int
}

var _ host.Host = (*Browser)(nil)

// An Entry is one entry of the browser's history.
type Entry struct {
	Link  string
	Saved []string
}

// A Download is a file that has been saved.
type Download struct{ Name, Content string }

// New returns a browser that has loaded the document in a file, at an entry of its history.
func New(t require.TestingT, path string, runner job.Runner, entry Entry) *Browser {
	html, err := os.ReadFile(path)
	require.NoError(t, err)
	document, err := goquery.NewDocumentFromReader(bytes.NewReader(html))
	require.NoError(t, err)
	clock := new(Clock)
	runner.Now = clock.Now
	return &Browser{
		Clock:       clock,
		Workers:     &Workers{Clock: clock, Runner: runner},
		t:           t,
		document:    document,
		elements:    map[string]*goquery.Selection{},
		Entries:     []Entry{entry},
		Preferences: map[string]string{},
	}
}

// Record implements [host.History].
func (b *Browser) Record(link string, saved []string, push bool) error {
	size, total := len(link)+len(strings.Join(saved, "")), b.historyBytes
	if !push {
		total -= b.lastRecordBytes
	}
	if b.HistoryQuota > 0 && total+size > b.HistoryQuota {
		return errors.New("QuotaExceededError")
	}
	b.historyBytes, b.lastRecordBytes = total+size, size
	if push {
		b.Current++
		b.Entries = append(b.Entries[:b.Current], Entry{})
	}
	b.Entries[b.Current] = Entry{link, slices.Clone(saved)}
	b.Recorded = append(b.Recorded, b.Now())
	return nil
}

// Address implements [host.History].
func (*Browser) Address() string { return "https://example.org/#" }

// Copy implements [host.Desktop].
func (b *Browser) Copy(text string, done func(error)) {
	b.Clipboard = text
	b.After(0, func() { done(nil) })
}

// Download implements [host.Desktop].
func (b *Browser) Download(file job.File, name string) {
	content, _ := file.(string)
	b.Downloads = append(b.Downloads, Download{name, content})
}

// Preference implements [host.Desktop].
func (b *Browser) Preference(name string) string { return b.Preferences[name] }

// SetPreference implements [host.Desktop].
func (b *Browser) SetPreference(name, value string) { b.Preferences[name] = value }

// Redraw implements [host.Screen].
func (b *Browser) Redraw() { b.Redraws++ }

// Annotate implements [host.Screen].
func (b *Browser) Annotate() { b.Annotations++ }

// Print implements [host.Screen]. It keeps the poster, and makes an empty file.
func (b *Browser) Print(p render.Poster, done func(job.File, error)) {
	b.Posters = append(b.Posters, p)
	b.After(time.Millisecond, func() { done("", nil) })
}
