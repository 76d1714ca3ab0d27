package app

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/render"
	"coldmap/web/app/plot"
)

func TestResidualsSayWhichSlopeTheyAreMeasuredFrom(t *testing.T) {
	p := open(t, "M=100&view=residual&at=11,25")
	assert.Contains(t, p.Text("#caption-detail"), "The slope is known")
	assert.Contains(t, p.Text("#legend"), "upper beam, measured from slope 2.2477255836")
	assert.Equal(t, "Ratio: b/a = 2.27272727", p.Text("#ratio"))
	assert.Equal(t, "Residual: b − 2.2477255836·a = 0.275", p.Text("#residual"))

	p.change("slope", " 5/2 ")
	assert.Contains(t, p.link(), "&slope=5%2F2")
	assert.Equal(t, "Residual: b − 2.5·a = −2.500", p.Text("#residual"))
	assert.Contains(t, p.Text("#caption-detail"), "The slope is typed: 5/2.")

	p.change("slope", "steep")
	assert.Contains(t, p.Text("#view-problem"), "“steep” is not a slope")
	assert.Equal(t, "5/2", p.state().Slope.Text)
	p.change("slope", "")
	assert.NotContains(t, p.link(), "slope")

	p.preset("wythoff")
	assert.Contains(t, p.rest().Text("#legend"), "the beam, measured from slope 1.6180339887")
}

func TestOtherMovesHaveFittedSlopes(t *testing.T) {
	p := open(t, "moves=1,1;1,3&view=residual&x=50&span=100")
	assert.Empty(t, p.Text("#notice"))
	assert.Contains(t, p.Text("#caption-detail"), "fitted to each beam’s pairs with a + b ≤ 1,000,000")
	assert.Contains(t, p.Text("#legend"), "slope ≈ 1.6180the beam", "only the significant decimals")
	assert.Contains(t, open(t, "moves=1,1;1,3&view=residual&slope=phi&x=50&span=100").Text("#legend"), "slope 1.6180339887")
}

func TestAPairThatIsDrawnPastTheReachHasItsVerdict(t *testing.T) {
	p := open(t, "M=100&view=ratio&x=4000&span=200")
	chart := p.app.Scene().Picture.(render.Chart)
	built := p.Attr("#building", "data-reach")
	last, _ := chart.Previous(render.Cell{X: 1e9})
	for last.Y < 2*last.X { // The upper beam's sums are the greater.
		last, _ = chart.Previous(last)
	}
	assert.Greater(t, last.X+last.Y, number(built))
	heading, _ := plot.Describe(p.state(), last)
	assert.Contains(t, heading, "is losing")
	p.enter("position", fmt.Sprint(last.X, ",", last.Y))
	assert.Equal(t, "P", p.verdict())
}

func TestWordsAppearOnlyWhereTheyApply(t *testing.T) {
	p := open(t, "N=100")
	assert.True(t, p.Visible("#last-nine"))
	p = open(t, "M=1000&tool=why")
	assert.False(t, p.Visible("#last-nine"))
	assert.Equal(t, "Project Euler 665", p.Text("#source"))
	assert.Contains(t, p.Text("#why"), "No general formula is known")
	assert.Regexp(t, `lower.*66\.\d%.*upper.*33\.\d%`, p.Text("#why"))

	for moves, words := range map[string]string{"wythoff": "(⌊nφ⌋, ⌊nφ⌋ + n)", "nim": "(n, n)", "1,2": "(n, n)"} {
		p.change("move-set", moves)
		assert.Contains(t, p.rest().Text("#why"), words)
		assert.NotContains(t, p.Text("#why"), "No general formula")
		assert.Zero(t, p.Find("#source").Length())
	}
	p.change("move-set", "(2,3)-gdwn")
	assert.Equal(t, "1,1;2,3", p.Value("move-set"))

	assert.Contains(t, open(t, "moves=2,2&at=4,6").Text("#facts"), "4, with a mod 2 = 0")
	assert.Contains(t, open(t, "moves=2,2&at=5,7").Text("#facts"), "4, with a mod 2 = 1")
}

func TestTypedRulesHaveChartsOfTheirCountedPositions(t *testing.T) {
	const wythoff = "take n, 0\ntake n, n\nany order\ncount x <= y"
	p := open(t, rulesLink(wythoff)+"&N=1000&view=residual&at=8,13").rest()
	assert.Contains(t, p.Text("#caption-detail"), "fitted to the counted positions with heaps up to 1,000")
	assert.Contains(t, p.Text("#legend"), "slope ≈ 1.618counted")
	assert.Regexp(t, `^Residual: y − slope·x = 0\.05\d$`, p.Text("#residual"))
	assert.Equal(t, "Ratio: y/x = 1.62500000", p.Text("#ratio"))

	p.change("slope", "phi")
	assert.Equal(t, "Residual: y − 1.6180339887·x = 0.056", p.Text("#residual"))
	scene := p.rest().app.Scene()
	assert.InDelta(t, -0.1, scene.View.Lo, 1e-9)
	assert.InDelta(t, 0.7, scene.View.Hi, 1e-9, "the residuals lie between 0 and φ − 1")
	last, _ := scene.Picture.(render.Chart).Previous(render.Cell{X: 5000})
	assert.Equal(t, render.Cell{X: 618, Y: 1000}, last)

	p.compute("100")
	last, _ = p.rest().app.Scene().Picture.(render.Chart).Previous(render.Cell{X: 5000})
	assert.Equal(t, render.Cell{X: 61, Y: 99}, last)
	p.enter("position", "13, 8")
	assert.Zero(t, p.rest().Find("#ratio").Length(), "it loses, but is not counted")

	p.write("rule-text", "take n, 0, 0\nany order")
	assert.Zero(t, p.rest().Find("#view-ratio").Length())
}

func listLegendLabels(scene render.Scene) (labels []string) {
	for _, layer := range scene.Legend() {
		labels = append(labels, layer.Label)
	}
	return labels
}

func TestAChartOpensOnTheBoundUnlessTheMapWasMoved(t *testing.T) {
	lastColumn := func(p page) int64 {
		p.click("#view-ratio")
		_, last := p.rest().app.Scene().View.Columns()
		return last
	}
	p := open(t, "rules=maharaja")
	p.enter("bound", "2000")
	p.rest().click("#reset")
	assert.InDelta(t, 2000, lastColumn(p), 50)
	p = open(t, "game=two-pile")
	p.compute("100000")
	assert.InDelta(t, 41_000, lastColumn(p.rest()), 1000, "a + b ≤ M in the lower beam")
	assert.Less(t, lastColumn(open(t, "M=100000&x=300&y=500&span=100")), int64(400))
}

func TestATypedChartHatchesWhereAHeapIsPastItsData(t *testing.T) {
	assert.Contains(t, listLegendLabels(open(t, "rules=maharaja&N=100&view=ratio&x=60&span=40").app.Scene()), "a heap past N")
	assert.NotContains(t, listLegendLabels(open(t, "rules=maharaja&N=100&view=ratio&x=20&span=10").app.Scene()), "a heap past N")
	proved := open(t, "rules=wythoff&N=10^18&view=ratio&x=30000&span=2000").rest()
	assert.Contains(t, listLegendLabels(proved.app.Scene()), "past 30,000, the charts’ limit")
}
