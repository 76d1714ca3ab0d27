package app

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/render"
	"coldmap/web/host/fake"
)

func (p page) comparison() string { return p.rest().Attr("#comparison", "data-state") }

func TestCompare(t *testing.T) {
	p := open(t, "M=9&tool=compare&x=5000&y=5000&span=20")
	p.write("compare-text", "1 3\n2 6\n4 5\n7 10\n8 14\n9 17\n11 16\n")
	p.click("#compare")
	p.rest()
	assert.Equal(t, []string{"differs", "11,16"}, []string{p.Attr("#comparison", "data-state"), p.Attr("#comparison", "data-first")})
	assert.Contains(t, p.Text("#comparison"), "(11, 25)")
	assert.Equal(t, []render.Cell{{X: 11, Y: 16}}, p.app.Scene().Wrong)
	assert.True(t, p.inView(11, 16))

	p.write("compare-text", "1 3\n2 six\n")
	assert.Empty(t, p.Attr("#comparison", "data-state"), "the outcome went with its text")
	assert.Empty(t, p.app.Scene().Wrong)
	p.click("#compare")
	assert.Equal(t, "error", p.rest().Attr("#comparison", "data-state"))
	assert.Contains(t, p.Text("#comparison"), "ine 2")
	assert.Equal(t, "1 3\n2 six\n", p.Value("compare-text"))

	p.change("compare-kind", "sums")
	p.change("compare-file", "10,21\n100,1164\n")
	assert.Equal(t, "same", p.rest().Attr("#comparison", "data-state"))
	p.preset("nim")
	assert.Empty(t, p.Attr("#comparison", "data-state"), "the outcome went with its moves")
}

func TestAVerdictNamesItsList(t *testing.T) {
	p := open(t, "M=9")
	p.change("compare-file", "1 3\n...\n11 25")
	assert.Equal(t, "partial", p.comparison())
	assert.True(t, p.Visible("#comparison"))
	assert.Contains(t, p.Text("#comparison"), "about mine.txt")
	assert.Empty(t, p.Value("compare-file"), "so choosing the same file again is a change")

	p.click("#compare")
	assert.Equal(t, "partial", p.comparison(), "the file counts until the text is edited")
	p.write("compare-text", "f(10) = 21")
	assert.Empty(t, p.Text("#compare-file-name"))
	p.click("#compare")
	assert.Equal(t, "same", p.comparison())
	assert.Contains(t, p.Text("#comparison"), "about the pasted text")
}

func TestThePageOffersTheColumns(t *testing.T) {
	const list = "M,brute,<b>fast\n10,21,21\n100,1164,1200"
	p := open(t, "M=9&tool=compare")
	p.change("compare-file", list)
	assert.Equal(t, "error", p.comparison())
	assert.Equal(t, []string{"Bound", "Sum"}, p.Texts("#compare-columns label"))
	assert.Equal(t, []string{"Choose a column", "Column 1 (M): 10, 100", "Column 2 (brute): 21, 1164", "Column 3 (<b>fast): 21, 1200"},
		p.Texts("#compare-column-2 option"))

	p.change("compare-column-1", "1")
	assert.Equal(t, "error", p.comparison())
	p.change("compare-column-2", "2")
	assert.Equal(t, "same", p.comparison())
	p.change("compare-column-2", "")
	assert.Equal(t, "error", p.comparison(), "the verdict went with its column")
	p.change("compare-column-2", "3")
	assert.Equal(t, "differs", p.comparison())

	// The next version of the list is asked about too, with the same answers ready.
	p.change("compare-file", strings.Replace(list, "1200", "1164", 1))
	assert.Equal(t, "error", p.comparison())
	p.click("#compare")
	assert.Equal(t, "same", p.comparison())

	p.change("compare-file", "M,one,two\n10,21,21")
	p.rest().click("#compare")
	assert.Equal(t, "error", p.comparison(), "other columns need another answer")
	p.change("compare-file", "1 3")
	assert.Equal(t, "same", p.comparison())
	assert.False(t, p.Visible("#compare-columns"))
}

func TestThePageAsksWhatTheRowsAre(t *testing.T) {
	p := open(t, "M=9&tool=compare")
	p.change("compare-file", "10 3\n100 24")
	assert.Equal(t, "error", p.comparison())
	p.change("compare-rows", "counts")
	assert.Equal(t, "differs", p.comparison())
	assert.Equal(t, "counts", p.Value("compare-kind"))
	assert.Contains(t, p.Text("#legend"), "entering")
	assert.NotContains(t, p.Text("#legend"), "missing")
	assert.False(t, p.Visible("#compare-columns"))
}

func TestThePageAsksForColumnsAndThenForTheOutcome(t *testing.T) {
	const list = "a,b,ratio,flag\n1,2,2,0\n1,3,3,1"
	p := open(t, "M=9&tool=compare")
	p.change("compare-file", list)
	assert.Equal(t, "error", p.comparison())
	assert.Equal(t, []string{"First heap", "Second heap", "Outcome"}, p.Texts("#compare-columns label"))
	p.change("compare-column-1", "1")
	p.change("compare-column-2", "2")
	p.change("compare-column-3", "4")
	assert.Equal(t, "error", p.comparison())
	for _, c := range [][2]string{{"1", "same"}, {"0", "differs"}, {"", "error"}, {"all", "differs"}} {
		p.change("compare-losing", c[0])
		assert.Equal(t, c[1], p.comparison(), c[0])
	}
}

func TestComparingOneHeap(t *testing.T) {
	p := open(t, "rules=octal%200.77&N=50&tool=compare")
	p.change("compare-file", "0, 1, 2, 3, 1, 5, 3")
	assert.Equal(t, "differs", p.comparison())
	assert.Equal(t, "5", p.Attr("#comparison", "data-first"))
	assert.Len(t, p.app.Scene().Wrong, 1)

	p.change("compare-file", "0, 1, 2, 3")
	assert.Equal(t, "error", p.comparison())
	p.change("compare-rows", "grundy")
	assert.Equal(t, "same", p.comparison())

	p.change("compare-file", "N,S(N),count,winning\n10^18,0,1,10^18")
	assert.Equal(t, "error", p.comparison(), "the kind is still grundy")
	p.change("compare-kind", "auto")
	p.click("#compare")
	assert.Equal(t, "same", p.comparison())
}

func TestAPastedListSurvivesAReload(t *testing.T) {
	list := strings.Repeat("10 21\n", 100_000/6)
	p := open(t, "M=9&tool=compare")
	p.change("compare-kind", "sums")
	p.write("compare-text", list)
	p.rest()
	p = load(t, p.Entries[p.Current], desktop)
	assert.Equal(t, list, p.Value("compare-text"))
	p.click("#compare")
	assert.Equal(t, "same", p.comparison())
}

func TestOldEntriesWithoutAResultOpen(t *testing.T) {
	for _, version := range []string{"coldmap 1", "coldmap 2"} {
		p := load(t, fake.Entry{Link: "M=9", Saved: []string{version, "M=9", "restored", "10^", "1,", "2,"}}, desktop)
		assert.Equal(t, []string{"10^", "1,", "2,"}, []string{p.Value("bound"), p.Value("move-set"), p.Value("position")})
		assert.Contains(t, p.Text("#app"), "reset the graphics")
	}
}
