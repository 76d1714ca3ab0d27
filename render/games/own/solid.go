package own

import (
	"fmt"
	"strconv"
	"strings"

	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/render/solid"
)

// A Solid shows the counted positions of three heaps in three dimensions.
type Solid struct {
	solid.Picture
	cloud *Cloud
}

var (
	_ render.Picture = Solid{}
	_ render.Raster  = Solid{}
)

// NewSolid returns the picture of cloud.
func NewSolid(style render.Style, angles solid.Angles, cloud *Cloud) Solid {
	axes := render.Axes{X: HeapNames[0], Y: HeapNames[1], Z: HeapNames[2]}
	return Solid{solid.Picture{Style: style, Source: cloud.source, Top: max(cloud.bound, 1), World: cloud.world, Angles: angles, Labels: axes}, cloud}
}

// Version implements [render.Picture].
func (s Solid) Version() render.Version {
	c := s.cloud
	return render.Version{Subject: "solid " + c.rules.Text, Look: fmt.Sprint(s.Angles, c.bound, c.isClamped, c.world), Data: c.extent}
}

// Corner implements [render.Picture].
func (s Solid) Corner(bound int64) (top render.Cell, whole bool) {
	top, _ = s.Picture.Corner(bound)
	return top, bound <= s.cloud.bound
}

// Marks implements [render.Picture]. While the cloud is incomplete, a smaller box shows its extent.
func (s Solid) Marks(v render.Viewport, marks []render.Mark) []render.Mark {
	marks = s.Picture.Marks(v, marks)
	if !s.cloud.isComplete() {
		marks = s.AppendEdges(v, marks, s.cloud.extent, s.Theme.Accent)
	}
	return marks
}

// Nearest implements [render.Picture]. If the game has no dot at all, no other view is better, so it reports [render.Unknown].
func (s Solid) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	cell, visibility := s.Picture.Nearest(v)
	if visibility == render.Nowhere || visibility == render.Elsewhere && !s.cloud.isComplete() {
		return cell, render.Unknown
	}
	return cell, visibility
}

// Legend implements [render.Picture].
func (s Solid) Legend(render.Viewport) []render.Layer {
	ramp := render.Layer{Label: "largest heap:", Shape: render.Ramp, Low: "0", High: formatHeap(s.cloud.bound)}
	for i := 0; i < len(spectrum); i += 4 {
		ramp.Ramp = append(ramp.Ramp, spectrum[i])
	}
	switch {
	case !s.cloud.isComplete():
		label := "built so far: heaps below " + spell.Grouped(s.cloud.extent)
		return []render.Layer{ramp, {Label: label, Colour: s.Theme.Accent, Shape: render.Dashed}}
	case s.Source.Count(0) == 0:
		return []render.Layer{{Label: "No losing position is counted.", Shape: render.Caption}}
	case s.cloud.isClamped:
		return []render.Layer{ramp, {Label: "N is past this view’s limit.", Short: "N is past the limit.", Shape: render.Caption}}
	}
	return []render.Layer{ramp}
}

// formatHeap groups the digits of size, or rounds it to three digits and an exponent if it is long.
func formatHeap(size int64) string {
	if size < 1e9 {
		return spell.Grouped(size)
	}
	return strings.Replace(strings.Replace(strconv.FormatFloat(float64(size), 'g', 3, 64), "e+0", "e", 1), "e+", "e", 1)
}
