package render

import (
	"math"
	"slices"
)

// An Inset is a small scene at one side of the plot. It reaches from the
// origin to a deep view, and shows where that is.
type Inset struct {
	Scene
	Place  Rect
	Camera Camera // makes the whole plot show what the inset does

	extent int64  // the cells along its side
	main   Camera // of the plot
}

// Lengths in pixels.
const (
	largestInset  = 128
	smallestInset = 88 // A plot too small for this has no data to spare.
	insetMargin   = 12
)

// inset returns the scene's inset, or nil if the origin is near anyway or the plot is small.
func (s Scene) inset() *Inset {
	v := s.View
	_, top := v.Cells()
	if v.Chart {
		top.Y = 0
	}
	furthest := float64(max(top.X, top.Y))
	side := math.Round(min(largestInset, v.W/4, v.H/4))
	if v.Log || v.Space != nil || furthest < 4*max(v.Span, v.Rows()) || side < smallestInset {
		return nil
	}
	// A round extent keeps it still while the view moves.
	extent := int64(min(RoundStep(furthest*1.05), 5e18))
	size := Size{side, side}
	small := s.Picture.Viewport(v.Camera, size).Fit(Cell{X: extent, Y: extent})

	corner := Point{math.Round(v.W) - insetMargin, math.Round(v.H) - insetMargin}
	if v.Chart { // The beams of a chart of ratios lie along the top and the bottom.
		corner.Y = math.Round((v.H + side) / 2)
	}
	return &Inset{
		Scene:  plainScene(s.Picture, small, size),
		Place:  Rect{corner.Plus(Point{-side, -side}), corner},
		Camera: v.Fit(Cell{X: extent, Y: extent}),
		extent: extent,
		main:   v.Camera,
	}
}

// SetNotes gives a scene its notes. If its inset would hide a cell that is chosen or ringed, that goes to the left.
func (s *Scene) SetNotes(notes Notes) {
	s.Notes = notes
	if s.Inset == nil {
		return
	}
	place := s.Inset.Place
	covered := Rect{s.Inset.tab().Min, place.Max}.Grown(s.ringRadius())
	if slices.ContainsFunc(s.pointsInView(slices.Concat(s.Chosen, s.ringed())), covered.Contains) {
		shift := Point{X: insetMargin - place.Min.X}
		s.Inset.Place = Rect{place.Min.Plus(shift), place.Max.Plus(shift)}
	}
}

// Contains reports whether a point of the plot is on the inset, which may be nil.
func (o *Inset) Contains(p Point) bool {
	return o != nil && (o.Place.Contains(p) || o.tab().Contains(p))
}

// tab returns the strip above the inset, which gives its extent.
func (o *Inset) tab() Rect {
	return Rect{o.Place.Min.Plus(Point{0, -o.Scaled(17)}), Point{o.Place.Max.X, o.Place.Min.Y}}
}

// annotate draws the inset's border, its extent, and a crosshair on the main view.
func (o *Inset) annotate(pen Pen) {
	pen.Erase(o.Place)
	o.drawGaps(pen, o.Place.Min)

	at := o.View.Point(Cell{X: o.main.X.Cell, Y: o.main.Y.Cell}).Plus(o.Place.Min)
	var crosshair Path
	crosshair.Line(Point{at.X, o.Place.Min.Y}, Point{at.X, o.Place.Max.Y})
	if !o.View.Chart {
		crosshair.Line(Point{o.Place.Min.X, at.Y}, Point{o.Place.Max.X, at.Y})
		crosshair.Box(around(at, max(3, o.main.Span*o.View.Scale()/2)))
	}
	pen.Clip(o.Place, func() { pen.Stroke(crosshair, Line{Colour: o.Theme.Accent, Width: 1.25}) })

	tab := o.tab()
	pen.Fill(boxPath(tab), o.Theme.Paper)
	borders := boxPath(Rect{tab.Min, o.Place.Max}.Grown(0.5))
	pen.Stroke(borders, Line{Colour: o.Theme.Paper.Mix(o.Theme.Ink, 0.4), Width: 1})
	text := "0 to " + FormatTick(o.extent, o.extent)
	font := o.tickFont(Centre)
	pen.Text(font.fitting(text, o.View.W-4), Label{text, between(tab.Min, tab.Max).Plus(Point{0, 1})})
}
