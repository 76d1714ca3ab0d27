//go:build js

// Bare is the least that an Ebiten page can be, for the benchmarks to compare
// with. If its address ends in #fill, it fills every pixel in every frame.
package main

import (
	"log"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type bare struct {
	fill   bool
	frames int
	pixels []byte
}

func (*bare) Update() error                       { return nil }
func (*bare) Layout(width, height int) (int, int) { return width, height }

func (b *bare) Draw(screen *ebiten.Image) {
	b.frames++
	if b.frames == 1 {
		js.Global().Call("pictured")
	}
	if !b.fill {
		return
	}
	if size := screen.Bounds().Size(); len(b.pixels) != 4*size.X*size.Y {
		b.pixels = make([]byte, 4*size.X*size.Y)
	}
	shade := byte(b.frames)
	for i := 0; i+4 <= len(b.pixels); i += 4 {
		*(*[4]byte)(b.pixels[i:]) = [4]byte{shade, byte(i), shade, 0xff}
	}
	screen.WritePixels(b.pixels)
}

func main() {
	hash := js.Global().Get("location").Get("hash").String()
	log.Fatal(ebiten.RunGame(&bare{fill: hash == "#fill"}))
}
