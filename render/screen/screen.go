//go:build js

// Package screen draws scenes with Ebiten, and only when asked to.
package screen

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coldmap/render"
)

// How long a frame may spend painting tiles. With nothing on the screen yet, a
// late frame is better than a blurred one.
const (
	frameBudget = 2500 * time.Microsecond
	firstBudget = 25 * time.Millisecond
)

// A Screen is Ebiten's canvas.
type Screen struct {
	// Scene returns what to draw, and the device pixels per CSS pixel.
	Scene func() (render.Scene, float64)
	// Drawn is called in each frame. If the picture is not complete, another follows.
	Drawn func(complete bool)

	painter *painter
	inset   *ebiten.Image
	started bool
	prints  []func()
}

// Run draws until the page closes, or returns why it cannot. The page sizes the canvas, so Ebiten ignores the device pixel ratio.
func (s *Screen) Run() error {
	s.painter = newPainter()
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // Its successor still runs a frame 60 times a second.
	return ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true, DisableHiDPI: true, ScreenTransparent: true})
}

// Refresh asks for a frame.
func (s *Screen) Refresh() { ebiten.ScheduleFrame() } //nolint:staticcheck // as in Run

// maxPiece is the side of the pieces that a poster is drawn in. Every WebGL 2 offers textures this large.
const maxPiece = 2048

// Print draws a poster's plot in the next frame. It hands over the RGBA pixels
// piece by piece, each with its place in the plot, and then calls done.
func (s *Screen) Print(p render.Poster, put func(pixels []byte, place image.Rectangle), done func()) {
	s.prints = append(s.prints, func() {
		// A painter of its own leaves the screen's tiles alone, and frees the poster's afterwards.
		painter := newPainter()
		defer painter.release()
		plot := image.Rect(0, 0, int(math.Round(p.View.W*p.Ratio)), int(math.Round(p.View.H*p.Ratio)))
		for y := 0; y < plot.Dy(); y += maxPiece {
			for x := 0; x < plot.Dx(); x += maxPiece {
				place := image.Rect(x, y, x+maxPiece, y+maxPiece).Intersect(plot)
				put(printPiece(painter, p, place), place)
			}
		}
		done()
	})
	s.Refresh()
}

func printPiece(painter *painter, p render.Poster, place image.Rectangle) []byte {
	piece := newImage(place.Dx(), place.Dy())
	defer piece.Deallocate()
	offset := render.Point{X: float64(place.Min.X), Y: float64(place.Min.Y)}
	painter.draw(target{piece, p.PlotRatio, offset}, p.PlotScene, func() bool { return true })
	pixels := make([]byte, 4*place.Dx()*place.Dy())
	piece.ReadPixels(pixels)
	return pixels
}

// Update implements [ebiten.Game].
func (s *Screen) Update() error {
	for len(s.prints) > 0 {
		next := s.prints[0]
		s.prints = s.prints[1:]
		next()
	}
	return nil
}

// Draw implements [ebiten.Game]. It only shows Ebiten that the frame is not idle.
func (*Screen) Draw(token *ebiten.Image) { token.Clear() }

// DrawFinalScreen implements [ebiten.FinalScreenDrawer]. Drawing here, straight
// on the canvas, saves a copy of every pixel.
func (s *Screen) DrawFinalScreen(canvas ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	budget := frameBudget
	if !s.started {
		budget = firstBudget
		s.started = true
	}
	deadline := time.Now().Add(budget)
	hasTime := func() bool { return time.Now().Before(deadline) }

	scene, ratio := s.Scene()
	whole := target{Image: canvas.(*ebiten.Image), ratio: ratio}
	complete := s.painter.draw(whole, scene, hasTime)
	if scene.Inset != nil {
		complete = s.drawInset(whole, scene.Inset, hasTime) && complete
	}
	s.Drawn(complete)
	if !complete {
		s.Refresh()
	}
}

// drawInset goes by way of an image, because Ebiten clips the canvas upside down.
func (s *Screen) drawInset(whole target, o *render.Inset, hasTime func() bool) (complete bool) {
	side := max(int(math.Round(o.View.W*whole.ratio)), 1)
	s.inset = resized(s.inset, image.Pt(side, side))
	complete = s.painter.draw(target{Image: s.inset, ratio: whole.ratio}, o.Scene, hasTime)
	corner := whole.pixel(o.Place.Min)
	var place ebiten.DrawImageOptions
	place.GeoM.Translate(math.Round(corner.X), math.Round(corner.Y))
	whole.DrawImage(s.inset, &place)
	return complete
}

// Layout implements [ebiten.Game], for the token that Draw gets.
func (*Screen) Layout(int, int) (int, int) { return 1, 1 }
