package app

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	euler306     = "# Euler 306\nsplit n, x - 2 - n\ncount x > 0"
	kayles       = "octal 0.77"
	grundysGame  = "split n, x - n if 0 < n < x - n"
	subtraction  = "take {1, 3, 4}"
	takeUpToHalf = "take n if 2n <= x"
)

func (p page) totals() []string {
	return []string{p.Attr("#winning", "data-value"), p.Attr("#count", "data-value"), p.sum(), p.method()}
}

func TestOneHeapSumsComeFromTheProvedPeriod(t *testing.T) {
	p := open(t, rulesLink(euler306)+"&N=10^6&tool=pattern")
	assert.Equal(t, []string{"852938", "147062", "73529705936", "period"}, p.totals())
	assert.Equal(t, "proved", p.patternStatus())
	assert.Contains(t, p.Text("#formula"), "g(x + 34) = g(x) for x ≥ 53")
	assert.Contains(t, p.Text("#theorem"), "octal game 0.07. The equation holds for x from 53 to 141")
	assert.True(t, strings.HasPrefix(p.Text("#grundy-terms"), "0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2"))
	assert.True(t, strings.HasPrefix(p.Text("#losing-terms"), "1, 5, 9, 15, 21, 25, 29, 35, 39, 43"))
	assert.Equal(t, p.Text("#losing-terms"), p.Attr("#copy-losing-terms", "data-arg"))
	assert.Equal(t, p.totals(), p.reload().totals())

	p.click("#tool-why")
	assert.Contains(t, p.Text("#why tbody tr:nth-child(6)"), "5040", "the problem's checkpoint is 40 at N = 50")
	p.click("#check")
	assert.Contains(t, p.rest().Text("#checked"), "It agrees with the solver on every one")
}

func TestOneHeapTotalsForManyHeapsAreReduced(t *testing.T) {
	p := open(t, rulesLink("take {2, 3, 5, 7}; heaps 200; modulo 10^9")+"&N=10000018")
	assert.Equal(t, "924668016", p.Attr("#reduced-winning", "data-value"))
	p.compute("10^1000")
	assert.Contains(t, p.Text("#error"), "100,000 digits")
}

func TestOneHeapWithoutAPeriodKeepsTheTable(t *testing.T) {
	p := open(t, rulesLink(grundysGame)+"&N=2000&at=1222")
	assert.Equal(t, []string{"none", "sweep", "42", "P"}, []string{p.patternStatus(), p.method(), p.Attr("#count", "data-value"), p.verdict()})
	p.compute("10^8")
	assert.Contains(t, p.Text("#error"), "no pattern was found")
	p.enter("position", "10^8")
	assert.Contains(t, p.Text("#notice"), "10,000,000")
}

func TestARuleBeyondTheTableGivesOnlyAConjecture(t *testing.T) {
	p := open(t, rulesLink("take 1; take 2 if x = 10^9 + 1; heaps 2")+"&N=10^12&view=rows")
	assert.Equal(t, "conjectured", p.patternStatus())
	assert.Contains(t, p.Text("#error"), "only conjectured")
	assert.Contains(t, p.Text("#caption-detail"), "the conjectured period")
	p.click("#use-conjecture")
	assert.Equal(t, "conjecture", p.rest().method())
}

func TestOneHeapAutomatonAnswersPastTheTable(t *testing.T) {
	p := open(t, rulesLink(takeUpToHalf+"\nguess x = 0 or x = 1")+"&N=10^18&at=1000000000000&tool=pattern")
	assert.Equal(t, []string{"999999999999999941", "60", "1152921504606846915", "automaton"}, p.totals())
	assert.Equal(t, "549755813887", p.Attr("#moves li", "data-to"))
	assert.Equal(t, "3", p.Attr("#guess", "data-counterexample"))
	assert.Contains(t, p.Text("#losing-terms"), "0, 1, 3, 7, 15")
}

func TestInspectorTakesAnyNumberOfHeaps(t *testing.T) {
	p := open(t, rulesLink(kayles))
	p.enter("position", "4, 5, 10^18, 1")
	assert.Equal(t, []string{"N", "5"}, []string{p.verdict(), p.Attr("#xor", "data-value")})
	assert.Equal(t, "4,4,1000000000000000000,1", p.Attr("#moves li", "data-to"))
	p.click("#moves li:first-child a")
	assert.Equal(t, "P", p.rest().verdict())
	assert.Equal(t, "P", open(t, p.link()).verdict())

	p.enter("position", "12,345")
	assert.Contains(t, p.Text("#notice"), "one heap or several")
	assert.Equal(t, []int64{12, 345}, open(t, rulesLink(kayles)+"&at=12,345").state().At.Sizes())

	misere := open(t, rulesLink(subtraction+"\nmisere"))
	misere.enter("position", "3, 4")
	assert.Contains(t, misere.Text("#notice"), "does not hold")
}

func TestBothOneHeapViewsPickTheSameHeap(t *testing.T) {
	p := open(t, rulesLink(kayles)+"&N=100")
	p.clickCell(15, 7)
	assert.Equal(t, []int64{15}, p.state().At.Sizes())
	p.click("#view-rows")
	assert.Contains(t, p.Text("#caption-detail"), "12 heaps, the period")
	p.clickCell(3, 2)
	assert.Equal(t, []int64{27}, p.state().At.Sizes())
	p.change("width", "5")
	p.clickCell(3, 2)
	assert.Equal(t, []int64{13}, p.state().At.Sizes())
	assert.Contains(t, p.link(), "width=5")
}

func TestASplitIsMadeOnTheBoardOrTyped(t *testing.T) {
	p := open(t, rulesLink(kayles)+"&tool=play&opponent=human&play=7,9")
	p.click("#stone-1-5")
	require.Equal(t, 2, p.Find("#takes button").Length())
	p.click("#takes button:last-child")
	assert.Contains(t, p.Text("#turn"), "take 2 from 9 and split the rest into 2 and 5")
	p.enter("move", "2, 5, 4, 2")
	assert.Equal(t, "7,9;7,5,2;2,4,5,2", p.line(), "the other heaps keep their order")
	p.enter("move", "2, 4, 1, 1, 2")
	assert.Contains(t, p.Text("#move-problem"), "not a legal move")
	assert.Equal(t, p.line(), open(t, p.link()).line())

	full := open(t, rulesLink(kayles)+"&tool=play&play=3"+strings.Repeat(",3", 63))
	full.click("#stone-0-1")
	assert.Contains(t, full.Text("#takes"), "at most 64 heaps")
}

func TestTheComputerWinsOneHeapGamesThatItCan(t *testing.T) {
	for _, rules := range []string{kayles, grundysGame, subtraction + "\nheaps 3", subtraction + "\nmisere"} {
		p := open(t, rulesLink(rules)+"&tool=play")
		p.click("#play-random")
		start := p.rest().state().Match.Line[0]
		p = open(t, rulesLink(rules)+"&tool=play&first=computer&play="+start.Join(","))
		for stone := 0; !strings.Contains(p.Text("#turn"), "There is no move"); stone++ {
			stones := p.Find("#board .stone")
			p.activate(stones.Eq(stone % stones.Length()))
			if p.Find("#takes button").Length() > 0 {
				p.click("#takes button:first-of-type")
			}
			require.Less(t, stone, 1000, rules)
		}
		assert.Contains(t, p.Text("#turn"), "The computer wins", rules)
	}
}

func TestAClickOnTheMapLeavesThatSize(t *testing.T) {
	p := open(t, rulesLink(subtraction)+"&tool=play&opponent=human&play=13,6&map=yes&view=rows")
	p.clickCell(2, 1)
	assert.Equal(t, "13,6;9,6", p.line())
}

func TestOneHeapExports(t *testing.T) {
	p := open(t, rulesLink(subtraction+"\nheaps 2")+"&N=9")
	p.click("#tool-export summary")
	p.write("grundy-size", "4")
	assert.Equal(t, "0 0\n1 1\n2 0\n3 1\n4 2\n", p.export("grundy-bfile").Content)
	assert.Equal(t, "x\n0\n2\n7\n9\n", p.export("csv").Content)
	assert.Contains(t, p.Text("#table-column"), "winning")
}

func TestEditingChoosesTheBackEndByTheNumberOfAmounts(t *testing.T) {
	p := open(t, rulesLink(wythoff)+"&at=3,5")
	p.write("rule-text", subtraction)
	assert.Equal(t, []string{"values", "71"}, []string{string(p.rest().state().View), p.Attr("#winning", "data-value")})
	p.write("rule-text", wythoff)
	assert.Equal(t, []string{"grid", "P"}, []string{string(p.rest().state().View), p.verdict()})
	assert.False(t, p.Visible("#export-grundy-bfile"))
}

func TestAHintReplacesAHalfMadeMove(t *testing.T) {
	p := open(t, rulesLink("octal 0.07")+"&tool=play&opponent=human&play=5,8,2,9")
	p.click("#stone-3-8")
	require.Contains(t, p.Text("#takes"), "You cannot move there")
	p.click("#hint")
	assert.NotContains(t, p.Text("#takes"), "You cannot move there")
}

func TestTheOneHeapCardIsNotLabelledAsTheSum(t *testing.T) {
	assert.Equal(t, "Euler 306, up to 1,000", open(t, "rules=euler-306&N=1000").rest().Text("#label"))
}

func TestAChartThatGoesToASmallHeapShowsNoNegativeOnes(t *testing.T) {
	p := open(t, "rules=kayles&x=10^12&span=200")
	p.enter("position", "2")
	first, _ := p.rest().app.Scene().View.Cells()
	assert.InDelta(t, 0, first.X, 5)
}

func TestRowsStayWholeWhenTheirWidthChanges(t *testing.T) {
	p := open(t, rulesLink(kayles)+"&view=rows")
	for _, c := range []struct {
		rules string
		width int64
	}{{takeUpToHalf, 20}, {euler306, 34}, {subtraction, 7}} {
		p.write("rule-text", c.rules)
		assert.True(t, p.rest().inView(0, 0) && p.inView(c.width-1, 0), c.rules)
	}
	p.app.Do("zoom", "in")
	camera := p.rest().state().Camera
	p.write("rule-text", subtraction+"; count x > 0")
	assert.Equal(t, camera, p.rest().state().Camera, "the width is the same")
	assert.Equal(t, camera, p.reload().state().Camera)
}

func TestAnAutomatonClaimsOnlyTheLosingHeaps(t *testing.T) {
	p := open(t, rulesLink(takeUpToHalf)+"&tool=pattern")
	assert.Regexp(t, "^Losing heaps.*only which heaps lose.*Grundy values, from 0", p.Text("#pattern-position"))
	assert.NotContains(t, open(t, rulesLink(kayles)+"&tool=pattern").Text("#pattern-position"), "only which heaps lose")
}

func TestATotalHasOneNameOnTheCard(t *testing.T) {
	p := open(t, rulesLink(subtraction+"; modulo 7"))
	assert.Equal(t, 2, strings.Count(p.Text("#answer"), "stones in the losing ones"))
}
