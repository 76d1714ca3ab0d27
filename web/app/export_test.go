package app

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/games/twopile"
	"coldmap/web/host/fake"
	"coldmap/web/job"
)

func (p page) export(kind string) fake.Download {
	p.Downloads = nil
	p.click("#export-" + kind)
	p.rest()
	require.Len(p.t, p.Downloads, 1, p.Text("#export-note"))
	return p.Downloads[0]
}

func (p page) downloaded() []string {
	var names []string
	for _, download := range p.Downloads {
		names = append(names, download.Name)
	}
	return names
}

func TestEveryKindOfFile(t *testing.T) {
	p := open(t, "N=8&tool=export")
	assert.Equal(t, fake.Download{Name: "coldmap-three-heap-N8.csv", Content: "a,b,c,block\n1,3,5,2\n2,4,5,2\n2,3,6,2\n1,4,6,2\n"}, p.export("csv"))
	p.change("column", "sum")
	assert.Equal(t, "1 9\n2 11\n3 11\n4 11\n", p.export("bfile").Content)
	assert.True(t, strings.HasSuffix(p.export("table-csv").Content, "\n6,20,2\n7,42,4\n8,42,4\n"))
	p.change("table-column", "count")
	assert.True(t, strings.HasSuffix(p.export("table-bfile").Content, "\n7 4\n8 4\n"))

	p = open(t, "M=1000&tool=export")
	p.write("grundy-size", "5")
	assert.Contains(t, p.export("grundy").Content, "3,0,5,1,2,4\n")
	p.export("bfile")
	assert.Contains(t, p.Text("#export-note"), "cannot skip a term")
}

func TestThreeExportsInARowAreAllSaved(t *testing.T) {
	p := open(t, "M=100&tool=export")
	slow := p.hold(job.List)
	for _, kind := range []string{"csv", "bfile", "png"} {
		p.click("#export-" + kind)
		p.rest()
	}
	slow.release()
	p.rest()
	slow.release()
	assert.ElementsMatch(t, []string{"coldmap-two-pile-M100.csv", "coldmap-two-pile-M100-bfile-a.txt", "coldmap-two-pile-M100-grid.png"}, p.downloaded())
	assert.Equal(t, 3, strings.Count(p.Text("#export-note"), "Saved"))
}

func TestEveryFileIsNamedAfterTheResultOnShow(t *testing.T) {
	p := open(t, "M=100&tool=export")
	p.hold(job.Sum)
	p.compute("1e10")
	assert.Equal(t, "coldmap-two-pile-M100.csv", p.export("csv").Name)
	assert.Equal(t, "coldmap-two-pile-M100-grid.png", p.export("png").Name)
	assert.Equal(t, "what f(100) adds up", p.Posters[0].BoundLabel)
}

func TestAnExportCanBeCancelledOrRefused(t *testing.T) {
	p := open(t, "N=10^6&tool=export")
	p.click("#export-csv")
	assert.Contains(t, p.rest().Text("#export-note"), "10,000,000")

	slow := p.hold(job.List)
	p.click("#export-table-csv")
	p.rest()
	p.click("#export-cancel")
	assert.True(t, slow.worker.Ended)
	assert.Contains(t, p.Text("#export-note"), "cancelled")

	p.write("png-width", "4097")
	p.click("#export-png")
	assert.Contains(t, p.Text("#export-note"), "limit, 4,096")
	assert.Empty(t, p.Downloads)
}

func TestAPictureIsOnWhiteAtTheSizeAskedFor(t *testing.T) {
	p := open(t, "M=100&tool=export")
	p.click("#theme")
	require.Same(t, render.Dark, p.app.Scene().Theme)
	p.write("png-width", "900")
	p.write("png-height", "500")
	p.export("png")
	poster := p.Posters[0]
	assert.Same(t, render.Light, poster.Theme)
	assert.InDelta(t, 900, poster.Size.W*poster.Ratio, 0.01)
	assert.InDelta(t, 500, poster.Size.H*poster.Ratio, 0.01)
}

func TestAPictureWaitsForItsPairsAndIsNotSavedWithoutThem(t *testing.T) {
	p := load(t, fake.Entry{Link: "M=100&tool=export&x=100000&y=150000&span=60"}, desktop)
	building := p.hold(twopile.PairsJob)
	p.click("#export-png")
	assert.Empty(t, p.rest().Downloads)
	building.release()
	assert.Len(t, p.rest().Downloads, 1)

	p = load(t, fake.Entry{Link: "M=100&tool=export&x=100000&y=150000&span=60"}, desktop)
	building = p.hold(twopile.PairsJob)
	p.click("#export-png")
	p.rest()
	building.worker.Reply(job.Reply{Kind: job.Progress})
	p.click("#build")
	assert.Empty(t, p.rest().Downloads)
	assert.Contains(t, p.Text("#export-note"), "was not saved: part of it is not built yet")
}
