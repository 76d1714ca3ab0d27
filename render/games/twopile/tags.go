// This file names the beams and their mirror images in the pictures.

package twopile

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/points"
)

// beamTag returns a beam's tag, without anchors.
func (p Pairs) beamTag(beam int) render.Tag {
	tag := render.Tag{Name: beamName(p.Table, beam), Colour: BeamColour(p.Theme, beam)}
	switch slope := p.slope(beam); {
	case p.Table.Rules() == game.Standard():
		tag.Detail = fmt.Sprintf("b ≈ %.3f a", slope)
	case slope > 0:
		tag.Detail = fmt.Sprintf("b ≈ %.3g a", slope)
	}
	return tag
}

// Tags implements [render.Tagged].
func (m Map) Tags(v render.Viewport) (tags []render.Tag) {
	shown := m.shownBeams()
	inView := slices.DeleteFunc(slices.Clone(shown), func(beam int) bool { return !m.hasPairs(v.Seen(), beam) })
	for i, beam := range inView {
		// Between two beams a tag might be taken for the other's. So the outermost
		// have theirs outside, and the rest only where their neighbours are far away.
		samples := m.samples(v.Seen(), v.Scale(), beam)
		sides := []render.Point{render.BelowRight, render.AboveLeft}
		switch {
		case len(inView) == 1:
		case i == 0:
			sides = []render.Point{render.BelowRight, render.ToTheRight}
		case i == len(inView)-1:
			sides = []render.Point{render.AboveLeft, render.ToTheLeft}
		default:
			samples = m.clearOf(v, samples, inView[i-1], inView[i+1])
		}
		tag := m.beamTag(beam)
		tag.Anchors = render.AnchorsAt(v.Point, samples, sides...)
		tags = append(tags, tag)
	}

	mirrorImages := func(yield func(render.Cell) bool) {
		for _, beam := range slices.Backward(shown) {
			for c := range m.samples(v.Seen().Mirror(), v.Scale(), beam) {
				if c.X != c.Y && !yield(c.Mirror()) {
					return
				}
			}
		}
	}
	return append(tags, render.Tag{
		Name: "mirror images", Detail: "the piles swapped", Colour: m.Theme.Faint,
		Anchors: render.AnchorsAt(v.Point, mirrorImages, render.BelowRight),
	})
}

// samples yields a few pairs that are spread along a beam within a region. They
// follow round columns, so that a tag stays with its dot while the view moves.
func (m Map) samples(r render.Region, scale float64, beam int) iter.Seq[render.Cell] {
	return func(yield func(render.Cell) bool) {
		start, found := points.FirstIn(m.built(beam), r)
		if !found {
			return
		}
		columns := min(float64(r.Hi.X-start.X), float64(r.Hi.Y-start.Y)/max(m.slope(beam), 1), float64(m.Until-start.X))
		step := int64(math.Ceil(render.RoundStep(30 / scale)))
		for _, along := range []float64{0.7, 0.5, 0.85, 0.3, 1, 0.1} {
			rest := r
			rest.Lo.X = max((start.X+int64(along*columns))/step*step, start.X)
			pair, found := points.FirstIn(m.built(beam), rest)
			if found && !yield(pair) {
				return
			}
		}
	}
}

// clearOf yields those of some cells that have no pair of some beams within a tag's width.
func (m Map) clearOf(v render.Viewport, cells iter.Seq[render.Cell], beams ...int) iter.Seq[render.Cell] {
	const tagWidth = 90
	return func(yield func(render.Cell) bool) {
		for c := range cells {
			at := v.Point(c)
			near := v.Under(render.Rect{Min: at, Max: at}.Grown(tagWidth))
			if !m.hasPairs(near, beams...) && !yield(c) {
				return
			}
		}
	}
}
