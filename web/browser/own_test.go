//go:build browser

package browser

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/render"
	"coldmap/web/tools/drive"
)

func TestTypedRulesAreDrawnInPlaceAndSurviveAReload(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=own")
	p.Resize(375, 553, 1)
	p.frames()
	p.Settle()
	plot, field := p.Box("#plot"), p.Box("#rule-field")
	assert.Less(t, field.Y+field.Height-plot.Y, 553.0, "the map and the text fit the window together")

	p.Run(`$("#stage").scrollIntoView({block: "start"}); $("#rule-text").scrollIntoView({block: "end"})`)
	assert.True(t, slices.Contains(p.picture(), render.Light.Tints[2]))
	p.Type("#rule-text", "take n, 0; take n, n; any order; count x <= y")
	p.Settle()
	assert.Equal(t, "3101", p.sum())
	assert.Positive(t, count(p.picture(), render.Light.Tints[1]))
	assert.False(t, slices.Contains(p.picture(), render.Light.Tints[2]), "the knight's tint has gone")

	p.Run(`$("#rule-text").focus()`)
	places := func() []any { return []any{p.Box("#plot"), p.Box("#rule-text"), p.Box("#compute")} }
	before := places()
	p.Keys(" and")
	assert.Contains(t, p.Text("#error"), "Line 1")
	assert.Equal(t, before, places())
	for _, selector := range []string{"#plot", "#rule-problem", "#rule-text"} {
		p.assertInSight(selector)
	}
	message := p.Box("#rule-problem")
	assert.InDelta(t, p.Box("#rule-field").Y, message.Y+message.Height, 8, "the mistake is named directly above the text")

	p.link()
	p.Reload()
	p.frames()
	p.Settle()
	assert.Equal(t, []string{"take n, 0; take n, n; any order; count x <= y and"}, p.Each("#rule-text", "value"))
	assert.Contains(t, p.Text("#error"), "Line 1")
}

func TestTypedEuler488GivesItsProvedSum(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	p.Resize(1366, 625, 1)
	p.follow("game=own&tool=pattern")
	p.Type("#rule-text", "take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z")
	p.Enter("#bound", "10^18 - 1")
	p.Wait(`$("#pattern").dataset.status == "proved" && $("#result").dataset.state == "done"`)
	assert.Equal(t, "212792437286035727507525600861887810613999465216737278", p.sum())
	assert.Equal(t, "automaton", p.Data("#result", "method"))
	assert.Contains(t, p.Text("#formula"), "xor(x + 1, y + 1, z + 1) = 0")
	for _, selector := range []string{"#rule-text", "#sum", "#formula"} {
		p.assertInSight(selector)
	}
}

func TestAGameOnOneHeapIsDrawnAndCounted(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=own")
	p.Type("#rule-text", "split n, x - 2 - n; count x > 0")
	p.Enter("#bound", "10^6")
	p.Wait(`$("#result").dataset.method == "period" && $("#result").dataset.state == "done"`)
	assert.Equal(t, "852938", p.Data("#winning", "value"))
	values := p.picture()
	assert.Greater(t, count(values, render.Light.Ink), 50, "the losing heaps are drawn")

	p.Click("#view-rows")
	assert.Greater(t, differing(values[:100_000], p.picture()), 10_000, "the rows are drawn")
}

func TestAnEarlierResultIsHiddenOnlyUnderAnErrorThatCoversItsLabel(t *testing.T) {
	runInParallel(t)
	const getVisibility = `getComputedStyle($("#answer")).visibility`
	p := open(t, "rules=maharaja&N=100")
	p.Wait(`$("#result").dataset.state == "done"`)
	p.Type("#rule-text", "take n, q")
	p.Wait(`$("#result").hasAttribute("data-earlier")`)
	assert.Equal(t, "visible", drive.Eval[string](p.Tab, getVisibility))

	p = open(t, "rules=maharaja&N=100")
	p.Wait(`$("#result").dataset.state == "done"`)
	p.Enter("#bound", "many")
	p.Wait(`$("#error").textContent != ""`)
	assert.Equal(t, "hidden", drive.Eval[string](p.Tab, getVisibility))
}
