//go:build browser

package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/render"
	"coldmap/render/games/threeheap"
	"coldmap/solver/unionfind"
	"coldmap/web/tools/drive"
)

// uncovered returns a screenshot without the tags, lines and banners that lie over the cells.
func (p page) uncovered() image.Image {
	const setVisibility = `for (const id of ["#axes", "#overlay", "#banners"]) $(id).style.visibility = %q`
	p.Run(fmt.Sprintf(setVisibility, "hidden"))
	defer p.Run(fmt.Sprintf(setVisibility, ""))
	return p.Screenshot()
}

// A drawnCell is the colours along a cell's radius, from its middle to the rim of its dot.
type drawnCell []render.Colour

func (c drawnCell) middle() render.Colour { return c[0] }
func (c drawnCell) isBlank() bool         { return count(c, render.Light.Paper) == len(c) }
func (c drawnCell) isHollow() bool        { return near(c.middle(), render.Light.Paper) && !c.isBlank() }

// eachCell visits the cells near the middle of the plot.
func (p page) eachCell(ratio float64, visit func(x, y int64, c drawnCell)) {
	v := p.view()
	shot := p.uncovered()
	reach := int64(min(v.Width, v.Height) / v.cell() * 0.2) // This keeps clear of the overview.
	for x := max(v.Camera.X.Cell-reach, 0); x <= v.Camera.X.Cell+reach; x++ {
		for y := max(v.Camera.Y.Cell-reach, 0); y <= v.Camera.Y.Cell+reach; y++ {
			px, py := v.point(x, y)
			var c drawnCell
			for _, out := range []float64{0, 0.33, 0.41} {
				c = append(c, colourAt(shot, (px+out*v.cell())*ratio, py*ratio))
			}
			visit(x, y, c)
		}
	}
}

func TestThreeHeapPixelsFollowTheRules(t *testing.T) {
	runInParallel(t)
	losing := map[game.Position]bool{}
	for q, lost := range game.Outcomes(game.ThreeHeap{}, 70) {
		losing[q] = lost
	}
	// Near the origin brute force decides, and at depth the xor rule.
	isLost := func(q game.Position) bool {
		if q.C < 70 {
			return losing[q]
		}
		return q.A >= 0 && q.A < q.B && q.B < q.C && (q.A+1)^(q.B+1) == q.C+1
	}
	third := func(x, y int64) int64 { return (x + 1) ^ (y + 1) - 1 }
	candidates := map[string]func(x, y int64) game.Position{
		"grid": func(b, c int64) game.Position { return game.Position{A: third(b, c), B: b, C: c} },
		"ab":   func(a, b int64) game.Position { return game.Position{A: a, B: b, C: third(a, b)} },
		"ac":   func(a, c int64) game.Position { return game.Position{A: a, B: third(a, c), C: c} },
		"slice": func(x, y int64) game.Position {
			sizes := slices.Sorted(slices.Values([]int64{x, y, 5}))
			return game.Position{A: sizes[0], B: sizes[1], C: sizes[2]}
		},
	}
	p := blank(t)
	for name, candidate := range candidates {
		deep := "x=1000000000000000000&y=1000000000000000003"
		if name == "ab" || name == "ac" {
			deep = "x=8&y=4611686018427387000"
		}
		for _, camera := range []string{"x=8&y=12", deep} {
			p.follow(fmt.Sprintf("N=0&view=%s&heap=5&%s&span=70", name, camera))
			drawn := 0
			p.eachCell(1, func(x, y int64, c drawnCell) {
				q := candidate(x, y)
				require.Equal(t, isLost(q), !c.isBlank(), "%s: cell %d, %d is %v", name, x, y, c)
				require.Equal(t, isLost(q) && q.A == 0, c.isHollow(), "%s: cell %d, %d is %v", name, x, y, c)
				if isLost(q) {
					drawn++
				}
			})
			assert.Greater(t, drawn, 8, "%s at %s", name, camera)
		}
	}
}

func TestTwoPilePixelsFollowTheRules(t *testing.T) {
	runInParallel(t)
	// The directions are in their order of precedence.
	directions := []game.Vector{{P: 1, Q: 1}, {P: 1, Q: 2}, {P: 2, Q: 1}, {P: 1}, {Q: 1}}
	tints := []int{1, 2, 3, 0, 0}
	dots := []render.Cell{{}}
	unionfind.Pairs(5_000_000, func(a, b int64) { dots = append(dots, render.Cell{X: a, Y: b}, render.Cell{X: b, Y: a}) })

	type line struct {
		direction game.Vector
		value     int64
	}
	p := blank(t)
	for _, centre := range []render.Cell{{X: 16, Y: 18}, dots[2_000_001], dots[1_000_004]} {
		dotOn := map[line]render.Cell{}
		for _, dot := range dots {
			for _, d := range directions {
				if value := d.Line(dot.X, dot.Y); math.Abs(float64(value-d.Line(centre.X, centre.Y))) < 200 {
					dotOn[line{d, value}] = dot
				}
			}
		}
		p.follow(fmt.Sprintf("game=two-pile&M=1e6&x=%d&y=%d&span=40", centre.X, centre.Y))
		p.eachCell(1, func(x, y int64, c drawnCell) {
			first := slices.IndexFunc(directions, func(d game.Vector) bool {
				dot, ok := dotOn[line{d, d.Line(x, y)}]
				return ok && dot.X+dot.Y < x+y
			})
			want := render.Light.Ink
			switch {
			case first >= 0:
				want = render.Light.Tints[tints[first]]
			case x > y:
				want = render.Light.Paper
				require.True(t, c.isHollow(), "the mirror image %d, %d is %v", x, y, c)
			case y > 2*x:
				want = render.Light.Warm
			}
			require.True(t, near(want, c.middle()), "cell %d, %d is %v, not %v", x, y, c, want)
		})
	}
}

func TestGrundyPixelsFollowTheRules(t *testing.T) {
	runInParallel(t)
	// valueOf is the definition: the least value that no move reaches.
	valueOf := func(rules game.Rules) func(game.Position) int {
		known := map[game.Position]int{}
		var value func(game.Position) int
		value = func(q game.Position) int {
			if _, ok := known[q]; !ok {
				reached := map[int]bool{}
				for to := range rules.Moves(q) {
					reached[value(to)] = true
				}
				known[q] = 0
				for reached[known[q]] {
					known[q]++
				}
			}
			return known[q]
		}
		return value
	}
	p := blank(t)
	for _, c := range []struct {
		link  string
		rules game.Rules
		fixed []int64
	}{{"heap=5", game.ThreeHeap{}, []int64{5}}, {"game=two-pile", game.Standard(), nil}} {
		p.follow(c.link + "&view=grundy&value=7&x=12&y=12&span=80")
		value := valueOf(c.rules)
		colours := map[int]render.Colour{0: render.Light.Ink, 7: render.Light.Warm}
		p.eachCell(1, func(x, y int64, drawn drawnCell) {
			q, err := c.rules.Position(append([]int64{x, y}, c.fixed...)...)
			require.Equal(t, err != nil, near(drawn.middle(), render.Light.Paper), "%s: %d, %d", c.link, x, y)
			if err != nil {
				return
			}
			if _, met := colours[value(q)]; !met {
				colours[value(q)] = drawn.middle()
			}
			require.True(t, near(colours[value(q)], drawn.middle()), "%s: %v has the value %d", c.link, q, value(q))
		})
		assert.False(t, near(colours[1], colours[15]))
	}
}

// Equal numbers must leave equal pixels in their dots, and unequal ones different pixels.
func TestEachDotShowsItsNumber(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	width := p.follow("").Box("#plot").Width
	p.follow(fmt.Sprintf("N=0&x=18&y=27&span=%.5f", width/50))
	v := p.view()
	shot := p.uncovered()
	numberIn := func(b, c int64) (pixels []render.Colour) {
		x, y := v.point(b, c)
		for i := range 24 * 24 {
			pixels = append(pixels, colourAt(shot, x-12+float64(i%24), y-12+float64(i/24)))
		}
		return pixels
	}
	// The dots at (15, 28), (16, 27) and (18, 29) have a = 12, and the one at (17, 27) has a = 13.
	twelve := numberIn(15, 28)
	assert.Zero(t, differing(twelve, numberIn(16, 27)))
	assert.Zero(t, differing(twelve, numberIn(18, 29)))
	assert.Greater(t, differing(twelve, numberIn(17, 27)), 20)
	assert.Greater(t, count(twelve, render.Light.Paper)+count(twelve, render.Light.Ink), 15)
}

func TestCellsAreExactAndSharpAtEveryRatio(t *testing.T) {
	runInParallel(t)
	const deep = 1_000_000_000_000_000_000
	check := func(p page, ratio float64) {
		p.frames()
		p.Settle()
		v := p.view()
		for _, d := range []render.Cell{{}, {X: -7, Y: 5}, {X: 2, Y: -3}} {
			x, y := v.point(deep+d.X, deep+d.Y)
			for _, corner := range []float64{-0.42, 0.42} {
				assert.Equal(t, cell(deep+d.X, deep+d.Y), p.cellAt(x+corner*v.cell(), y+corner*v.cell()), "ratio %v", ratio)
			}
		}
		p.eachCell(ratio, func(x, y int64, c drawnCell) {
			require.Equal(t, x < y, !c.isBlank(), "ratio %v: %d, %d", ratio, x, y)
		})

		// At the rim of a dot, at most one device pixel on each side is neither dot nor paper.
		// The dot's number is too long to be written in it.
		x, y := v.point(deep-2, deep+2)
		shot := p.uncovered()
		blurred := 0
		for px := (x - v.cell()/2 + 1.5) * ratio; px < (x+v.cell()/2-1)*ratio; px++ {
			if c := colourAt(shot, px, y*ratio); !near(c, render.Light.Paper) && !near(c, colourAt(shot, x*ratio, y*ratio)) {
				blurred++
			}
		}
		assert.LessOrEqual(t, blurred, 2, "ratio %v", ratio)
	}
	for _, ratio := range []float64{1, 1.25, 2, 3} {
		t.Run(fmt.Sprint(ratio), func(t *testing.T) {
			p := blank(t)
			p.Resize(1100, 640, ratio)
			check(p.follow("x=10^18&y=10^18&span=24"), ratio)
			p.Resize(1001, 613, ratio)
			check(p, ratio)
			if ratio == 1 { // The user zooms the page.
				p.Resize(1000, 600, 1.5)
				check(p, 1.5)
			}
		})
	}
}

func TestFarPicturesAreSteady(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	for _, link := range []string{
		"x=10^17&y=10^17&span=3e17",
		"view=grundy&heap=5&x=10^17&y=10^17&span=3e17",
		"game=two-pile&x=2000000&y=2000000&span=5000000",
	} {
		p.follow(link)
		p.Run(`$("#axes").style.opacity = $("#overlay").style.opacity = 0`)
		width := int(p.Box("#plot").Width) - 8
		before := p.picture()
		p.Drag(500, 400, 493, 400, false)
		after := p.picture()
		moved := 0
		for row := 0; row < len(before); row += width {
			moved += differing(before[row+7:row+width], after[row:row+width-7])
		}
		assert.Less(t, moved, 200, "a pan by whole pixels must only shift %s", link)
		assert.Greater(t, differing(before, after), 2000)
	}
}

// countStrokes is a script that counts what is drawn on either canvas.
const countStrokes = `window.strokes = 0;
	for (const [kind, name] of [[WebGL2RenderingContext, "drawElements"], [CanvasRenderingContext2D, "clearRect"]]) {
		const draw = kind.prototype[name];
		kind.prototype[name] = function (...args) { strokes++; draw.apply(this, args) };
	}`

func TestAnIdlePagePaintsNothingAndFollowsTheTheme(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=1000", countStrokes)
	p.frames()
	strokes := drive.Eval[int](p.Tab, "strokes")
	assert.Positive(t, strokes)
	p.Move(400, 400)
	p.link()
	assert.Equal(t, strokes, drive.Eval[int](p.Tab, "strokes"))

	p.Theme("dark")
	p.frames()
	assert.Greater(t, count(p.picture(), render.Dark.Tints[1]), 10_000)
}

func TestLegendSwitchesLayers(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	for link, layers := range map[string]map[string]render.Colour{
		"N=128":                        {"block5": threeheap.BlockColour(render.Light, 5, 0.7)},
		"game=two-pile":                {"upper": render.Light.Warm, "D": render.Light.Tints[1], "U": render.Light.Tints[0]},
		"game=two-pile&view=ratio":     {"upper": render.Light.Warm},
		"M=1e6&view=residual&axis=log": {"lower": render.Light.Ink},
	} {
		p.follow(link)
		for key, colour := range layers {
			shown := count(p.picture(), colour)
			assert.Greater(t, shown, 100, key)
			p.Click("#layer-" + key)
			assert.Less(t, count(p.picture(), colour), shown/10, key)
			assert.True(t, p.state().Hidden.Has(key))
			p.Click("#layer-" + key)
			assert.Equal(t, shown, count(p.picture(), colour), key)
		}
	}
}

func TestPairsAreBuiltOnDemandAndMarkedUntilThen(t *testing.T) {
	runInParallel(t)
	p := open(t, "game=two-pile&x=80000000&y=90000000&span=60")
	assert.NotEmpty(t, p.Text("#build-status"))
	assert.Contains(t, p.Text("#legend"), "not built yet")
	assert.Greater(t, count(p.picture(), render.Light.Unbuilt()), 200_000)
	p.Enter("#position", "80000000, 90000000")
	assert.Empty(t, p.Data("#verdict", "outcome"))

	p.Click("#build")
	p.Wait(`$("#verdict").dataset.outcome == "N"`)
	assert.Greater(t, count(p.picture(), render.Light.Tints[1]), 100_000)
	bytesPerPair := drive.Eval[float64](p.Tab, `$("#building").dataset.bytes / $("#building").dataset.reach / 0.2308`)
	assert.Less(t, bytesPerPair, 2.0)

	p.follow("game=two-pile&x=900000000&y=900000000&span=60")
	assert.Contains(t, p.Text("#legend"), "out of range")
	assert.Greater(t, count(p.picture(), render.Light.Beyond()), 200_000)
}

func TestFitAndResetAndOverview(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	home := p.state().Camera
	p.compute("10^18")
	p.Click("#fit")
	v := p.view()
	x, y := v.point(1e18, 1e18)
	assert.True(t, x < v.Box.X+v.Width && y > v.Box.Y && y < v.Box.Y+40)
	assert.Empty(t, p.Text("#remark"))
	p.compute("10^30")
	p.Click("#fit")
	assert.Contains(t, p.Text("#remark"), "2^62")

	p.follow("x=10^18&y=10^18&span=40")
	p.Move(1, 1)
	v = p.view()
	shot := p.uncovered()
	inset := func(x, y float64) render.Colour { // in its own cells, which go up to 2e18
		return colourAt(shot, v.Box.X+v.Width-12-128+2.5+x/2e18*123, v.Box.Y+v.Height-12-2.5-y/2e18*123)
	}
	assert.False(t, near(render.Light.Paper, inset(1.3e18, 1.8e18)), "the overview shows block 60")
	assert.True(t, near(render.Light.Paper, inset(0.3e18, 1.8e18)))
	for x := int64(-19); x <= 19; x++ {
		px, py := v.point(1e18+x, 1e18+12)
		isBlank := near(render.Light.Paper, colourAt(shot, px+0.4*v.cell(), py))
		assert.Equal(t, x >= 12, isBlank, "the overview hides nothing at the top")
	}
	p.ClickAt(v.Box.X+v.Width-120, v.Box.Y+v.Height-60, 1)
	assert.Greater(t, p.state().Camera.Span, 1e18, "a click on the overview goes out to it")
	p.Click("#reset")
	assert.Equal(t, home, p.state().Camera)
}

// capTextures is a script that makes WebGL offer no larger textures than Firefox does when it guards against fingerprinting.
const capTextures = `{
	const getParameter = WebGL2RenderingContext.prototype.getParameter;
	WebGL2RenderingContext.prototype.getParameter = function (name) {
		return name == this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
	};
}`

func TestAPictureLargerThanATextureIsDrawnWithoutSeams(t *testing.T) {
	runInParallel(t)
	p := blank(t, capTextures)
	p.Theme("dark")
	p.Resize(1600, 700, 2)
	p.follow("game=two-pile&x=5000&y=5000&span=60&tool=export")
	p.Type("#png-width", "4096")
	p.Type("#png-height", "2600")
	p.Click("#export-png")
	_, content := p.Download()
	poster, err := png.Decode(bytes.NewReader(content))
	require.NoError(t, err)
	require.Equal(t, image.Pt(4096, 2600), poster.Bounds().Size())

	// The view lies between the beams, where taking from both piles alike wins from every cell.
	assert.Equal(t, render.Light.Paper, colourAt(poster, 2, 2))
	wrong := 0
	for x := 400.0; x < 4000; x++ {
		if colourAt(poster, x, x/2.3+350).Contrast(render.Light.Tints[1]) > 1.2 {
			wrong++
		}
	}
	assert.Zero(t, wrong)
	assert.Equal(t, render.Light.Tints[1], colourAt(poster, 3000, 1200))
}
