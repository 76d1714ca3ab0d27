package app

import (
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/solver"
	"coldmap/web/app/plot"
	"coldmap/web/games/twopile"
	"coldmap/web/host/fake"
	"coldmap/web/job"
)

func (p page) winning() []string {
	return p.Find("#moves li").Map(func(_ int, item *goquery.Selection) string { return item.AttrOr("data-to", "") })
}

func TestThreeHeapsShowTheirTopBitAndTheirCoins(t *testing.T) {
	p := open(t, "at=13,20,26")
	assert.Equal(t, []string{"01110", "10101", "11011", "00000"}, p.Texts("#facts code"))
	assert.Equal(t, []string{"1", "1"}, p.Texts("#facts mark"))
	assert.Contains(t, p.Text("#facts"), "block 4")
	assert.Equal(t, []string{"13", "20", "26"}, p.Texts("#drawing text"))

	p.enter("position", "10^18, 5, 7")
	assert.Equal(t, []string{"5,7,13"}, p.winning())
	assert.Equal(t, "10^18, 5, 7", p.Value("position"))
	p.click("#moves a")
	assert.Equal(t, "5, 7, 13", p.Value("position"))

	p.enter("position", "4, 4, 9")
	assert.Contains(t, p.Text("#notice:not([data-echo])"), "equal")
	assert.Empty(t, p.verdict(), "no earlier verdict stands under the refused text")
	assert.NotEmpty(t, p.Value("position"))
	p.clickCell(8, 12)
	assert.Empty(t, p.Text("#notice"))
	assert.Contains(t, p.link(), "at=3,8,12")
}

func TestEveryWayToADestinationIsNamed(t *testing.T) {
	p := open(t, "M=9&at=3,4")
	assert.Equal(t, []string{"1,3"}, p.winning())
	assert.Contains(t, p.Text("#moves li"), "Take 3 from 4, which leaves the mirror image (3, 1); or take 2 from 3 and 1 from 4")

	p.enter("position", "11, 16")
	assert.Contains(t, p.Text(`#moves [data-to="4,5"]`), "mirror image (5, 4)")

	p.enter("position", "34, 56")
	assert.Equal(t, 7, p.Find("#drawing .taken").Length())
	p.app.Do("shade", "1")
	assert.Equal(t, 12+24, p.Find("#drawing .taken").Length())
}

func TestInspectingFramesThePositionWithItsWinningMoves(t *testing.T) {
	for _, link := range []string{"M=9&x=5000&y=5000&span=20", "moves=1,1;2,3&x=5000&y=5000&span=20"} {
		p := open(t, link)
		p.enter("position", "30000, 56000")
		p.rest()
		assert.True(t, p.inView(30000, 56000))
		destinations, err := p.state().Solver().(solver.FastGame).Destinations(30000, 56000)
		require.NoError(t, err)
		require.NotEmpty(t, destinations)
		for _, destination := range destinations {
			assert.True(t, p.inView(destination.Ways[0].Left[0], destination.Ways[0].Left[1]), "%v", destination)
		}
	}
}

func TestATypedPositionSurvivesNewMoves(t *testing.T) {
	p := open(t, "M=9&at=2,6")
	p.write("position", "3, 5")
	p.change("move-set", "1,1")
	p.click("#inspect")
	assert.Equal(t, "P", p.rest().verdict())
	assert.Equal(t, "3, 5", p.Value("position"))
}

func TestGoingFromPairToPair(t *testing.T) {
	p := open(t, "M=9&at=2,6")
	assert.Equal(t, "Pair number 2; upper beam.", p.Text("#pair-facts"))
	p.click("#next-pair")
	assert.Equal(t, []string{"4, 5", "3"}, []string{p.Value("position"), p.Value("pair-number")})
	p.enter("pair-number", "100,000")
	assert.Empty(t, p.verdict())
	assert.Contains(t, p.rest().Text("#pair-facts"), "100,000")
	p.clickCell(p.state().At.A, p.state().At.B+1)
	assert.Empty(t, p.Value("pair-number"), "the number went with its pair")

	p.enter("pair-number", "0")
	assert.Contains(t, p.Text("#pair-problem"), "numbered from 1")
	p.click("#previous-pair")
	assert.Empty(t, p.Text("#notice"))
}

func TestTheLastPairInRangeHasNoNext(t *testing.T) {
	p := open(t, "moves=1,1")
	p.enter("pair-number", "2360680")
	require.Contains(t, p.rest().Text("#pair-facts"), "2,360,680")
	p.click("#next-pair")
	assert.Equal(t, "There is no later pair within the limit, a + b ≤ 10,000,000.", p.rest().Text("#notice"))
	assert.Equal(t, "2360680", p.Value("pair-number"))
}

func TestMuchMemoryIsNotTakenUnasked(t *testing.T) {
	p := load(t, fake.Entry{Link: "M=9&at=80000000,90000000"}, desktop)
	building := p.hold(twopile.PairsJob)
	p.rest()
	assert.EqualValues(t, 1e8, building.request.Bound.Int64())
	building.release()
	assert.Regexp(t, `more than the pairs to a \+ b = 100,000,000.* about \d+ MB`, p.Text("#build-status"))
	assert.Empty(t, p.verdict())

	p.click("#build")
	p.rest()
	assert.GreaterOrEqual(t, building.request.Bound.Int64(), int64(170_000_000))
	building.worker.Reply(job.Reply{Kind: job.Progress, Fraction: 0.1})
	assert.Equal(t, "Stop", p.Text("#build"))
	p.click("#build")
	assert.True(t, building.worker.Ended)
	assert.Contains(t, p.Text("#build-status"), "Stopped")
}

func TestGrundyValuesInTheInspector(t *testing.T) {
	assert.Equal(t, "7", open(t, "at=3,10,13").Attr("#grundy", "data-value"))
	p := open(t, "M=9&at=3,11")
	assert.Equal(t, "14", p.Attr("#grundy", "data-value"))

	p.enter("position", "3, 600")
	assert.False(t, p.One("#grundy").Is("[data-value]"))
	assert.True(t, p.rest().One("#grundy").Is("[data-value]"))
	p.enter("position", "3, 4097")
	assert.Contains(t, p.rest().Text("#grundy"), "4,096")
}

func TestStepsNameTheMoveAndTheEarlierPair(t *testing.T) {
	p := open(t, "M=9&tool=steps")
	p.click("#step-next")
	assert.Equal(t, []string{
		"y = 3: take 1 from 2, to reach pair 1, (1, 3).",
		"y = 4: take 1 from 2 and 1 from 4, to reach pair 1, (1, 3).",
		"y = 5: take 1 from 2 and 2 from 5, to reach pair 1, (1, 3).",
		"y = 6: no move reaches an earlier losing position.",
	}, p.Texts("#step li"))

	p.click("#step-play")
	p.Pass(2500 * time.Millisecond)
	p.click("#step-play")
	p.Pass(time.Minute)
	assert.Equal(t, "4", p.Value("step-number"))

	p.enter("step-number", "2001")
	assert.Contains(t, p.Text("#step-problem"), "limit")
	p.click("#step-next")
	assert.Empty(t, p.Text("#notice"))
	assert.Equal(t, "5", p.Value("step-number"))
}

func TestStepsKeepTheirPlace(t *testing.T) {
	p := open(t, "M=9&step=7")
	p.clickCell(5, 9)
	assert.Contains(t, p.link(), "tool=steps&step=7")
	assert.Contains(t, p.Text("#remark"), "(5, 9)")
	p.click("#tool-position")
	p.click("#tool-steps")
	assert.Contains(t, p.Text("#step"), "(11, 25)")
}

func TestStepsFollowTheirPairFromALink(t *testing.T) {
	p := open(t, "moves=1,1&step=1000")
	assert.Contains(t, p.Text("#step"), "(1618, 2618)")
	assert.True(t, p.inView(1618, 2618))
	assert.Less(t, p.state().Camera.Span, 200.0, "near enough to see its cell")
	assert.Less(t, p.Find("#step li").Length(), 15, "a long list is folded")
}

func TestTheNextAndThePreviousPairCanBeInTheSameColumn(t *testing.T) {
	for link, want := range map[string][2]string{
		"M=9&at=2,5": {"1, 3", "2, 6"}, "M=9&at=2,6": {"1, 3", "4, 5"}, "M=9&at=2,7": {"2, 6", "4, 5"}, "M=9&at=3,3": {"2, 6", "4, 5"},
	} {
		for i, button := range []string{"#previous-pair", "#next-pair"} {
			p := open(t, link)
			p.click(button)
			assert.Equal(t, want[i], p.Value("position"), link)
		}
	}
}

func TestTheOfferToBuildComesOnlyPastTheBoundAndCanBeDismissed(t *testing.T) {
	p := load(t, fake.Entry{Link: "M=4e7"}, desktop)
	p.Intercept = func(_ *fake.Worker, r job.Request) bool { return r.Kind == job.Sum }
	p.click("#fit")
	assert.False(t, p.rest().Visible("#building"))

	p.app.Open("M=4e7&x=8e7&y=9e7&span=100", nil)
	assert.True(t, p.rest().Visible("#building"))
	p.click("#build-dismiss")
	p.app.Key("ArrowRight", false)
	assert.False(t, p.rest().Visible("#building"))
}

func TestStepsSayWhereTheSearchStarts(t *testing.T) {
	assert.Contains(t, open(t, "M=9&step=3").Text("#step"), "Every y below 4 has its partner already, and no size has two. From y = 4, one move")
	assert.NotContains(t, open(t, "moves=2,2&step=3").Text("#step"), "empties")
}

func TestACellWithoutADotNamesTheHeapThatCannotMakeItLose(t *testing.T) {
	p := open(t, "N=16")
	p.app.Move(plot.Pointer{At: p.point(3, 8)})
	assert.Contains(t, p.Text("#cursor"), "No smallest heap a makes this cell losing")
}
