// This file paints the ground of the map: each cell takes the tint of the first
// family that holds a winning move from it.
//
// For one direction, a tile is crossed by a few hundred lines. We sweep up
// through its rows, and switch each line on as we pass the P-position on it.
// Far out, the lines are bundled, a texel or so wide, and a bundle's tint is as
// strong as the share of its lines that are on. That is the true average for each
// family, with no sampling. The families are then laid over each other as if
// they were independent.

package twopile

import (
	"fmt"
	"slices"
	"sync"

	"coldmap/game"
	"coldmap/render"
)

const side = render.TileSide

// tints is the ground of a [Map].
type tints struct{ Pairs }

// precedence returns the directions in the order in which they claim a cell.
// Taking from one pile wins from nearly everywhere, and in ragged stripes, so it comes last.
func (t tints) precedence() []game.Vector {
	return append(t.Table.Rules().BothPiles(), game.Vector{Q: 1}, game.Vector{P: 1})
}

// shownDirections returns those of precedence that are not switched off.
func (t tints) shownDirections() []game.Vector {
	return slices.DeleteFunc(t.precedence(), func(d game.Vector) bool { return t.Hidden.Has(FamilyKey(d)) })
}

// Version implements [render.Ground].
func (t tints) Version() render.Version {
	version := t.version("map")
	version.Look = fmt.Sprint(t.Until, " ", t.Hidden)
	return version
}

// A patch is a square of side × side texels.
type patch struct {
	level  int
	x0, y0 int64 // the bottom left texel
}

// diagonal returns where the line x + y = sum crosses the patch: texel (i, j) has its middle within it if i + j is less than the result.
func (p patch) diagonal(sum int64) int64 { return (sum+3)>>p.level - p.x0 - p.y0 }

// Paint implements [render.Ground].
func (t tints) Paint(tile render.Tile, texels *render.Texels) bool {
	p := patch{level: tile.Level}
	p.x0, p.y0 = tile.First()
	built := p.diagonal(t.Table.Reach())
	limit := p.diagonal(t.Table.Limit())

	w := tintBuffers.Get().(*tintBuffer)
	defer tintBuffers.Put(w)
	if built > 0 {
		w.fill(widen(t.Theme.Paper))
		for _, d := range slices.Backward(t.shownDirections()) {
			tint := widen(t.tint(d))
			w.sweep(t.Pairs, d, p, func(row sweptRow) { w.blend(row, tint) })
		}
	}

	unbuilt := render.TexelOf(t.Theme.Unbuilt(), render.FillHatch)
	beyond := render.TexelOf(t.Theme.Beyond(), render.FillHatch)
	for j := range int64(side) {
		row := &texels[j]
		for i, c := range w.colours[j*side:][:min(max(built-j, 0), side)] {
			row.Put(int64(i), c.texel())
		}
		row.Fill(built-j, limit-j, unbuilt)
		row.Fill(limit-j, side, beyond)
	}
	return built == limit || built > 2*side || limit <= 0
}

// familiesInView returns the keys of the families whose tints show in a view. It sweeps
// the view as one patch, and lets each family in turn claim its share of every texel.
func (t tints) familiesInView(v render.Viewport) map[string]bool {
	seen := v.Seen()
	level := render.LevelOf(v, max(v.W, v.H)/(side-2))
	p := patch{level, render.TexelIndex(max(seen.Lo.X, 0), level), render.TexelIndex(max(seen.Lo.Y, 0), level)}
	width := render.TexelIndex(seen.Hi.X, level) - p.x0 + 1
	height := render.TexelIndex(seen.Hi.Y, level) - p.y0 + 1
	built := p.diagonal(t.Table.Reach())
	if built <= 0 {
		return nil
	}

	w := tintBuffers.Get().(*tintBuffer)
	defer tintBuffers.Put(w)
	// Here a texel holds the share of it that is in view, and that no family has claimed yet.
	w.fill(0)
	for j := range min(height, side) {
		for i := range min(width, side, built-j) {
			w.colours[j*side+i] = opaque
		}
	}
	inView := map[string]bool{}
	for _, d := range t.shownDirections() {
		var most wideColour
		w.sweep(t.Pairs, d, p, func(row sweptRow) {
			for k := range row.lines {
				at := row.texels.start + k*row.texels.step
				opacity := w.opacityOf(row.lines[k], row)
				if opacity > 0 && w.colours[at] > 0 {
					claimed := w.colours[at] * opacity / opaque
					w.colours[at] -= claimed
					most = max(most, claimed)
				}
			}
		})
		if most >= opaque/8 {
			inView[FamilyKey(d)] = true
		}
	}
	return inView
}

// wideColour holds the red, green and blue of a colour 16 bits apart, to blend all three at once.
type wideColour uint64

func widen(c render.Colour) wideColour {
	r, g, b := c.RGB()
	return wideColour(r) | wideColour(g)<<16 | wideColour(b)<<32
}

func (c wideColour) texel() render.Texel {
	return render.Texel(c&0xff|c>>8&0xff00|c>>16&0xff0000) | render.Texel(render.FillFlat)<<24
}

const (
	maxBundles = 1 << 16 // more than the lines that cross a patch in any direction
	opaque     = 256
)

// A tintBuffer is the working space for one patch.
type tintBuffer struct {
	colours [side * side]wideColour
	cover   [maxBundles]float32 // the share of each bundle's lines that are on
	opacity [maxBundles]uint16  // the same, from 0 to opaque
	pending [side][]activation  // by the row from which they count
	anyOn   bool
}

var tintBuffers = sync.Pool{New: func() any { return new(tintBuffer) }}

// An activation switches on some lines, which are spread evenly over the bundles from lo to hi. A share of 1 is as many as one bundle has.
type activation struct{ lo, hi, share float64 }

// A sweptRow says which lines pass through the texels of one row of a sweep.
type sweptRow struct {
	lines  *[side]int64 // those of the first row
	rise   int64        // what this row adds to each
	shift  int          // from a line to its bundle
	texels stride
}

// A stride says where the texels of a row are in a tintBuffer.
type stride struct{ start, step int }

func (w *tintBuffer) fill(c wideColour) {
	w.colours[0] = c
	for filled := 1; filled < len(w.colours); filled *= 2 {
		copy(w.colours[filled:], w.colours[:filled])
	}
}

// sweep goes up through a patch, and visits each row once the lines of a direction that are on in it are switched on.
func (w *tintBuffer) sweep(pairs Pairs, d game.Vector, p patch, visit func(sweptRow)) {
	corner := render.Cell{X: render.FirstCell(p.x0, p.level), Y: render.FirstCell(p.y0, p.level)}
	across, up := 1, side
	if d.Q == 0 { // Rows cannot be swept along themselves, but the game is symmetric.
		d = d.Mirror()
		corner = corner.Mirror()
		across, up = up, across
	}
	b := bundlesOf(d, corner, p.level)
	clear(w.cover[:b.count])
	clear(w.opacity[:b.count])
	w.anyOn = false
	b.find(pairs, func(row int64, s activation) {
		if row <= 0 {
			w.switchOn(s, b.count)
		} else if row < side {
			w.pending[row] = append(w.pending[row], s)
		}
	})

	middle := int64(1) << p.level / 2
	var lines [side]int64
	for i := range lines {
		lines[i] = b.line(corner.X+int64(i)<<p.level+middle, corner.Y+middle)
	}
	for j := range side {
		for _, s := range w.pending[j] {
			w.switchOn(s, b.count)
		}
		w.pending[j] = w.pending[j][:0]
		if w.anyOn {
			visit(sweptRow{lines: &lines, rise: d.P * int64(j) << p.level, shift: b.shift, texels: stride{j * up, across}})
		}
	}
}

// opacityOf returns the opacity of a line of a row. The masks and conversions here and in blend spare bounds checks.
func (w *tintBuffer) opacityOf(line int64, row sweptRow) wideColour {
	return wideColour(w.opacity[uint16((line+row.rise)>>(row.shift&63))])
}

// blend lays a tint on a row.
func (w *tintBuffer) blend(row sweptRow, tint wideColour) {
	const half, mask = 0x0080_0080_0080, 0x00ff_00ff_00ff
	at := row.texels.start
	for _, line := range row.lines {
		opacity := w.opacityOf(line, row)
		c := &w.colours[uint16(at)]
		*c = (*c*(opaque-opacity) + tint*opacity + half) / opaque & mask
		at += row.texels.step
	}
}

func (w *tintBuffer) switchOn(s activation, count int64) {
	for i := max(int64(s.lo), 0); i < count && float64(i) < s.hi; i++ {
		// Comparing is quicker here than min and max, which must mind NaNs.
		lo, hi := float64(i), float64(i+1)
		if s.lo > lo {
			lo = s.lo
		}
		if s.hi < hi {
			hi = s.hi
		}
		w.cover[i] += float32(s.share * (hi - lo) / (s.hi - s.lo))
		w.opacity[i] = uint16(min(int(w.cover[i]*opaque+0.5), opaque))
		w.anyOn = true
	}
}
