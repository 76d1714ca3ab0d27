//go:build js

package screen

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"coldmap/render"
)

// maxQuads keeps the indices of one draw call within 16 bits.
const maxQuads = 1 << 14

// quads gathers quadrilaterals, to draw many in one call.
type quads struct {
	vertices []ebiten.Vertex
	indices  []uint16
}

// add appends a quad whose corners are copies of a vertex, and returns them to be placed.
// They are the top left, top right, bottom left and bottom right.
func (q *quads) add(v ebiten.Vertex) *[4]ebiten.Vertex {
	q.vertices = append(q.vertices, v, v, v, v)
	return (*[4]ebiten.Vertex)(q.vertices[len(q.vertices)-4:])
}

// addRect appends a quad that shows one rectangle of an image in another.
func (q *quads) addRect(v ebiten.Vertex, from, to render.Rect) {
	corners := q.add(v)
	place := func(v *ebiten.Vertex, fromX, fromY, toX, toY float64) {
		v.SrcX, v.SrcY = float32(fromX), float32(fromY)
		v.DstX, v.DstY = float32(toX), float32(toY)
	}
	place(&corners[0], from.Min.X, from.Min.Y, to.Min.X, to.Min.Y)
	place(&corners[1], from.Max.X, from.Min.Y, to.Max.X, to.Min.Y)
	place(&corners[2], from.Min.X, from.Max.Y, to.Min.X, to.Max.Y)
	place(&corners[3], from.Max.X, from.Max.Y, to.Max.X, to.Max.Y)
}

// flush hands the quads to draw, in as few calls as it can, and forgets them.
func (q *quads) flush(draw func([]ebiten.Vertex, []uint16)) {
	for rest := q.vertices; len(rest) > 0; {
		count := min(len(rest)/4, maxQuads)
		for quad := len(q.indices) / 6; quad < count; quad++ {
			i := uint16(4 * quad)
			q.indices = append(q.indices, i, i+1, i+2, i+1, i+2, i+3)
		}
		draw(rest[:4*count], q.indices[:6*count])
		rest = rest[4*count:]
	}
	q.vertices = q.vertices[:0]
}

// coloured returns an opaque vertex.
func coloured(c render.Colour) ebiten.Vertex {
	r, g, b := c.RGB()
	return ebiten.Vertex{ColorR: float32(r) / 255, ColorG: float32(g) / 255, ColorB: float32(b) / 255, ColorA: 1}
}

// uniform returns a colour for a shader.
func uniform(c render.Colour) []float32 {
	v := coloured(c)
	return []float32{v.ColorR, v.ColorG, v.ColorB}
}

func opaque(c render.Colour) color.Color {
	r, g, b := c.RGB()
	return color.RGBA{r, g, b, 0xff}
}

// newImage returns an image with a texture of its own.
func newImage(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}

// resized returns an image if it has a size. Otherwise it frees that image, which may be nil, and returns a new one.
func resized(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil && old.Bounds().Size() == size {
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return newImage(size.X, size.Y)
}
