//go:build browser

package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/web/tools/drive"
)

func TestALinkRestoresThePictureAndResult(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=two-pile&moves=1,1;2,3&M=2^10+1")
	p.Drag(500, 400, 433, 471, false)
	p.Wheel(300, 500, -250)
	p.clickCell(40, 30)
	p.Click("#layer-D")
	link, picture, sum := p.link(), p.picture(), p.sum()
	assert.Contains(t, link, "moves=1,1;2,3&M=2%5E10+1")

	p.Reload()
	for _, q := range []page{p, open(t, link)} {
		assert.Zero(t, differing(picture, q.picture()))
		assert.Equal(t, sum, q.sum())
		assert.Equal(t, link, q.link())
	}
}

func TestBackAndForward(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	p.Drag(500, 400, 450, 420, false)
	first := p.picture()
	p.Click("#game-two-pile")
	p.compute("1000")
	second := p.picture()

	p.Run("history.go(-2)")
	p.Wait(`$("#sum").dataset.value == "496062"`)
	assert.Zero(t, differing(first, p.picture()))
	p.Run("history.go(2)")
	p.Wait(`$("#sum").dataset.value == "117002"`)
	assert.Zero(t, differing(second, p.picture()))
	p.Run("history.back()")
	p.Wait(`$("#sum").dataset.value == "1164" && $("#bound").value == "100"`)
}

func TestPanningWritesTheAddressOnlyAtRest(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	before, entries := p.link(), drive.Eval[int](p.Tab, "history.length")
	p.Mouse("mousePressed", 500, 400, 1, false)
	for i := range 20 {
		p.Mouse("mouseMoved", 490-5*float64(i), 400, 0, false)
	}
	assert.Equal(t, before, p.link())
	p.Mouse("mouseReleased", 395, 400, 1, false)
	assert.NotEqual(t, before, p.link())
	assert.Equal(t, entries, drive.Eval[int](p.Tab, "history.length"))
}
