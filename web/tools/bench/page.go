package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/tools/drive"
)

// page times the page. What has no baseline of its own stands beside f(10^8).
func page() {
	l := newLab()
	defer l.browser.Close()
	yardstick := l.sum(1e8)
	l.sums(yardstick)
	l.leaps()
	l.features(yardstick)
	l.typing(yardstick)
	l.sweeps()
	l.patterns()
	l.oneHeapSums()
	l.frames()
	l.loading()
}

func (l lab) sum(m int64) *figure {
	return timed("Page: f("+spell.Grouped(m)+")", func() float64 {
		return l.open("game=two-pile", func(tab *drive.Tab) float64 {
			took := stopwatch(tab, submit("bound", m), summed)
			expect(m, tab.Data("#sum", "value"))
			return took
		})
	})
}

// workerMemory returns the megabytes that the last sum's worker had.
func workerMemory(tab *drive.Tab) float64 {
	return drive.Eval[float64](tab, `$("#result").dataset.memory / 1e6`)
}

// oneSum measures one run of a sum: its time, and the size of the worker's memory after it.
func (l lab) oneSum(moves string, m int64) (took, memory *figure) {
	name := fmt.Sprintf("f(%s), %s", spell.Grouped(m), movesName(moves))
	var megabytes float64
	took = once("Page: "+name+", one run", "ms", func() float64 {
		return l.open("moves="+moves, func(tab *drive.Tab) float64 {
			defer func() { megabytes = workerMemory(tab) }()
			return stopwatch(tab, submit("bound", m), summed)
		})
	})
	return took, once("Page: the worker's memory for "+name, "MB", func() float64 {
		took.get()
		return megabytes
	})
}

// memory is the size of the worker's memory after a sum of the standard game.
func (l lab) memory(m int64) *figure {
	_, memory := l.oneSum(solver.VariantOf(standard()).Moves, m)
	return memory
}

func (l lab) sums(yardstick *figure) {
	row(l.sum(small), unionFind(small), 0)
	row(l.sum(large), unionFind(large), 1.0/5)
	row(yardstick, unionFind(1e8), 1.0/5)
	row(l.sum(1e9), yardstick, 11)
	row(l.memory(1e9), once("16 bytes × M", "MB", func() float64 { return 16e3 }), 1.0/100)
	row(l.action("F(N), 19 digits", "", submit("bound", randomDigits(19)), summed), yardstick, 0)
	row(l.action("F(N), 10,000 digits", "", submit("bound", randomDigits(10_000)), summed), yardstick, 1)
	for _, moves := range namedMoves {
		row(l.action("f(10,000,000), "+movesName(moves), "moves="+moves, submit("bound", 10_000_000), summed), unionFind(1e7), 5)
	}
	for _, moves := range hardMoves {
		took, memory := l.oneSum(moves, 1e7)
		row(took, unionFind(1e7), 0)
		row(memory, limit(200, "MB"), 1)
	}
}

func (l lab) leaps() {
	var megabytes float64
	construction := once("Page: f(10,000,000,000) by the construction", "ms", func() float64 {
		return l.open("game=two-pile", func(tab *drive.Tab) float64 {
			stopwatch(tab, submit("bound", "1e10"), summed)
			took := stopwatch(tab, click("prove"), `$("#result").dataset.method == "construction"`)
			expect(1e10, tab.Data("#sum", "value"))
			megabytes = workerMemory(tab)
			return took
		})
	})
	row(once("Page: the worker's memory for f(10,000,000,000) by the construction", "MB", func() float64 {
		construction.get()
		return megabytes
	}), l.memory(1e9), 11)

	times := []*figure{l.sum(1e10), l.sum(1e11), l.sum(1e12)}
	row(times[0], scaledUnionFind(1e10), 1.0/100)
	row(times[0], construction, 1.0/25)
	row(times[1], times[0], 3.5)
	row(times[2], times[1], 3.5)
	row(times[2], construction, 0.5)

	memories := []*figure{l.memory(1e10), l.memory(1e11), l.memory(1e12)}
	row(memories[0], limit(64, "MB"), 1)
	row(memories[1], memories[0], 3.5)
	row(memories[2], memories[1], 3.5)
	row(memories[2], limit(450, "MB"), 1)
}

func (l lab) features(yardstick *figure) {
	row(l.action("pairs to 10^8, and a verdict there", "game=two-pile", submit("position", "40000000,59999000"), inspected), yardstick, 2)
	row(l.action("pairs to 73,501, and a verdict there", "game=two-pile", submit("position", "30000,43501"), inspected), yardstick, 0)
	row(l.action("a verdict near 10^18", "", submit("position", "10^18,5,7"), inspected), yardstick, 0)
	valued := `$("#grundy").dataset.value`
	row(l.action("Grundy values to 173", "game=two-pile", submit("position", "100,173"), valued), yardstick, 0)
	row(l.action("Grundy values to 4,096", "game=two-pile", submit("position", "4000,4096"), valued), limit(4000, "ms"), 1)

	for _, m := range []int64{small, csvBound} {
		link := fmt.Sprint("M=", m)
		row(l.action("CSV of positions to "+spell.Grouped(m), link, click("export-csv"), saved), yardstick, 3)
		row(l.action("CSV of sums to "+spell.Grouped(m), link, click("export-table-csv"), saved), yardstick, 0)
	}
	for _, m := range []int64{small, listBound} {
		row(l.comparison(m), yardstick, 0)
	}
	for _, side := range []int{500, 4096} {
		size := fmt.Sprintf(`$("#png-width").value = $("#png-height").value = %d;`, side)
		row(l.action(fmt.Sprintf("PNG, %d pixels a side", side), "M=1e6", size+click("export-png"), saved), yardstick, 0)
	}
	for _, m := range []int{173, 1733} {
		agreed := `$("#checked").textContent.includes("agree")`
		row(l.action(fmt.Sprint("brute-force check to ", m), fmt.Sprint("tool=why&M=", m), click("check"), agreed), yardstick, 0)
	}

	task := limit(50, "ms")
	row(l.action("last blocks of a 10,000-digit N", "tool=why&N="+randomDigits(10_000), click("page-last"), "true"), task, 1)
	row(l.action("step 1,733 of the construction", "game=two-pile&step=1", submit("step-number", 1733), "true"), task, 1)
	row(l.action("a move and its answer near 10^7", "game=two-pile&tool=play&play=5000000,6000000", submit("move", "5000000,5999999"), "true"), task, 1)
}

// comparison times the comparing of a chosen file that lists the pairs up to a bound.
func (l lab) comparison(m int64) *figure {
	return timed("Page: comparing the pairs to "+spell.Grouped(m), func() float64 {
		return l.open("game=two-pile&tool=compare", func(tab *drive.Tab) float64 {
			tab.Run(fmt.Sprintf(`const chosen = new DataTransfer(); chosen.items.add(new File([%q], "pairs.csv"));
				$("#compare-file").files = chosen.files; 0`, pairList(m)))
			return stopwatch(tab, click("compare"), compared)
		})
	})
}

func (l lab) loading() {
	first := func(name, path string) *figure {
		return timed(name, func() float64 {
			return l.visit(path, func(tab *drive.Tab) float64 { return drive.Eval[float64](tab, "firstPicture") })
		})
	}
	bare := first("bare Ebiten", "/bare")
	row(first("Page: first picture", "/dist/site/"), bare, 1.5)
	row(first("Page: first picture of two piles", "/dist/site/#game=two-pile"), bare, 1.5)
	download := once("Page: download, gzipped", "MB", func() float64 { return measureGzipped(must(filepath.Glob("dist/site/*"))...) })
	budget := once("the bare page and 1.9 MB", "MB", func() float64 { return measureGzipped(".tools/bare.wasm", "wasm_exec.js") + 1.9 })
	row(download, budget, 1)
}

// measureGzipped returns the total compressed size of some files, in megabytes.
func measureGzipped(paths ...string) float64 {
	var all bytes.Buffer
	for _, name := range paths {
		w := must(gzip.NewWriterLevel(&all, gzip.BestCompression))
		must(w.Write(must(os.ReadFile(name))))
		must(0, w.Close())
	}
	return float64(all.Len()) / 1e6
}
