package render

import (
	"cmp"
	"math"
	"slices"

	"coldmap/game/sorting"
)

// A TileCache covers a view with tiles. It keeps those painted lately, each in a
// numbered slot, and paints only a few per frame. Until a tile is ready, a
// coarser one and any finer ones stand in for it.
type TileCache struct {
	// Upload stores a painted tile in a slot.
	Upload func(slot int, texels *Texels)

	subject   string
	theme     *Theme
	tiles     map[Tile]*painted
	freeSlots []int
	texels    Texels
	clock     int // counts the calls of Cover
}

type painted struct {
	slot              int
	version           Version
	final             bool
	paintedAt, usedAt int // by the cache's clock
}

// isCurrent reports whether painting the tile again for a version would leave it as it is. The tile may be nil.
func (p *painted) isCurrent(e Version) bool {
	return p != nil && p.version.Look == e.Look && (p.final || p.version.Data == e.Data)
}

// A Piece is part of a tile, placed on the plot.
type Piece struct {
	Slot     int
	From, To Rect // in texels of the tile, and in pixels; the rows of From go downward
	Level    int
	// TexelSize is in pixels.
	TexelSize Size
}

const (
	spareTiles   = 48 // how many are kept beyond those in view
	standInLevel = 2  // how many levels coarser a tile is that stands in for several others
)

// Cover returns pieces to draw in order, and whether they are all that they should be.
// It paints one tile if any is missing or stale, and more for as long as hasTime allows.
func (cache *TileCache) Cover(g Ground, theme *Theme, v Viewport, level int, hasTime func() bool) (pieces []Piece, complete bool) {
	version := g.Version()
	if cache.tiles == nil || version.Subject != cache.subject || theme != cache.theme {
		cache.forgetTiles()
		cache.subject = version.Subject
		cache.theme = theme
	}
	cache.clock++

	wanted := tilesOf(v, level)
	stale := slices.DeleteFunc(slices.Clone(wanted), func(t Tile) bool { return cache.use(t).isCurrent(version) })
	sorting.Stable(stale, func(s, t Tile) int { return cmp.Compare(cache.paintedAt(s), cache.paintedAt(t)) })
	for len(stale) > 0 {
		cache.paint(g, stale[0], len(wanted))
		stale = stale[1:]
		if !hasTime() {
			break
		}
	}

	for _, t := range wanted {
		area, _ := placeOf(v, t)
		for _, shown := range cache.tilesFor(g, t, len(wanted)) {
			pieces = cache.appendPiece(pieces, v, shown, area)
		}
	}
	return pieces, len(stale) == 0
}

func (cache *TileCache) forgetTiles() {
	for _, p := range cache.tiles {
		cache.freeSlots = append(cache.freeSlots, p.slot)
	}
	cache.tiles = map[Tile]*painted{}
}

// tilesFor returns a tile if it is painted, and otherwise those that stand in for it, the coarse one first.
func (cache *TileCache) tilesFor(g Ground, t Tile, inView int) []Tile {
	if cache.use(t) != nil {
		return []Tile{t}
	}
	coarse := t.coarser(1)
	if cache.use(coarse) == nil {
		coarse = t.coarser(standInLevel)
	}
	if cache.use(coarse) == nil {
		cache.paint(g, coarse, inView)
	}
	tiles := []Tile{coarse}
	for _, fine := range t.quarters() {
		if cache.use(fine) != nil {
			tiles = append(tiles, fine)
		}
	}
	return tiles
}

// use returns a painted tile or nil, and keeps it for this frame.
func (cache *TileCache) use(t Tile) *painted {
	p := cache.tiles[t]
	if p != nil {
		p.usedAt = cache.clock
	}
	return p
}

func (cache *TileCache) paintedAt(t Tile) int {
	if p := cache.tiles[t]; p != nil {
		return p.paintedAt
	}
	return 0
}

func (cache *TileCache) paint(g Ground, t Tile, inView int) {
	p := cache.tiles[t]
	if p == nil {
		p = &painted{slot: cache.takeSlot(inView)}
		cache.tiles[t] = p
	}
	final := g.Paint(t, &cache.texels)
	*p = painted{slot: p.slot, version: g.Version(), final: final, paintedAt: cache.clock, usedAt: cache.clock}
	cache.Upload(p.slot, &cache.texels)
}

// takeSlot returns a free slot, a new one, or that of the tile that was used longest ago.
func (cache *TileCache) takeSlot(inView int) int {
	if last := len(cache.freeSlots) - 1; last >= 0 {
		slot := cache.freeSlots[last]
		cache.freeSlots = cache.freeSlots[:last]
		return slot
	}
	var oldest Tile
	usedAt := cache.clock
	for t, p := range cache.tiles {
		if p.usedAt < usedAt {
			oldest = t
			usedAt = p.usedAt
		}
	}
	if usedAt == cache.clock || len(cache.tiles) < inView+spareTiles {
		return len(cache.tiles)
	}
	slot := cache.tiles[oldest].slot
	delete(cache.tiles, oldest)
	return slot
}

// appendPiece appends the part of a painted tile that lies within an area, in view, and not below zero.
func (cache *TileCache) appendPiece(pieces []Piece, v Viewport, t Tile, area Rect) []Piece {
	whole, texelSize := placeOf(v, t)
	left, below := v.negativeRoom()
	to := Rect{
		Point{max(whole.Min.X, area.Min.X, left, 0), max(whole.Min.Y, area.Min.Y, 0)},
		Point{min(whole.Max.X, area.Max.X, v.W), min(whole.Max.Y, area.Max.Y, v.H-below, v.H)},
	}
	if to.Min.X >= to.Max.X || to.Min.Y >= to.Max.Y {
		return pieces
	}
	texelAt := func(p Point) Point {
		return Point{1 + (p.X-whole.Min.X)/texelSize.W, 1 + (whole.Max.Y-p.Y)/texelSize.H}
	}
	return append(pieces, Piece{cache.tiles[t].slot, Rect{texelAt(to.Min), texelAt(to.Max)}, to, t.Level, texelSize})
}

// inTexels converts a place on an axis to a texel and a fraction from its edge.
func inTexels(c Coord, level int) (texel int64, frac float64) {
	texel = TexelIndex(c.Cell, level)
	return texel, math.Ldexp(float64(c.Cell-FirstCell(texel, level))+0.5+c.Frac, -level)
}

// placeOf returns where a tile lies without its border, and the size of its texels.
func placeOf(v Viewport, t Tile) (place Rect, texelSize Size) {
	texelSize = Size{math.Ldexp(v.ColumnScale(), t.ColumnLevel()), math.Ldexp(v.Scale(), t.Level)}
	column, columnFrac := inTexels(v.X, t.ColumnLevel())
	row, rowFrac := inTexels(v.Y, t.Level)
	corner := func(x, y int64) Point {
		return Point{v.W/2 + (float64(x*tileStep-column)-columnFrac)*texelSize.W, v.H/2 - (float64(y*tileStep-row)-rowFrac)*texelSize.H}
	}
	return Rect{corner(t.X, t.Y+1), corner(t.X+1, t.Y)}, texelSize
}

// tilesOf returns the tiles in view. There are none below zero.
func tilesOf(v Viewport, level int) (tiles []Tile) {
	along := func(c Coord, cellCount float64, level int) (first, last int64) {
		texel, frac := inTexels(c, level)
		half := math.Ldexp(cellCount/2, -level)
		return max(texel+int64(math.Floor(frac-half)), 0) / tileStep, (texel + int64(frac+half)) / tileStep
	}
	stretch := min(level, math.Ilogb(v.ColumnScale()/v.Scale()))
	x0, x1 := along(v.X, v.W/v.ColumnScale(), level-stretch)
	y0, y1 := along(v.Y, v.Rows(), level)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			tiles = append(tiles, Tile{level, x, y, stretch})
		}
	}
	return tiles
}
