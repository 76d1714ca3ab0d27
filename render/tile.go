// The ground is painted in tiles, as on a street map.
//
// A tile of level L has one texel for each square of 2^L × 2^L cells, which
// holds their average colour. Texels are fixed to the cells and not to the
// screen, so a picture does not shimmer as it moves. Texel X holds the cells
// with (x + 1) >> L = X. A picture that only averages can have the edges anywhere,
// and here they also suit one whose pattern begins anew at each 2^k − 1.

package render

import (
	"encoding/binary"
	"math"
)

// TileSide is the width and height of a tile in texels. The outermost ones
// repeat its neighbours', so that the screen can blend across the seams.
const (
	TileSide = 256
	tileStep = TileSide - 2
)

// A Tile is a square of texels.
type Tile struct {
	Level int
	X, Y  int64
	// Stretch is 0 unless [Viewport.MaxColumns] applies. A texel then holds only 2^(Level − Stretch) columns.
	Stretch int
}

// ColumnLevel returns the level of the tile along x.
func (t Tile) ColumnLevel() int { return t.Level - t.Stretch }

// TileOf returns the tile of a level that holds a cell, and the cell's column and row in it.
func TileOf(c Cell, level int) (t Tile, column, row int64) {
	x, y := TexelIndex(c.X, level), TexelIndex(c.Y, level)
	return Tile{level, x / tileStep, y / tileStep, 0}, x%tileStep + 1, y%tileStep + 1
}

// First returns the bottom left texel, which is part of the border.
func (t Tile) First() (x, y int64) { return t.X*tileStep - 1, t.Y*tileStep - 1 }

// coarser returns the tile that holds this one, so many levels up.
func (t Tile) coarser(levels int) Tile {
	return Tile{t.Level + levels, t.X >> levels, t.Y >> levels, t.Stretch}
}

// quarters returns the tiles that this one holds, one level down.
func (t Tile) quarters() (tiles [4]Tile) {
	for i := range int64(4) {
		tiles[i] = Tile{t.Level - 1, 2*t.X + i%2, 2*t.Y + i/2, t.Stretch}
	}
	return tiles
}

// TexelIndex returns the texel that holds a cell, along either axis.
func TexelIndex(cell int64, level int) int64 { return (cell + 1) >> level }

// FirstCell returns the first cell that a texel holds, along either axis.
func FirstCell(texel int64, level int) int64 { return texel<<level - 1 }

// MiddleCell returns a cell in the middle of a texel, along either axis.
func MiddleCell(texel int64, level int) int64 { return FirstCell(texel, level) + 1<<level/2 }

// maxLevel leaves room for coarser tiles to stand in, within the bits of an int64.
const maxLevel = 60

// LevelOf returns the finest level whose texels are at least so many pixels wide.
func LevelOf(v Viewport, pixels float64) int {
	return clamp(int(math.Ceil(math.Log2(pixels/v.Scale()))), 0, maxLevel)
}

// A Ground colours the cells of a grid.
type Ground interface {
	// Paint fills a tile, and reports whether more data would leave it as it is.
	Paint(Tile, *Texels) (final bool)
	// Version says which tiles are still good, if the theme is the same.
	Version() Version
}

// Texels holds a tile's rows from the bottom up.
type Texels [TileSide]Row

// A Row holds texels as RGBA, with the fill in place of alpha.
type Row [4 * TileSide]byte

// A Texel is a colour and a fill, in the order of a row's bytes.
type Texel uint32

// A Fill says how a texel's colour is laid on. The ground's shader knows these numbers.
type Fill uint8

// The fills. From afar, dots and rings are flat.
const (
	FillHatch Fill = 0
	FillRing  Fill = 128 // a hollow dot, twice as strong as its colour
	FillDot   Fill = 191
	FillFlat  Fill = 255
)

// TexelOf returns a texel.
func TexelOf(c Colour, fill Fill) Texel {
	r, g, b := c.RGB()
	return Texel(r) | Texel(g)<<8 | Texel(b)<<16 | Texel(fill)<<24
}

// Colour returns the texel's colour.
func (t Texel) Colour() Colour { return Colour(t&0xff<<16 | t&0xff00 | t>>16&0xff) }

// Fill returns the texel's fill.
func (t Texel) Fill() Fill { return Fill(t >> 24) }

// At returns a texel of the row.
func (r *Row) At(i int64) Texel { return Texel(binary.LittleEndian.Uint32(r[4*i:])) }

// Put sets a texel of the row. Converting i to a byte spares a bounds check.
func (r *Row) Put(i int64, t Texel) { binary.LittleEndian.PutUint32(r[4*int(uint8(i)):], uint32(t)) }

// Fill sets the texels from lo up to but not including hi, as far as the row has them.
func (r *Row) Fill(lo, hi int64, t Texel) {
	lo = max(lo, 0)
	hi = min(hi, TileSide)
	if lo >= hi {
		return
	}
	r.Put(lo, t)
	part := r[4*lo : 4*hi]
	for filled := 4; filled < len(part); filled *= 2 {
		copy(part[filled:], part[:filled])
	}
}
