package own

import (
	"fmt"

	"coldmap/render"
	"coldmap/solver/own/losingset"
)

// tintPalette returns the colours of six lines, of any other line, and of a cell with no move. All eight differ in lightness.
func tintPalette(theme *render.Theme) [losingset.ClassifiedLineCount + 2]render.Colour {
	t := theme.Tints
	if theme == render.Dark {
		return [...]render.Colour{t[0], t[1], t[2], t[3], 0x0f5238, 0x964a40, 0x6b6e78, 0x2388a0}
	}
	return [...]render.Colour{t[0], t[1], t[2], t[3], 0x94d8a8, 0xe8927c, 0x969aa4, 0x2f9aa8}
}

// uncountedColour is the colour of a losing position that the sum leaves out, in either theme.
const uncountedColour render.Colour = 0x1f86c8

// classColour returns the colour of a class. The first line that has a tint gets
// the palette's first colour, so the colours stay the same as the user appends lines.
func (m Map) classColour(class losingset.Class) render.Colour {
	const tintCount = losingset.ClassifiedLineCount
	palette := tintPalette(m.Theme)
	switch class {
	case losingset.ClassUnknown, losingset.ClassNotPosition:
		return m.Theme.Paper
	case losingset.ClassPosition:
		return palette[0]
	case losingset.ClassOtherLine:
		return palette[tintCount]
	case losingset.ClassNoMove:
		return palette[tintCount+1]
	}
	return palette[max(min(len(m.Cache.set.Rules().Lines), tintCount)-1-int(class-losingset.ClassLastLine), 0)]
}

const (
	minDotOpacity    = 0.4 // of a texel that has a single dot
	densityStepCount = 64
	// hueStepCount is the number of steps from a texel with no counted dot to one with only counted dots.
	hueStepCount = 8
)

// densityColour returns the colour of a texel that has dots of dotColour at a positive density.
func (m Map) densityColour(dotColour render.Colour, density float64) render.Colour {
	return m.Theme.Paper.Mix(dotColour, minDotOpacity+(1-minDotOpacity)*density)
}

// A ground has the classes of a map's cells, and its dots if they are too many for marks.
type ground struct {
	Map
	classLevel        int
	hasDots, hasRings bool
}

// Ground implements [render.Tiled].
func (m Map) Ground(v render.Viewport) render.Ground {
	hasDots := !m.Cache.isSparse(v)
	return ground{m, classLevel(v), hasDots, hasDots && hasRings(v)}
}

// Version implements [render.Ground].
func (g ground) Version() render.Version {
	version := g.Map.Version()
	version.Look += fmt.Sprint(" ", g.classLevel, g.hasDots, g.hasRings)
	return version
}

// Paint implements [render.Ground].
func (g ground) Paint(tile render.Tile, texels *render.Texels) (isFinal bool) {
	isFinal = g.paintClasses(tile, texels)
	switch {
	case tile.Level == 0:
		g.paintDots(tile, texels)
	case g.hasDots:
		g.paintDensities(tile, texels)
	default:
		return isFinal
	}
	x, y := tile.First()
	countedExtent := g.Cache.slice.Counted().Extent()
	return isFinal && (countedExtent == g.Cache.maxExtent() || max(x, y)+render.TileSide <= countedExtent>>tile.Level)
}

func (g ground) paintClasses(tile render.Tile, texels *render.Texels) (isFinal bool) {
	var palette [losingset.ClassCount]render.Texel
	for class := range losingset.ClassCount {
		palette[class] = render.TexelOf(g.classColour(class), render.FillFlat)
	}
	palette[losingset.ClassNotPosition] = render.TexelOf(g.classColour(losingset.ClassNotPosition), render.FillHatch)

	level := g.classLevel
	if !g.Cache.slice.EvaluatesRules() { // A coarse stand-in tile must not classify every cell under it.
		level = max(level, tile.Level)
	}
	classAt, isComplete := g.Cache.newClassReader(level), true
	isFinal = texels.PaintSquare(tile, g.Theme, g.Cache.extent(), g.Cache.maxExtent(), func(x, y int64) render.Texel {
		class := classAt(max(render.MiddleCell(x, tile.Level), 0), max(render.MiddleCell(y, tile.Level), 0))
		isComplete = isComplete && class != losingset.ClassUnknown
		return palette[class]
	})
	return isFinal && isComplete
}

// rasterize returns the densities of the losing and the counted cells in a grid whose first square is (x, y).
// Beyond the extent to which count is evaluated, every losing cell is drawn as a counted one.
func (c *PlaneCache) rasterize(level int, x, y int64, side int) (losing, counted *losingset.Grid) {
	losing, counted = &c.losingGrid, &c.countedGrid
	losing.Level, losing.X, losing.Y, losing.Side = level, x, y, side
	c.slice.Losing().Rasterize(losing)
	if len(c.set.Rules().Count) == 0 {
		return losing, losing
	}
	counted.Level, counted.X, counted.Y, counted.Side = level, x, y, side
	subset := c.slice.Counted()
	subset.Rasterize(counted)
	if subset.Extent() < c.extent() {
		end := subset.Extent() >> level
		for j := range side {
			first := min(max(end-x, 0), int64(side))
			if y+int64(j) >= end {
				first = 0
			}
			copy(counted.Row(j)[first:], losing.Row(j)[first:])
		}
	}
	return losing, counted
}

// paintDots paints the losing cells of a tile of level 0. Under a mark they have the paper's colour.
func (g ground) paintDots(tile render.Tile, texels *render.Texels) {
	countedTexel, uncountedTexel := render.TexelOf(g.Theme.Ink, render.FillDot), render.TexelOf(uncountedColour, render.FillDot)
	switch {
	case !g.hasDots:
		countedTexel = render.TexelOf(g.Theme.Paper, render.FillFlat)
		uncountedTexel = countedTexel
	case g.hasRings:
		uncountedTexel = render.TexelOf(g.Theme.Paper.Mix(uncountedColour, 0.5), render.FillRing)
	}
	x, y := tile.First()
	losing, counted := g.Cache.rasterize(0, render.FirstCell(x, 0), render.FirstCell(y, 0), render.TileSide)
	for j := range render.TileSide {
		countedRow := counted.Row(j)
		for i, density := range losing.Row(j) {
			if countedRow[i] > 0 {
				texels[j].Put(int64(i), countedTexel)
			} else if density > 0 {
				texels[j].Put(int64(i), uncountedTexel)
			}
		}
	}
}

// paintDensities colours each texel by the density of its dots, and by the fraction of them that is counted.
// A grid's squares begin at multiples of their side, and so lie one cell off the texels, which is at most a pixel.
func (g ground) paintDensities(tile render.Tile, texels *render.Texels) {
	var ramps [hueStepCount + 1][densityStepCount + 1]render.Texel
	for hue := range ramps {
		dotColour := uncountedColour.Mix(g.Theme.Ink, float64(hue)/hueStepCount)
		for step := range ramps[hue] {
			ramps[hue][step] = render.TexelOf(g.densityColour(dotColour, float64(step)/densityStepCount), render.FillFlat)
		}
	}
	const margin = 2 // Dots beside the tile can spread into it.
	x, y := tile.First()
	losing, counted := g.Cache.rasterize(tile.Level, x-margin, y-margin, render.TileSide+2*margin)
	for j := 1; j < render.TileSide+margin; j++ {
		below, row, above, countedRow := losing.Row(j-1), losing.Row(j), losing.Row(j+1), counted.Row(j)
		for i := 1; i < render.TileSide+margin; i++ {
			density := row[i]
			if density == 0 {
				continue
			}
			texel := ramps[min(int(countedRow[i]/density*hueStepCount+0.5), hueStepCount)][int(density*densityStepCount+0.5)]
			// One texel would be too small to notice, so a dot with no neighbour spreads over 2 × 2.
			if row[i-1] == 0 && row[i+1]+below[i-1]+below[i]+below[i+1]+above[i-1]+above[i]+above[i+1] == 0 {
				for textureRow := max(j-margin, 0); textureRow < min(j-margin+2, render.TileSide); textureRow++ {
					texels[textureRow].Fill(int64(i-margin), int64(i-margin+2), texel)
				}
			} else if i >= margin && j >= margin {
				texels[j-margin].Put(int64(i-margin), texel)
			}
		}
	}
}
