package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBackUndoesEachActionThatGoesSomewhere(t *testing.T) {
	const pairs, chart = "M=100&x=500&y=500&span=50", "M=100&view=residual"
	for _, c := range []struct {
		name, link string
		act        func(page)
	}{
		{"game", pairs, func(p page) { p.click("#game-three-heap") }},
		{"preset", pairs, func(p page) { p.preset("wythoff") }},
		{"compute", pairs, func(p page) { p.compute("10") }},
		{"view", pairs, func(p page) { p.click("#view-grundy") }},
		{"axis", chart, func(p page) { p.change("axis", "log") }},
		{"fit", pairs, func(p page) { p.click("#fit") }},
		{"reset", pairs, func(p page) { p.click("#reset") }},
		{"inspect", pairs, func(p page) { p.enter("position", "3,4") }},
		{"tour", pairs, func(p page) { p.click("#tour-start") }},
	} {
		p := open(t, c.link)
		before := p.link()
		c.act(p)
		assert.NotEqual(t, before, p.link(), c.name)
		require.Len(t, p.Entries, 2, c.name)
		p.back()
		assert.Equal(t, before, p.link(), c.name)
	}
}

func TestALongListIsStoredOnlyInTheCurrentEntry(t *testing.T) {
	list := strings.Repeat("1 3\n", 25_000)
	p := open(t, "M=100")
	p.HistoryQuota = 3 * len(list)
	p.write("compare-text", list)
	for i := range 20 {
		p.enter("position", fmt.Sprint(i, ", 50"))
		p.Pass(2 * time.Second)
	}
	assert.Len(t, p.Entries, 21)
	assert.Equal(t, list, p.reload().Value("compare-text"))
	p.back()
	assert.Equal(t, list, p.reload().Value("compare-text"))
}

func TestARefusedHistoryWriteLosesNeitherTheTextNorTheAddress(t *testing.T) {
	list := strings.Repeat("1 3\n", 500)
	p := open(t, "M=100")
	p.HistoryQuota = 4 * len(list)
	p.write("compare-text", list)
	for i := range 10 {
		p.enter("position", fmt.Sprint(i, ", 50"))
		p.Pass(2 * time.Second)
	}
	assert.Less(t, len(p.Entries), 5, "the history is full")
	assert.Contains(t, p.link(), "at=9,50")
	assert.Equal(t, list, p.reload().Value("compare-text"))

	longList := strings.Repeat(list, 10)
	p.write("compare-text", longList)
	p.enter("position", "7, 7")
	assert.Contains(t, p.link(), "at=7,7")
	assert.Equal(t, longList, p.Value("compare-text"))
}

func TestMovesAgreeWithTheSumAfterAReload(t *testing.T) {
	const standardSum, wythoffMovesSum = "1164", "1246"
	p := open(t, "M=100")
	p.write("move-set", "1,1")
	assert.True(t, p.isOutOfDate())
	p = p.reload()
	assert.Equal(t, []string{"1,1", wythoffMovesSum}, []string{p.Value("move-set"), p.sum()})
	assert.False(t, p.isOutOfDate())

	p = open(t, "M=100")
	p.change("move-set", "1,1")
	p = load(t, p.Entries[0], desktop).rest()
	assert.Equal(t, []string{"1,1;1,2", standardSum}, []string{p.Value("move-set"), p.sum()})

	p.write("move-set", "1,")
	p = p.reload()
	assert.Equal(t, "1,", p.Value("move-set"))
	assert.True(t, p.isOutOfDate())
	assert.NotEmpty(t, p.Text("#moves-problem"))
}

func TestBackDiscardsRefusedTextInEveryField(t *testing.T) {
	for id, link := range map[string]string{"slope": "M=100&view=residual", "heap": "view=slice", "move-set": "M=100"} {
		p := open(t, link)
		expected := p.Value(id)
		p.click("#fit")
		p.enter("position", p.Attr("#position", "placeholder")[len("Such as "):])
		p.change(id, "nonsense")
		p.back()
		assert.Equal(t, expected, p.Value(id), id)
	}
}

func TestCopyWaitsForTheSumOfMovesThatItsClickApplied(t *testing.T) {
	p := open(t, "M=100")
	p.change("move-set", "1,1")
	p.app.Do("copy", "sum")
	assert.Empty(t, p.Clipboard)
	assert.Equal(t, p.rest().sum(), p.Clipboard)
}
