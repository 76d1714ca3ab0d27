package app

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/backend"
	"coldmap/web/host/fake"
	"coldmap/web/job"
)

const (
	// wythoffSum is S(10^18) of wythoff, which sums of Beatty sequences give too.
	wythoffSum = "309016994374947424860372851962008838"
	// deepPair is (⌊kφ⌋, ⌊kφ⌋ + k) for k = 10^17.
	deepPair = "161803398874989484,261803398874989484"
	deepView = "&x=161803398874989484&y=261803398874989484&span=40"
	// conjectured has the losing positions of "take n, 0; any order", but a line that is not linear.
	conjectured = "take n, 0\ntake n*y, 0\nany order"
	noPattern   = "take n, 0\ntake n, n\ntake 1, 2\nany order\ncount x <= y"
)

func (p page) patternStatus() string { return p.Attr("#pattern", "data-status") }

func (p page) method() string { return p.Attr("#result", "data-method") }

// openWithHeldSearch opens link, and leaves its search running.
func openWithHeldSearch(t *testing.T, link string) (page, *held) {
	p := load(t, fake.Entry{Link: link}, desktop)
	search := p.hold(backend.SearchJob)
	return p.rest(), search
}

func TestABoundPastTheTableWaitsForTheProof(t *testing.T) {
	p, search := openWithHeldSearch(t, rulesLink(wythoff)+"&N=10^18")
	assert.Equal(t, []string{"searching", "running", ""}, []string{p.patternStatus(), p.status(), p.Text("#error")})
	assert.Len(t, p.Requests, 1, "neither a sum nor a table competes with the search")

	search.release()
	assert.Equal(t, wythoffSum, p.rest().sum())
	assert.Equal(t, []string{"proved", "automaton", "Exact, from a proved pattern."}, []string{p.patternStatus(), p.method(), p.Text("#status")})
	assert.Contains(t, p.Text("#formula"), "⌊kφ⌋", "it is written while another tab is open")
	assert.Equal(t, wythoffSum, p.reload().sum())

	p.compute("10^1000")
	assert.Len(t, p.sum(), 2000)
	p.compute("10^1000 + 1")
	assert.Contains(t, p.Text("#error"), "10^1000")
}

func TestTypingGivesTheSumAtTheBoundInTheField(t *testing.T) {
	p := open(t, rulesLink(noPattern)+"&N=10^18&span=20")
	assert.Equal(t, []string{"none", "error"}, []string{p.patternStatus(), p.status()})
	assert.Contains(t, p.Text("#error"), "no pattern was found")
	assert.False(t, p.Visible("#use-conjecture"))

	p.write("rule-text", wythoff)
	assert.Equal(t, wythoffSum, p.rest().sum())
	assert.Empty(t, p.Text("#error"))

	p.write("rule-text", wythoff+"\ncount prime(x)")
	assert.Equal(t, "proved", p.rest().patternStatus())
	assert.Regexp(t, `(?i)line 5`, p.Text("#error"))
	p.compute("100")
	assert.Equal(t, "sweep", p.method())
}

func TestAChangeCancelsTheSearchAndNoTextIsSearchedTwice(t *testing.T) {
	p, search := openWithHeldSearch(t, rulesLink(oneWay))
	assert.Equal(t, "done", p.status(), "a sum within the table does not wait")
	p.Intercept = nil
	p.write("rule-text", wythoff)
	assert.True(t, search.worker.Ended)
	p.compute("10^18")
	p.click("#game-two-pile")
	assert.False(t, p.Visible("#tool-pattern"))
	p.click("#game-own")
	assert.Equal(t, "proved", p.patternStatus())

	p.write("compare-text", "S(1000000000000000000) = "+wythoffSum)
	p.app.Do("compare", "")
	p.rest()
	assert.Equal(t, 2, p.Count(backend.SearchJob))
	request := p.Requests[len(p.Requests)-1]
	assert.Equal(t, job.Compare, request.Kind)
	assert.NotEmpty(t, request.Pattern)
	assert.Equal(t, "same", p.Attr("#comparison", "data-state"))
}

func TestAProofReplacesASweepThatIsStillRunning(t *testing.T) {
	p := load(t, fake.Entry{Link: rulesLink(wythoff) + "&N=20000"}, desktop)
	var sweeping *fake.Worker
	p.Intercept = func(w *fake.Worker, r job.Request) bool {
		if r.Kind == job.Sum && r.Pattern == nil {
			sweeping = w
		}
		return w == sweeping
	}
	assert.Equal(t, "automaton", p.rest().method())
	assert.True(t, sweeping.Ended)

	forced := open(t, rulesLink(wythoff)+"&N=20000&method=sweep")
	assert.Equal(t, []string{"sweep", p.sum()}, []string{forced.method(), forced.sum()})
}

func TestAConjectureIsUsedOnlyOnRequestAndIsMarkedEverywhere(t *testing.T) {
	p := open(t, rulesLink(conjectured))
	assert.Equal(t, []string{"conjectured", "sweep"}, []string{p.patternStatus(), p.method()})
	assert.Regexp(t, `(?i)line 2`, p.Text("#pattern-status"))
	assert.False(t, p.Visible("#use-conjecture"))

	p.compute("10^9")
	assert.Contains(t, p.Text("#error"), "only conjectured")
	assert.Equal(t, "10100", p.sum())
	p.click("#use-conjecture")
	assert.Equal(t, "1000000001000000000", p.rest().sum(), "the sum of 2x")
	assert.Equal(t, []string{"conjecture", "conjectured", ""}, []string{p.method(), p.Text("#took"), p.Text("#error")})
	assert.False(t, p.Visible("#prove"))
	assert.Contains(t, p.Text("#paper-result"), "Conjectured")
	assert.Contains(t, headingOf(p.app.exported()).Subtitle, "conjecture")
	assert.Contains(t, p.link(), "method=conjecture")
	for _, reopened := range []page{p.reload(), open(t, p.link())} {
		assert.Equal(t, []string{p.sum(), "conjecture"}, []string{reopened.sum(), reopened.method()})
	}

	p.click("#tool-pattern")
	p.click("#export-dot")
	assert.Equal(t, "coldmap-own-conjectured.dot", p.Downloads[0].Name)
	assert.Contains(t, p.Downloads[0].Content, "Conjectured")
	assert.Zero(t, p.Find("#proof").Length())

	p.compute("10^10")
	assert.True(t, p.isOutOfDate(), "another bound must be allowed again")
	assert.True(t, p.Visible("#use-conjecture"))

	p.app.Open(rulesLink(conjectured)+"&N=10^9", nil)
	assert.True(t, p.rest().isOutOfDate(), "a link without the method does not show it as current")
	assert.True(t, p.Visible("#use-conjecture"))

	p = open(t, rulesLink(wythoff)+"&N=10^18&method=conjecture")
	assert.Equal(t, []string{wythoffSum, "automaton"}, []string{p.sum(), p.method()})
	assert.NotContains(t, p.link(), "conjecture")
}

func TestModuloReducesEachTotal(t *testing.T) {
	p := open(t, rulesLink(wythoff)+"&N=10^18")
	assert.Empty(t, p.Text("#reduced"))
	p.write("rule-text", wythoff+"\nmodulo 10^18")
	assert.Equal(t, wythoffSum, p.sum())
	assert.Equal(t, wythoffSum[len(wythoffSum)-18:], p.Attr("#reduced-sum", "data-value"))
	p.write("rule-text", wythoff+"\nmodulo 1000")
	p.click(`[data-arg="reduced-count"]`)
	assert.Equal(t, "153", p.Clipboard)
	assert.Contains(t, p.Text("#paper-result"), "Sum modulo 1,000: 838.")
}

func TestALinkPastTheTableOpensWholeAfterTheProof(t *testing.T) {
	const match = "161803398874989484,261803398874989489;" + deepPair
	for _, parts := range []string{deepView + "&at=" + deepPair, "&tool=play&play=" + match + "&opponent=human"} {
		link := "game=own&rules=wythoff&N=5" + parts
		p, search := openWithHeldSearch(t, link)
		assert.Empty(t, p.Text("#notice"))
		assert.Equal(t, link, p.link(), "a reload meanwhile loses nothing")
		search.release()
		for part := range strings.SplitSeq(parts, "&") {
			assert.Contains(t, p.link(), part)
		}
		assert.Empty(t, p.Text("#notice"))
	}

	p := open(t, "rules=wythoff&at="+deepPair)
	assert.Equal(t, "P", p.verdict())
	assert.True(t, p.inView(161803398874989484, 261803398874989484))
	p.enter("position", "3, 5")
	p.rest().back()
	assert.Equal(t, "P", p.verdict())
	assert.Contains(t, p.link(), "at="+deepPair)
	assert.Empty(t, p.Text("#notice"))
	p.app.Open("rules=wythoff&x=2^63&y=1&span=9", nil)
	assert.Regexp(t, `damaged.*x=2\^63`, p.Text("#notice"))

	p = open(t, rulesLink(noPattern)+"&junk=1&at="+deepPair)
	assert.Regexp(t, `damaged.*junk.*at=1618`, p.Text("#notice"))
	assert.NotContains(t, p.link(), "at=")
}

func TestADeepViewSurvivesEdits(t *testing.T) {
	p := open(t, rulesLink(wythoff)+deepView+"&at="+deepPair)
	expected := p.state().Viewpoint()
	search := p.hold(backend.SearchJob)
	p.write("rule-text", wythoff+"\n# a comment")
	assert.Equal(t, expected, p.rest().state().Viewpoint(), "the map does not wait for the new search")
	assert.Equal(t, "P", p.verdict())
	search.release()

	p.Intercept = nil
	p.write("rule-text", noPattern)
	assert.NotEqual(t, expected, p.rest().state().Viewpoint())
	assert.Contains(t, p.Text("#notice"), "out of range")
	p.write("rule-text", wythoff)
	assert.Equal(t, expected, p.rest().state().Viewpoint())
	assert.Equal(t, []string{"P", ""}, []string{p.verdict(), p.Text("#notice")})

	p.click("#game-two-pile")
	p.click("#game-own")
	assert.Equal(t, "P", p.rest().verdict())
	assert.True(t, p.inView(161803398874989484, 261803398874989484))
}

func TestAPositionTypedDuringTheSearchIsInspectedAfterTheProof(t *testing.T) {
	p, search := openWithHeldSearch(t, "rules=wythoff")
	p.enter("position", deepPair)
	search.release()
	assert.Equal(t, []string{"P", ""}, []string{p.rest().verdict(), p.Text("#notice")})
}

func TestTheTabShowsTheRunTheTableAndTheProof(t *testing.T) {
	p := open(t, "rules=wythoff&tool=pattern&N=30")
	assert.Contains(t, p.Text("#pattern-position"), "For example, (8, 13)")
	p.clickCell(4, 7)
	require.True(t, p.Visible("#run"), "a click on the map leaves the tab open")
	assert.Equal(t, []string{"weight", "5", "3", "2", "1"}, p.Texts("#run thead th"))
	assert.Equal(t, []string{"x0101", "y1010"}, p.Texts("#run tbody tr"))
	assert.Contains(t, p.Text("#run"), "accepts, so it is losing")
	p.clickCell(4, 8)
	assert.Contains(t, p.Text("#run"), "so it is not losing")

	assert.Equal(t, 7, p.Find("#automaton-table tbody tr").Length())
	assert.Equal(t, 3, p.Find("#proof li").Length())
	p.click("#export-walnut")
	p.click("#export-dot")
	assert.True(t, strings.HasPrefix(p.Downloads[0].Content, "msd_fib msd_fib\n"))
	assert.True(t, strings.HasPrefix(p.Downloads[1].Content, "digraph"))
	assert.Zero(t, p.Find("#search-harder").Length())
}

func TestAGuessIsProvedAgreesOrIsRefutedOnTheMap(t *testing.T) {
	const nim = "take n, 0\nany order\n"
	p := open(t, rulesLink(nim+"guess x = y")+"&tool=pattern")
	assert.Equal(t, "proved", p.Attr("#guess", "data-status"))
	p.write("rule-text", nim+"guess x*x = y*y")
	assert.Zero(t, p.Find("#guess").Length(), "the old verdict is gone at once")
	assert.Equal(t, "agrees", p.rest().Attr("#guess", "data-status"))

	p.write("rule-text", nim+"guess x = y or x = 3 and y = 7")
	assert.Equal(t, "3,7", p.rest().Attr("#guess", "data-counterexample"))
	assert.Equal(t, []render.Cell{{X: 3, Y: 7}}, p.app.Scene().Counterexample)
	p.write("rule-text", nim+"guess x = y or x = 3 and y = 7*phi")
	assert.Zero(t, p.rest().Find("#guess").Length(), "the verdict is not about the guess in the editor")
	assert.Empty(t, p.app.Scene().Counterexample)
	assert.Contains(t, p.Text("#pattern-status"), "Out of date")
	p.write("rule-text", nim+"guess x = y or x = 3 and y = 7")
	assert.NotContains(t, p.rest().Text("#pattern-status"), "Out of date")
	p.click("#counterexample")
	assert.Equal(t, []string{"3, 7", "N"}, []string{p.Value("position"), p.verdict()})
}

func TestSearchHarderCanBeStoppedAndItsProofGivesARefusedSum(t *testing.T) {
	p := load(t, fake.Entry{Link: rulesLink(wythoff) + "&N=10^18&tool=pattern"}, desktop)
	search := p.hold(backend.SearchJob)
	p.Pass(time.Millisecond)
	search.worker.Reply(job.Reply{Kind: job.Dead, Text: "it ran out of memory"})
	assert.Equal(t, []string{"none", "error"}, []string{p.rest().patternStatus(), p.status()})
	p.click("#search-harder")
	p.rest()
	search.release()
	assert.Equal(t, []string{wythoffSum, ""}, []string{p.rest().sum(), p.Text("#error")})

	p = open(t, rulesLink(noPattern)+"&tool=pattern")
	search = p.hold(backend.SearchJob)
	p.click("#search-harder")
	assert.Equal(t, "searching", p.rest().patternStatus())
	assert.EqualValues(t, 1, search.request.Effort)
	p.click("#search-cancel")
	assert.True(t, search.worker.Ended)
	assert.Equal(t, "none", p.patternStatus())
	assert.NotContains(t, p.link(), "effort")

	p.click("#search-harder")
	p.rest()
	search.worker.Reply(job.Reply{Kind: job.Failed, Text: "it ran out of memory"})
	assert.Equal(t, "none", p.rest().patternStatus(), "a failed search does not start again")
	assert.NotContains(t, p.link(), "effort")
}

func TestAHarderSearchThatRefutesAConjectureWithdrawsItsSum(t *testing.T) {
	// The second line first allows a move at 10,000, which is past the table of the default search.
	p := open(t, rulesLink("take 1, 0\ntake 10000*n*n, 0\nany order")+"&N=10^6&method=conjecture&tool=pattern&span=20")
	require.Equal(t, "conjecture", p.method())
	falseSum := p.sum()
	p.click("#search-harder")
	assert.NotEqual(t, falseSum, p.rest().sum())

	search := p.hold(backend.SearchJob)
	p.write("rule-text", p.rules()+"\n# a comment")
	p.rest()
	assert.EqualValues(t, 1, search.request.Effort, "a comment does not undo the harder search")
}

func TestWhyAtALargeBound(t *testing.T) {
	p := open(t, rulesLink(wythoff)+"&N=10^18&tool=why")
	assert.Equal(t, []string{"100", "39", "3,101"}, p.Texts("#why tbody tr:nth-child(2) > *"))
	p.click("#why tfoot td:last-child button")
	assert.Equal(t, wythoffSum, p.Clipboard)
	p.click("#check")
	assert.Contains(t, p.rest().Text("#checked"), "agrees")
}

func TestTheBuiltInTheoremOpensProved(t *testing.T) {
	p := open(t, "N=10^18&tool=why")
	expected := p.sum()
	p.click("#prove-theorem")
	assert.Equal(t, expected, p.rest().sum())
	assert.True(t, p.Visible("#formula"))
	assert.Equal(t, "xor(x + 1, y + 1, z + 1) = 0", p.Text("#formula"))
	assert.Equal(t, "proved", p.Attr("#guess", "data-status"))
}

func TestASolidShowsAllOfABoundPastTheTable(t *testing.T) {
	const nim = "take n, 0, 0\nany order"
	flows := map[string]func(p page){
		"the bound comes after the proof": func(p page) {
			p.write("rule-text", nim)
			p.rest().enter("bound", "10^18")
		},
		"the bound comes before the proof": func(p page) {
			p.write("rule-text", nim)
			p.enter("bound", "10^18")
		},
		"the rules come last": func(p page) {
			p.enter("bound", "10^18")
			p.rest().write("rule-text", nim)
		},
	}
	for name, flow := range flows {
		p := open(t, "rules=maharaja")
		flow(p)
		assert.Greater(t, p.rest().state().Camera.Span, 1e18, name)
	}
}

func TestALinkRepeatsAHarderSearch(t *testing.T) {
	p := open(t, rulesLink("take n, 0; take 0, n; only x != 3000")+"&tool=pattern")
	require.NotEqual(t, "proved", p.patternStatus())
	p.click("#search-harder")
	require.Equal(t, "proved", p.rest().patternStatus())
	p.compute("10^18")
	p.enter("position", "10^18, 10^17")
	require.Equal(t, "N", p.rest().verdict())

	for link, expectedVerdict := range map[string]string{p.link(): "N", strings.TrimPrefix(p.Attr("#moves li:first-child a", "href"), "#"): "P"} {
		opened := open(t, link)
		assert.Equal(t, []string{"proved", "10^18", p.sum(), expectedVerdict, ""},
			[]string{opened.patternStatus(), opened.Value("bound"), opened.sum(), opened.verdict(), opened.Text("#error") + opened.Text("#notice")})
	}
	p.write("rule-text", wythoff)
	assert.NotContains(t, p.link(), "effort")
	assert.NotContains(t, open(t, "rules=wythoff&effort=2").link(), "effort", "the default search has a proof")
}
