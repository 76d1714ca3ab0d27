//go:build browser

package browser

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/tools/drive"
)

func (p page) focused() string { return drive.Eval[string](p.Tab, "document.activeElement.id") }

func TestKeyboard(t *testing.T) {
	runInParallel(t)
	p := open(t, "x=3&y=5&span=40")
	var visited []string
	for range 40 {
		p.Keys(kb.Tab)
		visited = append(visited, p.focused())
	}
	assert.Subset(t, visited, []string{"game-three-heap", "view-grid", "fit", "layer-block2", "bound", "compute", "position", "help-open"})
	assert.Less(t, slices.Index(visited, "help-open"), slices.Index(visited, "plot"), "the bar comes first")
	assert.Less(t, slices.Index(visited, "plot"), slices.Index(visited, "bound"))
	assert.NotContains(t, visited, "tool-why", "the tabs take one stop")
	p.Run(`$("#tool-why").focus()`)
	p.Keys(kb.ArrowRight, kb.ModifierAlt)
	assert.Equal(t, "tool-why", p.focused(), "Alt and an arrow are the browser's")

	before := p.state().Camera
	p.Type("#position", "1")
	p.Keys("+-0f" + kb.ArrowLeft)
	assert.Equal(t, before, p.state().Camera, "typing fires no shortcut")

	p.Run(`$("#plot").focus()`)
	p.Keys(kb.Enter)
	assert.Contains(t, p.link(), "at=1,3,5")
	p.Keys(kb.ArrowUp + "+")
	assert.Contains(t, p.link(), "x=3&y=9&span=20")

	for id, key := range map[string]string{"layer-block2": kb.Enter, "view-grid": kb.ArrowRight, "tool-position": kb.ArrowRight} {
		p.Run(fmt.Sprintf(`$("#%s").focus()`, id))
		p.Keys(key)
		p.Settle()
		assert.Contains(t, []string{"layer-block2", "view-ab", "tool-why"}, p.focused(), "the focus survives a redraw")
	}
}

func TestTheKeyboardTakesItsTooltipAlong(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=100")
	p.Run(`$("#plot").focus()`)
	p.Keys(kb.ArrowRight)
	assert.False(t, drive.Eval[bool](p.Tab, `$("#cursor").hidden`))
	p.Keys(kb.Tab)
	assert.True(t, drive.Eval[bool](p.Tab, `$("#cursor").hidden`))
}

func TestAGameCanBePlayedByKeyboard(t *testing.T) {
	runInParallel(t)
	p := open(t, "tool=play&play=1,3,6")
	p.Run(`$("#square-6").focus()`)
	p.Keys(kb.Enter)
	p.Keys(kb.Tab, kb.ModifierShift)
	assert.Equal(t, "square-5", p.focused())
	p.Keys(kb.Enter)
	assert.Contains(t, p.link(), "play=1,3,6;1,3,5;")
}

func TestACoinCanBeDraggedAndAClickerTurnsTheTour(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	p.Click("#tour-start")
	fromX, y := p.Hover("#square-6")
	toX, _ := p.Hover("#square-4")
	p.Drag(fromX, y, toX, y, false)
	assert.Contains(t, p.link(), "play=1,3,6;1,3,4;")
	p.Keys(kb.PageDown)
	assert.Contains(t, p.link(), "tour=2")
	for _, button := range []string{"#tour-start", "#present"} {
		p.Click(button)
		p.Keys(" ")
	}
	assert.Contains(t, p.link(), "tour=3&present=yes", "Space goes on, and does not press the bar's button again")
}

func TestMenusCloseOnEscapeAndOnAClickElsewhere(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	isOpen := func(selector string) bool { return drive.Eval[bool](p.Tab, fmt.Sprintf(`$(%q).open`, selector)) }
	for opener, menu := range map[string]string{"#menu-places > summary": "#menu-places", "#help-open": "#help"} {
		p.Click(opener)
		require.True(t, isOpen(menu))
		p.Keys(kb.Escape)
		assert.False(t, isOpen(menu))
		p.Click(opener)
		p.ClickAt(30, 400, 1)
		p.Wait(fmt.Sprintf(`!$(%q).open`, menu))
	}
}

func TestTheThemeIsRemembered(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	p.Click("#theme")
	p.Reload()
	assert.Greater(t, count(p.picture(), render.Dark.Paper), 100_000)
	assert.Equal(t, render.Dark.Paper, colourAt(p.Screenshot(), 500, 20), "the page around the plot")

	blocked := open(t, "", `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("blocked", "SecurityError") }})`)
	blocked.Click("#theme")
	assert.Greater(t, count(blocked.picture(), render.Dark.Paper), 100_000)
}

func TestAccessibility(t *testing.T) {
	runInParallel(t)
	axe, err := os.ReadFile(os.Getenv("AXE_JS"))
	require.NoError(t, err, "`make test` fetches axe-core and sets AXE_JS")
	check := func(p page, what string) {
		assert.Empty(t, drive.Eval[[]string](p.Tab,
			`axe.run({preload: false}).then((r) => r.violations.flatMap((v) => v.nodes.map((n) => v.id + ": " + n.html)))`), what)
	}
	p := blank(t, string(axe))
	for _, theme := range []string{"light", "dark"} {
		p.Theme(theme)
		for _, link := range []string{
			"at=13,20,26&view=3d", "N=10^500&tool=why&view=slice&hide=block5&junk", "M=1e6&at=11,16&view=ratio", "M=100&step=30", "M=100&view=grundy&tool=compare",
			"M=9&tool=play&play=9,12;9,11", "tour=1", "tool=export&present=yes", "rules=chomp&view=slice&at=5,4,3",
			"rules=octal 0.77; heaps 3; modulo 97&view=rows&at=5,7,12", "rules=octal 0.77&tool=pattern", "rules=wythoff&N=10^18&at=8,13&tool=pattern",
		} {
			check(p.follow(link), theme+": "+link)
		}
		p.Run(`document.querySelectorAll("#pattern details").forEach((details) => details.open = true)`)
		p.Click("#menu-syntax summary")
		p.Type("#rule-text", "take n, 0\ntake 1 2")
		check(p, theme+": a mistake, the reference and the automaton")
		p.Click("#help-open")
		check(p, theme+": help")
	}
	for _, id := range []string{"#sum", "#verdict", "#error", "#notice", "#turn", "#comparison"} {
		assert.True(t, drive.Eval[bool](p.Tab, fmt.Sprintf(`!!$(%q).closest("[aria-live], [role=status], [role=alert]")`, id)), id)
	}

	p = phone(t, string(axe))
	for _, link := range []string{"M=100", "tour=2"} {
		check(p.follow(link), "phone: "+link)
	}
}
