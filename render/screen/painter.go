//go:build js

package screen

import (
	_ "embed" // for the shaders
	"math"
	"strconv"
	"sync"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"coldmap/render"
)

var (
	//go:embed ground.kage
	groundSource []byte
	//go:embed mark.kage
	markSource []byte

	groundShader = lazyShader(groundSource)
	markShader   = lazyShader(markSource)
)

// lazyShader compiles a shader when it is first used, which keeps it out of the way of the first picture.
func lazyShader(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic(err) // This is a mistake in the source, which any browser test finds.
		}
		return shader
	})
}

// A target is an image that shows all or part of a plot.
type target struct {
	*ebiten.Image
	ratio  float64      // its pixels per CSS pixel
	offset render.Point // of its top left in the plot, in its own pixels
}

func (t target) pixel(p render.Point) render.Point {
	return render.Point{X: p.X*t.ratio - t.offset.X, Y: p.Y*t.ratio - t.offset.Y}
}

// A painter draws scenes on images.
type painter struct {
	tileCache render.TileCache
	slots     []*ebiten.Image
	sheets    map[int]*ebiten.Image // of digits, by their height in pixels
	rasters   [2]*ebiten.Image      // what bitmap is uploaded to, for the last two sizes: the plot's and its inset's

	// These are kept from frame to frame only to save allocating them.
	marks    []render.Mark
	numerals []render.Numeral
	quads    quads
	bitmap   render.Bitmap
}

func newPainter() *painter {
	p := &painter{sheets: map[int]*ebiten.Image{}}
	p.tileCache.Upload = func(slot int, texels *render.Texels) {
		if slot == len(p.slots) {
			p.slots = append(p.slots, newImage(render.TileSide, render.TileSide))
		}
		p.slots[slot].WritePixels(unsafe.Slice(&texels[0][0], unsafe.Sizeof(*texels)))
	}
	return p
}

// release frees the painter's textures.
func (p *painter) release() {
	for _, slot := range p.slots {
		slot.Deallocate()
	}
	for _, sheet := range p.sheets {
		sheet.Deallocate()
	}
	for _, raster := range p.rasters {
		if raster != nil {
			raster.Deallocate()
		}
	}
}

// draw draws a scene. It paints tiles while hasTime allows, and reports whether that was enough.
func (p *painter) draw(t target, s render.Scene, hasTime func() bool) (complete bool) {
	complete = p.drawGround(t, s, hasTime)
	p.drawMarks(t, s)
	complete = p.drawRaster(t, s, hasTime) && complete
	p.drawNumerals(t, s)
	return complete
}

// rising goes from 0 to 1 as x goes from lo to hi.
func rising(x, lo, hi float64) float32 { return float32(min(max((x-lo)/(hi-lo), 0), 1)) }

func (p *painter) drawGround(t target, s render.Scene, hasTime func() bool) (complete bool) {
	tiled, hasGround := s.Picture.(render.Tiled)
	if lo, _ := s.View.Cells(); !hasGround || lo.X <= 0 || lo.Y <= 0 {
		t.Fill(opaque(s.Theme.Paper))
	}
	if !hasGround {
		return true
	}
	// A texel is at least a pixel, and on a dense screen somewhat more.
	level := render.LevelOf(s.View, max(1/t.ratio, 0.67))
	pieces, complete := p.tileCache.Cover(tiled.Ground(s.View), s.Theme, s.View, level, hasTime)
	options := &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Uniforms: map[string]any{
		"Ratio":  max(t.ratio, 1),
		"Offset": []float64{t.offset.X, t.offset.Y},
		"Paper":  uniform(s.Theme.Paper),
		"Ink":    uniform(s.Theme.Ink),
	}}
	for _, piece := range pieces {
		size := piece.TexelSize.H
		v := ebiten.Vertex{Custom0: float32(size * t.ratio), Custom3: float32(piece.TexelSize.W * t.ratio)}
		if piece.Level == 0 {
			v.Custom1 = rising(size, 5, 7)
			v.Custom2 = 0.06 * rising(size, 18, 30)
		}
		p.quads.addRect(v, piece.From, render.Rect{Min: t.pixel(piece.To.Min), Max: t.pixel(piece.To.Max)})
		options.Images[0] = p.slots[piece.Slot]
		p.quads.flush(func(vertices []ebiten.Vertex, indices []uint16) {
			t.DrawTrianglesShader(vertices, indices, groundShader(), options)
		})
	}
	return complete
}

func (p *painter) drawMarks(t target, s render.Scene) {
	p.marks = s.Marks(p.marks[:0])
	for _, m := range p.marks {
		p.addMark(t, m)
	}
	options := &ebiten.DrawTrianglesShaderOptions{Uniforms: map[string]any{"Paper": uniform(s.Theme.Paper)}}
	p.quads.flush(func(vertices []ebiten.Vertex, indices []uint16) {
		t.DrawTrianglesShader(vertices, indices, markShader(), options)
	})
}

// addMark adds the quad around a mark. See mark.kage for what its vertices hold.
func (p *painter) addMark(t target, m render.Mark) {
	from, to := t.pixel(m.From), t.pixel(m.To)
	dx, dy := to.X-from.X, to.Y-from.Y
	length := math.Sqrt(dx*dx + dy*dy)
	cos, sin := 1.0, 0.0
	if length > 0.01 {
		cos, sin = dx/length, dy/length
	}
	radius := m.Radius * t.ratio

	v := coloured(m.Colour)
	v.ColorA = 0
	if m.Hollow {
		v.ColorA = float32(1 - max(1.3/m.Radius, 0.2))
	}
	v.Custom2 = float32(length / 2)
	v.Custom3 = float32(radius)
	corners := p.quads.add(v)
	for i := range corners {
		along := float64(i%2*2-1) * (length/2 + radius + 0.5)
		across := float64(i/2*2-1) * (radius + 0.5)
		corner := &corners[i]
		corner.Custom0, corner.Custom1 = float32(along), float32(across)
		corner.DstX = float32(from.X + dx/2 + along*cos - across*sin)
		corner.DstY = float32(from.Y + dy/2 + along*sin + across*cos)
	}
}

// drawRaster lays the pixels that a picture paints over its marks.
func (p *painter) drawRaster(t target, s render.Scene, hasTime func() bool) (complete bool) {
	raster, paints := s.Picture.(render.Raster)
	if !paints {
		return true
	}
	size := t.Bounds().Size()
	p.bitmap.Ratio, p.bitmap.Offset = t.ratio, t.offset
	p.bitmap.Clear(size.X, size.Y)
	complete = raster.Paint(s.View, &p.bitmap, hasTime)
	if p.rasters[0] == nil || p.rasters[0].Bounds().Size() != size {
		p.rasters = [2]*ebiten.Image{resized(p.rasters[1], size), p.rasters[0]}
	}
	p.rasters[0].WritePixels(unsafe.Slice((*byte)(unsafe.Pointer(&p.bitmap.Pixels[0])), 4*len(p.bitmap.Pixels)))
	t.DrawImage(p.rasters[0], nil)
	return complete
}

// drawNumerals makes one draw call for each height of digits. There are few, since a height depends only on how long a number is.
func (p *painter) drawNumerals(t target, s render.Scene) {
	numbered, ok := s.Picture.(render.Numbered)
	if !ok {
		return
	}
	p.numerals = numbered.Numerals(s.View, p.numerals[:0])
	for rest := p.numerals; len(rest) > 0; {
		height := rest[0].Height
		sheet := p.sheet(max(int(math.Round(height*t.ratio)), 3))
		size := sheet.Bounds().Size()
		others := rest[:0]
		for _, n := range rest {
			if n.Height == height {
				p.addNumeral(t, n, render.Size{W: float64(size.X / 10), H: float64(size.Y)})
			} else {
				others = append(others, n)
			}
		}
		p.quads.flush(func(vertices []ebiten.Vertex, indices []uint16) { t.DrawTriangles(vertices, indices, sheet, nil) })
		rest = others
	}
}

// addNumeral adds a quad for each digit. They lie on whole pixels, which keeps them sharp.
func (p *painter) addNumeral(t target, n render.Numeral, digit render.Size) {
	var buffer [20]byte
	digits := strconv.AppendInt(buffer[:0], n.Value, 10)
	middle := t.pixel(n.At)
	left := math.Floor(middle.X - digit.W*float64(len(digits))/2 + 0.5)
	top := math.Floor(middle.Y - digit.H/2 + 0.5)
	box := func(x, y float64) render.Rect {
		return render.Rect{Min: render.Point{X: x, Y: y}, Max: render.Point{X: x + digit.W, Y: y + digit.H}}
	}
	v := coloured(n.Colour)
	for i, d := range digits {
		p.quads.addRect(v, box(float64(d-'0')*digit.W, 0), box(left+float64(i)*digit.W, top))
	}
}

// sheet returns the digits of a height, in white.
func (p *painter) sheet(height int) *ebiten.Image {
	if p.sheets[height] == nil {
		// NewImageFromImage would add image/draw, about 25 kB, to the download.
		digits := render.DigitSheet(height)
		var pixels []byte
		for _, alpha := range digits.Pix {
			pixels = append(pixels, alpha, alpha, alpha, alpha)
		}
		p.sheets[height] = newImage(digits.Rect.Dx(), digits.Rect.Dy())
		p.sheets[height].WritePixels(pixels)
	}
	return p.sheets[height]
}
