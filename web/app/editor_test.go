package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheEditorNumbersItsLinesAndMarksTheMistake(t *testing.T) {
	p := open(t, "rules=wythoff")
	lines := []string{"# <b>Mine</b>", "", "take n, 0; take 1, 1", "take 1 2", ""}
	p.write("rule-text", strings.Join(lines, "\n"))
	assert.Equal(t, lines, p.Texts("#rule-lines > div"))
	assert.Equal(t, 3, p.One("#mistaken-line").Index())
	assert.Equal(t, "rule-problem", p.ScrolledTo)

	p.write("rule-text", "take n, 0")
	assert.Empty(t, p.Texts("#mistaken-line"))

	long := "take n, 0" + strings.Repeat("\n", 5000)
	p.write("rule-text", long)
	assert.Len(t, p.Texts("#rule-lines > div"), 999)
}

func TestTheReferenceFitsTheNumberOfHeaps(t *testing.T) {
	p := open(t, "game=own")
	p.click("#menu-syntax summary")
	for rules, isOneHeap := range map[string]bool{"take {1, 3}": true, "take 1, 2": false, "take n, 0, 0": false} {
		p.write("rule-text", rules)
		assert.Equal(t, isOneHeap, p.Visible("#syntax-one-heap"), rules)
		assert.Equal(t, !isOneHeap, p.Visible("#syntax-heaps"), rules)
	}
}

func TestEveryStatementInTheReferenceIsValid(t *testing.T) {
	p := open(t, "game=own")
	for id, move := range map[string]string{"#syntax-heaps": "take n, 0", "#syntax-one-heap": "take n"} {
		statements := p.Texts(id + " dt, #syntax > dl dt")
		assert.NotEmpty(t, statements)
		for _, statement := range statements {
			rules := move + "\n" + statement
			if verb, _, _ := strings.Cut(statement, " "); slices.Contains([]string{"take", "leave", "…"}, verb) {
				rules = strings.Replace(statement, "…", move, 1)
			}
			p.write("rule-text", rules)
			assert.Empty(t, p.Text("#rule-problem"), rules)
		}
	}
}

func TestEarlierRulesHaveDistinctLabels(t *testing.T) {
	p := open(t, "rules=wythoff")
	example := p.Value("rule-text")
	for _, suffix := range []string{"\ntake 1, 3", "\ntake 1, 3\ntake 1, 4", "\nmisere"} {
		p.write("rule-text", example+suffix)
		p.app.Do("example", example)
	}
	assert.Equal(t, []string{"misere"}, p.Texts("#kept-rules-0 b"))
	assert.Equal(t, []string{"take 1, 3", "take 1, 4"}, p.Texts("#kept-rules-1 b"))
	assert.Len(t, slices.Compact(p.Texts(`[id^="kept-rules-"]`)), 3)
}

func TestAHistoryEntryOmitsEarlierRulesPastItsLimit(t *testing.T) {
	p := open(t, "rules=wythoff")
	example := p.Value("rule-text")
	for _, text := range []string{"take 1, 1", strings.Repeat("a", 150_000), strings.Repeat("b", 150_000)} {
		p.write("rule-text", text)
		p.app.Do("example", example)
	}
	p = p.reload()
	assert.Len(t, p.Attr("#kept-rules-0", "data-arg"), 150_000)
	assert.Equal(t, "take 1, 1", p.Attr("#kept-rules-1", "data-arg"))
}

func TestATabThatIsOpenedWhilePresentingKeepsThePanel(t *testing.T) {
	p := open(t, "M=30&tool=steps&present=yes")
	assert.False(t, p.One("#app").Is("[data-tab-chosen]"))
	p.click("#tool-why")
	assert.True(t, p.One("#app").Is("[data-tab-chosen]"))
	p.click("#present")
	p.click("#present")
	assert.False(t, p.One("#app").Is("[data-tab-chosen]"))
}

func TestTourStopsSuitATouchScreen(t *testing.T) {
	p := open(t, "")
	buttonCount := 0
	for p.click("#tour-start"); p.Visible("#tour"); p.click("#tour-next") {
		assert.NotContains(t, strings.ToLower(p.Text("#tour-words")), "click")
		if p.Find("#tour-words button").Length() > 0 {
			buttonCount++
			p.ScrolledTo = ""
			p.click("#tour-words button")
			assert.NotEmpty(t, p.ScrolledTo, p.Text("#tour-words"))
			assert.True(t, p.Visible("#tour"))
		}
	}
	assert.GreaterOrEqual(t, buttonCount, 4)
}
