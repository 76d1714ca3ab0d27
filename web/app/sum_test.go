package app

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/solver"
	"coldmap/solver/twopile"
	"coldmap/web/host/fake"
	"coldmap/web/job"
)

func TestTheMainJob(t *testing.T) {
	p := open(t, "")
	assert.Equal(t, "496062", p.sum())
	assert.Equal(t, "formula", p.Attr("#result", "data-method"))
	p.compute("10^18")
	assert.Equal(t, "216737278", p.Attr("#last-nine", "data-value"))

	p.click("#game-two-pile")
	assert.Empty(t, p.sum())
	assert.Equal(t, "1164", p.rest().sum(), "an instant sum needs no Compute")
	p.enter("bound", "1e5")
	assert.Equal(t, "running", p.status())
	p.rest()
	assert.Equal(t, "1155283827", p.sum())
	assert.Equal(t, "construction", p.Attr("#result", "data-method"))
	p.click(`[data-arg="sum"]`)
	assert.Equal(t, "1155283827", p.Clipboard)
}

func TestBackKeepsASumThatFinishedAfterAClick(t *testing.T) {
	p := open(t, "M=100")
	long := p.hold(job.Sum)
	p.compute("1e5")
	p.clickCell(10, 8)
	p.rest()
	long.release()
	p.back()
	assert.Equal(t, "1155283827", p.sum())
	assert.Equal(t, "done", p.status())
	p.back()
	assert.Equal(t, "1164", p.sum())
	assert.Equal(t, 2, p.Count(job.Sum), "nothing is computed twice")
}

func TestAResultBelongsToItsRulesAndBound(t *testing.T) {
	p := open(t, "M=1000")
	p.click("#game-three-heap")
	p.compute("8")
	p.click("#game-two-pile")
	assert.Equal(t, "117002", p.sum())
	assert.Equal(t, "done", p.status())

	p.preset("wythoff")
	assert.Empty(t, p.sum())
	p.preset("standard")
	p.compute("10")
	p.enter("bound", "1,000")
	assert.Equal(t, "117002", p.sum())
	assert.Equal(t, 5, p.Count(job.Sum), "f(1000) is computed once")
}

func TestTheCardTheOutlineAndTheLinkAgreeAfterOtherMoves(t *testing.T) {
	p := open(t, "M=100")
	p.compute("2e7")
	p.preset("wythoff")
	assert.Empty(t, p.rest().sum(), "the bound is past the limit of these moves")
	p.preset("standard")
	assert.Equal(t, "f(20,000,000)", p.Text("#label"))
	assert.Contains(t, p.link(), "M=2e7&")
}

func TestARunningSumGoesOnWhileAnotherIsOnShow(t *testing.T) {
	for name, leave := range map[string]func(page){"Back": page.back, "another game": func(p page) { p.click("#game-three-heap") }} {
		p := open(t, "M=100")
		long := p.hold(job.Sum)
		p.compute("1e5")
		p.Intercept = nil
		leave(p)
		shown := p.rest().sum()
		assert.Equal(t, "done", p.status(), name)
		assert.Contains(t, p.Text("#other-sum:not([hidden])"), "f(100,000) is still running", name)

		long.release()
		assert.Equal(t, shown, p.rest().sum(), name)
		assert.Contains(t, p.Text("#other-sum"), "f(100,000) is ready", name)
		p.click("#other-sum-show")
		assert.Equal(t, "1155283827", p.sum(), name)
		assert.False(t, p.Visible("#other-sum"), name)
	}
}

func TestASumInTheBackgroundCanBeCancelled(t *testing.T) {
	p := open(t, "M=100")
	p.hold(job.Sum)
	p.compute("1e5")
	p.back()
	p.click("#other-sum-drop")
	assert.False(t, p.Visible("#other-sum"))
	p.compute("1e5")
	assert.Equal(t, 3, p.Count(job.Sum), "it starts afresh")
}

func TestAMoveThatIsLeftOutIsNamed(t *testing.T) {
	p := open(t, "moves=1,1;0,2")
	assert.Contains(t, p.Text("#remark"), "(0,2) is left out")
	p.change("move-set", "1,1;3,0")
	assert.Contains(t, p.Text("#remark"), "(3,0) is left out")
}

func TestSmallCasesAreInTheSingular(t *testing.T) {
	p := open(t, "N=3&tool=why")
	assert.Contains(t, p.Text("#why .formula"), "= 1 row.")
	assert.Equal(t, "Block 1 of 1", p.Text("#why caption"))
}

func TestEnterOnTheRunningBoundDoesNotRestartIt(t *testing.T) {
	p := open(t, "M=100")
	long := p.hold(job.Sum)
	p.compute("1e5")
	p.compute("100,000")
	assert.Equal(t, 2, p.Count(job.Sum))
	long.release()
	assert.Equal(t, "1155283827", p.sum())
}

func TestTheCardSpeaksOfTheBoundInTheField(t *testing.T) {
	p := open(t, "M=100")
	assert.False(t, p.One("#result").Is("[data-earlier]"))
	p.write("bound", "1000")
	assert.True(t, p.One("#result").Is("[data-earlier]"))
	assert.Equal(t, "earlier result", p.Text("#took"))
	assert.Equal(t, "Press Compute for f(1,000).", p.Text("#status"))
	p.preset("wythoff")
	assert.Equal(t, "f(1,000) with moves 1,1", p.rest().Text("#label"))
	assert.Contains(t, p.link(), "M=1000&")
	p.write("bound", "1e9")
	p.preset("nim")
	assert.Contains(t, p.Text("#no-answer"), "past the limit, 10^7")
}

func TestBadInputIsNamedBesideItsFieldAndLosesNothing(t *testing.T) {
	p := open(t, "M=100")
	p.compute("<b>1</b>")
	assert.Equal(t, "error", p.status())
	assert.Contains(t, p.Text("#form > #error"), "<b>1</b>")
	assert.Equal(t, "1164", p.sum())

	p.write("bound", "10")
	assert.Empty(t, p.Text("#error"))
	p.change("move-set", "1,101")
	assert.Contains(t, p.Text("#moves-problem"), "limit, 100")
	assert.Equal(t, p.Text("#moves-problem"), p.Text("#error[data-echo]"))
	p.compute("10")
	assert.Equal(t, "1164", p.sum(), "nothing is computed under moves that were not understood")

	p.change("move-set", "1,1;1,2")
	p.hold(job.Sum)
	p.compute("1e6")
	p.compute("nonsense")
	assert.Equal(t, "running", p.status())
	p.click("#cancel")
	assert.Equal(t, "cancelled", p.status())
	assert.Contains(t, p.link(), "M=100&")
}

func TestEachKindOfBadBoundNamesItsCause(t *testing.T) {
	p := open(t, "M=100")
	for text, cause := range map[string]string{
		"": "Nothing", "-5": "negative", "1.5": "whole", "<b>1</b>": "<b>1</b>", "9^9^9": "limit, 10^12", "1e12+1": "limit, 10^12",
		strings.Repeat("7", 1<<20): "limit, 20,000 characters",
	} {
		p.compute(text)
		assert.Equal(t, "error", p.status())
		assert.Contains(t, p.Text("#error"), cause)
		assert.Empty(t, p.Texts("#error *, #read-as *"))
		assert.Equal(t, "1164", p.sum())
		assert.Equal(t, "f(100)", p.Text("#label"))
	}
	p.compute("10 000")
	assert.Empty(t, p.Text("#error"))
}

func TestALinkPastTheLimitIsRefused(t *testing.T) {
	assert.Contains(t, open(t, "N="+strings.Repeat("1", 1<<20)).Text("#notice"), "limit, 65536 characters")
}

func TestALinkToALongSumWaitsAndItsResultSurvivesAReload(t *testing.T) {
	p := open(t, "game=two-pile&M=100000001")
	assert.Equal(t, "idle", p.status())
	p.click("#compute")
	expected := p.rest().sum()
	p = p.reload()
	assert.Equal(t, "done", p.status())
	assert.Equal(t, expected, p.sum())
}

func TestAFailedSumKeepsTheLastResult(t *testing.T) {
	p := open(t, "M=100")
	long := p.hold(job.Sum)
	p.compute("1e6")
	long.worker.Reply(job.Reply{Kind: job.Progress})
	long.worker.Reply(job.Reply{Kind: job.Dead, Text: "it ran out of memory"})
	assert.Equal(t, "error", p.status())
	assert.Equal(t, "The sum stopped: it ran out of memory. Press Compute to try again.", p.Text("#error"))
	assert.Equal(t, "1164", p.sum())
}

func TestALeapSaysSoAndCanBeProved(t *testing.T) {
	p := open(t, "M=1e9+1")
	assert.Equal(t, "idle", p.status(), "a link does not start a long sum")
	p.compute("1e9+1")
	assert.Equal(t, "115415472923050728", p.sum())
	assert.Equal(t, "leap", p.Attr("#result", "data-method"))
	assert.Contains(t, p.Text("#status"), "not proved")
	p.click("#menu-method summary")
	assert.True(t, p.Visible("#method-reason"))
	assert.Regexp(t, `^Prove: about \d s, 1\d\d MB$`, p.Text("#prove"))

	p.write("bound", "5")
	assert.Equal(t, "earlier result, not proved", p.Text("#took"))
	p.write("bound", "1e9+1")

	reloaded := load(t, p.rest().Entries[p.Current], desktop)
	assert.Equal(t, "leap", reloaded.Attr("#result", "data-method"))

	proof := p.hold(job.Sum)
	p.click("#prove")
	p.rest()
	require.Equal(t, twopile.Construction, proof.request.Method)
	assert.Equal(t, "running", p.status())
	proved := job.Result{Sum: p.sum(), Count: p.Attr("#count", "data-value"), Method: twopile.Construction}
	proof.worker.Reply(job.Reply{Kind: job.Done, Text: proved.Encode()})
	assert.Equal(t, "construction", p.Attr("#result", "data-method"))
	assert.Contains(t, p.Text("#status"), "Proved: ")
	assert.False(t, p.Visible("#prove"))
}

func TestALeapPastTheConstructionCannotBeProved(t *testing.T) {
	p := open(t, "M=100")
	p.compute("1e12+1")
	assert.Contains(t, p.Text("#error"), "limit, 10^12")
	p.write("bound", "1e12")
	assert.Regexp(t, `about \d+ s, \d+ MB`, p.Text("#status"))

	leap := p.hold(job.Sum)
	p.compute("1e10+1")
	leap.worker.Reply(job.Reply{Kind: job.Done, Text: job.Result{Sum: "1", Count: "1", Method: solver.MethodName("leap")}.Encode()})
	assert.Equal(t, "done", p.status())
	assert.False(t, p.Visible("#prove"))
}

// What a release stored must open in every later one. Add to this list; do not edit it.
func TestStoredEntriesOpen(t *testing.T) {
	const link = "game=two-pile&M=1e10&x=5&y=5&span=20"
	for _, saved := range [][]string{
		{"coldmap 1", link, "", "10^", "1,1;1,2", "2,", "1e1", "a", "21\t3\nbeam\t1\t9\t1.25000000\nbeam\t2\t12\t3.00000000\nrunning\t3\t21\t2.00000000", "7"},
		{"coldmap 2", link, "", "10^", "1,1;1,2", "2,", "1e1", "a", "21\t3\tconstruction\nbeam\t1\t9\t1.25\t0\t0\nbeam\t2\t12\t3\t0\t0\nrunning\t3\t21\t2\t0\t0", "7"},
		{
			"coldmap 3", link, "#bound", "10^", "#compare-kind", "auto", "#compare-text", "", "#move-set", "1,1;1,2", "#position", "2,",
			"bound", "1e1", "value", "a", "took", "7",
			"result", "21\t3\tconstruction\nbeam\t1\t9\t1.25\t0\t0\nbeam\t2\t12\t3\t0\t0\nrunning\t3\t21\t2\t0\t0",
		},
		{
			"coldmap 4", link, "#bound", "10^", "#move-set", "1,1;1,2", "#position", "2,", "#compare-kind", "auto", "#compare-text", "",
			"bound", "1e1", "value", "a", "took", "7", "method", "",
			"result", "21\t3\tconstruction\t\nbeam\t1\t9\t1.25\t0\t0\nbeam\t2\t12\t3\t0\t0\nrunning\t3\t21\t2\t0\t0",
		},
	} {
		p := load(t, fake.Entry{Link: link, Saved: saved}, desktop)
		assert.Equal(t, "10^", p.Value("bound"))
		assert.Equal(t, "2,", p.Value("position"))
		assert.Equal(t, "auto", p.Value("compare-kind"))
		assert.Equal(t, "21", p.sum())
		assert.Equal(t, "f(10)", p.Text("#label"))
		assert.Equal(t, "construction", p.Attr("#result", "data-method"))
		p.write("bound", "10")
		assert.Equal(t, "7 ms", p.Text("#took"))
		p.click("#tool-why")
		assert.Equal(t, []string{"lower", "1.25", "1 33.3%", "9"}, p.Texts("#why tbody tr:first-child > *"))
	}
}

func TestAStoredEntryOfThreeHeapsOrWithAnEmptyBeamOpens(t *testing.T) {
	p := load(t, fake.Entry{Link: "N=8", Saved: []string{"coldmap 1", "N=8", "", "8", "1,1;1,2", "", "8", "8", "42\t4", "1"}}, desktop)
	assert.Equal(t, "42", p.sum())
	assert.Equal(t, "formula", p.Attr("#result", "data-method"))

	p = load(t, fake.Entry{Link: "N=8", Saved: []string{"coldmap 3", "N=8", "bound", "8", "value", "8", "result", "42\t4\tformula", "took", "1"}}, desktop)
	assert.Equal(t, "42", p.sum())

	numbers := "4\t1\nbeam\t0\t0\t\nbeam\t1\t4\t3.00000000"
	p = load(t, fake.Entry{Link: "M=4", Saved: []string{"coldmap 1", "M=4", "", "4", "1,1;1,2", "", "4", "4", numbers, "1"}}, desktop)
	assert.Equal(t, "4", p.sum())
	assert.Equal(t, "done", p.status())
}

func TestTheAddressIsNeverWrittenTooOftenForSafari(t *testing.T) {
	p := open(t, "")
	for i := range 2000 {
		p.enter("bound", fmt.Sprint(i))
		p.Pass(20 * time.Millisecond)
	}
	require.Greater(t, len(p.Recorded), 100)
	for i := 100; i < len(p.Recorded); i++ {
		require.Greater(t, p.Recorded[i].Sub(p.Recorded[i-100]), 30*time.Second)
	}
	assert.Contains(t, p.link(), "N=1999")
}

func TestWhyThreeHeaps(t *testing.T) {
	p := open(t, "N=32&tool=why")
	assert.Contains(t, p.Text("#why .formula"), "m = min(p, N − 1 − p) = 15 rows")
	assert.Contains(t, p.Text("#why .formula"), "it adds 5,880")
	assert.Equal(t, []string{"3", "24", "588", "630"}, p.Texts(`#why tr[data-arg="3"] > *`))
	assert.Equal(t, []string{"Total", "140", "6,510", "= F(N)"}, p.Texts("#why tfoot tr > *"))
	p.click("#check")
	assert.Contains(t, p.rest().Text("#checked"), "Brute force finds F(32) = 6,510. It agrees with the solver on that sum, and on every position: 4,960 in all")

	p.compute("10^30")
	assert.Empty(t, p.Text("#checked"))
	p.click("#page-last")
	assert.Contains(t, p.Text("#why caption"), "Blocks 91 to 99 of 99")
	p.click(`#why [data-arg="99 running-sum"]`)
	assert.Equal(t, p.sum(), p.Clipboard)
	p.activate(p.One(`#why [data-arg="95 p"]`))
	assert.Equal(t, new(big.Int).Sub(new(big.Int).Lsh(big.NewInt(1), 95), big.NewInt(1)).String(), p.Clipboard)
	p.back()
	assert.Contains(t, p.Text("#why caption"), "Blocks 1 to 4 of 4")
}

func TestWhyTwoPiles(t *testing.T) {
	p := open(t, "M=1000&tool=why")
	assert.Regexp(t, `^f\(1,000\) = [\d,]+ \+ [\d,]+ = 117,002`, p.Text("#why .formula"))
	assert.Equal(t, []string{"1,000", "232", "117,002"}, p.Texts("#why .scroll:last-child tfoot tr > *"))

	assert.Contains(t, open(t, "moves=1,1;3,5&M=1e6&tool=why").Texts("#why td"), "1.51 to 1.57")
}
