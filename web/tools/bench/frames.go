package main

import (
	"slices"
	"time"

	"coldmap/web/tools/drive"
)

// roam drags the plot round a circle for some frames, and then turns the wheel a
// notch in each of some more, 25 in and 25 out by turns.
const roam = `(async (drags, notches) => {
	const plot = $("#plot") ?? document.body, frame = () => new Promise(requestAnimationFrame);
	const send = (Kind, type, x, y, more) => plot.dispatchEvent(new Kind(type, {clientX: x, clientY: y, buttons: 1, cancelable: true, ...more}));
	send(PointerEvent, "pointerdown", 680, 380);
	for (let i = 1; i <= drags; i++, await frame()) send(PointerEvent, "pointermove", 480 + 200 * Math.cos(i / 6.366), 380 + 200 * Math.sin(i / 6.366));
	send(PointerEvent, "pointerup", 680, 380);
	for (let i = 0; i < notches; i++, await frame()) send(WheelEvent, "wheel", 486, 360, {deltaY: i % 50 < 25 ? -100 : 100});
})`

// The arguments of roam.
const (
	dragAndZoom = "(40, 100)"
	dragOnly    = "(140, 0)"
)

// buildAll agrees to build what the view needs, and waits until that is drawn in full.
const buildAll = `(async () => {
	$("#build").click();
	do await new Promise(done => setTimeout(done, 200)); while ($("#plot").ariaBusy == "true");
})()`

// waitForProof waits until a pattern is proved, and the view is drawn in full.
const waitForProof = `(async () => {
	do await new Promise(done => setTimeout(done, 200)); while ($("#pattern").dataset.status != "proved" || $("#plot").ariaBusy == "true");
})()`

// roaming returns the 95th percentile of the main thread's processor time per frame, and notes its longest tasks.
func roaming(tab *drive.Tab, how string, longest *drive.Task) float64 {
	var frames []float64
	for _, task := range tab.Trace(func() { tab.Run(roam + how) }) {
		longest.Clock = max(longest.Clock, task.Clock)
		longest.Processor = max(longest.Processor, task.Processor)
		if task.Frame || frames == nil {
			frames = append(frames, 0)
		}
		frames[len(frames)-1] += task.Processor
	}
	slices.Sort(frames)
	return frames[len(frames)*95/100]
}

func (l lab) frames() {
	var bareWorst, worst drive.Task
	bare := timed("bare fill", func() float64 {
		return l.visit("/bare#fill", func(tab *drive.Tab) float64 { return roaming(tab, dragAndZoom, &bareWorst) })
	})
	for _, view := range [][3]string{
		{"(b, c), near", "N=128"},
		{"(b, c), with numbers", "N=32&x=20&y=24&span=40"},
		{"(b, c), far", "x=7e17&y=1e18&span=2e18"},
		{"(a, b), at depth", "view=ab&x=5000&y=10^18&span=20000"},
		{"(a, c), far", "view=ac&N=10^9"},
		{"slice", "view=slice&heap=73501&x=10^18&y=10^18&span=300000"},
		{"3-D, N = 10^18", "view=3d&N=10^18&orders=all"},
		{"two piles, near", "M=100&x=600&y=900&span=1500&at=590,900"},
		{"two piles, middle", "M=100&x=400000&y=591120&span=150000"},
		{"two piles, far", "M=100&x=15000000&y=22166996&span=30000000"},
		{"two piles, far, while a sum runs", "M=100&x=15000000&y=22166996&span=30000000", submit("bound", "1e12")},
		{"moves `1,1;2,3`", "moves=1,1;2,3&x=1000000&y=1739000&span=300000"},
		{"Grundy values of three heaps", "view=grundy&x=10^18&y=10^18&span=3000"},
		{"Grundy values of two piles", "M=100&view=grundy&x=300&y=300&span=40"},
		{"ratio", "M=100&view=ratio&x=15000000&y=0&span=20000000"},
		{"residuals", "M=100&view=residual&x=15000000&y=0&span=20000000"},
		{"residuals of 10^8 pairs", "M=100&view=residual&x=80000000&y=0&span=160000000", buildAll},
		{"residuals, moves `1,1;2,4`", "moves=1,1;2,4&M=1e7&view=residual&slope=phi&x=2000000&y=0&span=4000000"},
		{"typed rules, with tints", "rules=maharaja&x=100&y=150&span=200"},
		{"typed rules, with tints, far out", "rules=maharaja&x=17000&y=27500&span=120", buildAll},
		{"typed rules, all of few dots", "rules=maharaja&N=30000", buildAll},
		{"typed rules, dense", "rules=euclid&N=100&x=2500&y=1700&span=5000", buildAll},
		{"typed rules, a slice", "rules=nim-square&view=slice&x=200&y=130&span=400", buildAll},
		{"proved, Wythoff, all of it", "rules=wythoff&N=10^18&x=10^18&y=10^18&span=3e18", waitForProof},
		{"proved, Wythoff, with tints near 10^18", "rules=wythoff&N=10^18&x=618033988749894848&y=10^18&span=120", waitForProof},
		{"proved, Euler 899, at depth", "rules=euler-899&N=10^18&x=10^6&y=10^15&span=10^7", waitForProof},
		{"proved, dense, far out", "rules=take%202,1;take%201,3&N=10^18&x=10^17&y=10^17&span=10^15", waitForProof},
		{"proved, dense, at depth", "rules=take%202,1;take%201,3&N=10^18&x=10^17&y=10^17&span=3000", waitForProof},
		{"proved, dense in base 3", "rules=take%203%5En,0;take%203%5En,3%5En;any%20order&N=10^18&x=10^17&y=10^17&span=10^15", waitForProof},
		{"proved, dense in base 10", "rules=take%2010%5En,0;any%20order&N=10^18&x=10^17&y=10^17&span=10^15", waitForProof},
		{"proved, a slice", "rules=euler-488&N=10^18&view=slice&heap=73501&x=10^18&y=10^18&span=300000", waitForProof},
		{"proved, 3-D", "rules=euler-488&N=10^18", waitForProof},
		{"one heap, values", "rules=octal%200.356&N=10^6&view=values", waitForProof},
		{"one heap, rows", "rules=octal%200.356&N=10^6&view=rows", waitForProof},
		{"ratio, Maharaja Nim", "rules=maharaja&N=30000&view=ratio"},
		{"residuals, typed rules with 4 million positions", "rules=take%201,0;take%200,2&N=3000&view=residual"},
		{"residuals, logarithmic", "M=100&view=residual&axis=log&x=3000&y=0&span=3000000"},
	} {
		row(once("Page: frame, "+view[0], "ms", func() float64 {
			return l.open(view[1], func(tab *drive.Tab) float64 {
				tab.Run(view[2])
				return roaming(tab, dragAndZoom, &worst)
			})
		}), bare, 3)
	}
	for _, view := range [][2]string{
		{"50,000 dots", "view=3d&N=225&orders=all"},
		{"50,000 dots with a < b < c", "view=3d&N=570"},
		{"Nim Square to 100, typed", "rules=nim-square&N=100"},
		{"a magnified part", "view=3d&N=10^18&orders=all&x=2^59&y=2^58&z=2^59+2^58&span=10^9"},
	} {
		row(once("Page: frame, turning "+view[0], "ms", func() float64 {
			return l.open(view[1], func(tab *drive.Tab) float64 { return roaming(tab, dragOnly, &worst) })
		}), bare, 3)
	}
	known := func(name string, value float64) *figure { return once(name, "ms", func() float64 { return value }) }
	row(known("Page: frame, longest task of all, processor time", worst.Processor), limit(50, "ms"), 1)
	row(known("Page: frame, longest task of all, by the clock", worst.Clock), limit(50, "ms"), 1)
	row(known("Page: frame, the same", worst.Clock), known("bare fill", bareWorst.Clock), 0)

	idle := func(tab *drive.Tab) (busy float64) {
		for _, task := range tab.Trace(func() { time.Sleep(2 * time.Second) }) {
			busy += task.Processor
		}
		return busy / 2
	}
	row(once("Page: idle, main thread per second", "ms", func() float64 { return l.open("", idle) }),
		once("bare Ebiten", "ms", func() float64 { return l.visit("/bare", idle) }), 1)
}
