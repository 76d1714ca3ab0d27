package own

import (
	"fmt"
	"math"

	"coldmap/game/spell"
	"coldmap/game/typed"
	"coldmap/render"
	"coldmap/solver/own/losingset"
)

// A Map has a dot for each losing position of a plane, in a second colour if the sum leaves it out.
// Where cells are visible, a winning one has the tint of the last line of the rules that wins from it.
type Map struct {
	render.Style
	Cache *PlaneCache
	Bound int64
}

var (
	_ render.Picture  = Map{}
	_ render.Tiled    = Map{}
	_ render.Outlined = Map{}
	_ render.Partial  = Map{}
)

// Version implements [render.Picture]. Tiles that were painted before a proof arrived stand in until they are repainted.
func (m Map) Version() render.Version {
	c := m.Cache
	return render.Version{
		Subject: subjectOf("map", c.set.Rules(), c.plane),
		Look:    fmt.Sprint(c.set.MaxExtent()),
		Data:    c.extent() + c.stepCount + min(c.slice.Counted().Extent(), math.MaxInt32),
	}
}

// Viewport implements [render.Picture].
func (m Map) Viewport(camera render.Camera, size render.Size) render.Viewport {
	return render.Viewport{Camera: camera, Size: size, World: WorldSide(m.Cache.set.MaxExtent())}
}

// Axes implements [render.Picture].
func (m Map) Axes() render.Axes { return axesOf(m.Cache.plane) }

// Corner implements [render.Picture].
func (m Map) Corner(bound int64) (top render.Cell, whole bool) {
	last := min(bound, m.Cache.set.MaxExtent()-1)
	return render.Cell{X: last, Y: last}, last == bound
}

// Need implements [render.Partial]. It returns an extent for the set.
func (m Map) Need(v render.Viewport) int64 {
	return RequiredExtent(m.Cache.plane, v, m.Cache.maxExtent())
}

func boxOf(r render.Region) losingset.Box  { return losingset.Rect(r.Lo.X, r.Lo.Y, r.Hi.X+1, r.Hi.Y+1) }
func cellAt(p losingset.Point) render.Cell { return render.Cell{X: p[0], Y: p[1], Z: p[2]} }

// Nearest implements [render.Picture]. If the plane has no dot at all, no other view is better, so it reports [render.InView].
func (m Map) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	seen := v.Seen()
	point, found := losingset.FindNearest(m.Cache.slice.Losing(), boxOf(seen))
	switch dot := cellAt(point); {
	case found && seen.Contains(dot):
		return dot, render.InView
	case m.Need(v) > m.Cache.extent():
		return dot, render.Unknown
	case found:
		return dot, render.Elsewhere
	}
	return render.Cell{}, render.InView
}

// Marks implements [render.Picture]. Dots that share a pixel share a mark.
func (m Map) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	if !m.Cache.isSparse(v) {
		return marks
	}
	for cluster, isExcluded := range m.Cache.slice.Clusters(boxOf(v.Touching(v.Rect())), render.LevelOf(v, 1)) {
		lo, hi := cluster.Lo, cluster.Hi
		mark := v.Dot(render.Cell{X: lo[0] + (hi[0]-lo[0])/2, Y: lo[1] + (hi[1]-lo[1])/2}, m.Theme.Ink)
		if isExcluded {
			mark.Colour, mark.Hollow = uncountedColour, hasRings(v)
		}
		marks = append(marks, mark)
	}
	return marks
}

// hasRings reports whether the cells of v are large enough for uncounted dots to be hollow.
func hasRings(v render.Viewport) bool { return v.Scale() >= 7 }

// Outline implements [render.Outlined]: the square in which no heap is above the bound.
func (m Map) Outline(v render.Viewport) (path render.Path) {
	if m.Cache.plane.FixedSize > m.Bound || m.Bound >= m.Cache.set.MaxExtent() {
		return nil
	}
	side := m.Bound + 1
	path.Ray(v, render.Ray{From: render.Cell{Y: side}, Step: render.Cell{X: 1}, N: side}, -0.5, -0.5)
	path.Ray(v, render.Ray{From: render.Cell{X: side}, Step: render.Cell{Y: 1}, N: side}, -0.5, -0.5)
	return path
}

// Legend implements [render.Picture].
func (m Map) Legend(v render.Viewport) []render.Layer {
	layers := m.dotLayers(v)
	if classLevel(v) == 0 {
		layers = m.appendLineLayers(layers)
	} else {
		layers = append(layers, m.classLayer(losingset.ClassPosition, "winning"))
	}
	occurs := m.Cache.classesInView(v)
	if occurs[losingset.ClassNoMove] {
		layers = append(layers, m.classLayer(losingset.ClassNoMove, "having no move"))
	}
	if occurs[losingset.ClassNotPosition] {
		layers = append(layers, render.Layer{Label: "not a position", Colour: m.classColour(losingset.ClassNotPosition), Shape: render.Hatched})
	}
	if occurs[losingset.ClassUnknown] {
		layers = append(layers, m.classLayer(losingset.ClassUnknown, "not coloured yet"))
	}
	minSide, maxSide := v.Sides()
	return m.AppendHatchings(layers, minSide, maxSide, m.Cache.extent(), m.Cache.maxExtent())
}

// dotLayers returns the legend's entries for the losing positions.
func (m Map) dotLayers(v render.Viewport) []render.Layer {
	losing := render.Layer{Label: "losing", Colour: m.Theme.Ink, Shape: render.Dot}
	if v.Scale() < 1 && !m.Cache.isSparse(v) {
		const stepCount = 16
		losing = render.Layer{Label: "losing:", Shape: render.Ramp, Low: "few", High: "all"}
		for step := range stepCount + 1 {
			losing.Ramp = append(losing.Ramp, m.densityColour(m.Theme.Ink, float64(step)/stepCount))
		}
	}
	layers := []render.Layer{losing}
	if len(m.Cache.set.Rules().Count) == 0 {
		return layers
	}
	minSide, maxSide := v.Sides()
	countedExtent := m.Cache.slice.Counted().Extent()
	if minSide <= countedExtent {
		uncounted := render.Layer{Label: "losing, not counted", Short: "not counted", Colour: uncountedColour, Shape: render.Dot}
		if hasRings(v) {
			uncounted.Shape = render.Ring
		}
		layers = append(layers, uncounted)
	}
	if min(maxSide, m.Cache.extent()) > countedExtent {
		from := spell.Grouped(countedExtent)
		layers = append(layers, render.Layer{Label: "from heap " + from + ", counted or not", Short: "≥ " + from + ": counted or not", Shape: render.Caption})
	}
	return layers
}

// appendLineLayers quotes the lines that have tints, from the last up.
func (m Map) appendLineLayers(layers []render.Layer) []render.Layer {
	layers = append(layers, render.Layer{Label: "Win by", Shape: render.Caption})
	lines := m.Cache.set.Rules().Lines
	for i := range min(len(lines), losingset.ClassifiedLineCount) {
		layers = append(layers, m.classLayer(losingset.ClassLastLine+losingset.Class(i), lines[len(lines)-1-i].Text))
	}
	if len(lines) > losingset.ClassifiedLineCount {
		layers = append(layers, m.classLayer(losingset.ClassOtherLine, "another line"))
	}
	return layers
}

func (m Map) classLayer(class losingset.Class, label string) render.Layer {
	const maxLabelBytes = 64
	short := typed.Shorten(label)
	if len(label) > maxLabelBytes {
		label = short
	}
	return render.Layer{Label: label, Short: short, Colour: m.classColour(class), Shape: render.Square}
}
