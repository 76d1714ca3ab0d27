package threeheap

import (
	"fmt"

	"coldmap/render"
	"coldmap/render/solid"
)

// A Solid shows the losing positions below a bound in three dimensions, each in the colour of its block.
type Solid struct {
	solid.Picture
	triples *triples
	lit     int
}

var (
	_ render.Picture = Solid{}
	_ render.Raster  = Solid{}
)

// NewSolid returns the picture of the positions a < b < c < bound, or of all their orders. It picks out the block lit, unless that is 0.
func NewSolid(style render.Style, angles solid.Angles, bound int64, allOrders bool, lit int) Solid {
	t := &triples{bound: min(max(bound, 1), World-1), blocks: shownBlocks(style.Hidden), allOrders: allOrders}
	for k := range t.colours {
		t.colours[k] = render.Hues[k%len(render.Hues)].Mix(style.Theme.Ink, 0.08)
		if lit != 0 && k != lit {
			t.colours[k] = t.colours[k].Mix(style.Theme.Paper, 0.8)
		}
	}
	axes := render.Axes{X: axisA, Y: axisB, Z: axisC, Edges: blockEdges}
	return Solid{solid.Picture{Style: style, Source: t, Top: max(t.bound-1, 2), World: World, Angles: angles, Labels: axes}, t, lit}
}

// Version implements [render.Picture].
func (s Solid) Version() render.Version {
	return render.Version{Subject: "heaps solid", Look: fmt.Sprint(s.Angles, s.triples.bound, s.triples.allOrders, s.lit)}
}

// isEmpty reports whether the bound leaves out even the first losing position, (0, 1, 2).
func (s Solid) isEmpty() bool { return s.triples.bound < 3 }

// Nearest implements [render.Picture].
func (s Solid) Nearest(v render.Viewport) (render.Cell, render.Visibility) {
	if s.isEmpty() {
		return render.Cell{}, render.Unknown
	}
	return s.Picture.Nearest(v)
}

// Legend implements [render.Picture].
func (s Solid) Legend(v render.Viewport) []render.Layer {
	if s.isEmpty() {
		return []render.Layer{{Label: "No losing position has c < N.", Shape: render.Caption}}
	}
	level := s.Level(v)
	layers := blockLayers(s.Style, blocksInView(v, s.Top, func(k int) bool {
		block := *s.triples
		block.blocks = 1 << k
		alone := s.Picture
		alone.Source = &block
		return alone.AnyInView(v, level)
	}))
	if s.ShowsHollowDots(v) {
		layers = append(layers, hollowLayer(s.Theme))
	}
	return layers
}
