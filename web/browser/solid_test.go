//go:build browser

package browser

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/solver/threeheap"
	"coldmap/web/tools/drive"
)

// isColourful tells a dot from the paper and the box.
func isColourful(c render.Colour) bool {
	r, g, b := c.RGB()
	return max(r, g, b)-min(r, g, b) > 20
}

func TestTheSolidSeenAlongAnAxisIsAFlatView(t *testing.T) {
	runInParallel(t)
	p := open(t, "N=15&view=3d", countStrokes)
	p.Click("#look-c")
	p.Settle()
	v, shot := p.view(), p.Screenshot()
	for i := range int64(15 * 15) {
		a, b := i/15, i%15
		x, y := v.point(a, b)
		c := threeheap.Third(a, b)
		assert.Equal(t, 0 < a && a < b && b < c, isColourful(colourAt(shot, x, y)) && a > 0, "%d, %d", a, b)
	}
	assert.Equal(t, "2,8,9", p.cellAt(v.point(2, 8)))

	p.link()
	strokes := drive.Eval[int](p.Tab, "strokes")
	p.Move(400, 400)
	p.link()
	assert.Equal(t, strokes, drive.Eval[int](p.Tab, "strokes"), "nothing is drawn at rest")
}

func TestATurnedSolidComesBackFromItsLinkAndAsAPNG(t *testing.T) {
	runInParallel(t)
	p := open(t, "N=10^18&view=3d")
	p.Click("#orders")
	first := p.picture()
	p.Drag(500, 400, 560, 430, false)
	p.Wheel(450, 300, -200)
	turned := p.picture()
	assert.Greater(t, differing(first, turned), 10_000)
	p.link()
	p.Reload()
	assert.Zero(t, differing(turned, p.picture()))
	assert.True(t, drive.Eval[bool](p.Tab, `$("#orders").checked`))

	p.Click("#tool-export summary")
	p.Click("#export-png")
	_, file := p.Download()
	poster, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	var dots float64
	for i := range 160 * 120 {
		if isColourful(colourAt(poster, float64(i%160*10), float64(i/160*10))) {
			dots++
		}
	}
	assert.Greater(t, dots/(160*120), 0.1)
}
