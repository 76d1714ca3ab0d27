// This file names and colours the beams and the families.

package twopile

import (
	"fmt"
	"slices"

	"coldmap/game"
	"coldmap/render"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/table"
)

// BeamKey names a beam as a layer.
func BeamKey(beams twopile.Beams, beam int) string {
	name := beams.Name(beam)
	if isNumbered(name) {
		return "beam" + name
	}
	return name
}

// isNumbered reports whether a beam's name is a number, as in every game but the standard one.
func isNumbered(name string) bool { return len(name) == 1 }

// BeamColour returns the colour of a beam's dots. No two beams of a game share one.
func BeamColour(theme *render.Theme, beam int) render.Colour {
	switch beam {
	case 0:
		return theme.Ink
	case 1:
		return theme.Warm
	}
	// These are all of the hues but the one that is like the second beam's.
	hues := [game.MaxVectors - 1]int{4, 2, 3, 1, 6, 7, 0}
	return render.Hues[hues[beam-2]].Mix(theme.Ink, 0.15)
}

func (p Pairs) beams() twopile.Beams { return twopile.BeamsOf(p.Table.Rules()) }

// usedBeams returns the beams that have a pair in a table. Until there is one, the first beam stands for them.
func usedBeams(t *table.Table) (used []int) {
	for beam := range twopile.BeamsOf(t.Rules()).Len() {
		t.Walk(beam, func(table.Cluster) bool {
			used = append(used, beam)
			return false
		}, nil)
	}
	if used == nil {
		return []int{0}
	}
	return used
}

func (p Pairs) firstBeam() int { return usedBeams(p.Table)[0] }

// shownBeams returns the beams that have pairs and are not switched off.
func (p Pairs) shownBeams() []int {
	return slices.DeleteFunc(usedBeams(p.Table), func(beam int) bool { return p.Hidden.Has(BeamKey(p.beams(), beam)) })
}

// beamName returns a name such as "lower beam" or "beam 3", or "the beam" if no other has a pair.
func beamName(t *table.Table, beam int) string {
	beams := twopile.BeamsOf(t.Rules())
	switch {
	case !isNumbered(beams.Name(beam)):
		return beams.Label(beam)
	case len(usedBeams(t)) == 1:
		return "the beam"
	}
	return "beam " + beams.Name(beam)
}

// BeamLabel returns a beam's name, and after a number the slopes that it stands for, as in "beam 2 (b/a > 3/2)".
func BeamLabel(t *table.Table, beam int) string {
	beams := twopile.BeamsOf(t.Rules())
	if isNumbered(beams.Name(beam)) && len(usedBeams(t)) > 1 {
		return beamName(t, beam) + " (" + beams.Label(beam) + ")"
	}
	return beamName(t, beam)
}

// slope returns the b/a that a beam lies along: the known one in the standard game, and otherwise the table's
// estimate, which is 0 if the beam had no early pairs to go by.
func (p Pairs) slope(beam int) float64 {
	if p.Table.Rules() == game.Standard() {
		return [...]float64{twopile.Lower: twopile.LowerSlope, twopile.Upper: twopile.UpperSlope}[beam]
	}
	return p.Table.Slope(beam)
}

// beamLayers returns a layer for each beam.
func (p Pairs) beamLayers() (layers []render.Layer) {
	beams := p.beams()
	for beam := range beams.Len() {
		name := beamName(p.Table, beam)
		layer := render.Layer{Key: BeamKey(beams, beam), Label: BeamLabel(p.Table, beam), Short: name, Colour: BeamColour(p.Theme, beam), Shape: render.Dot}
		if beam != p.firstBeam() && isNumbered(beams.Name(beam)) {
			layer.Short = beams.Name(beam)
		}
		layers = append(layers, layer)
	}
	return layers
}

// hasLetter reports whether a direction's family is one of U, D, T and S.
func hasLetter(d game.Vector) bool { return len(d.Family()) == 1 }

// FamilyKey names a direction's family as a layer.
func FamilyKey(d game.Vector) string {
	if hasLetter(d) {
		return d.Family()
	}
	return fmt.Sprintf("%dx%d", d.P, d.Q)
}

// tint returns the colour of the cells that are won by a move in a direction. Taking from one pile has the first.
func (p Pairs) tint(d game.Vector) render.Colour {
	family := slices.Index(p.Table.Rules().BothPiles(), d) + 1
	if family == 0 && p.Until != All { // During the steps many cells are bare paper, and this tint must stand out from that.
		return p.Theme.Tints[0].Mix(p.Theme.Ink, 0.05)
	}
	return p.Theme.Tints[family]
}

// familyLayer returns the layer of a direction's family. It follows the words "Win by taking".
// The first such layer says that the letters name families.
func (p Pairs) familyLayer(d game.Vector, isFirst bool) render.Layer {
	words := fmt.Sprint(d.P, " : ", d.Q)
	if d.P == 0 || d.Q == 0 {
		words = "from one pile"
	}
	layer := render.Layer{Key: FamilyKey(d), Label: words, Short: words, Colour: p.tint(d), Shape: render.Square}
	switch {
	case hasLetter(d) && isFirst:
		layer.Label += " (family " + d.Family() + ")"
	case hasLetter(d):
		layer.Label += " (" + d.Family() + ")"
	}
	return layer
}

// Rays returns the lines of moves from a cell, back to the axes.
func Rays(rules game.TwoPile, from render.Cell) (rays []render.Ray) {
	for _, d := range rules.Directions() {
		if n := d.Steps(from.X, from.Y); n > 0 {
			rays = append(rays, render.Ray{From: from, Step: render.Cell{X: -d.P, Y: -d.Q}, N: n})
		}
	}
	return rays
}

// Forbidden returns the lines that go onward from a pair, through the cells that can move to it.
func (p Pairs) Forbidden(by render.Cell) (rays []render.Ray) {
	for _, d := range p.Table.Rules().Directions() {
		colour := p.tint(d).Mix(p.Theme.Ink, 0.45)
		rays = append(rays, render.Ray{From: by, Step: render.Cell{X: d.P, Y: d.Q}, N: World, Colour: colour})
	}
	return rays
}
