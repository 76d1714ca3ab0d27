//go:build browser

package browser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/web/tools/drive"
)

func contains(outer, inner drive.Box) bool {
	const slack = 1
	return inner.X >= outer.X-slack && inner.Y >= outer.Y-slack &&
		inner.X+inner.Width <= outer.X+outer.Width+slack && inner.Y+inner.Height <= outer.Y+outer.Height+slack
}

// assertInSight checks that an element can be seen from top to bottom, with nothing over it.
func (p page) assertInSight(selector string) {
	assert.True(p.t, drive.Eval[bool](p.Tab, fmt.Sprintf(`const e = $(%q), box = e.getBoundingClientRect();
		box.height > 0 && [box.top + 2, box.bottom - 2].every((y) => e.contains(document.elementFromPoint(box.left + box.width / 2, y)))`, selector)),
		"%s is at %+v", selector, p.Box(selector))
}

// controls returns the place of every control in sight that has an id, but for those that flow with a text.
func (p page) controls() map[string]string {
	return drive.Eval[map[string]string](p.Tab, `Object.fromEntries([...document.querySelectorAll(":is(button, input, select)[id]")]
		.filter((e) => e.checkVisibility({visibilityProperty: true}) && !e.closest("#legend, #definition"))
		.map((e) => [e.id, [e.getBoundingClientRect().x, e.getBoundingClientRect().y].join()]))`)
}

// assertStill checks that no control which is in sight both before and after some work has moved.
func (p page) assertStill(what string, work func()) {
	before := p.controls()
	work()
	p.Settle()
	for id, place := range p.controls() {
		if was, ok := before[id]; ok {
			assert.Equal(p.t, was, place, "#%s after %s", id, what)
		}
	}
}

func TestALowWindowShowsTheResultTheVerdictAndAMove(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	p.Resize(1280, 640, 1)
	for _, link := range []string{"M=1e7&at=34,56", "N=10^18&at=13,20,27", "M=100&at=11,16", "M=100&at=3,4"} {
		p.follow(link)
		for _, selector := range []string{"#sum", "#count", "#verdict", "#moves li"} {
			p.assertInSight(selector)
		}
	}

	p.follow("N=10^18&tool=why")
	p.Run(`$("#panel").scrollTo(0, 1e4)`)
	assert.InDelta(t, p.Box("#panel").Y, p.Box("#tabs").Y, 1, "an open tab can have the full height")
	p.assertInSight("#tool-position")
}

func TestALargeMatchShowsItsFieldAndTheReply(t *testing.T) {
	runInParallel(t)
	p := phone(t)
	for _, size := range [][2]int64{{375, 553}, {844, 340}, {1366, 625}} {
		p.Resize(size[0], size[1], 1)
		p.follow("tool=play&play=5,1000000000000000000,1000000000000000009")
		p.assertInSight("#move")
		p.Enter("#move", "4, 10^18, 10^18 + 9")
		p.Settle()
		assert.Contains(t, p.Text("#turn"), "Computer")
		p.assertInSight("#turn")
		p.assertInSight("#move")
	}
}

func TestALongListOfMovesLeavesTheRestNear(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	p.Resize(1366, 625, 1)
	p.follow("rules=octal%200.77&at=10^18,77,10^17%2B3")
	assert.Greater(t, drive.Eval[int](p.Tab, `$("#moves").children.length`), 100)
	assert.Less(t, p.Box("#xor").Y-p.Box("#verdict").Y, 400.0)
}

func TestAMistakesMessageLeavesNoPartOfTheLegend(t *testing.T) {
	runInParallel(t)
	p := phone(t).follow("game=own")
	p.Type("#rule-text", "take n, 0; take 1")
	p.Settle()
	const isLegendVisible = `$("#legend").checkVisibility({visibilityProperty: true})`
	assert.False(t, drive.Eval[bool](p.Tab, isLegendVisible))
	p.Resize(1366, 625, 1)
	p.frames()
	assert.True(t, drive.Eval[bool](p.Tab, isLegendVisible), "the message has its own row")
}

func TestNoNumberIsCutWithoutASign(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	for _, link := range []string{
		"N=2^62&view=grundy&heap=2^59&value=2^59&x=2^59&y=2^59&span=40&at=5,10^18,2^61", "N=10^99&tool=why", "N=10^1000", "M=3e7&tool=why", "game=own",
		"rules=euler-488&N=10^18&at=1,3,5&tool=pattern",
	} {
		p.follow(link)
		for _, width := range []int64{360, 1280} {
			p.Resize(width, 800, 1)
			p.frames()
			assert.Empty(t, drive.Eval[[]string](p.Tab, `[...document.querySelectorAll("html, #map *, #panel *")].filter((e) => {
				const style = getComputedStyle(e), clips = e.id == "root" || style.overflowX != "visible";
				const signed = style.webkitLineClamp != "none" || style.textOverflow == "ellipsis" && !e.closest("#view-controls");
				const cut = e.scrollWidth > e.clientWidth + 1 || e.id != "root" && e.scrollHeight > e.clientHeight + 1;
				return e.checkVisibility() && e.id != "plot" && clips && cut && !signed;
			}).map((e) => e.id || e.className)`), "%s, %d pixels wide", link, width)
		}
	}
}

// listBrokenNumbers is a script that returns each number of up to 24 digits that is split across lines, or clipped by an ancestor.
const listBrokenNumbers = `const broken = [], walker = document.createTreeWalker($("main"), NodeFilter.SHOW_TEXT);
	while (walker.nextNode()) {
		const node = walker.currentNode, range = new Range();
		if (!node.parentElement.checkVisibility() || node.parentElement.closest(".unseen, .scroll, #rule-field, [data-echo]")) continue;
		for (const match of node.data.matchAll(/\d(,?\d)*/g)) {
			range.setStart(node, match.index);
			range.setEnd(node, match.index + match[0].length);
			const box = range.getBoundingClientRect();
			let isBroken = [...range.getClientRects()].some((line) => line.top > box.top + 4);
			for (let e = node.parentElement; e; e = e.parentElement) {
				isBroken ||= getComputedStyle(e).overflowX != "visible" && box.right > e.getBoundingClientRect().right + 1;
			}
			if (isBroken && match[0].replaceAll(",", "").length <= 24) broken.push(node.data);
		}
	}
	broken`

func TestNoNumberIsClippedOrSplit(t *testing.T) {
	runInParallel(t)
	p := phone(t)
	for _, link := range []string{
		"rules=euler-888&N=123456789012",
		"rules=take%20n%20if%202n%3C%3Dx&N=10^18&at=10^18&tool=pattern",
		"rules=wythoff&tool=play&opponent=human&play=161803398874989484,961803398874989484;161803398874989484,561803398874989484",
		"rules=euler-488&N=10^18-1&at=999999999999999999,555555555555555555,123456789012345678",
	} {
		p.follow(link)
		for _, size := range [][2]int64{{375, 553}, {844, 340}, {1366, 625}} {
			p.Resize(size[0], size[1], 1)
			p.frames()
			assert.Empty(t, drive.Eval[[]string](p.Tab, listBrokenNumbers), "%s at %v", link, size)
		}
	}
}

// everyPicture goes through each game's views and board, and then the tour, as the page offers them.
// It gives the share of the window's height that the plot or the board fills in each, counting only what is in sight.
const everyPicture = `const shares = {};
	const measure = (name) => {
		const box = $($("#board").hidden ? "#plot" : "#board").getBoundingClientRect();
		shares[name] = (Math.min(box.bottom, innerHeight) - Math.max(box.top, 0)) / innerHeight;
	};
	const ids = (group) => [...document.querySelectorAll(group + " input:enabled")].map((e) => "#" + e.id);
	for (const game of ids("#game")) {
		$(game).click();
		$("#tool-play").click();
		$("#play-random").click();
		measure(game + " board");
		$("#quit").click();
		$("#tool-position").click();
		scrollTo(0, 0);
		for (const view of ids("#view")) {
			$(view).click();
			measure(game + " " + view);
		}
	}
	for ($("#tour-start").click(); !$("#tour").hidden; $("#tour-next").click()) {
		const stop = $("#tour h2").textContent, words = $("#tour").getBoundingClientRect();
		measure(stop);
		if (words.top < -1 || words.bottom > innerHeight + 1 || $("#tour-words").clientWidth < 250) shares[stop + ", whose words are cut"] = 0;
	}
	shares`

func TestThePictureHasRoomInEveryViewAndAtEveryStop(t *testing.T) {
	runInParallel(t)
	p := phone(t).follow("")
	for _, window := range []struct {
		width, height int64
		least         float64
	}{{360, 640, 0.45}, {375, 553, 0.45}, {390, 664, 0.45}, {768, 1024, 0.45}, {667, 375, 0.55}, {844, 340, 0.55}} {
		p.Resize(window.width, window.height, 1)
		p.frames()
		shares := drive.Eval[map[string]float64](p.Tab, everyPicture)
		assert.Contains(t, shares, "#game-two-pile #view-ratio")
		for name, share := range shares {
			assert.GreaterOrEqual(t, share, window.least, "%s in %v", name, window)
		}
	}
}

// holdToasts is a script that drops the timer that ends a toast, so that a slow machine cannot miss one.
const holdToasts = `{
	const setTimer = setTimeout;
	window.setTimeout = (f, delay, ...args) => delay == 2500 ? 0 : setTimer(f, delay, ...args);
}`

func TestThePicturesSizeDoesNotDependOnWhatItShows(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	for _, size := range [][2]int64{{1000, 600}, {1366, 625}, {375, 553}} {
		p.Resize(size[0], size[1], 1)
		for _, link := range []string{"N=63&view=3d&orders=all", "rules=chomp&view=slice&at=5,4,3"} {
			expected := p.follow(link).Box("#plot")
			p.Run(`window.saved = ["#caption-title", "#caption-detail", "#legend", "#selection"].map($).map((e) => {
				const filler = document.createTextNode(" filler".repeat(100));
				e.append(filler);
				return filler;
			})`)
			actual := p.Box("#plot")
			p.Run(`saved.forEach((filler) => filler.remove())`)
			assert.Equal(t, []float64{expected.Width, expected.Height}, []float64{actual.Width, actual.Height}, "%s at %v", link, size)
		}
	}
}

func TestWhatAnActionBringsUpIsInSight(t *testing.T) {
	runInParallel(t)
	p := phone(t, holdToasts)
	for _, size := range [][2]int64{{375, 553}, {667, 375}, {844, 340}, {1366, 625}} {
		p.Resize(size[0], size[1], 1)
		p.follow("M=9&tool=play&play=16,40")
		p.Run(`$("#stone-0-2").click()`)
		p.assertInSight("#takes button")

		p.follow("M=9")
		p.Enter("#position", "34, 56")
		p.assertInSight("#verdict")
		p.Enter("#bound", "12")
		p.assertInSight("#status")
		p.Run(`$("#moves-problem").style.pointerEvents = $("#toast").style.pointerEvents = "auto"`)
		p.Enter("#move-set", "1")
		p.assertInSight("#moves-problem")
		p.Run(`$("#copy-link").click()`)
		p.Wait(`$("#toast").textContent`)
		p.assertInSight("#toast")

		for _, link := range []string{"M=9", "N=9", "rules=wythoff"} {
			p.follow(link)
			p.Enter("#bound", "1000")
			p.Settle()
			p.assertInSight("#sum")
		}

		p.follow("M=9&tool=play")
		for range 5 {
			p.Click("#play-random")
			p.assertInSight("#undo")
			p.assertInSight("#hint")
		}
		p.follow("M=9&tool=play&play=60,60")
		p.assertInSight("#hint")
	}
}

func TestTheToastCoversNoControl(t *testing.T) {
	runInParallel(t)
	p := phone(t, holdToasts)
	for _, size := range [][2]int64{{375, 553}, {844, 340}} {
		p.Resize(size[0], size[1], 1)
		for _, c := range []struct{ script, expected string }{
			{`$("#form").scrollIntoView(); $("#copy-link").click()`, "link"},
			{`$("#rule-text").value = "take"; $("#compute").click()`, "mistake"},
		} {
			p.follow("rules=kayles")
			p.Run(c.script)
			p.Wait(`$("#toast").textContent.includes("` + c.expected + `") && ![...document.querySelectorAll("button, input, select, summary, textarea, a")].some((e) => {
				const control = e.getBoundingClientRect(), toast = $("#toast").getBoundingClientRect();
				return e.checkVisibility() && control.left < toast.right && control.right > toast.left && control.top < toast.bottom && control.bottom > toast.top;
			})`)
		}
	}
}

func TestFourHeapsFitTheBoard(t *testing.T) {
	runInParallel(t)
	p := phone(t)
	for _, size := range [][2]int64{{375, 553}, {844, 340}, {1366, 625}} {
		p.Resize(size[0], size[1], 1)
		p.follow("rules=kayles&tool=play&play=9,12,11,10")
		p.Run(`$("#stone-3-4").click()`)
		for _, selector := range []string{".heap p", "#stone-3-9", "#takes button"} {
			p.assertInSight(selector)
		}
	}
}

func TestPresentingEnlargesThePanelAndKeepsTheSteps(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=30&tool=steps&step=7")
	size := func() float64 {
		return drive.Eval[float64](p.Tab, `parseFloat(getComputedStyle($("#step li")).fontSize)`)
	}
	before := size()
	p.Click("#present")
	p.assertInSight("#step-next")
	assert.Greater(t, size(), 1.2*before)
	p.Click("#tool-position")
	p.assertInSight("#position")
}

func TestNoControlMovesBecauseOfAClickOrOfTyping(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	p.Resize(1280, 900, 1) // In a lower window, a long answer pushes down the buttons that follow it.
	p.follow("M=100")
	p.assertStill("a bad bound", func() { p.Enter("#bound", "1.125*2^10") })
	p.assertStill("a result", func() { p.Enter("#bound", "2e9") })
	p.assertStill("bad moves", func() { p.Enter("#move-set", "1") })
	p.assertStill("new moves", func() {
		p.Type("#position", "3, 5")
		p.Type("#move-set", "1,1")
		p.Click("#inspect")
		p.Wait(`$("#verdict").dataset.outcome == "P"`)
	})
	p.assertStill("a bad position", func() { p.Enter("#position", "1, 2, 3") })
	p.assertStill("another pair", func() { p.Enter("#pair-number", "77") })
	p.Click("#tool-steps")
	p.assertStill("a step", func() { p.Enter("#step-number", "500") })
	p.Click("#tool-why")
	p.assertStill("a check", func() {
		p.Click("#check")
		p.Wait(`$("#checked").textContent.includes("agree")`)
	})
	p.follow("M=100&tool=play&play=9,12")
	p.assertStill("a stone", func() { p.Click("#stone-1-11") })
	p.assertStill("a move", func() { p.Click("#board .takes button") })
}

func TestADoubleClickDoesNotHitWhatItsFirstClickBringsUp(t *testing.T) {
	p := open(t, "at=7,9,12")
	for _, id := range []string{"#play-here", "#play-inspected"} {
		x, y := p.Hover(id)
		p.ClickAt(x, y, 2)
		assert.Contains(t, p.link(), "tool=play&play=7,9,12")
	}
	p.follow("M=100&tool=export")
	p.Click("#menu-places > summary")
	x, y := p.Hover(`#places a[href*="two-pile"][href*="view=grundy"]`)
	p.ClickAt(x, y, 2)
	assert.Contains(t, p.link(), "view=grundy")
}

func TestATapShowsItsVerdictOnThePlotAndScrollsNothing(t *testing.T) {
	runInParallel(t)
	p := phone(t)
	p.Resize(375, 553, 1)
	p.follow("M=100&x=30&y=45&span=30&at=30,45")
	p.assertInSight("#selection")
	before := p.Box("#plot")
	x, y := p.view().point(34, 56)
	p.Touch("touchStart", [3]float64{1, x, y})
	p.Touch("touchMove", [3]float64{1, x + 2, y - 2})
	p.Touch("touchEnd")
	p.frames()
	assert.Equal(t, before, p.Box("#plot"))
	assert.Contains(t, p.Text("#cursor"), "(34, 56) is winning")
	assert.True(t, contains(p.Box("#plot"), p.Box("#cursor")))
	p.Click("#selection button")
	p.assertInSight("#verdict")
}

func TestEveryControlFitsAPhoneAndAFinger(t *testing.T) {
	runInParallel(t)
	p := phone(t)
	for link, least := range map[string]int{
		"view=slice&N=10^30&at=10^18,5,7&tool=why": 24, "M=1e6&view=residual&tool=compare": 24, "view=grundy&tool=export": 24,
		"M=9&tool=play&play=12,16": 44, "tool=play&play=7,9,14": 44,
	} {
		p.follow(link)
		assert.Empty(t, drive.Eval[[]string](p.Tab, fmt.Sprintf(`[...document.querySelectorAll("button, input, select")].filter((e) => {
			const box = e.getBoundingClientRect(), least = e.closest("#board") ? %d : 24;
			return e.checkVisibility() && !e.closest(".scroll") && (box.left < 0 || box.right > 390 || box.height < least || box.width < least);
		}).map((e) => e.outerHTML)`, least)), link)
	}

	for _, link := range []string{"game=three-heap&view=grundy", "game=two-pile&view=grundy"} {
		p.follow(link)
		p.Run(`$("#value").value = $("#value").placeholder`)
		assert.Zero(t, drive.Eval[int](p.Tab, `$("#value").scrollWidth - $("#value").clientWidth`), link)
	}

	p.Resize(844, 390, 1)
	assert.Empty(t, drive.Eval[[]string](p.Tab, `[...document.querySelectorAll("input:not([type]), select, textarea")]
		.filter((e) => parseFloat(getComputedStyle(e).fontSize) < 16).map((e) => e.id)`), "a smaller font makes a phone zoom")
}
