package render

// A Bitmap holds the pixels of all or part of a plot, row by row from the top.
type Bitmap struct {
	Pixels []Pixel
	W, H   int
	Ratio  float64 // its pixels per CSS pixel
	Offset Point   // of its top left in the plot, in its own pixels
}

// Clear gives the bitmap a size, and makes it transparent.
func (b *Bitmap) Clear(w, h int) {
	b.W, b.H = w, h
	b.Pixels = append(b.Pixels[:0], make([]Pixel, w*h)...)
}

// A Pixel is red, green, blue and alpha, from its lowest byte up. The colour is premultiplied by alpha.
type Pixel uint32

// Pixel returns the colour as an opaque pixel.
func (c Colour) Pixel() Pixel {
	r, g, b := c.RGB()
	return Pixel(r) | Pixel(g)<<8 | Pixel(b)<<16 | 0xff<<24
}
