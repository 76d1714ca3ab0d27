// Package host says what the page's logic needs from a browser. The program in
// web/page supplies the real one, and package fake one for plain tests.
//
// A host never calls back while it is being called.
package host

import (
	"time"

	"coldmap/render"
	"coldmap/web/job"
)

// A Host is a whole browser.
type Host interface {
	Clock
	Document
	History
	Workers
	Desktop
	Screen
}

// A Clock tells the time and sets timers.
type Clock interface {
	Now() time.Time
	// After calls f once d has passed, unless stop is called first.
	After(d time.Duration, f func()) (stop func())
}

// A Document holds the elements of index.html, which go by their ids.
type Document interface {
	// Set gives an element a property.
	Set(id string, p Property, value string)
	// Value returns the text in a field.
	Value(id string) string
	// Contents returns the file that a field has chosen, or else its text as a file.
	Contents(id string) File
	Focus(id string)
	// ScrollTo scrolls as little as will show an element. It ignores one that is hidden or absent.
	ScrollTo(id string)
}

// A File is one that the user gave.
type File struct {
	Handle job.File
	Name   string
	Size   int64 // in bytes
}

// A Property is the name of an attribute, the name of a CSS variable such as
// "--x", or one of the constants.
type Property string

// The properties that are not attributes.
const (
	Text    Property = ".textContent"
	HTML    Property = ".innerHTML"
	Value   Property = ".value"
	Checked Property = ".checked" // "true" ticks a checkbox
	Overlay Property = ".overlay" // the text of a fixed element, which then moves down to where it covers no control
	Modal   Property = ".modal"   // "true" opens a dialog, and "false" closes it
)

// Absent is the value that removes an attribute.
const Absent = "\x00"

// History is the browser's address bar, with its Back and Forward.
type History interface {
	// Record writes a link, with what a reload of it should find. It makes a
	// new entry if push is true, and otherwise replaces the current one.
	// A browser can refuse, since it limits the size and the rate of these writes.
	Record(link string, saved []string, push bool) error
	// Address returns the page's address up to and including the #.
	Address() string
}

// Workers starts workers.
type Workers interface {
	// Spawn starts a worker, and passes on its replies until it is ended.
	// The first reply is [job.Ready], or [job.Dead] if it could not start.
	Spawn(receive func(job.Reply)) Worker
}

// A Worker runs jobs off the page's thread, one at a time.
type Worker interface {
	Send(job.Request)
	End()
}

// A Desktop is what lies outside the page: the clipboard, the downloads and the preferences.
type Desktop interface {
	Copy(text string, done func(error))
	// Download saves a file, which may also be given as a string.
	Download(file job.File, name string)
	// Preference returns what SetPreference last stored under a name, even in an earlier visit.
	Preference(name string) string
	SetPreference(name, value string)
}

// A Screen draws the plot.
type Screen interface {
	// Redraw asks for a frame.
	Redraw()
	// Annotate asks for a frame in which only the axes and the notes have changed.
	Annotate()
	// Print draws a poster as a PNG file.
	Print(p render.Poster, done func(job.File, error))
}
