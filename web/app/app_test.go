package app

import (
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/app/plot"
	"coldmap/web/backend"
	"coldmap/web/host/fake"
	"coldmap/web/job"
	"coldmap/web/state"
)

// screens are links that, between them, show every part of the page.
var screens = []string{
	"N=10^30&tool=why", "at=4,9,22&view=slice", "M=50&at=3,4", "M=50&step=3", "M=9&view=residual&axis=log", "M=50&view=grundy&tool=compare",
	"tool=play&play=7,9,12;2,7,12", "M=9&tool=play&play=9,12&map=yes", "tour=2", "view=3d&orders=all&at=3,9,20",
	"rules=wythoff&N=30&tool=pattern", "rules=maharaja&N=30&at=4,7", "rules=chomp&N=9&view=slice&tool=play&play=5,4,3&map=yes",
}

func TestEveryActionNamedInThePageExists(t *testing.T) {
	named := map[string]bool{"clear": true} // A key asks for this one.
	note := func(p page) {
		for _, event := range []string{"click", "submit", "input", "change", "hover"} {
			p.Find("[data-" + event + "]").Each(func(_ int, element *goquery.Selection) { named[element.AttrOr("data-"+event, "")] = true })
		}
	}
	for _, link := range screens {
		note(open(t, link))
	}
	p := open(t, "tool=play&play=7,9,12;2,7,12")
	p.click("#review-1")
	p.click("#square-10")
	note(p)
	note(open(t, "rules=wythoff&N=10^9&tool=why"))
	p = open(t, "rules=maharaja&tool=pattern")
	note(p)
	p.click("#search-harder")
	note(p)
	assert.Equal(t, slices.Sorted(maps.Keys(actions)), slices.Sorted(maps.Keys(named)))
}

func TestTheSharedPackagesKnowNoGame(t *testing.T) {
	dependencies := func(packages ...string) string {
		list := exec.Command("go", append([]string{"list", "-deps"}, packages...)...)
		list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := list.Output()
		require.NoError(t, err)
		return string(out)
	}
	assert.NotRegexp(t, `coldmap/\S*(threeheap|twopile|heaps|piles|own|rulebook)`, dependencies("coldmap/web/app", "coldmap/web/state", "coldmap/web/job", "coldmap/render"))
	assert.NotRegexp(t, `(?m)^coldmap/(render|web/(app|markup|heaps|piles$))`, dependencies("coldmap/web/worker"))
}

func TestADamagedLinkOpensWhatItCanAndStaysText(t *testing.T) {
	p := open(t, "game=chess&M=1000&view=<img src=x>&tour=70&at=2,6")
	assert.Equal(t, "117002", p.sum())
	assert.Equal(t, "P", p.verdict())
	for _, part := range []string{"game=chess", "<img src=x>", "tour=70"} {
		assert.Contains(t, p.Text("#notice"), part)
	}
	assert.Zero(t, p.Find("#notice *").Length())
	assert.True(t, p.Visible("#plot-problem"))
}

func TestTheTour(t *testing.T) {
	p := open(t, "")
	assert.False(t, p.Visible("#tour"), "it is never forced")
	p.click("#tour-start")
	var stops []string
	for p.Visible("#tour") {
		assert.Empty(t, p.rest().Text("#notice"))
		assert.NotEmpty(t, p.sum())
		assert.False(t, p.Visible("#no-dots"))
		stops = append(stops, p.link())
		p.click("#tour-next")
	}
	assert.Len(t, stops, 11)
	assert.Equal(t, stops[3], open(t, "tour=4").link())

	p = open(t, stops[5])
	p.click("#tour-leave")
	assert.Equal(t, strings.TrimSuffix(stops[5], "&tour=6"), p.link())
}

func TestTheTourLeavesTheUsersGameAsItWas(t *testing.T) {
	p := open(t, "moves=1,1;2,3&M=5000")
	before := p.link()
	p.click("#tour-start")
	p.click("#tour-leave")
	p.click("#game-two-pile")
	assert.Equal(t, before, p.link())
	assert.Equal(t, "done", p.status())
}

func TestEveryPlaceShowsSomething(t *testing.T) {
	p := open(t, "")
	places := p.Find("#places a").Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("href", "") })
	assert.Greater(t, len(places), 9)
	for _, place := range places {
		p.click("#menu-places summary")
		p.click(`#places [href="` + place + `"]`)
		assert.Empty(t, p.rest().Text("#notice"), place)
		assert.Equal(t, "done", p.status(), place)
		assert.False(t, p.Visible("#no-dots") || p.Visible("#places"), place)
	}
}

func TestMenusHelpPresentingAndTheTheme(t *testing.T) {
	p := open(t, "tool=export&present=yes")
	assert.True(t, p.Visible("#export-csv"))
	p.click("#help-open")
	assert.False(t, p.Visible("#export-csv"))
	assert.Contains(t, p.Text("#help[open]"), "Beam")
	assert.True(t, p.app.Escape())
	assert.False(t, p.Visible("#help"))
	assert.True(t, p.One("#app").Is("[data-presenting]"))
	assert.True(t, p.app.Escape())
	assert.NotContains(t, p.link(), "present")

	p.click("#theme")
	assert.Equal(t, map[string]string{"coldmap-theme": "dark"}, p.Preferences)
	later := New(p.Browser, Start{Games: games, Display: desktop})
	assert.Same(t, render.Dark, later.Scene().Theme)
}

func TestAnyUseKeepsTheResultAndTheLinkRight(t *testing.T) {
	numbers := []string{"0", "3", "77", "1e4", "1e9", "x", ""}
	positions := []string{"0,0", "2,6", "9,4", "0,1,2", "1,3,5", "4,9,22", "10^18,5,7", "4e6,4e6", "?"}
	fields := map[string][]string{
		"bound": numbers, "pair-number": numbers, "step-number": numbers, "heap": numbers, "value": numbers,
		"position": positions, "move": positions, "compare-text": positions, "heap-slider": {"0", "255"},
		"fixed":     {"x", "z"},
		"rule-text": {wythoff, oneWay, "take n, 0, 0; only x != y; misere", "take 1, 0; only x > 50", "take", ""},
		"move-set":  {"1,1", "", "2,2;1,3;2,4", "0"}, "first": {"you", "computer"}, "opponent": {"human", "computer"}, "axis": {"log", "linear"},
	}
	ids := slices.Sorted(maps.Keys(fields))
	keys := []string{"ArrowUp", "ArrowLeft", "+", "-", "Enter", "Escape", "f", "0"}
	point := rapid.Custom(func(t *rapid.T) render.Point {
		return render.Point{X: rapid.Float64Range(0, phone.W).Draw(t, "x"), Y: rapid.Float64Range(0, phone.H).Draw(t, "y")}
	})
	rapid.Check(t, func(t *rapid.T) {
		p := load(t, fake.Entry{Link: rapid.SampledFrom(screens).Draw(t, "link")}, phone)
		p.Intercept = refuseLongJobs(p)
		for range 40 {
			switch rapid.IntRange(0, 9).Draw(t, "what") {
			case 0:
				p.rest()
			case 1, 2:
				id := rapid.SampledFrom(ids).Draw(t, "field")
				p.change(id, rapid.SampledFrom(fields[id]).Draw(t, "text"))
			case 3:
				pointer := plot.Pointer{ID: 1, At: point.Draw(t, "at"), Shift: rapid.Bool().Draw(t, "shift")}
				p.app.Press(pointer)
				if rapid.Bool().Draw(t, "drag") {
					pointer.At = point.Draw(t, "to")
					p.app.Move(pointer)
				}
				p.app.Release(pointer)
			case 4:
				p.app.Key(rapid.SampledFrom(keys).Draw(t, "key"), false)
			case 5:
				if p.Current > 0 {
					p.back()
				}
			default:
				// A script can click a control that is out of sight, too.
				controls := p.Find("[data-click], [type=submit], [type=radio]")
				p.activate(controls.Eq(rapid.IntRange(0, controls.Length()-1).Draw(t, "control")))
			}
			p.checkInvariants()
		}
	})
}

func refuseLongJobs(p page) func(*fake.Worker, job.Request) bool {
	return func(w *fake.Worker, r job.Request) bool {
		most := map[job.Kind]int64{job.Check: 60, job.List: 300, "values": 300}[r.Kind]
		if most == 0 {
			most = 200_000
		}
		if r.Game == "own" {
			most = 40
		}
		long := r.Kind != job.Compare && r.Bound.IsInt64() && r.Bound.Int64() > most
		if long {
			p.After(0, func() { w.Reply(job.Reply{Kind: job.Failed, Text: "it ran out of memory"}) })
		}
		return long
	}
}

func (p page) checkInvariants() {
	s := p.state()
	link, writes := s.Link(), p.Writes
	p.app.show()
	require.Equal(p.t, writes, p.Writes, "showing again writes nothing")
	require.Equal(p.t, link, p.state().Link(), "showing changes nothing")

	back, ignored := p.app.form.games.Parse(link)
	require.Equal(p.t, s.Variant().Moves, back.Variant().Moves)
	if s.Game.Spec().Typed {
		back, ignored = state.ParseForGame(link, s.Game) // A link past the table needs the game's pattern.
	}
	require.Empty(p.t, ignored)
	require.Equal(p.t, link, back.Link())

	if s.Game.Spec().Typed && p.Text("#rule-problem") == "" {
		require.Equal(p.t, s.Variant().Moves, p.Value("rule-text"), "the map is of the rules in the field")
	}

	if shown := p.app.sums.Shown(s); shown != nil {
		total, err := solver.Sum(s.Solver(), shown.Bound.Value, nil)
		require.NoError(p.t, err)
		require.Equal(p.t, total.Sum.String(), p.sum())
		require.True(p.t, shown.Bound.Equal(s.Bound) || p.One("#result").Is("[data-earlier]"), "the card and the link agree")
		require.Equal(p.t, backend.Of(s).Texts().Label(shown.Bound.String()), p.Text("#label"))
	} else {
		require.Empty(p.t, p.sum())
	}
}

func TestAnotherGameOrOtherMovesEndTheTour(t *testing.T) {
	p := open(t, "tour=2")
	p.click("#game-two-pile")
	assert.False(t, p.Visible("#tour"))
	p = open(t, "tour=6")
	p.preset("wythoff")
	assert.False(t, p.Visible("#tour"))
	assert.False(t, open(t, "M=50&tour=2").Visible("#tour"))
}
