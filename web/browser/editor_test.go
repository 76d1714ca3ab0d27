//go:build browser

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"coldmap/web/tools/drive"
)

func TestTheRulesStayInSightBesideAVerdict(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	for _, size := range [][2]int64{{1366, 700}, {1366, 625}, {1200, 600}} {
		p.Resize(size[0], size[1], 1)
		p.follow("rules=wythoff&at=3,4")
		for _, selector := range []string{"#rule-text", "#plot", "#sum", "#verdict"} {
			p.assertInSight(selector)
		}
		assert.Less(t, p.Box("#rule-text").X, p.Box("#plot").X)

		p.Click("#tool-why")
		p.Run(`$("#panel").scrollTo(0, 1e4)`)
		p.Click("#menu-syntax summary")
		p.assertInSight("#rule-text")
		p.assertInSight("#syntax")
		p.Keys(kb.Escape)
	}
}

func TestLineNumbersFollowWrappedAndScrolledText(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=own")
	wrapped := "take n, n if n < 1000 and x > 0 and y > 0 or x = 123456789012345678\t# " + strings.Repeat("w", 70) + "\n\n"
	text := strings.Repeat(wrapped, 5) + "take 1 2"
	for _, window := range [][3]float64{{1366, 700, 1}, {1242, 636, 1.1}, {1000, 600, 1.25}, {375, 553, 1}} {
		p.Resize(int64(window[0]), int64(window[1]), window[2])
		p.Type("#rule-text", text)
		p.Keys("3")
		assert.Zero(t, drive.Eval[int](p.Tab, `$("#rule-text").scrollTop`), "only the field scrolls, in %v", window)
		p.assertOverlaps("#mistaken-line", "#rule-field")

		// A click on the marked line puts the caret in that line of the text.
		line := p.Box("#mistaken-line")
		p.Keys(kb.Home, kb.ModifierCtrl)
		x, y := p.Hover("#mistaken-line")
		p.ClickAt(x+line.Width/2-20, y, 1)
		assert.Equal(t, len(text)+1, drive.Eval[int](p.Tab, `$("#rule-text").selectionStart`), "in %v", window)
		p.ClickAt(x+line.Width/2-20, y-line.Height, 1)
		assert.Equal(t, 5*len(wrapped)-1, drive.Eval[int](p.Tab, `$("#rule-text").selectionStart`), "in %v", window)
	}
}

// assertOverlaps checks that the middle of one element lies within the height of another.
func (p page) assertOverlaps(inner, outer string) {
	a, b := p.Box(inner), p.Box(outer)
	assert.InDelta(p.t, b.Y+b.Height/2, a.Y+a.Height/2, b.Height/2, "%s is in %s", inner, outer)
}

func TestUndoTakesARunOfTypingAtATime(t *testing.T) {
	runInParallel(t)
	p := open(t, "rules=take n, 0")
	p.Click("#rule-text")
	p.Keys("; take 1, 22" + kb.Backspace + kb.Backspace + "3" + kb.Home + "misere; ")
	states := []string{"take n, 0", "take n, 0; take 1, 22", "take n, 0; take 1, 3", "misere; take n, 0; take 1, 3"}
	assertCommandGives := func(command, expected string) {
		drive.Call(p.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{command}})
		p.frames()
		assert.Equal(t, expected, p.state().Variant().Moves, "the game follows")
		assert.Equal(t, []string{expected}, p.Each("#rule-text", "value"), command)
	}
	for i := len(states) - 2; i >= 0; i-- {
		assertCommandGives("undo", states[i])
	}
	for _, expected := range states[1:] {
		assertCommandGives("redo", expected)
	}
}
