// Package plot is the picture on the page: its camera, the pointers on it, the
// scene that is drawn, and the legend and tooltip that go with that.
package plot

import (
	"coldmap/render"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/state"
)

// A Display is what the plot is shown on.
type Display struct {
	render.Size
	Margins render.Margins // the room for the axes
	Ratio   float64        // device pixels per CSS pixel
	Dark    bool           // the system's theme
}

// Overlays are what the scene holds besides the state.
type Overlays struct {
	backend.Appearance
	Notes render.Notes
}

// A Host is the part of the browser that a plot needs.
type Host interface {
	host.Clock
	host.Screen
}

// A Plot is the component. The camera itself is in the state, since a link holds it.
type Plot struct {
	host    Host
	changed func()
	display Display
	noWebGL bool // the browser cannot draw it

	gesture render.Gesture
	framing framing
	bound   state.Bound   // that the camera was last set under
	fit     fit           // the last one
	turning bool          // Dragging one pointer turns the picture.
	pointer *render.Point // where it hovers, or where the keyboard is
	tapped  bool          // the pointer is where a finger was, until the camera moves

	isLinkCamera   bool   // The framing is that of a link with a camera.
	cancelDebounce func() // nil unless a wheel or a key has just moved the camera

	sliderStart int64 // the size at the left end of the slice's slider

	overlays Overlays
	frame    frame
	picture  render.Picture
	scene    *render.Scene // nil until it is next asked for
	drawing  bool          // the screen has yet to show the scene in full
	summary  summary
}

// A frame is all that a scene is made from, in a form that tells what has changed.
type frame struct {
	key        render.FrameKey // if this or the display changes, all is drawn again
	display    Display
	camera     render.Camera
	boundLabel string // if only these change, the axes and the notes are
	bound      state.Bound
	notes      render.Notes
}

// New returns the component with no scene yet. It calls changed when it has something new to show.
func New(h Host, display Display, changed func()) *Plot {
	return &Plot{host: h, display: display, changed: changed}
}

// SystemDark reports whether the system's theme is the dark one.
func (c *Plot) SystemDark() bool { return c.display.Dark }

// NoWebGL notes that the browser will draw no frames.
func (c *Plot) NoWebGL() { c.noWebGL = true }

// LacksWebGL reports whether the browser draws no frames.
func (c *Plot) LacksWebGL() bool { return c.noWebGL }

// Visible reports whether the plot can be seen. In a match, the board covers it.
func (c *Plot) Visible(s state.State) bool {
	return !c.noWebGL && c.display.W >= 1 && c.display.H >= 1 && (!s.Playing() || s.Match.MapShown)
}

// size returns the plot's size. One too small to see counts as a small one, so that the camera still makes sense.
func (c *Plot) size() render.Size {
	if c.display.W < 1 || c.display.H < 1 {
		return render.Size{W: 400, H: 300}
	}
	return c.display.Size
}

// pictureOf returns a state's picture, for questions that do not depend on its look.
func pictureOf(s state.State) render.Picture {
	return backend.ViewOf(s).Picture(s, backend.Appearance{Style: render.Style{Theme: render.Light, Hidden: s.Hidden}})
}

// Viewport returns what a state's camera sees.
func (c *Plot) Viewport(s state.State) render.Viewport {
	return pictureOf(s).Viewport(s.Camera, c.size())
}

// GetWholeRowWidth returns the width of the rows of the last scene if it showed them whole, and otherwise 0.
func (c *Plot) GetWholeRowWidth() float64 {
	if c.picture == nil || c.Scene().View.Span < c.Scene().View.MaxColumns {
		return 0
	}
	return c.Scene().View.MaxColumns
}

// SetOverlays sets what the next scene holds besides the state.
func (c *Plot) SetOverlays(d Overlays) { c.overlays = d }

// Reconcile asks the screen for a frame if the scene would differ. The version
// stands for the data that the picture draws from.
func (c *Plot) Reconcile(s state.State, version int64) {
	c.moveSliderRange(s.Heap)
	picture := backend.ViewOf(s).Picture(s, c.overlays.Appearance)
	next := frame{
		key:        render.KeyOf(picture, s.Camera, c.size()),
		display:    c.display,
		camera:     s.Camera,
		boundLabel: boundLabel(s),
		bound:      s.Bound,
		notes:      c.overlays.Notes,
	}
	next.key.Version.Data = version
	if box, boxing := c.gesture.Box(); boxing {
		next.notes.Box = &box
	}
	switch {
	case next.key != c.frame.key || next.display != c.frame.display:
		c.host.Redraw()
	case next.notes.Equal(c.frame.notes) && next.bound.Equal(c.frame.bound):
		return
	case c.Scene().Inset != nil: // It may have to make way for the new notes.
		c.host.Redraw()
	case !c.drawing:
		c.host.Annotate()
	}
	c.frame = next
	c.picture = picture
	c.scene = nil
	c.drawing = true
}

func boundLabel(s state.State) string {
	return "what " + s.Solver().Facts().SumLetter + "(" + s.Bound.String() + ") adds up"
}

// Scene returns what the screen should show.
func (c *Plot) Scene() render.Scene {
	if c.scene == nil {
		scene := render.NewScene(c.picture, c.frame.camera, c.size(), c.display.Margins)
		scene.BoundLabel = c.frame.boundLabel
		scene.SetNotes(c.frame.notes)
		c.scene = &scene
	}
	return *c.scene
}

// Drawn notes that the scene is on the screen, perhaps not yet in full detail.
func (c *Plot) Drawn(complete bool) {
	c.drawing = !complete
	if complete && !c.gesture.Active() && c.cancelDebounce == nil {
		c.summary = summarise(c.Scene())
	}
}

// Snapshot returns a function that makes the scene of a state as the plot frames it now, from the data that there is by then.
func (c *Plot) Snapshot(s state.State, d Overlays) func() render.Scene {
	size := c.size()
	return func() render.Scene {
		scene := render.NewScene(backend.ViewOf(s).Picture(s, d.Appearance), s.Camera, size, render.Margins{})
		scene.BoundLabel = boundLabel(s)
		scene.Notes = d.Notes
		return scene
	}
}
