package lines

import (
	"slices"

	"coldmap/game"
)

// tileSide is the side of a tile, in cells.
const tileSide = 4096

// A history lists the pairs so far, from which any page can be made. It cuts the
// plane into square tiles, each of which meets the lines of only a few pages.
type history struct {
	tiles    []tile     // those that hold a pair, in order of x
	finished int        // how many of them lie left of the last pair's tile
	latest   []int32    // by y/tileSide: one more than the index of the last tile at that height
	buffers  [][]offset // for the unfinished tiles to grow in
}

type tile struct {
	x, y  int64 // its least cell
	pairs []offset
}

// An offset is a cell's place within its tile.
type offset struct{ x, y uint16 }

// add appends a pair. No earlier one may have a greater x.
func (h *history) add(x, y int64) {
	left, bottom := x&^(tileSide-1), y&^(tileSide-1)
	if h.finished < len(h.tiles) && h.tiles[h.finished].x != left {
		h.finishTiles()
	}
	height := bottom / tileSide
	for int64(len(h.latest)) <= height {
		h.latest = append(h.latest, 0)
	}
	if int(h.latest[height]) <= h.finished {
		h.startTile(left, bottom)
		h.latest[height] = int32(len(h.tiles))
	}
	t := &h.tiles[h.latest[height]-1]
	t.pairs = append(t.pairs, offset{uint16(x - left), uint16(y - bottom)})
}

func (h *history) startTile(x, y int64) {
	t := tile{x: x, y: y}
	if last := len(h.buffers) - 1; last >= 0 {
		t.pairs = h.buffers[last]
		h.buffers = h.buffers[:last]
	}
	h.tiles = append(h.tiles, t)
}

// finishTiles moves the pairs of the unfinished tiles to lists of just their size.
// The buffers are used again, which leaves no garbage.
func (h *history) finishTiles() {
	for ; h.finished < len(h.tiles); h.finished++ {
		t := &h.tiles[h.finished]
		h.buffers = append(h.buffers, t.pairs[:0])
		t.pairs = slices.Clone(t.pairs)
	}
}

// A band is the cells with low ≤ P·y − Q·x < high.
type band struct {
	game.Vector
	low, high int64
}

func (b band) holds(x, y int64) bool { return uint64(b.Line(x, y)-b.low) < uint64(b.high-b.low) }

// mirror returns the band's reflection in the diagonal.
func (b band) mirror() band { return band{b.Mirror(), 1 - b.high, 1 - b.low} }

// corners returns a band that holds the least cell of every tile that meets this one.
func (b band) corners() band { return band{b.Vector, b.low - b.P*tileSide, b.high + b.Q*tileSide} }

// replay takes the lines of page n again, for every pair in the history and for its mirror image.
func (f *family) replay(n int64) {
	// Line i of row r has P·y − Q·x = P·(i − origin) − Q·r. The band may hold a few
	// cells of other pages, and to take their lines again does no harm.
	low := f.P * (n*f.rowLength - f.origin)
	cells := band{f.Vector, low - f.Q*f.P, low + f.P*f.rowLength}
	f.replayBand(cells, false)
	if f.Q > f.P {
		f.replayBand(cells.mirror(), true)
	}
}

// replayBand takes the lines of the pairs in a band, or those of their mirror images.
func (f *family) replayBand(b band, mirrored bool) {
	tiles := f.store.history.tiles
	corners := b.corners()
	f.store.effort += tileTime * int64(len(tiles))
	for i := range tiles {
		t := &tiles[i]
		if !corners.holds(t.x, t.y) {
			continue
		}
		f.store.effort += replayTime * int64(len(t.pairs))
		for _, p := range t.pairs {
			x, y := t.x+int64(p.x), t.y+int64(p.y)
			if !b.holds(x, y) {
				continue
			}
			if mirrored {
				x, y = y, x
			}
			f.take(x, y)
		}
	}
}
