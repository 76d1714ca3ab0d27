//go:build browser

package browser

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/solver/threeheap"
	"coldmap/web/tools/drive"
)

func TestMainJob(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	assert.Equal(t, "496062", p.sum())
	assert.Equal(t, "000496062", p.Data("#last-nine", "value"))

	p.compute("10^18")
	assert.Equal(t, "1000000000000000000", p.Data("#read-as", "value"))
	assert.Equal(t, "212792437286035727507525600861887810613999465216737278", p.sum())
	assert.Equal(t, "145077246994062490240840424409967276", p.Data("#count", "value"))
	assert.Equal(t, "216737278", p.Data("#last-nine", "value"))

	p.Choose("#game", "two-pile")
	assert.Equal(t, "1164", p.sum(), "an instant sum needs no Compute")
	p.compute("1e7")
	assert.Equal(t, "11541685709674", p.sum())
	assert.Equal(t, "2308291", p.Data("#count", "value"))
	assert.Equal(t, "f(10,000,000)", p.Text("#label"))
}

func TestALongSumLeavesThePlotFree(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=two-pile&M=1000")
	before := p.state().Camera
	p.Enter("#bound", "1e12")
	assert.Equal(t, "running", p.status())
	p.Wait(`$("#progress").value > 0 && $("#time-left").textContent.includes("left")`)
	p.Drag(500, 400, 400, 450, false)
	p.Wheel(400, 400, -100)
	p.Wait(`$("#plot").ariaBusy == "false"`)
	assert.Less(t, p.state().Camera.Span, before.Span)

	p.Enter("#bound", "nonsense")
	assert.Equal(t, "running", p.status(), "bad input must not stop the sum")

	p.Click("#cancel")
	assert.Equal(t, "cancelled", p.status())
	assert.Equal(t, "117002", p.sum())
	assert.Equal(t, "f(1,000)", p.Text("#label"))
	p.Until("one worker", func() bool { return p.Workers() <= 1 })

	p.compute("1e9")
	assert.Equal(t, "115415472923050728", p.sum())
	assert.Less(t, drive.Eval[int](p.Tab, `Number($("#result").dataset.memory)`), 160_000_000)
}

func TestANewerRequestReplacesAnOlder(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=two-pile")
	p.Run(`window.seen = []; new MutationObserver(() => seen.push($("#sum").dataset.value)).observe($("#sum"), {attributes: true});
		for (const bound of ["1e5", "1e8", "10"]) { $("#bound").value = bound; $("#compute").click() }`)
	p.Settle()
	p.compute("1e8")
	assert.Equal(t, []string{"21", "1154076718897561"}, drive.Eval[[]string](p.Tab, "seen"))
}

func TestAReloadKeepsALongSumAndAnUnfinishedBound(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=two-pile&M=100000001")
	p.Click("#compute")
	p.Settle()
	expected := p.sum()
	p.Type("#bound", "10^")
	p.link()
	p.Reload()
	assert.NotEmpty(t, expected)
	assert.Equal(t, expected, p.sum())
	assert.Equal(t, []string{"10^"}, p.Each("#bound", "value"))
}

func TestResultsCopyAsPlainDigits(t *testing.T) {
	p := open(t, "")
	p.Permit("clipboard-read")
	p.Permit("clipboard-write")
	for _, exponent := range []string{"30", "10000"} {
		n, _ := new(big.Rat).SetString("1e" + exponent)
		want, err := threeheap.Sum(n.Num())
		require.NoError(t, err)

		p.compute("10^" + exponent)
		p.Click(`[data-click="copy"][data-arg="sum"]`)
		p.Until("the copy", func() bool { return drive.Eval[string](p.Tab, "navigator.clipboard.readText()") == want.Sum.String() })
		assert.Equal(t, want.Sum.String(), strings.TrimSpace(drive.Eval[string](p.Tab, `getSelection().selectAllChildren($("#sum")); String(getSelection())`)))
		assert.True(t, contains(p.Box("#card"), p.Box("#answer")))
	}
}

func TestAClickOnCopyJustAfterEditingMovesCopiesTheirSum(t *testing.T) {
	p := open(t, "M=100")
	p.Permit("clipboard-read")
	p.Permit("clipboard-write")
	p.Type("#move-set", "1,1")
	p.Click(`[data-click="copy"][data-arg="sum"]`)
	p.Until("the copy", func() bool { return drive.Eval[string](p.Tab, "navigator.clipboard.readText()") == "1246" })
}

func TestALeapAndItsProof(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=100")
	p.compute("1e10")
	assert.Equal(t, []string{"11541224579015221371", "leap"}, []string{p.sum(), p.Data("#result", "method")})
	assert.Less(t, drive.Eval[int](p.Tab, `Number($("#result").dataset.memory)`), 64_000_000)
	assert.Regexp(t, `\d+ s, 1\.3 GB`, p.Text("#prove"))

	p.compute("1,000,000,777")
	leapt := p.sum()
	p.Click("#prove")
	p.Settle()
	assert.Equal(t, []string{leapt, "construction"}, []string{p.sum(), p.Data("#result", "method")})
}

// paste puts a text on the clipboard, and pastes it over the text of a field.
func (p page) paste(selector, text string) {
	p.Permit("clipboard-read")
	p.Permit("clipboard-write")
	p.Click(selector)
	p.Run(fmt.Sprintf(`$(%q).focus(); document.activeElement.select(); navigator.clipboard.writeText(%q)`, selector, text))
	drive.Call(p.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
}

func TestPastedLinesStayApart(t *testing.T) {
	p := open(t, "M=100")
	p.paste("#bound", "100\r\n200\r\n")
	p.Keys(kb.Enter)
	assert.Equal(t, "error", p.status())

	p.paste("#bound", "1000\n")
	p.paste("#move-set", "1,1\n2,3\n")
	p.Keys(kb.Enter)
	p.Settle()
	assert.Equal(t, "f(1,000) with moves 1,1;2,3", p.Text("#label"))
}
