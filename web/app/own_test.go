package app

import (
	"cmp"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game/rulebook"
	"coldmap/render"
	"coldmap/web/app/plot"
	"coldmap/web/backend"
	"coldmap/web/games/own"
	"coldmap/web/host/fake"
	"coldmap/web/job"
	"coldmap/web/state"
)

const (
	wythoff = "take n, 0\ntake n, n\nany order\ncount x <= y"
	// oneWay is not the same with its heaps swapped.
	oneWay = "# One <b>way</b>\ntake n, 0\ntake 0, n\ntake n, n\ntake n, 2n"
	// slowly takes 1 or 2 from the first heap, after 100,000 tries that no shortcut can pass over.
	slowly = "take n / 100000, 0 if xor(n, x) mod 99991 = 7; only x < 3 and y = 0"
)

func rulesLink(text string) string {
	return "rules=" + url.QueryEscape(text)
}

func (p page) reload() page { return load(p.t, p.rest().Entries[p.Current], desktop).rest() }

func (p page) rules() string { return p.Value("rule-text") }

func TestTheMapAndTheSumFollowTyping(t *testing.T) {
	p := open(t, "")
	p.click("#game-own")
	assert.Equal(t, "3107", p.rest().sum())
	assert.Contains(t, p.rules(), "# Maharaja Nim")
	assert.False(t, p.Visible("#moves-row"))

	entries := len(p.Entries)
	p.write("rule-text", wythoff)
	assert.Contains(t, p.app.Scene().Marks(nil), p.app.Scene().View.Dot(render.Cell{X: 3, Y: 5}, p.app.Scene().Theme.Ink), "at once")
	assert.Equal(t, "3101", p.rest().sum())
	assert.Zero(t, p.Count(own.TableJob), "the first view needs no worker")
	assert.Equal(t, []string{"losing", "losing, not counted", "Win by", "take n, n", "take n, 0"}, listLegendLabels(p.app.Scene()))
	assert.Contains(t, p.Text("#read-back"), "take n, n → (2, 3), (1, 2) and (0, 1)")
	assert.Equal(t, wythoff, open(t, p.link()).rules())

	p.write("rule-text", wythoff+"\ntake 1, two")
	assert.Regexp(t, `Line 5.*two`, p.Text("#error"))
	assert.True(t, p.Visible("#rule-problem"))
	assert.Contains(t, p.Text("#caption-detail"), "last good game")
	assert.Equal(t, wythoff, p.state().Variant().Moves)
	p.compute("10")
	assert.Equal(t, "error", p.status())
	assert.Equal(t, "3101", p.sum())

	p.write("rule-text", "take n, 0, 0\nany order\ncount x <= y <= z")
	assert.Empty(t, p.Text("#error"))
	p.compute("20")
	assert.Equal(t, "1654", p.sum())
	assert.Len(t, p.Entries, entries+1, "only Compute went anywhere")
}

func TestEveryExampleIsDrawnWithoutAWorkerUnlessTheUserHasChosenABound(t *testing.T) {
	p := open(t, "game=own")
	for _, example := range rulebook.Examples() {
		p.write("rule-text", example.Text)
		p.rest()
		rules, err := rulebook.Read(example.Text)
		require.NoError(t, err)
		assert.Equal(t, map[int]string{1: "100", 2: "100", 3: "40"}[rules.HeapCount], p.Value("bound"), example.Name)
	}
	assert.Zero(t, p.Count(own.TableJob))

	p.write("bound", "40")
	p.write("rule-text", wythoff)
	assert.Equal(t, "40", p.Value("bound"))
}

func TestTypingIsNeverLost(t *testing.T) {
	for _, text := range []string{oneWay, oneWay + "\ntake 1,"} {
		start := func() page {
			p := open(t, "N=9")
			p.click("#game-own")
			p.write("rule-text", text)
			return p.rest()
		}
		restore := func(p page) string {
			p.click("#menu-examples summary")
			p.click("#kept-rules-0")
			return p.rules()
		}
		assert.Equal(t, text, start().reload().rules())

		p := start()
		p.click("#game-two-pile")
		assert.Empty(t, p.Text("#error"))
		for _, p := range []page{p.reload(), p} {
			p.click("#game-own")
			assert.Equal(t, text, p.rules())
			assert.Equal(t, text != oneWay, p.Text("#error") != "")
		}

		p = start()
		p.click("#menu-examples summary")
		p.click("#example-euclid")
		assert.Contains(t, p.rules(), "take n*y, 0")
		assert.Contains(t, p.Text("#toast"), "kept under Examples")
		assert.Equal(t, text, restore(p.reload()))
		p.back()
		assert.Equal(t, text, p.rules())

		p = start()
		p.back()
		p.click("#open-rules")
		assert.Equal(t, text, restore(p))

		p = start()
		p.app.Open("rules=nim&N=5", nil)
		assert.Equal(t, text, restore(p))
	}
}

func TestTheTourGoesOnAfterTheChangeThatItAsksFor(t *testing.T) {
	p := open(t, "tour=9")
	p.write("rule-text", strings.Replace(p.rules(), "take 1, 2\n", "", 1))
	assert.Equal(t, "3101", p.rest().sum())
	assert.True(t, p.Visible("#tour-next"))
}

func TestALinkWithAMistakeShowsItsRules(t *testing.T) {
	p := open(t, rulesLink("take n, -n"))
	assert.Equal(t, "take n, -n", p.rules())
	assert.Contains(t, p.Text("#error"), "between heaps")
}

func TestABuiltInGameOpensAsRules(t *testing.T) {
	for link, at := range map[string]string{"N=8": "1, 3, 5", "moves=1,1&M=50": "3, 5"} {
		p := open(t, link)
		p.click("#open-rules")
		assert.Equal(t, "own", p.Value("game"))
		assert.Contains(t, p.Text("#remark"), "N bounds each heap")
		p.enter("position", at)
		assert.Equal(t, "P", p.rest().verdict())
	}
}

func TestEveryExampleOpensOnItsOwnDots(t *testing.T) {
	for _, example := range rulebook.Examples() {
		p := open(t, "N=20&rules="+example.Name)
		assert.Equal(t, example.Text, p.rules())
		assert.Equal(t, "done", p.status(), example.Name)
		assert.Contains(t, p.Text("#example-"+example.Name), example.About+example.Source)
		assert.False(t, p.Visible("#no-dots") || p.Visible("#building"), example.Name)
	}
}

func TestTypedPositionsKeepTheirOrderAndNameTheirLines(t *testing.T) {
	p := open(t, rulesLink(oneWay)+"&at=2,1&tool=why&N=100")
	assert.Equal(t, "P", p.verdict())
	assert.Equal(t, []string{"100", "75", "5,940"}, p.Texts("#why tfoot tr > *"))
	assert.Equal(t, []string{"2", "2", "3"}, p.Texts("#why tbody tr:nth-child(2) > *"))
	p.click("#check")
	assert.Contains(t, p.rest().Text("#checked"), "agree")

	p.click("#tool-position")
	p.clickCell(1, 2)
	assert.Equal(t, "N", p.rest().verdict())
	assert.Contains(t, p.Text(`#moves [data-to="0,0"]`), `line 5, "take n, 2n"`)
	assert.NotEmpty(t, p.Attr("#grundy", "data-value"))
	assert.Zero(t, p.Find("#caption b, #label b, #legend b").Length(), "the title stays text")

	p = open(t, "rules=misere-wythoff&at=0,0")
	assert.Equal(t, "N", p.verdict())
	assert.Equal(t, "1", p.Attr("#grundy", "data-value"))
	assert.Contains(t, p.Text("#facts"), "no move")
	assert.Contains(t, p.Text("#grundy"), "misère play gives")
}

func TestASliceFixesAnyHeap(t *testing.T) {
	p := open(t, "rules=chomp&view=slice&heap=1&N=9")
	p.clickCell(3, 1)
	assert.Equal(t, "3, 1, 1", p.Value("position"))
	assert.Equal(t, "P", p.verdict())
	p.change("fixed", "x")
	assert.Contains(t, p.link(), "fixed=x")
	assert.Equal(t, "3", p.Value("heap"))

	p = open(t, p.link())
	p.clickCell(2, 1)
	assert.Equal(t, "3, 2, 1", p.Value("position"))
	p.clickCell(1, 2)
	assert.Contains(t, p.Text("#notice"), "not a position")

	p.write("grundy-size", "2")
	p.app.Do("export", "grundy")
	assert.Contains(t, p.rest().Text("#export-note"), "coldmap-own-chomp-on-three-rows-grundy-2-x3.csv")
	assert.Equal(t, "Chomp on three rows: Slice view, with x fixed at 3", headingOf(p.state()).Title)
}

func TestPlayingTypedRules(t *testing.T) {
	p := open(t, "rules=chomp&N=5&tool=play&play=3,2,2")
	p.click("#stone-0-0")
	assert.Equal(t, []string{"2 and 2"}, p.Texts("#takes button"))
	p.enter("move", "3, 1, 2")
	assert.Contains(t, p.Text("#move-problem"), "only x >= y >= z")
	p.click("#takes button")
	assert.Contains(t, p.Text("#turn"), "The computer wins", "it cannot move, in misère play")

	p = open(t, "rules=nim-square&N=5&tool=play&play=5,6,7")
	p.click("#stone-1-4")
	assert.Contains(t, p.Text("#takes"), "no line of the rules takes 2 from y")
	p.click("#show-map")
	p.clickCell(1, 6)
	assert.Contains(t, p.link(), "play=5,6,7;1,6,7")

	p.write("rule-text", wythoff)
	assert.NotContains(t, p.link(), "play=")
	p.back()
	assert.Contains(t, p.link(), "play=5,6,7;1,6,7")

	for _, example := range rulebook.Examples() {
		p = open(t, "N=5&tool=play&rules="+example.Name)
		p.click("#play-random")
		for p.Attr("#hint", "aria-disabled") == "false" {
			p.click("#hint")
			_, left, found := strings.Cut(p.Text("#turn"), "which leaves ")
			require.True(t, found, example.Name)
			p.enter("move", strings.TrimSuffix(left, "."))
		}
		assert.Contains(t, p.Text("#turn"), "You win!", example.Name)
	}
}

// dawdle makes a held job report for so long.
func (p page) dawdle(h *held, d time.Duration) {
	for range d / (200 * time.Millisecond) {
		h.worker.Reply(job.Reply{Kind: job.Progress, Fraction: 0.1})
		p.Pass(200 * time.Millisecond)
	}
}

func TestWorkThatWasNotAskedForStopsAndOffersToContinue(t *testing.T) {
	for kind, button := range map[job.Kind]string{job.Sum: "#continue", own.TableJob: "#build"} {
		p := load(t, fake.Entry{Link: "rules=maharaja&N=300"}, desktop)
		h := p.hold(kind)
		p.Pass(time.Millisecond)
		p.dawdle(h, 1800*time.Millisecond)
		require.False(t, h.worker.Ended, kind)
		p.dawdle(h, 600*time.Millisecond)
		require.True(t, h.worker.Ended, kind)
		assert.Equal(t, "Continue", p.Text(button))

		p.click(button)
		p.Pass(time.Millisecond)
		p.dawdle(h, 10*time.Second)
		h.release()
		assert.Equal(t, "done", p.rest().status())
		assert.False(t, p.Visible(button), kind)
		assert.NotContains(t, p.Text("#legend"), "not built")
	}
}

func TestComputeLetsASumGoOnThatHadStartedByItself(t *testing.T) {
	p := load(t, fake.Entry{Link: "rules=wythoff"}, desktop)
	h := p.hold(job.Sum)
	p.Pass(time.Millisecond)
	p.click("#compute")
	p.dawdle(h, 10*time.Second)
	assert.Equal(t, "running", p.status())
}

func TestSlowMovesAreTriedBetweenFrames(t *testing.T) {
	start := func() page {
		p := load(t, fake.Entry{Link: rulesLink(slowly) + "&N=0&x=1&y=1&span=4"}, desktop)
		p.Intercept = func(_ *fake.Worker, r job.Request) bool {
			return r.Kind == backend.ValuesJob || r.Kind == backend.SearchJob
		}
		p.rest()
		p.Tick = time.Millisecond // Each look at the clock stands for the work since the last.
		return p
	}
	p := start()
	p.enter("position", "2, 0")
	assert.Contains(t, p.Text("#verdict"), "take a while")
	p.Pass(time.Second)
	assert.Equal(t, "N", p.verdict())
	assert.Equal(t, 1, p.Find(`#moves [data-to="0,0"]`).Length())

	p = start()
	p.change("first", "computer")
	p.write("position", "2, 0")
	p.click("#play-here")
	assert.Contains(t, p.Text("#turn"), "waiting", "the game is not over just because no move has been found")
	p.Pass(time.Second)
	assert.Contains(t, p.Text("#turn"), "The computer wins")
}

func TestAPositionWithVeryManyWinningMovesListsSome(t *testing.T) {
	p := open(t, rulesLink("take n, m if (n + m) mod 2 = 1")+"&N=5&at=40,41")
	assert.Equal(t, 200, p.Find("#moves li").Length())
	assert.Contains(t, p.Text("#facts"), "more winning moves")
}

func TestTheTooltipNamesTheLineOfTheTint(t *testing.T) {
	p := open(t, "rules=maharaja")
	heading, details := plot.Describe(p.state(), render.Cell{X: 5, Y: 7})
	assert.Equal(t, "(5, 7) is winning", heading)
	assert.Equal(t, []string{"Take 1 from x and 2 from y", `By line 4, "take 1, 2"`}, details)
}

func TestComparingAndExportingTypedRules(t *testing.T) {
	compared := func(p page, list string) string {
		p.write("compare-text", list)
		p.click("#compare")
		return p.rest().Attr("#comparison", "data-state")
	}
	p := open(t, "rules=wythoff&N=5&tool=compare")
	assert.Equal(t, "same", compared(p, "0 0\n2 1\n3 5"))
	p.write("rule-text", oneWay)
	assert.Empty(t, p.Attr("#comparison", "data-state"), "that was of other rules")
	assert.Equal(t, "differs", compared(p, "0 0\n1 3\n1 2\n3 4\n4 2"))
	assert.Len(t, p.app.Scene().Wrong, 1)

	for _, kind := range []string{"csv", "bfile", "table-csv", "table-bfile", "grundy", "png"} {
		p.app.Do("export", kind)
		assert.Regexp(t, `^Saved coldmap-own-one-b-way-b-`, p.rest().Text("#export-note"), kind)
	}
	assert.Equal(t, "One <b>way</b>: Map view", headingOf(p.state()).Title)
}

func TestRulesOpenHoweverALinkEncodesThem(t *testing.T) {
	const text = "take 2n+1, 0"
	for _, link := range []string{"take%202n+1,%200", url.PathEscape(text), url.QueryEscape(text)} {
		assert.Equal(t, text, open(t, "rules="+link).rules(), link)
	}
}

func TestThePrintedPageSaysWhatTheGameIs(t *testing.T) {
	p := open(t, "game=own&rules=maharaja&N=20").rest()
	assert.Contains(t, p.Text("#paper-rules"), "take 1, 2")
	assert.Contains(t, p.Text("#paper-result"), "S(N) adds up")
	assert.Contains(t, open(t, "M=100").rest().Text("#paper-rules"), "in the ratio 1:1")
}

func TestChoosingAPuzzleComputesItsAnswer(t *testing.T) {
	p := open(t, "game=own")
	choose := func(name string) {
		p.click("#menu-examples summary")
		p.click("#example-" + name)
		p.rest()
	}
	for _, c := range []struct{ name, selector, expected string }{
		{"euler-301", "#count", "2178309"},
		{"euler-899", "#count", "10784223938983273"},
		{"euler-306", "#winning", "852938"},
		{"euler-310", "#count", "2586528661783"},
		{"euler-649", "#reduced-winning", "924668016"},
		{"euler-888", "#reduced-count", "227429102"},
	} {
		choose(c.name)
		assert.Equal(t, c.expected, p.Attr(c.selector, "data-value"), c.name)
	}
	choose("euler-488")
	assert.True(t, strings.HasSuffix(p.sum(), "216737278"), p.sum())
	assert.Contains(t, p.Text("#remark"), "The puzzle asks for the sum")

	choose("maharaja")
	assert.Equal(t, []string{"100", "done", ""}, []string{p.Value("bound"), p.status(), p.Text("#error")}, "the puzzle's bound leaves with it")
	p.back()
	assert.Equal(t, "10^18-1", p.Value("bound"))
	p.compute("77")
	choose("nim")
	assert.Equal(t, "77", p.Value("bound"), "the user's bound stays")
}

func TestAnExampleOpensOnItsOwnPicture(t *testing.T) {
	for _, link := range []string{"game=own", "rules=nim&N=20"} {
		p := open(t, link)
		p.click("#menu-examples summary")
		p.click("#example-euler-488")
		p.app.Resize(plot.Display{Size: render.Size{W: 800, H: 500}, Ratio: 1}) // The view's controls can change the plot's size.
		assert.Greater(t, p.rest().state().Camera.Span, 1e18, link)
	}

	p := open(t, "rules=nim&N=20&view=slice&heap=10^12")
	p.click("#menu-examples summary")
	p.click("#example-chomp")
	assert.EqualValues(t, 3, p.rest().state().Heap, "the slice would be out of range")
}

func TestAnExampleKeepsOnlyABoundThatItCanSum(t *testing.T) {
	for name, expected := range map[string]string{"chomp": "", "maharaja": "", "2-wythoff": "10^18"} {
		p := open(t, "rules=wythoff&N=10^18&at=10^18,5")
		rules, err := rulebook.ReadOrExample(name)
		require.NoError(t, err)
		p.app.Do("example", rules.Text)
		assert.Equal(t, []string{"done", "", ""}, []string{p.rest().status(), p.Text("#error"), p.Text("#notice")}, name)
		assert.Equal(t, cmp.Or(expected, state.New(p.state().Game).Bound.Text), p.Value("bound"), name)
	}
}

func TestTheCaptionPromisesTintsOnlyCloseUp(t *testing.T) {
	p := open(t, "rules=wythoff&x=100000&y=100000&span=200000")
	assert.NotContains(t, p.Text("#legend"), "Win by")
	assert.Contains(t, p.Text("#caption-detail"), "Close up, its colour")
}
