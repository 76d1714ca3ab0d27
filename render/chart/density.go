// A chart can have hundreds of millions of points in view. This file counts how many
// fall on each pixel, exactly, and spreads that work over as many frames as it takes.
//
// The view is cut into upright stripes, about two pixels wide. In each round, every
// stripe counts a few more of its columns. So the first frame shows a sample that is
// spread over the whole plot, later ones fill it in, and no pixel is ever inked on a guess.
// A cluster that is smaller than a pixel is counted as a whole, without unpacking it.

package chart

import (
	"math/bits"
	"slices"

	"coldmap/render"
	"coldmap/render/points"
)

// Work is counted in points, and not by the clock, so that a moving picture does not flicker.
const (
	clusterWork = 5       // that looking at a cluster takes
	spotWork    = 4       // that a new spot takes, to store and to paint
	frameWork   = 200_000 // of a frame, which takes a few milliseconds
	restingWork = 3       // how many times that a frame may take, once the view has stood still for as many frames
	firstTurn   = 40      // the points that a stripe counts in the first round; it is four times as many in each next
	longestTurn = 10_000
	leastStripe = 300 // points; stripes with fewer would each unpack the same cluster
)

// A Cache keeps the counts of the last few views, such as the plot's and its inset's. The zero value is ready.
type Cache struct{ recent [2]density }

// A viewKey is all that a density depends on.
type viewKey struct {
	version render.Version
	style   render.Style
	view    render.Viewport
}

// densityOf returns the counts for a view, as far as they have got.
func (c Chart) densityOf(v render.Viewport) *density {
	recent := &c.Cache.recent
	if recent[0].key.view.Size != v.Size {
		recent[0], recent[1] = recent[1], recent[0]
	}
	d := &recent[0]
	_, last := v.Columns()
	c.Built = min(c.Built, last+1) // Columns that are built beyond the view leave its counts as they are.
	if key := (viewKey{c.Version(), c.Style, v}); d.key != key {
		d.restart(c, key)
	}
	return d
}

// A density is the points that have been counted in one view.
type density struct {
	key     viewKey
	crowded bool
	column  func(x int64) float64 // [render.Viewport.Column]

	spots  []spot
	spotAt []int32 // for each pixel, row by row: one more than the index of its spot, or 0
	w, h   int

	stripes []stripe // those that are not finished, in the order of their turns
	frames  int
}

// A spot is a pixel with points on it.
type spot struct {
	x, y    float32 // of the first of them
	count   float32
	r, g, b float32 // the sums of their colours
}

// A stripe is the columns of one series that are still to be counted in a narrow part of the view.
type stripe struct {
	set         points.Set
	measure     measure
	r, g, b     float32
	first, last int64
	turn        int // how much work its next turn may take
}

// margin is how many pixels outside the plot a point may be, and its dot still show.
const margin = maxRadius

func (d *density) restart(c Chart, key viewKey) {
	v := key.view
	count := c.count(v)
	*d = density{key: key, crowded: isCrowded(v, count), column: v.ColumnFunc(), spots: d.spots[:0], spotAt: d.spotAt[:0]}
	d.w, d.h = int(v.W)+2*margin+2, int(v.H)+2*margin+2
	d.spotAt = append(d.spotAt, make([]int32, d.w*d.h)...)

	first, last := c.columns(v)
	shown := c.shown()
	narrowest := 1 + leastStripe*(min(last, c.Built)-first)/(count+1)
	// A frame may not get round to every stripe. So every 16th goes first, then those halfway between them, and so on.
	var turns [16][]stripe
	for x := first; x <= min(last, c.Built-1); {
		// A stripe lies between multiples of a power of two, as clusters do. It also stays with its points as the view moves.
		columns := v.CellAt(render.Point{X: d.column(x) + 2.5}).X - x
		width := int64(1) << bits.Len64(uint64(max(columns, narrowest))) / 2
		end := min(x|(width-1), last)
		turn := &turns[bits.Reverse8(uint8(x/width))>>4]
		for _, s := range shown {
			r, g, b := s.Layer.Colour.RGB()
			*turn = append(*turn, stripe{s.Points, c.measureOf(s), float32(r), float32(g), float32(b), x, end, firstTurn})
		}
		x = end + 1
	}
	d.stripes = slices.Concat(turns[:]...)
}

// refine does one frame's work, and more while there is time. It reports whether every point is counted.
func (d *density) refine(hasTime func() bool) (complete bool) {
	d.frames++
	left := frameWork
	if d.frames > restingWork {
		left *= restingWork
	}
	for len(d.stripes) > 0 && (left > 0 || hasTime()) {
		s := d.stripes[0]
		d.stripes = d.stripes[1:]
		spots := len(d.spots)
		left -= d.takeTurn(&s)
		left -= spotWork * (len(d.spots) - spots)
		if s.first <= s.last {
			s.turn = min(4*s.turn, longestTurn)
			d.stripes = append(d.stripes, s)
		}
	}
	return len(d.stripes) == 0
}

// takeTurn counts the next columns of a stripe, and returns the work that this took.
func (d *density) takeTurn(s *stripe) (work int) {
	v := &d.key.view
	perValue := v.H / (v.Hi - v.Lo)
	first, last := s.first, s.last
	counted := 0
	var reached int64 // the last column of the clusters that have been counted
	// tally ends the turn, at the end of a column, once it has had its share.
	tally := func(count int) {
		counted += count
		if counted >= s.turn {
			last = min(last, reached)
		}
	}
	enter := func(c points.Cluster) bool {
		work += clusterWork
		if c.X1 < first || c.X0 > last {
			return false
		}
		if c.Count > 0 && first <= c.X0 && c.X1 <= last {
			lo, hi := s.measure.bounds(c)
			if (hi-lo)*perValue < speck {
				if left, right := d.column(c.X0), d.column(c.X1); right-left < speck {
					d.add(s, (left+right)/2, (v.Hi-(lo+hi)/2)*perValue, float32(c.Count))
					reached = max(reached, c.X1)
					tally(clusterWork)
					return false
				}
			}
		}
		if c.Leaf {
			reached = max(reached, c.X1)
		}
		return true
	}
	s.set.Walk(enter, func(cells []render.Cell) {
		work += len(cells)
		d.addCells(s, cells, first, last)
		tally(len(cells))
	})
	s.first = last + 1
	return work
}

// speck is the size in pixels below which a cluster's points are all counted at its middle.
const speck = 0.5

// addCells counts those of some cells that lie in the columns from first to last. Most of a frame is spent here.
func (d *density) addCells(s *stripe, cells []render.Cell, first, last int64) {
	if len(cells) == 0 {
		return
	}
	v := &d.key.view
	top, perValue := v.Hi, v.H/(v.Hi-v.Lo)
	// Over less than a pixel, even a logarithmic axis is straight.
	x0, x1 := cells[0].X, cells[len(cells)-1].X
	left := d.column(x0)
	perColumn := (d.column(x1) - left) / float64(max(x1-x0, 1))
	isStraight := !v.Log || perColumn*float64(x1-x0) < 1
	for i := range cells {
		x, y := cells[i].X, cells[i].Y
		if x < first || x > last {
			continue
		}
		across := left + float64(x-x0)*perColumn
		if !isStraight {
			across = d.column(x)
		}
		down := (top - s.measure.of(float64(x), float64(y))) * perValue
		// This is add, with its usual case in line.
		if index := d.spotAt[d.pixelAt(across, down)]; index > 0 {
			d.spots[index-1].add(s, 1)
		} else {
			d.add(s, across, down, 1)
		}
	}
}

// pixelAt returns the number of the pixel at a place on the plot, or 0 if that is outside the margin.
func (d *density) pixelAt(x, y float64) int {
	column, row := int(x+margin+1), int(y+margin+1)
	if uint(column-1) >= uint(d.w-1) || uint(row-1) >= uint(d.h-1) {
		return 0
	}
	return row*d.w + column
}

// add counts some points of a stripe at a place on the plot.
func (d *density) add(s *stripe, x, y float64, count float32) {
	pixel := d.pixelAt(x, y)
	if pixel == 0 {
		return
	}
	if d.spotAt[pixel] == 0 {
		d.spots = append(d.spots, spot{x: float32(x), y: float32(y)})
		d.spotAt[pixel] = int32(len(d.spots))
	}
	d.spots[d.spotAt[pixel]-1].add(s, count)
}

func (at *spot) add(s *stripe, count float32) {
	at.count += count
	at.r += count * s.r
	at.g += count * s.g
	at.b += count * s.b
}
