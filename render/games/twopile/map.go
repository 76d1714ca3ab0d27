package twopile

import (
	"slices"

	"coldmap/render"
	"coldmap/render/points"
)

var pileAxes = render.Axes{X: render.AxisName{Words: "first pile", Brief: "x"}, Y: render.AxisName{Words: "second pile", Brief: "y"}}

// A Map has a solid dot for each pair and a hollow one for its mirror image.
// Every other cell is tinted by the family of a move that wins from it.
type Map struct{ Pairs }

var (
	_ render.Picture  = Map{}
	_ render.Tiled    = Map{}
	_ render.Outlined = Map{}
	_ render.Tagged   = Map{}
	_ render.Partial  = Map{}
	_ render.Charted  = Map{}
)

// Viewport implements [render.Picture].
func (Map) Viewport(camera render.Camera, size render.Size) render.Viewport {
	return render.Viewport{Camera: camera, Size: size, World: World}
}

// Axes implements [render.Picture].
func (Map) Axes() render.Axes { return pileAxes }

// Version implements [render.Picture].
func (m Map) Version() render.Version { return m.version("map") }

// built returns a beam's pairs, as far as the cells around them can be tinted.
func (m Map) built(beam int) points.Set { return m.set(beam, m.Table.Reach()) }

// Corner implements [render.Picture].
func (m Map) Corner(bound int64) (top render.Cell, whole bool) {
	side := min(bound, m.Table.Limit())
	return render.Cell{X: side, Y: side}, side == bound
}

// sums returns the least and the greatest x + y in view.
func sums(v render.Viewport) (least, most int64) {
	lo, hi := v.Cells()
	return max(lo.X, 0) + max(lo.Y, 0), hi.X + hi.Y
}

// Need implements [render.Partial].
func (m Map) Need(v render.Viewport) int64 {
	least, most := sums(v)
	return render.NeedWithin(least, most, m.Table.Limit())
}

// hasOrigin reports whether (0, 0) has a dot. The table leaves it out, and it goes with the first beam.
func (m Map) hasOrigin() bool { return slices.Contains(m.shownBeams(), m.firstBeam()) }

// hasPairs reports whether one of some beams has a pair in a region.
func (m Map) hasPairs(r render.Region, beams ...int) bool {
	return slices.ContainsFunc(beams, func(beam int) bool {
		_, found := points.FirstIn(m.built(beam), r)
		return found
	})
}

// hasPositions is like hasPairs, but also counts mirror images and the origin.
func (m Map) hasPositions(r render.Region, beams ...int) bool {
	hasOrigin := slices.Contains(beams, m.firstBeam()) && r.Contains(render.Cell{})
	return hasOrigin || m.hasPairs(r, beams...) || m.hasPairs(r.Mirror(), beams...)
}

// HasDots implements [render.Tagged].
func (m Map) HasDots(v render.Viewport, r render.Rect) bool {
	return m.hasPositions(v.Touching(r), m.shownBeams()...)
}

// Nearest implements [render.Picture]. It chooses among the pairs that are built.
func (m Map) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	seen := v.Seen()
	switch {
	case m.hasPositions(seen, m.shownBeams()...):
		return render.Cell{}, render.InView
	case m.Need(v) > m.Table.Reach():
		return render.Cell{}, render.Unknown
	}
	search := points.Search{Away: 4 * World}
	if m.hasOrigin() {
		search = points.Search{Away: seen.Distance(render.Region{}), Found: true}
	}
	var nearest render.Cell
	for _, beam := range m.shownBeams() {
		if search.Through(m.built(beam), func(c points.Cluster) float64 { return c.Region().Distance(seen) }) {
			nearest = search.Best
		}
		if search.Through(m.built(beam), func(c points.Cluster) float64 { return c.Region().Mirror().Distance(seen) }) {
			nearest = search.Best.Mirror()
		}
	}
	if !search.Found {
		return nearest, render.Nowhere
	}
	return nearest, render.Elsewhere
}

// Columns implements [render.Charted]. A chart has each pair in the column of its smaller pile.
func (Map) Columns(v render.Viewport) (first, last int64) {
	lo, hi := v.Cells()
	return max(min(lo.X, lo.Y), 0), max(min(hi.X, hi.Y), 0)
}

// ShowColumns implements [render.Charted]. Near the origin it shows every beam, and further out the first.
func (m Map) ShowColumns(v render.Viewport, first, last int64) render.Camera {
	if first <= last/4 {
		return v.Fit(render.Cell{X: last, Y: last})
	}
	a := first + (last-first)/2
	place := render.Cell{X: a, Y: a}
	for _, beam := range slices.Backward(m.shownBeams()) {
		pair, found := points.First(m.built(beam), points.InColumns(a, last))
		if found {
			place = pair
		} else if slope := m.slope(beam); slope >= 1 && place.X == place.Y {
			place.Y = int64(slope * float64(a))
		}
	}
	return v.Centred(place, float64(last-first+1))
}

// Marks implements [render.Picture].
func (m Map) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	// The mirror images come first, so that a pair on the diagonal covers its own.
	for _, beam := range m.shownBeams() {
		mark := render.Mark{Radius: v.DotRadius(), Colour: BeamColour(m.Theme, beam), Hollow: true}
		if mark.Radius < render.MinHollowRadius {
			mark.Hollow = false
			mark.Colour = m.paleBeam(beam)
		}
		marks = m.appendBeam(marks, v, beam, true, mark)
	}
	for _, beam := range m.shownBeams() {
		marks = m.appendBeam(marks, v, beam, false, render.Mark{Radius: v.DotRadius(), Colour: BeamColour(m.Theme, beam)})
	}
	if m.hasOrigin() && v.Touching(v.Rect()).Contains(render.Cell{}) {
		marks = append(marks, v.Dot(render.Cell{}, BeamColour(m.Theme, m.firstBeam())))
	}
	return marks
}

// paleBeam returns the colour of mirror images that are too small to be hollow.
func (m Map) paleBeam(beam int) render.Colour {
	return BeamColour(m.Theme, beam).Mix(m.Theme.Paper, 0.42)
}

// appendBeam appends a copy of a mark for each cluster of a beam, or of its mirror image.
func (m Map) appendBeam(marks []render.Mark, v render.Viewport, beam int, mirrored bool, mark render.Mark) []render.Mark {
	scale := v.Scale()
	origin := v.Point(render.Cell{})
	point := func(a, b float64) render.Point {
		if mirrored {
			a, b = b, a
		}
		return render.Point{X: origin.X + a*scale, Y: origin.Y - b*scale}
	}
	plot := v.Rect().Grown(mark.Radius)
	// place puts the mark's ends at the bottom left and top right of a cluster, and reports whether it is in view.
	place := func(c points.Cluster) bool {
		lo, hi := c.Heights()
		mark.From = point(float64(c.X0), lo)
		mark.To = point(float64(c.X1), hi)
		return mark.To.X > plot.Min.X && mark.From.X < plot.Max.X && mark.From.Y > plot.Min.Y && mark.To.Y < plot.Max.Y
	}
	excess := func(c points.Cluster) float64 {
		pixels := float64(c.X1-c.X0+1) * scale
		switch {
		case !place(c):
			return 0
		case (c.Hi-c.Lo)*scale < 0.5: // A thin cluster can be a longer dash.
			return pixels / 4
		}
		return pixels
	}
	clusters(m.built(beam), excess, func(c points.Cluster) {
		if place(c) {
			marks = append(marks, mark)
		}
	})
	return marks
}

// Outline implements [render.Outlined]: the triangle x + y ≤ bound.
func (m Map) Outline(v render.Viewport) (path render.Path) {
	n := min(m.Bound, 8*World) + 1
	if float64(n)*v.Scale() < 3 {
		return nil
	}
	// Only the long side is drawn. The other two would lie on the axes.
	path.Ray(v, render.Ray{From: render.Cell{Y: n}, Step: render.Cell{X: 1, Y: -1}, N: n}, -0.25, -0.25)
	return path
}

// Ground implements [render.Tiled].
func (m Map) Ground(render.Viewport) render.Ground { return tints(m) }

// Legend implements [render.Picture].
func (m Map) Legend(v render.Viewport) []render.Layer {
	seen := v.Seen()
	var layers []render.Layer
	for beam, layer := range m.beamLayers() {
		if m.Hidden.Has(layer.Key) || m.hasPositions(seen, beam) {
			layers = append(layers, layer)
		}
	}
	// A beam along the diagonal, as in Nim, is its own mirror image.
	offDiagonal := slices.DeleteFunc(m.shownBeams(), func(beam int) bool { return m.slope(beam) == 1 })
	if m.hasPairs(seen.Mirror(), offDiagonal...) {
		mirror := render.Layer{Label: "mirror image", Short: "mirror", Colour: m.Theme.Faint, Shape: render.Ring}
		if v.DotRadius() < render.MinHollowRadius {
			mirror = render.Layer{Label: "paler: mirror images", Short: "paler: mirror", Shape: render.Caption}
		}
		layers = append(layers, mirror)
	}

	var families []render.Layer
	ground := tints(m)
	inView := ground.familiesInView(v)
	for _, d := range ground.precedence() {
		key := FamilyKey(d)
		if d.Q > 0 && (inView[key] || m.Hidden.Has(key)) { // Both ways to take from one pile are one family.
			families = append(families, m.familyLayer(d, families == nil))
		}
	}
	if len(families) > 0 {
		layers = append(layers, render.Layer{Label: "Win by taking", Short: "Take", Shape: render.Caption})
		layers = append(layers, families...)
	}
	least, most := sums(v)
	return m.AppendHatchings(layers, least, most, m.Table.Reach(), m.Table.Limit())
}
